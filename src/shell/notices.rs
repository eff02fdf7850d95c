//! Shows the lines that pass along the top of the window.

use bevy::prelude::*;

use super::{Shared, widgets::text};
use crate::stage::theme;

#[derive(Component)]
pub(super) struct Notices(Vec<String>);

pub(super) fn show_notices(
    mut commands: Commands,
    shell: NonSend<Shared>,
    shown: Option<Single<(Entity, &Notices)>>,
) {
    let notices: Vec<String> =
        shell.lock().notices.iter().map(|(notice, _)| notice.clone()).collect();
    match shown.as_deref() {
        Some((_, shown)) if shown.0 == notices => return,
        Some((root, _)) => commands.entity(*root).despawn(),
        None => {}
    }
    let column = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        padding: px(6).all(),
        row_gap: px(4),
        ..default()
    };
    let bubble = Node {
        padding: UiRect::axes(px(14), px(5)),
        border_radius: BorderRadius::all(px(14)),
        ..default()
    };
    let mut root = commands.spawn((column, GlobalZIndex(1), Pickable::IGNORE));
    root.with_children(|column| {
        for notice in &notices {
            let words = text(notice, 15.0, theme::WELL, Justify::Center);
            column.spawn((bubble.clone(), BackgroundColor(theme::ACCENT))).with_child(words);
        }
    });
    root.insert(Notices(notices));
}
