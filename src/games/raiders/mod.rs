//! Raiders: a scrolling shooter for up to eight. `docs/rules/raiders.md` states the rules.
//!
//! Ships, raiders and bullets are fixed pools of entities, with one small component each.

mod analyst;
mod bot;
mod bullet;
mod digest;
mod ending;
mod event;
mod hits;
mod raider;
mod returning;
mod seats;
mod ship;
mod space;
mod view;
mod wave;

use std::ops::RangeInclusive;

use bevy::prelude::*;

pub use bullet::{BULLETS_A_SHIP, Bullet, FIRST_RAIDER_BULLET, MAX_BULLETS, RELOAD_FRAMES};
pub use event::Event;
pub use raider::{APPEARING_FRAMES, Kind, Phase, Raider};
pub use seats::ENTRY_FRAMES;
pub use ship::{Facing, SHIELD_FRAMES, Ship, Status};
pub use space::{Body, HEIGHT, Offset, PIXEL, Spot, WIDTH};
pub use view::Smoother;
pub use wave::WAVE_FRAMES;

use super::{Analyst, Cabinet};
use crate::{
    sim::{
        BotLevel, Controller, Digest, FPS, Figures, Game, MAX_FRAMES, MatchWorld, RuleOption,
        Rules, Seat, Spec, SpecError, Values,
    },
    stage::{Canvas, View},
};

pub struct Raiders;

/// Part of the rules, since bullets are numbered after the ships' own.
const SHIPS: usize = 8;

const LIVES: RuleOption =
    RuleOption { key: "lives", default: 5, values: Values::Range { min: 1, max: 999, step: 1 } };
const TIME: RuleOption = RuleOption {
    key: "time",
    default: 180,
    values: Values::Range { min: 0, max: MAX_FRAMES / FPS, step: 30 },
};
const FRIENDLY_FIRE: RuleOption =
    RuleOption { key: "friendly-fire", default: 1, values: Values::Switch };

/// The spec, as the systems read it.
#[derive(Resource, Clone, Copy)]
struct Setup {
    seed: u64,
    lives: u16,
    /// The time limit.
    frames: Option<u32>,
    friendly_fire: bool,
}

impl Game for Raiders {
    fn name(&self) -> &'static str {
        "raiders"
    }

    fn rules_version(&self) -> u16 {
        1
    }

    fn seats(&self) -> RangeInclusive<usize> {
        1..=SHIPS
    }

    fn options(&self) -> &'static [RuleOption] {
        &[LIVES, TIME, FRIENDLY_FIRE]
    }

    fn plays_on(&self) -> bool {
        true
    }

    fn build(&self, spec: &Spec, rules: &mut Rules) -> Result<(), SpecError> {
        if spec.position.is_some() {
            return Err(SpecError::Position("Raiders has no starting positions".into()));
        }
        let setup = Setup {
            seed: spec.seed,
            lives: spec.options.get(&LIVES) as u16,
            frames: spec.options.is_on(&TIME).then(|| spec.options.get(&TIME) * FPS),
            friendly_fire: spec.options.is_on(&FRIENDLY_FIRE),
        };
        let players = spec.seats.len();
        for seat in Seat::first(SHIPS) {
            let (status, lives) = match seat.index() < players {
                true => (Status::Flying { shield: SHIELD_FRAMES }, setup.lives),
                false => (Status::Vacant, 0),
            };
            rules.spawn(Ship::new(seat, status, returning::starting_spot(seat, players), lives));
        }
        for slot in 0..wave::MAX_RAIDERS as u8 {
            rules.spawn(Raider::new(slot));
        }
        for slot in 0..MAX_BULLETS {
            rules.spawn(Bullet::new(slot));
        }
        rules.constant(setup).component::<Ship>().component::<Raider>().component::<Bullet>();
        rules.systems((
            seats::follow_roster,
            ship::fly_ships,
            raider::move_raiders,
            returning::return_ships,
            returning::return_raiders,
            bullet::move_and_fire_bullets,
            hits::settle_hits,
            ending::judge_match,
        ));
        Ok(())
    }

    fn digest(&self, world: &World, digest: &mut Digest) {
        digest::version_1(world, digest);
    }

    fn figures(&self, world: &World, seat: Seat) -> Figures {
        let ship = ship::by_seat(world.each())[seat.index()];
        Figures::from([
            ("score", ship.score().into()),
            ("lives", ship.lives.into()),
            ("raiders_shot", ship.raiders_shot.into()),
            ("rivals_shot", ship.rivals_shot.into()),
        ])
    }

    fn bot(&self, level: BotLevel, seed: u64) -> Box<dyn Controller> {
        Box::new(bot::Bot::new(level, seed))
    }
}

impl Cabinet for Raiders {
    fn button_roles(&self) -> [&'static str; 4] {
        ["role-thrust-up", "role-thrust-down", "role-fire", "role-fire"]
    }

    fn has_camera(&self) -> bool {
        true
    }

    fn emblem(&self, canvas: &mut Canvas) {
        view::draw_emblem(canvas);
    }

    fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(analyst::RaidersAnalyst)
    }

    fn view(&self) -> Box<dyn View> {
        Box::<view::RaidersView>::default()
    }
}
