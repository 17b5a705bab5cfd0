use masume_core::Cell;
use masume_web::game::Touch;
use masume_web::games::minesweeper::{GAME, MinesGame};
use masume_web::testing::{MemoryStorage, Page, good_move, solve, surroundings};
use masume_web::text::Code;
use masume_web::widget::Command;

fn open(options: &[(&str, &str)]) -> Page {
    let mut page = Page::open(&GAME, options).unwrap();
    page.finish_jobs();
    page
}

fn board(page: &Page) -> String {
    page.state_text("board").as_str().into()
}

fn play(page: &mut Page, moves: &str) {
    moves.split(' ').for_each(|chosen| page.call(Command::Play(chosen)).unwrap());
}

fn win(page: &mut Page) {
    while page.state_text("status").as_str() == "playing" {
        let mines = page.state("mines").as_f64().unwrap().to_string();
        let answer = solve(&GAME, &[("board", &board(page)), ("mines", &mines)]).unwrap();
        page.click(answer["best"].as_str().unwrap());
    }
    assert_eq!(page.state_text("status").as_str(), "won");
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
    assert!(board(&page).starts_with('f') && page.state("logical").as_bool().unwrap());
    assert_eq!((page.state("moves").as_f64(), page.text_of("count").as_str()), (Some(4.0), "98 mines"));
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
        page.input(Command::Touch(Touch::Activate, Cell::new(column, 12)));
        page.finish_jobs();
        assert_eq!(board(&page).split('/').nth(12).unwrap().as_bytes()[usize::from(column)], b'0');
    }
}

#[test]
fn a_level_deals_at_once_unless_a_game_is_under_way() {
    let mut page = open(&[]);
    page.set("level", "intermediate");
    play(&mut page, "h8");
    let before = board(&page);
    page.set("level", "expert");
    assert_eq!((board(&page), page.text_of("status").as_str()), (before, "Press Start to switch."));
    page.press("start");
    assert_eq!(page.state("mines").as_f64(), Some(99.0));
}

#[test]
fn impossible_fields_are_clear_errors() {
    let refusal = |options| Page::open(&GAME, options).err().unwrap();
    assert_eq!(
        refusal(&[("mines", "64")]).to_string(),
        "mines \"64\" cannot be used. This field holds from 1 to 63 mines."
    );
    assert_eq!(refusal(&[("size", "101x5")]).code(), Code::TooLarge);
    assert!(refusal(&[("board", "x2/..")]).to_string().contains("b1 (row 1, column 2) should be 1"));

    let mut page = open(&[]);
    page.set("mines", "100");
    assert!(page.text_of("alert").contains("from 1 to 63"));
    page.set("width", "40");
    assert_eq!((page.state("mines").as_f64(), page.text_of("alert").as_str()), (Some(100.0), ""));
}

#[test]
fn a_custom_field_that_was_refused_is_not_saved() {
    let storage = MemoryStorage::default();
    let visit = || Page::open_in(&GAME, &[], surroundings(&storage)).unwrap();
    let mut page = visit();
    page.set("width", "1");
    assert!(page.text_of("alert").contains("from 1 to 7 mines"));
    for mut page in [page, visit()] {
        page.press("start");
        assert_eq!((page.text_of("alert").as_str(), page.find("name", "width")[0].attribute("value")), ("", Some("8")));
    }
}

#[test]
fn a_field_that_may_need_a_guess_says_so_even_after_a_reload() {
    let storage = MemoryStorage::default();
    let open = || Page::open_in(&GAME, &[("size", "2x2"), ("mines", "1")], surroundings(&storage)).unwrap();
    let mut page = open();
    page.click("a1");
    assert_eq!(page.call(Command::Play("b1")).unwrap_err().code(), Code::Busy);
    page.press("undo");
    assert!(page.jobs.is_empty() && !page.is_busy());
    page.click("a1");
    page.finish_jobs();
    for page in [page, open()] {
        assert!(page.text_of("status").contains("may need a guess") && !page.state("logical").as_bool().unwrap());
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
        (page.text_of("best"), page.all_text().contains("No best time: you had"))
    };
    assert_eq!(best_after(|_| {}), ("Best time (Intermediate): 12.3 s".into(), false));
    let aids: [fn(&mut Page); 4] = [
        |page| page.press("hint"),
        |page| page.set("odds", "on"),
        |page| ["undo", "redo"].into_iter().for_each(|action| page.press(action)),
        |page| {
            page.press("reset");
            page.click("h8");
        },
    ];
    for aid in aids {
        assert_eq!(best_after(aid), ("Best time (Intermediate): —".into(), true));
    }
}

