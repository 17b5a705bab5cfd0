//! Quizzes, stages and solver pages.

use crate::specimens::*;
use masume_web::games::{lights_out, minesweeper, peg_solitaire, reversi};
use masume_web::testing::{MemoryStorage, Page, surroundings};
use masume_web::text::{Code, Refusal};
use masume_web::widget::Command;
use masume_web::widget::GameEntry;

const ENDGAME: &str = "XXOO-O-X/OOOOOOX-/OOXXOXX-/OOOXXOX-/XOOXOXXX/OOOOOX-X/-XXOO--X/X-X-O---";

struct Riddle {
    game: &'static GameEntry,
    board: &'static str,
    right: &'static [&'static str],
    wrong: &'static str,
    reason: &'static str,
    /// A board with no right answer.
    trap: &'static str,
}

const RIDDLES: [Riddle; 4] = [
    Riddle {
        game: &lights_out::GAME,
        board: "110/101/011",
        right: &["c3"],
        wrong: "b2",
        reason: "b2 costs 2 more presses: 4 in all, where 2 will do.",
        trap: "10/00/00",
    },
    Riddle {
        game: &minesweeper::GAME,
        board: ".../121",
        right: &["!a1", "b1", "!c1"],
        wrong: "a1",
        reason: "a1 is a mine.",
        trap: "../11",
    },
    Riddle {
        game: &reversi::GAME,
        board: ENDGAME,
        right: &["d8"],
        wrong: "e1",
        reason: "White replies",
        trap: "X......./......../......../......../......../......../......../........",
    },
    Riddle {
        game: &peg_solitaire::GAME,
        board: ".oo.o",
        right: &["b1-d1"],
        wrong: "c1-a1",
        reason: "can no longer be won",
        trap: "oo...o",
    },
];

fn open(game: &'static GameEntry, options: Pairs, storage: &MemoryStorage) -> Result<Page, Refusal> {
    let mut page = Page::open_in(game, options, surroundings(storage))?;
    rest(&mut page);
    page.failure.take().map_or(Ok(page), Err)
}

#[test]
fn a_quiz_says_why_an_answer_is_wrong_takes_it_back_and_keeps_its_secrets_to_the_end() {
    for riddle in RIDDLES {
        let (options, storage) =
            ([("mode", "quiz"), ("board", riddle.board), ("explain", "Because.")], MemoryStorage::default());
        let mut page = open(riddle.game, &options, &storage).unwrap();
        let question = page.widget.state().clone();
        play(&mut page, riddle.wrong);
        assert!(page.text_of("status").contains(riddle.reason), "{}", page.text_of("status"));
        assert_eq!(open(riddle.game, &options, &storage).unwrap().widget.state(), &question);
        page.wait(3000.0);
        assert_eq!(page.widget.state(), &question);
        assert!(!page.all_text().contains("Because.") && !page.events.contains(&"end"));

        riddle.right.iter().for_each(|made| play(&mut page, made));
        assert_eq!(page.events.iter().filter(|&&event| event == "end").count(), 1);
        for page in [page, open(riddle.game, &options, &storage).unwrap()] {
            assert_eq!([page.state_text("status").as_str(), &page.text_of("explanation")], ["won", "Because."]);
        }
    }
}

#[test]
fn giving_up_shows_the_answer_and_is_no_win() {
    for riddle in RIDDLES {
        let options = [("mode", "quiz"), ("board", riddle.board), ("explain", "Because.")];
        let mut page = open(riddle.game, &options, &MemoryStorage::default()).unwrap();
        page.press("solve");
        assert!(page.text_of("status").starts_with("The answer: ") && page.all_text().contains("Because."));
        assert_eq!(page.state_text("status").as_str(), "playing");
    }
}

#[test]
fn the_authors_answer_stands_in_for_the_solvers() {
    for riddle in RIDDLES {
        let options = [("mode", "quiz"), ("board", riddle.board), ("answer", riddle.wrong)];
        let mut page = open(riddle.game, &options, &MemoryStorage::default()).unwrap();
        play(&mut page, riddle.right[0]);
        assert_eq!(page.text_of("status"), format!("{} is not the answer.", riddle.right[0].replace('!', "⚑")));
        play(&mut page, riddle.wrong);
        assert_eq!(page.state_text("status").as_str(), "won");
    }
}

