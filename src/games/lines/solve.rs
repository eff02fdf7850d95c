//! `taisen solve`: who wins tic-tac-toe with best play, and gomoku's forbidden points and forced wins.

use serde::Serialize;

use super::{
    Goal, Lines, SIZES, Umpire, Variant,
    engine::{WinByFours, win_by_fours},
    forbidden_points,
    tree::TicTacToeTree,
};
use crate::games::{
    Answers, Inquiry, notation,
    turns::{
        Square,
        search::{Search, Whim},
        solve::{Solution, each_line, is_game, read_diagram},
    },
};

#[derive(Serialize)]
struct Threats {
    forbidden: Vec<String>,
    win: Option<Vec<String>>,
    /// False if there were too many fours to rule a win out.
    complete: bool,
}

pub fn solve(game: Lines, inquiry: Inquiry) -> Answers {
    let umpire = game.umpire(&inquiry.options);
    match game {
        Lines::TicTacToe => each_line(inquiry.lines, move |_, line| tic_tac_toe(umpire, line)),
        Lines::Gomoku => each_line(inquiry.lines, move |_, line| gomoku(umpire, line)),
    }
}

fn tic_tac_toe(umpire: Umpire, line: &str) -> Result<Solution, String> {
    let (grid, mover) = umpire.read_diagram(line.strip_prefix('3').unwrap_or(line))?;
    let has_lost = Goal::THREE.is_met_by(&grid, mover.other());
    if has_lost || grid.count(None) == 0 {
        return Ok(Solution { best: None, score: -i32::from(has_lost) });
    }
    let tree = TicTacToeTree::new(&grid, mover, Whim::default());
    let (score, best) = Search::new(tree, 9..=9, 10).finish();
    Ok(Solution { best: best.map(|square| square.to_string()), score: score.signum() })
}

fn gomoku(Umpire { size, variant, .. }: Umpire, line: &str) -> Result<Threats, String> {
    let (grid, mover) = match is_game(line) {
        true => notation::last_position(&Lines::Gomoku, line).map(|it| (it.grid, it.mover))?,
        false => read_diagram(line, |it| SIZES.contains(&it), size)?,
    };
    let written = |points: Vec<Square>| points.iter().map(Square::to_string).collect();
    let forbidden = if variant == Variant::Renju { forbidden_points(&grid) } else { Vec::new() };
    let (win, complete) = match win_by_fours(&grid, mover, variant) {
        WinByFours::Found(line) => (Some(written(line)), true),
        none => (None, none == WinByFours::Impossible),
    };
    Ok(Threats { forbidden: written(forbidden), win, complete })
}
