//! The room: who is here, who owns it, and who plays in which session.
//!
//! It has no socket, clock or simulation of its own. Its host steps it, so tests can run hours of
//! drops and splits in seconds.

mod arrival;
mod follower;
mod founder;
mod lobby;
mod notices;
mod redial;
mod sessions;
mod slowdown;
mod succession;

use std::time::Duration;

pub use lobby::Blocker;
pub use sessions::ABSENCE_ALLOWANCE;
pub use slowdown::Slowdown;

use super::{
    Bout, Charter, Entry, History, Lineup, Link, LinkState, Mark, MemberId, NetError, Packet, Plan,
    Profile, Route, SeatToken, Versions,
    peers::{News, Peers},
    protocol::{Message, PHRASES, Role, Status},
};
use crate::sim::{Catalogue, Inputs, Rng, Seat};

/// The room's clock skips a longer pause of our own, which says nothing about the other peers.
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// How far the host's simulation has followed the history.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub reached: Mark,
    /// The winners, once the match has ended.
    pub winners: Option<Vec<Seat>>,
}

pub struct Room {
    peers: Peers,
    me: MemberId,
    games: Catalogue,
    rng: Rng,
    charter: Option<Charter>,
    founder: Option<MemberId>,
    /// The match that `history`, `progress` and `role` belong to.
    bout: Option<u32>,
    history: History,
    progress: Progress,
    role: Role,
    ready: bool,
    /// Whether the owner has sent history since we last asked.
    is_fed: bool,
    link: LinkState,
    timers: Timers,
    arrival: arrival::Arrival,
    redials: redial::Redials,
    packets: Vec<(MemberId, Packet)>,
    notices: Vec<String>,
}

/// When things last happened, by the room's clock.
#[derive(Default)]
struct Timers {
    had_owner: Duration,
    took_over: Duration,
    /// The session's last step forward: being arranged, starting, or confirming a frame.
    advanced: Duration,
    untroubled: Duration,
    counted_absence: Duration,
}

