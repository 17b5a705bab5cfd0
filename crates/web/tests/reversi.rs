//! The Reversi widget, without a browser.

use masume_core::reversi::{Color, Reversi, Solver};
use masume_core::{Budget, Search};
use masume_web::games::reversi::GAME;
use masume_web::testing::{MemoryStorage, Page, solve, surroundings};
use masume_web::text::Code;
use masume_web::widget::Command;
use serde_json::Value;

/// White's c1 then leaves black without a move.
const BEFORE_PASS: &str = "d3c3b3b2f5a3a1";
const DRAW: &str = "d3e3f5c5f3d2d1g5b6g2h5g6f7e6f6c3h1g3g4d6c4b4f4h7g7b5c6e7d8e1f8h6f2g1c7e2c2d7a3a4f1b3b7a6a2b8a7c1b1b2a5h4c8e8h8a8g8a1h3h2";
/// Black must pass before the last two moves, and loses.
const WHITE_WINS: &str = "f5d6c5b4c4g5b6e3f4a7d2b3e6d7a4c1e2f2e7f6d3c6h5f8d8g4a2e8g6h6g3g2b7c3c2b2h7a3c8a5h4a1d1c7b1f3f1e1a6g1h3a8h2b8b5f7g7h1g8h8";
const COMPUTER: (&str, &str) = ("opponent", "computer");

fn open(options: &[(&str, &str)]) -> Page {
    Page::open(&GAME, options).unwrap()
}

fn moves(page: &Page) -> u32 {
    page.state("moves").as_f64().unwrap() as u32
}

fn position(page: &Page) -> Reversi {
    let turn = if page.state_text("turn").as_str() == "black" { Color::Black } else { Color::White };
    Reversi::parse(page.state_text("board").as_str(), turn).unwrap()
}

fn let_computer_move(page: &mut Page) {
    page.finish_jobs();
    while page.is_busy() {
        page.wait(2000.0);
        page.finish_jobs();
    }
}

fn has(page: &Page, name: &str, value: &str) -> bool {
    page.widget.scene().nodes.iter().any(|node| node.attribute(name) == Some(value))
}

fn label(page: &Page, cell: &str) -> String {
    page.board().look(masume_core::Cell::parse(cell).unwrap()).unwrap().label.clone()
}

#[test]
fn the_computer_does_not_move_when_it_must_pass() {
    let mut page = open(&[COMPUTER, ("side", "white"), ("moves", BEFORE_PASS)]);
    page.click("c1");
    assert_eq!((page.jobs.len(), page.state("busy"), moves(&page)), (0, Value::Bool(false), 8));
    assert_eq!(page.text_of("status"), "Black cannot move and passes. White to move.");
    assert_eq!(page.state_text("status").as_str(), "playing");
}

#[test]
fn the_computer_waits_for_the_readers_pass_to_be_read() {
    let mut page = open(&[COMPUTER, ("moves", &WHITE_WINS[..116])]);
    page.finish_jobs();
    page.wait(1500.0);
    assert_eq!((moves(&page), page.text_of("status").as_str()), (58, "Black cannot move and passes. White to move."));
    page.wait(200.0);
    assert_eq!(moves(&page), 59);
}

#[test]
fn undo_across_a_pass_gives_the_turn_to_the_side_that_had_it() {
    let mut page = open(&[("moves", BEFORE_PASS)]);
    page.click("c1");
    page.click("e3");
    for turn in ["white", "white", "black"] {
        page.press("undo");
        assert_eq!(page.state_text("turn").as_str(), turn);
    }

    let mut page = open(&[COMPUTER, ("moves", &format!("{BEFORE_PASS}c1e3"))]);
    page.press("undo");
    assert_eq!((moves(&page), page.state_text("turn").as_str(), page.is_busy()), (6, "black", false));
    page.press("redo");
    assert_eq!(moves(&page), 9);
}

#[test]
fn a_draw_is_nobodys_loss_and_has_no_fireworks() {
    let mut page = open(&[COMPUTER, ("moves", &DRAW[..118])]);
    let_computer_move(&mut page);
    assert_eq!((page.state_text("status").as_str(), page.state("winner")), ("over", Value::Null));
    assert_eq!(page.text_of("status"), "It's a draw!");
    assert!(has(&page, "data-tone", "") && !has(&page, "class", "fireworks"));
}

#[test]
fn fireworks_last_fifteen_seconds_and_leave_no_timer() {
    let mut page = open(&[("moves", &WHITE_WINS[..118])]);
    page.click("h8");
    page.wait(14_900.0);
    assert!(has(&page, "class", "fireworks"));
    page.wait(200.0);
    assert!(!has(&page, "class", "fireworks") && page.widget.wake_at().is_none());
}

