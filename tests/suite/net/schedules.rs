//! The room protocol alone, through random schedules of loss, crashes, rejoins and splits.
//!
//! A stand-in for GGRS keeps it quick. Like the real one, it confirms a frame only once every
//! player's input for it has arrived, so peers stop at different frames.

use std::{collections::BTreeMap, time::Duration};

use taisen::{
    net::{Entry, Mark, MemberId, Progress, Room},
    sim::{Input, Inputs, Rng},
};

use super::{
    network::{Network, Weather},
    party::{plan, room, versions},
};
use crate::support::repeat;

const STEP: Duration = Duration::from_millis(50);
const MATCH_FRAMES: u32 = 400;
const WINDOW: u32 = 7;

struct Peer {
    person: u8,
    port: usize,
    room: Room,
    reached: Mark,
    frames: u32,
    session: Option<Session>,
}

#[derive(Default)]
struct Session {
    number: u32,
    confirmed: u32,
    /// How many inputs have come from each player, this one included.
    inputs: BTreeMap<MemberId, u32>,
}

impl Peer {
    fn new(person: u8, room: Room, network: &mut Network) -> Self {
        Self {
            person,
            port: network.add_port(),
            room,
            reached: Mark::default(),
            frames: 0,
            session: None,
        }
    }

    fn play(&mut self) {
        let lineup = self.room.session().cloned();
        self.session.take_if(|it| lineup.as_ref().is_none_or(|lineup| lineup.session != it.number));
        if let Some(lineup) = lineup {
            let session = self
                .session
                .get_or_insert(Session { number: lineup.session, ..Session::default() });
            let own = session.inputs.entry(self.room.me()).or_default();
            *own = (*own + 1).min(session.confirmed + WINDOW);
            let certain = lineup
                .players
                .iter()
                .map(|id| session.inputs.get(id).copied().unwrap_or(0))
                .min()
                .unwrap();
            for (frame, _) in (session.confirmed..certain).zip(self.frames..MATCH_FRAMES) {
                self.room.confirm(Inputs([Input(lineup.session ^ frame); 8]));
            }
            session.confirmed = certain;
        }
        if !self.room.history().continues(self.reached) {
            (self.reached, self.frames) = Default::default();
        }
        while let Some((entry, mark)) = self.room.history().next(self.reached) {
            (self.reached, self.frames) =
                (mark, self.frames + u32::from(matches!(entry, Entry::Frame(_))));
        }
        let winners = (self.frames >= MATCH_FRAMES).then(Vec::new);
        self.room.report(Progress { reached: self.reached, winners });
    }
}

fn step(peers: &mut Vec<Peer>, network: &mut Network) {
    network.now += STEP;
    peers.retain_mut(|peer| {
        let is_in = peer.room.update(STEP, &mut network.port(peer.port)).is_ok();
        peer.play();
        peer.room.flush(&mut network.port(peer.port), Vec::new());
        is_in
    });
    let sent = |peer: &Peer| {
        let (session, id) = (peer.session.as_ref()?, peer.room.me());
        Some((peer.port, id, session.number, session.inputs[&id]))
    };
    for (from, id, number, inputs) in peers.iter().filter_map(sent).collect::<Vec<_>>() {
        for peer in peers.iter_mut().filter(|peer| network.carries(from, peer.port)) {
            peer.session
                .iter_mut()
                .filter(|it| it.number == number)
                .for_each(|it| _ = it.inputs.insert(id, inputs));
        }
    }
}

fn run_schedule(seed: u64) {
    let mut rng = Rng::new(seed);
    let people = 2 + rng.below(7) as u8;
    let game = if people <= 4 && rng.below(3) > 0 { "chains" } else { "raiders" };
    let mut network =
        Network::new(Weather(20 + rng.below(200), rng.below(30), rng.below(20)), seed);
    let enter = |person, plan, network: &mut Network| {
        Peer::new(person, room(person, false, versions(), plan), network)
    };
    let mut peers: Vec<_> = (0..people)
        .map(|it| enter(it, (it == 0).then(|| plan(game, people, None)), &mut network))
        .collect();
    peers.iter_mut().for_each(|peer| peer.room.set_ready(true));
    while peers.iter().any(|peer| peer.frames == 0) {
        step(&mut peers, &mut network);
        assert!(network.now.as_secs() < 30, "the match never starts");
    }
    // One peer never crashes, or nobody would be left to hold the match.
    let (keeper, mut crashed) = (rng.below(people.into()) as u8, Vec::new());
    for _ in 0..=rng.below(6) {
        let victim = rng.below(peers.len() as u32) as usize;
        match rng.below(6) {
            fault @ (0 | 1) if peers[victim].person != keeper => {
                let mut peer = peers.remove(victim);
                match fault {
                    0 if rng.below(2) == 0 => peer.room.leave(&mut network.port(peer.port)),
                    _ => crashed.push(peer.person),
                }
            }
            2 => network.cut(peers[victim].port),
            3 => peers.iter().for_each(|peer| network.groups[peer.port] = rng.below(2)),
            4 => peers.extend(crashed.pop().map(|person| enter(person, None, &mut network))),
            _ => network.groups.fill(0),
        }
        let pause = [0, 5, 30, 100][rng.below(4) as usize];
        (0..rng.below(pause + 1)).for_each(|_| step(&mut peers, &mut network));
    }
    network.groups.fill(0);
    let deadline = network.now + Duration::from_secs(120);
    let view = |peer: &Peer| (peer.room.charter().map(|it| it.owner), peer.room.history().mark());
    while !peers.iter().all(|peer| peer.frames == MATCH_FRAMES && view(peer) == view(&peers[0])) {
        step(&mut peers, &mut network);
        let states =
            || {
                Vec::from_iter(peers.iter().map(|it| {
                    (it.person, it.frames, view(it), it.room.bout().map(|bout| bout.phase))
                }))
            };
        assert!(
            network.now < deadline,
            "seed {seed}, {game}: a hang or a disagreement: {:?}",
            states()
        );
    }
    assert!(peers.iter().any(|peer| peer.person == keeper));
}

#[test]
fn every_schedule_ends_with_one_owner_and_one_whole_history() {
    repeat("SCHEDULES", 100, run_schedule);
}
