//! The frame that every game and mode is drawn in.

use super::any_game::Outline;
use super::sound::SOUND;
use super::state::{JobProgress, Widget};
use crate::model::Day;
use crate::options::common::{Controls, Coordinates, Theme};
use crate::options::{Choice, ModeName};
use crate::scene::controls::{button, checkbox, labelled_field, named};
use crate::scene::{Action, Board, Content, Element, Line, Scene, Slots, Tone, div, element, icons, part, span};
use crate::text::{Lang, common};
use masume_core::{Cell, text};

/// More than this may have to be scrolled, which a keyboard can do only with the focus.
const SHORT_TALK_BYTES: usize = 70;
/// A line of its own costs about as much room as this much text.
const LINE_BREAK_BYTES: usize = 20;

impl Widget {
    pub fn scene(&self) -> Scene {
        let mut slots = Slots {
            is_sheet_open: self.is_sheet_open,
            hides_options: self.frame.controls == Controls::Minimal,
            ..Slots::default()
        };
        self.game.draw(&mut slots);
        self.place_alert(&mut slots);
        self.add_coordinates(&mut slots);
        self.turn_boards(&mut slots);
        slots.more.extend(self.frame.rotation.map(|_| button(Action::Rotate).text(common::rotate(self.lang()))));
        let outline = self.game.outline();
        let root = self.root(&outline, &slots);
        let body = match self.frame.mode {
            ModeName::Diagram => vec![part("stage").children(slots.stage)],
            _ => self.body(slots, &outline),
        };
        self.finish(root.children(body))
    }

    /// The board in a frame of the full size, without the words and controls, which take longer to draw than it does.
    pub fn first_scene(&self) -> Scene {
        let mut slots = Slots::default();
        self.game.draw_stage(&mut slots);
        self.turn_boards(&mut slots);
        let root = self.root(&self.game.outline(), &slots);
        self.finish(root.child(div("head")).child(part("stage").children(slots.stage)).child(div("lower")))
    }

    /// Adds what stands under the frame.
    fn finish(&self, root: Element) -> Scene {
        let caption = self.frame.caption.as_ref().map(|caption| part("caption").text(caption));
        let misspelt = Some(self.frame.misspellings.join(" ")).filter(|note| !note.is_empty());
        let misspelt = misspelt.map(|note| div("misspelt").attribute("role", "note").text(note));
        Scene::new(root.children(caption).children(misspelt), self.lang())
    }

    fn root(&self, outline: &Outline, slots: &Slots) -> Element {
        let frame = &self.frame;
        let is_dark = frame.theme == Theme::Dark || (frame.theme == Theme::Auto && outline.context.is_dark);
        let accent = frame.accent.map(|it| format!("--masume-accent:{it};--masume-on-accent:{};", it.text_color()));
        let cell = frame.cell.map(|pixels| format!("--cell:{pixels}px"));
        let style = format!("--wide:{};{}{}", outline.size.width, accent.unwrap_or_default(), cell.unwrap_or_default());
        let root = div("masume")
            .attribute("part", "widget")
            .attribute("role", "group")
            .attribute("aria-label", frame.title())
            .attribute("lang", frame.lang.tag())
            .attribute("data-theme", if is_dark { "dark" } else { "light" })
            .attribute("data-mode", frame.mode.name())
            .flag("data-daily", outline.day.is_some())
            .flag("data-minimal", frame.controls == Controls::Minimal)
            .attribute("style", slots.root_style.clone() + &style);
        slots.root_flags.iter().fold(root, |root, flag| root.flag(flag, true))
    }

    fn body(&self, mut slots: Slots, outline: &Outline) -> Vec<Element> {
        let lang = self.lang();
        slots.help(common::keys(lang));
        // It is in view where it is needed: to leave, and on a board that is too large for its frame.
        let pans = slots.stage.iter_mut().find_map(Element::first_board_mut).is_some_and(|board| board.may_pan());
        if self.is_fullscreen {
            slots.counters.push(button(Action::Fullscreen).labelled(
                "compact",
                common::leave_full_screen(lang),
                icons::SHRINK,
            ));
        } else {
            let (slot, class) = if pans { (&mut slots.counters, "compact") } else { (&mut slots.shortcuts, "") };
            slot.push(button(Action::Fullscreen).labelled(class, common::full_screen(lang), icons::EXPAND));
        }
        slots.shortcuts.push(checkbox(SOUND, common::sound(lang), self.sound.is_on()));
        slots.more.splice(..0, slots.overview.into_iter().chain([div("row shortcuts").children(slots.shortcuts)]));
        let mut talk = talk(slots.status, slots.details);
        if let Some(action) = slots.on_tap {
            talk = talk.attribute("data-action", action.name());
        }
        // The card is the same elements, so that the status is still read out and no button loses the focus.
        let lower = if slots.is_result { div("lower").attribute("part", "result") } else { div("lower") };
        let middle = div("middle").child(talk).child(part("aside").children(slots.aside));
        let controls = part("controls")
            .child(part("options").children(slots.options))
            .child(part("buttons").children(slots.buttons));
        let mut body = vec![
            self.head(outline, slots.counters),
            part("stage").children(slots.stage),
            lower.child(middle).child(controls),
            self.sheet(slots.more, slots.help),
        ];
        // These lie over the frame, and come after the board for the keyboard.
        if !slots.has_share_button {
            body.push(button(Action::Share).labelled("compact share", common::share(lang), icons::SHARE));
        }
        body.extend(self.job_progress.filter(|_| outline.awaits_solvers).map(|progress| progress_bar(progress, lang)));
        body.push(div("note").attribute("aria-live", "polite").text(self.notice.map_or("", |notice| notice(lang))));
        body.push(div("unseen").attribute("aria-live", "polite").text(slots.announcement));
        body
    }

