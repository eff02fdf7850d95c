//! Rebinding keys and gamepad buttons.

use bevy::prelude::{GamepadButton, KeyCode};

use crate::{
    shell::{Shell, devices, hints, page::Page},
    store::{Control, Controls, Device, Settings},
};

const NAMES: [&str; 6] = [
    "control-left",
    "control-right",
    "control-up",
    "control-down",
    "control-primary",
    "control-secondary",
];

#[derive(Default)]
pub struct Draft {
    set: usize,
    /// What the next press is for, as long as the menu is this deep.
    awaited: Option<(Control, usize)>,
}

pub fn controls(shell: &Shell, page: &mut Page) {
    let (set, settings) = (shell.drafts.controls.set, &shell.settings);
    page.title(say!("controls"));
    let show = |&number: &usize| {
        if number == 0 { say!("playing-alone") } else { say!("player-number", number = number) }
    };
    page.choice(say!("for"), (set, (0..Controls::SETS).collect()), show, |shell, set| {
        shell.drafts.controls.set = set
    });
    for (control, name) in Control::ALL.into_iter().zip(NAMES) {
        let bound = |device| {
            let names =
                settings.controls.bindings(set, device).map_or(&[][..], |it| it.of(control));
            names.iter().map(|name| hints::label(name)).collect::<Vec<_>>().join(" ")
        };
        let detail = say!("bound-to", keys = bound(Device::Keyboard), pad = bound(Device::Gamepad));
        page.entry(say!(name), detail, move |shell| {
            shell.open(waiting);
            shell.drafts.controls.awaited = Some((control, shell.menu.depth()));
        });
    }
    let zones = (settings.dead_zone, (10..=Settings::MAX_DEAD_ZONE).step_by(10).collect());
    page.choice(
        say!("stick-dead-zone"),
        zones,
        |zone| format!("{zone}%"),
        |shell, zone| shell.change_settings(|it| it.dead_zone = zone),
    );
    page.button(say!("reset-all"), |shell| {
        shell.change_settings(|it| it.controls = Controls::default())
    });
    page.back();
}

fn waiting(shell: &Shell, page: &mut Page) {
    let Some((control, _)) = shell.drafts.controls.awaited else { return page.back() };
    page.title(say!(NAMES[control as usize]));
    page.message(say!("press-to-bind"));
    page.button(say!("cancel"), stop_binding);
}

fn stop_binding(shell: &mut Shell) {
    shell.drafts.controls.awaited = None;
    shell.back();
}

pub fn is_binding(shell: &mut Shell) -> bool {
    shell.drafts.controls.awaited.take_if(|(_, depth)| *depth != shell.menu.depth());
    shell.drafts.controls.awaited.is_some()
}

pub fn bind(shell: &mut Shell, key: Option<KeyCode>, button: Option<GamepadButton>) {
    let Draft { set, awaited: Some((control, _)) } = shell.drafts.controls else { return };
    let (device, names) = match (key, button) {
        (None, None) => return,
        (Some(KeyCode::Escape), _) | (_, Some(GamepadButton::Start)) => return stop_binding(shell),
        (Some(_), _) => (Device::Keyboard, devices::names(key)),
        (_, Some(_)) => (Device::Gamepad, devices::names(button)),
    };
    shell.change_settings(|settings| settings.controls.bind(set, control, device, &names[0]));
    stop_binding(shell);
}
