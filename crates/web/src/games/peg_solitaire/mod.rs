//! Peg solitaire: the classic boards, with hints and a live verdict.

mod advice;
mod drawing;
mod holes;
mod jobs;
mod messages;
mod presets;
mod table;

use crate::context::Context;
use crate::fields::Fields;
use crate::options::{Kind, OptionSpec};
use crate::refusal::Refusal;
use crate::view::{GameEntry, Opened};
use masume_core::peg_solitaire::PegSolitaire;
use masume_core::{Game, Rng};
use messages::Message;
use presets::{FIGURE_NAMES, FIGURES, LAYOUT_NAMES, LAYOUTS, Preset};
use table::{Source, Table};

const LATTICE_NAMES: &[&str] = &["square", "triangle"];
const LATTICE: OptionSpec = OptionSpec::new("lattice", Kind::Choice(LATTICE_NAMES));

pub static GAME: GameEntry = GameEntry {
    id: PegSolitaire::ID,
    title: |lang| Message::Title.text(lang),
    options: &[
        OptionSpec::new("layout", Kind::Choice(LAYOUT_NAMES)),
        LATTICE,
        OptionSpec::new("figure", Kind::Choice(FIGURE_NAMES)),
        OptionSpec::new("verdict", Kind::Choice(&["off", "on"])),
    ],
    open,
    request_options: &[LATTICE, OptionSpec::new("finish", Kind::Text)],
    job: jobs::start,
};

fn open(options: &Fields, context: &mut Context) -> Opened {
    let lang = context.lang;
    let (layout, figure) = (options.choice("layout", LAYOUT_NAMES), options.choice("figure", FIGURE_NAMES));
    let (start, source) = if options.get("board").is_some() {
        (jobs::read_board(options, lang)?, Source::Author)
    } else if figure > 0 && layout > 0 {
        let refusal = Refusal::bad_input(Message::EnglishOnly.text(lang).into());
        return Err(refusal.about("figure", options.text("figure"), lang));
    } else if context.is_seeded() {
        let dealt = PegSolitaire::deal(LAYOUTS[layout], Rng::from_text(&context.seed()));
        (dealt.clone(), Source::Seed(dealt))
    } else {
        let preset = if figure > 0 { Preset::Figure(FIGURES[figure]) } else { Preset::Layout(LAYOUTS[layout]) };
        (preset.start(context), Source::Picker(preset))
    };
    Ok(Box::new(Table::new(start, source, context.assist && options.is("verdict", "on"))))
}