#[test]
fn a_reload_keeps_the_time_running_and_the_tool_until_a_new_game() {
    let storage = MemoryStorage::default();
    let open = || Page::open_in(&GAME, &[("level", "expert")], surroundings(&storage)).unwrap();
    let mut page = open();
    play(&mut page, "h8");
    page.set("tool", "flag");
    page.wait(61_000.0);
    let mut reloaded = open();
    assert_eq!((board(&reloaded), reloaded.text_of("time").as_str()), (board(&page), "1:01"));
    reloaded.wait(2000.0);
    reloaded.click("ad16");
    assert!(board(&reloaded).ends_with('f') && reloaded.text_of("time") == "1:03");
    reloaded.press("start");
    reloaded.click("a1");
    assert!(board(&reloaded).starts_with('0'));
}

#[test]
fn each_level_keeps_its_last_ten_unaided_times() {
    let mut page = open(&[]);
    for seconds in 1..=13 {
        page.press("start");
        play(&mut page, "d4");
        page.wait(f64::from(seconds) * 1000.0);
        if seconds == 13 {
            page.press("hint");
        }
        win(&mut page);
    }
    let times: Vec<_> = (3..=12).rev().map(|seconds| format!("{seconds}.0 s")).collect();
    assert_eq!(page.text_of("recent"), format!("Recent times, latest first: {}", times.join(", ")));
    assert_eq!(page.text_of("figure"), "13.0 s · Best 1.0 s");
    page.set("level", "beginner");
    assert_eq!(page.text_of("recent"), "");
}

#[test]
fn a_field_that_is_known_or_was_probed_with_flags_sets_no_best_time() {
    let mut page = open(&[("seed", "known")]);
    page.touch(Touch::Secondary, &hidden_cells(&page)[0]);
    ["beginner", "classic"].into_iter().for_each(|level| {
        page.set("level", level);
        page.press("start");
    });
    win(&mut page);
    assert!(page.all_text().contains("No best time: you had another try."));

    let mut page = open(&[("seed", "probed")]);
    let flagged = hidden_cells(&page);
    for _ in 0..2 {
        flagged[..10].iter().for_each(|cell| page.touch(Touch::Secondary, cell));
    }
    win(&mut page);
    assert!(page.all_text().contains("No best time: you were told that a flag was wrong."));
}

#[test]
fn taking_back_a_flag_costs_nothing_and_other_help_says_its_cost_at_once() {
    let mut page = open(&[("seed", "flags")]);
    page.touch(Touch::Secondary, &hidden_cells(&page)[0]);
    page.press("undo");
    assert_eq!(page.text_of("note"), "");
    win(&mut page);
    assert!(!page.all_text().contains("No best time"));

    let helps: [fn(&mut Page); 3] =
        [|page| page.press("hint"), |page| page.set("odds", "on"), |page| page.press("undo")];
    for help in helps {
        let mut page = open(&[("seed", "flags")]);
        page.click(&good_move::<MinesGame>(&page));
        help(&mut page);
        assert_eq!(page.text_of("note"), "This game cannot set a best time.");
    }
}

#[test]
fn a_slow_tap_on_a_number_chords_and_a_right_click_does_not() {
    let mut page = open(&[("board", "x1../..../...x")]);
    page.touch(Touch::LongPress, "a1");
    let flagged = board(&page);
    page.touch(Touch::Secondary, "b1");
    assert!(flagged.starts_with("f1.") && board(&page) == flagged);
    page.touch(Touch::LongPress, "b1");
    assert!(board(&page).starts_with("f10"));
}

fn hidden_cells(page: &Page) -> Vec<String> {
    let cells = board(page).replace('/', "");
    cells.match_indices('.').map(|(index, _)| Cell::new(index as u8 % 8, index as u8 / 8).name()).collect()
}

fn count_class(page: &Page, class: &str) -> usize {
    let board = page.board();
    (0..board.size.area()).filter(|&index| board.look(board.size.cell(index)).unwrap().has_class(class)).count()
}

#[test]
fn a_won_field_has_flags_on_mines_only_and_stays_for_700_ms() {
    for moves in ["!a1 !d3", "d1 a3"] {
        let mut page = open(&[("board", "x.../..../...x")]);
        play(&mut page, moves);
        assert_eq!(count_class(&page, "flag"), 2);
        page.wait(690.0);
        page.click("b1");
        assert_eq!(page.state_text("status").as_str(), "won");
        page.wait(20.0);
        page.widget.context_mut().pressed_at = 690.0;
        page.widget.input(Command::Act(masume_web::scene::Action::Again));
        assert_eq!(page.state_text("status").as_str(), "won", "that press began too early");
        page.click("b1");
        assert_eq!(page.state_text("status").as_str(), "playing");
    }
}

#[test]
fn a_chord_shows_its_neighbours_even_when_it_cannot_open_them_and_every_click_counts() {
    let mut page = open(&[("board", "x../.1./...")]);
    page.touch(Touch::Aim, "b2");
    assert_eq!(count_class(&page, "pressed"), 8);
    page.touch(Touch::Chord, "b2");
    assert_eq!(["pressed", "nudged"].map(|class| count_class(&page, class)), [0, 8]);
    page.click("c3");
    assert!(page.text_of("efficiency").ends_with("Clicks needed (3BV): 1, done: 1 · efficiency 50%"));
}

