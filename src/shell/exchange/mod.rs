//! Text and files, in and out: typing, the clipboard, opening and saving.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod system;

use bevy::prelude::*;

pub use system::{copy, dismiss, open_page, pick_file, save_file};

use super::notices::sentence;
use crate::stage::Glyphs;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileArrived>().add_plugins(system::plugin);
}

/// A file has been dropped or picked, or a link put in the address bar.
#[derive(Message)]
pub struct FileArrived(pub Vec<u8>);

/// Takes what was typed, or says what is wrong with it.
pub type Answer = fn(&mut World, &str) -> Result<(), String>;

#[derive(Resource)]
struct Question {
    title: String,
    text: String,
    /// What was wrong with `text`.
    problem: String,
    answer: Answer,
}

/// Asks for a line of text, and again with the same text for as long as it will not do.
pub fn ask(world: &mut World, title: String, initial: impl ToString, answer: Answer) {
    system::show(
        world,
        Question { title, text: initial.to_string(), problem: String::new(), answer },
    );
}

fn answer(world: &mut World, text: String) {
    let Some(question) = world.remove_resource::<Question>() else { return };
    if let Err(problem) = (question.answer)(world, &text) {
        system::show(world, Question { text, problem: sentence(&problem), ..question });
    }
}

/// Refuses text that others would see as question marks.
pub fn check_legible(world: &World, text: &str) -> Result<(), String> {
    match world.resource::<Glyphs>().first_missing(text) {
        Some(place) => Err(say!("letter-cannot-be-shown", place = place)),
        None => Ok(()),
    }
}
