//! Rectangles of cells, and their names.

mod board_text;

use crate::TextError;
use crate::text::{self, parse_number};

/// A cell, counted from 0 at the top left and named like a spreadsheet's.
///
/// ```
/// let cell = masume_core::Cell::parse("ＡＤ16")?;
/// assert_eq!((cell.column, cell.row), (29, 15));
/// assert_eq!(cell.name(), "ad16");
/// # Ok::<(), masume_core::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// Copied in one go, rather than byte by byte.
#[repr(C, align(2))]
pub struct Cell {
    /// From the left.
    pub column: u8,
    /// From the top.
    pub row: u8,
}

impl Cell {
    /// The cell at `column` and `row`.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Reads a name in either case or width.
    pub fn parse(name: &str) -> Result<Self, TextError> {
        text::check_length(name)?;
        let name = text::normalize(name);
        let letters = name.bytes().take_while(u8::is_ascii_lowercase).count();
        let column = name.bytes().take(letters.min(3)).fold(0, |sum, letter| sum * 26 + u32::from(letter - b'a') + 1);
        match (column, name.get(letters..).and_then(parse_number)) {
            (1..=255, Some(row @ 1..=255)) => Ok(Self::new(column as u8 - 1, row as u8 - 1)),
            _ => Err(TextError::NotAMove),
        }
    }

    /// Its name, such as `d4`.
    pub fn name(self) -> String {
        let mut name = String::new();
        if self.column >= 26 {
            name.push(char::from(b'a' + self.column / 26 - 1));
        }
        name.push(char::from(b'a' + self.column % 26));
        text::push_number(&mut name, u32::from(self.row) + 1);
        name
    }
}

/// The width and height of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// Copied in one go, rather than byte by byte.
#[repr(C, align(2))]
pub struct Size {
    /// Columns.
    pub width: u8,
    /// Rows.
    pub height: u8,
}

impl Size {
    /// A size of `width` columns and `height` rows.
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    /// Reads `30x16` or `30×16`, with neither side longer than `most`.
    pub fn parse(written: &str, most: u8) -> Result<Self, TextError> {
        text::check_length(written)?;
        let written = text::normalize(written);
        let (width, height) = text::split_once(&written, b'x').ok_or(TextError::NotASize)?;
        let side = |digits| match parse_number(text::trim(digits)) {
            None | Some(0) => Err(TextError::NotASize),
            Some(side) if side > u32::from(most) => Err(TextError::TooLarge { most }),
            Some(side) => Ok(side as u8),
        };
        Ok(Self::new(side(width)?, side(height)?))
    }

    /// Writes `30x16`.
    pub fn text(self) -> String {
        text::concat(&[&text::number(self.width.into()), "x", &text::number(self.height.into())])
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Where `cell` comes in reading order, if it is on the board.
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        (cell.column < self.width && cell.row < self.height)
            .then(|| usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column))
    }

    /// The cell at `index` in reading order.
    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        let width = usize::from(self.width.max(1));
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// The cell `right` and `down` from `cell`, if it is on the board.
    #[inline]
    pub fn step(self, cell: Cell, right: i8, down: i8) -> Option<Cell> {
        let moved = Cell::new(cell.column.checked_add_signed(right)?, cell.row.checked_add_signed(down)?);
        self.index(moved).map(|_| moved)
    }
}

/// A rectangle of small values, whose meaning belongs to a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    values: Vec<u8>,
}

impl Grid {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: u8) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The values in reading order, to change.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [u8] {
        &mut self.values
    }

    /// The value at `cell`, if it is on the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.values.get(self.size.index(cell)?).copied()
    }

    /// Writes board text, with `symbols[value]` for each cell and `separator` between rows.
    /// A value without a symbol is written `?`.
    pub fn text(&self, symbols: &[u8], separator: char) -> String {
        let mut written = String::new();
        for (index, &value) in self.values.iter().enumerate() {
            if index > 0 && self.size.cell(index).column == 0 {
                written.push(separator);
            }
            written.push(symbols.get(usize::from(value)).map_or('?', |&symbol| char::from(symbol)));
        }
        written
    }
}
