use masume_core::Cell;
use masume_web::fields::Fields;
use masume_web::games::minesweeper::GAME;
use masume_web::refusal::Code;
use masume_web::testing::{MemoryStorage, Page, solve, surroundings};
use masume_web::view::Input;

fn open(options: &[(&str, &str)]) -> Page {
    let mut page = Page::open(&GAME, options).unwrap();
    page.finish_jobs();
    page
}

fn board(page: &Page) -> String {
    page.state("board").text().into()
}

fn play(page: &mut Page, moves: &str) {
    moves.split(' ').for_each(|chosen| page.call(Input::Play(chosen)).unwrap());
}

fn set(page: &mut Page, name: &str, value: &str) {
    page.input(Input::Setting(name, value));
}

fn win(page: &mut Page) {
    while page.state("status").text() == "playing" {
        let mines = page.state("mines").number().unwrap().to_string();
        let answer = solve(&GAME, Fields::of(&[("board", &board(page)), ("mines", &mines)])).unwrap();
        page.click(answer.get("best").text());
    }
    assert_eq!(page.state("status").text(), "won");
}

fn hint(options: &[(&str, &str)], moves: &str) -> String {
    let mut page = open(options);
    moves.split_whitespace().for_each(|chosen| play(&mut page, chosen));
    page.press("hint");
    page.finish_jobs();
    page.text_of("status")
}

#[test]
fn flags_from_before_the_first_click_stay() {
    let mut page = open(&[("level", "expert")]);
    play(&mut page, "!a1 !b1 !b1 p8");
    assert!(board(&page).starts_with('f') && page.state("logical").is_true());
    assert_eq!((page.state("moves").number(), page.text_of("count").as_str()), (Some(4.0), "98 mines"));
    assert_eq!(page.events.iter().filter(|&&event| event == "move").count(), 4);
}

#[test]
fn reset_keeps_the_field_and_any_first_click_is_still_safe() {
    let mut page = open(&[("level", "expert")]);
    play(&mut page, "c3");
    let first = page.widget.record();
    page.press("reset");
    assert!(!board(&page).contains(|symbol: char| symbol.is_ascii_digit()));
    play(&mut page, "c3");
    assert_eq!(page.widget.record(), first);
    for column in 0..30 {
        page.press("undo");
        page.input(Input::Activate(Cell::new(column, 12)));
        page.finish_jobs();
        assert_eq!(board(&page).split('/').nth(12).unwrap().as_bytes()[usize::from(column)], b'0');
    }
}

#[test]
fn a_level_deals_at_once_unless_a_game_is_under_way() {
    let mut page = open(&[]);
    set(&mut page, "level", "intermediate");
    play(&mut page, "h8");
    let before = board(&page);
    set(&mut page, "level", "expert");
    assert_eq!((board(&page), page.text_of("status").as_str()), (before, "Press Start to switch."));
    page.press("start");
    assert_eq!(page.state("mines").number(), Some(99.0));
}

#[test]
fn impossible_fields_are_clear_errors() {
    let refusal = |options| Page::open(&GAME, options).err().unwrap();
    assert_eq!(
        refusal(&[("mines", "64")]).message,
        "mines \"64\" cannot be used. This field holds from 1 to 63 mines."
    );
    assert_eq!(refusal(&[("size", "101x5")]).code, Code::TooLarge);
    assert!(refusal(&[("board", "x2/..")]).message.contains("b1 (row 1, column 2) should be 1"));

    let mut page = open(&[]);
    set(&mut page, "mines", "100");
    assert!(page.text_of("alert").contains("from 1 to 63"));
    set(&mut page, "width", "40");
    assert_eq!((page.state("mines").number(), page.text_of("alert").as_str()), (Some(100.0), ""));
}

#[test]
fn a_field_that_may_need_a_guess_says_so_even_after_a_reload() {
    let storage = MemoryStorage::default();
    let open = || Page::open_in(&GAME, &[("size", "2x2"), ("mines", "1")], surroundings(&storage)).unwrap();
    let mut page = open();
    page.click("a1");
    assert_eq!(page.call(Input::Play("b1")).unwrap_err().code, Code::Busy);
    page.press("undo");
    assert!(page.job.is_none() && !page.state("busy").is_true());
    page.click("a1");
    page.finish_jobs();
    for page in [page, open()] {
        assert!(page.text_of("status").contains("may need a guess") && !page.state("logical").is_true());
    }
}

