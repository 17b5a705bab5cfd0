//! A bad value of an option that the widget uses is an error, in every mode.

use crate::specimens::*;
use masume_web::games::lights_out;
use masume_web::testing::Page;

const MODES: [&str; 6] = ["play", "stages", "solver", "diagram", "replay", "quiz"];

#[test]
fn a_bad_value_for_the_frame_is_an_error() {
    let bad = [("accent", "red"), ("controls", "yes"), ("coordinates", "2"), ("theme", "pink"), ("share-url", "/post")];
    for_each_game(|specimen, _| {
        for mode in MODES {
            for (name, value) in bad {
                let refusal = Page::open(specimen.game, &[("mode", mode), (name, value)]).err().unwrap();
                assert_eq!(refusal.option(), Some(name), "{mode}");
            }
        }
        assert_eq!(Page::open(specimen.game, &[("mode", "quizz")]).err().unwrap().option(), Some("mode"));
    });
}

#[test]
fn an_illegal_move_is_an_error_wherever_moves_are_read() {
    for_each_game(|specimen, _| {
        let off_board = if specimen.moves[0].contains('-') { "z9-z7" } else { "z9" };
        let moves = format!("{} {} {off_board}", specimen.moves[0], specimen.moves[1]);
        for mode in MODES.into_iter().filter(|&mode| mode != "stages") {
            let options = [("mode", mode), ("board", specimen.board), ("moves", &moves)];
            let refusal = Page::open(specimen.game, &options).err().unwrap();
            assert!(refusal.option() == Some("moves") && refusal.to_string().contains("Move 3"), "{mode}: {refusal}");
        }
    });
}

#[test]
fn stages_are_read_whatever_signs_they_hold() {
    let open = |pack| Page::open(&lights_out::GAME, &[("mode", "stages"), ("stages", pack)]);
    assert_eq!(open("010,111,010").unwrap().state("board"), "010/111/010");
    for_each_game(|specimen, _| {
        let refusal = Page::open(specimen.game, &[("mode", "stages"), ("stages", "Ω")]).err().unwrap();
        assert_eq!(refusal.option(), Some("stages"));
    });
}
