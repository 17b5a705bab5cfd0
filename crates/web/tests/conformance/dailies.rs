//! A daily is one puzzle a day for the whole site.

use crate::specimens::*;
use masume_web::model::Day;
use masume_web::storage::Storage;
use masume_web::testing::Page;
use masume_web::widget::Command;

const DAY_MS: f64 = 86_400_000.0;
const DAILY: Pairs = &[("seed", "daily")];

fn date(page: &Page) -> String {
    page.find("class", "date").first().map(|date| date.attribute("datetime").unwrap().into()).unwrap_or_default()
}

/// Days played, days solved, the streak and the best streak, as the sheet gives them.
fn statistics(page: &mut Page) -> String {
    page.press("more");
    let counts: Vec<_> = page.find("class", "statistic").into_iter().map(|count| count.text).collect();
    page.press("more");
    counts.join(" ")
}

#[test]
fn a_daily_is_numbered_from_the_first_of_january_2026() {
    assert_eq!(["2026-01-01", "2026-12-31"].map(|date| Day::parse(date).unwrap().number()), [1, 365]);
    for_each_game(|_, browser| assert!(browser.daily(0).all_text().starts_with("Daily \n#366\n")));
}

#[test]
fn the_calendar_has_five_weeks_and_a_past_day_is_played_outside_the_streak() {
    for_each_game(|_, browser| {
        win(&mut browser.daily(0));
        step(&mut browser.daily(1));
        let mut page = browser.daily(5);
        page.press_for("day", "20822");
        rest(&mut page);
        assert_eq!(page.widget.record(), browser.other().daily(3).widget.record());
        win(&mut page);
        assert_eq!(statistics(&mut page), "2 1 0 1");
        page.press("more");
        let days = page.find("data-action", "day");
        let labels: Vec<_> = days.iter().map(|day| day.attribute("title").unwrap()).collect();
        assert_eq!((labels.len(), labels[34]), (35, "2027-01-06, not played"));
        assert_eq!(
            labels[29..33],
            ["2027-01-01, solved", "2027-01-02, begun", "2027-01-03, not played", "2027-01-04, solved later"]
        );
    });
}

#[test]
fn dates_are_right_for_four_hundred_years() {
    let (mut year, mut month, mut day) = (1970, 1, 1);
    for number in 0..146_100 {
        let date = format!("{year}-{month:02}-{day:02}");
        assert_eq!((Day::parse(&date), Day(number).to_string()), (Some(Day(number)), date));
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        day += 1;
        if day > [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] {
            (year, month, day) = (year + month / 12, month % 12 + 1, 1);
        }
    }
}

#[test]
fn a_daily_is_the_same_game_on_every_page() {
    for_each_game(|_, browser| {
        let mut page = browser.visit(&[("place", "/a#0")], DAILY);
        win(&mut page);
        let next = browser.visit(&[("place", "/b#2")], &[("seed", "Daily"), ("save-id", "sidebar")]);
        assert_eq!((next.widget.record(), date(&next).as_str()), (page.widget.record(), "2027-01-01"));
    });
}

#[test]
fn the_result_has_the_days_the_streaks_and_the_time_to_the_next() {
    for_each_game(|_, browser| {
        for (day, streak, days) in
            [(0, "1-day streak", "1 1 1 1"), (1, "2-day streak", "2 2 2 2"), (4, "1-day streak", "4 3 1 2")]
        {
            if day == 4 {
                step(&mut browser.daily(3));
            }
            let mut page = browser.daily(day);
            for _ in 0..2 {
                page.press("reset");
                win(&mut page);
            }
            assert_eq!([page.text_of("streak"), statistics(&mut page)], [streak, days]);
        }
        let mut page = browser.daily(4);
        page.wait(90.0 * 60_000.0);
        assert_eq!(page.text_of("countdown"), "Next in 22 h 30 min");
        assert_eq!(page.find("class", "week")[0].attribute("aria-label"), Some("Solved on 3 of the last 7 days"));
    });
}

