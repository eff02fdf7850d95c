//! All integration tests, in one binary because each one would link Bevy.

mod lines;
mod raiders;
mod reversi;
mod support;
mod turns;
