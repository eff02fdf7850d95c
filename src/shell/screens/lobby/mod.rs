//! The room between matches.

mod chat;
mod manage;
mod people;
mod standings;
mod tables;

use super::{leave, settings, setup, to_title};
use crate::{
    games::{self, Cabinet},
    net::{Blocker, MemberId, Room, RoomState, Rotation, Stance},
    play::Visit,
    shell::{
        Shell,
        activity::{Activity, OnlinePlay},
        connection,
        page::{Page, Row, Screen},
        platform,
    },
    sim::{Entrant, Name, Options},
    stage::theme,
    words::{InWords, list},
};

/// Pages never scroll, so a longer list is shown in parts.
const ROWS_AT_ONCE: usize = 8;
const PLAYERS_IN_LOBBY: usize = 6;

/// What the room's screens remember.
#[derive(Default)]
pub struct Draft {
    /// The part of a long list that is on show.
    part: usize,
    member: Option<MemberId>,
    /// A line of chat that was refused, kept to be mended.
    unsent: String,
    shows_all_results: bool,
}

fn room(shell: &Shell) -> Option<(&Room, &RoomState, &'static dyn Cabinet)> {
    let Activity::Online(online) = &shell.activity else { return None };
    let (room, state) = (&online.visit.online.room, online.visit.online.room.state()?);
    Some((room, state, games::cabinet(&state.plan.game).ok()?))
}

pub fn with_online(shell: &mut Shell, act: impl FnOnce(&mut OnlinePlay)) {
    if let Activity::Online(online) = &mut shell.activity {
        act(online);
    }
}

fn with_room(shell: &mut Shell, act: impl FnOnce(&mut Room)) {
    with_online(shell, |online| act(&mut online.visit.online.room));
}

fn open_list(shell: &mut Shell, screen: Screen) {
    shell.drafts.room.part = 0;
    shell.open(screen);
}

/// Gives the part of a list that is on show, after a row that turns to the others.
fn part_of<'a, T>(list: &'a [T], shell: &Shell, page: &mut Page) -> &'a [T] {
    let parts = list.len().div_ceil(ROWS_AT_ONCE);
    let part = shell.drafts.room.part.min(parts.saturating_sub(1));
    if parts > 1 {
        let shown = |part: &usize| format!("{} / {parts}", part + 1);
        page.choice(say!("list-page"), (part, (0..parts).collect()), shown, |shell, part| {
            shell.drafts.room.part = part
        });
    }
    list.chunks(ROWS_AT_ONCE).nth(part).unwrap_or_default()
}

pub fn lobby(shell: &Shell, page: &mut Page) {
    let Activity::Online(online) = &shell.activity else { return };
    let visit = &online.visit;
    let is_in = visit.is_open() && !visit.is_searching();
    let Some((room, state, game)) = room(shell).filter(|_| is_in) else {
        return waiting(shell, visit, page);
    };
    page.title(game.title());
    page.row(Row::Link(visit.invite.to_string()), None);
    visit.reach.into_iter().for_each(|reach| page.note(say!(reach)));
    #[cfg(not(target_arch = "wasm32"))]
    super::hosting::notes(visit, page);
    list_members(room, state, page);
    describe_options(game, &state.plan.options, page);
    what_is_next(shell, page);
    chat::latest(room, page);
    ready_button(online, say!("ready"), page);
    if visit.name() == &Name::default() {
        settings::name_entry(shell, page);
    }
    copy_button(online, page);
    room_buttons(state, page);
    #[cfg(not(target_arch = "wasm32"))]
    super::hosting::internet_button(visit, page);
    if room.is_owner() {
        if state.queue.len() > 1 || !state.plan.bots.is_empty() {
            page.button(say!("start-now"), start);
        }
        page.button(say!("game-bots-and-room"), |shell| shell.open(manage::manage));
    }
    page.button(say!("leave-the-room"), leave);
    if let Some(blocker @ Blocker::Unlinked(..)) = room.blocker() {
        warn(blocker.in_words(), page);
    }
    if room.link_state().has_lost_server {
        warn(say!("server-is-lost"), page);
    } else if room.link_state().has_stranded_peer && room.is_owner() {
        warn(say!("guest-is-stranded"), page);
    }
}

fn room_buttons(state: &RoomState, page: &mut Page) {
    page.button(say!("chat"), |shell| open_list(shell, chat::chat));
    page.entry(say!("people"), state.members.len(), |shell| open_list(shell, people::people));
    page.button(say!("tables-and-standings"), |shell| open_list(shell, tables::tables));
}

/// Who is next, or who has won the event.
pub fn what_is_next(shell: &Shell, page: &mut Page) {
    let Some((_, state, game)) = room(shell) else { return };
    let mut next = state.next_tables(game);
    let is_everyone =
        state.format.rotation == Rotation::WinnerStays && state.queue.len() <= state.seats(game);
    next.truncate(if is_everyone { 0 } else { 3 });
    let next: Vec<_> = next.iter().map(|players| tables::line_up(state, players)).collect();
    let words = match state.event_result() {
        Some(result) => result.in_words(),
        None if !next.is_empty() => say!("next-up", names = next.join(",  ")),
        None if state.format.rotation == Rotation::WinnerStays => return,
        None => say!(&format!("rotation-{}", state.format.rotation.name())),
    };
    page.row(Row::Note(words, theme::ACCENT), None);
}

