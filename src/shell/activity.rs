//! What the window can be doing: idling on the title, playing here or online, or showing a replay.

use std::time::Duration;

use super::theatre::Theatre;
use crate::{
    games::{self, Cabinet},
    net::{Format, Invite, Plan},
    play::{Cast, LocalMatch, Pace, Practice, Report, TakeOver, Visit},
    replay::Recording,
    sim::{BotLevel, Buttons, Entrant, FPS, Gesture, Seat, Sim, Spec, SpecError, fresh_seed},
    stage::View,
    store::{Item, StoreError, library::Tape},
};

/// The last position stays uncovered for this long before the result is shown.
const RESULT_DELAY: Duration = Duration::from_millis(1300);

pub enum Activity {
    /// Bots play behind the menu.
    Title(Box<LocalPlay>),
    Local(Box<LocalPlay>),
    Online(Box<OnlinePlay>),
    Replay(Box<Theatre>),
}

/// A match's picture, and how long it has been over.
pub struct Showing {
    pub game: &'static dyn Cabinet,
    pub view: Box<dyn View>,
    /// Tells this picture's sounds from another's.
    pub id: u64,
    pub has_hints: bool,
    over_for: Duration,
}

impl Showing {
    pub fn new(game: &'static dyn Cabinet) -> Self {
        Self {
            game,
            view: game.view(),
            id: fresh_seed(),
            has_hints: false,
            over_for: Duration::ZERO,
        }
    }

    pub fn pass(&mut self, sim: &Sim, delta: Duration) {
        self.over_for =
            if sim.outcome().is_some() { self.over_for + delta } else { Duration::ZERO };
    }

    pub fn is_result_due(&self) -> bool {
        self.over_for > RESULT_DELAY
    }

    /// Animations run on after the last frame.
    pub fn lead(&self, in_play: f32) -> f32 {
        if self.over_for.is_zero() { in_play } else { self.over_for.as_secs_f32() * FPS as f32 }
    }
}

/// How a local match began, and so how it can begin again.
#[derive(Clone)]
pub enum Origin {
    Fresh { spec: Spec, cast: Cast, purpose: Purpose },
    TakeOver(TakeOver),
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Casual,
    /// The result counts on the ladder.
    Ladder(BotLevel),
}

pub struct LocalPlay {
    pub origin: Origin,
    pub local: LocalMatch,
    pub showing: Showing,
    pub pace: Pace,
    /// A taken-over match waits for the first press.
    pub is_held: bool,
    pub practice: Option<Practice>,
    tape: Option<Tape>,
}

impl LocalPlay {
    pub fn start(origin: Origin, record: Option<Item>) -> Result<Self, SpecError> {
        let (game, local) = match &origin {
            Origin::Fresh { spec, cast, .. } => {
                let game = games::cabinet(&spec.game)?;
                (game, LocalMatch::new(game, spec, cast)?)
            }
            Origin::TakeOver(takeover) => {
                let game = games::cabinet(&takeover.log.spec.game)?;
                (game, takeover.start(game)?)
            }
        };
        let is_held = matches!(origin, Origin::TakeOver(_)) && !game.takes_turns();
        let is_alone = matches!(&origin, Origin::Fresh { cast, .. } if cast.0 == [None]);
        let practice = game.practice().filter(|_| is_alone).map(Practice::new);
        let tape = Some(Tape::new(record, game.name()));
        Ok(Self {
            origin,
            local,
            showing: Showing::new(game),
            pace: Pace::default(),
            is_held,
            practice,
            tape,
        })
    }

    /// It starts a little way in, so that there is something to see at once.
    fn demonstration(game: &dyn Cabinet) -> Self {
        let cast = Cast(vec![Some(BotLevel::ALL[3]), Some(BotLevel::MIDDLE)]);
        let spec = Spec::new(game, fresh_seed(), cast.entrants(&Entrant::default()));
        let origin = Origin::Fresh { spec, cast, purpose: Purpose::Casual };
        let mut play = Self::start(origin, None).expect("every game seats two");
        (0..if game.takes_turns() { 2 * FPS } else { 14 * FPS }).for_each(|_| play.local.step());
        Self { tape: None, ..play }
    }

