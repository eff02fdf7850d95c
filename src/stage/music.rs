//! Plays the [`Tune`] that is wanted, synthesising it as it goes.

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};

use super::{
    Present, Sound, Tune, Wave,
    audio::Mono,
    sound::{SAMPLE_RATE, Synth},
};

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Tune>()
        .init_resource::<Jukebox>()
        .add_systems(Update, play_music.in_set(Present));
}

#[derive(Resource, Default)]
pub struct Jukebox {
    pub tune: Option<Tune>,
    /// 0 to 1.
    pub loudness: f32,
}

#[derive(Component)]
struct Playing(Tune);

fn play_music(
    mut commands: Commands,
    jukebox: Res<Jukebox>,
    mut tunes: ResMut<Assets<Tune>>,
    playing: Option<Single<(Entity, &Playing, Option<&mut AudioSink>)>>,
) {
    let (wanted, volume) =
        (jukebox.tune.filter(|_| jukebox.loudness > 0.0), Volume::Linear(jukebox.loudness));
    match (playing.map(Single::into_inner), wanted) {
        (Some((_, playing, sink)), Some(tune)) if playing.0 == tune => {
            sink.into_iter().for_each(|mut sink| sink.set_volume(volume));
        }
        (Some((entity, ..)), _) => commands.entity(entity).despawn(),
        (None, Some(tune)) => {
            commands.spawn((
                Playing(tune),
                AudioPlayer(tunes.add(tune)),
                PlaybackSettings::ONCE.with_volume(volume),
            ));
        }
        (None, None) => {}
    }
}

/// A line of the score, going round for ever.
struct Part {
    /// What starts at each step.
    steps: Vec<Option<Sound>>,
    sounding: Option<Synth>,
}

impl Part {
    fn read(wave: Wave, volume: f32, line: &str, step_seconds: f32) -> Self {
        let words: Vec<&str> = line.split_whitespace().filter(|&word| word != "|").collect();
        let step = |(at, &word): (usize, &&str)| {
            let held = words[at + 1..].iter().take_while(|&&next| next == "-").count();
            let sound = match word {
                "kick" => Sound::new(Wave::Sine, 150.0, 0.12).slide(-20.0).volume(3.0),
                "snare" => Sound::new(Wave::Noise, 4200.0, 0.11),
                "hat" => Sound::new(Wave::Noise, 12_000.0, 0.03).volume(0.5),
                note => Sound::new(wave, 440.0, step_seconds * (1 + held) as f32)
                    .transposed(semitones(note)?),
            };
            Some(sound.volume(volume))
        };
        Self { steps: words.iter().enumerate().map(step).collect(), sounding: None }
    }
}

/// From A4 to a note such as `C#5`.
fn semitones(note: &str) -> Option<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (name, octave) = note.split_at(note.len() - 1);
    Some(
        NAMES.iter().position(|&known| known == name)? as f32
            + 12.0 * octave.parse::<f32>().ok()?
            - 57.0,
    )
}

pub struct Band {
    parts: Vec<Part>,
    samples_a_step: u64,
    samples: u64,
}

impl Decodable for Tune {
    type Decoder = Mono<Band>;

    fn decoder(&self) -> Self::Decoder {
        let (seconds, lines) = self.score();
        let parts = lines
            .iter()
            .map(|&(wave, volume, line)| Part::read(wave, volume, line, seconds))
            .collect();
        Mono(Band {
            parts,
            samples_a_step: (seconds * SAMPLE_RATE.get() as f32) as u64,
            samples: 0,
        })
    }
}

impl Iterator for Band {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples.is_multiple_of(self.samples_a_step) {
            let step = (self.samples / self.samples_a_step) as usize;
            for Part { steps, sounding } in &mut self.parts {
                *sounding = steps[step % steps.len()].map(Sound::synth).or(sounding.take());
            }
        }
        self.samples += 1;
        Some(self.parts.iter_mut().filter_map(|part| part.sounding.as_mut()?.next()).sum())
    }
}
