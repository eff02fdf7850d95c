//! The moves in a log. Inputs are only wishes, so the rules are asked which of them were played.

use super::{Side, Square, Turn};
use crate::sim::{Game, Log, Sim, SpecError};

#[derive(Clone, Copy)]
pub struct Move {
    pub square: Square,
    pub side: Side,
    /// The frames that have run once it is on the board.
    pub frame: u32,
}

pub fn play_out(game: &'static dyn Game, log: &Log) -> Result<(Sim, Vec<Move>), SpecError> {
    let (mut sim, mut moves) = (Sim::new(game, &log.spec)?, Vec::new());
    for (frame, &inputs) in (0..).zip(&log.frames) {
        for record in log.records_at(frame) {
            sim.apply(record.seat, &record.change)?;
        }
        sim.step(inputs);
        let turn = sim.world().resource::<Turn>();
        let new = turn.last.filter(|_| usize::from(turn.number) > moves.len());
        moves.extend(new.map(|(square, side)| Move { square, side, frame: frame + 1 }));
    }
    Ok((sim, moves))
}
