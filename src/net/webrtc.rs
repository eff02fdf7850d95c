//! The real [`Link`]: WebRTC data channels through matchbox, kept registered with the server.

use std::{sync::mpsc, time::Duration};

use matchbox_socket::{MessageLoopFuture, PeerId, PeerState, RtcIceServerConfig, WebRtcSocket};
use uuid::Uuid;

use super::{
    Channel, Invite, Link, LinkEvent, LinkId, NetError,
    directory::{self, Call, CheckIn, Listing, RoomInfo, WATCH_SUFFIX},
};

/// A server or a host that is only just starting gets this long to appear.
const START_GRACE: Duration = Duration::from_secs(4);
const FIRST_RETRY: Duration = Duration::from_millis(300);
const CHECK_IN_INTERVAL: Duration = Duration::from_secs(4);
/// A replaced socket is dropped once nothing has come through it for this long.
const RETIREMENT: Duration = Duration::from_secs(20);

pub struct WebRtcLink {
    invite: Invite,
    is_founder: bool,
    watches: bool,
    /// How the room appears in the public list, if it should.
    pub listing: Option<Listing>,
    /// A matchbox socket cannot reconnect to its server, so a new one is opened beside it. Oldest first.
    dials: Vec<Dial>,
    wants_redial: bool,
    has_linked: bool,
    /// On a lossy link one request can outlast the grace, so there is always a second.
    has_retried: bool,
    call: Option<Call<RoomInfo>>,
    now: Duration,
    next_call: Duration,
}

struct Dial {
    socket: WebRtcSocket,
    ended: mpsc::Receiver<String>,
    last_used: Duration,
}

impl WebRtcLink {
    /// Only a founder may enter a room that is empty.
    pub fn new(invite: Invite, is_founder: bool, watches: bool) -> Self {
        Self {
            invite,
            is_founder,
            watches,
            listing: None,
            dials: Vec::new(),
            wants_redial: false,
            has_linked: false,
            has_retried: false,
            call: None,
            now: Duration::ZERO,
            next_call: Duration::ZERO,
        }
    }

    /// Whether the server has let this peer into the room.
    pub fn is_registered(&mut self) -> bool {
        self.dials.iter_mut().any(|dial| dial.socket.id().is_some())
    }

