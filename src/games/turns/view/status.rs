//! The words: whose move it is, a pass, and the result.

use bevy::prelude::*;

use super::{Board, BoardLayout, Skin, is_played_here, mover};
use crate::{
    games::turns::{Event, Side, Turn},
    sim::{FRAME_LIMIT, Outcome, Verdict},
    stage::{Canvas, Scene, theme},
};

const NOTICE_FRAMES: f32 = 100.0;
/// The notice waits for the discs to turn.
const NOTICE_DELAY: f32 = 24.0;

pub fn draw(scene: &Scene, skin: &impl Skin, layout: &BoardLayout, canvas: &mut Canvas) {
    let (headline, detail, colour) = match (&scene.confirmed.resource::<Verdict>().0, mover(scene))
    {
        (Some(outcome), _) => (result(scene, outcome), cause(scene, skin, outcome), theme::ACCENT),
        (None, Some(side)) => {
            (prompt(scene, skin, side), aside(scene, skin, layout, side), theme::seat(side.seat()))
        }
        // The match seems to be over, but that is not yet certain.
        (None, None) => return,
    };
    let (centre, width) = (layout.status.center(), layout.status.width());
    canvas.text(headline, centre - Vec2::Y * 0.3, 0.66, colour).max_width(width);
    canvas.text(detail, centre + Vec2::Y * 0.42, 0.4, theme::QUIET_TEXT).max_width(width);
    draw_pass_notice(scene, skin, canvas);
}

fn prompt(scene: &Scene, skin: &impl Skin, side: Side) -> String {
    if scene.people == [side.seat()] {
        say!("your-move")
    } else {
        say!("side-to-move", side = skin.side_name(side))
    }
}

fn aside(scene: &Scene, skin: &impl Skin, layout: &BoardLayout, side: Side) -> String {
    let (turn, other) = (scene.now.resource::<Turn>(), skin.side_name(side.other()));
    let needs_two_taps = layout.is_upright && layout.board.has_small_cells();
    match turn.last {
        _ if turn.follows_pass() => say!("other-had-no-move", other = other),
        _ if needs_two_taps && turn.number < 4 && is_played_here(scene, side) => {
            say!("tap-twice")
        }
        Some((square, _)) => say!("other-played-square", other = other, square = square),
        None => String::new(),
    }
}

fn result(scene: &Scene, outcome: &Outcome) -> String {
    match outcome.winners.first() {
        Some(&winner) if scene.people == [winner] => say!("you-win"),
        Some(winner) => say!("name-wins", name = scene.names[winner.index()]),
        None if matches!(outcome.reason, FRAME_LIMIT | "forfeit") => say!("match-over"),
        None => say!("draw"),
    }
}

fn cause(scene: &Scene, skin: &impl Skin, outcome: &Outcome) -> String {
    let loser = outcome.winners.first().map(|&winner| Side::of(winner).other());
    let loser = loser.map_or(say!("both"), |side| skin.side_name(side));
    match outcome.reason {
        "resigned" => say!("loser-resigned", loser = loser),
        "timeout" => say!("loser-ran-out-of-time", loser = loser),
        "forfeit" => say!("loser-left", loser = loser),
        FRAME_LIMIT => say!("stopped-at-the-frame-limit"),
        _ => skin.ending(scene.confirmed),
    }
}

/// It lies across the middle of the board, which is full by the time anyone has to pass.
fn draw_pass_notice(scene: &Scene, skin: &impl Skin, canvas: &mut Canvas) {
    let cue = Event::Passed.cues(scene.now).next_back();
    let Some(cue) = cue.filter(|_| scene.now.resource::<Turn>().follows_pass()) else { return };
    let age = scene.age(cue);
    let opacity = ((age - NOTICE_DELAY).min(NOTICE_FRAMES - age) / 8.0).min(1.0);
    if opacity > 0.0 && mover(scene).is_some() {
        let notice = Rect::from_center_size(Board::FRAME.center(), vec2(5.6, 1.3));
        canvas.panel(notice, 0.65, theme::ACCENT.with_alpha(opacity));
        let text =
            say!("side-must-pass", side = skin.side_name(Side::BOTH[usize::from(cue.subject)]));
        canvas.text(text, notice.center(), 0.62, theme::WELL.with_alpha(opacity));
    }
}
