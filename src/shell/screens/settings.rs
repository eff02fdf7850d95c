//! The settings screen.

use super::{Question, controls};
use crate::{
    net::MAX_INPUT_DELAY,
    shell::{Shell, activity::Activity, page::Page, platform},
    sim::Handling,
    store::Settings,
    words::Language,
};

fn frames(count: impl Into<u32>) -> String {
    say!("frames", count = count.into())
}

pub fn name_entry(shell: &Shell, page: &mut Page) {
    // A flag or a link can give another name for one visit.
    let name = match &shell.activity {
        Activity::Online(online) => online.visit.name().to_string(),
        _ => shell.settings.name.to_string(),
    };
    page.entry(say!("your-name"), name.clone(), move |shell| {
        let answer = |shell: &mut Shell, text: &str| match text.parse() {
            Ok(name) => {
                shell.change_settings(|settings| settings.name = name);
                let name = shell.settings.name.clone();
                super::lobby::with_online(shell, |online| online.visit.set_name(name));
            }
            Err(error) => shell.alert(error),
        };
        platform::ask(shell, Question { title: say!("your-name"), initial: name.clone(), answer });
    });
}

pub fn settings(shell: &Shell, page: &mut Page) {
    let settings = &shell.settings;
    page.title(say!("settings"));
    name_entry(shell, page);
    let languages =
        (settings.language, [None].into_iter().chain(Language::ALL.map(Some)).collect());
    let show =
        |it: &Option<Language>| it.map_or_else(|| say!("as-the-system"), |it| it.own_name().into());
    page.choice(say!("language"), languages, show, |shell, language| {
        shell.change_settings(|it| it.language = language)
    });
    let volumes = |now| (now, (0..=Settings::MAX_VOLUME).collect());
    page.choice(say!("sounds"), volumes(settings.volume), u8::to_string, |shell, volume| {
        shell.change_settings(|it| it.volume = volume)
    });
    page.choice(say!("music"), volumes(settings.music_volume), u8::to_string, |shell, volume| {
        shell.change_settings(|it| it.music_volume = volume)
    });
    page.switch(say!("reduce-motion"), settings.reduced_motion, |shell, on| {
        shell.change_settings(|it| it.reduced_motion = on)
    });
    page.switch(say!("reduce-flashing"), settings.reduced_flashing, |shell, on| {
        shell.change_settings(|it| it.reduced_flashing = on)
    });
    page.button(say!("controls"), |shell| shell.open(controls::controls));
    page.button(say!("repeat-and-delay"), |shell| shell.open(timing));
    page.back();
}

fn timing(shell: &Shell, page: &mut Page) {
    let settings = &shell.settings;
    page.title(say!("repeat-and-delay"));
    page.choice(
        say!("repeat-after"),
        (settings.repeat_delay, Handling::FRAMES.collect()),
        |&it| frames(it),
        |shell, delay| {
            shell.change_settings(|settings| settings.repeat_delay = delay);
        },
    );
    page.choice(
        say!("repeat-every"),
        (settings.repeat_interval, Handling::FRAMES.collect()),
        |&it| frames(it),
        |shell, interval| {
            shell.change_settings(|settings| settings.repeat_interval = interval);
        },
    );
    let delays = [None].into_iter().chain((0..=MAX_INPUT_DELAY).map(Some)).collect();
    page.choice(
        say!("input-delay"),
        (settings.input_delay, delays),
        |it| it.map_or(say!("by-ping"), frames),
        |shell, delay| {
            shell.change_settings(|settings| settings.input_delay = delay);
        },
    );
    page.note(say!("timing-note"));
    page.back();
}
