//! Why a match runs below full speed.

use super::Room;
use crate::net::{MemberId, Rollback};

/// What holds a match back, as far as one peer can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slowdown {
    OwnDevice,
    OwnConnection,
    /// A member's machine does not keep up.
    Device(MemberId),
    /// A member does not answer.
    Silence(MemberId),
    /// Packets queue on the way to or from a member.
    Congestion(MemberId),
    /// A member's inputs take longer to come than the game predicts.
    Distance(MemberId),
}

impl Room {
    pub(crate) fn slowdown(&self, session: &Rollback) -> Option<Slowdown> {
        let Some(laggard) = session.laggard() else {
            return session.is_laggard().then_some(Slowdown::OwnDevice);
        };
        let others = self.history.lineup().players.iter().filter(|&&id| id != self.me);
        let faults: Vec<_> = others.map(|&id| self.link_fault(id)).collect();
        // When every link is bad, it is most likely the one that they share.
        let is_ours = faults.len() > 1 && faults.iter().all(Option::is_some);
        Some(match self.link_fault(laggard) {
            Some(Slowdown::Silence(_)) if self.link.has_lost_server => Slowdown::OwnConnection,
            Some(_) if is_ours => Slowdown::OwnConnection,
            Some(fault) => fault,
            None if session.is_far_ahead_of(laggard) => Slowdown::Device(laggard),
            None => Slowdown::Distance(laggard),
        })
    }

    fn link_fault(&self, member: MemberId) -> Option<Slowdown> {
        let peer = self.peers.get(member).filter(|it| !it.cadence.is_unanswered(self.peers.now));
        match peer {
            Some(peer) => peer.cadence.is_congested().then_some(Slowdown::Congestion(member)),
            None => Some(Slowdown::Silence(member)),
        }
    }
}
