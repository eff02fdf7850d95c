//! `taisen solve reversi`: the exact value of a position.

use super::{
    Bits, Position, USUAL_SIZE,
    board::read_diagram,
    tree::{DISC, ReversiTree, depths_to_the_end},
};
use crate::games::turns::{
    Grid, Side, Square,
    search::{Depth, Search, Whim},
};

/// Each further empty square takes about three times as long, and this many can take hours.
const MAX_EMPTIES: u32 = 28;

/// The final margin for the side to move if both play their best, and a move that gets it.
/// There is no move if that side must pass or the game is over. The grid must fit in `B`.
pub fn best_play<B: Bits>(grid: &Grid, mover: Side) -> (i32, Option<Square>) {
    let position = Position::<B>::new(grid, mover);
    if position.is_over() {
        return (position.margin(), None);
    }
    let (tree, empties) = (ReversiTree::<B>::new(grid, mover, Whim::default()), grid.count(None));
    let table_bits = (empties + 1).clamp(8, 22);
    let (score, best) = Search::new(tree, depths_to_the_end(empties as Depth), table_bits).finish();
    (score / DISC, best)
}

pub(super) fn solve_line(line: &str) -> Result<(Option<String>, i32), String> {
    let (grid, mover) = read_diagram(line, USUAL_SIZE)?;
    let (empties, is_over) = (grid.count(None), Position::<u64>::new(&grid, mover).is_over());
    if empties > MAX_EMPTIES && !is_over {
        return Err(format!(
            "{empties} squares are empty, and at most {MAX_EMPTIES} can be solved"
        ));
    }
    let (score, best) = best_play::<u64>(&grid, mover);
    let best = best.map_or("pass".into(), |square| square.to_string());
    Ok(((!is_over).then_some(best), score))
}
