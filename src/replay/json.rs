//! A replay as JSON, for other tools. `docs/replays.md` describes it.

use serde_json::json;

use super::Playback;
use crate::sim::{Input, MAX_SEATS, Seat};

/// `playback` must have run to its end.
pub fn to_json(playback: &Playback) -> String {
    let (replay, summary) = (playback.replay(), playback.sim().summary());
    let changes = |seat: Seat| {
        let mut last = Input::default();
        let own_bits = if summary.seats.len() > MAX_SEATS { u16::MAX.into() } else { u32::MAX };
        let inputs = replay.log.frames.iter().map(|it| Input(it.of(seat).0 & own_bits)).enumerate();
        inputs
            .filter(|&(_, input)| std::mem::replace(&mut last, input) != input)
            .collect::<Vec<_>>()
    };
    let document = json!({
        "format": 1,
        "started": replay.started,
        "spec": replay.log.spec,
        "frames": replay.log.frames.len(),
        "inputs": Seat::first(summary.seats.len()).map(changes).collect::<Vec<_>>(),
        "records": replay.log.records,
        "summary": summary,
    });
    document.to_string()
}
