//! All integration tests, in one binary because each one would link Bevy.

mod support;
