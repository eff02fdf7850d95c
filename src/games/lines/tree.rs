//! A line game as the search walks it.
//!
//! Only the most promising cells are tried. A forced block uses no depth, and past its depth the
//! search still follows threats to win, so it finds and avoids long forcing sequences.

use std::cmp::Reverse;

use super::{
    Goal,
    threats::{Lacking, Threats},
};
use crate::games::turns::{
    Grid, Side, Square,
    search::{Branch, Depth, Ply, Score, Tree, Whim, Window, scramble},
};

/// Less the stones on the board, so that a quick win beats a slow one.
const WIN: Score = 1_000_000;
/// Makes no threat, and takes the position as it stands.
const STAND: Ply = Ply::MAX;

/// What an open lane is worth, to the side to move and to the other.
const OWN_LANE: Lacking<i32> = [0, 0, 90, 14, 2];
const RIVAL_LANE: Lacking<i32> = [0, 0, 60, 11, 2];
/// How promising a cell is for each lane that it would add to, and for each that it would block.
const EXTENDS: Lacking<i32> = [0, 0, 420, 70, 8];
const BLOCKS: Lacking<i32> = [0, 0, 330, 50, 6];

/// How widely a search looks.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The moves tried in each position.
    pub width: usize,
    /// The threats in a row that are followed past the depth.
    pub threats: Depth,
    pub whim: Whim,
}

pub struct LinesTree {
    size: u8,
    reach: Reach,
    threats: Threats,
    is_taken: Vec<bool>,
    /// A small liking for each cell, which is greatest in the middle. It breaks ties.
    leaning: Vec<i32>,
    mover: Side,
    stones: usize,
    key: u64,
    history: Vec<Ply>,
}

impl LinesTree {
    pub fn new(grid: &Grid, mover: Side, goal: Goal, reach: Reach) -> Self {
        let size = grid.size();
        let leaning = Square::all(size).map(|square| {
            let chance = Whim { reach: reach.whim.reach.min(3), ..reach.whim };
            chance.error(square.code().into())
                - 2 * i32::from(square.distance(Square::centre(size)))
        });
        let mut tree = Self {
            size,
            reach,
            threats: Threats::new(size, goal),
            is_taken: vec![false; usize::from(size).pow(2)],
            leaning: leaning.collect(),
            mover,
            stones: 0,
            key: 0,
            history: Vec::new(),
        };
        for (cell, square) in Square::all(size).enumerate() {
            if let Some(side) = grid[square] {
                tree.toggle(cell, side);
            }
        }
        tree
    }

    fn toggle(&mut self, cell: usize, side: Side) {
        self.is_taken[cell] ^= true;
        let change = if self.is_taken[cell] { 1 } else { -1 };
        self.threats.update(cell, side, change);
        self.stones = self.stones.wrapping_add_signed(change.into());
        self.key ^= scramble((2 * cell + side.index() + 1) as u64);
    }

    fn judge(&self, mover: Side) -> Score {
        let worth = |side: Side, weights| weigh(self.threats.total[side.index()], weights);
        worth(mover, OWN_LANE) - worth(mover.other(), RIVAL_LANE)
            + self.reach.whim.error(self.key())
    }

    /// Whether a side has an open lane that lacks so many stones.
    fn has(&self, side: Side, lacking: usize) -> bool {
        self.threats.total[side.index()][lacking] > 0
    }

    /// Adds the empty cells whose lanes, the mover's and then the rival's, pass a test.
    #[inline]
    fn offer(
        &self,
        branches: &mut Vec<Branch>,
        cost: Depth,
        test: impl Fn(Lacking<u8>, Lacking<u8>) -> bool,
    ) {
        for (cell, lanes) in self.threats.through.iter().enumerate() {
            let (own, rival) = (lanes[self.mover.index()], lanes[self.mover.other().index()]);
            if test(own, rival) && !self.is_taken[cell] {
                let promise = weigh(own, EXTENDS) + weigh(rival, BLOCKS) + self.leaning[cell];
                branches.push(Branch { ply: cell as Ply, promise, cost });
            }
        }
    }
}

/// Lanes that lack under two stones decide the game, and are never weighed.
#[inline(always)]
fn weigh<N: Into<i32>>([_, _, two, three, four]: Lacking<N>, weights: Lacking<i32>) -> i32 {
    two.into() * weights[2] + three.into() * weights[3] + four.into() * weights[4]
}

impl Tree for LinesTree {
    const WORK_A_FRAME: u64 = 1_400;

    fn key(&self) -> u128 {
        self.key.into()
    }

    fn settle(&mut self, depth: Depth, _: Window, work: &mut u64) -> Option<Score> {
        *work += 1;
        let (mover, win) = (self.mover, WIN - self.stones as Score);
        if self.history.last() == Some(&STAND) {
            Some(-self.judge(mover.other()))
        } else if self.has(mover.other(), 0) {
            Some(-win)
        } else if self.has(mover, 1) {
            Some(win - 1)
        } else if self.stones == self.is_taken.len() {
            Some(0)
        } else if depth > 0 || self.has(mover.other(), 1) {
            None
        } else {
            let can_threaten = depth > -self.reach.threats && self.has(mover, 2);
            (!can_threaten).then(|| self.judge(mover))
        }
    }

    fn branch(&mut self, depth: Depth, branches: &mut Vec<Branch>, work: &mut u64) {
        *work += 1 + self.is_taken.len() as u64 / 100;
        let (first, width) = (branches.len(), self.reach.width);
        if self.has(self.mover, 1) {
            self.offer(branches, 1, |own, _| own[1] > 0);
        } else if self.has(self.mover.other(), 1) {
            self.offer(branches, 0, |_, rival| rival[1] > 0);
        } else if depth <= 0 {
            branches.push(Branch { ply: STAND, promise: i32::MAX - 1, cost: 0 });
            // A threat that builds nothing else only spends a lane.
            self.offer(branches, 1, |own, _| own[2] > 1 || (own[2] > 0 && own[3] > 1));
        } else {
            if self.is_taken.len() - self.stones > width {
                self.offer(branches, 1, |own, rival| own != [0; 5] || rival != [0; 5]);
            }
            if branches.len() == first {
                self.offer(branches, 1, |_, _| true);
            }
        }
        if branches.len() - first > width {
            branches[first..].select_nth_unstable_by_key(width, |it| (Reverse(it.promise), it.ply));
            branches.truncate(first + width);
        }
    }

    fn play(&mut self, ply: Ply) {
        if ply != STAND {
            self.toggle(ply.into(), self.mover);
        }
        self.history.push(ply);
        self.mover = self.mover.other();
    }

    fn undo(&mut self) {
        self.mover = self.mover.other();
        if let Some(ply) = self.history.pop().filter(|&ply| ply != STAND) {
            self.toggle(ply.into(), self.mover);
        }
    }

    fn square(&self, ply: Ply) -> Option<Square> {
        Square::all(self.size).nth(ply.into())
    }
}
