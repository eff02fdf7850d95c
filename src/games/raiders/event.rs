//! The cues that the rules leave for the view.

use bevy::math::IVec2;

use super::{raider::Raider, ship::Ship, space::Spot};
use crate::sim::{Cue, Cues};

/// The kinds of cue. The subject is a seat, unless the event is a raider's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired,
    /// A kill, at the victim's spot.
    Scored,
    Destroyed,
    Returned,
    Out,
    Joined,
    Left,
    /// The subject of these two is the raider's slot, and the value its kind.
    RaiderFired,
    RaiderDestroyed,
}

impl Event {
    const ALL: [Self; 9] = [
        Self::Fired,
        Self::Scored,
        Self::Destroyed,
        Self::Returned,
        Self::Out,
        Self::Joined,
        Self::Left,
        Self::RaiderFired,
        Self::RaiderDestroyed,
    ];

    pub fn of(cue: &Cue) -> Self {
        Self::ALL[usize::from(cue.kind)]
    }

    pub(super) fn cue(self, cues: &mut Cues, subject: u8, spot: Spot, value: u32) {
        cues.push(self as u8, subject.into(), IVec2::new(spot.x, spot.y), value);
    }

    pub(super) fn befalls(self, ship: &Ship, cues: &mut Cues) {
        self.cue(cues, ship.seat.0, ship.body.spot, 0);
    }

    pub(super) fn befalls_raider(self, raider: &Raider, cues: &mut Cues) {
        self.cue(cues, raider.slot, raider.body.spot, raider.kind as u32);
    }
}
