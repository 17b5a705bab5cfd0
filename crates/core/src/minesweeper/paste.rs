//! Reading fields and moves, as we and other programs write them.

use super::rules::{MINE, NUMBER, OPEN, Origin, lay};
use super::seen::{HIDDEN, SHOWN_MINE, SYMBOLS};
use super::{Fault, MOST_SIDE, Minesweeper, Move, Seen};
use crate::paste::{Rows, Stretch, around, count, cut, holds, respell, span};
use crate::{BadMove, Error, Form, Grid, Likelier, ReadMoves, Reading, Status, TextError, text};

const MINES: &str = "x*●💣";
const CLOSED: &str = "#?h";

/// The rows of a field in a form that plain board text does not cover.
fn rows(written: &str) -> Result<Rows, TextError> {
    let line = text::trim(written);
    // Pairs of hex digits, of which the third is the high byte of the number of mines.
    let is_hex = span(line, "0123456789abcdef ").1.is_empty() && count(line, " ") * 3 + 2 == line.len();
    if is_hex && line.len() > 16 && line.as_bytes()[6] == b'0' {
        Err(TextError::Form(Form::Mbf))
    } else if around(written, "||").is_some() {
        Err(TextError::Form(Form::Spoilers))
    } else if holds(written, "|") {
        Err(TextError::Form(Form::Framed))
    } else {
        // A `.mine` file may be signed, and the kata's input ends with an empty size.
        let field = cut(written, "Game created by").0;
        let end = text::trim(field).strip_suffix("\n0 0").filter(|_| holds(field, "*") && holds(field, "."));
        Rows::find(end.unwrap_or(field), MOST_SIDE)
    }
}

fn parse_board(board: &str) -> Result<Minesweeper, Error<Fault>> {
    let marks = Grid::parse(board, MOST_SIDE, |symbol| match symbol {
        'x' | '*' | '●' | '■' | '💣' => Some(MINE),
        '.' | '・' | '○' | '□' => Some(0),
        '0'..='8' => Some(OPEN | (symbol as u8 - b'0')),
        _ => None,
    })?;
    let field = lay(&marks, Origin::Author, None)?;
    for (index, (&mark, &cell)) in marks.values().iter().zip(field.cells.values()).enumerate() {
        if mark & OPEN != 0 && mark != cell {
            return Err(Error::Rule(Fault::WrongNumber { cell: marks.size().cell(index), actual: cell & NUMBER }));
        }
    }
    Ok(field)
}

/// An author's board, whose numbers may be checked only once it is known where its rows start.
fn authors(written: &str) -> Result<Minesweeper, Error<Fault>> {
    let mut rows = String::new();
    let field = parse_board(written).or_else(|_| {
        rows = self::rows(written)?.text;
        let has_closed_cells = holds(&rows, MINES) && !holds(&rows, ".");
        parse_board(&if has_closed_cells { respell(&rows, "#?h-", b"....") } else { rows.clone() })
    });
    match field {
        Err(_) if !holds(&rows, MINES) && holds(&rows, "012345678f") && shown(written).is_ok() => {
            Err(Error::Rule(Fault::AsSeen))
        }
        _ => field,
    }
}

/// What a player sees, with the total if the text gives one.
fn shown(written: &str) -> Result<Seen, TextError> {
    if holds(written, "■") && holds(written, "□") {
        return Err(TextError::Form(Form::TwoClosed));
    }
    let plain = |rows: &str| {
        Grid::parse(rows, MOST_SIDE, |symbol| match symbol {
            'x' | '💣' => Some(SHOWN_MINE),
            _ => super::seen::value_in_play(symbol),
        })
    };
    // No corner shows more than 3, so `5x4x2` is never a row.
    if let Some(cells) = plain(written).ok().filter(|cells| !matches!(cells.values(), [4..=8, SHOWN_MINE, ..])) {
        return Ok(Seen { cells, total: None });
    }
    let Rows { text: mut rows, total, .. } = rows(written)?;
    if holds(&rows, "!") && !holds(&rows, "#?h.") {
        rows = respell(&rows, "x", b"#");
    }
    if holds(&rows, CLOSED) {
        // Beside a closed cell's own symbol a dot is an open blank, unless the blanks are written 0.
        if holds(&rows, "0") && holds(&rows, ".・…") || holds(&rows, "…■□") {
            return Err(TextError::Form(Form::TwoClosed));
        }
        rows = respell(&rows, "#?h.・-_*", b"...0000f");
    }
    Ok(Seen { cells: plain(&respell(&rows, "!", b"f"))?, total })
}

