//! The page beside a match that has ended.

use super::{coach, lobby, replay, to_title};
use crate::{
    net::{RoomState, Rotation},
    shell::{
        Shell,
        activity::{Activity, OnlinePlay, Origin},
        page::{Page, Row},
    },
    sim::{BotLevel, Headline, Seat, Summary},
    stage::theme,
    words::InWords,
};

/// A row for each seat, best score first. `figures` gives a seat's columns.
pub fn table(summary: &Summary, figures: impl Fn(Seat) -> Vec<(String, String)>, page: &mut Page) {
    let heads = figures(Seat(0)).into_iter().map(|(head, _)| head);
    page.row(
        Row::Cells([String::new()].into_iter().chain(heads).collect(), theme::QUIET_TEXT),
        None,
    );
    let mut seats: Vec<_> = Seat::first(summary.seats.len()).zip(&summary.seats).collect();
    seats.sort_by_key(|(seat, it)| {
        (!summary.winners.contains(seat), std::cmp::Reverse(it.figures.get("score")))
    });
    for (seat, it) in seats {
        let values = figures(seat).into_iter().map(|(_, value)| value);
        page.row(
            Row::Cells(
                [it.name.to_string()].into_iter().chain(values).collect(),
                theme::seat(seat),
            ),
            None,
        );
    }
}

/// A seat's figures in the summary, the score first.
pub fn summary_figures(summary: &Summary, seat: Seat) -> Vec<(String, String)> {
    let mut figures: Vec<_> = summary.seats[seat.index()].figures.iter().collect();
    figures.sort_by_key(|(name, _)| **name != "score");
    figures
        .into_iter()
        .map(|(name, value)| (say!(&format!("figure-{name}")), value.to_string()))
        .collect()
}

pub fn result(shell: &Shell, page: &mut Page) {
    let Some(recording) = shell.activity.recording() else { return };
    let summary = recording.sim().summary();
    page.is_docked = true;
    page.title(Headline::from(&summary).in_words());
    page.note(say!(&format!("reason-{}", summary.reason)));
    table(&summary, |seat| summary_figures(&summary, seat), page);
    match &shell.activity {
        Activity::Local(local) => {
            let (game, next) = (
                local.showing.game,
                shell.activity.rung().and_then(|it| BotLevel::ALL.get(it.index() + 1)),
            );
            if let Some(&level) =
                next.filter(|&&next| shell.settings.ladder.is_open(game.name(), next))
            {
                page.button(say!("on-to-level", level = level), move |shell| {
                    coach::climb(shell, game, level)
                });
            }
            let is_fresh = matches!(local.origin, Origin::Fresh { .. });
            page.button(
                if is_fresh { say!("rematch") } else { say!("try-again") },
                Shell::play_again,
            );
        }
        Activity::Online(online) => {
            lobby::what_is_next(shell, page);
            let label =
                if is_rematch(online) { say!("rematch") } else { say!("ready-for-the-next-match") };
            lobby::ready_button(online, label, page);
        }
        _ => {}
    }
    page.button(say!("watch-the-replay"), watch);
    page.button(say!("graphs"), |shell| {
        watch(shell);
        replay::open_graphs(shell);
    });
    if shell.activity.showing().is_some_and(|showing| showing.game.review().is_some()) {
        page.button(say!("review-the-game"), |shell| {
            watch(shell);
            replay::start_review(shell);
        });
    }
    page.on_back = Some(leave);
    let Activity::Online(online) = &shell.activity else {
        return page.button(say!("back-to-the-title"), leave);
    };
    page.button(say!("back-to-the-room"), leave);
    let room = &online.visit.online.room;
    for member in room.charter().into_iter().flat_map(|charter| charter.players()) {
        if member.ready && member.id != room.me() && is_rematch(online) {
            page.row(
                Row::Note(
                    say!("name-wants-a-rematch", name = member.profile.entrant.name),
                    theme::GOOD,
                ),
                None,
            );
        }
    }
}

/// Whether the same people would play again.
fn is_rematch(online: &OnlinePlay) -> bool {
    let room = &online.visit.online.room;
    let is_everyone = |state: &RoomState| {
        state.format.rotation == Rotation::WinnerStays && state.queue.len() <= room.capacity()
    };
    online.visit.online.seat().is_some() && room.state().is_some_and(is_everyone)
}

fn watch(shell: &mut Shell) {
    if let Some(file) = shell.activity.recording().map(|recording| recording.file().to_vec()) {
        shell.watch(file, 0);
    }
}

fn leave(shell: &mut Shell) {
    match &mut shell.activity {
        Activity::Online(online) => online.showing = None,
        _ => to_title(shell),
    }
}
