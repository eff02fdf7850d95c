//! Hands synthesised samples to Bevy's audio.

use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};

use super::{
    Sound,
    sound::{SAMPLE_RATE, Synth},
};

impl Decodable for Sound {
    type Decoder = Mono<Synth>;

    fn decoder(&self) -> Self::Decoder {
        Mono(self.synth())
    }
}

/// Samples as the audio device takes them.
pub struct Mono<S>(pub(super) S);

impl<S: Iterator<Item = f32>> Iterator for Mono<S> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl<S: Iterator<Item = f32>> Source for Mono<S> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
