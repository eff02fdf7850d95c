//! A review over the replay: each move's value on the board and a graph of the advantage, or a missed chance.

use bevy::prelude::*;

use super::frame::Frame;
use crate::{
    games::{Chance, Judged, Reviewer},
    sim::{Name, Seat},
    stage::{Shape, View, theme},
};

const GRAPH: f32 = 48.0;
const CAPTION: f32 = 24.0;

fn number(judged: &Judged, value: i32) -> String {
    format!("{value:+}{}", if judged.is_exact { "" } else { "?" })
}

pub fn describe_loss(judged: &Judged) -> String {
    let (name, loss) = (&judged.name, judged.loss());
    match (loss, judged.is_exact) {
        (0, _) => say!("move-is-best", name = name),
        (_, true) => say!("move-loses", name = name, loss = loss),
        (_, false) => say!("move-loses-about", name = name, loss = loss),
    }
}

fn next_move(review: &dyn Reviewer, at: u32) -> Option<&Judged> {
    review.judged().iter().find(|judged| judged.frame > at)
}

/// The graph lines up with the timeline under it. Above its middle, the first seat leads.
pub fn draw_graph(review: &(dyn Reviewer + 'static), (at, length): (u32, u32), frame: &mut Frame) {
    let zoom = frame.zoom;
    let (strip, caption) = (frame.take_strip(-GRAPH), frame.take_strip(-CAPTION));
    let area = Rect::from_center_size(strip.center(), strip.size() - vec2(0.0, 4.0) * zoom);
    frame.canvas.rect(area, theme::WELL);
    let peak = review.judged().iter().map(|it| it.value().abs()).max().unwrap_or(0).max(10) as f32;
    let x_of = |frame: u32| area.min.x + area.width() * frame as f32 / length.max(1) as f32;
    let lead = |it: &Judged| if it.seat == Seat(0) { it.value() } else { -it.value() };
    let top = |it: &Judged| area.center().y - lead(it) as f32 / peak * area.height() * 0.45;
    let ends = review.judged().iter().skip(1).map(|it| x_of(it.frame)).chain([f32::MIN]);
    for (judged, end) in review.judged().iter().zip(ends) {
        let (x, colour) = (x_of(judged.frame), theme::seat(Seat((lead(judged) < 0).into())));
        let bar = Rect::new(x, area.center().y, (end - 1.0).max(x + 2.0), top(judged));
        frame.canvas.rect(bar, colour.with_alpha(if judged.is_exact { 1.0 } else { 0.45 }));
    }
    for judged in review.worst_moves() {
        frame
            .canvas
            .sprite(Shape::Cross, vec2(x_of(judged.frame), top(judged)), 11.0 * zoom)
            .tint(theme::DANGER);
    }

    let (done, total) = (review.judged().len(), review.total());
    let words = match next_move(review, at) {
        _ if done < total => say!("review-progress", done = done, total = total),
        Some(next) if next.is_exact => {
            say!("verdict-values-are-exact", verdict = describe_loss(next))
        }
        Some(next) => say!("verdict-marks-an-estimate", verdict = describe_loss(next)),
        None => String::new(),
    };
    frame.text(words, caption.center(), theme::TEXT);
}

pub fn draw_values(review: &dyn Reviewer, at: u32, view: &dyn View, frame: &mut Frame) {
    let Some(judged) = next_move(review, at) else { return };
    for &(target, value) in &judged.values {
        let Some(cell) = view.place_of(target) else { continue };
        let size = cell.width();
        // Oblong and coloured, so that it is not taken for a disc.
        let tag = Rect::from_center_size(cell.center(), vec2(0.82, 0.5) * size);
        let is_best = value == judged.best();
        let (paper, ink) =
            if is_best { (theme::ACCENT, theme::WELL) } else { (theme::EDGE, theme::TEXT) };
        if target == judged.played {
            frame.canvas.panel(tag.inflate(size * 0.06), size * 0.16, theme::seat(judged.seat));
        }
        frame.canvas.panel(tag, size * 0.1, paper);
        let label = frame.canvas.text(number(judged, value), cell.center(), size * 0.3, ink);
        label.max_width(size * 0.76);
    }
}

/// Its strip is taken even with nothing to say, so that the match does not jump.
pub fn draw_caption(chance: Option<&Chance>, names: &[Name], frame: &mut Frame) {
    let caption = frame.take_strip(-CAPTION);
    if let Some(chance) = chance {
        frame.text(
            format!("{}: {}", names[chance.seat.index()], chance.words),
            caption.center(),
            theme::ACCENT,
        );
    }
}

pub fn draw_marks(chance: &Chance, view: &dyn View, frame: &mut Frame) {
    for (cell, art) in
        chance.marks.iter().filter_map(|&(target, art)| Some((view.place_of(target)?, art)))
    {
        frame.canvas.panel(cell, cell.width() * 0.2, theme::TEXT);
        frame.canvas.sprite(art, cell.center(), cell.width() * 0.7);
    }
}
