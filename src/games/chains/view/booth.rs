//! What surrounds a field: its well, previews, jammer tray, name and score.

use bevy::prelude::*;

use super::{
    SeatState,
    blocks::{SHEET, art},
    layout::{FIELD, centre},
};
use crate::{
    games::chains::{
        Block, COLUMNS, JammerBuffer, Phase, Pose, Round, Sequence, Setup, Stage, target_points,
        timing,
    },
    stage::{Art, Canvas, Scene, Shape, theme},
};

/// What each tray icon is worth, in the order of the sheet's second row.
const ICON_WORTH: [u32; 7] = [1, 6, 30, 180, 360, 720, 1440];
const FIRST_ICON_CELL: u8 = 8;
/// The well's rim pulses once the entry column is this high.
const DANGER_HEIGHT: u8 = 9;
const SIDE_X: f32 = FIELD.x + 1.1;

pub fn draw_well(scene: &Scene, state: &SeatState, canvas: &mut Canvas) {
    let well = Rect::from_corners(Vec2::ZERO, FIELD);
    let height = state.blocks.height(Pose::ENTRY.column);
    let rim = match *state.phase {
        Phase::Out => theme::EDGE,
        _ if height < DANGER_HEIGHT => theme::seat(state.seat),
        _ => theme::seat(state.seat).mix(&theme::DANGER, 0.7 + 0.3 * scene.pulse(0.15)),
    };
    canvas.panel(well.inflate(0.2), 0.36, rim);
    canvas.panel(well.inflate(0.08), 0.25, theme::WELL);
    for column in (1..COLUMNS).step_by(2).map(f32::from) {
        let stripe = Rect::new(column, 0.0, column + 1.0, FIELD.y);
        canvas.rect(stripe, theme::WELL.mix(&theme::PANEL, 0.18));
    }
    let entry = centre(Pose::ENTRY.column.into(), Pose::ENTRY.row.into());
    canvas.sprite(Shape::Cross, entry, 0.55).tint(theme::DANGER.with_alpha(0.6));
}

/// `certain` is the same seat in the confirmed state.
pub fn draw_surround(scene: &Scene, state: &SeatState, certain: &SeatState, canvas: &mut Canvas) {
    draw_previews(scene, state, canvas);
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
    if state.attack.has_all_clear {
        draw_note(canvas, 5.6, [&say!("all-clear"), "+30"], theme::ACCENT);
    }
    let round = scene.now.resource::<Round>();
    let target = target_points(setup.target, setup.margin_seconds, round.frame);
    if round.stage == Stage::Play && target < setup.target && setup.players > 1 {
        let power = format!("×{:.1}", setup.target as f32 / target as f32);
        draw_note(canvas, 6.9, [&say!("attack"), &power], theme::DANGER);
    }
}

fn draw_note(canvas: &mut Canvas, y: f32, lines: [&str; 2], colour: Color) {
    for (line, below) in lines.into_iter().zip([0.0, 0.48]) {
        canvas.text(line, vec2(SIDE_X, y + below), 0.42, colour).max_width(1.5);
    }
}

fn draw_previews(scene: &Scene, state: &SeatState, canvas: &mut Canvas) {
    canvas.panel(Rect::new(SIDE_X - 0.7, -0.2, SIDE_X + 0.7, 4.7), 0.3, theme::PANEL);
    let sequence = scene.now.resource::<Sequence>();
    // The second preview moves up while the seat waits for its next pair.
    let advance = match *state.phase {
        Phase::Waiting(span) => f32::from(span.frame) / f32::from(timing::NEXT_PAIR_WAIT),
        _ => 0.0,
    };
    for ahead in 0..2 {
        let pair = sequence.pair(state.falling.drawn + ahead);
        let place = ahead as f32 - advance;
        let size = 1.0 - 0.25 * place.abs();
        let middle = vec2(SIDE_X, 1.1 + 2.4 * place.max(-0.1));
        let tint = Color::WHITE.with_alpha((1.0 + 2.0 * place).clamp(0.0, 1.0));
        for (colour, side) in [(pair.second, -0.5), (pair.pivot, 0.5)] {
            canvas
                .sprite(art(Block::Coloured(colour)), middle + Vec2::Y * side * size, size)
                .tint(tint);
        }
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
