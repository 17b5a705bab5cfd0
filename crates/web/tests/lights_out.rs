use masume_web::games::lights_out::GAME;
use masume_web::refusal::Code;
use masume_web::testing::Page;
use masume_web::view::Input;

fn open(options: &[(&str, &str)]) -> Page {
    let mut page = Page::open(&GAME, options).unwrap();
    page.finish_jobs();
    page
}

#[test]
fn the_usual_levels_are_on_the_board_at_load() {
    for level in ["6", "8", "10", "12"] {
        for seed in 0..20 {
            let page = Page::open(&GAME, &[("level", level), ("seed", &seed.to_string())]).unwrap();
            assert_eq!((page.events.as_slice(), &page.job), (&["ready"][..], &None), "{level} {seed}");
        }
    }
}

#[test]
fn a_board_too_small_for_the_default_level_gets_its_hardest() {
    assert_eq!(open(&[("size", "2x2"), ("colors", "2")]).text_of("muted"), "Par 4");
    assert_eq!(open(&[("size", "3x2"), ("colors", "2")]).failure, None);
}

#[test]
fn only_levels_that_the_board_has_are_offered() {
    let nodes = open(&[("colors", "2")]).widget.scene().nodes;
    let levels = nodes.iter().filter(|node| node.attribute("name") == Some("level"));
    assert_eq!(levels.map(|node| node.attribute("value").unwrap()).collect::<Vec<_>>(), ["6"]);
}

#[test]
fn an_authors_board_shows_its_true_par_or_that_it_has_none() {
    assert_eq!(open(&[("board", "2222/2221/2101/1000")]).text_of("muted"), "Par 7");
    assert_eq!(open(&[("board", "10")]).text_of("status"), "This board has no solution.");
}

#[test]
fn a_hint_is_from_the_current_board() {
    let mut page = open(&[("board", "110/100/000")]);
    page.click("c3");
    page.press("hint");
    page.finish_jobs();
    assert_eq!(page.text_of("status"), "Press a1. 2 presses to go.");
}

#[test]
fn a_press_stops_the_replay_and_an_idle_widget_has_no_timer() {
    let mut page = open(&[("level", "10")]);
    page.press("solve");
    page.wait(1200.0);
    assert_eq!(page.state("moves").number(), Some(2.0));
    page.click("a1");
    assert_eq!(page.widget.wake_at(), None);
}

#[test]
fn without_assist_there_is_no_hint_or_replay() {
    let mut page = open(&[("assist", "off")]);
    page.press("solve");
    assert_eq!(page.widget.wake_at(), None);
    let offers_help = |action| matches!(action, Some("hint" | "solve"));
    assert!(!page.widget.scene().nodes.iter().any(|node| offers_help(node.attribute("data-action"))));
}

#[test]
fn a_slow_deal_is_busy_and_undo_cancels_it() {
    let mut page = open(&[("size", "19x19"), ("colors", "2")]);
    let before = page.widget.state();
    page.input(Input::Setting("level", "150"));
    assert!(page.state("busy").is_true());
    assert_eq!(page.call(Input::Play("a1")).unwrap_err().code, Code::Busy);
    page.call(Input::Action("undo", "")).unwrap();
    assert_eq!((page.widget.state(), &page.job), (before, &None));
}

#[test]
fn a_won_puzzle_is_shared_from_its_start() {
    let mut page = open(&[("board", "110/100/000")]);
    let untouched = page.widget.record();
    page.click("a1");
    page.press("share");
    assert_eq!(page.shared, Some(("Lights Puzzle\nCleared in 1 press! (Par 1)".into(), Some(untouched))));
}

#[test]
fn resizing_the_editor_keeps_its_lamps_and_can_be_undone() {
    let mut page = open(&[("mode", "solver"), ("board", "12/01")]);
    page.input(Input::Setting("width", "3"));
    assert_eq!(page.state("board").text(), "120/010");
    page.input(Input::Setting("colors", "2"));
    page.input(Input::Setting("height", "99"));
    assert_eq!(page.state("board").text(), "110/010");
    assert!(page.text_of("alert").contains("1 to 32"));
    page.press("undo");
    assert_eq!(page.state("board").text(), "120/010");
}

#[test]
fn daily_puzzles_are_pinned() {
    for line in include_str!("../../../tests/fixtures/lights-out-daily.txt").lines() {
        let (date, board) = line.split_once(' ').unwrap();
        assert_eq!(open(&[("seed", date)]).state("board").text(), board);
    }
}

#[test]
fn version_1_records_open_whole() {
    for line in include_str!("../../../tests/fixtures/records-v1/lights-out.txt").lines() {
        let (record, expected) = line.split_once(' ').unwrap();
        let page = open(&[("record", record)]);
        assert_eq!(format!("{} {}", page.state("board").text(), page.state("status").text()), expected);
        assert_eq!(page.widget.record(), record);
    }
}
