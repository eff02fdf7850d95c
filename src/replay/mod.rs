//! Replays: the file format, recording a match as it is confirmed, and playing one back.

mod format;
mod playback;
mod reader;
mod recording;

pub use format::{EXTENSION, MAX_FILE_BYTES};
pub use playback::Playback;
pub use reader::{Replay, ReplayError};
pub use recording::{Recording, encode};
