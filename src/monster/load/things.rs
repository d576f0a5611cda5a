//! Loads sets of things, and the tests that an amount counts them by.

use super::Loader;
use crate::format::sum::{self, SurvivorTest};
use crate::format::vocabulary::{FilterWord, Group, Named, PileWord, ThingsWord, Words};
use crate::format::{Argument, Node, Span, Term};
use crate::monster::{Filter, InPile, Name, Noun, Property, Things};
use crate::text::one_line;

impl Loader {
    pub(super) fn things(&mut self, written: Argument) -> Option<Things> {
        let (noun, which) = match written.word()? {
            ThingsWord::That => return Some(Things::That),
            ThingsWord::This => return Some(Things::This),
            ThingsWord::Monster => return Some(Things::Monster),
            ThingsWord::Target => return Some(Things::Of(Noun::Survivors, vec![Filter::Target])),
            ThingsWord::<Argument>::Keyword(name) => {
                let (name, things) =
                    self.keyword(name.text(), name.span, "things", Self::things)?;
                return Some(Things::Keyword(name, Box::new(things)));
            }
            ThingsWord::Survivors(which) => (Noun::Survivors, which),
            ThingsWord::Minions(which) => (Noun::Minions, which),
            ThingsWord::Terrain(which) => (Noun::Terrain, which),
            ThingsWord::Spaces(which) => (Noun::Spaces, which),
            ThingsWord::Gear(which) => (Noun::Gear, which),
            ThingsWord::Statuses(which) => (Noun::Statuses, which),
            ThingsWord::Cards(which) => (Noun::Cards, which),
            ThingsWord::Locations(which) => (Noun::Locations, which),
        };
        Some(Things::Of(noun, self.filters_of(noun, which.items())))
    }

    /// Filters that are asked of spaces again and again.
    pub(super) fn space_filters(&mut self, written: Argument) -> Vec<Filter> {
        let filters = self.filters_of(Noun::Spaces, written.items());
        let reads = Vec::from_iter(filters.iter().flat_map(Filter::reads));
        self.refuse_dice_and_choices(&reads, written, "this is asked of every space");
        filters
    }

    /// Whether the word at `node` can say anything about `noun`. If not, it is reported.
    pub(super) fn suits(&mut self, noun: Noun, node: &Node) -> bool {
        let names_a_survivor =
            |word| self.orders.is_some() && (noun, word) == (Noun::Survivors, "Named");
        let is_unfit =
            |it: &&Term| !noun.takes(it.group, it.word.name) && !names_a_survivor(it.word.name);
        let Some(term) = node.term().filter(is_unfit) else {
            return true;
        };
        let message = format!("`{}` says nothing about {}", term.word.name, noun.name());
        let suitable = term
            .group
            .names()
            .filter(|word| noun.takes(term.group, word));
        let help = format!("use one of {}", Vec::from_iter(suitable).join(", "));
        self.report(term.span, "bad-value", message, help);
        false
    }

    pub(super) fn pile(&mut self, word: PileWord<Argument>) -> InPile {
        match word {
            PileWord::Deck => InPile::Deck,
            PileWord::Discard => InPile::Discard,
            PileWord::Play => InPile::Play,
            PileWord::Aside => InPile::Aside,
            PileWord::Archive => InPile::Archive,
            PileWord::Wounds => InPile::Wounds,
            PileWord::Track(track) => InPile::Track(self.id(track)),
            PileWord::Drawn => InPile::Drawn,
        }
    }

    pub(super) fn named(&mut self, noun: Noun, name: &str, span: Span) -> Option<Filter> {
        Some(Filter::Named(match noun {
            Noun::Minions => Name::Minion(self.id_of(name, span)),
            Noun::Terrain => Name::Terrain(self.terrain_ref(name, span)),
            Noun::Gear => Name::Gear(name.to_owned()),
            Noun::Statuses => Name::Status(self.id_of(name, span)),
            Noun::Cards => Name::Card(self.id_of(name, span)),
            Noun::Locations => Name::Location(self.id_of(name, span)),
            Noun::Survivors => Name::Survivor(self.survivor_named(name, span)?),
            Noun::Spaces => return None,
        }))
    }

