//! Reversi written the obvious way, to check the bitboards and the search against.

use masume_core::Cell;
use masume_core::reversi::{Color, Reversi};

/// 1 is a disc of the side to move, and -1 one of the other side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plain([i8; 64]);

impl Plain {
    pub fn of(position: &Reversi, mover: Color) -> Self {
        let value = |color| if color == mover { 1 } else { -1 };
        Self(std::array::from_fn(|index| position.disc(Reversi::SIZE.cell(index)).map_or(0, value)))
    }

    pub fn pass(self) -> Self {
        Self(self.0.map(|disc| -disc))
    }

    /// The position after a move, if it is legal.
    pub fn play(self, cell: Cell) -> Option<Self> {
        let index = |cell| Reversi::SIZE.index(cell).unwrap();
        if self.0[index(cell)] != 0 {
            return None;
        }
        let mut next = self;
        for (right, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let line =
                || std::iter::successors(Some(cell), |&at| Reversi::SIZE.step(at, right, down)).skip(1).map(index);
            let trapped = line().take_while(|&at| self.0[at] == -1).count();
            if line().nth(trapped).is_some_and(|at| self.0[at] == 1) {
                line().take(trapped).for_each(|at| next.0[at] = 1);
            }
        }
        (next != self).then(|| {
            next.0[index(cell)] = 1;
            next.pass()
        })
    }

    pub fn moves(self) -> Vec<(Cell, Self)> {
        (0..64).map(|index| Reversi::SIZE.cell(index)).filter_map(|cell| Some((cell, self.play(cell)?))).collect()
    }

    /// Minimax to the end, with nothing pruned.
    pub fn score(self) -> i32 {
        if let Some(best) = self.moves().into_iter().map(|(_, next)| -next.score()).max() {
            return best;
        }
        if !self.pass().moves().is_empty() {
            return -self.pass().score();
        }
        let lead: i32 = self.0.iter().map(|&disc| i32::from(disc)).sum();
        lead + lead.signum() * self.0.iter().filter(|&&disc| disc == 0).count() as i32
    }
}

/// A board that need not be reachable, with about `empties` empty cells.
pub fn scattered(empties: u32, rng: &mut masume_core::Rng) -> Reversi {
    let black_share = 1 + rng.below(7);
    let mut cells: Vec<_> = (0..64)
        .map(|index| {
            if index < empties {
                '-'
            } else if rng.below(8) < black_share {
                'X'
            } else {
                'O'
            }
        })
        .collect();
    rng.shuffle(&mut cells);
    Reversi::parse(&String::from_iter(cells), Color::Black).unwrap()
}
