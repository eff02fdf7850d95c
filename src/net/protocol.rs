//! What peers say to each other: types only.
//!
//! Nearly all of it is state, not events. The owner publishes a [`Charter`] and every member a
//! `Status`, each resent whole when it changes. So a message cut off by a crash leaves nothing half done.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::{Holder, Mark, MemberId, Packet, history::Extract, identity::Proof};
use crate::sim::{BotLevel, Entrant, Game, MAX_SEATS, Options, Spec};

/// Raised by any change to this file's types, or to what they mean.
const PROTOCOL: u16 = 2;

pub(super) const MAX_MEMBERS: usize = 32;

/// All that players can say. Strangers meet here, so there is no free text.
pub const PHRASES: [&str; 6] = [
    "phrase-hello",
    "phrase-good-luck",
    "phrase-good-game",
    "phrase-one-more",
    "phrase-just-a-moment",
    "phrase-bye",
];

/// The first message on every link. Its layout never changes, so any two versions can read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    pub protocol: u16,
    /// Each game's name and rules version.
    pub rules: Vec<(String, u16)>,
}

impl Versions {
    pub fn of(games: impl IntoIterator<Item = &'static dyn Game>) -> Self {
        let rules = games.into_iter().map(|game| (game.name().into(), game.rules_version()));
        Self { protocol: PROTOCOL, rules: rules.collect() }
    }

    /// Versions only rise and games are only added, so the larger total is the newer release.
    pub(super) fn age_order(&self, other: &Self) -> Ordering {
        let key =
            |it: &Self| (it.protocol, it.rules.iter().map(|rules| u64::from(rules.1)).sum::<u64>());
        key(self).cmp(&key(other)).then_with(|| self.rules.cmp(&other.rules))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Message {
    Hello {
        profile: Profile,
        proof: Proof,
    },
    Status(Status),
    Charter(Box<Charter>),
    History {
        bout: u32,
        extract: Extract,
    },
    /// An index into [`PHRASES`].
    Say(u8),
    /// Leaving for good: nobody need wait.
    Bye,
}

/// Everything for one peer for one frame, on the unreliable channel.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Datagram {
    /// The sender's clock in milliseconds, which comes back in `echo` to measure the ping.
    #[serde(with = "postcard::fixint::le")]
    pub sent: u16,
    /// The newest `sent` from the receiver, plus the time that it was held here.
    pub echo: Option<u16>,
    /// Counts datagrams, and reports the share of the receiver's that went missing.
    pub number: u8,
    pub loss_percent: u8,
    /// A late packet of an earlier session would corrupt this one's queues.
    #[serde(with = "postcard::fixint::le")]
    pub session: u32,
    pub packets: Vec<Packet>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub entrant: Entrant,
    /// Wants no seat.
    pub watches: bool,
}

/// What a member says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Status {
    /// The owner whose charter it goes by: itself, if it is one.
    pub follows: Option<MemberId>,
    /// An owner's claim, should it meet another.
    pub rank: Option<Rank>,
    /// Who opened the room, by the owner's word.
    pub founder: Option<MemberId>,
    /// An owner's offer of the room to its founder.
    pub gives_back: bool,
    /// The members that it can hear, spectators aside.
    pub hears: Vec<MemberId>,
    /// Ready for the match after `bout`, or to enter that one.
    pub ready: bool,
    pub bout: Option<u32>,
    pub role: Role,
    pub finished: bool,
}

/// Compared field by field. The lower of two owners gives way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Rank {
    pub is_playing: bool,
    /// False for a newcomer, who has not yet met everyone in the room.
    pub is_established: bool,
    pub followers: u8,
    pub successions: Reverse<u32>,
    pub owner: MemberId,
}

/// A member's part in the current match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Role {
    /// In no session, and wants the history after this mark.
    Behind(Mark),
    /// In no session, and keeping up with the owner's history.
    CaughtUp,
    /// Has stopped at this mark, and will play in this session.
    Promised(u32, Mark),
    Playing(u32),
    Desynced,
}

impl Default for Role {
    fn default() -> Self {
        Self::Behind(Mark::default())
    }
}

/// The room, as its owner has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    pub owner: MemberId,
    /// How often the room has changed hands.
    pub successions: u32,
    /// Oldest first.
    pub members: Vec<Member>,
    pub plan: Plan,
    pub bout: Option<Bout>,
    pub removed: Vec<MemberId>,
    /// Those who wanted a seat when there was none.
    pub turned_away: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub profile: Profile,
    pub ready: bool,
    pub wins: u16,
    /// Holds a seat in the running match, and cannot be reached.
    pub is_missing: bool,
    /// How much of its allowance it has used in this match.
    pub missed_seconds: u8,
}

/// The owner's choices for the next match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub game: String,
    pub options: Options,
    pub bots: Vec<BotLevel>,
    /// The people that the room is for. None for as many as the game seats.
    pub players: Option<u8>,
    /// For the first match.
    pub seed: Option<u64>,
    pub frame_limit: Option<u32>,
    pub is_listed: bool,
}

impl Plan {
    pub fn new(game: &dyn Game) -> Self {
        Self {
            game: game.name().into(),
            options: Options::defaults(game.options()),
            bots: Vec::new(),
            players: None,
            seed: None,
            frame_limit: None,
            is_listed: false,
        }
    }
}

/// The room's current or last match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub id: u32,
    pub spec: Spec,
    pub holders: Vec<Holder>,
    /// The session that runs or is being arranged, and who is in it.
    pub session: u32,
    pub players: Vec<MemberId>,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The players are to stop, and hand the owner any history heavier than this.
    Gathering(Mark),
    Running,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    Desync,
    Abandoned,
}

impl Bout {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }
}

impl Charter {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// The members who want a seat.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.profile.watches)
    }

    pub fn running_bout(&self) -> Option<&Bout> {
        self.bout.as_ref().filter(|bout| !bout.is_over())
    }

    pub(super) fn is_within_limits(&self) -> bool {
        let seats_fit = |bout: &Bout| {
            bout.holders.len() == bout.spec.seats.len()
                && bout.holders.len().max(bout.players.len()) <= MAX_SEATS
        };
        self.members.len() <= MAX_MEMBERS
            && self.plan.bots.len() < MAX_SEATS
            && self.bout.iter().all(seats_fit)
    }
}
