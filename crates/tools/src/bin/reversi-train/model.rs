//! Fits the weights to labelled positions, and thins them out until they fit the download.
//!
//! It is least squares by momentum descent, with an L1 penalty that moves what arrangements have in common into the
//! shorter layers. Only IEEE arithmetic in a fixed order is used, so every machine gets the same weights.

use crate::self_play::Sample;
use masume_core::reversi::internals::{
    DISC, Evaluator, Features, Layer, Layout, PHASE_UNIT, TERMS, pack_terms, phase, weight_on_rung,
};
use std::array::from_fn;

/// A weight's terms in discs, padded to a vector.
type Terms = [f32; 4];

const BATCH: usize = 40_000;
const RATE: f32 = 0.1;
const MOMENTUM: f32 = 0.95;
/// Steadies the weights that a batch meets only once or twice.
const DAMPING: f32 = 2.0;
/// Pulls each weight towards zero as this many positions would.
const RIDGE: f32 = 20.0;

/// The weight of one arrangement and its mirror image.
#[derive(Clone, Default)]
struct Weight {
    index: usize,
    image: usize,
    value: Terms,
    velocity: Terms,
    /// How much the squared error over all samples grows when a term is one disc off.
    leverage: Terms,
    is_fixed: [bool; 4],
    rungs: [i32; TERMS],
}

impl Weight {
    fn worth(&self, term: usize) -> f32 {
        self.value[term] * self.value[term] * self.leverage[term]
    }
}

pub struct Model {
    pub layout: Layout,
    features: Features,
    layers: Vec<Vec<Weight>>,
    next_batch: usize,
}

#[inline(always)]
fn add(sum: &mut Terms, terms: Terms) {
    *sum = [sum[0] + terms[0], sum[1] + terms[1], sum[2] + terms[2], sum[3] + terms[3]];
}

fn factors(sample: &Sample) -> Terms {
    let [constant, slope, bend] = phase(sample.board.empties());
    [constant, slope, bend, 0].map(|factor| factor as f32 / PHASE_UNIT as f32)
}

impl Model {
    pub fn untrained() -> Self {
        let layout = Layout::default();
        let weights_of = |layer: &Layer| {
            let all = (0..layer.arrangements()).map(|index| (index, layer.mirror(index)));
            all.filter(|(index, image)| index <= image)
                .map(|(index, image)| Weight { index, image, ..Weight::default() })
                .collect()
        };
        let layers = layout.layers.iter().map(weights_of).collect();
        Self { features: Features::new(&layout), layers, layout, next_batch: 0 }
    }

    pub fn evaluator(&self) -> Evaluator {
        let pack = |terms: Terms| pack_terms(from_fn(|term| (terms[term] * DISC as f32).round() as i32));
        Evaluator::new(&self.layout, self.table().into_iter().map(pack).collect())
    }

    /// Adds up the layers.
    fn table(&self) -> Vec<Terms> {
        let mut table = vec![Terms::default(); self.layout.table_len];
        for (layer, weights) in self.layout.layers.iter().zip(&self.layers) {
            let table = &mut table[layer.offset..][..layer.arrangements()];
            for start in (layer.parent_len..table.len()).step_by(layer.parent_len) {
                table.copy_within(..layer.parent_len, start);
            }
            for weight in weights {
                add(&mut table[weight.index], weight.value);
                table[weight.image] = table[weight.index];
            }
        }
        table
    }

    /// The reverse of [`table`](Self::table): gives each weight the sum over the entries that it is part of.
    fn share_out(&mut self, mut sums: Vec<Terms>, mut receive: impl FnMut(&mut Weight, Terms)) {
        for (layer, weights) in self.layout.layers.iter().zip(&mut self.layers).rev() {
            let sums = &mut sums[layer.offset..][..layer.arrangements()];
            for weight in weights {
                let mut sum = sums[weight.index];
                if weight.image != weight.index {
                    add(&mut sum, sums[weight.image]);
                }
                receive(weight, sum);
            }
            let (parent, rest) = sums.split_at_mut(layer.parent_len);
            for children in rest.chunks(layer.parent_len) {
                parent.iter_mut().zip(children).for_each(|(sum, &child)| add(sum, child));
            }
        }
    }

    /// Must be called whenever the samples change.
    pub fn measure_leverage(&mut self, samples: &[Sample]) {
        let mut sums = vec![Terms::default(); self.layout.table_len];
        for sample in samples {
            let squares = factors(sample).map(|factor| factor * factor);
            self.features.each(sample.board, |index| add(&mut sums[index], squares));
        }
        self.share_out(sums, |weight, leverage| weight.leverage = leverage);
    }

