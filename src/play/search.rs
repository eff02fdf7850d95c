//! Quick Match: wait in a room of one's own, and move to a stranger's if the server knows of one.

use std::time::Duration;

use super::rated::Seeking;
use crate::{
    club::{ClubError, Fixture, Identity},
    net::{
        Invite, NetError, RoomName,
        directory::{self, Call, Pairing},
    },
};

/// Within the time for which a server remembers a room that another server holds.
const ASKING_INTERVAL: Duration = Duration::from_secs(3);
/// A stranger with whom no match has begun by then is given up.
const PAIRING_TIME: Duration = Duration::from_secs(15);
/// The same for a club's choice, who has first to hear of it and come.
const MEETING_TIME: Duration = Duration::from_secs(22);

pub(super) enum Search {
    Open(OpenSearch),
    Rated(Seeking),
    /// In the room that the club has named, for this long.
    Meeting(Duration),
}

#[derive(Default)]
pub(super) struct OpenSearch {
    call: Option<Call<Pairing>>,
    until_asking: Duration,
    in_company: Duration,
}

/// Where a search goes on.
pub(super) enum Move {
    To(RoomName),
    ToFixture(Box<Fixture>),
}

impl Move {
    pub fn away() -> Self {
        Self::To(RoomName::unguessable())
    }
}

impl Search {
    /// Gives a move, if this room will not do.
    pub fn update(
        &mut self,
        (invite, game, identity): (&Invite, &str, &Identity),
        has_company: bool,
        delta: Duration,
    ) -> Result<Option<Move>, ClubError> {
        Ok(match self {
            Self::Open(search) => search.update((invite, game), has_company, delta).map(Move::To),
            Self::Rated(seeking) => seeking
                .update((&invite.server, identity), delta)?
                .map(Box::new)
                .map(Move::ToFixture),
            Self::Meeting(waited) => {
                *waited += delta;
                (*waited > MEETING_TIME).then(Move::away)
            }
        })
    }

    /// Whether another stranger might do better.
    pub fn outlives(error: &NetError) -> bool {
        use NetError::*;
        matches!(error, RoomFull | Removed | RoomClosed | NoRoute | WeAreOlder | TheyAreOlder)
    }
}

impl OpenSearch {
    fn update(
        &mut self,
        (invite, game): (&Invite, &str),
        has_company: bool,
        delta: Duration,
    ) -> Option<RoomName> {
        if has_company {
            (self.call, self.in_company) = (None, self.in_company + delta);
            return (self.in_company > PAIRING_TIME).then(RoomName::unguessable);
        }
        self.in_company = Duration::ZERO;
        self.until_asking = self.until_asking.saturating_sub(delta);
        if self.call.is_none() && self.until_asking.is_zero() {
            self.call = Some(directory::wait_for_match(invite, game));
        }
        let answer = self.call.as_mut()?.poll(delta)?;
        (self.call, self.until_asking) = (None, ASKING_INTERVAL);
        answer.ok().map(|pairing| pairing.room).filter(|room| *room != invite.room)
    }
}
