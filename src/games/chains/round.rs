//! Rounds: the countdown, who wins, and what starts afresh.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    Attack, Blocks, Event, FallingPair, Ghost, JammerBuffer, Phase, Sequence, Setup,
    jammers::JammerScatter, phase::Span, timing,
};
use crate::sim::{Cues, Outcome, Presence, Rng, Roster, Seat, Verdict};

#[derive(Resource, Clone, Copy, Debug, Default, Serialize)]
pub struct Round {
    /// From 0.
    pub number: u32,
    pub stage: Stage,
    /// Frames spent in this stage.
    pub frame: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Stage {
    #[default]
    Countdown,
    Play,
    /// With the winner, unless it was drawn.
    Result(Option<Seat>),
}

/// What a seat keeps from round to round.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub score: u64,
    pub best_chain: u8,
    pub wins: u32,
}

/// What a seat starts each round with.
pub(super) fn fresh_seat(setup: &Setup, round: u32) -> (Blocks, impl Bundle) {
    let scatter = JammerScatter(Rng::stream(setup.seed, "jammers", round));
    let pair = (Phase::Waiting(Span::new(0)), FallingPair::default(), Ghost::default());
    (Blocks::default(), (pair, Attack::default(), JammerBuffer::default(), scatter))
}

pub(super) fn is_in_play(round: Res<Round>) -> bool {
    round.stage == Stage::Play
}

pub(super) fn forfeit_leavers(
    roster: Res<Roster>,
    mut seats: Query<(&Seat, &mut Phase, &mut Attack, &mut Ghost)>,
) {
    for (&seat, mut phase, mut attack, mut ghost) in &mut seats {
        if roster.presence(seat) == Presence::Gone && *phase != Phase::Out {
            *phase = Phase::Out;
            attack.end_chain(false);
            ghost.0 = None;
        }
    }
}

pub(super) fn judge_round(
    mut commands: Commands,
    (setup, roster): (Res<Setup>, Res<Roster>),
    (mut round, mut sequence): (ResMut<Round>, ResMut<Sequence>),
    (mut verdict, mut cues): (ResMut<Verdict>, ResMut<Cues>),
    mut seats: Query<(Entity, &Seat, &Phase, &mut Tally)>,
) {
    if round.stage == Stage::Countdown && round.frame.is_multiple_of(timing::BEAT) {
        Event::Counted.cue(&mut cues, Seat(0), (timing::COUNTDOWN - round.frame) / timing::BEAT);
    }
    round.frame += 1;
    match round.stage {
        Stage::Countdown if round.frame == timing::COUNTDOWN => {
            (round.stage, round.frame) = (Stage::Play, 0);
            Event::Counted.cue(&mut cues, Seat(0), 0);
        }
        Stage::Play if is_decided(seats.iter().map(|(_, _, phase, _)| phase)) => {
            (round.stage, round.frame) = (Stage::Result(None), 0);
            Event::Decided.cue(&mut cues, Seat(0), 0);
            for (_, &seat, _, mut tally) in seats.iter_mut().filter(|it| *it.2 != Phase::Out) {
                round.stage = Stage::Result(Some(seat));
                tally.wins += 1;
                if tally.wins == setup.rounds {
                    verdict.0 = Some(Outcome { winners: vec![seat], reason: "topped-out" });
                }
            }
        }
        Stage::Result(_) if round.frame == timing::RESULT => {
            *round = Round { number: round.number + 1, ..default() };
            *sequence = Sequence::deal(setup.seed, round.number, setup.colours);
            for (entity, ..) in &seats {
                commands.entity(entity).insert(fresh_seat(&setup, round.number));
            }
        }
        _ => {}
    }
    let staying =
        Seat::first(setup.players).filter(|&seat| roster.presence(seat) != Presence::Gone);
    if staying.clone().count() < setup.players.min(2) {
        verdict.0 = Some(Outcome { winners: staying.collect(), reason: "forfeit" });
    }
}

/// The last seat in wins once its chain has played out. One seat alone plays until it is out.
fn is_decided<'a>(phases: impl ExactSizeIterator<Item = &'a Phase>) -> bool {
    let has_rivals = phases.len() > 1;
    let mut still_in = phases.filter(|&&phase| phase != Phase::Out);
    match (still_in.next(), still_in.next()) {
        (None, _) => true,
        (Some(last), None) => has_rivals && !matches!(last, Phase::Popping { .. }),
        _ => false,
    }
}
