//! The room's copy of the match's log, in a form that peers can compare and hand to each other.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::MemberId;
use crate::sim::{BotLevel, Input, Inputs, MAX_FRAMES, MAX_SEATS, Seat, SeatChange};

/// Room for the longest match, and far more seat changes than any has.
const MAX_ENTRIES: usize = MAX_FRAMES as usize + 50_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Entry {
    Frame([Input; MAX_SEATS]),
    Seat(Seat, SeatChange),
    /// The frames after this were confirmed by this GGRS session.
    Session(Lineup),
}

/// Who plays in one GGRS session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub session: u32,
    /// The first also drives the bots, and the blank inputs of absent seats.
    pub players: Vec<MemberId>,
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Here(Holder),
    Away(MemberId),
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holder {
    Member(MemberId),
    Bot(BotLevel),
}

impl Place {
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Here(Holder::Member(member)) | Self::Away(member) => Some(member),
            Self::Here(Holder::Bot(_)) | Self::Gone => None,
        }
    }
}

impl Lineup {
    /// The seat that a member holds, present or not.
    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        let index = self.places.iter().position(|place| place.member() == Some(member))?;
        Some(Seat(index as u8))
    }

    /// Whose machine sends each seat's inputs.
    pub fn senders(&self) -> Vec<MemberId> {
        let sender = |place: &Place| match *place {
            Place::Here(Holder::Member(member)) => member,
            _ => self.players[0],
        };
        self.places.iter().map(sender).collect()
    }

    fn is_coherent(&self) -> bool {
        let is_seated =
            |&player: &MemberId| self.places.contains(&Place::Here(Holder::Member(player)));
        (1..=self.places.len()).contains(&self.players.len())
            && self.places.len() <= MAX_SEATS
            && self.players.iter().all(is_seated)
            && self.senders().iter().all(|sender| self.players.contains(sender))
    }
}

/// A point in a history. Equal marks mean equal histories up to there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub entries: u32,
    hash: u64,
    /// Frames played, times the peers that played them. Of two histories the heavier stands:
    /// a continuation outweighs its past, and after a split the larger group outweighs the smaller.
    pub weight: u32,
}

/// The entries after a mark, with frames as runs of changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Extract {
    after: Mark,
    pub end: Mark,
    parts: Vec<Part>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Part {
    Frames { changes: Vec<(Seat, Input)>, count: u8 },
    Seat(Seat, SeatChange),
    Session(Lineup),
}

pub struct History {
    /// The seats before any session.
    opening: Lineup,
    entries: Vec<Entry>,
    /// The mark after each entry.
    marks: Vec<Mark>,
    /// Where the `Session` entries are.
    sessions: Vec<usize>,
}

impl History {
    pub(super) fn new(holders: &[Holder]) -> Self {
        let places = holders.iter().copied().map(Place::Here).collect();
        let opening = Lineup { session: 0, players: Vec::new(), places };
        Self { opening, entries: Vec::new(), marks: Vec::new(), sessions: Vec::new() }
    }

    pub fn mark(&self) -> Mark {
        self.marks.last().copied().unwrap_or_default()
    }

    /// Whether the history that ends at `mark` is the start of this one.
    pub fn continues(&self, mark: Mark) -> bool {
        match mark.entries.checked_sub(1) {
            Some(last) => self.marks.get(last as usize) == Some(&mark),
            None => true,
        }
    }

    /// The entry after a mark that this history continues, and the mark after that entry.
    pub fn next(&self, mark: Mark) -> Option<(&Entry, Mark)> {
        let index = mark.entries as usize;
        Some((self.entries.get(index)?, self.marks[index]))
    }

    pub fn lineup(&self) -> &Lineup {
        match self.sessions.last().map(|&index| &self.entries[index]) {
            Some(Entry::Session(lineup)) => lineup,
            _ => &self.opening,
        }
    }

    pub(super) fn push(&mut self, entry: Entry) {
        let before = self.mark();
        let bytes = postcard::to_stdvec(&entry).expect("an entry is plain data");
        let weight = match entry {
            Entry::Frame(_) => self.lineup().players.len() as u32,
            Entry::Seat(..) => 1,
            Entry::Session(_) => {
                self.sessions.push(self.entries.len());
                1
            }
        };
        let hash = xxh64(&bytes, before.hash);
        self.marks.push(Mark { entries: before.entries + 1, hash, weight: before.weight + weight });
        self.entries.push(entry);
    }

    /// What a peer whose history ends at `known` lacks: everything, if that is not our past.
    pub(super) fn extract(&self, known: Mark) -> Extract {
        let after = if self.continues(known) { known } else { Mark::default() };
        let (mut parts, mut last) = (Vec::new(), Inputs::default());
        for entry in &self.entries[after.entries as usize..] {
            match (entry, parts.last_mut()) {
                (Entry::Frame(inputs), Some(Part::Frames { count, .. }))
                    if *inputs == last.0 && *count < u8::MAX =>
                {
                    *count += 1;
                }
                (&Entry::Frame(inputs), _) => {
                    let all = Seat::first(MAX_SEATS).zip(inputs);
                    let changes = all.filter(|&(seat, input)| input != last[seat]).collect();
                    parts.push(Part::Frames { changes, count: 1 });
                    last = Inputs(inputs);
                }
                (Entry::Seat(seat, change), _) => parts.push(Part::Seat(*seat, change.clone())),
                (Entry::Session(lineup), _) => parts.push(Part::Session(lineup.clone())),
            }
        }
        Extract { after, end: self.mark(), parts }
    }

    /// Takes in an extract. From the first entry that differs, ours give way to its.
    /// False, with nothing changed, if it is malformed or does not start in our past.
    pub(super) fn merge(&mut self, extract: Extract) -> bool {
        if !self.continues(extract.after) || !extract.is_well_formed() {
            return false;
        }
        let (mut index, mut last) = (extract.after.entries as usize, Inputs::default());
        for part in extract.parts {
            let (entry, count) = match part {
                Part::Frames { changes, count } => {
                    changes.into_iter().for_each(|(seat, input)| last[seat] = input);
                    (Entry::Frame(last.0), count)
                }
                Part::Seat(seat, change) => (Entry::Seat(seat, change), 1),
                Part::Session(lineup) => (Entry::Session(lineup), 1),
            };
            for entry in std::iter::repeat_n(entry, count.into()) {
                if self.entries.get(index) != Some(&entry) {
                    self.entries.truncate(index);
                    self.marks.truncate(index);
                    while self.sessions.pop_if(|session| *session >= index).is_some() {}
                    self.push(entry);
                }
                index += 1;
            }
        }
        true
    }
}

impl Extract {
    pub fn len(&self) -> u32 {
        self.end.entries.saturating_sub(self.after.entries)
    }

    fn is_well_formed(&self) -> bool {
        let mut entries = self.after.entries as usize;
        self.parts.iter().all(|part| {
            let (count, is_valid) = match part {
                Part::Frames { changes, count } => {
                    (*count, changes.iter().all(|(seat, _)| seat.index() < MAX_SEATS))
                }
                Part::Seat(..) => (1, true),
                Part::Session(lineup) => (1, lineup.is_coherent()),
            };
            entries += usize::from(count);
            is_valid && entries <= MAX_ENTRIES
        })
    }
}