    /// Takes `steps` steps, ever smaller, through the shuffled `samples`.
    pub fn fit(&mut self, samples: &[Sample], steps: usize, penalty: f32) {
        let batches: Vec<_> = samples.chunks_exact(BATCH.min(samples.len())).collect();
        let share = 1.0 / batches.len() as f32;
        for step in 0..steps {
            let rate = RATE * (2.0 * (steps - step) as f32 / steps as f32).min(1.0);
            self.next_batch = (self.next_batch + 1) % batches.len();
            let slopes = self.slopes(batches[self.next_batch]);
            self.share_out(slopes, |weight, slope| {
                let Weight { value, velocity, leverage, is_fixed, .. } = weight;
                *velocity = from_fn(|term| MOMENTUM * velocity[term] + (1.0 - MOMENTUM) * slope[term]);
                *velocity = velocity.map(|speed| if speed.abs() < 1e-9 { 0.0 } else { speed });
                *value = from_fn(|term| {
                    let stride = if is_fixed[term] { 0.0 } else { rate / (leverage[term] * share + DAMPING) };
                    let moved = value[term] + stride * (velocity[term] - RIDGE * share * value[term]);
                    let shrink = stride * penalty * share * (leverage[term] + 1.0).sqrt();
                    (moved.abs() - shrink).max(0.0).copysign(moved)
                });
            });
        }
    }

    /// How each entry of the table should change to suit `batch`.
    fn slopes(&self, batch: &[Sample]) -> Vec<Terms> {
        // Each entry lies beside its slope, and positions go in groups, so that cache misses overlap.
        let mut entries: Vec<_> = self.table().into_iter().map(|value| [value, Terms::default()]).collect();
        let mut indices = Vec::new();
        for group in batch.chunks(8) {
            indices.clear();
            group.iter().for_each(|sample| self.features.each(sample.board, |index| indices.push(index)));
            let indices = indices.chunks_exact(self.layout.offsets.len());
            let mut sums = [Terms::default(); 8];
            for (sum, indices) in sums.iter_mut().zip(indices.clone()) {
                indices.iter().for_each(|&index| add(sum, entries[index][0]));
            }
            for ((sample, sum), indices) in group.iter().zip(sums).zip(indices) {
                let factors = factors(sample);
                let error = sample.label - (0..TERMS).map(|term| sum[term] * factors[term]).sum::<f32>();
                // Wild positions should not outweigh close ones.
                let pull = factors.map(|factor| factor * error.clamp(-12.0, 12.0));
                indices.iter().for_each(|&index| add(&mut entries[index][1], pull));
            }
        }
        entries.into_iter().map(|[_, slope]| slope).collect()
    }

    /// Fixes at zero all but the `kept` terms that matter most.
    pub fn prune(&mut self, kept: usize) {
        let mut worths: Vec<_> =
            self.layers.iter().flatten().flat_map(|weight| (0..TERMS).map(|term| weight.worth(term))).collect();
        worths.sort_by(|a, b| b.total_cmp(a));
        for weight in self.layers.iter_mut().flatten() {
            for term in 0..TERMS {
                if weight.worth(term) <= worths[kept] {
                    (weight.value[term], weight.is_fixed[term]) = (0.0, true);
                }
            }
        }
    }

    /// Fixes each weight of the layers with `digits` squares on its nearest rung.
    pub fn quantize(&mut self, digits: usize) {
        for (layer, weights) in self.layout.layers.iter().zip(&mut self.layers) {
            let discs = |rung| weight_on_rung(layer, rung) as f32 / DISC as f32;
            for weight in weights.iter_mut().filter(|_| layer.digits == digits) {
                for term in 0..TERMS {
                    let value = weight.value[term];
                    let rung = (0..).find(|&rung| 2.0 * value.abs() <= discs(rung) + discs(rung + 1)).unwrap();
                    weight.rungs[term] = if value < 0.0 { -rung } else { rung };
                    (weight.value[term], weight.is_fixed[term]) = (discs(weight.rungs[term]), true);
                }
            }
        }
    }

    pub fn rungs(&self, layer: usize, index: usize) -> [i32; TERMS] {
        let weights = &self.layers[layer];
        weights[weights.partition_point(|weight| weight.index < index)].rungs
    }
}
