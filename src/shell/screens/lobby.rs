//! The room between matches.

use super::{leave, setup, to_title};
use crate::{
    games::{self, Cabinet},
    net::{Blocker, Charter, Member, PHRASES, Plan, Room},
    play::Visit,
    shell::{
        Shell,
        activity::{Activity, OnlinePlay},
        connection,
        page::{Page, Row},
        platform,
    },
    sim::{BotLevel, Entrant, Options},
    stage::theme,
};

fn room(shell: &Shell) -> Option<(&Room, &Charter, &'static dyn Cabinet)> {
    let Activity::Online(online) = &shell.activity else { return None };
    let (room, charter) = (&online.visit.online.room, online.visit.online.room.charter()?);
    Some((room, charter, games::cabinet(&charter.plan.game).ok()?))
}

pub fn with_room(shell: &mut Shell, act: impl FnOnce(&mut Room)) {
    if let Activity::Online(online) = &mut shell.activity {
        act(&mut online.visit.online.room);
    }
}

fn change_plan(shell: &mut Shell, change: impl FnOnce(&mut Plan)) {
    with_room(shell, |room| _ = room.plan_mut().map(change));
}

pub fn lobby(shell: &Shell, page: &mut Page) {
    let Activity::Online(online) = &shell.activity else { return };
    let visit = &online.visit;
    let is_in = visit.is_open() && !visit.is_searching();
    let Some((room, charter, game)) = room(shell).filter(|_| is_in) else {
        return waiting(shell, visit, page);
    };
    page.title(game.title());
    page.row(Row::Link(visit.invite.to_string()), None);
    visit.reach.into_iter().for_each(|reach| page.note(say!(reach)));
    #[cfg(not(target_arch = "wasm32"))]
    super::hosting::notes(visit, page);
    list_members(room, charter, page);
    describe_options(game, &charter.plan.options, page);
    ready_button(online, say!("ready"), page);
    copy_button(online, page);
    #[cfg(not(target_arch = "wasm32"))]
    super::hosting::internet_button(visit, page);
    if room.is_owner() {
        if charter.players().count() > 1 || !charter.plan.bots.is_empty() {
            page.button(say!("start-now"), start);
        }
        page.button(say!("game-bots-and-room"), |shell| shell.open(manage));
    }
    page.button(say!("say-something"), |shell| shell.open(phrases));
    page.button(say!("leave-the-room"), leave);
    if let Some(blocker @ Blocker::Unlinked(..)) = room.blocker() {
        warn(blocker.to_string(), page);
    }
    if room.link_state().has_lost_server {
        warn(say!("server-is-lost"), page);
    } else if room.link_state().has_stranded_peer && room.is_owner() {
        warn(say!("guest-is-stranded"), page);
    }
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
    let players = room.charter().into_iter().flat_map(Charter::players);
    for member in players.filter(|member| member.id != room.me()) {
        let [ping, route] = connection::cells(room, member.id);
        page.row(
            Row::Cells(vec![member.profile.entrant.name.to_string(), ping, route], theme::TEXT),
            None,
        );
    }
}

