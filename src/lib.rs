//! Taisen, a versus arcade with rollback netcode. `docs/architecture.md` is the map.

#![forbid(unsafe_code)]

// First, so that every module sees `say!`.
#[macro_use]
pub mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod games;
pub mod net;
pub mod play;
pub mod replay;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
mod shell;
pub mod sim;
pub mod stage;
pub mod store;
mod text;
#[cfg(target_arch = "wasm32")]
pub mod web;
