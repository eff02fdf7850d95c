//! The window: menus, devices and the match on show.
//!
//! One [`Shell`] holds what is going on. Each picture, systems feed it the devices, let time pass,
//! and then show it: the match on the canvas, and the menu as Bevy UI.

mod activity;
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

use std::{cell::RefCell, rc::Rc};

use bevy::{log::LogPlugin, prelude::*};

pub use state::Shell;

use crate::{
    net::Invite,
    play::{Cast, Ticket},
    sim::{Spec, Summary},
    stage::{self, Present},
    store::{Item, Settings},
};

/// What the window shows first.
pub enum Opening {
    Menu,
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "only the command line starts these")
    )]
    Local {
        spec: Spec,
        cast: Cast,
        record: Option<Item>,
    },
    Online(Box<Ticket>),
    Replay {
        file: Vec<u8>,
        frame: u32,
    },
}

/// What is reported outside the window: to the terminal, or the browser's console.
pub struct Console {
    pub summary: fn(&Summary),
    pub invite: fn(&Invite, Option<&str>),
}

/// Shared, because a hidden browser tab stops Bevy and must keep its match going without it.
#[derive(Clone, Deref)]
pub struct Shared(Rc<RefCell<Shell>>);

pub fn run(
    opening: Opening,
    settings: Settings,
    notice: Option<String>,
    console: Console,
) -> AppExit {
    let shell = Shared(Rc::new(RefCell::new(Shell::new(opening, settings, notice, console))));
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
        .set(WindowPlugin { primary_window: Some(window), ..default() })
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
    if cfg!(not(target_arch = "wasm32")) {
        shell.borrow_mut().shut_down();
    }
    exit
}

fn pass_time(shell: NonSend<Shared>) {
    shell.borrow_mut().advance();
}
