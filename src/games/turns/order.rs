//! Whose turn it is, which inputs count as a move, and giving up.

use bevy::prelude::*;
use serde::Serialize;

use super::{BoardSize, Cell, Event, Intent, Side, Square};
use crate::sim::{Cues, Inputs, Outcome, Presence, Roster, Verdict};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    /// The moves made so far. A pass is not one.
    pub number: u16,
    pub mover: Side,
    /// The last move, and who made it.
    pub last: Option<(Square, Side)>,
    /// Whether that move was made in this frame.
    pub is_fresh: bool,
    /// Frames spent on this move.
    pub spent: u32,
}

impl Turn {
    pub(super) fn first(mover: Side) -> Self {
        Self { number: 0, mover, last: None, is_fresh: false, spent: 0 }
    }

    /// Whether the side to move also made the last move, because the other had none.
    pub fn follows_pass(&self) -> bool {
        self.last.is_some_and(|(_, side)| side == self.mover)
    }

    /// Whether a move chosen in an earlier frame still answers this turn. A rollback can change
    /// the last move and leave the number as it was.
    pub(super) fn is_still(&self, earlier: &Self) -> bool {
        (self.number, self.last) == (earlier.number, earlier.last)
    }
}

/// Where a side is pointing. It decides nothing; the opponent sees it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cursor(pub Option<Square>);

/// Ends the match, as a draw if there is no winner.
pub fn finish(verdict: &mut Verdict, cues: &mut Cues, winner: Option<Side>, reason: &'static str) {
    verdict.0 = Some(Outcome { winners: winner.map(Side::seat).into_iter().collect(), reason });
    Event::Ended.cue_for(cues, Side::First);
}

/// People who share a machine resign in the same frame. Then it is the one to move who meant it.
pub(super) fn concede(
    (inputs, roster, turn): (Res<Inputs>, Res<Roster>, Res<Turn>),
    mut verdict: ResMut<Verdict>,
    mut cues: ResMut<Cues>,
) {
    let sides = [turn.mover, turn.mover.other()];
    let has_left = |side: Side| roster.presence(side.seat()) == Presence::Gone;
    let resigns = |side: Side| Intent::from(inputs[side.seat()]).resign;
    if sides.into_iter().any(has_left) {
        let stayer = sides.into_iter().find(|&side| !has_left(side));
        finish(&mut verdict, &mut cues, stayer, "forfeit");
    } else if let Some(loser) = sides.into_iter().find(|&side| resigns(side)) {
        finish(&mut verdict, &mut cues, Some(loser.other()), "resigned");
    }
}

pub(super) fn move_cursors(
    inputs: Res<Inputs>,
    size: Res<BoardSize>,
    mut cursors: Query<(&Side, &mut Cursor)>,
) {
    for (side, mut cursor) in &mut cursors {
        let wanted = Intent::from(inputs[side.seat()]).cursor;
        cursor.0 = wanted.filter(|square| square.is_on(size.0)).or(cursor.0);
    }
}

/// Only the mover's input is read, and only a choice that answers this very move.
pub(super) fn place_stone(
    (inputs, verdict): (Res<Inputs>, Res<Verdict>),
    mut turn: ResMut<Turn>,
    mut cues: ResMut<Cues>,
    mut cells: Query<&mut Cell>,
) {
    turn.is_fresh = false;
    let (mover, number) = (turn.mover, turn.number);
    let choice = Intent::from(inputs[mover.seat()]).choice;
    let Some(choice) = choice.filter(|it| it.number == number && verdict.0.is_none()) else {
        return;
    };
    let Some(mut cell) = cells.iter_mut().find(|it| it.square == choice.square && it.playable)
    else {
        return Event::Refused.cue_for(&mut cues, mover);
    };
    (cell.stone, cell.playable) = (Some(mover), false);
    let last = Some((choice.square, mover));
    *turn = Turn { number: number + 1, mover: mover.other(), last, is_fresh: true, spent: 0 };
    Event::Placed.cue_at(&mut cues, choice.square, mover as u8);
}

pub(super) fn stone_was_placed(turn: Res<Turn>) -> bool {
    turn.is_fresh
}
