//! A game written as each move's number in its cell.

use super::super::Fault;
use super::super::rules::cell_at;
use crate::paste::{count, holds, respell};
use crate::{Error, Form, TextError, text};

/// The transcript, if the text is such a grid.
pub fn moves(written: &str) -> Result<Option<String>, Error<Fault>> {
    let mut numbers = Vec::new();
    let mut has_other_discs = false;
    for line in text::split(written, b'\n') {
        let is_ruled = holds(line, "|│\t,;");
        let fields = respell(line, "|│\t,; \n\"", if is_ruled { b"|||||" } else { b"||||||" });
        let mut fields = fields.as_str();
        if holds(line, "|│") {
            fields = fields.strip_prefix('|').unwrap_or(fields);
            fields = fields.strip_suffix('|').unwrap_or(fields);
        }
        let cells = || text::split(fields, b'|').filter(|field| is_ruled || !field.is_empty());
        let is_rule = count(line, "-─") > 16;
        // A ninth field is the row's own number.
        let (found @ 8..=10, false) = (cells().count(), is_rule || holds(line, "acdefgh")) else { continue };
        for field in cells().skip(usize::from(found > 8)).take(8) {
            has_other_discs |= holds(field, "xo*#(●○") && !matches!(numbers.len(), 27 | 28 | 35 | 36);
            numbers.push(text::parse_number(&text::normalize(field)).unwrap_or(0));
        }
    }
    let made = numbers.iter().filter(|&&number| number > 0).count();
    if numbers.len() != 64 || made == 0 {
        return Ok(None);
    } else if has_other_discs {
        return Err(TextError::Form(Form::OwnStart).into());
    }
    let mut moves = String::new();
    for number in 1..=made as u8 {
        let square = numbers.iter().position(|&found| found == u32::from(number));
        moves.push_str(&cell_at(square.ok_or(Error::Rule(Fault::MissingNumber(number)))? as u32).name());
    }
    Ok(Some(moves))
}
