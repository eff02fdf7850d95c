//! Every member's work during a match: taking the part that the charter gives it.

use super::{Progress, Room};
use crate::net::{
    Ending, History, MemberId, Phase,
    history::Extract,
    protocol::{Message, Role},
};

/// A follower whose simulation is within this many entries of the history counts as caught up.
const CAUGHT_UP_ENTRIES: u32 = 120;

impl Room {
    pub(super) fn follow_bout(&mut self) {
        let Some(charter) = &self.charter else { return };
        if self.bout != charter.bout.as_ref().map(|bout| bout.id) {
            self.bout = charter.bout.as_ref().map(|bout| bout.id);
            self.history = History::new(charter.bout.as_ref().map_or(&[], |bout| &bout.holders));
            (self.progress, self.ready) = (Progress::default(), false);
            (self.role, self.is_fed) = (Role::default(), false);
        }
        let Some(bout) = &charter.bout else { return };
        let (owner, session, phase, mark) =
            (charter.owner, bout.session, bout.phase, self.history.mark());
        let is_called = bout.players.contains(&self.me);
        let backlog = self
            .history
            .continues(self.progress.reached)
            .then(|| mark.entries - self.progress.reached.entries);
        match (self.role, phase) {
            (Role::Desynced, _) => {}
            (_, Phase::Over(Ending::Desync)) => self.role = Role::Desynced,
            (Role::Promised(promised, _), Phase::Gathering(_)) if promised == session => {}
            (_, Phase::Gathering(owners)) if is_called => {
                self.role = Role::Promised(session, mark);
                if mark.weight > owners.weight {
                    self.send_history(owner, self.history.extract(owners));
                }
            }
            (Role::Promised(promised, _), Phase::Running) if promised == session => {
                let lineup = self.history.lineup();
                let is_ours = lineup.session == session && lineup.players.contains(&self.me);
                if is_ours && backlog == Some(0) {
                    self.role = Role::Playing(session);
                }
            }
            (Role::Playing(playing), Phase::Running) if playing == session => {}
            (Role::Playing(_) | Role::Promised(..), _) => self.fall_behind(),
            (Role::Behind(_), _)
                if self.is_fed && backlog.is_some_and(|it| it < CAUGHT_UP_ENTRIES) =>
            {
                self.role = Role::CaughtUp;
            }
            (Role::Behind(_) | Role::CaughtUp, _) => {}
        }
    }

    /// Leaves any session, and asks the owner for the history after ours.
    pub(super) fn fall_behind(&mut self) {
        (self.role, self.is_fed) = (Role::Behind(self.history.mark()), false);
    }

    pub(super) fn send_history(&mut self, to: MemberId, extract: Extract) {
        if let Some(bout) = self.bout {
            self.peers.send(to, &Message::History { bout, extract });
        }
    }

    pub(super) fn take_history(&mut self, from: MemberId, extract: Extract) {
        let (Some(charter), Some(bout)) = (&self.charter, self.bout()) else { return };
        let is_gathering =
            matches!((bout.phase, self.role), (Phase::Gathering(_), Role::Promised(..)));
        if self.is_owner() {
            let is_offered = is_gathering && bout.players.contains(&from) && self.holds_seat(from);
            if is_offered && extract.end.weight > self.history.mark().weight {
                self.history.merge(extract);
            }
        } else if from == charter.owner
            && !is_gathering
            && !matches!(self.role, Role::Playing(_) | Role::Desynced)
        {
            if self.history.merge(extract) {
                self.is_fed = true;
            } else {
                self.fall_behind();
            }
        }
    }
}
