//! A game as a file gives it, and checking that against the rules.

use std::cmp::Ordering;

use chrono::NaiveDate;

use super::{
    Kind, Node, Record,
    record::{Ending, RESIGNED, TIMEOUT},
};
use crate::{
    games::turns::{AGREED, Side, Situation, Square},
    sim::Options,
};

/// The most of an unreadable word that an error quotes.
const QUOTED_CHARS: usize = 16;
/// Gomoku's rules, in the order that they are tried if a file does not say which it follows.
pub const FREE_STYLE: &str = "overline=on";
pub const EXACT: &str = "overline=off";
pub const RENJU: &str = "renju=on";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// With the side that played it, if the file says.
    Stone(Square, Option<Side>),
    Pass,
    Unreadable(String),
}

impl Step {
    pub fn square(&self) -> Option<Square> {
        if let Self::Stone(square, _) = *self { Some(square) } else { None }
    }
}

#[derive(Default)]
pub struct Scoresheet {
    /// Where it starts in a text, from 1.
    pub line: Option<usize>,
    pub kind: Option<Kind>,
    /// One of [`FREE_STYLE`], [`EXACT`] and [`RENJU`].
    pub rule: Option<&'static str>,
    pub names: [Option<String>; 2],
    pub date: Option<i64>,
    pub size: Option<String>,
    pub diagram: Option<String>,
    /// SGF's way to set the board: stones, empty squares, and the side to move.
    pub setting: Vec<(Square, Option<Side>)>,
    pub mover: Option<Side>,
    pub steps: Vec<Step>,
    /// Each from the first move.
    pub variations: Vec<Vec<Step>>,
    /// By how much Black won, or only whether.
    pub lead: Option<Ordering>,
    pub is_timeout: bool,
    /// What is wrong with it, apart from its moves.
    pub fault: Option<String>,
}

impl Scoresheet {
    pub fn at(line: usize) -> Self {
        Self { line: Some(line), ..Self::default() }
    }

    pub fn faulty(self, fault: impl ToString) -> Self {
        Self { fault: Some(fault.to_string()), ..self }
    }

    /// Keeps the side's own name if the file has none for the player.
    pub fn name(&mut self, side: Side, name: &str) {
        self.names[side.index()] = (!matches!(name.trim(), "" | "?")).then(|| name.into());
    }

    /// Takes a year with any month and day, or seconds from 1970. A day becomes its noon.
    pub fn set_date(&mut self, text: &str) {
        let mut numbers = text.trim().split(|it: char| !it.is_ascii_digit()).map(str::parse::<u32>);
        let mut next = || numbers.next().and_then(Result::ok);
        self.date = match next() {
            Some(seconds @ 100_000_000..) => Some(seconds.into()),
            Some(year @ 1000..=9999) => {
                let mut part = || next().filter(|&it| it > 0).unwrap_or(1);
                let day = NaiveDate::from_ymd_opt(year as i32, part(), part());
                day.and_then(|it| it.and_hms_opt(12, 0, 0)).map(|it| it.and_utc().timestamp())
            }
            _ => None,
        };
    }

    pub fn set_rule(&mut self, text: &str) {
        let text = text.to_ascii_lowercase();
        let known = [("renju", RENJU), ("rif", RENJU), ("exact", EXACT), ("standard", EXACT)];
        let mut known = known.into_iter().chain([("free", FREE_STYLE)]);
        self.rule = known.find(|it| text.contains(it.0)).map(|it| it.1).or(self.rule);
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        let steps = self.steps.iter().chain(self.variations.iter().flatten());
        steps.filter_map(Step::square).chain(self.setting.iter().map(|it| it.0))
    }

    fn stated_size(&self) -> Option<u8> {
        self.size.as_deref()?.trim().parse().ok()
    }

    /// What it says it is, or what the reader was told, or what it looks like.
    pub fn kind(&self, chosen: Option<Kind>) -> Option<Kind> {
        let is_set_up = self.diagram.is_some() || !self.setting.is_empty();
        let squares = Vec::from_iter(self.steps.iter().filter_map(Step::square));
        let moves = if is_set_up { &[] } else { &squares[..] };
        self.kind.or(chosen).or_else(|| Kind::guess(moves, self.stated_size()))
    }

    /// The game with no moves yet.
    pub fn start(&self, kind: Kind, rule: Option<&str>) -> Result<Record, String> {
        let (game, mut options) = (kind.game(), Options::defaults(kind.game().options()));
        let is_large = kind == Kind::Gomoku && self.squares().any(|it| !it.is_on(15));
        let size = self.size.clone().or(is_large.then(|| Square::MAX_SIZE.to_string()));
        if let Some(size) = size.filter(|it| kind != Kind::TicTacToe || it.trim() != "3") {
            let message = if kind == Kind::Reversi { "import-size" } else { "import-gomoku-size" };
            let assigned = options.assign(game.options(), &format!("size={}", size.trim()));
            assigned.map_err(|_| say!(message, size = quote(&size)))?;
        }
        if let Some(rule) = rule.filter(|_| kind == Kind::Gomoku) {
            options.assign(game.options(), rule).map_err(|error| error.to_string())?;
        }
        let mut record = Record::new(game, options).expect("each kind is a board game");
        let diagram =
            self.diagram.clone().map_or_else(|| self.set_board(&record.start), |it| Ok(Some(it)));
        let start = diagram.and_then(|it| record.referee.start_at(it.as_deref()));
        record.start = start.map_err(|problem| say!("error-position", problem = problem))?;
        Ok(record)
    }

