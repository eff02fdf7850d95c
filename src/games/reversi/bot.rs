//! Reversi's five levels.

use bevy::prelude::World;

use super::{
    Bits,
    tree::{ReversiTree, depths_to_the_end},
};
use crate::{
    games::turns::{
        BoardSize, Bot, Grid, Temper, Turn,
        search::{Depth, Search, Thought, Whim},
    },
    sim::BotLevel,
};

const TABLE_BITS: u32 = 14;

#[derive(Clone, Copy)]
struct Skill {
    careless: u32,
    depth: Depth,
    /// The empty squares from which it plays the game out exactly.
    exact: Depth,
    /// How far its judgement strays. A corner is worth about 100.
    noise: u16,
}

const SKILLS: [Skill; 5] = [
    Skill { careless: 70, depth: 1, exact: 0, noise: 200 },
    Skill { careless: 10, depth: 1, exact: 0, noise: 50 },
    Skill { careless: 0, depth: 2, exact: 6, noise: 20 },
    Skill { careless: 0, depth: 4, exact: 10, noise: 8 },
    Skill { careless: 0, depth: 8, exact: 16, noise: 2 },
];

pub fn bot(level: BotLevel, seed: u64) -> Bot {
    let skill = SKILLS[level.index()];
    Bot::new(Temper { careless: skill.careless, patience: 300 }, seed, move |world, seed| {
        let fits_u64 = u32::from(world.resource::<BoardSize>().0) <= u64::WIDTH;
        if fits_u64 {
            ponder::<u64>(world, skill, seed)
        } else {
            ponder::<u128>(world, skill, seed)
        }
    })
}

fn ponder<B: Bits>(world: &World, skill: Skill, seed: u64) -> Box<dyn Thought> {
    let (grid, mover) = (Grid::of(world), world.resource::<Turn>().mover);
    let tree = ReversiTree::<B>::new(&grid, mover, Whim { seed, reach: skill.noise });
    let empties = grid.count(None) as Depth;
    Box::new(if empties <= skill.exact {
        Search::new(tree, depths_to_the_end(empties), TABLE_BITS)
    } else {
        // The largest board has far more moves to a position.
        let depth = if B::WIDTH > 8 { skill.depth.min(6) } else { skill.depth };
        Search::new(tree, 1..=depth, TABLE_BITS)
    })
}
