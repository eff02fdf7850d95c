//! What tests share.

use taisen::{
    replay::Recording,
    sim::{BotLevel, Controllers, Entrant, Game, Seat, Spec},
};

pub fn spec(game: &dyn Game, seed: u64, seats: usize, rules: &[&str]) -> Spec {
    let names = (0..seats).map(|seat| Entrant::named(&format!("seat {seat}")));
    let mut spec = Spec::new(game, seed, names.collect());
    for rule in rules {
        spec.options.assign(game.options(), rule).unwrap();
    }
    spec
}

pub fn level(level: u8) -> BotLevel {
    level.try_into().unwrap()
}

pub fn bots(game: &dyn Game, seed: u64, levels: &[u8]) -> Controllers {
    let mut controllers = Controllers::default();
    for (seat, &strength) in Seat::first(levels.len()).zip(levels) {
        controllers.plug(game, seed, seat, Some(level(strength)));
    }
    controllers
}

/// A whole match between bots.
pub fn bot_match(game: &'static dyn Game, spec: &Spec, levels: &[u8]) -> Recording {
    let mut controllers = bots(game, spec.seed, levels);
    let mut recording = Recording::new(game, spec, 0).unwrap();
    while recording.sim().outcome().is_none() {
        recording.step(controllers.sample(recording.sim().world(), 0));
    }
    recording
}
