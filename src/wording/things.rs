//! Things of any noun as parts of a sentence, the steps that take them, and a designer's keywords.

#![deny(clippy::wildcard_enum_match_arm)]

use super::steps::CardWriter;
use super::{Line, MONSTER, Wording, capitalized, lines_as_paragraph, with_article, with_each};
use crate::monster::{
    Amount, CardPile, Definition, Filter, InPile, Meaning, Name, Noun, Owner, Property, Step,
    Things,
};

impl Wording<'_> {
    /// "each adjacent minion", "the closest Stump", "a random space".
    pub(super) fn each_of(self, things: &Things) -> String {
        self.things(things, with_each)
    }

    /// As [`Self::each_of`], where any one of them will do: "an adjacent minion".
    pub(super) fn one_of(self, things: &Things) -> String {
        self.things(things, with_article)
    }

    /// As [`Self::each_of`], where the nearest is meant.
    pub(super) fn nearest_of(self, things: &Things) -> String {
        let selects = things
            .filtered()
            .is_some_and(|(_, filters)| filters.iter().any(Filter::selects));
        let nearest = if selects { "" } else { "nearest " };
        self.things(things, |phrase| format!("the {nearest}{phrase}"))
    }

    /// As [`Self::one_of`], in whatever pile.
    pub(super) fn kind_of(self, things: &Things) -> String {
        Self {
            is_anywhere: true,
            is_subject: true,
            ..self
        }
        .one_of(things)
    }

    /// `several` words them if there may be more than one.
    pub(super) fn things(self, things: &Things, several: impl Fn(&str) -> String) -> String {
        match things {
            Things::That => self.that.to_owned(),
            Things::This => self.this.to_owned(),
            Things::Monster => "the monster".to_owned(),
            Things::Keyword(name, _) => several(name),
            Things::Of(noun, filters) => self.picked(*noun, filters, several),
        }
    }

    pub(super) fn picked(
        self,
        noun: Noun,
        filters: &[Filter],
        several: impl Fn(&str) -> String,
    ) -> String {
        let phrase = self.described(noun, filters, false);
        match filters {
            [Filter::Target | Filter::User | Filter::Involved] => self.filter(&filters[0]),
            [Filter::Those] => several("one of those survivors"),
            _ if is_owned(noun, filters) => self.picked_belongings(noun, filters, several),
            _ if filters
                .iter()
                .find(|it| it.selects())
                .is_some_and(is_arbitrary) =>
            {
                with_article(&phrase)
            }
            _ if filters.contains(&Filter::Is(Property::InUse))
                || filters.iter().any(Filter::picks_one) =>
            {
                format!("the {phrase}")
            }
            _ if noun != Noun::Survivors && filters.iter().any(Filter::is_sure) => {
                format!("the {phrase}")
            }
            _ => several(&phrase),
        }
    }

    /// "your heavy gear cards", if the things are a survivor's.
    pub(super) fn belongings(self, noun: Noun, filters: &[Filter]) -> Option<String> {
        is_owned(noun, filters).then(|| self.owned(&self.described(noun, filters, true)))
    }

    /// As [`Self::picked`], for gear or statuses: "your Stone", "one of your weapons, at random".
    fn picked_belongings(
        self,
        noun: Noun,
        filters: &[Filter],
        several: impl Fn(&str) -> String,
    ) -> String {
        let (picks, rest): (Vec<Filter>, Vec<Filter>) =
            filters.iter().cloned().partition(is_arbitrary);
        let one = format!("one of {}", self.owned(&self.described(noun, &rest, true)));
        match picks.first() {
            Some(Filter::Random) => format!("{one} (at random)"),
            Some(chosen) => format!("{one} ({})", self.filter(chosen)),
            None if rest
                .iter()
                .any(|it| it.selects() || matches!(it, Filter::Named(_))) =>
            {
                self.owned(&self.described(noun, &rest, false))
            }
            None => several(&one),
        }
    }

    /// Whether the filter gives the thing its name, as "threat" stands in place of "survivor".
    pub(super) fn is_head(self, noun: Noun, filter: &Filter) -> bool {
        if let Filter::Tagged(tag) = *filter {
            return noun == Noun::Gear && self.monster.names.tags[tag] == "weapon";
        }
        matches!(
            filter,
            Filter::Threat
                | Filter::Named(_)
                | Filter::Is(Property::Mood | Property::Trait | Property::Trap)
        )
    }

    /// What one such thing is called. A filter that [`Self::is_head`] is part of the name.
    pub(super) fn head(self, noun: Noun, filters: &[Filter], is_plural: bool) -> String {
        let ending = if is_plural { "s" } else { "" };
        let named = filters
            .iter()
            .find(|it| self.is_head(noun, it))
            .map(|it| self.filter(it));
        match (noun, named) {
            (Noun::Survivors, Some(_)) => format!("threat{ending}"),
            (Noun::Terrain, Some(name)) if is_plural => format!("{name} pieces"),
            (Noun::Minions, Some(name)) if is_plural => format!("{name} minions"),
            (Noun::Statuses, Some(name)) if is_plural => format!("{name}es"),
            (_, Some(name)) => format!("{}{ending}", name.trim_start_matches("a ")),
            (Noun::Survivors, None) => format!("survivor{ending}"),
            (Noun::Minions, None) => format!("minion{ending}"),
            (Noun::Terrain, None) => format!("terrain piece{ending}"),
            (Noun::Spaces, None) => format!("space{ending}"),
            (Noun::Gear, None) if filters.contains(&Filter::Is(Property::InUse)) => {
                "weapon".to_owned()
            }
            (Noun::Gear, None) => format!("gear card{ending}"),
            (Noun::Statuses, None) => if is_plural { "statuses" } else { "status" }.to_owned(),
            (Noun::Cards, None) => format!("AI card{ending}"),
            (Noun::Locations, None) => format!("hit location{ending}"),
        }
    }

    pub(super) fn name(self, name: &Name) -> String {
        let monster = self.monster;
        match *name {
            Name::Minion(minion) => monster.minions[minion].name.clone(),
            Name::Terrain(terrain) => self.terrain(terrain),
            Name::Gear(ref name) | Name::Survivor(ref name) => name.clone(),
            Name::Status(status) => format!("{} status", monster.abilities[status].name),
            Name::Card(card) => format!("{} card", monster.cards[card].name),
            Name::Location(location) => {
                format!("{} location", monster.hit_locations[location].name)
            }
        }
    }

    pub(super) fn in_pile(self, pile: InPile) -> String {
        let fixed = match pile {
            InPile::Track(track) => {
                return format!("on the {} track", self.monster.names.tracks[track]);
            }
            InPile::Deck => "in the deck",
            InPile::Discard => "in the discard",
            InPile::Play => "in play",
            InPile::Aside => "set aside",
            InPile::Archive => "in the archive",
            InPile::Wounds => "in the wound stack",
            InPile::Drawn => "drawn for this attack",
        };
        fixed.to_owned()
    }

    /// The same wording, with `That` standing for one of `noun`.
    pub(super) fn about_one(self, noun: Option<Noun>) -> Self {
        let that = match noun {
            None => "it",
            Some(Noun::Survivors) => "that survivor",
            Some(Noun::Minions) => "that minion",
            Some(Noun::Terrain) => "that terrain",
            Some(Noun::Spaces) => "that space",
            Some(Noun::Gear) => "that gear",
            Some(Noun::Statuses) => "that status",
            Some(Noun::Cards) => "that card",
            Some(Noun::Locations) => "that hit location",
        };
        Self { that, ..self }
    }

    /// A `Send`, as a sentence.
    pub(super) fn sending(self, things: &Things, to: CardPile) -> String {
        let what = self.each_of(things);
        let is_location = things.noun() == Some(Noun::Locations) || what.contains("hit location");
        let deck = if is_location {
            "hit location deck"
        } else {
            "AI deck"
        };
        match (things.noun(), to) {
            (Some(Noun::Survivors), _) => {
                capitalized(&format!("{}.", super::clause(&what, "dies")))
            }
            (Some(Noun::Minions | Noun::Statuses), _) => format!("Remove {what}."),
            (_, CardPile::Archive) if what == "that minion" => format!("Remove {what}."),
            (Some(Noun::Terrain | Noun::Gear), _) => format!("Archive {what}."),
            _ => self.moving_to(&what, to, deck),
        }
    }

    /// A `Land`, as a sentence.
    pub(super) fn landing(self, on: &Things) -> String {
        let place = match (self.each_of(on), on.filtered()) {
            (each, Some((noun, filters))) if each.starts_with("each ") => {
                format!(
                    "so that it covers as many {} as it can",
                    self.described(noun, filters, true)
                )
            }
            (one, _) => format!("on top of {one}"),
        };
        format!(
            "Place {} {place}. It collides with anyone under it.",
            self.actor
        )
    }

    /// Each of the designer's keywords, with what it means.
    pub(crate) fn keywords(self) -> Vec<(String, String)> {
        let explain = |keyword: &Definition| {
            let text = keyword.text.clone().filter(|_| !self.ignores_own_text);
            let explanation = text.unwrap_or_else(|| self.meaning(&keyword.meaning));
            (capitalized(&keyword.name), explanation)
        };
        self.monster.keywords.iter().map(explain).collect()
    }

    fn meaning(self, meaning: &Meaning) -> String {
        let phrase = match meaning {
            Meaning::Filters(filters) if filters.iter().any(Filter::selects) => {
                self.one_who(filters)
            }
            Meaning::Filters(filters) => with_article(&self.who(filters)),
            Meaning::Things(things) => self.each_of(things),
            Meaning::Condition(condition) => self.condition(condition),
            Meaning::Amount(amount) => self.amount(amount),
            Meaning::Steps(steps) => return lines_as_paragraph(&self.keyword_steps(steps)),
        };
        format!("{}.", capitalized(&phrase))
    }

    fn keyword_steps(self, steps: &[Step]) -> Vec<Line> {
        let mut writer = CardWriter::new(
            Self {
                result: "X",
                ..self
            },
            Owner::Rewards,
        );
        writer.steps(steps);
        writer.lines
    }

    /// The words that printed cards set in bold: the game's, the designer's keywords, and signals.
    pub(crate) fn bold_words(self) -> Vec<String> {
        let own = self.monster.keywords.iter().map(|it| it.name.as_str());
        let signals = self.monster.names.signals.iter().map(String::as_str);
        let game = ["bash", "grab", "frenzy", "doomed", "knockback"];
        own.chain(signals).chain(game).map(str::to_owned).collect()
    }
}

