//! Positions for `taisen solve`, one a line.

use serde::Serialize;

use super::{Grid, Side, read_mark};
use crate::games::Answers;

/// The answer for a game that can be played out.
#[derive(Serialize)]
pub struct Solution {
    pub best: Option<String>,
    pub score: i32,
}

/// Answers each line as it comes. `solve` gets its number too.
pub fn each_line<T: Serialize>(
    lines: impl Iterator<Item = String> + 'static,
    mut solve: impl FnMut(u32, &str) -> Result<T, String> + 'static,
) -> Answers {
    Box::new((1..).zip(lines).filter_map(move |(number, line)| {
        let position = Some(position_in(&line)).filter(|it| !it.is_empty())?;
        let is_prose = position.chars().any(|it| it.is_alphabetic() && read_mark(it).is_err());
        let hint = if is_prose && !is_game(position) { " (start a title with #)" } else { "" };
        let answer = solve(number, position).map_err(|why| format!("line {number}: {why}{hint}"));
        Some(answer.map(|it| serde_json::to_string(&it).expect("an answer is plain data")))
    }))
}

/// Whether it is a whole game in GGF or SGF.
pub fn is_game(position: &str) -> bool {
    position.starts_with("(;")
}

/// The line without its comment, and without the brackets of GGF's `BO[…]`.
fn position_in(line: &str) -> &str {
    if is_game(line.trim()) {
        return line.trim();
    }
    let text = line.split(['#', ';', '%']).next().unwrap_or_default().trim();
    let bracketed = text.split_once('[').and_then(|(key, rest)| {
        let is_board = key.is_empty() || key.trim().eq_ignore_ascii_case("bo");
        rest.strip_suffix(']').filter(|_| is_board)
    });
    bracketed.unwrap_or(text).trim()
}

/// A diagram that may start with its size. With no side to move, it is the first's turn.
pub fn read_diagram(
    text: &str,
    is_size: impl Fn(u8) -> bool,
    usual_size: u8,
) -> Result<(Grid, Side), String> {
    let (stated, marks) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let counted = marks.chars().filter(|&it| read_mark(it).is_ok()).count();
    let fitting =
        (1..=u8::MAX).find(|&it| (usize::from(it).pow(2)..).take(2).any(|n| n == counted));
    let size = match stated {
        "" => fitting.filter(|&it| is_size(it)).unwrap_or(usual_size),
        _ => (stated.parse().ok().filter(|&it| is_size(it)))
            .ok_or_else(|| format!("the board cannot have the size {stated:.8}"))?,
    };
    let (grid, mover) = Grid::parse(marks, size)?;
    Ok((grid, mover.unwrap_or(Side::First)))
}
