//! Getting better alone: How to Play, the ladder of bots, and practice.

use super::setup;
use crate::{
    games::Cabinet,
    play::Cast,
    shell::{Shell, activity::Purpose, hints, page::Page, theatre::clock},
    sim::{BotLevel, Options},
    store::{Device, Rung},
};

/// The page stands beside a match of bots, which shows what it says.
pub fn how_to_play(shell: &Shell, page: &mut Page) {
    let game = shell.activity.showing().map_or(shell.drafts.setup.game, |showing| showing.game);
    page.is_docked = true;
    page.title(game.title());
    game.lessons().lines().for_each(|lesson| page.message(lesson));
    for line in hints::lines(&shell.settings.controls, Device::Keyboard, game.button_roles(), 1) {
        // A control and its role stay on one line.
        page.note(
            line.split(hints::GAP)
                .map(|it| it.replace(' ', "\u{a0}"))
                .collect::<Vec<_>>()
                .join(hints::GAP),
        );
    }
    page.back();
}

pub fn ladder(shell: &Shell, page: &mut Page) {
    let (game, ladder) = (shell.drafts.setup.game, &shell.settings.ladder);
    page.title(say!("game-ladder", game = game.title()));
    for level in BotLevel::ALL {
        let name = setup::player(&Some(level));
        if ladder.is_open(game.name(), level) {
            page.entry(name, describe(ladder.rung(game.name(), level)), move |shell| {
                climb(shell, game, level)
            });
        } else {
            page.note(say!("name-locked", name = name));
        }
    }
    page.back();
    page.note(say!("ladder-note"));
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

pub fn climb(shell: &mut Shell, game: &dyn Cabinet, level: BotLevel) {
    setup::start(
        shell,
        game,
        Options::defaults(game.options()),
        Cast(vec![None, Some(level)]),
        Purpose::Ladder(level),
    );
}

pub fn practice(shell: &Shell, page: &mut Page) {
    page.title(say!("practice"));
    page.button(say!("start"), |shell| {
        let (game, options) = (shell.drafts.setup.game, shell.drafts.setup.options.clone());
        setup::start(shell, game, options, Cast(vec![None]), Purpose::Casual);
    });
    setup::draft_option_choices(shell, page, |key| {
        ["gravity", "colours", "hard-drop"].contains(&key)
    });
    page.back();
    page.note(say!("practice-note"));
}
