//! Starts and stops the sounds that the [`Ears`] ask for.

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};

use super::{Canvas, Change, Ears, Present, Sound};
use crate::sim::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>()
        .insert_resource(Loudness(1.0))
        .init_resource::<Ears>()
        .add_systems(Update, play_sounds.in_set(Present));
}

/// The volume of sound effects, 0 to 1.
#[derive(Resource)]
pub struct Loudness(pub f32);

#[derive(Component)]
struct Voice(u64);

/// Voices are despawned when their cue goes, not when they end: with no audio device none ends.
fn play_sounds(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut ears: ResMut<Ears>,
    mut sounds: ResMut<Assets<Sound>>,
    loudness: Res<Loudness>,
    voices: Query<(Entity, &Voice)>,
) {
    let (cues, wanted): (Vec<Cue>, Vec<Sound>) = canvas.sounds.drain(..).unzip();
    let is_silent = ears.is_silent();
    for change in ears.listen(&cues) {
        match change {
            Change::Start { .. } if is_silent => {}
            Change::Start { voice, index } => {
                let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(loudness.0));
                commands.spawn((Voice(voice), AudioPlayer(sounds.add(wanted[index])), settings));
            }
            Change::Stop { voice } => {
                for (entity, _) in voices.iter().filter(|(_, playing)| playing.0 == voice) {
                    commands.entity(entity).despawn();
                }
            }
        }
    }
}
