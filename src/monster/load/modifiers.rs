//! Loads modifiers and weapon keywords.

use super::Loader;
use crate::format::Argument;
use crate::format::vocabulary::{KeywordWord, ModifierWord};
use crate::monster::{Amount, Attribute, Keyword, Modifier, Stat, Subject};

/// A keyword and its number, which is 1 for those that take none.
pub(super) fn keyword(word: KeywordWord<Argument>) -> (Keyword, i32) {
    match word {
        KeywordWord::Deadly => (Keyword::Deadly, 1),
        KeywordWord::Sharp => (Keyword::Sharp, 1),
        KeywordWord::Devastating(wounds) => (Keyword::Devastating, wounds.whole()),
        KeywordWord::Savage => (Keyword::Savage, 1),
        KeywordWord::Paired => (Keyword::Paired, 1),
        KeywordWord::Slow => (Keyword::Slow, 1),
        KeywordWord::Cumbersome => (Keyword::Cumbersome, 1),
        KeywordWord::Block(hits) => (Keyword::Block, hits.whole()),
        KeywordWord::Frail => (Keyword::Frail, 1),
        KeywordWord::TwoHanded => (Keyword::TwoHanded, 1),
        KeywordWord::Reach(spaces) => (Keyword::Reach, spaces.whole()),
        KeywordWord::Unwieldy => (Keyword::Unwieldy, 1),
        KeywordWord::EarlyIron => (Keyword::EarlyIron, 1),
        KeywordWord::Deflect(hits) => (Keyword::Deflect, hits.whole()),
    }
}

impl Loader {
    pub(super) fn modifiers(&mut self, modifiers: Argument) -> Vec<Modifier> {
        let each = |word| {
            self.unless_absent(|loader| loader.modifier(word))
                .unwrap_or_default()
        };
        modifiers.words().flat_map(each).collect()
    }

    /// Reports a `When` among the modifiers of a step that hands out tokens: a token's value is
    /// fixed when it is given.
    pub(super) fn token_modifiers(
        &mut self,
        modifiers: Vec<Modifier>,
        written: Argument,
    ) -> Vec<Modifier> {
        if modifiers.iter().any(|modifier| !modifier.when.is_empty()) {
            let help = "put the step inside an `If`, or give a status that has the `When`";
            self.report(
                written.span,
                "bad-value",
                "a token cannot have a `When`",
                help,
            );
        }
        modifiers
    }

