//! The survivors whom filters pick, as parts of a sentence.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Wording, YOU, clause, count, list, lower};
use crate::monster::{Amount, Deed, Filter, Product, Quantity, Whose};

impl Wording<'_> {
    /// Whom some filters describe: "closest threat, facing, in range".
    pub(crate) fn who(self, filters: &[Filter]) -> String {
        let (selectors, tests): (Vec<&Filter>, Vec<&Filter>) =
            filters.iter().partition(|filter| filter.selects());
        let (first, ties) = selectors
            .split_first()
            .map_or((None, &[][..]), |(first, ties)| (Some(*first), ties));
        let is_adjective = |filter: &&Filter| {
            use Filter::{Adjacent, Closest, Deaf, Furthest, Insane, KnockedDown, Random, Tagged};
            matches!(
                filter,
                Closest | Furthest | Random | Adjacent | Insane | Deaf | KnockedDown | Tagged(_)
            )
        };
        let (before, after): (Vec<&Filter>, Vec<&Filter>) = first
            .into_iter()
            .chain(tests)
            .filter(|&filter| *filter != Filter::Threat)
            .partition(is_adjective);
        let mut words: String = before
            .iter()
            .map(|filter| format!("{} ", self.filter(filter).replace(' ', "-")))
            .collect();
        words += if filters.contains(&Filter::Threat) {
            "threat"
        } else {
            "survivor"
        };
        // "Facing" is the game's own shorthand, and reads only in a list with commas.
        let is_listed = after.contains(&&Filter::Facing);
        for (index, filter) in after.iter().enumerate() {
            let phrase = self.filter(filter);
            words += if index > 0 || is_listed { ", " } else { " " };
            if matches!(filter, Filter::LastToWound | Filter::Last(_)) {
                words += "who was ";
            } else if index == 0
                && !is_listed
                && ["not ", "the ", YOU]
                    .iter()
                    .any(|it| phrase.starts_with(it))
            {
                words += "who is ";
            }
            words += &phrase;
        }
        if !ties.is_empty() {
            let ties: Vec<String> = ties.iter().map(|filter| self.filter(filter)).collect();
            words += &format!(" (on a tie: {})", ties.join(", then "));
        }
        words
    }

    /// As [`Self::who`], for one survivor and with its article.
    pub(super) fn one_who(self, filters: &[Filter]) -> String {
        match filters {
            [Filter::Target | Filter::User | Filter::Involved] => self.filter(&filters[0]),
            _ if filters.iter().any(Filter::selects) => format!("the {}", self.who(filters)),
            _ => format!("the {}", self.who(&[&[Filter::Closest], filters].concat())),
        }
    }

    /// That the target passes all the `filters`, or that they fail one: "the target is insane".
    pub(super) fn target_is(self, filters: &[Filter], holds: bool) -> String {
        let is = |holds| if holds { "is" } else { "is not" };
        let predicate = |mut filter: &Filter| {
            let mut holds = holds;
            while let Filter::Not(inner) = filter {
                (filter, holds) = (inner, !holds);
            }
            let (phrase, not) = (self.filter(filter), if holds { "" } else { "does not " });
            match phrase.split_once(' ') {
                Some(("with", what)) => {
                    format!("{not}{} {what}", if holds { "has" } else { "have" })
                }
                Some(("carrying", what)) => {
                    format!("{not}{} {what}", if holds { "carries" } else { "carry" })
                }
                _ if *filter == Filter::Facing => format!("{} in front of the monster", is(holds)),
                _ => format!("{} {phrase}", is(holds)),
            }
        };
        let verbs = filters
            .iter()
            .map(|it| clause(self.target, &predicate(it))[self.target.len() + 1..].to_owned());
        if filters.is_empty() {
            return self.does(&format!("{} alive", is(holds)));
        }
        format!(
            "{} {}",
            self.target,
            list(verbs, if holds { "and" } else { "or" })
        )
    }

    fn filter(self, filter: &Filter) -> String {
        let (names, target) = (&self.monster.names, self.target);
        match *filter {
            Filter::Threat => "a threat".to_owned(),
            Filter::KnockedDown => "knocked down".to_owned(),
            Filter::InView => "in field of view".to_owned(),
            Filter::InBlindSpot => "in the blind spot".to_owned(),
            Filter::OnFlank => "on the monster's flank".to_owned(),
            Filter::InRange => "in range".to_owned(),
            Filter::Within(spaces) => format!("within {}", count(spaces, "space")),
            Filter::InZone(zone) => format!("in the {} zone", self.monster.zones[zone].name),
            Filter::AtLeast(stat, least) => format!("with {least}+ {}", self.holding(stat)),
            Filter::LastToWound => "last to wound".to_owned(),
            Filter::Has(status) => format!("with {}", self.monster.abilities[status].name),
            Filter::Carries(tag) => format!("carrying {} gear", names.tags[tag]),
            Filter::Tagged(tag) => names.tags[tag].clone(),
            Filter::Target => target.to_owned(),
            Filter::User => self.user.to_owned(),
            Filter::Involved => "that survivor".to_owned(),
            Filter::Neighbor => format!("adjacent to {target}"),
            Filter::NearTarget(spaces) => format!("within {} of {target}", count(spaces, "space")),
            Filter::OnTerrain => "on terrain".to_owned(),
            Filter::InTerrain(terrain) => format!("in {}", self.terrain(terrain)),
            Filter::NearThis(0) => "in this".to_owned(),
            Filter::NearThis(spaces) => format!("within {} of this", count(spaces, "space")),
            Filter::HasPriority => "with the priority target token".to_owned(),
            Filter::Controller => "the monster controller".to_owned(),
            Filter::Last(Deed::Attacked) => "last to attack".to_owned(),
            Filter::Last(Deed::Wounded) => "last to wound".to_owned(),
            Filter::Last(deed) => format!("last {}", done(deed)),
            Filter::ThisRound(deed) => format!("{} this round", done(deed)),
            Filter::LastRound(deed) => format!("{} last round", done(deed)),
            Filter::Where(ref condition) => format!(
                "for whom {}",
                self.calling_target("that survivor").condition(condition)
            ),
            Filter::Not(ref filter) => self.negated_filter(filter),
            Filter::Most(stat) => format!("with the most {}", self.holding(stat)),
            Filter::Least(stat) if stat.is_token() => {
                format!("with the fewest {}", self.holding(stat))
            }
            Filter::Least(stat) => format!("with the least {}", self.stat(stat)),
            Filter::MostOf(ref amount) => format!("with the most {}", self.score(amount)),
            Filter::LeastOf(ref amount) => format!("with the least {}", self.score(amount)),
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
            format!("with under {least} {}", self.holding(stat))
        } else if matches!(filter, Filter::Target | Filter::User | Filter::Involved) {
            format!("other than {phrase}")
        } else if matches!(filter, Filter::Has(_) | Filter::HasPriority) {
            phrase.replacen("with", "without", 1)
        } else {
            format!("not {phrase}")
        }
    }

    /// What survivors are ranked by.
    fn score(self, amount: &Amount) -> String {
        if let ([Product { times: 1, of }], 0) = (&amount.products[..], amount.constant)
            && let [Quantity::Of(Whose::Target, measure)] = of[..]
        {
            self.measure(measure)
        } else {
            format!(
                "of {}",
                self.calling_target("that survivor").in_full(amount)
            )
        }
    }
}

fn done(deed: Deed) -> &'static str {
    match deed {
        Deed::Attacked => "attacking",
        Deed::Wounded => "wounding",
        Deed::Targeted => "targeted",
        Deed::Damaged => "damaged",
        Deed::Grabbed => "grabbed",
        Deed::Collided => "run into",
    }
}
