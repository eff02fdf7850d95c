//! Raiders on the replay's timeline.

use bevy::prelude::World;

use super::{Event, Ship};
use crate::{
    games::{Analyst, Moment},
    sim::{Cue, MatchWorld, Seat},
};

pub(super) struct RaidersAnalyst;

impl Analyst for RaidersAnalyst {
    fn graphs(&self) -> &'static [&'static str] {
        &["graph-score", "graph-lives"]
    }

    fn sample(&self, world: &World, graph: usize, seat: Seat) -> u64 {
        let value = |ship: &Ship| if graph == 0 { ship.score() } else { ship.lives.into() };
        world.each().nth(seat.index()).map_or(0, value).into()
    }

    fn note(&mut self, cue: &Cue) -> Option<Moment> {
        match Event::of(cue) {
            Event::Scored => Some(Moment::Highlight(Seat(cue.subject as u8))),
            Event::Destroyed => Some(Moment::Move),
            _ => None,
        }
    }
}
