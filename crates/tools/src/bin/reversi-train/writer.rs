//! Writes a weights file.

use crate::model::Model;
use masume_core::reversi::internals::{Coder, TERMS, transcode};

/// The writing side of the arithmetic coder. The bytes are the low end of the range, as one long number.
struct Writer<'a> {
    model: &'a Model,
    bytes: Vec<u8>,
    range: u32,
}

impl Coder for Writer<'_> {
    fn rungs(&self, layer: usize, index: usize) -> [i32; TERMS] {
        self.model.rungs(layer, index)
    }

    fn code(&mut self, chance: u16, bit: bool) -> bool {
        while self.range < 1 << 24 {
            self.range <<= 8;
            self.bytes.push(0);
        }
        let split = (self.range >> 16) * u32::from(chance);
        self.range = if bit { split } else { self.range - split };
        let mut carry = if bit { 0 } else { u64::from(split) };
        for byte in self.bytes.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += u64::from(*byte);
            *byte = carry as u8;
            carry >>= 8;
        }
        bit
    }
}

pub fn pack(model: &Model) -> Vec<u8> {
    let mut writer = Writer { model, bytes: Vec::new(), range: 1 };
    transcode(&model.layout, &mut writer);
    writer.bytes
}
