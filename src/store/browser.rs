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
        bridge::stored(&self.0).ok_or_else(|| StoreError::new("read", self, "it is not there"))
    }

    pub fn replace(&self, bytes: &[u8]) -> Result<(), StoreError> {
        bridge::store(&self.0, bytes.to_vec());
        Ok(())
    }

    pub fn extend(&self, bytes: &[u8], _kept: usize) -> Result<(), StoreError> {
        self.replace(bytes)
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

/// A seat token for one room. Each tab has its own, and finds it again after a reload.
pub struct TokenLease(Item);

impl TokenLease {
    pub fn take(room: &RoomName) -> Result<(SeatToken, Self), StoreError> {
        let item = Item::named(&format!("tokens/{room}"));
        let blocked = |_| StoreError::new("keep", &item, "the browser's storage is blocked");
        let kept = bridge::tab_item(&item.0).map_err(blocked)?;
        let kept = kept.and_then(|text| BASE64_STANDARD.decode(text).ok()?.try_into().ok());
        let token = kept.map_or_else(SeatToken::fresh, SeatToken);
        bridge::set_tab_item(&item.0, &BASE64_STANDARD.encode(token.0)).map_err(blocked)?;
        Ok((token, Self(item)))
    }

    /// A page keeps its room's name in its address, so this one is always new.
    pub(crate) fn take_room(_place: &str) -> Result<(RoomName, Self), StoreError> {
        let room = RoomName::unguessable();
        Self::take(&room).map(|(_, lease)| (room, lease))
    }

    /// Forgets the token, once its seat is given up.
    pub fn surrender(self) {
        _ = bridge::remove_tab_item(&self.0.0);
    }
}