    /// Some files list the usual first discs with the others, and some take them for granted.
    fn set_board(&self, usual: &Situation) -> Result<Option<String>, String> {
        if self.setting.is_empty() && self.mover.is_none() {
            return Ok(None);
        }
        let mut grid = usual.grid.clone();
        for &(square, stone) in &self.setting {
            if !square.is_on(grid.size()) {
                return Err(format!("{square}: {}", say!("illegal-off-the-board")));
            }
            grid[square] = stone;
        }
        let first = self
            .steps
            .first()
            .and_then(|it| if let Step::Stone(_, side) = it { *side } else { None });
        let is_passed = self.steps.first() == Some(&Step::Pass);
        let by_count = || Side::BOTH[usize::from(is_passed)];
        Ok(Some(grid.diagram(self.mover.or(first).unwrap_or_else(by_count))))
    }

    /// The game, or the first thing that is wrong with it.
    pub fn check(&self, chosen: Option<Kind>) -> Result<Record, String> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let kind = self.kind(chosen).ok_or_else(|| {
            say!("import-which-game", square = self.squares().next().unwrap_or(Square::centre(8)))
        })?;
        if let Some(chosen) = chosen.filter(|&it| it != kind) {
            let (game, wanted) = (kind.game().title(), chosen.game().title());
            return Err(say!("import-not-that-game", game = game, wanted = wanted));
        }
        let others = if kind == Kind::Gomoku { &[FREE_STYLE, EXACT, RENJU][..] } else { &[] };
        // Play may go on after six in a row, and a game of renju may end on a forbidden point.
        let mut record = self.play(kind, self.rule).or_else(|problem| {
            others.iter().find_map(|rule| self.play(kind, Some(rule)).ok()).ok_or(problem)
        })?;
        for (name, stated) in record.names.iter_mut().zip(&self.names) {
            *name = stated.clone().unwrap_or_else(|| name.clone());
        }
        Ok(Record { date: self.date, ending: self.lead.map(|it| self.ending(it)), ..record })
    }

    fn ending(&self, lead: Ordering) -> Ending {
        let winner = (lead != Ordering::Equal).then(|| Side::BOTH[usize::from(lead.is_lt())]);
        let reason = winner.map_or(AGREED, |_| if self.is_timeout { TIMEOUT } else { RESIGNED });
        Ending { winner, reason }
    }

    fn play(&self, kind: Kind, rule: Option<&str>) -> Result<Record, String> {
        let mut record = self.start(kind, rule)?;
        add_line(&mut record, &self.steps)?;
        for line in &self.variations {
            add_line(&mut record, line)
                .map_err(|it| say!("import-in-a-variation", problem = it))?;
        }
        Ok(record)
    }
}

fn add_line(record: &mut Record, steps: &[Step]) -> Result<(), String> {
    let (mut now, mut node, mut number) = (record.start.clone(), Node::ROOT, 1);
    // The rules have already made any pass that was due.
    let mut may_pass = record.diagram().is_some();
    for step in steps {
        match *step {
            // After the last move come notes, and passes by both sides.
            Step::Pass | Step::Unreadable(_) if now.is_over() => {}
            Step::Pass if may_pass => {}
            Step::Pass => {
                let side = record.referee.skin().side_name(now.mover);
                return Err(say!("import-needless-pass", number = number, side = side));
            }
            Step::Unreadable(ref word) => {
                return Err(say!("import-no-move", number = number, word = quote(word)));
            }
            Step::Stone(square, side) => {
                let next = record.referee.play(&now, square);
                let next =
                    next.filter(|_| side.is_none_or(|it| it == now.mover)).ok_or_else(|| {
                        let cause = why_not(record, &now, square, side);
                        say!("import-illegal", number = number, square = square, cause = cause)
                    })?;
                node = record.tree.add(node, square, now.mover);
                (may_pass, now, number) = (next.mover == now.mover, next, number + 1);
            }
        }
    }
    Ok(())
}

fn why_not(record: &Record, now: &Situation, square: Square, side: Option<Side>) -> String {
    if now.is_over() {
        say!("illegal-after-the-end")
    } else if !square.is_on(now.grid.size()) {
        say!("illegal-off-the-board")
    } else if now.grid[square].is_some() {
        say!("illegal-taken")
    } else if side.is_some_and(|side| side != now.mover) {
        say!("illegal-out-of-turn", side = record.referee.skin().side_name(now.mover))
    } else {
        record.referee.refusal(now.mover)
    }
}

pub fn quote(text: &str) -> String {
    format!("{:?}", String::from_iter(text.chars().take(QUOTED_CHARS)))
}
