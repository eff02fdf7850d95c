//! The menu over a replay: taking over, graphs and sharing.

use std::sync::Arc;

use super::{library, result, setup};
use crate::{
    play::TakeOver,
    replay,
    shell::{
        Shell,
        activity::{Activity, Origin},
        page::Page,
        platform,
        theatre::{clock, describe_loss},
    },
    sim::{BotLevel, Headline, Seat},
    store::library::Shelved,
    words::InWords,
};

#[derive(Default)]
pub struct TakeOverDraft {
    seat: u8,
    rivals: Option<BotLevel>,
}

pub fn menu(shell: &Shell, page: &mut Page) {
    let Some(theatre) = shell.activity.theatre_ref() else { return };
    let (timeline, names) = (&theatre.timeline, theatre.timeline.sim().names().to_vec());
    page.title(say!("replay"));
    page.button(say!("resume"), Shell::back);
    if timeline.sim().outcome().is_none() && matches!(shell.activity, Activity::Replay(_)) {
        let rivals = timeline.game.takes_turns().then_some(BotLevel::MIDDLE);
        page.button(say!("take-over-from-here"), move |shell| {
            shell.drafts.takeover = TakeOverDraft { seat: 0, rivals };
            shell.open(take_over);
        });
    }
    if timeline.game.has_camera() {
        let seats = [None].into_iter().chain(Seat::first(names.len()).map(Some)).collect();
        let show = |seat: &Option<Seat>| {
            seat.and_then(|it| names.get(it.index()))
                .map_or(say!("the-leader"), ToString::to_string)
        };
        page.choice(say!("follow"), (theatre.followed, seats), show, |shell, seat| {
            shell.activity.theatre().into_iter().for_each(|theatre| theatre.followed = seat);
        });
    }
    if theatre.review.is_some() {
        page.button(say!("worst-moves"), |shell| shell.open(worst_moves));
    } else if timeline.game.review().is_some() {
        page.button(say!("review-the-game"), start_review);
    }
    page.button(say!("graphs"), open_graphs);
    page.button(say!("share-as-a-link"), |shell| share(shell, 0));
    let frame = timeline.frame();
    page.button(say!("share-from", time = clock(frame)), move |shell| share(shell, frame));
    page.button(say!("save-as-a-file"), save);
    page.button(say!("close-the-replay"), close);
}

pub fn start_review(shell: &mut Shell) {
    shell.activity.theatre().into_iter().for_each(|theatre| theatre.start_review());
    shell.menu.close_all();
}

fn worst_moves(shell: &Shell, page: &mut Page) {
    let Some(theatre) = shell.activity.theatre_ref() else { return };
    page.title(say!("worst-moves"));
    let moves = theatre.review.as_ref().map_or(Vec::new(), |review| review.worst_moves());
    if moves.is_empty() {
        page.note(say!("none-so-far"));
    }
    for judged in moves {
        let before = judged.frame - 1;
        page.entry(
            &theatre.timeline.sim().names()[judged.seat.index()],
            describe_loss(judged),
            move |shell| {
                shell.activity.theatre().into_iter().for_each(|theatre| theatre.stop_at(before));
                shell.menu.close_all();
            },
        );
    }
    page.back();
}

fn close(shell: &mut Shell) {
    if let Activity::Online(online) = &mut shell.activity {
        online.theatre = None;
        shell.menu.close_all();
    } else {
        shell.switch(Activity::title());
        library::open(shell);
    }
}

fn share(shell: &mut Shell, frame: u32) {
    let Some(theatre) = shell.activity.theatre_ref() else { return };
    match replay::to_link(&platform::page(&shell.settings), &theatre.file, frame) {
        Ok(link) => platform::copy(shell, link),
        Err(_) => shell.open(too_long),
    }
}

fn too_long(_: &Shell, page: &mut Page) {
    page.message(say!("too-long-for-a-link"));
    page.button(say!("save-as-a-file"), |shell| {
        shell.back();
        save(shell);
    });
    page.back();
}

fn save(shell: &mut Shell) {
    let Some(theatre) = shell.activity.theatre_ref() else { return };
    let name = Shelved::fresh(theatre.timeline.game.name(), theatre.timeline.replay().started);
    platform::save_file(shell, name.name(), &theatre.file.clone());
}

fn take_over(shell: &Shell, page: &mut Page) {
    let Some(timeline) = shell.activity.theatre_ref().map(|theatre| &theatre.timeline) else {
        return;
    };
    let (names, TakeOverDraft { seat, rivals }) = (timeline.sim().names(), &shell.drafts.takeover);
    page.title(say!("take-over-at", time = clock(timeline.frame())));
    page.button(say!("play"), start_takeover);
    let seats = (*seat, (0..names.len() as u8).collect());
    page.choice(
        say!("your-seat"),
        seats,
        |&seat| names[usize::from(seat)].to_string(),
        |shell, seat| shell.drafts.takeover.seat = seat,
    );
    let choices = (*rivals, [None].into_iter().chain(BotLevel::ALL.map(Some)).collect());
    let show =
        |it: &Option<BotLevel>| it.map_or_else(|| say!("as-recorded"), |_| setup::player(it));
    page.choice(say!("the-others"), choices, show, |shell, rivals| {
        shell.drafts.takeover.rivals = rivals
    });
    page.back();
}

fn start_takeover(shell: &mut Shell) {
    let Some(timeline) = shell.activity.theatre_ref().map(|theatre| &theatre.timeline) else {
        return;
    };
    let TakeOverDraft { seat, rivals } = shell.drafts.takeover;
    let log = Arc::new(timeline.replay().log.clone());
    shell.play(
        Origin::TakeOver(TakeOver { log, frame: timeline.frame(), seat: Seat(seat), rivals }),
        None,
    );
}

fn show_graphs(shell: &mut Shell, is_shown: bool) {
    shell.activity.theatre().into_iter().for_each(|theatre| theatre.shows_graphs = is_shown);
}

pub fn open_graphs(shell: &mut Shell) {
    show_graphs(shell, true);
    shell.open(graphs);
}

fn graphs(shell: &Shell, page: &mut Page) {
    let Some(timeline) = shell.activity.theatre_ref().map(|theatre| &theatre.timeline) else {
        return;
    };
    let summary = timeline.furthest().summary();
    page.is_docked = true;
    page.title(if timeline.scouted() < timeline.length() {
        say!("reading")
    } else {
        Headline::from(&summary).in_words()
    });
    result::table(&summary, |seat| result::summary_figures(&summary, seat), page);
    if !timeline.rates(Seat(0)).is_empty() {
        let rates = |seat| {
            timeline.rates(seat).into_iter().map(|(name, value)| (say!(name), value)).collect()
        };
        result::table(&summary, rates, page);
    }
    let to_replay = |shell: &mut Shell| {
        show_graphs(shell, false);
        shell.menu.close_all();
    };
    page.on_back = Some(to_replay);
    page.button(say!("watch-the-replay"), to_replay);
    page.button(say!("close-the-replay"), close);
}
