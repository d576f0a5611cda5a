//! A designer's art: a PNG or JPEG file, decoded, turned upright and cut down to what print can
//! show.

use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const MAX_BYTES: u64 = 64 << 20;
const MAX_PIXELS: usize = 64_000_000;
/// The longest side that is kept. Across a standard card it is still over 300 dpi when halved.
const MAX_SIDE: usize = 1300;

#[derive(PartialEq, Eq)]
pub(crate) struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let file = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("there is no such file"),
            file => file?,
        };
        ensure!(file.is_file(), "it is not a file");
        ensure!(file.len() <= MAX_BYTES, "it is over the limit of 64 MiB");
        match fs::read(path)?.as_slice() {
            bytes @ [0x89, b'P', b'N', b'G', ..] => {
                Self::from_png(bytes).context("this PNG cannot be read")
            }
            bytes @ [0xff, 0xd8, ..] => Self::from_jpeg(bytes).context("this JPEG cannot be read"),
            _ => bail!("it is neither a PNG nor a JPEG"),
        }
    }

    fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(
            png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
        );
        let mut reader = decoder.read_info()?;
        check_size(reader.info().width as usize, reader.info().height as usize)?;
        let mut samples = vec![0; reader.output_buffer_size().context("it is too large")?];
        let frame = reader.next_frame(&mut samples)?;
        let pixels = match frame.color_type {
            png::ColorType::Rgba => samples.as_chunks().0.to_vec(),
            _ => samples
                .as_chunks()
                .0
                .iter()
                .map(|&[grey, opacity]| [grey, grey, grey, opacity])
                .collect(),
        };
        Ok(Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels,
        }
        .shrunk())
    }

    fn from_jpeg(bytes: &[u8]) -> Result<Self> {
        let options = DecoderOptions::default()
            .jpeg_set_out_colorspace(ColorSpace::RGB)
            .set_strict_mode(true);
        let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
        decoder.decode_headers()?;
        let (width, height) = decoder.dimensions().context("it has no size")?;
        check_size(width, height)?;
        let samples = decoder.decode()?;
        let pixels: Vec<_> = samples
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue]| [red, green, blue, 255])
            .collect();
        ensure!(
            pixels.len() == width * height,
            "its colours are of an unusual kind"
        );
        let orientation = decoder.exif().and_then(|exif| {
            let exif = exif::Reader::new().read_raw(exif.clone()).ok()?;
            exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
                .value
                .get_uint(0)
        });
        Ok(Self {
            width,
            height,
            pixels,
        }
        .shrunk()
        .upright(orientation.unwrap_or(1)))
    }

    fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 4]) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height)
                .map(|at| pixel(at % width, at / width))
                .collect(),
        }
    }

    /// Averages squares of pixels, each weighted by its opacity so that unseen colours do not bleed
    /// in.
    fn shrunk(self) -> Self {
        let step = self.width.max(self.height).div_ceil(MAX_SIDE);
        Self::from_fn(
            self.width.div_ceil(step),
            self.height.div_ceil(step),
            |x, y| {
                let rows = self.pixels.chunks(self.width).skip(y * step).take(step);
                let (mut sums, mut count) = ([0u64; 4], 0);
                for &[red, green, blue, opacity] in
                    rows.flat_map(|row| row[x * step..].iter().take(step))
                {
                    for (sum, sample) in sums.iter_mut().zip([red, green, blue, 1]) {
                        *sum += u64::from(sample) * u64::from(opacity);
                    }
                    count += 1;
                }
                let [red, green, blue, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
                [red, green, blue, (sums[3] / count) as u8]
            },
        )
    }

    /// A camera stores a photograph as its sensor lay, with an Exif `orientation` that says how to
    /// turn it.
    fn upright(self, orientation: u32) -> Self {
        let transposed = matches!(orientation, 5..=8);
        let (width, height) = if transposed {
            (self.height, self.width)
        } else {
            (self.width, self.height)
        };
        Self::from_fn(width, height, |x, y| {
            let (x, y) = if transposed { (y, x) } else { (x, y) };
            let x = if matches!(orientation, 2 | 3 | 7 | 8) {
                self.width - 1 - x
            } else {
                x
            };
            let y = if matches!(orientation, 3 | 4 | 6 | 7) {
                self.height - 1 - y
            } else {
                y
            };
            self.pixels[y * self.width + x]
        })
    }
}

fn check_size(width: usize, height: usize) -> Result<()> {
    ensure!(
        (1..=MAX_PIXELS).contains(&width.saturating_mul(height)),
        "it is empty, or over 64 million pixels"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photograph_on_its_side_is_turned_clockwise() {
        let lying = Picture::from_fn(3, 2, |x, y| [(y * 3 + x) as u8; 4]);
        let upright = lying.upright(6);
        assert_eq!((upright.width, upright.height), (2, 3));
        assert_eq!(
            upright
                .pixels
                .iter()
                .map(|pixel| pixel[0])
                .collect::<Vec<_>>(),
            [3, 0, 4, 1, 5, 2]
        );
    }

    #[test]
    fn shrinking_ignores_the_colour_of_clear_pixels() {
        let striped = Picture::from_fn(2 * MAX_SIDE, 1, |x, _| {
            if x % 2 == 0 {
                [200, 0, 0, 255]
            } else {
                [0, 255, 0, 0]
            }
        });
        assert!(striped.shrunk() == Picture::from_fn(MAX_SIDE, 1, |_, _| [200, 0, 0, 127]));
    }
}
