//! Shows the page as Bevy UI.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    text::{EditableText, TextCursorStyle},
    ui_widgets::SelectAllOnFocus,
};

use super::{Shared, hud::Layout, notices::show_notices, page::Row, qr::qr_code};
use crate::stage::theme;

const PAGE_WIDTH: f32 = 400.0;
const LONGEST_WORD: usize = 24;
const MARGIN: f32 = 10.0;
/// The scale at which a page looks right in a window this high.
const USUAL_HEIGHT: f32 = 680.0;
/// The most that a docked page takes of a wide window's width, and of an upright one's height.
const DOCKED_SHARE: Vec2 = Vec2::new(0.45, 0.66);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_notices, fit_page.before(show_menu)));
}

/// A part of a row that can be pointed at.
#[derive(Component)]
pub struct Target {
    pub row: usize,
    pub step: i32,
}

/// Marks what changes colour with the focus.
#[derive(Component)]
pub struct Highlight(usize);

#[derive(Component)]
pub struct Shown {
    rows: Vec<Row>,
    is_docked: bool,
    is_upright: bool,
}

#[derive(Component)]
struct Panel;

fn is_upright(window: &Window) -> bool {
    window.width() < window.height() * 1.1
}

pub(super) fn show_menu(
    mut commands: Commands,
    shell: NonSend<Shared>,
    mut images: ResMut<Assets<Image>>,
    shown: Option<Single<(Entity, &Shown)>>,
    mut highlights: Query<(&Highlight, &mut BackgroundColor, &mut BorderColor)>,
    window: Single<&Window>,
    mut announced: Local<String>,
) {
    let shell = shell.lock();
    let page = shell.page();
    let focus = page.as_ref().and_then(|page| shell.menu.focused_row(page));
    let words =
        page.as_ref().zip(focus).map_or(String::new(), |(page, row)| page.rows[row].spoken());
    if *announced != words {
        super::platform::announce(&words);
        *announced = words;
    }
    let is_upright = is_upright(&window);
    if let Some((root, shown)) = shown.as_deref() {
        if page.as_ref().is_some_and(|it| {
            (&it.rows, it.is_docked, is_upright) == (&shown.rows, shown.is_docked, shown.is_upright)
        }) {
            for (highlight, mut fill, mut border) in &mut highlights {
                let colours = colours(Some(highlight.0) == focus);
                fill.set_if_neq(colours.0);
                border.set_if_neq(colours.1);
            }
            return;
        }
        commands.entity(*root).despawn();
    }
    let Some(page) = page else { return };
    let root = Node {
        width: percent(100),
        height: percent(100),
        padding: px(MARGIN).all(),
        justify_content: if page.is_docked && !is_upright {
            JustifyContent::End
        } else {
            JustifyContent::Center
        },
        align_items: if page.is_docked && is_upright {
            AlignItems::End
        } else {
            AlignItems::Center
        },
        ..default()
    };
    let veil = BackgroundColor(theme::BACKDROP.with_alpha(if page.is_docked { 0.0 } else { 0.9 }));
    let panel = Node {
        width: px(PAGE_WIDTH),
        flex_shrink: 0.0,
        flex_direction: FlexDirection::Column,
        padding: px(16).all(),
        row_gap: px(6),
        border: px(2).all(),
        border_radius: BorderRadius::all(px(20)),
        ..default()
    };
    let mut root = commands.spawn((root, veil));
    root.with_children(|root| {
        let look = (BackgroundColor(theme::WELL), BorderColor::all(theme::PANEL));
        root.spawn((Panel, panel, look)).with_children(|panel| {
            for (index, row) in page.rows.iter().enumerate() {
                spawn_row(panel, index, row, Some(index) == focus, &mut images);
            }
        });
    });
    root.insert(Shown { rows: page.rows, is_docked: page.is_docked, is_upright });
}

fn colours(has_focus: bool) -> (BackgroundColor, BorderColor) {
    let (fill, border) =
        if has_focus { (theme::EDGE, theme::ACCENT) } else { (theme::PANEL, theme::PANEL) };
    (BackgroundColor(fill), BorderColor::all(border))
}

pub(super) fn text(words: &str, size: f32, colour: Color, justify: Justify) -> impl Bundle {
    let font = TextFont { font_size: FontSize::Px(size), ..default() };
    // Bevy can measure text that may break anywhere at a letter a line, so only links and paths may.
    let has_long_word = words
        .split(|it: char| it.is_whitespace() || !it.is_ascii())
        .any(|word| word.len() > LONGEST_WORD);
    let breaking = if has_long_word { LineBreak::WordOrCharacter } else { LineBreak::WordBoundary };
    (Text::new(words), font, TextColor(colour), TextLayout::new(justify, breaking))
}

