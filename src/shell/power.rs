//! Drawing seldom when nobody is looking, or nothing is happening.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use super::{Shared, activity::Activity, devices::Pointer, screens};

/// A menu that has been left alone for this long stops the bots behind it.
const IDLE_SECONDS: f32 = 20.0;
/// A gamepad or a room's news cannot wake the window, and has to be asked for.
const ATTENTIVE: Duration = Duration::from_millis(100);
const ASLEEP: Duration = Duration::from_secs(1);
const A_FRAME: Duration = Duration::from_millis(14);

pub(super) fn save_power(
    shell: NonSend<Shared>,
    mut winit: ResMut<WinitSettings>,
    (pointer, window, gamepads): (Res<Pointer>, Single<&Window>, Query<&Gamepad>),
    pictures: Res<FrameCount>,
    mut had_focus: Local<bool>,
) {
    let shell = &mut *shell.lock();
    // A new window claims the focus before the system has said.
    let has_lost_focus =
        std::mem::replace(&mut *had_focus, window.focused && pictures.0 > 5) && !window.focused;
    if has_lost_focus && shell.page().is_none() && !matches!(shell.activity, Activity::Online(_)) {
        shell.open(screens::pause);
    }

    let is_idle = !window.focused || pointer.idle > IDLE_SECONDS;
    let wait = match &shell.activity {
        Activity::Online(online)
            if online.visit.online.room.bout().is_some_and(|bout| !bout.is_over()) =>
        {
            None
        }
        _ if !is_idle || shell.page().is_none() => None,
        Activity::Online(_) => Some(ATTENTIVE),
        _ if window.focused && !gamepads.is_empty() => Some(ATTENTIVE),
        _ => Some(ASLEEP),
    };
    shell.is_resting = wait.is_some();
    winit.focused_mode = wait.map_or(UpdateMode::Continuous, UpdateMode::reactive_low_power);
    // By the clock, since a covered window may get no pictures to wait for.
    winit.unfocused_mode = UpdateMode::reactive_low_power(wait.unwrap_or(A_FRAME));
}
