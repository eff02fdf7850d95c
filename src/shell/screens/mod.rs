//! Every screen of the menu. Each is a function that describes a page.

mod coach;
mod controls;
#[cfg(not(target_arch = "wasm32"))]
mod hosting;
mod library;
mod lobby;
mod online;
mod replay;
mod result;
mod settings;
mod setup;

use std::time::Duration;

pub use controls::{bind, is_binding};
pub use library::import;

use super::{
    Shell,
    activity::{Activity, Origin},
    page::{Page, Row, Screen},
};
use crate::sim::{Buttons, Gesture};

/// What screens remember while they are open.
#[derive(Default)]
pub struct Drafts {
    pub alert: String,
    /// What the alert offers to try again.
    pub retry: Option<Retry>,
    pub question: Option<Question>,
    #[cfg(not(target_arch = "wasm32"))]
    pub typed: String,
    setup: setup::Draft,
    controls: controls::Draft,
    directory: online::Directory,
    library: library::Shelf,
    room: lobby::Draft,
    takeover: replay::TakeOverDraft,
}

type Retry = Box<dyn FnOnce(&mut Shell) + Send>;

/// Asks for a line of text.
pub struct Question {
    pub title: String,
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
    page.is_docked = true;
    page.row(Row::Logo, None);
    page.note(say!("tagline"));
    page.button(say!("play"), |shell| shell.open(setup::local));
    page.button(say!("play-online"), |shell| shell.open(online::online));
    page.button(say!("replays"), library::open);
    page.button(say!("settings"), |shell| shell.open(settings::settings));
    #[cfg(not(target_arch = "wasm32"))]
    page.button(say!("quit"), super::platform::quit);
}

pub fn alert(shell: &Shell, page: &mut Page) {
    page.message(&shell.drafts.alert);
    if shell.drafts.retry.is_none() {
        return page.button(say!("ok"), Shell::back);
    }
    page.button(say!("try-again"), |shell| {
        shell.back();
        shell.drafts.retry.take().into_iter().for_each(|retry| retry(shell));
    });
    let give_up = |shell: &mut Shell| {
        shell.drafts.retry = None;
        shell.back();
    };
    page.on_back = Some(give_up);
    page.button(say!("back"), give_up);
}

/// Goes to the title, after a warning if others need this machine as their server.
fn leave(shell: &mut Shell) {
    if shell.serves_others() {
        shell.open(|_, page| warn_of_leaving(page, to_title));
    } else {
        to_title(shell);
    }
}

pub fn warn_of_leaving(page: &mut Page, leave: fn(&mut Shell)) {
    page.message(say!("leaving-stops-the-server"));
    page.button(say!("stay"), Shell::back);
    page.button(say!("leave-anyway"), leave);
}

fn to_title(shell: &mut Shell) {
    shell.switch(Activity::title_of(shell.drafts.setup.game));
}

/// The menu over a match or a replay.
pub fn pause(shell: &Shell, page: &mut Page) {
    if shell.activity.theatre_ref().is_some() {
        return replay::menu(shell, page);
    }
    let (people, game) =
        (shell.activity.people(), shell.activity.showing().map(|showing| showing.game));
    match &shell.activity {
        Activity::Online(online) => {
            page.title(say!("menu"));
            page.note(say!("the-match-goes-on-meanwhile"));
            lobby::list_routes(&online.visit.online.room, page);
        }
        _ => {
            page.title(say!("paused"));
            game.into_iter().for_each(|game| page.note(game.goal()));
        }
    }
    page.button(say!("resume"), Shell::back);
    if game.is_some_and(|game| game.takes_turns()) && !people.is_empty() {
        page.button(say!("resign"), move |shell| {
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
            let is_fresh = matches!(local.origin, Origin::Fresh { .. });
            page.button(
                if is_fresh { say!("start-again") } else { say!("try-again") },
                Shell::play_again,
            );
        }
        Activity::Online(online) => lobby::during_match(online, page),
        _ => {}
    }
    page.button(say!("how-to-play"), |shell| shell.open(coach::how_to_play));
    page.button(say!("settings"), |shell| shell.open(settings::settings));
    page.button(
        if matches!(shell.activity, Activity::Online(_)) {
            say!("leave-the-room")
        } else {
            say!("quit-to-the-title")
        },
        leave,
    );
}
