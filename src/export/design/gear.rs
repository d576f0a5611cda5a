//! What only gear has: affinities on its edges, armor, and bonuses that need affinities.

use tiny_skia::Transform;

use super::pen::Pen;
use super::{WHITE, label};
use crate::export::canvas::{
    Align, Block, Colour, Drawing, Icon, POINT, TextStyle, Typeface, circle, rectangle, rounded,
    svg_path,
};
use crate::export::face::{CardFace, GearBonus};
use crate::monster::ArmorValue;
use crate::monster::Colour as Affinity;

/// How far a half affinity reaches in from the edge.
const DEPTH: f32 = 4.2;
/// Half of one on the top edge, about that edge's middle.
const HALF_AFFINITY: &str = "M-7 0 H7 L3.6 4.2 H-3.6Z";

/// The room that a half affinity takes from the line at the foot of the card.
pub(super) fn foot_clearance(face: &CardFace) -> f32 {
    let [_, _, bottom, _] = face.gear.edges;
    bottom.map_or(0.0, |_| 1.0)
}

/// The half affinities, each in the middle of its edge.
pub(super) fn affinities(face: &CardFace, width: f32, height: f32) -> Drawing {
    let (x, y) = (width / 2.0, height / 2.0);
    let middles = [
        (x, 0.0, 0.0),
        (width, y, 90.0),
        (x, height, 180.0),
        (0.0, y, 270.0),
    ];
    let mut halves = Drawing::default();
    for (affinity, (x, y, degrees)) in face.gear.edges.into_iter().zip(middles) {
        let Some(affinity) = affinity else { continue };
        let place = Transform::from_translate(x, y).pre_rotate(degrees);
        halves.fill(
            svg_path(HALF_AFFINITY).and_then(|it| it.transform(place)),
            colour(affinity),
        );
        let middle = place.pre_translate(0.0, DEPTH * 0.58);
        halves.put(initial(affinity, 6.5 * POINT), middle.tx, middle.ty);
    }
    halves
}

fn colour(affinity: Affinity) -> Colour {
    Colour(match affinity {
        Affinity::Red => [196, 44, 40],
        Affinity::Green => [40, 134, 66],
        Affinity::Blue => [36, 104, 190],
    })
}

/// Its letter, about the origin, which tells it apart without colour.
fn initial(affinity: Affinity, size: f32) -> Drawing {
    let letter = TextStyle::new(Typeface::Bold, size, WHITE).set(&format!("{affinity:?}")[..1]);
    let letter = letter.block(2.0 * size, Align::Centre);
    letter
        .drawing
        .transformed(Transform::from_translate(-size, -letter.height * 0.485))
}

impl Pen<'_> {
    /// Each armor value on a shield, beside the locations that it covers. Several stand two abreast.
    pub(super) fn armor(self, armor: &[ArmorValue], width: f32) -> Block {
        let side = self.size * 2.5;
        let width = if armor.len() > 1 { width / 2.0 } else { width };
        let shield = |armor: &ArmorValue| {
            let mut row = Icon::Armor
                .draw(self.colour)
                .transformed(Transform::from_scale(side, side));
            let size = side * if armor.points < 10 { 0.5 } else { 0.3 };
            let points =
                TextStyle::new(Typeface::Title, size, self.paper).set(&armor.points.to_string());
            let points = points.block(side, Align::Centre);
            row.put(points.drawing, 0.0, (side - points.height) / 2.0);
            let room = width - side - 1.0;
            let mut words =
                label("Armor", self.small_size() * 0.8, self.colour).block(room, Align::Left);
            let locations = self
                .style(Typeface::Title, self.ink())
                .set(&armor.locations());
            words.push(locations.block(room, Align::Left), 0.0);
            let height = side.max(words.height);
            row.put(words.drawing, side + 1.0, (height - words.height) / 2.0);
            Block {
                drawing: row,
                height,
            }
        };
        let abreast = |pair: &[ArmorValue]| {
            let mut both = Block::default();
            for (x, one) in [0.0, width].into_iter().zip(pair.iter().map(shield)) {
                both.drawing.put(one.drawing, x, 0.0);
                both.height = both.height.max(one.height);
            }
            both
        };
        armor.chunks(2).map(abreast).collect()
    }

    /// The affinities that it needs, in a column beside what they give.
    pub(super) fn bonus(self, bonus: &GearBonus, width: f32) -> Block {
        let (side, padding) = (self.small_size() * 1.3, self.size * 0.3);
        let (pitch, column) = (side * 1.25, (side * 4.0).max(self.small_size() * 5.2));
        let mut needs = Block::default();
        for (name, affinities, is_puzzle) in [
            ("Puzzle", &bonus.need.puzzle, true),
            ("Complete", &bonus.need.complete, false),
        ] {
            for row in affinities.chunks(3) {
                let first = (column - pitch * (row.len() - 1) as f32) / 2.0;
                for (nth, &affinity) in row.iter().enumerate() {
                    let (x, y) = (first + nth as f32 * pitch, needs.height + pitch / 2.0);
                    needs.drawing.put(pip(affinity, side, is_puzzle), x, y);
                }
                needs.height += pitch;
            }
            if !affinities.is_empty() {
                let name = label(name, self.small_size() * 0.68, self.colour);
                needs.push(name.block(column, Align::Centre), 0.0);
            }
        }
        let rules = self.lines(&bonus.lines, width - column - 2.2);
        let height = needs.height.max(rules.height) + 2.0 * padding;
        let mut drawing = Drawing::default();
        let outline = rounded(0.0, 0.0, width, height, 1.0);
        self.wash(&mut drawing, outline.clone(), 0.08);
        drawing.stroke(outline, self.tint(0.6), 0.15);
        drawing.put(needs.drawing, 0.6, (height - needs.height) / 2.0);
        drawing.put(rules.drawing, column + 1.4, (height - rules.height) / 2.0);
        Block { drawing, height }
    }
}

/// One affinity that a bonus needs, about the origin: a square or, in a puzzle, a piece with knobs.
fn pip(affinity: Affinity, side: f32, is_puzzle: bool) -> Drawing {
    let mut pip = Drawing::default();
    let half = side * if is_puzzle { 0.4 } else { 0.5 };
    pip.fill(
        rectangle(-half, -half, 2.0 * half, 2.0 * half),
        colour(affinity),
    );
    if is_puzzle {
        for (x, y) in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)] {
            pip.fill(
                circle(x * side * 0.45, y * side * 0.45, side * 0.15),
                colour(affinity),
            );
        }
    }
    pip.put(initial(affinity, side * 0.66), 0.0, 0.0);
    pip
}
