//! Measures the figures in `docs/rules/raiders.md`.
//!
//! `cargo run --example raiders_figures -- ladder|pace|beginner|cost`

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use taisen::{
    games::raiders::{Bullet, Raider, Raiders, Ship},
    sim::{
        BotLevel, Buttons, Controllers, Entrant, FPS, Game, Inputs, MatchWorld, Rng, Seat, Sim,
        Spec,
    },
};

const SEEDS: u64 = 20;
const MINUTE: u32 = 60 * FPS;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("ladder") => ladder(),
        Some("pace") => pace(),
        Some("beginner") => beginner(),
        Some("cost") => cost(),
        _ => eprintln!("say which to measure: ladder, pace, beginner or cost"),
    }
}

/// A match between bots, whose inputs take effect some frames late.
struct Match {
    sim: Sim,
    bots: Controllers,
    delayed: VecDeque<Inputs>,
}

impl Match {
    fn new(seed: u64, levels: &[BotLevel], rules: &[&str], delay: usize) -> Self {
        let mut spec = Spec::new(&Raiders, seed, vec![Entrant::default(); levels.len()]);
        for rule in rules {
            spec.options.assign(Raiders.options(), rule).expect("a valid rule");
        }
        let mut bots = Controllers::default();
        for (seat, &level) in Seat::first(levels.len()).zip(levels) {
            bots.plug(&Raiders, seed, seat, Some(level));
        }
        let sim = Sim::new(&Raiders, &spec).expect("a valid spec");
        Self { sim, bots, delayed: vec![Inputs::default(); delay].into() }
    }

    /// None once the match is over.
    fn next_inputs(&mut self) -> Option<Inputs> {
        let delay = self.delayed.len() as u32;
        self.delayed.push_back(self.bots.sample(self.sim.world(), delay));
        self.delayed.pop_front().filter(|_| self.sim.outcome().is_none())
    }

    fn play_out(&mut self) {
        while let Some(inputs) = self.next_inputs() {
            self.sim.step(inputs);
        }
    }

    fn ship(&self, seat: Seat) -> &Ship {
        self.sim.world().each().nth(seat.index()).expect("every seat has a ship")
    }

    fn is_won_by(&self, seat: Seat) -> bool {
        self.sim.outcome().is_some_and(|outcome| outcome.winners == [seat])
    }
}

/// Each level against the one below, changing seats with each seed.
fn ladder() {
    for (pair, delay) in BotLevel::ALL.windows(2).flat_map(|pair| [(pair, 0), (pair, 4)]) {
        let (mut wins, mut frames) = (0, 0);
        for seed in 0..SEEDS {
            let (stronger, mut levels) = (Seat(seed as u8 % 2), [pair[0]; 2]);
            levels[stronger.index()] = pair[1];
            let mut duel = Match::new(seed, &levels, &[], delay);
            duel.play_out();
            wins += u32::from(duel.is_won_by(stronger));
            frames += u64::from(duel.sim.frame());
        }
        let seconds = frames / SEEDS / u64::from(FPS);
        println!(
            "{} beats {}, delay {delay}: {wins}/{SEEDS}, {seconds} s a match",
            pair[1], pair[0]
        );
    }
}

/// Bots of one level, alone and in crowds: how the first fares, how long the match lasts, and how
/// often the first has a raider or a raider's bullet on screen while it flies.
fn pace() {
    let crowds = [4, 8].map(|players| (players, BotLevel::ALL[2]));
    for (players, level) in BotLevel::ALL.map(|level| (1, level)).into_iter().chain(crowds) {
        let (mut score, mut frames, mut flying, mut busy) = (0, 0, 0, 0);
        for seed in 0..SEEDS {
            let mut run = Match::new(seed, &vec![level; players], &[], 0);
            while let Some(inputs) = run.next_inputs() {
                run.sim.step(inputs);
                let (world, me) = (run.sim.world(), run.ship(Seat(0)));
                let raiders = world.each::<Raider>().filter(|it| it.is_present()).map(|it| it.body);
                let shots =
                    world.each::<Bullet>().filter(|it| it.is_flying() && it.owner().is_none());
                let mut hostile = raiders.chain(shots.map(|it| it.body));
                flying += u64::from(me.is_flying());
                busy += u64::from(me.is_flying() && hostile.any(|body| me.sees(body.spot)));
            }
            score += u64::from(run.ship(Seat(0)).score());
            frames += u64::from(run.sim.frame());
        }
        let (score, seconds) = (score / SEEDS, frames / SEEDS / u64::from(FPS));
        let share = 100.0 * busy as f64 / flying as f64;
        println!("{players} of level {level}: {score} points, {seconds} s, on screen {share:.0}%");
    }
}

/// A stand-in for a beginner, who holds fire, drifts up and wanders sideways without looking.
fn beginner() {
    const WANDER_FRAMES: u32 = 30;
    for level in BotLevel::ALL {
        let mut wins = 0;
        for seed in 0..SEEDS {
            let mut duel = Match::new(seed, &[level; 2], &[], 0);
            let (mut rng, mut slide) = (Rng::new(seed), Buttons::NONE);
            while let Some(mut inputs) = duel.next_inputs() {
                let mut buttons = Buttons::PRIMARY;
                if duel.sim.frame().is_multiple_of(WANDER_FRAMES) {
                    slide = [Buttons::LEFT, Buttons::NONE, Buttons::RIGHT][rng.below(3) as usize];
                    if duel.ship(Seat(0)).body.step.y == 0 {
                        buttons |= Buttons::UP;
                    }
                }
                inputs[Seat(0)] = (buttons | slide).into();
                duel.sim.step(inputs);
            }
            wins += u32::from(duel.is_won_by(Seat(0)));
        }
        println!("the beginner beats level {level}: {wins}/{SEEDS}");
    }
}

/// The first and last minute of an hour between eight bots. The last is also run in a fresh world,
/// which parts the cost of age from that of a later wave. The three take turns, a frame each, so
/// that other work on the machine slows them alike.
fn cost() {
    let new = || Match::new(1, &[BotLevel::ALL[2]; 8], &["time=3600", "lives=999"], 0);
    let (young, mut old, mut copy) = (new(), new(), new());
    while old.sim.frame() < 59 * MINUTE {
        let inputs = old.next_inputs().expect("the match lasts the hour");
        old.sim.step(inputs);
    }
    copy.sim.restore(&old.sim.snapshot());
    let runs = [("first minute", young), ("last minute", old), ("last minute, fresh world", copy)];
    let mut runs = runs.map(|(name, run)| (name, run, Vec::new()));
    for _ in 0..MINUTE {
        for (_, run, times) in &mut runs {
            let inputs = run.next_inputs().expect("the match lasts the hour");
            let start = Instant::now();
            run.sim.step(inputs);
            times.push(start.elapsed());
        }
    }
    for (name, run, times) in runs {
        let entities = run.sim.world().entities().count_spawned();
        println!("{name}: {:.1?} a frame, {entities} entities", median(times));
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
