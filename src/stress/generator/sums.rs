//! Amounts and comparisons, with everything that they can ask.

use super::{Generator, Variety};
use crate::format::vocabulary::{Group, MAX_NUMBER, Named};

const OF_DECK: &str = "level health wounds moods cards(deck) cards(discard) tokens";
const OF_BOARD: &str = "toughness minions survivors amount roll total ones misses hits resolved \
    moved survival_limit result round monster(speed) monster(tokens(-evasion)) that(tokens) \
    that(distance) that(strength) terrain(impassable) spaces(free,adjacent) gear(melee) \
    cards(mood,discard) min(health,3) max(moods,1) half(wounds) if(moods,2) \
    if(target(insanity)>level,hits,1)";

impl Generator<'_> {
    pub(super) fn comparison(&mut self) -> String {
        let sign = self.any_of("< <= == != >= >");
        format!("{} {sign} {}", self.sum(true), self.sum(true))
    }

    pub(super) fn sum(&mut self, with_dice: bool) -> String {
        let mut sum = self.factor(with_dice && !self.setting.surroundings.is_certain);
        for _ in 0..self.dice.below(3) {
            let operator = self.any_of("+ - *");
            let factor = self.factor(false);
            // Two numbers with a minus between them may be a range, which is dice.
            let times = if operator == "-" { "1 * " } else { "" };
            sum = match factor.parse::<i32>() {
                Ok(_) => format!("{sum} {operator} {times}{factor}"),
                Err(_) => format!("{sum} {operator} {factor}"),
            };
        }
        sum
    }

    pub(super) fn any_of(&mut self, words: &'static str) -> &'static str {
        let words = Vec::from_iter(words.split_whitespace());
        words[self.dice.below(words.len())]
    }

    fn factor(&mut self, with_dice: bool) -> String {
        let keeps_to_deck = self.variety == Variety::SmallDeck && self.dice.chance(0.8);
        let may_name = !self.setting.surroundings.is_kit;
        match self.dice.below(if with_dice { 12 } else { 9 }) {
            0 if may_name => self.asking("counter", Named::Counter),
            1 if may_name => self.asking("track", Named::Track),
            2 | 3 if !keeps_to_deck => self.about_survivors(),
            4 if !keeps_to_deck => self.any_of(OF_BOARD).to_owned(),
            5 if !keeps_to_deck && may_name => match self.dice.below(4) {
                0 => self.asking("terrain", Named::Terrain),
                1 => self.asking("terrain", Named::State),
                2 => self.asking("minions", Named::Minion),
                _ => self.asking("locations", Named::Tag),
            },
            0..=5 => self.any_of(OF_DECK).to_owned(),
            6..=8 => self.number(0, MAX_NUMBER).to_string(),
            _ if self.is_extreme(0.3) => "20d100".to_owned(),
            _ => format!("{}d{}", self.dice.roll(2), 1 + self.dice.roll(3)),
        }
    }

    fn asking(&mut self, function: &str, kind: Named) -> String {
        format!("{function}({})", self.name(kind))
    }

    fn about_survivors(&mut self) -> String {
        let measure = match self.dice.below(7) {
            0 => {
                let filter = self.any_of("insane threat closest neighbor user adjacent");
                return format!("survivors({filter}, not {})", self.name(Named::Status));
            }
            1 => self
                .any_of("tokens distance armor(head) armor(legs) tokens(+luck) affinities(red)")
                .to_owned(),
            2 => self.asking("gear", Named::Tag),
            _ => self.word(Group::Stat, 0).replace('"', ""),
        };
        format!("{}({measure})", self.any_of("target user holder"))
    }
}
