//! The fewest lamps to change so that a board can be solved.
//!
//! A board can be solved exactly when its lamps, weighted by each quiet pattern, add up to nothing. Changing a lamp
//! shifts those sums, so this looks for the fewest shifts that cancel them: all but the last by trial, the last by
//! looking it up.

use super::LightsOut;
use super::algebra::Algebra;
use crate::{Budget, Cell, Outcome, Search};

/// One sum for each quiet pattern, four bits each.
type Sums = u128;
const NIBBLES: Sums = Sums::MAX / 15;

const SLOT_BITS: u32 = 15;

/// How many more trials a puzzle is worth, once it is known that erasing every lamp would do.
const PATIENCE: u32 = 1 << 18;

#[derive(Clone, Copy)]
struct Change {
    shift: Sums,
    cell: Cell,
    value: u8,
}

/// Finds the fewest lamps to change, with their new colours, so that a board can be solved.
///
/// A dark board leaves nothing to solve, so that is the answer only if a short further search finds no other.
///
/// ```
/// use masume_core::lights_out::{LightsOut, Repair};
/// use masume_core::{Budget, Search};
/// let board = LightsOut::parse("11000/00000/00000/00000/00000", None)?;
/// assert_eq!(Repair::new(&board).run(Budget::unlimited()).found().unwrap().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Repair {
    colors: u8,
    /// The board's sums.
    sums: Sums,
    /// One change for each shift that a single lamp can make, and if possible one that leaves the lamp lit.
    changes: Vec<Change>,
    /// A hash table of places in `changes`, plus one, by the sums that each cancels.
    slots: Vec<u16>,
    /// The changes on trial, as falling places in `changes`.
    trial: Vec<u16>,
    /// How many lamps are lit.
    lit: usize,
    /// The repair that erases them all, once it has turned up.
    erasure: Option<Vec<(Cell, u8)>>,
    patience: u32,
}

impl Repair {
    /// Prepares to repair `board`. One that can be solved needs no changes.
    pub fn new(board: &LightsOut) -> Self {
        let (colors, quiet_patterns) = (board.colors, Algebra::new(board).quiet_patterns);
        let mut repair = Self {
            colors,
            sums: 0,
            changes: Vec::new(),
            slots: vec![0; 1 << SLOT_BITS],
            trial: Vec::new(),
            lit: 0,
            erasure: None,
            patience: PATIENCE,
        };
        for (index, &lamp) in board.lamps.values().iter().enumerate() {
            repair.lit += usize::from(lamp > 0);
            let mut weights = 0;
            for pattern in &quiet_patterns {
                weights = weights << 4 | Sums::from(pattern.presses.values()[index]);
            }
            let mut shift = 0;
            for steps in 1..colors {
                shift = repair.add(shift, weights);
                if steps == lamp {
                    repair.sums = repair.add(repair.sums, shift);
                }
                let slot = repair.slot(shift);
                let change = Change { shift, cell: board.lamps.size().cell(index), value: (lamp + steps) % colors };
                match repair.changes.get_mut(usize::from(repair.slots[slot]).wrapping_sub(1)) {
                    Some(known) if known.value == 0 && change.value != 0 => *known = change,
                    None if shift != 0 => {
                        repair.changes.push(change);
                        repair.slots[slot] = repair.changes.len() as u16;
                    }
                    _ => {}
                }
            }
        }
        repair
    }

    /// Adds modulo the number of colours. No sum may reach twice that number.
    fn add(&self, first: Sums, second: Sums) -> Sums {
        let (sum, colors) = (first + second, Sums::from(self.colors));
        sum - ((sum + (8 - colors) * NIBBLES) >> 3 & NIBBLES) * colors
    }

    /// The slot that holds `shift`, or the empty one where it belongs.
    fn slot(&self, shift: Sums) -> usize {
        let folded = shift as u64 ^ ((shift >> 64) as u64).rotate_left(3);
        let mut slot = (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize;
        while self.slots[slot] != 0 && self.changes[usize::from(self.slots[slot]) - 1].shift != shift {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }

    /// Moves on to the next set of changes, and to a larger set after the last.
    fn next_trial(&mut self) {
        let mut end = self.changes.len();
        let mut moved = 0;
        while moved < self.trial.len() && usize::from(self.trial[moved]) + 1 >= end {
            (moved, end) = (moved + 1, end - 1);
        }
        match self.trial.get_mut(moved) {
            Some(place) => *place += 1,
            None => self.trial.push(0),
        }
        for earlier in (0..moved).rev() {
            self.trial[earlier] = self.trial[earlier + 1] + 1;
        }
    }
}

impl Search for Repair {
    type Answer = Vec<(Cell, u8)>;

    fn resume(&mut self, budget: &mut Budget) -> Option<Outcome<Self::Answer>> {
        if self.sums == 0 {
            return Some(Outcome::Found(Vec::new()));
        }
        while self.patience > 0 && self.trial.len() < self.changes.len() {
            let mut sums = self.sums;
            for &place in &self.trial {
                sums = self.add(sums, self.changes[usize::from(place)].shift);
            }
            let needed = self.add(Sums::from(self.colors) * NIBBLES - sums, 0);
            if let Some(last) = self.slots[self.slot(needed)].checked_sub(1) {
                let (mut repairs, mut erased, mut repeats_a_lamp) = (Vec::new(), 0, false);
                for &place in self.trial.iter().chain(&[last]) {
                    let Change { cell, value, .. } = self.changes[usize::from(place)];
                    repeats_a_lamp |= repairs.iter().any(|&(earlier, _)| earlier == cell);
                    erased += usize::from(value == 0);
                    repairs.push((cell, value));
                }
                match (repeats_a_lamp, erased == self.lit && erased == repairs.len()) {
                    (true, _) => {}
                    (false, true) => self.erasure = Some(repairs),
                    (false, false) => return Some(Outcome::Found(repairs)),
                }
            }
            self.patience -= u32::from(self.erasure.is_some());
            self.next_trial();
            if !budget.spend(1) {
                return None;
            }
        }
        Some(self.give_up())
    }

    fn give_up(&mut self) -> Outcome<Self::Answer> {
        self.erasure.clone().map_or(Outcome::GaveUp, Outcome::Found)
    }
}
