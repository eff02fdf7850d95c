//! What is going on in the window, and the things that menus can do to it.

use std::time::Duration;

use web_time::Instant;

use super::{
    Console, Opening,
    activity::{Activity, LocalPlay, OnlinePlay, Origin, Purpose},
    menu::Menu,
    page::Screen,
    platform,
    screens::{self, Drafts},
    theatre::Theatre,
};
use crate::{
    games,
    net::NetError,
    play::{Approach, Report, Ticket, Visit},
    store::Settings,
    words::{InWords, Language},
};

const NOTICE_TIME: Duration = Duration::from_secs(5);
const MAX_NOTICES: usize = 4;
/// A room waits this long for the next picture, and then goes on without it.
const LATE: Duration = Duration::from_millis(15);
/// With no picture for this long, the window is taken to be hidden.
const UNSEEN: Duration = Duration::from_millis(400);

pub struct Shell {
    pub(super) settings: Settings,
    pub(super) activity: Activity,
    pub(super) menu: Menu,
    pub(super) drafts: Drafts,
    pub(super) notices: Vec<(String, Instant)>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) requests: Vec<platform::Request>,
    pub(super) console: Console,
    /// Pictures are few, to save power.
    pub(super) is_resting: bool,
    /// A room that we have left, kept until its goodbye is sent.
    parting: Option<Visit>,
    advanced: Instant,
    drawn: Instant,
}

impl Shell {
    pub(super) fn new(
        opening: Opening,
        settings: Settings,
        notice: Option<String>,
        console: Console,
    ) -> Self {
        choose_language(&settings);
        let mut shell = Self {
            settings,
            activity: Activity::title(),
            menu: Menu::default(),
            drafts: Drafts::default(),
            notices: Vec::new(),
            #[cfg(not(target_arch = "wasm32"))]
            requests: Vec::new(),
            console,
            is_resting: false,
            parting: None,
            advanced: Instant::now(),
            drawn: Instant::now(),
        };
        match opening {
            Opening::Menu => {}
            Opening::Local { spec, cast, record } => {
                shell.play(Origin::Fresh { spec, cast, purpose: Purpose::Casual }, record)
            }
            Opening::Online(entry) => shell.visit(entry.0, entry.1),
            Opening::Replay { file, frame } => shell.watch(file, frame),
        }
        notice.into_iter().for_each(|notice| shell.alert(notice));
        shell
    }

    pub(super) fn advance_for_picture(&mut self) {
        self.drawn = Instant::now();
        self.advance();
    }

    /// Lets the time since the last call pass.
    fn advance(&mut self) {
        let now = Instant::now();
        let delta = now - std::mem::replace(&mut self.advanced, now);
        self.notices.retain(|(_, since)| now - *since < NOTICE_TIME);
        self.parting.take_if(|visit| visit.has_parted(delta));
        screens::poll(self, delta);
        let is_paused = match self.activity {
            Activity::Title(_) => self.is_resting || self.settings.reduced_motion,
            _ => self.menu.is_open(),
        };
        let was_in_play = self.is_in_online_play();
        let (reports, failure) = self.activity.advance(delta, is_paused);
        if self.is_in_online_play() && !was_in_play {
            self.menu.close_all();
        }
        reports.into_iter().for_each(|report| self.take_report(report));
        if let Activity::Online(online) = &mut self.activity {
            online.note_place();
        }
        failure.into_iter().for_each(|failure| self.give_up(failure));
    }

    fn is_in_online_play(&self) -> bool {
        matches!(&self.activity, Activity::Online(online) if online.visit.online.room.is_in_play())
    }

    fn give_up(&mut self, failure: String) {
        let entry = match &mut self.activity {
            Activity::Online(online) => Some(online.visit.reissue()),
            _ => None,
        };
        self.switch(Activity::title());
        match entry {
            Some((ticket, approach)) => self.fail(failure, |shell| {
                shell.forget_last_room();
                shell.visit(ticket, approach);
            }),
            None => self.alert(failure),
        }
    }

    /// Keeps a room going while pictures are late or none are drawn. False if there is no room.
    pub(super) fn advance_unseen(&mut self) -> bool {
        let is_in_room = matches!(self.activity, Activity::Online(_)) || self.parting.is_some();
        if is_in_room && self.advanced.elapsed() > LATE {
            // Nobody reads the keys meanwhile, so one that was down would stay down.
            for seat in self.activity.people().into_iter().filter(|_| self.drawn.elapsed() > UNSEEN)
            {
                self.activity.report(seat, Default::default(), Default::default());
            }
            self.advance();
        }
        is_in_room
    }

    fn take_report(&mut self, report: Report) {
        match (report, &self.activity) {
            (Report::Opened, Activity::Online(online)) => (self.console.invite)(&online.visit),
            (Report::Opened, _) => {}
            (Report::Notice(notice), _) => self.show_notice(notice),
            (Report::NotRecorded(error), _) => self.notify(say!("match-not-saved", error = error)),
            (Report::Ended(summary, result), activity) => {
                let online = match activity {
                    Activity::Online(online) => online.visit.online.summary_json(),
                    _ => None,
                };
                (self.console.summary)(&online.unwrap_or_else(|| summary.to_json()));
                if let (Some(level), &[seat]) = (self.activity.rung(), &self.activity.people()[..])
                {
                    self.change_settings(|settings| settings.ladder.record(level, seat, &summary));
                }
                let failure = result.err().map(|error| match (&error, &self.activity) {
                    (NetError::Abandoned, Activity::Online(online)) => {
                        online.visit.online.room.abandonment().in_words()
                    }
                    _ => error.in_words(),
                });
                // A watcher may be in the middle of typing.
                if matches!(self.activity, Activity::Online(_)) && self.activity.people().is_empty()
                {
                    return failure.into_iter().for_each(|failure| self.notify(failure));
                }
                self.menu.close_all();
                failure.into_iter().for_each(|failure| self.alert(failure));
            }
        }
    }