#[test]
fn a_position_with_no_right_answer_is_an_error_for_the_author() {
    let storage = MemoryStorage::default();
    for riddle in RIDDLES {
        let quiz = open(riddle.game, &[("mode", "quiz"), ("board", riddle.trap)], &storage).err().unwrap();
        assert!(quiz.option() == Some("board") && quiz.to_string().ends_with("no right answer."), "{quiz:?}");
        let pack = format!("{}; {}", riddle.board, riddle.trap);
        let stages = open(riddle.game, &[("mode", "stages"), ("stages", &pack)], &storage).err().unwrap();
        assert!(stages.option() == Some("stages") && stages.to_string().starts_with("Stage 2, "), "{stages:?}");
        let pack = vec![riddle.board; 501].join(";");
        assert_eq!(
            open(riddle.game, &[("mode", "stages"), ("stages", &pack)], &storage).err().unwrap().code(),
            Code::TooLarge
        );
    }
    let opening = open(&reversi::GAME, &[("mode", "quiz"), ("moves", "f5")], &storage).err().unwrap();
    assert!(opening.to_string().contains("give an answer"));
}

#[test]
fn a_target_is_reached_in_any_number_of_moves() {
    for (game, board, target, route) in [
        (&lights_out::GAME, "000/000/000", "110/101/011", &["b2", "b2", "a1", "c3"][..]),
        (&peg_solitaire::GAME, "oo.o.o.", "....oo.", &["a1-c1", "c1-e1"]),
    ] {
        let pack = format!("{board}:{target}");
        for options in
            [&[("mode", "quiz"), ("board", board), ("target", target)][..], &[("mode", "stages"), ("stages", &pack)]]
        {
            let mut page = open(game, options, &MemoryStorage::default()).unwrap();
            for made in route {
                assert_eq!(page.state_text("status").as_str(), "playing");
                play(&mut page, made);
            }
            assert_eq!(page.state_text("status").as_str(), "won");
        }
    }
}

#[test]
fn stars_belong_to_the_board_whatever_its_place_or_name() {
    for (riddle, other) in RIDDLES.iter().zip(["11/10", "..../1221", "", "oo."]) {
        let storage = MemoryStorage::default();
        let reversi_stage = masume_core::reversi::ladder(false);
        let other =
            if other.is_empty() { reversi_stage.split(';').next().unwrap().split('=').nth(1).unwrap() } else { other };
        let mut page =
            open(riddle.game, &[("mode", "stages"), ("stages", &format!("Mine={}", riddle.board))], &storage).unwrap();
        assert_eq!(page.text_of("status"), "Stage 1/1 Mine ");
        press(&mut page, "hint");
        win(&mut page);
        assert!(page.text_of("status").ends_with(" ★") && page.all_text().contains("you had a hint"));
        page.press("reset");
        win(&mut page);
        assert!(page.text_of("status").ends_with(" ★★★"));

        let edited =
            open(riddle.game, &[("mode", "stages"), ("stages", &format!("{other}; Ours={}", riddle.board))], &storage)
                .unwrap();
        let stars: Vec<_> = edited
            .find("data-action", "stage")
            .iter()
            .map(|stage| stage.attribute("data-stars").unwrap().to_owned())
            .collect();
        assert_eq!(stars, ["", "★★★"]);
    }
}

#[test]
fn a_name_that_begins_with_a_digit_stands_apart_from_the_stages_number() {
    for riddle in &RIDDLES {
        let pack = format!("1-2-1={}", riddle.board);
        let page = open(riddle.game, &[("mode", "stages"), ("stages", &pack)], &MemoryStorage::default()).unwrap();
        assert_eq!(page.text_of("status"), "Stage 1/1 · 1-2-1 ");
    }
}

