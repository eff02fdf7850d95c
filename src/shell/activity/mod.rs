//! What can be going on. Each is a resource that is there while it is, but for the room.

mod desk;
mod draft;
mod local;
mod room;
mod shelf;
mod showing;
mod theatre;
mod training;

use bevy::prelude::*;

pub use desk::{Desk, Setting};
pub use draft::{Draft, Mode};
pub use local::{Demo, LocalPlay, Origin, Purpose};
pub use room::{News, OnlinePlay, RoomHost, with_online};
pub use shelf::{Card, Filter, Shelf};
pub use showing::Showing;
pub use theatre::{Command, Source, Theatre, clock, with_theatre};
pub use training::{Bench, Training};

use crate::play::Visit;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().init_resource::<Shelf>().init_resource::<Bench>();
}

/// What is reported outside the window: to the terminal, or the browser's console.
#[derive(Resource, Clone, Copy)]
pub struct Console {
    /// Takes a match's summary as JSON.
    pub summary: fn(&str),
    pub invite: fn(&Visit),
}
