//! The owner's work during a match: a new GGRS session whenever the set of players changes.
//!
//! GGRS is never allowed to drop anyone itself, since survivors hold different last inputs from the
//! leaver. Instead all stop, the heaviest confirmed history is handed round, and play resumes from it.

use std::time::Duration;

use super::Room;
use crate::{
    net::{
        Ending, Entry, Holder, Lineup, Member, MemberId, Phase, Place, peers::Peer, protocol::Role,
    },
    sim::{Seat, SeatChange},
};

/// The seconds that a seat is kept for a player who is cut off.
pub const ABSENCE_ALLOWANCE: u8 = 30;
/// Peers notice a drop at slightly different times. Waiting a moment saves a second restart.
const SETTLING: Duration = Duration::from_millis(200);
/// After a takeover, players get this long to turn to the new owner.
const TURNING: Duration = Duration::from_secs(2);
/// A session that gets nowhere for this long, with everyone present, is started again.
const STUCK: Duration = Duration::from_secs(10);
const FEED_INTERVAL: Duration = Duration::from_millis(100);
/// Long extracts are spaced out, so that no spectator can keep the owner busy.
const FEED_PAUSE_AN_ENTRY: Duration = Duration::from_micros(100);

impl Room {
    pub(super) fn run_sessions(&mut self) {
        let Some(bout) = self.charter.as_ref().and_then(|charter| charter.running_bout()).cloned()
        else {
            return;
        };
        let Ok(game) = (self.games)(&bout.spec.game) else { return };
        let now = self.peers.now;
        if self.progress.winners.is_some() && self.progress.reached == self.history.mark() {
            return self.end_bout(Ending::Finished);
        }
        if bout.players.iter().any(|&player| self.role_of(player) == Some(Role::Desynced)) {
            return self.end_bout(Ending::Desync);
        }

        let free_seats =
            if game.plays_on() { game.seats().end().saturating_sub(self.kept_seats()) } else { 0 };
        let present = self.present_players(&bout.players, free_seats);
        let is_waiting = self.count_absence(&present, game.plays_on());
        if is_waiting && !game.plays_on() {
            // The session stalls by itself, and goes on by itself if the link comes back.
            (self.timers.advanced, self.timers.untroubled) = (now, now);
            return;
        }

        let lineup = self.next_lineup(bout.session, &present);
        let is_in_step = |&player: &MemberId| match self.role_of(player) {
            Some(Role::Promised(session, _) | Role::Playing(session)) => session == bout.session,
            _ => false,
        };
        let are_in_step = present.iter().all(is_in_step);
        let is_same_group = present.len() == bout.players.len()
            && present.iter().all(|it| bout.players.contains(it));
        let is_sound = match bout.phase {
            Phase::Running => are_in_step && lineup.places == self.history.lineup().places,
            _ => true,
        };
        if is_same_group && is_sound && now - self.timers.advanced < STUCK {
            self.timers.untroubled = now;
            if bout.phase != Phase::Running && are_in_step && self.has_heaviest(&present) {
                self.resume(lineup);
            }
        } else if now - self.timers.untroubled >= SETTLING {
            let (session, mark) = (self.rng.word() as u32, self.history.mark());
            if let Some(bout) = self.charter.as_mut().and_then(|charter| charter.bout.as_mut()) {
                (bout.session, bout.players, bout.phase) =
                    (session, present, Phase::Gathering(mark));
            }
            (self.timers.advanced, self.timers.untroubled) = (now, now);
        }
    }

    fn role_of(&self, member: MemberId) -> Option<Role> {
        match self.peers.get(member) {
            Some(peer) => (peer.status.bout == self.bout).then_some(peer.status.role),
            None => (member == self.me).then_some(self.role),
        }
    }

    /// A member whose allowance has not run out.
    fn in_good_standing(&self, id: MemberId) -> Option<&Member> {
        self.charter.as_ref()?.member(id).filter(|member| member.missed_seconds < ABSENCE_ALLOWANCE)
    }

