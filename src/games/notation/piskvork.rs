//! Piskvork's `.psq`: the size, then `x,y,ms` for each move, then the players' programs.

use std::{cmp::Ordering, io};

use super::{Kind, Scoresheet, scoresheet::Step};
use crate::games::turns::Square;

const TITLE: &str = "piskvorky";
/// More lines than this hold no game.
const MAX_LINES: usize = 10_000;

pub fn fits(head: &str) -> bool {
    head.lines().any(is_title)
}

fn is_title(line: &str) -> bool {
    line.trim_start().to_ascii_lowercase().starts_with(TITLE) && line.contains(',')
}

pub fn read(lines: impl Iterator<Item = io::Result<String>>) -> impl Iterator<Item = Scoresheet> {
    let mut lines = (1..).zip(lines).peekable();
    std::iter::from_fn(move || {
        let (number, title) = lines.find(|(_, it)| it.as_deref().is_ok_and(is_title))?;
        let mut sheet = headed(number, &title.ok()?.to_ascii_lowercase());
        let rest =
            std::iter::from_fn(|| lines.next_if(|(_, it)| !it.as_deref().is_ok_and(is_title)));
        let mut is_after_moves = false;
        for (_, line) in rest.take(MAX_LINES) {
            let line = match line {
                Ok(line) => line,
                Err(error) => return Some(sheet.faulty(error)),
            };
            match line.trim() {
                "" => {}
                line if is_after_moves || !line.contains(',') => {
                    is_after_moves = true;
                    add_name(&mut sheet, line);
                }
                line => sheet.steps.push(step(line).unwrap_or(Step::Unreadable(line.into()))),
            }
        }
        Some(sheet)
    })
}

/// `Piskvorky 20x20, 11:11, 0`. The last number is the winner, if it is 1 or 2.
fn headed(line: usize, title: &str) -> Scoresheet {
    let parts = Vec::from_iter(title.trim_start()[TITLE.len()..].split(',').map(str::trim));
    let size = match parts[0].split_once('x') {
        Some((width, height)) if width.trim() == height.trim() => width,
        _ => parts[0],
    };
    let lead = match parts.get(2) {
        Some(&"1") => Some(Ordering::Greater),
        Some(&"2") => Some(Ordering::Less),
        _ => None,
    };
    Scoresheet { kind: Some(Kind::Gomoku), size: Some(size.into()), lead, ..Scoresheet::at(line) }
}

fn step(line: &str) -> Option<Step> {
    let mut numbers = line.split(',').map(|it| it.trim().parse::<u8>().ok()?.checked_sub(1));
    let (column, row) = (numbers.next()??, numbers.next()??);
    (column < 26).then_some(Step::Stone(Square { row, column }, None))
}

fn add_name(sheet: &mut Scoresheet, line: &str) {
    let free = sheet.names.iter_mut().find(|it| it.is_none());
    if let Some(name) = free.filter(|_| line.contains(char::is_alphabetic) && !line.contains(',')) {
        let is_program = |it: &(&str, &str)| ["zip", "exe"].contains(&&*it.1.to_ascii_lowercase());
        *name = Some(line.rsplit_once('.').filter(is_program).map_or(line, |it| it.0).into());
    }
}