/// Whether such things are spoken of as a survivor's.
pub(super) fn is_owned(noun: Noun, filters: &[Filter]) -> bool {
    matches!(noun, Noun::Gear | Noun::Statuses) && !filters.contains(&Filter::Is(Property::InUse))
}

/// Whether it picks any one, by lot or by choice.
fn is_arbitrary(filter: &Filter) -> bool {
    matches!(filter, Filter::Random | Filter::Chosen)
}

/// The property as it follows "is".
pub(super) fn property(property: Property) -> &'static str {
    match property {
        Property::Doomed => "doomed",
        Property::Frenzied => "frenzied",
        Property::Hurt => "injured",
        Property::Acting => "acting",
        Property::Attacking => "attacking",
        Property::Finished => "done with their act",
        Property::Guarding => "ready to block or deflect",
        Property::LeftBehind => "now further from the monster",
        Property::Obstacle => "view-blocking",
        Property::Impassable => "impassable",
        Property::Destructible => "destructible",
        Property::Free => "free",
        Property::AtEdge => "at the board's edge",
        Property::InCorner => "in a corner of the board",
        Property::InUse => "in this attack",
        Property::WornThere => "worn on that location",
        Property::Basic => "basic",
        Property::Advanced => "advanced",
        Property::Legendary => "legendary",
        Property::Mood => "a mood",
        Property::Trait => "a trait",
        Property::Duration => "duration",
        Property::Relentless => "Relentless",
        Property::Trap => "a trap",
        Property::FirstStrike => "first-strike",
        Property::Impervious => "impervious",
        Property::SuperDense => "super-dense",
    }
}