#[test]
fn undo_during_a_search_or_its_pause_drops_the_move() {
    for has_answered in [false, true] {
        let mut page = open(&[COMPUTER]);
        page.click("f5");
        assert_eq!(page.call(Command::Play("d6")).unwrap_err().code(), Code::Busy);
        page.click("d6");
        assert!(!has_answered || page.finish_job());
        assert_eq!(moves(&page), 1);
        page.press("undo");
        page.wait(5000.0);
        assert_eq!((moves(&page), page.jobs.len(), page.is_busy()), (0, 0, false));
    }
}

#[test]
fn rapid_undo_stops_at_the_readers_first_turn() {
    let mut page = open(&[COMPUTER, ("side", "white"), ("level", "1")]);
    for _ in 0..10 {
        let_computer_move(&mut page);
        page.click(&position(&page).legal_moves().next().unwrap().name());
    }
    (0..100).for_each(|_| page.press("undo"));
    assert_eq!((moves(&page), page.state_text("turn").as_str(), page.jobs.len()), (1, "white", 0));
}

#[test]
fn a_record_with_a_pass_loads() {
    let finished = open(&[("moves", WHITE_WINS)]);
    let mut page = open(&[]);
    page.call(Command::Load(&finished.widget.record())).unwrap();
    assert_eq!(page.widget.state(), finished.widget.state());
    assert_eq!((page.state_text("winner").as_str(), moves(&page)), ("white", 60));
}

#[test]
fn a_radio_waits_for_start_only_during_a_game() {
    let mut page = open(&[]);
    page.set("opponent", "computer");
    page.set("side", "white");
    let_computer_move(&mut page);
    page.set("side", "black");
    assert_eq!(moves(&page), 0, "the computer's first move is nothing to lose");
    page.click("f5");
    page.set("level", "5");
    assert!(moves(&page) == 1 && page.all_text().contains("Press Start to switch."));
    page.press("start");
    page.press("share");
    assert!(page.shared.text.ends_with("(as Black, against computer level 5)"));
}

#[test]
fn a_seed_fixes_the_computers_choices() {
    let game = |seed| {
        let mut page = open(&[COMPUTER, ("seed", seed)]);
        for _ in 0..6 {
            page.click(&position(&page).legal_moves().next().unwrap().name());
            let_computer_move(&mut page);
        }
        page.widget.record()
    };
    assert_eq!(game("a"), game("a"));
    assert_ne!(game("a"), game("b"));
}

#[test]
fn scores_say_whether_they_are_exact() {
    for (made, said, word) in [(20, "about", "expected"), (52, "With best play", "certain")] {
        let mut page = open(&[("moves", &DRAW[..2 * made])]);
        page.set("scores", "on");
        page.press("hint");
        page.finish_jobs();
        assert!(page.text_of("status").contains(said));
        assert!(position(&page).legal_moves().all(|cell| label(&page, &cell.name()).contains(word)));
    }
}

#[test]
fn a_review_lists_the_readers_costliest_moves_and_plays_on_from_one() {
    let mut page = open(&[COMPUTER, ("moves", WHITE_WINS)]);
    page.press("review");
    page.finish_jobs();
    let listed = page.find("class", "listed");
    assert_eq!(listed.len(), 3);
    assert!(listed.iter().all(|node| node.text.contains("Black")));
    let count = listed[0].attribute("data-value").unwrap();
    page.press_for("seek", count);
    assert_eq!((moves(&page).to_string().as_str(), &page.text_of("status")), (count, &listed[0].text));

    page.press("redo");
    assert_eq!((page.state_text("turn").as_str(), page.is_busy()), ("white", false));
    page.press("resume");
    assert!(page.is_busy());
}

#[test]
fn a_pasted_transcript_replaces_the_game_only_if_it_is_legal() {
    let mut page = open(&[("moves", "d3")]);
    page.set("transcript", "1. F5 2. D6 3. A1");
    page.press("paste");
    assert_eq!(
        (page.text_of("alert").as_str(), moves(&page)),
        ("Move 3, \"a1\": A disc must trap at least one of the other colour, and a1 traps none.", 1)
    );
    page.set("transcript", "1. F5 2. D6");
    page.press("paste");
    page.press("copy");
    assert_eq!([page.shared.text.clone(), page.shared_link()], ["f5d6", ""]);
}

