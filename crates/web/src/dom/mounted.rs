//! A widget in a shadow root, as the loader sees it. The loader never calls in while an earlier call is running.

use super::bindings::{Host, Tag, now};
use super::convert::{from_js, set, to_error, to_js};
use super::gesture::Gestures;
use super::patch::Renderer;
use super::registry::find_game;
use crate::config;
use crate::controller::{Context, PageFacts, Surroundings};
use crate::jobs::JobRequest;
use crate::model::LocalTime;
use crate::options::{ModeName, Options};
use crate::scene::Action;
use crate::storage::Storage;
use crate::text::Lang;
use crate::widget::{Command, Effect, Event, GameEntry, Widget};
use js_sys::Date;
use serde_json::{Value, json};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

const EVENTS: &str = "click contextmenu mousedown mouseup pointerdown pointermove pointerup pointercancel keydown \
                      focusin change input scroll toggle";

#[wasm_bindgen]
pub struct MountedWidget {
    pub(super) widget: Widget,
    pub(super) renderer: Renderer,
    pub(super) gestures: Gestures,
    pub(super) shadow: ShadowRoot,
    host: Host,
    /// What the loader's one timer is set for.
    wake_at: Option<f64>,
}

#[wasm_bindgen]
impl MountedWidget {
    /// Opens a game. Nothing is drawn until [`draw_first_frame`](Self::draw_first_frame) or a [`call`](Self::call).
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: JsValue,
        page: JsValue,
        storage: Option<web_sys::Storage>,
        shadow: ShadowRoot,
        root: Tag,
        host: Host,
    ) -> Result<MountedWidget, JsValue> {
        let (game, options) = read_options(options)?;
        let page: PageFacts = from_js(page)?;
        let lang = config::language(&options, &page.lang);
        let around = Surroundings {
            page,
            context: Context { now: now(), local_time: local_time(), ..Context::default() },
            entropy: getrandom::u64().unwrap_or_else(|_| Date::now().to_bits()),
            storage: storage.map(|storage| Rc::new(storage) as Rc<dyn Storage>),
        };
        let widget = (game.open)(options, around).map_err(|refusal| to_error(&refusal, lang))?;
        if widget.mode() != ModeName::Diagram {
            host.listen(EVENTS);
        }
        Ok(Self { widget, renderer: Renderer::new(root), gestures: Gestures::default(), shadow, host, wake_at: None })
    }

    /// A number that widgets share if the same options decide their board.
    pub fn identify(options: JsValue) -> u32 {
        read_options(options).map_or(0, |(game, options)| (game.identify)(&options))
    }

    /// `Masume.read`.
    pub fn read(options: JsValue) -> Result<JsValue, JsValue> {
        let (game, options) = read_options(options)?;
        let lang = Lang::from_tag(options.typed("lang").unwrap_or_default());
        (game.read)(&options).map(|read| to_js(&read)).map_err(|refusal| to_error(&refusal, lang))
    }

    /// Takes the page's looks and visibility, for the next drawing.
    #[wasm_bindgen(js_name = setAppearance)]
    pub fn set_appearance(&mut self, is_dark: bool, is_hidden: bool, is_touch_screen: bool, is_printing: bool) {
        let context = self.widget.context_mut();
        *context = Context { is_dark, is_hidden, is_touch_screen, is_printing, ..*context };
    }

    /// Draws the board alone. Any later call or event draws the rest.
    #[wasm_bindgen(js_name = drawFirstFrame)]
    pub fn draw_first_frame(&mut self) {
        self.renderer.render(self.widget.first_scene(), &self.host);
        self.carry_out_effects();
    }

    pub fn event(&mut self, event: &web_sys::Event) {
        let now = self.read_clock();
        if self.handle_event(event, now) { self.refresh() } else { self.show_gesture() }
    }

    /// The timer has fired.
    pub fn tick(&mut self) {
        // A timer may fire a moment before the time it was set for.
        let now = self.read_clock().max(self.wake_at.take().unwrap_or(0.0));
        self.widget.context_mut().now = now;
        let long_press = self.gestures.tick(now);
        self.widget.input(long_press.map_or(Command::Refresh, |(touch, cell)| Command::Touch(touch, cell)));
        self.refresh();
    }

    /// The answer to a job's `task` as text, or its progress as a number.
    pub fn answer(&mut self, task: &str, answer: &JsValue) {
        self.read_clock();
        match answer.as_f64() {
            Some(share) => self.widget.receive_progress(share),
            None => self.widget.receive_answer(task, &answer.as_string().unwrap_or_default()),
        }
        self.refresh();
    }

    /// `uncopied` is empty if the clipboard took the text.
    pub fn copied(&mut self, uncopied: String) {
        self.widget.receive_copy_result(Some(uncopied).filter(|text| !text.is_empty()));
        self.refresh();
    }

    /// `widget.play()`, `load()`, `seek()` or `undo()`, or the loader's `fullscreen`. Anything else only catches up with storage.
    pub fn call(&mut self, method: &str, text: &str) -> Result<(), JsValue> {
        self.read_clock();
        let result = self.widget.call(match method {
            "play" => Command::Play(text),
            "load" => Command::Load(text),
            "seek" => Command::Seek(text),
            "undo" => Command::Act(Action::Undo),
            "fullscreen" => Command::Act(Action::Fullscreen),
            _ => Command::Refresh,
        });
        self.refresh();
        result.map_err(|refusal| to_error(&refusal, self.widget.lang()))
    }

    pub fn state(&self) -> JsValue {
        to_js(self.widget.state())
    }

    pub fn record(&self) -> String {
        self.widget.record()
    }
}