#[test]
fn a_daily_is_shared_from_its_start_and_its_link_counts() {
    for_each_game(|_, browser| {
        let mut sender = browser.other().daily(0);
        let start = sender.widget.record();
        step(&mut sender);
        sender.press("share");
        let link = sender.shared_link();
        assert_eq!(link, format!("{start}&day=2027-01-01"));

        let mut friend = browser.visit(&[("link", &link)], DAILY);
        win(&mut friend);
        assert_eq!(browser.daily(0).widget.record(), friend.widget.record());
        friend.press("share");
        let lines: Vec<_> = friend.shared.text.lines().collect();
        assert!(lines[0].ends_with(" #366 2027-01-01") && lines[2].starts_with('🟩') && lines.len() <= 6, "{lines:?}");
        assert_eq!(lines.last(), Some(&"1-day streak"));
    });
}

#[test]
fn a_link_to_another_days_puzzle_shows_its_date_and_leads_to_the_sites_own() {
    for_each_game(|_, browser| {
        let mut sender = browser.other().daily(0);
        sender.press("share");
        let link = sender.shared_link();

        let mut late = browser.visit_on(3, &[("link", &link)], DAILY);
        late.wait(600_000.0);
        assert_eq!((date(&late).as_str(), late.widget.record()), ("2027-01-01", sender.widget.record()));
        win(&mut late);
        assert!(late.all_text().contains("No streak: this is not today's puzzle."));
        assert_eq!(late.text_of("streak"), "");

        assert_eq!(late.find("data-action", "today").len(), 1);
        press(&mut late, "today");
        step(&mut late);
        for page in [browser.daily(3), browser.visit_on(3, &[("link", &link), ("reload", "yes")], DAILY)] {
            assert_eq!((date(&page).as_str(), page.widget.record()), ("2027-01-04", late.widget.record()));
            assert_eq!(page.find("data-action", "today"), []);
        }
        assert_eq!(date(&browser.visit_on(3, &[("link", &link)], DAILY)), "2027-01-01");
    });
}

#[test]
fn a_link_without_a_day_is_today_only_if_it_is_todays_puzzle() {
    for_each_game(|_, browser| {
        let link = browser.other().daily(0).widget.record();
        assert_eq!(date(&browser.other().visit(&[("link", &link)], DAILY)), "2027-01-01");

        let mut late = browser.visit_on(1, &[("link", &link)], DAILY);
        assert_eq!((date(&late).as_str(), late.widget.record()), ("", link));
        press(&mut late, "today");
        assert_eq!(date(&late), "2027-01-02");
    });
}

#[test]
fn a_tab_left_open_overnight_moves_on_and_offers_an_unfinished_yesterday() {
    for_each_game(|_, browser| {
        let tomorrows = browser.other().daily(1).widget.record();
        for has_moved in [false, true] {
            let mut page = browser.other().daily(0);
            has_moved.then(|| step(&mut page));
            let yesterdays = page.widget.record();
            page.widget.context_mut().is_hidden = true;
            page.input(Command::Refresh);
            page.wait(DAY_MS + 1000.0);
            rest(&mut page);
            assert_eq!((page.widget.record(), date(&page).as_str()), (tomorrows.clone(), "2027-01-02"));
            assert_eq!(page.find("data-value", "20819").len(), usize::from(has_moved));
            if has_moved {
                page.press_for("day", "20819");
                assert_eq!((page.widget.record(), date(&page).as_str()), (yesterdays, "2027-01-01"));
                win(&mut page);
                assert_eq!(page.text_of("streak"), "1-day streak");
            }
        }
    });
}

#[test]
fn a_reload_just_after_midnight_keeps_the_game_and_the_streak() {
    for_each_game(|specimen, browser| {
        let open_at = |seconds: i32| {
            let mut around = browser.around(&[], 1);
            around.context.local_time.0 = around.context.local_time.0.saturating_add_signed(seconds);
            browser.open_in(&[specimen.puzzle, DAILY].concat(), around)
        };
        let mut before = open_at(-120);
        step(&mut before);
        let mut after = open_at(60);
        assert_eq!((after.widget.record(), date(&after).as_str()), (before.widget.record(), "2027-01-01"));

        press(&mut after, "today");
        let mut after = open_at(70);
        assert_eq!(date(&after), "2027-01-02");
        win(&mut after);
        after.press_for("day", "20819");
        win(&mut after);
        assert_eq!(open_at(80).text_of("streak"), "2-day streak");
    });
}

