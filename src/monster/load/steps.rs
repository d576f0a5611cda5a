//! Loads steps.

use super::Loader;
use crate::format::vocabulary::{HeadingWord, PickRecord, RowRecord, StepWord, WhichLocationWord};
use crate::format::{Argument, Term};
use crate::monster::StepKind::{Board, OnTarget};
use crate::monster::{
    AttackProfile, BoardStep, Destination, Filter, Heading, Pick, Row, Step, StepKind, TargetStep,
    WhichLocations,
};

impl Loader {
    /// A step that could not be read has been reported, and is left out.
    pub(super) fn steps(&mut self, steps: Argument) -> Vec<Step> {
        let step = |term: &Term| {
            Some(Step {
                kind: self.step(term)?,
                span: term.span,
            })
        };
        steps.terms().filter_map(step).collect()
    }

    pub(super) fn optional_steps(&mut self, steps: Argument) -> Option<Vec<Step>> {
        steps.given().map(|steps| self.steps(steps))
    }

    fn step(&mut self, term: &Term) -> Option<StepKind> {
        let table_row = |row: Argument| row.given().map(|row| row.whole() as u8);
        let word = term.bind()?;
        Some(match word {
            StepWord::BasicAction => StepKind::BasicAction,
            StepWord::DrawAi => StepKind::DrawAi,
            StepWord::Instinct => StepKind::Instinct,
            StepWord::Perform(card) => StepKind::Perform(self.id(card)),
            StepWord::PutInPlay(card) => StepKind::PutInPlay(self.id(card)),
            StepWord::Signal(signal) => StepKind::Signal(self.id(signal)),
            StepWord::Charge(track) => StepKind::Charge(self.id(track)),
            StepWord::Release(track) => StepKind::Release(self.id(track)),
            StepWord::Shuffle => StepKind::Shuffle,
            StepWord::Discard => StepKind::Leave(Destination::Discard),
            StepWord::Archive => StepKind::Leave(Destination::Archive),
            StepWord::ReturnToTop => StepKind::Leave(Destination::ReturnToTop),
            StepWord::DiscardMoods => StepKind::DiscardMoods,
            StepWord::Heal(amount) => StepKind::Heal(self.amount(amount)),
            StepWord::WoundSelf(amount) => StepKind::WoundSelf(self.amount(amount)),
            StepWord::AddCounter(counter, amount) => {
                StepKind::AddCounter(self.id(counter), self.amount(amount))
            }
            StepWord::ClearCounter(counter) => StepKind::ClearCounter(self.id(counter)),
            StepWord::If { when, then, r#else } => StepKind::If {
                when: self.condition(when.word()?)?,
                then: self.steps(then),
                otherwise: self.steps(r#else),
            },
            StepWord::Roll(rows) => StepKind::Roll(self.rows(rows, term)),
            StepWord::Choose(options) => StepKind::Choose(self.options(options, term)),
            StepWord::Note(text) => StepKind::Note(text.text().to_owned()),
            StepWord::Text(text) => StepKind::Text(text.text().to_owned()),

            StepWord::PickTarget(lines) => {
                Board(BoardStep::PickTarget(self.lines_or_default(lines, term)))
            }
            StepWord::ForEach { who, play, r#else } => Board(BoardStep::ForEach {
                who: self.filters(who.items()),
                play: self.steps(play),
                otherwise: self.steps(r#else),
            }),
            StepWord::Flow => Board(BoardStep::Flow),
            StepWord::Move { to, spaces } => Board(BoardStep::Move {
                to: self.heading(to.word()?),
                spaces: spaces.given().map(|spaces| self.amount(spaces)),
            }),
            StepWord::Turn(way) => Board(BoardStep::Turn(way.word()?)),
            StepWord::MonsterGains { modifier, until } => Board(BoardStep::MonsterGains {
                modifier: self.modifier(modifier.word()?)?,
                until: until.word(),
            }),
            StepWord::MonsterFalls => Board(BoardStep::MonsterFalls),
            StepWord::MoveLocation { which, to } => Board(BoardStep::MoveLocation {
                which: self.which_locations(which.word()?),
                to: to.word()?,
            }),
            StepWord::DrawLocation => Board(BoardStep::DrawLocation),
            StepWord::Spawn { minion, count } => Board(BoardStep::Spawn {
                minion: self.id(minion),
                count: self.amount(count),
            }),
            StepWord::MinionsAct => Board(BoardStep::MinionsAct),
            StepWord::PlaceTerrain(terrain) => Board(BoardStep::PlaceTerrain(self.id(terrain))),
            StepWord::RemoveTerrain(terrain) => Board(BoardStep::RemoveTerrain(self.id(terrain))),

            StepWord::MoveAndAttack {
                speed,
                accuracy,
                damage,
                reach,
                location,
                ignores_armor,
                after_hit,
                before_damage,
                after_damage,
            }
            | StepWord::Attack {
                speed,
                accuracy,
                damage,
                reach,
                location,
                ignores_armor,
                after_hit,
                before_damage,
                after_damage,
            } => OnTarget(TargetStep::Attack(Box::new(AttackProfile {
                moves: matches!(word, StepWord::MoveAndAttack { .. }),
                speed: self.amount(speed),
                accuracy: accuracy.whole(),
                damage: self.amount(damage),
                reach: reach.whole(),
                location: location.word(),
                ignores_armor: ignores_armor.flag(),
                after_hit: self.steps(after_hit),
                before_damage: self.steps(before_damage),
                after_damage: self.steps(after_damage),
            }))),
            StepWord::BasicActionOnTarget { modifiers } => {
                OnTarget(TargetStep::BasicActionOnTarget(self.modifiers(modifiers)))
            }
            StepWord::Suffer {
                damage,
                location,
                ignores_armor,
            } => OnTarget(TargetStep::Suffer {
                damage: self.amount(damage),
                location: location.word(),
                ignores_armor: ignores_armor.flag(),
            }),
            StepWord::BrainDamage(amount) => OnTarget(TargetStep::BrainDamage(self.amount(amount))),
            StepWord::Bleed(amount) => OnTarget(TargetStep::Bleed(self.amount(amount))),
            StepWord::Knockback(amount) => OnTarget(TargetStep::Knockback(self.amount(amount))),
            StepWord::Bash => OnTarget(TargetStep::Bash),
            StepWord::Grab => OnTarget(TargetStep::Grab),
            StepWord::Doom => OnTarget(TargetStep::Doom),
            StepWord::PriorityTarget => OnTarget(TargetStep::PriorityTarget),
            StepWord::SevereInjury { location, row } => OnTarget(TargetStep::SevereInjury {
                location: location.word(),
                row: table_row(row),
            }),
            StepWord::BrainTrauma { row } => OnTarget(TargetStep::BrainTrauma {
                row: table_row(row),
            }),
            StepWord::SetArmor { location, to } => OnTarget(TargetStep::SetArmor {
                location: location.word()?,
                to: to.whole() as i16,
            }),
            StepWord::Gain {
                stat,
                amount,
                until,
            } => OnTarget(TargetStep::Gain {
                stat: self.stat(stat)?,
                amount: self.amount(amount),
                until: until.word(),
            }),
        })
    }

    fn rows(&mut self, rows: Argument, roll: &Term) -> Vec<Row> {
        let row = |row: RowRecord<Argument>| Row {
            from: row.from.whole() as u8,
            to: row.to.whole() as u8,
            then: self.steps(row.then),
        };
        let mut rows: Vec<Row> = rows.words().map(row).collect();
        rows.sort_by_key(|row| row.from);
        if let Some(problem) = problem_with(&rows) {
            let help = "make the rows cover 1 to 10 exactly once";
            self.report(roll.span, "bad-roll", problem, help);
        }
        rows
    }

    fn options(&mut self, options: Argument, choose: &Term) -> Vec<Pick> {
        const MAX_OPTIONS: usize = 99;
        if options.is_empty_list() {
            let help = format!("write it as {}", choose.word.example());
            self.report(
                choose.span,
                "bad-value",
                "there is nothing to choose from",
                help,
            );
        }
        self.limit_items(options, MAX_OPTIONS, "options");
        let option = |option: PickRecord<Argument>| Pick {
            label: option.label.text().to_owned(),
            then: self.steps(option.then),
        };
        options.words().map(option).collect()
    }

    /// The lines of a `PickTarget`, where `[]` stands for the monster's `default_target`.
    fn lines_or_default(&mut self, lines: Argument, step: &Term) -> Vec<Vec<Filter>> {
        if !lines.is_empty_list() {
            return self.target_lines(lines);
        }
        if self.default_target.is_empty() && !self.is_library {
            let message = "`PickTarget([])` uses the monster's default target, and it has none";
            let help = "give the monster a `default_target`, or write lines here, as in \
                [[Closest, Threat]]";
            self.report(step.span, "bad-value", message, help);
        }
        self.default_target.clone()
    }

    fn heading(&mut self, heading: HeadingWord<Argument>) -> Heading {
        match heading {
            HeadingWord::Toward(who) => Heading::Toward(self.filters(who.items())),
            HeadingWord::TowardTarget => Heading::TowardTarget,
            HeadingWord::AwayFrom(who) => Heading::AwayFrom(self.filters(who.items())),
            HeadingWord::TowardTerrain(terrain) => Heading::TowardTerrain(self.id(terrain)),
            HeadingWord::Forward => Heading::Forward,
            HeadingWord::Back => Heading::Back,
            HeadingWord::Left => Heading::Left,
            HeadingWord::Right => Heading::Right,
        }
    }

    fn which_locations(&mut self, which: WhichLocationWord<Argument>) -> WhichLocations {
        match which {
            WhichLocationWord::This => WhichLocations::This,
            WhichLocationWord::Named(name) => WhichLocations::Named(self.id(name)),
            WhichLocationWord::Tagged(tag) => WhichLocations::Tagged(self.id(tag)),
        }
    }
}

/// Why the rows of a `Roll` do not cover each face of a d10 exactly once.
fn problem_with(rows: &[Row]) -> Option<String> {
    if let Some(Row { from, to, .. }) = rows.iter().find(|row| row.from > row.to) {
        return Some(format!("a row runs backward, from {from} to {to}"));
    }
    (1..=10).find_map(|face| {
        let covering = rows
            .iter()
            .filter(|row| (row.from..=row.to).contains(&face));
        match covering.count() {
            0 => Some(format!("no row covers a roll of {face}")),
            1 => None,
            _ => Some(format!("more than one row covers a roll of {face}")),
        }
    })
}
