//! How a match ends here, and what we report of it to the room.

use std::time::Duration;

use super::{ABSENCE_ALLOWANCE, Context, Table};
use crate::{
    net::{
        Conclusion, Ending, MatchResult, Phase, SeatResult,
        protocol::{Report, Role},
    },
    sim::Seat,
};

/// Past the allowance, so that a group with the right to go on has done so by then.
const LONGEST_DRIFT: Duration = Duration::from_secs(ABSENCE_ALLOWANCE as u64 + 5);
/// Time for the slowest handshake before the first frame.
const LONGEST_START: Duration = Duration::from_secs(20);
/// Once a fellow player or the room has given the match up, we wait only this long.
const LAST_CHANCE: Duration = Duration::from_secs(3);
/// A watcher waits this long for the last frames of a match that was played out.
const LAST_FRAMES: Duration = Duration::from_secs(6);

impl Table {
    fn patience(&self) -> Duration {
        if self.history.tip().entries == 0 { LONGEST_START } else { LONGEST_DRIFT }
    }

    /// How long a match that stands still for nobody's known fault has left.
    pub fn drift_left(&self) -> Option<Duration> {
        let is_adrift = self.is_in_play() && self.absences.adrift > LAST_CHANCE / 2;
        (is_adrift && self.history.tip().entries > 0 && !self.absences.is_anyone_awaited())
            .then(|| self.patience().saturating_sub(self.absences.adrift))
    }

    pub(super) fn check_ending(&mut self, context: &Context) {
        let Some(ending) = self.ending(context).filter(|_| !self.bout.is_over()) else { return };
        let peers = &*context.peers;
        let is_left_out =
            self.witness.tenure(peers.now).flatten().is_some_and(|it| !it.includes_asker);
        let is_sure = !self.absences.was_cut_off && !is_left_out;
        let conclusion = match ending {
            Ending::Finished => Conclusion::Played,
            Ending::Desync => Conclusion::NoContest,
            Ending::Abandoned if is_sure && self.is_veteran() => Conclusion::NoContest,
            Ending::Abandoned if is_sure && self.saw_opening => Conclusion::CalledOff,
            Ending::Abandoned => Conclusion::Unknown,
        };
        self.report = self
            .is_player()
            .then(|| Report { result: self.result(conclusion), end: self.history.mark() });
        self.role = if ending == Ending::Desync { Role::Desynced } else { Role::Finished };
        (self.bout.phase, self.call, self.times.ended) = (Phase::Over(ending), None, peers.now);
        self.absences.take_word(&[]);
    }

    fn ending(&self, context: &Context) -> Option<Ending> {
        let (peers, id, lineup) = (&*context.peers, self.bout.id, self.history.latest_lineup());
        if self.progress.winners.is_some() {
            return Some(Ending::Finished);
        }
        let mut footings = lineup.players.iter().filter_map(|&it| peers.line(it)?.footing.as_ref());
        if self.role == Role::Desynced
            || footings.any(|it| it.table == id && it.role == Role::Desynced)
        {
            return Some(Ending::Desync);
        }
        let is_closed = context.room.table(id).is_none();
        let is_played =
            context.room.result(id).is_some_and(|it| it.conclusion == Conclusion::Played);
        let quiet = peers.now - self.times.grew.0;
        let is_lost = if self.progress.reached != self.history.mark() {
            false
        } else if !self.is_player() {
            is_closed && (!is_played || quiet > LAST_FRAMES) && quiet > LAST_CHANCE / 3
        } else if lineup.session == 0
            && self.saw_opening
            && self.fellows().iter().any(|&it| self.has_quit(it, context))
        {
            true
        } else {
            let reports = self.fellows().into_iter().filter_map(|it| peers.known(it)?.report(id));
            let is_given_up = is_closed
                || reports.into_iter().any(|it| it.result.conclusion != Conclusion::Played);
            self.absences.adrift
                > if is_given_up && !is_played { LAST_CHANCE } else { self.patience() }
                || (is_played && self.absences.adrift > LAST_FRAMES)
        };
        is_lost.then_some(Ending::Abandoned)
    }

    fn result(&self, conclusion: Conclusion) -> MatchResult {
        let (holders, winners) = (self.history.holders(), self.progress.winners.as_deref());
        let seats = Seat::first(holders.len()).zip(holders).map(|(seat, holder)| {
            let figure = |name| self.figures.get(seat.index())?.get(name).copied();
            SeatResult {
                holder,
                has_won: winners.is_some_and(|winners| winners.contains(&seat)),
                score: figure("score").unwrap_or(0),
                rounds_won: figure("rounds_won"),
            }
        });
        MatchResult { conclusion, seats: seats.collect(), ..self.setup.blank_result() }
    }
}
