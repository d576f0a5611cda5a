//! One pass of the rules over a monster: what they share, and what `allow` silences.

use super::Rule;
use super::slow_analyses::SlowAnalyses;
use super::usage::Usage;
use crate::analysis::AnalysisError;
use crate::analysis::card_damage::CardDamage;
use crate::analysis::health::Health;
use crate::analysis::won_fights::WonFights;
use crate::format::vocabulary::Group;
use crate::format::{Diagnostic, Diagnostics, Severity, Span};
use crate::monster::{AbilityKind, Allow, Card, CardId, CardKind, Monster, Owner};
use crate::summary::Summary;

/// What a piece of advice is about, and so where an `allow` can silence it.
#[derive(Clone, Copy)]
pub(super) enum About {
    Monster,
    /// By its place among the levels.
    Level(usize),
    Record(Owner),
}

impl From<CardId> for About {
    fn from(card: CardId) -> Self {
        Self::Record(Owner::Card(card))
    }
}

impl From<Owner> for About {
    fn from(owner: Owner) -> Self {
        Self::Record(owner)
    }
}

pub(super) struct Review<'a> {
    pub monster: &'a Monster,
    pub usage: Usage,
    /// `None` when only instant advice is wanted, so that nothing may be solved or simulated.
    pub slow_analyses: Option<&'a SlowAnalyses<'a>>,
    /// The rule being checked.
    code: &'static str,
    found: Diagnostics,
}

impl<'a> Review<'a> {
    pub(super) fn new(monster: &'a Monster, slow_analyses: Option<&'a SlowAnalyses<'a>>) -> Self {
        Self {
            monster,
            usage: Usage::of(monster),
            slow_analyses,
            code: "",
            found: Diagnostics::default(),
        }
    }

    pub(super) fn run(mut self, rules: &[&Rule]) -> Vec<Diagnostic> {
        for rule in rules {
            self.code = rule.code;
            (rule.check)(&mut self);
        }
        self.found.into_iter().collect()
    }

    pub(super) fn cards(
        &self,
        kind: CardKind,
    ) -> impl Iterator<Item = (CardId, &'a Card)> + use<'a> {
        self.monster
            .cards
            .entries()
            .filter(move |(_, card)| card.kind == kind)
    }

    /// The figure, if there is one. A runaway is reported, as an error that nothing silences.
    pub(super) fn ok_or_report<T>(&mut self, figure: Result<T, AnalysisError>) -> Option<T> {
        if let Err(runaway @ AnalysisError::Runaway(_)) = figure
            && self
                .found
                .iter()
                .all(|found| found.severity != Severity::Error)
        {
            self.found
                .push_even_if_full(Summary::of(self.monster).analysis_error(runaway));
        }
        figure.ok()
    }

    /// The deck model of each level that has been solved, with the level's place.
    pub(super) fn healths(&mut self) -> Vec<(usize, &'a Health)> {
        let solved = self
            .slow_analyses
            .map_or(&[][..], SlowAnalyses::healths)
            .iter()
            .enumerate();
        let mut healths = Vec::new();
        for (level, health) in solved {
            if let Some(health) = self.ok_or_report(health.as_ref().map_err(|&error| error))
                && health.method.is_reliable()
            {
                healths.push((level, health));
            }
        }
        healths
    }

    /// `None` if too few of the level's showdowns are won.
    pub(super) fn won_fights(&mut self, level: usize) -> Option<WonFights> {
        let played = self.slow_analyses?.won_fights(level);
        self.ok_or_report(played).flatten()
    }

    /// The cards that a level can be dealt and that deal damage, the softest first.
    pub(super) fn damages(&mut self, level: usize) -> Vec<CardDamage> {
        let damages = self
            .slow_analyses
            .and_then(|slow| self.ok_or_report(slow.damages(level)));
        let is_known = |card: &CardDamage| card.damage > 0.0 && card.method.is_reliable();
        damages.into_iter().flatten().filter(is_known).collect()
    }

    /// Gives advice on a whole record: what is wrong and why, then how to mend it.
    pub(super) fn advise(
        &mut self,
        about: impl Into<About>,
        message: impl Into<String>,
        help: impl AsRef<str>,
    ) {
        let (about, monster) = (about.into(), self.monster);
        let span = match about {
            About::Level(level) => monster.levels[level].span,
            About::Record(Owner::Card(id)) => monster.cards[id].span,
            About::Record(Owner::HitLocation(id)) => monster.hit_locations[id].span,
            About::Record(Owner::Minion(id)) => monster.minions[id].span,
            About::Record(Owner::Terrain(id)) => monster.terrain[id].span,
            About::Record(Owner::Ability(id)) => monster.abilities[id].span,
            About::Monster
            | About::Record(Owner::BasicAction | Owner::Instinct | Owner::Rewards) => monster.span,
        };
        self.advise_at(span, about, message, help);
    }

    /// Gives advice on one part of a record.
    pub(super) fn advise_at(
        &mut self,
        span: Span,
        about: impl Into<About>,
        message: impl Into<String>,
        help: impl AsRef<str>,
    ) {
        let about = about.into();
        if !self.is_allowed(about) {
            let advice = self
                .monster
                .sources
                .error(span, self.code, message)
                .warning()
                .help(help);
            self.found.push(advice.within(self.title(about).as_deref()));
        }
    }

    /// Whether an `allow` silences the current rule for `about`. Levels silence advice on a card
    /// only if every level that uses the card allows it.
    pub(super) fn is_allowed(&self, about: About) -> bool {
        let monster = self.monster;
        let allows = |codes: &[Allow]| codes.iter().any(|allow| allow.code == self.code);
        allows(&monster.allow)
            || match about {
                About::Level(level) => allows(&monster.levels[level].allow),
                About::Record(Owner::Card(card)) => {
                    let mut levels = self.usage.levels_using(card).peekable();
                    allows(&monster.cards[card].allow)
                        || (levels.peek().is_some()
                            && levels.all(|level| allows(&monster.levels[level].allow)))
                }
                About::Monster | About::Record(_) => false,
            }
    }

    fn title(&self, about: About) -> Option<String> {
        let monster = self.monster;
        Some(match about {
            About::Monster => return None,
            About::Level(level) => Group::Level.titled(&monster.levels[level].name),
            About::Record(Owner::BasicAction) => "the basic action".to_owned(),
            About::Record(Owner::Rewards) => "the rewards".to_owned(),
            About::Record(Owner::Ability(id)) => {
                let noun = match monster.abilities[id].kind {
                    AbilityKind::Status => "status",
                    AbilityKind::Waiting => "waiting rule of",
                    AbilityKind::Mark(_) => "mark",
                    AbilityKind::State(_) => "state",
                    AbilityKind::Personal => "ability",
                    AbilityKind::Weapon => "weapon",
                    AbilityKind::Gear => "gear",
                };
                format!("the {noun} \"{}\"", monster.abilities[id].name)
            }
            About::Record(Owner::Instinct) => "the instinct".to_owned(),
            About::Record(Owner::Card(id)) => Group::Card.titled(&monster.cards[id].name),
            About::Record(Owner::HitLocation(id)) => {
                Group::HitLocation.titled(&monster.hit_locations[id].name)
            }
            About::Record(Owner::Minion(id)) => Group::Minion.titled(&monster.minions[id].name),
            About::Record(Owner::Terrain(id)) => Group::Terrain.titled(&monster.terrain[id].name),
        })
    }
}
