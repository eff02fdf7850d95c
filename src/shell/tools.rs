//! The row of tools above a practice or a taken-over match.

use bevy::prelude::*;

use super::{
    Shared, Shell,
    activity::{Activity, LocalPlay, Origin},
    devices::Pointer,
    hud::{Frame, Layout},
};
use crate::{
    sim::{Buttons, Gesture, Seat},
    stage::theme,
};

pub struct Tool {
    message: &'static str,
    key: KeyCode,
    button: GamepadButton,
    act: fn(&mut Shell),
}

const RETRY: &[Tool] = &[Tool {
    message: "try-again",
    key: KeyCode::KeyR,
    button: GamepadButton::Select,
    act: Shell::play_again,
}];

const PRACTICE: &[Tool] = &[
    Tool {
        message: "undo",
        key: KeyCode::Digit1,
        button: GamepadButton::LeftTrigger,
        act: |shell| with_local(shell, |play| play.travel(false)),
    },
    Tool {
        message: "redo",
        key: KeyCode::Digit2,
        button: GamepadButton::RightTrigger,
        act: |shell| with_local(shell, |play| play.travel(true)),
    },
    Tool {
        message: "hint",
        key: KeyCode::Digit3,
        button: GamepadButton::LeftTrigger2,
        act: |shell| with_local(shell, |play| play.showing.has_hints ^= true),
    },
    Tool {
        message: "jammers",
        key: KeyCode::Digit4,
        button: GamepadButton::RightTrigger2,
        act: drill,
    },
];

fn with_local(shell: &mut Shell, act: fn(&mut LocalPlay)) {
    if let Activity::Local(play) = &mut shell.activity {
        act(play);
    }
}

fn drill(shell: &mut Shell) {
    shell.activity.report(Seat(0), Buttons::NONE, Gesture { buttons: Buttons::DRILL, ..default() });
}

pub fn of(activity: &Activity) -> &'static [Tool] {
    match activity {
        Activity::Local(play) if matches!(play.origin, Origin::TakeOver(_)) => RETRY,
        Activity::Local(play) if play.practice.is_some() => PRACTICE,
        _ => &[],
    }
}

pub(super) fn use_tools(
    shell: NonSend<Shared>,
    (pointer, layout): (Res<Pointer>, Res<Layout>),
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
) {
    let shell = &mut *shell.lock();
    for (tool, place) in of(&shell.activity).iter().zip(&layout.tools) {
        let is_pressed =
            keys.just_pressed(tool.key) || gamepads.iter().any(|pad| pad.just_pressed(tool.button));
        if !shell.menu.is_open()
            && (is_pressed || (pointer.is_clicked && place.contains(pointer.position)))
        {
            (tool.act)(shell);
        }
    }
}

/// Gives where each one is.
pub fn draw(tools: &[Tool], pointer: &Pointer, frame: &mut Frame) -> Vec<Rect> {
    if tools.is_empty() {
        return Vec::new();
    }
    let row = frame.take_strip(44.0);
    let size = vec2((row.width() / tools.len() as f32).min(140.0 * frame.zoom), row.height());
    let draw_one = |(index, tool): (usize, &Tool)| {
        let offset = (index as f32 - (tools.len() - 1) as f32 / 2.0) * size.x;
        let place = Rect::from_center_size(row.center() + Vec2::X * offset, size);
        let name = if pointer.is_gamepad {
            format!("{:?}", tool.button)
        } else {
            format!("{:?}", tool.key)
        };
        let shortcut = super::hints::label(&name);
        let words = if pointer.is_touch {
            say!(tool.message)
        } else {
            format!("{shortcut}  {}", say!(tool.message))
        };
        frame.canvas.panel(place.inflate(-4.0), 10.0 * frame.zoom, theme::PANEL);
        frame.text(words, place.center(), theme::TEXT).max_width(size.x - 16.0);
        place
    };
    tools.iter().enumerate().map(draw_one).collect()
}
