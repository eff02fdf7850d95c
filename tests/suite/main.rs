//! All integration tests, in one binary because each one would link Bevy.

mod chains;
mod cli;
mod coach;
#[cfg(target_os = "linux")]
mod lab;
mod lines;
mod net;
mod raiders;
mod replay;
mod reversi;
mod rooms;
mod server;
mod settings;
mod support;
mod turns;
mod words;
