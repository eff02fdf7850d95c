//! The stored replays. A replay's name holds its time and game, so listing them opens none.

use chrono::{DateTime, Utc};

use super::{Item, StoreError};
use crate::{
    replay::{EXTENSION, MAX_FILE_BYTES, Recording},
    sim::fresh_seed,
};

const FOLDER: &str = "replays";
const KEPT_MARK: &str = ".kept";

/// A replay in the library, by its file's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shelved(String);

/// Newest first.
pub fn list() -> Vec<Shelved> {
    let names = Item::named(FOLDER)
        .list()
        .into_iter()
        .filter(|name| name.ends_with(&format!(".{EXTENSION}")));
    let mut replays: Vec<_> = names.map(Shelved).collect();
    replays.sort_unstable_by(|a, b| b.cmp(a));
    replays
}

impl Shelved {
    /// A name that no other match has, even one that starts in the same second on this machine.
    pub fn fresh(game: &str, started: i64) -> Self {
        let time =
            DateTime::<Utc>::from_timestamp(started, 0).unwrap_or_default().format("%Y%m%d-%H%M%S");
        Self(format!("{time}-{game}-{:08x}.{EXTENSION}", fresh_seed()))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn item(&self) -> Item {
        Item::named(&format!("{FOLDER}/{}", self.0))
    }

    pub fn read(&self) -> Result<Vec<u8>, StoreError> {
        self.item().read(MAX_FILE_BYTES)
    }

    pub fn is_of_game(&self, game: &str) -> bool {
        self.0.split('-').any(|part| part == game)
    }

    pub fn is_kept(&self) -> bool {
        self.0.contains(KEPT_MARK)
    }

    pub fn set_kept(&self, is_kept: bool) -> Result<Self, StoreError> {
        let plain = self.0.replace(KEPT_MARK, "");
        let stem = plain.rsplit_once('.').map_or(plain.as_str(), |(stem, _)| stem);
        let renamed = Self(format!("{stem}{}.{EXTENSION}", if is_kept { KEPT_MARK } else { "" }));
        self.item().rename(&renamed.item()).map(|()| renamed)
    }
}

/// Keeps a stored file in step with a recording.
pub struct Tape {
    item: Item,
    written: usize,
    /// The CRC that the written part ends with. It shows whether the recording was started over.
    ending: Vec<u8>,
    has_failed: bool,
}

impl Tape {
    /// Records to `chosen`, or else to the library.
    pub fn new(chosen: Option<Item>, game: &str) -> Self {
        let item = chosen.unwrap_or_else(|| Shelved::fresh(game, super::now()).item());
        Self { item, written: 0, ending: Vec::new(), has_failed: false }
    }

    /// Writes what is new. A failure is reported once, and ends the tape.
    pub fn sync(&mut self, recording: &Recording) -> Result<(), StoreError> {
        let file = recording.file();
        let is_continued = file.get(..self.written).is_some_and(|old| old.ends_with(&self.ending));
        if self.has_failed || (is_continued && file.len() == self.written) {
            return Ok(());
        }
        let written = self.item.extend(file, if is_continued { self.written } else { 0 });
        (self.written, self.ending) = (file.len(), file[file.len() - size_of::<u32>()..].to_vec());
        self.has_failed = written.is_err();
        written
    }
}
