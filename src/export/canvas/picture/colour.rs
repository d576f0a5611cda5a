//! Puts a picture's colours into sRGB, by its colour profile.

use qcms::{DataType, Intent, Profile, Transform};

use super::decode::{Channels, Decoded};

/// A profile that is damaged, or is for other channels, is ignored, as a browser ignores it.
pub(super) fn to_srgb(
    Decoded {
        channels,
        mut samples,
        profile,
        ..
    }: Decoded,
) -> Vec<[u8; 4]> {
    let transform = |space: &[u8; 4], from, to| {
        // The library trusts its caller to match the profile's colour space, named in its header.
        let profile = profile
            .as_deref()
            .filter(|profile| profile.get(16..20) == Some(space))?;
        let mut srgb = Profile::new_sRGB();
        srgb.precache_output_transform();
        Transform::new_to(
            &*Profile::new_from_slice(profile, false)?,
            &srgb,
            from,
            to,
            Intent::Perceptual,
        )
    };
    let opaque = |rgb: &[u8]| {
        rgb.as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue]| [red, green, blue, 255])
            .collect()
    };
    let mut pixels: Vec<[u8; 4]> = match channels {
        Channels::GreyAlpha => samples
            .as_chunks()
            .0
            .iter()
            .map(|&[grey, alpha]| [grey, grey, grey, alpha])
            .collect(),
        Channels::Rgb => opaque(&samples),
        Channels::Rgba => samples.as_chunks().0.to_vec(),
        Channels::Cmyk => match transform(b"CMYK", DataType::CMYK, DataType::RGB8) {
            Some(transform) => {
                samples
                    .iter_mut()
                    .for_each(|sample| *sample = 255 - *sample);
                let mut rgb = vec![0; samples.len() / 4 * 3];
                transform.convert(&samples, &mut rgb);
                opaque(&rgb)
            }
            None => samples.as_chunks().0.iter().map(mix_inks).collect(),
        },
    };
    if let Some(transform) = transform(b"RGB ", DataType::RGBA8, DataType::RGBA8) {
        transform.apply(pixels.as_flattened_mut());
    } else if let Some(transform) = transform(b"GRAY", DataType::Gray8, DataType::RGB8) {
        let mut greys = [[0; 3]; 256];
        transform.convert(&Vec::from_iter(0..=u8::MAX), greys.as_flattened_mut());
        for pixel in pixels
            .iter_mut()
            .filter(|[red, green, blue, _]| red == green && red == blue)
        {
            let grey = greys[usize::from(pixel[0])];
            pixel[..3].copy_from_slice(&grey);
        }
    }
    pixels
}

/// A naive conversion from CMYK, for a picture with no usable profile.
fn mix_inks(&[cyan, magenta, yellow, black]: &[u8; 4]) -> [u8; 4] {
    let darkened = |ink: u8| (u16::from(ink) * u16::from(black) / 255) as u8;
    [darkened(cyan), darkened(magenta), darkened(yellow), 255]
}
