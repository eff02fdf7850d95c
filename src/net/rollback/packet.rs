//! GGRS's messages, opened up so that they can be checked.
//!
//! GGRS trusts its peers: it allocates what a packet claims and asserts on frames far ahead. Its
//! message type is opaque, so this one mirrors it field for field, and serde converts between them.

use std::time::Duration;

use ggrs::Message;
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use crate::sim::Input;

/// No honest peer is further ahead: the prediction window plus both input delays, and to spare.
/// With the window behind it, this stays within GGRS's queue of 128 inputs.
const FURTHEST_AHEAD: i32 = 64;
const OLDEST_PONG: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet {
    magic: u16,
    pub(super) body: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        seats: Vec<SeatStatus>,
        disconnect: bool,
        start_frame: i32,
        ack_frame: i32,
        runs: Vec<u8>,
    },
    InputAck(i32),
    QualityReport {
        frame_advantage: i16,
        ping: u128,
    },
    QualityReply {
        pong: u128,
    },
    ChecksumReport {
        checksum: u128,
        frame: i32,
    },
    KeepAlive,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SeatStatus {
    disconnected: bool,
    last_frame: i32,
}

/// What a packet is judged against.
pub(super) struct Limits {
    pub seats: usize,
    pub sender_seats: usize,
    pub our_frame: i32,
}

impl From<&Message> for Packet {
    fn from(message: &Message) -> Self {
        convert(message).expect("a packet mirrors a GGRS message")
    }
}

fn convert<T: for<'a> Deserialize<'a>>(from: &impl Serialize) -> Option<T> {
    postcard::from_bytes(&postcard::to_stdvec(from).ok()?).ok()
}

impl Packet {
    pub(super) fn into_message(self, limits: &Limits) -> Option<Message> {
        let horizon = limits.our_frame + FURTHEST_AHEAD;
        let is_safe = match &self.body {
            Body::Input { seats, disconnect, start_frame, runs, .. } => {
                // Each frame is a two-byte length and then the inputs.
                let frame_bytes = 2 + limits.sender_seats * size_of::<Input>();
                let frames = i32::try_from(decoded_length(runs)? / frame_bytes as u64).ok()?;
                !disconnect
                    && seats.len() == limits.seats
                    && seats.iter().all(|seat| !seat.disconnected)
                    && frames <= 2 * FURTHEST_AHEAD
                    && (0..=horizon - frames).contains(start_frame)
            }
            Body::QualityReply { pong } => {
                let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).ok()?;
                *pong >= now.saturating_sub(OLDEST_PONG).as_millis()
            }
            Body::ChecksumReport { frame, .. } => (0..=horizon).contains(frame),
            _ => true,
        };
        is_safe.then(|| convert(&self))?
    }
}

/// The length that run-length data expands to, or None if it is cut short.
///
/// Each run starts with a varint. An odd one repeats a byte `n >> 2` times, and an even one is
/// followed by `n >> 1` plain bytes.
fn decoded_length(mut runs: &[u8]) -> Option<u64> {
    let mut length = 0;
    while !runs.is_empty() {
        let (header, rest) = postcard::take_from_bytes::<u16>(runs).ok()?;
        let (decoded, stored) =
            if header % 2 == 1 { (header >> 2, 0) } else { (header >> 1, header >> 1) };
        runs = rest.get(stored.into()..)?;
        length += u64::from(decoded);
    }
    Some(length)
}
