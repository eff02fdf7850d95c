//! Setting up a match on this machine: its game, its seats and its options.

use bevy::prelude::*;

use super::parts::{game_choice, nobody_or_a_bot, option_choice, player};
use crate::shell::{
    activity::{Draft, Mode, Purpose},
    dialog::Dialog,
    hints::Hints,
    launch,
    route::{Menu, opens},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Setup, page)
        .add_page(Menu::Players, players)
        .add_page(Menu::Options, options);
}

fn page(draft: Res<Draft>, hints: Hints) -> Option<Page> {
    let (game, cast) = (draft.game, draft.cast());
    let line_up = match &Vec::from_iter(cast.0.iter().map(player))[..] {
        [a, b] => say!("a-v-b", a = a, b = b),
        all => say!("count-players", count = all.len()),
    };
    let unequipped = hints.warning(game, draft.people());
    let start = move |world: &mut World| match &unequipped {
        Some(warning) => Dialog::new(warning, say!("back"))
            .offer(say!("controls"), opens(Menu::Controls))
            .show(world),
        None => launch::play_fresh(
            world,
            game,
            world.resource::<Draft>().options(Mode::Versus),
            cast.clone(),
            Purpose::Casual,
        ),
    };
    let practice = game.practice().map(|_| button(say!("practice"), opens(Menu::Practice)));
    let rows = [
        even_row([
            button(say!("start"), start).primary(),
            button(say!("play-online"), opens(Menu::Online)),
        ]),
        game_choice(game, |world, game| world.resource_mut::<Draft>().game = game),
        entry(say!("players"), line_up, opens(Menu::Players)),
        even_row([
            button(say!("options"), opens(Menu::Options)),
            button(say!("how-to-play"), opens(Menu::HowToPlay)),
        ]),
        even_row(all![button(say!("ladder"), opens(Menu::Ladder)), practice]),
        note(game.goal()).centred(),
    ];
    Some(Page::docked(game.title(), rows))
}

fn players(draft: Res<Draft>, hints: Hints) -> Option<Page> {
    let (allowed, cast) = (Vec::from_iter(draft.game.seats()), draft.cast());
    let count = (allowed.len() > 1).then(|| {
        choice(say!("how-many"), (cast.0.len(), allowed), usize::to_string, |world, count| {
            world.resource_mut::<Draft>().set_count(count)
        })
    });
    let seats = cast.0.iter().enumerate().map(|(index, &seat)| {
        choice(
            say!("player-number", number = index + 1),
            (seat, nobody_or_a_bot()),
            player,
            move |world, seat| {
                world.resource_mut::<Draft>().set_seat(index, seat);
            },
        )
    });
    Some(
        Page::menu(say!("players"), all![count, seats])
            .bottom(hints.warning(draft.game, draft.people()).map(warning)),
    )
}

fn options(draft: Res<Draft>) -> Option<Page> {
    let options = draft.options(Mode::Versus);
    let choices = draft.game.options().iter().map(|option| {
        option_choice(option, &options, |world, option, value| {
            world.resource_mut::<Draft>().set_option(Mode::Versus, option, value)
        })
    });
    Some(Page::menu(say!("options"), choices))
}
