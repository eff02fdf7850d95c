//! RenjuNet's XML, whose games have their moves in `<move>`.

use std::{
    collections::BTreeMap,
    io::{BufRead, Read},
};

use super::{Kind, MAX_GAME_BYTES, Scoresheet, scoresheet::RENJU, words::Line};
use crate::games::turns::Side;

/// The database lists about a tenth as many.
const MAX_NAMED: usize = 100_000;
const MAX_NAME_CHARS: usize = 40;

pub fn fits(head: &str) -> bool {
    head.contains("<move>") || (head.trim_start().starts_with('<') && head.contains("<database"))
}

pub fn read(mut file: impl BufRead) -> impl Iterator<Item = Scoresheet> {
    // By kind and number: each player's name and each tournament's first day.
    let mut known = BTreeMap::<(&str, u32), String>::new();
    let mut sheet = Scoresheet::default();
    std::iter::from_fn(move || {
        loop {
            let mut bytes = Vec::new();
            let read = file.by_ref().take(MAX_GAME_BYTES).read_until(b'<', &mut bytes);
            read.ok().filter(|&count| count > 0)?;
            let piece = String::from_utf8_lossy(&bytes);
            let (tag, text) = piece.trim_end_matches('<').split_once('>').unwrap_or_default();
            let value = |key| attribute(tag, key).unwrap_or_default();
            let named = |kind, key| known.get(&(kind, value(key).parse().ok()?)).cloned();
            let (kind, words) =
                match &*tag.split_whitespace().next().unwrap_or_default().to_ascii_lowercase() {
                    "player" => ("player", format!("{} {}", value("name"), value("surname"))),
                    "tournament" => ("tournament", value("start").into()),
                    "game" => {
                        sheet = Scoresheet::default();
                        sheet.name(Side::First, &named("player", "black").unwrap_or_default());
                        sheet.name(Side::Second, &named("player", "white").unwrap_or_default());
                        sheet.set_date(&named("tournament", "tournament").unwrap_or_default());
                        sheet.lead = value("bresult")
                            .parse::<f32>()
                            .ok()
                            .and_then(|it| it.partial_cmp(&0.5));
                        continue;
                    }
                    "move" => {
                        let (kind, steps) = (Some(Kind::Gomoku), Line::read(text).steps);
                        let sheet = std::mem::take(&mut sheet);
                        return Some(Scoresheet { kind, rule: Some(RENJU), steps, ..sheet });
                    }
                    _ => continue,
                };
            if let Some(number) = value("id").parse().ok().filter(|_| known.len() < MAX_NAMED) {
                known.insert((kind, number), words.chars().take(MAX_NAME_CHARS).collect());
            }
        }
    })
}

fn attribute<'a>(tag: &'a str, key: &str) -> Option<&'a str> {
    let mut parts = tag.split('"');
    std::iter::from_fn(|| parts.next().zip(parts.next())).find_map(|(before, value)| {
        let name = before.trim_end().strip_suffix('=')?.split_whitespace().last()?;
        name.eq_ignore_ascii_case(key).then_some(value)
    })
}
