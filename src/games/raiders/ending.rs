//! When a match ends, and who wins it.

use bevy::prelude::*;

use super::{
    Setup,
    ship::{self, Ship, Status},
};
use crate::sim::{Frame, Outcome, Verdict};

pub(super) fn judge_match(
    (setup, frame): (Res<Setup>, Res<Frame>),
    mut verdict: ResMut<Verdict>,
    ships: Query<&Ship>,
) {
    let ships = ship::by_seat(ships);
    let has_rivals =
        setup.friendly_fire && ships.iter().filter(|it| it.status != Status::Vacant).count() > 1;
    let reason = match ships.iter().filter(|ship| ship.is_in_play()).count() {
        0 => "all-out",
        1 if has_rivals => "last-ship",
        _ if setup.frames == Some(frame.0 + 1) => "time",
        _ => return,
    };
    let contenders = ships.iter().filter(|ship| ship.is_contender());
    let best = contenders.clone().map(Ship::score).max();
    let winners = contenders.filter(|ship| Some(ship.score()) == best).map(|ship| ship.seat);
    verdict.0 = Some(Outcome { winners: winners.collect(), reason });
}
