//! Tic-tac-toe and gomoku: one rules engine, and two sets of numbers.
//! `docs/rules/boards.md` states the rules.

mod bot;
mod goal;
mod renju;
mod rules;
mod solve;
mod threats;
mod tree;
mod view;

use std::ops::RangeInclusive;

use bevy::prelude::*;

pub use goal::{Goal, Variant};
pub use renju::forbidden_points;

use super::{
    Analyst, Answers, Cabinet, Notation,
    turns::{
        self, Grid, Hands, Side,
        export::{Dialect, export},
        view::BoardView,
    },
};
use crate::{
    sim::{
        BotLevel, Controller, Digest, Figures, Game, Log, RuleOption, Rules, Seat, Spec, SpecError,
        Values, Verdict,
    },
    stage::{Canvas, View},
};

/// A game that a line of stones wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    TicTacToe,
    Gomoku,
}

const SIZE: RuleOption = RuleOption {
    key: "size",
    default: 15,
    values: Values::Range { min: 9, max: turns::Square::MAX_SIZE as u32, step: 1 },
};
const OVERLINE: RuleOption = RuleOption { key: "overline", default: 1, values: Values::Switch };

impl Lines {
    fn usual_size(self) -> u8 {
        match self {
            Self::TicTacToe => 3,
            Self::Gomoku => SIZE.default as u8,
        }
    }

    fn side_names(self) -> [&'static str; 2] {
        match self {
            Self::TicTacToe => ["X", "O"],
            Self::Gomoku => ["Black", "White"],
        }
    }
}

impl Game for Lines {
    fn name(&self) -> &'static str {
        match self {
            Self::TicTacToe => "tictactoe",
            Self::Gomoku => "gomoku",
        }
    }

    fn rules_version(&self) -> u16 {
        1
    }

    fn seats(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn options(&self) -> &'static [RuleOption] {
        match self {
            Self::TicTacToe => &[turns::MOVE_TIME, turns::CLOCK, turns::INCREMENT],
            Self::Gomoku => &[SIZE, OVERLINE, turns::MOVE_TIME, turns::CLOCK, turns::INCREMENT],
        }
    }

    fn takes_turns(&self) -> bool {
        true
    }

    fn build(&self, spec: &Spec, rules: &mut Rules) -> Result<(), SpecError> {
        let (size, goal) = match self {
            Self::TicTacToe => (self.usual_size(), Goal::THREE),
            Self::Gomoku => (
                spec.options.get(&SIZE) as u8,
                Goal { length: 5, overline: spec.options.is_on(&OVERLINE) },
            ),
        };
        let opening = rules::set_up(size, goal, spec.position.as_deref());
        rules.constant(goal);
        turns::install(spec, rules, &opening.map_err(SpecError::Position)?, rules::judge_stone);
        Ok(())
    }

    fn digest(&self, world: &World, digest: &mut Digest) {
        turns::digest::version_1(world, digest);
    }

    fn figures(&self, world: &World, seat: Seat) -> Figures {
        let outcome = world.resource::<Verdict>().0.as_ref();
        let has_won = outcome.is_some_and(|outcome| outcome.winners.contains(&seat));
        let stones = Grid::of(world).count(Some(Side::of(seat)));
        Figures::from([("score", has_won.into()), ("stones", stones.into())])
    }

    fn bot(&self, level: BotLevel, seed: u64) -> Box<dyn Controller> {
        Box::new(bot::bot(*self, level, seed))
    }

    fn hands(&self) -> Box<dyn Controller> {
        Box::<Hands>::default()
    }

    fn recorded(&self, log: &Log, seat: Seat) -> Option<Box<dyn Controller>> {
        Some(Box::new(turns::Recorded::new(self, log, seat)))
    }
}

impl Cabinet for Lines {
    fn button_roles(&self) -> [&'static str; 4] {
        ["role-up", "role-down", "role-place", "role-next-empty-square"]
    }

    fn view(&self) -> Box<dyn View> {
        Box::new(BoardView::new(*self))
    }

    fn emblem(&self, canvas: &mut Canvas) {
        view::draw_emblem(*self, canvas);
    }

    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(turns::StoneCounter(&["graph-stones"]))
    }

    fn solve(&self, text: &str) -> Option<Answers> {
        (*self == Self::TicTacToe).then(|| turns::solve_lines(text, solve::solve_line))
    }

    fn export(&self, log: &Log, notation: Notation) -> Result<String, String> {
        let game = match self {
            Self::TicTacToe => &Self::TicTacToe,
            Self::Gomoku => &Self::Gomoku,
        };
        let dialect =
            Dialect { sides: self.side_names(), usual_size: self.usual_size(), score: |_| None };
        export(game, &dialect, log, notation)
    }
}
