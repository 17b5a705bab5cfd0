//! What a view may know of, and ask of, the world around it.

use crate::language::Lang;
use crate::store::Store;
use masume_core::{Rng, text};

/// The reader's date.
#[derive(Clone, Debug, Default)]
pub struct Today {
    /// Such as `2027-01-31`.
    pub date: String,
    /// Days since 1970.
    pub number: u32,
}

pub struct Context {
    pub lang: Lang,
    /// Milliseconds on a clock that never goes back.
    pub now: f64,
    /// Whether hints and solutions are on offer.
    pub assist: bool,
    pub(crate) seed: Option<String>,
    /// Set where the seed is `daily`.
    pub(crate) daily: Option<Today>,
    pub(crate) entropy: Rng,
    pub(crate) store: Store,
    pub(crate) text_to_copy: Option<String>,
}

const LAST_DAILY: &str = "daily-last";
const STREAK: &str = "daily-streak";

impl Context {
    /// The text to deal from, for `Rng::from_text`: the author's seed, today's date for `daily`, or else a new one each time.
    pub fn seed(&mut self) -> String {
        self.seed.clone().unwrap_or_else(|| self.random_seed())
    }

    /// A new seed, whatever the author chose.
    pub fn random_seed(&mut self) -> String {
        let bits = self.entropy.next_u64();
        text::concat(&[&text::number(bits as u32), "-", &text::number((bits >> 32) as u32)])
    }

    pub fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }

    /// A number that this game keeps for the whole site, such as a best time. It is read afresh, so a view that
    /// compares before it [remembers](Self::remember) never overwrites a better one from another widget or tab.
    pub fn recall(&self, name: &str) -> Option<u32> {
        self.store.recall(name)
    }

    /// Keeps a number. A game uses a fixed, small set of names, which is what bounds this storage.
    pub fn remember(&mut self, name: &str, value: u32) {
        self.store.remember(name, value);
    }

    /// Counts today towards the streak, if the seed is `daily`. Call it when the reader wins the dealt puzzle.
    pub fn solved_dealt_puzzle(&mut self) {
        let Some(today) = self.daily.as_ref().map(|today| today.number) else { return };
        if self.recall(LAST_DAILY) < Some(today) {
            self.remember(STREAK, self.streak().saturating_add(1));
            self.remember(LAST_DAILY, today);
        }
    }

    /// Days in a row, up to today or yesterday, on which the daily puzzle was solved.
    pub(crate) fn streak(&self) -> u32 {
        let yesterday = self.daily.as_ref().map(|today| today.number.saturating_sub(1));
        if yesterday.is_some() && self.recall(LAST_DAILY) >= yesterday { self.recall(STREAK).unwrap_or(0) } else { 0 }
    }

    /// Puts a text on the clipboard, or shows it to be copied where that is not allowed.
    pub fn copy(&mut self, copied: &str) {
        self.text_to_copy = Some(copied.into());
    }
}
