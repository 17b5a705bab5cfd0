//! Arithmetic on rows of floats, written so that the compiler vectorises it.

use masume_core::reversi::internals::WIDTH;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

pub const ZERO: Row = Row([0.0; WIDTH]);

#[inline(always)]
fn combine(mut row: Row, other: &Row, operation: impl Fn(f32, f32) -> f32) -> Row {
    for lane in 0..WIDTH {
        row.0[lane] = operation(row.0[lane], other.0[lane]);
    }
    row
}

#[inline(always)]
pub fn add(sum: Row, row: &Row) -> Row {
    combine(sum, row, |sum, value| sum + value)
}

#[inline(always)]
pub fn add_scaled(sum: Row, factor: f32, row: &Row) -> Row {
    combine(sum, row, |sum, value| factor.mul_add(value, sum))
}

#[inline(always)]
pub fn positive(row: Row) -> Row {
    where_positive(&row, row)
}

/// `row`, but zero wherever `gate` is not positive.
#[inline(always)]
pub fn where_positive(gate: &Row, row: Row) -> Row {
    combine(row, gate, |value, gate| if gate > 0.0 { value } else { 0.0 })
}

#[inline(always)]
pub fn capped(row: Row, most: f32) -> Row {
    combine(row, &ZERO, |value, _| if value < most { value } else { most })
}

/// `pull`, but zero wherever `gate` is not positive, or has come to `most` and is pulled higher.
#[inline(always)]
pub fn within(gate: &Row, most: f32, pull: Row) -> Row {
    combine(where_positive(gate, pull), gate, |pull, gate| if (gate >= most) & (pull > 0.0) { 0.0 } else { pull })
}

#[inline(always)]
pub fn dot(first: &Row, second: &Row) -> f32 {
    let Row(mut terms) = combine(*first, second, |first, second| first * second);
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            terms[lane] += terms[lane + half];
        }
    }
    terms[0]
}

/// The product of the matrix whose entries `left` gives and `right`. `BLOCK` rows at a time stay in registers.
#[inline(always)]
pub fn multiply<const ROWS: usize, const BLOCK: usize, const INNER: usize>(
    left: impl Fn(usize, usize) -> f32,
    right: &[Row; INNER],
) -> [Row; ROWS] {
    let mut product = [ZERO; ROWS];
    for block in 0..ROWS / BLOCK {
        let mut sums = [ZERO; BLOCK];
        for (inner, row) in right.iter().enumerate() {
            for (offset, sum) in sums.iter_mut().enumerate() {
                *sum = add_scaled(*sum, left(block * BLOCK + offset, inner), row);
            }
        }
        product[block * BLOCK..][..BLOCK].copy_from_slice(&sums);
    }
    product
}
