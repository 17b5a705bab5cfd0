//! Moves and flips in the six directions that leave a row, with wasm SIMD.
//!
//! One lane holds the board and the other holds it upside down, so three downward directions cover all six.

use super::{Board, INNER_COLUMNS, RAYS_DOWN};
use std::arch::wasm32::*;

#[inline(always)]
fn both_ways(discs: u64) -> v128 {
    let lanes = u64x2_splat(discs);
    u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes)
}

#[inline(always)]
fn merge(lanes: v128) -> u64 {
    let upright = u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, upright))
}

#[inline(always)]
pub fn moves(board: Board) -> u64 {
    let (mover, other) = (both_ways(board.mover), both_ways(board.other));
    let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
    merge(v128_or(v128_or(moves_along(mover, inner, 7), moves_along(mover, other, 8)), moves_along(mover, inner, 9)))
}

#[inline(always)]
fn moves_along(mover: v128, other: v128, step: u32) -> v128 {
    let mut run = v128_and(other, u64x2_shl(mover, step));
    run = v128_or(run, v128_and(other, u64x2_shl(run, step)));
    let pairs = v128_and(other, u64x2_shl(other, step));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
    run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
    u64x2_shl(run, step)
}

#[inline(always)]
pub fn flips(board: Board, square: usize) -> u64 {
    let (mover, other) = (both_ways(board.mover), both_ways(board.other));
    // SAFETY: both types are plain bits of the same size.
    let [left, straight, right] = unsafe { std::mem::transmute::<[[u64; 2]; 3], [v128; 3]>(RAYS_DOWN[square]) };
    let sideways = v128_or(flips_along(mover, other, left), flips_along(mover, other, right));
    merge(v128_or(sideways, flips_along(mover, other, straight)))
}

#[inline(always)]
fn flips_along(mover: v128, other: v128, ray: v128) -> v128 {
    let stops = v128_andnot(ray, other);
    let end = v128_and(v128_and(stops, i64x2_neg(stops)), mover);
    v128_andnot(v128_and(i64x2_add(end, i64x2_splat(-1)), ray), i64x2_eq(end, u64x2_splat(0)))
}
