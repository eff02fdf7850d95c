//! The analysis board, which keeps its game when its page is closed.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::games::{
    Study,
    turns::{Grid, Side, Situation, Square},
};

/// An engine's share of a picture.
const THINKING: Duration = Duration::from_millis(10);

#[derive(Resource)]
pub struct Desk {
    pub study: Study,
    /// Where keys, a gamepad or a first tap have aimed.
    pub cursor: Option<Square>,
    pub setting: Option<Setting>,
}

/// A position that is being set up.
pub struct Setting {
    pub grid: Grid,
    pub mover: Side,
    pub brush: Option<Side>,
}

/// Calls `work`, which takes about a millisecond, until it is false or the picture is due.
pub fn think_for_a_picture(mut work: impl FnMut() -> bool) {
    let started = Instant::now();
    while work() && started.elapsed() < THINKING {}
}

impl Desk {
    pub fn new(study: Study) -> Self {
        Self { study, cursor: None, setting: None }
    }

    pub fn size(&self) -> u8 {
        self.study.situation().grid.size()
    }

    pub fn is_thinking(&self) -> bool {
        self.setting.is_none() && self.study.is_thinking()
    }

    pub fn think(&mut self) {
        think_for_a_picture(|| {
            self.study.work();
            self.is_thinking()
        });
    }

    /// Plays a square, or paints it. Painting a stone over its like takes it off.
    pub fn touch(&mut self, square: Square) {
        match &mut self.setting {
            Some(Setting { grid, brush, .. }) => {
                grid[square] = brush.filter(|&it| grid[square] != Some(it))
            }
            None => _ = self.study.play(square),
        }
    }

    pub fn steer(&mut self, step: (i8, i8)) {
        let (size, last) = (self.size(), self.study.last_move());
        self.cursor = Some(match self.cursor {
            Some(at) => at.offset(step, size).unwrap_or(at),
            None => last.unwrap_or(Square::centre(size)),
        });
    }

    pub fn best_move(&self) -> Option<Square> {
        Some(self.study.appraisal().filter(|_| self.setting.is_none())?.values.first()?.0)
    }

    pub fn begin_setting(&mut self) {
        let Situation { grid, mover, .. } = self.study.situation().clone();
        self.setting = Some(Setting { grid, mover, brush: Some(Side::First) });
    }
}