    fn check_in(&mut self, delta: Duration) -> Result<(), NetError> {
        if self.call.is_none() && self.now >= self.next_call {
            let peer = self.dials.last_mut().and_then(|dial| dial.socket.id());
            let body = CheckIn { peer, listing: self.listing.clone() };
            self.call = Some(directory::check_in(&self.invite.server, &self.invite.room, &body));
        }
        let Some(answer) = self.call.as_mut().and_then(|call| call.poll(delta)) else {
            return Ok(());
        };
        self.call = None;
        self.next_call = self.now + CHECK_IN_INTERVAL;
        if !self.dials.is_empty() {
            // Links outlive the server, so once in the room its absence is no error.
            if let Ok(info) = answer
                && info.has_space
                && (!info.knows_peer || self.wants_redial)
            {
                self.dial(info);
            }
            return Ok(());
        }
        match answer.and_then(|info| self.admit(info)) {
            Ok(info) => self.dial(info),
            Err(NetError::ServerDown(_) | NetError::EmptyRoom)
                if self.now < START_GRACE || !self.has_retried =>
            {
                (self.next_call, self.has_retried) = (self.now + FIRST_RETRY, true);
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn admit(&self, info: RoomInfo) -> Result<RoomInfo, NetError> {
        match (info.members, info.has_space) {
            (0, _) if !self.is_founder => Err(NetError::EmptyRoom),
            (0, false) => Err(NetError::ServerFull),
            (_, false) => Err(NetError::RoomFull),
            _ => Ok(info),
        }
    }

    fn dial(&mut self, info: RoomInfo) {
        let Invite { server, room, .. } = &self.invite;
        let own_stun = info.stun_port.map(|port| format!("stun:{}:{port}", server.host()));
        let named = info.ice.iter().filter(|url| info.login.is_some() || !url.needs_login());
        // Left to itself, matchbox would contact a public STUN server.
        let ice = RtcIceServerConfig {
            urls: own_stun.into_iter().chain(named.map(|url| url.as_str().into())).collect(),
            username: info.login.as_ref().map(|login| login.username.clone()),
            credential: info.login.map(|login| login.credential),
        };
        let suffix = if self.watches { WATCH_SUFFIX } else { "" };
        let (socket, task) =
            WebRtcSocket::builder(server.websocket(&format!("signal/{room}{suffix}")))
                .ice_server(ice)
                .reconnect_attempts(Some(1))
                .add_reliable_channel()
                .add_unreliable_channel()
                .build();
        self.dials.push(Dial { socket, ended: run(task), last_used: self.now });
        self.wants_redial = false;
    }
}

impl Link for WebRtcLink {
    fn poll(&mut self, delta: Duration) -> Result<Vec<LinkEvent>, NetError> {
        self.now += delta;
        self.check_in(delta)?;
        let mut events = Vec::new();
        for dial in &mut self.dials {
            let before = events.len();
            dial.receive(&mut events);
            if events.len() > before {
                (dial.last_used, self.has_linked) = (self.now, true);
            }
            // A socket that dies later is replaced at the next check-in.
            if let Ok(cause) = dial.ended.try_recv()
                && !self.has_linked
                && !cause.is_empty()
            {
                return Err(NetError::Socket(cause));
            }
        }
        let newest = self.dials.pop();
        self.dials.retain(|dial| self.now - dial.last_used < RETIREMENT);
        self.dials.extend(newest);
        Ok(events)
    }

    fn send(&mut self, to: LinkId, channel: Channel, bytes: Vec<u8>) {
        for Dial { socket, .. } in &mut self.dials {
            if socket.id().is_some_and(|id| id.0.as_u128() == to.near) {
                // A closed channel is one more way to lose a packet.
                _ = socket
                    .channel_mut(channel as usize)
                    .try_send(bytes.into(), PeerId(Uuid::from_u128(to.far)));
                return;
            }
        }
    }

    fn redial(&mut self) {
        self.wants_redial = true;
    }
}

impl Dial {
    fn receive(&mut self, events: &mut Vec<LinkEvent>) {
        let Some(near) = self.socket.id() else { return };
        let link = |far: PeerId| LinkId { near: near.0.as_u128(), far: far.0.as_u128() };
        // `Disconnected` is ignored: it also fires when a peer has only lost the server.
        for (far, state) in self.socket.try_update_peers().unwrap_or_default() {
            if state == PeerState::Connected {
                events.push(LinkEvent::Opened(link(far)));
            }
        }
        for channel in [Channel::Reliable, Channel::Unreliable] {
            let packets = self.socket.channel_mut(channel as usize).receive().into_iter();
            events.extend(
                packets.map(|(far, bytes)| LinkEvent::Received(link(far), channel, bytes.into())),
            );
        }
    }
}

/// Why the socket's task ended. Empty if it only lost the server, which a redial mends.
fn cause(result: Result<(), matchbox_socket::Error>) -> String {
    match result {
        Err(matchbox_socket::Error::ConnectionFailed(error)) => error.to_string(),
        _ => String::new(),
    }
}

/// The task gets a thread, so that packets do not wait for the next picture. It panics on a machine
/// with no network, which becomes a message.
#[cfg(not(target_arch = "wasm32"))]
fn run(task: MessageLoopFuture) -> mpsc::Receiver<String> {
    use futures::FutureExt;
    #[expect(deprecated, reason = "matchbox's websocket takes the process-wide provider")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let (sender, receiver) = mpsc::channel();
    let task = std::panic::AssertUnwindSafe(task).catch_unwind();
    let thread = std::thread::Builder::new().name(WebRtcLink::THREAD.into());
    let spawned = thread.spawn(move || {
        let ended = futures::executor::block_on(task);
        _ = sender.send(ended.map_or_else(|_| "WebRTC could not start".into(), cause));
    });
    spawned.expect("the system can start a thread");
    receiver
}

#[cfg(not(target_arch = "wasm32"))]
impl WebRtcLink {
    /// The name of the threads whose panics are caught and reported as errors.
    pub const THREAD: &str = "webrtc";
}

#[cfg(target_arch = "wasm32")]
fn run(task: MessageLoopFuture) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    wasm_bindgen_futures::spawn_local(async move { _ = sender.send(cause(task.await)) });
    receiver
}
