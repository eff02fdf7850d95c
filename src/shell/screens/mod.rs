//! Every screen of the menu. Each is a function that describes a page.

mod library;
mod lobby;
mod online;
mod replay;
mod result;
mod settings;
mod setup;

use std::time::Duration;

pub use library::import;

use super::{
    Shell,
    activity::{Activity, Origin},
    page::{Page, Row, Screen},
    platform,
};
use crate::sim::{Buttons, Gesture};

/// What screens remember while they are open.
#[derive(Default)]
pub struct Drafts {
    pub alert: String,
    pub question: Option<Question>,
    #[cfg(not(target_arch = "wasm32"))]
    pub typed: String,
    setup: setup::Draft,
    directory: online::Directory,
    library: library::Shelf,
    takeover: replay::TakeOverDraft,
}

/// Asks for a line of text.
pub struct Question {
    pub title: &'static str,
    pub initial: String,
    pub answer: fn(&mut Shell, &str),
}

/// Lets screens that wait for the server hear from it.
pub fn poll(shell: &mut Shell, delta: Duration) {
    online::poll(shell, delta);
}

/// The page that an activity shows when no other is open.
pub fn base(shell: &Shell) -> Option<Screen> {
    match &shell.activity {
        Activity::Title(_) => Some(title),
        _ if shell.activity.theatre_ref().is_some() => None,
        Activity::Online(online) if online.showing.is_none() => Some(lobby::lobby),
        activity => activity.showing()?.is_result_due().then_some(result::result),
    }
}

fn title(_: &Shell, page: &mut Page) {
    page.row(Row::Logo, None);
    page.note("Send a friend a link, and play.");
    page.button("Play", |shell| shell.open(setup::local));
    page.button("Play online", |shell| shell.open(online::online));
    page.button("Replays", library::open);
    page.button("Settings", |shell| shell.open(settings::settings));
    #[cfg(not(target_arch = "wasm32"))]
    page.button("Quit", platform::quit);
}

pub fn alert(shell: &Shell, page: &mut Page) {
    page.message(&shell.drafts.alert);
    page.button("OK", Shell::back);
}

fn to_title(shell: &mut Shell) {
    shell.switch(Activity::title());
}

/// The menu over a match or a replay.
pub fn pause(shell: &Shell, page: &mut Page) {
    if shell.activity.theatre_ref().is_some() {
        return replay::menu(shell, page);
    }
    let (people, game) =
        (shell.activity.people(), shell.activity.showing().map(|showing| showing.game));
    match &shell.activity {
        Activity::Online(_) => {
            page.title("Menu");
            page.note("The match goes on meanwhile.");
        }
        _ => page.title("Paused"),
    }
    game.into_iter().for_each(|game| page.note(game.goal()));
    page.button("Resume", Shell::back);
    if game.is_some_and(|game| game.takes_turns()) && !people.is_empty() {
        page.button("Resign", move |shell| {
            for &seat in &people {
                shell.activity.report(
                    seat,
                    Buttons::NONE,
                    Gesture { resign: true, ..Gesture::default() },
                );
            }
            shell.back();
        });
    }
    match &shell.activity {
        Activity::Local(local) => {
            let (again, is_fresh) = (local.rematch(), matches!(local.origin, Origin::Fresh { .. }));
            page.button(if is_fresh { "Start again" } else { "Try again" }, move |shell| {
                shell.play(again.clone(), None)
            });
        }
        Activity::Online(online) => lobby::during_match(online, page),
        _ => {}
    }
    page.button("Settings", |shell| shell.open(settings::settings));
    page.button(
        if matches!(shell.activity, Activity::Online(_)) {
            "Leave the room"
        } else {
            "Quit to the title"
        },
        to_title,
    );
}
