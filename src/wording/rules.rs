//! The modifiers, triggers and actions that anything can carry, as the lines of a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::steps::CardWriter;
use super::targets::{SURVIVOR, THAT_SURVIVOR};
use super::{LineKind, Wording, YOU, capitalized, list, lower};
use crate::monster::{Action, Amount, Cost, Limit, Period, Rules, User};

impl Wording<'_> {
    /// "an activation and 1 survival". It is empty if the cost is nothing, or only archiving.
    fn spending(self, cost: &Cost) -> String {
        let effort = [
            (cost.movement, "a move"),
            (cost.activation, "an activation"),
        ];
        let effort = effort
            .into_iter()
            .filter(|(has, _)| *has)
            .map(|(_, it)| it.to_owned());
        let stats = cost
            .stats
            .iter()
            .map(|&(stat, amount)| self.held(stat, &Amount::fixed(amount)));
        list(effort.chain(stats), "and")
    }

    /// "spend an activation and archive this". There is nothing to say of what is free.
    pub(crate) fn cost(self, cost: &Cost) -> Option<String> {
        let spend = cost
            .needs_payer()
            .then(|| format!("spend {}", self.spending(cost)));
        let parts = spend
            .into_iter()
            .chain(cost.archives.then(|| format!("archive {}", self.this)));
        (!cost.is_free()).then(|| list(parts, "and"))
    }
}

/// "once per round, ", or nothing.
pub(super) fn how_often(limit: Option<Limit>) -> String {
    let period = |limit: Limit| {
        if limit.period == Period::Fight {
            "showdown".to_owned()
        } else {
            lower(limit.period)
        }
    };
    limit.map_or(String::new(), |limit| {
        format!(
            "once per {}{}, ",
            period(limit),
            if limit.is_each {
                " for each survivor"
            } else {
                ""
            }
        )
    })
}

impl CardWriter<'_> {
    /// `opening` leads into the modifiers, as "While in play: " does.
    pub(super) fn lasting_modifiers(&mut self, opening: &str, rules: &Rules) {
        for group in self.words.modifier_groups(&rules.while_in_play) {
            let opening = if ["while ", "when ", "until ", "with "]
                .iter()
                .any(|it| group.starts_with(it))
                && opening.starts_with("While in play")
            {
                ""
            } else {
                opening
            };
            self.rule(capitalized(&format!("{opening}{group}.")));
        }
    }

    /// The triggers and actions of `rules`, and when it is discarded.
    pub(super) fn triggers_and_actions(&mut self, rules: &Rules) {
        rules
            .triggers
            .iter()
            .for_each(|trigger| self.trigger(trigger, "when"));
        rules.actions.iter().for_each(|action| self.action(action));
        if !rules.discard_on.is_empty() {
            let events = rules
                .discard_on
                .iter()
                .map(|&event| self.words.event(event));
            self.say(LineKind::Discard(format!(
                "{} when {}.",
                self.verb_for_leaving(),
                Wording::any_event(events, self.words.usual_subject())
            )));
        }
    }

    fn action(&mut self, action: &Action) {
        let (outer, terms) = (self.words, &action.terms);
        let place = if outer.is_held {
            YOU
        } else if self.is_ai_card {
            "the monster"
        } else {
            outer.this
        };
        let user = match action.by {
            None | Some(User::Holder) if outer.is_held => YOU.to_owned(),
            Some(User::Holder) => format!("a survivor in {place}"),
            Some(User::Neighbor) => format!("a survivor adjacent to {place}"),
            Some(User::HolderOrNeighbor) if outer.is_held => {
                "you or an adjacent survivor".to_owned()
            }
            None if self.is_ai_card => "any survivor".to_owned(),
            None | Some(User::HolderOrNeighbor) => format!("a survivor in or beside {place}"),
            Some(User::Anyone) => "any survivor".to_owned(),
        };
        let words = if user == YOU {
            Wording { user: YOU, ..outer }
        } else if outer.is_held {
            outer
        } else {
            // With a second survivor to pick, "the survivor" would not say which.
            let user = if action.on.is_some() {
                outer.user
            } else {
                SURVIVOR
            };
            Wording {
                user,
                ..outer.calling_target(SURVIVOR)
            }
        };
        let on = action.on.as_ref().map_or(String::new(), |filters| {
            format!(" on any {}", words.who(filters))
        });
        let deed = match words.cost(&terms.cost) {
            Some(cost) => format!("{cost}{on}"),
            None => format!("do this{on}, at no cost"),
        };
        let condition = terms.when.as_ref().map_or(String::new(), |when| {
            format!(", if {}", words.condition(when))
        });
        let offer = capitalized(&format!(
            "{}{user} may {deed}{condition}",
            how_often(terms.limit)
        ));
        self.words = if action.on.is_some() {
            words.calling_target(THAT_SURVIVOR)
        } else {
            words
        };
        self.words.has_target = true;
        self.always_section(
            if action.name == self.title {
                offer
            } else {
                format!("{}. {offer}", action.name)
            },
            &action.play,
        );
        self.words = outer;
    }
}
