//! Keyboard, gamepads and the pointer, turned into each person's gestures.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{Shared, activity::Activity, hud::Layout, touch};
use crate::sim::{Buttons, Gesture};

/// Keys go by position, so the same hand shapes work on any layout.
type Keys = &'static [(KeyCode, Buttons)];

const LEFT_HAND: Keys = &[
    (KeyCode::KeyA, Buttons::LEFT),
    (KeyCode::KeyD, Buttons::RIGHT),
    (KeyCode::KeyW, Buttons::UP),
    (KeyCode::KeyS, Buttons::DOWN),
    (KeyCode::KeyX, Buttons::PRIMARY),
    (KeyCode::KeyZ, Buttons::SECONDARY),
    (KeyCode::KeyG, Buttons::PRIMARY),
    (KeyCode::KeyF, Buttons::SECONDARY),
    (KeyCode::Space, Buttons::PRIMARY),
];

const RIGHT_HAND: Keys = &[
    (KeyCode::ArrowLeft, Buttons::LEFT),
    (KeyCode::ArrowRight, Buttons::RIGHT),
    (KeyCode::ArrowUp, Buttons::UP),
    (KeyCode::ArrowDown, Buttons::DOWN),
    (KeyCode::Period, Buttons::PRIMARY),
    (KeyCode::Comma, Buttons::SECONDARY),
    (KeyCode::Enter, Buttons::PRIMARY),
];

const GAMEPAD: [(GamepadButton, Buttons); 8] = [
    (GamepadButton::DPadLeft, Buttons::LEFT),
    (GamepadButton::DPadRight, Buttons::RIGHT),
    (GamepadButton::DPadUp, Buttons::UP),
    (GamepadButton::DPadDown, Buttons::DOWN),
    (GamepadButton::South, Buttons::PRIMARY),
    (GamepadButton::North, Buttons::PRIMARY),
    (GamepadButton::East, Buttons::SECONDARY),
    (GamepadButton::West, Buttons::SECONDARY),
];

const STICK_DEAD_ZONE: f32 = 0.5;

/// The mouse, or the finger that touched last.
#[derive(Resource, Default)]
pub struct Pointer {
    pub position: Vec2,
    pub has_moved: bool,
    pub is_clicked: bool,
    pub is_down: bool,
    /// Whether the player's last device was a touch screen.
    pub is_touch: bool,
}

/// Reads events in order, so that a tap within one slow picture still counts where it landed.
pub(super) fn read_pointer(mut pointer: ResMut<Pointer>, mut events: MessageReader<WindowEvent>) {
    (pointer.has_moved, pointer.is_clicked) = (false, false);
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
                pointer.is_touch = false;
                continue;
            }
            _ => continue,
        };
        if let Some(position) = position.filter(|_| !pointer.is_clicked) {
            (pointer.position, pointer.has_moved) = (position, true);
        }
        pointer.is_down = press.unwrap_or(pointer.is_down);
        pointer.is_clicked |= press == Some(true);
    }
}

fn any<T: Copy>(bindings: &[(T, Buttons)], test: impl Fn(T) -> bool) -> Buttons {
    bindings
        .iter()
        .filter(|(input, _)| test(*input))
        .fold(Buttons::NONE, |all, &(_, one)| all | one)
}

pub(super) fn gamepad_buttons(gamepad: &Gamepad) -> Buttons {
    let stick = gamepad.left_stick();
    let pushes = [
        (-stick.x, Buttons::LEFT),
        (stick.x, Buttons::RIGHT),
        (stick.y, Buttons::UP),
        (-stick.y, Buttons::DOWN),
    ];
    any(&GAMEPAD, |button| gamepad.pressed(button) || gamepad.just_pressed(button))
        | any(&pushes, |push| push > STICK_DEAD_ZONE)
}

