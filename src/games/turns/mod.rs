//! What the board games share: cells, turn order, clocks, the cursor and resigning.
//! `docs/rules/boards.md` states the rules.
//!
//! A game hands [`install`] its opening and the systems that answer a stone. Those flip or judge,
//! mark the cells that can be played next, and pass the turn on.

mod analyst;
mod appraisal;
mod bot;
mod clock;
pub(super) mod digest;
pub(super) mod export;
mod grid;
mod hands;
mod intent;
mod moves;
mod order;
mod recorded;
pub(super) mod search;
mod square;
mod table;
pub(super) mod view;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use serde::Serialize;

pub(super) use analyst::StoneCounter;
pub use appraisal::{Appraisal, Appraiser, Effort, Worth};
pub(super) use bot::{Bot, Temper};
pub use clock::Clock;
pub(super) use clock::{CLOCK, INCREMENT, MOVE_TIME};
pub use grid::Grid;
pub(super) use grid::solve_lines;
pub(super) use hands::Hands;
pub use hands::Target;
pub use intent::{Choice, Intent};
pub(super) use moves::{Move, play_out};
pub(super) use order::finish;
pub use order::{Cursor, Turn};
pub(super) use recorded::Recorded;
pub use square::{Side, Square};

use crate::sim::{Cue, Cues, MatchWorld, Rules, Spec};

/// One square of the board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    pub square: Square,
    pub stone: Option<Side>,
    /// Whether the side to move may put a stone here.
    pub playable: bool,
}

/// The number of cells along an edge of the board.
#[derive(Resource, Clone, Copy)]
pub(super) struct BoardSize(pub u8);

/// The kinds of cue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Event {
    /// The subject is the square, and the value the side.
    Placed,
    /// The subject is the square, and the value its distance from the new disc.
    Flipped,
    /// The subject is the side, as for the rest.
    Passed,
    /// The side to move chose a cell that it cannot play.
    Refused,
    /// One of the last seconds began.
    Hurried,
    Ended,
}

impl Event {
    pub fn cue_at(self, cues: &mut Cues, square: Square, value: u8) {
        cues.push(self as u8, square.code(), IVec2::ZERO, value.into());
    }

    pub fn cue_for(self, cues: &mut Cues, side: Side) {
        cues.push(self as u8, side as u16, IVec2::ZERO, 0);
    }

    /// The recent cues of this kind, oldest first.
    pub fn cues(self, world: &World) -> impl DoubleEndedIterator<Item = &Cue> {
        world.resource::<Cues>().iter().filter(move |cue| cue.kind == self as u8)
    }
}

/// How a match begins.
pub(super) struct Opening {
    pub grid: Grid,
    pub mover: Side,
    pub playable: Vec<Square>,
}

/// Spawns the cells and the two players. `answer` runs in each frame in which a stone is placed.
pub(super) fn install<M>(
    spec: &Spec,
    rules: &mut Rules,
    opening: &Opening,
    answer: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    let control = clock::TimeControl::of(spec);
    for square in Square::all(opening.grid.size()) {
        let playable = opening.playable.contains(&square);
        rules.spawn(Cell { square, stone: opening.grid[square], playable });
    }
    for side in Side::BOTH {
        rules.spawn((side, Cursor::default(), control.fresh_clock()));
    }
    rules
        .constant(BoardSize(opening.grid.size()))
        .constant(control)
        .resource(Turn::first(opening.mover))
        .label::<Side>()
        .component::<Cell>()
        .component::<Cursor>()
        .component::<Clock>()
        .systems((
            order::concede,
            order::move_cursors,
            order::place_stone,
            answer.chain().run_if(order::stone_was_placed),
            clock::run_clocks,
        ));
}

/// The squares that the side to move may play, in reading order.
pub fn playable(world: &World) -> Vec<Square> {
    world.each::<Cell>().filter(|cell| cell.playable).map(|cell| cell.square).collect()
}

/// A side's own component, such as its clock.
fn part_of<C: Component + Copy>(world: &World, side: Side) -> C {
    *world.each::<C>().nth(side.index()).expect("both sides are spawned with the match")
}