fn warn(words: String, page: &mut Page) {
    page.row(Row::Note(words, theme::DANGER), None);
}

/// Before there is a lobby to show.
fn waiting(shell: &Shell, visit: &Visit, page: &mut Page) {
    if visit.is_searching() {
        page.title(say!("searching"));
        room(shell)
            .into_iter()
            .for_each(|(.., game)| page.note(say!("searching-note", game = game.title())));
    } else if visit.awaits_owner() {
        page.title(say!("waiting-for-the-host"));
        page.note(say!("waiting-for-the-host-note"));
    } else {
        page.title(say!("connecting"));
    }
    page.on_back = Some(to_title);
    page.button(say!("cancel"), to_title);
    if visit.online.room.link_state().has_lost_server {
        warn(say!("server-is-lost"), page);
    }
}

/// How each of the others in a match is reached.
pub fn list_routes(room: &Room, page: &mut Page) {
    let Some(state) = room.state().filter(|_| room.is_in_play()) else { return };
    for &id in room.history().lineup().players.iter().filter(|&&id| id != room.me()) {
        let [ping, route] = connection::cells(room, id);
        page.row(Row::Cells(vec![state.name(id).to_string(), ping, route], theme::TEXT), None);
    }
}

/// The front of the queue, and always ourselves.
fn list_members(room: &Room, state: &RoomState, page: &mut Page) {
    let mut line = |cells: [String; 5], colour| page.row(Row::Cells(cells.into(), colour), None);
    if !state.queue.is_empty() {
        line(
            [String::new(), say!("wins"), say!("ping"), say!("route"), String::new()],
            theme::QUIET_TEXT,
        );
    }
    let mut shown: Vec<_> = state.queue.iter().copied().take(PLAYERS_IN_LOBBY).collect();
    if state.queue.contains(&room.me()) && !shown.contains(&room.me()) {
        shown[PLAYERS_IN_LOBBY - 1] = room.me();
    }
    for &id in &shown {
        let ([ping, route], wins) = (connection::cells(room, id), state.tally(id, None).won);
        let colour = if state.is_ready(id) { theme::GOOD } else { theme::TEXT };
        line(
            [people::title(state, id), wins.to_string(), ping, route, people::doing(room, id)],
            colour,
        );
    }
    for &level in state.plan.bots.iter().filter(|_| !state.format.rotation.is_event()) {
        line(
            [Entrant::bot(level).name.as_str(), "", "", "", &say!("lobby-ready")].map(String::from),
            theme::GOOD,
        );
    }
    let watchers = state.members.iter().filter(|member| member.stance == Stance::Watch);
    let watchers: Vec<_> = watchers.map(|member| member.id).collect();
    if state.queue.len() > shown.len() {
        page.note(say!("more-in-the-queue", count = state.queue.len() - shown.len()));
    }
    match watchers.len() {
        0 if state.members.len() == 1 => page.note(say!("waiting-for-guests")),
        0 => {}
        1..=3 => page.note(say!("watchers-by-name", names = list(&state.names(&watchers), ", "))),
        watching => page.note(say!("spectator-count", watching = watching)),
    }
}

fn describe_options(game: &dyn Cabinet, options: &Options, page: &mut Page) {
    let changed = game.options().iter().filter(|option| options.get(option) != option.default);
    let words: Vec<_> = changed
        .map(|it| setup::option_words(it, options.get(it)))
        .map(|(name, value)| format!("{name}: {value}"))
        .collect();
    if !words.is_empty() {
        page.note(words.join(",  "));
    }
}

pub fn ready_button(online: &OnlinePlay, label: String, page: &mut Page) {
    let room = &online.visit.online.room;
    if room.stance() != Stance::Play {
        return page.button(say!("join-the-queue"), |shell| {
            with_online(shell, |online| online.visit.set_stance(Stance::Play));
        });
    }
    let is_ready = room.is_ready();
    page.button(if is_ready { say!("waiting-cancel") } else { label }, move |shell| {
        with_online(shell, |online| online.visit.set_ready(!is_ready));
        shell.menu.close_all();
    });
}

fn copy_button(online: &OnlinePlay, page: &mut Page) {
    let link = online.visit.invite.to_string();
    page.button(say!("copy-the-invite-link"), move |shell| platform::copy(shell, link.clone()));
}

/// The room's entries in the menu over a match.
pub fn during_match(online: &OnlinePlay, page: &mut Page) {
    let room = &online.visit.online.room;
    if !room.is_in_play() {
        let plays_on = online.showing.as_ref().is_some_and(|showing| showing.game.plays_on());
        let can_enter =
            plays_on && room.state().is_some_and(|it| it.format.rotation == Rotation::WinnerStays);
        ready_button(
            online,
            if can_enter { say!("join-in") } else { say!("ready-for-the-next-match") },
            page,
        );
        page.button(say!("back-to-the-room"), |shell| {
            with_online(shell, OnlinePlay::go_to_lobby);
            shell.menu.close_all();
        });
    }
    copy_button(online, page);
    room.state().into_iter().for_each(|state| room_buttons(state, page));
}

fn start(shell: &mut Shell) {
    match room(shell).and_then(|(room, ..)| room.blocker()) {
        Some(blocker) => shell.notify(say!("cannot-start", blocker = blocker.in_words())),
        None => with_room(shell, Room::start),
    }
}
