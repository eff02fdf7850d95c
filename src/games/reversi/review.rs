//! The value of every legal move in every position of a game.

use super::{
    Bits, Board, Position, Reversi, SIZE,
    tree::{DISC, ReversiTree, depths_to_the_end},
};
use crate::{
    games::{
        Judged, Reviewer,
        turns::{
            Move, Square, play_out,
            search::{Depth, Score, Search, Thought, Whim},
        },
    },
    sim::Log,
};

/// From this many empty squares on, the values are exact.
const EXACT: u32 = 16;
const DEPTH: Depth = 5;
/// About how much of the judge's score is a disc at the end.
const JUDGED_DISC: Score = 12;
const TABLE_BITS: u32 = 14;

pub struct Review {
    moves: Vec<Move>,
    judged: Vec<Judged>,
    /// The position being judged, and its values so far.
    board: Board,
    values: Vec<(u16, i32)>,
    thought: Option<Box<dyn Thought>>,
}

pub fn review(log: &Log) -> Option<Box<dyn Reviewer>> {
    let moves = play_out(&Reversi, log).ok()?.1;
    let board =
        Board::set_up(log.spec.options.get(&SIZE) as u8, log.spec.position.as_deref()).ok()?;
    Some(Box::new(Review { moves, judged: Vec::new(), board, values: Vec::new(), thought: None }))
}

fn ponder<B: Bits>(board: &Board, is_exact: bool) -> Box<dyn Thought> {
    let grid = board.grid();
    let tree = ReversiTree::<B>::new(&grid, board.mover(), Whim::default());
    Box::new(match is_exact {
        true => Search::new(tree, depths_to_the_end(grid.count(None) as Depth), TABLE_BITS),
        false => Search::new(tree, 1..=DEPTH, TABLE_BITS),
    })
}

impl Review {
    /// None while it is still thinking.
    fn value(&mut self, square: Square, is_exact: bool) -> Option<i32> {
        let (after, mover) = (self.board.play(square)?, self.board.mover());
        if after.is_over() {
            return Some(Position::<u128>::new(&after.grid(), mover).margin());
        }
        let ponder =
            if u32::from(after.size()) <= u64::WIDTH { ponder::<u64> } else { ponder::<u128> };
        let is_done = self.thought.get_or_insert_with(|| ponder(&after, is_exact)).think();
        let score = self.thought.take_if(|_| is_done)?.score();
        let is_played_out = is_exact || (score.abs() >= 2 * DISC && score % DISC == 0);
        let squares = i32::from(after.size()).pow(2);
        let discs =
            (score / if is_played_out { DISC } else { JUDGED_DISC }).clamp(-squares, squares);
        Some(if after.mover() == mover { discs } else { -discs })
    }
}

impl Reviewer for Review {
    fn work(&mut self) {
        let Some(&Move { square, side, frame }) = self.moves.get(self.judged.len()) else { return };
        let is_exact = self.board.grid().count(None) <= EXACT;
        if let Some(&next) = self.board.moves().get(self.values.len()) {
            let value = self.value(next, is_exact);
            return self.values.extend(value.map(|value| (next.code(), value)));
        }
        let (name, values) = (square.to_string(), std::mem::take(&mut self.values));
        self.judged.push(Judged {
            frame,
            seat: side.seat(),
            name,
            played: square.code(),
            values,
            is_exact,
        });
        self.board = self.board.play(square).expect("the rules played it");
    }

    fn judged(&self) -> &[Judged] {
        &self.judged
    }

    fn total(&self) -> usize {
        self.moves.len()
    }
}
