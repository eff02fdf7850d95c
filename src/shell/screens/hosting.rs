//! The lobby's part for a room that this machine serves.

use crate::{
    play::Visit,
    server::Forwarding,
    shell::{
        Shell,
        activity::Activity,
        page::{Page, Row},
    },
    stage::theme,
    words::InWords,
};

fn with_visit(shell: &mut Shell, act: impl FnOnce(&mut Visit)) {
    if let Activity::Online(online) = &mut shell.activity {
        act(&mut online.visit);
    }
}

/// What the router has said.
pub fn notes(visit: &Visit, page: &mut Page) {
    let Some(server) = visit.server() else { return };
    if let Some(url) = server.url_at_home() {
        page.note(say!("link-at-home", link = visit.invite.clone().by_way_of(url)));
    }
    if !server.has_page() {
        page.note(say!("no-page"));
    }
    match server.forwarding() {
        Some(Forwarding::Asking) => page.note(say!("asking-the-router")),
        Some(Forwarding::Failed(error)) => {
            page.row(Row::Note(error.in_words(), theme::DANGER), None)
        }
        Some(Forwarding::Open(_)) | None => {}
    }
}

pub fn internet_button(visit: &Visit, page: &mut Page) {
    let Some(server) = visit.server() else { return };
    let (label, opens) = match server.forwarding() {
        None if server.reach() != Some("reach-local-network") => return,
        None => (say!("open-to-the-internet"), Some(true)),
        // It stays, so that a second click finds nothing else under it.
        Some(Forwarding::Asking) => (say!("open-to-the-internet"), None),
        Some(Forwarding::Failed(_)) => (say!("ask-the-router-again"), Some(true)),
        Some(Forwarding::Open(_)) => (say!("close-to-the-internet"), Some(false)),
    };
    page.button(label, move |shell| {
        with_visit(shell, |visit| {
            visit
                .server_mut()
                .zip(opens)
                .into_iter()
                .for_each(|(server, opens)| server.open_port(opens));
        });
    });
}

/// The link lasts from one evening to the next, so there has to be a way to be rid of it.
pub fn new_link_button(visit: &Visit, page: &mut Page) {
    if visit.server().is_some() {
        page.button(say!("make-a-new-link"), |shell| shell.open(new_link));
    }
}

fn new_link(_: &Shell, page: &mut Page) {
    page.message(say!("new-link-question"));
    page.back();
    page.button(say!("make-a-new-link"), |shell| {
        with_visit(shell, Visit::change_link);
        shell.change_settings(|settings| settings.room = None);
        shell.menu.close_all();
    });
}
