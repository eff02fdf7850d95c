//! Chains on screen. One unit is one cell.

mod banners;
mod blocks;
mod booth;
mod coach;
mod effects;
mod layout;

use bevy::prelude::*;

use super::{
    Attack, Block, Blocks, Colour, FallingPair, Ghost, JammerBuffer, MAX_PLAYERS, Phase, Round,
    Setup, Tally,
};
use crate::{
    sim::{Buttons, MatchWorld, Seat},
    stage::{Canvas, PadButton, Scene, Shape, View},
};

#[derive(Default)]
pub(super) struct ChainsView {
    seats: [blocks::Motion; MAX_PLAYERS],
    coach: coach::Coach,
}

/// One seat's components.
struct SeatState<'a> {
    seat: Seat,
    blocks: &'a Blocks,
    phase: &'a Phase,
    falling: &'a FallingPair,
    ghost: &'a Ghost,
    attack: &'a Attack,
    jammers: &'a JammerBuffer,
    tally: &'a Tally,
}

fn seats(world: &World) -> Vec<SeatState<'_>> {
    let read = |entity: EntityRef<'_>| {
        let id = entity.id();
        Some(SeatState {
            seat: *world.get(id)?,
            blocks: world.get(id)?,
            phase: world.get(id)?,
            falling: world.get(id)?,
            ghost: world.get(id)?,
            attack: world.get(id)?,
            jammers: world.get(id)?,
            tally: world.get(id)?,
        })
    };
    world.entities_with::<Blocks>().filter_map(read).collect()
}

impl View for ChainsView {
    fn draw(&mut self, scene: &Scene, area: Rect, canvas: &mut Canvas) {
        let (now, confirmed) = (seats(scene.now), seats(scene.confirmed));
        let booths = layout::arrange(scene.now.resource::<Setup>().players, scene.people, area);
        for ((state, certain), booth) in now.iter().zip(&confirmed).zip(&booths) {
            canvas.place(booth.shifted(effects::shake(scene, state.seat)));
            booth::draw_well(scene, state, canvas);
            self.seats[state.seat.index()].draw(scene, state, canvas);
            if now.len() == 1 {
                coach::draw_preview(state, canvas);
            }
            if scene.wishes.hints {
                self.coach.draw_hint(scene, state, canvas);
            }
            booth::draw_surround(scene, state, certain, canvas);
            banners::draw(scene, certain, canvas);
        }
        effects::draw(scene, &booths, canvas);
    }

    fn touch_pad(&self) -> &'static [PadButton] {
        const PAD: [PadButton; 6] = [
            PadButton::new(Buttons::LEFT, Shape::Left, 42.0, 46.0, 36.0),
            PadButton::new(Buttons::RIGHT, Shape::Right, 126.0, 46.0, 36.0),
            PadButton::new(Buttons::DOWN, Shape::Down, 84.0, 113.0, 32.0),
            PadButton::new(Buttons::SECONDARY, Shape::TurnLeft, 234.0, 46.0, 36.0),
            PadButton::new(Buttons::PRIMARY, Shape::TurnRight, 318.0, 46.0, 36.0),
            PadButton::new(Buttons::UP, Shape::Drop, 276.0, 113.0, 32.0),
        ];
        &PAD
    }
}

/// Frames into the round's stage.
fn stage_clock(world: &World, scene: &Scene) -> f32 {
    world.resource::<Round>().frame as f32 + scene.lead
}

pub(super) fn draw_emblem(canvas: &mut Canvas) {
    use Colour::*;
    let stacks: [&[Colour]; 3] = [&[Red, Red, Green], &[Red, Yellow], &[Blue, Blue, Yellow]];
    for (x, stack) in [18.0, 50.0, 82.0].into_iter().zip(stacks) {
        for (y, &colour) in [82.0, 50.0, 18.0].into_iter().zip(stack) {
            canvas.sprite(blocks::art(Block::Coloured(colour)), vec2(x, y), 32.0);
        }
    }
}
