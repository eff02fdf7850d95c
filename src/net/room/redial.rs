//! Asking for new links. Under loss a WebRTC handshake can back off for longer than anyone would
//! wait, while a fresh one gets through.

use std::time::Duration;

use super::Room;
use crate::net::Link;

const PATIENCE: Duration = Duration::from_secs(8);
/// Two players whom a firewall parts never link, and each try costs everyone a handshake.
const TRIES_FOR_ONE_PLAYER: u32 = 2;

#[derive(Default)]
pub struct Redials {
    waiting_since: Duration,
    tries: u32,
}

impl Room {
    pub(super) fn redial_if_unlinked(&mut self, link: &mut dyn Link) {
        let now = self.peers.now;
        let is_cut_off = self.is_cut_off();
        let may_try = is_cut_off || self.redials.tries < TRIES_FOR_ONE_PLAYER;
        if !is_cut_off && !self.misses_an_earlier_player() {
            self.redials = Redials { waiting_since: now, tries: 0 };
        } else if may_try && now - self.redials.waiting_since > PATIENCE {
            self.redials = Redials { waiting_since: now, tries: self.redials.tries + 1 };
            link.redial();
        }
    }

    fn is_cut_off(&self) -> bool {
        self.charter.as_ref().is_none_or(|charter| {
            let mut others = charter.members.iter().filter(|it| it.id != self.me).peekable();
            others.peek().is_some() && others.all(|it| self.peers.get(it.id).is_none())
        })
    }

    /// Of two players who are not linked, only the later one tries again.
    fn misses_an_earlier_player(&self) -> bool {
        let players = self.charter.iter().flat_map(|charter| charter.players());
        let mut earlier = players.take_while(|it| it.id != self.me);
        !self.peers.profile().watches
            && earlier.any(|it| !it.is_missing && self.peers.get(it.id).is_none())
    }
}