    fn head(&self, outline: &Outline, counters: Vec<Element>) -> Element {
        let title = span(if self.frame.authors_title.is_some() { "title" } else { "title usual" });
        div("head")
            .children(outline.day.map(|day| daily_badge(day, outline.context.local_time.day(), self.lang())))
            .child(title.attribute("part", "title").text(self.frame.title()))
            .child(part("counters").children(counters))
    }

    /// Help and rare controls, which open over the board.
    fn sheet(&self, more: Vec<Element>, help: Vec<Element>) -> Element {
        let lang = self.lang();
        let icon = if self.is_sheet_open { icons::CLOSE } else { icons::MORE };
        let uncopied = self.uncopied.as_ref().map(|text| {
            labelled_field(common::copy_this(lang), named("textarea", "uncopied", text).attribute("readonly", ""))
        });
        let sheet = div("sheet")
            .attribute("tabindex", 0)
            .children(uncopied)
            .child(part("more").children(more))
            .child(part("help").children(help));
        element("details")
            .flag("open", self.is_sheet_open)
            .child(element("summary").labelled("compact", common::more(lang), icon))
            .child(sheet)
    }

    /// Puts an error right after the field at fault if that is on the open sheet, and otherwise under the status.
    fn place_alert(&self, slots: &mut Slots) {
        let Some(alert) = &self.alert else { return };
        let message = alert.refusal.message(self.lang());
        let shown = div("alert").attribute("role", "alert").revealed_by(message).text(message);
        let field = alert.field.as_deref().filter(|_| self.is_sheet_open);
        if !field.is_some_and(|field| insert_after_field(&mut slots.more, field, &shown)) {
            slots.details.push(shown);
        }
    }

    fn turn_boards(&self, slots: &mut Slots) {
        let Some(rotation) = self.frame.rotation else { return };
        slots.stage.iter_mut().filter_map(Element::first_board_mut).for_each(|board| board.rotation = rotation);
    }

    fn add_coordinates(&self, slots: &mut Slots) {
        let Some(board) = slots.stage.iter_mut().find_map(Element::first_board_mut) else { return };
        let details = slots.details.iter().map(Element::own_text);
        let mut texts = details.chain([slots.status.text.as_str()]).chain(self.frame.caption.as_deref());
        board.has_coordinates = match self.frame.coordinates {
            Coordinates::On => true,
            Coordinates::Off => false,
            Coordinates::Auto => texts.any(|words| names_a_cell(words, board)),
        };
    }
}

/// A daily's name and number. On any other day than its own, its date takes the place of its name.
fn daily_badge(day: Day, today: Day, lang: Lang) -> Element {
    let number = format!("#{}", day.number());
    let (first, second) =
        if day == today { (common::daily(lang), number.clone()) } else { (&*number, day.to_string()) };
    let badge = element("time").class("date").attribute("datetime", day).attribute("title", day);
    badge.child(span("name").text(format!("{first} "))).child(span("").text(second))
}

/// The status and the lines under it, which scroll together.
fn talk(status: Line, details: Vec<Element>) -> Element {
    let below: usize = details.iter().map(|detail| detail.own_text().len() + LINE_BREAK_BYTES).sum();
    let (mut talk, mut shown) = (div("talk"), part("status").attribute("role", "status"));
    if status.text.len() + below > SHORT_TALK_BYTES {
        talk = talk.attribute("tabindex", 0);
        shown = shown.revealed_by(&status.text);
    }
    let tone = match status.tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Idle | Tone::Plain => "",
    };
    talk.child(shown.attribute("data-tone", tone).text(status.text)).child(part("details").children(details))
}

fn progress_bar(progress: JobProgress, lang: Lang) -> Element {
    let bar = div("progress").attribute("role", "progressbar").attribute("aria-label", common::progress(lang));
    let JobProgress::Share(share) = progress else { return bar };
    let percent = (share * 100.0) as u32;
    bar.attribute("aria-valuenow", percent).attribute("style", format!("width:{percent}%"))
}

/// Marks a typed field as invalid and puts the alert after its label. It says whether the field was found.
fn insert_after_field(elements: &mut Vec<Element>, name: &str, alert: &Element) -> bool {
    for place in 0..elements.len() {
        let is_label = elements[place].get("class").is_some_and(|class| class.starts_with("field"));
        let Content::Children(children) = &mut elements[place].0.content else { continue };
        if let Some(input) = children.iter_mut().find(|child| is_label && child.get("name") == Some(name)) {
            input.0.attributes.push(("aria-invalid", "true".into()));
            elements.insert(place + 1, alert.clone());
            return true;
        }
        if insert_after_field(children, name, alert) {
            return true;
        }
    }
    false
}

fn names_a_cell(words: &str, board: &Board) -> bool {
    text::normalize(words)
        .split(|symbol: char| !symbol.is_ascii_alphanumeric())
        .any(|word| word.parse::<Cell>().is_ok_and(|cell| board.look(cell).is_some()))
}
