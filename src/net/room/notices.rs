//! What changed in the room, in words for the player.

use std::{cmp::Ordering, time::Duration};

use super::{MatchResult, MemberState, RoomState, Stance};
use crate::net::{ABSENCE_ALLOWANCE, MemberId, table::Table};

/// What the player has been told.
#[derive(Default)]
pub(super) struct Notices {
    pub untold: Vec<String>,
    room: Option<RoomState>,
    missing: Vec<MemberId>,
    is_adrift: bool,
    /// The last table where we have told the player that it lost its seat.
    lost_seat: Option<u32>,
    /// And the last that we have said is called off.
    called_off: Option<u32>,
}

impl Notices {
    pub fn meet_other_version(&mut self, order: Ordering) {
        self.untold.push(match order {
            Ordering::Greater => say!("stranger-is-newer"),
            _ => say!("stranger-is-older"),
        });
    }

    pub fn update(
        &mut self,
        room: &RoomState,
        table: Option<&Table>,
        (me, now): (MemberId, Duration),
    ) {
        if self.room.as_ref() != Some(room) {
            let is_playing = table.is_some_and(Table::is_in_play);
            if let Some(before) = self.room.replace(room.clone()).filter(|it| it.id == room.id) {
                self.note_members(&before, room, (me, is_playing));
                self.note_room(&before, room, (me, is_playing));
            }
        }
        let Some(table) = table else { return };
        let name = |id| room.name(id);
        let untold: Vec<_> =
            table.absences.missing().filter(|it| !self.missing.contains(&it.0)).collect();
        for (id, used) in untold {
            self.untold.push(say!(
                "name-is-cut-off",
                name = name(id),
                left = ABSENCE_ALLOWANCE.saturating_sub(used)
            ));
            self.missing.push(id);
        }
        let (is_running, lineup) = (table.is_running(now), table.history.lineup());
        let is_back = |id: &mut MemberId| {
            is_running
                && lineup.players.contains(id)
                && table.absences.missing().all(|it| it.0 != *id)
        };
        self.untold.extend(
            self.missing.extract_if(.., is_back).map(|id| say!("name-is-back", name = name(id))),
        );
        self.missing.retain(|&id| lineup.seat_of(id).is_some() && !table.bout.is_over());
        let went_on = table.report.as_ref().is_some_and(|it| !it.result.is_played())
            && room.result(table.bout.id).is_some_and(MatchResult::is_played);
        let has_lost_seat = went_on || table.attendance().has_lost_seat;
        if has_lost_seat && self.lost_seat.replace(table.bout.id) != Some(table.bout.id) {
            self.untold.push(say!("you-lost-your-seat"));
        }
        let is_called_off =
            table.report.is_some() && table.bout.is_over() && table.history.mark().entries == 0;
        if is_called_off
            && !went_on
            && self.called_off.replace(table.bout.id) != Some(table.bout.id)
        {
            self.untold.push(say!("match-is-called-off"));
        }
        let is_adrift = table.drift_left().is_some();
        if is_adrift && !self.is_adrift {
            self.untold.push(if table.absences.was_cut_off {
                say!("you-are-cut-off")
            } else {
                say!("nobody-can-tell")
            });
        }
        self.is_adrift = is_adrift || (self.is_adrift && !is_running && !table.bout.is_over());
    }

    /// A player is spared the coming and going of those who do not play.
    fn note_members(
        &mut self,
        before: &RoomState,
        after: &RoomState,
        (me, is_playing): (MemberId, bool),
    ) {
        let is_in = |room: &RoomState, id| {
            room.member(id).is_some_and(|it| !it.is_away || room.table_of(id).is_some())
        };
        let is_news = |it: &&MemberState| it.id != me && (!is_playing || it.stance == Stance::Play);
        for member in after
            .members
            .iter()
            .filter(is_news)
            .filter(|it| is_in(after, it.id) && !is_in(before, it.id))
        {
            self.untold.push(match member.stance {
                Stance::Play => say!("name-joined", name = after.name(member.id)),
                _ => say!("name-is-watching", name = after.name(member.id)),
            });
        }
        let gone = before
            .members
            .iter()
            .filter(is_news)
            .filter(|it| is_in(before, it.id) && !is_in(after, it.id));
        self.untold.extend(gone.map(|member| say!("name-left", name = before.name(member.id))));
    }

    fn note_room(
        &mut self,
        before: &RoomState,
        after: &RoomState,
        (me, is_playing): (MemberId, bool),
    ) {
        if after.owner == me && after.turned_away.iter().any(|id| !before.turned_away.contains(id))
        {
            self.untold.push(say!("guest-is-turned-away"));
        }
        if before.owner != after.owner && !is_playing {
            self.untold.push(match after.owner == me {
                true => say!("you-now-own-the-room"),
                false => say!("name-now-owns-the-room", name = after.name(after.owner)),
            });
        }
        let is_over = |room: &RoomState| room.event().is_some_and(|event| event.is_over);
        if is_over(after) && before.event().is_some() && !is_over(before) {
            self.untold.extend(after.event_headline());
        }
    }
}

impl RoomState {
    pub(crate) fn names(&self, members: &[MemberId], between: &str) -> String {
        Vec::from_iter(members.iter().map(|&id| self.name(id).to_string())).join(between)
    }

    /// Who won the event, once it is over.
    pub(crate) fn event_headline(&self) -> Option<String> {
        let (event, champions) = (self.event().filter(|event| event.is_over)?, self.champions());
        let (kind, names) = (event.rotation.name(), self.names(&champions, " & "));
        Some(say!(&format!("{kind}-is-over"), names = names, count = champions.len()))
    }
}
