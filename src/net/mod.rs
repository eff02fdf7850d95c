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
    #[error("{}", say!("cannot-reach-the-server-at", what = .0))]
    ServerDown(String),
    #[error("{}", say!("what-did-not-answer-as", what = .0))]
    NotAServer(String),
    #[error("{}", say!("the-server-has-no-space"))]
    ServerFull,
    #[error("{}", say!("nobody-is-in-that-room"))]
    EmptyRoom,
    #[error("{}", say!("the-room-is-full"))]
    RoomFull,
    #[error("{}", say!("the-rooms-owner-removed-you"))]
    Removed,
    #[error("{}", say!("the-other-players-have-left"))]
    RoomClosed,
    #[error("{}", say!("found-the-room-but-could"))]
    NoRoute,
    #[error("{}", say!("the-network-failed-what-is", what = .0))]
    Socket(String),
    #[error("{}", say!("the-room-runs-a-newer"))]
    WeAreOlder,
    #[error("{}", say!("the-room-runs-an-older"))]
    TheyAreOlder,
    #[error("{}", say!("the-match-is-stopped-its"))]
    Desync,
    #[error("{}", say!("the-match-was-abandoned-by"))]
    Abandoned,
    #[error("the room's match cannot be played: {0}")]
    BadMatch(#[from] SpecError),
}
