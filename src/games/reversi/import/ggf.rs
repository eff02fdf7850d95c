//! GGF: each game is `(;`, properties such as `B[f5//0.01]`, and `;)`.

use super::record::{Record, Step, quote, read_until};
use crate::games::turns::Side;

const OPENER: &str = "(;";

/// Whether an opener is followed by a property. One in a comment or a name is not.
pub fn is_ggf(file: &str) -> bool {
    let mut lines = file.lines().filter(|line| !line.trim_start().starts_with('['));
    let starts_game = |after: &str| {
        let key = after.trim_start().trim_start_matches(|it: char| it.is_ascii_alphabetic());
        after.trim().is_empty() || key.starts_with('[')
    };
    lines.any(|line| line.split(OPENER).skip(1).any(starts_game))
}

pub fn read(file: &str) -> Vec<Record> {
    let (mut records, mut rest) = (Vec::new(), file);
    let (mut line, mut counted) = (1, 0);
    while let Some((_, game)) = rest.split_once(OPENER) {
        let offset = file.len() - game.len();
        line += file[counted..offset].matches('\n').count();
        counted = offset;
        let mut record = Record::new(line);
        rest = read_properties(game, &mut record);
        records.push(record);
    }
    records
}

/// Returns the text after the last property.
fn read_properties<'a>(mut text: &'a str, record: &mut Record) -> &'a str {
    loop {
        text = text.trim_start();
        let (key, after) =
            text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let Some((value, after)) = after.strip_prefix('[').and_then(|it| read_until(it, ']'))
        else {
            if !text.starts_with([';', ')']) {
                record.fault = Some("it breaks off before its closing ;)".into());
            }
            // A value that never closes takes the rest of the file with it.
            return if after.starts_with('[') { "" } else { text };
        };
        apply(&key.to_ascii_uppercase(), value.trim(), record);
        text = after;
    }
}

fn apply(key: &str, value: &str, record: &mut Record) {
    let is_any = |words: &[&str], text: &str| words.iter().any(|it| it.eq_ignore_ascii_case(text));
    match key {
        "GM" if !is_any(&["othello", "reversi"], value) => {
            record.fault = Some(say!("import-other-game", game = quote(value)));
        }
        "TY" if value.contains(['a', 'A']) => {
            record.fault = Some("it is an anti game, which the fewest discs win".into());
        }
        "PB" => record.name(Side::First, value),
        "PW" => record.name(Side::Second, value),
        "BO" => {
            let (size, diagram) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
            (record.size, record.diagram) = (Some(size.into()), Some(diagram.into()));
        }
        "B" | "W" => {
            let side = if key == "B" { Side::First } else { Side::Second };
            // After the square come the engine's score and the time taken.
            let word = value.split('/').next().unwrap_or_default().trim();
            record.steps.push(match word.parse() {
                Ok(square) => Step::Disc(square, Some(side)),
                Err(_) if is_any(&super::words::PASSES, word) => Step::Pass,
                Err(_) => Step::Unreadable(word.into()),
            });
        }
        _ => {}
    }
}
