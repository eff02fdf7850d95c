//! The computer player: it searches for a place, then presses buttons to get the pair there.

mod aims;
mod judge;
mod search;

use bevy::prelude::World;

use super::{Blocks, Facing, FallingPair, Field, Phase, Pose, Round, Sequence, Setup, Stage};
use crate::sim::{BotLevel, Buttons, Controller, Glance, Input, MatchWorld, Rng, Seat};
use aims::Aims;
use search::Search;

/// Placements looked at in one frame. Counting them, not time, makes a seeded match repeat.
const PLACEMENTS_A_FRAME: u32 = 120;

#[derive(Clone, Copy)]
struct Skill {
    /// Pairs looked at: the one in play and up to two previews.
    depth: u32,
    /// The chain that it builds up to before it fires.
    wanted_chain: u8,
    /// Whether it reads the rivals' fields.
    watches: bool,
    /// How far its judgement strays.
    noise: u32,
    /// Frames before its first press, and between presses.
    reaction: u32,
    pace: u32,
    /// What it presses once the pair is in place.
    finish: Buttons,
}

#[rustfmt::skip]
const SKILLS: [Skill; 5] = [
    Skill { depth: 1, wanted_chain: 1, watches: false, noise: 1400, reaction: 30, pace: 18, finish: Buttons::NONE },
    Skill { depth: 1, wanted_chain: 2, watches: false, noise: 350, reaction: 30, pace: 14, finish: Buttons::DOWN },
    Skill { depth: 2, wanted_chain: 4, watches: false, noise: 120, reaction: 22, pace: 10, finish: Buttons::DOWN },
    Skill { depth: 2, wanted_chain: 7, watches: true, noise: 20, reaction: 10, pace: 6, finish: Buttons::DOWN },
    Skill { depth: 3, wanted_chain: 10, watches: true, noise: 4, reaction: 0, pace: 2, finish: Buttons::UP },
];

pub(super) struct Bot {
    skill: Skill,
    rng: Rng,
    plan: Option<PairSearch>,
    /// Frames until its next press.
    wait: u32,
}

/// A search, and the position that it is for.
struct PairSearch {
    field: Field,
    drawn: u32,
    search: Search,
}

impl Bot {
    pub fn new(level: BotLevel, seed: u64) -> Self {
        Self { skill: SKILLS[level.index()], rng: Rng::new(seed), plan: None, wait: 0 }
    }

    /// Thinks for a frame, and gives the place for the seat's pair once it knows one.
    pub fn goal(&mut self, world: &World, seat: Seat) -> Option<Pose> {
        let me = world.entities_with::<Blocks>().nth(seat.index())?;
        if world.resource::<Round>().stage != Stage::Play || me.get() != Some(&Phase::Steering) {
            self.plan = None;
            return None;
        }
        let (field, drawn) = (me.get::<Blocks>()?.0, me.get::<FallingPair>()?.drawn);

        // A rollback can change the field under a plan.
        self.plan.take_if(|plan| (plan.field, plan.drawn) != (field, drawn));
        let Skill { depth, wanted_chain, watches, noise, reaction, .. } = self.skill;
        let plan = self.plan.get_or_insert_with(|| {
            let pairs =
                (0..depth).map(|ahead| world.resource::<Sequence>().pair(drawn - 1 + ahead));
            let aims = Aims::new(world, seat, wanted_chain, depth as usize);
            let aims = if watches { aims.watching_rivals(world, seat) } else { aims };
            self.wait = reaction;
            PairSearch { field, drawn, search: Search::new(field, pairs.collect(), aims, noise) }
        });
        plan.search.run(PLACEMENTS_A_FRAME, &mut self.rng)
    }

    fn press(&mut self, glance: &Glance) -> Option<Buttons> {
        let goal = self.goal(glance.world, glance.seat);
        self.wait = self.wait.saturating_sub(1);
        let (goal, field) = (goal.filter(|_| self.wait == 0)?, self.plan.as_ref()?.field);
        let pose = glance.world.each::<FallingPair>().nth(glance.seat.index())?.pose();
        let setup = glance.world.resource::<Setup>();
        let buttons = match (buttons_towards(pose, goal, &field), self.skill.finish) {
            (Buttons::NONE, Buttons::UP) if setup.hard_drop => Buttons::UP,
            (Buttons::NONE, Buttons::NONE) if setup.gravity => return None,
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
