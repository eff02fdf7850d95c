//! The five characters. Each is one of the bots, and a person may play as any.

use bevy::prelude::*;

use super::view::portrait::{Mood, draw_still};
use crate::{
    sim::{BotLevel, Entrant, Inputs, Name, Seat, Style},
    stage::{Canvas, Scene},
};

/// In the order of the bots' levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Character {
    Pip,
    Mochi,
    Brine,
    Juno,
    Vesper,
}

impl Character {
    pub const ALL: &[Self] = &[Self::Pip, Self::Mochi, Self::Brine, Self::Juno, Self::Vesper];

    pub fn of_level(level: BotLevel) -> Self {
        Self::ALL[level.index()]
    }

    /// As a [`Style`] numbers it.
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The bot that a name in a match stands for, and what tells it from another of its level.
    fn of_bot(name: &str) -> Option<(Self, &str)> {
        BotLevel::ALL.into_iter().find_map(|level| {
            let rest = name.strip_prefix(&Entrant::bot(level).name.to_string())?;
            let is_numbering = rest.bytes().all(|it| b" ()".contains(&it) || it.is_ascii_digit());
            is_numbering.then_some((Self::of_level(level), rest))
        })
    }

    /// One who has not chosen gets the first that no bot here is, by turns.
    pub(super) fn in_seat(scene: &Scene, seat: Seat) -> Self {
        let bot = |name: &Name| Some(Self::of_bot(&name.to_string())?.0);
        let chosen = Self::numbered(Style::from(scene.now.resource::<Inputs>()[seat]).character);
        bot(&scene.names[seat.index()]).or(chosen).unwrap_or_else(|| {
            let bots = Vec::from_iter(scene.names.iter().map(bot));
            let before = bots[..seat.index()].iter().filter(|it| it.is_none()).count();
            let mut free = Self::ALL.iter().filter(|&&it| !bots.contains(&Some(it)));
            free.nth(before).copied().unwrap_or(Self::Pip)
        })
    }

    /// What the window calls a player: a bot goes by its character.
    pub fn stage_name(name: &Name) -> Name {
        let renamed =
            |(character, rest): (Self, &str)| Entrant::named(&(character.name() + rest)).name;
        Self::of_bot(&name.to_string()).map_or_else(|| name.clone(), renamed)
    }

    pub fn name(self) -> String {
        say!(&format!("character-{}", self as u8 + 1))
    }

    /// Within a square of 100 units.
    pub fn draw(self, canvas: &mut Canvas) {
        draw_still(self, Mood::Calm, Rect::new(0.0, 0.0, 100.0, 100.0), 0.0, canvas);
    }
}
