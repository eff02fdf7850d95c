//! A match's result, for programs (JSON) and for people (`Display`).

use std::fmt;

use serde::Serialize;

use super::{FPS, Figures, Name, Seat};

/// All but `net` is the same for every peer and for `verify`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: &'static str,
    pub seed: u64,
    pub frames: u32,
    pub checksum: String,
    /// False for a match that stopped before its end.
    pub complete: bool,
    pub winners: Vec<Seat>,
    pub reason: &'static str,
    pub seats: Vec<SeatSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub net: Option<NetSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatSummary {
    pub name: Name,
    #[serde(flatten)]
    pub figures: Figures,
}

/// How the network treated one peer.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NetSummary {
    pub seat: Option<Seat>,
    /// Wall time from the first frame to the last.
    pub seconds: f64,
    pub rollbacks: u32,
    pub stalled_frames: u32,
    pub desyncs: u32,
    pub input_delay: u32,
    pub ping_ms: u32,
}

impl Summary {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a summary is plain data")
    }

    /// The route is no field of [`NetSummary`], which programs may build field by field.
    pub(crate) fn to_json_with_route(&self, route: &str) -> String {
        #[derive(Serialize)]
        struct Routed<'a> {
            #[serde(flatten)]
            figures: &'a Option<NetSummary>,
            route: &'a str,
        }
        #[derive(Serialize)]
        struct Online<'a> {
            #[serde(flatten)]
            shared: Summary,
            net: Routed<'a>,
        }
        let shared = Self { net: None, ..self.clone() };
        serde_json::to_string(&Online { shared, net: Routed { figures: &self.net, route } })
            .expect("a summary is plain data")
    }

    pub fn headline(&self) -> String {
        let names: Vec<Name> = self.seats.iter().map(|seat| seat.name.clone()).collect();
        if self.complete {
            headline(&names, &self.winners, self.reason)
        } else if self.reason == NO_CONTEST {
            say!("no-contest")
        } else {
            say!("unfinished")
        }
    }
}

/// A finished match's result in a few words, such as "Bot Lv3 wins".
pub fn headline(names: &[Name], winners: &[Seat], reason: &str) -> String {
    let winners: Vec<&str> =
        winners.iter().filter_map(|seat| names.get(seat.index())).map(Name::as_str).collect();
    match winners.as_slice() {
        [] if names.len() == 1 || reason == FRAME_LIMIT => say!("match-over"),
        [] => say!("draw"),
        [name] => say!("name-wins", name = name),
        names => say!("names-share-the-win", names = names.join(" & ")),
    }
}

/// The reason of a match that its spec's frame limit ended.
pub const FRAME_LIMIT: &str = "frame-limit";

/// The reason of an online match that nobody could finish.
pub const NO_CONTEST: &str = "no-contest";

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let length = crate::text::minutes_and_seconds(self.frames / FPS);
        write!(out, "{}: {}", self.game, self.headline())?;
        if self.complete {
            write!(out, " ({})", self.reason)?;
        }
        write!(out, " after {length}, checksum {}", self.checksum)?;
        for seat in &self.seats {
            write!(out, "\n  {}:", seat.name)?;
            for (figure, value) in &seat.figures {
                write!(out, "  {} {value}", figure.replace('_', " "))?;
            }
        }
        Ok(())
    }
}
