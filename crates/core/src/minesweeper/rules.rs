//! The field, and what a click does to it.

use super::seen::{FLAGGED, HIDDEN, SHOWN_MINE, UNNUMBERED};
use super::{Face, MOST_SIDE, Seen};
use crate::{Cell, Error, Grid, Size, Status, TextError};

// A cell holds these bits and the number of mines around it.
pub(super) const NUMBER: u8 = 15;
pub(super) const MINE: u8 = 16;
pub(super) const OPEN: u8 = 32;
pub(super) const FLAG: u8 = 64;

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Opens a hidden cell. On a number with that many flags around it, opens its other neighbours: a chord.
    Open(Cell),
    /// Puts a flag on a hidden cell, or takes it off.
    Flag(Cell),
}

/// A rule that a move or a field breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The cell is not on the field.
    OffBoard,
    /// The game has ended.
    Finished,
    /// A flagged cell cannot be opened.
    Flagged,
    /// An open cell cannot be flagged.
    AlreadyOpen,
    /// The flags around the number do not match it, or it has nothing left to open.
    NoChord,
    /// Nothing can be opened until the mines are laid.
    NotLaid,
    /// A field needs a mine and a safe cell.
    MineCount {
        /// The most mines that this field can hold.
        most: u32,
    },
    /// A number on an author's board disagrees with the mines around it.
    WrongNumber {
        /// Where the number is.
        cell: Cell,
        /// How many mines are around it.
        actual: u8,
    },
    /// A board to play on has numbers or flags but no mine, so it is a field as a player sees it.
    AsSeen,
}

/// Where the mines came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    NotLaid,
    Author,
    /// Laid at random, but for this first click.
    Random(Cell),
    /// Logic alone wins from this first click.
    Logical(Cell),
    /// Nobody knows: there is only what a player sees.
    AsSeen {
        has_total: bool,
    },
}

/// A field, hidden mines included.
///
/// ```
/// use masume_core::minesweeper::Minesweeper;
/// use masume_core::{Game, Status};
///
/// let mut game = Minesweeper::parse("x.../..../...x")?;
/// game.play(Minesweeper::parse_move("d1")?).unwrap();
/// assert_eq!(game.seen().text(), ".100/.111/....");
/// assert_eq!(game.status(), Status::Playing);
/// # Ok::<(), masume_core::Error<masume_core::minesweeper::Fault>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Minesweeper {
    pub(super) cells: Grid,
    pub(super) origin: Origin,
    mines: u32,
    opened: u32,
    flags: u32,
    flagged_mines: u32,
    exploded: bool,
}

impl Minesweeper {
    /// A field whose mines are not laid yet. It takes flags; a [`Dealer`](super::Dealer) lays it for the first click.
    pub fn blank(size: Size, mines: u32) -> Result<Self, Error<Fault>> {
        if size.width.max(size.height) > MOST_SIDE {
            return Err(TextError::TooLarge { most: MOST_SIDE }.into());
        }
        let most = (size.area() as u32).saturating_sub(1);
        if mines == 0 || mines > most {
            return Err(Error::Rule(Fault::MineCount { most }));
        }
        Ok(Self::new(&Grid::filled(size, 0), mines, Origin::NotLaid))
    }

    pub(super) fn from_seen(
        Seen { cells: shown, total: stated }: Seen,
        total: Option<u32>,
    ) -> Result<Self, Error<Fault>> {
        let total = stated.or(total);
        let (mines, most) = (total.unwrap_or(0), shown.size().area() as u32);
        if mines > most {
            return Err(Error::Rule(Fault::MineCount { most }));
        }
        let mut field = Self::new(&Grid::filled(shown.size(), 0), mines, Origin::AsSeen { has_total: total.is_some() });
        for (index, &value) in shown.values().iter().enumerate() {
            match value {
                HIDDEN => {}
                FLAGGED => field.toggle_flag(index),
                SHOWN_MINE => {
                    let Cell { column, row } = shown.size().cell(index);
                    return Err(TextError::UnknownSymbol { row: row + 1, column: column + 1, found: 'x' }.into());
                }
                number => field.show(index, number),
            }
        }
        Ok(field)
    }

