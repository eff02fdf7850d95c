//! The computer player: it searches for a place, then presses buttons to get the pair there.

mod judge;
mod search;

use super::{
    Blocks, Facing, FallingPair, Field, JammerBuffer, Phase, Pose, Round, Sequence, Setup, Stage,
    target_points,
};
use crate::sim::{BotLevel, Buttons, Controller, Glance, Input, MatchWorld, Rng};
use judge::Aims;
use search::Search;

/// Placements looked at in one frame. Counting them, not time, makes a seeded match repeat.
const PLACEMENTS_A_FRAME: u32 = 48;

#[derive(Clone, Copy)]
struct Skill {
    /// Pairs looked at: the one in play and up to two previews.
    depth: u32,
    /// The chain that it builds up to before it fires.
    wanted_chain: u8,
    /// How far its judgement strays.
    noise: u32,
    /// Frames before its first press, and between presses.
    reaction: u32,
    pace: u32,
    /// What it presses once the pair is in place.
    finish: Buttons,
}

const SKILLS: [Skill; 5] = [
    Skill { depth: 1, wanted_chain: 1, noise: 900, reaction: 30, pace: 18, finish: Buttons::NONE },
    Skill { depth: 1, wanted_chain: 2, noise: 250, reaction: 24, pace: 12, finish: Buttons::DOWN },
    Skill { depth: 2, wanted_chain: 4, noise: 60, reaction: 16, pace: 8, finish: Buttons::DOWN },
    Skill { depth: 2, wanted_chain: 6, noise: 10, reaction: 8, pace: 5, finish: Buttons::DOWN },
    Skill { depth: 3, wanted_chain: 8, noise: 10, reaction: 0, pace: 2, finish: Buttons::UP },
];

pub(super) struct Bot {
    skill: Skill,
    rng: Rng,
    plan: Option<Plan>,
    /// Frames until its next press.
    wait: u32,
}

/// A search, and the position that it is for.
struct Plan {
    field: Field,
    drawn: u32,
    search: Search,
}

impl Bot {
    pub fn new(level: BotLevel, seed: u64) -> Self {
        Self { skill: SKILLS[level.index()], rng: Rng::new(seed), plan: None, wait: 0 }
    }

    fn press(&mut self, glance: &Glance) -> Option<Buttons> {
        let world = glance.world;
        let me = world.entities_with::<Blocks>().nth(glance.seat.index())?;
        let (setup, round) = (world.resource::<Setup>(), world.resource::<Round>());
        if round.stage != Stage::Play || me.get() != Some(&Phase::Steering) {
            self.plan = None;
            return None;
        }
        let (field, falling) = (me.get::<Blocks>()?.0, me.get::<FallingPair>()?);
        // A rollback can change the field under a plan.
        self.plan.take_if(|plan| (plan.field, plan.drawn) != (field, falling.drawn));
        if self.plan.is_none() {
            let sequence = world.resource::<Sequence>();
            let pairs = (0..self.skill.depth).map(|ahead| sequence.pair(falling.drawn - 1 + ahead));
            let aims = Aims {
                wanted_chain: self.skill.wanted_chain,
                colours: setup.colours,
                threat: me.get::<JammerBuffer>()?.total(),
                target: target_points(setup.target, setup.margin_seconds, round.frame),
            };
            let search = Search::new(field, pairs.collect(), aims, self.skill.noise);
            self.plan = Some(Plan { field, drawn: falling.drawn, search });
            self.wait = self.skill.reaction;
        }
        self.wait = self.wait.saturating_sub(1);
        let goal = self.plan.as_mut()?.search.run(PLACEMENTS_A_FRAME, &mut self.rng)?;
        if self.wait > 0 {
            return None;
        }
        let buttons = match (buttons_towards(falling.pose(), goal, &field), self.skill.finish) {
            (Buttons::NONE, Buttons::UP) if setup.hard_drop => Buttons::UP,
            (Buttons::NONE, Buttons::NONE) => return None,
            (Buttons::NONE, _) => return Some(Buttons::DOWN),
            (buttons, _) => buttons,
        };
        // It sees what a press did before it makes the next.
        self.wait = self.skill.pace.max(glance.delay + 1);
        Some(buttons)
    }
}

impl Controller for Bot {
    fn input(&mut self, glance: &Glance) -> Input {
        self.press(glance).unwrap_or_default().into()
    }
}

/// Nothing once the pair is there, or can get no nearer.
fn buttons_towards(pose: Pose, goal: Pose, field: &Field) -> Buttons {
    let turn = match pose.facing {
        facing if facing == goal.facing => Buttons::NONE,
        facing if facing.turned(-1) == goal.facing => Buttons::SECONDARY,
        // Half a turn goes round the side away from the nearer wall, which would push the pivot.
        Facing::Up if goal.facing == Facing::Down && goal.column > pose.column => {
            Buttons::SECONDARY
        }
        _ => Buttons::PRIMARY,
    };
    let step = (goal.column - pose.column).signum();
    let is_open = [0, 1].iter().any(|&rows| pose.moved(step, rows).fits(field));
    turn | match step {
        -1 if is_open => Buttons::LEFT,
        1 if is_open => Buttons::RIGHT,
        _ => Buttons::NONE,
    }
}
