//! A widget in a shadow root, as the loader sees it. The loader never calls in while an earlier call is running.

use super::bindings::{Host, Tag, now};
use super::convert::{fields_from_js, fields_to_value, set, to_error, to_js};
use super::gesture::Gestures;
use super::patch::Renderer;
use super::registry::find_game;
use crate::controller::{Command, Context, Storage, Surroundings};
use crate::scene::Action;
use crate::text::Value;
use crate::widget::{self, Effect, Event, Widget};
use js_sys::Date;
use masume_core::text::parse_number;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

const EVENTS: &str = "click contextmenu mousedown mouseup pointerdown pointermove pointerup pointercancel keydown \
                      focusin change input scroll toggle";

#[wasm_bindgen]
pub struct Live {
    pub(super) widget: Box<Widget>,
    pub(super) renderer: Renderer,
    pub(super) gestures: Gestures,
    pub(super) shadow: ShadowRoot,
    host: Host,
    wake_at: f64,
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
            context: Context { now: now(), seconds: local_seconds(), ..Context::default() },
            entropy: getrandom::u64().unwrap_or_else(|_| Date::now().to_bits()),
            storage: storage.map(|storage| Rc::new(storage) as Rc<dyn Storage>),
        };
        let widget = Widget::open(find_game(options.text("game"))?, &options, around).map_err(to_error)?;
        if !widget.is_diagram() {
            host.listen(EVENTS);
        }
        Ok(Self {
            widget,
            renderer: Renderer::new(root),
            gestures: Gestures::default(),
            shadow,
            host,
            wake_at: f64::INFINITY,
        })
    }

    /// A number that widgets share if the same options decide their board.
    pub fn identify(options: &JsValue) -> u32 {
        let options = fields_from_js(options);
        find_game(options.text("game")).map_or(0, |game| widget::identify(game, &options))
    }

    /// `Masume.read`.
    pub fn read(options: &JsValue) -> Result<JsValue, JsValue> {
        let options = fields_from_js(options);
        widget::read(find_game(options.text("game"))?, &options).map(|read| to_js(&read)).map_err(to_error)
    }

    /// The page's looks or visibility have changed.
    #[wasm_bindgen(js_name = pageChanged)]
    pub fn page_changed(&mut self, is_dark: bool, is_hidden: bool, is_touch: bool) {
        self.read_clock();
        let context = self.widget.context();
        (context.is_dark, context.is_touch) = (is_dark, is_touch);
        self.widget.set_hidden(is_hidden);
        self.refresh();
    }

    pub fn event(&mut self, event: &web_sys::Event) {
        let now = self.read_clock();
        if self.handle_event(event, now) { self.refresh() } else { self.show_gesture() }
    }

    pub fn tick(&mut self) {
        // A timer may fire a moment before the time it was set for.
        let now = self.read_clock().max(std::mem::replace(&mut self.wake_at, f64::INFINITY));
        self.widget.context().now = now;
        self.widget
            .input(self.gestures.tick(now).map_or(Command::Refresh, |(touch, cell)| Command::Touch(touch, cell)));
        self.refresh();
    }

    /// The answer to a job's `task`, or its progress.
    pub fn answer(&mut self, task: &str, answer: &JsValue) {
        self.read_clock();
        match answer.as_f64() {
            Some(share) => self.widget.set_progress(share),
            None => self.widget.hear(task, &answer.as_string().unwrap_or_default()),
        }
        self.refresh();
    }

    pub fn copied(&mut self, uncopied: &str) {
        self.widget.copied(uncopied);
        self.refresh();
    }

    /// `widget.play()`, `load()`, `seek()` or `undo()`. Anything else only catches up with storage.
    pub fn call(&mut self, method: &str, text: &str) -> Result<(), JsValue> {
        self.read_clock();
        let result = self.widget.call(match method {
            "play" => Command::Play(text),
            "load" => Command::Load(text),
            "seek" => Command::Act(Action::Seek, parse_number(text).unwrap_or(u32::MAX) as usize),
            "undo" => Command::Act(Action::Undo, 0),
            _ => Command::Refresh,
        });
        self.refresh();
        result.map_err(to_error)
    }

    pub fn state(&self) -> JsValue {
        to_js(self.widget.state())
    }

    pub fn record(&self) -> JsValue {
        self.widget.record().as_str().into()
    }
}

impl Live {
    fn read_clock(&mut self) -> f64 {
        let context = self.widget.context();
        (context.now, context.seconds) = (context.now.max(now()), local_seconds());
        context.now
    }

    fn refresh(&mut self) {
        let had_focus = self.shadow.active_element().is_some();
        self.renderer.render(self.widget.scene(), &self.host);
        if had_focus
            && self.shadow.active_element().is_none()
            && let Some(grid) = self.renderer.grids.first()
        {
            grid.focus(false);
        }
        self.show_gesture();
        for effect in self.widget.take_effects() {
            match effect {
                Effect::Emit(event) => {
                    let detail = self.state();
                    if let Event::Move(made) = event {
                        set(&detail, "lastMove", &made.text().as_str().into());
                    }
                    self.host.emit(event.name(), detail);
                }
                Effect::Fail(refusal) => self.host.fail(to_error(refusal)),
                Effect::Run(requests) => {
                    self.host.run(to_js(&Value::List(requests.iter().map(fields_to_value).collect())))
                }
                Effect::Checkpoint(save) => self.host.checkpoint(&save),
                Effect::Share(share) => self.host.share(&share.text, &share.record, share.is_result),
            }
        }
    }

    /// Marks the held or dragged cell, and keeps the one timer set for whatever is due first.
    fn show_gesture(&mut self) {
        if let Some(grid) = self.renderer.grids.first_mut() {
            grid.mark(self.gestures.feedback());
        }
        let due = self.gestures.wake_at().unwrap_or(f64::INFINITY).min(self.widget.wake_at());
        if due != self.wake_at {
            self.wake_at = due;
            self.host.wake(due - now());
        }
    }
}

fn local_seconds() -> u32 {
    (Date::now() / 1000.0 - Date::new_0().get_timezone_offset() * 60.0) as u32
}
