//! Chains: a falling-pair chain battle. `docs/rules/chains.md` states the rules.
//!
//! Each seat is one entity. In a frame every seat steps through its [`Phase`] on its own, and only
//! then are jammers exchanged and the round judged, so seat order never decides anything.

mod analyst;
mod bonds;
mod bot;
mod cells;
mod digest;
mod field;
mod jammers;
mod pair;
mod phase;
mod popping;
mod puzzle;
mod round;
mod score;
mod sequence;
mod solve;
mod steering;
mod timing;
mod view;

use std::ops::RangeInclusive;

use bevy::prelude::*;

pub use cells::{COLUMNS, Cell, Cells, ROWS};
pub use field::{Block, Chain, Colour, Field};
pub use jammers::{Attack, JammerBuffer};
pub use pair::{Facing, Pair, Pose};
pub use phase::{Blocks, Phase};
pub use round::{Round, Stage, Tally};
pub use score::target_points;
pub use sequence::Sequence;
pub use steering::{FallingPair, Ghost};

use super::{Analyst, Answers, Cabinet};
use crate::{
    sim::{
        BotLevel, Controller, Cues, Digest, Figures, Game, MatchWorld, RuleOption, Rules, Seat,
        Spec, SpecError, Values,
    },
    stage::{Canvas, View},
};

pub struct Chains;

const MAX_PLAYERS: usize = 4;

const fn range(min: u32, max: u32, step: u32) -> Values {
    Values::Range { min, max, step }
}

const ROUNDS: RuleOption = RuleOption { key: "rounds", default: 2, values: range(1, 99, 1) };
const COLOURS: RuleOption = RuleOption { key: "colours", default: 4, values: range(3, 5, 1) };
const TARGET: RuleOption = RuleOption { key: "target", default: 70, values: range(1, 990, 10) };
const MARGIN: RuleOption = RuleOption { key: "margin", default: 96, values: range(1, 3600, 16) };
const HARD_DROP: RuleOption = RuleOption { key: "hard-drop", default: 1, values: Values::Switch };

const GRAVITY: RuleOption = RuleOption { key: "gravity", default: 1, values: Values::Switch };

/// The spec, as the systems read it.
#[derive(Resource, Clone, Copy)]
struct Setup {
    seed: u64,
    players: usize,
    rounds: u32,
    colours: usize,
    target: u32,
    margin_seconds: u32,
    hard_drop: bool,
    gravity: bool,
}

/// The kinds of cue. The subject is the seat.
#[derive(Clone, Copy)]
enum Event {
    Moved,
    Turned,
    Locked,
    /// A step's blocks vanished around `at`. The value is the step's number.
    Popped,
    /// The value is the number of jammers.
    Sent,
    Offset,
    Jammed,
    Cleared,
    Out,
    /// The value is the beats left of the countdown.
    Counted,
    Decided,
}

impl Event {
    const ALL: [Self; 11] = [
        Self::Moved,
        Self::Turned,
        Self::Locked,
        Self::Popped,
        Self::Sent,
        Self::Offset,
        Self::Jammed,
        Self::Cleared,
        Self::Out,
        Self::Counted,
        Self::Decided,
    ];

    fn cue(self, cues: &mut Cues, seat: Seat, value: u32) {
        cues.push(self as u8, seat.0.into(), IVec2::ZERO, value);
    }
}

impl Game for Chains {
    fn name(&self) -> &'static str {
        "chains"
    }

    fn rules_version(&self) -> u16 {
        1
    }

    fn seats(&self) -> RangeInclusive<usize> {
        1..=MAX_PLAYERS
    }

    fn options(&self) -> &'static [RuleOption] {
        &[ROUNDS, COLOURS, TARGET, MARGIN, HARD_DROP, GRAVITY]
    }

    /// Seats touch only through jammers.
    fn has_separate_seats(&self) -> bool {
        true
    }

    fn build(&self, spec: &Spec, rules: &mut Rules) -> Result<(), SpecError> {
        let setup = Setup {
            seed: spec.seed,
            players: spec.seats.len(),
            rounds: spec.options.get(&ROUNDS),
            colours: spec.options.get(&COLOURS) as usize,
            target: spec.options.get(&TARGET),
            margin_seconds: spec.options.get(&MARGIN),
            hard_drop: spec.options.is_on(&HARD_DROP),
            gravity: spec.options.is_on(&GRAVITY),
        };
        let blocks = match &spec.position {
            Some(rows) => Blocks(solve::parse_board(rows).map_err(SpecError::Position)?),
            None => Blocks::default(),
        };
        for seat in Seat::first(setup.players) {
            let (_, rest) = round::fresh_seat(&setup, 0);
            rules.spawn((seat, Tally::default(), steering::Presses::default(), blocks, rest));
        }
        rules
            .constant(setup)
            .resource(Round::default())
            .resource(Sequence::deal(setup.seed, 0, setup.colours))
            .component::<Blocks>()
            .component::<Phase>()
            .component::<FallingPair>()
            .component::<Ghost>()
            .component::<steering::Presses>()
            .component::<Attack>()
            .component::<JammerBuffer>()
            .component::<jammers::JammerScatter>()
            .component::<Tally>()
            .systems((
                steering::read_buttons,
                round::forfeit_leavers,
                (
                    phase::count_frames,
                    popping::run_chains,
                    jammers::order_jammers,
                    jammers::drop_jammers,
                    steering::bring_next_pair,
                    steering::steer,
                    jammers::exchange_jammers,
                )
                    .chain()
                    .run_if(round::is_in_play),
                round::judge_round,
            ));
        Ok(())
    }

    fn digest(&self, world: &World, digest: &mut Digest) {
        digest::version_1(world, digest);
    }

    fn figures(&self, world: &World, seat: Seat) -> Figures {
        let tally = world.each::<Tally>().nth(seat.index()).copied().unwrap_or_default();
        Figures::from([
            ("score", tally.score),
            ("best_chain", tally.best_chain.into()),
            ("rounds_won", tally.wins.into()),
        ])
    }

    fn bot(&self, level: BotLevel, seed: u64) -> Box<dyn Controller> {
        Box::new(bot::Bot::new(level, seed))
    }
}

impl Cabinet for Chains {
    fn button_roles(&self) -> [&'static str; 4] {
        ["role-drop", "role-fall-faster", "role-turn-right", "role-turn-left"]
    }

    fn is_up_final(&self) -> bool {
        true
    }

    fn practice(&self) -> Option<fn(&World) -> bool> {
        Some(|world| world.each().next() == Some(&Phase::Steering))
    }

    fn emblem(&self, canvas: &mut Canvas) {
        view::draw_emblem(canvas);
    }

    fn analyst(&self) -> Box<dyn Analyst> {
        Box::<analyst::ChainsAnalyst>::default()
    }

    fn view(&self) -> Box<dyn View> {
        Box::<view::ChainsView>::default()
    }

    fn solve(&self, text: &str) -> Option<Answers> {
        Some(solve::solve(text))
    }
}
