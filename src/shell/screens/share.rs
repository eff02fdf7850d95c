//! Passing a replay on, as a link or a file.

use bevy::prelude::*;

use crate::{
    net::ServerUrl,
    replay,
    shell::{
        activity::{Theatre, clock},
        dialog::Dialog,
        exchange, platform,
        preferences::Preferences,
        route::Menu,
        ui::*,
    },
    words::InWords,
};

/// With no page to name, a link is still one that Taisen itself opens.
const NO_PAGE: &str = "taisen:";

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Share, page);
}

/// With a warning, if a friend's browser could not open it.
pub fn page_for_links(preferences: &Preferences) -> (String, Option<String>) {
    let page = platform::page(preferences);
    let caveat = match &page {
        None => Some(say!("share-without-a-server")),
        Some(page) => page.is_loopback().then(|| say!("reach-this-machine")),
    };
    (page.as_ref().map_or(NO_PAGE.into(), ServerUrl::to_string), caveat)
}

fn page(theatre: Option<Res<Theatre>>, preferences: Res<Preferences>) -> Option<Page> {
    let (frame, (page, caveat)) = (theatre?.timeline.frame(), page_for_links(&preferences));
    let link = |label, frame| {
        let page = page.clone();
        button(label, move |world| share(world, &page, frame))
    };
    let rows = all![
        caveat.map(warning),
        link(say!("share-as-a-link"), 0),
        (frame > 0).then(|| link(say!("share-from", time = clock(frame)), frame)),
        button(say!("save-as-a-file"), save),
    ];
    Some(Page::menu(say!("share"), rows))
}

fn share(world: &mut World, page: &str, frame: u32) {
    match replay::to_link(page, &world.resource::<Theatre>().file, frame) {
        Ok(link) => exchange::copy(world, link, false),
        Err(error) => Dialog::new(error.in_words(), say!("back"))
            .offer(say!("save-as-a-file"), save)
            .show(world),
    }
}

fn save(world: &mut World) {
    if let Some((name, file)) =
        world.get_resource::<Theatre>().map(|it| (it.shelved().marked(false), it.file.clone()))
    {
        exchange::save_file(world, name.name(), &file);
    }
}
