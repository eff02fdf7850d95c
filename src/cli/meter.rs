//! A line on standard error that says how far a long job has got.

use std::{
    io::{IsTerminal, Write, stderr},
    time::{Duration, Instant},
};

/// A job that is over sooner shows nothing.
const QUIET: Duration = Duration::from_secs(1);
/// Between redrawings on a terminal, and between lines anywhere else.
const ON_TERMINAL: Duration = Duration::from_millis(100);
const IN_A_LOG: Duration = Duration::from_secs(5);
const BAR: u64 = 30;

pub struct Meter {
    due: Instant,
    /// What the terminal's last line holds.
    shown: String,
}

impl Meter {
    pub fn new() -> Self {
        Self { due: Instant::now() + QUIET, shown: String::new() }
    }

    pub fn show(&mut self, words: impl FnOnce() -> String) {
        if Instant::now() < self.due {
            return;
        }
        let is_terminal = stderr().is_terminal();
        self.due = Instant::now() + if is_terminal { ON_TERMINAL } else { IN_A_LOG };
        if is_terminal {
            self.draw(words());
        } else {
            super::tell(words());
        }
    }

    /// Prints something else, above the meter.
    pub fn above<T>(&mut self, print: impl FnOnce() -> T) -> T {
        let shown = self.shown.clone();
        self.draw(String::new());
        let result = print();
        self.draw(shown);
        result
    }

    fn draw(&mut self, words: String) {
        if words != self.shown {
            _ = write!(stderr(), "\r{:width$}\r{words}", "", width = self.shown.len());
            self.shown = words;
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.draw(String::new());
    }
}

pub fn bar(done: u64, total: u64) -> String {
    let share = |whole: u64| (whole * done / total.max(1)).min(whole) as usize;
    format!("[{:width$}] {:3}%", "#".repeat(share(BAR)), share(100), width = BAR as usize)
}
