//! A designer's art: decoded, put into sRGB, cut down to what print can show, and turned upright.

mod colour;
mod decode;
mod room;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use rgb::FromSlice;

use super::{Colour, read_file, read_start};
use decode::FileKind;
use room::Cut;
pub(crate) use room::Room;

/// A width and a height in pixels.
type Extent = (usize, usize);

#[derive(PartialEq, Eq)]
pub(crate) struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
    was_jpeg: bool,
    faded: OnceLock<Arc<Self>>,
}

impl Picture {
    /// Upright, and with no more pixels than it shows in any of the `rooms`.
    pub(crate) fn open(path: &Path, rooms: &[Room]) -> Result<Self> {
        Self::read(&read_file(path)?, rooms)
    }

    /// Says whether `path` holds a picture, from its first few bytes alone.
    pub(crate) fn check_header(path: &Path) -> Result<()> {
        FileKind::of(&read_start(path, 16)?).map(drop)
    }

    fn read(bytes: &[u8], rooms: &[Room]) -> Result<Self> {
        let kind = FileKind::of(bytes)?;
        let decoded = kind.decode(bytes, rooms)?;
        let (orientation, (width, height)) = (decoded.orientation, decoded.extent);
        let picture = Self {
            width,
            height,
            pixels: colour::to_srgb(decoded),
            was_jpeg: kind == FileKind::Jpeg,
            faded: OnceLock::new(),
        };
        let cut = Cut::of((width, height), orientation, rooms);
        Ok(picture
            .cropped(cut.kept)
            .resized(cut.shrunk())?
            .upright(orientation))
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|&[.., opacity]| opacity == u8::MAX)
    }

    /// What a patch of it looks like from afar, over `paper`. The patch is in shares of its width
    /// and its height.
    pub(crate) fn average(&self, across: Range<f32>, down: Range<f32>, paper: Colour) -> Colour {
        const SAMPLES: u32 = 16;
        let along = |share: Range<f32>, length: usize| {
            let at =
                move |nth| share.start + (share.end - share.start) * nth as f32 / SAMPLES as f32;
            (0..SAMPLES).map(move |nth| (at(nth) * length as f32) as usize)
        };
        let mut sum = [0; 3];
        for y in along(down, self.height) {
            for x in along(across.clone(), self.width) {
                let [red, green, blue, opacity] = self.pixels[y * self.width + x];
                let Colour(seen) = Colour([red, green, blue]).on(paper, f32::from(opacity) / 255.0);
                sum = [0, 1, 2].map(|at| sum[at] + u32::from(seen[at]));
            }
        }
        Colour(sum.map(|it| (it / SAMPLES.pow(2)) as u8))
    }

    /// Nearly transparent, for a watermark. It is made once.
    pub(crate) fn faded(&self) -> &Arc<Self> {
        let fade = |&[red, green, blue, opacity]: &[u8; 4]| [red, green, blue, opacity / 6];
        self.faded.get_or_init(|| {
            Arc::new(Self {
                pixels: self.pixels.iter().map(fade).collect(),
                was_jpeg: false,
                faded: OnceLock::new(),
                ..*self
            })
        })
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

    /// Its middle.
    fn cropped(self, (width, height): Extent) -> Self {
        if (width, height) == (self.width, self.height) {
            return self;
        }
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        let rows = self.pixels.chunks(self.width).skip(top).take(height);
        Self {
            pixels: Vec::from_iter(rows.map(|row| &row[left..][..width])).concat(),
            width,
            height,
            ..self
        }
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
