//! Closing tables on their players' reports. No one report is believed against another.

use std::time::Duration;

use super::Sight;
use crate::net::{
    Conclusion, MatchResult, MemberId, OpenTable, RoomState, room::state::MAX_RECORDED_SEATS,
};

/// Longer than an honest player takes to give up on a match that has stopped.
const PATIENCE: Duration = Duration::from_secs(45);

impl<'a> Sight<'a> {
    fn report(&self, player: MemberId, table: u32) -> Option<&'a MatchResult> {
        let reports = self.statuses.get(&player)?.reports.iter();
        reports.map(|report| &report.result).find(|result| result.id == table)
    }

    /// What the players say, once there is no more to wait for.
    fn verdict(&self, table: &OpenTable) -> Option<MatchResult> {
        let reports: Vec<_> =
            table.players.iter().filter_map(|&id| self.report(id, table.id)).collect();
        let votes: Vec<_> =
            reports.iter().filter(|it| it.conclusion != Conclusion::Unknown).collect();
        let support = |result: &MatchResult| votes.iter().filter(|it| ***it == result).count();
        let favourite =
            votes.iter().max_by_key(|it| support(it)).filter(|it| 2 * support(it) > votes.len());
        let mut silent = table.players.iter().filter(|&&id| self.report(id, table.id).is_none());
        let is_settled = if reports.is_empty() {
            silent.all(|&id| self.absence(id) > PATIENCE)
        } else {
            // One who has only lost the server may yet have something to say.
            silent.all(|&id| self.absence(id) > PATIENCE / 10)
                || favourite.is_some_and(|it| 2 * support(it) > table.players.len())
        };
        let is_late = self.reported_for.get(&table.id).is_some_and(|&time| time > PATIENCE);
        let blank = table.blank_result();
        // The silence of a player who is there is no consent.
        (is_settled || is_late).then(|| match favourite.filter(|_| is_settled) {
            Some(result) => {
                MatchResult { conclusion: result.conclusion, seats: result.seats.clone(), ..blank }
            }
            None if votes.is_empty() => blank,
            None => MatchResult { conclusion: Conclusion::NoContest, ..blank },
        })
    }
}

impl RoomState {
    pub(super) fn close_tables(&mut self, sight: &Sight) {
        for table in &mut self.tables {
            let attendance = |id| sight.statuses.get(id)?.attendance.as_ref();
            let has_lost_seat =
                |id| attendance(id).is_some_and(|it| it.table == table.id && it.has_lost_seat);
            let out: Vec<_> =
                table.players.iter().filter(|&id| has_lost_seat(id)).copied().collect();
            table.players.retain(|id| !out.contains(id));
        }
        let verdicts: Vec<_> =
            self.tables.iter().filter_map(|table| sight.verdict(table)).collect();
        for result in verdicts {
            self.tables.retain(|table| table.id != result.id);
            if result.conclusion != Conclusion::CalledOff {
                self.requeue(&result);
                self.record(result);
            }
        }
        for &id in
            sight.followers.iter().filter(|&&id| self.member(id).is_some()).collect::<Vec<_>>()
        {
            for result in sight.statuses[&id].reports.iter().map(|report| &report.result) {
                if result.seat_of(id).is_some() && self.is_overdue(result, sight) {
                    self.record(result.clone());
                }
            }
        }
    }

    /// Whether a match was played out of the room's sight, by the word of its players.
    fn is_overdue(&self, result: &MatchResult, sight: &Sight) -> bool {
        let reports = || result.members().map(|id| sight.report(id, result.id));
        let concurs = |it: &MatchResult| it == result || it.conclusion == Conclusion::Unknown;
        result.is_played()
            && self.table(result.id).is_none()
            && match self.result(result.id) {
                Some(old) => {
                    old.conclusion == Conclusion::Unknown
                        && old.members().all(|id| result.seat_of(id).is_some())
                        && reports().flatten().all(concurs)
                }
                None => {
                    sight.may_have_missed
                        && reports().count() > 1
                        && reports().all(|it| it.is_some_and(concurs))
                }
            }
    }

    fn record(&mut self, result: MatchResult) {
        self.results.retain(|old| old.id != result.id);
        self.results.push(result);
        while self.results.iter().map(|result| result.seats.len()).sum::<usize>()
            > MAX_RECORDED_SEATS
        {
            self.results.remove(0);
        }
    }

    /// The winner, or a winning pair, is next again, and the others go to the back.
    fn requeue(&mut self, result: &MatchResult) {
        let winners = result.seats.iter().filter(|seat| seat.has_won).count();
        let winners_stay = winners == 1 || 2 * winners <= result.seats.len();
        self.queue.sort_by_key(|&id| match result.seat_of(id) {
            Some(seat) if seat.has_won && winners_stay => 0,
            None => 1,
            Some(_) => 2,
        });
    }
}
