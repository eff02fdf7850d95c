//! Board games as other programs write them. `docs/commands.md` lists the forms.
//!
//! A reader for each form fills in a `Scoresheet`, one game at a time, and checking that against the
//! rules gives a [`Record`].

mod kind;
mod piskvork;
mod quest;
mod record;
mod renjunet;
mod scoresheet;
mod sgf;
mod text;
mod tree;
mod words;
mod writing;
mod wthor;

use std::io::{BufReader, Cursor, Read};

use kind::Kind;
pub use record::Record;
use scoresheet::Scoresheet;
pub(super) use tree::{MoveTree, Node};
pub use writing::Form;
pub use wthor::{MAX_PLAYERS_BYTES, read_players};

use super::{Cabinet, turns::Situation};
use crate::{
    sim::Log,
    text::{Lines, decoding},
};

/// The form is told from so much of a file's start.
const HEAD_BYTES: u64 = 16 << 10;
/// The most text of one game, with its comments and variations.
const MAX_GAME_BYTES: u64 = 1 << 20;

type Scoresheets<'a> = Box<dyn Iterator<Item = Scoresheet> + 'a>;

/// What a file may leave unsaid.
#[derive(Default)]
#[non_exhaustive]
pub struct Hints<'a> {
    pub game: Option<&'a dyn Cabinet>,
    /// The names that a WTHOR file's numbers stand for.
    pub players: Vec<String>,
}

/// Whether the game's files are read here.
pub fn knows(game: &dyn Cabinet) -> bool {
    Kind::named(game.name()).is_some()
}

/// Whether a file that starts so is a WTHOR database, which is the one form that is not text.
pub fn is_wthor(file: &[u8]) -> bool {
    wthor::year(file).is_some()
}

/// Each game of a file, read as it is asked for, or what is wrong with it. There is at least one item.
pub fn read<'a>(
    file: impl Read + 'a,
    Hints { game, players }: Hints,
) -> impl Iterator<Item = Result<Record, String>> + 'a {
    let chosen = game.and_then(|game| Kind::named(game.name()));
    let (sheets, problem) = match scoresheets(file, chosen, players) {
        Ok(sheets) if chosen == Some(Kind::Reversi) => (Some(sheets), say!("import-no-reversi")),
        Ok(sheets) => (Some(sheets), say!("import-no-game")),
        Err(problem) => (None, problem),
    };
    let records = (1..).zip(sheets.into_iter().flatten()).map(move |(number, sheet)| {
        sheet.check(chosen).map_err(|problem| match sheet.line {
            Some(line) => say!("import-problem", number = number, line = line, problem = problem),
            None => say!("import-problem-in-game", number = number, problem = problem),
        })
    });
    let mut records = records.peekable();
    records.peek().is_none().then_some(Err(problem)).into_iter().chain(records)
}

fn scoresheets<'a>(
    file: impl Read + 'a,
    chosen: Option<Kind>,
    players: Vec<String>,
) -> Result<Scoresheets<'a>, String> {
    let (head, file) = with_head(file)?;
    if let Some(year) = wthor::year(&head) {
        return Ok(Box::new(wthor::read(BufReader::new(file), year, players)));
    }
    let (head, file) = with_head(decoding(file))?;
    let (head, file) = (crate::text::decode(&head), BufReader::new(file));
    let head = crate::text::with_plain_line_ends(&head).to_ascii_lowercase();
    Ok(match head.as_str() {
        head if head.contains('\0') => return Err(say!("import-not-text")),
        head if quest::fits(head) => Box::new(quest::read(file)),
        head if renjunet::fits(head) => Box::new(renjunet::read(file)),
        head if sgf::fits(head) => Box::new(sgf::read(file)),
        head if piskvork::fits(head) => Box::new(piskvork::read(Lines::new(file))),
        _ => Box::new(text::read(Lines::new(file), chosen)),
    })
}

/// The start of a file, and the whole file still to be read.
fn with_head(mut file: impl Read) -> Result<(Vec<u8>, impl Read), String> {
    let mut head = Vec::new();
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(|error| error.to_string())?;
    Ok((head.clone(), Cursor::new(head).chain(file)))
}

pub(super) fn logs(text: &str, game: Option<&dyn Cabinet>) -> Vec<Result<Log, String>> {
    let records = read(text.as_bytes(), Hints { game, ..Hints::default() });
    records.map(|record| record?.log()).collect()
}

/// Where one game in GGF or SGF has got to.
pub(super) fn last_position(game: &dyn Cabinet, text: &str) -> Result<Situation, String> {
    let sheet = sgf::read(text.as_bytes()).next().ok_or_else(|| say!("import-no-game"))?;
    let record = sheet.check(Kind::named(game.name()))?;
    Ok(record.situation_at(record.tree.end_of_line(Node::ROOT)))
}
