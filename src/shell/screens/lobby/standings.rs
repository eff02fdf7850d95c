//! The room's standings and past matches, and saving them.

use super::{part_of, room};
use crate::{
    net::{MatchResult, RoomState, SeatResult},
    play::Sheet,
    shell::{
        Shell,
        page::{Page, Row},
        platform,
    },
    stage::theme,
};

pub fn standings(shell: &Shell, page: &mut Page) {
    page.title(say!("standings"));
    let Some((room, state, _)) = room(shell) else { return page.back() };
    let shows_all = shell.drafts.room.shows_all_results;
    let event = state.event().map(|event| event.number).filter(|_| !shows_all);
    if state.event().is_some() {
        let named =
            |&all: &bool| if all { say!("standings-of-all") } else { say!("standings-of-event") };
        page.choice(say!("standings-of"), (shows_all, vec![false, true]), named, |shell, all| {
            shell.drafts.room.shows_all_results = all;
        });
    }
    let standings = state.standings(event);
    let part = part_of(&standings, shell, page);
    if part.is_empty() {
        page.note(say!("no-results-yet"));
        return page.back();
    }
    let heads = [
        String::new(),
        say!("head-won"),
        say!("head-drawn"),
        say!("head-lost"),
        say!("head-points"),
    ];
    page.row(Row::Cells(heads.into(), theme::QUIET_TEXT), None);
    for standing in part {
        let (name, tally) =
            (format!("{}. {}", standing.place, state.name(standing.member)), standing.tally);
        let figures = [tally.won, tally.drawn, tally.lost, tally.points()].map(|it| it.to_string());
        let colour = if standing.member == room.me() { theme::ACCENT } else { theme::TEXT };
        page.row(Row::Cells([name].into_iter().chain(figures).collect(), colour), None);
    }
    save_buttons(("standings", Sheet::StandingsCsv(event)), page);
}

pub fn matches(shell: &Shell, page: &mut Page) {
    page.title(say!("past-matches"));
    let Some((_, state, _)) = room(shell).filter(|it| !it.1.results.is_empty()) else {
        page.note(say!("no-results-yet"));
        return page.back();
    };
    for result in part_of(&Vec::from_iter(state.results.iter().rev()), shell, page) {
        page.message(describe(state, result));
    }
    save_buttons(("matches", Sheet::MatchesCsv), page);
}

/// Winners first, with the set's score or else the game's.
fn describe(state: &RoomState, result: &MatchResult) -> String {
    let mut seats: Vec<_> = result.seats.iter().collect();
    seats.sort_by_key(|seat| !seat.has_won);
    let scored = |seat: &&SeatResult| match state.holder_name(seat.holder) {
        name if result.is_played() => format!("{name} {}", seat.rounds_won.unwrap_or(seat.score)),
        name => name.to_string(),
    };
    let scores = Vec::from_iter(seats.iter().map(scored)).join(",  ");
    let ending = match seats.first() {
        Some(winner) if winner.has_won => {
            say!("name-wins", name = state.holder_name(winner.holder))
        }
        _ if result.is_played() => say!("draw"),
        _ => say!("no-contest"),
    };
    format!("{ending}:  {scores}")
}

fn save_buttons((name, sheet): (&str, Sheet), page: &mut Page) {
    page.back();
    let stamp = chrono::Local::now().format("%Y%m%d-%H%M%S");
    let files = [
        (say!("save-as-csv"), format!("taisen-{name}-{stamp}.csv"), sheet),
        (say!("save-as-json"), format!("taisen-results-{stamp}.json"), Sheet::Json),
    ];
    for (label, file, sheet) in files {
        page.button(label, move |shell| {
            if let Some(text) = room(shell).map(|(_, state, _)| sheet.text(state)) {
                platform::save_file(shell, &file, text.as_bytes());
            }
        });
    }
}
