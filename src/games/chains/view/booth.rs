//! What surrounds a field: its well, previews, jammer tray, name and score.

use bevy::prelude::*;

use super::{
    SeatState,
    blocks::SHEET,
    gauge,
    layout::{FIELD, SIDE_X, centre},
    previews, side_colour,
};
use crate::{
    games::chains::{COLUMNS, JammerBuffer, Mode, Phase, Round, Rush, Setup, Stage, target_points},
    stage::{Art, Canvas, Scene, Shape, theme},
};

/// What each tray icon is worth, in the order of the sheet's second row.
const ICON_WORTH: [u32; 7] = [1, 6, 30, 180, 360, 720, 1440];
const FIRST_ICON_CELL: u8 = 8;
/// The well's rim pulses once the entry column is this high.
const DANGER_HEIGHT: u8 = 9;

pub fn draw_well(scene: &Scene, state: &SeatState, canvas: &mut Canvas) {
    let well = Rect::from_corners(Vec2::ZERO, FIELD);
    let deadly = scene.now.resource::<Setup>().deadly();
    let height = deadly.iter().map(|cell| state.blocks.height(cell.column)).max().unwrap_or(0);
    let (side, is_rushing) = (side_colour(scene, state.seat), state.rush.is_some_and(Rush::is_on));
    let floor = if is_rushing {
        theme::WELL.mix(&gauge::GLOW, 0.14 + 0.05 * scene.pulse(0.1))
    } else {
        theme::WELL
    };
    let rim = match *state.phase {
        Phase::Out => theme::EDGE,
        _ if is_rushing => gauge::GLOW,
        _ if height < DANGER_HEIGHT => side,
        _ => side.mix(&theme::DANGER, 0.7 + 0.3 * scene.pulse(0.15)),
    };
    canvas.panel(well.inflate(0.2), 0.36, rim);
    canvas.panel(well.inflate(0.08), 0.25, floor);
    for column in (1..COLUMNS).step_by(2).map(f32::from) {
        let stripe = Rect::new(column, 0.0, column + 1.0, FIELD.y);
        canvas.rect(stripe, floor.mix(&theme::PANEL, 0.18));
    }
    for cell in deadly.iter() {
        canvas
            .sprite(Shape::Cross, centre(cell.column.into(), cell.row.into()), 0.55)
            .tint(theme::DANGER.with_alpha(0.6));
    }
}

/// `certain` is the same seat in the confirmed state.
pub fn draw_surround(scene: &Scene, state: &SeatState, certain: &SeatState, canvas: &mut Canvas) {
    previews::draw(scene, state, canvas);
    state.rush.into_iter().for_each(|rush| gauge::draw(rush, canvas));
    draw_tray(scene, state.jammers, certain.jammers, canvas);

    let name = &scene.names[state.seat.index()];
    let (y, colour) = (FIELD.y + 0.85, theme::seat(state.seat));
    // A short score leaves the name more room, which a small field needs.
    let digits = state.tally.score.to_string().len() as f32;
    let room = (FIELD.x - 0.6 * digits).clamp(3.2, 4.2);
    canvas.text(name, vec2(0.0, y), 0.6, colour).align_left().max_width(room);
    canvas
        .text(state.tally.score, vec2(FIELD.x, y), 0.72, theme::TEXT)
        .align_right()
        .max_width(2.7);

    let setup = scene.now.resource::<Setup>();
    let wins = certain.tally.wins;
    if setup.players > 1 && setup.rounds <= 4 {
        for round in 0..setup.rounds {
            let tint = if round < wins { theme::ACCENT } else { theme::PANEL };
            canvas
                .sprite(Shape::Star, vec2(SIDE_X, FIELD.y - 0.45 - round as f32), 0.85)
                .tint(tint);
        }
    } else if setup.players > 1 {
        canvas.sprite(Shape::Star, vec2(SIDE_X, FIELD.y - 1.2), 0.85).tint(theme::ACCENT);
        let count = format!("{wins}/{}", setup.rounds);
        canvas.text(count, vec2(SIDE_X, FIELD.y - 0.3), 0.5, theme::TEXT).max_width(1.5);
    }
    if state.attack.has_all_clear && setup.goal().is_none() {
        draw_note(canvas, 5.6, [&say!("all-clear"), "+30"], theme::ACCENT);
    }
    let round = scene.now.resource::<Round>();
    let initial = setup.terms(state.seat).target;
    let target = target_points(initial, setup.margin_seconds, round.frame);
    if round.stage == Stage::Play && target < initial && setup.players > 1 {
        let power = format!("×{:.1}", initial as f32 / target as f32);
        draw_note(canvas, 6.9, [&say!("attack"), &power], theme::DANGER);
    } else if setup.mode == Mode::Endless {
        draw_note(
            canvas,
            6.9,
            [&say!("speed"), &state.falling.gravity(setup).to_string()],
            theme::TEXT,
        );
    }
    if let Some(team) = setup.teams.of(state.seat) {
        let at = vec2(SIDE_X, 7.95);
        canvas.panel(
            Rect::from_center_size(at, vec2(1.6, 0.62)),
            0.2,
            side_colour(scene, state.seat),
        );
        canvas.text(say!("team-number", number = team), at, 0.42, theme::WELL).max_width(1.45);
    }
}

pub fn draw_note(canvas: &mut Canvas, y: f32, lines: [&str; 2], colour: Color) {
    for (line, below) in lines.into_iter().zip([0.0, 0.48]) {
        canvas.text(line, vec2(SIDE_X, y + below), 0.42, colour).max_width(1.75);
    }
}

/// A rival's attack shows once it is certain; the seat's own offsetting shows at once.
fn draw_tray(scene: &Scene, now: &JammerBuffer, certain: &JammerBuffer, canvas: &mut Canvas) {
    let total = now.total().min(certain.total());
    let confirmed = now.confirmed.min(certain.confirmed);
    let mut shown = 0;
    for slot in 0..COLUMNS {
        let Some(icon) = ICON_WORTH.iter().rposition(|&worth| shown + worth <= total) else {
            break;
        };
        shown += ICON_WORTH[icon];
        let art = Art { sheet: &SHEET, cell: FIRST_ICON_CELL + icon as u8 };
        let at = vec2(f32::from(slot) + 0.5, -0.95);
        if shown <= confirmed {
            canvas.sprite(art, at, 0.95);
        } else {
            let bob = 0.08 * scene.wishes.motion * (scene.clock() * 0.2 + f32::from(slot)).sin();
            canvas.sprite(art, at + Vec2::Y * bob, 0.8).tint(Color::WHITE.with_alpha(0.35));
        }
    }
    if total > 0 {
        let colour = if confirmed > 0 { theme::DANGER } else { theme::QUIET_TEXT };
        canvas.text(total, vec2(SIDE_X, -0.95), 0.66, colour).max_width(1.5);
    }
}
