//! The log's lines about what is gained for a while, and lost again.

use super::Narrator;
use crate::engine::{Correction, Happening, SurvivorId, Token, TokenKind};
use crate::monster::{Attribute, Modifier};
use crate::wording::amounts::lasting;
use crate::wording::board_steps::of_sign;
use crate::wording::{EVERYONE, capitalized, list};

const THE_SURVIVOR: &str = "the survivor";

impl Narrator<'_> {
    pub(super) fn token_line(self, happening: Happening) -> Option<String> {
        Some(match happening {
            Happening::GainsModifier {
                who,
                attribute,
                amount,
                until,
            } => {
                let (modifier, holder) = (self.gained(who, attribute, amount), self.holder(who));
                let said = match modifier.contains(THE_SURVIVOR) {
                    true => capitalized(&modifier.replace(THE_SURVIVOR, holder)),
                    false => format!("{holder}: {modifier}"),
                };
                format!("{said}{}.", lasting(until))
            }
            Happening::TokensExpire(_)
                if !self.now.matchup.has_correction(Correction::FullerLog) =>
            {
                "Some tokens run out.".to_owned()
            }
            Happening::TokensExpire(tokens) => {
                let of_one_holder = |tokens: &[Token]| {
                    let ended = list(tokens.iter().filter_map(|it| self.token(it)), "and");
                    format!(
                        "No longer in force for {}: {ended}.",
                        self.holder(tokens[0].holder)
                    )
                };
                let by_holder = tokens.chunk_by(|one, other| one.holder == other.holder);
                Vec::from_iter(by_holder.map(of_one_holder)).join(" ")
            }
            Happening::TokensCleared { who, stat, sign } => {
                let lost = match stat {
                    Some(stat) if stat.is_count() => self.words.holding(stat),
                    Some(stat) => format!("{}{} tokens", of_sign(sign), self.words.stat(stat)),
                    None => format!("{}tokens", of_sign(sign)),
                };
                format!("{} is left with no {lost}.", self.holder(who))
            }
            _ => return None,
        })
    }

    /// A modifier that a survivor or, with none, the monster has gained, as a phrase.
    pub(crate) fn gained_modifier(
        self,
        who: Option<SurvivorId>,
        attribute: Attribute,
        amount: i32,
    ) -> String {
        let phrase = self.gained(who, attribute, amount);
        let predicate = phrase.strip_prefix(THE_SURVIVOR);
        let predicate = predicate.and_then(|it| it.strip_prefix(' '));
        predicate
            .unwrap_or(&phrase)
            .replace(THE_SURVIVOR, self.holder(who))
    }

    /// As [`Self::gained_modifier`], with the survivor called [`THE_SURVIVOR`].
    fn gained(self, who: Option<SurvivorId>, attribute: Attribute, amount: i32) -> String {
        let modifier = Modifier::fixed(attribute, amount);
        match who {
            Some(_) => self.words.calling_target(THE_SURVIVOR).granted(&modifier),
            None => self.words.calling_target(EVERYONE).modifier(&modifier),
        }
    }

    fn holder(&self, who: Option<SurvivorId>) -> &str {
        who.map_or(&self.words.monster.name, |who| self.survivor(who))
    }

    /// What a token stands for. One that is only bookkeeping has no words.
    fn token(self, token: &Token) -> Option<String> {
        let (monster, amount) = (self.words.monster, token.amount);
        let item = |place| Some(&self.now.kit(token.holder?, place).name);
        Some(match token.kind {
            TokenKind::Stat(stat) => format!("{amount:+} {}", self.words.stat(stat)),
            TokenKind::Modifier(attribute) => {
                self.gained_modifier(token.holder, attribute, amount.into())
            }
            TokenKind::Status(status) => monster.abilities[status].name.clone(),
            TokenKind::Disabled(place) => format!("the ban on {}", item(place)?),
            TokenKind::Tagged(place, tag) => {
                format!("the tag {} on {}", monster.names.tags[tag], item(place)?)
            }
            TokenKind::Kept(_)
            | TokenKind::Used(..)
            | TokenKind::ExtraUse(_)
            | TokenKind::Dropped(..)
            | TokenKind::Readied(_) => return None,
        })
    }
}
