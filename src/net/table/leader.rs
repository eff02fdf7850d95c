//! The leader's work: a new GGRS session whenever the set of players changes.
//!
//! GGRS is never allowed to drop anyone itself, since survivors hold different last inputs from the
//! leaver. Instead all stop, and play resumes from the last frame that every one of them holds.

use std::time::Duration;

use super::{Context, Table, group::Group};
use crate::{
    net::{
        Entry, Holder, Lineup, MemberId, Place, delay_for_ping,
        peers::Peers,
        protocol::{Call, Role},
    },
    sim::{SEAT_LIMIT, SeatChange},
};

/// The sessions of one round, one for each seat that might lead it.
const SEAT_SPAN: u32 = SEAT_LIMIT.next_power_of_two() as u32;

/// Peers notice a drop at slightly different times. Waiting a moment saves a second restart.
const SETTLING: Duration = Duration::from_millis(200);
/// A session that gets nowhere for this long, with everyone present, is started again.
const STUCK: Duration = Duration::from_secs(10);
/// How long a WebRTC handshake is waited for: this and some round trips, up to the longest.
const SHORTEST_DIAL: Duration = Duration::from_millis(1500);
const DIAL_ROUND_TRIPS: u32 = 12;
const LONGEST_DIAL: Duration = Duration::from_secs(12);

fn is_same_set(a: &[MemberId], b: &[MemberId]) -> bool {
    a.len() == b.len() && a.iter().all(|id| b.contains(id))
}

impl Table {
    pub(super) fn lead(&mut self, group: &Group, may_go_on: bool, context: &mut Context) {
        let now = context.peers.now;
        let is_waiting = !self.game.plays_on() && self.absences.is_anyone_awaited();
        if group.leader != Some(self.me) || !may_go_on || is_waiting {
            // The session stalls by itself, and goes on by itself if the link comes back.
            (self.times.untroubled, self.times.called) = (now, now);
        } else if self.is_sound(group, context) {
            self.times.untroubled = now;
            let due =
                self.call.clone().filter(|it| it.session > self.history.latest_lineup().session);
            if let Some(call) = due
                && self.have_promised(&call, context.peers)
                && self.is_granted(&call, context)
            {
                self.resume(&call, context);
            }
        } else if group.newest == 0 && self.call.is_none() {
            if self.have_links_settled(group, context) {
                self.call_session(group, context);
            }
        } else if now - self.times.untroubled >= SETTLING {
            self.call_session(group, context);
        }
    }

    fn role_of(&self, id: MemberId, peers: &Peers) -> Option<Role> {
        match peers.line(id) {
            Some(line) => line.footing.as_ref().map(|footing| footing.role),
            None => (id == self.me).then_some(self.role),
        }
    }

    /// The session that a player is in or has promised.
    fn session_of(&self, id: MemberId, peers: &Peers) -> Option<u32> {
        match self.role_of(id, peers)? {
            Role::Promised { session, .. } | Role::Playing(session) => Some(session),
            _ => None,
        }
    }

    pub(super) fn have_promised(&self, call: &Call, peers: &Peers) -> bool {
        call.players.iter().all(|&id| self.session_of(id, peers) == Some(call.session))
    }

    /// Whether the session that runs, or that we have called, is the right one for the group.
    fn is_sound(&self, Group { players, .. }: &Group, context: &Context) -> bool {
        let (peers, lineup) = (&*context.peers, self.history.latest_lineup());
        let mut sessions = players.iter().map(|&id| self.session_of(id, peers));
        let is_right = match self.call.as_ref().filter(|call| call.session > lineup.session) {
            Some(call) => {
                is_same_set(&call.players, players) && sessions.all(|it| it <= Some(call.session))
            }
            None => {
                is_same_set(&lineup.players, players)
                    && sessions.all(|it| it == Some(lineup.session))
                    && self.next_places(players, context) == lineup.places
            }
        };
        is_right && peers.now - self.times.grew.0.max(self.times.called) < STUCK
    }

