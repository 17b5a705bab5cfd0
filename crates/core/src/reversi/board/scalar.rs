//! Moves and flips in the six directions that leave a row, with plain 64-bit arithmetic.
//!
//! The three downward directions are worked out twice: on the board, and on the board turned upside down.

use super::{Board, INNER_COLUMNS, RAYS_DOWN};

#[inline(always)]
fn upside_down(board: Board) -> Board {
    Board { mover: board.mover.swap_bytes(), other: board.other.swap_bytes() }
}

#[inline(always)]
pub fn moves(board: Board) -> u64 {
    moves_down(board) | moves_down(upside_down(board)).swap_bytes()
}

#[inline(always)]
fn moves_down(Board { mover, other }: Board) -> u64 {
    let along = |other: u64, step: u32| {
        let mut run = other & (mover << step);
        run |= other & (run << step);
        let pairs = other & (other << step);
        run |= pairs & (run << (2 * step));
        run |= pairs & (run << (2 * step));
        run << step
    };
    along(other & INNER_COLUMNS, 7) | along(other, 8) | along(other & INNER_COLUMNS, 9)
}

#[inline(always)]
pub fn flips(board: Board, square: usize) -> u64 {
    flips_down(board, square) | flips_down(upside_down(board), square ^ 56).swap_bytes()
}

#[inline(always)]
fn flips_down(Board { mover, other }: Board, square: usize) -> u64 {
    let along = |ray: u64| {
        let stops = ray & !other;
        (stops & stops.wrapping_neg() & mover).saturating_sub(1) & ray
    };
    let [[left, _], [straight, _], [right, _]] = RAYS_DOWN[square];
    along(left) | along(straight) | along(right)
}
