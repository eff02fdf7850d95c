//! What follows a stone: a win, a full board, or the other side's turn.

use bevy::prelude::*;

use super::Goal;
use crate::{
    games::turns::{BoardSize, Cell, Grid, Opening, Side, Turn, finish},
    sim::{Cues, Verdict},
};

/// The reason of a match that a line won.
pub const LINE: &str = "line";

pub fn judge_stone(
    (size, goal, turn): (Res<BoardSize>, Res<Goal>, Res<Turn>),
    (mut verdict, mut cues): (ResMut<Verdict>, ResMut<Cues>),
    mut cells: Query<&mut Cell>,
) {
    let Some((stone, side)) = turn.last else { return };
    let grid = Grid::gather(size.0, &cells);
    if goal.lines_through(&grid, stone).next().is_some() {
        cells.iter_mut().for_each(|mut cell| cell.playable = false);
        finish(&mut verdict, &mut cues, Some(side), LINE);
    } else if grid.count(None) == 0 {
        finish(&mut verdict, &mut cues, None, "board-full");
    }
}

/// The start of a match: a diagram, or else an empty board.
pub fn set_up(size: u8, goal: Goal, diagram: Option<&str>) -> Result<Opening, String> {
    let empty = || Ok((Grid::empty(size), Side::First));
    let (grid, mover) = diagram.map_or_else(empty, |text| read_diagram(text, size, goal))?;
    let playable: Vec<_> = grid.squares(None).collect();
    if playable.is_empty() || goal.is_met_by(&grid, mover.other()) {
        return Err("the game is already over".into());
    }
    Ok(Opening { grid, mover, playable })
}

/// A board that play can reach, and its side to move, which the numbers of stones decide.
pub fn read_diagram(text: &str, size: u8, goal: Goal) -> Result<(Grid, Side), String> {
    let (grid, stated) = Grid::parse(text, size)?;
    let [x, o] = Side::BOTH.map(|side| grid.count(Some(side)));
    let (mover, name) = match x.checked_sub(o) {
        Some(0) => (Side::First, "X"),
        Some(1) => (Side::Second, "O"),
        _ => return Err(format!("X moves first, so there cannot be {x} X and {o} O")),
    };
    if stated.is_some_and(|side| side != mover) {
        Err(format!("with {x} X and {o} O it is {name}'s move"))
    } else if goal.is_met_by(&grid, mover) {
        Err(format!("play went on after {name} had won"))
    } else {
        Ok((grid, mover))
    }
}
