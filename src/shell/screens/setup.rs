//! Choosing a game, its seats and its options.

use super::coach;
use crate::{
    games::{self, Cabinet},
    play::Cast,
    shell::{
        Shell,
        activity::{Activity, Origin, Purpose},
        page::Page,
    },
    sim::{BotLevel, Options, Rng, RuleOption, Spec, Values, fresh_seed},
};

pub struct Draft {
    pub game: &'static dyn Cabinet,
    pub options: Options,
    cast: Cast,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(games::all()[0])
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
    let index = games::all().iter().position(|other| other.name() == game.name()).unwrap_or(0);
    let choices = (index, (0..games::all().len()).collect());
    page.choice(
        say!("game"),
        choices,
        |&at| games::all()[at].title(),
        move |shell, at| choose(shell, games::all()[at]),
    );
}

/// The game for a local match or a new room.
pub fn draft_game_choice(shell: &Shell, page: &mut Page) {
    game_choice(page, shell.drafts.setup.game, |shell, game| {
        (shell.drafts.setup, shell.activity) = (Draft::of(game), Activity::title_of(game))
    });
}

/// An option's name and a value of it, in words.
pub fn option_words(option: &RuleOption, value: u32) -> (String, String) {
    let value = match (&option.values, value) {
        (_, 0) => say!("off"),
        (Values::Switch, _) => say!("on"),
        _ => value.to_string(),
    };
    (say!(&format!("option-{}", option.key)), value)
}

pub fn option_choices(
    page: &mut Page,
    offered: impl IntoIterator<Item = &'static RuleOption>,
    options: &Options,
    set: fn(&mut Shell, &RuleOption, u32),
) {
    for option in offered {
        let choices = (options.get(option), option.values.choices());
        page.choice(
            option_words(option, 0).0,
            choices,
            |&value| option_words(option, value).1,
            move |shell, value| set(shell, option, value),
        );
    }
}

pub fn draft_option_choices(shell: &Shell, page: &mut Page, is_shown: fn(&str) -> bool) {
    let Draft { game, options, .. } = &shell.drafts.setup;
    let offered = game.options().iter().filter(|option| is_shown(option.key));
    option_choices(page, offered, options, |shell, option, value| {
        shell.drafts.setup.options.set(option, value)
    });
}

pub fn player(bot: &Option<BotLevel>) -> String {
    bot.map_or_else(|| say!("person"), |level| say!("bot-level", level = level))
}

pub fn local(shell: &Shell, page: &mut Page) {
    let Draft { game, cast, .. } = &shell.drafts.setup;
    page.is_docked = true;
    page.title(game.title());
    page.note(game.goal());
    page.button(say!("start"), |shell| {
        let Draft { game, options, cast } = &shell.drafts.setup;
        start(shell, *game, options.clone(), cast.clone(), Purpose::Casual);
    });
    draft_game_choice(shell, page);
    let against = cast.0.iter().map(player).collect::<Vec<_>>();
    let line_up = if let [a, b] = &against[..] {
        say!("a-v-b", a = a, b = b)
    } else {
        say!("count-players", count = against.len())
    };
    page.entry(say!("players"), line_up, |shell| shell.open(players));
    page.button(say!("options"), |shell| shell.open(options));
    page.button(say!("ladder"), |shell| shell.open(coach::ladder));
    if game.practice().is_some() {
        page.button(say!("practice"), |shell| shell.open(coach::practice));
    }
    page.button(say!("how-to-play"), |shell| shell.open(coach::how_to_play));
    page.back();
}

fn players(shell: &Shell, page: &mut Page) {
    let Draft { game, cast, .. } = &shell.drafts.setup;
    page.title(say!("players"));
    if game.seats().count() > 1 {
        page.choice(
            say!("how-many"),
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
        page.choice(
            say!("player-number", number = index + 1),
            choices,
            player,
            move |shell, seat| shell.drafts.setup.cast.0[index] = seat,
        );
    }
    page.back();
}

fn options(shell: &Shell, page: &mut Page) {
    page.title(say!("options"));
    draft_option_choices(shell, page, |_| true);
    page.back();
}

pub fn start(
    shell: &mut Shell,
    game: &dyn Cabinet,
    options: Options,
    mut cast: Cast,
    purpose: Purpose,
) {
    let seed = fresh_seed();
    if game.takes_turns() {
        Rng::new(seed).shuffle(&mut cast.0);
    }
    let spec = Spec { options, ..Spec::new(game, seed, cast.entrants(&shell.settings.entrant())) };
    shell.play(Origin::Fresh { spec, cast, purpose }, None);
}
