//! Lays the mines for a first click.
//!
//! A seed promises the same field in every release, so every random draw and every limit here is frozen, except for
//! what only [`Dealer::scattered`] does.

use super::Minesweeper;
use super::rules::{MINE, Origin};
use super::solver::{Bits, Kind, Knowledge, Player, Progress};
use crate::{Budget, Cell, Grid, Outcome, Rng, Search};

/// Fresh layouts are tried until they add up to this many cells (68 expert fields). After that, one is repaired.
const CELLS_BEFORE_REPAIR: u32 = 1 << 15;
/// A layout that has been played through this often and still needs repair is dropped for a fresh one.
const MOST_PASSES: u32 = 40;
/// The dealer gives up after this many counts and repairs, each weighted by the size of the field.
const MOST_EFFORT: u32 = 60_000_000;
/// Scattering stops after this much effort, since some fields are too full to be fair without clumps.
const MOST_SCATTERING_EFFORT: u32 = MOST_EFFORT / 20;

/// Lays a field on which logic alone wins from the first click, or gives up after a fixed amount of work.
///
/// ```
/// use masume_core::minesweeper::{Dealer, Minesweeper};
/// use masume_core::{Budget, Cell, Rng, Search, Size};
///
/// let blank = Minesweeper::blank(Size::new(30, 16), 170)?;
/// let field = Dealer::new(&blank, Cell::new(0, 0), Rng::new(7)).run(Budget::unlimited()).found().unwrap();
/// assert!(field.is_logical());
/// # Ok::<(), masume_core::Error<masume_core::minesweeper::Fault>>(())
/// ```
pub struct Dealer {
    player: Player,
    mines: u32,
    start: usize,
    /// The places that may hold a mine.
    room: Vec<u32>,
    rng: Rng,
    cells_laid: u32,
    passes: u32,
    /// Whether this pass changed the layout, so that it proves nothing.
    repaired: bool,
    effort: u32,
    /// Repairs avoid clumps until the effort comes to this. It is 0 when they do not.
    scatters_until: u32,
}

impl Dealer {
    /// Prepares to lay a field like `blank` for a first click on `start`, or on the nearest cell to it.
    /// That click opens a region if the mines leave room for one.
    pub fn new(blank: &Minesweeper, start: Cell, rng: Rng) -> Self {
        let mut dealer = Self::keeping_clear(blank, start, rng, 1);
        if dealer.room.len() < blank.mines() as usize {
            dealer = Self::keeping_clear(blank, start, dealer.rng, 0);
        }
        dealer.lay_afresh();
        dealer
    }

    /// Keeps the mines of a dense field from clumping. Such deals may change between releases, so they are not for
    /// seeds that readers share.
    #[must_use]
    pub fn scattered(self) -> Self {
        Self { scatters_until: MOST_SCATTERING_EFFORT, ..self }
    }

    /// Lays a field like `blank` purely at random, but for a safe first click on `start`.
    pub fn random(blank: &Minesweeper, start: Cell, rng: Rng) -> Minesweeper {
        let mut dealer = Self::keeping_clear(blank, start, rng, 0);
        dealer.lay_afresh();
        dealer.field(Origin::Random)
    }

    /// A random field with the same first click, for when no logical one was found.
    /// It may need guesses, and does not claim otherwise.
    pub fn fallback(&mut self) -> Minesweeper {
        self.lay_afresh();
        self.field(Origin::Random)
    }

    fn keeping_clear(blank: &Minesweeper, start: Cell, rng: Rng, reach: u8) -> Self {
        let size = blank.size();
        let start = Cell::new(start.column.min(size.width - 1), start.row.min(size.height - 1));
        let player = Player::new(size, blank.mines());
        let mut room = Vec::new();
        for index in 0..size.area() {
            let cell = size.cell(index);
            if cell.column.abs_diff(start.column).max(cell.row.abs_diff(start.row)) > reach {
                room.push(player.known.place(index) as u32);
            }
        }
        let start = player.known.place(size.index(start).unwrap_or(0));
        Self {
            player,
            mines: blank.mines(),
            start,
            room,
            rng,
            cells_laid: 0,
            passes: 0,
            repaired: false,
            effort: 0,
            scatters_until: 0,
        }
    }

    fn field(&self, origin: fn(Cell) -> Origin) -> Minesweeper {
        let Player { known, mines } = &self.player;
        let mut marks = Grid::filled(known.size, 0);
        for (index, mark) in marks.values_mut().iter_mut().enumerate() {
            *mark = mines[known.place(index)] * MINE;
        }
        Minesweeper::new(&marks, self.mines, origin(known.cell(self.start)))
    }

    fn lay_afresh(&mut self) {
        self.player.mines.fill(0);
        for laid in 0..self.mines {
            let drawn = laid + self.rng.below(self.room.len() as u32 - laid);
            self.room.swap(laid as usize, drawn as usize);
            self.player.mines[self.room[laid as usize] as usize] = 1;
        }
        self.cells_laid += self.player.known.size.area().max(64) as u32;
        self.passes = 0;
        self.begin_pass();
    }