impl CardWriter<'_> {
    pub(super) fn each(&mut self, of: &Things, play: &[Step], otherwise: &[Step]) {
        let outer = self.words;
        let heading = format!("For {}", outer.each_of(of));
        if *of != Things::That {
            self.words = outer.about_one(of.noun());
        }
        if self.words.that == "that minion" {
            (self.words.actor, self.words.names_actor) = ("that minion", true);
        } else if *of == Things::Monster {
            self.words.actor = MONSTER;
        }
        self.words.measures_from = self.words.actor;
        self.always_section(heading, play);
        self.words = outer;
        self.section("If there is none", otherwise);
    }

    pub(super) fn acting(&mut self, who: &Things, on_target: bool) {
        let them = self.words.each_of(who);
        let aim = if on_target {
            format!(", targeting {}", self.words.target)
        } else {
            String::new()
        };
        self.rule(
            if who.noun() == Some(Noun::Minions) || them == "that minion" {
                format!("{} acts{aim}.", capitalized(&them))
            } else {
                format!("Perform {them}{aim}.")
            },
        );
    }

    /// Puts tokens on `what`, or takes them off.
    pub(super) fn put_tokens(&mut self, what: &str, amount: &Amount) {
        let words = self.words;
        self.rule(match super::amounts::negated(amount) {
            None => format!("Put {} on {what}.", words.with_count_noun(amount, "token")),
            Some(fewer) if words.is_tokens_here(&fewer) => {
                format!("Discard all tokens from {what}.")
            }
            Some(fewer) => format!(
                "Discard {} from {what}.",
                words.with_count_noun(&fewer, "token")
            ),
        });
    }
}
