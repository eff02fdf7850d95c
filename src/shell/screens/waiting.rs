//! Before there is a lobby to show.

use bevy::prelude::*;

use super::room::see;
use crate::{
    shell::{activity::RoomHost, launch, route::Screen, ui::*},
    stage::theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Waiting, page);
}

fn page(host: NonSend<RoomHost>) -> Option<Page> {
    let game = see(&host, |seen| seen.game.title());
    let stay = host.lock();
    let visit = &stay.online.as_ref()?.visit;
    let (title, more) = if visit.is_searching() {
        (say!("searching"), game.map(|game| say!("searching-note", game = game)))
    } else if visit.awaits_owner() {
        (say!("waiting-for-the-host"), Some(say!("waiting-for-the-host-note")))
    } else {
        (say!("connecting"), None)
    };
    let lost =
        visit.online.room.link_state().has_lost_server.then(|| warning(say!("server-is-lost")));
    let rows = all![text(title, LARGE, theme::ACCENT), more.map(note), lost];
    let page = Page::centred(rows.into_iter().map(Element::centred));
    Some(page.bottom(button(say!("cancel"), launch::to_title)).on_back(launch::to_title))
}
