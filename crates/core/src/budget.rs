//! Limits on a solver's work, and solvers that can pause.

/// How much work a [`Search`] may do before it pauses. A step is very roughly 100 ns of work.
///
/// ```
/// let mut budget = masume_core::Budget::steps(10);
/// assert!(budget.spend(6));
/// assert!(!budget.spend(6));
/// ```
pub struct Budget<'a> {
    steps_left: u64,
    time_is_up: Option<&'a mut dyn FnMut() -> bool>,
}

/// Reading a clock is slow in a browser, so it is asked about every half millisecond.
const STEPS_BETWEEN_CLOCK_READS: u64 = 4096;

impl<'a> Budget<'a> {
    /// A fixed amount of work, the same on every machine.
    pub fn steps(steps: u64) -> Self {
        Self { steps_left: steps, time_is_up: None }
    }

    /// No limit.
    pub fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// Work until the caller's clock says to stop.
    pub fn until(time_is_up: &'a mut dyn FnMut() -> bool) -> Self {
        Self { steps_left: STEPS_BETWEEN_CLOCK_READS, time_is_up: Some(time_is_up) }
    }

    /// Counts work, and says whether there is room for more. Once false, it stays false.
    #[inline(always)]
    pub fn spend(&mut self, steps: u64) -> bool {
        if steps < self.steps_left {
            self.steps_left -= steps;
            return true;
        }
        self.renew()
    }

    /// Whether [`spend`](Self::spend) has run out.
    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    /// Does `work` without a limit, and says how many steps it took.
    pub(crate) fn measure<T>(work: impl FnOnce(&mut Budget) -> T) -> (T, u64) {
        let mut budget = Budget::unlimited();
        let result = work(&mut budget);
        (result, u64::MAX - budget.steps_left)
    }

    /// Whether the clock, if there is one, allows more. This is for work that is not counted in steps.
    pub(crate) fn has_time(&mut self) -> bool {
        self.time_is_up.is_none() || self.renew()
    }

    /// Grants another batch of steps if there is a clock and it has time left.
    #[cold]
    fn renew(&mut self) -> bool {
        let has_time = !self.is_spent() && self.time_is_up.as_mut().is_some_and(|time_is_up| !time_is_up());
        self.steps_left = if has_time { STEPS_BETWEEN_CLOCK_READS } else { 0 };
        has_time
    }
}

/// What a solver concluded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome<T> {
    /// An answer.
    Found(T),
    /// It is proved that there is none.
    Impossible,
    /// The budget ran out first. This says nothing about whether there is an answer.
    GaveUp,
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(answer) => Some(answer),
            Self::Impossible | Self::GaveUp => None,
        }
    }

    /// Converts the answer, if there is one.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found(answer) => Outcome::Found(convert(answer)),
            Self::Impossible => Outcome::Impossible,
            Self::GaveUp => Outcome::GaveUp,
        }
    }
}

/// A solver that pauses when its budget is spent and carries on with the next one.
pub trait Search {
    /// What it finds.
    type Answer;

    /// Works until it is done, or returns `None` because the budget is spent.
    fn resume(&mut self, budget: &mut Budget) -> Option<Outcome<Self::Answer>>;

    /// The best that can be said of an unfinished search.
    fn give_up(&mut self) -> Outcome<Self::Answer> {
        Outcome::GaveUp
    }

    /// The share of the work that is done, from 0 to 1, where the search can tell.
    fn progress(&self) -> Option<f32> {
        None
    }

    /// What this search has found out since the last call, or `None` if it is of a kind that works alone.
    ///
    /// To use several threads, start the same search on each, and make [helpers](Self::become_helper) of all but one.
    /// Pass each one's findings to the others every few milliseconds, and they divide the work among themselves.
    fn take_findings(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// Takes what another search of the same problem gave from [`take_findings`](Self::take_findings). It is trusted.
    fn add_findings(&mut self, _findings: &[u8]) {}

    /// Makes this search a helper of another. Helpers are numbered from 1, and may be dropped at any time.
    fn become_helper(&mut self, _number: u8) {}

    /// Runs within one budget, and gives up if that is not enough.
    fn run(mut self, mut budget: Budget) -> Outcome<Self::Answer>
    where
        Self: Sized,
    {
        self.resume(&mut budget).unwrap_or_else(|| self.give_up())
    }
}