impl Room {
    /// Enters a room. With a plan, founds it; should it turn out to exist, the two merge.
    pub fn new(
        token: SeatToken,
        profile: Profile,
        versions: Versions,
        games: Catalogue,
        plan: Option<Plan>,
        seed: u64,
    ) -> Self {
        let peers = Peers::new(token, versions, profile);
        let me = peers.me();
        let charter = plan.map(|plan| Charter {
            owner: me,
            successions: 0,
            members: vec![lobby::newcomer(me, peers.profile())],
            plan,
            bout: None,
            removed: Vec::new(),
            turned_away: Vec::new(),
        });
        Self {
            peers,
            me,
            games,
            rng: Rng::new(seed),
            founder: charter.as_ref().map(|_| me),
            charter,
            bout: None,
            history: History::new(&[]),
            progress: Progress::default(),
            role: Role::default(),
            ready: false,
            is_fed: false,
            link: LinkState::default(),
            timers: Timers::default(),
            arrival: arrival::Arrival::default(),
            redials: redial::Redials::default(),
            packets: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Hears the peers and acts on what they say. Follow it with [`Room::flush`].
    pub fn update(&mut self, delta: Duration, link: &mut dyn Link) -> Result<(), NetError> {
        let delta = delta.min(LONGEST_STEP);
        self.peers.now += delta;
        let before = self.charter.clone();
        let mut news = Vec::new();
        for event in link.poll(delta)? {
            let charter = self.charter.as_ref();
            let is_trusted = |id| {
                charter
                    .is_none_or(|it| it.owner == id || self.history.lineup().seat_of(id).is_some())
            };
            news.extend(self.peers.receive(event, is_trusted));
        }
        self.link = link.state();
        self.settle_owner()?;
        self.follow_bout();
        news.into_iter().for_each(|news| self.take_news(news));
        if self.is_owner() {
            self.run_lobby();
            self.run_sessions();
        }
        self.follow_bout();
        self.check_admission()?;
        self.redial_if_unlinked(link);
        if let (Some(before), Some(after)) = (&before, &self.charter) {
            self.notices.extend(notices::changes(before, after, self.me));
        }
        Ok(())
    }

    fn take_news(&mut self, news: News) {
        match news {
            News::OtherVersion(order) => self.meet_other_version(order),
            News::History { from, bout, extract } if Some(bout) == self.bout => {
                self.take_history(from, extract)
            }
            News::Packets { from, session, packets } if self.role == Role::Playing(session) => {
                self.packets.extend(packets.into_iter().map(|packet| (from, packet)));
            }
            News::Said(from, phrase) => self.note_phrase(from, phrase),
            News::History { .. } | News::Packets { .. } => {}
        }
    }

    /// Tells the peers what has changed, and sends the session's packets.
    pub fn flush(&mut self, link: &mut dyn Link, packets: Vec<(MemberId, Vec<Packet>)>) {
        let status = self.status();
        self.peers
            .publish(&status, self.charter.as_ref().filter(|charter| charter.owner == self.me));
        if self.is_owner() {
            self.feed_followers();
        }
        self.peers.flush(link, self.history.lineup().session, packets);
    }

    fn status(&self) -> Status {
        let heard = self.peers.heard().into_iter().filter(|peer| !peer.profile.watches);
        let watches = self.peers.profile().watches;
        Status {
            follows: self.charter.as_ref().map(|charter| charter.owner),
            rank: self.is_owner().then(|| self.rank()),
            founder: self.founder,
            gives_back: self.returned_founder().is_some(),
            hears: heard.map(|peer| peer.id).filter(|_| !watches).collect(),
            ready: self.ready,
            bout: self.bout,
            role: self.role,
            finished: self.progress.winners.is_some(),
        }
    }

    /// Gives up our place, so that nobody waits for us.
    pub fn leave(&mut self, link: &mut dyn Link) {
        self.peers.broadcast(&Message::Bye);
        self.peers.flush(link, 0, Vec::new());
    }

    pub fn me(&self) -> MemberId {
        self.me
    }

    pub fn charter(&self) -> Option<&Charter> {
        self.charter.as_ref()
    }

    pub fn is_owner(&self) -> bool {
        self.charter.as_ref().is_some_and(|charter| charter.owner == self.me)
    }

    /// The current or last match.
    pub fn bout(&self) -> Option<&Bout> {
        self.charter.as_ref()?.bout.as_ref()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The GGRS session that should be running here now.
    pub fn session(&self) -> Option<&Lineup> {
        matches!(self.role, Role::Playing(_)).then(|| self.history.lineup())
    }

    /// Adds a frame that the session has confirmed.
    pub fn confirm(&mut self, inputs: Inputs) {
        self.history.push(Entry::Frame(inputs.0));
        self.timers.advanced = self.peers.now;
    }

    pub fn report(&mut self, progress: Progress) {
        self.progress = progress;
    }

    pub fn report_desync(&mut self) {
        self.role = Role::Desynced;
    }

    pub fn has_desynced(&self) -> bool {
        self.role == Role::Desynced
    }

    pub fn take_packets(&mut self) -> Vec<(MemberId, Packet)> {
        std::mem::take(&mut self.packets)
    }

    /// What has happened since the last call, in words for the player.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn ping(&self, member: MemberId) -> Option<Duration> {
        self.peers.get(member)?.cadence.ping()
    }

    /// What the link said of itself at the last update.
    pub fn link_state(&self) -> LinkState {
        self.link
    }

    /// The way that our packets take to a member.
    pub fn route(&self, member: MemberId) -> Option<Route> {
        self.peers.get(member)?.cadence.route()
    }

    /// Whether everyone in earshot has the match's last frame, so that we can go without taking it along.
    pub fn has_everyone_finished(&self) -> bool {
        let in_match = self.peers.heard().into_iter().filter(|peer| peer.status.bout == self.bout);
        in_match.into_iter().all(|peer| peer.status.finished || peer.status.role == Role::Desynced)
    }

    pub fn is_ready(&self) -> bool {
        self.ready
    }

    pub fn set_ready(&mut self, ready: bool) {
        self.ready = ready;
    }

    /// Says one of the [`PHRASES`].
    pub fn say(&mut self, phrase: usize) {
        self.peers.broadcast(&Message::Say(phrase as u8));
        self.note_phrase(self.me, PHRASES[phrase]);
    }

    fn note_phrase(&mut self, from: MemberId, phrase: &str) {
        let speaker = self.charter.as_ref().and_then(|charter| charter.member(from));
        self.notices.extend(
            speaker.map(|member| format!("{}: {}", member.profile.entrant.name, say!(phrase))),
        );
    }

    /// Whether a member has a seat in a match that is still going.
    fn holds_seat(&self, member: MemberId) -> bool {
        let is_going =
            self.bout().is_some_and(|bout| !bout.is_over()) && self.progress.winners.is_none();
        is_going && self.history.lineup().seat_of(member).is_some()
    }

    /// Whether two members hear each other.
    fn are_linked(&self, a: MemberId, b: MemberId) -> bool {
        let hears = |listener, speaker| match self.peers.get(listener) {
            Some(peer) => peer.status.hears.contains(&speaker),
            None => listener == self.me && self.peers.get(speaker).is_some(),
        };
        hears(a, b) && hears(b, a)
    }
}
