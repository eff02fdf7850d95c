//! The player's controls, under the match: each seat's buttons, the timeline, and the transport.

use bevy::prelude::*;

use super::{Command, clock, graph};
use crate::{
    games::Moment,
    play::Timeline,
    shell::{devices::Pointer, hud::Frame},
    sim::{Buttons, Seat},
    stage::{Shape, theme},
};

const SEAT_LINE: f32 = 20.0;
const SEAT_WIDTH: f32 = 170.0;
const TRACK: f32 = 52.0;
const TRANSPORT: f32 = 50.0;

const BUTTON_ICONS: [(Buttons, Shape); 6] = [
    (Buttons::LEFT, Shape::Left),
    (Buttons::RIGHT, Shape::Right),
    (Buttons::UP, Shape::Up),
    (Buttons::DOWN, Shape::Down),
    (Buttons::SECONDARY, Shape::Ring),
    (Buttons::PRIMARY, Shape::Disc),
];

const TRANSPORT_KEYS: [(Command, &str, &str); 7] = [
    (Command::Move { forwards: false }, "«", "deck-move"),
    (Command::Frame { forwards: false }, "‹", "deck-frame"),
    (Command::PlayOrPause, "", ""),
    (Command::Frame { forwards: true }, "›", "deck-frame"),
    (Command::Move { forwards: true }, "»", "deck-move"),
    (Command::Speed { faster: false }, "−", "deck-slower"),
    (Command::Speed { faster: true }, "+", "deck-faster"),
];

#[derive(Clone, Copy)]
pub struct Status {
    pub is_playing: bool,
    pub speed: f32,
}

/// Where the controls were in the last picture.
#[derive(Default)]
pub struct Deck {
    pub is_dragging: bool,
    track: Rect,
    keys: Vec<(Rect, Command)>,
}

pub struct DeckArea {
    seats: Rect,
    track: Rect,
    transport: Rect,
}

fn seats_a_line(frame: &Frame) -> usize {
    ((frame.area.width() / (SEAT_WIDTH * frame.zoom)) as usize).max(1)
}

impl Deck {
    pub fn reserve(timeline: &Timeline, frame: &mut Frame) -> DeckArea {
        // In a game of turns the inputs are cursors, which the board itself shows.
        let seats = if timeline.game.takes_turns() { 0 } else { timeline.furthest().names().len() };
        let lines = seats.div_ceil(seats_a_line(frame)) as f32;
        let (transport, track) = (frame.take_strip(-TRANSPORT), frame.take_strip(-TRACK));
        DeckArea { seats: frame.take_strip(-SEAT_LINE * lines - 2.0), track, transport }
    }

    pub fn point(&mut self, pointer: &Pointer, length: u32) -> Option<Command> {
        let grabs = pointer.is_clicked && self.track.inflate(8.0).contains(pointer.position);
        let drags = grabs || (self.is_dragging && pointer.has_moved);
        self.is_dragging = (self.is_dragging || grabs) && pointer.is_down;
        if drags {
            let share =
                ((pointer.position.x - self.track.min.x) / self.track.width()).clamp(0.0, 1.0);
            return Some(Command::GoTo((share * length as f32).round() as u32));
        }
        let key = self
            .keys
            .iter()
            .find(|(area, _)| pointer.is_clicked && area.contains(pointer.position));
        key.map(|&(_, command)| command)
    }

    pub fn draw(&mut self, timeline: &Timeline, status: Status, area: DeckArea, frame: &mut Frame) {
        frame.canvas.rect(area.seats.union(area.transport), theme::BACKDROP);
        if !timeline.game.takes_turns() {
            draw_buttons(timeline, area.seats, frame);
        }
        let margin = vec2(12.0, 3.0) * frame.zoom;
        self.track = Rect { min: area.track.min + margin, max: area.track.max - margin };
        draw_track(timeline, self.track, frame);
        self.draw_transport(timeline, status, area.transport, frame);
    }

