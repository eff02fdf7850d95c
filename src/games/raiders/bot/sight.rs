//! What a bot knows: what is on its player's screen, and the dots on the radar.

use bevy::prelude::World;

use crate::{
    games::raiders::{
        Bullet, Raider, Setup, Ship,
        hits::{CRASH_REACH, HIT_REACH},
        space::Body,
    },
    sim::MatchWorld,
};

/// What it takes to notice a bullet and slide out of its way.
const DODGE_FRAMES: i32 = 12;

#[derive(Default)]
pub struct Sight {
    pub dangers: Vec<Danger>,
    pub quarries: Vec<Quarry>,
}

pub struct Danger {
    pub body: Body,
    pub reach: i32,
}

#[derive(Clone, Copy)]
pub struct Quarry {
    pub body: Body,
    pub is_rival: bool,
}

impl Sight {
    /// What `me` sees now, carried forward by `delay` frames.
    pub fn of(world: &World, me: &Ship, delay: i32) -> Self {
        let mut sight = Self::default();
        let has_rivals = world.resource::<Setup>().friendly_fire;
        for raider in world.each::<Raider>().filter(|raider| raider.is_present()) {
            sight.add_craft(me, raider.body, delay, false);
        }
        for rival in world.each::<Ship>().filter(|it| has_rivals && it.seat != me.seat) {
            if rival.is_vulnerable() {
                sight.add_craft(me, rival.body, delay, true);
            }
            if rival.is_flying() && me.sees(rival.body.spot) {
                // A shot that it could fire at any moment counts, if that would be too near to dodge.
                let body = Body { step: rival.bullet_step(), ..rival.body.after(delay) };
                let closing = (body.step - me.body.step).y.abs();
                if (body.spot - me.body.spot).y.abs() < closing * (DODGE_FRAMES + delay) {
                    sight.dangers.push(Danger { body, reach: HIT_REACH });
                }
            }
        }
        for bullet in world.each::<Bullet>().filter(|it| it.is_flying() && me.sees(it.body.spot)) {
            if bullet.owner().is_none_or(|owner| has_rivals && owner != me.seat) {
                sight.dangers.push(Danger { body: bullet.body.after(delay), reach: HIT_REACH });
            }
        }
        sight
    }

    /// Off the screen it is only a dot on the radar, with no course.
    fn add_craft(&mut self, me: &Ship, body: Body, delay: i32, is_rival: bool) {
        if me.sees(body.spot) {
            let body = body.after(delay);
            self.dangers.push(Danger { body, reach: CRASH_REACH });
            self.quarries.push(Quarry { body, is_rival });
        } else {
            self.quarries.push(Quarry { body: Body::at_rest(body.spot), is_rival });
        }
    }
}