#[test]
fn the_odds_switch_does_not_end_a_pause() {
    let mut page = open(&[("seed", "paused")]);
    page.press("pause");
    page.set("odds", "on");
    assert_eq!((page.text_of("status").as_str(), count_class(&page, "open")), ("Paused. Click the field to go on.", 0));
    page.widget.context_mut().is_touch_screen = true;
    assert_eq!(page.text_of("status"), "Paused. Tap the field to go on.");
}

#[test]
fn hints_give_their_reason_in_both_languages() {
    let en = |board, moves| hint(&[("board", board)], moves);
    assert_eq!(en("1x1.x.", ""), "The 1 at a1 needs one mine, and b1 is its only closed neighbour. So b1 is a mine.");
    assert_eq!(en("1x1.x.", "!b1"), "The 1 at c1 already has its mine. So d1 is safe.");
    assert_eq!(
        en("x.x./1211", ""),
        "The 1-2-1 pattern. The 2 at b2 puts at least one mine in b1 and c1. The 1 at c2 needs only one mine. So d1 is safe."
    );
    assert!(en("x1..", "").contains("The whole field has one mine left."));
    assert_eq!(hint(&[], ""), "The first cell is always safe. Try e5.");
    assert!(en("x./11", "").starts_with("A guess is needed."));
    assert_eq!(
        hint(&[("board", "1x1.x."), ("lang", "ja")], "!b1"),
        "c1 の「1」の地雷は、もう見つかっています。だから、d1 は安全です。"
    );
}

#[test]
fn a_longer_proof_is_tapped_through_and_shows_its_cell_at_the_end() {
    let mut page = open(&[("board", "1x1.x.")]);
    play(&mut page, "!d1");
    page.press("hint");
    assert!(page.text_of("status").ends_with("So b1 is a mine.") && count_class(&page, "hint") == 0);
    assert!(page.text_of("status").starts_with("The flag on d1 is wrong. "));
    assert!(!page.find("class", "shade").is_empty() && !page.find("class", "ruler").is_empty());
    page.press_for("step", "1");
    assert!(page.text_of("status").ends_with("So d1 is safe.") && count_class(&page, "hint") == 1);
    let proved = page.board().look("b1".parse().unwrap()).unwrap().mark.clone();
    assert_eq!(proved.as_deref(), Some("⚑"), "a proved cell keeps its mark");
}

#[test]
fn no_step_of_any_hint_in_the_course_names_a_colour() {
    let mut page = open(&[("mode", "stages")]);
    for stage in 1..=25 {
        page.press_for("stage", &stage.to_string());
        page.press("hint");
        page.finish_jobs();
        for step in 0..8 {
            page.press_for("step", &step.to_string());
            let said = page.text_of("status");
            assert!(said.contains(". So ") && !said.contains("blue") && !said.contains("yellow"), "{said}");
            assert!(!said.contains(" no mines") && !said.contains("  "), "{said}");
        }
    }
}

#[test]
fn a_full_set_of_flags_that_does_not_win_says_why() {
    let mut page = open(&[("board", "1x1.x.")]);
    play(&mut page, "!b1 !d1");
    assert_eq!(page.text_of("status"), "There are as many flags as mines, but at least one is wrong.");
    play(&mut page, "!e1");
    assert_eq!(page.text_of("status"), "There are more flags than mines, so at least one is wrong.");
}

#[test]
fn a_flood_and_a_loss_spread_from_the_cell_that_was_opened() {
    let mut page = open(&[("board", "x.x.x/...../...../.....")]);
    page.click("a4");
    assert!(page.find("class", "lids").len() > 3);
    page.click("a1");
    let lids = page.find("class", "lids");
    assert_eq!(lids.iter().map(|ring| ring.attribute("style").unwrap()).collect::<Vec<_>>(), ["--ring:2", "--ring:4"]);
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
    assert!(page.shared.text.starts_with("Minesweeper #366 2027-01-01\nClassic: cleared in 0.0 s!\n🟩"));
    assert_eq!(page.shared_link(), start + "&day=2027-01-01&beat=0");
}

#[test]
fn a_board_pasted_into_the_solver_does_not_keep_the_last_ones_total() {
    let mut page = open(&[("mode", "solver"), ("board", "1../..."), ("mines", "2"), ("lang", "en")]);
    let mut paste = |text| {
        page.set("board", text);
        page.finish_jobs();
        (page.state("mines").as_u64(), page.all_text().contains("How many mines?"))
    };
    assert_eq!(paste("2../..."), (None, true));
    assert_eq!(paste("1../..."), (Some(2), false), "a slip that is put right loses nothing");
    assert_eq!(paste("3x2x3\n2HH\nHHH"), (Some(3), false));
    assert_eq!(paste(".1/11"), (None, false), "certain cells need no total");
}
