//! A widget in a shadow root, as the loader sees it. The loader never calls in while an earlier call is running.

use super::bindings::{Host, Tag, now};
use super::convert::{fields_from_js, fields_to_js, from_js, to_error, to_js};
use super::events::EVENTS;
use super::patch::Renderer;
use crate::context::Today;
use crate::gesture::Gestures;
use crate::language::fill_numbers;
use crate::store::Storage;
use crate::view::Input;
use crate::widget::{Effect, Surroundings, Widget};
use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{Event, ShadowRoot};

#[wasm_bindgen]
pub struct Live {
    pub(super) widget: Widget,
    pub(super) renderer: Renderer,
    pub(super) gestures: Gestures,
    pub(super) shadow: ShadowRoot,
    host: Host,
    wake_at: Option<f64>,
    page_is_hidden: bool,
}

#[wasm_bindgen]
impl Live {
    /// Opens a game. Nothing is drawn until [`page_changed`](Self::page_changed).
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: &JsValue,
        page: &JsValue,
        storage: Option<web_sys::Storage>,
        shadow: ShadowRoot,
        root: Tag,
        host: Host,
    ) -> Result<Live, JsValue> {
        let options = fields_from_js(options);
        let around = Surroundings {
            page: fields_from_js(page),
            today: today(),
            now: now(),
            seconds_since_1970: seconds_since_1970(),
            entropy: getrandom::u64().unwrap_or_else(|_| Date::now().to_bits()),
            storage: storage.map(|storage| Box::new(storage) as Box<dyn Storage>),
        };
        let widget = Widget::open(super::find_game(options.text("game"))?, options, around).map_err(to_error)?;
        for event in EVENTS {
            host.listen(event);
        }
        let (renderer, gestures) = (Renderer::new(root), Gestures::default());
        Ok(Self { widget, renderer, gestures, shadow, host, wake_at: None, page_is_hidden: false })
    }

    #[wasm_bindgen(js_name = pageChanged)]
    pub fn page_changed(&mut self, is_dark: bool, is_hidden: bool) {
        self.read_clock();
        self.widget.page_is_dark = is_dark;
        if std::mem::replace(&mut self.page_is_hidden, is_hidden) != is_hidden {
            self.widget.input(Input::Hidden(is_hidden));
        }
        self.refresh();
    }

    pub fn event(&mut self, event: &Event) {
        let now = self.read_clock();
        if self.handle_event(event, now) { self.refresh() } else { self.show_gesture() }
    }

    pub fn tick(&mut self) {
        // A timer may fire a moment before the time it was set for.
        let now = self.read_clock().max(self.wake_at.take().unwrap_or(0.0));
        self.widget.set_time(now, seconds_since_1970());
        if let Some(input) = self.gestures.tick(now) {
            self.widget.input(input);
        }
        if self.widget.wake_at().is_some_and(|due| due <= now) {
            self.widget.input(Input::Tick);
        }
        self.refresh();
    }

    pub fn answer(&mut self, answer: &JsValue) {
        self.read_clock();
        match answer.as_f64() {
            Some(share) => self.widget.set_progress(share),
            None => self.widget.answer(&from_js(answer)),
        }
        self.refresh();
    }

    pub fn copied(&mut self, uncopied: &str) {
        self.widget.copied(uncopied);
        self.refresh();
    }

    /// `widget.play()`, `widget.load()` or `widget.undo()`.
    pub fn call(&mut self, method: &str, text: &str) -> Result<(), JsValue> {
        self.read_clock();
        let input = match method {
            "play" => Input::Play(text),
            "load" => Input::Load(text),
            action => Input::Action(action, text),
        };
        self.widget.call(input).map_err(to_error)?;
        self.refresh();
        Ok(())
    }

    pub fn state(&self) -> JsValue {
        to_js(&self.widget.state())
    }

    pub fn record(&self) -> String {
        self.widget.record()
    }
}

impl Live {
    fn read_clock(&mut self) -> f64 {
        let now = now();
        self.widget.set_time(now, seconds_since_1970());
        now
    }

    fn refresh(&mut self) {
        let had_focus = self.shadow.active_element().is_some();
        self.renderer.render(self.widget.scene());
        if had_focus
            && self.shadow.active_element().is_none()
            && let Some(grid) = self.renderer.grids.first()
        {
            grid.focus(false);
        }
        self.show_gesture();
        for effect in self.widget.take_effects() {
            match effect {
                Effect::Emit(name) => self.host.emit(name, self.state()),
                Effect::Fail(refusal) => self.host.fail(to_error(refusal)),
                Effect::Run(request) => self.host.run(request.as_ref().map_or(JsValue::NULL, fields_to_js)),
                Effect::Checkpoint(save) => self.host.checkpoint(&save),
                Effect::Share(text, record) => self.host.share(&text, &record.unwrap_or_default()),
            }
        }
    }

    /// Marks the held or dragged cell, and keeps the one timer set for whatever is due first.
    fn show_gesture(&mut self) {
        if let Some(grid) = self.renderer.grids.first_mut() {
            grid.mark(self.gestures.feedback());
        }
        let due = match (self.gestures.wake_at(), self.widget.wake_at()) {
            (Some(press), Some(view)) => Some(if press < view { press } else { view }),
            (press, view) => press.or(view),
        };
        if due != self.wake_at {
            self.wake_at = due;
            self.host.wake(due.map_or(f64::INFINITY, |due| due - now()));
        }
    }
}

fn seconds_since_1970() -> u32 {
    (Date::now() / 1000.0) as u32
}

fn today() -> Today {
    let date = Date::new_0();
    let (month, day) = (date.get_month() + 1, date.get_date());
    Today {
        date: fill_numbers("{0}-{1}{2}-{3}{4}", &[date.get_full_year(), month / 10, month % 10, day / 10, day % 10]),
        number: ((Date::now() / 60_000.0 - date.get_timezone_offset()) / 1440.0) as u32,
    }
}
