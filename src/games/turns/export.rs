//! A match's moves as a transcript or as PGN.

use super::{BoardSize, Move, play_out};
use crate::{
    games::Notation,
    sim::{FRAME_LIMIT, Game, Log, Sim},
};

/// PGN's export format keeps its lines within this.
const LINE_WIDTH: usize = 79;

/// What a game calls things in PGN.
pub struct Dialect {
    pub sides: [&'static str; 2],
    /// The size that needs no `Size` tag.
    pub usual_size: u8,
    /// The result of a game that was played out, if that says more than who won.
    pub score: fn(&Sim) -> Option<String>,
}

pub fn export(
    game: &'static dyn Game,
    dialect: &Dialect,
    log: &Log,
    notation: Notation,
) -> Result<String, String> {
    let (sim, moves) = play_out(game, log).map_err(|error| error.to_string())?;
    match notation {
        Notation::Transcript if log.spec.position.is_some() => {
            Err("a transcript cannot hold this game's starting position; use --format pgn".into())
        }
        Notation::Transcript => Ok(moves.iter().map(|it| it.square.to_string()).collect()),
        Notation::Pgn => Ok(pgn(&sim, dialect, &moves)),
    }
}

fn pgn(sim: &Sim, dialect: &Dialect, moves: &[Move]) -> String {
    let result = (dialect.score)(sim).unwrap_or_else(|| plain_result(sim).into());
    let size = sim.world().resource::<BoardSize>().0;
    let mut tags = vec![("Event", format!("Taisen {}", sim.game().name()))];
    tags.extend(dialect.sides.into_iter().zip(sim.names().iter().map(ToString::to_string)));
    tags.push(("Result", result.clone()));
    tags.extend(sim.outcome().map(|outcome| ("Termination", outcome.reason.into())));
    tags.extend((size != dialect.usual_size).then(|| ("Size", size.to_string())));
    tags.extend(sim.spec().position.clone().map(|position| ("Position", position)));
    let tags = tags.iter().map(|(key, value)| format!("[{key} \"{}\"]\n", escape(value)));
    format!("{}\n{}", tags.collect::<String>(), wrap(numbered(moves).into_iter().chain([result])))
}

fn plain_result(sim: &Sim) -> &'static str {
    let Some(outcome) = sim.outcome().filter(|it| it.reason != FRAME_LIMIT) else { return "*" };
    outcome.winners.first().map_or("1/2-1/2", |winner| ["1-0", "0-1"][winner.index()])
}

fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}

/// Each number with its two moves. A pass is `--`.
fn numbered(moves: &[Move]) -> Vec<String> {
    let mut plies = Vec::new();
    for &Move { square, side, .. } in moves {
        if plies.len() % 2 != side.index() {
            plies.push(if plies.is_empty() { "...".into() } else { "--".into() });
        }
        plies.push(square.to_string());
    }
    (1..).zip(plies.chunks(2)).map(|(number, two)| format!("{number}. {}", two.join(" "))).collect()
}

fn wrap(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= LINE_WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word),
        }
    }
    lines.join("\n")
}
