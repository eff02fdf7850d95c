//! The stack of open screens, and moving through a page with keys, gamepad, mouse and touch.

use std::sync::LazyLock;

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    Shared, Shell,
    devices::{self, Pointer},
    hud::Layout,
    page::{Page, Row, Screen},
    platform, screens,
    widgets::Target,
};
use crate::{
    sim::Buttons,
    store::{Controls, Device},
};

/// The focus counts a page's stops rather than its rows, so notes can come and go above it.
#[derive(Default)]
pub struct Menu {
    stack: Vec<(Screen, usize)>,
    /// The focus of the activity's own page, under the stack.
    base_focus: usize,
}

impl Menu {
    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn open(&mut self, screen: Screen) {
        self.stack.push((screen, 0));
    }

    pub fn close(&mut self) {
        self.stack.pop();
    }

    pub fn close_all(&mut self) {
        *self = Self::default();
    }

    fn focus_mut(&mut self) -> &mut usize {
        self.stack.last_mut().map_or(&mut self.base_focus, |(_, focus)| focus)
    }

    pub fn focused_row(&self, page: &Page) -> Option<usize> {
        let (stops, focus) = (page.stops(), self.stack.last().map_or(self.base_focus, |top| top.1));
        stops.get(focus).or(stops.last()).copied()
    }
}

impl Shell {
    /// The page on show. None during play.
    pub(super) fn page(&self) -> Option<Page> {
        let screen = self.menu.stack.last().map(|top| top.0).or_else(|| screens::base(self))?;
        let mut page = Page::default();
        screen(self, &mut page);
        Some(page)
    }

    fn take(&mut self, input: MenuInput) {
        let Some(page) = self.page() else {
            if input == MenuInput::Pause {
                self.open(screens::pause);
            }
            return;
        };
        let (stops, row) = (page.stops(), self.menu.focused_row(&page));
        let stop = stops.iter().position(|&stop| Some(stop) == row).unwrap_or(0);
        match (input, row) {
            (MenuInput::Back | MenuInput::Pause, _) => page.on_back.unwrap_or(Self::back)(self),
            (MenuInput::Move(step), Some(_)) => {
                *self.menu.focus_mut() =
                    (stop as i32 + step).rem_euclid(stops.len() as i32) as usize;
            }
            (MenuInput::Change(step), Some(row))
                if matches!(page.rows[row], Row::Choice { .. }) =>
            {
                self.act(&page, row, step);
            }
            (MenuInput::Confirm, Some(row)) => self.act(&page, row, 1),
            _ => {}
        }
    }

    fn act(&mut self, page: &Page, row: usize, step: i32) {
        if let Some(Some(action)) = page.actions.get(row) {
            action(self, step);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MenuInput {
    Move(i32),
    Change(i32),
    Confirm,
    Back,
    /// Opens the menu during play, and otherwise goes back.
    Pause,
}

fn from_key(key: &KeyboardInput, is_typing: bool) -> Option<MenuInput> {
    use KeyCode::*;
    Some(match (key.key_code, is_typing, key.repeat) {
        (ArrowUp, ..) | (KeyW, false, _) => MenuInput::Move(-1),
        (ArrowDown | Tab, ..) | (KeyS, false, _) => MenuInput::Move(1),
        (ArrowLeft | KeyA, false, _) => MenuInput::Change(-1),
        (ArrowRight | KeyD, false, _) => MenuInput::Change(1),
        (Enter | NumpadEnter, _, false) | (Space, false, false) => MenuInput::Confirm,
        (Escape, _, false) => MenuInput::Pause,
        _ => return None,
    })
}

static USUAL_CONTROLS: LazyLock<Controls> = LazyLock::new(Controls::default);

const PAD_INPUTS: [(Buttons, MenuInput); 6] = [
    (Buttons::UP, MenuInput::Move(-1)),
    (Buttons::DOWN, MenuInput::Move(1)),
    (Buttons::LEFT, MenuInput::Change(-1)),
    (Buttons::RIGHT, MenuInput::Change(1)),
    (Buttons::PRIMARY, MenuInput::Confirm),
    (Buttons::SECONDARY, MenuInput::Back),
];

pub(super) fn navigate(
    shell: NonSend<Shared>,
    (mut pointer, mut layout): (ResMut<Pointer>, ResMut<Layout>),
    mut keys: MessageReader<KeyboardInput>,
    gamepads: Query<&Gamepad>,
    targets: Query<(&Target, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut pad_before: Local<Buttons>,
) {
    let shell = &mut *shell.lock();
    let page = shell.page();
    layout.had_menu = page.is_some();
    let is_typing = page.iter().flat_map(|page| &page.rows).any(|row| matches!(row, Row::Field(_)));

    if let Some(page) = &page {
        let physical = pointer.position * window.scale_factor();
        let under = targets.iter().filter(|(_, node, at)| node.contains_point(**at, physical));
        let target = under.map(|(target, ..)| target).min_by_key(|target| target.step);
        // A finger does not hover: as it lifts, it is over a page that it has only just opened.
        let is_hovering = pointer.has_moved && !pointer.is_touch;
        if let Some(target) = target.filter(|_| is_hovering || pointer.is_clicked) {
            *shell.menu.focus_mut() =
                page.stops().iter().position(|&row| row == target.row).unwrap_or(0);
            if pointer.is_clicked && !matches!(page.rows.get(target.row), Some(Row::Field(_))) {
                shell.act(page, target.row, target.step);
            }
        }
        pointer.is_clicked = false;
    } else if pointer.is_clicked && layout.menu_button.contains(pointer.position) {
        shell.take(MenuInput::Pause);
    }

    // Menus keep the usual buttons, so that no rebinding can lock a player out.
    let (usual, settings) =
        (LazyLock::force(&USUAL_CONTROLS).bindings(0, Device::Gamepad), &shell.settings);
    let pad = gamepads
        .iter()
        .fold(Buttons::NONE, |all, pad| all | devices::gamepad_buttons(pad, usual, settings));
    let pressed = pad.without(std::mem::replace(&mut pad_before, pad));
    if platform::lend_gamepad(pressed) {
        return;
    }
    if screens::is_binding(shell) {
        let key = keys
            .read()
            .filter(|key| key.state.is_pressed() && !key.repeat)
            .last()
            .map(|key| key.key_code);
        let button = gamepads.iter().find_map(|pad| pad.get_just_pressed().next().copied());
        return screens::bind(shell, key, button);
    }
    let from_pad =
        PAD_INPUTS.iter().filter(|(button, _)| pressed.has(*button)).map(|&(_, input)| input);
    let start = gamepads
        .iter()
        .any(|pad| pad.just_pressed(GamepadButton::Start))
        .then_some(MenuInput::Pause);
    let from_keys =
        keys.read().filter(|key| key.state.is_pressed()).filter_map(|key| from_key(key, is_typing));
    for input in from_keys.chain(from_pad).chain(start) {
        shell.take(input);
    }
}
