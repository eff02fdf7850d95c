//! Where each seat's booth goes. A booth's origin is the top left corner of its field.

use bevy::prelude::*;

use crate::{
    games::chains::{COLUMNS, cells::VISIBLE_ROWS},
    sim::Seat,
    stage::Placement,
};

pub const FIELD: Vec2 = Vec2::new(COLUMNS as f32, VISIBLE_ROWS as f32);
/// The middle of the strip beside the field.
pub const SIDE_X: f32 = FIELD.x + 1.1;
/// The field with its tray above, its name and score below, and its previews to the right.
const BOOTH: Vec2 = Vec2::new(8.5, 15.6);
const FIELD_IN_BOOTH: Vec2 = Vec2::new(0.45, 1.7);
/// On an upright screen, the share of the width that the player's own booth takes.
const OWN_SHARE: f32 = 0.68;

/// The centre of a cell, which may be between rows.
pub fn centre(column: f32, row: f32) -> Vec2 {
    vec2(column + 0.5, FIELD.y - row - 0.5)
}

pub fn arrange(players: usize, people: &[Seat], area: Rect) -> Vec<Placement> {
    let mut booths = match *people {
        [own] if players > 1 && area.width() < area.height() * 0.9 => {
            let split = area.min.x + area.width() * OWN_SHARE;
            let mine = Placement::fit(BOOTH, Rect { max: area.max.with_x(split), ..area });
            let side = Rect::new(split, mine.origin.y, area.max.x, mine.to_window(BOOTH).y);
            let mut booths = grid(players - 1, 1, side);
            booths.insert(own.index(), mine);
            booths
        }
        _ => (1..=players)
            .map(|columns| grid(players, columns, area))
            .max_by(|a, b| a[0].scale.total_cmp(&b[0].scale))
            .unwrap_or_default(),
    };
    booths.iter_mut().for_each(|booth| *booth = booth.shifted(FIELD_IN_BOOTH));
    booths
}

fn grid(count: usize, columns: usize, area: Rect) -> Vec<Placement> {
    let size = vec2(columns as f32, count.div_ceil(columns) as f32) * BOOTH;
    let whole = Placement::fit(size, area);
    let slot = |index| vec2((index % columns) as f32, (index / columns) as f32) * BOOTH;
    (0..count).map(|index| whole.shifted(slot(index))).collect()
}
