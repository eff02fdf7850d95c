//! A beam search over the pairs in sight, which can stop after any placement and go on later.

use std::cmp::Reverse;

use super::judge::{self, Aims};
use crate::{
    games::chains::{COLUMNS, Facing, Field, Pair, Pose, cells::VISIBLE_ROWS},
    sim::Rng,
};

/// Positions kept from one pair to the next.
const BEAM_WIDTH: usize = 8;

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    /// The placement of the first pair that leads here.
    first: Option<Pose>,
    /// The worth of the chains fired on the way.
    earned: i32,
    value: i32,
}

pub(super) struct Search {
    pairs: Vec<Pair>,
    aims: Aims,
    noise: u32,
    depth: usize,
    /// Placements of the pair at this depth that are still to be tried.
    untried: Vec<(Node, Pose)>,
    reached: Vec<Node>,
    best: Pose,
}

impl Search {
    pub fn new(field: Field, pairs: Vec<Pair>, aims: Aims, noise: u32) -> Self {
        let root = Node { field, first: None, earned: 0, value: 0 };
        let untried = placements(root).collect();
        Self { pairs, aims, noise, depth: 0, untried, reached: Vec::new(), best: Pose::START }
    }

    /// Tries up to `budget` placements. Gives the place for the first pair once it is known.
    pub fn run(&mut self, budget: u32, rng: &mut Rng) -> Option<Pose> {
        for _ in 0..budget {
            match self.untried.pop() {
                Some((node, pose)) => self.try_placement(node, pose, rng),
                None if self.reached.is_empty() => return Some(self.best),
                None => self.deepen(),
            }
        }
        None
    }

    fn try_placement(&mut self, from: Node, pose: Pose, rng: &mut Rng) {
        let mut field = from.field;
        self.pairs[self.depth].place(&mut field, pose.landing(&from.field));
        let chain = field.resolve();
        if field.occupied().contains(Pose::ENTRY) {
            return;
        }
        let earned = from.earned + judge::firing(chain, &from.field, &self.aims, self.depth);
        let value = earned + judge::shape(&field, &self.aims) + rng.below(self.noise) as i32;
        self.reached.push(Node { field, first: from.first.or(Some(pose)), earned, value });
    }

    fn deepen(&mut self) {
        let mut beam = std::mem::take(&mut self.reached);
        beam.sort_by_key(|node| Reverse(node.value));
        beam.dedup_by_key(|node| node.field);
        self.best = beam[0].first.unwrap_or(self.best);
        self.depth += 1;
        if self.depth < self.pairs.len() {
            self.untried = beam.into_iter().take(BEAM_WIDTH).flat_map(placements).collect();
        }
    }
}

/// Every place that a pair can reach without climbing over a full column.
fn placements(node: Node) -> impl Iterator<Item = (Node, Pose)> {
    let is_open = move |column: &u8| node.field.height(*column) < VISIBLE_ROWS;
    let entry = Pose::ENTRY.column;
    let left = (0..=entry).rev().take_while(is_open).last().unwrap_or(entry);
    let right = (entry..COLUMNS).take_while(is_open).last().unwrap_or(entry);
    (left..=right)
        .flat_map(|column| Facing::ALL.map(|facing| (column as i8, facing)))
        .filter(move |(column, facing)| {
            (left as i8..=right as i8).contains(&(column + facing.offset().0))
        })
        .map(|(column, facing)| Pose {
            column,
            facing,
            row: Pose::START.row + i8::from(facing == Facing::Down),
        })
        .filter(move |pose| pose.fits(&node.field))
        .map(move |pose| (node, pose))
}