#[test]
fn every_built_in_stage_is_cleared_by_following_its_hints() {
    for (riddle, least) in RIDDLES.iter().zip([60, 20, 10, 10]) {
        let mut page = open(riddle.game, &[("mode", "stages")], &MemoryStorage::default()).unwrap();
        let count: u32 = page.text_of("status").split(['/', ' ']).nth(2).unwrap().parse().unwrap();
        assert!(count >= least);
        for stage in 1..=count {
            while page.state_text("status").as_str() == "playing" {
                follow_hint(&mut page);
            }
            assert!(
                page.text_of("status").starts_with(&format!("Stage {stage}/"))
                    && page.text_of("status").ends_with(" ★")
            );
            page.wait(1000.0);
            press(&mut page, "start");
        }
    }
}

/// Taps through a hint, and makes the move that the board then shows.
fn follow_hint(page: &mut Page) {
    loop {
        press(page, "hint");
        let board = page.board();
        let cells = (0..board.size.area()).map(|index| board.size.cell(index));
        let has = |cell, class| board.look(cell).is_some_and(|look| look.has_class(class));
        let mut hinted: Vec<_> = cells.filter(|&cell| has(cell, "hinted") || has(cell, "hint")).collect();
        hinted.sort_by_key(|&cell| has(cell, "hole"));
        let Some(&first) = hinted.first() else { continue };
        let prefix = if has(first, "named") || has(first, "flag") { "!" } else { "" };
        return play(page, &format!("{prefix}{}", hinted.iter().map(|cell| cell.name()).collect::<Vec<_>>().join("-")));
    }
}

#[test]
fn a_double_tap_on_next_skips_no_stage() {
    for riddle in RIDDLES {
        let mut page = open(riddle.game, &[("mode", "stages")], &MemoryStorage::default()).unwrap();
        win(&mut page);
        page.press("start");
        page.press("start");
        assert!(page.text_of("status").starts_with("Stage 2/"));
    }
}

#[test]
fn the_solver_answers_a_pasted_position_and_keeps_a_bad_paste_beside_its_error() {
    let answers = [
        "Solvable in 2 presses.",
        "The 1-2-1 pattern.",
        "Best is d8. With best play, Black wins by 4 discs. Best line: d8 ",
        "This board can be won.",
    ];
    for (riddle, answer) in RIDDLES.iter().zip(answers) {
        let mut page = open(riddle.game, &[("mode", "solver")], &MemoryStorage::default()).unwrap();
        page.press("more");
        page.set("board", &riddle.board.replace('/', "\n"));
        page.finish_jobs();
        assert!(page.text_of("status").starts_with(answer), "{}", page.text_of("status"));

        let board = page.state("board");
        page.set("board", "1Ω");
        let nodes = page.widget.scene().nodes;
        let field = nodes.iter().position(|node| node.attribute("value") == Some("1Ω")).unwrap();
        assert_eq!((nodes[field + 1].attribute("role"), page.state("board")), (Some("alert"), board));

        page.press("play");
        page.call(Command::Play(riddle.right[0])).unwrap();
        assert_eq!(moves(&page), u32::from(riddle.game.id != "minesweeper"));
    }
}

#[test]
fn an_articles_presses_may_start_on_a_dark_board_and_cross_one() {
    for mode in ["diagram", "replay", "play"] {
        let options = [("mode", mode), ("board", "000/000/000"), ("moves", "b2 b2 a1"), ("step", "3")];
        let page = open(&lights_out::GAME, &options, &MemoryStorage::default()).unwrap();
        assert_eq!(page.state_text("board").as_str(), "110/100/000", "{mode}");
    }
}

#[test]
fn a_quiz_without_assist_never_shows_its_answer() {
    for riddle in RIDDLES {
        let options = [("mode", "quiz"), ("board", riddle.board), ("assist", "off"), ("explain", "Because.")];
        let mut page = open(riddle.game, &options, &MemoryStorage::default()).unwrap();
        let before = page.all_text();
        page.press("solve");
        assert_eq!((page.find("data-action", "solve"), page.all_text()), (Vec::new(), before));
    }
}

/// Packs of two stages that have one start, and the move that clears each.
const TWINS: [(&GameEntry, &str, [&str; 2]); 2] = [
    (&lights_out::GAME, "Corner=000/000/000:110/100/000; Cross=000/000/000:010/111/010", ["a1", "b2"]),
    (&peg_solitaire::GAME, "Right=.oo..:...o.; Left=.oo..:o....", ["b1-d1", "c1-a1"]),
];

