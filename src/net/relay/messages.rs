//! What a peer and the server say on the websocket `/signal/ROOM`, as postcard in binary frames.

use matchbox_socket::PeerSignal;
use serde::{Deserialize, Serialize};

use crate::net::{
    directory::{IceUrl, Listing, TurnLogin},
    hub::{Notice, Request},
};

/// The most that one packet carries: the room's longest datagram, in its envelope.
pub const MAX_PACKET_BYTES: usize = 2100;
/// The longest message either way: the longest pin, and what is around it.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const MAX_MESSAGE_BYTES: usize = crate::net::hub::Topic::Room.max_bytes() + 64;
/// The number of the one handshake with a peer of [`Neighbour::is_first_release`].
pub(crate) const ONLY_DIAL: u32 = 0;

/// A peer's short name in its room, for as long as it is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(pub u32);

#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ToServer<'a> {
    Ping,
    Packet(Slot, &'a [u8]),
    /// A step of a numbered WebRTC handshake.
    Signal(Slot, u32, PeerSignal),
    /// Keeps the room in the public list for a little longer.
    List(Listing),
    Hub(Request),
}

#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FromServer {
    Refused(Refusal),
    Welcome {
        id: u128,
        neighbours: Vec<Neighbour>,
        relays: bool,
        public_url: Option<String>,
    },
    Pong,
    Packet(Slot, Vec<u8>),
    Signal(Slot, u32, PeerSignal),
    Joined(Neighbour),
    Left(Slot),
    /// Comes after the welcome, and again before its login expires.
    Ice(IceServers),
    Hub(Notice),
}

/// Sent as a message, because a page cannot read the status of a websocket's handshake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refusal {
    RoomFull,
    ServerFull,
    /// The peer's address holds too many connections.
    AddressFull,
}

/// Another peer in the room, and the ways in which we two may be linked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Neighbour {
    pub slot: Slot,
    pub id: u128,
    pub may_relay: bool,
    pub may_dial: bool,
    /// It speaks matchbox's JSON, and can only be told to update.
    pub is_first_release: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct IceServers {
    /// The UDP port where the server itself answers STUN.
    pub stun_port: Option<u16>,
    pub urls: Vec<IceUrl>,
    pub login: Option<TurnLogin>,
}
