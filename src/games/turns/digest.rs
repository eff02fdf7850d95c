//! What replays of rules version 1 check. Never change it: new state belongs to a new version's.

use bevy::prelude::World;

use super::{Cell, Clock, Cursor, Side, Square, Turn};
use crate::sim::{Digest, MatchWorld};

pub(in crate::games) fn version_1(world: &World, out: &mut Digest) {
    let turn = world.resource::<Turn>();
    side(out.u16(turn.number), turn.mover);
    out.optional(turn.last, |out, (at, mover)| {
        square(out, at);
        side(out, mover);
    });
    out.flag(turn.is_fresh).u32(turn.spent);
    for cell in world.each::<Cell>() {
        square(out, cell.square);
        out.optional(cell.stone, side).flag(cell.playable);
    }
    world.each().for_each(|&Cursor(at)| _ = out.optional(at, square));
    world.each().for_each(|&Clock(left)| _ = out.optional(left, |out, frames| _ = out.u32(frames)));
}

fn square(out: &mut Digest, square: Square) {
    out.u8(square.row).u8(square.column);
}

fn side(out: &mut Digest, side: Side) {
    out.u32(match side {
        Side::First => 0,
        Side::Second => 1,
    });
}
