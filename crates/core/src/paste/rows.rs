//! Finding the rows in a nested array, in one spaced line, or under a size line.

use super::{DIGITS, PADDING, count, cut, holds, respell, span};
use crate::{Form, Grid, Size, TextError, text};

/// Board text with a line for each row, and what its size line said.
pub(crate) struct Rows {
    pub text: String,
    pub has_size_line: bool,
    /// The third number of a size line.
    pub total: Option<u32>,
}

impl Rows {
    pub fn find(written: &str, most: u8) -> Result<Self, TextError> {
        text::check_length(written)?;
        let mut rows = respell(written, "/\n\u{fe0f}", b"\n\n");
        if count(written, "]}") > 1 {
            rows = respell(&respell(&rows, "[{ \t\n,", b""), "]}", b"\n\n");
        } else if holds(written, "[{/") {
            rows = respell(&rows, "[{]} ", b"");
        }
        let (_, unpadded) = span(&rows, PADDING);
        if is_tatham_id(unpadded) {
            return Err(TextError::Form(Form::TathamId));
        }
        // Spaces can end rows only where they do not part single cells.
        let shape = |rows: &str| Grid::parse(rows, most, |_| Some(0)).map(|grid| grid.size());
        if !holds(text::trim(&rows), "\n,")
            && matches!(shape(&rows), Err(TextError::Ambiguous { .. } | TextError::TooLarge { .. }))
        {
            let split = respell(text::trim(&rows), " \t", b"\n\n");
            if !matches!(shape(&split), Ok(Size { width: 1, .. }) | Err(TextError::TooLarge { .. })) {
                rows = split;
            }
        }
        let (first, rest) = cut(span(&rows, PADDING).1, "\n");
        if let (Some((stated, numbers)), Ok(found)) = (size_line(first), shape(rest)) {
            let [one, other] = [stated[0], stated[usize::from(numbers > 1)]];
            let sides = [u32::from(found.width), u32::from(found.height)];
            // Programs disagree on which side comes first.
            let whole = shape(&rows);
            if (sides == [one, other] || sides == [other, one])
                && (holds(first, "x") || !matches!(whole, Err(TextError::BlankCell { .. })))
            {
                return Ok(Self { text: rest.into(), has_size_line: true, total: (numbers > 2).then_some(stated[2]) });
            }
            let has_cross = numbers > 1 && holds(first, "x");
            let is_no_row = matches!(whole, Err(TextError::Ragged { .. } | TextError::Ambiguous { .. }));
            // No corner of a minefield shows more than 3.
            if has_cross && one > 3 || is_no_row && (has_cross || sides.contains(&one)) {
                return Err(TextError::SizeLine { found });
            }
        }
        Ok(Self { text: rows, has_size_line: false, total: None })
    }
}

/// Whether a text starts like `7x7:`, `7x7cross:` or `9x9n10#`.
fn is_tatham_id(text: &str) -> bool {
    let (head, rest) = span(text, "0123456789xncros");
    holds(head, "x") && holds(head, DIGITS) && (rest.starts_with(':') || holds(head, "n") && rest.starts_with('#'))
}

/// Up to three numbers, as in `5`, `4 5` or `30x16x99`, and how many there are.
fn size_line(line: &str) -> Option<([u32; 3], usize)> {
    let line = text::normalize(line);
    let (mut numbers, mut found, mut rest) = ([0; 3], 0, line.as_str());
    while !rest.is_empty() {
        let (digits, after) = span(rest, DIGITS);
        *numbers.get_mut(found)? = text::parse_number(digits)?;
        found += 1;
        rest = span(after, " \t,;x").1;
    }
    // `01` and `1` are short rows.
    (!line.starts_with('0') && (found > 1 || numbers[0] > 1)).then_some((numbers, found))
}
