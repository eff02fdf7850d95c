//! Peers that send what no honest one would.

use taisen::{
    net::{Channel, Link, LinkId},
    sim::Rng,
};

use super::{
    network::Weather,
    party::{Party, plan},
};
use crate::support::{mutate, repeat};

fn send(party: &mut Party, from: usize, channel: Channel, bytes: &[u8]) {
    for far in (0..party.peers.len()).filter(|&far| far != from) {
        let link = LinkId { near: from as u128, far: far as u128 };
        party.network.port(from).send(link, channel, bytes.to_vec());
    }
}

/// Plays a match while `sender` passes on damaged and repeated copies of the real traffic.
fn meddle(party: &mut Party, sender: usize, seed: u64, only: Option<Channel>) {
    let (mut rng, mut heard) = (Rng::new(seed), Vec::new());
    for _ in 0..300 {
        party.network.tapped = Some(Vec::new());
        party.tick();
        let tapped = party.network.tapped.take().into_iter().flatten();
        heard.extend(tapped.filter(|(channel, _)| only.is_none_or(|it| it == *channel)));
        if let Some((channel, bytes)) = heard.get(rng.below(heard.len() as u32) as usize) {
            send(party, sender, *channel, &mutate(bytes, &mut rng));
        }
    }
}

#[test]
fn a_spectators_garbage_and_floods_disturb_nobody() {
    let mut party = Party::playing(Weather(40, 5, 0), plan("chains", 2, Some(600)), Some(2));
    let spectator = party.join(9, true);
    party.wait(1);
    meddle(&mut party, spectator, 1, None);
    for channel in [Channel::Reliable, Channel::Unreliable] {
        send(&mut party, spectator, channel, &[0xff; 60_000]);
        (0..5000).for_each(|_| send(&mut party, spectator, channel, &[0; 40]));
    }
    party.peers[spectator] = Err(None);
    assert_eq!(party.finish().frames, 600);
    assert!(party.alive().all(|peer| peer.net().unwrap().stalled_frames == 0));
}

/// A player can always spoil its own match. It must not be able to crash the others.
fn fuzz(channel: Channel) {
    repeat("FUZZ_RUNS", 6, |seed| {
        let mut party = Party::new(Weather(40, 15, 5));
        let game = ["raiders", "chains", "reversi"][seed as usize % 3];
        let plan = plan(game, 2, Some(150));
        party.add(super::party::room(0, false, super::party::versions(), Some(plan)), Some(1));
        party.join(1, false);
        party.join(2, true);
        let sender = seed as usize / 3 % 2;
        meddle(&mut party, sender, seed, Some(channel));
        for file in party.alive().filter_map(|peer| Some(peer.recording()?.file())) {
            assert!(taisen::replay::Playback::verify(file, taisen::games::find).is_ok());
        }
    });
}

#[test]
fn fuzzed_packets_crash_nobody_and_spoil_no_replay() {
    fuzz(Channel::Unreliable);
}

#[test]
fn fuzzed_room_messages_crash_nobody_and_spoil_no_replay() {
    fuzz(Channel::Reliable);
}
