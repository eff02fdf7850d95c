//! The owner's work between matches: admitting members, and starting a match.

use std::time::Duration;

use super::Room;
use crate::{
    net::{
        Bout, Holder, Mark, Member, MemberId, Phase, Plan, Profile, delay_for_ping,
        protocol::MAX_MEMBERS,
    },
    sim::{Entrant, Game, Name, Rng, Spec},
};

/// A member with no seat to keep is dropped after this much silence. It is let back in if it returns.
const LOBBY_SILENCE: Duration = Duration::from_secs(4);
/// How long a WebRTC handshake is waited for: this and some round trips, up to the longest.
const SHORTEST_DIAL: Duration = Duration::from_millis(1500);
const DIAL_ROUND_TRIPS: u32 = 12;
const LONGEST_DIAL: Duration = Duration::from_secs(12);

/// Why a match cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Blocker {
    #[error("{}", say!("blocker-busy"))]
    Busy,
    #[error("{}", say!("blocker-too-few", players = .0))]
    TooFew(usize),
    #[error("{}", say!("blocker-unlinked", first = .0, second = .1))]
    Unlinked(Name, Name),
}

pub(super) fn newcomer(id: MemberId, profile: &Profile) -> Member {
    Member {
        id,
        profile: profile.clone(),
        ready: false,
        wins: 0,
        is_missing: false,
        missed_seconds: 0,
    }
}

