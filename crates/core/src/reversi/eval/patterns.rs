//! The shapes that the evaluation looks at, and where their weights lie in its table.

/// A square from its name.
const fn at(name: &[u8; 2]) -> u8 {
    (name[1] - b'1') * 8 + name[0] - b'a'
}

macro_rules! shapes {
    ($($($square:literal)+,)+) => { [$(&[$(at($square)),+]),+] };
}

/// Each shape starts from the squares that matter most, because every shorter start has weights too.
const SHAPES: [&[u8]; 12] = shapes![
    b"a1" b"b2" b"b1" b"a2" b"c1" b"a3" b"c2" b"b3" b"c3",
    b"a1" b"b1" b"a2" b"c1" b"a3" b"b2" b"d1" b"a4" b"c2" b"b3",
    b"a1" b"h1" b"b1" b"g1" b"c1" b"f1" b"d1" b"e1" b"b2" b"g2",
    b"d1" b"e1" b"d2" b"e2" b"c1" b"f1" b"c2" b"f2" b"a1" b"h1",
    b"b1" b"c1" b"d1" b"c2" b"d2" b"e1" b"a1" b"b2" b"e2" b"a2",
    b"d2" b"e2" b"c2" b"f2" b"b2" b"g2" b"a2" b"h2",
    b"d3" b"e3" b"c3" b"f3" b"b3" b"g3" b"a3" b"h3",
    b"d4" b"e4" b"c4" b"f4" b"b4" b"g4" b"a4" b"h4",
    b"b2" b"g7" b"a1" b"h8" b"c3" b"f6" b"d4" b"e5",
    b"e4" b"d3" b"f5" b"c2" b"g6" b"b1" b"h7",
    b"e3" b"f4" b"d2" b"g5" b"c1" b"h6",
    b"f3" b"e2" b"g4" b"d1" b"h5",
];

/// How many places on the board the shapes have in all.
pub const PLACEMENTS: usize = 50;
/// How many counts, such as the number of moves, have weights.
pub const COUNTS: usize = 8;
/// Each count has as many weights as a shape of this many squares.
const COUNT_DIGITS: usize = 4;

/// One shape in one place.
pub struct Placement {
    /// Its squares, from the lowest ternary digit up.
    pub squares: [u8; 10],
    /// How many of them there are.
    pub digits: usize,
}

/// The weights for the first few squares of a shape. They correct the layer before, so most of them are zero.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Where the shape's weights start in the table.
    pub offset: usize,
    /// How many squares this layer looks at.
    pub digits: usize,
    /// The length of the layer that this one corrects, or 1 if it is the first.
    pub parent_len: usize,
    /// For each digit, its place value in the mirror image.
    mirrored: [u16; 10],
}

impl Layer {
    /// How many arrangements its squares have.
    pub fn arrangements(&self) -> usize {
        3usize.pow(self.digits as u32)
    }

    /// The arrangement that mirrors `index`, and so shares its weights.
    pub fn mirror(&self, mut index: usize) -> usize {
        let mut image = 0;
        for &place_value in &self.mirrored {
            image += index % 3 * usize::from(place_value);
            index /= 3;
        }
        image
    }
}

/// How the table of weights is laid out.
pub struct Layout {
    /// Every shape in every place.
    pub placements: Vec<Placement>,
    /// Where the weights of each placement start, and then those of each count.
    pub offsets: [u32; PLACEMENTS + COUNTS],
    /// Each shape's layers, shortest first.
    pub layers: Vec<Layer>,
    /// The length of the table.
    pub table_len: usize,
}

const UNMIRRORED: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

impl Default for Layout {
    fn default() -> Self {
        let mut layout =
            Self { placements: Vec::new(), offsets: [0; PLACEMENTS + COUNTS], layers: Vec::new(), table_len: 0 };
        for shape in SHAPES {
            let mirrored = layout.place(shape);
            let mut parent_len = 1;
            for digits in 2..=shape.len() {
                let layer = Layer { offset: layout.table_len, digits, parent_len, mirrored };
                let mirrors_into_itself = layer.mirror(layer.arrangements() - 1) == layer.arrangements() - 1;
                if mirrors_into_itself {
                    parent_len = layer.arrangements();
                    layout.layers.push(layer);
                }
            }
            layout.table_len += parent_len;
        }
        for count in PLACEMENTS..PLACEMENTS + COUNTS {
            let layer = Layer { offset: layout.table_len, digits: COUNT_DIGITS, parent_len: 1, mirrored: UNMIRRORED };
            layout.offsets[count] = layer.offset as u32;
            layout.table_len += layer.arrangements();
            layout.layers.push(layer);
        }
        layout
    }
}

impl Layout {
    /// Adds each distinct placement of `shape`, and returns the place values of its mirror image.
    fn place(&mut self, shape: &[u8]) -> [u16; 10] {
        let mut mirrored = UNMIRRORED;
        let mut covered = [0u64; 8];
        for symmetry in 0..8 {
            let mut squares = [0; 10];
            for (moved, &square) in squares.iter_mut().zip(shape) {
                let turned = if symmetry & 4 == 0 { square } else { square >> 3 | (square & 7) << 3 };
                *moved = turned ^ [0, 7, 56, 63][symmetry & 3];
                covered[symmetry] |= 1 << *moved;
            }
            if !covered[..symmetry].contains(&covered[symmetry]) {
                self.offsets[self.placements.len()] = self.table_len as u32;
                self.placements.push(Placement { squares, digits: shape.len() });
            } else if covered[symmetry] == covered[0] && mirrored == UNMIRRORED {
                for (digit, square) in shape.iter().enumerate() {
                    mirrored[digit] = UNMIRRORED[squares.iter().position(|moved| moved == square).unwrap_or(digit)];
                }
            }
        }
        mirrored
    }
}
