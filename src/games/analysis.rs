//! What a game tells the replay player about a match: its graphs, and the moments worth marking.

use bevy::prelude::World;

use crate::sim::{Cue, Seat};

/// Reads one match from start to end.
pub trait Analyst: Send + Sync {
    /// The titles of its graphs.
    fn graphs(&self) -> &'static [&'static str];

    /// A seat's current value in one of the graphs.
    fn sample(&self, world: &World, graph: usize, seat: Seat) -> u64;

    /// Sees each cue once, in order.
    fn note(&mut self, cue: &Cue) -> Option<Moment>;

    /// A seat's figures for the whole match of `frames` frames, beyond those in the summary.
    fn rates(&self, _seat: Seat, _frames: u32) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Stepping by moves stops here.
    Move,
    /// Marked on the timeline in the seat's colour: a chain, a kill, a pass.
    Highlight(Seat),
    RoundEnd,
}

pub(super) struct NoAnalysis;

impl Analyst for NoAnalysis {
    fn graphs(&self) -> &'static [&'static str] {
        &[]
    }

    fn sample(&self, _: &World, _: usize, _: Seat) -> u64 {
        0
    }

    fn note(&mut self, _: &Cue) -> Option<Moment> {
        None
    }
}
