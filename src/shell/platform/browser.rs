//! What the shell needs from a browser: the page's dialogs, files and address, and time while hidden.

use bevy::prelude::*;
use url::Url;
use wasm_bindgen::prelude::Closure;

use super::{Shared, Shell, screens::Question};
pub use crate::web::bridge::{announce, locale, log};
use crate::{
    games::MAX_TEXT_BYTES,
    net::{Invite, Plan, RelayPolicy, RoomName, ServerUrl},
    play::{Ticket, Visit},
    sim::Buttons,
    store::Settings,
    web::{self, bridge, parameter},
};

/// What it is called when no server has been chosen.
pub const OWN_SERVER: &str = "server-this-pages";

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, connect_page).add_systems(Update, collect_from_page);
}

/// Ticks a room from a worker, since a hidden tab draws nothing.
pub fn keep_time(shell: &Shared) {
    let shell = shell.clone();
    let tick = Closure::new(move || {
        // After a panic the shell stays locked.
        if let Ok(mut shell) = shell.0.try_lock() {
            shell.advance_unseen();
        }
    });
    bridge::set_tick(&tick);
    tick.forget();
}

fn connect_page() {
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
    let shell = &mut *shell.lock();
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

pub fn relay(settings: &Settings) -> RelayPolicy {
    web::approach(settings).map_or(RelayPolicy::Always, |approach| approach.relay)
}

/// The address's word goes, or it would overrule the choice.
pub fn choose_relay(shell: &mut Shell, relay: RelayPolicy) {
    shell.change_settings(|settings| settings.relay = relay);
    set_address(own_folder().to_string(), &["server"], false);
}

pub fn invite(server: ServerUrl, room: RoomName) -> Invite {
    Invite { page: own_folder(), server, room }
}

pub fn host(settings: &Settings, plan: Plan) -> Result<Ticket, String> {
    let invite = invite(server(settings).unwrap_or_else(own_folder), RoomName::unguessable());
    Ok(Ticket::new(invite, Some(plan), settings))
}

/// Notes the room that we are in, and how, so that a reload comes back to it.
pub fn note_room(visit: Option<&Visit>) {
    bridge::keep_ticking(visit.is_some());
    let visit = visit.filter(|visit| !visit.is_searching());
    let room = visit.map(|visit| &visit.online.room).filter(|room| room.is_founder());
    web::keep_plan(
        visit.zip(room).and_then(|(it, room)| {
            Some((&it.invite.room, &room.state()?.plan, room.state()?.format))
        }),
    );
    let watches = visit.is_some_and(Visit::watches);
    let here = visit.map(|visit| Invite { page: own_folder(), ..visit.own_invite().clone() });
    // A player who hides their address must not be given away by a reload.
    match here {
        Some(here)
            if bridge::address().parse().as_ref() == Ok(&here) && watches == web::watches() => {}
        Some(here) => set_address(here.to_string(), &["relay"], watches),
        None => set_address(own_folder().to_string(), &["server", "relay"], false),
    }
}

fn set_address(address: String, kept_parameters: &[&str], watches: bool) {
    let mut url = Url::parse(&address).expect("an invite is an address");
    for (name, value) in kept_parameters.iter().filter_map(|&name| Some((name, parameter(name)?))) {
        url.query_pairs_mut().append_pair(name, &value);
    }
    if watches {
        url.query_pairs_mut().append_key_only("watch");
    }
    bridge::set_address(url.as_str());
}
