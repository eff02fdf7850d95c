//! The player's key, outside any room.

use super::{Item, StoreError, backend};
use crate::club::Identity;

const FORMER_KEYS: &str = "former-keys.txt";
const MAX_BYTES: usize = 1 << 20;

/// It is made the first time.
pub fn identity() -> Result<Identity, StoreError> {
    backend::profile_key().map(Identity::new)
}

/// The key that it replaces is kept, since its ratings would be lost with it.
pub fn adopt_identity(new: &Identity) -> Result<(), StoreError> {
    let old = identity()?;
    if old.key() != new.key() {
        let item = Item::named(FORMER_KEYS);
        let kept = if item.exists() { item.read(MAX_BYTES)? } else { Vec::new() };
        item.replace(&[&kept, old.code().as_bytes(), b"\n"].concat())?;
    }
    backend::set_profile_key(new.token())
}

/// The one that [`adopt_identity`] last replaced.
pub fn former_identity() -> Option<Identity> {
    crate::text::decode(&Item::named(FORMER_KEYS).read(MAX_BYTES).ok()?).parse().ok()
}