    /// Loads one modifier word. A `When` gives all the modifiers inside it.
    pub(super) fn modifier(&mut self, word: ModifierWord<Argument>) -> Option<Vec<Modifier>> {
        let fixed = |attribute, amount| Some(vec![Modifier::fixed(attribute, amount)]);
        let (attribute, amount) = match word {
            ModifierWord::Damage(amount) => (Attribute::Damage, Some(amount)),
            ModifierWord::Speed(amount) => (Attribute::Speed, Some(amount)),
            ModifierWord::Accuracy(amount) => (Attribute::Accuracy, Some(amount)),
            ModifierWord::Toughness(amount) => (Attribute::Toughness, Some(amount)),
            ModifierWord::Movement(amount) => (Attribute::Movement, Some(amount)),
            ModifierWord::Evasion(amount) => (Attribute::Evasion, Some(amount)),
            ModifierWord::Luck(amount) => (Attribute::Luck, Some(amount)),
            ModifierWord::GrabDamage(amount) => (Attribute::GrabDamage, Some(amount)),
            ModifierWord::MaxRange(amount) => (Attribute::MaxRange, Some(amount)),
            ModifierWord::SurvivalCost(action, amount) => {
                (Attribute::cost_of(action.word()?), Some(amount))
            }
            ModifierWord::ExtraDraws(amount) => (Attribute::ExtraDraws, Some(amount)),
            ModifierWord::AllAreThreats => (Attribute::AllAreThreats, None),
            ModifierWord::Indomitable => (Attribute::Indomitable, None),
            ModifierWord::NoDraw => (Attribute::NoDraw, None),
            ModifierWord::AllRelentless => (Attribute::AllRelentless, None),
            ModifierWord::Bonus { stat, amount } => (self.bonus_to(stat)?, Some(amount)),
            ModifierWord::Cannot(what) => (Attribute::Cannot(what.word()?), None),
            ModifierWord::Armor { amount, location } => (
                location
                    .word()
                    .map_or(Attribute::ArmorEverywhere, Attribute::Armor),
                Some(amount),
            ),
            ModifierWord::ExtraUses(action, amount) => {
                (Attribute::ExtraUses(action.word()?), Some(amount))
            }
            ModifierWord::BleedingLimit(amount) => (Attribute::BleedingLimit, Some(amount)),
            ModifierWord::HoldsPriority => (Attribute::HoldsPriority, None),
            ModifierWord::NoThreat => (Attribute::NoThreat, None),
            ModifierWord::ActsFirst => (Attribute::ActsFirst, None),
            ModifierWord::IgnoresFirstStrike => (Attribute::IgnoresFirstStrike, None),
            ModifierWord::Affinity(colour, amount) => {
                (Attribute::Affinity(colour.word()?), Some(amount))
            }
            ModifierWord::OffBoard => (Attribute::OffBoard, None),
            ModifierWord::Untargetable => (Attribute::Untargetable, None),
            ModifierWord::InBlindSpot => (Attribute::InBlindSpot, None),
            ModifierWord::PerfectOn(face) => (Attribute::PerfectOn, Some(face)),
            ModifierWord::AutoHits => (Attribute::AutoHits, None),
            ModifierWord::AutoCritical => (Attribute::AutoCritical, None),
            ModifierWord::Range(amount) => (Attribute::Range, Some(amount)),
            ModifierWord::SuperDense => (Attribute::SuperDense, None),
            ModifierWord::Impervious => (Attribute::Impervious, None),
            ModifierWord::HitsLand(part) => (Attribute::HitsLand(part.word()?), None),
            ModifierWord::Exactly(number, amount) => {
                (Attribute::Exactly(number.word()?), Some(amount))
            }
            ModifierWord::NoBlindSpot => (Attribute::NoBlindSpot, None),
            ModifierWord::BlindSpot(zone) => (Attribute::BlindSpot(self.id(zone)), None),
            ModifierWord::Gains(word) => {
                let (keyword, number) = keyword(word.word()?);
                return fixed(Attribute::Gains(keyword), number);
            }
            ModifierWord::Loses(word) => {
                return fixed(Attribute::Loses(keyword(word.word()?).0), 1);
            }
            ModifierWord::When(condition, modifiers) => {
                return self.conditional(condition, modifiers);
            }
        };
        let amount = amount.map_or(Amount::fixed(1), |amount| self.amount(amount));
        Some(vec![Modifier {
            attribute,
            amount,
            when: Vec::new(),
        }])
    }

    fn bonus_to(&mut self, written: Argument) -> Option<Attribute> {
        let stat = self.stat(written)?;
        if stat.is_token() || stat == Stat::Survival {
            let message = "this is gained and spent, so it cannot have a `Bonus`";
            self.report(
                written.span,
                "bad-value",
                message,
                "change it with a `Gain` step",
            );
        }
        Some(Attribute::Bonus(stat))
    }

    fn conditional(&mut self, written: Argument, modifiers: Argument) -> Option<Vec<Modifier>> {
        let condition = self.written_condition(written)?;
        self.refuse_dice_and_choices(
            &condition.reads(),
            written,
            "a `When` is asked again and again",
        );
        let mut modifiers = self.modifiers(modifiers);
        for modifier in &mut modifiers {
            modifier.when.insert(0, condition.clone());
        }
        Some(modifiers)
    }

    /// Reports an error if `reads` has dice or a choice. `because` says why that is not allowed.
    pub(super) fn refuse_dice_and_choices(
        &mut self,
        reads: &[Subject],
        written: Argument,
        because: &str,
    ) {
        if reads.contains(&Subject::Dice) || reads.contains(&Subject::Choice) {
            let message = format!("{because}, so it can neither roll nor let the players choose");
            self.report(
                written.span,
                "bad-value",
                message,
                "do that in a step, such as `If`",
            );
        }
    }
}
