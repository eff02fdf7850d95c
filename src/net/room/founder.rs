//! Giving the room back to its founder, whose page was reloaded or asleep while another stood in.

use super::Room;
use crate::net::{Charter, peers::Peer};

impl Room {
    /// Whether we opened the room, or have had it from a founder who left for good.
    pub(crate) fn is_founder(&self) -> bool {
        self.founder == Some(self.me)
    }

    /// The founder, if we own the room in its place and could give it back now.
    pub(super) fn returned_founder(&self) -> Option<&Peer> {
        let charter = self.charter.as_ref().filter(|_| self.is_owner())?;
        let is_quiet = charter.running_bout().is_none() && self.has_everyone_finished();
        self.peers.get(self.founder?).filter(|peer| is_quiet && !peer.profile.watches)
    }

    /// True if the room has changed hands.
    pub(super) fn settle_founder(&mut self) -> bool {
        let Some(charter) = &self.charter else { return false };
        if !self.is_owner() {
            let owner = self.peers.get(charter.owner).filter(|owner| owner.claim().is_some());
            self.founder = owner.map_or(self.founder, |owner| owner.status.founder);
        } else if self
            .founder
            .is_none_or(|id| self.peers.has_left(id) || charter.removed.contains(&id))
        {
            self.founder = Some(self.me);
        }
        let is_later = |other: &&Charter| other.successions > charter.successions;
        if let Some(taken) = self.returned_founder().and_then(Peer::claim).filter(is_later) {
            self.adopt(taken.clone());
            return true;
        }
        let offers = self.peers.heard().into_iter().filter(|peer| self.is_offered_by(peer));
        let is_newest = |it: &&Charter| !self.is_owner() || it.successions >= charter.successions;
        let Some(offered) = offers.filter_map(Peer::claim).find(is_newest) else { return false };
        self.adopt(offered.clone());
        self.founder = Some(self.me);
        self.claim_charter();
        true
    }

    /// Whether this is our owner, restarted too quickly to be missed. Someone has to stand in and
    /// give the room back, or its match and its tally would be lost.
    pub(super) fn has_forgotten(&self, claim: &Charter) -> bool {
        self.charter.as_ref().filter(|known| known.owner == claim.owner).is_some_and(|known| {
            claim.successions < known.successions || (known.bout.is_some() && claim.bout.is_none())
        })
    }

    pub(super) fn is_offered_by(&self, peer: &Peer) -> bool {
        peer.status.gives_back && peer.status.founder == Some(self.me) && !self.holds_seat(self.me)
    }
}
