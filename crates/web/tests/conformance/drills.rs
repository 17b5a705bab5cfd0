//! Quizzes of several moves.

use crate::specimens::*;
use masume_web::games::{lights_out, minesweeper, peg_solitaire, reversi};
use masume_web::testing::{MemoryStorage, Page, good_move, surroundings};
use masume_web::widget::{Command, GameEntry};

const ENDGAME: &str = "..XXXXXX/...XOO.X/O.XXOXXX/XXXOXOXX/XXOOOXOX/.OXOXOOX/.OXXXOO./OOOOOOO.";

/// The reader's moves in a line, and another move in place of the last.
struct Drill {
    line: String,
    asked: Vec<&'static str>,
    other: &'static str,
}

/// The specimen's moves as a line, with `ending` after the last. In Reversi the second move is the reply.
fn drill(specimen: &Specimen, ending: impl Fn(&str) -> String) -> Drill {
    let [first, second, third] = specimen.moves;
    let (asked, other, rest) = match specimen.game.id {
        "reversi" => (vec![first, third], "c5", format!("{second} {third}")),
        _ => (vec![first, second], specimen.other_second, second.into()),
    };
    Drill { line: format!("{first} {{Good.}} {rest} {{Done.}} {}", ending(other)), asked, other }
}

fn options<'a>(specimen: &Specimen, drill: &'a Drill) -> [(&'a str, &'a str); 4] {
    [("mode", "quiz"), ("board", specimen.board), ("line", &drill.line), ("explain", "Because.")]
}

fn open(game: &'static GameEntry, options: Pairs, storage: &MemoryStorage) -> Page {
    let mut page = Page::open_in(game, &[&[("mode", "quiz")], options].concat(), surroundings(storage)).unwrap();
    rest(&mut page);
    assert_eq!(page.failure, None);
    page
}

fn ends(page: &Page) -> usize {
    page.events.iter().filter(|&&event| event == "end").count()
}

#[test]
fn a_line_is_found_in_order_and_shows_each_comment_only_after_its_move() {
    for_each_game(|specimen, browser| {
        let drill = drill(specimen, |_| String::new());
        let mut page = browser.open(&options(specimen, &drill));
        assert!(["Good.", "Done.", "Because."].iter().all(|secret| !page.all_text().contains(secret)));
        play(&mut page, drill.asked[0]);
        assert_eq!([page.state_text("status"), page.text_of("comment")], ["playing", "Good."]);
        assert!(page.text_of("status").starts_with("Right.") && !page.all_text().contains("Done."));

        let mut page = browser.open(&options(specimen, &drill));
        assert_eq!(page.text_of("comment"), "Good.");
        play(&mut page, drill.asked[1]);
        assert_eq!(ends(&page), 1);
        for page in [page, browser.open(&options(specimen, &drill))] {
            let shown = [page.state_text("status"), page.text_of("comment"), page.text_of("explanation")];
            assert_eq!(shown, ["won", "Done.", "Because."]);
        }
    });
}

#[test]
fn a_variation_is_right_unless_it_is_marked_as_a_mistake() {
    for (suffix, is_right) in [("", true), ("?!", true), ("!", true), ("?", false), ("??", false)] {
        for_each_game(|specimen, browser| {
            // There `!` begins a flag.
            if suffix.contains('!') && specimen.game.id == "minesweeper" {
                return;
            }
            let drill = drill(specimen, |other| format!("({other}{suffix} {{Why.}})"));
            let mut page = browser.open(&options(specimen, &drill));
            play(&mut page, drill.asked[0]);
            let before = page.widget.state().clone();
            play(&mut page, drill.other);
            assert_eq!((page.state_text("status") == "won", page.text_of("comment").as_str()), (is_right, "Why."));
            if !is_right {
                page.wait(3000.0);
                assert_eq!((page.widget.state(), page.text_of("comment").as_str(), ends(&page)), (&before, "Why.", 0));
                play(&mut page, drill.asked[1]);
                assert_eq!(page.state_text("status"), "won");
            }
        });
    }
}

#[test]
fn a_move_outside_the_line_is_wrong_and_gone_after_a_reload() {
    for_each_game(|specimen, browser| {
        let drill = drill(specimen, |_| String::new());
        let mut page = browser.open(&options(specimen, &drill));
        play(&mut page, drill.asked[0]);
        let before = page.widget.state().clone();
        play(&mut page, drill.other);
        assert!(page.text_of("status").ends_with("is not the answer."));
        assert_eq!(browser.open(&options(specimen, &drill)).widget.state(), &before);
        // The first tab must not take back a second move.
        page.wait(3000.0);
        assert_eq!(page.widget.state(), &before);
    });
}

#[test]
fn giving_up_shows_the_rest_of_the_line_and_try_again_starts_over() {
    for_each_game(|specimen, browser| {
        let drill = drill(specimen, |_| String::new());
        let mut page = browser.open(&options(specimen, &drill));
        let question = page.widget.state().clone();
        play(&mut page, drill.asked[0]);
        press(&mut page, "solve");
        assert_eq!(page.text_of("status"), format!("The answer: {}.", drill.asked[1].replace('!', "⚑")));
        assert_eq!([page.state_text("status"), page.text_of("explanation")], ["playing", "Because."]);
        for action in ["undo", "reset"] {
            press(&mut page, action);
            assert_eq!((page.widget.state(), page.text_of("explanation").as_str()), (&question, ""));
            play(&mut page, drill.asked[0]);
        }
    });
}