    /// Redoes or undoes a move of practice.
    pub fn travel(&mut self, forwards: bool) {
        if let Some(practice) = &mut self.practice {
            if forwards {
                practice.redo(&mut self.local)
            } else {
                practice.undo(&mut self.local)
            }
            self.showing.id = fresh_seed();
        }
    }

    /// The same again: with a new seed, and the other player first where that matters.
    pub fn rematch(&self) -> Origin {
        let mut origin = self.origin.clone();
        if let Origin::Fresh { spec, cast, .. } = &mut origin {
            spec.seed = fresh_seed();
            if self.showing.game.takes_turns() {
                spec.seats.reverse();
                cast.0.reverse();
            }
        }
        origin
    }

    fn advance(&mut self, delta: Duration) -> Vec<Report> {
        let was_over = self.local.sim().outcome().is_some();
        if !was_over && !self.is_held {
            (0..self.pace.frames(delta, 1.0)).for_each(|_| match &mut self.practice {
                Some(practice) => practice.step(&mut self.local),
                None => self.local.step(),
            });
        }
        self.showing.pass(self.local.sim(), delta);
        let Some(tape) = self.tape.as_mut().filter(|_| !self.is_held) else { return Vec::new() };
        let mut reports =
            Vec::from_iter(tape.sync(&self.local.recording).err().map(Report::NotRecorded));
        if !was_over && self.local.sim().outcome().is_some() {
            reports.push(Report::Ended(Box::new(self.local.sim().summary()), Ok(())));
        }
        reports
    }

    /// Completes the file of a match that is left before its end.
    pub fn finish(&mut self) -> Result<(), StoreError> {
        self.local.recording.flush();
        self.tape
            .iter_mut()
            .filter(|_| !self.is_held)
            .try_for_each(|tape| tape.sync(&self.local.recording))
    }
}

/// What a reloaded page would come back to.
#[derive(PartialEq)]
struct Place {
    invite: Invite,
    founded: Option<(Plan, Format)>,
    watches: bool,
}

pub struct OnlinePlay {
    pub visit: Visit,
    /// The match on show. None in the lobby.
    pub showing: Option<Showing>,
    /// A replay that is being watched between matches.
    pub theatre: Option<Theatre>,
    /// The newest match that has been put on show.
    bout: Option<u32>,
    noted: Option<Place>,
    /// The player has left a table for the lobby, and is shown only its own matches.
    prefers_lobby: bool,
}

impl OnlinePlay {
    pub fn new(visit: Visit) -> Self {
        Self { visit, showing: None, theatre: None, bout: None, noted: None, prefers_lobby: false }
    }

    /// Lets a reload come back to this room, and its founder with the same plan.
    pub fn note_place(&mut self) {
        let room = &self.visit.online.room;
        let founded =
            room.state().filter(|_| room.is_founder()).map(|it| (it.plan.clone(), it.format));
        let place = Some(Place {
            invite: self.visit.invite.clone(),
            founded,
            watches: self.visit.watches(),
        });
        if self.noted != place {
            self.noted = place;
            super::platform::note_room(Some(&self.visit));
        }
    }

    pub fn go_to_lobby(&mut self) {
        (self.showing, self.prefers_lobby) = (None, true);
    }

    pub fn watch_table(&mut self, table: u32) {
        if !self.visit.online.room.is_in_play() {
            self.visit.online.room.watch(table);
            (self.bout, self.showing, self.prefers_lobby) = (None, None, false);
        }
    }

