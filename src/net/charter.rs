//! A room in brief, as one member sees it: who is here, the plan, and its own table.

use serde::{Deserialize, Serialize};

use super::{Holder, Mark, MemberId};
use crate::sim::{BotLevel, Entrant, Game, Options, Spec};

/// How a member enters a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub entrant: Entrant,
    /// Wants no seat.
    pub watches: bool,
}

/// The room in brief. [`RoomState`](super::RoomState) is the whole of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    pub owner: MemberId,
    /// How often the room has changed hands.
    pub successions: u32,
    /// Oldest first.
    pub members: Vec<Member>,
    pub plan: Plan,
    /// The table that this member plays at or watches.
    pub bout: Option<Bout>,
    pub removed: Vec<MemberId>,
    /// Those who came when the room had all the members that it takes.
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
    /// How many people the first match waits for. None for all who want to play.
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

/// A table's match.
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
    /// The players have stopped at this mark, to start a session.
    Gathering(Mark),
    Running,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    Desync,
    /// Nobody could finish it: no contest.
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
}
