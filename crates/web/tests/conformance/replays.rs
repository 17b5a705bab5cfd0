//! Stepping through a replay, and what Othello's records add to one.

use crate::specimens::*;
use masume_core::Cell;
use masume_web::games::reversi;
use masume_web::testing::{MemoryStorage, Page, surroundings};

const TWO_GAMES: &str = r#"[Event "Cup"] [Date "2026.??.??"] [Black "Ann"] [White "Bo"] [Result "*"]

1. f5 d6 2. c3 *

[Event "Final"] [Black "Cy"] [White "Di"] [Result "40-24"]

1. e6 f4 {Very
quiet.

Or not.} 2. e3 40-24"#;

fn replay(specimen: &Specimen, browser: &Browser, moves: &str) -> Page {
    browser.open(&[("mode", "replay"), ("board", specimen.board), ("moves", moves)])
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn autoplay_waits_for_a_comment_to_be_read_and_stops_at_the_end_or_any_step() {
    for_each_game(|specimen, browser| {
        let [first, second, third] = specimen.moves;
        let mut page = replay(specimen, browser, &format!("{first} {second} {{{}}} {third}", "word ".repeat(12)));
        page.press("autoplay");
        let seen: Vec<_> = [0.0, 1100.0, 2000.0, 2000.0].map(|ms| (page.wait(ms), moves(&page)).1).into();
        assert_eq!((seen, page.find("aria-pressed", "true").len()), (vec![1, 2, 2, 3], 0));
        for (stop, stays_at) in [("autoplay", 0), ("next", 2)] {
            page.press("autoplay");
            assert_eq!(page.find("aria-pressed", "true").len(), 1);
            page.press(stop);
            page.wait(9000.0);
            assert_eq!(moves(&page), stays_at);
        }
    });
}

#[test]
fn up_and_down_choose_among_variations_before_and_after_the_move() {
    for_each_game(|specimen, browser| {
        let ([first, second, _], other) = (specimen.moves, specimen.other_second);
        let mut page = replay(specimen, browser, &format!("{first} {second} {{Main.}} ({other} {{Side.}})"));
        assert!(page.find("data-has-variations", "true").is_empty());
        page.press("next");
        page.press("variation-down");
        assert!(moves(&page) == 1 && page.text_of("status").ends_with(&format!("next {other}")));
        let comments =
            ["next", "variation-up", "variation-up"].map(|action| (page.press(action), page.text_of("comment")).1);
        assert_eq!(comments, ["Side.", "Main.", "Side."]);
    });
}

#[test]
fn main_line_is_one_tap_from_a_try_inside_a_variation() {
    let mut page = Page::open(&reversi::GAME, &[("mode", "replay"), ("moves", "f5 d6 (f6 e6 f4 (d6 c5)) c3")]).unwrap();
    ["f5", "f6", "e6", "d6", "c5", "f4"].into_iter().for_each(|made| play(&mut page, made));
    page.press("back");
    assert_eq!((page.text_of("status").as_str(), page.find("data-action", "back").len()), ("1. f5 · next d6", 0));
}

#[test]
fn a_try_is_never_shown_as_the_authors_move() {
    for_each_game(|specimen, browser| {
        let [first, second, _] = specimen.moves;
        let mut page = replay(specimen, browser, first);
        page.press("last");
        let (end, record) = (page.text_of("status"), page.widget.record());
        for way_back in ["back", "previous"] {
            play(&mut page, second);
            assert!(page.text_of("status").starts_with("Your try: 2."));
            page.press(way_back);
            page.press("next");
            assert_eq!((page.text_of("status"), page.widget.record()), (end.clone(), record.clone()));
            assert!(page.find("class", "try").is_empty());
            assert!(page.board().look(cell("d6")).is_none_or(|look| !look.has_class("played")));
        }
    });
}

#[test]
fn on_paper_a_replay_lists_its_moves_and_comments() {
    for_each_game(|specimen, browser| {
        let ([first, second, _], other) = (specimen.moves, specimen.other_second);
        let mut page = replay(specimen, browser, &format!("{first} {{One.}} {second} ({other} {{Two.}})"));
        assert!(!page.all_text().contains("Two."));
        page.widget.context_mut().is_printing = true;
        let printed = page.all_text().replace(['\n', '\u{a0}'], "").replace('⚑', "!");
        assert!(printed.contains(&format!("1.{first} One. 2.{second} 2.{other} Two.")), "{printed}");
    });
}

#[test]
fn a_turned_board_keeps_its_names_and_its_keys_follow_the_screen() {
    let mut page = Page::open(&reversi::GAME, &[("mode", "replay"), ("rotate", "90")]).unwrap();
    for (corner, right_of_d4) in [("a8", "d3"), ("h8", "c4"), ("h1", "d5"), ("a1", "e4")] {
        let board = page.board();
        assert_eq!(board.cell_after_key(cell("d4"), "Home", true), Some(cell(corner)));
        assert_eq!(board.cell_after_key(cell("d4"), "ArrowRight", false), Some(cell(right_of_d4)));
        assert!(board.look(cell("d4")).unwrap().has_class("white"));
        page.press("rotate");
    }
    assert_eq!(Page::open(&reversi::GAME, &[("rotate", "45")]).err().unwrap().option(), Some("rotate"));
}

#[test]
fn a_score_sheet_keeps_the_colour_of_whoever_played_each_disc() {
    let game = "d3 c3 b3 d2 e1 d6 d7 e3";
    for mode in ["diagram", "replay"] {
        let options = [("mode", mode), ("moves", game), ("step", "8"), ("numbers", "sheet")];
        let board = Page::open(&reversi::GAME, &options).unwrap().board();
        for (number, name) in (1..).zip(game.split(' ')) {
            let look = board.look(cell(name)).unwrap();
            assert_eq!(
                (look.class.as_str(), look.mark.clone()),
                (["white", "black"][number % 2], Some(number.to_string()))
            );
        }
        assert_eq!(["d4", "e4"].map(|name| board.look(cell(name)).unwrap().class.clone()), ["white", "black"]);
    }
    for_each_game(|specimen, _| {
        let opened = Page::open(specimen.game, &[("mode", "diagram"), ("board", specimen.board), ("numbers", "sheet")]);
        assert_eq!(opened.is_ok(), specimen.game.id == "reversi");
    });
    assert!(Page::open(&reversi::GAME, &[("numbers", "3")]).is_ok());
}

#[test]
fn several_games_get_a_menu_with_their_own_names_events_copies_and_links() {
    let options = [("mode", "replay"), ("moves", TWO_GAMES)];
    let mut page = Page::open(&reversi::GAME, &options).unwrap();
    assert_eq!([page.text_of("event"), page.text_of("player")], ["Cup · 2026", "Ann"]);
    assert!(page.all_text().contains("1. Ann – Bo\n2. Cy – Di"));
    page.set("game", "2");
    ["e6", "f4", "c3"].into_iter().for_each(|made| play(&mut page, made));
    page.press_for("copy", "0");
    assert_eq!(page.shared.text, "e6f4e3");

    page.press("previous");
    page.press("share");
    let mut around = surroundings(&MemoryStorage::default());
    around.page.link = page.shared_link();
    for page in [page, Page::open_in(&reversi::GAME, &options, around).unwrap()] {
        let shown = ["event", "player", "comment", "status"].map(|class| page.text_of(class));
        assert_eq!(shown, ["Final · 40-24", "Cy", "Very quiet.\n\nOr not.", "2. f4 · next e3"]);
    }

    let damaged = TWO_GAMES.replace("f4", "a1");
    let refusal = Page::open(&reversi::GAME, &[("mode", "replay"), ("moves", &damaged)]).err().unwrap();
    assert!(refusal.option() == Some("moves") && refusal.to_string().starts_with("Game 2: "), "{refusal}");
    let one = Page::open(&reversi::GAME, &[("mode", "replay"), ("moves", "f5"), ("event", "Club night")]).unwrap();
    assert_eq!((one.find("name", "game").len(), one.text_of("event").as_str()), (0, "Club night"));
}
