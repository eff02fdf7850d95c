//! What the bot thinks of a field, and of firing a chain.

use super::aims::Aims;
use crate::games::chains::{
    Block, COLUMNS, Cell, Cells, Chain, Colour, Field, Pose, cells::VISIBLE_ROWS,
};

const READY_STEP: i32 = 500;
const EACH_KEY: i32 = -140;
const TRIGGER_ROW: i32 = 30;
const BOND: i32 = 60;
const GROUP_OF_THREE: i32 = 30;
const JAMMER: i32 = -90;
const STEEPNESS: i32 = -8;
const OFF_THE_BOWL: i32 = -25;
const ENTRY_CROWDING: i32 = -250;

pub(super) const BURIED: i32 = -100_000;
const FIRED: i32 = 4000;
const FIRED_STEP: i32 = 900;
const WASTED_STEP: i32 = -150;
const EACH_PAIR_LATER: i32 = -600;
const JAMMER_OFFSET: i32 = 70;
const JAMMER_OF_A_JAB: i32 = 90;

/// Columns this much above the mean keep the entry low and both sides in reach.
const BOWL: [i32; COLUMNS as usize] = [2, 0, -1, -1, -1, 1];
/// With this many blocks in the field, a chain is worth firing short of the one wanted.
const CROWDED: u32 = 68;
/// Above this height, the entry column is a danger.
const SAFE_HEIGHT: i32 = 9;
/// The most blocks of a colour that it imagines adding to set a chain off.
const MOST_KEYS: i32 = 3;

/// The worth of firing `chain` from `before`, `depth` pairs from now, with `threat` in the tray.
pub(super) fn firing(chain: Chain, before: &Field, threat: u32, aims: &Aims, depth: usize) -> i32 {
    let (steps, attack) = (i32::from(chain.steps), chain.points / aims.target);
    let is_forced = before.occupied().len() >= CROWDED && 2 * chain.steps > aims.wanted_chain;
    let is_lethal = attack >= threat.saturating_add(aims.rival_can_take);
    let is_counter = threat > u32::from(COLUMNS) && attack >= threat;
    if chain.steps >= aims.wanted_chain || is_lethal {
        FIRED + FIRED_STEP * steps.max(aims.wanted_chain.into()) + EACH_PAIR_LATER * depth as i32
    } else if is_forced || is_counter {
        FIRED_STEP * steps
    } else if threat > 0 && depth < aims.grace && aims.grace <= aims.pairs_seen {
        JAMMER_OFFSET * attack.min(threat) as i32
    } else if aims.is_rival_open && steps <= 3 && attack >= u32::from(COLUMNS) {
        JAMMER_OF_A_JAB * attack as i32
    } else {
        WASTED_STEP * steps
    }
}

/// The worth of a field at rest.
pub(super) fn shape(field: &Field, aims: &Aims) -> i32 {
    let heights: [i32; COLUMNS as usize] = std::array::from_fn(|at| field.height(at as u8).into());
    let (bonds, mean) = (field.bonds(), heights.iter().sum::<i32>() / i32::from(COLUMNS));
    JAMMER * field.cells(Block::Jammer).len() as i32
        + BOND * bonds.count() as i32
        + GROUP_OF_THREE * bonds.junctions().0.len() as i32
        + STEEPNESS * heights.windows(2).map(|two| (two[0] - two[1]).pow(2)).sum::<i32>()
        + OFF_THE_BOWL
            * heights.iter().zip(BOWL).map(|(height, rim)| (height - mean - rim).abs()).sum::<i32>()
        + ENTRY_CROWDING * (heights[usize::from(Pose::ENTRY.column)] - SAFE_HEIGHT).max(0).pow(2)
        + if aims.wanted_chain > 1 {
            triggers(field, aims.colours).map(Trigger::worth).max().unwrap_or(0)
        } else {
            0
        }
}

/// A chain that a few more blocks of one colour, in one column, would set off.
pub(super) struct Trigger {
    pub chain: Chain,
    pub keys: i32,
    row: u8,
}

impl Trigger {
    /// A high trigger is harder to bury.
    fn worth(self) -> i32 {
        READY_STEP * i32::from(self.chain.steps)
            + EACH_KEY * self.keys
            + TRIGGER_ROW * i32::from(self.row)
    }
}

pub(super) fn triggers(field: &Field, colours: usize) -> impl Iterator<Item = Trigger> {
    let blocks = Colour::ALL[..colours].iter().map(|&colour| Block::Coloured(colour));
    blocks.flat_map(move |block| {
        let touching = field.cells(block).grown();
        field.open_columns().filter_map(move |column| {
            let (mut trial, row) = (*field, field.height(column));
            let (first, top) = (
                Cells::from(Cell { column, row }),
                VISIBLE_ROWS - u8::from(column == Pose::ENTRY.column),
            );
            if ((first | first.up()) & touching).is_empty() {
                return None;
            }
            let keys = (1..=MOST_KEYS)
                .zip(row..top)
                .find(|&(_, row)| {
                    trial.set(Cell { column, row }, block);
                    !trial.bonds().in_groups_of_four().is_empty()
                })?
                .0;
            Some(Trigger { chain: trial.resolve(), keys, row })
        })
    })
}
