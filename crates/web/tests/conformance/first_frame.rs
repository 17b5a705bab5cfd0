//! What a widget draws, and leaves undone, before its first frame is painted.

use crate::specimens::*;
use masume_web::options::Options;
use masume_web::scene::Board;
use masume_web::testing::Page;
use masume_web::widget::Command;

fn assert_board_comes_first(page: &Page) {
    let (first, whole) = (page.widget.first_scene(), page.widget.scene());
    assert_eq!(first.nodes[0], whole.nodes[0]);
    assert!(first.nodes.iter().all(|node| !["button", "input", "summary"].contains(&node.tag)));
    let mut expected: Board = whole.boards[0].board.clone();
    expected.has_coordinates = false;
    assert_eq!(first.boards[0].board, expected);
}

#[test]
fn the_first_scene_of_each_mode_has_the_board_and_the_frame_of_the_whole_one() {
    for_each_game(|specimen, browser| {
        let moves = specimen.moves.join(" ");
        for mode in ["play", "replay"] {
            let options = [("mode", mode), ("board", specimen.board), ("moves", &moves), ("rotate", "90")];
            assert_board_comes_first(&browser.open(&options));
        }
        assert_board_comes_first(&browser.visit(&[], &[("question", &"Who wins? ".repeat(20)), ("accent", "#a04")]));
        assert_board_comes_first(&browser.daily(0));
    });
}

#[test]
fn the_first_scene_after_a_reload_shows_the_saved_game() {
    for_each_game(|_, browser| {
        let mut page = browser.puzzle();
        let unplayed = page.widget.first_scene().boards.remove(0).board;
        step(&mut page);
        let reloaded = browser.puzzle();
        assert_board_comes_first(&reloaded);
        assert_ne!(reloaded.widget.first_scene().boards[0].board, unplayed);
    });
}

#[test]
fn a_new_game_is_saved_by_the_first_command_and_never_over_one_that_another_tab_has_begun_since() {
    for_each_game(|specimen, browser| {
        let options = [("board", specimen.board)];
        let open = || (specimen.game.open)(Options::from_pairs(&options), browser.around(&[], 0)).unwrap();
        let (mut early, mut late) = (open(), open());
        assert_eq!(browser.stored("masume:save"), []);
        early.input(Command::Refresh);
        assert_eq!(browser.stored("masume:save").len(), 1);

        early.call(Command::Play(specimen.moves[0])).unwrap();
        late.input(Command::Refresh);
        assert_eq!((late.record(), browser.open(&options).moves() > 0), (early.record(), true));
    });
}
