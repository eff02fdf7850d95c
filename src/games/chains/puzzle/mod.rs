//! A field, the pairs to come and perhaps a goal: what players share as links.

mod goal;
mod links;
mod solver;

pub use goal::Goal;
pub use solver::{Placement, TooLong, solve};

use super::{COLUMNS, Field, Pair};

pub struct Puzzle {
    /// As it was drawn, so a block may hang in the air.
    pub field: Field,
    pub turns: Vec<Turn>,
    pub goal: Option<Goal>,
}

#[derive(Clone, Copy)]
pub enum Turn {
    Pair(Pair),
    /// So many fall in each column.
    Jammers([u8; COLUMNS as usize]),
}
