//! Reading board text as people type and paste it.

use super::{Grid, Size};
use crate::{TextError, text};

impl Grid {
    /// Reads board text with at most `most` rows and columns.
    ///
    /// Rows end at `/`, at line breaks, or else at commas. Spaces, tabs and (between rows that end otherwise) commas may
    /// stand between cells. `value_of` is given each cell in lower case and half width, with `×` as `x`.
    ///
    /// ```
    /// use masume_core::Grid;
    /// let digit = |symbol: char| symbol.to_digit(10).map(|digit| digit as u8);
    /// assert_eq!(Grid::parse("０ １\r\n１ ０", 8, digit)?.text(b"01", '/'), "01/10");
    /// # Ok::<(), masume_core::TextError>(())
    /// ```
    pub fn parse(written: &str, most: u8, value_of: fn(char) -> Option<u8>) -> Result<Self, TextError> {
        text::check_length(written)?;
        let written = text::trim(written);
        let commas_end_rows = !written.chars().any(|symbol| matches!(text::fold(symbol), '/' | '\n'));
        let mut reader = Reader { most, value_of, grid: Self::filled(Size::default(), 0), row: Row::default() };
        let mut saw_comma = false;
        for symbol in written.chars() {
            match text::fold(symbol) {
                '/' | '\n' => reader.end_row()?,
                ',' | ';' if commas_end_rows => {
                    saw_comma = true;
                    reader.end_row()?;
                }
                ',' | ';' => reader.row.pending_commas += 1,
                '\t' => reader.row.pending_tabs += 1,
                ' ' | '"' => reader.row.pending_space = true,
                // Editors turn three dots into one character.
                '…' => (0..3).try_for_each(|_| reader.cell('.', symbol))?,
                folded => reader.cell(folded, symbol)?,
            }
        }
        reader.end_row()?;
        match reader.grid.size {
            Size { height: 0, .. } => Err(TextError::Empty),
            // `1,0,1` could be a row or a column.
            Size { width: 1, height: 2.. } if saw_comma => Err(TextError::Ambiguous { row: 1, column: 2 }),
            _ => Ok(reader.grid),
        }
    }
}

struct Reader {
    most: u8,
    value_of: fn(char) -> Option<u8>,
    grid: Grid,
    row: Row,
}

#[derive(Default)]
struct Row {
    length: u8,
    /// Whether its first two cells had a separator between them. The rest must do likewise.
    separated: bool,
    pending_commas: u32,
    pending_tabs: u32,
    pending_space: bool,
}

impl Reader {
    fn cell(&mut self, folded: char, found: char) -> Result<(), TextError> {
        let Row { length, separated, pending_commas, pending_tabs, pending_space } = self.row;
        if length == self.most || self.grid.size.height == self.most {
            return Err(TextError::TooLarge { most: self.most });
        }
        let (row, column) = (self.grid.size.height + 1, length + 1);
        let value = (self.value_of)(folded).ok_or(TextError::UnknownSymbol { row, column, found })?;
        let after_separator = pending_space || pending_commas + pending_tabs > 0;
        let after_blank_cell = length > 0 && pending_commas.max(pending_tabs) > 1;
        if after_blank_cell || (length > 1 && after_separator != separated) {
            return Err(TextError::Ambiguous { row, column });
        }
        self.grid.values.push(value);
        self.row = Row { length: column, separated: after_separator, ..Row::default() };
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), TextError> {
        let found = std::mem::take(&mut self.row).length;
        let Size { width: expected, height } = self.grid.size;
        if found == 0 {
            return Ok(());
        }
        if height > 0 && found != expected {
            return Err(TextError::Ragged { row: height + 1, expected, found });
        }
        self.grid.size = Size::new(found, height + 1);
        Ok(())
    }
}
