//! Every solution of a puzzle, by trying every line that could still meet its goal.

use bevy::platform::collections::HashMap;

use super::{Goal, Puzzle, Turn, goal::Progress};
use crate::games::chains::{
    Block, COLUMNS, Cell, Colour, Facing, Field, Pair, Pose, cells::STACK_ROWS,
};

/// Placements that are tried before giving up. Five pairs have 5 million at most.
const MOST_TRIED: u64 = 400_000_000;
const MOST_LISTED: usize = 1000;
/// Positions whose count is kept, at about 100 bytes each.
const MOST_REMEMBERED: usize = 1_500_000;

#[derive(Clone, Copy)]
pub struct Placement {
    /// The pivot's, from 0.
    pub column: u8,
    pub facing: Facing,
}

pub struct Solutions {
    pub count: u64,
    /// The first [`MOST_LISTED`].
    pub lines: Vec<Vec<Placement>>,
}

#[derive(Debug, thiserror::Error)]
#[error("the puzzle is too long to solve: the limit is {} million placements", MOST_TRIED / 1_000_000)]
pub struct TooLong;

pub fn solve(puzzle: &Puzzle, goal: Goal) -> Result<Solutions, TooLong> {
    let mut field = Field::default();
    for cell in (0..COLUMNS).flat_map(|column| (0..STACK_ROWS).map(move |row| Cell { column, row }))
    {
        puzzle.field.get(cell).and_then(|block| field.stack(cell.column, block));
    }
    let coming = (0..puzzle.turns.len()).map(|turn| colours_in(&puzzle.turns[turn..])).collect();
    let (known, line, lines) = Default::default();
    let mut search = Search { goal, turns: &puzzle.turns, coming, known, line, lines, tried: 0 };
    let count = search.count(field, Progress::default(), 0)?;
    Ok(Solutions { count, lines: search.lines })
}

type Counts = [u32; Colour::ALL.len()];

fn colours_in(turns: &[Turn]) -> Counts {
    let mut counts = Counts::default();
    for turn in turns {
        if let Turn::Pair(pair) = turn {
            counts[pair.pivot as usize] += 1;
            counts[pair.second as usize] += 1;
        }
    }
    counts
}

struct Search<'a> {
    goal: Goal,
    turns: &'a [Turn],
    /// From each turn on.
    coming: Vec<Counts>,
    /// The solutions from a position at a turn. Many orders of moves lead to the same one.
    known: HashMap<(Field, Progress, usize), u64>,
    line: Vec<Placement>,
    lines: Vec<Vec<Placement>>,
    tried: u64,
}

impl Search<'_> {
    fn count(&mut self, mut field: Field, progress: Progress, turn: usize) -> Result<u64, TooLong> {
        let is_alive = |coming: &&Counts| {
            !field.occupied().contains(Pose::ENTRY) && self.goal.is_in_reach(&field, **coming)
        };
        if self.coming.get(turn).filter(is_alive).is_none() {
            return Ok(0);
        }
        let pair = match self.turns[turn] {
            Turn::Pair(pair) => pair,
            Turn::Jammers(counts) => {
                for (column, count) in (0..).zip(counts) {
                    (0..count).for_each(|_| _ = field.stack(column, Block::Jammer));
                }
                return self.count(field, progress, turn + 1);
            }
        };
        // Trying the last pair is quicker than looking it up.
        let key = (turn + 1 < self.turns.len()).then_some((field, progress, turn));
        let known = key.and_then(|key| self.known.get(&key).copied());
        if let Some(count) = known.filter(|&count| count == 0 || self.lines.len() == MOST_LISTED) {
            return Ok(count);
        }
        let count = self.try_placements(field, pair, progress, turn)?;
        self.known
            .extend(key.filter(|_| self.known.len() < MOST_REMEMBERED).map(|key| (key, count)));
        Ok(count)
    }

    fn try_placements(
        &mut self,
        field: Field,
        pair: Pair,
        progress: Progress,
        turn: usize,
    ) -> Result<u64, TooLong> {
        let is_open = |column: &u8| field.height(*column) < STACK_ROWS;
        let left = (0..=Pose::ENTRY.column).rev().take_while(is_open).last().unwrap_or_default();
        let open = left..=(left..COLUMNS).take_while(is_open).last().unwrap_or_default();
        // A pair of one colour is the same both ways round.
        let facings = &Facing::ALL[..if pair.pivot == pair.second { 2 } else { 4 }];
        let mut count = 0_u64;
        for (column, &facing) in
            open.clone().flat_map(|column| facings.iter().map(move |it| (column, it)))
        {
            let Some(beside) =
                column.checked_add_signed(facing.offset().0).filter(|it| open.contains(it))
            else {
                continue;
            };
            let (mut field, mut progress) = (field, progress);
            let blocks = [(column, pair.pivot), (beside, pair.second)];
            let [lower, upper] =
                if facing == Facing::Down { [blocks[1], blocks[0]] } else { blocks };
            for (column, colour) in [lower, upper] {
                field.stack(column, Block::Coloured(colour));
            }
            self.tried += 1;
            self.line.push(Placement { column, facing });
            let found = if self.goal.resolve(&mut field, &mut progress) {
                self.lines.extend((self.lines.len() < MOST_LISTED).then(|| self.line.clone()));
                1
            } else {
                self.count(field, progress, turn + 1)?
            };
            count = count.checked_add(found).ok_or(TooLong)?;
            self.line.pop();
        }
        if self.tried > MOST_TRIED { Err(TooLong) } else { Ok(count) }
    }
}
