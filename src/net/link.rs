//! What the room needs from a network. WebRTC provides it in play, and memory in tests.

use std::time::Duration;

use super::{NetError, hub::HubLink};

/// One connection, by the names that the server gave its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId {
    /// Our end.
    pub near: u128,
    /// The peer's.
    pub far: u128,
}

impl LinkId {
    /// The same connection, seen from its other end.
    pub fn reversed(self) -> Self {
        Self { near: self.far, far: self.near }
    }
}

/// How a message is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// In order and resent: the room's messages.
    Reliable,
    /// Datagrams: inputs and heartbeats.
    Unreliable,
}

/// There is no event for a link that closes: only silence is a sure sign of that.
#[derive(Debug)]
pub enum LinkEvent {
    /// A peer can be sent to.
    Opened(LinkId),
    /// One whole message.
    Received(LinkId, Channel, Vec<u8>),
}

/// The way that packets take to a peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// By WebRTC, from peer to peer.
    Direct,
    /// Through the room's server.
    Relay,
}

/// What a [`Link`] knows of the room as a whole. The default claims nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkState {
    /// The server has yet to say who is in the room.
    pub is_entering: bool,
    /// How many others are in the room, by the server's word.
    pub company: usize,
    /// A path leads to everyone in the room, so one who is not heard is not there yet, or asleep.
    pub reaches_everyone: bool,
    /// Someone is in the room whom no path has reached for a good while.
    pub has_stranded_peer: bool,
    /// How long ago the newest peer came to whom a direct path may yet open.
    pub dialling_for: Option<Duration>,
    /// The server has been silent for some seconds.
    pub has_lost_server: bool,
}

/// Carries bytes between the peers of one room. It never blocks, and has no clock but `delta`.
pub trait Link {
    /// Lets time pass, and gives what has come. An error ends the stay.
    fn poll(&mut self, delta: Duration) -> Result<Vec<LinkEvent>, NetError>;

    /// To a link that is not open, it does nothing.
    fn send(&mut self, to: LinkId, channel: Channel, bytes: Vec<u8>);

    /// Asks for fresh links to everyone in the room. Links that still work are kept.
    fn redial(&mut self) {}

    /// Called after each round of sends, for a link that gathers them.
    fn flush(&mut self) {}

    /// The way that a packet sent now would take, if there is one.
    fn route(&self, _link: LinkId) -> Option<Route> {
        Some(Route::Direct)
    }

    /// As of the last poll.
    fn state(&self) -> LinkState {
        LinkState::default()
    }

    /// The room's server, if there is one. With none, everyone is linked to everyone.
    fn hub(&mut self) -> Option<&mut dyn HubLink> {
        None
    }
}

/// A token bucket.
#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    interval: Duration,
    burst: u32,
    /// When the bucket will be full again.
    full_at: Duration,
}

impl RateLimit {
    /// It starts full, with `burst` tokens.
    pub const fn new(per_second: u64, burst: u32) -> Self {
        Self::every(Duration::from_nanos(1_000_000_000 / per_second), burst)
    }

    pub(crate) const fn every(interval: Duration, burst: u32) -> Self {
        Self { interval, burst, full_at: Duration::ZERO }
    }

    /// Takes a token, if there is one.
    pub fn allows(&mut self, now: Duration) -> bool {
        self.allows_many(1, now)
    }

    pub(crate) fn allows_many(&mut self, count: u32, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.interval * count;
        let is_allowed = full_at - now <= self.interval * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}
