mod digests;
mod files;
mod golden;
mod seeking;
mod specs;

use taisen::{games, replay::Recording, sim::Spec};

use crate::support::{bot_match, spec};

/// A match of two bots, cut short at 40 seconds.
fn sample(game: &str) -> Recording {
    let game = games::find(game).unwrap();
    bot_match(game, &Spec { frame_limit: Some(2400), ..spec(game, 3, 2, &[]) }, &[3, 2])
}
