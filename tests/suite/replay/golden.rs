//! Stored replays, which every later release must play to the same end. Never record one again.

use std::{collections::BTreeSet, fs};

use taisen::{games, replay::Playback};

#[test]
fn every_golden_replay_ends_as_it_did_and_every_game_has_one() {
    let mut covered = BTreeSet::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "taisen") {
            let summary =
                Playback::verify(&fs::read(&path).unwrap(), games::find).unwrap().sim().summary();
            assert_eq!(
                summary.to_json(),
                fs::read_to_string(path.with_extension("json")).unwrap().trim()
            );
            covered.insert(summary.game);
        }
    }
    assert_eq!(covered, games::ALL.iter().map(|game| game.name()).collect());
}
