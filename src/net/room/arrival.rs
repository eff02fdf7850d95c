//! Entering a room: meeting those who are there before claiming it or giving up on it.

use std::{cmp::Ordering, time::Duration};

use super::Room;
use crate::net::NetError;

/// How long a guest tries to link to those in the room. For an owner to come, it waits without end.
const JOIN_DEADLINE: Duration = Duration::from_secs(25);
/// After a peer of another version, those of our own get this long to greet.
const GREETING_TIME: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Arrival {
    /// Until then our plan is only an offer: the room may be someone else's.
    pub has_met_everyone: bool,
    reached_everyone: Duration,
    /// How each stranger's release compared with ours, and when we learnt of it.
    other_versions: Vec<(Ordering, Duration)>,
}

impl Room {
    pub(super) fn meet_other_version(&mut self, order: Ordering) {
        if self.charter.is_none() || !self.arrival.has_met_everyone {
            self.arrival.other_versions.push((order, self.peers.now));
        }
        if self.charter.is_some() {
            self.notices.push(super::notices::other_version(order));
        }
    }

    fn knows_everyone(&self) -> bool {
        let heard = self.peers.heard().into_iter().filter(|peer| peer.has_spoken).count();
        let met = heard + self.arrival.other_versions.len();
        !self.link.is_entering && (met >= self.link.company || self.link.has_stranded_peer)
    }

    pub(super) fn check_admission(&mut self) -> Result<(), NetError> {
        let now = self.peers.now;
        self.arrival.has_met_everyone = self.arrival.has_met_everyone || self.knows_everyone();
        if self.link.reaches_everyone {
            self.arrival.reached_everyone = now;
        }
        let Some(charter) = &self.charter else {
            let stranger = self.arrival.other_versions.first();
            return match stranger.filter(|it| now - it.1 > GREETING_TIME && self.knows_everyone()) {
                Some((Ordering::Greater, _)) => Err(NetError::WeAreOlder),
                Some(_) => Err(NetError::TheyAreOlder),
                None if now - self.arrival.reached_everyone > JOIN_DEADLINE => {
                    Err(NetError::NoRoute)
                }
                None => Ok(()),
            };
        };
        if charter.removed.contains(&self.me) {
            Err(NetError::Removed)
        } else if charter.turned_away.contains(&self.me) && !self.peers.profile().watches {
            Err(NetError::RoomFull)
        } else {
            Ok(())
        }
    }
}
