//! Transcripts and PGN, which differ only in PGN's tags.
//!
//! Nothing in a transcript says whether a line is a new game or more of the last one, and blank
//! lines are no guide. So the board decides: a line goes on with a game that it can go on with.

use std::{collections::VecDeque, io};

use super::{
    Kind, Record, Scoresheet,
    scoresheet::Step,
    words::{Asides, Line, SURELY_MOVES, leading_board, narrowed, result_of},
};
use crate::games::{
    reversi::Board,
    turns::{Side, Situation, Square},
};

/// Twice the moves of the largest board. What follows changes no verdict on a game.
const MAX_STEPS: usize = 800;

pub fn read(
    lines: impl Iterator<Item = io::Result<String>>,
    chosen: Option<Kind>,
) -> impl Iterator<Item = Scoresheet> {
    let (mut reader, mut lines) = (Reader { chosen, ..Reader::default() }, (1..).zip(lines));
    std::iter::from_fn(move || {
        while reader.sheets.is_empty() {
            match lines.next() {
                Some((number, Ok(line))) => reader.read_line(number, line.trim()),
                Some((number, Err(error))) => {
                    reader.close();
                    reader.sheets.push_back(Scoresheet::at(number).faulty(error));
                }
                None => {
                    reader.close();
                    break;
                }
            }
        }
        reader.sheets.pop_front()
    })
}

#[derive(Default)]
struct Reader {
    chosen: Option<Kind>,
    sheets: VecDeque<Scoresheet>,
    open: Option<Draft>,
    asides: Asides,
    /// Rows of a board that is drawn over several lines.
    rows: String,
}

/// The game being read.
struct Draft {
    sheet: Scoresheet,
    /// The keys of its tags. PGN has some, and a transcript none.
    tags: Vec<String>,
    /// What it was taken for at its first moves.
    kind: Option<Kind>,
    /// The board after its moves. None before the first, and after an illegal one.
    now: Option<(Record, Situation)>,
}

impl Reader {
    fn close(&mut self) {
        self.sheets.extend(self.open.take().map(|draft| draft.sheet));
    }

    fn draft(&mut self, line: usize) -> &mut Draft {
        let fresh =
            || Draft { sheet: Scoresheet::at(line), tags: Vec::new(), kind: None, now: None };
        self.open.get_or_insert_with(fresh)
    }

    fn read_line(&mut self, number: usize, line: &str) {
        if read_tag(line).is_some() {
            self.read_tags(number, line);
        } else if !line.is_empty() && !line.starts_with(['#', '%', ';']) {
            let line = narrowed(line);
            let moves = self.read_board(number, &line);
            self.read_moves(number, &moves);
        }
    }

    /// Takes a board and its side to move off the start of a line, and returns the rest.
    fn read_board(&mut self, number: usize, line: &str) -> String {
        let text = format!("{} {line}", std::mem::take(&mut self.rows));
        match leading_board(&text) {
            (marks, Some((size, moves))) => {
                self.close();
                let sheet = &mut self.draft(number).sheet;
                (sheet.size, sheet.diagram) = (Some(size.to_string()), Some(marks.into()));
                moves.into()
            }
            // Two dashes are a pass, and a star is a result. A row is longer.
            (marks, None)
                if marks.len() == text.len() && line.len() >= 4 && text.len() < MAX_STEPS =>
            {
                self.rows = text;
                String::new()
            }
            _ => line.into(),
        }
    }

    fn read_tags(&mut self, number: usize, mut line: &str) {
        self.asides = Asides::default();
        while let Some((key, value, rest)) = read_tag(line) {
            if self.open.as_ref().is_some_and(|it| it.has_begun() || it.tags.contains(&key)) {
                self.close();
            }
            let Draft { sheet, tags, .. } = self.draft(number);
            apply_tag(sheet, &key, value);
            if matches!(key.as_str(), "event" | "black" | "white") || tags.is_empty() {
                tags.push(key);
            }
            line = rest.trim_start();
        }
        self.read_moves(number, line);
    }

    fn read_moves(&mut self, number: usize, text: &str) {
        let is_pgn = self.open.as_ref().is_some_and(|draft| !draft.tags.is_empty());
        let text = self.asides.strip(text);
        if !is_pgn {
            // A title's stray bracket must not swallow the games under it.
            self.asides = Asides::default();
        }
        let comment: &[char] = if is_pgn { &[';'] } else { &['#'] };
        let mut line = Line::read(text.split(comment).next().unwrap_or_default());
        let is_midgame =
            self.open.as_ref().is_some_and(|draft| draft.has_begun() && !draft.is_over());
        let is_title = line.has_prose() && line.stones() < SURELY_MOVES && !is_midgame;
        if line.stones() > 0 && !is_title {
            if line.stones() >= SURELY_MOVES && !(is_pgn && is_midgame) {
                line.drop_label();
            }
            if !is_pgn {
                line.drop_name();
            }
            if self.open.as_ref().is_some_and(|draft| draft.ends_before(&line)) {
                self.close();
            }
            let chosen = self.chosen;
            self.draft(number).extend(line.steps, chosen);
        }
        let open = self.open.as_mut().filter(|draft| draft.has_begun());
        if let (Some(result), Some(Draft { sheet, .. })) = (line.result, open) {
            sheet.lead = sheet.lead.or(result_of(&result));
            self.close();
        }
    }
}

