//! The player's record at a club, and their key.

use bevy::prelude::*;

use crate::{
    club::{self, Forget, Identity, Profile},
    games,
    net::ServerUrl,
    shell::{
        club::{Members, when_answered},
        dialog::{alert, confirm},
        exchange::{self, ask},
        notices::{notify, sentence},
        route::{Menu, opens},
        ui::*,
    },
    store,
    words::InWords,
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Club, page)
        .add_page(Menu::Key, key_page)
        .add_systems(OnEnter(Menu::Key), read_keys);
}

fn page(members: Res<Members>) -> Option<Page> {
    let server = members.club.clone()?;
    let profile = members.profiles.iter().flatten().flatten().next();
    let record = match (&members.profiles, profile) {
        (_, Some(profile)) => record(profile),
        (None, _) => all![note(say!("asking-the-server"))],
        (Some(Err(error)), _) => all![warning(sentence(&error.to_string()))],
        (Some(Ok(_)), _) => all![note(say!("no-record-yet"))],
    };
    let link = |label, page: String| {
        let address = format!("{server}club/{page}");
        button(label, move |world| exchange::open_page(world, &address))
    };
    let club = server.clone();
    let delete = move |world: &mut World| {
        let club = club.clone();
        confirm(world, say!("delete-record-question"), say!("delete-my-record"), move |world| {
            forget(world, &club);
        });
    };
    let rows = all![
        record.into_iter().map(Element::centred),
        link(say!("club-pages"), "ratings".into()).key("pages"),
        profile.map(|it| link(say!("club-own-page"), format!("player?id={}", it.id))),
        button(say!("your-key"), opens(Menu::Key)),
        button(say!("delete-my-record"), delete).grave(),
    ];
    Some(Page::menu(say!("club"), rows))
}

fn record(Profile { name, ratings, .. }: &Profile) -> Vec<Element> {
    let ratings = games::all().iter().filter_map(|game| {
        let rating = ratings.get(game.name())?;
        Some(message(say!(
            "rating-of",
            game = game.title(),
            rating = rating,
            count = rating.matches
        )))
    });
    all![heading(say!("known-to-the-club-as", name = name)), ratings]
}

fn forget(world: &mut World, server: &ServerUrl) {
    let identity = match store::identity() {
        Ok(identity) => identity,
        Err(error) => return alert(world, error.in_words()),
    };
    when_answered(world, club::ask(server, &identity, Forget), |world, answer| match answer {
        Ok(had_record) => {
            world.resource_mut::<Members>().ask_again();
            notify(world, say!(if had_record { "record-deleted" } else { "record-none" }));
        }
        Err(error) => alert(world, error),
    });
}

#[derive(Resource)]
struct Keys {
    own: Result<Identity, String>,
    former: Option<Identity>,
    /// It is hidden until asked for, since the screen may be streamed.
    is_shown: bool,
}

fn read_keys(world: &mut World) {
    let own = store::identity().map_err(|error| error.in_words());
    world.insert_resource(Keys { own, former: store::former_identity(), is_shown: false });
}

fn key_page(keys: Option<Res<Keys>>) -> Option<Page> {
    let keys = keys?;
    let own = match keys.own.as_ref().map(Identity::code) {
        Ok(code) => all![
            button(say!("copy-my-key"), {
                let code = code.clone();
                move |world| exchange::copy(world, code.clone(), true)
            }),
            switch(say!("show-my-key"), keys.is_shown, |world, on| world
                .resource_mut::<Keys>()
                .is_shown = on),
            keys.is_shown.then(|| row([space().grow(), qr_code(&code, 200.0), space().grow()])),
        ],
        Err(error) => all![warning(sentence(error))],
    };
    let former = keys.former.clone().map(|former| {
        button(say!("use-the-former-key"), move |world| offer_key(world, former.clone()))
    });
    let paste = |world: &mut World| {
        ask(world, say!("paste-the-key"), "", |world, text| {
            text.parse()
                .map(|key| offer_key(world, key))
                .map_err(|it: club::KeyError| it.to_string())
        });
    };
    let rows =
        all![note(say!("key-note")).centred(), own, button(say!("use-another-key"), paste), former];
    Some(Page::menu(say!("your-key"), rows))
}

fn offer_key(world: &mut World, identity: Identity) {
    confirm(world, say!("adopt-key-question"), say!("use-this-key"), move |world| {
        match store::adopt_identity(&identity) {
            Ok(()) => notify(world, say!("key-adopted")),
            Err(error) => alert(world, error.in_words()),
        }
        world.resource_mut::<Members>().ask_again();
        read_keys(world);
    });
}