impl MountedWidget {
    fn read_clock(&mut self) -> f64 {
        let context = self.widget.context_mut();
        context.now = context.now.max(now());
        context.local_time = local_time();
        context.now
    }

    /// Draws the widget, and does what it asks of the page.
    fn refresh(&mut self) {
        let had_focus = self.shadow.active_element().is_some();
        self.renderer.render(self.widget.scene(), &self.host);
        // If the control with the focus is gone, the board takes it, so that the keyboard stays in the widget.
        if had_focus
            && self.shadow.active_element().is_none()
            && let Some(grid) = self.renderer.grids.first()
        {
            grid.focus(false);
        }
        self.show_gesture();
        self.carry_out_effects();
    }

    fn carry_out_effects(&mut self) {
        for effect in self.widget.take_effects() {
            self.carry_out(effect);
        }
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Emit(event) => {
                let detail = self.state();
                if let Event::Move(made) = &event {
                    set(&detail, "lastMove", made);
                }
                self.host.emit(event.into(), detail);
            }
            Effect::Fail(refusal) => self.host.fail(to_error(&refusal, self.widget.lang())),
            Effect::Run(jobs) => {
                let request = |job: JobRequest| json!({ "task": job.question, "timeMs": job.time_ms.to_string() });
                self.host.run(to_js(&jobs.into_iter().map(request).collect::<Value>()));
            }
            Effect::Checkpoint(save) => self.host.checkpoint(&save),
            Effect::Sound(sound) => self.host.play_sound(sound.into()),
            Effect::Fullscreen(is_on) => self.host.set_fullscreen(is_on),
            Effect::Share(share) => {
                let link = share.link.map(|link| link.to_string()).unwrap_or_default();
                self.host.share(&share.text, &link, share.is_result);
            }
        }
    }

    /// Marks the held or dragged cell, and keeps the one timer set for whatever is due first.
    fn show_gesture(&mut self) {
        if let Some(grid) = self.renderer.grids.first_mut() {
            grid.show_gesture(self.gestures.feedback(), &self.host);
        }
        let due = self.gestures.wake_at().into_iter().chain(self.widget.wake_at()).reduce(f64::min);
        if due != self.wake_at {
            self.wake_at = due;
            self.host.wake(due.map_or(f64::INFINITY, |due| due - now()));
        }
    }
}

/// A widget's options, and the game that they name.
fn read_options(options: JsValue) -> Result<(&'static GameEntry, Options), JsValue> {
    let options: Options = from_js(options)?;
    Ok((find_game(options.typed("game").unwrap_or_default())?, options))
}

fn local_time() -> LocalTime {
    LocalTime((Date::now() / 1000.0 - Date::new_0().get_timezone_offset() * 60.0) as u32)
}
