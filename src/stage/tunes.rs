//! The music. Each word is an eighth note: `-` holds the note before it, and `.` rests.

use bevy::prelude::*;

use super::Wave;

#[derive(Asset, TypePath, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    Action,
    Thinking,
}

/// A voice, its volume and its notes.
type Line = (Wave, f32, &'static str);

const TITLE: &[Line] = &[
    (
        Wave::Triangle,
        0.6,
        "E5 - G5 - C6 - B5 G5 | A5 - E5 - - - . . | F5 - A5 - C6 - A5 F5 | G5 - D5 - - - . . |
      E5 G5 C6 - E6 - D6 C6 | B5 - G5 - E5 - G5 - | A5 - C6 A5 F5 - A5 - | G5 - - D5 B4 - D5 . |
      C5 - - E5 G5 - E5 - | C5 - A4 - - - . . | A4 - - C5 F5 - E5 - | D5 - B4 - G4 - . . |
      G5 - E5 G5 C6 - G5 - | B5 - - G5 E5 - . . | F5 A5 C6 - A5 - F5 - | D5 - G5 - B5 - - .",
    ),
    (
        Wave::Triangle,
        0.8,
        "C3 - G3 . E3 - G3 . | A2 - E3 . C3 - E3 . | F2 - C3 . A2 - C3 . | G2 - D3 . B2 - D3 . |
      C3 - G3 . E3 - G3 . | E2 - B2 . G2 - B2 . | F2 - C3 . A2 - C3 . | G2 - D3 . G2 - B2 .",
    ),
    (Wave::Noise, 0.15, "kick . hat . . . hat hat"),
];

const ACTION: &[Line] = &[
    (Wave::Square, 0.4,
     "A4 . A4 C5 E5 - D5 C5 | E5 - - A5 G5 - E5 . | F5 . F5 E5 C5 - A4 C5 | D5 - - B4 G4 - B4 . |
      A4 . A4 C5 E5 - G5 E5 | A5 - - C6 B5 - A5 . | F5 A5 F5 D5 F5 - D5 . | E5 - G#5 - B5 - - . |
      C6 - - B5 A5 - E5 - | C5 D5 E5 - A4 - . . | A5 - - G5 F5 - C5 - | B4 C5 D5 - G5 - . . |
      E5 A5 C6 A5 E5 A5 C6 A5 | B5 - A5 - E5 - . . | D5 F5 A5 F5 D5 F5 A5 F5 | G#5 - E5 - B4 - G#4 ."),
    (Wave::Triangle, 0.9,
     "A2 A2 A3 A2 . A2 G3 A3 | A2 A2 A3 A2 . A2 E3 G3 | F2 F2 F3 F2 . F2 C3 F3 | G2 G2 G3 G2 . G2 D3 G3 |
      A2 A2 A3 A2 . A2 G3 A3 | A2 A2 A3 A2 . A2 C3 E3 | D3 D3 A3 D3 . D3 F3 A3 | E2 E2 E3 E2 . E2 G#2 B2"),
    (Wave::Noise, 0.22, "kick hat snare hat kick kick snare hat"),
];

const THINKING: &[Line] = &[
    (
        Wave::Sine,
        0.5,
        "A4 - - - D5 - E5 - | F5 - - - D5 - - - | E5 - - G5 - - C5 - | D5 - - - - - . . |
      . . A5 - G5 - F5 - | D5 - - - F5 - - - | E5 - C5 - G4 - - - | A4 - - - - - . . |
      . . . . F4 - A4 - | A#4 - - - - - . . | . . G4 - C5 - E5 - | D5 - - - - - - -",
    ),
    (
        Wave::Triangle,
        0.4,
        "D3 - A3 - F4 - A3 - | A#2 - F3 - D4 - F3 - | C3 - G3 - E4 - G3 - | D3 - A3 - D4 - - -",
    ),
];

impl Tune {
    /// The seconds of an eighth note, and the lines.
    pub(super) fn score(self) -> (f32, &'static [Line]) {
        match self {
            Self::Title => (0.27, TITLE),
            Self::Action => (0.2, ACTION),
            Self::Thinking => (0.42, THINKING),
        }
    }
}
