//! Loads filters, conditions and events.

use super::Loader;
use crate::format::vocabulary::{ConditionWord, EventWord, FilterWord, PendingWord};
use crate::format::{Argument, Node};
use crate::monster::Condition::Board;
use crate::monster::{BoardCondition, Condition, Event, Filter, Pending, Subject};

impl Loader {
    pub(super) fn target_lines(&mut self, lines: Argument) -> Vec<Vec<Filter>> {
        lines
            .items()
            .iter()
            .map(|line| self.filters(line.items()))
            .collect()
    }

    pub(super) fn filters(&mut self, filters: &[Node]) -> Vec<Filter> {
        filters
            .iter()
            .filter_map(|filter| self.filter(filter.term()?.bind()?))
            .collect()
    }

    pub(super) fn filter(&mut self, word: FilterWord<Argument>) -> Option<Filter> {
        Some(match word {
            FilterWord::Threat => Filter::Threat,
            FilterWord::KnockedDown => Filter::KnockedDown,
            FilterWord::Facing => Filter::Facing,
            FilterWord::InView => Filter::InView,
            FilterWord::InBlindSpot => Filter::InBlindSpot,
            FilterWord::InRange => Filter::InRange,
            FilterWord::Within(spaces) => Filter::Within(spaces.whole()),
            FilterWord::Adjacent => Filter::Adjacent,
            FilterWord::InZone(zone) => Filter::InZone(self.id(zone)),
            FilterWord::Insane => Filter::Insane,
            FilterWord::Deaf => Filter::Deaf,
            FilterWord::AtLeast(stat, least) => Filter::AtLeast(self.stat(stat)?, least.whole()),
            FilterWord::LastToWound => Filter::LastToWound,
            FilterWord::Has(status) => Filter::Has(self.id(status)),
            FilterWord::Carries(tag) => Filter::Carries(self.id(tag)),
            FilterWord::Tagged(tag) => Filter::Tagged(self.id(tag)),
            FilterWord::Target => Filter::Target,
            FilterWord::User => Filter::User,
            FilterWord::Involved => Filter::Involved,
            FilterWord::Neighbor => Filter::Neighbor,
            FilterWord::NearTarget(spaces) => Filter::NearTarget(spaces.whole()),
            FilterWord::OnFlank => Filter::OnFlank,
            FilterWord::OnTerrain => Filter::OnTerrain,
            FilterWord::InTerrain(name) => {
                Filter::InTerrain(self.terrain_ref(name.text(), name.span))
            }
            FilterWord::NearThis(spaces) => Filter::NearThis(spaces.whole()),
            FilterWord::HasPriority => Filter::HasPriority,
            FilterWord::Controller => Filter::Controller,
            FilterWord::Last(deed) => Filter::Last(deed.word()?),
            FilterWord::ThisRound(deed) => Filter::ThisRound(deed.word()?),
            FilterWord::LastRound(deed) => Filter::LastRound(deed.word()?),
            FilterWord::Where(condition) => {
                Filter::Where(Box::new(self.condition(condition.word()?)?))
            }
            FilterWord::Not(filter) => Filter::Not(Box::new(self.filter(filter.word()?)?)),
            FilterWord::Closest => Filter::Closest,
            FilterWord::Furthest => Filter::Furthest,
            FilterWord::Random => Filter::Random,
            FilterWord::Most(stat) => Filter::Most(self.stat(stat)?),
            FilterWord::Least(stat) => Filter::Least(self.stat(stat)?),
            FilterWord::MostOf(amount) => Filter::MostOf(self.amount(amount)),
            FilterWord::LeastOf(amount) => Filter::LeastOf(self.amount(amount)),
            FilterWord::Chosen => Filter::Chosen,
        })
    }

    fn conditions(&mut self, conditions: Argument) -> Vec<Condition> {
        conditions
            .words()
            .filter_map(|word| self.condition(word))
            .collect()
    }

    pub(super) fn condition(&mut self, word: ConditionWord<Argument>) -> Option<Condition> {
        Some(match word {
            ConditionWord::InPlay(card) => Condition::InPlay(self.id(card)),
            ConditionWord::TrackHolds(track, cards) => {
                Condition::TrackHolds(self.id(track), cards.whole())
            }
            ConditionWord::CounterAtLeast(counter, least) => {
                Condition::CounterAtLeast(self.id(counter), least.whole())
            }
            ConditionWord::MoodsAtLeast(moods) => Condition::MoodsAtLeast(moods.whole()),
            ConditionWord::HealthAtMost(health) => Condition::HealthAtMost(health.whole()),
            ConditionWord::LevelAtLeast(level) => Condition::LevelAtLeast(level.whole()),
            ConditionWord::Rolls(face) => Condition::Rolls(face.whole()),
            ConditionWord::Not(inner) => Condition::Not(Box::new(self.condition(inner.word()?)?)),
            ConditionWord::All(several) => Condition::All(self.conditions(several)),
            ConditionWord::Any(several) => Condition::Any(self.conditions(several)),
            ConditionWord::Test(written) => {
                let test = self.comparison(written)?;
                if test
                    .left
                    .reads()
                    .chain(test.right.reads())
                    .all(Subject::is_of_deck)
                {
                    Condition::Test(test)
                } else {
                    Board(BoardCondition::Test(test))
                }
            }
            ConditionWord::TargetIs(who) => {
                Board(BoardCondition::TargetIs(self.filters(who.items())))
            }
            ConditionWord::AnySurvivor(who) => {
                Board(BoardCondition::AnySurvivor(self.filters(who.items())))
            }
            ConditionWord::Injured(injury) => Board(BoardCondition::Injured(self.id(injury))),
            ConditionWord::HitsAtLeast(hits) => Board(BoardCondition::HitsAtLeast(hits.whole())),
            ConditionWord::TargetDied => Board(BoardCondition::TargetDied),
            ConditionWord::WoundRollAtLeast(face) => {
                Board(BoardCondition::WoundRollAtLeast(face.whole()))
            }
            ConditionWord::AtTerrain(name) => Board(BoardCondition::AtTerrain(
                self.terrain_ref(name.text(), name.span),
            )),
            ConditionWord::MonsterIsDown => Board(BoardCondition::MonsterIsDown),
            ConditionWord::With(tag) => Board(BoardCondition::With(self.id(tag))),
            ConditionWord::AtLocation(tag) => Board(BoardCondition::AtLocation(self.id(tag))),
            ConditionWord::HitOn(part) => Board(BoardCondition::HitOn(part.word()?)),
            ConditionWord::From(origin) => Board(BoardCondition::From(origin.word()?)),
        })
    }

