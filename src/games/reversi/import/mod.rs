//! Games from elsewhere: transcripts, PGN and GGF, told apart by their looks.

mod ggf;
mod record;
mod text;
mod words;

use super::{Reversi, SIZE};
use crate::{
    games::turns::{Choice, Intent},
    sim::{Entrant, Inputs, Log, Spec},
};
use record::Record;

/// The pace of an imported replay: half a second a move.
const FRAMES_A_MOVE: usize = 30;

pub fn import(file: &str) -> Vec<Result<Log, String>> {
    let file = crate::text::with_plain_line_ends(file);
    let records = if ggf::is_ggf(&file) { ggf::read(&file) } else { text::read(&file) };
    if records.is_empty() {
        return vec![Err(say!("import-no-reversi"))];
    }
    let log = |(number, record): (u32, Record)| {
        to_log(&record).map_err(|problem| {
            say!("import-problem", number = number, line = record.line, problem = problem)
        })
    };
    (1..).zip(records).map(log).collect()
}

fn to_log(record: &Record) -> Result<Log, String> {
    let (start, moves) = record.check()?;
    let mut spec =
        Spec::new(&Reversi, 0, record.names.iter().map(|it| Entrant::named(it)).collect());
    spec.options.set(&SIZE, start.size().into());
    let is_set_up = start != super::Board::start(start.size());
    spec.position = is_set_up.then(|| start.grid().diagram(start.mover()));
    let mut log = Log::new(spec);
    log.frames.reserve_exact(moves.len() * FRAMES_A_MOVE);
    for (number, &(square, side)) in (0..).zip(&moves) {
        let mut inputs = Inputs::default();
        let choice = Some(Choice { square, number });
        inputs[side.seat()] = Intent { cursor: Some(square), choice, resign: false }.into();
        log.frames.extend([Inputs::default(); FRAMES_A_MOVE - 1]);
        log.frames.push(inputs);
    }
    Ok(log)
}
