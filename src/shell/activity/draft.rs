//! The match that the player is setting up.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    games::{self, Cabinet},
    play::{Cast, study_options, unhurried_options},
    sim::{BotLevel, Options, RuleOption, Seat},
};

const USUAL_RIVAL: BotLevel = BotLevel::ALL[1];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    Versus,
    Practice,
}

#[derive(Resource)]
pub struct Draft {
    pub game: &'static dyn Cabinet,
    /// Kept whole while a game with fewer seats is chosen.
    seats: Vec<Option<BotLevel>>,
    options: HashMap<(&'static str, Mode), Options>,
    /// Which of the cast moves first in a game of turns. None leaves it to chance.
    pub starter: Option<usize>,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            game: games::all()[0],
            seats: vec![None, Some(USUAL_RIVAL)],
            options: default(),
            starter: None,
        }
    }
}

impl Draft {
    pub fn cast(&self) -> Cast {
        let (mut seats, allowed) = (self.seats.clone(), self.game.seats());
        seats.resize(seats.len().clamp(*allowed.start(), *allowed.end()), Some(USUAL_RIVAL));
        Cast(seats)
    }

    pub fn people(&self) -> usize {
        self.cast().0.iter().filter(|bot| bot.is_none()).count()
    }

    /// New seats get bots like the last.
    pub fn set_count(&mut self, count: usize) {
        self.seats.resize(count, self.seats.last().copied().flatten().or(Some(USUAL_RIVAL)));
    }

    pub fn set_seat(&mut self, index: usize, player: Option<BotLevel>) {
        self.set_count(self.seats.len().max(index + 1));
        self.seats[index] = player;
    }

    pub fn options(&self, mode: Mode) -> Options {
        self.options.get(&(self.game.name(), mode)).cloned().unwrap_or_else(|| match mode {
            Mode::Versus => unhurried_options(self.game),
            Mode::Practice => study_options(self.game),
        })
    }

    pub fn set_option(&mut self, mode: Mode, option: &RuleOption, value: u32) {
        let mut options = self.options(mode);
        options.choose(self.game, option, value);
        self.options.insert((self.game.name(), mode), options);
    }

    /// Gives a seat a team or a handicap.
    pub fn set_term(&mut self, seat: Seat, option: &RuleOption, value: Option<u32>) {
        let mut options = self.options(Mode::Versus);
        options.set_for_seat(seat, option, value);
        self.options.insert((self.game.name(), Mode::Versus), options);
    }
}
