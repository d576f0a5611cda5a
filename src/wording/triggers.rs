//! Triggers as the lines of a card.

use super::amounts::negated;
use super::conditions::alternatives;
use super::rules::how_often;
use super::steps::CardWriter;
use super::targets::THAT_SURVIVOR;
use super::{Wording, YOU, agreeing, capitalized, clause, list, with_article};
use crate::monster::{
    AbilityId, BoardCondition, BoardStep, Condition, Event, Noun, Origin, Pending, StepKind, Terms,
    Trigger, Until,
};

impl CardWriter<'_> {
    /// A `Later` step, whose `rule` holds one trigger.
    pub(super) fn later(&mut self, rule: AbilityId, until: Option<Until>) {
        let (outer, abilities) = (self.words, &self.words.monster.abilities);
        for trigger in abilities
            .get(usize::from(rule.0))
            .into_iter()
            .flat_map(|it| &it.rules.triggers)
        {
            let mut trigger = trigger.clone();
            let is_once = std::mem::take(&mut trigger.terms.cost.archives);
            let opening = match (outer.lasting_for_target(until).trim(), is_once) {
                ("", true) => "the next time".to_owned(),
                ("", false) => "from now on, whenever".to_owned(),
                (until, true) => format!("{until}, the first time"),
                (until, false) => format!("{until}, whenever"),
            };
            let holder = (outer.has_target || outer.is_held).then_some(outer.target);
            self.trigger_of(holder, &trigger, &opening);
        }
    }

    /// `opening` leads into its events.
    pub(super) fn trigger(&mut self, trigger: &Trigger, opening: &str) {
        self.trigger_of(self.words.is_held.then_some(YOU), trigger, opening);
    }

    fn trigger_of(&mut self, holder: Option<&'static str>, trigger: &Trigger, opening: &str) {
        let outer = self.words;
        let is_about_someone = trigger.events().any(Event::may_have_target);
        let target = holder.unwrap_or_else(|| outer.subject_of(trigger));
        let is_about_another = holder.is_some() && trigger.about.is_some();
        let noun = trigger
            .of
            .as_ref()
            .map_or(trigger.on.noun(), |things| things.noun());
        let words = Wording {
            event: trigger.also_on.is_empty().then_some(trigger.on),
            user: holder.unwrap_or(outer.user),
            target,
            involved: is_about_someone.then_some(if is_about_another {
                THAT_SURVIVOR
            } else {
                target
            }),
            has_target: holder.is_some() || is_about_someone,
            ..outer.about_one(noun)
        };
        let who = match (&trigger.about, holder) {
            (Some(filters), _) if !filters.is_empty() => with_article(
                &Wording {
                    is_subject: true,
                    ..words
                }
                .who(filters),
            ),
            (None, Some(holder)) => holder.to_owned(),
            _ => "a survivor".to_owned(),
        };
        let is_plain = opening == "when"
            && !trigger.is_optional
            && trigger.terms.cost.is_free()
            && trigger.of.is_none();
        if let Some(rule) = words.in_short(trigger, &who).filter(|_| is_plain) {
            return self.rule(capitalized(&format!(
                "{}{rule}.",
                how_often(trigger.terms.limit)
            )));
        }
        let Terms { cost, limit, .. } = &trigger.terms;
        let chooser = holder.unwrap_or(if cost.needs_payer() {
            "they"
        } else {
            "the players"
        });
        let offer = match (trigger.is_optional, words.cost(cost)) {
            (true, Some(cost)) => format!(", {chooser} may {cost}"),
            (true, None) => format!(", {chooser} may do this"),
            (false, Some(cost)) => format!(", {cost}"),
            (false, None) => String::new(),
        };
        let heading = if trigger.on == Event::SurvivalChance && opening == "when" {
            let condition = trigger
                .terms
                .when
                .as_ref()
                .map_or(String::new(), |it| format!(", if {}", words.condition(it)));
            let deed = words.cost(cost).unwrap_or("do this".to_owned());
            format!(
                "survival action. {}",
                capitalized(&format!("{}{who} may {deed}{condition}", how_often(*limit)))
            )
        } else {
            format!(
                "{}{opening} {}{offer}",
                how_often(*limit),
                self.occasion(words, trigger, &who)
            )
        };
        if trigger.play.is_empty() && !cost.is_free() {
            return self.rule(capitalized(&format!("{heading}.")));
        }
        self.words = words;
        self.always_section(capitalized(&heading), &trigger.play);
        self.words = outer;
    }

    /// The trigger's events, with its condition.
    fn occasion(&self, words: Wording, trigger: &Trigger, who: &str) -> String {
        let when = trigger.terms.when.as_ref();
        let thing = trigger.of.as_ref().map(|things| words.kind_of(things));
        let named = Wording {
            event_thing: thing.as_deref(),
            ..words
        };
        let event =
            |event| match event == Event::MinionDies && self.is_minion && trigger.about.is_none() {
                true => clause(who, "kills this minion"),
                false => named.event_about(event, who),
            };
        let mut events = Wording::any_event(trigger.events().map(event), who);
        let folded = when
            .filter(|_| trigger.also_on.is_empty())
            .and_then(|when| words.folded(trigger.on, when, who));
        let condition = when
            .filter(|_| folded.is_none())
            .map(|it| words.condition(it));
        events = folded.unwrap_or(events);
        if let Some(thing) = thing.filter(|it| !events.contains(it)) {
            let link = match trigger.on.noun() {
                Some(Noun::Gear) => "with",
                Some(_) => "at",
                None => match trigger.on {
                    Event::After(Pending::Targeted) => "of",
                    Event::Before(Pending::Damage | Pending::Knockback)
                    | Event::After(Pending::Knockback) => "from",
                    _ => "by",
                },
            };
            events = format!("{events} {link} {thing}");
        }
        condition.map_or_else(
            || events.clone(),
            |condition| format!("{events}, if {condition}"),
        )
    }
}

