//! Keyboard, gamepads and the pointer, turned into each person's gestures.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{Shared, hud::Layout, touch};
use crate::{
    sim::{Buttons, Gesture},
    store::{Bindings, Controls, Device, Settings},
};

/// The mouse, or the finger that touched last.
#[derive(Resource, Default)]
pub struct Pointer {
    pub position: Vec2,
    pub has_moved: bool,
    pub is_clicked: bool,
    pub is_down: bool,
    /// Whether the player's last device was a touch screen.
    pub is_touch: bool,
    /// Or a gamepad.
    pub is_gamepad: bool,
    /// Seconds since any device was used.
    pub idle: f32,
}

/// Reads events in order, so that a tap within one slow picture still counts where it landed.
pub(super) fn read_pointer(
    mut pointer: ResMut<Pointer>,
    mut events: MessageReader<WindowEvent>,
    gamepads: Query<&Gamepad>,
    time: Res<Time<Real>>,
) {
    (pointer.has_moved, pointer.is_clicked) = (false, false);
    pointer.idle += time.delta_secs();
    if gamepads
        .iter()
        .any(|pad| pad.get_pressed().next().is_some() || pad.left_stick().length() > 0.5)
    {
        (pointer.is_gamepad, pointer.is_touch, pointer.idle) = (true, false, 0.0);
    }
    for event in events.read() {
        let (position, press) = match event {
            WindowEvent::CursorMoved(moved) => (Some(moved.position), None),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                pointer.is_touch = false;
                (None, Some(input.state.is_pressed()))
            }
            WindowEvent::TouchInput(touch) => {
                pointer.is_touch = true;
                (
                    Some(touch.position),
                    (touch.phase != TouchPhase::Moved)
                        .then_some(touch.phase == TouchPhase::Started),
                )
            }
            WindowEvent::KeyboardInput(_) => {
                (pointer.is_touch, pointer.is_gamepad, pointer.idle) = (false, false, 0.0);
                continue;
            }
            _ => continue,
        };
        if let Some(position) = position.filter(|_| !pointer.is_clicked) {
            (pointer.position, pointer.has_moved) = (position, true);
        }
        pointer.idle = 0.0;
        pointer.is_down = press.unwrap_or(pointer.is_down);
        pointer.is_clicked |= press == Some(true);
    }
}

/// Keys or gamepad buttons, as the settings name them.
pub(super) fn names<T: std::fmt::Debug>(inputs: impl IntoIterator<Item = T>) -> Vec<String> {
    inputs.into_iter().map(|input| format!("{input:?}")).collect()
}

pub(super) fn gamepad_buttons(
    gamepad: &Gamepad,
    bindings: Option<&Bindings>,
    settings: &Settings,
) -> Buttons {
    let (stick, down) =
        (gamepad.left_stick(), names(gamepad.get_pressed().chain(gamepad.get_just_pressed())));
    let pushes = [
        (-stick.x, Buttons::LEFT),
        (stick.x, Buttons::RIGHT),
        (stick.y, Buttons::UP),
        (-stick.y, Buttons::DOWN),
    ];
    let pushed = pushes.into_iter().filter(|(push, _)| push * 100.0 > settings.dead_zone.into());
    pushed.fold(bindings.map(|it| it.read(&down)).unwrap_or_default(), |all, (_, one)| all | one)
}

/// One person has every gamepad. Among several they go to the last first, who may have no keys.
fn gamepads_of(person: usize, people: usize, gamepads: usize) -> std::ops::Range<usize> {
    match (person + gamepads.min(people)).checked_sub(people) {
        _ if people == 1 => 0..gamepads,
        Some(pad) => pad..pad + 1,
        None => 0..0,
    }
}

/// Buttons that are held but do not count until they have been let go.
#[derive(Default)]
pub(super) struct Ignored {
    /// They were pressed for the menu.
    stale: Buttons,
    /// Up, reached through a diagonal on these gamepads.
    slipped: Vec<Entity>,
}

impl Ignored {
    fn without_slips(&mut self, gamepad: Entity, buttons: Buttons) -> Buttons {
        let has_slipped =
            buttons.has(Buttons::LEFT | Buttons::RIGHT) || self.slipped.contains(&gamepad);
        self.slipped.retain(|&other| other != gamepad);
        if has_slipped && buttons.has(Buttons::UP) {
            self.slipped.push(gamepad);
            return buttons.without(Buttons::UP);
        }
        buttons
    }
}

pub(super) fn control_players(
    shell: NonSend<Shared>,
    (pointer, layout): (Res<Pointer>, Res<Layout>),
    (keys, touches): (Res<ButtonInput<KeyCode>>, Res<Touches>),
    gamepads: Query<(Entity, &Gamepad)>,
    mut ignored: Local<Ignored>,
) {
    let shell = &mut *shell.lock();
    let (people, is_in_menu) = (shell.activity.people(), layout.had_menu || shell.page().is_some());
    let Some(showing) = shell.activity.showing() else { return };
    let (game, target) = (showing.game, showing.view.target_at(pointer.position));
    let (hover, click) =
        (target.filter(|_| pointer.has_moved), target.filter(|_| pointer.is_clicked));
    let touched = touch::buttons(showing.view.touch_pad(), layout.touch_pad, &touches);
    let (keys_held, keys_tapped) = (names(keys.get_pressed()), names(keys.get_just_pressed()));
    let mut pads: Vec<_> = gamepads.iter().collect();
    pads.sort_by_key(|(entity, _)| entity.index());

    let mut all_held = Buttons::NONE;
    for (person, &seat) in people.iter().enumerate() {
        let (person, sharers) = if game.takes_turns() { (0, 1) } else { (person, people.len()) };
        let bindings =
            |device| shell.settings.controls.bindings(Controls::set_of(person, sharers), device);
        let (mut held, mut tapped) = if person == 0 { touched } else { default() };
        if let Some(keys) = bindings(Device::Keyboard) {
            held |= keys.read(&keys_held);
            tapped |= keys.read(&keys_tapped);
        }
        for &(entity, pad) in &pads[gamepads_of(person, sharers, pads.len())] {
            let buttons = gamepad_buttons(pad, bindings(Device::Gamepad), &shell.settings);
            held |=
                if game.is_up_final() { ignored.without_slips(entity, buttons) } else { buttons };
        }
        all_held |= held;
        if is_in_menu {
            shell.activity.report(seat, Buttons::NONE, Gesture::default());
        } else {
            let held = held.without(ignored.stale);
            shell.activity.report(
                seat,
                held,
                Gesture { buttons: tapped | held, hover, click, resign: false },
            );
        }
    }
    ignored.stale =
        if is_in_menu { all_held } else { ignored.stale.without(ignored.stale.without(all_held)) };
}
