//! What one printed card shows, before it is laid out.

use std::path::PathBuf;

use crate::format::{Span, beside};
use crate::monster::{
    Condition, Direction, Level, Monster, Owner, Size, StepKind, Tier, TrackId, Zone,
};
use crate::wording::{Parts, Says, Wording, capitalized, count, list};

/// What a line says, after its depth.
pub(super) type Line = (u8, Says);

/// The sort of card, which gives it its colour, its emblem and its deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suit {
    Ai(Tier),
    BasicAction,
    Instinct,
    HitLocation,
    Trap,
    Minion,
    Terrain,
    Track,
    Level,
}

/// Cards that are shuffled together must look alike from behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Back {
    Ai,
    HitLocation,
    Reference,
}

impl Back {
    pub(super) const ALL: [Self; 3] = [Self::Ai, Self::HitLocation, Self::Reference];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Ai => "AI",
            Self::HitLocation => "Hit Locations",
            Self::Reference => "Reference",
        }
    }
}

impl Suit {
    /// As the community's Tabletop Simulator mod names it.
    pub(super) fn deck(self) -> &'static str {
        match self {
            Self::Ai(Tier::Basic) => "Basic AI",
            Self::Ai(Tier::Advanced) => "Advanced AI",
            Self::Ai(Tier::Legendary) => "Legendary AI",
            Self::Ai(Tier::Special) => "Special AI",
            Self::BasicAction => "Basic Action",
            Self::HitLocation | Self::Trap => "Hit Locations",
            Self::Instinct | Self::Minion | Self::Terrain | Self::Track | Self::Level => "Info",
        }
    }

    pub(super) fn back(self) -> Back {
        match self {
            Self::Ai(_) => Back::Ai,
            Self::HitLocation | Self::Trap => Back::HitLocation,
            _ => Back::Reference,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Face {
    pub suit: Suit,
    pub title: String,
    pub sort: String,
    /// Labels and values, for tables above the text.
    pub figures: Vec<(&'static str, String)>,
    /// What a hit location is before the wound roll: "First strike, impervious."
    pub marks: Option<String>,
    pub lines: Vec<Line>,
    /// What a critical wound does to a hit location.
    pub critical: Vec<Line>,
    pub zones: Vec<Diagram>,
    /// On a track's board, the numbers of cards at which something happens.
    pub thresholds: Vec<i32>,
    pub flavor: Option<String>,
    pub credit: Option<String>,
    pub monster: String,
}

/// A zone as it lies around the monster's real base, facing up.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Diagram {
    pub name: String,
    pub base: Size,
    pub spaces: Vec<(i8, i8)>,
}

/// One card of the box.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub face: Face,
    pub copies: usize,
    pub art: Option<Art>,
    /// Where an error about it points.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(super) struct Art {
    pub written: String,
    pub path: PathBuf,
}

impl Face {
    fn new(monster: &Monster, suit: Suit, title: String, sort: String, rules: Vec<String>) -> Self {
        Self {
            suit,
            title,
            sort,
            figures: Vec::new(),
            lines: rules
                .into_iter()
                .map(|rule| (0, Says::Rule(rule)))
                .collect(),
            marks: None,
            critical: Vec::new(),
            zones: Vec::new(),
            thresholds: Vec::new(),
            flavor: None,
            credit: None,
            monster: monster.name.clone(),
        }
    }

    /// Its rules as plain text.
    pub(super) fn text(&self) -> String {
        let figures = self
            .figures
            .iter()
            .map(|(label, value)| format!("{label} {value}"));
        let lines = self.lines.iter().chain(&self.critical);
        let lines =
            lines.map(|(depth, says)| format!("{}{says}", "  ".repeat(usize::from(*depth))));
        figures
            .chain(self.marks.clone())
            .chain(lines)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Lifts out the two parts of a hit location that players look for before they roll.
    fn set_apart(
        &mut self,
        Parts {
            has_marks,
            critical_from,
        }: Parts,
    ) {
        self.critical = self
            .lines
            .split_off(critical_from.unwrap_or(self.lines.len()));
        self.marks = has_marks.then(|| self.lines.remove(0).1.to_string());
    }
}

impl Piece {
    pub(super) fn of(monster: &Monster, owner: Owner) -> Self {
        let (suit, copies, art, span) = match owner {
            Owner::Card(id) => {
                let card = &monster.cards[id];
                (
                    Suit::Ai(card.tier),
                    card.copies,
                    card.art.as_ref(),
                    card.span,
                )
            }
            Owner::HitLocation(id) => {
                let location = &monster.hit_locations[id];
                let suit = if location.trap.is_some() {
                    Suit::Trap
                } else {
                    Suit::HitLocation
                };
                (suit, location.copies, location.art.as_ref(), location.span)
            }
            Owner::Minion(id) => (
                Suit::Minion,
                1,
                monster.minions[id].art.as_ref(),
                monster.minions[id].span,
            ),
            Owner::Terrain(id) => (Suit::Terrain, 1, None, monster.terrain[id].span),
            Owner::BasicAction => (Suit::BasicAction, 1, None, first_step(monster, owner)),
            Owner::Instinct => (Suit::Instinct, 1, None, first_step(monster, owner)),
        };
        let text = Wording::of(monster).card(owner);
        let diagram = |zone: &Zone| Diagram {
            name: zone.name.clone(),
            base: monster.size,
            spaces: zone.offsets(Direction::North).to_vec(),
        };
        let mut face = Face {
            lines: text
                .lines
                .into_iter()
                .map(|line| (line.depth, line.says))
                .collect(),
            zones: text
                .zones
                .iter()
                .map(|&zone| diagram(&monster.zones[zone]))
                .collect(),
            flavor: text.flavor,
            credit: text.credit,
            ..Face::new(monster, suit, text.title, text.sort, Vec::new())
        };
        face.set_apart(text.parts);
        let file = &monster.sources.get(span.source).name;
        let art = art.map(|written| Art {
            written: written.clone(),
            path: beside(file, written).into(),
        });
        Self {
            face,
            copies: copies.into(),
            art,
            span,
        }
    }

    pub(super) fn level(monster: &Monster, level: &Level) -> Self {
        let rules = Wording::of(monster).setup(level);
        let deck = ["Basic", "Advanced", "Legendary"]
            .into_iter()
            .zip(level.deck.map(|cards| cards.to_string()));
        let face = Face {
            figures: figures(level).into_iter().chain(deck).collect(),
            credit: monster.author.clone(),
            ..Face::new(
                monster,
                Suit::Level,
                level.name.clone(),
                format!("{:?}", monster.kind),
                rules,
            )
        };
        Self {
            face,
            copies: 1,
            art: None,
            span: level.span,
        }
    }

    /// The board that a track's cards are laid beside, unless none of `owners` uses the track.
    pub(super) fn track(monster: &Monster, track: TrackId, owners: &[Owner]) -> Option<Self> {
        let words = Wording::of(monster);
        let steps: Vec<_> = monster
            .steps()
            .into_iter()
            .filter(|(owner, _)| owners.contains(owner))
            .collect();
        let doing = |kind: StepKind| steps.iter().filter(move |(_, step)| step.kind == kind);
        let span = doing(StepKind::Charge(track)).next()?.1.span;
        let sentence = |lead: &str, mut owners: Vec<Owner>| {
            owners.dedup();
            let titles = list(owners.iter().map(|&owner| words.title(owner)), "and");
            (!owners.is_empty()).then(|| format!("{lead} {titles}."))
        };
        let mut checks: Vec<(i32, Owner)> = Vec::new();
        for (owner, condition) in monster.conditions() {
            match *condition {
                Condition::TrackHolds(held, cards) if held == track && owners.contains(&owner) => {
                    checks.push((cards, owner));
                }
                _ => {}
            }
        }
        checks.sort_unstable();
        let checks: Vec<_> = checks.chunk_by(|a, b| a.0 == b.0).collect();
        let owners_doing = |kind| doing(kind).map(|&(owner, _)| owner).collect();
        let mut rules =
            vec!["Cards on this track are in neither the AI deck nor the discard.".to_owned()];
        rules.extend(sentence("Filled by", owners_doing(StepKind::Charge(track))));
        rules.extend(checks.iter().filter_map(|at| {
            sentence(
                &format!("At {}, see", count(at[0].0, "card")),
                at.iter().map(|&(_, owner)| owner).collect(),
            )
        }));
        rules.extend(sentence(
            "Emptied by",
            owners_doing(StepKind::Release(track)),
        ));
        let title = format!("{} track", capitalized(&monster.names.tracks[track]));
        let face = Face {
            thresholds: checks.iter().map(|at| at[0].0).collect(),
            ..Face::new(monster, Suit::Track, title, "Track board".to_owned(), rules)
        };
        Some(Self {
            face,
            copies: 1,
            art: None,
            span,
        })
    }
}

/// A level's numbers, with their labels.
pub(super) fn figures(level: &Level) -> [(&'static str, String); 4] {
    [
        ("Move", level.movement.to_string()),
        ("Tough", level.toughness.to_string()),
        ("Speed", format!("{:+}", level.speed)),
        ("Damage", format!("{:+}", level.damage)),
    ]
}

fn first_step(monster: &Monster, owner: Owner) -> Span {
    monster
        .steps()
        .into_iter()
        .find(|&(of, _)| of == owner)
        .map_or(monster.span, |(_, step)| step.span)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::bundled;

    #[test]
    fn a_face_keeps_every_word_of_the_screen_and_sets_the_critical_apart() {
        for monster in bundled::MONSTERS
            .iter()
            .map(|file| Monster::load(file.source()).unwrap())
        {
            for owner in Wording::of(&monster).owners() {
                let (face, screen) = (
                    Piece::of(&monster, owner).face,
                    Wording::of(&monster).card(owner).lines,
                );
                let screen: Vec<String> = screen.iter().map(|line| line.says.to_string()).collect();
                assert!(
                    face.text()
                        .split_whitespace()
                        .eq(screen.join(" ").split_whitespace()),
                    "{}",
                    face.title
                );
                if let (Owner::HitLocation(id), Suit::HitLocation) = (owner, face.suit) {
                    let location = &monster.hit_locations[id];
                    assert_eq!(
                        face.critical.is_empty(),
                        location.critical.is_none(),
                        "{}",
                        face.title
                    );
                    assert!(
                        !location.impervious
                            || face.marks.unwrap().to_lowercase().contains("impervious")
                    );
                }
            }
        }
    }
}
