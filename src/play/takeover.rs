//! Playing on from any frame of a replay.

use std::sync::Arc;

use super::LocalMatch;
use crate::{
    replay,
    sim::{BotLevel, Controller, Controllers, Frame, Game, Glance, Input, Log, Seat, SpecError},
};

/// Where and how to play on from a replay.
#[derive(Clone)]
pub struct TakeOver {
    /// The replay's.
    pub log: Arc<Log>,
    /// The frames of it that stand.
    pub frame: u32,
    /// The person's.
    pub seat: Seat,
    /// Who plays the other seats. None for their recorded inputs.
    pub rivals: Option<BotLevel>,
}

impl TakeOver {
    /// A new match whose recording starts with the replay's first `frame` frames.
    pub fn start(&self, game: &'static dyn Game) -> Result<LocalMatch, SpecError> {
        let past = self.log.until(self.frame);
        let recording = replay::encode(game, &past, crate::store::now())?;
        let mut controllers = Controllers::default();
        for seat in Seat::first(recording.sim().names().len()) {
            match (seat == self.seat, self.rivals) {
                (true, _) => controllers.plug(game, past.spec.seed, seat, None),
                (false, None) => controllers.plug_in(seat, Box::new(Recorded(self.log.clone()))),
                (false, bot) => controllers.plug(game, past.spec.seed, seat, bot),
            }
        }
        Ok(LocalMatch { recording, controllers })
    }
}

/// Presses what the seat pressed then, and nothing once the replay has run out.
struct Recorded(Arc<Log>);

impl Controller for Recorded {
    fn input(&mut self, glance: &Glance) -> Input {
        let frame = glance.world.resource::<Frame>().0 as usize;
        self.0.frames.get(frame).map(|inputs| inputs[glance.seat]).unwrap_or_default()
    }
}
