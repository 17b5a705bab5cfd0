//! From a weights file to tables, a shape at a time. All at once, it would stall a page that has no worker.

use super::features::{ARRANGEMENTS, DIGITS, Features, SHAPES};
use super::lanes::{Bytes, Row, Square};
use super::layout::*;
use super::{Evaluator, WIDTH, zeroed};
use std::array::from_fn;
use std::sync::{Mutex, OnceLock, PoisonError};

pub static TRAINED: SharedEvaluator = SharedEvaluator::new();

/// The trained weights, which any search may help to unpack.
pub struct SharedEvaluator {
    under_way: Mutex<Option<Unpacking>>,
    done: OnceLock<Evaluator>,
}

impl SharedEvaluator {
    const fn new() -> Self {
        Self { under_way: Mutex::new(None), done: OnceLock::new() }
    }

    /// Unpacks a shape, and more while there is time.
    pub fn advance(&self, mut has_time: impl FnMut() -> bool) -> Option<&Evaluator> {
        while self.done.get().is_none() {
            let mut under_way = self.under_way.lock().unwrap_or_else(PoisonError::into_inner);
            // Another thread may have finished while this one waited for the lock.
            if self.done.get().is_some() {
                break;
            }
            let mut unpacking = under_way.take().unwrap_or_else(|| Unpacking::new(include_bytes!("weights.bin")));
            if !unpacking.add_shape() {
                return Some(self.done.get_or_init(|| unpacking.evaluator));
            }
            *under_way = Some(unpacking);
            drop(under_way);
            if !has_time() {
                return None;
            }
        }
        self.done.get()
    }

    pub fn finished(&self) -> &Evaluator {
        self.advance(|| true).expect("there is always time")
    }
}

/// An evaluator whose tables of shapes are not all filled in yet.
pub struct Unpacking {
    rows: Vec<Row>,
    pub evaluator: Evaluator,
    shapes_done: usize,
}

impl Unpacking {
    pub fn new(bytes: &[u8]) -> Self {
        let mut rows = vec![Row::ZERO; ROWS];
        for (index, &byte) in bytes.iter().enumerate() {
            let is_last_bias = index / WIDTH >= PHASES_AT && (index / WIDTH - PHASES_AT).is_multiple_of(3);
            rows[index / WIDTH].0[index % WIDTH] = i16::from(byte as i8) * if is_last_bias { 4 } else { 1 };
        }
        let counts = from_fn(|value| Bytes::of_rows(rows[COUNTS_AT..].as_chunks().0[value]));
        let matrix = [Square::of_rows(|input| rows[MATRIX_AT + input])];
        let phases = rows[PHASES_AT..].to_vec();
        let evaluator =
            Evaluator { features: Features::default(), shapes: zeroed(Bytes::ZERO), counts, matrix, phases };
        Self { rows, evaluator, shapes_done: 0 }
    }

    /// Fills in the next shape's table, and says whether any are left.
    pub fn add_shape(&mut self) -> bool {
        let table = &mut self.evaluator.shapes[self.shapes_done * ARRANGEMENTS..][..ARRANGEMENTS];
        let weights = &self.rows[self.shapes_done * SHAPE_ROWS..][..SHAPE_ROWS];
        let first = weights.as_chunks::<HIDDEN>().0;
        let second = weights[FIRST_LAYER..].as_chunks::<2>().0;
        let matrices = from_fn(|half| from_fn(|part| Square::of_rows(|unit| second[part * WIDTH + unit][half])));
        tabulate(table, first[0], &first[1..=2 * DIGITS], &matrices);
        self.shapes_done += 1;
        self.shapes_done < SHAPES
    }
}

/// Runs a shape's network on each arrangement of the digits that `weights` are for. `hidden` sums the higher digits.
fn tabulate(
    table: &mut [Bytes],
    mut hidden: [Row; HIDDEN],
    weights: &[[Row; HIDDEN]],
    matrices: &[[Square; HIDDEN]; 2],
) {
    let Some((lower, highest)) = weights.split_last_chunk::<2>() else {
        for row in &mut hidden {
            *row = row.positive();
        }
        table[0] = Bytes::of_rows(matrices.each_ref().map(|matrix| Row::product(&hidden, matrix, 9)));
        return;
    };
    let third = table.len() / 3;
    for digit in 0..3 {
        let mut hidden = hidden;
        if digit > 0 {
            for (row, weights) in hidden.iter_mut().zip(&highest[digit - 1]) {
                *row = row.plus(weights);
            }
        }
        tabulate(&mut table[digit * third..][..third], hidden, lower, matrices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::Reversi;

    #[test]
    fn weights_unpacked_a_shape_at_a_time_score_as_those_unpacked_at_once() {
        let shared = SharedEvaluator::new();
        for _ in 1..SHAPES {
            assert!(shared.advance(|| false).is_none());
        }
        let (slowly, at_once) = (shared.advance(|| false).unwrap(), Evaluator::unpack(include_bytes!("weights.bin")));
        let mut board = Reversi::default().board;
        while board.moves() != 0 {
            assert_eq!(slowly.score(board), at_once.score(board));
            board = board.play(board.moves().trailing_zeros());
        }
    }
}
