//! Running frames again must give the same state, sounds included.

use std::{
    ops::RangeInclusive,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::prelude::*;
use taisen::{
    games::{
        self,
        chains::{Chains, Tally},
    },
    net::Rollback,
    sim::{
        BotLevel, Buttons, Controller, Cue, Cues, Figures, Game, Inputs, RuleOption, Rules, Seat,
        Sim, Spec, SpecError,
    },
    stage::{Change, Ears},
};

use super::party::TICK;
use crate::{
    chains::{TWO_CHAIN, Table},
    support::{bot_match, bots, spec},
};

/// A whole match of bots, in which every frame is rolled back.
fn sync_test(game: &'static dyn Game, spec: &Spec, levels: &[u8]) -> Rollback {
    let start = Sim::new(game, spec).unwrap();
    let mut session = Rollback::sync_test(&start, bots(game, spec.seed, levels), 3).unwrap();
    while session.sim().outcome().is_none() && !session.has_desynced() {
        session.advance(TICK);
    }
    session
}

#[test]
fn whole_matches_pass_a_sync_test_and_end_as_they_do_without_rollback() {
    let matches: [(&str, &[u8], &[&str]); 6] = [
        ("chains", &[4, 3], &[]),
        ("chains", &[4, 3, 2, 4], &["rounds=1"]),
        ("reversi", &[2, 3], &["clock=300"]),
        ("tictactoe", &[1, 5], &[]),
        ("gomoku", &[2, 3], &["size=9"]),
        ("raiders", &[1, 2, 3, 4, 5, 3, 4, 5], &["time=60"]),
    ];
    for (name, levels, rules) in matches {
        let game = games::find(name).unwrap();
        let spec = spec(game, 5, levels.len(), rules);
        let mut session = sync_test(game, &spec, levels);
        assert!(!session.has_desynced() && session.take_counts().rollbacks > 100, "{name}");
        assert_eq!(session.sim().summary(), bot_match(game, &spec, levels).sim().summary());
    }
}

/// A game whose one system reads something outside the state.
struct Leaky;

impl Game for Leaky {
    fn name(&self) -> &'static str {
        "leaky"
    }

    fn rules_version(&self) -> u16 {
        1
    }

    fn seats(&self) -> RangeInclusive<usize> {
        Chains.seats()
    }

    fn options(&self) -> &'static [RuleOption] {
        Chains.options()
    }

    fn build(&self, _: &Spec, rules: &mut Rules) -> Result<(), SpecError> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        rules.component::<Tally>().spawn(Tally::default());
        rules.systems(|mut tally: Single<&mut Tally>| {
            tally.score = RUNS.fetch_add(1, Ordering::Relaxed)
        });
        Ok(())
    }

    fn figures(&self, _: &World, _: Seat) -> Figures {
        Figures::new()
    }

    fn bot(&self, _: BotLevel, _: u64) -> Box<dyn Controller> {
        self.hands()
    }
}

#[test]
fn the_sync_test_catches_a_nondeterministic_system() {
    let spec = Spec { frame_limit: Some(60), ..spec(&Leaky, 1, 1, &[]) };
    assert!(sync_test(&Leaky, &spec, &[1]).has_desynced());
}

fn cues(sim: &Sim) -> Vec<Cue> {
    sim.world().resource::<Cues>().iter().copied().collect()
}

#[test]
fn a_rollback_across_a_pop_an_attack_and_a_top_out_neither_doubles_nor_loses_them() {
    let scene = || {
        let mut table = Table::new(2, &["rounds=1"]);
        table.lay(0, TWO_CHAIN);
        table.lay(1, &"..O... ".repeat(10));
        table.0
    };
    let run = |sim: &mut Sim, first: Buttons, frames| {
        sim.step(Inputs([first.into(); 8]));
        (0..frames).for_each(|_| sim.step(Inputs::default()));
        (sim.checksum(), sim.outcome().is_some())
    };
    for (predicted, actual) in
        [(Buttons::UP, Buttons::UP), (Buttons::UP, Buttons::LEFT), (Buttons::LEFT, Buttons::UP)]
    {
        let (mut rolled, mut straight) = (scene(), scene());
        let before = rolled.snapshot();
        assert_eq!(run(&mut rolled, predicted, 150).1, predicted == Buttons::UP);
        rolled.restore(&before);
        assert_eq!(run(&mut rolled, actual, 150), run(&mut straight, actual, 150));
        assert_eq!(cues(&rolled), cues(&straight));
    }
}

#[test]
fn a_sound_plays_once_when_a_rollback_moves_its_cue_and_stops_when_one_removes_it() {
    let cue = |frame| Cue { frame, kind: 1, subject: 0, at: IVec2::ZERO, value: 0 };
    let mut ears = Ears::default();
    assert_eq!(ears.listen(&[cue(10)]), [Change::Start { voice: 1, index: 0 }]);
    assert_eq!(ears.listen(&[cue(10)]), []);
    assert_eq!(ears.listen(&[cue(13)]), []);
    assert_eq!(ears.listen(&[]), [Change::Stop { voice: 1 }]);
    assert_eq!(ears.listen(&[cue(14)]), []);
}