/// One person has every device. Several split the keyboard in two, and gamepads go to the last of them first.
fn devices_of(
    person: usize,
    people: usize,
    gamepads: usize,
) -> (&'static [Keys], std::ops::Range<usize>) {
    if people == 1 {
        return (&[LEFT_HAND, RIGHT_HAND], 0..gamepads);
    }
    let pad = (person + gamepads.min(people)).checked_sub(people).map_or(0..0, |pad| pad..pad + 1);
    ([LEFT_HAND, RIGHT_HAND].get(person..=person).unwrap_or_default(), pad)
}

/// Buttons that are held but do not count until they have been let go.
#[derive(Default)]
pub(super) struct Ignored {
    /// They were pressed for the menu.
    stale: Buttons,
    /// Up, reached through a diagonal on these gamepads.
    slipped: Vec<Entity>,
}

pub(super) fn control_players(
    shell: NonSend<Shared>,
    (pointer, layout): (Res<Pointer>, Res<Layout>),
    (keys, touches): (Res<ButtonInput<KeyCode>>, Res<Touches>),
    gamepads: Query<(Entity, &Gamepad)>,
    mut ignored: Local<Ignored>,
) {
    let shell = &mut *shell.borrow_mut();
    if let Activity::Local(local) = &shell.activity
        && matches!(local.origin, super::activity::Origin::TakeOver(_))
        && (keys.just_pressed(KeyCode::KeyR)
            || gamepads.iter().any(|(_, pad)| pad.just_pressed(GamepadButton::Select)))
    {
        return shell.play(local.rematch(), None);
    }
    let (people, is_in_menu) = (shell.activity.people(), layout.had_menu || shell.page().is_some());
    let Some(showing) = shell.activity.showing() else { return };

    let mut pads: Vec<_> =
        gamepads.iter().map(|(entity, pad)| (entity, gamepad_buttons(pad))).collect();
    pads.sort_by_key(|(entity, _)| entity.index());
    for (entity, buttons) in pads.iter_mut().filter(|_| showing.game.is_up_final()) {
        let has_slipped =
            buttons.has(Buttons::LEFT | Buttons::RIGHT) || ignored.slipped.contains(entity);
        ignored.slipped.retain(|other| other != entity);
        if has_slipped && buttons.has(Buttons::UP) {
            ignored.slipped.push(*entity);
            *buttons = buttons.without(Buttons::UP);
        }
    }

    let target = showing.view.target_at(pointer.position);
    let (hover, click) =
        (target.filter(|_| pointer.has_moved), target.filter(|_| pointer.is_clicked));
    let (touch_held, touch_tapped) =
        touch::buttons(showing.view.touch_pad(), layout.touch_pad, &touches);
    let (is_shared, mut all_held) = (showing.game.takes_turns(), Buttons::NONE);
    for (person, &seat) in people.iter().enumerate() {
        let (person, sharers) = if is_shared { (0, 1) } else { (person, people.len()) };
        let (hands, pad_range) = devices_of(person, sharers, pads.len());
        let (mut held, mut tapped) =
            if person == 0 { (touch_held, touch_tapped) } else { default() };
        for hand in hands {
            held |= any(hand, |key| keys.pressed(key));
            tapped |= any(hand, |key| keys.just_pressed(key));
        }
        held = pads[pad_range].iter().fold(held, |all, &(_, one)| all | one);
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

/// The keys for a game, as a line for each person.
pub(super) fn key_hints([up, down, primary, secondary]: [&str; 4], people: usize) -> Vec<String> {
    let hint = |keys: [&str; 5]| {
        let roles = keys
            .into_iter()
            .zip(["move", up, down, primary, secondary])
            .filter(|(_, role)| !role.is_empty());
        roles.map(|(key, role)| format!("{key}  {role}")).collect::<Vec<_>>().join("     ")
    };
    match people {
        0 => Vec::new(),
        1 => vec![hint(["← →", "↑", "↓", "X", "Z"])],
        _ => vec![hint(["A D", "W", "S", "G", "F"]), hint(["← →", "↑", "↓", "[ . ]", "[ , ]"])],
    }
}