    /// The filters that `text` stands for, in the brackets of an amount that counts `noun`.
    pub(super) fn count_tests(&mut self, noun: Noun, text: &str, span: Span) -> Vec<Filter> {
        if noun == Noun::Survivors {
            return self.survivor_tests(text, span);
        }
        // A name may have a comma in it, or start with "not".
        if let Some(filter) = self.own_word(noun, &one_line(text), span) {
            return vec![filter];
        }
        let test = |piece| {
            let (test, holds) = sum::without_not(piece);
            let test = one_line(test);
            let filter = self.own_word(noun, &test, span);
            let filter = filter.or_else(|| self.built_in_test(noun, &test));
            Some(negated_unless(
                holds,
                filter.or_else(|| self.unknown_test(noun, &test, span))?,
            ))
        };
        text.split_terminator(',').filter_map(test).collect()
    }

    fn survivor_tests(&mut self, text: &str, span: Span) -> Vec<Filter> {
        let tests = sum::survivor_tests(text, |name| self.is_status(name, span));
        let filter = |(test, holds)| {
            let filter = match test {
                SurvivorTest::Filter(word) => self.built_in_test(Noun::Survivors, word)?,
                SurvivorTest::Status(name) if self.is_status(&name, span) => {
                    Filter::Has(self.id_of(&name, span))
                }
                SurvivorTest::Status(name) => self
                    .own_word(Noun::Survivors, &name, span)
                    .or_else(|| self.built_in_test(Noun::Survivors, &name))
                    .unwrap_or_else(|| Filter::Has(self.id_of(&name, span))),
            };
            Some(negated_unless(holds, filter))
        };
        tests.into_iter().filter_map(filter).collect()
    }

    /// The designer's own tag, name or keyword, which beats a built-in word.
    fn own_word(&mut self, noun: Noun, word: &str, span: Span) -> Option<Filter> {
        let is_named = |kind| self.is_known(kind, word);
        if noun.takes(Group::Filter, "Tagged") && self.is_written_tag(word) {
            Some(Filter::Tagged(self.id_of(word, span)))
        } else if noun.names().is_some_and(is_named)
            || (noun == Noun::Terrain && is_named(Named::State))
        {
            self.named(noun, word, span)
        } else if self.definition(word).is_some() {
            self.keyword_filter(noun, word, span)
        } else {
            None
        }
    }

    /// A property, a pile, `within 2`, or a filter that takes no argument.
    fn built_in_test(&mut self, noun: Noun, test: &str) -> Option<Filter> {
        let bare = test.replace([' ', '-'], "");
        let find =
            |group: Group, word| Some(group.find(word)?.name).filter(|it| noun.takes(group, it));
        let exact = |group| find(group, &bare);
        let none = std::iter::empty::<Argument>;
        if let Some(spaces) = bare
            .to_lowercase()
            .strip_prefix("within")
            .filter(|_| noun.has_place())
        {
            spaces.parse().ok().map(Filter::Within)
        } else if let Some(property) = exact(Group::Property) {
            Property::bind(property, none()).map(Filter::Is)
        } else if let Some(pile) = find(Group::Pile, bare.strip_prefix("in").unwrap_or(&bare)) {
            Some(Filter::In(self.pile(PileWord::bind(pile, none())?)))
        } else {
            let word = exact(Group::Filter).filter(|&it| !["Random", "Chosen"].contains(&it))?;
            self.filter(noun, FilterWord::bind(word, none())?)
        }
    }

    /// A word that nothing else explains is a tag for what can have one, and else a wrong name.
    fn unknown_test(&mut self, noun: Noun, test: &str, span: Span) -> Option<Filter> {
        match noun {
            Noun::Gear | Noun::Locations => Some(Filter::Tagged(self.id_of(test, span))),
            Noun::Survivors | Noun::Spaces => {
                let message = format!("\"{test}\" is no test of {}", noun.name());
                let help =
                    "use a property such as `free`, a filter such as `within 2`, or a keyword";
                self.report(span, "unknown-name", message, help);
                None
            }
            Noun::Minions | Noun::Terrain | Noun::Statuses | Noun::Cards => {
                self.named(noun, test, span)
            }
        }
    }
}

fn negated_unless(holds: bool, filter: Filter) -> Filter {
    if holds {
        filter
    } else {
        Filter::Not(Box::new(filter))
    }
}
