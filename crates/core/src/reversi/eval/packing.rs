//! The format of `weights.bin`: each layer's weights in order, through an adaptive binary arithmetic coder.
//!
//! [`transcode`] describes the format once, for both directions. The trainer supplies the writing [`Coder`].

use super::patterns::{Layer, Layout};
use super::{DISC, TERMS, pack_terms};

/// One direction of the arithmetic coder.
pub trait Coder {
    /// When writing, the rungs of the weight at `index` in the layer numbered `layer`.
    fn rungs(&self, _layer: usize, _index: usize) -> [i32; TERMS] {
        [0; TERMS]
    }

    /// Writes `bit` and returns it, or reads a bit. Its chance of being set is `chance` in 65,536.
    fn code(&mut self, chance: u16, bit: bool) -> bool;
}

/// The weight on a rung. Large layers have wider rungs, since each of their weights applies to fewer positions.
pub fn weight_on_rung(layer: &Layer, rung: i32) -> i32 {
    let eighths = match layer.digits {
        ..=5 => rung,
        6..=7 => rung * (rung.abs() + 1) / 2,
        _ => rung * (rung.abs() + 3) / 2,
    };
    eighths * (DISC / 8)
}

/// Learns the chance of each kind of bit as it goes.
struct Model<'a, C> {
    coder: &'a mut C,
    chances: [u16; 128],
}

const USED: usize = 0;
const SIGN: usize = 16;
const SIZE: usize = 32;

impl<C: Coder> Model<'_, C> {
    fn bit(&mut self, context: usize, bit: bool) -> bool {
        let chance = &mut self.chances[context & 127];
        let bit = self.coder.code(*chance, bit);
        *chance = if bit { *chance + (!*chance >> 6) } else { *chance - (*chance >> 6) };
        bit
    }

    fn weight(&mut self, layer: &Layer, known: [i32; TERMS]) -> i64 {
        let mut terms = [0; TERMS];
        let mut sign_so_far = 0;
        for (term, known) in known.into_iter().enumerate() {
            let context = SIZE + (term * 2 + usize::from(sign_so_far != 0)) * 8;
            let mut rung = 0;
            while self.bit(context + rung.min(7) as usize, known.abs() > rung) {
                rung += 1;
            }
            if rung > 0 {
                let negative = self.bit(SIGN + term * 3 + sign_so_far, known < 0);
                sign_so_far = 1 + usize::from(negative);
                terms[term] = weight_on_rung(layer, if negative { -rung } else { rung });
            }
        }
        pack_terms(terms)
    }
}

/// Reads or writes every layer, and returns the table that they add up to.
pub fn transcode(layout: &Layout, coder: &mut impl Coder) -> Vec<i64> {
    let mut table = vec![0; layout.table_len];
    let mut used = vec![0u8; 3usize.pow(10)];
    let mut model = Model { coder, chances: [1 << 15; 128] };
    for (number, layer) in layout.layers.iter().enumerate() {
        let weights = &mut table[layer.offset..][..layer.arrangements()];
        for index in layer.parent_len..weights.len() {
            (weights[index], used[index]) = (weights[index - layer.parent_len], used[index - layer.parent_len]);
        }
        let mut low_images = [0; 243];
        for (low, image) in low_images.iter_mut().enumerate() {
            *image = layer.mirror(low);
        }
        let mut high_image = 0;
        for index in 0..weights.len() {
            if index % 243 == 0 {
                high_image = layer.mirror(index);
            }
            let image = high_image + low_images[index % 243];
            if image < index {
                (weights[index], used[index]) = (weights[image], used[image]);
                continue;
            }
            // An arrangement tends to have a weight when its parent does, and those that differ from it by one disc.
            let back = |distance| used[index.saturating_sub(distance)];
            let context = used[index] * 5 + back(1) + back(3) + back(9) + back(layer.parent_len);
            let known = model.coder.rungs(number, index);
            let has_weight = model.bit(USED + usize::from(context), known != [0; TERMS]);
            used[index] = has_weight.into();
            if has_weight {
                weights[index] += model.weight(layer, known);
            }
        }
    }
    table
}

/// The reading [`Coder`].
pub struct Reader<'a> {
    bytes: std::slice::Iter<'a, u8>,
    range: u32,
    code: u32,
}

impl<'a> Reader<'a> {
    /// Starts on the bytes of a weights file.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes: bytes.iter(), range: 1, code: 0 }
    }
}

impl Coder for Reader<'_> {
    #[inline(always)]
    fn code(&mut self, chance: u16, _: bool) -> bool {
        while self.range < 1 << 24 {
            self.range <<= 8;
            self.code = self.code << 8 | u32::from(*self.bytes.next().unwrap_or(&0xff));
        }
        let split = (self.range >> 16) * u32::from(chance);
        let bit = self.code < split;
        (self.code, self.range) = if bit { (self.code, split) } else { (self.code - split, self.range - split) };
        bit
    }
}