#[test]
fn a_line_has_a_save_of_its_own_which_outlasts_new_comments() {
    for_each_game(|specimen, browser| {
        let drill = drill(specimen, |_| String::new());
        play(&mut browser.open(&options(specimen, &drill)), drill.asked[0]);
        let with = |line: &str| moves(&browser.open(&[("mode", "quiz"), ("board", specimen.board), ("line", line)]));
        assert!(with(&drill.line.replace("{Good.}", "{Better.}")) > 0);
        assert_eq!(with(specimen.moves[0]), 0);
    });
}

#[test]
fn a_line_that_cannot_be_asked_is_an_error_for_the_author() {
    for_each_game(|specimen, _| {
        let first = specimen.moves[0];
        let refusal = |options: Pairs| {
            let options = [&[("mode", "quiz"), ("board", specimen.board)], options].concat();
            let refusal = Page::open(specimen.game, &options).err().unwrap();
            (refusal.option().unwrap(), refusal.to_string())
        };
        for (options, option, part) in [
            (&[("line", first), ("answer", first)][..], "line", "combined with answer"),
            (&[("line", first), ("until", "end")], "line", "combined with until=end"),
            (&[("until", "end"), ("answer", first)], "until", "combined with answer"),
            (&[("until", "never")], "until", "move, end"),
            (&[("line", "{Only words.}")], "line", "no right answer"),
            (&[("line", &format!("{first}?"))], "line", "marked as wrong"),
            (&[("line", &format!("{first} z9"))], "line", "Move 2"),
        ] {
            let (blamed, message) = refusal(options);
            assert!(blamed == option && message.contains(part), "{message}");
        }
    });
    let refusal =
        |game, options: Pairs| Page::open(game, &[&[("mode", "quiz")], options].concat()).err().unwrap().to_string();
    assert!(refusal(&reversi::GAME, &[("line", "f5 d6 (f6) c3")]).contains("Move 2, \"f6\": The other side's move"));
    let with_target = [("board", "10/00"), ("line", "a1"), ("target", "00/00")];
    assert!(refusal(&lights_out::GAME, &with_target).contains("combined with target"));
}

#[test]
fn a_line_starts_from_the_quizs_position_and_may_end_with_a_reply() {
    let storage = MemoryStorage::default();
    let mut page = open(&reversi::GAME, &[("moves", "f5 d6"), ("line", "c3 {Good.} d3? {Slack.}")], &storage);
    page.click("c3");
    assert!(page.is_busy() && page.call(Command::Play("d3")).is_err() && !page.all_text().contains("Slack."));
    rest(&mut page);
    assert_eq!(
        (moves(&page), page.state_text("status"), page.text_of("comment")),
        (4, "won".into(), "Good.\nSlack.".into())
    );

    let mut page = open(&peg_solitaire::GAME, &[("line", "d2-d4")], &storage);
    play(&mut page, "d2-d4");
    assert_eq!(page.state_text("status"), "won");
}

#[test]
fn until_the_end_the_solver_judges_every_move() {
    type Solver = fn(&Page) -> String;
    let games: [(&GameEntry, Pairs, &str, Solver); 4] = [
        (&lights_out::GAME, &[("board", "110/101/011")], "b2", good_move::<lights_out::LightsGame>),
        (&minesweeper::GAME, &[("board", ".x.x./11211/00000")], "b1", good_move::<minesweeper::MinesGame>),
        (&reversi::GAME, &[("board", ENDGAME), ("turn", "white")], "c2", good_move::<reversi::ReversiGame>),
        (&peg_solitaire::GAME, &[("board", ".oo.o")], "c1-a1", good_move::<peg_solitaire::PegsGame>),
    ];
    for (game, position, wrong, good_move) in games {
        let (options, storage) = ([position, &[("until", "end")]].concat(), MemoryStorage::default());
        let mut page = open(game, &options, &storage);
        play(&mut page, wrong);
        assert_eq!(page.find("data-tone", "bad").len(), 1, "{}", game.id);
        assert_eq!(moves(&open(game, &options, &storage)), 0);
        page.wait(3000.0);
        let mut count = 0;
        while page.state_text("status") == "playing" {
            let made = good_move(&page);
            play(&mut page, &made);
            count += 1;
            assert!(count < 10 && page.find("data-tone", "bad").is_empty(), "{} {made}", game.id);
        }
        assert_eq!((count > 1, page.state_text("status").as_str(), ends(&page)), (true, "won", 1), "{}", game.id);
        if game.id == "reversi" {
            assert_eq!(page.state_text("board").matches(['o', 'O']).count(), 35);
        }
    }
}

#[test]
fn a_minefield_as_seen_is_the_same_quiz_until_the_end() {
    let text = |options: Pairs| open(&minesweeper::GAME, options, &MemoryStorage::default()).all_text();
    assert_eq!(text(&[("board", ".../121"), ("until", "end")]), text(&[("board", ".../121")]));
}

#[test]
fn an_endgame_puzzle_takes_a_question_and_explains_a_win() {
    let words = [("question", "Mind the gap."), ("explain", "Because.")];
    let options = [&[("mode", "puzzle"), ("board", ENDGAME), ("turn", "white")], &words[..]].concat();
    let mut page = open(&reversi::GAME, &options, &MemoryStorage::default());
    assert_eq!([page.text_of("status"), page.text_of("explanation")], ["Mind the gap.", ""]);
    win(&mut page);
    assert_eq!(page.text_of("explanation"), "Because.");
}