impl Minesweeper {
    /// Reads an author's board: `x` is a mine, `.` is safe, and a digit is a cell that is already open.
    ///
    /// If every safe cell is a digit, the text is the answer to a field, and all of them are closed.
    pub fn parse(board: &str) -> Result<Self, Error<Fault>> {
        let mut field = authors(board)?;
        if field.standing() == Status::Won {
            field.cover();
        }
        Ok(field)
    }

    /// Reads a field as a player sees it: `.` hidden, `f` a flag, a digit, and `s` for an open cell with no number.
    ///
    /// It holds no mines, so it judges nothing and never ends: a cell that is opened becomes an `s`. Its flags prove
    /// nothing, so it has no chords. The solvers say what is certain, and whether the numbers can be met at all.
    ///
    /// ```
    /// use masume_core::Game;
    /// use masume_core::minesweeper::Minesweeper;
    ///
    /// let mut field = Minesweeper::as_seen("f../121", None)?;
    /// field.play(Minesweeper::parse_move("b1")?).unwrap();
    /// assert_eq!(field.seen().text(), "fs./121");
    /// # Ok::<(), masume_core::Error<masume_core::minesweeper::Fault>>(())
    /// ```
    pub fn as_seen(board: &str, total: Option<u32>) -> Result<Self, Error<Fault>> {
        Self::from_seen(shown(board)?, total)
    }

    /// Reads a field for an article: [as seen](Self::as_seen) if it shows no mine, and otherwise as an author's board.
    ///
    /// Unlike [`parse`](Self::parse), it leaves a field cleared if every safe cell is written as a number.
    pub fn parse_as_drawn(board: &str, total: Option<u32>) -> Result<Self, Error<Fault>> {
        // Squares with no number are mines and safe cells.
        let seen = Self::as_seen(board, total);
        match authors(board) {
            Ok(field) if seen.is_err() || !holds(board, "012345678") && holds(board, "□") => Ok(field),
            Err(error) if seen.is_err() && holds(board, MINES) && error != Error::Rule(Fault::AsSeen) => Err(error),
            _ => seen,
        }
    }
}

impl Seen {
    /// Reads board text: `.` hidden, `f` a flag, `0` to `8`, `s` for a safe cell whose number is not known, and `x`
    /// for a mine that a lost game shows. A total in the text overrules `mines`.
    pub fn parse(board: &str, mines: u32) -> Result<Self, TextError> {
        Self::parse_without_total(board).map(|seen| Self { total: seen.total.or(Some(mines)), ..seen })
    }

    /// Reads board text as [`parse`](Self::parse) does, for a field that may hold any number of mines,
    /// unless the text itself gives a [`total`](Self::total).
    pub fn parse_without_total(board: &str) -> Result<Self, TextError> {
        shown(board)
    }

    /// What a text that [`parse`](Self::parse) accepts more likely means, such as closed cells for its `x`.
    pub fn likelier(written: &str) -> Option<Likelier> {
        let cells = shown(written).ok()?.cells;
        Likelier::of_shape(written, &cells, SYMBOLS).or_else(|| {
            let has = |value| cells.values().contains(&value);
            (has(SHOWN_MINE) && !has(HIDDEN))
                .then(|| Likelier { reading: Reading::ClosedCells, board: cells.text(b"012345678.f.s", '/') })
        })
    }
}

impl ReadMoves for Minesweeper {
    fn read_moves(&mut self, stretch: &str, moves: &mut Vec<Move>) -> Result<(), BadMove<Fault>> {
        let mut stretch = Stretch(stretch);
        loop {
            let rest = stretch.0;
            let next = stretch.next()?;
            let gap = next.map_or(rest, |(gap, _)| gap);
            let is_flag = next.is_some() && gap.chars().next_back().map(text::fold) == Some('!');
            // `b2!` may be meant as a flag, so it is not skipped as praise.
            if count(gap, "!?") > usize::from(is_flag) {
                return Err(BadMove::unreadable(text::trim(gap)));
            }
            let Some((_, cell)) = next else { return Ok(()) };
            BadMove::play(self, if is_flag { Move::Flag(cell) } else { Move::Open(cell) }, moves)?;
        }
    }
}
