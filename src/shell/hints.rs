//! The controls, in words.

use crate::store::{Control, Controls, Device};

pub const GAP: &str = "     ";

/// What is printed on a key of a US keyboard, or on the commonest gamepad.
pub fn label(name: &str) -> &str {
    match name.trim_start_matches("Arrow").trim_start_matches("DPad") {
        "Left" => "◀",
        "Right" => "▶",
        "Up" => "▲",
        "Down" => "▼",
        "Period" => "[ . ]",
        "Comma" => "[ , ]",
        "South" => "(A)",
        "East" => "(B)",
        "West" => "(X)",
        "North" => "(Y)",
        "LeftTrigger" => "LB",
        "RightTrigger" => "RB",
        "LeftTrigger2" => "LT",
        "RightTrigger2" => "RT",
        "LeftThumb" => "LS",
        "RightThumb" => "RS",
        other => other.trim_start_matches("Key").trim_start_matches("Digit"),
    }
}

/// A line for each person who has this device bound.
pub fn lines(controls: &Controls, device: Device, roles: [&str; 4], people: usize) -> Vec<String> {
    let line = |person| {
        let bindings = controls.bindings(Controls::set_of(person, people), device)?;
        let first = |control| bindings.of(control).first().map(|name| label(name));
        let sideways =
            format!("{} {}  {}", first(Control::Left)?, first(Control::Right)?, say!("role-move"));
        let others = Control::ALL[2..].iter().zip(roles);
        let others = others
            .filter_map(|(&control, role)| Some(format!("{}  {}", first(control)?, say!(role))));
        Some([sideways].into_iter().chain(others).collect::<Vec<_>>().join(GAP))
    };
    let mut lines: Vec<_> = (0..people).filter_map(line).collect();
    lines.dedup();
    lines
}