fn spawn_row(
    panel: &mut ChildSpawnerCommands,
    index: usize,
    row: &Row,
    has_focus: bool,
    images: &mut Assets<Image>,
) {
    let line = Node { align_items: AlignItems::Center, column_gap: px(8), ..default() };
    let plate = Node {
        min_height: px(42),
        padding: UiRect::horizontal(px(14)),
        border: px(2).all(),
        border_radius: BorderRadius::all(px(12)),
        ..line.clone()
    };
    let control =
        |node| (node, colours(has_focus), Highlight(index), Target { row: index, step: 1 });
    let wide = || Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() };
    let fixed = |width| Node { width: px(width), flex_shrink: 0.0, ..default() };
    match row {
        Row::Logo => {
            panel
                .spawn(Node { justify_content: JustifyContent::Center, ..default() })
                .with_children(|logo| {
                    for (letter, seat) in
                        ["T", "a", "i", "s", "e", "n"].into_iter().zip(crate::sim::Seat::first(6))
                    {
                        logo.spawn(text(letter, 72.0, theme::seat(seat), Justify::Center));
                    }
                });
        }
        Row::Title(title) => _ = panel.spawn(text(title, 28.0, theme::ACCENT, Justify::Center)),
        Row::Note(note, colour) => {
            panel.spawn((
                text(note, 15.0, *colour, Justify::Center),
                Node { margin: UiRect::vertical(px(4)), ..default() },
            ));
        }
        Row::Button { label, detail } if detail.is_empty() => {
            panel
                .spawn(control(plate))
                .with_child((text(label, 19.0, theme::TEXT, Justify::Center), wide()));
        }
        Row::Button { label, detail } => {
            panel
                .spawn(control(plate))
                .with_child((text(label, 17.0, theme::TEXT, Justify::Left), wide()))
                .with_child((
                    text(detail, 14.0, theme::QUIET_TEXT, Justify::Right),
                    Node { max_width: percent(62), ..default() },
                ));
        }
        Row::Choice { label, value } => {
            let arrow =
                |glyph| (text(glyph, 26.0, theme::QUIET_TEXT, Justify::Center), fixed(34.0));
            let value = text(value, 16.0, theme::ACCENT, Justify::Center);
            panel
                .spawn(control(Node { padding: UiRect::left(px(14)), column_gap: px(0), ..plate }))
                .with_child((text(label, 17.0, theme::TEXT, Justify::Left), wide()))
                .with_child((arrow("‹"), Target { row: index, step: -1 }))
                // Bevy gives Japanese text of a fixed width the height of a letter a line.
                .with_child((fixed(128.0), children![(value, wide())]))
                .with_child(arrow("›"));
        }
        Row::Cells(cells, colour) => {
            let width = (240.0 / cells.len().saturating_sub(1).max(3) as f32).floor() - 4.0;
            panel
                .spawn(Node { column_gap: px(4), padding: UiRect::horizontal(px(4)), ..line })
                .with_children(|line| {
                    let mut cells = cells.iter();
                    line.spawn((
                        text(cells.next().map_or("", String::as_str), 14.0, *colour, Justify::Left),
                        wide(),
                    ));
                    for cell in cells {
                        line.spawn(Node { justify_content: JustifyContent::End, ..fixed(width) })
                            .with_children(|column| {
                                column
                                    .spawn(text(cell, 14.0, *colour, Justify::Right))
                                    .insert(TextLayout::no_wrap());
                            });
                    }
                });
        }
        Row::Link(link) => {
            let code =
                ImageNode::new(qr_code(link).map(|image| images.add(image)).unwrap_or_default());
            panel
                .spawn(Node { column_gap: px(12), ..line })
                .with_child((code, Node { height: px(124), ..fixed(124.0) }))
                .with_child((text(link, 15.0, theme::TEXT, Justify::Left), wide()));
        }
        Row::Field(initial) => {
            let field = EditableText {
                max_characters: Some(crate::replay::MAX_LINK_CHARS),
                ..EditableText::new(initial)
            };
            let font = TextFont { font_size: FontSize::Px(18.0), ..default() };
            let cursor =
                TextCursorStyle { color: theme::ACCENT, selection_color: theme::WELL, ..default() };
            panel.spawn(control(plate)).with_child((
                field,
                font,
                cursor,
                TextLayout::no_wrap(),
                AutoFocus,
                SelectAllOnFocus,
                wide(),
            ));
        }
    }
}

/// Pages never scroll: they are scaled to fit. A docked one also tells the match what room is left.
fn fit_page(
    (mut scale, mut layout): (ResMut<UiScale>, ResMut<Layout>),
    page: Option<Single<&Shown>>,
    panel: Option<Single<&ComputedNode, With<Panel>>>,
    window: Single<&Window>,
) {
    layout.free = None;
    let (Some(page), Some(panel)) = (page, panel) else { return };
    let size = panel.size() * panel.inverse_scale_factor() + 2.0 * MARGIN;
    let share = match (page.is_docked, page.is_upright) {
        (false, _) => Vec2::ONE,
        (true, true) => DOCKED_SHARE.with_x(1.0),
        (true, false) => DOCKED_SHARE.with_y(1.0),
    };
    let fitting =
        (window.size() * share / size).min_element().min((window.height() / USUAL_HEIGHT).max(1.0));
    // In steps, and only when it matters: text wraps differently at each scale, which could flicker.
    if !(0.0..0.07).contains(&(fitting - scale.0)) {
        scale.0 = ((fitting * 25.0).floor() / 25.0).max(0.3);
    }
    let taken = size * scale.0 * if page.is_upright { Vec2::Y } else { Vec2::X };
    layout.free = page.is_docked.then(|| Rect::from_corners(Vec2::ZERO, window.size() - taken));
}
