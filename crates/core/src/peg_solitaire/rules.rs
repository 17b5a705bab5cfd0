//! A position, a jump, and their text.

use super::board::{Bits, Board, Lattice, Line, SIDE, bit, cell_at};
use crate::{Cell, Error, Game, Grid, Size, Status, TextError, text};

/// A rule that a jump or a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The cell is not a hole of this board.
    NotAHole(Cell),
    /// There is no peg in the hole to jump from.
    NoPeg(Cell),
    /// The hole to land in holds a peg.
    Occupied(Cell),
    /// The two holes are not the ends of a line of three.
    NotInLine,
    /// There is no peg between the two holes.
    NothingToJump,
    /// The move's text names no hole to land in.
    NoLanding,
    /// No peg can jump any more.
    Finished,
    /// The board has no pegs at all.
    NoPegs,
}

/// A move, written `d2-d4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Jump {
    /// Where the peg stands.
    pub from: Cell,
    /// Where it lands.
    pub to: Cell,
}

impl Jump {
    /// The cell half way, whose peg is removed.
    pub fn over(self) -> Cell {
        Cell::new(self.from.column.midpoint(self.to.column), self.from.row.midpoint(self.to.row))
    }

    pub(super) fn along(line: Line, pegs: Bits) -> Self {
        let [from, _, to] = line.jump(pegs);
        Self { from: cell_at(from), to: cell_at(to) }
    }
}

/// A board of holes, some with pegs. It is won with one peg left, and lost when several are left and none can jump.
///
/// ```
/// use masume_core::Game;
/// use masume_core::peg_solitaire::{Lattice, PegSolitaire};
/// let mut board = PegSolitaire::parse("oo.o", Lattice::Square)?;
/// board.play(PegSolitaire::parse_move("a1-c1")?).unwrap();
/// assert_eq!(board.text(), "..oo");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PegSolitaire {
    pub(super) board: Board,
    pub(super) pegs: Bits,
}

impl PegSolitaire {
    /// The most rows or columns.
    pub const MOST_SIDE: u8 = SIDE as u8;

    /// Reads board text: `o` or `●` is a peg, `.` an empty hole and `_` no hole. `○` is an empty hole beside `●`, and
    /// otherwise a peg. Blanks may stand for the missing holes, and a triangle that is drawn upright overrules `lattice`.
    pub fn parse(written: &str, lattice: Lattice) -> Result<Self, Error<Fault>> {
        super::paste::board(written, lattice)
    }

    pub(super) fn parse_plain(written: &str, lattice: Lattice) -> Result<Self, Error<Fault>> {
        const HOLE: u8 = 1;
        const PEG: u8 = 2;
        const FILLED: u8 = 3;
        const RING: u8 = 4;
        let grid = Grid::parse(written, Self::MOST_SIDE, |symbol| match symbol {
            '_' => Some(0),
            '.' | '・' => Some(HOLE),
            'o' => Some(PEG),
            '●' | '■' => Some(FILLED),
            '○' | '□' => Some(RING),
            _ => None,
        })?;
        let (size, mut sets) = (grid.size(), [0; 5]);
        let mut first_ring = None;
        for (index, &value) in grid.values().iter().enumerate() {
            let cell = size.cell(index);
            sets[usize::from(value)] |= bit(usize::from(cell.row) * SIDE + usize::from(cell.column));
            first_ring = first_ring.or((value == RING).then_some(cell));
        }
        let [_, empty, letters, filled, rings] = sets;
        // A ring is whichever of peg and hole has no other symbol.
        let rings_are_pegs = letters | filled == 0;
        if let Some(Cell { column, row }) = first_ring.filter(|_| rings_are_pegs == (empty == 0)) {
            return Err(TextError::Ambiguous { row: row + 1, column: column + 1 }.into());
        }
        match if rings_are_pegs { rings } else { letters | filled } {
            0 => Err(Error::Rule(Fault::NoPegs)),
            pegs => Ok(Self { board: Board::new(size, lattice, pegs | empty | rings), pegs }),
        }
    }

