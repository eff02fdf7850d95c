//! A record as a transcript, as PGN or as SGF.

use chrono::DateTime;

use super::{
    Kind, Node, Record,
    record::{RESIGNED, TIMEOUT},
};
use crate::games::{
    Notation,
    turns::{Side, Square},
};

/// PGN's export format keeps its lines within this.
const LINE_WIDTH: usize = 79;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// The main line's squares, and nothing else.
    Transcript,
    Pgn,
    Sgf,
}

impl From<Notation> for Form {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Transcript => Self::Transcript,
            Notation::Pgn => Self::Pgn,
        }
    }
}

impl Record {
    /// Otherwise why the form cannot hold it.
    pub fn write(&self, form: Form) -> Result<String, String> {
        match form {
            Form::Transcript if self.diagram().is_some() => {
                Err("a transcript cannot hold this game's starting position; use --format pgn"
                    .into())
            }
            Form::Transcript => {
                let moves = self.tree.moves_to(self.tree.end_of_line(Node::ROOT));
                Ok(moves.map(|(square, _)| square.to_string()).collect())
            }
            Form::Pgn => Ok(self.pgn()),
            Form::Sgf => Ok(self.sgf()),
        }
    }

    fn is_reversi(&self) -> bool {
        Kind::named(self.game.name()) == Some(Kind::Reversi)
    }

    /// Of a main line that was played out.
    fn scores(&self) -> Option<[u32; 2]> {
        let end = self.situation_at(self.tree.end_of_line(Node::ROOT));
        end.is_over().then(|| self.referee.scores(&end.grid))
    }

    /// None if it has not ended, and with None inside if it was drawn.
    fn winner(&self) -> Option<Option<Side>> {
        let by_score = |[black, white]: [u32; 2]| {
            (black != white).then(|| Side::BOTH[usize::from(black < white)])
        };
        self.scores().map(by_score).or(self.ending.map(|it| it.winner))
    }

