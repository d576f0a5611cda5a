//! The survivors whom filters pick, as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::injuries::lasting_injury;
use super::things::property;
use super::{Wording, YOU, count, lower, with_article};
use crate::monster::{Amount, Deed, Filter, Measure, Noun, Property, Quantity, Whose};

impl Wording<'_> {
    /// Whom some filters describe: "closest threat, facing, in range".
    pub(crate) fn who(self, filters: &[Filter]) -> String {
        self.described(Noun::Survivors, filters, false)
    }

    /// As [`Self::who`], for any noun.
    pub(super) fn described(self, noun: Noun, filters: &[Filter], is_plural: bool) -> String {
        let (selectors, tests): (Vec<&Filter>, Vec<&Filter>) =
            filters.iter().partition(|filter| filter.selects());
        let (first, ties) = selectors
            .split_first()
            .map_or((None, &[][..]), |(first, ties)| (Some(*first), ties));
        let head = filters.iter().find(|it| self.is_head(noun, it));
        let mut rest = Vec::from_iter(
            first
                .into_iter()
                .chain(tests)
                .filter(|&it| Some(it) != head),
        );
        let floor = take_floor(&mut rest);
        let is_from_actor = self.names_actor || noun == Noun::Spaces;
        let (mut before, after): (Vec<&Filter>, Vec<&Filter>) = rest
            .iter()
            .partition(|it| self.is_adjective(it) && !(is_from_actor && ***it == Filter::Adjacent));
        before.sort_by_key(|it| (!it.selects(), !matches!(it, Filter::Not(_))));
        let adjective = |filter: &&Filter| {
            if let Filter::Not(inner) = filter {
                return format!("non-{} ", self.filter(inner));
            }
            format!("{} ", self.filter(filter).replace(' ', "-"))
        };
        let mut words: String = before.iter().map(adjective).collect();
        words += &self.head(noun, filters, is_plural);
        // "Facing" is the game's own shorthand, and reads only in a list with commas.
        let is_listed = after.contains(&&Filter::Facing) && !self.is_subject;
        let mut phrases = self.phrases(noun, &after, is_plural);
        if let (Some(least), Some(most)) = (floor, phrases.first_mut()) {
            *most += &format!(" (at least {least})");
        }
        if !self.is_anywhere && !filters.iter().any(Filter::names_a_pile) {
            phrases.extend((noun == Noun::Cards).then(|| "in play".to_owned()));
            let is_drawn = filters.contains(&Filter::Is(Property::InUse));
            phrases
                .extend((noun == Noun::Locations && !is_drawn).then(|| "in the deck".to_owned()));
        }
        for (index, phrase) in phrases.iter().enumerate() {
            words += match index {
                0 if !is_listed => " ",
                _ if self.is_subject => " and ",
                _ => ", ",
            };
            if phrase.starts_with("last ") {
                words += "who was ";
            } else if index == 0
                && !is_listed
                && !phrase.contains("having ")
                && ["not ", "the ", "one ", YOU]
                    .iter()
                    .any(|it| phrase.starts_with(it))
            {
                words += &format!(
                    "{} {} ",
                    pronoun(noun),
                    if is_plural { "are" } else { "is" }
                );
            }
            words += &phrase.replacen("having ", "who has ", 1).replacen(
                "not who has",
                "who has not",
                1,
            );
        }
        if !ties.is_empty() {
            let ties: Vec<String> = ties.iter().map(|filter| self.filter(filter)).collect();
            words = format!("{words} (on a tie: {})", ties.join(", then ")).replace(") (", "; ");
        }
        words
    }

    /// A phrase for each filter. A pair that leaves one distance becomes one phrase.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the rest read the same for every noun"
    )]
    fn phrases(self, noun: Noun, filters: &[&Filter], is_plural: bool) -> Vec<String> {
        let outer = Self {
            names_actor: self.names_actor || noun != Noun::Survivors,
            ..self
        };
        let words = if noun == Noun::Survivors {
            outer
        } else {
            outer.about_one(Some(noun))
        };
        let phrase = |&filter: &&Filter| match filter {
            Filter::Where(condition) if noun != Noun::Survivors => {
                format!("for which {}", words.condition(condition))
            }
            Filter::MostOf(_) | Filter::LeastOf(_) => words.filter(filter),
            _ if has_alternatives(filter) => format!(
                "{} {}",
                pronoun(noun),
                outer.predicate(filter, true, is_plural)
            ),
            Filter::Facing if self.is_subject => format!("in front of {}", self.actor),
            Filter::Near { to, within: 0, .. } if noun == Noun::Spaces => {
                format!("under {}", self.one_of(to))
            }
            Filter::Near {
                to,
                within: 1,
                side: None,
            } if noun == Noun::Gear => format!("next to {} in the grid", self.one_of(to)),
            _ => outer.filter(filter),
        };
        let mut phrases = Vec::from_iter(filters.iter().map(phrase));
        let reach = |phrase: &str| {
            let (spaces, rest) = phrase.strip_prefix("within ")?.split_once(" space")?;
            Some((
                spaces.parse::<i32>().ok()?,
                rest.trim_start_matches('s').to_owned(),
            ))
        };
        let pair = phrases.iter().enumerate().find_map(|(index, outer)| {
            let (spaces, _) = reach(outer)?;
            let is_inner = |it: &String| {
                it.strip_prefix("not ")
                    .and_then(reach)
                    .is_some_and(|(inner, _)| inner + 1 == spaces)
            };
            Some((index, phrases.iter().position(is_inner)?))
        });
        if let Some((outer, inner)) = pair {
            phrases[outer] = phrases[outer]
                .replacen("within", "exactly", 1)
                .replacen(" of ", " from ", 1);
            phrases.remove(inner);
        }
        phrases
    }

    /// Whether it is said before the noun.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest are phrases")]
    fn is_adjective(self, filter: &Filter) -> bool {
        use Filter::{
            Adjacent, Closest, Deaf, Furthest, Insane, Is, Keyword, KnockedDown, Not, Random,
            Tagged,
        };
        match filter {
            Closest | Furthest | Random | Adjacent | Insane | Deaf | KnockedDown | Tagged(_) => {
                true
            }
            Is(_) | Keyword(..) => !self.filter(filter).contains(' '),
            Not(inner) => {
                matches!(**inner, Deaf | Insane | Tagged(_) | Is(_)) && self.is_adjective(inner)
            }
            _ => false,
        }
    }

    /// As [`Self::who`], for one survivor and with its article.
    pub(super) fn one_who(self, filters: &[Filter]) -> String {
        self.picked(Noun::Survivors, filters, |phrase| {
            match filters.iter().any(Filter::selects) {
                true => format!("the {phrase}"),
                false => format!("the {}", self.who(&[&[Filter::Closest], filters].concat())),
            }
        })
    }

    pub(super) fn filter(self, filter: &Filter) -> String {
        let (names, target) = (&self.monster.names, self.target);
        match *filter {
            Filter::Threat => "a threat".to_owned(),
            Filter::KnockedDown => "knocked down".to_owned(),
            Filter::InView => "in field of view".to_owned(),
            Filter::InBlindSpot => "in the blind spot".to_owned(),
            Filter::OnFlank => "on the monster's flank".to_owned(),
            Filter::Adjacent if self.names_actor => format!("adjacent to {}", self.actor),
            Filter::InRange if self.names_actor => format!("in range of {}", self.actor),
            Filter::InRange => "in range".to_owned(),
            Filter::Within(0) => format!("under {}", self.actor),
            Filter::Within(spaces) if self.names_actor => {
                format!("within {} of {}", count(spaces, "space"), self.actor)
            }
            Filter::Within(spaces) => format!("within {}", count(spaces, "space")),
            Filter::InZone(zone) => format!("in the {}", self.monster.zones[zone].title()),
            Filter::AtLeast(stat, least) => format!("with {least}+ {}", self.holding(stat)),
            Filter::Has(status) => format!("with {}", self.monster.abilities[status].name),
            Filter::Carries(tag) => format!("carrying {} gear", names.tags[tag]),
            Filter::Tagged(tag) => names.tags[tag].clone(),
            Filter::Target => target.to_owned(),
            Filter::User => self.user.to_owned(),
            Filter::Involved => self.involved().to_owned(),
            Filter::Neighbor => format!("adjacent to {target}"),
            Filter::NearTarget(spaces) => format!("within {} of {target}", count(spaces, "space")),
            Filter::OnTerrain => "on terrain".to_owned(),
            Filter::InTerrain(terrain) => format!("in {}", self.terrain(terrain)),
            Filter::NearThis(0) => format!("in {}", self.this),
            Filter::NearThis(spaces) => {
                format!("within {} of {}", count(spaces, "space"), self.this)
            }
            Filter::HasPriority => "with the priority target token".to_owned(),
            Filter::Controller => "the monster controller".to_owned(),
            Filter::Last(Deed::Attacked) => "last to attack".to_owned(),
            Filter::Last(Deed::Wounded) => "last to wound".to_owned(),
            Filter::Last(deed) => format!("last {}", done(deed)),
            Filter::ThisRound(deed) => format!("{} this round", done(deed)),
            Filter::LastRound(deed) => format!("{} last round", done(deed)),
            Filter::Where(ref condition) => {
                let claim = self.calling_target("that survivor").condition(condition);
                match claim.strip_prefix("that survivor's ") {
                    Some(rest) => format!("whose {rest}"),
                    None => format!("for whom {claim}"),
                }
            }
            Filter::Not(ref filter) => self.negated_filter(filter),
            Filter::JustNow(deed) => format!("just {}", done(deed)),
            Filter::Those => "among those targets".to_owned(),
            Filter::Suffered(injury) => format!("with {}", lasting_injury(injury)),
            Filter::Is(it) => property(it).to_owned(),
            Filter::Named(ref name) => self.name(name),
            Filter::In(pile) => self.in_pile(pile),
            Filter::WornOn(part) => format!("worn on the {}", lower(part)),
            Filter::Near {
                ref to,
                within,
                side,
            } => {
                let other = self.one_of(to);
                match (within, side) {
                    (0, _) => format!("on the space of {other}"),
                    (1, None) => format!("adjacent to {other}"),
                    (_, None) => format!("within {} of {other}", count(within, "space")),
                    (1, Some(side)) => format!("just {} of {other}", lower(side)),
                    (_, Some(side)) => {
                        format!("up to {within} spaces straight {} of {other}", lower(side))
                    }
                }
            }
            Filter::Among(ref things) => self.one_of(things),
            Filter::AnyOf(_) => format!("who {}", self.predicate(filter, true, false)),
            Filter::Keyword(ref name, _) => name.clone(),
            Filter::MostOf(ref amount) => format!("with the most {}", self.score(amount)),
            Filter::LeastOf(ref amount) => {
                let score = self.score(amount);
                format!(
                    "with the {} {score}",
                    if score.contains("tokens") {
                        "fewest"
                    } else {
                        "least"
                    }
                )
            }
            Filter::ClosestTo(ref things) => format!("closest to {}", self.one_of(things)),
            Filter::FurthestFrom(ref things) => format!("furthest from {}", self.each_of(things)),
            Filter::Opposite => format!("adjacent to the monster, opposite {target}"),
            Filter::Chosen => "of the players' choice".to_owned(),
            Filter::Facing
            | Filter::Adjacent
            | Filter::Insane
            | Filter::Deaf
            | Filter::Closest
            | Filter::Furthest
            | Filter::Random => lower(filter),
        }
    }

    fn negated_filter(self, filter: &Filter) -> String {
        let phrase = self.filter(filter);
        if let Filter::AtLeast(stat, least) = *filter {
            let what = self.holding(stat);
            match least {
                1 if stat.is_count() => format!("with no {what}"),
                _ if stat.is_token() => format!("with fewer than {least} {what}"),
                _ => format!("with less than {least} {what}"),
            }
        } else if let Filter::Named(_) = filter {
            format!("other than {}", with_article(&phrase))
        } else if matches!(
            filter,
            Filter::Target | Filter::User | Filter::Involved | Filter::Among(_)
        ) {
            format!("other than {phrase}")
        } else if matches!(
            filter,
            Filter::Has(_) | Filter::HasPriority | Filter::Suffered(_)
        ) {
            phrase.replacen("with", "without", 1)
        } else {
            format!("not {phrase}")
        }
    }

    /// What survivors are ranked by.
    fn score(self, amount: &Amount) -> String {
        if let Some(&Quantity::Of(Whose::Target, measure)) = amount.as_quantity() {
            self.measure(measure)
        } else if let Some(&Quantity::That(it)) = amount.as_quantity() {
            super::sums::feature(it, self.is_minion).to_owned()
        } else if let Some(Quantity::Keyword(name, _)) = amount.as_quantity() {
            name.clone()
        } else {
            let sum = self.calling_target("that survivor").amount(amount);
            let sum = sum.replace("that survivor's ", "");
            sum.trim_start_matches("the number of ").to_owned()
        }
    }
}