    /// Writes board text.
    pub fn text(&self) -> String {
        self.written(b"_.o", '/')
    }

    /// The width and height of its board text.
    pub fn size(&self) -> Size {
        self.board.size
    }

    /// How its holes are joined.
    pub fn lattice(&self) -> Lattice {
        self.board.lattice
    }

    /// Whether there is a peg at `cell`; `None` where there is no hole.
    pub fn peg(&self, cell: Cell) -> Option<bool> {
        Some(self.pegs & bit(self.board.place(cell)?) != 0)
    }

    /// How many pegs are left.
    pub fn peg_count(&self) -> u32 {
        self.pegs.count_ones()
    }

    /// The hole in the very middle of a square lattice, if there is one.
    pub fn center(&self) -> Option<Cell> {
        self.board.center().map(cell_at)
    }

    /// The legal jumps.
    pub fn jumps(&self) -> Vec<Jump> {
        let (mut lines, mut jumps) = (Vec::new(), Vec::new());
        self.board.push_jumps(self.pegs, &mut lines);
        for line in lines {
            jumps.push(Jump::along(line, self.pegs));
        }
        jumps
    }

    fn written(&self, symbols: &[u8], separator: char) -> String {
        let mut grid = Grid::filled(self.size(), 0);
        for (index, value) in grid.values_mut().iter_mut().enumerate() {
            *value = self.peg(self.size().cell(index)).map_or(0, |has_peg| 1 + u8::from(has_peg));
        }
        grid.text(symbols, separator)
    }
}

impl Game for PegSolitaire {
    const ID: &'static str = "peg-solitaire";
    type Move = Jump;
    type Fault = Fault;

    fn play(&mut self, jump: Jump) -> Result<(), Fault> {
        let hole = |cell| self.board.place(cell).map(bit).ok_or(Fault::NotAHole(cell));
        let (from, to, legal) = (hole(jump.from)?, hole(jump.to)?, self.jumps());
        if legal.contains(&jump) {
            self.pegs ^= from | to | hole(jump.over())?;
            return Ok(());
        }
        let crowded = Self { board: self.board.clone(), pegs: self.board.holes ^ to };
        Err(if legal.is_empty() {
            Fault::Finished
        } else if self.pegs & from == 0 {
            Fault::NoPeg(jump.from)
        } else if !crowded.jumps().contains(&jump) {
            Fault::NotInLine
        } else if self.pegs & to != 0 {
            Fault::Occupied(jump.to)
        } else {
            Fault::NothingToJump
        })
    }

    fn status(&self) -> Status {
        if self.peg_count() == 1 {
            Status::Won
        } else if self.jumps().is_empty() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn parse_move(written: &str) -> Result<Jump, Error<Fault>> {
        super::paste::jump(written)
    }

    fn move_text(jump: Jump) -> String {
        text::concat(&[&jump.from.name(), "-", &jump.to.name()])
    }

    /// `s` or `t` for the lattice, then each row after a `-`, with `1` for a peg and `0` for a hole: `t-0__-11_-111`.
    fn setup_text(&self) -> String {
        text::concat(&[if self.lattice() == Lattice::Square { "s-" } else { "t-" }, &self.written(b"_01", '-')])
    }

    fn parse_setup(setup: &str) -> Result<Self, Error<Fault>> {
        let (lattice, rows) = match text::split_once(setup, b'-') {
            Some(("s", rows)) => (Lattice::Square, rows),
            Some(("t", rows)) => (Lattice::Triangle, rows),
            _ => return Err(TextError::DamagedRecord.into()),
        };
        let mut board = String::new();
        for symbol in rows.bytes() {
            board.push(match symbol {
                b'_' => '_',
                b'0' => '.',
                b'1' => 'o',
                b'-' => '/',
                _ => return Err(TextError::DamagedRecord.into()),
            });
        }
        Self::parse_plain(&board, lattice)
    }
}
