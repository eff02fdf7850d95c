//! The browser's entry point: what the page's address asks for.

pub(crate) mod bridge;

use std::error::Error;

use url::Url;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    net::Invite,
    play::Ticket,
    replay,
    shell::{self, Console, Opening},
    sim::Entrant,
    store::Settings,
};

pub fn install_panic_hook() {
    std::panic::set_hook(Box::new(|panic| {
        bridge::log(&format!("panic {panic}"));
        bridge::show_failure(&format!("Taisen has crashed: {panic}"));
    }));
}

/// `web/loader.js` calls this once the storage has been read.
#[wasm_bindgen]
pub fn start() {
    let (settings, mut notice) = Settings::load();
    let opening = opening(&settings).unwrap_or_else(|error| {
        notice = Some(error.to_string());
        Opening::Menu
    });
    let console = Console {
        summary: |summary| bridge::log(&format!("summary {}", summary.to_json())),
        invite: |invite, _| bridge::log(&format!("invite {invite}")),
    };
    shell::run(opening, settings, notice, console);
}

/// A value in the query of the page's address.
pub(crate) fn parameter(name: &str) -> Option<String> {
    let url = Url::parse(&bridge::address()).ok()?;
    url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into())
}

fn opening(settings: &Settings) -> Result<Opening, Box<dyn Error>> {
    let address = bridge::address();
    if let Some((file, frame)) = replay::from_link(&address).transpose()? {
        return Ok(Opening::Replay { file, frame });
    }
    if parameter("room").is_none() {
        return Ok(Opening::Menu);
    }
    let mut ticket = Ticket::new(address.parse::<Invite>()?, None, settings);
    let bot = parameter("bot").map(|level| level.parse()).transpose()?;
    let name = parameter("name").map(|name| name.parse()).transpose()?;
    if let Some(name) = name.or(bot.map(|level| Entrant::bot(level).name)) {
        ticket.profile.entrant.name = name;
    }
    ticket.profile.watches = parameter("watch").is_some_and(|it| it != "0" && it != "false");
    (ticket.preferences.bot, ticket.readies_itself) = (bot, bot.is_some());
    Ok(Opening::Online(Box::new(ticket)))
}
