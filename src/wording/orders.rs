//! Orders in English, as they would be said to a player.

use super::{Wording, YOU, capitalized, count, list, lower};
use crate::monster::{
    AbilityId, Called, Condition, Filter, Name, Noun, Order, Spot, Stance, Task, Things,
};

impl Wording<'_> {
    /// "While Bristling is in play, never attack with the Billhook", with no full stop.
    pub(crate) fn order(self, order: &Order) -> String {
        let order_alone = self.order_alone(order);
        match &order.by {
            Some(name) => format!("{name}: {order_alone}"),
            None => capitalized(&order_alone),
        }
    }

    /// As [`Self::order`], in lower case and without saying whom it is for.
    pub(crate) fn order_alone(self, order: &Order) -> String {
        let words = Self {
            user: YOU,
            ..self.calling_target(YOU)
        };
        let (mut ifs, mut exceptions) = (Vec::new(), Vec::new());
        for condition in &order.conditions {
            if let Condition::Not(inner) = condition {
                exceptions.push(words.condition(inner));
            } else {
                ifs.push(words.condition(condition));
            }
        }
        let during = order.during.map(|id| {
            let card = &self.monster.cards[id];
            match card.kind {
                kind if kind.enters_play() => format!("while {} is in play", card.name),
                kind if kind.lies_face_up() => format!("while {} is face up", card.name),
                _ => format!("during {}", card.name),
            }
        });
        let against = order.against.as_ref().map(|it| format!("against {it}"));
        let when = (!ifs.is_empty()).then(|| format!("when {}", list(ifs, "and")));
        let command = Some(words.command(order.stance, &order.task));
        let parts = Vec::from_iter([against, during, when, command].into_iter().flatten());
        match exceptions[..] {
            [] => parts.join(", "),
            _ => format!("{}, unless {}", parts.join(", "), list(exceptions, "or")),
        }
    }

    fn command(self, stance: Stance, task: &Task) -> String {
        let monster = self.monster;
        let is_against = stance == Stance::Never;
        let either = |is_for: &str, against: &str| if is_against { against } else { is_for }.into();
        let task = match task {
            Task::ActFirst => return either("act first", "act last"),
            Task::BeTarget => return either("be the target", "stay back"),
            Task::SpendSurvival => return either("spend survival freely", "save survival"),
            Task::Move => return "stay put".to_owned(),
            Task::Resolve(location) => {
                let name = &monster.hit_locations[*location].name;
                return format!(
                    "resolve {name} {}",
                    if is_against { "last" } else { "first" }
                );
            }
            Task::Attack { weapon, from, foe } => {
                let foe = foe.as_ref().map(|foe| format!(" {}", self.foe(foe)));
                let from = match from.filters[..] {
                    [] => String::new(),
                    [Filter::Adjacent] => " from next to the monster".to_owned(),
                    [Filter::Not(ref it)] if **it == Filter::Adjacent => " from range".to_owned(),
                    _ => format!(" from a space {}", self.spot(from)),
                };
                format!("attack{}{}{from}", foe.unwrap_or_default(), with(weapon))
            }
            Task::Use { offers, number, on } => match (number, &on[..]) {
                (Some(number), _) => format!("accept optional trigger {number} of {}", offers.name),
                (None, []) => format!("use {}", offers.name),
                (None, on) => format!("use {} on {}", offers.name, self.someone(on)),
            },
            Task::Stand(Spot {
                filters,
                space: None,
            }) if let [Filter::Not(inner)] = &filters[..] => {
                let place = self.place_phrase(inner);
                return match stance {
                    Stance::Always => format!("never stand {place}"),
                    Stance::Prefer => format!("avoid standing {place}"),
                    Stance::Never => format!("always stand {place}"),
                };
            }
            Task::Stand(spot) => format!("stand {}", self.spot(spot)),
            Task::Choose(label) => format!("choose \"{label}\""),
            Task::Pick(whom) => format!("pick {}", self.someone(whom)),
            Task::Calm(mood) => format!("calm {}", monster.cards[*mood].name),
            Task::Dash(spot) if spot.is_anywhere() => "dash".to_owned(),
            Task::Dash(Spot {
                filters,
                space: Some(space),
            }) if filters.is_empty() => {
                format!("dash onto {space}")
            }
            Task::Dash(spot) => format!("dash to a space {}", self.spot(spot)),
            Task::Surge => "surge".to_owned(),
            Task::Encourage => "encourage".to_owned(),
            Task::Dodge(None) => "dodge".to_owned(),
            Task::Dodge(Some(part)) => format!("dodge a hit to the {}", lower(part)),
            Task::Block(weapon) => format!("block{}", with(weapon)),
            Task::Deflect(weapon) => format!("deflect{}", with(weapon)),
            Task::Scout => "scout".to_owned(),
            Task::PutOnTop(card) => format!("put a scouted {} on top", card.name),
            Task::GoFirst => "take the first turn of an ambush".to_owned(),
        };
        match stance {
            Stance::Always => format!("always {task}"),
            Stance::Prefer => format!("prefer to {task}"),
            Stance::Never => format!("never {task}"),
        }
    }

    fn foe(self, foe: &Things) -> String {
        match foe.filtered() {
            Some((noun, filters)) if !filters.iter().any(Filter::selects) => {
                super::with_article(&self.described(noun, filters, false))
            }
            _ => self.one_of(foe),
        }
    }

    fn someone(self, filters: &[Filter]) -> String {
        match filters {
            [Filter::Named(Name::Survivor(name))] => name.clone(),
            [Filter::User | Filter::Target] => "yourself".to_owned(),
            _ if filters.iter().any(Filter::selects) => format!("the {}", self.who(filters)),
            _ => super::with_article(&self.who(filters)),
        }
    }

    fn spot(self, spot: &Spot) -> String {
        let space = spot.space.map(|space| format!("on {space}"));
        let phrases = spot.filters.iter().map(|it| self.place_phrase(it));
        list(space.into_iter().chain(phrases), "and")
    }

    /// What follows "stand": "in the blind spot", "where you carry noisy gear".
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the rest are whole as they are"
    )]
    fn place_phrase(self, filter: &Filter) -> String {
        match filter {
            Filter::Not(inner) => match self.place_phrase(inner) {
                place if place.starts_with("where ") => self.where_it_holds(filter),
                place => format!("not {place}"),
            },
            Filter::Closest => "closest to the monster".to_owned(),
            Filter::Furthest => "furthest from the monster".to_owned(),
            Filter::Within(_) | Filter::InRange => {
                format!("{} of the monster", self.filter(filter))
            }
            Filter::Near {
                to,
                within,
                side: None,
            } if let Some((noun, filters)) = to.filtered() => {
                let any = if noun == Noun::Survivors {
                    "another"
                } else {
                    "any"
                };
                let spaces = count(within, "space");
                format!(
                    "within {spaces} of {any} {}",
                    self.described(noun, filters, false)
                )
            }
            _ => self.where_it_holds(filter),
        }
    }

    fn where_it_holds(self, filter: &Filter) -> String {
        let claim = self.passes(YOU, std::slice::from_ref(filter), true);
        let place = claim.strip_prefix("you are ").map(str::to_owned);
        place.unwrap_or_else(|| format!("where {claim}"))
    }
}

