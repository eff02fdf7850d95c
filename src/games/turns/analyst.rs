//! A board game on the replay's timeline.

use bevy::prelude::World;

use super::{Event, Grid, Side};
use crate::{
    games::{Analyst, Moment},
    sim::{Cue, Seat},
};

/// Graphs each side's stones, under this title.
pub struct StoneCounter(pub &'static [&'static str; 1]);

impl Analyst for StoneCounter {
    fn graphs(&self) -> &'static [&'static str] {
        self.0
    }

    fn sample(&self, world: &World, _: usize, seat: Seat) -> u64 {
        Grid::of(world).count(Some(Side::of(seat))).into()
    }

    fn note(&mut self, cue: &Cue) -> Option<Moment> {
        if cue.kind == Event::Passed as u8 {
            Some(Moment::Highlight(Seat(cue.subject as u8)))
        } else {
            (cue.kind == Event::Placed as u8).then_some(Moment::Move)
        }
    }
}
