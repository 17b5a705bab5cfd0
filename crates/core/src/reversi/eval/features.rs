//! What the network sees of a position: shapes of eight squares and a few counts, from each of the board's eight sides.

use super::lanes::{Row, WIDTH};
use crate::reversi::board::{Board, with_neighbours};

/// The board's symmetries. Each is one view of it, with a corner in the place of a1.
pub const VIEWS: usize = 8;
/// How many squares a shape has. Each is a ternary digit.
pub const DIGITS: usize = 8;
/// How many arrangements a shape has.
pub const ARRANGEMENTS: usize = 6561;
/// The shapes of discs come first, and then those of legal moves.
pub const SHAPES: usize = SQUARES.len();
const DISC_SHAPES: usize = 12;

const SQUARES: [[u8; 2 * DIGITS]; 14] = [
    *b"a1b1c1d1e1f1g1h1",
    *b"a2b2c2d2e2f2g2h2",
    *b"a3b3c3d3e3f3g3h3",
    *b"a4b4c4d4e4f4g4h4",
    *b"a1a2a3a4a5a6a7a8",
    *b"a1b2c3d4e5f6g7h8",
    *b"a1b1c1d1a2b2c2d2",
    *b"a1b1c1a2b2c2a3b3",
    *b"c1d1e1f1c2d2e2f2",
    *b"a1b1c2d3e4f5g6h7",
    *b"b1b2c1d2e3f4g5h6",
    *b"d1e2f3g4h5c2b3a4",
    *b"a1b1c1d1b2c2d2c3",
    *b"a1b1c1d1b2c2d2a2",
];

/// How many counts describe the whole board.
pub const COUNTS: usize = 5;
/// How many values all the counts have between them, those of a quadrant included.
pub const COUNT_VALUES: usize = QUADRANT_COUNT + 17;
const QUADRANT_COUNT: usize = 125;

/// One position, as the network sees it.
pub struct Inputs {
    /// Each shape's arrangement in each view.
    arrangements: [[i16; WIDTH]; 4],
    /// The values of the counts, numbered as one list.
    pub counts: [usize; COUNTS],
    /// The empty squares.
    empty: u64,
}

impl Inputs {
    /// By shape and then by view, a number below [`ARRANGEMENTS`].
    #[inline(always)]
    pub fn arrangement(&self, shape: usize, view: usize) -> usize {
        usize::from(self.arrangements.as_flattened()[shape * VIEWS + view] as u16)
    }

    /// The empty squares in the view's own quadrant, numbered along with the counts.
    #[inline(always)]
    pub fn quadrant_count(&self, view: usize) -> usize {
        QUADRANT_COUNT + (self.empty >> ((view & 1) * 4 + (view & 2) * 16) & 0x0f0f_0f0f).count_ones() as usize
    }
}

/// Reads every shape in every view at once, by adding up what each half row of the board contributes.
pub struct Features {
    /// By half row, then by its four squares in ternary: 0 is empty, 1 the mover's and 2 the other side's.
    of_discs: Box<[[Row; 3]; 16 * 81]>,
    /// By half row, then by the mover's legal moves in four bits and the other side's in the next four. The first
    /// shape of moves says whose a square is, and the second how many sides may play there.
    of_moves: Box<[Row; 16 * 256]>,
}

/// Four bits read as ternary digits.
const TERNARY: [u8; 16] = [0, 1, 3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37, 39, 40];

impl Default for Features {
    fn default() -> Self {
        let mut features = Self { of_discs: super::zeroed([Row::ZERO; 3]), of_moves: super::zeroed(Row::ZERO) };
        for lane in 0..SHAPES * VIEWS {
            let (shape, view) = (lane / VIEWS, lane % VIEWS);
            let mut place_value = 1;
            for &[letter, number] in SQUARES[shape].as_chunks().0 {
                let (across, down) = (usize::from(letter - b'a'), usize::from(number - b'1'));
                let square = if view & 4 == 0 { across + 8 * down } else { down + 8 * across };
                let square = square ^ ((view & 1) * 7) ^ ((view & 2) * 28);
                for bits in 0..256 {
                    let [first, second] = [(bits >> (square % 4) & 1) as i16, (bits >> (square % 4 + 4) & 1) as i16];
                    if shape >= DISC_SHAPES {
                        let digit = if shape == DISC_SHAPES { 1 + first - second } else { first + second };
                        features.of_moves[square / 4 * 256 + bits].0[lane % WIDTH] += digit * place_value;
                    } else if bits & bits >> 4 == 0 {
                        let contents = usize::from(TERNARY[bits & 15] + 2 * TERNARY[bits >> 4]);
                        features.of_discs[square / 4 * 81 + contents][lane / WIDTH].0[lane % WIDTH] +=
                            (first + 2 * second) * place_value;
                    }
                }
                place_value *= 3;
            }
        }
        features
    }
}

impl Features {
    /// Looks at `board`.
    #[inline(always)]
    pub fn see(&self, board: Board) -> Inputs {
        let (moves, replies) = (board.moves(), board.pass().moves());
        let empty = board.empty();
        let frontier = with_neighbours(empty);
        let (mut first, mut second, mut third, mut of_moves) = (Row::ZERO, Row::ZERO, Row::ZERO, Row::ZERO);
        let Board { mut mover, mut other } = board;
        for by_contents in self.of_discs.as_chunks::<81>().0 {
            let rows = &by_contents[usize::from(TERNARY[mover as usize & 15] + 2 * TERNARY[other as usize & 15])];
            (first, second, third) = (first.plus(&rows[0]), second.plus(&rows[1]), third.plus(&rows[2]));
            mover >>= 4;
            other >>= 4;
        }
        (mover, other) = (moves, replies);
        for by_bits in self.of_moves.as_chunks::<256>().0 {
            of_moves = of_moves.plus(&by_bits[(mover & 15 | (other & 15) << 4) as usize]);
            mover >>= 4;
            other >>= 4;
        }
        let arrangements = [first.0, second.0, third.0, of_moves.0];
        let count = |squares: u64, most: u32| squares.count_ones().min(most) as usize;
        // Each count's values follow those of the one before it.
        let counts = [
            count(empty, 56),
            57 + count(moves, 17),
            75 + count(replies, 17),
            93 + count(board.mover & frontier, 31) / 2,
            109 + count(board.other & frontier, 31) / 2,
        ];
        Inputs { arrangements, counts, empty }
    }
}
