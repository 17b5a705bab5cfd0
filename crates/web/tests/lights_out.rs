use masume_web::games::lights_out::GAME;
use masume_web::testing::{MemoryStorage, Page, surroundings};
use masume_web::text::Code;
use masume_web::widget::Command;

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
            assert_eq!((page.events.as_slice(), page.jobs.len()), (&["ready"][..], 0), "{level} {seed}");
        }
    }
}

#[test]
fn a_board_too_small_for_the_default_level_gets_its_hardest() {
    assert_eq!(open(&[("size", "2x2"), ("colors", "2")]).text_of("par"), "Par 4");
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
    assert_eq!(open(&[("board", "2222/2221/2101/1000")]).text_of("par"), "Par 7");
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
    assert_eq!(page.state("moves").as_f64(), Some(2.0));
    page.click("a1");
    assert_eq!(page.widget.wake_at(), None);
}

#[test]
fn a_slow_deal_is_busy_and_undo_cancels_it() {
    let mut page = open(&[("size", "19x19"), ("colors", "2")]);
    let before = page.widget.state().clone();
    page.set("level", "150");
    assert!(page.is_busy());
    assert_eq!(page.call(Command::Play("a1")).unwrap_err().code(), Code::Busy);
    page.press("undo");
    assert_eq!((page.widget.state(), page.jobs.len()), (&before, 0));
}

#[test]
fn a_won_puzzle_is_shared_from_its_start() {
    let mut page = open(&[("board", "110/100/000")]);
    let untouched = page.widget.record();
    page.click("a1");
    page.press("share");
    assert_eq!(
        [page.shared.text.clone(), page.shared_link()],
        ["Lights Puzzle\nCleared in 1 press! (Par 1)".into(), untouched + "&beat=1"]
    );
}

#[test]
fn resizing_the_editor_keeps_its_lamps_and_can_be_undone() {
    let mut page = open(&[("mode", "solver"), ("board", "12/01")]);
    page.set("width", "3");
    assert_eq!(page.state_text("board").as_str(), "120/010");
    page.set("colors", "2");
    page.set("height", "99");
    assert_eq!(page.state_text("board").as_str(), "110/010");
    assert!(page.text_of("alert").contains("1 to 32"));
    page.press("undo");
    assert_eq!(page.state_text("board").as_str(), "120/010");
}

#[test]
fn the_counter_says_nothing_before_a_press() {
    let mut page = open(&[("lang", "ja")]);
    assert_eq!(page.text_of("count"), "");
    page.click("a1");
    assert_eq!(page.text_of("count"), "1手かかりました");
}

#[test]
fn a_corrected_typo_leaves_no_trace_and_typing_is_one_undo() {
    let mut page = open(&[("mode", "solver")]);
    ["1", "12", "1", "10"].into_iter().for_each(|typed| page.set("board", typed));
    assert_eq!((page.state_text("board").as_str(), page.state("colors").as_f64()), ("10", Some(2.0)));
    page.press("undo");
    assert_eq!(page.state_text("board").as_str().len(), 29);
}

#[test]
fn a_repair_leaves_a_puzzle() {
    let mut page = open(&[("mode", "solver")]);
    page.click("a1");
    page.finish_jobs();
    page.press("repair");
    assert!(page.text_of("status").starts_with("Solvable in"));
}

#[test]
fn the_working_lists_what_it_can_and_counts_the_rest() {
    let listed = |options| {
        let mut page = open(options);
        page.press("step");
        page.finish_jobs();
        page.press("more");
        page.find("class", "listed").into_iter().map(|step| step.text).collect::<Vec<_>>()
    };
    let steps = listed(&[("mode", "solver"), ("board", "11111/11111/11111/11111/11111")]);
    let count = |start| steps.iter().filter(|step| step.starts_with(start)).count();
    assert_eq!(["Press in row", "First row", "Solution ", "Quiet pattern"].map(count), [4, 32, 4, 3]);
    assert_eq!(steps.iter().filter(|step| step.ends_with("leaves 00000 ✓")).count(), 4);
    let steps = listed(&[("mode", "solver"), ("size", "19x19")]);
    assert!(steps.contains(&"This board has 65536 solutions. That is too many to list.".into()));
}

#[test]
fn two_widgets_keep_each_others_stars_and_never_lower_them() {
    let storage = MemoryStorage::default();
    let visit = |name| Page::open_in(&GAME, &[("mode", "stages"), ("save-id", name)], surroundings(&storage)).unwrap();
    let [mut first, mut second] = ["first", "second"].map(visit);
    second.press("hint");
    let press = second.text_of("status")[6..8].to_owned();
    first.click(&press);
    second.click(&press);
    assert_eq!(storage.0.borrow()["masume:progress:lights-out:stars-5x5-2-1"], "1\n3");
    assert_eq!(visit("third").text_of("status"), "Stage 2/60 ");
}

#[test]
fn daily_puzzles_are_pinned() {
    for line in include_str!("../../../tests/fixtures/lights-out-daily.txt").lines() {
        let (date, board) = line.split_once(' ').unwrap();
        assert_eq!(open(&[("seed", date)]).state_text("board").as_str(), board);
    }
}

#[test]
fn version_1_records_open_whole() {
    for line in include_str!("../../../tests/fixtures/records-v1/lights-out.txt").lines() {
        let (record, expected) = line.split_once(' ').unwrap();
        let page = open(&[("record", record)]);
        assert_eq!(format!("{} {}", page.state_text("board").as_str(), page.state_text("status").as_str()), expected);
        assert_eq!(page.widget.record(), record);
    }
}

#[test]
fn a_stage_keeps_the_brackets_of_its_name() {
    for pack in ["「十字」=010/111/010", "“「十字」=010/111/010”"] {
        let shown = Page::open(&GAME, &[("mode", "stages"), ("stages", pack)]).unwrap().all_text();
        assert!(shown.contains("「十字」") && !shown.contains('“'), "{shown}");
    }
}
