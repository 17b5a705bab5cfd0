//! Boards drawn with blanks where there is no hole.

use super::Lattice;
use crate::paste::{holds, is_among};
use crate::{Form, TextError, text};

const IN_DOUBT: TextError = TextError::Form(Form::UnevenIndent);
const TAB: usize = 4;

/// Where a line's cells start and end, and how many there are.
#[derive(Clone, Copy)]
struct Line {
    first: usize,
    last: usize,
    cells: usize,
}

/// Board text for a drawing, and the lattice if it shows one. `None` if no blank in it stands for anything.
pub(super) fn read(written: &str) -> Result<Option<(String, Option<Lattice>)>, TextError> {
    if holds(written, "_/[{") {
        return Ok(None);
    }
    // In a spreadsheet's rows, only the separators take up room.
    let is_sheet = text::split(written, b'\n').any(|line| holds(text::trim(line).trim_end_matches(','), "\t,;"));
    let (mut cells, mut lines) = (Vec::new(), Vec::<Line>::new());
    let (mut x, mut is_new_line, mut pitch, mut is_wide) = (0, true, usize::MAX, false);
    for symbol in written.chars() {
        match text::fold(symbol) {
            '\n' => (x, is_new_line) = (0, true),
            '\t' | ',' | ';' if is_sheet => x += 1,
            '\t' => x += TAB,
            ' ' if !is_sheet && !matches!(symbol, '\u{feff}' | '\u{200b}') => x += 1,
            ' ' | '"' | ',' | ';' | '\u{fe0f}' => {}
            folded => {
                for _ in 0..if folded == '…' { 3 } else { 1 } {
                    match lines.last_mut() {
                        Some(line) if !is_new_line => {
                            pitch = pitch.min(x - line.last);
                            (line.last, line.cells) = (x, line.cells + 1);
                        }
                        _ => lines.push(Line { first: x, last: x, cells: 1 }),
                    }
                    cells.push((x, lines.len() - 1, if folded == '…' { '.' } else { symbol }));
                    is_wide |= is_among("●○■□⚫⚪", symbol);
                    (x, is_new_line) = (x + usize::from(!is_sheet), false);
                }
            }
        }
    }
    let [top, second, ..] = lines[..] else { return Ok(None) };
    let all = |from: usize, holds: &dyn Fn(&Line) -> bool| lines.iter().skip(from).all(holds);
    let is_rectangle = all(0, &|line| line.cells == top.cells);
    let rest_line_up = all(1, &|line| line.first == second.first);
    if pitch == 0 {
        return Ok(None);
    } else if rest_line_up && top.first == second.first {
        // Without an indent, a short row may as well be a slip.
        let is_staircase = lines.iter().zip(1..).all(|(line, cells)| line.cells == cells);
        if is_rectangle && !is_sheet || !(all(0, &|line| line.last == top.last) || is_staircase && lines.len() > 2) {
            return Ok(None);
        }
    } else if is_rectangle && rest_line_up && top.first == 0 && second.first >= TAB && !is_sheet {
        // The board starts right after the quotation mark of an attribute, and goes on indented.
        return Ok(None);
    } else if !is_sheet {
        let may_have_lost_indent = top.first < second.first && top.cells <= second.cells;
        let has_unknown_widths = holds(written, "\t") || is_wide && written.bytes().any(|byte| byte == b' ');
        let is_centred = all(0, &|line| line.first + line.last == top.first + top.last);
        if is_rectangle || may_have_lost_indent || has_unknown_widths && !is_centred {
            return Err(IN_DOUBT);
        }
    }
    let pitch = if is_sheet || pitch == usize::MAX { 1 } else { pitch };
    // On a triangular lattice each row is drawn half a hole left of the one above.
    for (shift, lattice) in [(0, None), (pitch / 2, Some(Lattice::Triangle))] {
        if let Some(board) = on_grid(&cells, pitch, shift)? {
            return Ok(Some((board, lattice)));
        }
    }
    Err(IN_DOUBT)
}

/// The cells as board text, if they all stand on a grid with this pitch whose rows each move left by `shift`.
fn on_grid(cells: &[(usize, usize, char)], pitch: usize, shift: usize) -> Result<Option<String>, TextError> {
    const MOST: u8 = super::PegSolitaire::MOST_SIDE;
    let (mut left, mut right) = (usize::MAX, 0);
    for &(x, row, _) in cells {
        let x = x.saturating_add(row.saturating_mul(shift));
        (left, right) = (left.min(x), right.max(x));
    }
    let width = (right - left) / pitch + 1;
    let (mut board, mut written) = (String::new(), 0);
    let mut put = |at: usize, symbol: Option<char>| {
        while written < at + usize::from(symbol.is_some()) {
            board.push(symbol.filter(|_| written == at).unwrap_or('_'));
            written += 1;
            if written % width == 0 {
                board.push('/');
            }
        }
    };
    let mut height = 0;
    for &(x, row, symbol) in cells {
        if width.max(row + 1) > usize::from(MOST) {
            return Err(TextError::TooLarge { most: MOST });
        }
        let x = x + row * shift - left;
        if !x.is_multiple_of(pitch) {
            return Ok(None);
        }
        put(row * width + x / pitch, Some(symbol));
        height = row + 1;
    }
    put(height * width, None);
    Ok(Some(board))
}
