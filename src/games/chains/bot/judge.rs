//! What the bot thinks of a field, and of firing a chain.

use crate::games::chains::{
    Block, COLUMNS, Cells, Chain, Colour, Field, Pose, cells::VISIBLE_ROWS,
};

/// What the bot wants just now.
#[derive(Clone, Copy)]
pub(super) struct Aims {
    pub wanted_chain: u8,
    pub colours: usize,
    /// The jammers in its tray.
    pub threat: u32,
    /// The points that make a jammer.
    pub target: u32,
}

const READY_STEP: i32 = 500;
const FIRED_STEP: i32 = 1500;
const WASTED_STEP: i32 = -250;
const EACH_PAIR_LATER: i32 = -200;
const JOINED_BLOCK: i32 = 40;
const GROUP_OF_THREE: i32 = 50;
const JAMMER: i32 = -60;
const STEEPNESS: i32 = -14;
const ENTRY_CROWDING: i32 = -130;

/// With this many blocks in the field, or jammers in the tray, any chain is worth firing.
const CROWDED: u32 = 56;
const SERIOUS_THREAT: u32 = 5;
/// Above this height, the entry column is a danger.
const SAFE_HEIGHT: i32 = 7;

/// The worth of firing `chain` from `before`, `depth` pairs from now.
pub(super) fn firing(chain: Chain, before: &Field, aims: &Aims, depth: usize) -> i32 {
    let steps = i32::from(chain.steps);
    let is_pressed = aims.threat >= SERIOUS_THREAT || before.occupied().len() >= CROWDED;
    let is_lethal = chain.points / aims.target >= aims.threat + u32::from(COLUMNS * VISIBLE_ROWS);
    if steps > 0 && (chain.steps >= aims.wanted_chain || is_lethal || (is_pressed && steps > 1)) {
        let urgency = if is_pressed { 3 } else { 1 };
        FIRED_STEP * steps + EACH_PAIR_LATER * urgency * depth as i32
    } else if is_pressed {
        0
    } else {
        WASTED_STEP * steps
    }
}

/// The worth of a field at rest.
pub(super) fn shape(field: &Field, aims: &Aims) -> i32 {
    let mut value = JAMMER * field.cells(Block::Jammer).len() as i32;
    for colour in Colour::ALL {
        let cells = field.cells(Block::Coloured(colour)) & Cells::VISIBLE;
        value += JOINED_BLOCK * cells.joined().len() as i32;
        value += GROUP_OF_THREE * cells.junctions().0.len() as i32;
    }
    let height = |column| i32::from(field.height(column));
    value += STEEPNESS * (1..COLUMNS).map(|at| (height(at) - height(at - 1)).pow(2)).sum::<i32>();
    value += ENTRY_CROWDING * (height(Pose::ENTRY.column) - SAFE_HEIGHT).max(0).pow(2);
    if aims.wanted_chain > 1 {
        value += READY_STEP * i32::from(ready_chain(field, aims.colours));
    }
    value
}

/// The longest chain that one or two more blocks of a colour, in one column, would set off.
fn ready_chain(field: &Field, colours: usize) -> u8 {
    let mut longest = 0;
    for block in Colour::ALL[..colours].iter().map(|&colour| Block::Coloured(colour)) {
        for column in 0..COLUMNS {
            let mut trial = *field;
            let pops = (0..2).any(|_| {
                trial.stack(column, block);
                !(trial.cells(block) & Cells::VISIBLE).in_groups_of_four().is_empty()
            });
            if pops {
                longest = longest.max(trial.resolve().steps);
            }
        }
    }
    longest
}
