//! What a game's view draws on and sounds through.
//!
//! A [`View`] describes each picture afresh from a read-only [`Scene`], so it cannot disturb the
//! rules, and whatever a rollback takes back is simply not drawn again.

mod art;
mod canvas;
mod music;
mod painter;
mod sound;
mod speaker;
pub mod theme;
mod tunes;
mod typeface;
mod view;

use bevy::prelude::*;

pub use art::{Art, Shape, Sheet};
pub use canvas::{Canvas, Label, Placement, Stamp};
pub use music::Jukebox;
pub use sound::{Sound, Wave};
pub use speaker::{Change, Ears, Loudness};
pub use tunes::Tune;
pub use typeface::replace_font;
pub use view::{PadButton, Scene, View, Wishes};

/// Shows and sounds whatever is on the [`Canvas`] resource at the end of `Update`.
pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_plugins((
        typeface::plugin,
        painter::plugin,
        speaker::plugin,
        music::plugin,
    ));
}

/// The systems that take the canvas. Draw before them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Present;