    /// The input delay is set at the start, and a lossy relay stalls. So unless the relay is quick,
    /// a direct link is worth the time that its handshake should take.
    fn have_links_settled(&self, group: &Group, context: &Context) -> bool {
        let lines = group.players.iter().filter_map(|&id| context.peers.line(id));
        let ping = lines.map(|line| line.cadence.ping().unwrap_or(LONGEST_DIAL)).max();
        ping.zip(context.dialling_for).is_none_or(|(ping, dialled)| {
            let is_quick = delay_for_ping(ping) == delay_for_ping(Duration::ZERO);
            is_quick || dialled > (SHORTEST_DIAL + ping * DIAL_ROUND_TRIPS).min(LONGEST_DIAL)
        })
    }

    /// Sessions count up, and end in their leader's seat, so that no two leaders call the same one.
    fn call_session(&mut self, group: &Group, context: &mut Context) {
        let peers = &*context.peers;
        let promised = group.players.iter().filter_map(|&id| self.session_of(id, peers));
        let round = promised.chain([self.promised(), group.newest]).max().unwrap_or(0) / SEAT_SPAN;
        let seat = self.history.latest_lineup().seat_of(self.me).map_or(0, |seat| seat.0);
        let session = (round + 1).saturating_mul(SEAT_SPAN) | u32::from(seat);
        let key = self.witness.key.unwrap_or_else(|| context.rng.word());
        let call = Call { session, players: group.players.clone(), key };
        self.promise(&call, peers);
        (self.call, self.times.called, self.times.untroubled) = (Some(call), peers.now, peers.now);
    }

    fn next_places(&self, players: &[MemberId], context: &Context) -> Vec<Place> {
        let old = self.history.latest_lineup();
        let next = |&place: &Place| match place.member() {
            Some(id) if players.contains(&id) => Place::Here(Holder::Member(id)),
            Some(id) if self.is_kept(place, context) => Place::Away(id),
            Some(_) => Place::Gone,
            None => place,
        };
        let mut places: Vec<Place> = old.places.iter().map(next).collect();
        for &newcomer in players.iter().filter(|&&player| old.seat_of(player).is_none()) {
            // A new seat if there is one, so that the leaver's score stays in the result.
            let place = Place::Here(Holder::Member(newcomer));
            match places.iter().position(|&place| place == Place::Gone) {
                Some(freed) if places.len() >= *self.game.seats().end() => places[freed] = place,
                _ => places.push(place),
            }
        }
        places
    }

    /// Nobody's frames are taken on trust: what one of the group lacks is dropped instead. It was not
    /// settled anywhere, or all would hold it.
    fn common_end(&self, call: &Call, peers: &Peers) -> u32 {
        let (newest, tip) = (self.history.latest_lineup().session, self.history.tip().entries);
        let (mut least_held, mut most_settled) = (tip, 0);
        for footing in call.players.iter().filter_map(|&id| peers.line(id)?.footing.as_ref()) {
            if let Role::Promised { settled, held, .. } = footing.role {
                let is_fellow = footing.is_veteran && footing.session == newest;
                least_held = least_held.min(if is_fellow { held } else { tip });
                most_settled =
                    most_settled.max(if self.history.holds(settled) { settled.entries } else { 0 });
            }
        }
        least_held.max(most_settled)
    }

    /// Writes what happened to each seat into the history, and starts the session after it.
    fn resume(&mut self, call: &Call, context: &Context) {
        self.history.trim(self.common_end(call, context.peers));
        let places = self.next_places(&call.players, context);
        let lineup = Lineup { session: call.session, players: call.players.clone(), places };
        for (seat, mut change) in self.history.latest_lineup().changes_to(&lineup) {
            let member =
                lineup.places[seat.index()].member().and_then(|id| context.room.member(id));
            if let (SeatChange::Joined(entrant), Some(member)) = (&mut change, member) {
                *entrant = context.room.entrant(member);
            }
            self.history.push(Entry::Seat(seat, change));
        }
        self.history.push(Entry::Session(lineup));
        self.times.called = context.peers.now;
    }
}
