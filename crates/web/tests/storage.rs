//! Saves, progress and links, on the machinery that every game shares.

use masume_web::context::Today;
use masume_web::fields::Fields;
use masume_web::games::{ALL, lights_out::GAME};
use masume_web::scene::Node;
use masume_web::store::Storage;
use masume_web::testing::{MemoryStorage, Page, solve, surroundings};
use masume_web::view::Input;
use masume_web::widget::Surroundings;

type Pairs<'a> = &'a [(&'a str, &'a str)];

fn visit(storage: &MemoryStorage, page: Pairs, options: Pairs) -> Page {
    Page::open_in(&GAME, options, Surroundings { page: Fields::of(page), ..surroundings(storage) }).unwrap()
}

fn stored(storage: &MemoryStorage, prefix: &str) -> Vec<(String, String)> {
    storage.0.borrow().clone().into_iter().filter(|(key, _)| key.starts_with(prefix)).collect()
}

fn moves(page: &Page) -> f64 {
    page.state("moves").number().unwrap()
}

fn win(page: &mut Page) {
    page.finish_jobs();
    while page.state("status").text() == "playing" {
        let colors = page.state("colors").number().unwrap().to_string();
        let answer = solve(&GAME, Fields::of(&[("board", page.state("board").text()), ("colors", &colors)])).unwrap();
        let mut rows = answer.get("presses").text().split('/').enumerate();
        let (column, row) = rows.find_map(|(row, text)| Some((text.find(|times| times != '0')?, row))).unwrap();
        page.input(Input::Activate(masume_core::Cell::new(column as u8, row as u8)));
    }
}

#[test]
fn a_reload_restores_the_game_its_history_and_its_settings() {
    let storage = MemoryStorage::default();
    let mut page = visit(&storage, &[], &[]);
    page.click("a1");
    page.click("b2");
    page.press("undo");
    page.input(Input::Setting("level", "10"));

    let mut reloaded = visit(&storage, &[], &[]);
    assert_eq!(reloaded.widget.scene().nodes, page.widget.scene().nodes);
    assert_eq!(reloaded.widget.record(), page.widget.record());
    reloaded.press("redo");
    assert_eq!(moves(&reloaded), 2.0);
}

#[test]
fn a_save_belongs_to_one_place_and_to_the_options_that_matter() {
    let storage = MemoryStorage::default();
    visit(&storage, &[("place", "/post#0")], &[("level", "8")]).click("a1");
    let moves_in = |place, options| moves(&visit(&storage, &[("place", place)], options));
    assert_eq!(moves_in("/post#1", &[("level", "8")]), 0.0);
    assert_eq!(moves_in("/post#0", &[("level", "10")]), 0.0);
    assert_eq!(moves_in("/post#0", &[("level", "8"), ("size", "5x5")]), 0.0);
    assert_eq!(moves_in("/post#0", &[("level", "８"), ("theme", "dark"), ("aos", "fade")]), 1.0);
}

#[test]
fn save_off_stores_nothing_but_keeps_progress_while_the_page_lasts() {
    let storage = MemoryStorage::default();
    let mut page = visit(&storage, &[], &[("save", "off"), ("mode", "stages")]);
    win(&mut page);
    page.press("reset");
    assert_eq!(page.text_of("status"), "Stage 1/60 ★★★");
    assert_eq!(stored(&storage, ""), []);
}

#[test]
fn damaged_and_newer_saves_are_set_aside_and_the_game_starts() {
    for bad in ["", "garbage", "2\n0\nfrom a later release", "1\n0\n1.lights-out.3_01.a1.1.0", "1\n0\n2.lights-out.x"] {
        let storage = MemoryStorage::default();
        visit(&storage, &[], &[]);
        let (key, _) = stored(&storage, "masume:save:").remove(0);
        storage.set(&key, bad);

        let mut page = visit(&storage, &[], &[]);
        assert!(page.text_of("note").contains("set aside"), "{bad}");
        page.click("a1");
        let aside = stored(&storage, "masume:aside:");
        assert!(aside.len() == 1 && aside[0].1.ends_with(&format!("\n{key}\n{bad}")), "{aside:?}");
        assert_eq!(moves(&visit(&storage, &[], &[])), 1.0);
    }
}

/// Storage that can be read, but takes no new key.
struct Full(MemoryStorage);

impl Storage for Full {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }
    fn set(&self, key: &str, value: &str) -> bool {
        self.0.get(key).is_some() && self.0.set(key, value)
    }
    fn remove(&self, key: &str) {
        self.0.remove(key);
    }
    fn key(&self, index: u32) -> Option<String> {
        self.0.key(index)
    }
}

#[test]
fn a_newer_save_that_cannot_be_set_aside_is_not_overwritten() {
    let storage = MemoryStorage::default();
    visit(&storage, &[], &[]);
    let (key, _) = stored(&storage, "masume:save:").remove(0);
    storage.set(&key, "2\n0\nlater");
    let around = Surroundings { storage: Some(Box::new(Full(storage.clone()))), ..surroundings(&storage) };
    Page::open_in(&GAME, &[], around).unwrap().click("a1");
    assert_eq!(storage.get(&key).unwrap(), "2\n0\nlater");
}

