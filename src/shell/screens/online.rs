//! Finding a room: opening one, following a link, the public list and Quick Match.

use std::time::Duration;

use super::{Question, settings, setup};
use crate::{
    games,
    net::{
        Invite, Plan, RelayPolicy, RoomName, ServerUrl,
        directory::{self, Call, ListedRoom},
    },
    play::{Approach, Ticket},
    shell::{Shell, page::Page, platform},
    words::InWords,
};

const MOST_ROOMS_SHOWN: usize = 9;

#[derive(Default)]
pub struct Directory {
    listing: Option<Call<Vec<ListedRoom>>>,
    rooms: Vec<ListedRoom>,
}

pub fn online(shell: &Shell, page: &mut Page) {
    page.title(say!("play-online"));
    page.button(say!("open-a-room"), open_room);
    page.button(say!("join-by-link"), |shell| {
        ask_link(shell, |shell, link| follow(shell, link, false))
    });
    page.button(say!("watch-by-link"), |shell| {
        ask_link(shell, |shell, link| follow(shell, link, true))
    });
    setup::draft_game_choice(shell, page);
    if let Some(server) = platform::server(&shell.settings) {
        page.button(say!("quick-match"), move |shell| {
            let invite = platform::invite(server.clone(), RoomName::unguessable());
            let (ticket, approach) =
                Ticket::for_quick_match(invite, shell.drafts.setup.game, &shell.settings);
            enter(shell, ticket, approach);
        });
        page.button(say!("public-rooms"), |shell| {
            list_rooms(shell);
            shell.open(public_rooms);
        });
    }
    settings::name_entry(shell, page);
    page.entry(
        say!("room-name"),
        shell.settings.room.clone().unwrap_or_else(|| say!("room-name-secret")),
        |shell| {
            ask_room_name(shell, shell.settings.room.clone().unwrap_or_default());
        },
    );
    page.choice(
        say!("use-the-relay"),
        (platform::relay(&shell.settings), RelayPolicy::ALL.into()),
        |relay| say!(&format!("relay-{relay}")),
        platform::choose_relay,
    );
    page.entry(
        say!("server"),
        shell.settings.server.clone().unwrap_or_else(|| say!(platform::OWN_SERVER)),
        |shell| {
            let initial = shell.settings.server.clone().unwrap_or_default();
            platform::ask(
                shell,
                Question { title: say!("server-empty-for-none"), initial, answer: choose_server },
            );
        },
    );
    page.back();
    page.note(say!(&format!("relay-{}-note", platform::relay(&shell.settings))));
}

fn enter(shell: &mut Shell, ticket: Ticket, approach: Approach) {
    shell.visit(ticket, Approach { relay: platform::relay(&shell.settings), ..approach });
}

fn open_room(shell: &mut Shell) {
    shell.forget_last_room();
    match platform::host(&shell.settings, Plan::new(shell.drafts.setup.game)) {
        Ok(mut ticket) => {
            let chosen =
                shell.settings.room.as_ref().and_then(|name| name.parse::<RoomName>().ok());
            let approach = Approach { keeps_link: chosen.is_none(), ..Approach::default() };
            ticket.invite.room = chosen.unwrap_or(ticket.invite.room);
            enter(shell, ticket, approach);
        }
        Err(error) => shell.fail(error, open_room),
    }
}

fn ask_room_name(shell: &mut Shell, initial: String) {
    let answer = |shell: &mut Shell, text: &str| {
        let name = text.split_whitespace().collect::<Vec<_>>().join("-");
        match Some(name)
            .filter(|name| !name.is_empty())
            .map(|name| name.parse::<RoomName>())
            .transpose()
        {
            Ok(name) => {
                shell.change_settings(|settings| settings.room = name.map(|it| it.to_string()))
            }
            Err(error) => {
                let text = text.to_owned();
                shell.fail(error, |shell| ask_room_name(shell, text));
            }
        }
    };
    platform::ask(shell, Question { title: say!("room-name-question"), initial, answer });
}

fn list_rooms(shell: &mut Shell) {
    shell.drafts.directory.listing =
        platform::server(&shell.settings).as_ref().map(directory::list_rooms);
}

fn ask_link(shell: &mut Shell, answer: fn(&mut Shell, &str)) {
    platform::ask(
        shell,
        Question { title: say!("paste-the-invite-link"), initial: String::new(), answer },
    );
}

fn follow(shell: &mut Shell, link: &str, watches: bool) {
    match link.parse::<Invite>() {
        Ok(invite) => join(shell, invite, watches),
        Err(error) => shell.alert(error.in_words()),
    }
}

fn join(shell: &mut Shell, invite: Invite, watches: bool) {
    let mut ticket = Ticket::new(invite, None, &shell.settings);
    ticket.profile.watches = watches;
    enter(shell, ticket, Approach::default());
}

fn choose_server(shell: &mut Shell, text: &str) {
    match Some(text).filter(|text| !text.trim().is_empty()).map(str::parse::<ServerUrl>).transpose()
    {
        Ok(server) => {
            shell.change_settings(|settings| settings.server = server.map(|url| url.to_string()))
        }
        Err(error) => shell.alert(error),
    }
}

fn public_rooms(shell: &Shell, page: &mut Page) {
    let Directory { listing, rooms, .. } = &shell.drafts.directory;
    page.title(say!("public-rooms"));
    match platform::server(&shell.settings).filter(|_| listing.is_none()) {
        None => page.note(say!("asking-the-server")),
        Some(_) if rooms.is_empty() => page.note(say!("no-public-rooms")),
        Some(server) => {
            for ListedRoom { room, listing } in rooms.iter().take(MOST_ROOMS_SHOWN) {
                let game = games::cabinet(listing.game.as_str())
                    .map_or(listing.game.to_string(), |game| game.title());
                let invite = platform::invite(server.clone(), room.clone());
                let detail = format!("{game}, {}/{}", listing.players, listing.seats);
                let is_full = listing.players >= listing.seats;
                let detail = if is_full { say!("detail-queue", detail = detail) } else { detail };
                page.entry(&listing.owner, detail, move |shell| join(shell, invite.clone(), false));
            }
        }
    }
    page.back();
}

pub fn poll(shell: &mut Shell, delta: Duration) {
    if let Some(answer) = shell.drafts.directory.listing.as_mut().and_then(|call| call.poll(delta))
    {
        shell.drafts.directory = Directory::default();
        match answer {
            Ok(rooms) => shell.drafts.directory.rooms = rooms,
            Err(error) => shell.fail(error.in_words(), list_rooms),
        }
        shell.drafts.directory.rooms.sort_by_key(|it| it.listing.players >= it.listing.seats);
    }
}
