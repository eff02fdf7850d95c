//! The window: menus, devices and the match on show.
//!
//! One [`Shell`] holds what is going on. Each picture, systems feed it the devices, let time pass,
//! and then show it: the match on the canvas, and the menu as Bevy UI.

mod activity;
mod connection;
mod devices;
mod hints;
mod hud;
mod menu;
mod notices;
mod page;
#[cfg_attr(target_arch = "wasm32", path = "platform/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "platform/native.rs")]
mod platform;
mod power;
mod qr;
mod screens;
mod state;
mod theatre;
mod tools;
mod touch;
mod widgets;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::{log::LogPlugin, prelude::*};

pub use state::Shell;

use crate::{
    play::{Opening, Visit},
    stage::{self, Present},
    store::Settings,
};

/// What is reported outside the window: to the terminal, or the browser's console.
pub struct Console {
    /// Takes a match's summary as JSON.
    pub summary: fn(&str),
    pub invite: fn(&Visit),
}

/// Shared, because Bevy stops in a hidden tab or a dragged window, and a room must go on without it.
#[derive(Clone)]
pub struct Shared(Arc<Mutex<Shell>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Shell> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn run(
    opening: Opening,
    settings: Settings,
    notice: Option<String>,
    console: Console,
) -> AppExit {
    let shell = Shared(Arc::new(Mutex::new(Shell::new(opening, settings, notice, console))));
    // First, so that a room does not wait for the graphics to start.
    platform::keep_time(&shell);
    let window = Window {
        title: "Taisen".into(),
        resolution: (1100, 720).into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides, so that reloading and the browser's other keys still work.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // Quiet unless RUST_LOG asks: failures reach the player as notices.
        .set(LogPlugin { filter: "off".into(), ..default() })
        .disable::<bevy::app::PanicHandlerPlugin>();
    let exit = App::new()
        .add_plugins((plugins, stage::plugin, widgets::plugin, platform::plugin))
        .insert_non_send(shell.clone())
        .init_resource::<devices::Pointer>()
        .init_resource::<hud::Layout>()
        .add_systems(
            Update,
            (
                devices::read_pointer,
                menu::navigate,
                theatre::control,
                tools::use_tools,
                devices::control_players,
                power::save_power,
                pass_time,
                widgets::show_menu,
                hud::draw,
            )
                .chain()
                .before(Present),
        )
        .run();
    // In a browser, `run` returns at once and the game goes on.
    #[cfg(not(target_arch = "wasm32"))]
    shell.lock().shut_down();
    exit
}

fn pass_time(shell: NonSend<Shared>) {
    shell.lock().advance_for_picture();
}
