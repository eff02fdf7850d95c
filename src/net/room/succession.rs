//! Who owns the room: taking over from an owner that is gone, and merging when two owners meet.

use std::{cmp::Reverse, time::Duration};

use super::{ABSENCE_ALLOWANCE, Room, lobby};
use crate::net::{
    Charter, Ending, MemberId, NetError, Phase,
    peers::Peer,
    protocol::{Rank, Role},
};

/// A senior member gets this long to take over. It may still hear the owner that we cannot.
const DEFERENCE: Duration = Duration::from_secs(3);

impl Room {
    pub(super) fn rank(&self) -> Rank {
        let followers =
            self.peers.heard().into_iter().filter(|peer| peer.status.follows == Some(self.me));
        Rank {
            is_playing: self.holds_seat(self.me),
            followers: followers.filter(|peer| !peer.profile.watches).count() as u8,
            successions: Reverse(self.charter.as_ref().map_or(0, |charter| charter.successions)),
            owner: self.me,
        }
    }

    pub(super) fn settle_owner(&mut self) -> Result<(), NetError> {
        let now = self.peers.now;
        let owner = self.charter.as_ref().map(|charter| charter.owner);
        if let Some(charter) = owner.and_then(|owner| self.peers.get(owner)?.claim()) {
            if self.charter.as_ref() != Some(charter) {
                self.charter = Some(charter.clone());
            }
            self.timers.had_owner = now;
            return Ok(());
        }
        let own_rank = self.is_owner().then(|| self.rank());
        let claimants = self.peers.heard().into_iter().filter(|peer| self.could_follow(peer));
        let best = claimants
            .max_by_key(|peer| peer.status.rank)
            .filter(|peer| peer.status.rank > own_rank);
        if let Some(charter) = best.and_then(Peer::claim) {
            self.adopt(charter.clone());
        } else if self.is_owner() || owner.is_none() {
            self.timers.had_owner = now;
        } else if self.peers.profile().watches {
            return self.wait_for_players();
        } else if now - self.timers.had_owner > DEFERENCE || !self.has_senior() {
            self.take_over();
        }
        Ok(())
    }

    /// In a match, only a fellow player may lead us. Anyone else could end it.
    fn could_follow(&self, peer: &Peer) -> bool {
        peer.claim().is_some_and(|charter| {
            let shares_match =
                charter.running_bout().is_some_and(|bout| Some(bout.id) == self.bout);
            !self.holds_seat(self.me) || (shares_match && self.holds_seat(peer.id))
        })
    }

    fn adopt(&mut self, charter: Charter) {
        self.charter = Some(charter);
        self.timers.had_owner = self.peers.now;
        if matches!(self.role, Role::Behind(_) | Role::CaughtUp) {
            self.fall_behind();
        }
    }

    /// Whether someone with a better claim has lost the same owner: players first, then by age.
    fn has_senior(&self) -> bool {
        let Some(charter) = &self.charter else { return false };
        let standing = |id: MemberId| {
            (
                !self.holds_seat(id),
                charter.members.iter().position(|member| member.id == id).unwrap_or(usize::MAX),
            )
        };
        self.peers.heard().into_iter().any(|peer| {
            let is_fellow = peer.status.follows == Some(charter.owner) && !peer.profile.watches;
            is_fellow && standing(peer.id) < standing(self.me)
        })
    }

    fn take_over(&mut self) {
        let is_seated = self.history.lineup().seat_of(self.me).is_some();
        let is_unfinished = self.progress.winners.is_none();
        let Some(charter) = &mut self.charter else { return };
        charter.owner = self.me;
        charter.successions = charter.successions.saturating_add(1);
        if charter.member(self.me).is_none() {
            charter.members.push(lobby::newcomer(self.me, self.peers.profile()));
        }
        if let Some(bout) = charter.bout.as_mut().filter(|_| is_unfinished) {
            bout.phase = match bout.phase {
                Phase::Gathering(_) | Phase::Running if !is_seated => {
                    Phase::Over(Ending::Abandoned)
                }
                // The old owner took the last frames with it, or was arranging a session.
                Phase::Over(Ending::Finished) | Phase::Gathering(_) if is_seated => Phase::Running,
                phase => phase,
            };
        }
        if let Role::Promised(..) = self.role {
            self.fall_behind();
        }
        self.timers.took_over = self.peers.now;
        self.timers.advanced = self.peers.now;
    }

    /// A spectator cannot own the room, so it stays only while a player might come back.
    fn wait_for_players(&self) -> Result<(), NetError> {
        let mut players = self.charter.iter().flat_map(Charter::players);
        let all_left = players.all(|member| self.peers.silence(member.id) == Some(Duration::MAX));
        let waited = (self.peers.now - self.timers.had_owner).as_secs();
        if all_left || waited > ABSENCE_ALLOWANCE.into() {
            Err(NetError::RoomClosed)
        } else {
            Ok(())
        }
    }
}
