//! The evaluator's network in floating point, forwards and backwards.

use crate::matrix::{MOST, Matrix, Optimiser, random};
use crate::self_play::Sample;
use crate::shape::{Shape, Terms};
use masume_core::Rng;
use masume_core::reversi::internals::WIDTH;
use masume_core::reversi::internals::features::{COUNT_VALUES, Features, Inputs, SHAPES, VIEWS};
use masume_core::reversi::internals::layout::{PHASES, phase};
use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, aview2};
use std::array::from_fn;

// What each kind of weight is multiplied by, as in the evaluator. They give all kinds a like size, and so a like rounding.
const BIAS_GAIN: f32 = 0.5;
const MATRIX_GAIN: f32 = 1.0 / 16.0;
const OUTPUT_GAIN: f32 = 2.0;
const INPUT_GAIN: f32 = 0.5;

/// An error beyond this many discs pulls no harder, so wild positions do not outweigh close ones.
const MOST_PULL: f32 = 6.0;
/// Positions go through the network this many at a time.
const GROUP: usize = 64;

type Row = [f32; WIDTH];

pub struct Model {
    features: Features,
    shapes: Vec<Shape>,
    counts: Matrix,
    last_layer: Matrix,
    /// Three rows for each phase: the last layer's bias, and the worth of its outputs and of its inputs.
    phases: Matrix,
}

impl Model {
    pub fn untrained(rng: &mut Rng) -> Self {
        // The phases start alike, so that they begin by teaching the earlier layers the same thing.
        let one_phase = random((3, WIDTH), rng);
        let phases = Array2::from_shape_fn((3 * PHASES, WIDTH), |(row, lane)| one_phase[(row % 3, lane)]);
        Self {
            features: Features::default(),
            shapes: (0..SHAPES).map(|_| Shape::untrained(rng)).collect(),
            // A product learns only where both of its factors are positive.
            counts: Matrix::new(Array2::from_elem((COUNT_VALUES, 2 * WIDTH), 0.04), Optimiser::Adam(0.3)),
            last_layer: Matrix::new(random((WIDTH, WIDTH), rng), Optimiser::Muon),
            phases: Matrix::new(phases, Optimiser::Adam(0.3)),
        }
    }

