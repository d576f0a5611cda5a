//! A designer's art: decoded, put into sRGB, cut down to what print can show, and turned upright.

mod colour;
mod decode;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;
use rgb::FromSlice;

use super::{read_file, read_start};
use decode::FileKind;

/// A width and a height in pixels.
type Extent = (usize, usize);

#[derive(PartialEq, Eq)]
pub(crate) struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
    was_jpeg: bool,
}

impl Picture {
    /// Shrunk, if need be, to fit `bounds` once it is upright.
    pub(crate) fn open(path: &Path, bounds: Extent) -> Result<Self> {
        Self::read(&read_file(path)?, bounds)
    }

    /// Says whether `path` holds a picture, from its first few bytes alone.
    pub(crate) fn check_header(path: &Path) -> Result<()> {
        FileKind::of(&read_start(path, 16)?).map(drop)
    }

    fn read(bytes: &[u8], bounds: Extent) -> Result<Self> {
        let kind = FileKind::of(bytes)?;
        let decoded = kind.decode(bytes, bounds)?;
        let (orientation, (width, height)) = (decoded.orientation, decoded.extent);
        let picture = Self {
            width,
            height,
            pixels: colour::to_srgb(decoded),
            was_jpeg: kind == FileKind::Jpeg,
        };
        let extent = fitted((width, height), orientation.turn(bounds));
        Ok(picture.resized(extent)?.upright(orientation))
    }

    /// A photograph packs ten times smaller as a JPEG. Other art would be smudged, and is `None`.
    pub(crate) fn as_jpeg(&self) -> Option<Vec<u8>> {
        let (width, height) = (self.width.try_into().ok()?, self.height.try_into().ok()?);
        let mut file = Vec::new();
        let encoder = self
            .was_jpeg
            .then(|| jpeg_encoder::Encoder::new(&mut file, 93))?;
        encoder
            .encode(
                self.pixels.as_flattened(),
                width,
                height,
                jpeg_encoder::ColorType::Rgba,
            )
            .ok()?;
        Some(file)
    }

    fn resized(self, (width, height): Extent) -> Result<Self> {
        if (width, height) == (self.width, self.height) {
            return Ok(self);
        }
        let mut pixels = vec![[0; 4]; width * height];
        // This format premultiplies alpha, so that transparent pixels' colours do not bleed in.
        let format = resize::Pixel::RGBA8P;
        resize::new(
            self.width,
            self.height,
            width,
            height,
            format,
            resize::Type::Catrom,
        )?
        .resize(
            self.pixels.as_flattened().as_rgba(),
            pixels.as_flattened_mut().as_rgba_mut(),
        )?;
        Ok(Self {
            width,
            height,
            pixels,
            ..self
        })
    }

    fn upright(self, orientation: Orientation) -> Self {
        let (width, height) = orientation.turn((self.width, self.height));
        let pixels = (0..width * height).map(|at| {
            let (x, y) = orientation.turn((at % width, at / width));
            let x = if matches!(orientation.0, 2 | 3 | 7 | 8) {
                self.width - 1 - x
            } else {
                x
            };
            let y = if matches!(orientation.0, 3 | 4 | 6 | 7) {
                self.height - 1 - y
            } else {
                y
            };
            self.pixels[y * self.width + x]
        });
        Self {
            width,
            height,
            pixels: pixels.collect(),
            ..self
        }
    }
}

/// The Exif orientation: how to turn or flip the stored pixels to make the picture upright.
#[derive(Clone, Copy)]
struct Orientation(u32);

impl Orientation {
    fn of(exif: Option<&[u8]>) -> Self {
        let number = exif.and_then(|exif| {
            let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
            // Editors often damage the other fields, which do not matter here.
            let read = exif::Reader::new()
                .continue_on_error(true)
                .read_raw(exif.to_vec());
            let exif = read
                .or_else(|error| error.distill_partial_result(drop))
                .ok()?;
            exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
                .value
                .get_uint(0)
        });
        Self(number.unwrap_or(1))
    }

    /// Swaps the two if the picture lies on its side.
    fn turn(self, (across, down): Extent) -> Extent {
        if matches!(self.0, 5..=8) {
            (down, across)
        } else {
            (across, down)
        }
    }
}

/// The largest extent of the same shape that is within `bounds`, and no larger than it was.
fn fitted((width, height): Extent, bounds: Extent) -> Extent {
    let scale = (bounds.0 as f32 / width as f32)
        .min(bounds.1 as f32 / height as f32)
        .min(1.0);
    let scaled = |length: usize| ((length as f32 * scale).round() as usize).max(1);
    (scaled(width), scaled(height))
}