#[test]
fn stages_with_one_start_keep_their_help_apart() {
    for (game, pack, [first, second]) in TWINS {
        let mut page = open(game, &[("mode", "stages"), ("stages", pack)], &MemoryStorage::default()).unwrap();
        press(&mut page, "hint");
        play(&mut page, first);
        assert!(page.text_of("status").ends_with(" ★"));
        press(&mut page, "start");
        play(&mut page, second);
        assert!(page.text_of("status").ends_with(" ★★★"), "{}", page.text_of("status"));
    }
}

#[test]
fn stages_with_one_start_are_shared_and_saved_apart() {
    for (game, pack, [_, second]) in TWINS {
        let (options, storage) = ([("mode", "stages"), ("stages", pack)], MemoryStorage::default());
        let mut page = open(game, &options, &storage).unwrap();
        page.press_for("stage", "2");
        page.press("share");
        let mut around = surroundings(&MemoryStorage::default());
        around.page.link = page.shared_link();
        for mut page in [Page::open_in(game, &options, around).unwrap(), open(game, &options, &storage).unwrap()] {
            rest(&mut page);
            assert!(page.text_of("status").starts_with("Stage 2/2"));
            play(&mut page, second);
            assert_eq!(page.state("status"), "won");
        }
    }
}

#[test]
fn renaming_a_stage_keeps_the_attempt() {
    for riddle in RIDDLES {
        let storage = MemoryStorage::default();
        let visit =
            |name| open(riddle.game, &[("mode", "stages"), ("stages", &format!("{name}={}", riddle.board))], &storage);
        let mut page = visit("Old").unwrap();
        play(&mut page, riddle.right[0]);
        assert_eq!(visit("New").unwrap().widget.record(), page.widget.record());
    }
}

#[test]
fn a_solved_quiz_stays_solved_when_its_save_is_gone() {
    for riddle in RIDDLES {
        let (options, storage) = ([("mode", "quiz"), ("board", riddle.board)], MemoryStorage::default());
        let mut page = open(riddle.game, &options, &storage).unwrap();
        riddle.right.iter().for_each(|made| play(&mut page, made));
        storage.0.borrow_mut().retain(|key, _| key.starts_with("masume:progress:"));
        let mut page = open(riddle.game, &options, &storage).unwrap();
        assert_eq!(page.state_text("status"), "won");
        press(&mut page, "reset");
        assert_eq!(open(riddle.game, &options, &storage).unwrap().state_text("status"), "playing");
    }
}

#[test]
fn the_strip_of_stages_stays_still_under_a_tap_and_follows_next() {
    for riddle in RIDDLES {
        let mut page = open(riddle.game, &[("mode", "stages")], &MemoryStorage::default()).unwrap();
        let strip = |page: &Page| page.find("data-action", "stage").into_iter().map(|it| it.text).collect::<String>();
        page.press_for("stage", "7");
        assert_eq!(strip(&page), "1234567");
        press(&mut page, "start");
        assert!(strip(&page).contains("789"));
    }
}

#[test]
fn undo_leaves_a_stage_only_before_its_first_move_and_says_so() {
    for riddle in RIDDLES {
        let mut page = open(riddle.game, &[("mode", "stages")], &MemoryStorage::default()).unwrap();
        let stage = |page: &Page| page.find("aria-current", "true")[0].text.clone();
        page.press_for("stage", "6");
        follow_hint(&mut page);
        let (record, status) = (page.widget.record(), page.state_text("status"));
        page.press_for("stage", "7");
        press(&mut page, "undo");
        assert_eq!((stage(&page).as_str(), &page.widget.record()), ("6", &record));
        assert!(page.text_of("note").starts_with("This is your previous game."));

        press(&mut page, "redo");
        follow_hint(&mut page);
        (0..5).for_each(|_| press(&mut page, "undo"));
        assert_eq!(stage(&page), "7");
        page.press_for("stage", "6");
        assert_eq!(page.widget.record() == record, status == "playing");
    }
}
