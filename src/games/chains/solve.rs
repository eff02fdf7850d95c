//! Boards as text, and `taisen solve chains`.

use std::fmt;

use serde::Serialize;

use super::{Block, COLUMNS, Cell, Colour, Field, ROWS, cells::STACK_ROWS};
use crate::games::Answers;

const LETTERS: [(char, Option<Block>); 7] = [
    ('.', None),
    ('R', Some(Block::Coloured(Colour::Red))),
    ('G', Some(Block::Coloured(Colour::Green))),
    ('B', Some(Block::Coloured(Colour::Blue))),
    ('Y', Some(Block::Coloured(Colour::Yellow))),
    ('P', Some(Block::Coloured(Colour::Purple))),
    ('O', Some(Block::Jammer)),
];

#[derive(Serialize)]
struct Answer {
    chains: usize,
    score: u32,
    steps: Vec<u32>,
    after: Vec<String>,
}

/// Boards are separated by blank lines. Lines that start with `#` are titles or comments.
pub(super) fn solve(text: &str) -> Answers {
    let lines: Vec<(usize, &str)> = numbered_lines(text).collect();
    let boards = lines.split(|(_, line)| line.is_empty()).filter(|rows| !rows.is_empty());
    let boards: Vec<_> = boards.map(parse_rows).collect();
    Box::new(boards.into_iter().map(|board| {
        let mut field = board?;
        let steps: Vec<u32> = field.steps_from(1).collect();
        let after = field.to_string().lines().map(String::from).collect();
        let answer = Answer { chains: steps.len(), score: steps.iter().sum(), steps, after };
        Ok(serde_json::to_string(&answer).expect("an answer is plain data"))
    }))
}

/// One board: rows from the top down.
pub(super) fn parse_board(text: &str) -> Result<Field, String> {
    parse_rows(&numbered_lines(text).filter(|(_, line)| !line.is_empty()).collect::<Vec<_>>())
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.starts_with('#'))
}

fn parse_rows(rows: &[(usize, &str)]) -> Result<Field, String> {
    let mut field = Field::default();
    for (row, &(line, text)) in (0..).zip(rows.iter().rev()) {
        let blocks = parse_row(text).map_err(|problem| format!("line {line}: {problem}"))?;
        if row == ROWS {
            return Err(format!(
                "line {line}: a board has at most {ROWS} rows; put a blank line between boards"
            ));
        }
        for (column, block) in (0..).zip(blocks) {
            let Some(block) = block else { continue };
            if row < STACK_ROWS && field.height(column) < row {
                return Err(format!(
                    "line {line}: the block in column {} has nothing under it",
                    column + 1
                ));
            }
            field.set(Cell { column, row }, block);
        }
    }
    Ok(field)
}

fn parse_row(text: &str) -> Result<[Option<Block>; COLUMNS as usize], String> {
    let block = |letter: char| {
        let known = LETTERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
        known.map(|&(_, block)| block).ok_or_else(|| {
            format!("{letter:?} is not one of R, G, B, Y, P, O or a dot (start a title with #)")
        })
    };
    let blocks = text.chars().filter(|letter| !letter.is_whitespace()).map(block);
    let blocks = blocks.collect::<Result<Vec<_>, _>>()?;
    blocks.try_into().map_err(|row: Vec<_>| format!("a row has {COLUMNS} cells, not {}", row.len()))
}

impl std::str::FromStr for Field {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_board(text)
    }
}

/// Rows from the highest block down, a line each.
impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.occupied().iter().map(|cell| cell.row + 1).max().unwrap_or(0);
        for row in (0..rows).rev() {
            let blocks = (0..COLUMNS).map(|column| self.get(Cell { column, row }));
            let letters = blocks.flat_map(|block| LETTERS.iter().find(|known| known.1 == block));
            writeln!(out, "{}", letters.map(|known| known.0).collect::<String>())?;
        }
        Ok(())
    }
}
