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
            size.ok_or_else(|| say!("import-size", size = quote(text)))
        })?;
        Board::set_up(size, self.diagram.as_deref())
            .map_err(|problem| say!("error-position", problem = problem))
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
            // The rules have already made any pass that was due.
            let may_pass = moves.last().map_or(self.diagram.is_some(), |last| last.1 == mover);
            match *step {
                // After the last move come notes, and passes by both sides.
                Step::Pass | Step::Unreadable(_) if board.is_over() => {}
                Step::Pass if may_pass => {}
                Step::Pass => {
                    return Err(say!(
                        "import-needless-pass",
                        number = number,
                        side = side_to_move(&board)
                    ));
                }
                Step::Unreadable(ref word) => {
                    return Err(say!("import-no-move", number = number, word = quote(word)));
                }
                Step::Disc(square, side) => {
                    let next = board.play(square).filter(|_| side.is_none_or(|it| it == mover));
                    let refusal = || why_not(&board, square, side);
                    board = next.ok_or_else(|| {
                        say!("import-illegal", number = number, square = square, cause = refusal())
                    })?;
                    moves.push((square, mover));
                }
            }
        }
        if moves.is_empty() { Err(say!("import-no-moves")) } else { Ok((start, moves)) }
    }
}

fn side_to_move(board: &Board) -> String {
    say!(&format!("side-{}", SIDE_NAMES[board.mover().index()]))
}

fn why_not(board: &Board, square: Square, side: Option<Side>) -> String {
    if board.is_over() {
        say!("illegal-after-the-end")
    } else if !square.is_on(board.size()) {
        say!("illegal-off-the-board")
    } else if board.grid()[square].is_some() {
        say!("illegal-taken")
    } else if side.is_some_and(|side| side != board.mover()) {
        say!("illegal-out-of-turn", side = side_to_move(board))
    } else {
        say!("illegal-flips-nothing", side = side_to_move(board))
    }
}

pub fn quote(text: &str) -> String {
    format!("{:?}", String::from_iter(text.chars().take(QUOTED_CHARS)))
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
