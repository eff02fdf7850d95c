//! Files that are kept in step with a room's results.

use crate::{
    net::RoomState,
    store::{Item, StoreError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    /// Of one event, or of all matches.
    StandingsCsv(Option<u16>),
    MatchesCsv,
    Json,
}

impl Sheet {
    pub fn text(self, room: &RoomState) -> String {
        match self {
            Self::StandingsCsv(event) => room.standings_csv(event),
            Self::MatchesCsv => room.matches_csv(),
            Self::Json => room.results_json(),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Exports {
    pub files: Vec<(Item, Sheet)>,
    written: Option<RoomState>,
}

impl Exports {
    /// A file that cannot be written is reported once. An old one is kept until there is a result.
    pub(super) fn sync(&mut self, room: &RoomState) -> Vec<StoreError> {
        let is_same = |old: &RoomState| old.results == room.results && old.event() == room.event();
        if self.files.is_empty()
            || room.results.is_empty()
            || self.written.as_ref().is_some_and(is_same)
        {
            return Vec::new();
        }
        self.written = Some(room.clone());
        let mut errors = Vec::new();
        self.files.retain(|(item, sheet)| {
            item.replace(sheet.text(room).as_bytes()).map_err(|error| errors.push(error)).is_ok()
        });
        errors
    }
}
