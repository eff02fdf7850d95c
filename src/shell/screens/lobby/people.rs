//! Everyone in the room, and what can be done about each.

use super::{part_of, room, with_online, with_room};
use crate::{
    net::{MemberId, Room, RoomState, Rotation, Stance},
    shell::{Shell, page::Page, screens::settings},
};

const MOST_RIVALS_SHOWN: usize = 6;

pub fn title(state: &RoomState, id: MemberId) -> String {
    let name = state.name(id);
    if id == state.owner { say!("name-owner", name = name) } else { name.to_string() }
}

/// A member's part in the room, in a word.
pub fn doing(room: &Room, id: MemberId) -> String {
    let Some((state, game)) = room.state().zip(room.game()) else { return String::new() };
    let Some(member) = state.member(id) else { return String::new() };
    let has_queue =
        state.format.rotation == Rotation::WinnerStays && state.queue.len() > state.seats(game);
    let place = state.waiting().iter().position(|&other| other == id).filter(|_| has_queue);
    match (member.stance, place) {
        _ if state.table_of(id).is_some() => say!("lobby-playing"),
        _ if member.is_away => say!("lobby-away"),
        _ if member.is_ready => say!("lobby-ready"),
        (Stance::Watch, _) => say!("lobby-watching"),
        (Stance::SitOut, _) => say!("lobby-sitting-out"),
        _ if state.picked.contains(&id) => say!("lobby-next"),
        (_, Some(place)) => say!("lobby-place", place = place + 1),
        _ => String::new(),
    }
}

pub fn people(shell: &Shell, page: &mut Page) {
    page.title(say!("people"));
    let Some((room, state, _)) = room(shell) else { return page.back() };
    let stances = vec![Stance::Play, Stance::Watch, Stance::SitOut];
    let named = |stance: &Stance| match stance {
        Stance::Play => say!("stance-play"),
        Stance::Watch => say!("stance-watch"),
        Stance::SitOut => say!("stance-sit-out"),
    };
    page.choice(say!("you-are-here-to"), (room.stance(), stances), named, |shell, stance| {
        with_online(shell, |online| online.visit.set_stance(stance));
    });
    settings::name_entry(shell, page);
    page.back();
    for id in part_of(&state.members, shell, page).iter().map(|member| member.id) {
        let doing = Some(doing(room, id)).filter(|it| !it.is_empty());
        page.entry(
            title(state, id),
            doing.unwrap_or_else(|| say!("lobby-not-ready")),
            move |shell| show(shell, id),
        );
    }
}

pub fn show(shell: &mut Shell, id: MemberId) {
    shell.drafts.room.member = Some(id);
    shell.open(member);
}

fn member(shell: &Shell, page: &mut Page) {
    let Some(((room, state, _), id)) = room(shell).zip(shell.drafts.room.member) else {
        return page.back();
    };
    page.title(title(state, id));
    let all = state.tally(id, None);
    page.message(say!("record-in-all", won = all.won, drawn = all.drawn, lost = all.lost));
    let mut rivals: Vec<_> = state.standings(None).iter().map(|it| it.member).collect();
    rivals.sort_by_key(|&rival| rival != room.me());
    let records =
        rivals.into_iter().map(|rival| (state.name(rival), state.head_to_head(id, rival, None)));
    for (name, record) in records.filter(|it| it.1.played() > 0).take(MOST_RIVALS_SHOWN) {
        page.note(say!(
            "record-against",
            name = name,
            won = record.won,
            drawn = record.drawn,
            lost = record.lost
        ));
    }
    if room.is_owner() && state.format.rotation == Rotation::ByHand && state.queue.contains(&id) {
        page.switch(say!("plays-next"), state.picked.contains(&id), move |shell, is_picked| {
            with_room(shell, |room| room.pick(id, is_picked));
        });
    }
    if id != room.me() {
        page.switch(say!("mute-member"), room.is_muted(id), move |shell, is_muted| {
            with_room(shell, |room| room.mute(id, is_muted));
        });
    }
    if room.is_owner() && id != room.me() && state.member(id).is_some() {
        page.button(say!("remove-member"), |shell| shell.open(removal));
    }
    page.back();
}

fn removal(shell: &Shell, page: &mut Page) {
    let Some(((_, state, _), id)) = room(shell).zip(shell.drafts.room.member) else {
        return page.back();
    };
    page.message(say!("remove-question", name = state.name(id)));
    page.back();
    page.button(say!("remove-member"), move |shell| {
        with_room(shell, |room| room.remove(id));
        shell.menu.close_all();
    });
}
