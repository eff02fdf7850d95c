//! One greeted peer: what it has said, and what it has been told.

use std::{cmp::Ordering, time::Duration};

use crate::net::{
    Charter, Mark, MemberId, Packet, Profile, RateLimit,
    cadence::Cadence,
    history::Extract,
    protocol::{Message, PHRASES, Role, Status},
};

const PHRASE_RATE: RateLimit = RateLimit::new(1, 3);

/// What a peer has told us, and what we have told it.
pub(in crate::net) struct Peer {
    pub id: MemberId,
    pub profile: Profile,
    pub status: Status,
    /// Whether `status` has come from it.
    pub has_spoken: bool,
    /// Its charter, if it is an owner.
    pub charter: Option<Charter>,
    pub has_left: bool,
    pub cadence: Cadence,
    /// Where its history ends, as far as we know, and when it may next be sent more.
    pub fed: Option<Mark>,
    pub feed_at: Duration,
    /// A session's number, and its packets that wait for the next datagram.
    pub(super) waiting: (u32, Vec<Packet>),
    pub(super) told_status: Option<Status>,
    pub(super) told_charter: Option<Charter>,
    phrases: RateLimit,
}

/// The messages that are events rather than state.
pub(in crate::net) enum News {
    /// How a stranger's release compares with ours.
    OtherVersion(Ordering),
    History {
        from: MemberId,
        bout: u32,
        extract: Extract,
    },
    Packets {
        from: MemberId,
        session: u32,
        packets: Vec<Packet>,
    },
    Said(MemberId, &'static str),
}

impl Peer {
    pub(super) fn new(id: MemberId, profile: Profile) -> Self {
        Self {
            id,
            profile,
            status: Status::default(),
            has_spoken: false,
            charter: None,
            has_left: false,
            cadence: Cadence::default(),
            waiting: Default::default(),
            fed: None,
            feed_at: Duration::ZERO,
            told_status: None,
            told_charter: None,
            phrases: PHRASE_RATE,
        }
    }

    /// Its charter, while it claims to be an owner. A spectator never is one.
    pub fn claim(&self) -> Option<&Charter> {
        self.charter
            .as_ref()
            .filter(|_| self.status.follows == Some(self.id) && !self.profile.watches)
    }

    pub(super) fn take_message(&mut self, message: Message, now: Duration) -> Option<News> {
        match message {
            Message::Status(status) => {
                let asks = |it: &Status| (it.follows, it.bout, it.role);
                if asks(&status) != asks(&self.status) && status.role != Role::CaughtUp {
                    self.fed = None;
                }
                (self.status, self.has_spoken) = (status, true);
            }
            Message::Charter(charter) if charter.owner == self.id && charter.is_within_limits() => {
                self.charter = Some(*charter);
            }
            Message::History { bout, extract } => {
                return Some(News::History { from: self.id, bout, extract });
            }
            Message::Say(phrase) if self.phrases.allows(now) => {
                return Some(News::Said(self.id, PHRASES.get(usize::from(phrase))?));
            }
            Message::Bye => self.has_left = true,
            Message::Hello { .. } | Message::Charter(_) | Message::Say(_) => {}
        }
        None
    }
}