    /// Gomoku's, unless it is free style.
    fn rule(&self) -> Option<&'static str> {
        let value =
            |key| Some(self.options.is_on(self.game.options().iter().find(|it| it.key == key)?));
        match (value("renju")?, value("overline")?) {
            (true, _) => Some("Renju"),
            (false, overline) => (!overline).then_some("Standard"),
        }
    }

    fn day(&self, format: &str) -> Option<String> {
        Some(DateTime::from_timestamp(self.date?, 0)?.format(format).to_string())
    }

    fn pgn(&self) -> String {
        let result = match (self.scores().filter(|_| self.is_reversi()), self.winner()) {
            (Some([black, white]), _) => format!("{black}-{white}"),
            (_, Some(winner)) => winner.map_or("1/2-1/2", |it| ["1-0", "0-1"][it.index()]).into(),
            (_, None) => "*".into(),
        };
        let size = self.start.grid.size();
        let usual = self.game.referee(&Default::default()).map(|it| it.start().grid.size());
        let mut tags = vec![("Event", format!("Taisen {}", self.game.name()))];
        tags.extend(self.day("%Y.%m.%d").map(|day| ("Date", day)));
        tags.extend(self.referee.skin().side_names().into_iter().zip(self.names.clone()));
        tags.push(("Result", result.clone()));
        tags.extend(self.ending.map(|it| ("Termination", it.reason.into())));
        tags.extend((Some(size) != usual).then(|| ("Size", size.to_string())));
        tags.extend(self.rule().map(|rule| ("Rules", rule.into())));
        tags.extend(self.diagram().map(|diagram| ("Position", diagram)));
        let tags = tags.iter().map(|(key, value)| format!("[{key} \"{}\"]\n", escape(value, '"')));
        let mut words = Vec::new();
        self.pgn_line(self.tree.children(Node::ROOT), 0, &mut words);
        format!("{}\n{}", String::from_iter(tags), wrap(words.into_iter().chain([result]), " "))
    }

    /// Writes the first of the choices and what follows it, with the others in brackets. `ply`
    /// counts passes too, which are `--`.
    fn pgn_line<'a>(&'a self, mut choices: &'a [Node], mut ply: usize, words: &mut Vec<String>) {
        let mut is_resumed = true;
        while let [node, others @ ..] = choices {
            let Some((square, side)) = self.tree.move_to(*node) else { return };
            let mut write = |word: String, ply: usize| match (ply % 2, words.last_mut()) {
                (0, _) => words.push(format!("{}. {word}", ply / 2 + 1)),
                (_, Some(pair)) if !is_resumed => *pair += &format!(" {word}"),
                _ => words.push(format!("{}. ... {word}", ply / 2 + 1)),
            };
            if ply % 2 != side.index() {
                if ply > 0 {
                    write("--".into(), ply);
                }
                ply += 1;
            }
            write(square.to_string(), ply);
            for other in others {
                let first = words.len();
                self.pgn_line(std::slice::from_ref(other), ply, words);
                words[first].insert(0, '(');
                words.last_mut().into_iter().for_each(|word| word.push(')'));
            }
            (choices, ply, is_resumed) = (self.tree.children(*node), ply + 1, !others.is_empty());
        }
    }

    fn sgf(&self) -> String {
        let number = if self.is_reversi() { 2 } else { 4 };
        let (grid, mover) = (&self.start.grid, self.start.mover);
        let mut words = vec![format!("(;FF[4]GM[{number}]CA[UTF-8]SZ[{}]", grid.size())];
        let mut tags = Vec::from_iter(["PB", "PW"].into_iter().zip(self.names.clone()));
        tags.extend(self.day("%Y-%m-%d").map(|day| ("DT", day)));
        tags.extend(self.rule().map(|rule| ("RU", rule.into())));
        tags.extend(self.sgf_result().map(|result| ("RE", result)));
        words.extend(tags.iter().map(|(key, value)| format!("{key}[{}]", escape(value, ']'))));
        let usual = self.referee.start().grid;
        for (key, stone) in [("AB", Some(Side::First)), ("AW", Some(Side::Second)), ("AE", None)] {
            let squares = grid.squares(stone).filter(|&it| stone.or(usual[it]).is_some());
            let keys = [key].into_iter().chain(std::iter::repeat(""));
            words.extend(keys.zip(squares).map(|(key, it)| format!("{key}[{}]", point(it))));
        }
        words.extend(
            (grid.count(None) < u32::from(grid.size()).pow(2) || mover == Side::Second)
                .then(|| format!("PL[{}]", colour(mover))),
        );
        self.sgf_line(Node::ROOT, &mut words);
        wrap(words.into_iter().chain([")".into()]), "")
    }

    fn sgf_result(&self) -> Option<String> {
        let how = match (self.scores(), self.ending.map(|it| it.reason)) {
            (Some([black, white]), _) if self.is_reversi() => black.abs_diff(white).to_string(),
            (Some(_), _) => String::new(),
            (_, Some(RESIGNED)) => "R".into(),
            (_, Some(TIMEOUT)) => "T".into(),
            _ => "F".into(),
        };
        Some(self.winner()?.map_or("0".into(), |side| format!("{}+{how}", colour(side))))
    }

    fn sgf_line(&self, node: Node, words: &mut Vec<String>) {
        let children = self.tree.children(node);
        for (&child, (square, side)) in
            children.iter().filter_map(|it| Some((it, self.tree.move_to(*it)?)))
        {
            words.extend((children.len() > 1).then(|| "(".into()));
            let follows_pass = self.tree.move_to(node).is_some_and(|last| last.1 == side);
            words.extend(follows_pass.then(|| format!(";{}[]", colour(side.other()))));
            words.push(format!(";{}[{}]", colour(side), point(square)));
            self.sgf_line(child, words);
            words.extend((children.len() > 1).then(|| ")".into()));
        }
    }
}

fn colour(side: Side) -> char {
    ['B', 'W'][side.index()]
}

fn point(square: Square) -> String {
    String::from_iter([square.column, square.row].map(|line| char::from(b'a' + line)))
}

fn escape(value: &str, end: char) -> String {
    value.replace('\\', "\\\\").replace(end, &format!("\\{end}")).replace(char::is_control, " ")
}

fn wrap(words: impl Iterator<Item = String>, between: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + between.len() + word.len() <= LINE_WIDTH)
        {
            Some(line) => *line += &format!("{between}{word}"),
            None => lines.push(word),
        }
    }
    lines.join("\n")
}