    fn is_kept(&self, place: Place) -> bool {
        place != Place::Gone && place.member().is_none_or(|id| self.in_good_standing(id).is_some())
    }

    fn kept_seats(&self) -> usize {
        self.history.lineup().places.iter().filter(|&&place| self.is_kept(place)).count()
    }

    fn is_ahead(&self, peer: &Peer) -> bool {
        matches!(peer.status.role, Role::Behind(mark) | Role::Promised(_, mark) if mark.weight > self.history.mark().weight)
    }

    /// Those who can play now: each is linked to all the others, and ready to start without delay.
    fn present_players(&self, current: &[MemberId], mut free_seats: usize) -> Vec<MemberId> {
        let is_turning = self.peers.now - self.timers.took_over < TURNING;
        let mut members: Vec<&Member> =
            self.charter.iter().flat_map(|charter| charter.players()).collect();
        // Of two that cannot hear each other, the one who is playing stays.
        members.sort_by_key(|member| !current.contains(&member.id));
        let mut present = vec![self.me];
        for member in members {
            let Some(peer) = self.peers.get(member.id) else { continue };
            let is_seated = self.history.lineup().seat_of(member.id).is_some();
            let is_current = current.contains(&member.id);
            let is_caught_up = match self.role_of(member.id) {
                Some(role) => role == Role::CaughtUp || (is_seated && self.is_ahead(peer)),
                None => false,
            };
            let may_play = match is_seated {
                true => self.in_good_standing(member.id).is_some(),
                false => free_seats > 0 && (member.ready || is_current),
            };
            if may_play
                && (is_current || is_caught_up)
                && (peer.status.follows == Some(self.me) || (is_current && is_turning))
                && present.iter().all(|&other| self.are_linked(other, member.id))
            {
                free_seats -= usize::from(!is_seated);
                present.push(member.id);
            }
        }
        present
    }

    /// Runs the countdown of each missing player. True if any is still waited for.
    fn count_absence(&mut self, present: &[MemberId], is_per_drop: bool) -> bool {
        let is_due = self.peers.now - self.timers.counted_absence >= Duration::from_secs(1);
        if is_due {
            let late = (self.peers.now - self.timers.counted_absence).subsec_nanos();
            self.timers.counted_absence = self.peers.now - Duration::from_nanos(late.into());
        }
        let mut is_waiting = false;
        for member in self.charter.iter_mut().flat_map(|charter| &mut charter.members) {
            let is_seated = self.history.lineup().seat_of(member.id).is_some();
            member.is_missing = is_seated && !present.contains(&member.id);
            if member.is_missing {
                member.missed_seconds = member.missed_seconds.saturating_add(is_due.into());
            } else if is_per_drop || member.id == self.me {
                member.missed_seconds = 0;
            }
            is_waiting |= member.is_missing && member.missed_seconds < ABSENCE_ALLOWANCE;
        }
        is_waiting
    }

    fn has_heaviest(&self, present: &[MemberId]) -> bool {
        let mut others = present.iter().filter_map(|&player| self.peers.get(player));
        // The simulation must have caught up too: the last frames may have ended the match.
        !others.any(|peer| self.is_ahead(peer)) && self.progress.reached == self.history.mark()
    }

    fn next_lineup(&self, session: u32, present: &[MemberId]) -> Lineup {
        let old = self.history.lineup();
        let next = |&place: &Place| match place.member() {
            Some(id) if present.contains(&id) => Place::Here(Holder::Member(id)),
            Some(id) if self.is_kept(place) => Place::Away(id),
            Some(_) => Place::Gone,
            None => place,
        };
        let mut places: Vec<Place> = old.places.iter().map(next).collect();
        let most = self
            .bout()
            .and_then(|bout| (self.games)(&bout.spec.game).ok())
            .map_or(0, |game| *game.seats().end());
        for &newcomer in present.iter().filter(|&&player| old.seat_of(player).is_none()) {
            // A new seat if there is one, so that the leaver's score stays in the result.
            let place = Place::Here(Holder::Member(newcomer));
            match places.iter().position(|&place| place == Place::Gone) {
                Some(freed) if places.len() >= most => places[freed] = place,
                _ => places.push(place),
            }
        }
        Lineup { session, players: present.to_vec(), places }
    }

