//! The settings screen.

use super::Question;
use crate::{
    net::MAX_INPUT_DELAY,
    shell::{Shell, page::Page, platform},
    sim::Handling,
    store::Settings,
};

fn frames(count: impl Into<u32>) -> String {
    match count.into() {
        1 => "1 frame".into(),
        count => format!("{count} frames"),
    }
}

pub fn name_entry(shell: &Shell, page: &mut Page) {
    page.entry("Your name", &shell.settings.name, |shell| {
        let answer = |shell: &mut Shell, text: &str| match text.parse() {
            Ok(name) => shell.change_settings(|settings| settings.name = name),
            Err(error) => shell.alert(error),
        };
        platform::ask(
            shell,
            Question { title: "Your name", initial: shell.settings.name.to_string(), answer },
        );
    });
}

pub fn settings(shell: &Shell, page: &mut Page) {
    let settings = &shell.settings;
    page.title("Settings");
    name_entry(shell, page);
    page.choice(
        "Volume",
        (settings.volume, (0..=Settings::MAX_VOLUME).collect()),
        u8::to_string,
        |shell, volume| {
            shell.change_settings(|settings| settings.volume = volume);
        },
    );
    page.choice(
        "Repeat after",
        (settings.repeat_delay, Handling::FRAMES.collect()),
        |&it| frames(it),
        |shell, delay| {
            shell.change_settings(|settings| settings.repeat_delay = delay);
        },
    );
    page.choice(
        "Repeat every",
        (settings.repeat_interval, Handling::FRAMES.collect()),
        |&it| frames(it),
        |shell, interval| {
            shell.change_settings(|settings| settings.repeat_interval = interval);
        },
    );
    let delays = [None].into_iter().chain((0..=MAX_INPUT_DELAY).map(Some)).collect();
    page.choice(
        "Input delay",
        (settings.input_delay, delays),
        |it| it.map_or("by ping".into(), frames),
        |shell, delay| {
            shell.change_settings(|settings| settings.input_delay = delay);
        },
    );
    page.note("Name, repeat and delay apply from the next local match or room.");
    page.back();
}