    /// Ends what is going on, in good order, and starts something else.
    pub(super) fn switch(&mut self, activity: Activity) {
        self.menu.close_all();
        self.drafts.retry = None;
        match std::mem::replace(&mut self.activity, activity) {
            Activity::Local(mut local) => local.finish().unwrap_or_else(|error| self.notify(error)),
            Activity::Online(online) => {
                let mut visit = online.visit;
                visit.leave();
                platform::note_room(None);
                self.parting = Some(visit);
            }
            Activity::Title(_) | Activity::Replay(_) => {}
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn shut_down(&mut self) {
        self.switch(Activity::title());
        self.parting.take().into_iter().for_each(Visit::part);
    }

    /// Lets go of the last room, which may hold the port, the name or the token that the next one needs.
    pub(super) fn forget_last_room(&mut self) {
        (self.parting, self.drafts.retry) = (None, None);
    }

    /// Whether others are in a room that this machine serves.
    pub(super) fn serves_others(&self) -> bool {
        matches!(&self.activity, Activity::Online(online) if online.visit.serves_others())
    }

    pub(super) fn play(&mut self, origin: Origin, record: Option<crate::store::Item>) {
        match LocalPlay::start(origin, record) {
            Ok(local) => self.switch(Activity::Local(Box::new(local))),
            Err(error) => self.alert(error),
        }
    }

    pub(super) fn play_again(&mut self) {
        if let Activity::Local(local) = &self.activity {
            self.play(local.rematch(), None);
        }
    }

    pub(super) fn visit(&mut self, ticket: Ticket, approach: Approach) {
        let visit = Visit::begin_with(ticket, Approach { is_patient: true, ..approach });
        self.switch(Activity::Online(Box::new(OnlinePlay::new(visit))));
        // So that the socket opens while the first picture is made, which can take a second.
        self.advance();
    }

    /// Opens a replay. In a room it opens over the room, which we stay in.
    pub(super) fn watch(&mut self, file: Vec<u8>, frame: u32) {
        match (Theatre::open(file, frame), &mut self.activity) {
            (Ok(theatre), Activity::Online(online)) => {
                online.theatre = Some(theatre);
                self.menu.close_all();
            }
            (Ok(theatre), _) => self.switch(Activity::Replay(Box::new(theatre))),
            (Err(error), _) => self.alert(say!("replay-unplayable", error = error)),
        }
    }

    /// Opens whatever was pasted or dropped: an invite, a replay link, or a game written out.
    pub(super) fn open_text(&mut self, text: &str) {
        match crate::replay::from_link(text) {
            Some(Ok((file, frame))) => self.watch(file, frame),
            Some(Err(error)) => self.alert(error),
            None => screens::import(self, games::import(text)),
        }
    }

    pub(super) fn open_file(&mut self, file: Vec<u8>) {
        if crate::replay::has_signature(&file) || file.len() > games::MAX_TEXT_BYTES {
            self.watch(file, 0);
        } else {
            self.open_text(&crate::text::decode(&file));
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        self.menu.open(screen);
    }

    pub(super) fn back(&mut self) {
        self.menu.close();
    }

    /// Shows a line for a few seconds.
    pub(super) fn notify(&mut self, notice: impl ToString) {
        self.show_notice(sentence(&notice.to_string()));
    }

    fn show_notice(&mut self, notice: String) {
        platform::log(&format!("notice {notice}"));
        self.notices.push((notice, Instant::now()));
        self.notices.drain(..self.notices.len().saturating_sub(MAX_NOTICES));
    }

    /// Shows a message until it is dismissed.
    pub(super) fn alert(&mut self, message: impl ToString) {
        (self.drafts.alert, self.drafts.retry) = (sentence(&message.to_string()), None);
        platform::log(&format!("alert {}", self.drafts.alert));
        self.open(screens::alert);
    }

    /// Shows what went wrong, and offers to try again.
    pub(super) fn fail(
        &mut self,
        message: impl ToString,
        retry: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        self.alert(message);
        self.drafts.retry = Some(Box::new(retry));
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        choose_language(&self.settings);
        if let Err(error) = self.settings.save() {
            self.notices.clear();
            self.notify(say!("settings-not-saved", error = error));
        }
    }
}

fn choose_language(settings: &Settings) {
    settings.language.unwrap_or_else(|| Language::of(&platform::locale())).choose();
}

/// Errors start in lower case, for the terminal's `taisen: ` before them. Names keep their case.
fn sentence(text: &str) -> String {
    let is_error = ["the ", "cannot ", "nobody ", "found ", "a ", "this ", "it ", "no "]
        .iter()
        .any(|word| text.starts_with(word));
    if is_error { text[..1].to_uppercase() + &text[1..] } else { text.into() }
}
