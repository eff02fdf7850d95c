//! The server's routes. `docs/hosting.md` lists them.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade},
    http::StatusCode,
    response::Response,
    routing::{get, post},
};
use serde_json::{Value, json};
use tower_http::cors::CorsLayer;

use super::{IceConfig, page, rooms::SharedRooms, signalling};
use crate::net::{
    RoomName,
    directory::{CheckIn, ListedRoom, Pairing, RoomInfo},
};

const MAX_BODY_BYTES: usize = 1 << 10;

/// Known only once the server is listening, if it was asked for any free port.
pub(super) type StunPort = Arc<OnceLock<Option<u16>>>;

#[derive(Clone)]
struct Shared {
    rooms: SharedRooms,
    ice: Arc<IceConfig>,
    stun_port: StunPort,
}

pub(super) fn router(
    rooms: SharedRooms,
    ice: IceConfig,
    stun_port: StunPort,
    web: Option<PathBuf>,
) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/rooms", get(list))
        .route("/rooms/{room}", post(check_in))
        .route("/quick/{game}", post(pair))
        .route("/signal/{room}", get(signal))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        // The page may be on any static host.
        .layer(CorsLayer::permissive())
        .with_state(Shared { rooms, ice: Arc::new(ice), stun_port })
        .fallback_service(page::service(web))
}

async fn health(State(shared): State<Shared>) -> Json<Value> {
    let (rooms, clients) = shared.rooms.lock().totals();
    Json(json!({ "status": "ok", "rooms": rooms, "clients": clients }))
}

async fn list(State(shared): State<Shared>) -> Json<Vec<ListedRoom>> {
    Json(shared.rooms.lock().listed())
}

/// The body is JSON but not labelled so, which spares browsers a preflight request.
async fn check_in(
    State(shared): State<Shared>,
    Path(room): Path<RoomName>,
    body: Bytes,
) -> Result<Json<RoomInfo>, (StatusCode, String)> {
    let CheckIn { peer, listing } = serde_json::from_slice(&body)
        .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    let mut rooms = shared.rooms.lock();
    Ok(Json(RoomInfo {
        members: rooms.members(&room),
        has_space: rooms.has_space(&room),
        knows_peer: peer.is_some_and(|peer| rooms.check_in(&room, peer, listing)),
        stun_port: shared.stun_port.get().copied().flatten(),
        ice: shared.ice.urls(),
        login: shared.ice.login(crate::store::now()),
    }))
}

/// A game's name follows the same rule as a room's.
async fn pair(State(shared): State<Shared>, Path(game): Path<RoomName>) -> Json<Pairing> {
    Json(shared.rooms.lock().pair(game.to_string()))
}

async fn signal(
    State(shared): State<Shared>,
    Path(route): Path<String>,
    socket: WebSocketUpgrade,
) -> Result<Response, (StatusCode, &'static str)> {
    let (room, _) =
        signalling::parse_route(&route).ok_or((StatusCode::BAD_REQUEST, "not a room's name"))?;
    if !shared.rooms.lock().has_space(&room) {
        return Err((StatusCode::SERVICE_UNAVAILABLE, "the room or the server is full"));
    }
    Ok(signalling::upgrade(socket, route, shared.rooms))
}
