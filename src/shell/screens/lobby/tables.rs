//! The matches under way, and a knockout's bracket.

use super::{open_list, part_of, room, standings, what_is_next, with_online};
use crate::{
    net::{Fixture, MemberId, RoomState},
    shell::{
        Shell,
        page::{Page, Row},
    },
    stage::theme,
    words,
};

fn versus() -> String {
    format!(" {} ", say!("versus"))
}

pub fn line_up(state: &RoomState, players: &[MemberId]) -> String {
    words::list(&state.names(players), &versus())
}

pub fn tables(shell: &Shell, page: &mut Page) {
    page.title(say!("tables-and-standings"));
    let Some((room, state, _)) = room(shell) else { return page.back() };
    what_is_next(shell, page);
    page.button(say!("standings"), |shell| open_list(shell, standings::standings));
    page.button(say!("past-matches"), |shell| open_list(shell, standings::matches));
    if !state.bracket().is_empty() {
        page.button(say!("bracket"), |shell| open_list(shell, bracket));
    }
    page.back();
    for table in part_of(&state.tables, shell, page) {
        let (id, names) = (table.id, table.spec.seats.iter().map(|seat| seat.name.as_str()));
        let names = Vec::from_iter(names).join(&versus());
        if room.is_in_play() {
            page.message(names);
            continue;
        }
        page.entry(names, say!("watch"), move |shell| {
            with_online(shell, |online| online.watch_table(id));
            shell.menu.close_all();
        });
    }
    if state.tables.is_empty() {
        page.note(say!("no-table-is-open"));
    }
}

fn bracket(shell: &Shell, page: &mut Page) {
    page.title(say!("bracket"));
    page.back();
    let Some((_, state, _)) = room(shell) else { return };
    let rounds = state.bracket();
    let fixtures =
        (1..).zip(&rounds).flat_map(|(round, all)| all.iter().map(move |it| (round, it)));
    let mut heading = 0;
    for &(round, fixture) in part_of(&Vec::from_iter(fixtures), shell, page) {
        if std::mem::replace(&mut heading, round) != round {
            page.note(if round == rounds.len() {
                say!("bracket-final")
            } else {
                say!("bracket-round", round = round)
            });
        }
        let colour = if fixture.is_decided { theme::TEXT } else { theme::ACCENT };
        page.row(Row::Note(describe(state, fixture), colour), None);
    }
}

fn describe(state: &RoomState, fixture: &Fixture) -> String {
    let names = fixture.players.iter().map(|&id| state.name(id).to_string());
    let names = Vec::from_iter(names.chain(vec!["?".into(); fixture.awaited])).join(&versus());
    match fixture.winner {
        Some(_) if fixture.players.len() == 1 => format!("{names}: {}", say!("bracket-bye")),
        Some(winner) => format!("{names}: {}", say!("name-wins", name = state.name(winner))),
        None => names,
    }
}
