//! The store as files under `TAISEN_HOME`, or the system's folder for application data.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use super::StoreError;
use crate::net::{RoomName, SeatToken};

/// Something that is, or may come to be, stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item(PathBuf);

impl From<PathBuf> for Item {
    fn from(path: PathBuf) -> Self {
        Self(path)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.display().fmt(out)
    }
}

impl Item {
    /// `key` is a path within the store, with forward slashes.
    pub fn named(key: &str) -> Self {
        let chosen =
            std::env::var_os("TAISEN_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        Self(
            chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("taisen")).join(key),
        )
    }

    pub(crate) fn into_path(self) -> PathBuf {
        self.0
    }

    /// The names of the items in this folder.
    pub fn list(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    /// Reads at most one byte more than `limit`, so that a huge file is refused at once.
    pub fn read(&self, limit: usize) -> Result<Vec<u8>, StoreError> {
        let mut bytes = Vec::new();
        let read = File::open(&self.0)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|cause| StoreError::new("read", self, cause))
    }

    /// Replaces the item in one step, so that a crash leaves the old or the new.
    pub fn replace(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.attempt("write", |path| {
            let mut file = tempfile::NamedTempFile::new_in(make_folder(path)?)?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(path).map(drop).map_err(io::Error::from)
        })
    }

    /// Makes the item hold `bytes`, of which it already has the first `kept`.
    pub fn extend(&self, bytes: &[u8], kept: usize) -> Result<(), StoreError> {
        self.attempt("write", |path| {
            let mut file = match kept {
                0 => make_folder(path).and_then(|_| File::create(path))?,
                _ => File::options().append(true).open(path)?,
            };
            file.write_all(&bytes[kept..])
        })
    }

    pub fn rename(&self, to: &Self) -> Result<(), StoreError> {
        self.attempt("rename", |path| fs::rename(path, &to.0))
    }

    pub fn remove(&self) -> Result<(), StoreError> {
        self.attempt("delete", |path| fs::remove_file(path))
    }

    fn attempt<T>(
        &self,
        action: &'static str,
        work: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, StoreError> {
        work(&self.0).map_err(|cause| StoreError::new(action, self, cause))
    }
}

fn make_folder(file: &Path) -> io::Result<&Path> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder).map(|()| folder)
}

/// A seat token for one room. Its file is locked while in use, so two processes that share a home
/// get different tokens, and one that is restarted finds its own again.
pub struct TokenLease {
    item: Item,
    _lock: File,
}

impl TokenLease {
    pub fn take(room: &RoomName) -> Result<(SeatToken, Self), StoreError> {
        Self::take_secret(&room.to_string())
    }

    /// The name of the room that this machine hosts at `place`, which is as secret as a token.
    pub(crate) fn take_room(place: &str) -> Result<(RoomName, Self), StoreError> {
        let (secret, lease) =
            Self::take_secret(&format!("@{:08x}", crc32fast::hash(place.as_bytes())))?;
        Ok((RoomName::of_secret(&secret.0), lease))
    }

    fn take_secret(name: &str) -> Result<(SeatToken, Self), StoreError> {
        let mut candidates = (0..).map(|number| Item::named(&format!("tokens/{name}.{number}")));
        loop {
            let item = candidates.next().expect("the numbers do not run out");
            if let Some((token, file)) = item.attempt("keep a seat token in", lock_token)? {
                return Ok((token, Self { item, _lock: file }));
            }
        }
    }

    /// Forgets the token, once its seat is given up.
    pub fn surrender(self) {
        _ = self.item.remove();
    }
}

/// None if another process has it.
fn lock_token(path: &Path) -> io::Result<Option<(SeatToken, File)>> {
    make_folder(path)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).write(true).create(true).truncate(false).open(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => return Ok(None),
        locked => locked?,
    }
    let mut token = SeatToken::fresh();
    if file.read_exact(&mut token.0).is_err() {
        token = SeatToken::fresh();
        file.rewind()?;
        file.write_all(&token.0)?;
    }
    Ok(Some((token, file)))
}
