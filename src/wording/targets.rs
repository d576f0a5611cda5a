//! What a card calls each survivor that it speaks of, so that no name means two of them.

use super::steps::CardWriter;
use super::{LineKind, TARGET, Wording, with_each};
use crate::monster::{Event, Filter, Noun, Step, Trigger};

pub(super) const ATTACKER: &str = "the attacker";
pub(super) const SURVIVOR: &str = "the survivor";
pub(super) const THAT_SURVIVOR: &str = "that survivor";

/// The names for the survivors of loops, from the outermost in.
pub(super) const NAMES: &[&str] = &[
    TARGET,
    THAT_SURVIVOR,
    "the other survivor",
    "the third survivor",
];

impl Wording<'_> {
    pub(super) fn involved(self) -> &'static str {
        self.involved.unwrap_or(THAT_SURVIVOR)
    }

    /// The name for whoever sets off a `trigger` that no survivor holds.
    pub(super) fn subject_of(self, trigger: &Trigger) -> &'static str {
        const ANYONE: &str = "a survivor";
        let names_them = |event| self.event_about(event, ANYONE).contains(ANYONE);
        let is_a_blow = |event| {
            matches!(
                event,
                Event::Wounded | Event::CriticalWound | Event::LocationHit(_)
            )
        };
        if trigger.events().all(is_a_blow) {
            ATTACKER
        } else if trigger.events().all(|it| names_them(it) || is_a_blow(it))
            || (self.target != TARGET && trigger.events().any(Event::may_have_target))
        {
            SURVIVOR
        } else {
            TARGET
        }
    }

    /// The wording inside a loop over survivors. Only the actor's own cards have a "target".
    fn in_a_loop(self) -> Self {
        let is_free = |name: &&str| {
            let is_taken =
                (self.has_target && self.target == *name) || self.involved == Some(*name);
            !(is_taken || (self.names_actor && *name == TARGET))
        };
        let first_free = self.spare_names.iter().position(is_free);
        let (target, spare_names) = match first_free {
            Some(at) => (self.spare_names[at], &self.spare_names[at + 1..]),
            None => ("the innermost survivor", self.spare_names),
        };
        Self {
            target,
            spare_names,
            has_target: true,
            ..self
        }
    }
}

impl CardWriter<'_> {
    pub(super) fn pick_target(&mut self, lines: &[Vec<Filter>]) {
        self.say(LineKind::Heading("Pick target:".to_owned()));
        self.indented(|writer| {
            for line in lines {
                writer.say(LineKind::Target(writer.words.who(line)));
            }
            let is_sure = |line: &Vec<Filter>| line.iter().all(Filter::is_sure);
            let may_fail = writer.falls_back_on_instinct && !lines.iter().any(is_sure);
            if let Some(instinct) = writer.words.monster.instinct.as_ref().filter(|_| may_fail) {
                writer.say(LineKind::Target(format!("no target: {}", instinct.name)));
            }
        });
        (self.words.target, self.words.has_target) = (TARGET, true);
    }

    /// A `ForEach`. One survivor who already has a name needs no heading.
    pub(super) fn for_each(&mut self, who: &[Filter], play: &[Step]) {
        let outer = self.words;
        self.words.target = match who {
            [Filter::Target] => outer.target,
            [Filter::User] => outer.user,
            [Filter::Involved] => outer.involved(),
            _ => return self.on_others(&outer.picked(Noun::Survivors, who, with_each), play),
        };
        self.steps(play);
        self.words = outer;
    }

    /// Steps that run for some `survivors`, such as "each adjacent survivor".
    pub(super) fn on_others(&mut self, survivors: &str, steps: &[Step]) {
        let outer = self.words;
        self.words = outer.in_a_loop();
        let heading = match self.words.target {
            TARGET => format!("Target {survivors}"),
            THAT_SURVIVOR => format!("For {survivors}"),
            name => format!("For {survivors} (\"{name}\")"),
        };
        self.always_section(heading, steps);
        self.words = outer;
    }
}
