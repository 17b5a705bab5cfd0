//! A finished round on disk, so that a run that was stopped carries on to the same weights.

use crate::matrix::Matrix;
use crate::model::Model;
use crate::self_play::Sample;
use masume_core::reversi::internals::Board;
use std::path::Path;

/// Writes the model, and then the round's positions.
pub fn save(path: &Path, model: &mut Model, samples: &[Sample]) -> std::io::Result<()> {
    let mut bytes: Vec<u8> = model.matrices().flat_map(Matrix::state).flat_map(|number| number.to_le_bytes()).collect();
    for sample in samples {
        bytes.extend(sample.board.mover.to_le_bytes());
        bytes.extend(sample.board.other.to_le_bytes());
        bytes.extend(sample.label.to_le_bytes());
    }
    let unfinished = path.with_extension("part");
    std::fs::write(&unfinished, bytes)?;
    std::fs::rename(unfinished, path)
}

/// Restores the model, and returns the round's positions.
pub fn load(path: &Path, model: &mut Model) -> std::io::Result<Vec<Sample>> {
    let bytes = std::fs::read(path)?;
    let mut rest = &bytes[..];
    for number in model.matrices().flat_map(Matrix::state) {
        *number = f32::from_le_bytes(take(&mut rest)?);
    }
    let mut samples = Vec::new();
    while !rest.is_empty() {
        let board = Board { mover: u64::from_le_bytes(take(&mut rest)?), other: u64::from_le_bytes(take(&mut rest)?) };
        samples.push(Sample { board, label: f32::from_le_bytes(take(&mut rest)?) });
    }
    Ok(samples)
}

fn take<const LEN: usize>(bytes: &mut &[u8]) -> std::io::Result<[u8; LEN]> {
    let mut taken = [0; LEN];
    std::io::Read::read_exact(bytes, &mut taken).map(|()| taken)
}
