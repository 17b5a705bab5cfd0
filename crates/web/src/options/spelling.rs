//! Guesses what a misspelt option meant.

/// Names that pages often use, which happen to lie near one of ours.
const OTHER_WORDS: [&str; 7] = ["model", "speed", "slide", "state", "share", "stop", "steps"];

/// Whether `typed` is a slip or, in a long name, two slips away from `name`.
pub fn near_miss(typed: &str, name: &str) -> bool {
    let (letters, meant) = (typed.as_bytes(), name.as_bytes());
    letters.first() == meant.first()
        && !OTHER_WORDS.contains(&typed)
        && is_within(letters, meant, 1 + u32::from(meant.len() > 7))
}

/// A slip adds, drops or changes a letter, or swaps two.
fn is_within(typed: &[u8], meant: &[u8], slips: u32) -> bool {
    if typed.first() == meant.first() {
        return typed.is_empty() || is_within(&typed[1..], &meant[1..], slips);
    }
    let is_swapped = typed.first() == meant.get(1) && typed.get(1) == meant.first();
    slips > 0
        && [(1, 0), (0, 1), (1, 1), if is_swapped { (2, 2) } else { (1, 1) }].iter().any(|&(skipped, passed)| {
            typed.get(skipped..).zip(meant.get(passed..)).is_some_and(|(rest, due)| is_within(rest, due, slips - 1))
        })
}
