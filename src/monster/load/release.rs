//! Loads the rest of the box: cards of free text, tokens and the booklet.

use std::collections::HashSet;

use super::look::illustration;
use super::settlement::add_locations;
use super::{Loader, records};
use crate::format::vocabulary::{
    BookletRecord, DeckRecord, HuntEventRecord, LevelNoteRecord, MonsterRecord, NamedEventRecord,
    OutcomeRecord, PageRecord, QuestionRecord, RecipeRecord, ResourceRecord, TextCardRecord,
    TokenRecord,
};
use crate::format::{Argument, Diagnostic, Term};
use crate::monster::release::{
    Booklet, DeckKind, HuntSpace, HuntTrack, LevelNote, MAX_TEXT_CARDS, MAX_TEXT_DECKS, MAX_TOKENS,
    NamedEvent, Passage, Recipe, Release, TableRow, TextCard, TextDeck, Token,
};
use crate::monster::{BoardStep, Level, Monster, ResourceDeck, Step, StepKind};
use crate::text::{did_you_mean, name_key};

/// The names that printing gives to the decks and backs of every monster.
const TAKEN_DECK_NAMES: [&str; 16] = [
    "AI",
    "Basic AI",
    "Advanced AI",
    "Legendary AI",
    "Special AI",
    "Basic Action",
    "Hit Locations",
    "Traps",
    "Info",
    "Reference",
    "Terrain",
    "Rules",
    "Archive",
    "Resources",
    "Strange Resources",
    "Hunt Events",
];

impl Loader {
    pub(super) fn release(
        &mut self,
        monster: MonsterRecord<Argument>,
        levels: &[Level],
    ) -> Release {
        self.check_names_and_limits(monster);
        let mut decks = self.resources(monster.resources).to_vec();
        let events = records(monster.hunt_events).map(|(term, event)| self.hunt_event(term, event));
        decks.push(TextDeck {
            kind: DeckKind::HuntEvents,
            cards: events.collect(),
        });
        for (term, deck) in records(monster.decks) {
            decks.push(self.text_deck(term, deck));
        }
        let locations = self.text_cards(monster.settlement_locations);
        self.within = None;
        let booklet = self.booklet(monster, levels);
        add_locations(&mut decks, locations, &booklet);
        let appearance = self.appearance(monster, &decks);
        decks.retain(|deck| !deck.cards.is_empty());
        let token = |(term, token): (&Term, TokenRecord<Argument>)| Token {
            name: token.name.text().to_owned(),
            copies: token.copies.whole() as usize,
            colour: self.colour(token.colour),
            art: illustration(token.art, token.art_style),
            span: term.span,
        };
        Release {
            decks,
            tokens: records(monster.tokens).map(token).collect(),
            booklet,
            appearance,
        }
    }

    fn check_names_and_limits(&mut self, monster: MonsterRecord<Argument>) {
        fn copies(term: &Term) -> (&Term, usize) {
            (
                term,
                term.argument("copies").map_or(1, Argument::whole) as usize,
            )
        }
        let own_decks = monster.decks.words().map(|DeckRecord { cards, .. }| cards);
        let decks: Vec<_> = [
            monster.resources,
            monster.hunt_events,
            monster.settlement_locations,
        ]
        .into_iter()
        .chain(own_decks)
        .collect();
        let cards = decks.iter().flat_map(|cards| cards.terms()).map(copies);
        self.limit(
            cards,
            MAX_TEXT_CARDS,
            "resources, hunt events and text cards",
        );
        self.limit(monster.tokens.terms().map(copies), MAX_TOKENS, "tokens");
        self.limit_items(monster.decks, MAX_TEXT_DECKS, "decks");
        self.within = None;
        for list in decks.into_iter().chain([monster.tokens, monster.decks]) {
            let mut seen = HashSet::new();
            for term in list.terms() {
                if !term.name().is_empty() && !seen.insert(name_key(term.name())) {
                    let message = format!("{} comes twice", term.group.titled(term.name()));
                    self.report(
                        term.span,
                        "repeated-name",
                        message,
                        "rename one, or make one of them",
                    );
                }
            }
        }
    }

    fn resources(&mut self, resources: Argument) -> [TextDeck; 2] {
        let mut decks = [DeckKind::Resources, DeckKind::StrangeResources].map(|kind| TextDeck {
            kind,
            cards: Vec::new(),
        });
        for (term, resource) in records::<ResourceRecord<_>>(resources) {
            decks[usize::from(resource.strange.flag())]
                .cards
                .push(TextCard {
                    name: self.enter(term, resource.name),
                    copies: resource.copies.whole() as usize,
                    keywords: keywords(resource.keywords),
                    text: resource.text.optional_text(),
                    table: Vec::new(),
                    recipes: Vec::new(),
                    flavor: resource.flavor.optional_text(),
                    art: illustration(resource.art, resource.art_style),
                    span: term.span,
                });
        }
        decks
    }

