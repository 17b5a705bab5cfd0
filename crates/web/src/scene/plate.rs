//! What lies around and over a grid: its frame, its marks and its coordinates.

use super::board::Board;
use super::tree::Scene;
use crate::model::{Mark, Shape, Tint};
use crate::text::lists::join;
use crate::text::{Common, Lang, fill_numbers, integer};
use masume_core::Cell;
use masume_core::text::{concat, number};

/// Marks are placed in hundredths of a cell's width.
const CELL: i32 = 100;
const SKEWED_ROW: i32 = 87;

impl Board {
    fn row_height(&self) -> i32 {
        if self.skew.is_some() { SKEWED_ROW } else { CELL }
    }

    fn extent(&self) -> [u32; 2] {
        let width = self.skew.map_or(CELL * i32::from(self.size.width), |skew| skew.width);
        [width as u32, (self.row_height() * i32::from(self.size.height)) as u32]
    }

    fn centre(&self, cell: Cell) -> (i32, i32) {
        let (column, row) = (i32::from(cell.column), i32::from(cell.row));
        let shift = self.skew.map_or(0, |skew| skew.offset - row * CELL / 2);
        (column * CELL + CELL / 2 + shift, row * self.row_height() + self.row_height() / 2)
    }

    /// Puts a mark into its cell's accessible name.
    fn tell(&mut self, mark: &Mark, lang: Lang) {
        let Some(look) = self.single_out(mark.cell) else { return };
        let mut meaning = match &mark.shape {
            Shape::Ring => {
                look.mark.get_or_insert_default();
                Common::Ring.text(lang).into()
            }
            Shape::Label(label) => look.mark.insert(label.clone()).clone(),
            Shape::Arrow(to) => Common::Arrow.fill(lang, &[&to.name()]),
            Shape::Shade => Common::Shade.text(lang).into(),
        };
        join(&mut meaning, " ", mark.tint.word(lang));
        look.add("", &meaning);
    }
}

impl Scene {
    /// A board, in a frame that pans when it is too large.
    pub fn board(&mut self, mut board: Board) {
        let (size, [across, down]) = (board.size, board.extent());
        let numbers = [size.width.into(), size.height.into(), across, down, board.smallest_cell()];
        let shape = fill_numbers("--columns:{0};--rows:{1};--across:{2};--down:{3};--least:{4}px;--offset:", &numbers);
        let offset = integer(board.skew.map_or(0, |skew| skew.offset));
        self.open("div", "frame");
        self.attribute("style", &concat(&[&shape, &offset]));
        self.switch("data-pans", board.may_pan());
        board.plate = self.open("div", "plate");
        let marks = std::mem::take(&mut board.marks);
        if !marks.is_empty() {
            self.open_layer("marks", &board);
            for mark in &marks {
                board.tell(mark, self.lang);
                self.draw_mark(mark, &board);
            }
            self.close();
        }
        self.close();
        self.close();
        self.boards.push(board);
    }

    fn open_layer(&mut self, class: &str, board: &Board) {
        self.open("svg", class);
        self.attribute("aria-hidden", "true");
        self.attribute("preserveAspectRatio", "none");
        self.attribute("viewBox", &fill_numbers("0 0 {0} {1}", &board.extent()));
    }

    fn open_at(&mut self, tag: &'static str, class: &str, (x, y): (i32, i32)) {
        self.open(tag, class);
        self.attribute("transform", &concat(&["translate(", &integer(x), " ", &integer(y), ")"]));
    }

    fn draw_mark(&mut self, mark: &Mark, board: &Board) {
        let (centre, tint) = (board.centre(mark.cell), mark.tint.word(Lang::En));
        let (class, path) = match &mark.shape {
            Shape::Label(label) => {
                let length = number(label.chars().map(|symbol| 2 - u32::from(symbol.is_ascii())).sum());
                self.open_at("text", tint, centre);
                if let Some(look) = board.look(mark.cell).filter(|_| mark.tint == Tint::Plain) {
                    self.attribute("data-on", &concat(&["cell ", &look.class]));
                }
                self.attribute("style", &concat(&["--length:", &length]));
                return self.close_with(label);
            }
            Shape::Shade => ("shade ", "M-46-44h92v88h-92z".into()),
            Shape::Ring => ("line ", "M0-39a39 39 0 1 0 .1 0z".into()),
            Shape::Arrow(to) => ("line ", arrow(centre, board.centre(*to))),
        };
        // A pale line under a coloured one shows on any piece.
        for class in ["halo ", class].iter().skip(usize::from(matches!(mark.shape, Shape::Shade))) {
            self.open_at("path", &concat(&[class, tint]), centre);
            self.attribute("d", &path);
            self.close();
        }
    }

    /// Adds letters and numbers along the first board's edges. They take no room of their own.
    pub fn draw_coordinates(&mut self) {
        let boards = std::mem::take(&mut self.boards);
        if let Some(board) = boards.first() {
            self.draw_rulers(board);
        }
        self.boards = boards;
    }

    fn draw_rulers(&mut self, board: &Board) {
        let letter = |column| {
            let mut name = Cell::new(column, 0).name();
            name.pop();
            name
        };
        self.reopen(board.plate);
        self.open("div", "ruler down");
        self.attribute("aria-hidden", "true");
        for row in 0..board.size.height {
            self.text("span", "", &number(u32::from(row) + 1));
        }
        self.close();
        if board.skew.is_none() {
            self.open("div", "ruler across");
            self.attribute("aria-hidden", "true");
            for column in 0..board.size.width {
                self.text("span", "", &letter(column));
            }
            return self.close();
        }
        // Slanted columns are named where each begins.
        self.open_layer("marks slanted", board);
        for column in 0..board.size.width {
            let mut cells = (0..board.size.height).map(|row| Cell::new(column, row));
            if let Some((x, y)) = cells.find(|&cell| board.look(cell).is_some()).map(|cell| board.centre(cell)) {
                self.open_at("text", "", (x + 42, y - 38));
                self.close_with(&letter(column));
            }
        }
        self.close();
    }
}

fn arrow(from: (i32, i32), to: (i32, i32)) -> String {
    const HEAD: i32 = 22;
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let length = ((right * right + down * down) as f32).sqrt() as i32;
    let (x, y) = (right * HEAD / length.max(1), down * HEAD / length.max(1));
    let (tip_x, tip_y) = (right - x / 2, down - y / 2);
    let mut path = String::new();
    for (command, x, y) in
        [("M", 0, 0), ("L", tip_x, tip_y), ("m", -x - y, x - y), ("L", tip_x, tip_y), ("l", y - x, -x - y)]
    {
        path.push_str(&concat(&[command, &integer(x), " ", &integer(y)]));
    }
    path
}
