//! Loads what stands on the board: zones, minions, terrain and the starting position.

use super::{Loader, optional_text};
use crate::format::{Diagnostic, Node, Term, Value};
use crate::monster::{
    Direction, IdVec, MAX_MINIONS, MAX_PIECES, MAX_SURVIVORS, Minion, MinionId, Monster, Size,
    Space, Start, Terrain, TerrainId, Zone,
};

pub(super) fn size(written: Option<&Term>, default: Size) -> Size {
    written.map_or(default, |size| Size {
        width: size.whole("width") as i8,
        height: size.whole("height") as i8,
    })
}

impl Loader {
    pub(super) fn zone(&mut self, record: &Term, size: Size) -> Option<Zone> {
        let shape = record
            .get("shape")
            .filter(|shape| matches!(shape.value, Value::List(_)))?;
        let rows: Vec<&str> = shape.items().iter().map(Node::text).collect();
        let help =
            "draw rows of `X` and `.` around a block of `M`, as in [\"XXXX\", \".MM.\", \".MM.\"]";
        let zone = Zone::new(self.enter(record), &rows, size);
        zone.map_err(|why| {
            self.report(
                shape.span,
                "bad-zone",
                format!("this shape cannot be used: {why}"),
                help,
            )
        })
        .ok()
    }

    pub(super) fn minions(&mut self, monster: &Term) -> IdVec<MinionId, Minion> {
        let limits = monster
            .terms("minions")
            .map(|record| (record, record.whole("limit") as usize));
        self.limit(limits, MAX_MINIONS, "minions on the board");
        let minion = |record: &Term| Minion {
            name: self.enter(record),
            movement: record.whole("movement"),
            toughness: record.whole("toughness"),
            life: record.whole("life") as u16,
            limit: record.whole("limit") as usize,
            action: self.steps(record, "action"),
            flavor: optional_text(record, "flavor"),
            art: optional_text(record, "art"),
            span: record.span,
        };
        monster.terms("minions").map(minion).collect()
    }

    pub(super) fn terrain(&mut self, monster: &Term) -> IdVec<TerrainId, Terrain> {
        let pieces = monster.terms("terrain").map(|record| {
            (
                record,
                record.items("at").len() + record.whole("scattered") as usize,
            )
        });
        self.limit(pieces, MAX_PIECES, "pieces of terrain");
        let terrain = |record: &Term| {
            let size = size(record.term("size"), Size::ONE);
            Terrain {
                name: self.enter(record),
                size,
                obstacle: record.flag("obstacle"),
                impassable: record.flag("impassable"),
                hides: record.flag("hides"),
                at: record
                    .items("at")
                    .iter()
                    .take(MAX_PIECES)
                    .filter_map(|at| self.space(at, size))
                    .collect(),
                scattered: record.whole("scattered") as usize,
                on_activate: self.steps(record, "on_activate"),
                flavor: optional_text(record, "flavor"),
                span: record.span,
            }
        };
        monster.terms("terrain").map(terrain).collect()
    }

    pub(super) fn start(&mut self, record: Option<&Term>, size: Size) -> Start {
        let centre = Space::new(
            (Space::COLUMNS - size.width) / 2,
            (Space::ROWS - size.height) / 2,
        );
        let Some(record) = record else {
            return Start {
                monster: centre,
                facing: Direction::South,
                survivors: Vec::new(),
            };
        };
        self.limit(
            [(record, record.items("survivors").len())].into_iter(),
            MAX_SURVIVORS,
            "survivors",
        );
        Start {
            monster: record
                .get("monster")
                .and_then(|at| self.space(at, size))
                .unwrap_or(centre),
            facing: match record.choice("facing") {
                "North" => Direction::North,
                "East" => Direction::East,
                "West" => Direction::West,
                _ => Direction::South,
            },
            survivors: record
                .items("survivors")
                .iter()
                .take(MAX_SURVIVORS)
                .filter_map(|at| self.space(at, Size::ONE))
                .collect(),
        }
    }

    /// The top left space of something of `size`.
    fn space(&mut self, written: &Node, size: Size) -> Option<Space> {
        let (message, help) = match written.text().parse() {
            Ok(space) if size.fits(space) => return Some(space),
            Ok(space) => (
                format!("from {space} it hangs over the edge of the board"),
                "move it up or to the left",
            ),
            Err(_) if written.text().is_empty() => return None,
            Err(help) => (
                format!("\"{}\" is not a space on the board", written.text()),
                help,
            ),
        };
        self.report(written.span, "bad-space", message, help);
        None
    }
}

impl Monster {
    /// Reports figures and impassable terrain that are set up on one another.
    pub(super) fn setup_errors(&self, record: &Term) -> Option<Diagnostic> {
        let survivors = self
            .start
            .survivors
            .iter()
            .map(|&at| (at, Size::ONE, record.span_of("start")));
        let solid = self.terrain.iter().filter(|terrain| terrain.impassable);
        let pieces = solid.flat_map(|terrain| {
            terrain
                .at
                .iter()
                .map(|&at| (at, terrain.size, terrain.span))
        });
        let placed: Vec<_> = [(self.start.monster, self.size, self.span)]
            .into_iter()
            .chain(survivors)
            .chain(pieces)
            .collect();
        placed
            .iter()
            .enumerate()
            .find_map(|(index, &(at, size, span))| {
                let overlaps = |&(other, other_size, _): &(Space, Size, _)| {
                    at.x < other.x + other_size.width
                        && other.x < at.x + size.width
                        && at.y < other.y + other_size.height
                        && other.y < at.y + size.height
                };
                let message =
                    format!("what is set up on {at} lies on a figure or on impassable terrain");
                placed[..index].iter().any(overlaps).then(|| {
                    self.sources
                        .error(span, "bad-space", message)
                        .help("choose another space")
                })
            })
    }
}
