//! Decoding a sprite sheet for the GPU.

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    platform::collections::HashMap,
    prelude::*,
};

use super::Sheet;

/// Down to cells of 16 pixels. Any smaller and neighbours would bleed together.
const MIP_LEVELS: u32 = 4;

/// The sheets that have been drawn so far, by their address.
#[derive(Resource, Default)]
pub(super) struct Textures(HashMap<usize, Handle<Image>>);

impl Textures {
    pub fn of(&mut self, sheet: &'static Sheet, images: &mut Assets<Image>) -> Handle<Image> {
        let address = std::ptr::from_ref(sheet).addr();
        self.0.entry(address).or_insert_with(|| images.add(sheet.decode())).clone()
    }
}

impl Sheet {
    /// The sheet with mip levels, which Bevy does not make. Without them small sprites shimmer.
    fn decode(&self) -> Image {
        let mut image = Image::from_buffer(
            self.png,
            ImageType::Extension("png"),
            CompressedImageFormats::NONE,
            true,
            ImageSampler::linear(),
            RenderAssetUsages::default(),
        )
        .expect("built-in sheets are valid PNG");
        let mut width = image.width() as usize;
        let data = image.data.as_mut().expect("a decoded image has pixels");
        let mut level = data.as_chunks().0.to_vec();
        for _ in 1..MIP_LEVELS {
            level = halve(&level, width);
            width /= 2;
            data.extend(level.as_flattened());
        }
        image.texture_descriptor.mip_level_count = MIP_LEVELS;
        image
    }
}

/// Averages each four pixels, weighting colour by opacity so that edges do not darken.
fn halve(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let rows = pixels.chunks(2 * width);
    let quads = rows.flat_map(|two| {
        (0..width).step_by(2).map(move |x| [x, x + 1, x + width, x + width + 1].map(|at| two[at]))
    });
    let average = |quad: [[u8; 4]; 4]| {
        let weights = quad.map(|pixel| u32::from(pixel[3]));
        let opacity: u32 = weights.iter().sum();
        let channel = |index: usize| {
            let parts = quad.iter().zip(weights).map(|(pixel, w)| u32::from(pixel[index]) * w);
            parts.sum::<u32>().checked_div(opacity).unwrap_or(255) as u8
        };
        [channel(0), channel(1), channel(2), (opacity / 4) as u8]
    };
    quads.map(average).collect()
}
