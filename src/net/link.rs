//! What the room needs from a network. WebRTC provides it in play, and memory in tests.

use std::time::Duration;

use super::NetError;

/// One connection, by the names that the server gave its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId {
    pub near: u128,
    pub far: u128,
}

impl LinkId {
    /// The same connection, seen from its other end.
    pub fn reversed(self) -> Self {
        Self { near: self.far, far: self.near }
    }
}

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
    Opened(LinkId),
    Received(LinkId, Channel, Vec<u8>),
}

pub trait Link {
    fn poll(&mut self, delta: Duration) -> Result<Vec<LinkEvent>, NetError>;

    fn send(&mut self, to: LinkId, channel: Channel, bytes: Vec<u8>);

    /// Asks for fresh links to everyone in the room. Links that still work are kept.
    fn redial(&mut self) {}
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
    pub const fn new(per_second: u64, burst: u32) -> Self {
        Self {
            interval: Duration::from_nanos(1_000_000_000 / per_second),
            burst,
            full_at: Duration::ZERO,
        }
    }

    pub fn allows(&mut self, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.interval;
        let is_allowed = full_at - now <= self.interval * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}
