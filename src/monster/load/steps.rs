//! Loads steps.

use super::logic::body_part;
use super::{Loader, unloaded};
use crate::format::Term;
use crate::format::vocabulary::Named;
use crate::monster::{
    AttackProfile, BoardStep, Destination, Filter, Heading, LocationPile, Pick, Row, Step,
    StepKind, Turning, Until, WhichLocations,
};

impl Loader {
    /// A step that could not be read has been reported, and is left out.
    pub(super) fn steps(&mut self, record: &Term, field: &str) -> Vec<Step> {
        record
            .terms(field)
            .filter_map(|step| {
                Some(Step {
                    kind: self.step(step)?,
                    span: step.span,
                })
            })
            .collect()
    }

    pub(super) fn optional_steps(&mut self, record: &Term, field: &str) -> Option<Vec<Step>> {
        record.get(field).map(|_| self.steps(record, field))
    }

    fn step(&mut self, step: &Term) -> Option<StepKind> {
        Some(match step.word.name {
            "DrawAi" => StepKind::DrawAi,
            "BasicAction" => StepKind::BasicAction,
            "Instinct" => StepKind::Instinct,
            "Perform" => StepKind::Perform(self.id(step, "card", Named::Card)),
            "PutInPlay" => StepKind::PutInPlay(self.id(step, "card", Named::Card)),
            "Signal" => StepKind::Signal(self.id(step, "signal", Named::Signal)),
            "Charge" => StepKind::Charge(self.id(step, "track", Named::Track)),
            "Release" => StepKind::Release(self.id(step, "track", Named::Track)),
            "Shuffle" => StepKind::Shuffle,
            "Discard" => StepKind::Leave(Destination::Discard),
            "Archive" => StepKind::Leave(Destination::Archive),
            "ReturnToTop" => StepKind::Leave(Destination::ReturnToTop),
            "DiscardMoods" => StepKind::DiscardMoods,
            "Heal" => StepKind::Heal(self.amount(step, "amount")),
            "WoundSelf" => StepKind::WoundSelf(self.amount(step, "amount")),
            "AddCounter" => StepKind::AddCounter(
                self.id(step, "counter", Named::Counter),
                self.amount(step, "amount"),
            ),
            "ClearCounter" => StepKind::ClearCounter(self.id(step, "counter", Named::Counter)),
            "If" => StepKind::If {
                when: self.condition(step.term("when")?),
                then: self.steps(step, "then"),
                otherwise: self.steps(step, "else"),
            },
            "Roll" => StepKind::Roll(self.rows(step)),
            "Choose" => StepKind::Choose(self.options(step)),
            "Note" => StepKind::Note(step.text("text").to_owned()),
            "Text" => StepKind::Text(step.text("text").to_owned()),
            _ => StepKind::Board(self.board_step(step)?),
        })
    }

    fn board_step(&mut self, step: &Term) -> Option<BoardStep> {
        let location = || step.term("location").map(body_part);
        let row = || step.get("row").map(|_| step.whole("row") as u8);
        Some(match step.word.name {
            "PickTarget" => BoardStep::PickTarget(self.pick_target(step)),
            "ForEach" => BoardStep::ForEach {
                who: self.filters(step.items("who")),
                play: self.steps(step, "play"),
                otherwise: self.steps(step, "else"),
            },
            "Flow" => BoardStep::Flow,
            "MoveAndAttack" | "Attack" => BoardStep::Attack(Box::new(self.profile(step))),
            "BasicActionOnTarget" => {
                BoardStep::BasicActionOnTarget(self.modifiers(step, "modifiers"))
            }
            "Move" => BoardStep::Move {
                to: self.heading(step.term("to")?),
                spaces: step.get("spaces").map(|_| self.amount(step, "spaces")),
            },
            "Turn" => BoardStep::Turn(match step.term("way")?.word.name {
                "ToTarget" => Turning::ToTarget,
                "FromTarget" => Turning::FromTarget,
                "ToMostSurvivors" => Turning::ToMostSurvivors,
                "Around" => Turning::Around,
                other => unloaded(other),
            }),
            "Suffer" => BoardStep::Suffer {
                damage: self.amount(step, "damage"),
                location: location(),
                ignores_armor: step.flag("ignores_armor"),
            },
            "BrainDamage" => BoardStep::BrainDamage(self.amount(step, "amount")),
            "Bleed" => BoardStep::Bleed(self.amount(step, "amount")),
            "Knockback" => BoardStep::Knockback(self.amount(step, "amount")),
            "Bash" => BoardStep::Bash,
            "Grab" => BoardStep::Grab,
            "Doom" => BoardStep::Doom,
            "PriorityTarget" => BoardStep::PriorityTarget,
            "SevereInjury" => BoardStep::SevereInjury {
                location: location(),
                row: row(),
            },
            "BrainTrauma" => BoardStep::BrainTrauma { row: row() },
            "SetArmor" => BoardStep::SetArmor {
                location: location()?,
                to: step.whole("to") as i16,
            },
            "Gain" => BoardStep::Gain {
                stat: self.stat(step.term("stat")?),
                amount: self.amount(step, "amount"),
                until: until(step),
            },
            "MonsterGains" => BoardStep::MonsterGains {
                modifier: self.modifier(step.term("modifier")?)?,
                until: until(step),
            },
            "MonsterFalls" => BoardStep::MonsterFalls,
            "MoveLocation" => self.move_location(step)?,
            "DrawLocation" => BoardStep::DrawLocation,
            "Spawn" => BoardStep::Spawn {
                minion: self.id(step, "minion", Named::Minion),
                count: self.amount(step, "count"),
            },
            "MinionsAct" => BoardStep::MinionsAct,
            "PlaceTerrain" => BoardStep::PlaceTerrain(self.id(step, "terrain", Named::Terrain)),
            "RemoveTerrain" => BoardStep::RemoveTerrain(self.id(step, "terrain", Named::Terrain)),
            other => unloaded(other),
        })
    }

