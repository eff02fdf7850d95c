//! Typing, the clipboard and files on a desktop.

use std::path::PathBuf;

use bevy::{clipboard::Clipboard, prelude::*, text::EditableText};

use super::{FileArrived, Question, answer, ask};
use crate::{
    games::MAX_TEXT_BYTES,
    shell::{
        dialog::alert,
        notices::notify,
        route::{self, Menu, Step},
        ui::*,
    },
    store::Item,
    words::InWords,
};

pub fn plugin(app: &mut App) {
    app.add_page(Menu::Question, page)
        .add_systems(PreUpdate, open_dropped_files.before(Step::Listen));
}

pub fn show(world: &mut World, question: Question) {
    world.insert_resource(question);
    route::open(world, Menu::Question);
}

fn page(question: Option<Res<Question>>) -> Option<Page> {
    let question = question?;
    let buttons = even_row([button(say!("use-the-clipboard"), paste), button(say!("ok"), submit)]);
    Some(Page::menu(
        question.title.clone(),
        [
            field(&question.text, question.problem.is_empty(), submit),
            buttons,
            warning(&question.problem),
        ],
    ))
}

fn submit(world: &mut World) {
    let typed = world.query::<&EditableText>().single(world).map(|field| field.value().to_string());
    route::back(world);
    answer(world, typed.unwrap_or_default());
}

fn paste(world: &mut World) {
    match world.resource_mut::<Clipboard>().fetch_text().poll_result() {
        Some(Ok(text)) => {
            route::back(world);
            answer(world, text);
        }
        _ => notify(world, say!("the-clipboard-holds-no-text")),
    }
}

/// Takes back an open question. Here it is a menu, and closes with the rest.
pub fn dismiss() {}

/// A secret is not shown, which here nothing is.
pub fn copy(world: &mut World, text: String, _is_secret: bool) {
    match world.resource_mut::<Clipboard>().set_text(text) {
        Ok(()) => notify(world, say!("copied")),
        Err(error) => alert(world, say!("cannot-copy", error = error)),
    }
}

pub fn pick_file(world: &mut World) {
    ask(world, say!("file-path"), "", |world, path| {
        open_path(world, path.trim().trim_matches(['"', '\'']).into())
    });
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read().cloned() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.queue(|world: &mut World| {
                open_path(world, path_buf).unwrap_or_else(|error| alert(world, error))
            });
        }
    }
}

fn open_path(world: &mut World, path: PathBuf) -> Result<(), String> {
    let file = Item::from(path).read(MAX_TEXT_BYTES).map_err(|error| error.in_words())?;
    world.write_message(FileArrived(file));
    Ok(())
}

pub fn save_file(world: &mut World, name: &str, bytes: &[u8]) {
    let item =
        dirs::download_dir().map_or_else(|| Item::named(name), |folder| folder.join(name).into());
    match item.extend(bytes, 0) {
        Ok(()) => alert(world, say!("saved-as", item = item)),
        Err(error) => alert(world, error.in_words()),
    }
}

/// With no browser to be found, the address is copied instead.
pub fn open_page(world: &mut World, address: &str) {
    if open::that_detached(address).is_err() {
        copy(world, address.into(), false);
    }
}
