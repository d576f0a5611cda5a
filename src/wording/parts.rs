//! A whole monster in English, as named parts that two versions can be compared by.

use serde::Serialize;

use super::{CardText, Line, LineKind, Wording, lines_as_paragraph, list, lower};
use crate::monster::look::{DeckLook, Rgb};
use crate::monster::release::DeckKind;
use crate::monster::{Level, Owner, Start, Zone};

#[derive(PartialEq)]
pub(crate) struct Part {
    pub kind: PartKind,
    pub name: String,
    /// A line for each step or sentence.
    pub text: String,
}

/// In the order that they are best read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PartKind {
    Monster,
    Level,
    AiCard,
    HitLocation,
    Minion,
    Terrain,
    Status,
    Zone,
    Keyword,
    Gear,
    OtherCard,
    Booklet,
    Art,
}

impl PartKind {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Monster => "The monster",
            Self::Level => "Levels",
            Self::AiCard => "AI cards",
            Self::HitLocation => "Hit locations",
            Self::Minion => "Minions",
            Self::Terrain => "Terrain",
            Self::Status => "Statuses and tokens",
            Self::Zone => "Zones",
            Self::Keyword => "Keywords",
            Self::Gear => "Gear",
            Self::OtherCard => "Other cards",
            Self::Booklet => "Booklet",
            Self::Art => "Art and fonts",
        }
    }

    fn of(owner: Owner) -> Self {
        match owner {
            Owner::BasicAction | Owner::Instinct | Owner::Card(_) => Self::AiCard,
            Owner::HitLocation(_) => Self::HitLocation,
            Owner::Minion(_) => Self::Minion,
            Owner::Terrain(_) => Self::Terrain,
            Owner::Ability(_) => Self::Status,
            Owner::Rewards => Self::Level,
        }
    }
}

/// A card of any sort, and how many of it are in the box.
pub(crate) struct BoxedCard {
    kind: PartKind,
    pub card: CardText,
    copies: usize,
}

impl BoxedCard {
    /// "Basic, 2 copies".
    pub(crate) fn sort_and_copies(&self) -> String {
        match self.copies {
            ..=1 => self.card.sort.clone(),
            copies => format!("{}, {copies} copies", self.card.sort),
        }
    }
}

impl Part {
    fn new(kind: PartKind, name: &str, lines: impl IntoIterator<Item = String>) -> Self {
        let text = Vec::from_iter(lines).join("\n");
        let lines = text.lines().map(str::trim).filter(|it| !it.is_empty());
        Self {
            kind,
            name: name.to_owned(),
            text: Vec::from_iter(lines).join("\n"),
        }
    }
}

