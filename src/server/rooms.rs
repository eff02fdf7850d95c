//! Who is connected to which room. This is all that the server knows.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::extract::ws::Message;
use matchbox_protocol::{JsonPeerEvent, PeerId};
use matchbox_signaling::{SignalingState, common_logic::SignalingChannel};

use crate::net::{
    RoomName,
    directory::{ListedRoom, Listing, Pairing},
};

const MAX_ROOMS: usize = 10_000;
/// Eight players and twenty-four spectators, and spare for those who are reconnecting.
const MAX_CONNECTIONS_A_ROOM: usize = 48;
/// The most that is ever queued for one connection. A handshake takes about 3 kB.
const MAX_BYTES_RELAYED: usize = 2 << 20;
const MAX_LISTED: usize = 50;
/// An owner renews its listing at each check-in.
const LISTING_LIFE: Duration = Duration::from_secs(12);
/// How long a stranger who was told to open a room has to do so.
const PAIRING_GRACE: Duration = Duration::from_secs(5);
const MAX_WAITING_GAMES: usize = 64;

#[derive(Clone, Default)]
pub(super) struct SharedRooms(Arc<Mutex<Rooms>>);

impl SignalingState for SharedRooms {}

impl SharedRooms {
    pub fn lock(&self) -> MutexGuard<'_, Rooms> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(super) struct Rooms {
    rooms: HashMap<RoomName, Room>,
    /// For each game, the room of a stranger who waits for a quick match.
    waiting: HashMap<String, (RoomName, Instant)>,
}

#[derive(Default)]
struct Room {
    connections: Vec<Connection>,
    listing: Option<(Listing, Instant)>,
}

struct Connection {
    id: PeerId,
    watches: bool,
    sender: SignalingChannel,
    relayed: usize,
}

impl Connection {
    fn send(&mut self, event: &JsonPeerEvent) {
        let text = event.to_string();
        self.relayed += text.len();
        let message = if self.relayed <= MAX_BYTES_RELAYED {
            Message::Text(text.into())
        } else if self.relayed - text.len() <= MAX_BYTES_RELAYED {
            Message::Close(None)
        } else {
            return;
        };
        _ = self.sender.send(Ok(message));
    }
}

impl Rooms {
    pub fn members(&self, name: &RoomName) -> usize {
        self.rooms.get(name).map_or(0, |room| room.connections.len())
    }

    pub fn has_space(&self, name: &RoomName) -> bool {
        match self.members(name) {
            0 => self.rooms.len() < MAX_ROOMS,
            members => members < MAX_CONNECTIONS_A_ROOM,
        }
    }

    /// The numbers of rooms and of connections.
    pub fn totals(&self) -> (usize, usize) {
        (self.rooms.len(), self.rooms.values().map(|room| room.connections.len()).sum())
    }

    /// Joining and announcing are one step, so two who join at once cannot miss each other.
    pub fn join(
        &mut self,
        name: &RoomName,
        id: PeerId,
        watches: bool,
        sender: SignalingChannel,
    ) -> bool {
        if !self.has_space(name) {
            return false;
        }
        let connections = &mut self.rooms.entry(name.clone()).or_default().connections;
        let mut joiner = Connection { id, watches, sender, relayed: 0 };
        joiner.send(&JsonPeerEvent::IdAssigned(id));
        // Spectators have nothing to say to each other.
        for other in connections.iter_mut().filter(|other| !(watches && other.watches)) {
            other.send(&JsonPeerEvent::NewPeer(id));
        }
        connections.push(joiner);
        true
    }

    /// The others are not told: their links to it may well outlive this connection.
    pub fn leave(&mut self, name: &RoomName, id: PeerId) {
        if let Some(room) = self.rooms.get_mut(name) {
            room.connections.retain(|connection| connection.id != id);
            if room.connections.is_empty() {
                self.rooms.remove(name);
            }
        }
    }

    pub fn relay(
        &mut self,
        name: &RoomName,
        sender: PeerId,
        receiver: PeerId,
        data: serde_json::Value,
    ) {
        let mut connections =
            self.rooms.get_mut(name).into_iter().flat_map(|room| &mut room.connections);
        if let Some(connection) =
            connections.find(|connection| connection.id == receiver && receiver != sender)
        {
            connection.send(&JsonPeerEvent::Signal { sender, data });
        }
    }

    /// Whether the peer is in the room. If so, its listing is taken.
    pub fn check_in(&mut self, name: &RoomName, id: PeerId, listing: Option<Listing>) -> bool {
        let room =
            self.rooms.get_mut(name).filter(|room| room.connections.iter().any(|it| it.id == id));
        let Some(room) = room else { return false };
        if let Some(listing) = listing {
            room.listing = Some((listing, Instant::now()));
        }
        true
    }

    pub fn listed(&self) -> Vec<ListedRoom> {
        let listed = self.rooms.iter().filter_map(|(name, room)| {
            let (listing, _) =
                room.listing.as_ref().filter(|(_, at)| at.elapsed() < LISTING_LIFE)?;
            Some(ListedRoom { room: name.clone(), listing: listing.clone() })
        });
        listed.take(MAX_LISTED).collect()
    }

    pub fn pair(&mut self, game: String) -> Pairing {
        let rooms = &self.rooms;
        self.waiting
            .retain(|_, (room, since)| rooms.contains_key(room) || since.elapsed() < PAIRING_GRACE);
        if let Some((room, _)) = self.waiting.remove(&game) {
            return Pairing { room };
        }
        let room = RoomName::unguessable();
        if self.waiting.len() < MAX_WAITING_GAMES {
            self.waiting.insert(game, (room.clone(), Instant::now()));
        }
        Pairing { room }
    }
}
