//! Lays the window out, and draws the match with what surrounds it.

use bevy::prelude::*;

use super::{
    Shared,
    activity::{Activity, LocalPlay, OnlinePlay, Showing},
    connection,
    devices::Pointer,
    hints, tools,
    touch::{self, PadPlace},
};
use crate::{
    net::ABSENCE_ALLOWANCE,
    sim::{FPS, Seat, Sim},
    stage::{Canvas, Ears, Jukebox, Loudness, Placement, Scene, Shape, Tune, Wishes, theme},
    store::{Device, Settings},
};

/// The strip along the top, in a window of ordinary size.
const STRIP: f32 = 32.0;
/// The keys are shown for this long at the start of a match.
const HINT_FRAMES: u32 = 12 * FPS;

/// Where things were in the last picture.
#[derive(Resource, Default)]
pub struct Layout {
    /// What a docked page leaves of the window.
    pub free: Option<Rect>,
    pub menu_button: Rect,
    pub touch_pad: Option<PadPlace>,
    pub tools: Vec<Rect>,
    pub had_menu: bool,
}

/// What every part of the picture needs.
pub struct Frame<'a> {
    pub canvas: &'a mut Canvas,
    /// What is left of the window.
    pub area: Rect,
    /// How much larger than usual to draw.
    pub zoom: f32,
    pub delta: f32,
    wishes: Wishes,
}

impl Frame<'_> {
    /// Takes a strip off the top of the area, or with a negative height off the bottom.
    pub fn take_strip(&mut self, height: f32) -> Rect {
        let Rect { min, max } = self.area;
        let edge = if height > 0.0 { &mut self.area.min.y } else { &mut self.area.max.y };
        let from = std::mem::replace(edge, *edge + height * self.zoom);
        Rect::new(min.x, from, max.x, *edge)
    }

    pub fn text(
        &mut self,
        text: impl ToString,
        at: Vec2,
        colour: Color,
    ) -> &mut crate::stage::Label {
        self.canvas.place(Placement::default());
        self.canvas.text(text, at, 14.0 * self.zoom, colour).max_width(self.area.width() - 16.0)
    }

    pub fn scene(
        &mut self,
        showing: &mut Showing,
        now: (&Sim, f32),
        confirmed: &Sim,
        people: &[Seat],
    ) {
        let (names, lead) = (confirmed.names(), showing.lead(now.1));
        let scene = Scene {
            now: now.0.world(),
            confirmed: confirmed.world(),
            names,
            people,
            lead,
            delta: self.delta,
            wishes: Wishes { hints: showing.has_hints, ..self.wishes },
        };
        self.canvas.place(Placement::default());
        showing.view.draw(&scene, self.area, self.canvas);
        self.canvas.place(Placement::default());
    }

    /// A message across the middle of the match.
    fn banner(&mut self, text: &str) {
        let band =
            Rect::from_center_size(self.area.center(), vec2(self.area.width(), 64.0 * self.zoom));
        self.canvas.place(Placement::default());
        self.canvas.rect(band, theme::WELL.with_alpha(0.96));
        self.canvas
            .text(text, band.center(), 22.0 * self.zoom, theme::ACCENT)
            .max_width(band.width() - 24.0);
    }
}

