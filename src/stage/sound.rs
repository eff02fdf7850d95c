//! Sound effects, which are described in a line and synthesised as they play.

use std::{f32::consts::TAU, num::NonZeroU32};

use crate::sim::Rng;

pub(super) const SAMPLE_RATE: NonZeroU32 = NonZeroU32::new(44_100).unwrap();
/// A note fades in over this long, since an abrupt start clicks.
const ATTACK_SECONDS: f32 = 0.004;
const HEADROOM: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// A new random level each cycle, so that it too has a pitch.
    Noise,
}

/// A run of plucked notes of equal length.
#[cfg_attr(feature = "window", derive(bevy::asset::Asset, bevy::reflect::TypePath))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    wave: Wave,
    hertz: f32,
    seconds: f32,
    notes: &'static [f32],
    slide: f32,
    volume: f32,
}

impl Sound {
    pub const fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self { wave, hertz, seconds, notes: &[0.0], slide: 0.0, volume: 1.0 }
    }

    /// Plays these notes, in semitones above the base pitch.
    pub const fn notes(self, notes: &'static [f32]) -> Self {
        Self { notes, ..self }
    }

    /// Bends each note by this many semitones.
    pub const fn slide(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    pub const fn volume(self, volume: f32) -> Self {
        Self { volume: self.volume * volume, ..self }
    }

    pub fn transposed(self, semitones: f32) -> Self {
        Self { hertz: self.hertz * (semitones / 12.0).exp2(), ..self }
    }

    pub(super) fn synth(self) -> Synth {
        Synth { sound: self, samples: 0, phase: 0.0, noise: Rng::new(0), level: 0.0 }
    }
}

pub struct Synth {
    sound: Sound,
    samples: u32,
    phase: f32,
    noise: Rng,
    level: f32,
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let Sound { wave, hertz, seconds, notes, slide, volume } = self.sound;
        let rate = SAMPLE_RATE.get() as f32;
        let note_seconds = seconds / notes.len() as f32;
        let position = self.samples as f32 / rate / note_seconds;
        let (note, progress) = (notes.get(position as usize)?, position.fract());
        self.samples += 1;
        self.phase += hertz * ((note + slide * progress) / 12.0).exp2() / rate;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.level = self.noise.below(2001) as f32 / 1000.0 - 1.0;
        }
        let level = match wave {
            Wave::Sine => (self.phase * TAU).sin(),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Square => 0.5_f32.copysign(self.phase - 0.5),
            Wave::Noise => self.level,
        };
        let envelope =
            (progress * note_seconds / ATTACK_SECONDS).min(1.0) * (1.0 - progress).powi(2);
        Some(level * envelope * volume * HEADROOM)
    }
}
