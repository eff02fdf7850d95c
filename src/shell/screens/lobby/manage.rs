//! The owner's choices: the game, its bots, and who plays next.

use super::{room, with_room};
use crate::{
    net::{Format, Plan, RoomState, Rotation},
    shell::{Shell, page::Page, screens::setup},
    sim::BotLevel,
};

const MOST_TABLES_OFFERED: u8 = 8;

fn change_plan(shell: &mut Shell, change: impl FnOnce(&mut Plan)) {
    with_room(shell, |room| _ = room.plan_mut().map(change));
}

fn change_format(shell: &mut Shell, change: impl FnOnce(&mut Format)) {
    with_room(shell, |room| _ = room.format_mut().map(change));
}

pub fn manage(shell: &Shell, page: &mut Page) {
    page.title(say!("the-next-match"));
    if let Some((_, RoomState { plan, .. }, game)) = room(shell) {
        setup::game_choice(page, game, |shell, game| {
            with_room(shell, |room| room.choose_game(game));
        });
        page.button(say!("who-plays-next"), |shell| shell.open(seating));
        setup::option_choices(page, game.options(), &plan.options, |shell, option, value| {
            change_plan(shell, |plan| plan.options.set(option, value));
        });
        let level = plan.bots.first().copied().unwrap_or(BotLevel::MIDDLE);
        page.choice(
            say!("bots"),
            (plan.bots.len(), (0..*game.seats().end()).collect()),
            usize::to_string,
            move |shell, bots| {
                change_plan(shell, |plan| plan.bots.resize(bots, level));
            },
        );
        if !plan.bots.is_empty() {
            page.choice(
                say!("bots-level"),
                (level, BotLevel::ALL.into()),
                BotLevel::to_string,
                |shell, level| {
                    change_plan(shell, |plan| plan.bots.fill(level));
                },
            );
        }
        page.switch(say!("list-publicly"), plan.is_listed, |shell, is_listed| {
            change_plan(shell, |plan| plan.is_listed = is_listed)
        });
    }
    #[cfg(not(target_arch = "wasm32"))]
    if let crate::shell::activity::Activity::Online(online) = &shell.activity {
        crate::shell::screens::hosting::new_link_button(&online.visit, page);
    }
    page.back();
}

fn seating(shell: &Shell, page: &mut Page) {
    page.title(say!("who-plays-next"));
    if let Some((_, &RoomState { format, .. }, game)) = room(shell) {
        let named = |rotation: &Rotation| say!(&format!("rotation-{}", rotation.name()));
        page.choice(
            say!("rotation"),
            (format.rotation, Rotation::ALL.into()),
            named,
            |shell, rotation| {
                change_format(shell, |format| format.rotation = rotation);
            },
        );
        let up_to = |least, most| [None].into_iter().chain((least..=most).map(Some)).collect();
        let counted =
            |count: &Option<u8>| count.map_or_else(|| say!("count-automatic"), |it| it.to_string());
        page.choice(
            say!("seats-at-a-table"),
            (format.seats, up_to(2, *game.seats().end() as u8)),
            counted,
            |shell, seats| {
                change_format(shell, |format| format.seats = seats);
            },
        );
        page.choice(
            say!("tables-at-once"),
            (format.tables, up_to(1, MOST_TABLES_OFFERED)),
            counted,
            |shell, tables| {
                change_format(shell, |format| format.tables = tables);
            },
        );
        page.back();
        page.note(say!(&format!("rotation-{}-note", format.rotation.name())));
    } else {
        page.back();
    }
}
