//! Playing with other machines. `docs/netcode.md` explains the whole.
//!
//! From the bottom up: a [`Link`] carries bytes between peers, directly or through the server. The
//! [`Room`] has members and tables, and a table keeps its match's [`History`]. A [`Rollback`] session
//! turns live inputs into confirmed frames.

mod cadence;
mod charter;
mod direct;
pub mod directory;
mod history;
pub mod hub;
mod identity;
mod invite;
mod link;
mod loss;
mod peers;
mod protocol;
mod relay;
mod rollback;
mod room;
mod switch;
mod table;
mod webrtc;

pub use charter::{Bout, Charter, Ending, Member, Phase, Plan, Profile};
pub use history::{Entry, History, Holder, Lineup, Mark, Place};
pub use identity::{MemberId, SeatToken};
pub use invite::{Invite, InviteError, RoomName, ServerUrl};
pub use link::{Channel, Link, LinkEvent, LinkId, LinkState, RateLimit, Route};
pub use protocol::Versions;
pub use relay::{RelayPolicy, messages as relay_messages};
pub use rollback::{MAX_INPUT_DELAY, Packet, Rollback, delay_for_ping};
pub use room::{
    Blocker, ChatError, ChatLine, ChatText, Conclusion, Event, Fixture, Format, MAX_MEMBERS,
    MatchResult, MemberState, OpenTable, PHRASES, Room, RoomState, Rotation, SeatResult, Stance,
    Standing, Tally, Words,
};
pub use switch::Switch;
pub use table::{ABSENCE_ALLOWANCE, Progress, Slowdown};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use webrtc::GUEST_PATIENCE;
pub use webrtc::WebRtcLink;

use crate::sim::SpecError;

/// Why this peer is no longer in its room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("{}", say!("error-server-down", server = .0))]
    ServerDown(String),
    #[error("{}", say!("error-not-a-server", server = .0))]
    NotAServer(String),
    #[error("{}", say!("error-server-full"))]
    ServerFull,
    #[error("{}", say!("error-empty-room"))]
    EmptyRoom,
    #[error("{}", say!("error-room-full"))]
    RoomFull,
    #[error("{}", say!("error-removed"))]
    Removed,
    #[error("{}", say!("error-room-closed"))]
    RoomClosed,
    #[error("{}", say!("error-no-route"))]
    NoRoute,
    #[error("{}", say!("error-network", cause = .0))]
    Socket(String),
    #[error("{}", say!("error-room-is-newer"))]
    WeAreOlder,
    #[error("{}", say!("error-room-is-older"))]
    TheyAreOlder,
    #[error("{}", say!("error-desync"))]
    Desync,
    #[error("{}", say!("error-abandoned"))]
    Abandoned,
    #[error("the room's match cannot be played: {0}")]
    BadMatch(#[from] SpecError),
}