#[test]
fn what_is_copied_in_each_form_opens_the_same() {
    let mut page = open(&[("moves", WHITE_WINS), ("black", "Kuro"), ("white", "Shiro")]);
    (0..9).for_each(|_| page.press("undo"));
    for (form, option) in [("0", "moves"), ("1", "moves"), ("2", "board")] {
        page.press_for("copy", form);
        let copy = open(&[(option, &page.shared.text)]);
        assert_eq!(
            (position(&copy), copy.text_of("player").as_str()),
            (position(&page), if form == "1" { "Kuro" } else { "" })
        );
    }
}

#[test]
fn a_pasted_game_is_left_alone_by_the_computer_and_by_reset() {
    let mut page = open(&[COMPUTER]);
    page.click("d3");
    page.set("transcript", "f5d6c3");
    let_computer_move(&mut page);
    page.events.clear();
    page.press("paste");
    let_computer_move(&mut page);
    assert_eq!(moves(&page), 3, "the draft outlasted the computer's move, and nothing was added to it");
    page.press("reset");
    for _ in 0..3 {
        page.press("redo");
        let_computer_move(&mut page);
    }
    assert_eq!(
        (page.widget.record(), page.events.contains(&"move")),
        (open(&[("moves", "f5d6c3")]).widget.record(), false)
    );
}

#[test]
fn a_try_in_a_review_keeps_the_real_game_and_the_review_tells_of_passes() {
    let mut page = open(&[]);
    for at in (0..BEFORE_PASS.len()).step_by(2) {
        page.click(&BEFORE_PASS[at..at + 2]);
    }
    ["c1", "e3"].into_iter().for_each(|cell| page.click(cell));
    let real = page.widget.record();
    page.press("review");
    page.set("step", "8");
    page.finish_jobs();
    assert!(page.text_of("status").starts_with("Black passes. 9. White e3"));
    page.set("step", "1");
    page.click("e3");
    page.press("back");
    page.set("step", "9");
    assert_eq!(page.widget.record(), real);
}

#[test]
fn openings_are_named_in_play_and_in_replays_and_a_wipe_out_has_its_tournament_score() {
    assert_eq!(open(&[("moves", "f5d6c3d3c4")]).text_of("opening"), "Tiger");
    assert_eq!(
        open(&[("mode", "replay"), ("moves", "c4e3f6e6f5"), ("step", "5"), ("lang", "ja")]).text_of("opening"),
        "虎定石"
    );
    assert!(open(&[("moves", "f5d6c3f3e3f4d7d3g3")]).all_text().contains("Tournament score 64–0"));
}

#[test]
fn brackets_have_one_reading_in_every_mode() {
    for mode in ["play", "wipeout", "diagram", "replay"] {
        let page = open(&[("mode", mode), ("moves", "(1) f5(黒) (d3) d6"), ("step", "2")]);
        assert_eq!(position(&page), position(&open(&[("moves", "f5d6")])), "{mode}");
    }
    for mode in ["play", "wipeout", "puzzle", "solver"] {
        let refusal = Page::open(&GAME, &[("mode", mode), ("moves", "f5 (d6) c3")]).err().unwrap();
        assert!(refusal.to_string().contains("Move 1, \"d6\""), "{mode}: {refusal}");
    }
}

#[test]
fn the_names_in_a_pasted_game_stay_with_it_and_with_no_other() {
    let storage = MemoryStorage::default();
    let visit = || Page::open_in(&GAME, &[COMPUTER], surroundings(&storage)).unwrap();
    let mut page = visit();
    page.set("transcript", "[Black \"Kuro\"]\n[White \"Shiro\"]\n\n1. f5 d6");
    page.press("paste");
    let mut page = visit();
    assert_eq!(page.text_of("player"), "Kuro");
    page.press("start");
    assert_eq!([page.text_of("player"), visit().text_of("player")], ["", ""]);
    page.press("undo");
    assert_eq!(page.text_of("player"), "Kuro");
}

#[test]
fn a_daily_seed_alone_offers_the_days_puzzle_and_takes_its_link() {
    let storage = MemoryStorage::default();
    let mut puzzle = Page::open_in(&GAME, &[("mode", "puzzle"), ("seed", "daily")], surroundings(&storage)).unwrap();
    puzzle.finish_jobs();
    let mut page = open(&[("seed", "daily")]);
    page.click("f5");
    page.press("today");
    page.finish_jobs();
    assert_eq!(page.widget.record(), puzzle.widget.record());
    page.press("today");
    assert_eq!(moves(&page), 1);

    let mut around = surroundings(&MemoryStorage::default());
    around.page.link = puzzle.widget.record();
    let mut linked = Page::open_in(&GAME, &[("seed", "daily")], around).unwrap();
    linked.finish_jobs();
    assert_eq!((linked.text_of("status").as_str(), linked.find("class", "date").len()), ("Black to play and win.", 1));
}

