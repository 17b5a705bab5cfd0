//! How a board is solved by hand: the chase, the first rows, every solution and the quiet patterns.

use super::LightsOut;
use super::algebra::{Algebra, QuietPattern};
use crate::{Cell, Grid};

/// One row of a [chase](LightsOut::chase).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChasedRow {
    /// How often each cell of the row is pressed.
    pub presses: Vec<u8>,
    /// The whole board after that.
    pub lamps: Grid,
}

/// One way to begin a [chase](LightsOut::chase).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstRow {
    /// How often each cell of the first row is pressed.
    pub presses: Vec<u8>,
    /// The last row's lamps at the end. If they are dark, this is a solution.
    pub leaves: Vec<u8>,
}

/// Things that may be too many to list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing<T> {
    /// How many there are, in decimal digits. It can be as large as 6³².
    pub count: String,
    /// All of them, or none if there are too many.
    pub items: Vec<T>,
}

/// Everything that there is to show of how a board is solved.
///
/// ```
/// use masume_core::lights_out::{LightsOut, Working};
/// let working = Working::new(&LightsOut::parse("11111/11111/11111/11111/11111", None)?, 32);
/// assert_eq!((working.first_rows.items.len(), working.solutions.items.len()), (32, 4));
/// assert_eq!(working.quiet_patterns.count, "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Working {
    /// Every first row, counting up from no presses.
    pub first_rows: Listing<FirstRow>,
    /// How often to press each cell in every solution, the shortest first.
    pub solutions: Listing<Grid>,
    /// Presses that change no lamp, the shortest first. Pressing nothing is not among them.
    pub quiet_patterns: Listing<Grid>,
}

impl Working {
    /// Lists each kind of which there are at most `most`, and counts the others.
    pub fn new(board: &LightsOut, most: usize) -> Self {
        let (size, colors, algebra) = (board.lamps.size(), board.colors, Algebra::new(board));
        let (width, mut orders) = (usize::from(size.width), Vec::new());
        for pattern in &algebra.quiet_patterns {
            orders.push(pattern.order);
        }

        let choices = vec![colors; width];
        let mut first_rows = Listing { count: product(&choices, 0), items: Vec::new() };
        for_each_choice(&choices, most, &mut |presses| {
            let mut chased = board.clone();
            for row in 0..size.height {
                chased.chase_row(row, presses);
            }
            let leaves = chased.lamps.values()[size.area() - width..].to_vec();
            first_rows.items.push(FirstRow { presses: presses.to_vec(), leaves });
        });

        let variants = |presses: &Grid, left_out: u8| {
            let mut items: Vec<Grid> = Vec::new();
            for_each_choice(&orders, most.saturating_add(left_out.into()), &mut |multiples| {
                if left_out == 0 || sum(multiples) > 0 {
                    let variant = with_quiet_patterns(presses, &algebra.quiet_patterns, multiples, colors);
                    let length = sum(variant.values());
                    items.insert(items.partition_point(|other| sum(other.values()) <= length), variant);
                }
            });
            Listing { count: product(&orders, left_out), items }
        };
        let solutions = match algebra.any_solution(board) {
            Some(presses) => variants(&presses, 0),
            None => Listing { count: "0".into(), items: Vec::new() },
        };
        Self { first_rows, solutions, quiet_patterns: variants(&Grid::filled(size, 0), 1) }
    }
}

impl LightsOut {
    /// Presses the first row as given, and in each later row whatever darkens the row above. A column that
    /// `first_row` leaves out is not pressed.
    pub fn chase(&self, first_row: &[u8]) -> Vec<ChasedRow> {
        let (mut board, mut rows) = (self.clone(), Vec::new());
        for row in 0..self.lamps.size().height {
            rows.push(ChasedRow { presses: board.chase_row(row, first_row), lamps: board.lamps.clone() });
        }
        rows
    }

    fn chase_row(&mut self, row: u8, first_row: &[u8]) -> Vec<u8> {
        let mut presses = Vec::new();
        for column in 0..self.lamps.size().width {
            let times = match self.lamps.get(Cell::new(column, row.wrapping_sub(1))) {
                Some(above) => self.colors - above,
                None => first_row.get(usize::from(column)).copied().unwrap_or(0),
            } % self.colors;
            self.press(Cell::new(column, row), times);
            presses.push(times);
        }
        presses
    }
}

fn sum(values: &[u8]) -> u32 {
    values.iter().map(|&value| u32::from(value)).sum()
}

fn with_quiet_patterns(presses: &Grid, patterns: &[QuietPattern], multiples: &[u8], colors: u8) -> Grid {
    let mut presses = presses.clone();
    for (pattern, &multiple) in patterns.iter().zip(multiples) {
        for (times, &added) in presses.values_mut().iter_mut().zip(pattern.presses.values()) {
            *times = (*times + multiple * added) % colors;
        }
    }
    presses
}

/// Visits every way to choose a digit below each bound, unless there are more than `most`.
fn for_each_choice(bounds: &[u8], most: usize, visit: &mut dyn FnMut(&[u8])) {
    let count = bounds.iter().try_fold(1usize, |count, &bound| count.checked_mul(bound.into()));
    let mut digits = vec![0; bounds.len()];
    for mut number in 0..count.filter(|&count| count <= most).unwrap_or(0) {
        for (digit, &bound) in digits.iter_mut().zip(bounds).rev() {
            (*digit, number) = ((number % usize::from(bound)) as u8, number / usize::from(bound));
        }
        visit(&digits);
    }
}

/// The product less 0 or 1, in decimal. The factors divide a number of colours, so there is never a 0 to borrow from.
fn product(factors: &[u8], less: u8) -> String {
    let mut digits = vec![1];
    for &factor in factors {
        let mut carry = 0;
        for digit in &mut digits {
            carry += *digit * factor;
            (*digit, carry) = (carry % 10, carry / 10);
        }
        if carry > 0 {
            digits.push(carry);
        }
    }
    digits[0] -= less;
    let mut written = String::new();
    for &digit in digits.iter().rev() {
        written.push(char::from(b'0' + digit));
    }
    written
}
