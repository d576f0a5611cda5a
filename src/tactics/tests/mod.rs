//! Careful tactics, one small fight at a time.
//!
//! Unless a test says otherwise, the monster covers K8 to L9, faces south and does nothing, and
//! every die shows 5, which misses. Each decision is checked to be legal, and written down.

mod actions;
mod blunders;
mod judgement;
mod orders;

use std::sync::Arc;

use super::{Style, Tactics};
use crate::engine::{
    Activation, Beat, Choice, Decision, Draw, Driver, FightView, Halt, Matchup, Phase, Roll, State,
    SurvivorId,
};
use crate::format::Source;
use crate::monster::{Monster, Party, Space};

const SWORD: &str = r#"weapons: [Weapon(name: "Sword", speed: 2, accuracy: 6, strength: 3)]"#;
const NAMES: [&str; 4] = ["Ada", "Bram", "Cleo", "Dov"];

#[derive(Clone, Copy)]
struct Scene<'a> {
    /// Further fields of the monster, and of its level.
    monster: &'a str,
    level: &'a str,
    /// The steps of the card that it draws.
    play: &'a str,
    /// The rules of a trait in play.
    rules: &'a str,
    /// Each survivor's space and fields. They have a sword, unless those give `weapons`.
    survivors: &'a [(&'a str, &'a str)],
    life: u8,
    face: u8,
    rounds: u32,
}

const SCENE: Scene = Scene {
    monster: "",
    level: "",
    play: "",
    rules: "",
    survivors: &[("K10", "")],
    life: 10,
    face: 5,
    rounds: 1,
};

struct Played {
    state: State,
    decisions: Vec<String>,
    tactics: Tactics,
    face: u8,
}

impl Scene<'_> {
    fn matchup(self) -> Matchup {
        let Self {
            monster,
            level,
            play,
            rules,
            life,
            ..
        } = self;
        let spaces: Vec<&str> = self.survivors.iter().map(|it| it.0).collect();
        let monster = format!(
            r#"(format: 1, name: "M", basic_action: [], start: (survivors: {spaces:?}),
                levels: [(number: 1, basic: 4, movement: 6, toughness: 8, life: {life},
                    in_play: ["Trait"], {level})],
                cards: [(name: "Trait", tier: Special, kind: Trait, {rules}),
                    (name: "Card", tier: Basic, copies: 4, play: [{play}])],
                {monster})"#
        );
        let survivors = NAMES.iter().zip(self.survivors).map(|(name, (_, fields))| {
            let sword = if fields.contains("weapons") {
                String::new()
            } else {
                format!("{SWORD},")
            };
            format!("(name: {name:?}, {sword} {fields})")
        });
        let party = format!(
            r#"(format: 1, name: "P", survival_actions: [Dodge, Dash, Surge], survivors: [{}])"#,
            Vec::from_iter(survivors).join(", ")
        );
        let monster = Monster::load(Source::new("m", monster)).unwrap();
        let party = Party::load(Source::new("p", party)).unwrap();
        Matchup::new(Arc::new(monster), 0, Some(Arc::new(party)))
    }

    fn played(self) -> Played {
        let matchup = self.matchup();
        let mut state = State::new(&matchup);
        let mut played = Played {
            state: state.clone(),
            decisions: Vec::new(),
            tactics: Tactics::new(&matchup, Style::Careful),
            face: self.face,
        };
        while (state.deck.round < self.rounds || state.deck.phase != Phase::TurnStart)
            && state.play(&matchup, Beat::Next, &mut played).is_ok()
        {}
        Played { state, ..played }
    }
}

impl Played {
    #[track_caller]
    fn did(&self, decision: &str) -> &Self {
        assert!(
            self.decisions.iter().any(|it| it.contains(decision)),
            "no {decision:?} in {:#?}",
            self.decisions
        );
        self
    }

    #[track_caller]
    fn never(&self, decision: &str) -> &Self {
        assert!(
            !self.decisions.iter().any(|it| it.contains(decision)),
            "{decision:?} in {:#?}",
            self.decisions
        );
        self
    }

    fn at(&self, who: u8) -> Space {
        self.state.showdown.as_ref().unwrap()[SurvivorId(who)].at
    }

    fn distance(&self, who: u8) -> i32 {
        self.state
            .showdown
            .as_ref()
            .unwrap()
            .monster
            .distance(self.at(who))
    }
}

impl Driver for Played {
    fn roll(&mut self, _: FightView, roll: Roll) -> Result<u8, Halt> {
        Ok(self.face.min(roll.sides))
    }

    fn draw(&mut self, _: FightView, draw: Draw) -> Result<u8, Halt> {
        Ok(draw.among.trailing_zeros() as u8)
    }

    fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
        let options = now.options(choice);
        let decision = self
            .tactics
            .advise(&now, &choice)
            .map_or(options[0], |it| it.decision);
        assert!(
            options.contains(&decision),
            "{decision:?} is no answer to {choice:?}"
        );
        self.decisions.push(describe(now, choice, decision));
        Ok(decision)
    }
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "the rest are written as they are"
)]
fn describe(now: FightView, choice: Choice, decision: Decision) -> String {
    let name = |who: SurvivorId| NAMES[who.index()];
    let used = |who, activation| match activation {
        Activation::Attack { weapon, .. } => now.kit(who, weapon).name.clone(),
        Activation::Action {
            carrier, action, ..
        } => now.action(carrier, action).name.clone(),
        other => format!("{other:?}"),
    };
    match (choice, decision) {
        (Choice::Act { who, .. }, Decision::Activate(it)) => {
            format!("{} uses {}", name(who), used(who, it))
        }
        (
            Choice::Act { who, .. } | Choice::Move { who, .. } | Choice::Deploy { who, .. },
            Decision::Move(to),
        ) => format!("{} moves to {to}", name(who)),
        (_, Decision::Surge { who, .. }) => format!("{} surges", name(who)),
        (_, Decision::Dash { who, .. }) => format!("{} dashes", name(who)),
        (Choice::Target(_) | Choice::Chosen(_), Decision::Survivor(who)) => {
            format!("{} is picked", name(who))
        }
        (Choice::Gear { who, .. } | Choice::Weapon { who, .. }, Decision::Kit(it)) => {
            format!("picks {}", now.kit(who, it).name)
        }
        _ => format!("{decision:?}"),
    }
}
