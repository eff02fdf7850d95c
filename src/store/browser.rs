//! The store in a browser. `web/storage.js` keeps it in IndexedDB, and reports failures later.

use std::fmt;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::StoreError;
use crate::{
    net::{RoomName, SeatToken},
    web::bridge,
};

/// Something that is, or may come to be, stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item(String);

/// Each tab records under names of its own, so there is nothing to lock.
pub(super) type Writer = Item;

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Item {
    pub fn named(key: &str) -> Self {
        Self(key.into())
    }

    /// The names of the items in this folder.
    pub fn list(&self) -> Vec<String> {
        let (folder, keys) = (format!("{self}/"), bridge::stored_keys());
        keys.iter().filter_map(|key| Some(key.strip_prefix(&folder)?.into())).collect()
    }

    pub fn exists(&self) -> bool {
        bridge::stored(&self.0).is_some()
    }

    pub fn read(&self, _limit: usize) -> Result<Vec<u8>, StoreError> {
        let usual_cause = Some("cause-not-there");
        let missing =
            || StoreError { usual_cause, ..StoreError::new("read", self, "it is not there") };
        bridge::stored(&self.0).ok_or_else(missing)
    }

    pub fn replace(&self, bytes: &[u8]) -> Result<(), StoreError> {
        bridge::store(&self.0, bytes.to_vec());
        Ok(())
    }

    pub fn extend(&self, bytes: &[u8], _kept: usize) -> Result<(), StoreError> {
        self.replace(bytes)
    }

    pub(super) fn writer(&self) -> Result<Writer, StoreError> {
        Ok(self.clone())
    }

    pub fn rename(&self, to: &Self) -> Result<(), StoreError> {
        bridge::move_stored(&self.0, &to.0);
        Ok(())
    }

    pub fn remove(&self) -> Result<(), StoreError> {
        bridge::remove_stored(&self.0);
        Ok(())
    }
}

fn blocked<E>(_: E) -> StoreError {
    StoreError::new("keep", &Item::named("key"), "the browser's storage is blocked")
}

pub(super) fn profile_key() -> Result<SeatToken, StoreError> {
    let kept =
        bridge::profile_key(&BASE64_STANDARD.encode(SeatToken::fresh().0)).map_err(blocked)?;
    let key = BASE64_STANDARD.decode(kept).ok().and_then(|key| key.try_into().ok());
    key.map(SeatToken).ok_or_else(|| StoreError::new("read", &Item::named("key"), "it is damaged"))
}

pub(super) fn set_profile_key(key: SeatToken) -> Result<(), StoreError> {
    bridge::set_profile_key(&BASE64_STANDARD.encode(key.0)).map_err(blocked)
}

/// A copy of the profile's key for one room. Each tab has its own, and finds it again after a reload.
pub struct TokenLease(Option<RoomName>);

impl TokenLease {
    pub fn take(room: &RoomName) -> Result<(SeatToken, Self), StoreError> {
        let key = profile_key()?;
        let copy = bridge::take_copy(&room.to_string()).map_err(blocked)?;
        Ok((key.copy(copy), Self(Some(room.clone()))))
    }

    /// A page keeps its room's name in its address, so this one is always new.
    pub(crate) fn take_room(_place: &str) -> Result<(RoomName, Self), StoreError> {
        Ok((RoomName::unguessable(), Self(None)))
    }

    /// Lets another tab have this copy.
    pub fn surrender(self) {}
}

impl Drop for TokenLease {
    fn drop(&mut self) {
        self.0.iter().for_each(|room| bridge::release_copy(&room.to_string()));
    }
}
