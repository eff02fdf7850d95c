//! Taisen, a versus arcade with rollback netcode. `docs/architecture.md` is the map.

#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "window"), allow(dead_code, reason = "the window's build finds any"))]

// First, so that every module sees `say!`.
#[macro_use]
pub mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[deny(missing_docs)]
pub mod club;
pub mod games;
#[deny(missing_docs)]
pub mod net;
#[deny(missing_docs)]
pub mod play;
#[deny(missing_docs)]
pub mod replay;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod shell;
#[deny(missing_docs)]
pub mod sim;
pub mod stage;
pub mod store;
mod text;
#[cfg(target_arch = "wasm32")]
pub mod web;

use std::process::ExitCode;

/// The whole program, with these games: its command line and window, or in a browser its page.
pub fn run(games: games::Registry) -> ExitCode {
    cfg_select! {
        target_arch = "wasm32" => {
            web::prepare(games);
            ExitCode::SUCCESS
        }
        _ => cli::run_with(games),
    }
}