fn list_members(room: &Room, charter: &Charter, page: &mut Page) {
    let mut line = |cells: [String; 5], colour| page.row(Row::Cells(cells.into(), colour), None);
    line(
        [String::new(), say!("wins"), say!("ping"), say!("route"), String::new()],
        theme::QUIET_TEXT,
    );
    for member in charter.players() {
        let name = &member.profile.entrant.name;
        let name = if member.id == charter.owner {
            say!("name-owner", name = name)
        } else {
            name.to_string()
        };
        let [ping, route] = connection::cells(room, member.id);
        let (mark, colour) = if member.ready {
            (say!("lobby-ready"), theme::GOOD)
        } else {
            (String::new(), theme::TEXT)
        };
        line([name, member.wins.to_string(), ping, route, mark], colour);
    }
    for &level in &charter.plan.bots {
        line(
            [Entrant::bot(level).name.as_str(), "", "", "", &say!("lobby-ready")].map(String::from),
            theme::GOOD,
        );
    }
    match charter.members.len() - charter.players().count() {
        0 if charter.members.len() == 1 => page.note(say!("waiting-for-guests")),
        0 => {}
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
    let is_ready = online.visit.online.room.is_ready();
    if !online.visit.watches() {
        page.button(if is_ready { say!("waiting-cancel") } else { label }, move |shell| {
            if let Activity::Online(online) = &mut shell.activity {
                online.visit.set_ready(!is_ready);
            }
            shell.menu.close_all();
        });
    }
}

fn copy_button(online: &OnlinePlay, page: &mut Page) {
    let link = online.visit.invite.to_string();
    page.button(say!("copy-the-invite-link"), move |shell| platform::copy(shell, link.clone()));
}

/// The room's entries in the menu over a match.
pub fn during_match(online: &OnlinePlay, page: &mut Page) {
    if online.visit.online.seat().is_none() {
        let can_enter = online.showing.as_ref().is_some_and(|showing| showing.game.plays_on());
        ready_button(
            online,
            if can_enter { say!("join-in") } else { say!("ready-for-the-next-match") },
            page,
        );
    }
    copy_button(online, page);
    page.button(say!("say-something"), |shell| shell.open(phrases));
    if online.visit.online.room.is_owner() {
        page.button(say!("remove-someone"), |shell| shell.open(remove));
    }
}

fn start(shell: &mut Shell) {
    match room(shell).and_then(|(room, ..)| room.blocker()) {
        Some(blocker) => shell.notify(say!("cannot-start", blocker = blocker)),
        None => with_room(shell, Room::start),
    }
}

pub fn phrases(_: &Shell, page: &mut Page) {
    for (index, phrase) in PHRASES.into_iter().enumerate() {
        page.button(say!(phrase), move |shell| {
            with_room(shell, |room| room.say(index));
            shell.menu.close_all();
        });
    }
    page.back();
}

fn manage(shell: &Shell, page: &mut Page) {
    page.title(say!("the-next-match"));
    if let Some((_, Charter { plan, .. }, game)) = room(shell) {
        setup::game_choice(page, game, |shell, game| {
            change_plan(shell, |plan| {
                *plan = Plan { is_listed: plan.is_listed, ..Plan::new(game) }
            });
        });
        setup::option_choices(page, game.options(), &plan.options, |shell, option, value| {
            change_plan(shell, |plan| plan.options.set(option, value));
        });
        let level = plan.bots.first().copied().unwrap_or(BotLevel::MIDDLE);
        page.choice(
            say!("bots"),
            (plan.bots.len(), (0..*game.seats().end()).collect()),
            usize::to_string,
            move |shell, bots| {
                change_plan(shell, |plan| plan.bots.resize(bots, level));
            },
        );
        if !plan.bots.is_empty() {
            page.choice(
                say!("bots-level"),
                (level, BotLevel::ALL.into()),
                BotLevel::to_string,
                |shell, level| {
                    change_plan(shell, |plan| plan.bots.fill(level));
                },
            );
        }
        page.switch(say!("list-publicly"), plan.is_listed, |shell, is_listed| {
            change_plan(shell, |plan| plan.is_listed = is_listed)
        });
        page.button(say!("remove-someone"), |shell| shell.open(remove));
    }
    #[cfg(not(target_arch = "wasm32"))]
    if let Activity::Online(online) = &shell.activity {
        super::hosting::new_link_button(&online.visit, page);
    }
    page.back();
}

fn remove(shell: &Shell, page: &mut Page) {
    page.title(say!("remove-someone"));
    page.back();
    let Some((room, charter, _)) = room(shell) else { return };
    for &Member { id, ref profile, .. } in
        charter.members.iter().filter(|member| member.id != room.me())
    {
        page.entry(
            &profile.entrant.name,
            if profile.watches { say!("lobby-watching") } else { say!("playing") },
            move |shell| {
                with_room(shell, |room| room.remove(id));
                shell.back();
            },
        );
    }
}
