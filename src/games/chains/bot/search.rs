//! A beam search over the pairs in sight, which can stop after any placement and go on later.

use std::cmp::Reverse;

use super::{aims::Aims, judge};
use crate::{
    games::chains::{Block, COLUMNS, Facing, Field, Pair, Pose, jammers::MOST_IN_ONE_FALL},
    sim::Rng,
};

/// Positions kept from one pair to the next.
const BEAM_WIDTH: usize = 24;

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    /// The jammers that are neither offset nor fallen.
    threat: u32,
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
        let root = Node { field, threat: aims.threat, first: None, earned: 0, value: 0 };
        let untried = placements(root, pairs[0]).collect();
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
        let mut earned =
            from.earned + judge::firing(chain, &from.field, from.threat, &self.aims, self.depth);
        let mut threat = from.threat.saturating_sub(chain.points / self.aims.target);
        if self.depth + 1 >= self.aims.grace {
            // Where a part of a row lands is unknown, so it counts as the nearer whole number.
            let falling = threat.min(MOST_IN_ONE_FALL);
            let rows = (falling + u32::from(COLUMNS) / 2) / u32::from(COLUMNS);
            (0..rows)
                .flat_map(|_| 0..COLUMNS)
                .for_each(|column| _ = field.stack(column, Block::Jammer));
            threat -= falling;
            earned += if field.occupied().contains(Pose::ENTRY) { judge::BURIED } else { 0 };
        }
        let value = earned + judge::shape(&field, &self.aims) + rng.below(self.noise) as i32;
        self.reached.push(Node { field, threat, first: from.first.or(Some(pose)), earned, value });
    }

    fn deepen(&mut self) {
        let mut beam = std::mem::take(&mut self.reached);
        beam.sort_by_key(|node| Reverse(node.value));
        self.best = beam[0].first.unwrap_or(self.best);
        self.depth += 1;
        if let Some(&pair) = self.pairs.get(self.depth) {
            let standing =
                beam.into_iter().filter(|node| !node.field.occupied().contains(Pose::ENTRY));
            self.untried =
                standing.take(BEAM_WIDTH).flat_map(|node| placements(node, pair)).collect();
        }
    }
}

/// Every place that a pair can reach. One of a single colour is the same both ways round.
fn placements(node: Node, pair: Pair) -> impl Iterator<Item = (Node, Pose)> {
    let (open, facings) =
        (node.field.open_columns(), if pair.pivot == pair.second { 2 } else { 4 });
    let poses = open.clone().flat_map(move |column| {
        let row = |facing| Pose::START.row + i8::from(facing == Facing::Down);
        Facing::ALL[..facings].iter().map(move |&facing| Pose {
            column: column as i8,
            row: row(facing),
            facing,
        })
    });
    let is_in_reach =
        move |pose: &Pose| open.contains(&((pose.column + pose.facing.offset().0) as u8));
    poses
        .filter(move |pose| is_in_reach(pose) && pose.fits(&node.field))
        .map(move |pose| (node, pose))
}
