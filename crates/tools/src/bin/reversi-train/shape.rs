//! One shape's network, which is run on all its arrangements once for each batch.

use crate::matrix::{Matrix, Optimiser, random};
use masume_core::Rng;
use masume_core::reversi::internals::WIDTH;
use masume_core::reversi::internals::features::{ARRANGEMENTS, DIGITS};
use masume_core::reversi::internals::layout::HIDDEN;
use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, Axis, aview_mut2};
use std::sync::LazyLock;

pub const HIDDEN_UNITS: usize = HIDDEN * WIDTH;
/// What a shape or a count adds to a view.
pub type Terms = [f32; 2 * WIDTH];

const INPUTS: usize = 1 + 2 * DIGITS;
/// What the second layer's weights are multiplied by, as in the evaluator.
const GAIN: f32 = 1.0 / 16.0;
/// Arrangements are worked through this many at a time, which stay in the processor's cache.
const TILE: usize = 243;
/// The weights end as multiples of this in the file, which then compresses to under two thirds.
const GRID: f32 = 4.0;

/// By arrangement: a one for the bias, and for each digit whether it is 1 and whether it is 2.
static ALL_INPUTS: LazyLock<Array2<f32>> = LazyLock::new(|| {
    Array2::from_shape_fn((ARRANGEMENTS, INPUTS), |(arrangement, input)| {
        let is_on = input.checked_sub(1).is_none_or(|it| arrangement / 3usize.pow(it as u32 / 2) % 3 == it % 2 + 1);
        f32::from(is_on)
    })
});

pub struct Shape {
    pub first: Matrix,
    pub second: Matrix,
    /// What the network gives for each arrangement.
    pub table: Vec<Terms>,
    pub table_pulls: Vec<Terms>,
}

impl Shape {
    pub fn untrained(rng: &mut Rng) -> Self {
        Self {
            first: Matrix::new(random((INPUTS, HIDDEN_UNITS), rng), Optimiser::Muon),
            second: Matrix::new(random((HIDDEN_UNITS, 2 * WIDTH), rng), Optimiser::Muon),
            table: vec![[0.0; 2 * WIDTH]; ARRANGEMENTS],
            table_pulls: vec![[0.0; 2 * WIDTH]; ARRANGEMENTS],
        }
    }

    pub fn tabulate(&mut self) {
        for (inputs, tile) in ALL_INPUTS.axis_chunks_iter(Axis(0), TILE).zip(self.table.chunks_mut(TILE)) {
            let hidden = hidden_units(inputs, &self.first);
            general_mat_mul(GAIN, &hidden, &self.second.weights, 0.0, &mut aview_mut2(tile));
        }
    }

    /// Passes the pulls on the table back to the weights, and clears them.
    pub fn backpropagate(&mut self) {
        for (inputs, tile) in ALL_INPUTS.axis_chunks_iter(Axis(0), TILE).zip(self.table_pulls.chunks_mut(TILE)) {
            let hidden = hidden_units(inputs, &self.first);
            let mut on_outputs = aview_mut2(tile);
            general_mat_mul(1.0, &hidden.t(), &on_outputs, 1.0, &mut self.second.pulls);
            let mut on_hidden = on_outputs.dot(&self.second.weights.t());
            on_hidden.zip_mut_with(&hidden, |pull, &unit| *pull = if unit > 0.0 { *pull } else { 0.0 });
            general_mat_mul(1.0, &inputs.t(), &on_hidden, 1.0, &mut self.first.pulls);
            on_outputs.fill(0.0);
        }
    }

    /// Rounds the weights to and from a hidden unit for good. The other weights can then make up for the rounding.
    pub fn settle(&mut self, unit: usize) {
        (0..INPUTS).for_each(|input| self.first.settle((input, unit), GRID));
        (0..2 * WIDTH).for_each(|output| self.second.settle((unit, output), GRID));
    }
}

fn hidden_units(inputs: ArrayView2<f32>, first: &Matrix) -> Array2<f32> {
    inputs.dot(&first.weights).mapv_into(|sum| sum.max(0.0))
}
