//! The one typeface. A browser starts with the glyphs of the menus, and gets those of names later.

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
const FONT: &[u8] = include_bytes!("../../assets/font/taisen-sans-names.otf");
#[cfg(target_arch = "wasm32")]
const FONT: &[u8] = include_bytes!("../../assets/font/taisen-sans.otf");

/// Bevy reads its fonts again only when one is removed, so this one is kept to be dropped.
#[derive(Resource)]
struct Spare(#[expect(dead_code, reason = "it is only dropped")] Handle<Font>);

pub(super) fn plugin(app: &mut App) {
    replace_font(app.world_mut(), FONT.to_vec());
}

pub fn replace_font(world: &mut World, bytes: Vec<u8>) {
    let (mut fonts, font) = (world.resource_mut::<Assets<Font>>(), Font::from_bytes(bytes));
    let spare = Spare(fonts.add(font.clone()));
    fonts.insert(AssetId::default(), font).expect("the default id is always valid");
    world.insert_resource(spare);
}