#[test]
fn saves_are_bounded_and_played_games_outlast_those_only_seen() {
    let storage = MemoryStorage::default();
    storage.set("someone-elses", "kept");
    visit(&storage, &[("place", "played")], &[]).click("a1");
    for post in 0..80 {
        visit(&storage, &[("place", &post.to_string())], &[]);
    }
    assert_eq!(stored(&storage, "masume:save:").len(), 50);
    assert_eq!(moves(&visit(&storage, &[("place", "played")], &[])), 1.0);
    assert_eq!(storage.get("someone-elses").unwrap(), "kept");

    storage.set("masume:save:lights-out:huge", &format!("1\n1\n{}", "x".repeat(499_000)));
    visit(&storage, &[("place", "one more")], &[]);
    assert!(stored(&storage, "masume:save:").iter().map(|(_, value)| value.len()).sum::<usize>() <= 500_000);
}

#[test]
fn two_widgets_keep_each_others_stars_and_never_lower_them() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = ["#0", "#1"].map(|place| visit(&storage, &[("place", place)], &[("mode", "stages")]));
    win(&mut first);
    second.press("hint");
    win(&mut second);
    second.press("start");
    second.press("hint");
    win(&mut second);
    let stars: Vec<_> = stored(&storage, "masume:progress:").into_iter().map(|(_, value)| value).collect();
    assert_eq!(stars, ["1\n3", "1\n1"]);
    assert_eq!(visit(&storage, &[("place", "#2")], &[("mode", "stages")]).text_of("status"), "Stage 3/60 ");
}

#[test]
fn a_link_opens_its_game_apart_from_the_readers_own() {
    let mut sender = Page::open(&GAME, &[("level", "12")]).unwrap();
    sender.finish_jobs();
    sender.click("c3");
    sender.press("share");
    let link = sender.shared.clone().unwrap().1.unwrap();

    let storage = MemoryStorage::default();
    let mut own = visit(&storage, &[], &[]);
    own.click("a1");
    let mut linked = visit(&storage, &[("link", &link)], &[]);
    assert_eq!(linked.widget.state(), sender.widget.state());
    linked.click("d4");
    assert_eq!(moves(&visit(&storage, &[("link", &link)], &[])), 2.0);
    assert_eq!(visit(&storage, &[], &[]).widget.state(), own.widget.state());

    let cut = visit(&storage, &[("link", &link[..link.len() - 1])], &[]);
    assert_eq!(cut.text_of("alert"), "The link cannot be opened. The record is damaged or cut short.");
    assert_eq!(cut.widget.state(), own.widget.state());
}

#[test]
fn a_streak_counts_days_in_a_row_once_each() {
    let storage = MemoryStorage::default();
    let on_day = |number: u32| {
        let today = Today { date: format!("day {number}"), number };
        Page::open_in(&GAME, &[("seed", "daily")], Surroundings { today, ..surroundings(&storage) }).unwrap()
    };
    for (day, before, after) in [(1, "", "1-day streak"), (2, "1-day streak", "2-day streak"), (4, "", "1-day streak")]
    {
        let mut page = on_day(day);
        assert_eq!(page.text_of("streak"), before);
        win(&mut page);
        page.press("reset");
        win(&mut page);
        assert_eq!(page.text_of("streak"), after);
    }
}

#[test]
fn only_a_dealt_puzzle_is_called_the_daily_one() {
    let is_daily = |id, option| {
        let game = ALL.iter().find(|game| game.id == id).unwrap();
        let mut page = Page::open(game, &[("seed", "daily"), option]).unwrap();
        page.finish_jobs();
        page.widget.scene().nodes.iter().any(|node| node.text == "Puzzle for 2027-01-01")
    };
    assert!(["lights-out", "minesweeper", "peg-solitaire"].iter().all(|&id| is_daily(id, ("save", "on"))));
    assert!(is_daily("reversi", ("mode", "puzzle")) && !is_daily("reversi", ("mode", "play")));
    assert!(!is_daily("lights-out", ("mode", "stages")) && !is_daily("minesweeper", ("board", "x../...")));
}

#[test]
fn version_1_storage_opens_whole() {
    let visits: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/storage-v1.json")).unwrap();
    fn pairs(object: &serde_json::Value) -> Vec<(&str, &str)> {
        object.as_object().unwrap().iter().map(|(name, value)| (name.as_str(), value.as_str().unwrap())).collect()
    }
    for visit in visits.as_array().unwrap() {
        let storage = MemoryStorage::default();
        for (key, value) in pairs(&visit["storage"]) {
            storage.set(key, value);
        }
        let game = ALL.iter().find(|game| game.id == visit["game"]).unwrap();
        let page = Page::open_in(game, &pairs(&visit["options"]), surroundings(&storage)).unwrap();
        assert_eq!(page.widget.record(), visit["record"]);
        let nodes = page.widget.scene().nodes;
        for shown in visit["shows"].as_array().unwrap() {
            let is_checked = |node: &&Node| node.attribute("checked") == Some("on");
            let setting =
                |node: &Node| format!("{}={}", node.attribute("name").unwrap(), node.attribute("value").unwrap());
            let is_shown = nodes.iter().any(|node| node.text == *shown)
                || nodes.iter().filter(is_checked).any(|node| setting(node) == *shown);
            assert!(is_shown, "{} does not show {shown}", game.id);
        }
    }
}