    fn hunt_event(&mut self, term: &Term, event: HuntEventRecord<Argument>) -> TextCard {
        TextCard {
            name: self.enter(term, event.name),
            copies: event.copies.whole() as usize,
            keywords: Vec::new(),
            text: event.text.optional_text(),
            table: self.printed_table(event.table),
            recipes: Vec::new(),
            flavor: event.flavor.optional_text(),
            art: illustration(event.art, event.art_style),
            span: term.span,
        }
    }

    fn text_deck(&mut self, term: &Term, deck: DeckRecord<Argument>) -> TextDeck {
        let name = self.enter(term, deck.name);
        let is_called = |other: &str| name_key(other) == name_key(&name);
        if TAKEN_DECK_NAMES.into_iter().any(is_called) {
            let message = format!("the name \"{name}\" is kept for the monster's usual cards");
            let help = "rename it; resources and hunt events go in `resources` and `hunt_events`";
            self.report(deck.name.span, "repeated-name", message, help);
        }
        let kind = if is_called(DeckKind::Gear.name()) {
            DeckKind::Gear
        } else {
            DeckKind::Own {
                name,
                square: deck.square.flag(),
            }
        };
        TextDeck {
            kind,
            cards: self.text_cards(deck.cards),
        }
    }

    fn text_cards(&mut self, cards: Argument) -> Vec<TextCard> {
        let card = |(term, card): (&Term, TextCardRecord<Argument>)| TextCard {
            name: self.enter(term, card.name),
            copies: card.copies.whole() as usize,
            keywords: keywords(card.keywords),
            text: card.text.optional_text(),
            table: self.printed_table(card.table),
            recipes: Vec::new(),
            flavor: card.flavor.optional_text(),
            art: illustration(card.art, card.art_style),
            span: term.span,
        };
        records(cards).map(card).collect()
    }

    fn printed_table(&mut self, outcomes: Argument) -> Vec<TableRow> {
        let (mut rows, mut has_bad_row) = (Vec::<TableRow>::new(), false);
        for OutcomeRecord {
            from: written,
            text,
        } in outcomes.words()
        {
            let from = written.whole();
            has_bad_row |= written.is_bad();
            match rows.last_mut() {
                _ if has_bad_row => {}
                None if from != 1 => {
                    let message = format!("this table has no row for a roll below {from}");
                    self.report(written.span, "bad-roll", message, "start it from 1");
                }
                Some(before) if from <= before.from => {
                    let message = format!("this row comes after the one from {}", before.from);
                    let help = "list the rows from the lowest roll to the highest";
                    self.report(written.span, "bad-roll", message, help);
                }
                Some(before) => before.to = Some(from - 1),
                None => {}
            }
            rows.push(TableRow {
                from,
                to: None,
                text: text.text().to_owned(),
            });
        }
        rows
    }

    fn booklet(&mut self, monster: MonsterRecord<Argument>, levels: &[Level]) -> Booklet {
        let span = monster.booklet.span;
        let Some(booklet) = monster.booklet.word::<BookletRecord<_>>() else {
            return Booklet {
                span,
                ..Booklet::default()
            };
        };
        let passage = |title: Argument, text: Argument| Passage {
            title: title.text().to_owned(),
            text: text.text().to_owned(),
        };
        let recipe = |recipe: RecipeRecord<Argument>| Recipe {
            name: recipe.name.text().to_owned(),
            needs: recipe.needs.text().to_owned(),
            at: recipe.at.optional_text(),
        };
        let named_events = self.named_events(booklet.named_events, monster.hunt_events);
        Booklet {
            story: booklet.story.optional_text(),
            art: booklet.art.optional_text(),
            hunt_track: self.hunt_track(booklet.hunt_track, monster.hunt_events, &named_events),
            named_events,
            levels: self.level_notes(booklet.levels, levels),
            victory: booklet.victory.optional_text(),
            defeat: booklet.defeat.optional_text(),
            recipes: booklet.recipes.words().map(recipe).collect(),
            pages: booklet
                .pages
                .words()
                .map(|PageRecord { name, text }| passage(name, text))
                .collect(),
            questions: booklet
                .questions
                .words()
                .map(|QuestionRecord { ask, answer }| passage(ask, answer))
                .collect(),
            span,
        }
    }

