//! Taisen's games, and the [`Cabinet`] that any game implements. `examples/` adds one from outside.

mod analysis;
pub mod chains;
pub mod lines;
pub mod raiders;
mod registry;
pub mod reversi;
mod review;
pub mod turns;

use bevy::prelude::{Vec2, World};

pub use analysis::{Analyst, Chance, Moment, RoundReport};
pub use registry::{Registry, RegistryError, all};
pub use review::{Judged, Reviewer};

use crate::{
    sim::{Game, Log, SpecError},
    stage::{Canvas, Shape, View, theme},
    words::Language,
};

/// Taisen's own games, in the menu's order.
pub static ALL: &[&dyn Cabinet] = &[
    &chains::Chains,
    &reversi::Reversi,
    &lines::Lines::TicTacToe,
    &lines::Lines::Gomoku,
    &raiders::Raiders,
];

/// A game as the arcade presents it: its rules, and all that stands around them.
pub trait Cabinet: Game {
    /// Its messages, in [Fluent](https://projectfluent.org): `NAME-title`, `NAME-goal`, `NAME-lessons`,
    /// and each `option-KEY`, `figure-KEY`, `reason-WORD` and role that `assets/words` lacks. What a
    /// language leaves out is shown in English.
    fn words(&self, _language: Language) -> &'static str {
        ""
    }

    fn title(&self) -> String {
        say!(&format!("{}-title", self.name()))
    }

    /// One sentence on how to win.
    fn goal(&self) -> String {
        say!(&format!("{}-goal", self.name()))
    }

    /// The paragraphs of How to Play.
    fn lessons(&self) -> String {
        say!(&format!("{}-lessons", self.name()))
    }

    /// The messages for what up, down, the primary and the secondary button do.
    fn button_roles(&self) -> [&'static str; 4];

    /// Whether up does something that cannot be taken back, so that a diagonal must never press it.
    fn is_up_final(&self) -> bool {
        false
    }

    fn view(&self) -> Box<dyn View>;

    /// Draws the picture on its card, with no text, within a square of 100 units.
    fn emblem(&self, canvas: &mut Canvas) {
        canvas.sprite(Shape::Star, Vec2::splat(50.0), 70.0).tint(theme::ACCENT);
    }

    /// Whether the view follows one seat, which the viewer of a replay may then choose.
    fn has_camera(&self) -> bool {
        false
    }

    /// By default a replay has no graphs or marks.
    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(analysis::NoAnalysis)
    }

    /// For a game that can be practised alone: whether the player is making a move. Undo goes back
    /// to where that last became so.
    fn practice(&self) -> Option<fn(&World) -> bool> {
        None
    }

    fn review(&self) -> Option<StartReview> {
        None
    }

    /// `taisen solve`: an answer for each position in the text, or None if the game has no solver.
    fn solve(&self, _text: &str) -> Option<Answers> {
        None
    }

    /// The games in a file from elsewhere, each as a log or as what is wrong with it.
    /// None if the game has no such files.
    fn import(&self, _text: &str) -> Option<Vec<Result<Log, String>>> {
        None
    }

    /// A match's moves as other programs write them, or why they cannot be.
    fn export(&self, _log: &Log, _notation: Notation) -> Result<String, String> {
        Err(format!("{} has no transcript or PGN; use --format json", self.title()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Transcript,
    Pgn,
}

pub type StartReview = fn(&Log) -> Option<Box<dyn Reviewer>>;

/// A JSON line for each position, worked out as it is asked for, or what is wrong with it.
pub type Answers = Box<dyn Iterator<Item = Result<String, String>>>;

/// The most text that is imported or solved at once: about 100,000 games of PGN.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// The games in a file from elsewhere, read by the first game that has such files.
pub fn import(text: &str) -> Vec<Result<Log, String>> {
    if text.contains('\0') {
        return vec![Err(say!("import-not-text"))];
    }
    let logs = all().iter().find_map(|game| game.import(text)).filter(|logs| !logs.is_empty());
    logs.unwrap_or_else(|| vec![Err(say!("import-nothing"))])
}

pub fn cabinet(name: &str) -> Result<&'static dyn Cabinet, SpecError> {
    let found = all().iter().find(|game| game.name().eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| SpecError::UnknownGame(name.into()))
}

/// The [`Catalogue`](crate::sim::Catalogue) of [`all`] the games.
pub fn find(name: &str) -> Result<&'static dyn Game, SpecError> {
    Ok(cabinet(name)?)
}
