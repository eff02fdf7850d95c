//! One line of a transcript or of PGN's moves.

use super::record::Step;

/// Longest first, since moves may follow with no space between.
pub const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

/// So many squares together are moves, whatever words are around them.
pub const SURELY_MOVES: usize = 3;

#[derive(Default)]
pub struct Line {
    pub steps: Vec<Step>,
    /// Whether its first move is numbered 1.
    pub is_numbered_first: bool,
    /// Whether a result such as `34-30` or `*` closes it.
    pub has_result: bool,
}

/// Comments in braces and variations in brackets, which may run over several lines.
#[derive(Default)]
pub struct Asides {
    in_comment: bool,
    variations: u32,
}

impl Asides {
    pub fn is_open(&self) -> bool {
        self.in_comment || self.variations > 0
    }

    /// The line with a space for each character of an aside.
    pub fn strip(&mut self, line: &str) -> String {
        let mut keep = |letter: char| {
            match (self.in_comment, letter) {
                (_, '{' | '}') => self.in_comment = letter == '{',
                (false, '(') => self.variations += 1,
                (false, ')') => self.variations = self.variations.saturating_sub(1),
                _ if !self.is_open() => return letter,
                _ => {}
            }
            ' '
        };
        line.chars().map(&mut keep).collect()
    }
}

impl Line {
    pub fn read(text: &str) -> Self {
        let (mut line, mut has_moves) = (Self::default(), false);
        for word in text.split(|it: char| it.is_whitespace() || ",;|\"".contains(it)) {
            if is_result(word) {
                line.has_result = has_moves || line.steps.is_empty();
                if has_moves {
                    break;
                }
            } else if !word.is_empty() {
                line.is_numbered_first |= !has_moves && (word == "1" || word.starts_with("1."));
                // What looked like a result came before the moves: a date, say.
                line.has_result = false;
                let steps = read_word(word);
                has_moves |= steps.iter().any(|step| step.square().is_some());
                line.steps.extend(steps);
            }
        }
        line
    }

    pub fn discs(&self) -> usize {
        self.steps.iter().filter_map(Step::square).count()
    }

    pub fn has_prose(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Unreadable(_)))
    }

    /// Drops words that come before the moves, such as `Game 3:`.
    pub fn drop_label(&mut self) {
        let label = self.steps.iter().take_while(|step| step.square().is_none()).count();
        if self.steps[..label].iter().any(|step| *step != Step::Pass) {
            self.steps.drain(..label);
        }
    }
}

fn is_result(word: &str) -> bool {
    let is_score = |part: &str| {
        !part.is_empty() && part.chars().all(|it| it.is_ascii_digit() || "/½".contains(it))
    };
    word == "*" || word.split_once(['-', '–', ':']).is_some_and(|(a, b)| is_score(a) && is_score(b))
}

/// A word that does not start with a move may still end in some, as `moves=f5d6c3` does.
fn read_labelled(word: &str) -> Vec<Step> {
    let is_square = |two: &[u8]| two[0].is_ascii_alphabetic() && (b'1'..=b'9').contains(&two[1]);
    let mut runs = word.as_bytes().windows(2 * SURELY_MOVES);
    let start = runs.position(|run| run.chunks(2).all(is_square)).unwrap_or(word.len());
    let (label, moves) = word.split_at(start);
    [Step::Unreadable(label.into())].into_iter().chain(read_word(moves)).collect()
}

/// The moves in a word, without their numbers and marks such as `!?`.
fn read_word(word: &str) -> Vec<Step> {
    let (mut steps, mut rest) = (Vec::new(), word);
    while let Some(letter) = rest.chars().next() {
        let starts_with =
            |it: &&str| rest.get(..it.len()).is_some_and(|s| s.eq_ignore_ascii_case(it));
        let length = if rest.get(1..3) == Some("10") { 3 } else { 2 };
        if let Some(square) = rest.get(..length).and_then(|text| text.parse().ok()) {
            steps.push(Step::Disc(square, None));
            rest = &rest[length..];
        } else if let Some(pass) = PASSES.into_iter().find(starts_with) {
            steps.push(Step::Pass);
            rest = &rest[pass.len()..];
        } else if letter == '—' {
            // What a word processor makes of two hyphens.
            steps.push(Step::Pass);
            rest = &rest[letter.len_utf8()..];
        } else if letter.is_ascii_digit() || ".:!?$+-–…".contains(letter) {
            rest = &rest[letter.len_utf8()..];
        } else if steps.iter().any(|step| step.square().is_some()) {
            steps.push(Step::Unreadable(rest.into()));
            break;
        } else {
            return read_labelled(word);
        }
    }
    steps
}
