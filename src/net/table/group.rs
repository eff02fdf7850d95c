//! Who can play together now, and which of them leads.
//!
//! Every player works this out alone from what the others say that they hear. Once that holds still,
//! they all come to the same answer.

use std::cmp::Reverse;

use super::{Context, Table};
use crate::net::{
    MemberId,
    protocol::{Footing, Role},
};

pub(super) struct Group {
    /// In the order of their seats. Each is linked to all the others.
    pub players: Vec<MemberId>,
    pub leader: Option<MemberId>,
    /// The newest session that any player we hear holds.
    pub newest: u32,
}

struct Candidate<'a> {
    id: MemberId,
    footing: &'a Footing,
    has_server: bool,
    /// It plays in the newest session that we know.
    is_current: bool,
}

impl Table {
    pub(super) fn best_group(&self, context: &Context) -> Group {
        let (peers, lineup) = (&*context.peers, self.history.latest_lineup());
        let own = self.footing(peers);
        let candidate = |id| {
            let (footing, has_server) = match peers.line(id) {
                Some(line) => (line.footing.as_ref()?, peers.get(id)?.status.has_server),
                None => (Some(&own).filter(|_| id == self.me)?, peers.server.is_up),
            };
            let is_current = lineup.players.contains(&id);
            (footing.table == self.bout.id).then_some(Candidate {
                id,
                footing,
                has_server,
                is_current,
            })
        };
        let mut candidates: Vec<_> = self.fellows().into_iter().filter_map(candidate).collect();
        let newest = candidates.iter().map(|it| it.footing.session).max().unwrap_or(0);
        let kept = lineup.places.iter().filter(|&&place| self.is_kept(place, context)).count();
        let mut free_seats = self.game.seats().end().saturating_sub(kept);
        candidates.retain(|it| {
            let is_able = can_start(it.footing, newest) && it.footing.wants_seat;
            match lineup.seat_of(it.id) {
                Some(seat) => is_able && self.is_kept(lineup.places[seat.index()], context),
                None if is_able && self.game.plays_on() && self.setup.players.contains(&it.id) => {
                    free_seats.checked_sub(1).inspect(|&left| free_seats = left).is_some()
                }
                None => false,
            }
        });
        let linked = largest_clique(&candidates);
        // The leader hands out the history, so it must have the newest.
        let standing =
            |it: &&&Candidate| Reverse((it.footing.session, it.footing.is_veteran, it.has_server));
        let leader = linked.iter().min_by_key(standing).filter(|it| it.footing.session == newest);
        Group {
            players: linked.iter().map(|it| it.id).collect(),
            leader: leader.map(|it| it.id),
            newest,
        }
    }
}

/// Whether a player has enough of the history to start without keeping the others waiting.
fn can_start(footing: &Footing, newest: u32) -> bool {
    match footing.role {
        Role::Finished | Role::Desynced => false,
        Role::CaughtUp => true,
        Role::Promised { session, .. } if session >= newest => true,
        _ => footing.session == newest && (footing.is_veteran || newest == 0),
    }
}

/// Keeps those who are playing before those who would come back, and of them those who reach the
/// server. So the fewest are dropped, and nobody makes way for another's return.
fn largest_clique<'a, 'b>(candidates: &'a [Candidate<'b>]) -> Vec<&'a Candidate<'b>> {
    let hears = |a: &Candidate, b: &Candidate| a.id == b.id || a.footing.hears.contains(&b.id);
    let chosen =
        |mask: u32| (0..).zip(candidates).filter(move |(at, _)| mask >> at & 1 == 1).map(|it| it.1);
    let is_clique = |&mask: &u32| chosen(mask).all(|a| chosen(mask).all(|b| hears(a, b)));
    let worth = |&mask: &u32| {
        let current = chosen(mask).filter(|it| it.is_current);
        let healthy = current.clone().filter(|it| it.has_server).count();
        (healthy, current.count(), mask.count_ones(), Reverse(mask))
    };
    let everyone = (1 << candidates.len()) - 1;
    let best = Some(everyone)
        .filter(is_clique)
        .or_else(|| (0..everyone).filter(is_clique).max_by_key(worth));
    chosen(best.unwrap_or(0)).collect()
}
