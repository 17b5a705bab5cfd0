//! Finds which weights apply to a position.

use super::patterns::{COUNTS, Layout, PLACEMENTS};
use crate::reversi::board::{BESIDE_CORNERS, Board, CORNERS, spread};

/// The placements' ternary indices, padded to whole vectors.
type Indices = [u16; PLACEMENTS.next_multiple_of(8)];

/// Reads every placement at once, by adding up what each half row contributes.
pub struct Features {
    /// By half row, then by its four squares in ternary: 0 is empty, 1 the mover's and 2 the other side's.
    by_half_row: Vec<Indices>,
    offsets: [u32; PLACEMENTS + COUNTS],
}

/// Four bits read as ternary digits.
const TERNARY: [u8; 16] = [0, 1, 3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37, 39, 40];

impl Features {
    /// Prepares to read the placements of `layout`.
    pub fn new(layout: &Layout) -> Self {
        let mut by_half_row = vec![[0; PLACEMENTS.next_multiple_of(8)]; 16 * 81];
        for (lane, placement) in layout.placements.iter().enumerate() {
            for (digit, &square) in placement.squares[..placement.digits].iter().enumerate() {
                let (within_half_row, within_shape) = (3u16.pow(u32::from(square % 4)), 3u16.pow(digit as u32));
                for contents in 0..81 {
                    let entry = usize::from(square / 4) * 81 + usize::from(contents);
                    by_half_row[entry][lane] += contents / within_half_row % 3 * within_shape;
                }
            }
        }
        Self { by_half_row, offsets: layout.offsets }
    }

    /// Calls `visit` with the place in the table of each weight that applies to `board`.
    #[inline(always)]
    pub fn each(&self, board: Board, mut visit: impl FnMut(usize)) {
        let mut sum = Sum::default();
        let Board { mut mover, mut other } = board;
        for entries in self.by_half_row.as_chunks::<81>().0 {
            let contents = TERNARY[mover as usize & 15] + 2 * TERNARY[other as usize & 15];
            sum.add(&entries[usize::from(contents)]);
            (mover, other) = (mover >> 4, other >> 4);
        }
        let indices = sum.indices();
        for (&offset, &index) in self.offsets[..PLACEMENTS].iter().zip(&indices) {
            visit(offset as usize + usize::from(index));
        }
        for (&offset, &count) in self.offsets[PLACEMENTS..].iter().zip(&counts(board)) {
            visit((offset + count) as usize);
        }
    }
}

#[inline(always)]
fn counts(board: Board) -> [u32; COUNTS] {
    let (moves, replies, frontier) = (board.moves(), board.pass().moves(), spread(board.empty()));
    [
        board.empties(),
        moves.count_ones(),
        replies.count_ones(),
        (moves & !BESIDE_CORNERS).count_ones(),
        (replies & !BESIDE_CORNERS).count_ones(),
        (moves & CORNERS).count_ones() * 5 + (replies & CORNERS).count_ones(),
        (board.mover & frontier).count_ones(),
        (board.other & frontier).count_ones(),
    ]
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod lanes {
    use super::Indices;

    pub struct Sum(Indices);

    impl Default for Sum {
        fn default() -> Self {
            Self([0; size_of::<Indices>() / 2])
        }
    }

    impl Sum {
        #[inline(always)]
        pub fn add(&mut self, indices: &Indices) {
            for (sum, &index) in self.0.iter_mut().zip(indices) {
                *sum = sum.wrapping_add(index);
            }
        }

        #[inline(always)]
        pub fn indices(self) -> Indices {
            self.0
        }
    }
}

/// A build for size neither vectorises nor unrolls, so this spells both out.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod lanes {
    use super::Indices;
    use std::arch::wasm32::{u16x8_add as add, u16x8_splat, v128};
    use std::mem::transmute;

    pub struct Sum([v128; 7]);

    impl Default for Sum {
        fn default() -> Self {
            Self([u16x8_splat(0); 7])
        }
    }

    impl Sum {
        #[inline(always)]
        pub fn add(&mut self, indices: &Indices) {
            // SAFETY: both types are plain bits of the same size.
            let [a, b, c, d, e, f, g] = unsafe { transmute::<Indices, [v128; 7]>(*indices) };
            let [s, t, u, v, w, x, y] = self.0;
            self.0 = [add(s, a), add(t, b), add(u, c), add(v, d), add(w, e), add(x, f), add(y, g)];
        }

        #[inline(always)]
        pub fn indices(self) -> Indices {
            // SAFETY: as above.
            unsafe { transmute::<[v128; 7], Indices>(self.0) }
        }
    }
}

use lanes::Sum;
