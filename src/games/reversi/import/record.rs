//! A game as a file gives it, and checking that against the rules.

use crate::games::{
    reversi::{Board, SIDE_NAMES, SIZES, USUAL_SIZE},
    turns::{Side, Square},
};

/// The most of an unreadable word that an error quotes.
const QUOTED_CHARS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// With the side that played it, if the file says.
    Disc(Square, Option<Side>),
    Pass,
    Unreadable(String),
}

impl Step {
    pub fn square(&self) -> Option<Square> {
        if let Self::Disc(square, _) = *self { Some(square) } else { None }
    }
}

pub struct Record {
    /// Where it starts in the file, from 1.
    pub line: usize,
    pub names: [String; 2],
    pub size: Option<String>,
    pub diagram: Option<String>,
    pub steps: Vec<Step>,
    /// What is wrong with it, apart from its moves.
    pub fault: Option<String>,
}

impl Record {
    pub fn new(line: usize) -> Self {
        let names = SIDE_NAMES.map(String::from);
        Self { line, names, size: None, diagram: None, steps: Vec::new(), fault: None }
    }

    /// Keeps the side's own name if the file has none for the player.
    pub fn name(&mut self, side: Side, name: &str) {
        if !matches!(name.trim(), "" | "?") {
            self.names[side.index()] = name.into();
        }
    }

    pub fn start(&self) -> Result<Board, String> {
        let size = self.size.as_deref().map_or(Ok(USUAL_SIZE), |text| {
            let size = text.trim().parse::<u8>().ok().filter(|&it| SIZES.contains(&it.into()));
            size.ok_or_else(|| format!("the board's size is 4, 6, 8 or 10, not {:?}", quote(text)))
        })?;
        Board::set_up(size, self.diagram.as_deref())
            .map_err(|problem| format!("the starting position is not valid: {problem}"))
    }

    /// The starting board and each move with its side, or the first thing that is wrong.
    pub fn check(&self) -> Result<(Board, Vec<(Square, Side)>), String> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let (start, mut moves) = (self.start()?, Vec::<(Square, Side)>::new());
        let mut board = start;
        for step in &self.steps {
            let (number, mover) = (moves.len() + 1, board.mover());
            let name = SIDE_NAMES[mover.index()];
            // The rules have already made any pass that was due.
            let may_pass = moves.last().map_or(self.diagram.is_some(), |last| last.1 == mover);
            match *step {
                // After the last move come notes, and passes by both sides.
                Step::Pass | Step::Unreadable(_) if board.is_over() => {}
                Step::Pass if may_pass => {}
                Step::Pass => return Err(format!("move {number}: {name} passes but has a move")),
                Step::Unreadable(ref word) => {
                    return Err(format!("move {number}: {:?} is not a move", quote(word)));
                }
                Step::Disc(square, side) => {
                    let next = board.play(square).filter(|_| side.is_none_or(|it| it == mover));
                    let refusal = || why_not(&board, square, side);
                    board = next.ok_or_else(|| {
                        format!("move {number}: {square} is illegal: {}", refusal())
                    })?;
                    moves.push((square, mover));
                }
            }
        }
        if moves.is_empty() { Err("it has no moves".into()) } else { Ok((start, moves)) }
    }
}

fn why_not(board: &Board, square: Square, side: Option<Side>) -> String {
    let name = SIDE_NAMES[board.mover().index()];
    if board.is_over() {
        "the game is over".into()
    } else if !square.is_on(board.size()) {
        "it is off the board".into()
    } else if board.grid()[square].is_some() {
        "the square is taken".into()
    } else if side.is_some_and(|side| side != board.mover()) {
        format!("it is {name}'s turn")
    } else {
        format!("it flips nothing for {name}")
    }
}

pub fn quote(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

/// Reads up to `end`, which a backslash escapes. Returns the value and the text after `end`.
pub fn read_until(text: &str, end: char) -> Option<(String, &str)> {
    let (mut value, mut letters) = (String::new(), text.chars());
    loop {
        match letters.next()? {
            '\\' => value.push(letters.next()?),
            letter if letter == end => return Some((value, letters.as_str())),
            letter => value.push(letter),
        }
    }
}
