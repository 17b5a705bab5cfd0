//! The smallest game, and the template for a new one: a row of piles, from which a click takes one coin.

use masume_core::{Cell, Error, Game, Grid, Rng, Size, Status, TextError};
use masume_web::model::{Move, Params, Playable, Position};
use masume_web::options::{MODE, MOVES};
use masume_web::rules::{Adviser, Editor, GameEntry, Play, Setup, Table, View};
use masume_web::scene::Board;
use masume_web::solver::{self, Engine, Job, Request, Task};
use masume_web::text::{Common, Explain, Lang, Refusal};

#[derive(Clone)]
struct Piles(Grid);

#[derive(Clone, Copy, Debug)]
struct NoCoin;

impl Explain for NoCoin {
    fn explain(self, lang: Lang) -> String {
        lang.pick("そこにコインはありません。", "There is no coin there.").into()
    }
}

impl Game for Piles {
    const ID: &'static str = "piles";
    type Move = Cell;
    type Fault = NoCoin;

    fn play(&mut self, cell: Cell) -> Result<(), NoCoin> {
        self.0.get(cell).filter(|&coins| coins > 0).ok_or(NoCoin)?;
        self.0.values_mut()[usize::from(cell.column)] -= 1;
        Ok(())
    }

    fn status(&self) -> Status {
        if self.0.values().iter().all(|&coins| coins == 0) { Status::Won } else { Status::Playing }
    }

    fn parse_move(text: &str) -> Result<Cell, Error<NoCoin>> {
        Ok(Cell::parse(text)?)
    }

    fn move_text(cell: Cell) -> String {
        cell.name()
    }

    fn setup_text(&self) -> String {
        self.0.text(b"0123456789", '-')
    }

    fn parse_setup(text: &str) -> Result<Self, Error<NoCoin>> {
        let mut piles = Grid::filled(Size::parse(&format!("{}x1", text.len()), 9)?, 0);
        for (pile, digit) in piles.values_mut().iter_mut().zip(text.chars()) {
            *pile = digit.to_digit(10).ok_or(TextError::DamagedRecord)? as u8;
        }
        Ok(Self(piles))
    }
}

impl Playable for Piles {
    fn own_move(made: Move) -> Option<Cell> {
        Some(made.cell())
    }

    fn common_move(cell: Cell) -> Move {
        Move::At(cell)
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn board_text(&self) -> String {
        self.setup_text()
    }
}

fn job(request: &Request) -> Box<dyn Job> {
    let (Piles(piles), mut rng) = (request.position.of(), Rng::from_text(&request.seed));
    solver::ready(|advice| {
        if request.task == Task::Deal {
            advice.setup = (0..9).map(|_| (1 + rng.below(3)).to_string()).collect();
        }
        for (column, &coins) in (0..).zip(piles.values()) {
            advice.line.extend(vec![Move::At(Cell::new(column, 0)); coins.into()]);
        }
        advice.is_exact = true;
    })
}

struct Toy;

impl Setup for Toy {
    fn read_board(&self, board: &str, _: Option<u32>, _: bool, lang: Lang) -> Result<Position, Refusal> {
        Position::from_setup::<Piles>(board, lang)
    }

    fn first_position(&self, _: Params, lang: Lang) -> Result<Position, Refusal> {
        Position::from_setup::<Piles>("000000000", lang)
    }
}

impl Play for Toy {}

impl Adviser for Toy {}

impl View for Toy {
    fn board(&self, table: &Table) -> Board {
        let mut board = Board::new(table.position.size(), "Piles", "piles");
        for coins in table.now::<Piles>().0.values() {
            board.cell("", &coins.to_string(), &coins.to_string());
        }
        board
    }
}

pub static GAME: GameEntry = GameEntry {
    id: Piles::ID,
    title: |lang| lang.pick("コインの山", "Piles"),
    options: &[MODE, MOVES],
    first_modes: &[],
    settings: &[],
    detail: GameEntry::NO_DETAIL,
    insight: ("advice", |lang| Common::Hint.text(lang)),
    editor: Editor::PLAIN,
    engine: Engine {
        read_setup: Position::from_setup::<Piles>,
        tune: |request, _| request.quick_steps = 1,
        job,
        public_options: &[],
        public_job: |_, lang| Err(Refusal::saying(Common::Unreadable, lang)),
    },
    setup: &Toy,
    play: &Toy,
    adviser: &Toy,
    view: &Toy,
};
