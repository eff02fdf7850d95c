//! The websocket of a stock matchbox peer, which speaks JSON and has no relay.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, WebSocket};
use matchbox_socket::{PeerEvent, PeerId, PeerRequest, PeerSignal};
use uuid::Uuid;

use super::{Shared, outbox::outbox, rooms::Arrival};
use crate::net::{RateLimit, RoomName};

/// Entering a full room sends a few hundred messages at once.
pub(super) const MESSAGE_RATE: RateLimit = RateLimit::new(20, 1000);
/// matchbox sends a keep-alive every 10 s, which a hidden tab may slow to one a minute.
const PATIENCE: Duration = Duration::from_secs(75);

fn text(event: &PeerEvent) -> Message {
    Message::Text(serde_json::to_string(event).expect("an event is plain data").into())
}

fn peer_id(id: u128) -> PeerId {
    PeerId(Uuid::from_u128(id))
}

pub(super) fn joined(id: u128) -> Message {
    text(&PeerEvent::NewPeer(peer_id(id)))
}

pub(super) fn signal(from: u128, data: PeerSignal) -> Message {
    text(&PeerEvent::Signal { sender: peer_id(from), data })
}

/// Gives the peer's offence, if that is what ended it.
pub(super) async fn serve(
    socket: WebSocket,
    (name, watches): (RoomName, bool),
    shared: &Shared,
) -> Option<&'static str> {
    let id = super::relay::name_of(&RoomName::unguessable().to_string());
    let peer = Arrival { id, watches, may_relay: false, may_dial: true, speaks_json: true };
    let (mut outbox, queue) = outbox();
    outbox.tell(text(&PeerEvent::IdAssigned(peer_id(id))));
    let serial = shared.rooms.lock().join(&name, peer, outbox).ok()?;
    let (opened, mut rate) = (Instant::now(), MESSAGE_RATE);
    let take = |message| {
        let request = match message {
            _ if !rate.allows(opened.elapsed()) => return ControlFlow::Break("a flood"),
            Message::Text(text) => serde_json::from_str(&text).ok(),
            Message::Binary(_) => None,
            _ => Some(PeerRequest::KeepAlive),
        };
        match (request, shared.rooms.lock().get(&name)) {
            (Some(PeerRequest::KeepAlive), _) => {}
            (Some(PeerRequest::Signal { receiver, data }), Some(room)) if is_plausible(&data) => {
                room.pass_signal(id, |it| peer_id(it.peer.id) == receiver, (None, data));
            }
            _ => return ControlFlow::Break("garbage"),
        }
        ControlFlow::Continue(())
    };
    let offence = queue.serve(socket, PATIENCE, take).await;
    shared.rooms.lock().leave(&name, serial);
    offence
}

/// matchbox panics on a session description that WebRTC rejects, so garbage must stop here.
pub(super) fn is_plausible(signal: &PeerSignal) -> bool {
    let (PeerSignal::Offer(text) | PeerSignal::Answer(text)) = signal else { return true };
    let Ok(session) = rtc_sdp::SessionDescription::unmarshal(&mut std::io::Cursor::new(text))
    else {
        return false;
    };
    let [media] = session.media_descriptions.as_slice() else { return false };
    let has = |key: &&str| session.attribute(key).is_some() || media.attribute(key).is_some();
    media.media_name.media == "application"
        && ["mid", "ice-ufrag", "ice-pwd", "fingerprint", "setup"].iter().all(has)
}
