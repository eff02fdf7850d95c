//! A menu as data. Screens describe their page afresh each picture, so it cannot go stale.

use bevy::prelude::Color;

use super::Shell;
use crate::stage::theme;

/// Describes a page from the shell's state.
pub type Screen = fn(&Shell, &mut Page);

/// What a row does. The number is -1 for its left arrow, and 1 otherwise.
pub type Action = Box<dyn Fn(&mut Shell, i32)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Logo,
    Title(String),
    Note(String, Color),
    Button {
        label: String,
        detail: String,
    },
    Choice {
        label: String,
        value: String,
    },
    /// A line of a table. The first cell takes the spare width.
    Cells(Vec<String>, Color),
    /// A QR code of a link, beside the link itself.
    Link(String),
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "browsers type in a dialog of the page")
    )]
    Field(String),
}

impl Row {
    /// For a screen reader, when it has the focus.
    pub fn spoken(&self) -> String {
        match self {
            Self::Button { label, detail } if detail.is_empty() => label.clone(),
            Self::Button { label, detail: value } | Self::Choice { label, value } => {
                format!("{label}: {value}")
            }
            _ => String::new(),
        }
    }
}

#[derive(Default)]
pub struct Page {
    pub rows: Vec<Row>,
    pub actions: Vec<Option<Action>>,
    /// Stands beside the match instead of over it.
    pub is_docked: bool,
    /// What Escape does, other than closing the page.
    pub on_back: Option<fn(&mut Shell)>,
}

impl Page {
    pub fn row(&mut self, row: Row, action: Option<Action>) {
        self.rows.push(row);
        self.actions.push(action);
    }

    pub fn title(&mut self, title: impl ToString) {
        self.row(Row::Title(title.to_string()), None);
    }

    pub fn note(&mut self, note: impl ToString) {
        self.row(Row::Note(note.to_string(), theme::QUIET_TEXT), None);
    }

    pub fn message(&mut self, message: impl ToString) {
        self.row(Row::Note(message.to_string(), theme::TEXT), None);
    }

    pub fn button(&mut self, label: impl ToString, action: impl Fn(&mut Shell) + 'static) {
        self.entry(label, "", action);
    }

    /// A button with something more to say at its right.
    pub fn entry(
        &mut self,
        label: impl ToString,
        detail: impl ToString,
        action: impl Fn(&mut Shell) + 'static,
    ) {
        let row = Row::Button { label: label.to_string(), detail: detail.to_string() };
        self.row(row, Some(Box::new(move |shell, _| action(shell))));
    }

    /// Goes round `choices`, starting from `current`.
    pub fn choice<T: Clone + PartialEq + 'static>(
        &mut self,
        label: impl ToString,
        (current, choices): (T, Vec<T>),
        show: impl Fn(&T) -> String,
        choose: impl Fn(&mut Shell, T) + 'static,
    ) {
        let row = Row::Choice { label: label.to_string(), value: show(&current) };
        let index = choices.iter().position(|choice| *choice == current).unwrap_or(0) as i32;
        let action = move |shell: &mut Shell, step: i32| {
            choose(
                shell,
                choices[(index + step).rem_euclid(choices.len() as i32) as usize].clone(),
            );
        };
        self.row(row, Some(Box::new(action)));
    }

    pub fn switch(
        &mut self,
        label: impl ToString,
        is_on: bool,
        choose: impl Fn(&mut Shell, bool) + 'static,
    ) {
        self.choice(
            label,
            (is_on, vec![false, true]),
            |&on| if on { say!("on") } else { say!("off") },
            choose,
        );
    }

    pub fn back(&mut self) {
        self.button(say!("back"), Shell::back);
    }

    /// The rows that can have the focus.
    pub fn stops(&self) -> Vec<usize> {
        (0..self.rows.len()).filter(|&row| self.actions[row].is_some()).collect()
    }
}