    fn rows(&mut self, roll: &Term) -> Vec<Row> {
        let row = |row: &Term| Row {
            from: row.whole("from") as u8,
            to: row.whole("to") as u8,
            then: self.steps(row, "then"),
        };
        let mut rows: Vec<Row> = roll.terms("rows").map(row).collect();
        rows.sort_by_key(|row| row.from);
        let covering = |face| {
            rows.iter()
                .filter(|row| (row.from..=row.to).contains(&face))
                .count()
        };
        let fault = match (
            rows.iter().find(|row| row.from > row.to),
            (1..=10).find(|&face| covering(face) != 1),
        ) {
            (Some(row), _) => Some(format!(
                "a row runs backward, from {} to {}",
                row.from, row.to
            )),
            (_, Some(face)) if covering(face) == 0 => {
                Some(format!("no row covers a roll of {face}"))
            }
            (_, face) => face.map(|face| format!("more than one row covers a roll of {face}")),
        };
        if let Some(fault) = fault {
            self.report(
                roll.span,
                "bad-roll",
                fault,
                "make the rows cover 1 to 10 exactly once",
            );
        }
        rows
    }

    fn options(&mut self, choose: &Term) -> Vec<Pick> {
        const MAX_OPTIONS: usize = 99;
        if choose
            .get("options")
            .is_some_and(|options| options.is_empty_list())
        {
            self.report(
                choose.span,
                "bad-value",
                "there is nothing to choose from",
                format!("write it as {}", choose.word.example()),
            );
        }
        self.limit(
            choose.terms("options").map(|option| (option, 1)),
            MAX_OPTIONS,
            "options",
        );
        choose
            .terms("options")
            .map(|option| Pick {
                label: option.text("label").to_owned(),
                then: self.steps(option, "then"),
            })
            .collect()
    }

    fn pick_target(&mut self, step: &Term) -> Vec<Vec<Filter>> {
        if !step.get("lines").is_some_and(|lines| lines.is_empty_list()) {
            return self.target_lines(step.items("lines"));
        }
        if self.default_target.is_empty() && !self.lends {
            let help = "give the monster a `default_target`, or write lines here, as in [[Closest, Threat]]";
            self.report(
                step.span,
                "bad-value",
                "`PickTarget([])` uses the monster's default target, and it has none",
                help,
            );
        }
        self.default_target.clone()
    }

    fn profile(&mut self, attack: &Term) -> AttackProfile {
        AttackProfile {
            moves: attack.word.name == "MoveAndAttack",
            speed: self.amount(attack, "speed"),
            accuracy: attack.whole("accuracy"),
            damage: self.amount(attack, "damage"),
            reach: attack.whole("reach"),
            location: attack.term("location").map(body_part),
            ignores_armor: attack.flag("ignores_armor"),
            after_hit: self.steps(attack, "after_hit"),
            before_damage: self.steps(attack, "before_damage"),
            after_damage: self.steps(attack, "after_damage"),
        }
    }

    fn heading(&mut self, heading: &Term) -> Heading {
        match heading.word.name {
            "Toward" => Heading::Toward(self.filters(heading.items("who"))),
            "TowardTarget" => Heading::TowardTarget,
            "AwayFrom" => Heading::AwayFrom(self.filters(heading.items("who"))),
            "TowardTerrain" => Heading::TowardTerrain(self.id(heading, "terrain", Named::Terrain)),
            "Forward" => Heading::Forward,
            "Back" => Heading::Back,
            "Left" => Heading::Left,
            "Right" => Heading::Right,
            other => unloaded(other),
        }
    }

    fn move_location(&mut self, step: &Term) -> Option<BoardStep> {
        let which = step.term("which")?;
        let which = match which.word.name {
            "Named" => WhichLocations::Named(self.id(which, "name", Named::HitLocation)),
            "Tagged" => WhichLocations::Tagged(self.id(which, "tag", Named::Tag)),
            "This" => WhichLocations::This,
            other => unloaded(other),
        };
        let to = match step.term("to")?.word.name {
            "Top" => LocationPile::Top,
            "Deck" => LocationPile::Deck,
            "Archive" => LocationPile::Archive,
            other => unloaded(other),
        };
        Some(BoardStep::MoveLocation { which, to })
    }
}

fn until(step: &Term) -> Option<Until> {
    step.term("until").map(|until| match until.word.name {
        "EndOfTurn" => Until::EndOfTurn,
        "NextMonsterTurn" => Until::NextMonsterTurn,
        "EndOfNextRound" => Until::EndOfNextRound,
        other => unloaded(other),
    })
}
