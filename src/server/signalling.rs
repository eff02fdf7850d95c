//! Our matchbox topology: a mesh for each room, with limits on what a connection may do.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use axum::{
    extract::{WebSocketUpgrade, ws::Message},
    response::Response,
};
use futures::StreamExt;
use matchbox_protocol::{PeerId, PeerRequest};
use matchbox_signaling::{
    NoCallbacks, SignalingTopology, WsStateMeta,
    common_logic::{parse_request, spawn_sender_task},
};
use serde::Deserialize;

use super::rooms::SharedRooms;
use crate::net::{RateLimit, RoomName, directory::WATCH_SUFFIX};

const MAX_MESSAGE_BYTES: usize = 16 << 10;
/// Entering a full room sends a few hundred messages at once.
const MESSAGE_RATE: RateLimit = RateLimit::new(20, 1000);
/// Clients send a keep-alive every 10 s, which a hidden tab may slow to one a minute.
const IDLE_LIMIT: Duration = Duration::from_secs(150);
/// The default of 128 KiB for each connection would be most of the server's memory.
const READ_BUFFER_BYTES: usize = 2 << 10;

pub(super) struct Mesh;

/// What matchbox's own handler does, with limits on the socket.
pub(super) fn upgrade(socket: WebSocketUpgrade, room: String, rooms: SharedRooms) -> Response {
    let socket = socket.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
    socket.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES).on_upgrade(
        |socket| {
            let (sink, receiver) = socket.split();
            let (peer_id, sender) = (PeerId(uuid::Uuid::new_v4()), spawn_sender_task(sink));
            Mesh::state_machine(WsStateMeta {
                room,
                peer_id,
                sender,
                receiver,
                callbacks: NoCallbacks {},
                state: rooms,
            })
        },
    )
}

/// The room in a signalling route, and whether the peer only watches.
pub(super) fn parse_route(route: &str) -> Option<(RoomName, bool)> {
    let name = route.strip_suffix(WATCH_SUFFIX);
    Some((name.unwrap_or(route).parse().ok()?, name.is_some()))
}

#[async_trait]
impl SignalingTopology<NoCallbacks, SharedRooms> for Mesh {
    async fn state_machine(meta: WsStateMeta<NoCallbacks, SharedRooms>) {
        let WsStateMeta { room, peer_id, sender, mut receiver, state: rooms, .. } = meta;
        let Some((room, watches)) = parse_route(&room) else { return };
        if !rooms.lock().join(&room, peer_id, watches, sender) {
            return;
        }
        let (opened, mut rate) = (Instant::now(), MESSAGE_RATE);
        while let Ok(Some(message)) = tokio::time::timeout(IDLE_LIMIT, receiver.next()).await {
            if !rate.allows(opened.elapsed()) {
                break;
            }
            if matches!(message, Ok(Message::Ping(_) | Message::Pong(_))) {
                continue;
            }
            match parse_request(message) {
                Ok(PeerRequest::KeepAlive) => {}
                Ok(PeerRequest::Signal { receiver, data }) if is_plausible(&data) => {
                    rooms.lock().relay(&room, peer_id, receiver, data);
                }
                _ => break,
            }
        }
        rooms.lock().leave(&room, peer_id);
    }
}

#[derive(Deserialize)]
enum Signal {
    IceCandidate(#[expect(dead_code, reason = "only its type is checked")] String),
    Offer(String),
    Answer(String),
}

/// matchbox panics on a session description that WebRTC rejects, so garbage must stop here.
fn is_plausible(signal: &serde_json::Value) -> bool {
    match Signal::deserialize(signal) {
        Ok(Signal::Offer(text) | Signal::Answer(text)) => {
            let Ok(session) =
                rtc_sdp::SessionDescription::unmarshal(&mut std::io::Cursor::new(text))
            else {
                return false;
            };
            let [media] = session.media_descriptions.as_slice() else { return false };
            let has =
                |key: &&str| session.attribute(key).is_some() || media.attribute(key).is_some();
            media.media_name.media == "application"
                && ["mid", "ice-ufrag", "ice-pwd", "fingerprint", "setup"].iter().all(has)
        }
        Ok(Signal::IceCandidate(_)) => true,
        Err(_) => false,
    }
}