    fn draw_transport(
        &mut self,
        timeline: &Timeline,
        status: Status,
        area: Rect,
        frame: &mut Frame,
    ) {
        const READOUT_KEYS: f32 = 2.0;
        let (zoom, count) = (frame.zoom, TRANSPORT_KEYS.len() as f32 + READOUT_KEYS);
        let width = ((area.width() - 16.0) / count).min(60.0 * zoom);
        let slot = |index: f32| {
            vec2(area.center().x + (index - (count - 1.0) / 2.0) * width, area.center().y)
        };
        self.keys.clear();
        for (index, (command, sign, caption)) in TRANSPORT_KEYS.into_iter().enumerate() {
            let key = Rect::from_center_size(slot(index as f32), vec2(width, area.height()));
            self.keys.push((key, command));
            if command == Command::PlayOrPause {
                frame.canvas.panel(key.inflate(-3.0 * zoom), 9.0 * zoom, theme::ACCENT);
                let icon = if status.is_playing { Shape::Pause } else { Shape::Right };
                frame.canvas.sprite(icon, key.center(), 20.0 * zoom).tint(theme::WELL);
            } else {
                frame.canvas.panel(key.inflate(-3.0 * zoom), 9.0 * zoom, theme::PANEL);
                frame.canvas.text(
                    sign,
                    key.center() - Vec2::Y * 8.0 * zoom,
                    22.0 * zoom,
                    theme::TEXT,
                );
                let at = key.center() + Vec2::Y * 11.0 * zoom;
                frame
                    .canvas
                    .text(say!(caption), at, 10.0 * zoom, theme::QUIET_TEXT)
                    .max_width(width - 8.0);
            }
        }
        let (at, line) = (slot(count - 1.5), Vec2::Y * 9.0 * zoom);
        let time = format!("{} / {}", clock(timeline.frame()), clock(timeline.length()));
        frame.text(time, at - line, theme::TEXT).max_width(READOUT_KEYS * width - 4.0);
        frame.text(format!("×{}", status.speed), at + line, theme::ACCENT);
    }
}

fn draw_buttons(timeline: &Timeline, area: Rect, frame: &mut Frame) {
    let (names, zoom, columns) = (timeline.sim().names(), frame.zoom, seats_a_line(frame));
    let last = timeline
        .frame()
        .checked_sub(1)
        .and_then(|last| timeline.replay().log.frames.get(last as usize));
    let left = area.center().x - names.len().min(columns) as f32 * SEAT_WIDTH * zoom / 2.0;
    for (seat, name) in Seat::first(names.len()).zip(names) {
        let slot = vec2((seat.index() % columns) as f32, (seat.index() / columns) as f32 + 0.5);
        let at = vec2(left, area.min.y) + slot * vec2(SEAT_WIDTH, SEAT_LINE) * zoom;
        frame
            .text(name, at + Vec2::X * 70.0 * zoom, theme::seat(seat))
            .align_right()
            .max_width(66.0 * zoom);
        let held = Buttons::from(last.map(|inputs| inputs[seat]).unwrap_or_default());
        for (index, (button, icon)) in BUTTON_ICONS.into_iter().enumerate() {
            let tint = if held.has(button) { theme::ACCENT } else { theme::EDGE };
            frame
                .canvas
                .sprite(icon, at + Vec2::X * (82.0 + 15.0 * index as f32) * zoom, 12.0 * zoom)
                .tint(tint);
        }
    }
}

fn draw_track(timeline: &Timeline, track: Rect, frame: &mut Frame) {
    let zoom = frame.zoom;
    let x_of = |at: u32| track.min.x + track.width() * at as f32 / timeline.length().max(1) as f32;
    frame.canvas.rect(track, theme::WELL);
    frame
        .canvas
        .rect(Rect { max: track.max.with_x(x_of(timeline.frame())), ..track }, theme::PANEL);
    let marks_top = track.max.y - 9.0 * zoom;
    if let Some(graph) = timeline.graphs.first() {
        let area =
            Rect::new(track.min.x, track.min.y + 3.0, x_of(timeline.scouted()), marks_top - 2.0);
        graph::draw_lines(graph, timeline.furthest().names().len(), area, 1.5 * zoom, frame.canvas);
    }
    let mut last_x = f32::MIN;
    for &(at, moment) in &timeline.moments {
        let (top, colour) = match moment {
            Moment::RoundEnd => (track.min.y, theme::QUIET_TEXT),
            Moment::Highlight(seat) if x_of(at) > last_x + 1.0 => (marks_top, theme::seat(seat)),
            _ => continue,
        };
        last_x = x_of(at);
        frame.canvas.rect(Rect::new(last_x - zoom, top, last_x + zoom, track.max.y), colour);
    }
    let x = x_of(timeline.frame());
    frame.canvas.rect(Rect::new(x - zoom, track.min.y, x + zoom, track.max.y), theme::ACCENT);
    frame.canvas.disc(vec2(x, track.min.y + zoom), 5.0 * zoom, theme::ACCENT);
}