impl Room {
    pub(super) fn game(&self) -> Option<&'static dyn Game> {
        (self.games)(&self.charter.as_ref()?.plan.game).ok()
    }

    /// The most people that the room seats.
    pub fn capacity(&self) -> usize {
        let wanted = self.charter.as_ref().and_then(|charter| charter.plan.players);
        self.game().map_or(0, |game| match wanted {
            Some(players) if !game.plays_on() => usize::from(players).min(*game.seats().end()),
            _ => *game.seats().end(),
        })
    }

    pub(super) fn run_lobby(&mut self) {
        self.update_members();
        if self.ready && self.lacks_ready_players() == 0 && self.is_settled() {
            self.start();
        }
    }

    /// How many more must be ready before a match starts by itself.
    fn lacks_ready_players(&self) -> usize {
        let Some(charter) = &self.charter else { return 0 };
        let everyone = charter.players().count().min(self.capacity());
        let wanted = match charter.plan.players {
            Some(players) if charter.bout.is_none() => players.into(),
            _ if charter.plan.bots.is_empty() => everyone.max(2),
            _ => everyone.max(1),
        };
        wanted.saturating_sub(charter.players().filter(|member| member.ready).count())
    }

    /// Why no match has started, in words, for a lobby that has no screen.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn hold_up(&self) -> Option<String> {
        let charter = self.charter.as_ref().filter(|charter| charter.running_bout().is_none())?;
        let unready = charter.players().filter(|member| !member.ready);
        let unready: Vec<_> = unready.map(|member| member.profile.entrant.name.as_str()).collect();
        match (self.lacks_ready_players(), unready.len()) {
            (0, 0) if !self.arrival.has_met_everyone => Some(say!("held-up-by-silence")),
            (0, 0) => self.blocker().map(|blocker| say!("cannot-start", blocker = blocker)),
            (count, 0) => Some(say!("held-up-by-absence", count = count)),
            _ => Some(say!("held-up-by-unready", names = unready.join(", "))),
        }
    }

    /// The input delay is set at the start, and a lossy relay stalls. So unless the relay is quick,
    /// a direct link is worth the time that its handshake should take.
    fn is_settled(&self) -> bool {
        let guests = self.starters().into_iter().filter(|member| member.id != self.me);
        let ping = guests.map(|member| self.ping(member.id).unwrap_or(LONGEST_DIAL)).max();
        let is_over = |(ping, dialled): (Duration, Duration)| {
            let is_quick = delay_for_ping(ping) == delay_for_ping(Duration::ZERO);
            is_quick || dialled > (SHORTEST_DIAL + ping * DIAL_ROUND_TRIPS).min(LONGEST_DIAL)
        };
        self.arrival.has_met_everyone && ping.zip(self.link.dialling_for).is_none_or(is_over)
    }

    fn update_members(&mut self) {
        let Some(mut members) = self.charter.as_ref().map(|charter| charter.members.clone()) else {
            return;
        };
        let since_takeover = self.peers.now - self.timers.took_over;
        let follower = |id| self.peers.get(id).filter(|peer| peer.status.follows == Some(self.me));
        members.retain(|member| {
            let silence = self.peers.silence(member.id).unwrap_or(since_takeover);
            let is_elsewhere =
                self.peers.get(member.id).is_some_and(|peer| peer.status.follows.is_some())
                    && follower(member.id).is_none()
                    && since_takeover > LOBBY_SILENCE;
            let is_kept = self.holds_seat(member.id) || (silence < LOBBY_SILENCE && !is_elsewhere);
            member.id == self.me || (is_kept && silence != Duration::MAX)
        });
        let mut turned_away = Vec::new();
        for peer in self.peers.heard().into_iter().filter(|peer| follower(peer.id).is_some()) {
            let players = members.iter().filter(|member| !member.profile.watches).count();
            let has_seat =
                peer.profile.watches || players < self.capacity() || self.holds_seat(peer.id);
            if let Some(member) = members.iter_mut().find(|member| member.id == peer.id) {
                member.profile.clone_from(&peer.profile);
            } else if has_seat && members.len() < MAX_MEMBERS {
                members.push(newcomer(peer.id, &peer.profile));
            } else {
                turned_away.push(peer.id);
            }
        }
        for member in &mut members {
            let says_ready = follower(member.id)
                .is_some_and(|it| it.status.ready && it.status.bout == self.bout);
            member.ready = if member.id == self.me { self.ready } else { says_ready };
        }
        if let Some(charter) = &mut self.charter {
            members.retain(|member| !charter.removed.contains(&member.id));
            (charter.members, charter.turned_away) = (members, turned_away);
        }
    }

    /// Who would play if the match started now: the owner, and those who are ready.
    fn starters(&self) -> Vec<&Member> {
        let Some(charter) = &self.charter else { return Vec::new() };
        let others = charter.players().filter(|member| member.ready && member.id != charter.owner);
        charter.member(charter.owner).into_iter().chain(others).take(self.capacity()).collect()
    }

    pub fn blocker(&self) -> Option<Blocker> {
        let (charter, game, starters) = (self.charter.as_ref()?, self.game()?, self.starters());
        if charter.running_bout().is_some() {
            return Some(Blocker::Busy);
        }
        if starters.len() + charter.plan.bots.len() < *game.seats().start() {
            return Some(Blocker::TooFew(*game.seats().start()));
        }
        let mut pairs = starters
            .iter()
            .enumerate()
            .flat_map(|(at, a)| starters[at + 1..].iter().map(move |b| (a, b)));
        let (a, b) = pairs.find(|(a, b)| !self.are_linked(a.id, b.id))?;
        Some(Blocker::Unlinked(a.profile.entrant.name.clone(), b.profile.entrant.name.clone()))
    }

    /// As the owner, starts a match unless there is a [`Blocker`]. Those who are not ready watch.
    pub fn start(&mut self) {
        let (Some(charter), Some(game)) = (&self.charter, self.game()) else { return };
        if !self.is_owner() || self.blocker().is_some() || self.returned_founder().is_some() {
            return;
        }
        let (plan, starters) = (&charter.plan, self.starters());
        let players: Vec<MemberId> = starters.iter().map(|member| member.id).collect();
        let people = starters
            .iter()
            .map(|member| (Holder::Member(member.id), member.profile.entrant.clone()));
        let bots = plan.bots.iter().map(|&level| (Holder::Bot(level), Entrant::bot(level)));
        let mut seats: Vec<_> = people.chain(bots).take(*game.seats().end()).collect();

        let [seed, id, session] = [(); 3].map(|()| self.rng.word() as u32);
        let seed = plan.seed.filter(|_| charter.bout.is_none()).unwrap_or(seed.into());
        if game.takes_turns() {
            // At random, but whoever went first last time goes last.
            Rng::stream(seed, "seating", 0).shuffle(&mut seats);
            let last_first = charter.bout.as_ref().and_then(|bout| bout.holders.first());
            seats.sort_by_key(|(holder, _)| Some(holder) == last_first);
        }
        let (holders, mut entrants): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        Entrant::tell_apart(&mut entrants);
        let spec = Spec {
            options: plan.options.clone(),
            frame_limit: plan.frame_limit,
            ..Spec::new(game, seed, entrants)
        };
        let bout =
            Bout { id, spec, holders, session, players, phase: Phase::Gathering(Mark::default()) };
        if let Some(charter) = &mut self.charter {
            charter.bout = Some(bout);
            for member in &mut charter.members {
                (member.ready, member.is_missing, member.missed_seconds) = (false, false, 0);
            }
        }
        self.timers.advanced = self.peers.now;
        self.follow_bout();
    }

    /// The plan, if we own the room.
    pub fn plan_mut(&mut self) -> Option<&mut Plan> {
        self.charter
            .as_mut()
            .filter(|charter| charter.owner == self.me)
            .map(|charter| &mut charter.plan)
    }

    /// As the owner, removes a member and keeps it out.
    pub fn remove(&mut self, member: MemberId) {
        if let Some(charter) =
            self.charter.as_mut().filter(|it| it.owner == self.me && member != self.me)
        {
            charter.removed.insert(0, member);
            charter.removed.truncate(MAX_MEMBERS);
        }
    }
}
