//! The built-in runs of puzzles, as the text that an author's own stages have.

use crate::text;

/// Turns lines of `Japanese name,English name,puzzle` into `name=puzzle; name=puzzle`.
pub(crate) fn stage_text(table: &str, japanese: bool) -> String {
    let mut stages = String::new();
    for line in text::split(table, b'\n') {
        let mut fields = text::split(line, b',');
        if let (Some(first), Some(second), Some(puzzle)) = (fields.next(), fields.next(), fields.next()) {
            let separator = if stages.is_empty() { "" } else { "; " };
            stages.push_str(&text::concat(&[separator, if japanese { first } else { second }, "=", puzzle]));
        }
    }
    stages
}
