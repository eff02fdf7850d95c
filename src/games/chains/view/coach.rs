//! Help for one who practises: the chain that the ghost would fire, and where the bot would go.

use bevy::prelude::*;

use super::{
    SeatState,
    blocks::art,
    layout::{FIELD, centre},
};
use crate::{
    games::chains::{Block, Cell, bot::Bot},
    sim::BotLevel,
    stage::{Canvas, Scene, Shape, theme},
};

pub struct Coach(Bot);

impl Default for Coach {
    fn default() -> Self {
        Self(Bot::new(BotLevel::STRONGEST, 0))
    }
}

fn middle(cell: Cell) -> Vec2 {
    centre(cell.column.into(), cell.row.into())
}

impl Coach {
    pub fn draw_hint(&mut self, scene: &Scene, state: &SeatState, canvas: &mut Canvas) {
        let Some(goal) = self.0.goal(scene.now, state.seat).filter(|goal| goal.fits(state.blocks))
        else {
            return;
        };
        let pair = state.falling.pair;
        for (cell, colour) in goal.landing(state.blocks).into_iter().zip([pair.pivot, pair.second])
        {
            canvas.panel(Rect::from_center_size(middle(cell), Vec2::splat(0.96)), 0.2, theme::TEXT);
            canvas.sprite(art(Block::Coloured(colour)), middle(cell), 0.7);
        }
    }
}

pub fn draw_preview(state: &SeatState, canvas: &mut Canvas) {
    let (Some(cells), mut field) = (state.ghost.0, state.blocks.0) else { return };
    state.falling.pair.place(&mut field, cells);
    let Some(first) = field.find_pop(1) else { return };
    for cell in first.cells.iter() {
        canvas.sprite(Shape::Ring, middle(cell), 1.0).tint(theme::TEXT);
    }
    let (count, at) = (field.resolve().steps, vec2(FIELD.x + 1.1, 8.6));
    canvas.text(count, at, 1.1, theme::GOOD);
    canvas.text(say!("would-fire"), at + Vec2::Y * 0.8, 0.36, theme::GOOD).max_width(1.6);
}
