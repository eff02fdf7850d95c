//! What cues look and sound like: chain calls, attacks in flight, shake.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::layout::{FIELD, centre};
use crate::{
    games::chains::{Event, Setup},
    sim::{Cue, Cues, Seat},
    stage::{Canvas, Placement, Scene, Shape, Sound, Wave, theme},
};

const TRAY: Vec2 = Vec2::new(FIELD.x / 2.0, -0.95);
const CALL_FRAMES: f32 = 50.0;
const FLIGHT_FRAMES: f32 = 22.0;
const SHAKE_FRAMES: f32 = 18.0;
/// Chain steps climb a major scale.
const SCALE: [f32; 12] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0, 14.0, 16.0, 17.0, 19.0];

/// A person's own cues come at once. A rival's, and anyone's defeat, wait until they are certain.
fn cues<'a>(scene: &'a Scene) -> impl Iterator<Item = (&'a Cue, Event, Seat)> {
    let read = move |world: &'a World, at_once: bool| {
        let all = world.resource::<Cues>().iter();
        all.map(|cue| (cue, Event::ALL[usize::from(cue.kind)], Seat(cue.subject as u8))).filter(
            move |&(_, event, seat)| {
                at_once
                    == match event {
                        Event::Counted => true,
                        Event::Out => false,
                        _ => scene.people.contains(&seat),
                    }
            },
        )
    };
    read(scene.now, true).chain(read(scene.confirmed, false))
}

/// How far a booth is thrown by jammers that land in it, and by the late steps of its chain.
pub fn shake(scene: &Scene, seat: Seat) -> Vec2 {
    let jolts = cues(scene).filter(|it| it.2 == seat).map(|(cue, event, _)| {
        let force = match event {
            Event::Jammed if cue.value > 0 => 0.04 + cue.value as f32 * 0.008,
            Event::Popped => cue.value.saturating_sub(3).min(8) as f32 * 0.025,
            _ => 0.0,
        };
        force * (1.0 - scene.age(cue) / SHAKE_FRAMES).max(0.0) * (scene.age(cue) * 1.3).sin()
    });
    Vec2::Y * jolts.sum::<f32>() * scene.wishes.motion
}

pub fn draw(scene: &Scene, booths: &[Placement], canvas: &mut Canvas) {
    let mut last_pop = vec![FIELD / 2.0; booths.len()];
    for (cue, event, seat) in cues(scene) {
        let (age, own) = (scene.age(cue), booths[seat.index()]);
        canvas.place(own);
        if let Some(sound) = sound(cue, event, scene.people.contains(&seat)) {
            canvas.sound(cue, sound);
        }
        let from = last_pop[seat.index()];
        match event {
            Event::Popped => {
                let at = centre(cue.at.x as f32, cue.at.y as f32);
                last_pop[seat.index()] = at;
                let size = 0.8 + 0.05 * cue.value.min(8) as f32;
                if cue.value > 1 {
                    call(canvas, &say!("chain-call", steps = cue.value), at, size, age);
                }
            }
            Event::Cleared => call(canvas, &say!("all-clear-call"), FIELD / 2.0, 1.1, age * 0.6),
            Event::Rushed if cue.value > 0 => {
                call(canvas, &say!("rush-call"), vec2(FIELD.x / 2.0, 4.0), 1.2, age * 0.8)
            }
            Event::Offset => fly(canvas, from, TRAY, theme::GOOD, age),
            Event::Sent => {
                let teams = &scene.now.resource::<Setup>().teams;
                for (_, rival) in Seat::first(booths.len())
                    .zip(booths)
                    .filter(|it| !teams.are_partners(seat, it.0))
                {
                    fly(canvas, from, own.to_units(rival.to_window(TRAY)), theme::seat(seat), age);
                }
            }
            _ => {}
        }
    }
}

fn call(canvas: &mut Canvas, text: &str, at: Vec2, size: f32, age: f32) {
    if age < CALL_FRAMES {
        let at = vec2(at.x.clamp(2.4, FIELD.x - 2.4), at.y - 1.6 - age / CALL_FRAMES);
        let opacity = ((CALL_FRAMES - age) / 10.0).min(1.0);
        let zoom = 1.0 + 0.5 * (-age / 3.0).exp();
        let plate = Rect::from_center_size(at, vec2(4.9, 1.35) * size * zoom);
        canvas.panel(plate, size, theme::WELL.with_alpha(0.95 * opacity));
        canvas
            .text(text, at, size, theme::ACCENT.with_alpha(opacity))
            .zoom(zoom)
            .max_width(0.9 * plate.width());
    }
}

fn fly(canvas: &mut Canvas, from: Vec2, to: Vec2, colour: Color, age: f32) {
    for trail in (0..6).map(|index| index as f32) {
        let progress = (age - trail * 0.8) / FLIGHT_FRAMES;
        if (0.0..1.0).contains(&progress) {
            let at = from.lerp(to, progress.powi(2)) - Vec2::Y * 1.5 * (progress * PI).sin();
            canvas.sprite(Shape::Glow, at, 1.8 - 0.2 * trail).tint(colour);
            canvas.sprite(Shape::Burst, at, 0.7 - 0.1 * trail).turn(age * 0.3);
        }
    }
}

fn sound(cue: &Cue, event: Event, is_own: bool) -> Option<Sound> {
    Some(match event {
        Event::Moved if is_own => Sound::new(Wave::Triangle, 520.0, 0.03).volume(0.35),
        Event::Turned if is_own => Sound::new(Wave::Triangle, 660.0, 0.06).slide(5.0).volume(0.4),
        Event::Locked if is_own => Sound::new(Wave::Sine, 190.0, 0.11).slide(-10.0),
        Event::Popped => Sound::new(Wave::Triangle, 392.0, 0.3)
            .notes(&[0.0, 7.0, 12.0])
            .transposed(SCALE[(cue.value as usize - 1).min(SCALE.len() - 1)]),
        Event::Rushed => Sound::new(Wave::Square, 392.0, 0.45).notes(if cue.value > 0 {
            &[0.0, 5.0, 7.0, 12.0]
        } else {
            &[7.0, 0.0]
        }),
        Event::Jammed if cue.value > 0 => {
            Sound::new(Wave::Noise, 900.0, 0.12 + 0.012 * cue.value as f32).slide(-18.0)
        }
        Event::Cleared => Sound::new(Wave::Square, 523.0, 0.5).notes(&[0.0, 4.0, 7.0, 12.0, 16.0]),
        Event::Out => {
            Sound::new(Wave::Square, 330.0, 0.8).notes(&[0.0, -3.0, -6.0, -12.0]).slide(-1.0)
        }
        Event::Counted if cue.value == 0 => Sound::new(Wave::Square, 880.0, 0.35).volume(0.6),
        Event::Counted => Sound::new(Wave::Square, 440.0, 0.14).volume(0.6),
        _ => return None,
    })
}
