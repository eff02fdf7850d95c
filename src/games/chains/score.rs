//! Points, and what they buy.

use super::timing::MARGIN_STEP_SECONDS;
use crate::sim::FPS;

const POINTS_A_BLOCK: u32 = 10;
const MAX_MULTIPLIER: u32 = 999;

#[inline]
pub fn step_points(step: u8, blocks: u32, colours: u32, group_bonus: u32) -> u32 {
    let multiplier = chain_power(step) + colour_bonus(colours) + group_bonus;
    POINTS_A_BLOCK * blocks * multiplier.clamp(1, MAX_MULTIPLIER)
}

fn chain_power(step: u8) -> u32 {
    match step {
        0 | 1 => 0,
        2 => 8,
        3 => 16,
        _ => 32 * (u32::from(step) - 3),
    }
}

fn colour_bonus(colours: u32) -> u32 {
    [0, 3, 6, 12, 24][colours as usize - 1]
}

#[inline]
pub fn group_bonus(size: u32) -> u32 {
    match size {
        ..=4 => 0,
        5..=10 => size - 3,
        _ => 10,
    }
}

/// The points that make one jammer, `frame` frames into a round's play.
pub fn target_points(initial: u32, margin_seconds: u32, frame: u32) -> u32 {
    let Some(overtime) = (frame / FPS).checked_sub(margin_seconds) else {
        return initial;
    };
    let drops = overtime / MARGIN_STEP_SECONDS + 1;
    // Each drop halves the value of two drops before, so odd and even drops form two series.
    let series_start = if drops % 2 == 1 { initial * 3 / 4 } else { initial };
    series_start.checked_shr(drops / 2).unwrap_or(0).max(1)
}
