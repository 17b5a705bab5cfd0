use masume_web::games::{ALL, lights_out::GAME};
use masume_web::options::Kind;
use masume_web::testing::Page;
use masume_web::text::{Code, Lang};

fn refusal(options: &[(&str, &str)]) -> (Code, String) {
    let refusal = Page::open(&GAME, options).map(|mut page| {
        page.finish_jobs();
        page.failure.expect("the options are refused")
    });
    let (Ok(refusal) | Err(refusal)) = refusal;
    (refusal.code(), refusal.to_string())
}

#[test]
fn an_error_names_the_option_the_value_and_what_is_allowed() {
    for (name, value, code, reason) in [
        ("mode", "edit", Code::BadInput, "Allowed: play, stages, solver, diagram, replay, quiz."),
        ("colors", "1", Code::BadInput, "Allowed: a whole number from 2 to 6."),
        ("colors", "7", Code::TooLarge, "Allowed: a whole number from 2 to 6."),
        ("level", "17", Code::BadInput, "Allowed: a whole number from 1 to 16."),
        ("size", "4", Code::BadInput, "Allowed: width x height, from 1x1 to 32x32."),
        ("size", "33x1", Code::TooLarge, "Allowed: width x height, from 1x1 to 32x32."),
        ("board", "01/0", Code::BadInput, "Row 2 has 1 cell, but row 1 has 2."),
        ("record", "9.lights-out.x", Code::BadInput, "The record was made by a newer version."),
    ] {
        assert_eq!(refusal(&[(name, value)]), (code, format!("{name} \"{value}\" cannot be used. {reason}")));
    }
    assert_eq!(
        Page::open(&GAME, &[("theme", "pink")]).err().unwrap().message(Lang::Ja),
        "theme「pink」は使えません。使える値: auto, light, dark"
    );
}

#[test]
fn values_are_read_as_people_type_them() {
    let state = |options| {
        let mut page = Page::open(&GAME, options).unwrap();
        page.finish_jobs();
        page.widget.state().clone()
    };
    assert_eq!(
        state(&[("mode", " “Play” "), ("size", "５×３"), ("colors", "２"), ("seed", "‘猫’"), ("save", "false")]),
        state(&[("size", "5x3"), ("colors", "2"), ("seed", "猫")])
    );
}

#[test]
fn every_game_takes_each_of_its_choices_and_refuses_a_huge_text_for_any_option() {
    let huge = "0".repeat((1 << 20) + 1);
    for game in ALL {
        for spec in game.options() {
            let refused =
                Page::open(game, &[("mode", "diagram"), (spec.name, &huge)]).err().filter(|_| spec.name != "mode");
            let refused =
                refused.or_else(|| Page::open(&GAME, &[("mode", &huge)]).err()).expect("a megabyte is too much");
            assert!(refused.code() == Code::TooLarge && refused.to_string().len() < 200, "{} {}", game.id, spec.name);
            if let Kind::Choice(choices) = spec.kind {
                for choice in choices() {
                    assert!(Page::open(game, &[(spec.name, choice)]).is_ok(), "{} {}={choice}", game.id, spec.name);
                }
            }
        }
    }
}