    /// All the weights, in the order of the file.
    pub fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        let of_shapes = self.shapes.iter_mut().flat_map(|shape| [&mut shape.first, &mut shape.second]);
        of_shapes.chain([&mut self.counts, &mut self.last_layer, &mut self.phases])
    }

    /// The weights file.
    pub fn pack(&mut self) -> Vec<u8> {
        self.matrices().flat_map(|matrix| matrix.bytes()).collect()
    }

    /// Rounds the weights of one hidden unit in every shape.
    pub fn settle(&mut self, unit: usize) {
        self.shapes.iter_mut().for_each(|shape| shape.settle(unit));
    }

    /// Takes one step towards the labels of `batch`.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        self.shapes.iter_mut().for_each(Shape::tabulate);
        for group in batch.chunks(GROUP) {
            let all_seen: Vec<_> = group.iter().map(|sample| self.features.see(sample.board)).collect();
            let all_views: Vec<_> = all_seen.iter().map(|seen| self.views(seen)).collect();
            let pooled: Vec<Row> = all_views.iter().map(pool).collect();
            let on_pooled = self.train_last_layer(group, &pooled);
            for ((seen, views), on_pooled) in all_seen.iter().zip(&all_views).zip(rows(&on_pooled)) {
                self.backpropagate_views(seen, views, on_pooled);
            }
        }
        self.shapes.iter_mut().for_each(Shape::backpropagate);
        self.matrices().for_each(|matrix| matrix.step(rate));
    }

    /// For each view, the sum of its shapes and counts, held between zero and what a byte holds.
    fn views(&self, seen: &Inputs) -> [Terms; VIEWS] {
        let counts = rows(&self.counts.weights);
        let mut shared = [0.0; 2 * WIDTH];
        seen.counts.iter().for_each(|&count| add(&mut shared, 1.0, &counts[count]));
        from_fn(|view| {
            let mut sum = shared;
            add(&mut sum, 1.0, &counts[seen.quadrant_count(view)]);
            for (index, shape) in self.shapes.iter().enumerate() {
                add(&mut sum, 1.0, &shape.table[seen.arrangement(index, view)]);
            }
            sum.iter_mut().for_each(|value| *value = value.clamp(0.0, MOST));
            sum
        })
    }

    /// Runs the last layer forwards and backwards, and returns the pulls on its inputs.
    fn train_last_layer(&mut self, group: &[Sample], pooled: &[Row]) -> Array2<f32> {
        let products = aview2(pooled).dot(&self.last_layer.weights);
        let (mut on_products, mut on_pooled) = (Array2::zeros(products.dim()), Array2::zeros(products.dim()));
        for (index, (sample, inputs)) in group.iter().zip(pooled).enumerate() {
            let phase = phase(sample.board.empties() as usize);
            let [bias, of_outputs, of_inputs] = &rows(&self.phases.weights).as_chunks().0[phase];
            let product: &Row = &rows(&products)[index];
            let outputs: Row = from_fn(|lane| (MATRIX_GAIN * product[lane] + BIAS_GAIN * bias[lane]).max(0.0));
            let score = OUTPUT_GAIN * dot(&outputs, of_outputs) + INPUT_GAIN * dot(inputs, of_inputs);

            // Close games matter most.
            let pull = (sample.label - score).clamp(-MOST_PULL, MOST_PULL) / (1.0 + score * score / 1000.0);
            let on_outputs: Row =
                from_fn(|lane| f32::from(outputs[lane] > 0.0) * pull * OUTPUT_GAIN * of_outputs[lane]);
            rows_mut(&mut on_products)[index] = on_outputs;
            add(&mut rows_mut(&mut on_pooled)[index], pull * INPUT_GAIN, of_inputs);
            // Neither optimiser minds the scale of a weight's pulls, so the gains are left out of them.
            let [on_bias, on_of_outputs, on_of_inputs] = &mut rows_mut(&mut self.phases.pulls).as_chunks_mut().0[phase];
            add(on_bias, 1.0, &on_outputs);
            add(on_of_outputs, pull, &outputs);
            add(on_of_inputs, pull, inputs);
        }
        general_mat_mul(1.0, &aview2(pooled).t(), &on_products, 1.0, &mut self.last_layer.pulls);
        general_mat_mul(MATRIX_GAIN, &on_products, &self.last_layer.weights.t(), 1.0, &mut on_pooled);
        on_pooled
    }

    fn backpropagate_views(&mut self, seen: &Inputs, views: &[Terms; VIEWS], on_pooled: &Row) {
        let on_counts = rows_mut(&mut self.counts.pulls);
        let mut on_shared = [0.0; 2 * WIDTH];
        for (view, sums) in views.iter().enumerate() {
            let mut pulls: Terms = [0.0; 2 * WIDTH];
            for lane in 0..WIDTH {
                pulls[lane] = unless_held(sums[lane], on_pooled[lane] * sums[WIDTH + lane]);
                pulls[WIDTH + lane] = unless_held(sums[WIDTH + lane], on_pooled[lane] * sums[lane]);
            }
            for (index, shape) in self.shapes.iter_mut().enumerate() {
                add(&mut shape.table_pulls[seen.arrangement(index, view)], 1.0, &pulls);
            }
            add(&mut on_counts[seen.quadrant_count(view)], 1.0, &pulls);
            add(&mut on_shared, 1.0, &pulls);
        }
        seen.counts.iter().for_each(|&count| add(&mut on_counts[count], 1.0, &on_shared));
    }
}

/// Multiplies each view's numbers in pairs, and adds up the views.
fn pool(views: &[Terms; VIEWS]) -> Row {
    let mut pooled = [0.0; WIDTH];
    for sums in views {
        for lane in 0..WIDTH {
            pooled[lane] += sums[lane] * sums[WIDTH + lane];
        }
    }
    pooled
}

/// `pull`, or zero if `value` is held at zero, or is held at its most and pulled higher.
#[inline(always)]
fn unless_held(value: f32, pull: f32) -> f32 {
    if (value > 0.0) & ((value < MOST) | (pull < 0.0)) { pull } else { 0.0 }
}

// Rows of a known length are several times as fast to work on as ndarray's.
fn rows<const LEN: usize>(matrix: &Array2<f32>) -> &[[f32; LEN]] {
    matrix.as_slice().expect("it is stored row by row").as_chunks().0
}

fn rows_mut<const LEN: usize>(matrix: &mut Array2<f32>) -> &mut [[f32; LEN]] {
    matrix.as_slice_mut().expect("it is stored row by row").as_chunks_mut().0
}

#[inline(always)]
fn add<const LEN: usize>(sum: &mut [f32; LEN], factor: f32, row: &[f32; LEN]) {
    for lane in 0..LEN {
        sum[lane] += factor * row[lane];
    }
}

fn dot(first: &Row, second: &Row) -> f32 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}
