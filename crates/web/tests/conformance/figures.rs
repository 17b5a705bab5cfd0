//! Diagrams and replays.

use crate::specimens::*;
use masume_core::Cell;
use masume_web::testing::Page;
use masume_web::text::Code;

fn annotated(specimen: &Specimen) -> String {
    let [first, second, third] = specimen.moves;
    format!(
        "{{Before.}} {first} {{b1:Aa c1/red | <b>One</b>}} {second} （{} ｛Or so.｝） {third}",
        specimen.other_second
    )
}

#[test]
fn a_diagram_has_its_marks_and_no_control_save_or_job() {
    for_each_game(|specimen, browser| {
        let moves_option = annotated(specimen);
        let options = [("mode", "diagram"), ("board", specimen.board), ("moves", &moves_option), ("caption", "Fig. 1")];
        let page =
            Page::open_in(specimen.game, &[&options[..], &[("step", "1")]].concat(), browser.around(&[], 0)).unwrap();
        let scene = page.widget.scene();
        assert!(scene.nodes.iter().all(|node| !["button", "input", "summary"].contains(&node.tag)));
        assert_eq!((moves(&page), page.jobs.len(), browser.stored("").len()), (1, 0, 0));
        let look = scene.boards[0].board.look(Cell::new(2, 0)).unwrap();
        assert!(look.mark.is_some() && look.label.ends_with("ringed red") && scene.boards[0].board.is_still);
        assert_eq!(page.text_of("caption"), "Fig. 1");

        let page = browser.open(&[&options[..], &[("numbers", "on")]].concat());
        let last = specimen.moves[2].rsplit('-').next().unwrap().parse().unwrap();
        assert_eq!(page.board().look(last).unwrap().mark.as_deref(), Some("3"));
    });
}

#[test]
fn a_replay_steps_through_comments_and_variations_without_move_events() {
    for_each_game(|specimen, browser| {
        let mut page = browser.open(&[("mode", "replay"), ("board", specimen.board), ("moves", &annotated(specimen))]);
        let [first, second, third] = specimen.moves.map(|made| made.replace('!', "⚑"));
        assert_eq!(
            [page.text_of("status"), page.text_of("comment")],
            [format!("Start · next {first}"), "Before.".into()]
        );
        page.press("next");
        assert_eq!(
            [page.text_of("status"), page.text_of("comment")],
            [format!("1. {first} · next {second}"), "<b>One</b>".into()]
        );

        let variation = page.find("class", "variation").remove(0);
        page.press_for("go", variation.attribute("data-value").unwrap());
        assert_eq!((moves(&page), page.text_of("comment").as_str()), (2, "Or so."));
        page.press("back");
        page.press("last");
        assert!(page.text_of("status").starts_with(&format!("3. {third}")));
        page.press("first");
        play(&mut page, specimen.moves[0]);
        assert!(!page.events.contains(&"move") && browser.stored("").is_empty());
    });
}

#[test]
fn a_try_in_a_replay_leaves_the_authors_line_as_it_was() {
    for_each_game(|specimen, browser| {
        let line = specimen.moves.join(" ");
        let mut page = browser.open(&[("mode", "replay"), ("board", specimen.board), ("moves", &line), ("step", "1")]);
        let before = page.widget.record();
        for way_back in ["back", "previous"] {
            play(&mut page, specimen.other_second);
            assert_ne!(page.widget.record(), before);
            page.press(way_back);
            assert_eq!(page.widget.record(), before);
        }
    });
}