    fn begin_pass(&mut self) {
        self.player.known = Knowledge::new(self.player.known.size, self.mines);
        self.player.open(self.start);
        self.passes += 1;
        self.repaired = false;
    }

    /// Draws one of the places in `room` that have the highest `merit`, unless that is 0.
    fn draw(&mut self, merit: &dyn Fn(&Player, usize) -> u32) -> Option<usize> {
        let (mut drawn, mut highest, mut ties) = (None, 1, 0);
        for &place in &self.room {
            let merit = merit(&self.player, place as usize);
            if merit > highest {
                (highest, ties) = (merit, 0);
            }
            if merit == highest {
                ties += 1;
                if self.rng.below(ties) == 0 {
                    drawn = Some(place as usize);
                }
            }
        }
        drawn
    }

    /// Makes the unknown cells around one clue all mines or all safe, so that play can go on.
    fn repair(&mut self) {
        let (known, scatters) = (&self.player.known, self.scatters_until > 0);
        let mut cells = Vec::new();
        let mut to_mines = false;
        if let Some(&clue) = known.clues.get(self.rng.below(known.clues.len() as u32) as usize) {
            let spot = known.spots[clue as usize];
            for direction in Bits(spot.around.into()) {
                cells.push(known.neighbour(clue as usize, direction) as u32);
            }
            to_mines = self.rng.below(cells.len() as u32) < spot.need as u32;
            to_mines &= !scatters || cells.len() == spot.need as usize + 1;
        } else {
            // Mines wall off the rest of the field, so breach the wall.
            let in_wall = |player: &Player, place: usize| {
                let spot = player.known.spots[place];
                u32::from(spot.kind == Kind::Mine && spot.around != 0 && player.known.touches_number(place))
            };
            cells.extend(self.draw(&in_wall).map(|place| place as u32));
        }

        let wanted = u8::from(to_mines);
        for &cell in &cells {
            // A trade with a cell that no number has seen spoils no earlier deduction.
            let as_partner = |player: &Player, place: usize| match player.known.is_unknown(place) {
                _ if player.mines[place] != wanted || cells.contains(&(place as u32)) => 0,
                is_unknown => {
                    let harmlessness = if is_unknown { 3 - u32::from(player.known.touches_number(place)) } else { 1 };
                    harmlessness + 2 * u32::from(scatters && is_in_clump(player, place) == to_mines)
                }
            };
            if self.player.mines[cell as usize] != wanted
                && let Some(partner) = self.draw(&as_partner)
            {
                self.player.mines.swap(cell as usize, partner);
            }
        }

        let blank = Knowledge::new(self.player.known.size, self.mines);
        let before = std::mem::replace(&mut self.player.known, blank);
        for (place, spot) in before.spots.iter().enumerate() {
            if spot.kind != Kind::Unknown {
                self.player.known.settle(place, self.player.mines[place] == 1);
            }
        }
        self.repaired = true;
    }
}

/// Whether a mine at `place` would be walled in by mines and edges, or would wall another in.
fn is_in_clump(Player { known, mines }: &Player, place: usize) -> bool {
    let is_solid = |other: usize| other == place || mines[other] == 1 || known.spots[other].kind == Kind::Wall;
    let is_walled_in = |mine: usize| (0..8).all(|direction| is_solid(known.neighbour(mine, direction)));
    is_walled_in(place)
        || (0..8).map(|direction| known.neighbour(place, direction)).any(|next| mines[next] == 1 && is_walled_in(next))
}

impl Search for Dealer {
    type Answer = Minesweeper;

    fn resume(&mut self, budget: &mut Budget) -> Option<Outcome<Minesweeper>> {
        let area = self.player.known.size.area() as u32;
        while self.effort < MOST_EFFORT {
            self.effort += area + 1000;
            if self.scatters_until > 0 && self.effort >= self.scatters_until {
                self.scatters_until = 0;
                self.lay_afresh();
            }
            match self.player.advance(budget) {
                Progress::Advanced => {}
                Progress::Won if !self.repaired => {
                    let field = self.field(Origin::Logical);
                    // A field that the first click wins is no game, so it is dealt only for want of any other.
                    if self.cells_laid > CELLS_BEFORE_REPAIR || field.clicks_needed() > 1 {
                        return Some(Outcome::Found(field));
                    }
                    self.lay_afresh();
                }
                Progress::Won if self.passes < MOST_PASSES => self.begin_pass(),
                Progress::Stuck if self.cells_laid > CELLS_BEFORE_REPAIR => self.repair(),
                Progress::Won | Progress::Stuck => self.lay_afresh(),
            }
            if !budget.spend(u64::from(area / 8 + 1)) {
                return None;
            }
        }
        Some(Outcome::GaveUp)
    }

    fn progress(&self) -> Option<f32> {
        Some((self.effort as f32 / MOST_EFFORT as f32).min(1.0))
    }
}
