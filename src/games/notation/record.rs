//! A game that the rules have checked, and its way to and from a replay.

use std::sync::Arc;

use super::{Hints, MoveTree, Node};
use crate::{
    games::{
        self, Cabinet,
        turns::{Choice, Intent, Referee, Seating, Side, Signal, Situation, play_out},
    },
    sim::{Entrant, FRAME_LIMIT, Input, Inputs, Log, Options, Spec},
};

/// The pace of an imported replay: half a second a move.
const FRAMES_A_MOVE: usize = 30;
pub(super) const TIMEOUT: &str = "timeout";
pub(super) const RESIGNED: &str = "resigned";

/// How a game ended. With no winner it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games) struct Ending {
    pub winner: Option<Side>,
    pub reason: &'static str,
}

/// A board game's moves and variations, with who played it and when.
#[derive(Clone)]
pub struct Record {
    pub(in crate::games) game: &'static dyn Cabinet,
    pub(in crate::games) options: Options,
    pub(in crate::games) referee: Arc<dyn Referee>,
    pub(in crate::games) start: Situation,
    pub(in crate::games) tree: MoveTree,
    /// Of the main line.
    pub(in crate::games) ending: Option<Ending>,
    /// Black's and White's.
    pub(super) names: [String; 2],
    pub(super) date: Option<i64>,
}

impl Record {
    /// With no moves yet. None if it is no board game.
    pub fn new(game: &'static dyn Cabinet, options: Options) -> Option<Self> {
        let referee = game.referee(&options)?;
        let (start, names) = (referee.start(), referee.skin().side_names().map(String::from));
        let (tree, ending, date) = (MoveTree::new(), None, None);
        Some(Self { game, options, referee, start, tree, ending, names, date })
    }

    /// The moves that stood at the match's end. `started` is in seconds from 1970.
    pub fn of_log(log: &Log, started: Option<i64>) -> Result<Self, String> {
        let built_in = games::ALL.iter().copied().find(|it| it.name() == log.spec.game);
        let game = built_in.map_or_else(|| games::cabinet(&log.spec.game), Ok);
        let game = game.map_err(|error| error.to_string())?;
        let no_board = || format!("{} is no board game; use --format json", game.title());
        let mut record = Self::new(game, log.spec.options.clone()).ok_or_else(no_board)?;
        let (sim, moves) = play_out(game, log).map_err(|error| error.to_string())?;
        let seating = *sim.world().resource::<Seating>();
        record.start = record.referee.start_at(log.spec.position.as_deref())?;
        moves.iter().fold(Node::ROOT, |node, it| record.tree.add(node, it.square, it.side));
        record.ending = sim.outcome().filter(|it| it.reason != FRAME_LIMIT).map(|outcome| Ending {
            winner: outcome.winners.first().map(|&seat| seating.side_of(seat)),
            reason: outcome.reason,
        });
        record.names =
            Side::BOTH.map(|side| sim.names()[seating.seat_of(side).index()].to_string());
        Ok(Self { date: started, ..record })
    }

    /// The first game in a text.
    pub fn read(game: &dyn Cabinet, text: &str) -> Result<Self, String> {
        let hints = Hints { game: Some(game), ..Hints::default() };
        super::read(text.as_bytes(), hints).next().unwrap_or_else(|| Err(say!("import-no-game")))
    }

    /// A new game under the same rules.
    pub fn afresh(&self) -> Self {
        Self::new(self.game, self.options.clone()).expect("it is a board game")
    }

    /// The same from a diagram, or why play cannot start from that.
    pub fn set_up(&self, diagram: &str) -> Result<Self, String> {
        Ok(Self { start: self.referee.set_up(diagram)?, ..self.afresh() })
    }

    pub fn has_rules_of(&self, other: &Self) -> bool {
        (self.game.name(), &self.options) == (other.game.name(), &other.options)
    }

    pub fn has_variations(&self) -> bool {
        self.tree.has_variations()
    }

    /// When it was played, in seconds from 1970, if that is known.
    pub fn date(&self) -> Option<i64> {
        self.date
    }

    /// Whether a replay would hold all of it, which takes some moves and no variations.
    pub fn is_plain_game(&self) -> bool {
        !self.tree.children(Node::ROOT).is_empty() && !self.has_variations()
    }

    pub(super) fn diagram(&self) -> Option<String> {
        (self.start != self.referee.start()).then(|| self.start.grid.diagram(self.start.mover))
    }

    pub(in crate::games) fn situation_at(&self, node: Node) -> Situation {
        let (mut grid, mut mover) = (self.start.grid.clone(), self.start.mover);
        for (square, side) in self.tree.moves_to(node) {
            self.referee.put(&mut grid, square, side);
            mover = side.other();
        }
        self.referee.situation(grid, mover)
    }

    /// The main line as a match.
    pub fn log(&self) -> Result<Log, String> {
        let seats = self.names.iter().map(|it| Entrant::named(it)).collect();
        let (options, position) = (self.options.clone(), self.diagram());
        let mut log = Log::new(Spec { options, position, ..Spec::new(self.game, 0, seats) });
        let mut act = |acts: &[(Side, Input)]| {
            let mut inputs = Inputs::default();
            acts.iter().for_each(|&(side, input)| inputs[side.seat()] = input);
            log.frames.extend([Inputs::default(); FRAMES_A_MOVE - 1].into_iter().chain([inputs]));
        };
        let end = self.tree.end_of_line(Node::ROOT);
        if end == Node::ROOT {
            return Err(say!("import-no-moves"));
        }
        for (number, (square, side)) in (0..).zip(self.tree.moves_to(end)) {
            let choice = Some(Choice { square, number });
            act(&[(side, Intent { cursor: Some(square), choice, resign: false }.into())]);
        }
        match self.ending.filter(|_| !self.situation_at(end).is_over()) {
            Some(Ending { winner: Some(side), reason: TIMEOUT }) => {
                act(&[(side.other(), Signal::LoseOnTime.input(None))]);
            }
            Some(Ending { winner: Some(side), .. }) => {
                act(&[(side.other(), Intent { resign: true, ..Intent::default() }.into())]);
            }
            Some(_) => act(&Side::BOTH.map(|side| (side, Signal::Draw.input(None)))),
            None => {}
        }
        Ok(log)
    }
}