    pub(super) fn click(&mut self, chosen: Move) -> Result<(), Fault> {
        let (Move::Open(cell) | Move::Flag(cell)) = chosen;
        let index = self.size().index(cell).ok_or(Fault::OffBoard)?;
        if self.standing() != Status::Playing {
            return Err(Fault::Finished);
        }
        match (chosen, self.cells.values()[index] & (OPEN | FLAG)) {
            (Move::Flag(_), OPEN) => return Err(Fault::AlreadyOpen),
            (Move::Flag(_), _) => self.toggle_flag(index),
            (_, FLAG) => return Err(Fault::Flagged),
            (_, OPEN) if self.is_as_seen() => return Err(Fault::NoChord),
            (_, OPEN) => return self.chord(index),
            _ if self.is_as_seen() => self.show(index, UNNUMBERED),
            _ if !self.is_laid() => return Err(Fault::NotLaid),
            _ => self.flood(index),
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn standing(&self) -> Status {
        // Flags from before the first click are replayed on the dealt field, and must not end the game ahead of it.
        let has_begun = self.opened > 0 || self.origin == Origin::Author;
        let flags_are_exact = self.flags == self.mines && self.flagged_mines == self.mines;
        if self.is_as_seen() {
            Status::Playing
        } else if self.exploded {
            Status::Lost
        } else if self.opened + self.mines == self.size().area() as u32 || (has_begun && flags_are_exact) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Closes every cell again.
    pub(super) fn cover(&mut self) {
        self.cells.values_mut().iter_mut().for_each(|cell| *cell &= !OPEN);
        self.opened = 0;
    }

    /// Takes the `MINE`, `OPEN` and `FLAG` bits of `marks`, and works out the rest.
    pub(super) fn new(marks: &Grid, mines: u32, origin: Origin) -> Self {
        let size = marks.size();
        let cells = Grid::filled(size, 0);
        let mut field = Self { cells, origin, mines, opened: 0, flags: 0, flagged_mines: 0, exploded: false };
        for (index, &mark) in marks.values().iter().enumerate() {
            if mark & MINE != 0 {
                field.cells.values_mut()[index] |= MINE;
                for_neighbours(size, index, &mut |neighbour| field.cells.values_mut()[neighbour] += 1);
            }
            if mark & OPEN != 0 {
                field.uncover(index);
            } else if mark & FLAG != 0 {
                field.toggle_flag(index);
            }
        }
        field
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// How many mines it has, or 0 if it has no [`total`](Self::total).
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// How many mines it has. Only a field [as seen](Self::as_seen) may leave that open.
    pub fn total(&self) -> Option<u32> {
        (self.origin != Origin::AsSeen { has_total: false }).then_some(self.mines)
    }

    /// Whether it is only [what a player sees](Self::as_seen).
    pub fn is_as_seen(&self) -> bool {
        matches!(self.origin, Origin::AsSeen { .. })
    }

    /// Whether the cell at `index` is open with no number, which happens only on a field [as seen](Self::as_seen).
    pub fn is_unnumbered(&self, index: usize) -> bool {
        self.cells.values().get(index) == Some(&(OPEN | UNNUMBERED))
    }

    /// Mines minus flags, which may be negative.
    pub fn mines_left(&self) -> i32 {
        self.mines as i32 - self.flags as i32
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> u32 {
        self.opened
    }

    /// Whether cells can be opened, which is so unless the field waits for a [`Dealer`](super::Dealer).
    pub fn is_laid(&self) -> bool {
        self.origin != Origin::NotLaid
    }

    /// The first click that the mines were laid for. An author's board has none.
    pub fn start(&self) -> Option<Cell> {
        match self.origin {
            Origin::Random(cell) | Origin::Logical(cell) => Some(cell),
            Origin::NotLaid | Origin::Author | Origin::AsSeen { .. } => None,
        }
    }

    /// Whether the dealer proved that logic alone wins from the [`start`](Self::start).
    pub fn is_logical(&self) -> bool {
        matches!(self.origin, Origin::Logical(_))
    }

    /// The same field with its [`start`](Self::start) already opened.
    pub fn with_start_open(mut self) -> Self {
        if let Some(index) = self.start().and_then(|cell| self.size().index(cell)) {
            self.flood(index);
        }
        self
    }

    /// What the player sees in each cell, in reading order.
    #[inline(never)]
    pub fn face(&self, index: usize) -> Face {
        let cell = self.cells.values().get(index).copied().unwrap_or(0);
        match (cell & MINE != 0, cell & OPEN != 0, cell & FLAG != 0) {
            (true, true, _) => Face::Exploded,
            (false, true, _) if cell & NUMBER == UNNUMBERED => Face::Number(0),
            (false, true, _) => Face::Number(cell & NUMBER),
            (true, _, true) if self.exploded => Face::FlaggedMine,
            (true, _, false) if self.exploded => Face::Mine,
            (false, _, true) if self.exploded => Face::WrongFlag,
            (_, _, true) => Face::Flag,
            _ => Face::Hidden,
        }
    }

    /// What the player sees.
    pub fn seen(&self) -> Seen {
        let mut cells = Grid::filled(self.size(), HIDDEN);
        for (index, cell) in cells.values_mut().iter_mut().enumerate() {
            *cell = match self.face(index) {
                Face::Hidden => HIDDEN,
                Face::Flag | Face::WrongFlag => FLAGGED,
                Face::Number(_) if self.is_unnumbered(index) => UNNUMBERED,
                Face::Number(number) => number,
                Face::Exploded | Face::Mine | Face::FlaggedMine => SHOWN_MINE,
            };
        }
        Seen { cells, total: self.total() }
    }

    /// The fewest clicks that open every remaining safe cell without chords. For an unopened field this is its 3BV.
    pub fn clicks_needed(&self) -> u32 {
        let mut rest = self.clone();
        rest.cells.values_mut().iter_mut().for_each(|cell| *cell &= !FLAG);
        let mut clicks = 0;
        for must_be_clear in [MINE | OPEN | NUMBER, MINE | OPEN] {
            for index in 0..self.size().area() {
                if rest.cells.values()[index] & must_be_clear == 0 {
                    rest.flood(index);
                    clicks += 1;
                }
            }
        }
        clicks
    }

    #[inline(never)]
    fn toggle_flag(&mut self, index: usize) {
        let cell = &mut self.cells.values_mut()[index];
        *cell ^= FLAG;
        let change = if *cell & FLAG != 0 { 1 } else { -1 };
        self.flags = self.flags.wrapping_add_signed(change);
        if *cell & MINE != 0 {
            self.flagged_mines = self.flagged_mines.wrapping_add_signed(change);
        }
    }

    /// Opens one cell unless it is open or flagged, and says whether it turned out to be a zero.
    #[inline(never)]
    fn uncover(&mut self, index: usize) -> bool {
        let cell = &mut self.cells.values_mut()[index];
        if *cell & (OPEN | FLAG) != 0 {
            return false;
        }
        *cell |= OPEN;
        if *cell & MINE != 0 {
            self.exploded = true;
        } else {
            self.opened += 1;
        }
        *cell == OPEN
    }

    /// Opens a cell of a field as seen.
    fn show(&mut self, index: usize, number: u8) {
        self.cells.values_mut()[index] = OPEN | number;
        self.opened += 1;
    }

    fn flood(&mut self, index: usize) {
        let mut zeros = Vec::new();
        if self.uncover(index) {
            zeros.push(index as u32);
        }
        while let Some(zero) = zeros.pop() {
            for_neighbours(self.size(), zero as usize, &mut |neighbour| {
                if self.uncover(neighbour) {
                    zeros.push(neighbour as u32);
                }
            });
        }
    }

    fn chord(&mut self, index: usize) -> Result<(), Fault> {
        let cells = self.cells.values();
        let (mut flags, mut hidden) = (0, 0);
        for_neighbours(self.size(), index, &mut |neighbour| {
            flags += u8::from(cells[neighbour] & FLAG != 0);
            hidden += u8::from(cells[neighbour] & (FLAG | OPEN) == 0);
        });
        if flags != cells[index] & NUMBER || hidden == 0 {
            return Err(Fault::NoChord);
        }
        for_neighbours(self.size(), index, &mut |neighbour| self.flood(neighbour));
        Ok(())
    }
}

pub(super) fn for_neighbours(size: Size, index: usize, visit: &mut dyn FnMut(usize)) {
    let (width, height) = (usize::from(size.width), usize::from(size.height));
    let centre = size.cell(index);
    let (x, y) = (usize::from(centre.column), usize::from(centre.row));
    for row in y.saturating_sub(1)..height.min(y + 2) {
        for column in x.saturating_sub(1)..width.min(x + 2) {
            if (column, row) != (x, y) {
                visit(row * width + column);
            }
        }
    }
}

/// `unlaid_mines` is the total for a field whose marks hold no mine yet.
pub(super) fn lay(marks: &Grid, origin: Origin, unlaid_mines: Option<u32>) -> Result<Minesweeper, Error<Fault>> {
    let mines = unlaid_mines.unwrap_or(marks.values().iter().filter(|&&mark| mark & MINE != 0).count() as u32);
    Minesweeper::blank(marks.size(), mines)?;
    Ok(Minesweeper::new(marks, mines, origin))
}
