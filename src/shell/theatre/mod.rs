//! The replay player: its clock and its controls.

mod deck;
mod graph;
mod review;

use std::time::Duration;

use bevy::{input::keyboard::KeyboardInput, prelude::*};

pub use review::describe_loss;

use super::{
    Shared,
    activity::Showing,
    devices::Pointer,
    hud::{Frame, Layout},
};
use crate::{
    games::Reviewer,
    play::{Pace, Timeline},
    replay::ReplayError,
    sim::{FPS, Seat},
};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 2;
/// How far the timeline is read ahead in each picture: a few milliseconds of work.
const SCOUTED_A_PICTURE: u32 = 900;
const REVIEWED_A_PICTURE: u32 = 5;
const SKIP_FRAMES: u32 = 5 * FPS;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    PlayOrPause,
    Frame { forwards: bool },
    Move { forwards: bool },
    Skip { forwards: bool },
    Speed { faster: bool },
    GoTo(u32),
}

pub struct Theatre {
    pub timeline: Timeline,
    pub file: Vec<u8>,
    /// The seat that the camera follows, in a game that has one.
    pub followed: Option<Seat>,
    /// The graphs stand in place of the match.
    pub shows_graphs: bool,
    pub review: Option<Box<dyn Reviewer>>,
    showing: Showing,
    pace: Pace,
    speed: usize,
    is_paused: bool,
    /// Where to go, as soon as the timeline has been read that far.
    wanted: Option<u32>,
    /// Frames since the last step while paused, so that a move is seen to finish.
    settling: f32,
    deck: deck::Deck,
}

/// Frames as minutes and seconds.
pub fn clock(frames: u32) -> String {
    crate::text::minutes_and_seconds(frames / FPS)
}

impl Theatre {
    pub fn open(file: Vec<u8>, frame: u32) -> Result<Self, ReplayError> {
        let timeline = Timeline::open(&file)?;
        Ok(Self {
            showing: Showing::new(timeline.game),
            wanted: Some(frame.min(timeline.length())),
            timeline,
            file,
            followed: None,
            shows_graphs: false,
            review: None,
            pace: Pace::default(),
            speed: NORMAL_SPEED,
            is_paused: false,
            settling: 0.0,
            deck: deck::Deck::default(),
        })
    }

    pub fn advance(&mut self, delta: Duration, is_covered: bool) -> Result<(), ReplayError> {
        let was_read = self.timeline.scouted() == self.timeline.length();
        self.timeline.scout(SCOUTED_A_PICTURE)?;
        if !was_read && self.timeline.scouted() == self.timeline.length() {
            super::platform::log(&format!(
                "replay {}",
                self.timeline.furthest().summary().to_json()
            ));
        }
        if let Some(review) = &mut self.review {
            (0..REVIEWED_A_PICTURE).for_each(|_| review.work());
        }
        if let Some(frame) = self.wanted {
            self.timeline.seek(frame)?;
            self.wanted.take_if(|_| self.timeline.frame() == frame);
        } else if self.is_paused {
            self.settling += delta.as_secs_f32() * FPS as f32;
        } else if !is_covered && !self.deck.is_dragging {
            let frames = self.pace.frames(delta, SPEEDS[self.speed]);
            self.timeline.seek(self.timeline.frame() + frames)?;
        }
        self.showing.pass(self.timeline.sim(), delta);
        Ok(())
    }

    pub fn start_review(&mut self) {
        self.review =
            self.timeline.game.review().and_then(|start| start(&self.timeline.replay().log));
        self.is_paused = true;
    }

    pub fn stop_at(&mut self, frame: u32) {
        self.obey(Command::GoTo(frame));
        self.is_paused = true;
    }

    fn is_at_end(&self) -> bool {
        self.timeline.frame() == self.timeline.length()
    }

