//! What the shell needs from a browser: the page's dialogs, files and address, and time while hidden.

use bevy::prelude::*;
use wasm_bindgen::prelude::Closure;

use super::{Shared, Shell, screens::Question};
pub use crate::web::bridge::{announce, locale, log};
use crate::{
    games::MAX_TEXT_BYTES,
    net::{Invite, Plan, RoomName, ServerUrl},
    play::Ticket,
    sim::Buttons,
    store::Settings,
    web::{bridge, parameter},
};

/// What it is called when no server has been chosen.
pub const OWN_SERVER: &str = "server-this-pages";

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, connect_page).add_systems(Update, collect_from_page);
}

fn connect_page(shell: NonSend<Shared>) {
    let shell = shell.clone();
    let tick = Closure::new(move |is_hidden| {
        // After a panic the shell stays borrowed.
        if let Ok(mut shell) = shell.try_borrow_mut() {
            shell.advance_unseen(is_hidden);
        }
    });
    bridge::set_tick(&tick);
    tick.forget();
    bridge::accept_files(MAX_TEXT_BYTES);
    bridge::uncover();
}

/// True while a dialog is open. It then takes the gamepad's presses.
pub fn lend_gamepad(pressed: Buttons) -> bool {
    bridge::press_dialog(pressed.has(Buttons::PRIMARY), pressed.has(Buttons::SECONDARY))
}

fn collect_from_page(shell: NonSend<Shared>, mut commands: Commands) {
    if let Some(font) = bridge::take_font() {
        commands.queue(|world: &mut World| crate::stage::replace_font(world, font));
    }
    let shell = &mut *shell.borrow_mut();
    if let Some(text) = bridge::take_answer()
        && let Some(question) = shell.drafts.question.take()
    {
        (question.answer)(shell, &text);
    }
    if let Some(file) = bridge::take_file() {
        shell.open_file(file);
    }
    if let Some(state) = bridge::take_storage_failure() {
        shell.notify(say!(&format!("storage-{state}")));
    }
}

pub fn ask(shell: &mut Shell, question: Question) {
    bridge::ask_text(vec![question.title.clone(), say!("ok"), say!("cancel")], &question.initial);
    shell.drafts.question = Some(question);
}

pub fn copy(_: &mut Shell, text: String) {
    bridge::offer_text(vec![say!("send-this-link"), say!("copy"), say!("close")], &text);
}

pub fn pick_file(_: &mut Shell) {
    bridge::pick_file();
}

pub fn save_file(_: &mut Shell, name: &str, bytes: &[u8]) {
    bridge::save_file(name, bytes);
}

fn own_folder() -> ServerUrl {
    bridge::address().parse().expect("a page that has loaded its modules is on http or https")
}

/// The server in the page's address, else the one that was chosen, else the page's own.
pub fn server(settings: &Settings) -> Option<ServerUrl> {
    let named = parameter("server").or_else(|| settings.server.clone());
    Some(named.and_then(|text| text.parse().ok()).unwrap_or_else(own_folder))
}

/// The page that opens replay links.
pub fn page(_: &Settings) -> String {
    own_folder().to_string()
}

pub fn invite(server: ServerUrl, room: RoomName) -> Invite {
    Invite { page: own_folder(), server, room }
}

pub fn host(settings: &Settings, plan: Plan) -> Result<Ticket, String> {
    let invite = invite(server(settings).unwrap_or_else(own_folder), RoomName::unguessable());
    Ok(Ticket::new(invite, Some(plan), settings))
}

/// Notes the room that we are in and whether we only watch, so that a reload comes back to it.
pub fn note_room(room: Option<(&Invite, bool)>) {
    bridge::keep_ticking(room.is_some());
    let address = match room {
        Some((invite, _)) if bridge::address().parse().as_ref() == Ok(invite) => return,
        Some((invite, watches)) => {
            let here = Invite { page: own_folder(), ..invite.clone() };
            format!("{here}{}", if watches { "&watch" } else { "" })
        }
        None => match parameter("server").and_then(|text| text.parse::<ServerUrl>().ok()) {
            Some(server) => format!("{}?server={server}", own_folder()),
            None => own_folder().to_string(),
        },
    };
    bridge::set_address(&address);
}
