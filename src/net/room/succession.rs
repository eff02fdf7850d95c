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
            is_established: self.arrival.has_met_everyone,
            followers: followers.filter(|peer| !peer.profile.watches).count() as u8,
            successions: Reverse(self.charter.as_ref().map_or(0, |charter| charter.successions)),
            owner: self.me,
        }
    }

    pub(super) fn settle_owner(&mut self) -> Result<(), NetError> {
        if self.settle_founder() {
            return Ok(());
        }
        let now = self.peers.now;
        let owner = self.charter.as_ref().map(|charter| charter.owner);
        let claim = owner.and_then(|owner| self.peers.get(owner)?.claim());
        if let Some(charter) = claim.filter(|claim| !self.has_forgotten(claim)) {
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
        let is_founder = self.returned_founder().is_some_and(|founder| founder.id == peer.id);
        peer.claim().is_some_and(|charter| {
            if self.has_forgotten(charter) {
                return false;
            }
            // Between a founder and its stand-in, rank does not decide.
            if self.is_offered_by(peer) || (is_founder && charter.running_bout().is_none()) {
                return false;
            }
            let shares_match =
                charter.running_bout().is_some_and(|bout| Some(bout.id) == self.bout);
            !self.holds_seat(self.me) || (shares_match && self.holds_seat(peer.id))
        })
    }

    pub(super) fn adopt(&mut self, charter: Charter) {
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

    pub(super) fn claim_charter(&mut self) {
        let Some(charter) = &mut self.charter else { return };
        charter.owner = self.me;
        charter.successions = charter.successions.saturating_add(1);
        if charter.member(self.me).is_none() {
            charter.members.push(lobby::newcomer(self.me, self.peers.profile()));
        }
        (self.timers.took_over, self.timers.advanced) = (self.peers.now, self.peers.now);
    }

    fn take_over(&mut self) {
        self.claim_charter();
        let is_seated = self.history.lineup().seat_of(self.me).is_some();
        let bout = self.charter.as_mut().and_then(|charter| charter.bout.as_mut());
        if let Some(bout) = bout.filter(|_| self.progress.winners.is_none()) {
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
    }

    /// A spectator cannot own the room, so it stays only while a player might come back.
    fn wait_for_players(&self) -> Result<(), NetError> {
        let mut players = self.charter.iter().flat_map(Charter::players);
        let all_left = players.all(|member| self.peers.has_left(member.id));
        let waited = (self.peers.now - self.timers.had_owner).as_secs();
        if all_left || waited > ABSENCE_ALLOWANCE.into() {
            Err(NetError::RoomClosed)
        } else {
            Ok(())
        }
    }
}
