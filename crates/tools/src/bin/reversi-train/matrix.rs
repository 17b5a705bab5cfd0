//! A matrix of weights, and how it learns.
//!
//! A *pull* is a gradient with its sign turned, so that it points towards a smaller error.

use masume_core::Rng;
use ndarray::{Array2, Zip};

/// A weight of one is this much in the file.
pub const UNIT: f32 = 32.0;
/// The most that a byte holds.
pub const MOST: f32 = 127.0 / UNIT;
/// Keeps the weights small, and so the file too once it is compressed.
const DECAY: f32 = 0.02;

/// How pulls become a step.
#[derive(Clone, Copy)]
pub enum Optimiser {
    /// Muon makes the step equally long in every direction of the matrix. For a layer, it learns far faster than Adam.
    Muon,
    /// Adam treats each weight by itself, which suits rows that are looked up. It takes this share of the rate.
    Adam(f32),
}

pub struct Matrix {
    pub weights: Array2<f32>,
    /// The sum of the pulls since the last step.
    pub pulls: Array2<f32>,
    /// The weights over the last fifty steps or so, which are steadier than the latest.
    mean_weights: Array2<f32>,
    mean_pulls: Array2<f32>,
    mean_squares: Array2<f32>,
    /// Which weights are rounded for good.
    is_settled: Array2<bool>,
    optimiser: Optimiser,
}

/// Weights to start from.
pub fn random(shape: (usize, usize), rng: &mut Rng) -> Array2<f32> {
    Array2::from_shape_simple_fn(shape, || 0.4 * (rng.below(2001) as f32 / 1000.0 - 1.0))
}

impl Matrix {
    pub fn new(weights: Array2<f32>, optimiser: Optimiser) -> Self {
        let zeros = Array2::zeros(weights.dim());
        Self {
            pulls: zeros.clone(),
            mean_weights: weights.clone(),
            mean_pulls: zeros.clone(),
            mean_squares: zeros,
            is_settled: Array2::from_elem(weights.dim(), false),
            weights,
            optimiser,
        }
    }

    /// Its part of the weights file.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.mean_weights.iter().map(|weight| (weight * UNIT).round() as i8 as u8)
    }

    /// Every number that one step hands to the next.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.weights, &mut self.mean_weights, &mut self.mean_pulls, &mut self.mean_squares].into_iter().flatten()
    }

    /// Rounds a weight to a multiple of `grid` in the file. It learns no more.
    pub fn settle(&mut self, place: (usize, usize), grid: f32) {
        let most = (MOST * UNIT / grid).floor();
        let rounded = (self.weights[place] * UNIT / grid).round().clamp(-most, most) * grid / UNIT;
        (self.weights[place], self.mean_weights[place], self.is_settled[place]) = (rounded, rounded, true);
    }

    /// Moves the weights along the pulls, and clears those.
    pub fn step(&mut self, rate: f32) {
        Zip::from(&mut self.pulls).and(&self.is_settled).for_each(|pull, &is_settled| {
            // The small number keeps the means of unused weights clear of denormal numbers, which are slow.
            *pull = if is_settled { 0.0 } else { *pull } + 1e-12;
        });
        self.mean_pulls = 0.9 * &self.mean_pulls + 0.1 * &self.pulls;
        let (direction, rate) = match self.optimiser {
            Optimiser::Muon => (evened_out(0.9 * &self.mean_pulls + 0.1 * &self.pulls), rate),
            Optimiser::Adam(share) => {
                self.mean_squares = 0.99 * &self.mean_squares + 0.01 * self.pulls.pow2() + 1e-8;
                (&self.mean_pulls / self.mean_squares.sqrt(), share * rate)
            }
        };
        let all = Zip::from(&mut self.weights).and(&mut self.mean_weights).and(&direction).and(&self.is_settled);
        all.for_each(|weight, mean, direction, &is_settled| {
            if !is_settled {
                *weight = (*weight + rate * (direction - DECAY * *weight)).clamp(-MOST, MOST);
                *mean += 0.02 * (*weight - *mean);
            }
        });
        self.pulls.fill(0.0);
    }
}

/// Brings the singular values of a matrix near each other, by Newton-Schulz iterations. The entries end at about 0.3.
fn evened_out(mut matrix: Array2<f32>) -> Array2<f32> {
    if matrix.nrows() > matrix.ncols() {
        return evened_out(matrix.reversed_axes()).reversed_axes();
    }
    matrix /= (matrix.pow2().sum() + 1e-12).sqrt();
    for _ in 0..5 {
        let square = matrix.dot(&matrix.t());
        matrix = 3.4445 * &matrix + (2.0315 * square.dot(&square) - 4.775 * square).dot(&matrix);
    }
    0.3 * (matrix.ncols() as f32).sqrt() * matrix
}
