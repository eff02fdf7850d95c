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
    play::{FAREWELL, Report, Ticket, Visit},
    store::Settings,
    words::Language,
};

const NOTICE_TIME: Duration = Duration::from_secs(5);
const MAX_NOTICES: usize = 4;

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
    parting: Option<(Visit, Instant)>,
    advanced: Instant,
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
        };
        match opening {
            Opening::Menu => {}
            Opening::Local { spec, cast, record } => {
                shell.play(Origin::Fresh { spec, cast, purpose: Purpose::Casual }, record)
            }
            Opening::Online(ticket) => shell.visit(*ticket),
            Opening::Replay { file, frame } => shell.watch(file, frame),
        }
        notice.into_iter().for_each(|notice| shell.alert(notice));
        shell
    }

    /// Lets the time since the last call pass.
    pub(super) fn advance(&mut self) {
        let now = Instant::now();
        let delta = now - std::mem::replace(&mut self.advanced, now);
        self.notices.retain(|(_, since)| now - *since < NOTICE_TIME);
        self.parting.take_if(|(_, since)| now - *since > FAREWELL);
        screens::poll(self, delta);
        let is_paused = match self.activity {
            Activity::Title(_) => self.is_resting || self.settings.reduced_motion,
            _ => self.menu.is_open(),
        };
        let (reports, failure) = self.activity.advance(delta, is_paused);
        reports.into_iter().for_each(|report| self.take_report(report));
        if let Some(failure) = failure {
            self.switch(Activity::title());
            self.alert(failure);
        }
    }

    /// Keeps an online match going while no pictures are being drawn.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn advance_unseen(&mut self, is_hidden: bool) {
        const LATE: Duration = Duration::from_millis(15);
        if matches!(self.activity, Activity::Online(_)) && self.advanced.elapsed() > LATE {
            // Nobody reads the keys meanwhile, so one that was down would stay down.
            for seat in self.activity.people().into_iter().filter(|_| is_hidden) {
                self.activity.report(seat, Default::default(), Default::default());
            }
            self.advance();
        }
    }

    fn take_report(&mut self, report: Report) {
        match (report, &self.activity) {
            (Report::Opened, Activity::Online(online)) => {
                (self.console.invite)(&online.visit.invite, online.visit.reach)
            }
            (Report::Opened, _) => {}
            (Report::Notice(notice), _) => self.notify(notice),
            (Report::NotRecorded(error), _) => self.notify(say!("match-not-saved", error = error)),
            (Report::Ended(summary, result), _) => {
                (self.console.summary)(&summary);
                if let (Some(level), &[seat]) = (self.activity.rung(), &self.activity.people()[..])
                {
                    self.change_settings(|settings| settings.ladder.record(level, seat, &summary));
                }
                self.menu.close_all();
                result.unwrap_or_else(|error| self.alert(error));
            }
        }
    }

    /// Ends what is going on, in good order, and starts something else.
    pub(super) fn switch(&mut self, activity: Activity) {
        self.menu.close_all();
        match std::mem::replace(&mut self.activity, activity) {
            Activity::Local(mut local) => local.finish().unwrap_or_else(|error| self.notify(error)),
            Activity::Online(online) => {
                let mut visit = online.visit;
                visit.leave();
                platform::note_room(None);
                self.parting = Some((visit, Instant::now()));
            }
            Activity::Title(_) | Activity::Replay(_) => {}
        }
    }

    pub(super) fn shut_down(&mut self) {
        self.switch(Activity::title());
        if self.parting.is_some() {
            std::thread::sleep(FAREWELL);
        }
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

    pub(super) fn visit(&mut self, ticket: Ticket) {
        self.switch(Activity::Online(Box::new(OnlinePlay::new(Visit::begin(ticket)))));
        if let Activity::Online(online) = &self.activity {
            platform::note_room(Some((&online.visit.invite, online.visit.watches())));
        }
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
        let notice = sentence(&notice.to_string());
        platform::log(&format!("notice {notice}"));
        self.notices.push((notice, Instant::now()));
        self.notices.drain(..self.notices.len().saturating_sub(MAX_NOTICES));
    }

    /// Shows a message until it is dismissed.
    pub(super) fn alert(&mut self, message: impl ToString) {
        self.drafts.alert = sentence(&message.to_string());
        platform::log(&format!("alert {}", self.drafts.alert));
        self.open(screens::alert);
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
