//! SGF and GGF. In both, a game is `(;`, properties such as `B[f5]`, and `)`.
//!
//! SGF parts its moves with `;` and nests its variations. GGF gives the board in `BO`, and each
//! move's score and time after slashes.

use std::{
    cmp::Ordering,
    io::{BufRead, Bytes},
    iter::Peekable,
};

use super::{
    Kind, MAX_GAME_BYTES, Scoresheet,
    scoresheet::{Step, quote},
    words::PASSES,
};
use crate::games::turns::{Side, Square};

/// The most moves of a game's variations, each counted from the first move.
const MAX_STEPS: usize = 200_000;

/// Whether an opener is followed by a property. One in a comment or a name is not.
pub fn fits(head: &str) -> bool {
    let starts_game = |after: &str| {
        let Some(node) = after.trim_start().strip_prefix(';') else { return false };
        let key = node.trim_start().trim_start_matches(|it: char| it.is_ascii_alphabetic());
        key.trim_start().starts_with('[')
    };
    let lines = head.lines().filter(|line| !line.trim_start().starts_with('['));
    String::from_iter(lines).split('(').skip(1).any(starts_game)
}

pub fn read(file: impl BufRead) -> impl Iterator<Item = Scoresheet> {
    let mut scanner = Scanner { bytes: file.bytes().peekable(), line: 1, last: 0, taken: 0 };
    let mut unopened = None;
    std::iter::from_fn(move || {
        let first = unopened.take();
        if first.is_none() {
            scanner.skip_to_a_game()?;
        }
        let mut game = Game { sheet: Scoresheet::at(scanner.line), ..Game::default() };
        unopened = game.read(&mut scanner, first);
        Some(game.sheet)
    })
}

enum Token {
    Open,
    Close,
    /// The key in capitals, and a value. A further value of the same key has an empty one.
    Property(String, String),
}

struct Scanner<R: BufRead> {
    bytes: Peekable<Bytes<R>>,
    line: usize,
    last: u8,
    /// Of this game.
    taken: u64,
}

impl<R: BufRead> Scanner<R> {
    fn byte(&mut self) -> Option<u8> {
        let byte = self.bytes.next()?.ok()?;
        self.line += usize::from(byte == b'\r' || (byte == b'\n' && self.last != b'\r'));
        (self.last, self.taken) = (byte, self.taken + 1);
        Some(byte)
    }

    fn skip_to_a_game(&mut self) -> Option<()> {
        let mut is_open = false;
        loop {
            match self.byte()? {
                b';' if is_open => break,
                byte => is_open = byte == b'(' || (is_open && byte.is_ascii_whitespace()),
            }
        }
        self.taken = 0;
        Some(())
    }

    /// None at the end of the file, or of what one game may take.
    fn token(&mut self) -> Option<Token> {
        let mut key = String::new();
        while self.taken < MAX_GAME_BYTES {
            match self.byte()? {
                b'(' => return Some(Token::Open),
                b')' => return Some(Token::Close),
                b'[' => return Some(Token::Property(key, self.value()?)),
                b';' => key.clear(),
                byte if byte.is_ascii_alphanumeric() => key.push(byte.to_ascii_uppercase().into()),
                _ => {}
            }
        }
        None
    }

    fn value(&mut self) -> Option<String> {
        let mut value = Vec::new();
        while self.taken < MAX_GAME_BYTES {
            match self.byte()? {
                b']' => return Some(String::from_utf8_lossy(&value).trim().into()),
                b'\\' => value.push(self.byte()?),
                byte => value.push(byte),
            }
        }
        None
    }
}

#[derive(Default)]
struct Game {
    sheet: Scoresheet,
    /// The moves to where the reader is, and how many there were at each open bracket.
    line: Vec<Step>,
    forks: Vec<usize>,
    /// Whether the line has moves that the sheet lacks.
    is_fresh: bool,
    steps: usize,
}

impl Game {
    /// Returns the next game's first property, if that began before this one had closed.
    fn read(
        &mut self,
        scanner: &mut Scanner<impl BufRead>,
        mut first: Option<Token>,
    ) -> Option<Token> {
        let mut key = String::new();
        let next = loop {
            match first.take().or_else(|| scanner.token()) {
                Some(Token::Open) => self.forks.push(self.line.len()),
                Some(Token::Close) => {
                    self.keep_line();
                    self.line.truncate(self.forks.pop()?);
                }
                Some(Token::Property(name, value))
                    if !self.forks.is_empty() && ["GM", "FF"].contains(&&*name) =>
                {
                    break Some(Token::Property(name, value));
                }
                Some(Token::Property(name, value)) => {
                    key = if name.is_empty() { key } else { name };
                    self.apply(&key, &value);
                }
                None => break None,
            }
        };
        self.sheet.fault = Some(match std::mem::take(&mut scanner.taken) {
            MAX_GAME_BYTES.. => say!("import-too-long"),
            _ => say!("import-breaks-off"),
        });
        next
    }