impl Wording<'_> {
    /// Every card: those that are played, the monster's own kit, and those of free text.
    pub(crate) fn boxed_cards(self) -> Vec<BoxedCard> {
        let monster = self.monster;
        let boxed = |kind, card, copies| BoxedCard { kind, card, copies };
        let copies = |owner| match owner {
            Owner::Card(id) => monster.cards[id].copies.into(),
            Owner::HitLocation(id) => monster.hit_locations[id].copies.into(),
            _ => 1,
        };
        let played = self.owners().into_iter();
        let played = played.map(|it| boxed(PartKind::of(it), self.card(it), copies(it)));
        let kit = self.own_kit();
        let kit = kit.map(|kit| boxed(PartKind::Gear, self.kit_card(kit), 1));
        let printed = monster.release.cards();
        let printed =
            printed.map(|(deck, it)| boxed(PartKind::OtherCard, it.card_text(deck), it.copies));
        played.chain(kit).chain(printed).collect()
    }

    /// What the monster is, with its author and its flavor.
    pub(crate) fn introduction(self) -> Vec<String> {
        let (monster, size) = (self.monster, self.monster.size);
        let author = monster.author.as_ref().map(|it| format!(", by {it}"));
        let mut lines = vec![format!(
            "A {} on {} by {} spaces{}.",
            lower(monster.kind),
            size.width,
            size.height,
            author.unwrap_or_default()
        )];
        lines.extend(monster.flavor.iter().map(|it| format!("\"{it}\"")));
        lines.extend(self.blank_locations());
        lines
    }

    /// A level's deck, its numbers and its set-up.
    pub(crate) fn level(self, level: &Level) -> Vec<String> {
        let (health, deck) = (level.printed_health(), self.deck(level));
        let numbers = format!(
            "Movement {}, toughness {}, speed {:+}, damage {:+}.",
            level.movement, level.toughness, level.speed, level.damage
        );
        let opening = vec![format!("Health {health}. Deck: {deck}."), numbers];
        [opening, self.setup(level)].concat()
    }

    /// All of the monster but its `version` and its pictures.
    pub(crate) fn parts(self) -> Vec<Part> {
        let monster = self.monster;
        let mut parts = vec![self.monster_part()];
        parts.extend(monster.levels.iter().map(|it| self.level_part(it)));
        parts.extend(self.boxed_cards().iter().map(|it| self.card_part(it)));
        parts.extend(monster.zones.iter().map(zone_part));
        for (keyword, meaning) in self.keywords() {
            parts.push(Part::new(PartKind::Keyword, &keyword, [meaning]));
        }
        for passage in self.booklet() {
            parts.push(Part::new(PartKind::Booklet, &passage.title, [passage.text]));
        }
        parts.push(Part::new(PartKind::Art, "The look", self.appearance()));
        parts
    }

    fn monster_part(self) -> Part {
        let monster = self.monster;
        let mut lines = self.introduction();
        lines.extend(self.tagged(&monster.tags));
        lines.push(self.start(&monster.start));
        Part::new(PartKind::Monster, &monster.name, lines)
    }

    /// A line for the whole set, and one for each deck or token with a look of its own. Pictures
    /// are left out.
    fn appearance(self) -> Vec<String> {
        let own = &self.monster.release.appearance;
        let whole = [
            Some(format!("look {:?}", own.look)),
            Some(format!("emblem {:?}", own.emblem)),
            coloured("colour", own.colour),
        ];
        let deck = |it: &DeckLook| {
            let choices = [
                it.look.map(|look| format!("look {look:?}")),
                it.emblem.map(|emblem| format!("emblem {emblem:?}")),
                coloured("colour", it.colour),
                coloured("paper", it.paper),
            ];
            choices_line(it.deck.as_deref().unwrap_or("Every deck"), choices)
        };
        let mut decks = Vec::from_iter(own.decks.iter().filter_map(deck));
        let tokens = self.monster.release.tokens.iter();
        decks.extend(
            tokens.filter_map(|it| choices_line(&it.name, [coloured("colour", it.colour)])),
        );
        let own_decks = self.monster.release.decks.iter().map(|deck| &deck.kind);
        let square = own_decks.filter(|it| matches!(it, DeckKind::Own { square: true, .. }));
        decks.extend(square.map(|it| format!("{}: square cards.", it.name())));
        decks.sort();
        choices_line("The set", whole)
            .into_iter()
            .chain(decks)
            .collect()
    }

    fn level_part(self, level: &Level) -> Part {
        let mut lines = self.level(level);
        if level.name != format!("Level {}", level.number) {
            lines.insert(0, format!("Level {}.", level.number));
        }
        if level.start != self.monster.start {
            lines.push(self.start(&level.start));
        }
        lines.push(format!("Made for the party {}.", level.party));
        Part::new(PartKind::Level, &level.name, lines)
    }

    fn start(self, start: &Start) -> String {
        let survivors = match start.zone {
            Some(zone) => format!("in the {}", self.monster.zones[zone].title()),
            None if start.survivors.is_empty() => "in their usual places".to_owned(),
            None => format!("on {}", list(&start.survivors, "and")),
        };
        let (space, facing) = (start.monster, lower(start.facing));
        format!("It starts on {space}, facing {facing}, and the survivors {survivors}.")
    }

    fn card_part(self, boxed: &BoxedCard) -> Part {
        let card = &boxed.card;
        // The basic action gives the monster's name as its sort, which is no part of its rules.
        let sort = Some(boxed.sort_and_copies()).filter(|it| *it != self.monster.name);
        let mut lines = Vec::from_iter(sort);
        lines.extend(card.lines.chunk_by(|_, next| next.depth > 0).map(step));
        lines.extend(card.flavor.iter().map(|it| format!("\"{it}\"")));
        lines.extend(card.credit.iter().map(|it| format!("Card by {it}")));
        Part::new(boxed.kind, &card.title, lines)
    }
}

/// A line of a card with those under it.
fn step(lines: &[Line]) -> String {
    match lines {
        [only] if only.says == LineKind::Flow => "Flow".to_owned(),
        _ => lines_as_paragraph(lines),
    }
}

fn zone_part(zone: &Zone) -> Part {
    let key = match zone.at {
        Some(at) => format!("Its spaces (X), from {at} at the top left:"),
        None => "Its spaces (X), with the monster (M) facing up:".to_owned(),
    };
    let lines = [key].into_iter().chain(zone.shape.iter().cloned());
    Part::new(PartKind::Zone, &zone.name, lines)
}

fn coloured(what: &str, colour: Option<Rgb>) -> Option<String> {
    colour.map(|[red, green, blue]| format!("{what} #{red:02x}{green:02x}{blue:02x}"))
}

fn choices_line(name: &str, choices: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let choices = Vec::from_iter(choices.into_iter().flatten());
    (!choices.is_empty()).then(|| format!("{name}: {}.", choices.join(", ")))
}
