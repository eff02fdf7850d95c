//! A link as a QR code.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use qrcodegen::{QrCode, QrCodeEcc};

pub fn qr_code(text: &str) -> Option<Image> {
    const QUIET_ZONE: i32 = 3;
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let modules = span.clone().flat_map(|y| span.clone().map(move |x| (x, y)));
    let pixels =
        modules.flat_map(|(x, y)| if code.get_module(x, y) { [0, 0, 0, 255] } else { [255; 4] });
    let size =
        Extent3d { width: span.len() as u32, height: span.len() as u32, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = Image::new(
        size,
        TextureDimension::D2,
        pixels.collect(),
        format,
        RenderAssetUsages::default(),
    );
    Some(Image { sampler: ImageSampler::nearest(), ..image })
}
