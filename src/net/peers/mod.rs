//! The peers at the far ends of our links: greeting them, hearing them, and limiting what they send.

mod peer;

use std::{cmp::Ordering, collections::BTreeMap, time::Duration};

pub(super) use peer::{News, Peer};

use super::{
    Channel, Charter, Link, LinkEvent, LinkId, MemberId, Packet, Profile, RateLimit, Route,
    SeatToken, Versions,
    cadence::Due,
    identity::Signer,
    loss::LossMeter,
    protocol::{Datagram, Message, Status},
};

/// A peer that has been silent this long is taken to be cut off.
pub(super) const SILENCE: Duration = Duration::from_millis(1250);
/// By then the switch has given the link up as well.
const FORGOTTEN: Duration = Duration::from_secs(45);

const MAX_LINKS: usize = 128;
const MAX_DATAGRAM_BYTES: usize = 2048;
/// Data channels carry at most 64 KiB a message, so longer ones go in pieces.
const PIECE_BYTES: usize = 16 << 10;
/// Only a peer that may hand us a history can send more than one piece.
const MAX_MESSAGE_BYTES: usize = 16 << 20;
const DATAGRAM_RATE: RateLimit = RateLimit::new(200, 600);
const PIECE_RATE: RateLimit = RateLimit::new(100, 2000);

enum Stage {
    AwaitingVersions,
    AwaitingHello,
    Known(Box<Peer>),
    /// Of another version, or it broke a limit.
    Ignored,
}

struct Connection {
    stage: Stage,
    opened: Duration,
    heard: Duration,
    /// Its newest clock reading, and when that came.
    to_echo: Option<(u16, Duration)>,
    datagrams_sent: u8,
    loss: LossMeter,
    pieces: Vec<u8>,
    datagram_rate: RateLimit,
    piece_rate: RateLimit,
}

pub(super) struct Peers {
    signer: Signer,
    versions: Versions,
    profile: Profile,
    /// A member can have two links for a while, as when its page is reloaded.
    connections: BTreeMap<LinkId, Connection>,
    outbox: Vec<(LinkId, Channel, Vec<u8>)>,
    pub now: Duration,
}

fn encode(message: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("a message is plain data")
}

/// The first message of a release with no games, as it would be sent. Every release can read it.
pub(super) fn bare_greeting() -> Vec<u8> {
    pieces(&encode(&Versions::of([]))).concat()
}

fn millis(time: Duration) -> u16 {
    time.as_millis() as u16
}

impl Peers {
    pub fn new(token: SeatToken, versions: Versions, profile: Profile) -> Self {
        let (connections, outbox) = Default::default();
        Self {
            signer: Signer::new(token),
            versions,
            profile,
            connections,
            outbox,
            now: Duration::ZERO,
        }
    }

