//! What each side is close to, kept up to date stone by stone.
//!
//! A lane is a row of cells just long enough to win in. It is open to a side until the other puts a
//! stone in it, and an open lane that lacks one stone is a threat to win.

use super::{Goal, goal::AXES};
use crate::games::turns::{Side, Square};

const MAX_LENGTH: usize = 5;

/// Open lanes that hold a stone, counted by how many more they lack.
pub type Lacking<N> = [N; MAX_LENGTH];

struct Lane {
    first: usize,
    /// From one of its cells to the next.
    stride: isize,
    stones: [u8; 2],
    /// Stones just past its ends, which spoil it for their side where overlines do not win.
    flankers: [u8; 2],
}

impl Lane {
    #[inline(always)]
    fn lacks(&self, side: usize, length: u8) -> Option<usize> {
        let is_open = self.stones[1 - side] == 0 && self.flankers[side] == 0;
        (is_open && self.stones[side] > 0).then(|| usize::from(length - self.stones[side]))
    }
}

/// A lane that a cell is in, or is just past the end of.
#[derive(Clone, Copy)]
struct Link {
    lane: u16,
    is_flank: bool,
}

/// The most lanes that one cell is linked to.
const MAX_LINKS: usize = AXES.len() * (MAX_LENGTH + 2);

pub struct Threats {
    length: u8,
    lanes: Vec<Lane>,
    /// For each cell in reading order, how many links it has, and the links.
    links: Vec<(usize, [Link; MAX_LINKS])>,
    /// Each side's lanes through each cell, and on the whole board.
    pub through: Vec<[Lacking<u8>; 2]>,
    pub total: [Lacking<i32>; 2],
}

impl Threats {
    pub fn new(size: u8, goal: Goal) -> Self {
        let (cells, length) = (usize::from(size).pow(2), goal.length as i8);
        let cell = |it: Square| usize::from(it.row) * usize::from(size) + usize::from(it.column);
        let mut links = vec![(0, [Link { lane: 0, is_flank: false }; MAX_LINKS]); cells];
        let mut lanes = Vec::new();
        for (start, (right, down)) in Square::all(size).flat_map(|it| AXES.map(|axis| (it, axis))) {
            let along = |steps: i8| start.offset((right * steps, down * steps), size);
            if along(length - 1).is_none() {
                continue;
            }
            for steps in if goal.overline { 0..length } else { -1..length + 1 } {
                let Some(square) = along(steps) else { continue };
                let (count, list) = &mut links[cell(square)];
                list[*count] =
                    Link { lane: lanes.len() as u16, is_flank: steps < 0 || steps == length };
                *count += 1;
            }
            let stride = isize::from(down) * isize::from(size) + isize::from(right);
            lanes.push(Lane { first: cell(start), stride, stones: [0; 2], flankers: [0; 2] });
        }
        let through = vec![Default::default(); cells];
        Self { length: goal.length, lanes, links, through, total: Default::default() }
    }

    /// Adds a stone with a `change` of 1, and takes it back with -1.
    pub fn update(&mut self, cell: usize, side: Side, change: i8) {
        let Self { length, lanes, links, through, total } = self;
        let (count, list) = &links[cell];
        let (through, length) = (through.as_mut_slice(), *length);
        for link in &list[..*count] {
            let lane = &mut lanes[usize::from(link.lane)];
            let before = [lane.lacks(0, length), lane.lacks(1, length)];
            let tally = if link.is_flank { &mut lane.flankers } else { &mut lane.stones };
            tally[side.index()] = tally[side.index()].wrapping_add_signed(change);
            let mut recount = |side: usize, lacking: Option<usize>, change: i8| {
                let Some(lacking) = lacking else { return };
                total[side][lacking] += i32::from(change);
                let mut cell = lane.first;
                for _ in 0..length {
                    let count = &mut through[cell][side][lacking];
                    *count = count.wrapping_add_signed(change);
                    cell = cell.wrapping_add_signed(lane.stride);
                }
            };
            for (side, before) in before.into_iter().enumerate() {
                let after = lane.lacks(side, length);
                if after != before {
                    recount(side, before, -1);
                    recount(side, after, 1);
                }
            }
        }
    }
}
