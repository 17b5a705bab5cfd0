//! The board, a press, and their text.

use super::lamps;
use crate::{Cell, Error, Game, Grid, Size, Status, TextError, text};

pub(super) const DIGITS: &[u8] = b"012345";

/// A rule that a press or a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The cell is not on the board.
    OffBoard,
    /// Every lamp is off already.
    Finished,
    /// The number of colours is not from 2 to 6.
    Colors,
    /// A lamp shows a colour that the board does not have.
    LampBeyondColors {
        /// The first such lamp.
        cell: Cell,
        /// How many colours there are, counting off.
        colors: u8,
    },
}

/// A board of lamps. A move is the cell to press.
///
/// ```
/// use masume_core::{Cell, Game, Status, lights_out::LightsOut};
/// let mut board = LightsOut::parse("22/20", None)?;
/// board.play(Cell::parse("a1")?).unwrap();
/// assert_eq!(board.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LightsOut {
    pub(super) lamps: Grid,
    pub(super) colors: u8,
}

impl LightsOut {
    /// The most rows or columns.
    pub const MOST_SIDE: u8 = lamps::MOST_SIDE;
    /// The most colours, counting off.
    pub const MOST_COLORS: u8 = 6;

    /// A board with every lamp off.
    pub fn dark(size: Size, colors: u8) -> Result<Self, Error<Fault>> {
        if size.width.max(size.height) > Self::MOST_SIDE {
            Err(TextError::TooLarge { most: Self::MOST_SIDE }.into())
        } else if size.area() == 0 {
            Err(TextError::Empty.into())
        } else if !(2..=Self::MOST_COLORS).contains(&colors) {
            Err(Error::Rule(Fault::Colors))
        } else {
            Ok(Self { lamps: Grid::filled(size, 0), colors })
        }
    }

    /// Reads board text. Without `colors`, there is one more than the highest digit, and there are at least two.
    pub fn parse(board: &str, colors: Option<u8>) -> Result<Self, Error<Fault>> {
        let lamps = lamps::read(board)?;
        let highest = lamps.values().iter().fold(1, |highest, &lamp| lamp.max(highest));
        let colors = Self::dark(lamps.size(), colors.unwrap_or(Self::MOST_COLORS.min(highest + 1)))?.colors;
        match lamps.values().iter().position(|&lamp| lamp >= colors) {
            Some(index) => Err(Error::Rule(Fault::LampBeyondColors { cell: lamps.size().cell(index), colors })),
            None => Ok(Self { lamps, colors }),
        }
    }

    /// Each lamp's colour, with 0 for off.
    pub fn lamps(&self) -> &Grid {
        &self.lamps
    }

    /// How many colours there are, counting off.
    pub fn colors(&self) -> u8 {
        self.colors
    }

    /// Writes board text.
    pub fn text(&self) -> String {
        self.lamps.text(DIGITS, '/')
    }

    /// Moves one lamp on by one colour and leaves its neighbours, as an editor does. A cell off the board is ignored.
    pub fn cycle_lamp(&mut self, cell: Cell) {
        self.advance(cell, 1);
    }

    /// Presses a cell even on a dark board, which the way to a target may start from or cross.
    pub fn press_anyway(&mut self, cell: Cell) {
        if self.lamps.get(cell).is_some() {
            self.press(cell, 1);
        }
    }

    /// The board that is darkened by just those presses that turn this one into `target`. There is none if `target`
    /// has another size, or shows a colour that this board lacks.
    ///
    /// ```
    /// use masume_core::lights_out::LightsOut;
    /// let (from, target) = (LightsOut::parse("012", None)?, LightsOut::parse("110", None)?);
    /// assert_eq!(from.toward(&target).unwrap().text(), "202");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn toward(&self, target: &Self) -> Option<Self> {
        let mut difference = self.clone();
        for (lamp, &wanted) in difference.lamps.values_mut().iter_mut().zip(target.lamps.values()) {
            *lamp = (*lamp + self.colors.checked_sub(wanted + 1)? + 1) % self.colors;
        }
        (self.lamps.size() == target.lamps.size()).then_some(difference)
    }

    pub(super) fn press(&mut self, cell: Cell, times: u8) {
        for (right, down) in [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)] {
            if let Some(near) = self.lamps.size().step(cell, right, down) {
                self.advance(near, times);
            }
        }
    }

    fn advance(&mut self, cell: Cell, steps: u8) {
        if let Some(index) = self.lamps.size().index(cell) {
            let lamp = &mut self.lamps.values_mut()[index];
            *lamp = (*lamp + steps) % self.colors;
        }
    }
}

impl Game for LightsOut {
    const ID: &'static str = "lights-out";
    type Move = Cell;
    type Fault = Fault;

    fn play(&mut self, cell: Cell) -> Result<(), Fault> {
        self.lamps.size().index(cell).ok_or(Fault::OffBoard)?;
        if self.status() == Status::Won {
            return Err(Fault::Finished);
        }
        self.press(cell, 1);
        Ok(())
    }

    fn status(&self) -> Status {
        if self.lamps.values().iter().all(|&lamp| lamp == 0) { Status::Won } else { Status::Playing }
    }

    fn parse_move(text: &str) -> Result<Cell, Error<Fault>> {
        Ok(Cell::parse(text)?)
    }

    fn move_text(cell: Cell) -> String {
        cell.name()
    }

    /// The number of colours, `_`, and the rows with `-` between them: `3_012-210`.
    fn setup_text(&self) -> String {
        text::concat(&[&text::number(self.colors.into()), "_", &self.lamps.text(DIGITS, '-')])
    }

    fn parse_setup(setup: &str) -> Result<Self, Error<Fault>> {
        let (colors, rows) = text::split_once(setup, b'_').ok_or(TextError::DamagedRecord)?;
        let colors = text::parse_number(colors).ok_or(TextError::DamagedRecord)?;
        let mut board = String::new();
        for row in text::split(rows, b'-') {
            board.push_str(row);
            board.push('/');
        }
        Self::parse(&board, Some(colors.min(255) as u8))
    }
}
