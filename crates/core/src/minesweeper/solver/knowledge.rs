//! What is known about a field, and what single numbers add to it.

use crate::minesweeper::Seen;
use crate::minesweeper::seen::{SHOWN_MINE, UNNUMBERED};
use crate::{Cell, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Unknown,
    Mine,
    /// Safe, with a number that has not been seen.
    Safe,
    Number,
    /// The border that spares every loop a test for the edge.
    Wall,
}

#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Spot {
    pub kind: Kind,
    /// One bit for each unknown neighbour, in reading order.
    pub around: u8,
    /// Its number, or 0 until that is seen, less the known mines around it.
    pub need: i8,
}

/// A place is an index into the field with its border. A clue is a number that has unknown neighbours.
#[derive(Clone)]
pub struct Knowledge {
    pub size: Size,
    pub spots: Vec<Spot>,
    /// Every clue, and until the next [`propagate`](Self::propagate) some numbers that no longer are.
    pub clues: Vec<u32>,
    /// Places proved safe, for the caller to open.
    pub safe: Vec<u32>,
    pub unknown: u32,
    /// Meaningless without a total.
    pub mines_left: i32,
    pub has_total: bool,
    /// Numbers that decide all their unknown neighbours, or cannot be met.
    decisive: Vec<u32>,
    offsets: [i32; 8],
}

impl Knowledge {
    /// Knows only the total.
    #[inline(never)]
    pub fn new(size: Size, mines: u32) -> Self {
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let mut spots = vec![Spot { kind: Kind::Wall, around: 0, need: 0 }; (width + 2) * (height + 2)];
        for row in 1..height + 1 {
            for column in 1..width + 1 {
                let wall = |is_there: bool, side: u8| if is_there { side } else { 0 };
                let walls = wall(row == 1, 0x07)
                    | wall(row == height, 0xe0)
                    | wall(column == 1, 0x29)
                    | wall(column == width, 0x94);
                spots[row * (width + 2) + column] = Spot { kind: Kind::Unknown, around: !walls, need: 0 };
            }
        }
        let stride = width as i32 + 2;
        Self {
            size,
            spots,
            clues: Vec::new(),
            safe: Vec::new(),
            unknown: size.area() as u32,
            mines_left: mines.min(1 << 20) as i32,
            has_total: true,
            decisive: Vec::new(),
            offsets: [-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1],
        }
    }

    /// Knows the numbers, and nothing of the flags.
    pub fn of(seen: &Seen) -> Self {
        let mut known = Self::new(seen.size(), seen.total.unwrap_or(0));
        known.has_total = seen.total.is_some();
        for (index, &shown) in seen.cells.values().iter().enumerate() {
            match shown {
                0..=8 => known.reveal(known.place(index), shown),
                SHOWN_MINE => known.settle(known.place(index), true),
                UNNUMBERED => known.open_without_number(known.place(index)),
                _ => {}
            }
        }
        known
    }

    /// The same settled cells, with every number forgotten but these.
    pub fn with_only(&self, numbers: &[u32]) -> Self {
        let mut fewer = self.clone();
        fewer.clues.clear();
        fewer.decisive.clear();
        for spot in fewer.spots.iter_mut().filter(|spot| spot.kind == Kind::Number) {
            spot.kind = Kind::Safe;
        }
        for &number in numbers {
            // Its need already includes its number.
            fewer.reveal(number as usize, 0);
        }
        fewer
    }

    #[inline]
    pub fn stride(&self) -> usize {
        usize::from(self.size.width) + 2
    }

    /// The place of the cell at `index` in reading order.
    #[inline(never)]
    pub fn place(&self, index: usize) -> usize {
        let cell = self.size.cell(index);
        (usize::from(cell.row) + 1) * self.stride() + usize::from(cell.column) + 1
    }

    #[inline(never)]
    pub fn cell(&self, place: usize) -> Cell {
        Cell::new((place % self.stride() - 1) as u8, (place / self.stride() - 1) as u8)
    }

