//! Collisions. All of a frame's are found first and applied together, so no order matters.

use bevy::prelude::*;

use super::{
    Event, SHIPS, Setup,
    bullet::Bullet,
    raider::{Phase, Raider},
    ship::{self, Ship, Status},
    space::{Body, RADIUS},
    wave::MAX_RAIDERS,
};
use crate::sim::{Cues, Seat};

/// A bullet hits within this of the centre.
pub const HIT_REACH: i32 = RADIUS;
/// Two things crash when their centres are within this.
pub const CRASH_REACH: i32 = 2 * RADIUS;

/// A ship or a raider, and what this frame does to it.
#[derive(Clone, Copy, Default)]
struct Target {
    body: Body,
    can_be_shot: bool,
    can_crash: bool,
    is_destroyed: bool,
    shot_by: [bool; SHIPS],
}

impl Target {
    #[inline]
    fn take(&mut self, bullet: &Bullet) -> bool {
        let is_hit = self.can_be_shot && self.body.met(&bullet.body, HIT_REACH);
        if is_hit {
            self.is_destroyed = true;
            if let Some(owner) = bullet.owner() {
                self.shot_by[owner.index()] = true;
            }
        }
        is_hit
    }

    #[inline]
    fn crash_with(&mut self, other: &mut Self) {
        if self.can_crash && other.can_crash && self.body.met(&other.body, CRASH_REACH) {
            (self.is_destroyed, other.is_destroyed) = (true, true);
        }
    }
}

struct Targets {
    ships: [Target; SHIPS],
    raiders: [Target; MAX_RAIDERS],
    friendly_fire: bool,
}

impl Targets {
    /// Whether the bullet hit anything. It hits all that it touches in the frame.
    fn take(&mut self, bullet: &Bullet) -> bool {
        let (owner, mut has_hit) = (bullet.owner().map(Seat::index), false);
        if owner.is_some() {
            for raider in &mut self.raiders {
                has_hit |= raider.take(bullet);
            }
        }
        if owner.is_none() || self.friendly_fire {
            for (seat, ship) in self.ships.iter_mut().enumerate() {
                has_hit |= owner != Some(seat) && ship.take(bullet);
            }
        }
        has_hit
    }

    fn find_crashes(&mut self) {
        let mut rest = self.ships.as_mut_slice();
        while let Some(ship) = rest.split_off_first_mut() {
            if ship.can_crash {
                self.raiders.iter_mut().for_each(|raider| ship.crash_with(raider));
                if self.friendly_fire {
                    rest.iter_mut().for_each(|rival| ship.crash_with(rival));
                }
            }
        }
    }
}

/// Counts the kills that a seat's bullets made among these.
fn credit(targets: &[Target], seat: Seat, cues: &mut Cues) -> u32 {
    let mut kills = 0;
    for target in targets {
        if target.shot_by[seat.index()] {
            Event::Scored.cue(cues, seat.0, target.body.spot, 0);
            kills += 1;
        }
    }
    kills
}

pub(super) fn settle_hits(
    (setup, mut cues): (Res<Setup>, ResMut<Cues>),
    mut ships: Query<&mut Ship>,
    mut raiders: Query<&mut Raider>,
    mut bullets: Query<&mut Bullet>,
) {
    let before = ship::by_seat(ships.iter());
    let mut targets = Targets {
        ships: before.map(|ship| {
            let is_open = ship.is_vulnerable();
            Target { body: ship.body, can_be_shot: is_open, can_crash: is_open, ..default() }
        }),
        raiders: default(),
        friendly_fire: setup.friendly_fire,
    };
    for raider in &raiders {
        let (can_be_shot, can_crash) = (raider.is_present(), raider.phase == Phase::Active);
        targets.raiders[usize::from(raider.slot)] =
            Target { body: raider.body, can_be_shot, can_crash, ..default() };
    }

    for mut bullet in bullets.iter_mut().filter(|bullet| bullet.is_flying()) {
        let has_lost_owner = bullet.owner().is_some_and(|seat| !before[seat.index()].is_flying());
        if has_lost_owner || targets.take(&bullet) {
            bullet.frames_left = 0;
        }
    }
    targets.find_crashes();

    if !targets.ships.iter().chain(&targets.raiders).any(|target| target.is_destroyed) {
        return;
    }
    for mut raider in &mut raiders {
        if targets.raiders[usize::from(raider.slot)].is_destroyed {
            raider.destroy();
            Event::RaiderDestroyed.befalls_raider(&raider, &mut cues);
        }
    }
    for mut ship in &mut ships {
        let seat = ship.seat;
        ship.raiders_shot += credit(&targets.raiders, seat, &mut cues);
        ship.rivals_shot += credit(&targets.ships, seat, &mut cues);
        if targets.ships[seat.index()].is_destroyed {
            ship.lose_life();
            Event::Destroyed.befalls(&ship, &mut cues);
            if ship.status == Status::Out {
                Event::Out.befalls(&ship, &mut cues);
            }
        }
    }
    for mut bullet in &mut bullets {
        if bullet.owner().is_some_and(|seat| targets.ships[seat.index()].is_destroyed) {
            bullet.frames_left = 0;
        }
    }
}
