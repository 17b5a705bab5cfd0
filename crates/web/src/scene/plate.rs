//! What lies around and over a grid: its frame, its marks and its coordinates.

use super::board::Board;
use super::element::{Content, Element, div, element, span};
use crate::model::{Mark, Shape, Tint};
use crate::options::Choice;
use crate::text::{Lang, common};
use masume_core::Cell;

/// Marks are placed in hundredths of a cell's width.
const CELL: i32 = 100;
/// The height of a row of equilateral triangles.
const SKEWED_ROW: i32 = 87;

type Point = (i32, i32);

impl Board {
    /// The board as an element: a frame that pans when the board is too large for it.
    pub fn in_frame(self) -> Element {
        let (across, down) = self.extent();
        let style = format!(
            "--columns:{};--rows:{};--across:{across};--down:{down};--least:{}px;--offset:{}",
            self.size.width,
            self.size.height,
            self.smallest_cell(),
            self.skew.map_or(0, |skew| skew.offset),
        );
        let frame = div("frame").attribute("style", style).flag("data-pans", self.may_pan());
        frame.holding(Content::Board(Box::new(self)))
    }

    fn row_height(&self) -> i32 {
        if self.skew.is_some() { SKEWED_ROW } else { CELL }
    }

    /// Its width and height, in hundredths of a cell.
    pub fn extent(&self) -> Point {
        let width = self.skew.map_or(CELL * i32::from(self.size.width), |skew| skew.width);
        (width, self.row_height() * i32::from(self.size.height))
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        let place = self.rotation.place_of(cell, self.size);
        let (column, row) = (i32::from(place.column), i32::from(place.row));
        let shift = self.skew.map_or(0, |skew| skew.offset - row * CELL / 2);
        (column * CELL + CELL / 2 + shift, row * self.row_height() + self.row_height() / 2)
    }
}

/// The element that holds a board's grid, with its marks and coordinates. The marks also go into their cells' names.
pub(super) fn draw(board: &mut Board, lang: Lang) -> Element {
    let mut plate = div("plate");
    let rings: Vec<_> = board.ripples.iter().flat_map(|ripple| ripple.rings(board)).collect();
    if !rings.is_empty() {
        plate = plate.child(layer("ripple", board).children(rings));
    }
    let marks = std::mem::take(&mut board.marks);
    if !marks.is_empty() {
        for mark in &marks {
            name_mark(board, mark, lang);
        }
        plate = plate.child(layer("marks", board).children(marks.iter().flat_map(|mark| draw_mark(mark, board))));
    }
    if board.has_coordinates { plate.children(rulers(board)) } else { plate }
}

fn name_mark(board: &mut Board, mark: &Mark, lang: Lang) {
    let Some(look) = board.look_mut(mark.cell) else { return };
    let shape = match &mark.shape {
        Shape::Ring => {
            look.mark.get_or_insert_default();
            common::ringed(lang).into()
        }
        Shape::Label(label) => look.mark.insert(label.clone()).clone(),
        Shape::Arrow(to) => common::arrow_to(lang, *to),
        Shape::Shade => common::shaded(lang).into(),
    };
    match mark.tint {
        Some(tint) => look.add("", &format!("{shape} {}", tint_name(tint, lang))),
        None => look.add("", &shape),
    }
}

fn tint_name(tint: Tint, lang: Lang) -> &'static str {
    match tint {
        Tint::Red => common::red(lang),
        Tint::Green => common::green(lang),
        Tint::Blue => common::blue(lang),
        Tint::Yellow => common::yellow(lang),
    }
}

fn layer(class: &str, board: &Board) -> Element {
    let (across, down) = board.extent();
    element("svg")
        .class(class)
        .attribute("aria-hidden", "true")
        .attribute("preserveAspectRatio", "none")
        .attribute("viewBox", format!("0 0 {across} {down}"))
}

fn placed(tag: &'static str, class: &str, (x, y): Point) -> Element {
    element(tag).class(class).attribute("transform", format!("translate({x} {y})"))
}

fn draw_mark(mark: &Mark, board: &Board) -> Vec<Element> {
    let centre = board.centre(mark.cell);
    let tint = mark.tint.map_or("", Tint::name);
    let path = |class: &str, outline: &str| placed("path", &format!("{class} {tint}"), centre).attribute("d", outline);
    // A pale line under a coloured one shows on any piece.
    let line = |outline: &str| vec![path("halo", outline), path("line", outline)];
    match &mark.shape {
        Shape::Shade => vec![path("shade", "M-46-44h92v88h-92z")],
        Shape::Ring => line("M0-39a39 39 0 1 0 .1 0z"),
        Shape::Arrow(to) => line(&arrow(centre, board.centre(*to))),
        Shape::Label(label) => {
            let mut text = placed("text", tint, centre);
            // A label without a tint takes a colour that shows on the piece under it.
            if let Some(look) = board.look(mark.cell).filter(|_| mark.tint.is_none()) {
                text = text.attribute("data-on", format!("cell {}", look.class));
            }
            let half_widths: u32 = label.chars().map(|symbol| if symbol.is_ascii() { 1 } else { 2 }).sum();
            vec![text.attribute("style", format!("--length:{half_widths}")).text(label)]
        }
    }
}

fn arrow(from: Point, to: Point) -> String {
    const HEAD: i32 = 22;
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let length = (right * right + down * down).isqrt().max(1);
    let (x, y) = (right * HEAD / length, down * HEAD / length);
    let tip = format!("{} {}", right - x / 2, down - y / 2);
    format!("M0 0L{tip}m{} {}L{tip}l{} {}", -x - y, x - y, y - x, -x - y)
}

fn column_letters(column: u8) -> String {
    Cell::new(column, 0).to_string().trim_end_matches('1').into()
}

/// Numbers and letters along the board's edges. They take no room of their own.
fn rulers(board: &Board) -> [Element; 2] {
    let ruler = |class| div(class).attribute("aria-hidden", "true");
    let (rows, columns) = (0..board.size.height, 0..board.size.width);
    // On a board that lies sideways, the letters run down its side and the numbers along its top.
    let name = |column, row, is_along_top: bool| {
        let cell = board.rotation.cell_at(Cell::new(column, row), board.size);
        let is_letter = is_along_top != board.rotation.is_sideways();
        span("").text(if is_letter { column_letters(cell.column) } else { (cell.row + 1).to_string() })
    };
    let numbers = ruler("ruler down").children(rows.clone().map(|row| name(0, row, false)));
    if board.skew.is_none() {
        return [numbers, ruler("ruler across").children(columns.map(|column| name(column, 0, true)))];
    }
    // Slanted columns are named where each begins.
    let letters = columns.filter_map(|column| {
        let top = rows.clone().map(|row| Cell::new(column, row)).find(|&cell| board.look(cell).is_some())?;
        let (x, y) = board.centre(top);
        Some(placed("text", "", (x + 42, y - 38)).text(column_letters(column)))
    });
    [numbers, layer("marks slanted", board).children(letters)]
}
