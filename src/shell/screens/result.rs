//! The page beside a match that has ended.

use super::{lobby, replay, to_title};
use crate::{
    shell::{
        Shell,
        activity::{Activity, Origin},
        page::{Page, Row},
    },
    sim::{Seat, Summary},
    stage::theme,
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
    figures.into_iter().map(|(name, value)| (name.replace('_', " "), value.to_string())).collect()
}

pub fn result(shell: &Shell, page: &mut Page) {
    let Some(recording) = shell.activity.recording() else { return };
    let summary = recording.sim().summary();
    page.is_docked = true;
    page.title(summary.headline());
    page.note(summary.reason.replace('-', " "));
    table(&summary, |seat| summary_figures(&summary, seat), page);
    match &shell.activity {
        Activity::Local(local) => {
            let (again, is_fresh) = (local.rematch(), matches!(local.origin, Origin::Fresh { .. }));
            page.button(if is_fresh { "Rematch" } else { "Try again" }, move |shell| {
                shell.play(again.clone(), None)
            });
        }
        Activity::Online(online) => lobby::ready_button(online, "Rematch", page),
        _ => {}
    }
    page.button("Watch the replay", watch);
    page.button("Graphs", |shell| {
        watch(shell);
        replay::open_graphs(shell);
    });
    page.on_back = Some(leave);
    let Activity::Online(online) = &shell.activity else {
        return page.button("Back to the title", leave);
    };
    page.button("Back to the room", leave);
    let room = &online.visit.online.room;
    for member in room.charter().into_iter().flat_map(|charter| charter.players()) {
        if member.ready && member.id != room.me() {
            page.row(
                Row::Note(format!("{} wants a rematch", member.profile.entrant.name), theme::GOOD),
                None,
            );
        }
    }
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
