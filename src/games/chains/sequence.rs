//! The pairs that every seat draws from.

use bevy::prelude::Resource;
use serde::Serialize;

use super::{Colour, Pair};
use crate::sim::Rng;

const PAIRS: usize = 128;

#[derive(Resource, Clone, Debug, Serialize)]
pub struct Sequence {
    pub(super) round: u32,
    /// Left out of the checksum, since the spec and the round decide it.
    #[serde(skip)]
    blocks: [Colour; 2 * PAIRS],
}

impl Sequence {
    pub fn deal(seed: u64, round: u32, colours: usize) -> Self {
        let mut blocks: [_; 2 * PAIRS] = std::array::from_fn(|index| Colour::ALL[index % colours]);
        Rng::stream(seed, "pairs", round).shuffle(&mut blocks);
        // The first two pairs use at most three colours. A swap keeps the deal even.
        let [a, b, c, ..] = blocks;
        if a != b && b != c && a != c {
            let repeat = (3..blocks.len()).find(|&index| [a, b, c].contains(&blocks[index]));
            blocks.swap(3, repeat.expect("every colour is dealt many times"));
        }
        Self { round, blocks }
    }

    /// The pair that a seat gets after it has drawn `drawn`.
    pub fn pair(&self, drawn: u32) -> Pair {
        let first = 2 * (drawn as usize % PAIRS);
        Pair { pivot: self.blocks[first], second: self.blocks[first + 1] }
    }
}
