//! A driver that is told every answer beforehand.

use super::mutation;
use crate::engine::{
    Activation, Actor, Adjustment, CardSet, Choice, Decision, Draw, DrawPurpose, Driver, FightView,
    Halt, Happening, LocationSet, Roll, SurvivorId,
};
use crate::monster::StepKind;

/// Answers are written `Stab, 7 4, dodge Head`: faces, the names of cards, and choices as
/// [`describe`] puts them. `?` stops at a choice, and `wound` deals one by hand.
#[derive(Clone, Default)]
pub(super) struct Script {
    answers: Vec<String>,
    /// How many of the answers have been given.
    used: usize,
    /// The options of the choice that `?` stopped at.
    pub offered: Vec<String>,
    /// The text of each `Note` step that has run.
    pub notes: Vec<String>,
    pub played: Vec<String>,
    /// The happenings so far, to print when a script does not fit the questions.
    log: Vec<String>,
}

impl Script {
    pub(super) fn load(&mut self, script: &str) {
        for answer in script.split(',').map(str::trim) {
            if answer.chars().all(|c| c.is_ascii_digit() || c == ' ') {
                self.answers
                    .extend(answer.split_whitespace().map(str::to_owned));
            } else {
                self.answers.push(answer.to_owned());
            }
        }
    }

    /// A script that gives the same answers again from the first.
    pub(super) fn rewound(&self) -> Self {
        Self {
            answers: self.answers.clone(),
            ..Self::default()
        }
    }

    #[track_caller]
    pub(super) fn finish(&self) {
        let unused = &self.answers[self.used..];
        assert!(
            unused.is_empty(),
            "answers were left over: {unused:?}\nafter {:#?}",
            self.log
        );
    }

    /// The one of `options` that the next answer names.
    fn pick<T>(&mut self, question: &str, options: impl Iterator<Item = (String, T)>) -> T {
        let (names, mut values): (Vec<String>, Vec<T>) = options.unzip();
        let answer = self.answers.get(self.used);
        let Some(index) = names.iter().position(|name| Some(name) == answer) else {
            panic!(
                "asked {question}, one of {names:?}, where the script has {answer:?}\nafter {:#?}",
                self.log
            );
        };
        self.used += 1;
        values.swap_remove(index)
    }
}

impl Driver for Script {
    fn roll(&mut self, _: FightView, roll: Roll) -> Result<u8, Halt> {
        Ok(self.pick(
            &format!("{:?}", roll.purpose),
            (1..=roll.sides).map(|face| (face.to_string(), face)),
        ))
    }

    fn draw(&mut self, now: FightView, draw: Draw) -> Result<u8, Halt> {
        let (matchup, question) = (now.matchup, format!("{:?}", draw.purpose));
        Ok(if draw.purpose == DrawPurpose::Location {
            let among = LocationSet(draw.among as u64).iter();
            self.pick(
                &question,
                among.map(|card| (matchup.location(card).name.clone(), card.0)),
            )
        } else {
            self.pick(
                &question,
                CardSet(draw.among)
                    .iter()
                    .map(|card| (matchup.card(card).name.clone(), card.0)),
            )
        })
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
        let options = now
            .options(choice)
            .into_iter()
            .map(|option| (describe(now, choice, option), option));
        if self
            .answers
            .get(self.used)
            .is_some_and(|answer| answer == "?")
        {
            self.used += 1;
            self.offered = options.map(|(name, _)| name).collect();
            return Err(Halt);
        }
        let by_hand = choice
            .takes_adjustments()
            .then(|| ("wound".to_owned(), Decision::Adjust(Adjustment::Wound)));
        Ok(self.pick("a choice", options.chain(by_hand)))
    }

    fn tell(&mut self, now: FightView, what: Happening) {
        match what {
            Happening::Step(step) => {
                mutation::list_step(now, step);
                if let StepKind::Note(text) = &step.kind {
                    self.notes.push(text.clone());
                }
                return;
            }
            Happening::Plays { card, .. } => self.played.push(now.matchup.card(card).name.clone()),
            _ => {}
        }
        self.log.push(format!("{what:?}"));
    }
}

/// Answers as its script does, and counts the happenings that pass `is_counted`.
pub(super) struct HappeningCounter {
    pub script: Script,
    pub is_counted: fn(Happening) -> bool,
    pub count: usize,
}

impl Driver for HappeningCounter {
    fn roll(&mut self, now: FightView, roll: Roll) -> Result<u8, Halt> {
        self.script.roll(now, roll)
    }

    fn draw(&mut self, now: FightView, draw: Draw) -> Result<u8, Halt> {
        self.script.draw(now, draw)
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
        self.script.choose(now, choice)
    }

    fn tell(&mut self, _: FightView, what: Happening) {
        self.count += usize::from((self.is_counted)(what));
    }
}

/// A decision as a script writes it.
fn describe(now: FightView, choice: Choice, decision: Decision) -> String {
    let name = |who| &now.matchup.survivor(who).name;
    match (decision, choice) {
        (Decision::Pass, _) => "pass".to_owned(),
        (Decision::Accept, _) => "yes".to_owned(),
        (Decision::Survivor(who), _) => name(who).clone(),
        (Decision::Option(index), Choice::Option(picks, _)) => {
            picks[usize::from(index)].label.clone()
        }
        (Decision::Kit(place), Choice::Gear { who, .. } | Choice::Weapon { who, .. }) => {
            now.kit(who, place).name.clone()
        }
        (Decision::Card(card), _) => now.matchup.card(card).name.clone(),
        (Decision::Location(card), _) => now.matchup.location(card).name.clone(),
        (Decision::Dodge(part), _) => format!("dodge {part:?}"),
        (Decision::Move(to), _) => to.to_string(),
        (Decision::Activate(activation), Choice::Act { who, .. }) => {
            describe_activation(now, who, activation)
        }
        (Decision::Encourage { who, whom }, _) => {
            format!("{} encourages {}", name(who), name(whom))
        }
        (Decision::Dash { who, to }, _) => format!("{} dashes {to}", name(who)),
        (Decision::Surge { who, activation }, _) => {
            format!(
                "{} surges {}",
                name(who),
                describe_activation(now, who, activation)
            )
        }
        _ => panic!("{decision:?} is no answer to {choice:?}"),
    }
}

fn describe_activation(now: FightView, who: SurvivorId, activation: Activation) -> String {
    match activation {
        Activation::Attack {
            weapon,
            foe: Actor::Monster,
        } => now.kit(who, weapon).name.clone(),
        Activation::Attack {
            foe: Actor::Minion(slot),
            ..
        } => format!("minion {slot}"),
        Activation::Block { .. } => "block".to_owned(),
        Activation::Deflect { .. } => "deflect".to_owned(),
        Activation::Action {
            carrier,
            action,
            on,
        } => {
            let name = &now.action(carrier, action).name;
            if on == who {
                name.clone()
            } else {
                format!("{name} on {}", now.matchup.survivor(on).name)
            }
        }
        Activation::Terrain { piece } => now.matchup.monster.terrain
            [now.board().pieces[usize::from(piece)].kind]
            .name
            .clone(),
    }
}
