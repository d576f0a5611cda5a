//! Colours in sRGB, and how well one reads on another.

/// The least contrast for small text, as the WCAG measure it.
const LEGIBLE: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    const BLACK: Self = Self([0; 3]);
    pub(crate) const WHITE: Self = Self([255; 3]);

    /// This colour blended into `paper`, at a `strength` from 0 to 1.
    pub(crate) fn on(self, paper: Self, strength: f32) -> Self {
        let blend =
            |ink: u8, paper: u8| f32::from(ink) * strength + f32::from(paper) * (1.0 - strength);
        Self([0, 1, 2].map(|at| blend(self.0[at], paper.0[at]).round() as u8))
    }

    /// Whether white reads better on it than black.
    pub(crate) fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) > self.contrast(Self::BLACK)
    }

    /// Darkened or lightened, no more than it takes for small text to be read on `paper`.
    pub(crate) fn legible_on(self, paper: Self) -> Self {
        // Thin pale strokes fill in with ink, so they need more.
        self.standing_out(paper, if paper.is_dark() { 7.0 } else { LEGIBLE })
    }

    /// Darkened until it can be the ground for pale text and thin gold lines.
    pub(crate) fn deepened(self) -> Self {
        self.standing_out(Self::WHITE, 14.0)
    }

    fn standing_out(self, paper: Self, contrast: f32) -> Self {
        let furthest = if paper.is_dark() {
            Self::WHITE
        } else {
            Self::BLACK
        };
        let mut blends = (0..50u8).map(|step| furthest.on(self, f32::from(step) / 50.0));
        blends
            .find(|it| it.contrast(paper) >= contrast)
            .unwrap_or(furthest)
    }

    pub(crate) fn contrast(self, other: Self) -> f32 {
        let [one, other] = [self, other].map(|it| it.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|it| libm::powf(f32::from(it) / 255.0, 2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

#[test]
fn any_colour_can_be_made_legible_on_any_paper() {
    let levels = [0, 60, 119, 180, 255];
    let all = levels.map(|red| levels.map(|green| levels.map(|blue| Colour([red, green, blue]))));
    let all = all.as_flattened().as_flattened();
    for (&ink, &paper) in all
        .iter()
        .flat_map(|ink| all.iter().map(move |paper| (ink, paper)))
    {
        let legible = ink.legible_on(paper);
        assert!(legible.contrast(paper) >= LEGIBLE, "{ink:?} on {paper:?}");
        assert!(legible == ink || ink.contrast(paper) < 7.0);
    }
}
