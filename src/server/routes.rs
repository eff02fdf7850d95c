//! The server's routes. `docs/hosting.md` lists them.

use std::{net::SocketAddr, path::PathBuf, sync::Arc};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{ConnectInfo, DefaultBodyLimit, Path, Query, Request, State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_http::{cors::CorsLayer, timeout::TimeoutLayer};

use super::{
    Shared, club,
    gate::Excess,
    listener::REQUEST_TIME,
    metrics::{self, Counter},
    page, relay,
    rooms::Arrival,
    signalling,
};
use crate::net::{
    RelayPolicy, RoomName,
    directory::{CheckIn, ListedRoom, Pairing, RoomInfo, WATCH_SUFFIX},
    relay_messages::{MAX_MESSAGE_BYTES, Refusal},
};

const MAX_BODY_BYTES: usize = 1 << 10;
const MAX_JSON_BYTES: usize = 16 << 10;
/// The default of 128 KiB for each connection would be most of the server's memory.
const READ_BUFFER_BYTES: usize = 2 << 10;

type Server = State<Arc<Shared>>;

pub(super) fn router(shared: Arc<Shared>, web: Option<PathBuf>) -> Router {
    let of_club = shared.club.clone().map(|it| club::routes(it, shared.clone()));
    Router::new()
        .merge(of_club.unwrap_or_else(club::without_a_club))
        .route("/health", get(health))
        .route("/metrics", get(measure))
        .route("/rooms", get(list))
        .route("/rooms/{room}", post(check_in))
        .route("/quick/{game}", post(pair))
        .route("/signal/{room}", get(signal))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIME))
        // The page may be on any static host.
        .layer(CorsLayer::permissive())
        .fallback_service(page::service(web, shared.public_url.clone()))
        .layer(middleware::from_fn_with_state(shared.clone(), limit_rate))
        .with_state(shared)
}

async fn limit_rate(
    State(shared): Server,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let client = shared.gate.client(peer.ip(), Some(request.headers()));
    let Some(client) = client.filter(|&client| !shared.gate.allows_request(client)) else {
        return next.run(request).await;
    };
    shared.metrics.complain(Counter::Refusals, format_args!("too many requests from {}", client.0));
    (StatusCode::TOO_MANY_REQUESTS, "too many requests from your address").into_response()
}

async fn health(State(shared): Server) -> Json<Value> {
    let (rooms, clients) = shared.rooms.lock().totals();
    Json(json!({ "status": "ok", "rooms": rooms, "clients": clients }))
}

async fn measure(State(shared): Server) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], metrics::prometheus_text(&shared))
}

async fn list(State(shared): Server) -> Json<Vec<ListedRoom>> {
    Json(shared.public_rooms())
}

/// The body is JSON but not labelled so, which spares browsers a preflight request.
async fn check_in(
    State(shared): Server,
    Path(name): Path<RoomName>,
    body: Bytes,
) -> Result<Json<RoomInfo>, (StatusCode, String)> {
    let CheckIn { peer, listing } = serde_json::from_slice(&body)
        .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    let (mut rooms, id) = (shared.rooms.lock(), peer.map(|peer| peer.0.as_u128()));
    let knows_peer = rooms.get(&name).is_some_and(|room| {
        let is_in = room.find(|it| Some(it.peer.id) == id).is_some();
        id.zip(listing).filter(|_| is_in).into_iter().for_each(|(id, it)| room.list(id, it));
        is_in
    });
    Ok(Json(RoomInfo {
        members: rooms.members(&name),
        has_space: rooms.check_space(&name).is_ok(),
        knows_peer,
        stun_port: shared.stun_port,
        ice: shared.ice.urls(),
        login: shared.ice.login(crate::store::now()),
    }))
}

#[derive(Deserialize)]
struct Seeker {
    /// The room that the caller is already waiting in.
    waiting: Option<RoomName>,
}

/// A game's name follows the same rule as a room's.
async fn pair(
    State(shared): Server,
    Path(game): Path<RoomName>,
    Query(Seeker { waiting }): Query<Seeker>,
) -> Json<Pairing> {
    if let Some(club) = &shared.club
        && let Some(pairing) = club.pair(&game.to_string(), waiting.clone()).await
    {
        return Json(pairing);
    }
    Json(shared.rooms.lock().pair(game.to_string(), waiting))
}

#[derive(Deserialize)]
struct Entry {
    /// A secret that the peer's name is made from, so that the name outlives a connection.
    /// With none, the websocket speaks matchbox's JSON.
    key: Option<String>,
    #[serde(default)]
    relay: RelayPolicy,
}

async fn signal(
    (State(shared), ConnectInfo(peer)): (Server, ConnectInfo<SocketAddr>),
    (Path(route), Query(entry)): (Path<String>, Query<Entry>),
    headers: HeaderMap,
    socket: WebSocketUpgrade,
) -> Result<Response, (StatusCode, &'static str)> {
    let watched = route.strip_suffix(WATCH_SUFFIX);
    let (room, watches) = (watched.unwrap_or(&route).parse(), watched.is_some());
    let room = room.map_err(|_| (StatusCode::BAD_REQUEST, "not a room's name"))?;
    let client = shared.gate.client(peer.ip(), Some(&headers));
    let ip = client.map_or(peer.ip().to_canonical(), |client| client.0);
    let pass = shared.gate.admit_websocket(client).map_err(|excess| match excess {
        Excess::OfAddress => Refusal::AddressFull,
        Excess::OfServer => Refusal::ServerFull,
    });
    if let Err(refusal) = &pass {
        shared.metrics.complain(Counter::Refusals, format_args!("refused {ip}: {refusal:?}"));
    }
    if entry.key.is_none() {
        match pass.as_ref().err().copied().or(shared.rooms.lock().check_space(&room).err()) {
            Some(Refusal::AddressFull) => {
                return Err((
                    StatusCode::TOO_MANY_REQUESTS,
                    "too many connections from your address",
                ));
            }
            Some(_) => {
                return Err((StatusCode::SERVICE_UNAVAILABLE, "the room or the server is full"));
            }
            None => {}
        }
    }
    let socket = socket.read_buffer_size(READ_BUFFER_BYTES);
    let limit = if entry.key.is_some() { MAX_MESSAGE_BYTES } else { MAX_JSON_BYTES };
    let socket = socket.max_message_size(limit).max_frame_size(limit);
    Ok(socket.on_upgrade(move |socket| async move {
        let _pass = match pass {
            Ok(pass) => pass,
            Err(refusal) => return relay::refuse(socket, refusal).await,
        };
        let offence = match entry.key {
            Some(key) => {
                let peer = Arrival::new(relay::name_of(&key), watches, entry.relay, shared.relays);
                relay::serve(socket, (room, peer), &shared).await
            }
            None => signalling::serve(socket, (room, watches), &shared).await,
        };
        if let Some(offence) = offence {
            shared.metrics.complain(Counter::Offences, format_args!("closed {ip} for {offence}"));
        }
    }))
}
