//! A game's five bots, in turn.

use bevy::prelude::*;

use super::parts::player;
use crate::{
    shell::{
        activity::{Draft, clock},
        launch,
        preferences::Preferences,
        route::Menu,
        ui::*,
    },
    sim::BotLevel,
    store::Rung,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Ladder, page);
}

fn page(draft: Res<Draft>, preferences: Res<Preferences>) -> Option<Page> {
    let (game, ladder) = (draft.game, &preferences.ladder);
    let rungs = BotLevel::ALL.map(|level| match player(&Some(level)) {
        name if ladder.is_open(game.name(), level) => {
            entry(name, describe(ladder.rung(game.name(), level)), move |world| {
                launch::climb(world, game, level)
            })
        }
        name => row(note(say!("name-locked", name = name)).centred().grow()).height(TARGET),
    });
    Some(Page::menu(
        say!("game-ladder", game = game.title()),
        all![rungs, note(say!("ladder-note")).centred()],
    ))
}

fn describe(Rung { wins, draws, losses, best_score, quickest_win }: Rung) -> String {
    let record = say!("ladder-record", wins = wins, draws = draws, losses = losses);
    match quickest_win.map(clock) {
        Some(time) => {
            format!("{record}\n{}", say!("ladder-bests", best_score = best_score, time = time))
        }
        None => record,
    }
}