#[test]
fn midnight_does_not_take_the_board_from_under_a_reader() {
    for_each_game(|specimen, browser| {
        let mut around = browser.around(&[], 1);
        around.context.local_time.0 -= 30;
        let mut page = browser.open_in(&[specimen.puzzle, DAILY].concat(), around);
        step(&mut page);
        page.wait(60_000.0);
        assert_eq!(date(&page), "2027-01-01");
        win(&mut page);
        page.wait(60_000.0);
        assert_eq!((page.text_of("streak").as_str(), date(&page).as_str()), ("1-day streak", "2027-01-01"));
        press(&mut page, "today");
        assert_eq!(date(&page), "2027-01-02");
    });
}

#[test]
fn a_div_put_back_after_midnight_has_todays_puzzle() {
    for_each_game(|_, browser| {
        let mut page = browser.daily(0);
        step(&mut page);
        let put_back = browser.visit_on(1, &[("checkpoint", &page.checkpoint)], DAILY);
        assert_eq!(put_back.widget.record(), browser.other().daily(1).widget.record());
    });
}

#[test]
fn winning_an_older_day_never_shortens_the_streak_and_can_mend_it() {
    for_each_game(|_, browser| {
        let [mut long_ago, mut missed] = [0, 4].map(|day| browser.daily(day));
        [2, 3, 5].into_iter().for_each(|day| win(&mut browser.daily(day)));
        win(&mut long_ago);
        assert_eq!(browser.daily(5).text_of("streak"), "1-day streak");
        win(&mut missed);
        assert_eq!(browser.daily(5).text_of("streak"), "4-day streak");
    });
}

#[test]
fn a_daily_has_no_picker_and_no_start() {
    for_each_game(|specimen, browser| {
        let mut page = browser.daily(0);
        let start = page.widget.record();
        assert_eq!((page.find("data-action", "start"), page.find("name", "level")), (vec![], vec![]));
        specimen.setting.inspect(|[name, _, other]| page.set(name, other));
        rest(&mut page);
        assert_eq!(page.widget.record(), start);
    });
}

#[test]
fn the_first_win_is_the_days_result_whatever_follows() {
    for_each_game(|_, browser| {
        let mut page = browser.daily(0);
        step(&mut page);
        press(&mut page, "hint");
        win(&mut page);
        page.press("share");
        let result = page.shared.clone();
        for actions in [&["undo"][..], &["redo", "again", "start"], &["reset"], &["reset", "hint", "solve"]] {
            page.wait(5000.0);
            actions.iter().for_each(|action| press(&mut page, action));
            page.press("share");
            assert_eq!(page.shared, result);
        }
        press(&mut page, "reset");
        win(&mut page);
        let mut reloaded = browser.daily(0);
        reloaded.press("share");
        assert_eq!(reloaded.shared, result);
    });
}

#[test]
fn a_win_under_a_clock_that_is_a_year_ahead_disturbs_no_streak() {
    for_each_game(|_, browser| {
        [0, 1, 366, 2].into_iter().for_each(|day| win(&mut browser.daily(day)));
        let mut page = browser.daily(2);
        assert_eq!([page.text_of("streak"), statistics(&mut page)], ["3-day streak", "4 3 3 3"]);
    });
}

#[test]
fn a_streak_from_an_earlier_release_goes_on_even_if_that_release_then_forgets_it() {
    for_each_game(|specimen, browser| {
        let keep = |name: &str, number: u32| {
            browser.storage.set(&format!("masume:progress:{}:{name}", specimen.game.id), &format!("1\n{number}"));
        };
        keep("daily-last", 20_818);
        keep("daily-streak", 100);
        win(&mut browser.daily(0));
        keep("daily-last", 20_820);
        keep("daily-streak", 1);
        assert_eq!(browser.daily(1).text_of("streak"), "102-day streak");
    });
}