    #[inline(always)]
    pub fn neighbour(&self, place: usize, direction: usize) -> usize {
        place.wrapping_add_signed(self.offsets[direction % 8] as isize)
    }

    /// The place `right` and `down` from a cell, unless that is off the field.
    #[inline(never)]
    pub fn step(&self, place: usize, right: i32, down: i32) -> Option<usize> {
        let stride = self.stride() as i32;
        let (column, row) = (place as i32 % stride + right, place as i32 / stride + down);
        (column > 0 && column < stride - 1 && row > 0 && row <= self.size.height.into())
            .then_some((row * stride + column) as usize)
    }

    #[inline]
    pub fn is_unknown(&self, place: usize) -> bool {
        self.spots[place].kind == Kind::Unknown
    }

    /// Whether a number is next to this place.
    #[inline(never)]
    pub fn touches_number(&self, place: usize) -> bool {
        (0..8).any(|direction| self.spots[self.neighbour(place, direction)].kind == Kind::Number)
    }

    /// Records what an unknown place holds.
    pub fn settle(&mut self, place: usize, is_mine: bool) {
        if !self.is_unknown(place) {
            return;
        }
        self.spots[place].kind = if is_mine { Kind::Mine } else { Kind::Safe };
        self.unknown -= 1;
        self.mines_left -= i32::from(is_mine);
        if !is_mine {
            self.safe.push(place as u32);
        }
        for direction in 0..8 {
            let neighbour = self.neighbour(place, direction);
            let spot = &mut self.spots[neighbour];
            let was_decisive = spot.is_decisive();
            spot.around &= !(0x80 >> direction);
            spot.need -= i8::from(is_mine);
            if spot.kind == Kind::Number && !was_decisive && spot.is_decisive() {
                self.decisive.push(neighbour as u32);
            }
        }
    }

    /// A place that is open and will never show a number is as good as off the field.
    fn open_without_number(&mut self, place: usize) {
        self.settle(place, false);
        self.safe.pop();
        self.spots[place].kind = Kind::Wall;
    }

    /// Records the number on a safe place.
    pub fn reveal(&mut self, place: usize, number: u8) {
        if self.is_unknown(place) {
            self.settle(place, false);
            self.safe.pop();
        }
        let spot = &mut self.spots[place];
        spot.kind = Kind::Number;
        spot.need += number as i8;
        if spot.is_decisive() {
            self.decisive.push(place as u32);
        } else {
            self.clues.push(place as u32);
        }
    }

    /// Settles all that single numbers decide. False if one of them cannot be met.
    pub fn propagate(&mut self) -> bool {
        while let Some(number) = self.decisive.pop() {
            let Spot { around, need, .. } = self.spots[number as usize];
            if need != 0 && need != around.count_ones() as i8 {
                return false;
            }
            for direction in Bits(around.into()) {
                self.settle(self.neighbour(number as usize, direction), need != 0);
            }
        }
        let spots = &self.spots;
        self.clues.retain(|&clue| spots[clue as usize].around != 0);
        true
    }

    /// Settles every place whose risk is 0 or 1.
    pub fn absorb(&mut self, risks: &[f64]) {
        for (place, &risk) in risks.iter().enumerate() {
            if risk == 0.0 || risk == 1.0 {
                self.settle(place, risk == 1.0);
            }
        }
        self.propagate();
    }

    /// The unknown neighbours of `place`, as bits of an 8×8 window in which it lies `right` and `down` from [`CENTRE`].
    #[inline(never)]
    pub fn window(&self, place: usize, right: i32, down: i32) -> u64 {
        let around = u64::from(self.spots[place].around);
        (around & 7 | (around & 8) << 5 | (around & 16) << 6 | (around >> 5) << 16) << (18 + down * 8 + right)
    }
}

/// The bit at the fourth row and column of a window.
pub const CENTRE: u64 = 1 << 27;

impl Spot {
    #[inline(always)]
    fn is_decisive(self) -> bool {
        self.need <= 0 || self.need >= self.around.count_ones() as i8
    }
}

/// The positions of the set bits, from the lowest.
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