    pub fn me(&self) -> MemberId {
        self.signer.member()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    fn known(&self) -> impl Iterator<Item = (LinkId, &Connection, &Peer)> {
        self.connections.iter().filter_map(|(&link, connection)| match &connection.stage {
            Stage::Known(peer) => Some((link, connection, &**peer)),
            _ => None,
        })
    }

    /// A member's newest link of those that we hear.
    fn best(&self, id: MemberId) -> Option<(LinkId, &Peer)> {
        let alive = self.known().filter(|(_, connection, peer)| {
            peer.id == id && !peer.has_left && self.now - connection.heard < SILENCE
        });
        alive.max_by_key(|(_, connection, _)| connection.opened).map(|(link, _, peer)| (link, peer))
    }

    /// A member, if we can hear it.
    pub fn get(&self, id: MemberId) -> Option<&Peer> {
        self.best(id).map(|(_, peer)| peer)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Peer> {
        let link = self.best(id)?.0;
        match &mut self.connections.get_mut(&link)?.stage {
            Stage::Known(peer) => Some(peer),
            _ => None,
        }
    }

    /// Everyone that we can hear, in the order that they were linked.
    pub fn heard(&self) -> Vec<&Peer> {
        let is_best = |link, id| self.best(id).is_some_and(|best| best.0 == link);
        let mut heard: Vec<_> = self.known().filter(|it| is_best(it.0, it.2.id)).collect();
        heard.sort_by_key(|(_, connection, _)| connection.opened);
        heard.into_iter().map(|(.., peer)| peer).collect()
    }

    /// How long since a member was heard. Forever, once it has said that it is leaving.
    pub fn silence(&self, id: MemberId) -> Option<Duration> {
        let newest = self.known().filter(|it| it.2.id == id).max_by_key(|it| it.1.heard)?;
        Some(if newest.2.has_left { Duration::MAX } else { self.now - newest.1.heard })
    }

    pub fn has_left(&self, id: MemberId) -> bool {
        self.silence(id) == Some(Duration::MAX)
    }

    /// `may_send_history` says whose messages may be long.
    pub fn receive(
        &mut self,
        event: LinkEvent,
        may_send_history: impl Fn(MemberId) -> bool,
    ) -> Option<News> {
        let (LinkEvent::Opened(link) | LinkEvent::Received(link, ..)) = event;
        // A peer's first message can overtake the news of its link.
        if !self.connections.contains_key(&link) && self.connections.len() < MAX_LINKS {
            self.greet(link);
        }
        let LinkEvent::Received(_, channel, bytes) = event else { return None };
        let (now, me) = (self.now, self.me());
        let connection = self.connections.get_mut(&link)?;
        connection.heard = now;
        if channel == Channel::Unreliable {
            return connection.take_datagram(&bytes, now);
        }
        let limit = match &connection.stage {
            Stage::Ignored => return None,
            Stage::Known(peer) if may_send_history(peer.id) => MAX_MESSAGE_BYTES,
            _ => PIECE_BYTES,
        };
        let (&is_last, piece) = bytes.split_first().unwrap_or((&1, &[]));
        if !connection.piece_rate.allows(now) {
            connection.stage = Stage::Ignored;
            return None;
        }
        // What is over the limit is dropped, and the rest then fails to decode.
        if connection.pieces.len() + piece.len() <= limit {
            connection.pieces.extend(piece);
        }
        if is_last == 0 {
            return None;
        }
        let message = std::mem::take(&mut connection.pieces);
        match &mut connection.stage {
            Stage::AwaitingVersions => {
                connection.stage = Stage::Ignored;
                match postcard::from_bytes::<Versions>(&message).ok()?.age_order(&self.versions) {
                    Ordering::Equal => connection.stage = Stage::AwaitingHello,
                    other => return Some(News::OtherVersion(other)),
                }
            }
            Stage::AwaitingHello => {
                connection.stage = Stage::Ignored;
                let Ok(Message::Hello { profile, proof }) = postcard::from_bytes(&message) else {
                    return None;
                };
                profile.entrant.handling.check().ok()?;
                let id = proof.check(link).filter(|&id| id != me)?;
                connection.stage = Stage::Known(Box::new(Peer::new(id, profile)));
            }
            Stage::Known(peer) => {
                return peer.take_message(postcard::from_bytes(&message).ok()?, now);
            }
            Stage::Ignored => {}
        }
        None
    }

    fn greet(&mut self, link: LinkId) {
        let connection = Connection {
            stage: Stage::AwaitingVersions,
            opened: self.now,
            heard: self.now,
            to_echo: None,
            datagrams_sent: 0,
            loss: LossMeter::default(),
            pieces: Vec::new(),
            datagram_rate: DATAGRAM_RATE,
            piece_rate: PIECE_RATE,
        };
        self.connections.insert(link, connection);
        let hello =
            Message::Hello { profile: self.profile.clone(), proof: self.signer.prove(link) };
        queue(&mut self.outbox, link, &encode(&self.versions));
        queue(&mut self.outbox, link, &encode(&hello));
    }

    pub fn send(&mut self, to: MemberId, message: &Message) {
        if let Some((link, _)) = self.best(to) {
            queue(&mut self.outbox, link, &encode(message));
        }
    }

    pub fn broadcast(&mut self, message: &Message) {
        for link in self.known().map(|it| it.0).collect::<Vec<_>>() {
            queue(&mut self.outbox, link, &encode(message));
        }
    }

    /// Tells each peer what has changed since it was last told. Only an owner gives a charter.
    pub fn publish(&mut self, status: &Status, charter: Option<&Charter>) {
        for (&link, connection) in &mut self.connections {
            let Stage::Known(peer) = &mut connection.stage else { continue };
            // A silent peer gets the newest state when it is back, not a backlog.
            if self.now - connection.heard >= SILENCE {
                continue;
            }
            if peer.told_charter.as_ref() != charter {
                peer.told_charter = charter.cloned();
                if let Some(charter) = charter {
                    queue(
                        &mut self.outbox,
                        link,
                        &encode(&Message::Charter(Box::new(charter.clone()))),
                    );
                }
            }
            if peer.told_status.as_ref() != Some(status) {
                peer.told_status = Some(status.clone());
                queue(&mut self.outbox, link, &encode(&Message::Status(status.clone())));
            }
        }
    }

    /// Sends all that is queued, and at most one datagram on each link.
    pub fn flush(
        &mut self,
        out: &mut dyn Link,
        session: u32,
        packets: Vec<(MemberId, Vec<Packet>)>,
    ) {
        let routed =
            packets.into_iter().filter_map(|(to, packets)| Some((self.best(to)?.0, packets)));
        let mut packets: BTreeMap<_, _> = routed.collect();
        let now = self.now;
        self.connections.retain(|_, connection| now - connection.heard < FORGOTTEN);
        for (&link, connection) in &mut self.connections {
            let news = (session, packets.remove(&link).unwrap_or_default());
            let datagram = connection.next_datagram(out.route(link), news, now);
            self.outbox.extend(datagram.map(|it| (link, Channel::Unreliable, encode(&it))));
        }
        for (link, channel, bytes) in self.outbox.drain(..) {
            out.send(link, channel, bytes);
        }
        out.flush();
    }
}

/// Each piece starts with a byte that says whether it is the last.
fn pieces(message: &[u8]) -> Vec<Vec<u8>> {
    let last = message.len().saturating_sub(1) / PIECE_BYTES;
    let numbered = message.chunks(PIECE_BYTES).enumerate();
    numbered.map(|(number, piece)| [&[u8::from(number == last)], piece].concat()).collect()
}

fn queue(outbox: &mut Vec<(LinkId, Channel, Vec<u8>)>, link: LinkId, message: &[u8]) {
    outbox.extend(pieces(message).into_iter().map(|piece| (link, Channel::Reliable, piece)));
}

impl Connection {
    /// None goes out until the peer has greeted.
    fn next_datagram(
        &mut self,
        route: Option<Route>,
        (session, news): (u32, Vec<Packet>),
        now: Duration,
    ) -> Option<Datagram> {
        let Stage::Known(peer) = &mut self.stage else { return None };
        route.into_iter().for_each(|route| peer.cadence.note_route(route, now));
        if peer.waiting.0 != session {
            peer.waiting = (session, Vec::new());
        }
        let has_news = !news.is_empty();
        news.into_iter().for_each(|packet| packet.supersede(&mut peer.waiting.1));
        let packets = match peer.cadence.take_due(has_news, now) {
            Due::Packets if !peer.has_left => std::mem::take(&mut peer.waiting.1),
            Due::Heartbeat if !peer.has_left => Vec::new(),
            _ => return None,
        };
        let echo = self.to_echo.take().map(|(sent, at)| sent.wrapping_add(millis(now - at)));
        self.datagrams_sent = self.datagrams_sent.wrapping_add(1);
        let (number, loss_percent) = (self.datagrams_sent, self.loss.percent());
        Some(Datagram { sent: millis(now), echo, number, loss_percent, session, packets })
    }

    fn take_datagram(&mut self, bytes: &[u8], now: Duration) -> Option<News> {
        let Stage::Known(peer) = &mut self.stage else { return None };
        if bytes.len() > MAX_DATAGRAM_BYTES || !self.datagram_rate.allows(now) {
            return None;
        }
        let Datagram { sent, echo, number, loss_percent, session, packets } =
            postcard::from_bytes(bytes).ok()?;
        self.loss.note(number);
        peer.cadence.loss_percent = loss_percent;
        self.to_echo = Some((sent, now));
        let round_trip =
            echo.map(|echo| Duration::from_millis(millis(now).wrapping_sub(echo).into()));
        // A clock that is read in whole milliseconds can put an instant answer just below zero.
        let round_trip = round_trip.filter(|&sample| sample < FORGOTTEN);
        round_trip.into_iter().for_each(|sample| peer.cadence.note_round_trip(sample, now));
        (!packets.is_empty()).then_some(News::Packets { from: peer.id, session, packets })
    }
}
