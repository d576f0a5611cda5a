//! Loads what stands on the board: zones, minions, terrain and the starting position.

use super::{Loader, records};
use crate::format::vocabulary::{MinionRecord, SizeRecord, StartRecord, TerrainRecord, ZoneRecord};
use crate::format::{Argument, Diagnostic, Node, Span, Term, Value};
use crate::monster::{
    Direction, IdVec, MAX_MINIONS, MAX_PIECES, MAX_SURVIVORS, Minion, MinionId, Monster, Size,
    Space, Start, Terrain, TerrainId, Zone,
};

pub(super) fn size(written: Argument, default: Size) -> Size {
    written
        .word()
        .map_or(default, |size: SizeRecord<Argument>| Size {
            width: size.width.whole() as i8,
            height: size.height.whole() as i8,
        })
}

impl Loader {
    pub(super) fn zone(&mut self, term: &Term, size: Size) -> Option<Zone> {
        let record: ZoneRecord<_> = term.bind()?;
        let shape = record
            .shape
            .node
            .filter(|shape| matches!(shape.value, Value::List(_)))?;
        let rows: Vec<&str> = shape.items().iter().map(Node::text).collect();
        let help =
            r#"draw rows of `X` and `.` around a block of `M`, as in ["XXXX", ".MM.", ".MM."]"#;
        let zone = Zone::new(self.enter(term, record.name), &rows, size);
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

    pub(super) fn minions(&mut self, minions: Argument) -> IdVec<MinionId, Minion> {
        let limits = records(minions)
            .map(|(term, MinionRecord { limit, .. })| (term, limit.whole() as usize));
        self.limit(limits, MAX_MINIONS, "minions on the board");
        let minion = |(term, record): (&Term, MinionRecord<Argument>)| Minion {
            name: self.enter(term, record.name),
            movement: record.movement.whole(),
            toughness: record.toughness.whole(),
            life: record.life.whole() as u16,
            limit: record.limit.whole() as usize,
            action: self.steps(record.action),
            flavor: record.flavor.optional_text(),
            art: record.art.optional_text(),
            span: term.span,
        };
        records(minions).map(minion).collect()
    }

    pub(super) fn terrain(&mut self, kinds: Argument) -> IdVec<TerrainId, Terrain> {
        let pieces = records(kinds).map(|(term, TerrainRecord { at, scattered, .. })| {
            (term, at.items().len() + scattered.whole() as usize)
        });
        self.limit(pieces, MAX_PIECES, "pieces of terrain");
        let terrain = |(term, record): (&Term, TerrainRecord<Argument>)| {
            let size = size(record.size, Size::ONE);
            Terrain {
                name: self.enter(term, record.name),
                size,
                obstacle: record.obstacle.flag(),
                impassable: record.impassable.flag(),
                destructible: record.destructible.flag(),
                hides: record.hides.flag(),
                at: record
                    .at
                    .items()
                    .iter()
                    .take(MAX_PIECES)
                    .filter_map(|at| self.space(at, size))
                    .collect(),
                scattered: record.scattered.whole() as usize,
                on_activate: self.steps(record.on_activate),
                flavor: record.flavor.optional_text(),
                span: term.span,
            }
        };
        records(kinds).map(terrain).collect()
    }

    pub(super) fn start(&mut self, start: Argument, size: Size) -> Start {
        let centre = Space::new(
            (Space::COLUMNS - size.width) / 2,
            (Space::ROWS - size.height) / 2,
        );
        let Some((term, record)) = start.term().zip(start.word::<StartRecord<_>>()) else {
            return Start {
                monster: centre,
                facing: Direction::South,
                survivors: Vec::new(),
            };
        };
        self.limit(
            [(term, record.survivors.items().len())],
            MAX_SURVIVORS,
            "survivors",
        );
        Start {
            monster: record
                .monster
                .node
                .and_then(|at| self.space(at, size))
                .unwrap_or(centre),
            facing: record.facing.word().unwrap_or(Direction::South),
            survivors: record
                .survivors
                .items()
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
    pub(super) fn setup_errors(&self, start: Span) -> Option<Diagnostic> {
        let survivors = self
            .start
            .survivors
            .iter()
            .map(|&at| (at, Size::ONE, start));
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
