//! Choosing a game, its seats and its options.

use crate::{
    games::{self, Cabinet},
    play::Cast,
    shell::{Shell, activity::Origin, page::Page},
    sim::{BotLevel, Options, Rng, RuleOption, Spec, fresh_seed},
};

pub struct Draft {
    pub game: &'static dyn Cabinet,
    options: Options,
    cast: Cast,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(games::ALL[0])
    }
}

impl Draft {
    fn of(game: &'static dyn Cabinet) -> Self {
        Self {
            game,
            options: Options::defaults(game.options()),
            cast: Cast(vec![None, Some(BotLevel::ALL[1])]),
        }
    }
}

pub fn game_choice(
    page: &mut Page,
    game: &dyn Cabinet,
    choose: fn(&mut Shell, &'static dyn Cabinet),
) {
    let index = games::ALL.iter().position(|other| other.name() == game.name()).unwrap_or(0);
    let choices = (index, (0..games::ALL.len()).collect());
    page.choice(
        "Game",
        choices,
        |&at| games::ALL[at].title().into(),
        move |shell, at| choose(shell, games::ALL[at]),
    );
}

/// The game for a local match or a new room.
pub fn draft_game_choice(shell: &Shell, page: &mut Page) {
    game_choice(page, shell.drafts.setup.game, |shell, game| shell.drafts.setup = Draft::of(game));
}

pub fn option_choices(
    page: &mut Page,
    game: &dyn Cabinet,
    options: &Options,
    set: fn(&mut Shell, &RuleOption, u32),
) {
    for option in game.options() {
        let choices = (options.get(option), option.values.choices());
        page.choice(
            option.label,
            choices,
            |&value| option.values.show(value),
            move |shell, value| set(shell, option, value),
        );
    }
}

pub fn local(shell: &Shell, page: &mut Page) {
    let Draft { game, cast, .. } = &shell.drafts.setup;
    page.title(game.title());
    page.button("Start", start);
    draft_game_choice(shell, page);
    if game.seats().count() > 1 {
        page.choice(
            "Players",
            (cast.0.len(), game.seats().collect()),
            usize::to_string,
            |shell, players| {
                let seats = &mut shell.drafts.setup.cast.0;
                seats.resize(players, seats.last().copied().flatten().or(Some(BotLevel::ALL[1])));
            },
        );
    }
    for (index, &seat) in cast.0.iter().enumerate() {
        let choices = (seat, [None].into_iter().chain(BotLevel::ALL.map(Some)).collect());
        let show = |seat: &Option<BotLevel>| {
            seat.map_or("Person".into(), |level| format!("Bot, level {level}"))
        };
        page.choice(format!("Player {}", index + 1), choices, show, move |shell, seat| {
            shell.drafts.setup.cast.0[index] = seat
        });
    }
    page.button("Options", |shell| shell.open(options));
    page.back();
    page.note(game.goal());
}

fn options(shell: &Shell, page: &mut Page) {
    let Draft { game, options, .. } = &shell.drafts.setup;
    page.title("Options");
    option_choices(page, *game, options, |shell, option, value| {
        shell.drafts.setup.options.set(option, value)
    });
    page.back();
}

fn start(shell: &mut Shell) {
    let Draft { game, options, cast } = &shell.drafts.setup;
    let (seed, mut cast) = (fresh_seed(), cast.clone());
    if game.takes_turns() {
        Rng::new(seed).shuffle(&mut cast.0);
    }
    let spec = Spec {
        options: options.clone(),
        ..Spec::new(*game, seed, cast.entrants(&shell.settings.entrant()))
    };
    shell.play(Origin::Fresh { spec, cast }, None);
}