    fn advance(&mut self, delta: Duration) -> Result<(), String> {
        self.visit.update(delta).map_err(|error| self.visit.explain(&error))?;
        let online = &self.visit.online;
        let bout = online.room.bout().filter(|_| online.recording().is_some());
        let is_called = online.room.is_in_play();
        if self.bout != bout.map(|bout| bout.id) || (is_called && self.showing.is_none()) {
            self.bout = bout.map(|bout| bout.id);
            self.prefers_lobby &= !is_called;
            self.theatre.take_if(|_| is_called);
            let shown = bout.filter(|_| !self.prefers_lobby);
            self.showing =
                shown.and_then(|bout| games::cabinet(&bout.spec.game).ok()).map(Showing::new);
            self.showing.iter().for_each(|showing| {
                super::platform::log(&format!("begin {}", showing.game.name()))
            });
        }
        if let (Some(showing), Some(recording)) = (&mut self.showing, online.recording()) {
            showing.pass(recording.sim(), delta);
        }
        if matches!(online.result(), Some(Err(_))) {
            self.showing = None;
        }
        Ok(())
    }
}

impl Activity {
    pub fn title() -> Self {
        Self::title_of(games::all()[0])
    }

    pub fn title_of(game: &dyn Cabinet) -> Self {
        Self::Title(Box::new(LocalPlay::demonstration(game)))
    }

    /// The level of the ladder that is being played for.
    pub fn rung(&self) -> Option<BotLevel> {
        let Self::Local(local) = self else { return None };
        match local.origin {
            Origin::Fresh { purpose: Purpose::Ladder(level), .. } => Some(level),
            _ => None,
        }
    }

    /// Gives what there is to report, and what has ended the activity if anything has.
    pub fn advance(&mut self, delta: Duration, is_paused: bool) -> (Vec<Report>, Option<String>) {
        let failure = self.theatre().and_then(|theatre| theatre.advance(delta, is_paused).err());
        let failure = failure.map(|error| say!("replay-unplayable", error = error));
        match self {
            Self::Title(demo) if demo.showing.is_result_due() => {
                *self = Self::title_of(demo.showing.game)
            }
            Self::Title(demo) if !is_paused => _ = demo.advance(delta),
            Self::Local(local) if !is_paused => return (local.advance(delta), None),
            Self::Online(online) => {
                let failure = online.advance(delta).err().or(failure);
                return (online.visit.take_reports(), failure);
            }
            Self::Title(_) | Self::Local(_) | Self::Replay(_) => {}
        }
        (Vec::new(), failure)
    }

    pub fn theatre(&mut self) -> Option<&mut Theatre> {
        match self {
            Self::Replay(theatre) => Some(theatre),
            Self::Online(online) => online.theatre.as_mut(),
            _ => None,
        }
    }

    pub fn theatre_ref(&self) -> Option<&Theatre> {
        match self {
            Self::Replay(theatre) => Some(theatre),
            Self::Online(online) => online.theatre.as_ref(),
            _ => None,
        }
    }

    /// The match that people here could be playing.
    pub fn showing(&self) -> Option<&Showing> {
        match self {
            Self::Local(local) => Some(&local.showing),
            Self::Online(online) if online.theatre.is_none() => online.showing.as_ref(),
            _ => None,
        }
    }

    pub fn recording(&self) -> Option<&Recording> {
        match self {
            Self::Local(local) => Some(&local.local.recording),
            Self::Online(online) => online.visit.online.recording(),
            _ => None,
        }
    }

    /// The seats that people play on this machine.
    pub fn people(&self) -> Vec<Seat> {
        match self {
            Self::Local(local) => local.local.controllers.people(),
            Self::Online(online) => online.visit.online.seat().into_iter().collect(),
            _ => Vec::new(),
        }
    }

    pub fn report(&mut self, seat: Seat, held: Buttons, done: Gesture) {
        match self {
            Self::Local(local) => {
                local.is_held &= done == Gesture::default();
                local.local.controllers.report(seat, held, done);
            }
            Self::Online(online) => online.visit.online.report(held, done),
            _ => {}
        }
    }
}