fn apply_tag(sheet: &mut Scoresheet, key: &str, value: String) {
    let small = value.to_lowercase();
    match key {
        "black" | "x" => sheet.name(Side::First, &value),
        "white" | "o" => sheet.name(Side::Second, &value),
        "event" => sheet.kind = small.strip_prefix("taisen").and_then(Kind::named).or(sheet.kind),
        "game" => sheet.kind = Kind::named(&value).or(sheet.kind),
        "rule" | "rules" => sheet.set_rule(&value),
        "date" => sheet.set_date(&value),
        "result" => sheet.lead = result_of(&value),
        "termination" => sheet.is_timeout = small.contains("time"),
        "size" => sheet.size = Some(value),
        "position" => sheet.diagram = Some(value),
        "fen" => sheet.fault = Some("its FEN tag is a notation that Taisen lacks".into()),
        _ => {}
    }
}

impl Draft {
    fn has_begun(&self) -> bool {
        !self.sheet.steps.is_empty()
    }

    /// Whether six in a row end gomoku is only settled once all of the game is there.
    fn is_over(&self) -> bool {
        self.kind != Some(Kind::Gomoku) && self.now.as_ref().is_some_and(|(_, now)| now.is_over())
    }

    fn extend(&mut self, mut steps: Vec<Step>, chosen: Option<Kind>) {
        steps.truncate(MAX_STEPS - self.sheet.steps.len());
        let (is_first, squares) = (!self.has_begun(), squares_of(&steps));
        self.sheet.steps.extend(steps);
        if is_first {
            self.kind = self.sheet.kind(chosen);
            let record = self.kind.and_then(|kind| self.sheet.start(kind, None).ok());
            self.now = record.map(|it| (it.clone(), it.start));
        }
        self.now = self.now.take().filter(|_| self.kind != Some(Kind::Gomoku)).and_then(
            |(record, now)| {
                let now = squares.iter().try_fold(now, |now, &it| record.referee.play(&now, it))?;
                Some((record, now))
            },
        );
    }

    /// Whether a line starts another game.
    fn ends_before(&self, line: &Line) -> bool {
        if !self.has_begun() || (!self.tags.is_empty() && !line.is_numbered_first) {
            return false;
        }
        let (squares, played) = (squares_of(&line.steps), squares_of(&self.sheet.steps));
        // No game names a square twice.
        let repeats = squares.iter().filter(|it| played.contains(it)).count();
        if line.is_numbered_first || self.is_over() || repeats > 1 {
            return true;
        }
        let starts_with_a_repeat = played.contains(&squares[0]);
        let afresh = run(Board::start(8), &squares, Board::play);
        match &self.now {
            _ if self.kind == Some(Kind::Gomoku) => starts_with_a_repeat || afresh > SURELY_MOVES,
            Some((record, now)) => {
                match run(now.clone(), &squares, |now, it| record.referee.play(now, it)) {
                    0 if squares.len() >= SURELY_MOVES
                        && Kind::guess(&squares, None) == Some(Kind::Gomoku) =>
                    {
                        true
                    }
                    // It fits both ways. A wrapped line would be no longer than the lines above it.
                    onward if onward == afresh => afresh > self.sheet.steps.len().max(2),
                    onward => afresh > onward,
                }
            }
            None => afresh >= SURELY_MOVES || (afresh > 0 && starts_with_a_repeat),
        }
    }
}

fn squares_of(steps: &[Step]) -> Vec<Square> {
    steps.iter().filter_map(Step::square).collect()
}

/// How many of the moves can be played in a row.
fn run<T>(mut board: T, squares: &[Square], play: impl Fn(&T, Square) -> Option<T>) -> usize {
    squares.iter().map_while(|&square| play(&board, square).map(|next| board = next)).count()
}

/// `[Key "value"]` at the start of the text: the key in lower case, the value, and what follows.
fn read_tag(text: &str) -> Option<(String, String, &str)> {
    let (key, rest) = text.strip_prefix('[')?.split_once('"')?;
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next()? {
            '\\' => value.push(letters.next()?),
            '"' => break,
            letter => value.push(letter),
        }
    }
    Some((key.trim().to_lowercase(), value, letters.as_str().split_once(']')?.1))
}