    /// Writes what happened to each seat into the history, and starts the session after it.
    fn resume(&mut self, lineup: Lineup) {
        let old = self.history.lineup().places.clone();
        for (seat, &place) in Seat::first(lineup.places.len()).zip(&lineup.places) {
            let was = old.get(seat.index()).copied().unwrap_or(Place::Gone);
            let is_replaced = was.member() != place.member();
            let newcomer = place.member().filter(|_| is_replaced);
            let entrant = newcomer
                .and_then(|id| Some(self.charter.as_ref()?.member(id)?.profile.entrant.clone()));
            let first = match (was, place) {
                (Place::Gone, _) => None,
                _ if is_replaced => Some(SeatChange::Gone),
                (Place::Here(_), Place::Away(_)) => Some(SeatChange::Away),
                (Place::Away(_), Place::Here(_)) => Some(SeatChange::Back),
                _ => None,
            };
            for change in first.into_iter().chain(entrant.map(SeatChange::Joined)) {
                self.history.push(Entry::Seat(seat, change));
            }
        }
        self.history.push(Entry::Session(lineup));
        self.set_phase(Phase::Running);
        self.timers.advanced = self.peers.now;
    }

    fn end_bout(&mut self, ending: Ending) {
        let places = &self.history.lineup().places;
        let winners = self.progress.winners.iter().flatten();
        let winners: Vec<_> =
            winners.filter_map(|seat| places.get(seat.index())?.member()).collect();
        for member in self.charter.iter_mut().flat_map(|charter| &mut charter.members) {
            member.wins = member.wins.saturating_add(winners.contains(&member.id).into());
            member.is_missing = false;
        }
        self.set_phase(Phase::Over(ending));
    }

    fn set_phase(&mut self, phase: Phase) {
        if let Some(bout) = self.charter.as_mut().and_then(|charter| charter.bout.as_mut()) {
            bout.phase = phase;
        }
    }

    /// Streams the history to everyone who is not getting it from a session.
    pub(super) fn feed_followers(&mut self) {
        let Some(bout) = self.bout() else { return };
        let (id, is_running, is_over) = (bout.id, bout.phase == Phase::Running, bout.is_over());
        let (now, end) = (self.peers.now, self.history.mark());
        let mut due = Vec::new();
        for peer in self.peers.heard() {
            let is_member =
                self.charter.as_ref().is_some_and(|charter| charter.member(peer.id).is_some());
            let is_ours =
                is_member && peer.status.follows == Some(self.me) && peer.status.bout == Some(id);
            // A player with a heavier history is to hand it over, not to lose it.
            let is_source = !is_over && self.holds_seat(peer.id) && self.is_ahead(peer);
            let known = match peer.status.role {
                Role::Promised(session, mark)
                    if is_running && session == bout.session && peer.fed.is_none() =>
                {
                    mark
                }
                Role::Behind(mark) if now >= peer.feed_at => peer.fed.unwrap_or(mark),
                Role::CaughtUp if now >= peer.feed_at => peer.fed.unwrap_or_default(),
                _ => continue,
            };
            if is_ours && !is_source && peer.fed != Some(end) {
                due.push((peer.id, known));
            }
        }
        for (member, known) in due {
            let extract = self.history.extract(known);
            if let Some(peer) = self.peers.get_mut(member) {
                (peer.fed, peer.feed_at) =
                    (Some(end), now + FEED_INTERVAL + FEED_PAUSE_AN_ENTRY * extract.len());
            }
            self.send_history(member, extract);
        }
    }
}
