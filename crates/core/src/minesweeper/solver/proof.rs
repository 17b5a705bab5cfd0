//! Finds the fewest numbers that prove a cell.

use super::count::{Count, Goal};
use super::knowledge::{Bits, Kind, Knowledge};
use crate::{Budget, Outcome};

/// Numbers from which it follows that `place` is a mine, or that it is safe.
#[derive(Clone)]
pub struct Proof {
    pub place: usize,
    pub is_mine: bool,
    pub numbers: Vec<u32>,
    /// Whether it also needs the total of mines.
    pub uses_total: bool,
}

/// Offers every proof by one number, or by two that share cells.
pub fn for_short_proofs(known: &Knowledge, offer: &mut dyn FnMut(usize, bool, &[u32])) {
    for (first, spot) in known.spots.iter().enumerate() {
        if spot.kind != Kind::Number || spot.around == 0 {
            continue;
        }
        let mut offer_all = |cells: u64, is_mine: bool, numbers: &[u32]| {
            for place in Bits(cells).filter_map(|bit| known.step(first, bit as i32 % 8 - 3, bit as i32 / 8 - 3)) {
                offer(place, is_mine, numbers);
            }
        };
        let cells = known.window(first, 0, 0);
        if spot.need == 0 || spot.need == cells.count_ones() as i8 {
            offer_all(cells, spot.need > 0, &[first as u32]);
        }
        for near in 0..25 {
            let (right, down) = (near % 5 - 2, near / 5 - 2);
            let Some(second) = known.step(first, right, down) else { continue };
            let others = known.window(second, right, down);
            // The first needs so many more than the second that its own cells must all be mines.
            let surplus = spot.need - known.spots[second].need;
            if known.spots[second].kind == Kind::Number
                && cells & others != 0
                && surplus == (cells & !others).count_ones() as i8
            {
                offer_all(cells & !others, true, &[first as u32, second as u32]);
                offer_all(others & !cells, false, &[first as u32, second as u32]);
            }
        }
    }
}

/// Starts from all the numbers, and drops ever smaller runs of them, the farthest first, while the proof holds.
pub struct Trimmer {
    pub proof: Proof,
    /// Where the next run to drop ends. `None` until dropping the total has been tried.
    end: Option<usize>,
    run: usize,
}

impl Trimmer {
    pub fn new(known: &Knowledge, place: usize, is_mine: bool) -> Self {
        let centre = known.cell(place);
        let mut numbers = Vec::new();
        for (number, spot) in known.spots.iter().enumerate() {
            if spot.kind == Kind::Number && spot.around != 0 {
                let cell = known.cell(number);
                let distance = u32::from(cell.row.abs_diff(centre.row) + cell.column.abs_diff(centre.column));
                // The distance rides in the high half while the list is put in order.
                let entry = distance << 16 | number as u32;
                numbers.insert(numbers.iter().position(|&other| other > entry).unwrap_or(numbers.len()), entry);
            }
        }
        for number in &mut numbers {
            *number &= 0xffff;
        }
        Self {
            run: numbers.len().div_ceil(2),
            proof: Proof { place, is_mine, numbers, uses_total: known.has_total },
            end: None,
        }
    }

    /// Tries one shorter proof, and says whether there are more to try.
    pub fn trim(&mut self, known: &Knowledge, budget: &mut Budget) -> bool {
        let mut shorter = self.proof.clone();
        let start = self.end.map(|end| end.saturating_sub(self.run));
        match (start, self.end) {
            (Some(start), Some(end)) => {
                shorter.numbers.copy_within(end.., start);
                shorter.numbers.truncate(shorter.numbers.len() - (end - start));
            }
            _ => shorter.uses_total = false,
        }
        if holds(known, &shorter, budget) {
            self.proof = shorter;
        }
        if start == Some(0) {
            self.run = if self.run > 1 { self.run.div_ceil(2) } else { 0 };
        }
        self.end = start.filter(|&start| start > 0).or(Some(self.proof.numbers.len()));
        self.run > 0
    }
}

/// Whether the opposite of the proof's claim contradicts its numbers.
fn holds(known: &Knowledge, proof: &Proof, budget: &mut Budget) -> bool {
    let mut supposed = known.with_only(&proof.numbers);
    supposed.settle(proof.place, !proof.is_mine);
    let goal = if proof.uses_total { Goal::Layouts } else { Goal::Consistency };
    Count::new(supposed, goal).finish_briefly(budget) == Outcome::Impossible
}
