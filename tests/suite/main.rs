//! All integration tests, in one binary because each one would link Bevy.

mod lines;
mod reversi;
mod raiders;
mod support;
mod turns;