    pub(super) fn events(&mut self, events: Argument) -> Vec<Event> {
        events.words().filter_map(|word| self.event(word)).collect()
    }

    pub(super) fn event(&mut self, word: EventWord<Argument>) -> Option<Event> {
        Some(match word {
            EventWord::ShowdownStart => Event::ShowdownStart,
            EventWord::TurnStart => Event::TurnStart,
            EventWord::TurnEnd => Event::TurnEnd,
            EventWord::Wounded => Event::Wounded,
            EventWord::Reshuffled => Event::Reshuffled,
            EventWord::DeckExhausted => Event::DeckExhausted,
            EventWord::Signal(signal) => Event::Signal(self.id(signal)),
            EventWord::SurvivorDies => Event::SurvivorDies,
            EventWord::SurvivorDismembered => Event::SurvivorDismembered,
            EventWord::SurvivorDamaged => Event::SurvivorDamaged,
            EventWord::SurvivorAttacks => Event::SurvivorAttacks,
            EventWord::SurvivorEndsAct => Event::SurvivorEndsAct,
            EventWord::CriticalWound => Event::CriticalWound,
            EventWord::MonsterKnockedDown => Event::MonsterKnockedDown,
            EventWord::Collision => Event::Collision,
            EventWord::Grabbed => Event::Grabbed,
            EventWord::SurvivorEnters(zone) => Event::SurvivorEnters(self.id(zone)),
            EventWord::SurvivorActsIn(zone) => Event::SurvivorActsIn(self.id(zone)),
            EventWord::LocationHit(tag) => Event::LocationHit(self.id(tag)),
            EventWord::PerfectHit => Event::PerfectHit,
            EventWord::SurvivorsTurnStart => Event::SurvivorsTurnStart,
            EventWord::RoundEnd => Event::RoundEnd,
            EventWord::SurvivorStartsAct => Event::SurvivorStartsAct,
            EventWord::SurvivorEndsMove => Event::SurvivorEndsMove,
            EventWord::SurvivorStepsOn(zone) => Event::SurvivorStepsOn(self.id(zone)),
            EventWord::SurvivorKnockedDown => Event::SurvivorKnockedDown,
            EventWord::SurvivorGains(stat) => Event::SurvivorGains(self.stat(stat)?),
            EventWord::SurvivalAction => Event::SurvivalAction,
            EventWord::SurvivorEndsAttack => Event::SurvivorEndsAttack,
            EventWord::AfterDamage => Event::AfterDamage,
            EventWord::MinionDies => Event::MinionDies,
            EventWord::Before(what) => Event::Before(self.pending(what.word()?)?),
        })
    }

    fn pending(&mut self, word: PendingWord<Argument>) -> Option<Pending> {
        Some(match word {
            PendingWord::Wound => Pending::Wound,
            PendingWord::Failure => Pending::Failure,
            PendingWord::Trap => Pending::Trap,
            PendingWord::Reaction => Pending::Reaction,
            PendingWord::Hits => Pending::Hits,
            PendingWord::MonsterAttack => Pending::MonsterAttack,
            PendingWord::MonsterHits => Pending::MonsterHits,
            PendingWord::Damage => Pending::Damage,
            PendingWord::BrainDamage => Pending::BrainDamage,
            PendingWord::SevereInjury => Pending::SevereInjury,
            PendingWord::InjuryRoll => Pending::InjuryRoll,
            PendingWord::BrainTrauma => Pending::BrainTrauma,
            PendingWord::TraumaRoll => Pending::TraumaRoll,
            PendingWord::Gain(stat) => Pending::Gain(self.stat(stat)?),
            PendingWord::Knockdown => Pending::Knockdown,
            PendingWord::Knockback => Pending::Knockback,
            PendingWord::Collision => Pending::Collision,
            PendingWord::Grab => Pending::Grab,
            PendingWord::Death => Pending::Death,
            PendingWord::Targeted => Pending::Targeted,
            PendingWord::MonsterMove => Pending::MonsterMove,
            PendingWord::MonsterKnockdown => Pending::MonsterKnockdown,
            PendingWord::Draw => Pending::Draw,
        })
    }
}
