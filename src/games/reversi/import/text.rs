//! Transcripts and PGN, which differ only in PGN's tags.
//!
//! Nothing in a transcript says whether a line is a new game or more of the last one, and blank
//! lines are no guide. So the board decides: a line goes on with a game that it can go on with.

use super::{
    record::{Record, Step, read_until},
    words::{Asides, Line, SURELY_MOVES},
};
use crate::games::{
    reversi::{Board, USUAL_SIZE},
    turns::{Side, Square},
};

pub fn read(file: &str) -> Vec<Record> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(file.lines().map(str::trim)) {
        if read_tag(line).is_some() {
            reader.read_tags(number, line);
        } else if !line.starts_with(['#', '%', ';']) {
            reader.read_moves(number, line);
        }
    }
    reader.close();
    reader.records
}

#[derive(Default)]
struct Reader {
    records: Vec<Record>,
    open: Option<Draft>,
    asides: Asides,
}

/// The game being read.
struct Draft {
    record: Record,
    /// The keys of its tags. PGN has some, and a transcript none.
    tags: Vec<String>,
    /// The board after its moves. None before the first, and after an illegal one.
    board: Option<Board>,
}

impl Reader {
    fn close(&mut self) {
        self.records.extend(self.open.take().map(|draft| draft.record));
    }

    fn draft(&mut self, line: usize) -> &mut Draft {
        let fresh = || Draft { record: Record::new(line), tags: Vec::new(), board: None };
        self.open.get_or_insert_with(fresh)
    }

    fn read_tags(&mut self, number: usize, mut line: &str) {
        self.asides = Asides::default();
        while let Some((key, value, rest)) = read_tag(line) {
            let has_ended = |it: &Draft| !it.record.steps.is_empty() || it.tags.contains(&key);
            if self.open.as_ref().is_some_and(has_ended) {
                self.close();
            }
            let Draft { record, tags, .. } = self.draft(number);
            match key.as_str() {
                "black" => record.name(Side::First, &value),
                "white" => record.name(Side::Second, &value),
                "size" => record.size = Some(value),
                "position" => record.diagram = Some(value),
                "fen" => record.fault = Some("its FEN tag is a notation that Taisen lacks".into()),
                _ => {}
            }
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
        let is_title = line.has_prose() && line.discs() < SURELY_MOVES && !is_midgame;
        if line.discs() > 0 && !is_title {
            if line.discs() >= SURELY_MOVES && !(is_pgn && is_midgame) {
                line.drop_label();
            }
            if self.open.as_ref().is_some_and(|draft| draft.ends_before(&line)) {
                self.close();
            }
            self.draft(number).extend(line.steps);
        }
        if line.has_result && self.open.as_ref().is_some_and(Draft::has_begun) {
            self.close();
        }
    }
}

impl Draft {
    fn has_begun(&self) -> bool {
        !self.record.steps.is_empty()
    }

    fn is_over(&self) -> bool {
        self.board.is_some_and(|board| board.is_over())
    }

    fn extend(&mut self, steps: Vec<Step>) {
        let board = if self.has_begun() { self.board } else { self.record.start().ok() };
        let mut squares = steps.iter().filter_map(Step::square);
        self.board = board.and_then(|board| squares.try_fold(board, |it, square| it.play(square)));
        self.record.steps.extend(steps);
    }

    /// Whether a line starts another game.
    fn ends_before(&self, line: &Line) -> bool {
        if !self.has_begun() || (!self.tags.is_empty() && !line.is_numbered_first) {
            return false;
        }
        let squares: Vec<Square> = line.steps.iter().filter_map(Step::square).collect();
        // No game names a square twice.
        let is_repeat =
            |square: &&Square| self.record.steps.iter().any(|step| step.square() == Some(**square));
        if line.is_numbered_first
            || self.is_over()
            || squares.iter().filter(is_repeat).nth(1).is_some()
        {
            return true;
        }
        let afresh = legal_run(Board::start(USUAL_SIZE), &squares);
        match self.board.map(|board| legal_run(board, &squares)) {
            // It fits both ways. A wrapped line would be no longer than the lines above it.
            Some(onward) if onward == afresh => afresh > self.record.steps.len().max(2),
            Some(onward) => afresh > onward,
            None => afresh >= SURELY_MOVES || (afresh > 0 && is_repeat(&&squares[0])),
        }
    }
}

/// How many of the moves can be played in a row.
fn legal_run(mut board: Board, squares: &[Square]) -> usize {
    squares.iter().map_while(|&square| board.play(square).map(|next| board = next)).count()
}

/// `[Key "value"]` at the start of the text: the key in lower case, the value, and what follows.
fn read_tag(text: &str) -> Option<(String, String, &str)> {
    let (key, rest) = text.strip_prefix('[')?.split_once('"')?;
    let (value, rest) = read_until(rest, '"')?;
    Some((key.trim().to_lowercase(), value, rest.split_once(']')?.1))
}