#[test]
fn only_an_unaided_first_attempt_sets_a_best_time() {
    let best_after = |aid: fn(&mut Page)| {
        let mut page = open(&[("level", "intermediate")]);
        play(&mut page, "h8");
        page.wait(12_345.0);
        aid(&mut page);
        page.finish_jobs();
        win(&mut page);
        page.text_of("best muted")
    };
    assert_eq!(best_after(|_| {}), "Best time (Intermediate): 12.3 s");
    let aids: [fn(&mut Page); 4] = [
        |page| page.press("hint"),
        |page| set(page, "odds", "on"),
        |page| ["undo", "redo"].into_iter().for_each(|action| page.press(action)),
        |page| {
            page.press("reset");
            page.click("h8");
        },
    ];
    for aid in aids {
        assert_eq!(best_after(aid), "Best time (Intermediate): —");
    }
}

#[test]
fn a_reload_keeps_the_time_and_runs_no_timer_until_a_move() {
    let storage = MemoryStorage::default();
    let open = || Page::open_in(&GAME, &[("level", "expert")], surroundings(&storage)).unwrap();
    let mut page = open();
    play(&mut page, "h8");
    set(&mut page, "tool", "flag");
    page.wait(61_000.0);
    let mut reloaded = open();
    assert_eq!((board(&reloaded), reloaded.text_of("time").as_str()), (board(&page), "1:01"));
    assert_eq!(reloaded.widget.wake_at(), None);
    reloaded.click("ad16");
    assert!(board(&reloaded).ends_with('f') && reloaded.widget.wake_at().is_some());
}

#[test]
fn hints_give_their_reason_in_both_languages() {
    let en = |board, moves| hint(&[("board", board)], moves);
    assert_eq!(en("1x1.x.", ""), "The 1 at a1 needs every closed cell around it, so b1 is a mine.");
    assert_eq!(en("1x1.x.", "!b1"), "The 1 at c1 has all its mines already, so d1 is safe.");
    assert_eq!(
        en("1x1.x.", "!d1"),
        "The flag on d1 is wrong. The 1 at a1 puts enough mines in the cells they share to satisfy the 1 at c1, so d1 is safe."
    );
    assert_eq!(en("x1..", ""), "The marked numbers and the count of mines left agree only if d1 is safe.");
    assert_eq!(hint(&[], ""), "The first cell is always safe. Try e5.");
    assert!(en("x./11", "").starts_with("A guess is needed."));
    assert_eq!(
        hint(&[("board", "1x1.x."), ("lang", "ja")], "!b1"),
        "c1 の「1」の地雷はすべて見つかっているので、d1 は安全です。"
    );
    assert_eq!(hint(&[("board", "1x1.x."), ("assist", "off")], ""), "Open every cell that has no mine.");
}

#[test]
fn a_second_hint_builds_on_a_mine_that_was_not_flagged() {
    let mut page = open(&[("board", "1x1.x.")]);
    page.press("hint");
    page.press("hint");
    assert!(page.text_of("status").ends_with("d1 is safe."));
}

#[test]
fn a_loss_says_whether_a_cell_was_safe() {
    for (board, review) in [("x./11", "No cell was certainly safe."), ("x1..", "d1 was certainly safe.")] {
        let mut page = open(&[("board", board)]);
        page.click("a1");
        assert!(page.text_of("status").contains(review));
    }
}

#[test]
fn seeded_fields_are_frozen_and_start_open() {
    let record = |options| open(options).widget.record();
    assert_eq!(record(&[("seed", "daily")]), "1.minesweeper.8x8-lc1-g00l402080032-fo3-..0.67736");
    assert_eq!(
        record(&[("seed", "2027-02-28"), ("guessing", "on")]),
        "1.minesweeper.8x8-rf4-028g002g82g03-00007o1e-..0.43866"
    );
    assert_eq!(record(&[("seed", "dense"), ("size", "100x100"), ("mines", "3000")]).rsplit('.').next(), Some("10683"));
    assert!(board(&open(&[("seed", "any"), ("guessing", "on")])).contains('0'));
}

#[test]
fn a_daily_win_starts_a_streak_and_shares_no_moves() {
    let mut page = open(&[("seed", "daily")]);
    let start = page.widget.record();
    win(&mut page);
    assert_eq!(page.text_of("streak"), "1-day streak");
    page.press("share");
    assert_eq!(page.shared, Some(("Minesweeper 2027-01-01\nClassic: cleared in 0.0 s!".into(), Some(start))));
}
