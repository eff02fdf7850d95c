//! What changed in the room, in words for the player.

use std::cmp::Ordering;

use super::ABSENCE_ALLOWANCE;
use crate::net::{Charter, MemberId};

pub(super) fn changes(before: &Charter, after: &Charter, me: MemberId) -> Vec<String> {
    let mut notices = Vec::new();
    for member in after.members.iter().filter(|member| member.id != me) {
        let name = &member.profile.entrant.name;
        let left = ABSENCE_ALLOWANCE.saturating_sub(member.missed_seconds);
        match before.member(member.id).map(|was| was.is_missing) {
            None if member.profile.watches => notices.push(say!("name-is-watching", name = name)),
            None => notices.push(say!("name-joined", name = name)),
            Some(false) if member.is_missing => {
                notices.push(say!("name-is-cut-off", name = name, left = left));
            }
            Some(true) if !member.is_missing && left > 0 && after.running_bout().is_some() => {
                notices.push(say!("name-is-back", name = name));
            }
            Some(_) => {}
        }
    }
    let gone =
        before.members.iter().filter(|member| member.id != me && after.member(member.id).is_none());
    notices.extend(gone.map(|member| say!("name-left", name = member.profile.entrant.name)));
    if after.owner == me && after.turned_away.iter().any(|id| !before.turned_away.contains(id)) {
        notices.push(say!("guest-is-turned-away"));
    }
    if before.owner != after.owner && after.running_bout().is_none() {
        notices.extend(after.member(after.owner).map(|owner| match owner.id == me {
            true => say!("you-now-own-the-room"),
            false => say!("name-now-owns-the-room", name = owner.profile.entrant.name),
        }));
    }
    notices
}

/// `order` is how a stranger's release compares with ours.
pub(super) fn other_version(order: Ordering) -> String {
    match order {
        Ordering::Greater => say!("stranger-is-newer"),
        _ => say!("stranger-is-older"),
    }
}