pub(super) fn draw(
    shell: NonSend<Shared>,
    (mut canvas, mut layout): (ResMut<Canvas>, ResMut<Layout>),
    (mut ears, mut loudness, mut jukebox): (ResMut<Ears>, ResMut<Loudness>, ResMut<Jukebox>),
    (pointer, touches, time): (Res<Pointer>, Res<Touches>, Res<Time>),
    window: Single<&Window>,
) {
    let shell = &mut *shell.lock();
    let (has_menu, people) = (shell.page().is_some(), shell.activity.people());
    let whole = Rect::from_corners(Vec2::ZERO, window.size());
    let zoom = (whole.size() / vec2(600.0, 800.0)).min_element().max(1.0);
    let Settings { reduced_motion, reduced_flashing, volume, music_volume, .. } = shell.settings;
    let wishes = Wishes {
        motion: (!reduced_motion).into(),
        flashing: (!reduced_flashing).into(),
        hints: false,
    };
    let mut frame = Frame {
        canvas: &mut canvas,
        area: layout.free.unwrap_or(whole),
        zoom,
        delta: time.delta_secs(),
        wishes,
    };
    let strip = frame.take_strip(STRIP);

    let pad = shell.activity.showing().map_or(&[][..], |showing| showing.view.touch_pad());
    let has_pad =
        pointer.is_touch && !pad.is_empty() && !people.is_empty() && layout.free.is_none();
    layout.touch_pad = has_pad.then(|| PadPlace::reserve(&mut frame.area));
    layout.tools = tools::draw(tools::of(&shell.activity), &pointer, &mut frame);
    if let Some((showing, recording)) = shell.activity.showing().zip(shell.activity.recording())
        && !pointer.is_touch
        && layout.free.is_none()
    {
        let people = if showing.game.takes_turns() { people.len().min(1) } else { people.len() };
        let device = if pointer.is_gamepad { Device::Gamepad } else { Device::Keyboard };
        let lines =
            hints::lines(&shell.settings.controls, device, showing.game.button_roles(), people);
        draw_hints(lines, recording.sim(), &mut frame);
    }

    let audible = if let Some(theatre) = shell.activity.theatre() {
        theatre.draw(&mut frame)
    } else {
        match &mut shell.activity {
            Activity::Title(demo) => draw_local(demo, &[], &mut frame).and(None),
            Activity::Local(local) => draw_local(local, &people, &mut frame),
            Activity::Online(online) => draw_online(online, &people, strip, &mut frame),
            Activity::Replay(_) => None,
        }
    };
    ears.attend(audible);
    let amplitude = |volume| (f32::from(volume) / f32::from(Settings::MAX_VOLUME)).powi(2);
    (loudness.0, jukebox.loudness) = (amplitude(volume), amplitude(music_volume));
    let game = shell
        .activity
        .theatre_ref()
        .map(|it| it.timeline.game)
        .or(shell.activity.showing().map(|it| it.game));
    let tune = game
        .map_or(Tune::Title, |game| if game.takes_turns() { Tune::Thinking } else { Tune::Action });
    jukebox.tune = window.focused.then_some(tune);

    // The button's reach is larger than its picture, for thumbs.
    layout.menu_button =
        Rect::new(strip.max.x - 2.0 * strip.height(), 0.0, strip.max.x, 1.4 * strip.height());
    if !has_menu {
        let centre = vec2(strip.max.x - 0.7 * strip.height(), strip.center().y + 2.0);
        canvas.place(Placement::default());
        canvas.disc(centre, 14.0 * zoom, theme::PANEL);
        canvas.sprite(Shape::Pause, centre, 13.0 * zoom).tint(theme::TEXT);
    }
    if let Some(place) = layout.touch_pad {
        touch::draw(pad, place, &touches, &mut canvas);
    }
}

/// The room for them is kept after they go, so that the match does not jump.
fn draw_hints(lines: Vec<String>, sim: &Sim, frame: &mut Frame) {
    for hint in lines.into_iter().rev() {
        let line = frame.take_strip(-22.0);
        let opacity = (HINT_FRAMES.saturating_sub(sim.frame()) as f32 / FPS as f32).min(1.0);
        if opacity > 0.0 {
            frame.text(hint, line.center() - Vec2::Y * 3.0, theme::QUIET_TEXT.with_alpha(opacity));
        }
    }
}

/// Gives the picture's id, for its sounds.
fn draw_local(play: &mut LocalPlay, people: &[Seat], frame: &mut Frame) -> Option<u64> {
    let sim = play.local.sim();

    frame.scene(&mut play.showing, (sim, play.pace.lead()), sim, people);
    if play.is_held {
        let at = vec2(frame.area.center().x, STRIP * frame.zoom / 2.0);
        frame.text(say!("press-to-play-on"), at, theme::ACCENT);
    }
    Some(play.showing.id)
}

fn draw_online(
    play: &mut OnlinePlay,
    people: &[Seat],

    strip: Rect,
    frame: &mut Frame,
) -> Option<u64> {
    let (online, showing) = (&play.visit.online, play.showing.as_mut()?);
    let (confirmed, net, charter) =
        (online.recording()?.sim(), online.net()?, online.room.charter()?);

    frame.scene(showing, online.shown()?, confirmed, people);

    let status = match people {
        [] if showing.game.plays_on() && !play.visit.watches() => {
            say!("watching-can-join")
        }
        [] => say!("watching"),
        _ => say!(
            "network-figures",
            ping = net.ping_ms,
            route = connection::routes(online),
            depth = online.rollback_depth(),
            delay = net.input_delay
        ),
    };
    let (status, colour) = match connection::slowdown(online) {
        Some(cause) => (cause, theme::ACCENT),
        None => (status, theme::QUIET_TEXT),
    };
    // It stops short of the menu's button.
    let (start, width) =
        (vec2(strip.min.x + 10.0, strip.center().y), strip.width() - 2.0 * strip.height());
    frame.text(status, start, colour).max_width(width).align_left();

    let missing = charter.members.iter().filter(|member| member.is_missing);
    let awaited =
        missing.min_by_key(|member| member.missed_seconds).filter(|_| !showing.game.plays_on());
    if let Some(member) = awaited.filter(|_| confirmed.outcome().is_none()) {
        let seconds = ABSENCE_ALLOWANCE.saturating_sub(member.missed_seconds);
        frame.banner(&say!(
            "waiting-for-name",
            name = member.profile.entrant.name,
            seconds = seconds
        ));
    } else if let Some(left) = online.room.drift_left() {
        frame.banner(&say!("adrift-for", seconds = left.as_secs() + 1));
    } else if confirmed.outcome().is_none() && !people.is_empty() && !online.is_playing() {
        frame.banner(&say!("getting-in-step"));
    }
    Some(showing.id)
}
