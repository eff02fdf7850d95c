//! The [`Charter`]: the room in brief, with this member's own table.

use super::{MemberState, RoomState, Stance};
use crate::net::{Charter, Member, Profile, table::Table};

pub(super) fn charter(room: &RoomState, table: Option<&Table>) -> Charter {
    let member = |member @ &MemberState { id, stance, is_ready, .. }: &MemberState| Member {
        id,
        profile: Profile { entrant: room.entrant(member), watches: stance != Stance::Play },
        ready: is_ready,
        wins: room.tally(id, None).won as u16,
        is_missing: table.is_some_and(|table| table.absences.missing().any(|it| it.0 == id)),
        missed_seconds: table.map_or(0, |table| table.absences.seconds_used(id)),
    };
    let members = room.members.iter().filter(|it| !it.is_away || room.table_of(it.id).is_some());
    Charter {
        owner: room.owner,
        successions: room.successions,
        members: members.map(member).collect(),
        plan: room.plan.clone(),
        bout: table.map(|table| table.bout.clone()),
        removed: room.removed.clone(),
        turned_away: room.turned_away.clone(),
    }
}
