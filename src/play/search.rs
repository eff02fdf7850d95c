//! Quick Match: wait in a room of one's own, and move to a stranger's if the server knows of one.

use std::time::Duration;

use crate::net::{
    Invite, NetError, RoomName,
    directory::{self, Call, Pairing},
};

/// Within the time for which a server remembers a room that another server holds.
const ASKING_INTERVAL: Duration = Duration::from_secs(3);
/// A stranger with whom no match has begun by then is given up.
const PAIRING_TIME: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct Search {
    call: Option<Call<Pairing>>,
    until_asking: Duration,
    in_company: Duration,
}

impl Search {
    /// Gives the room to move to, if this one will not do.
    pub fn update(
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

    /// Whether another stranger might do better.
    pub fn outlives(error: &NetError) -> bool {
        use NetError::*;
        matches!(error, RoomFull | Removed | RoomClosed | NoRoute | WeAreOlder | TheyAreOlder)
    }
}
