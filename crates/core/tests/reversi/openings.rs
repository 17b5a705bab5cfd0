use super::*;
use masume_core::reversi::opening;
use std::collections::HashSet;

fn moves(transcript: &str) -> Vec<Cell> {
    Reversi::default().follow(transcript).unwrap().moves().to_vec()
}

fn named(moves: &[Cell]) -> Option<(&'static str, &'static str, usize)> {
    opening(moves).map(|found| (found.japanese, found.english, found.length))
}

#[test]
fn every_line_is_legal_and_has_its_own_name_from_all_four_first_moves() {
    let mut names = HashSet::new();
    for entry in include_str!("../../src/reversi/openings.txt").lines() {
        let [line, japanese, english] = entry.split(',').collect::<Vec<_>>()[..] else { panic!("{entry}") };
        let (mut line, mut firsts) = (moves(line), HashSet::new());
        for turn in 0..4 {
            assert_eq!(named(&line), Some((japanese, english, line.len())));
            firsts.insert(line[0]);
            for Cell { column, row } in &mut line {
                (*column, *row) = if turn % 2 == 0 { (*row, *column) } else { (7 - *row, 7 - *column) };
            }
        }
        assert!(firsts.len() == 4 && names.insert(japanese) && names.insert(english));
    }
    assert!(names.len() >= 2 * 30);
}

#[test]
fn the_last_name_stays_and_the_order_of_moves_does_not_matter() {
    assert_eq!((named(&[]), named(&moves("f5"))), (None, None));
    assert_eq!(named(&moves("f5 d6 c3 d3")), Some(("縦取り", "Perpendicular", 2)));
    assert_eq!(named(&moves("f5 d6 c5 f4 e3 c6 d3")), Some(("兎", "Rabbit", 5)));
    assert_eq!(named(&moves("f5 d6 c4 d3 c3")), Some(("虎", "Tiger", 5)));
    assert_eq!(named(&moves("f5 f6 e6 d6 c3")), Some(("バッファロー", "Buffalo", 5)));
    assert_eq!(named(&[cell("a1"), cell("z99")]), None);
}