#[test]
fn a_puzzle_is_not_solved_by_moving_for_the_defence() {
    let mut page = open(&[("mode", "puzzle"), ("seed", "daily")]);
    page.finish_jobs();
    let solve = |position: &Reversi| Solver::exact(position).run(Budget::unlimited()).found().unwrap();
    page.click(&solve(&position(&page)).best.unwrap().name());
    while page.state_text("status").as_str() == "playing" {
        page.press("review");
        page.click(&solve(&position(&page)).best.unwrap().name());
    }
    assert_eq!((page.state_text("winner").as_str(), page.text_of("streak").as_str()), ("black", ""));
    assert!(!page.all_text().contains("Solved!") && page.all_text().contains("you also moved for the computer"));
}

#[test]
fn hints_wipe_out_in_par() {
    let mut page = open(&[("mode", "wipeout")]);
    for left in (1..=9).rev() {
        page.press("hint");
        page.finish_jobs();
        let hint = page.text_of("status");
        assert!(hint.contains(&format!("takes {left} more")), "{hint}");
        page.click(&hint[5..7]);
    }
    assert_eq!(page.text_of("status"), "Black wins! Wiped out in 9 moves!");
}

#[test]
fn a_daily_puzzle_punishes_a_wrong_move_and_rewards_the_right_ones() {
    let mut page = open(&[("mode", "puzzle"), ("seed", "daily")]);
    page.finish_jobs();
    assert_eq!(page.text_of("status"), "Black to play and win.");
    let (start, record) = (position(&page), page.widget.record());
    let best = |position: &Reversi| Solver::exact(position).run(Budget::unlimited()).found().unwrap().best.unwrap();
    page.click(&start.legal_moves().find(|&cell| cell != best(&start)).unwrap().name());
    let_computer_move(&mut page);
    assert_eq!(page.text_of("status"), "The win has slipped away. Undo and try again.");
    page.press("reset");
    page.click(&best(&start).name());
    let_computer_move(&mut page);
    assert_eq!(page.text_of("status"), "That was right! Now finish the win.");
    while page.state_text("status").as_str() == "playing" {
        page.click(&best(&position(&page)).name());
        let_computer_move(&mut page);
    }
    assert_eq!(
        (page.text_of("status").as_str(), page.text_of("streak").as_str()),
        ("Black wins! Solved!", "1-day streak")
    );
    page.press("share");
    assert!(page.shared.text.starts_with("Reversi #366 2027-01-01\nI solved an endgame with 8 empty cells!\n🟩"));
    assert_eq!(page.shared_link(), record + "&day=2027-01-01&beat=2");
}

#[test]
fn an_authors_puzzle_without_a_win_says_so() {
    let board = "--OOOXXO--OOOXOO--OOXOOO--OXOXOO--XOOXXO-XOOOOXO-O-XOOOOO-OOOOOO";
    let mut page = open(&[("mode", "puzzle"), ("board", board)]);
    page.finish_jobs();
    assert_eq!(page.text_of("status"), "Black to play. No move forces a win here.");
}

#[test]
fn a_reload_restores_the_game_and_its_settings() {
    let storage = MemoryStorage::default();
    let visit = || Page::open_in(&GAME, &[], surroundings(&storage)).unwrap();
    let mut page = visit();
    for (name, value) in [COMPUTER, ("level", "2"), ("felt", "blue"), ("scores", "on")] {
        page.set(name, value);
    }
    page.click("f5");
    page.set("side", "white");
    let again = visit();
    assert_eq!((&again.jobs, again.widget.scene().nodes), (&page.jobs, page.widget.scene().nodes));
}

#[test]
fn solve_answers_for_the_side_that_was_asked_about() {
    let board = open(&[("moves", &WHITE_WINS[..116])]).state_text("board");
    let ask = |turn| solve(&GAME, &[("board", &board), ("turn", turn), ("exact", "true")]).unwrap();
    let (black, white) = (ask("black"), ask("white"));
    assert_eq!((black["move"].as_str().unwrap(), black["exact"].as_bool().unwrap()), ("pass", true));
    assert_eq!(black["score"].as_f64().unwrap(), -white["score"].as_f64().unwrap());
    assert_ne!(white["move"].as_str().unwrap(), "pass");

    let start = Reversi::default().text();
    let hurried = solve(&GAME, &[("board", &start), ("exact", "true"), ("timeMs", "1")]).unwrap();
    assert_eq!(hurried["result"].as_str().unwrap(), "unknown");
}
