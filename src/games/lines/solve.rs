//! `taisen solve tictactoe`: who wins with best play.

use super::{
    Goal, Lines,
    rules::read_diagram,
    tree::{LinesTree, Reach},
};
use crate::games::turns::search::{Search, Whim};

pub fn solve_line(line: &str) -> Result<(Option<String>, i32), String> {
    let (grid, mover) = read_diagram(line, Lines::TicTacToe.usual_size(), Goal::THREE)?;
    let has_lost = Goal::THREE.is_met_by(&grid, mover.other());
    if has_lost || grid.count(None) == 0 {
        return Ok((None, -i32::from(has_lost)));
    }
    let everything = Reach { width: 9, threats: 0, whim: Whim::default() };
    let tree = LinesTree::new(&grid, mover, Goal::THREE, everything);
    let (score, best) = Search::new(tree, 9..=9, 10).finish();
    Ok((best.map(|square| square.to_string()), score.signum()))
}
