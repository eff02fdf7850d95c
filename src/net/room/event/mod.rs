//! Round robins and knockouts.
//!
//! An event stores only who is in it. Who plays next follows from that and the room's results, so
//! every member can show it, and a new owner needs no handover.

mod knockout;
mod round_robin;

use serde::{Deserialize, Serialize};

pub use knockout::Fixture;

use super::{MatchResult, RoomState, Rotation, Stance, state::MAX_ROLL};
use crate::{net::MemberId, sim::SEAT_LIMIT};

/// A round robin or a knockout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// From 1, in each room.
    pub number: u16,
    /// Which of the two it is.
    pub rotation: Rotation,
    /// The people at each of its tables.
    pub seats: u8,
    /// In the order of their seeding.
    pub entrants: Vec<MemberId>,
    /// Whether its last match has closed.
    pub is_over: bool,
    /// In a knockout, those who were not there for a match of theirs.
    pub(super) withdrawn: Vec<MemberId>,
}

impl Event {
    pub(super) fn is_within_limits(&self) -> bool {
        (2..=SEAT_LIMIT).contains(&self.seats.into())
            && self.entrants.len().max(self.withdrawn.len()) <= MAX_ROLL
    }
}

impl RoomState {
    fn results_of(&self, event: &Event) -> impl Iterator<Item = &MatchResult> {
        self.results.iter().filter(|result| result.event == Some(event.number))
    }

    /// Whether a member is in the room to play, even if it is out of touch just now.
    fn is_competing(&self, id: MemberId) -> bool {
        self.member(id).is_some_and(|member| member.stance == Stance::Play)
    }

    pub(super) fn begin_event(&mut self, mut entrants: Vec<MemberId>, seats: usize) {
        let number = self.event.as_ref().map_or(1, |event| event.number.wrapping_add(1));
        let (rotation, seats) = (self.format.rotation, seats.clamp(2, SEAT_LIMIT) as u8);
        if rotation == Rotation::RoundRobin {
            entrants.truncate(round_robin::MAX_ENTRANTS);
        }
        self.event = Some(Event {
            number,
            rotation,
            seats,
            entrants,
            is_over: false,
            withdrawn: Vec::new(),
        });
    }

    /// Lets latecomers in and leavers out. True if that ends the event.
    pub(super) fn advance_event(&mut self) -> bool {
        let Some(mut event) = self.event().filter(|event| !event.is_over).cloned() else {
            return false;
        };
        let is_playing = self.tables.iter().any(|table| table.event == Some(event.number));
        let latecomers = self.queue.iter().filter(|id| !event.entrants.contains(id));
        let latecomers: Vec<_> = latecomers.copied().collect();
        let is_decided = match event.rotation {
            Rotation::Knockout => self.advance_knockout(&mut event, &latecomers),
            _ => self.advance_round_robin(&mut event, &latecomers),
        };
        event.is_over = is_decided && !is_playing;
        self.event.insert(event).is_over
    }

    /// The event's matches that could be played now by those who are `free`.
    pub(super) fn due_matches(&self, event: &Event, free: &[MemberId]) -> Vec<Vec<MemberId>> {
        match event.rotation {
            Rotation::Knockout => {
                let due = self.bracket().into_iter().flatten().filter(Fixture::is_due);
                let due = due.map(|fixture| fixture.contenders(event));
                due.filter(|players| players.iter().all(|id| free.contains(id))).collect()
            }
            _ => self.pairings(event, free),
        }
    }

    /// The winners of an event that is over.
    pub fn champions(&self) -> Vec<MemberId> {
        match self.event().filter(|event| event.is_over) {
            Some(event) if event.rotation == Rotation::Knockout => {
                self.bracket().last().into_iter().flatten().filter_map(|it| it.winner).collect()
            }
            Some(event) => {
                let first =
                    self.standings(Some(event.number)).into_iter().filter(|it| it.place == 1);
                first.map(|standing| standing.member).collect()
            }
            None => Vec::new(),
        }
    }
}