#[test]
fn bad_moves_and_marks_name_what_is_at_fault() {
    for_each_game(|specimen, _| {
        let [first, second, _] = specimen.moves;
        let refusal = |name, value: &str| {
            let refusal = Page::open(specimen.game, &[("mode", "replay"), ("board", specimen.board), (name, value)])
                .err()
                .unwrap();
            assert_eq!(refusal.option(), Some(name));
            refusal
        };
        let off_board = if first.contains('-') { "z9-z7" } else { "z9" };
        for (name, value, part) in [
            ("moves", format!("{first} {second} ({off_board})"), format!("Move 2, \"{off_board}\"")),
            ("moves", format!("{first} {{open"), "no partner".into()),
            ("moves", format!("{first} ({first}"), "no partner".into()),
            ("moves", format!("({first})"), "No move comes before".into()),
            ("marks", "a1 b1:long".into(), "\"b1:long\" is no mark".into()),
            ("marks", "a1/pink".into(), "\"a1/pink\" is no mark".into()),
            ("shade", "z9".into(), "\"z9\" is no mark".into()),
            ("step", "1".into(), "from 0 to 0".into()),
        ] {
            let message = refusal(name, &value).to_string();
            assert!(message.contains(&part), "{message}");
        }
        let nested = |depth| format!("{first}{}{}", format!(" ({first}").repeat(depth), ")".repeat(depth));
        assert!(
            Page::open(specimen.game, &[("mode", "replay"), ("board", specimen.board), ("moves", &nested(20))]).is_ok()
        );
        assert_eq!(refusal("moves", &nested(21)).code(), Code::TooLarge);
        assert_eq!(
            refusal("moves", &format!("{first}{}", format!(" ({first})").repeat(10_000))).code(),
            Code::TooLarge
        );
    });
}

#[test]
fn a_page_may_use_names_that_the_mode_does_not_and_a_slip_gets_a_note() {
    for_each_game(|_, browser| {
        let own = [("step", "two"), ("cell", "1"), ("stages", "3"), ("model", "x")];
        let page = browser.visit(&[], &own);
        assert_eq!(
            (page.widget.record(), page.find("role", "note")),
            (browser.other().puzzle().widget.record(), Vec::new())
        );
        let page = browser.visit(&[], &[("cordinates", "on"), ("tilte", "x")]);
        assert!(["\"coordinates\"?", "\"title\"?"].iter().all(|meant| page.text_of("misspelt").contains(meant)));
    });
}

#[test]
fn a_remark_in_brackets_is_kept_and_comments_around_a_variation_stay_apart() {
    for_each_game(|specimen, browser| {
        let [first, second, _] = specimen.moves;
        let moves = format!("(1) {first} (the usual) {second} {{Before.}} ({}) {{After.}}", specimen.other_second);
        let mut page = browser.open(&[("mode", "replay"), ("board", specimen.board), ("moves", &moves)]);
        page.press("next");
        assert_eq!(page.text_of("comment"), "the usual");
        page.press("next");
        assert_eq!(page.text_of("comment"), "Before.\nAfter.");
    });
}

#[test]
fn coordinates_in_brackets_are_refused_and_not_skipped() {
    for_each_game(|specimen, browser| {
        for written in ["(1,3) (3,3)", "(1, 3, DOWN)", &format!("{} (0,1)", specimen.moves[0])] {
            let options = [("mode", "replay"), ("board", specimen.board), ("moves", written)];
            let refusal = Page::open_in(specimen.game, &options, browser.around(&[], 0)).err().expect(written);
            assert_eq!(refusal.option(), Some("moves"));
        }
    });
}

#[test]
fn a_position_takes_a_thousand_marks() {
    for_each_game(|specimen, browser| {
        let open = |name, value: &str| {
            let options = [("mode", "diagram"), ("board", specimen.board), (name, value)];
            Page::open_in(specimen.game, &options, browser.around(&[], 0)).err().map(|refusal| refusal.code())
        };
        for (count, expected) in [(1000, None), (1001, Some(Code::TooLarge)), (80_000, Some(Code::TooLarge))] {
            let marks = "b1 ".repeat(count);
            let (one_comment, many_comments) = (format!("{{{marks}|}}"), "{b1|}".repeat(count));
            let read = [
                open("marks", &marks),
                open("shade", &marks),
                open("moves", &one_comment),
                open("moves", &many_comments),
            ];
            assert_eq!(read, [expected; 4], "{count}");
        }
    });
}