    fn keep_line(&mut self) {
        if !std::mem::take(&mut self.is_fresh) {
            return;
        }
        self.steps += self.line.len();
        if self.steps > MAX_STEPS {
            self.sheet.fault = Some(say!("import-too-long"));
        } else if self.sheet.steps.is_empty() {
            self.sheet.steps = self.line.clone();
        } else {
            self.sheet.variations.push(self.line.clone());
        }
    }

    fn apply(&mut self, key: &str, value: &str) {
        let sheet = &mut self.sheet;
        match key {
            "GM" => match kind_of(value) {
                Ok(kind) => sheet.kind = Some(kind),
                Err(game) => sheet.fault = Some(say!("import-other-game", game = game)),
            },
            "TY" if value.contains(['a', 'A']) => sheet.fault = Some(say!("import-anti-game")),
            "PB" => sheet.name(Side::First, value),
            "PW" => sheet.name(Side::Second, value),
            "DT" => sheet.set_date(value),
            "RU" => sheet.set_rule(value),
            "RE" => (sheet.lead, sheet.is_timeout) = result_of(value),
            "SZ" => sheet.size = Some(value.into()),
            "PL" => sheet.mover = Some(Side::BOTH[usize::from(value.starts_with(['W', 'w', '2']))]),
            "BO" => {
                let (size, diagram) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
                (sheet.size, sheet.diagram) = (Some(size.into()), Some(diagram.into()));
                sheet.kind.get_or_insert(Kind::Reversi);
            }
            "AB" => self.set(value, Some(Side::First)),
            "AW" => self.set(value, Some(Side::Second)),
            "AE" => self.set(value, None),
            "B" => self.play(value, Side::First),
            "W" => self.play(value, Side::Second),
            _ => {}
        }
        if self.sheet.kind == Some(Kind::Gomoku) && self.sheet.size.as_deref() == Some("3") {
            self.sheet.kind = Some(Kind::TicTacToe);
        }
    }

    /// A point, or a rectangle's two corners.
    fn set(&mut self, value: &str, stone: Option<Side>) {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (Some(from), Some(to)) = (point(from), point(to)) else {
            return self.sheet.fault = Some(say!("import-no-point", word = quote(value)));
        };
        if !self.line.is_empty() || self.sheet.setting.len() > MAX_STEPS {
            return self.sheet.fault = Some(say!("import-set-midway"));
        }
        for row in from.row..=to.row {
            let squares = (from.column..=to.column).map(|column| (Square { row, column }, stone));
            self.sheet.setting.extend(squares);
        }
    }

    fn play(&mut self, value: &str, side: Side) {
        let word = value.split('/').next().unwrap_or_default().trim().to_ascii_lowercase();
        // On a board that has no such points, `pa` and `tt` are passes.
        let size = self.sheet.size.as_deref().and_then(|it| it.parse().ok()).unwrap_or(8);
        let is_pass = word.is_empty() || word == "tt" || PASSES.contains(&&*word);
        self.is_fresh = true;
        self.line.push(match point(&word) {
            Some(square) if !is_pass || square.is_on(size) => Step::Stone(square, Some(side)),
            _ if is_pass => Step::Pass,
            _ => Step::Unreadable(word),
        });
    }
}

/// `f5`, or two letters for the column and the row.
fn point(text: &str) -> Option<Square> {
    match text.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(Square { column: column - b'a', row: row - b'a' })
        }
        _ => text.trim().parse().ok(),
    }
}

/// Otherwise what to call the game.
fn kind_of(value: &str) -> Result<Kind, String> {
    match value {
        "1" => Err("Go".into()),
        "2" => Ok(Kind::Reversi),
        "4" => Ok(Kind::Gomoku),
        _ if value.parse::<u8>().is_ok() => Err(format!("GM[{value}]")),
        _ => Kind::named(value).ok_or_else(|| quote(value)),
    }
}

/// SGF's `B+R`, `W+Time` and `Draw`, or GGF's margin for Black as in `-64.00:t`.
fn result_of(value: &str) -> (Option<Ordering>, bool) {
    let value = value.to_ascii_lowercase();
    let lead = match value.split(':').next().unwrap_or_default() {
        won if won.starts_with("b+") => Some(Ordering::Greater),
        won if won.starts_with("w+") => Some(Ordering::Less),
        "draw" => Some(Ordering::Equal),
        margin => margin.parse::<f32>().ok().and_then(|it| it.partial_cmp(&0.0)),
    };
    (lead, value.contains("+t") || value.contains(":t"))
}
