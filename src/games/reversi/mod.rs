//! Reversi. `docs/rules/boards.md` states the rules.

mod bits;
mod board;
mod bot;
mod endgame;
mod import;
mod judge;
mod position;
mod review;
mod rules;
mod solve;
mod tree;
mod view;

use std::ops::RangeInclusive;

use bevy::prelude::*;

pub use bits::Bits;
pub use board::Board;
pub use position::Position;
pub use solve::best_play;

use super::{
    Analyst, Answers, Cabinet, Notation, StartReview,
    turns::{
        self, Grid, Hands, Side,
        export::{Dialect, export},
        view::BoardView,
    },
};
use crate::{
    sim::{
        BotLevel, Controller, Digest, Figures, Game, Log, RuleOption, Rules, Seat, Sim, Spec,
        SpecError, Values,
    },
    stage::{Canvas, View},
};

pub struct Reversi;

const SIZES: &[u32] = &[4, 6, 8, 10];
const USUAL_SIZE: u8 = 8;
const SIZE: RuleOption =
    RuleOption { key: "size", default: USUAL_SIZE as u32, values: Values::OneOf(SIZES) };
const SIDE_NAMES: [&str; 2] = ["Black", "White"];

impl Game for Reversi {
    fn name(&self) -> &'static str {
        "reversi"
    }

    fn rules_version(&self) -> u16 {
        1
    }

    fn seats(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn options(&self) -> &'static [RuleOption] {
        &[SIZE, turns::MOVE_TIME, turns::CLOCK, turns::INCREMENT]
    }

    fn takes_turns(&self) -> bool {
        true
    }

    fn build(&self, spec: &Spec, rules: &mut Rules) -> Result<(), SpecError> {
        let size = spec.options.get(&SIZE) as u8;
        let board = Board::set_up(size, spec.position.as_deref()).map_err(SpecError::Position)?;
        let opening =
            turns::Opening { grid: board.grid(), mover: board.mover(), playable: board.moves() };
        turns::install(spec, rules, &opening, (rules::flip_discs, rules::open_turn));
        Ok(())
    }

    fn digest(&self, world: &World, digest: &mut Digest) {
        turns::digest::version_1(world, digest);
    }

    fn figures(&self, world: &World, seat: Seat) -> Figures {
        let (grid, side) = (Grid::of(world), Side::of(seat));
        let score = rules::scores(&grid)[side.index()];
        Figures::from([("score", score.into()), ("discs", grid.count(Some(side)).into())])
    }

    fn bot(&self, level: BotLevel, seed: u64) -> Box<dyn Controller> {
        Box::new(bot::bot(level, seed))
    }

    fn hands(&self) -> Box<dyn Controller> {
        Box::<Hands>::default()
    }

    fn recorded(&self, log: &Log, seat: Seat) -> Option<Box<dyn Controller>> {
        Some(Box::new(turns::Recorded::new(self, log, seat)))
    }
}

impl Cabinet for Reversi {
    fn button_roles(&self) -> [&'static str; 4] {
        ["role-up", "role-down", "role-place-a-disc", "role-next-legal-move"]
    }

    fn view(&self) -> Box<dyn View> {
        Box::new(BoardView::new(view::Baize))
    }

    fn emblem(&self, canvas: &mut Canvas) {
        view::draw_emblem(canvas);
    }

    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(turns::StoneCounter(&["graph-discs"]))
    }

    fn review(&self) -> Option<StartReview> {
        Some(review::review)
    }

    fn solve(&self, text: &str) -> Option<Answers> {
        Some(turns::solve_lines(text, solve::solve_line))
    }

    fn import(&self, text: &str) -> Option<Vec<Result<Log, String>>> {
        Some(import::import(text))
    }

    fn export(&self, log: &Log, notation: Notation) -> Result<String, String> {
        let score = |sim: &Sim| {
            let [black, white] = rules::scores(&Grid::of(sim.world()));
            (sim.outcome()?.reason == rules::PLAYED_OUT).then(|| format!("{black}-{white}"))
        };
        export(&Self, &Dialect { sides: SIDE_NAMES, usual_size: USUAL_SIZE, score }, log, notation)
    }
}
