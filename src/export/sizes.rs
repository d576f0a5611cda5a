//! The sizes of cards and paper, and the offset that corrects a printer's misalignment, in
//! millimetres.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CardSize {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl CardSize {
    /// The game's own cards.
    pub(crate) const STANDARD: Self = Self {
        width: 57.15,
        height: 88.9,
    };
    pub(crate) const NAMED: [(&str, Self); 3] = [
        ("standard", Self::STANDARD),
        (
            "poker",
            Self {
                width: 63.5,
                height: 88.9,
            },
        ),
        (
            "tarot",
            Self {
                width: 70.0,
                height: 120.0,
            },
        ),
    ];
}

impl fmt::Display for CardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {} mm", self.width, self.height)
    }
}

impl FromStr for CardSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        if let Some(&(_, size)) = Self::NAMED.iter().find(|&&(name, _)| name == text) {
            return Ok(size);
        }
        let (width, height) = pair(&text, 'x')
            .ok_or("write standard, poker, tarot, or a width and height in mm such as 63.5x88.9")?;
        let allowed = (44.0..=150.0).contains(&width) && (63.0..=200.0).contains(&height);
        allowed
            .then_some(Self { width, height })
            .ok_or("a card is 44 to 150 mm wide and 63 to 200 mm high")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }
}

/// How far the backs are moved to meet the fronts, as seen when looking at the backs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Offset {
    pub(super) right: f32,
    pub(super) down: f32,
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.right, self.down)
    }
}

impl FromStr for Offset {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (right, down) =
            pair(text, ',').ok_or("write the mm to the right and the mm down, such as 1.5,-0.5")?;
        (right.abs() <= 6.0 && down.abs() <= 6.0)
            .then_some(Self { right, down })
            .ok_or("an offset is -6 to 6 mm")
    }
}

/// The margin around a card that a print service cuts off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bleed(pub(super) f32);

impl Bleed {
    /// An eighth of an inch.
    pub(crate) const USUAL: Self = Self(3.175);
}

impl FromStr for Bleed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bleed = text
            .trim()
            .parse()
            .ok()
            .filter(|bleed| (0.0..=10.0).contains(bleed));
        bleed.map(Self).ok_or("write the bleed in mm, from 0 to 10")
    }
}

fn pair(text: &str, separator: char) -> Option<(f32, f32)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lengths_that_can_be_printed_are_accepted() {
        assert_eq!("57.15 X 88.9".parse(), Ok(CardSize::STANDARD));
        for size in ["", "big", "57", "0x0", "NaNx90", "infx90", "60x900"] {
            assert!(size.parse::<CardSize>().is_err(), "{size}");
        }
        assert_eq!(
            "1.5,-2".parse(),
            Ok(Offset {
                right: 1.5,
                down: -2.0
            })
        );
        assert!("NaN,0".parse::<Offset>().is_err() && "-1".parse::<Bleed>().is_err());
    }
}
