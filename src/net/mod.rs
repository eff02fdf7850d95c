//! Playing with other machines. `docs/netcode.md` explains the whole.
//!
//! From the bottom up: a [`Link`] carries bytes between peers; the [`Room`] agrees who plays and keeps
//! the match's [`History`]; a [`Rollback`] session turns live inputs into confirmed frames.

pub mod directory;
mod history;
mod identity;
mod invite;
mod link;
mod peers;
mod protocol;
mod rollback;
mod room;
mod webrtc;

pub use history::{Entry, History, Holder, Lineup, Mark, Place};
pub use identity::{MemberId, SeatToken};
pub use invite::{Invite, InviteError, RoomName, ServerUrl};
pub use link::{Channel, Link, LinkEvent, LinkId, RateLimit};
pub use protocol::{Bout, Charter, Ending, Member, PHRASES, Phase, Plan, Profile, Versions};
pub use rollback::{MAX_INPUT_DELAY, Packet, Rollback, delay_for_ping};
pub use room::{ABSENCE_ALLOWANCE, Blocker, Progress, Room};
pub use webrtc::WebRtcLink;

use crate::sim::SpecError;

/// Why this peer is no longer in its room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("cannot reach the server at {0}: check the link, and that the server is running")]
    ServerDown(String),
    #[error("{0} did not answer as a Taisen server of this version does")]
    NotAServer(String),
    #[error("the server has no space for another room")]
    ServerFull,
    #[error("nobody is in that room: ask for a new link")]
    EmptyRoom,
    #[error("the room is full")]
    RoomFull,
    #[error("the room's owner removed you")]
    Removed,
    #[error("the other players have left the room")]
    RoomClosed,
    #[error(
        "found the room but could not link to its players: the server may need a TURN relay (--ice)"
    )]
    NoRoute,
    #[error("the network failed ({0}): is this machine connected to one?")]
    Socket(String),
    #[error("the room runs a newer version of Taisen: you must update")]
    WeAreOlder,
    #[error("the room runs an older version of Taisen: its owner must update")]
    TheyAreOlder,
    #[error(
        "the match is stopped: its state differs between players (a desync). The replay is kept"
    )]
    Desync,
    #[error("the match was abandoned by all of its players")]
    Abandoned,
    #[error("the room's match cannot be played: {0}")]
    BadMatch(#[from] SpecError),
}