impl Wording<'_> {
    /// An event with its condition as one clause, if the game has a verb for that.
    fn folded(self, event: Event, when: &Condition, who: &str) -> Option<String> {
        if let (Event::SurvivorAttacks, Some(weapons)) = (event, self.weapons(when)) {
            return Some(clause(who, &format!("attacks with {weapons}")));
        }
        let verb = |condition: &Condition| {
            let &Condition::Board(BoardCondition::From(origin)) = condition else {
                return None;
            };
            let verb = match (event, origin) {
                (Event::SurvivalAction, Origin::Dodge) => "dodges".to_owned(),
                (Event::SurvivalAction, Origin::Encourage) => "encourages".to_owned(),
                (Event::SurvivalAction, Origin::Dash) => "dashes".to_owned(),
                (Event::SurvivalAction, Origin::Surge) => "surges".to_owned(),
                (Event::SurvivorKnockedDown, Origin::Bash) => "suffers bash".to_owned(),
                (Event::Before(Pending::Knockdown), Origin::Bash) => "would suffer bash".to_owned(),
                (Event::Before(Pending::Loss(stat)), Origin::Spending) => {
                    format!("would spend {}", self.holding(stat))
                }
                (Event::After(Pending::Loss(stat)), Origin::Spending) => {
                    format!("spends {}", self.holding(stat))
                }
                _ => return None,
            };
            Some(agreeing(&verb, who == YOU))
        };
        let verbs: Vec<String> = alternatives(when).iter().map(verb).collect::<Option<_>>()?;
        (!verbs.is_empty()).then(|| format!("{who} {}", list(verbs, "or")))
    }

    /// A trigger that only cancels or changes its event, as the one sentence that the game would
    /// use.
    fn in_short(self, trigger: &Trigger, who: &str) -> Option<String> {
        let ([step], Event::Before(pending), []) =
            (&trigger.play[..], trigger.on, &trigger.also_on[..])
        else {
            return None;
        };
        let is_from =
            |origin| trigger.terms.when == Some(Condition::Board(BoardCondition::From(origin)));
        let (verb, noun) = match pending {
            Pending::Knockdown if is_from(Origin::Bash) => ("suffers", "bash".to_owned()),
            Pending::Loss(stat) if is_from(Origin::Spending) => ("spends", self.holding(stat)),
            _ if trigger.terms.when.is_some() => return None,
            Pending::Knockback => ("suffers", "knockback".to_owned()),
            Pending::Grab => ("suffers", "grab".to_owned()),
            Pending::BrainDamage => ("suffers", "brain damage".to_owned()),
            Pending::Damage => ("suffers", "damage".to_owned()),
            Pending::Gain(stat) => ("gains", self.holding(stat)),
            _ => return None,
        };
        // "ignore", or "they ignore".
        let order = |verb: &str| {
            let plain = agreeing(verb, true);
            if who == YOU {
                plain
            } else {
                format!("they {plain}")
            }
        };
        let happens = clause(who, &format!("{verb} {noun}"));
        match &step.kind {
            StepKind::Cancel if verb == "suffers" && who == YOU => Some(format!("ignore {noun}")),
            StepKind::Cancel if verb == "suffers" && who == "a survivor" => {
                Some(format!("survivors ignore {noun}"))
            }
            StepKind::Cancel if verb == "suffers" => Some(clause(who, &format!("ignores {noun}"))),
            StepKind::Cancel if verb == "gains" => Some(format!(
                "when {who} would gain {noun}, {} none",
                order(verb)
            )),
            StepKind::Board(BoardStep::Change(amount)) if amount.is_fixed() => {
                let less = if noun.ends_with("tokens") {
                    "fewer"
                } else {
                    "less"
                };
                let (size, more) =
                    negated(amount).map_or((amount.constant, "more"), |it| (it.constant, less));
                Some(format!("when {happens}, {} {size} {more}", order(verb)))
            }
            _ => None,
        }
    }
}
