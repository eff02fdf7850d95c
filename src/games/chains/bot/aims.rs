//! What the bot wants just now, from its tray and the rivals' fields.

use bevy::prelude::*;

use super::judge::triggers;
use crate::{
    games::chains::{
        Blocks, COLUMNS, Field, JammerBuffer, Phase, Pose, Round, Setup, cells::VISIBLE_ROWS,
        target_points, timing,
    },
    sim::{MatchWorld, Seat},
};

#[derive(Clone, Copy)]
pub(super) struct Aims {
    pub wanted_chain: u8,
    pub pairs_seen: usize,
    pub colours: usize,
    /// The points that make a jammer.
    pub target: u32,
    /// The jammers on their way, and the pairs that it can place before they fall.
    pub threat: u32,
    pub grace: usize,
    /// The jammers that the strongest rival could answer or hold.
    pub rival_can_take: u32,
    /// Whether no rival has a chain ready, so that a short one would land.
    pub is_rival_open: bool,
}

/// About the frames from one of its pairs to the next, and of a chain's step.
const FRAMES_A_PAIR: u32 = 50;
const FRAMES_A_STEP: u32 = 72;

impl Aims {
    /// From its own tray alone.
    pub fn new(world: &World, seat: Seat, wanted_chain: u8, pairs_seen: usize) -> Self {
        let setup = world.resource::<Setup>();
        Self {
            wanted_chain,
            pairs_seen,
            colours: setup.colours,
            target: target_points(
                setup.target,
                setup.margin_seconds,
                world.resource::<Round>().frame,
            ),
            threat: world.each().nth(seat.index()).map_or(0, JammerBuffer::total),
            grace: 1,
            rival_can_take: u32::MAX,
            is_rival_open: false,
        }
    }

    /// Reads the rivals' fields too: the rest of a chain that is under way, and what they have ready.
    pub fn watching_rivals(mut self, world: &World, seat: Seat) -> Self {
        let seats = world.each::<Blocks>().zip(world.each::<Phase>()).enumerate();
        let rivals =
            seats.filter(|(index, (_, phase))| *index != seat.index() && **phase != Phase::Out);
        let (mut can_take, mut ready, mut frames) = (None, 0, u32::MAX);
        for (_, (&Blocks(mut field), phase)) in rivals {
            let (steps, points) = rest_of_chain(&mut field, *phase);
            self.threat += points / self.target;
            if steps > 0 || matches!(phase, Phase::Popping { .. }) {
                frames = frames.min(steps * FRAMES_A_STEP);
            }
            let at_hand = triggers(&field, self.colours).filter(|it| it.keys <= 2);
            let answer = at_hand.map(|it| it.chain.points / self.target).max().unwrap_or(0);
            let room =
                u32::from(COLUMNS * VISIBLE_ROWS.saturating_sub(field.height(Pose::ENTRY.column)));
            // It may add a step while our chain runs.
            (can_take, ready) = (can_take.max(Some(room + 2 * answer)), ready.max(answer));
        }
        let is_falling =
            world.each::<JammerBuffer>().nth(seat.index()).is_some_and(|it| it.confirmed > 0);
        if !is_falling && frames != u32::MAX {
            self.grace = (frames / FRAMES_A_PAIR).max(1) as usize;
        }
        Self {
            rival_can_take: can_take.unwrap_or(u32::MAX),
            is_rival_open: can_take.is_some() && ready < 4,
            ..self
        }
    }
}

/// Plays out what is left of a chain, and gives its steps and points.
fn rest_of_chain(field: &mut Field, phase: Phase) -> (u32, u32) {
    let next = match phase {
        Phase::Popping { span, step, .. } => step + u8::from(span.frame >= timing::VANISH),
        _ => 1,
    };
    field.steps_from(next).fold((0, 0), |(steps, sum), points| (steps + 1, sum + points))
}
