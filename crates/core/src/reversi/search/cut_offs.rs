//! Which squares have lately cut a search off. A move that refutes one line tends to refute its neighbours too.

/// By empty squares and then by square: a running mean, from -[`SURE`] for never to [`SURE`] for always.
pub struct CutOffs(Box<[[i16; 64]; 64]>);

const SURE: i16 = 256;

impl CutOffs {
    pub fn new() -> Self {
        Self(Box::new([[0; 64]; 64]))
    }

    /// How promising a move on `square` is.
    #[inline(always)]
    pub fn promise(&self, empties: u32, square: u32) -> i32 {
        self.0[empties as usize & 63][square as usize & 63].into()
    }

    #[inline(always)]
    pub fn note(&mut self, empties: u32, square: u32, has_cut_off: bool) {
        let mean = &mut self.0[empties as usize & 63][square as usize & 63];
        *mean += (if has_cut_off { SURE } else { -SURE } - *mean) >> 2;
    }
}