    fn obey(&mut self, command: Command) {
        let from = self.wanted.unwrap_or(self.timeline.frame());
        let by = |frames: u32, forwards| {
            if forwards { from + frames } else { from.saturating_sub(frames) }
        };
        let target = match command {
            Command::PlayOrPause if self.is_at_end() => {
                self.is_paused = false;
                0
            }
            Command::PlayOrPause => return self.is_paused ^= true,
            Command::Speed { faster: true } => {
                return self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            Command::Speed { faster: false } => return self.speed = self.speed.saturating_sub(1),
            Command::Frame { forwards } => by(1, forwards),
            Command::Move { forwards } => self.timeline.next_move(forwards),
            Command::Skip { forwards } => by(SKIP_FRAMES, forwards),
            Command::GoTo(frame) => frame,
        };
        self.is_paused |= matches!(command, Command::Frame { .. } | Command::Move { .. });
        (self.wanted, self.settling) = (Some(target.min(self.timeline.length())), 0.0);
        // A new picture has no camera to swing across, and no old sounds.
        if target.abs_diff(from) > 1 {
            self.showing = Showing::new(self.timeline.game);
        }
    }

    /// Gives the picture's id while it should be heard.
    pub fn draw(&mut self, frame: &mut Frame) -> Option<u64> {
        if self.shows_graphs {
            graph::draw_all(&self.timeline, frame);
            return None;
        }
        let status = deck::Status {
            is_playing: !self.is_paused && !self.is_at_end(),
            speed: SPEEDS[self.speed],
        };
        let deck_area = deck::Deck::reserve(&self.timeline, frame);
        if let Some(review) = &self.review {
            review::draw_graph(&**review, (self.timeline.frame(), self.timeline.length()), frame);
        }
        let lead = match self.is_paused {
            true if self.timeline.game.takes_turns() => self.settling,
            true => 0.0,
            false if self.is_at_end() => 0.0,
            false => self.pace.lead(),
        };
        let (sim, followed) = (
            self.timeline.sim(),
            self.followed.filter(|it| it.index() < self.timeline.sim().names().len()),
        );
        frame.scene(&mut self.showing, (sim, lead), sim, followed.as_slice());
        if let Some(review) = &self.review {
            review::draw_values(&**review, sim.frame(), &*self.showing.view, frame);
        }
        self.deck.draw(&self.timeline, status, deck_area, frame);
        (!self.is_paused && !self.deck.is_dragging && status.speed <= 2.0)
            .then_some(self.showing.id)
    }
}

fn from_key(key: KeyCode) -> Option<Command> {
    use KeyCode::*;
    Some(match key {
        Space | Enter => Command::PlayOrPause,
        Comma | Period => Command::Frame { forwards: key == Period },
        ArrowLeft | ArrowRight => Command::Move { forwards: key == ArrowRight },
        PageUp | PageDown => Command::Skip { forwards: key == PageDown },
        ArrowDown | ArrowUp => Command::Speed { faster: key == ArrowUp },
        Home => Command::GoTo(0),
        End => Command::GoTo(u32::MAX),
        _ => return None,
    })
}

const GAMEPAD: [(GamepadButton, Command); 9] = [
    (GamepadButton::South, Command::PlayOrPause),
    (GamepadButton::West, Command::Frame { forwards: false }),
    (GamepadButton::North, Command::Frame { forwards: true }),
    (GamepadButton::DPadLeft, Command::Move { forwards: false }),
    (GamepadButton::DPadRight, Command::Move { forwards: true }),
    (GamepadButton::LeftTrigger, Command::Skip { forwards: false }),
    (GamepadButton::RightTrigger, Command::Skip { forwards: true }),
    (GamepadButton::DPadDown, Command::Speed { faster: false }),
    (GamepadButton::DPadUp, Command::Speed { faster: true }),
];

pub(super) fn control(
    shell: NonSend<Shared>,
    (pointer, layout): (Res<Pointer>, Res<Layout>),
    mut keys: MessageReader<KeyboardInput>,
    gamepads: Query<&Gamepad>,
) {
    let keys: Vec<_> = keys
        .read()
        .filter(|key| key.state.is_pressed())
        .filter_map(|key| from_key(key.key_code))
        .collect();
    let shell = &mut *shell.lock();
    let Some(theatre) = shell.activity.theatre().filter(|_| !layout.had_menu) else { return };
    let pressed =
        GAMEPAD.iter().filter(|(button, _)| gamepads.iter().any(|pad| pad.just_pressed(*button)));
    let pointed = theatre.deck.point(&pointer, theatre.timeline.length());
    for command in keys.into_iter().chain(pressed.map(|&(_, command)| command)).chain(pointed) {
        theatre.obey(command);
    }
}