    fn named_events(&mut self, written: Argument, cards: Argument) -> Vec<NamedEvent> {
        let mut events: Vec<NamedEvent> = Vec::new();
        for NamedEventRecord { name, space, text } in written.words() {
            let is_same = |other: &str| name_key(other) == name_key(name.text());
            let card = cards.terms().find(|card| is_same(card.name()));
            let copies = card.map(|card| card.argument("copies").map_or(1, Argument::whole));
            let laid = events.iter().filter(|it| is_same(&it.name)).count();
            let event = NamedEvent {
                name: name.text().to_owned(),
                space: space.whole() as usize,
                text: text.optional_text(),
                has_card: card.is_some(),
            };
            if let Some(other) = events.iter().find(|it| it.space == event.space) {
                let message = format!("space {} already has \"{}\"", other.space, other.name);
                self.report(space.span, "repeated-name", message, "move one of them");
            } else if copies.is_some_and(|copies| laid >= copies as usize) {
                let message = format!("every copy of \"{}\" is on another space", event.name);
                let help = "give that hunt event more `copies`";
                self.report(name.span, "bad-value", message, help);
            } else if !event.has_card && event.text.is_none() {
                let message = format!("this monster has no hunt event called \"{}\"", event.name);
                let help = "name one of its `hunt_events`, or say in `text` what happens there";
                self.report(name.span, "unknown-name", message, help);
            }
            events.push(event);
        }
        events.sort_by_key(|event| event.space);
        events
    }

    fn hunt_track(
        &mut self,
        letters: Argument,
        events: Argument,
        named: &[NamedEvent],
    ) -> Option<HuntTrack> {
        let written = Some(letters.text()).filter(|written| !written.is_empty())?;
        let Some(track) = HuntSpace::track(written) else {
            let help = "write eleven letters, each M, H or O, as in \"MMHHMOHHMMH\"";
            self.report(letters.span, "bad-value", "this is not a hunt track", help);
            return None;
        };
        let is_nameless = |&(number, space): &(usize, HuntSpace)| {
            space == HuntSpace::NamedEvent && named.iter().all(|event| event.space != number)
        };
        if let Some((number, _)) = (1..).zip(track).find(is_nameless) {
            let message = format!("space {number} of this hunt track is not M, H or O");
            let help = format!(
                "for an event of its own, add `named_events: [NamedEvent(name: \"...\", space: \
                 {number}, text: \"...\")]`"
            );
            self.report(letters.span, "bad-value", message, help);
        }
        let track = HuntSpace::with_named(track, named);
        if track.contains(&HuntSpace::MonsterEvent) && events.items().is_empty() {
            let message = "this track has spaces for the monster's hunt events, but it has none";
            self.report(
                letters.span,
                "bad-value",
                message,
                "add `hunt_events`, or write H for each M",
            );
        }
        Some(track)
    }

    fn level_notes(&mut self, written: Argument, levels: &[Level]) -> Vec<LevelNote> {
        let mut notes: Vec<LevelNote> = Vec::new();
        for note in written.words::<LevelNoteRecord<_>>() {
            let (number, span) = (note.level.whole(), note.level.span);
            if levels.iter().all(|level| level.number != number) {
                let message = format!("no level has the number {number}");
                self.report(
                    span,
                    "unknown-name",
                    message,
                    "give a level's `number`, or remove this note",
                );
            } else if notes.iter().any(|earlier| earlier.number == number) {
                let message = format!("level {number} already has a note");
                self.report(span, "repeated-name", message, "make one of them");
            }
            notes.push(LevelNote {
                number,
                hunt_space: note.hunt_space.given().map(|space| space.whole() as usize),
                setup: note.setup.optional_text(),
                victory: note.victory.optional_text(),
            });
        }
        notes
    }
}

impl Monster {
    /// An error for each `Award` of one of its own resources that it does not have. The other
    /// decks are the game's, so a name in those cannot be checked.
    pub(super) fn award_errors(&self) -> Vec<Diagnostic> {
        let names = || self.release.resources().map(|card| card.name.as_str());
        let error = |step: &Step| {
            let StepKind::Board(BoardStep::Award {
                from: ResourceDeck::Monster,
                resource: Some(name),
                ..
            }) = &step.kind
            else {
                return None;
            };
            if names().any(|known| name_key(known) == name_key(name)) {
                return None;
            }
            let advice = match names().next() {
                Some(_) => did_you_mean(name, names()),
                None => "add it to `resources`".to_owned(),
            };
            let help =
                format!("{advice} (for one of the game's, add a deck such as `from: Basic`)");
            let message = format!("this monster has no resource called \"{name}\"");
            Some(
                self.sources
                    .error(step.span, "unknown-name", message)
                    .help(help),
            )
        };
        self.steps()
            .into_iter()
            .filter_map(|(_, step)| error(step))
            .collect()
    }
}

fn keywords(written: Argument) -> Vec<String> {
    written
        .items()
        .iter()
        .map(|keyword| keyword.text().to_owned())
        .collect()
}