fn with(weapon: &Option<Called<AbilityId>>) -> String {
    weapon
        .as_ref()
        .map_or_else(String::new, |it| format!(" with the {}", it.name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Diagnostics, Source};
    use crate::monster::Party;

    fn english(order: &str) -> Result<String, Diagnostics> {
        let text = format!(
            r#"Party(format: 1, name: "P", orders: [{order}], survivors: [(name: "Ada")])"#
        );
        let orders = Party::load(Source::new("p.party.ron", text))?.orders;
        Ok(Wording::of(&orders.names).order(&orders.all[0]))
    }

    #[test]
    fn an_order_reads_as_english_with_no_monster_to_hand() {
        for (order, words) in [
            (
                r#"Never(do: Use("Hush"), unless: TargetIs([AtLeast(Mark("Noise"), 3)]))"#,
                "Never use Hush, unless you have 3+ Noise tokens",
            ),
            (r#"Always(do: Calm("Brooding"))"#, "Always calm Brooding"),
            (
                r#"Prefer(do: Attack(from: [Not(Adjacent)]), while: "Bristling")"#,
                "While Bristling is in play, prefer to attack from range",
            ),
            (
                r#"Always(do: Stand([InTerrain("Reeds")]), by: "ada")"#,
                "Ada: always stand in Reeds",
            ),
            (
                r#"Prefer(do: Stand([Not(InZone("Furrow"))]), against: "Furrow Ox")"#,
                "Against Furrow Ox, avoid standing in the Furrow zone",
            ),
            (
                r#"Always(do: UseOn("Toss", [Named("Ada")]))"#,
                "Always use Toss on Ada",
            ),
            ("StayBack", "Stay back"),
        ] {
            assert_eq!(english(order).unwrap(), words);
        }
    }

    #[test]
    fn an_order_that_could_not_be_followed_is_refused() {
        for (order, why) in [
            ("Never(do: Dodge, when: Rolls(6))", "what the players see"),
            (
                "Never(do: Dodge, when: Exists(Cards([In(Deck)])))",
                "what the players see",
            ),
            (
                r#"Never(do: Dodge, when: Test("cards(wounds, mood) > 0"))"#,
                "what the players see",
            ),
            (r#"Never(do: Dodge, by: "Eda")"#, "no survivor called"),
            ("Always(do: Dash)", "names no place"),
            ("Always(do: Attack(foe: Survivors([])))", "can be attacked"),
            ("BeTheTarget, StayBack", "contradict"),
        ] {
            let errors = english(order).unwrap_err().to_string();
            assert!(errors.contains(why), "{order}: {errors}");
        }
    }
}
