//! The five levels of tic-tac-toe and of gomoku.

use super::{
    Goal, Lines,
    tree::{LinesTree, Reach},
};
use crate::{
    games::turns::{
        Bot, Grid, Temper, Turn,
        search::{Depth, Search, Whim},
    },
    sim::BotLevel,
};

const TABLE_BITS: u32 = 13;

#[derive(Clone, Copy)]
struct Skill {
    careless: u32,
    depth: Depth,
    width: usize,
    threats: Depth,
    /// How far its judgement strays. An open three is worth about 200.
    noise: u16,
}

/// The last sees every move to the end.
const TIC_TAC_TOE: [Skill; 5] = [
    Skill { careless: 75, depth: 1, width: 9, threats: 0, noise: 900 },
    Skill { careless: 35, depth: 1, width: 9, threats: 0, noise: 900 },
    Skill { careless: 12, depth: 1, width: 9, threats: 0, noise: 200 },
    Skill { careless: 6, depth: 3, width: 9, threats: 0, noise: 100 },
    Skill { careless: 0, depth: 9, width: 9, threats: 0, noise: 100 },
];

const GOMOKU: [Skill; 5] = [
    Skill { careless: 45, depth: 1, width: 20, threats: 0, noise: 300 },
    Skill { careless: 8, depth: 1, width: 12, threats: 0, noise: 120 },
    Skill { careless: 0, depth: 2, width: 8, threats: 0, noise: 75 },
    Skill { careless: 0, depth: 4, width: 7, threats: 2, noise: 14 },
    Skill { careless: 0, depth: 7, width: 10, threats: 6, noise: 2 },
];

pub fn bot(game: Lines, level: BotLevel, seed: u64) -> Bot {
    let Skill { careless, depth, width, threats, noise } = match game {
        Lines::TicTacToe => TIC_TAC_TOE[level.index()],
        Lines::Gomoku => GOMOKU[level.index()],
    };
    Bot::new(Temper { careless, patience: 120 }, seed, move |world, seed| {
        let reach = Reach { width, threats, whim: Whim { seed, reach: noise } };
        let (grid, mover) = (Grid::of(world), world.resource::<Turn>().mover);
        let tree = LinesTree::new(&grid, mover, *world.resource::<Goal>(), reach);
        // On an open board there is nothing yet to calculate.
        let is_opening = game == Lines::Gomoku && grid.count(Some(mover)) == 0;
        let depth = if is_opening { depth.min(2) } else { depth };
        Box::new(Search::new(tree, 1..=depth, TABLE_BITS))
    })
}