/// Takes out an `AtLeast` of the very stat that the first filter ranks by, and returns its number.
fn take_floor(filters: &mut Vec<&Filter>) -> Option<i32> {
    let Filter::MostOf(score) = filters.first()? else {
        return None;
    };
    let &Quantity::Of(Whose::Target, Measure::Stat(ranked)) = score.as_quantity()? else {
        return None;
    };
    let index = filters
        .iter()
        .position(|it| matches!(it, Filter::AtLeast(stat, _) if *stat == ranked))?;
    let &Filter::AtLeast(_, least) = filters.remove(index) else {
        return None;
    };
    Some(least)
}

fn pronoun(noun: Noun) -> &'static str {
    if noun == Noun::Survivors {
        "who"
    } else {
        "that"
    }
}

fn has_alternatives(filter: &Filter) -> bool {
    matches!(filter, Filter::AnyOf(_))
        || matches!(filter, Filter::Not(inner) if has_alternatives(inner))
}

pub(super) fn done(deed: Deed) -> &'static str {
    match deed {
        Deed::Attacked => "having attacked",
        Deed::Wounded => "having wounded the monster",
        Deed::Targeted => "targeted",
        Deed::Damaged => "damaged",
        Deed::Grabbed => "grabbed",
        Deed::Injured => "injured",
        Deed::Collided => "run into",
    }
}
