//! Chains on the replay's timeline.

use bevy::prelude::World;

use super::{Event, JammerBuffer, MAX_PLAYERS};
use crate::{
    games::{Analyst, Moment},
    sim::{Cue, FPS, MatchWorld, Seat},
};

#[derive(Default)]
pub(super) struct ChainsAnalyst([Totals; MAX_PLAYERS]);

#[derive(Default)]
struct Totals {
    pairs: u32,
    sent: u32,
    offset: u32,
}

impl Analyst for ChainsAnalyst {
    fn graphs(&self) -> &'static [&'static str] {
        &["graph-jammers-sent", "graph-jammers-pending"]
    }

    fn sample(&self, world: &World, graph: usize, seat: Seat) -> u64 {
        let pending =
            || world.each::<JammerBuffer>().nth(seat.index()).map_or(0, JammerBuffer::total);
        if graph == 0 { self.0[seat.index()].sent } else { pending() }.into()
    }

    fn note(&mut self, cue: &Cue) -> Option<Moment> {
        let totals = &mut self.0[usize::from(cue.subject)];
        match Event::ALL[usize::from(cue.kind)] {
            Event::Locked => {
                totals.pairs += 1;
                return Some(Moment::Move);
            }
            Event::Popped if cue.value == 2 => {
                return Some(Moment::Highlight(Seat(cue.subject as u8)));
            }
            Event::Decided => return Some(Moment::RoundEnd),
            Event::Sent => totals.sent += cue.value,
            Event::Offset => totals.offset += cue.value,
            _ => {}
        }
        None
    }

    fn rates(&self, seat: Seat, frames: u32) -> Vec<(&'static str, String)> {
        let (totals, seconds) = (&self.0[seat.index()], frames.max(1) as f32 / FPS as f32);
        vec![
            ("rate-pairs-s", format!("{:.2}", totals.pairs as f32 / seconds)),
            (
                "rate-attack-min",
                format!("{:.0}", (totals.sent + totals.offset) as f32 * 60.0 / seconds),
            ),
        ]
    }
}
