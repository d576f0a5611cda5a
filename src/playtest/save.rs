//! A playtest as a file that holds all that it needs, and back again.

use std::sync::Arc;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use super::Playtest;
use super::history::{Input, MomentId};
use super::question::{Answer, Asked};
use crate::engine::{Adjustment, Matchup};
use crate::format::{Diagnostic, Diagnostics, Source, one_line};
use crate::monster::{LevelField, Monster, Party, Setting};

/// The layout of the file.
const FORMAT: u32 = 1;
/// It rises when the same answers would no longer give the same fight.
const RULES: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Playtest", deny_unknown_fields)]
struct Saved {
    format: u32,
    rules: u32,
    level: String,
    /// The level's numbers and the cards left out, since `--set` and `--without` can change them.
    set: Vec<String>,
    without: Vec<String>,
    seed: u64,
    real_dice: bool,
    /// The step that the player was at. Steps count from 1, and 0 is the start.
    at: usize,
    steps: Vec<SavedStep>,
    /// The monster's file, then its libraries.
    files: Vec<Source>,
    party: Option<Source>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedStep {
    /// The step that it follows, if that is not the one before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after: Option<usize>,
    /// For people to read. The answers alone make the fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    log: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    adjust: Option<Adjustment>,
    /// How many beats came before the adjustment. Unlike a count of steps, it outlasts a change to the log.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    beat: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    answers: Vec<(Asked, Answer)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

impl Playtest {
    pub(crate) fn to_text(&self) -> String {
        let (matchup, monster) = (self.matchup(), &self.matchup().monster);
        let steps = self
            .history
            .moments
            .iter()
            .enumerate()
            .skip(1)
            .map(|(index, moment)| SavedStep {
                after: moment
                    .parent
                    .map(|parent| parent.0)
                    .filter(|&parent| parent + 1 != index),
                log: moment.line.clone(),
                adjust: moment.input.adjustment,
                beat: moment
                    .input
                    .adjustment
                    .and(moment.parent)
                    .map(|parent| self.history[parent].position.beats),
                answers: moment.input.answers.clone(),
                note: moment.note.clone(),
                name: moment.name.clone(),
            });
        let numbers = LevelField::ALL
            .into_iter()
            .filter_map(|knob| Setting::new(knob, matchup.level.get(knob)).ok());
        let saved = Saved {
            format: FORMAT,
            rules: RULES,
            level: matchup.level.name.clone(),
            set: numbers.map(|setting| setting.to_string()).collect(),
            without: monster.removed().map(str::to_owned).collect(),
            seed: self.seed,
            real_dice: self.real_dice,
            at: self.history.at.0,
            steps: steps.collect(),
            files: monster.sources.iter().cloned().collect(),
            party: matchup.party.as_ref().map(|party| party.source.clone()),
        };
        let layout = ron::ser::PrettyConfig::new()
            .depth_limit(2)
            .new_line("\n")
            .indentor("  ");
        let text = options()
            .to_string_pretty(&saved, layout)
            .expect("a playtest holds only what RON can write");
        format!(
            "// A saved kdmforge playtest. Open it with: kdmforge play --resume FILE\nPlaytest{text}\n"
        )
    }

    /// Replays a saved fight. It stops at the first thing that does not fit, and says what.
    pub(crate) fn from_source(source: Source) -> Result<Self, Diagnostics> {
        let source = Arc::new(source);
        let saved = parse(&source)?;
        let damaged = |why: String| {
            Diagnostic::of_file(
                &source.name,
                "damaged-save",
                format!("this saved fight cannot be opened: {why}"),
            )
            .help(UNTOUCHED)
        };
        let mut playtest = Self::undealt(saved.matchup().map_err(damaged)?, saved.seed);
        let mut places = vec![MomentId::ROOT];
        for (number, step) in (1..).zip(saved.steps) {
            let after = places
                .get(step.after.unwrap_or(number - 1))
                .ok_or_else(|| damaged(format!("step {number} follows one that does not exist")))?;
            if *after != playtest.moment() {
                playtest.go_to(*after);
            }
            playtest
                .redo(
                    &Input {
                        adjustment: step.adjust,
                        answers: step.answers,
                    },
                    step.beat,
                )
                .map_err(|why| {
                    damaged(format!(
                        "at step {number}, \"{}\", {why}",
                        one_line(step.log.as_deref().unwrap_or("with no line in the log"))
                    ))
                })?;
            step.note.iter().for_each(|note| playtest.set_note(note));
            step.name.iter().for_each(|name| playtest.set_name(name));
            places.push(playtest.moment());
        }
        playtest.go_to(
            *places
                .get(saved.at)
                .filter(|&&at| at != MomentId::ROOT)
                .ok_or_else(|| damaged("the step that it was at does not exist".to_owned()))?,
        );
        playtest.real_dice = saved.real_dice;
        Ok(playtest)
    }
}

const UNTOUCHED: &str =
    "the file has been left as it is; its `log` lines can still be read in any editor";

fn parse(source: &Arc<Source>) -> Result<Saved, Diagnostic> {
    // A newer file may not parse at all, so its versions are looked for first, in the plain text.
    for (field, newest) in [("format", FORMAT), ("rules", RULES)] {
        let value = source.text.lines().find_map(|line| {
            line.trim()
                .strip_prefix(field)?
                .trim_start()
                .strip_prefix(':')?
                .trim()
                .trim_end_matches(',')
                .parse::<u64>()
                .ok()
        });
        if let Some(version) = value.filter(|&version| version > newest.into()) {
            let message = format!(
                "this fight was saved by a newer kdmforge: it has {field} {version}, and this one reads up to {newest}"
            );
            return Err(Diagnostic::of_file(&source.name, "newer-format", message)
                .help("install a newer kdmforge to open it; the file has been left as it is"));
        }
    }
    options().from_str(&source.text).map_err(|error| {
        let line: usize = source
            .text
            .split_inclusive('\n')
            .take(error.span.start.line.saturating_sub(1))
            .map(str::len)
            .sum();
        Diagnostic::error(
            source,
            line..line,
            "damaged-save",
            format!(
                "this is not a saved fight, or it is damaged: {}",
                error.code
            ),
        )
        .help(UNTOUCHED)
    })
}

impl Saved {
    fn matchup(&self) -> Result<Matchup, String> {
        let first = |errors: Diagnostics| {
            format!(
                "a file inside it has an error: {}",
                errors.first().map(Diagnostic::summary).unwrap_or_default()
            )
        };
        let (own, libraries) = self.files.split_first().ok_or("it holds no monster")?;
        let mut monster = Monster::load_among(own.clone(), libraries).map_err(first)?;
        let level = monster
            .find_level(&self.level)
            .map_err(|_| "its monster has no such level")?;
        for name in &self.without {
            monster.remove(
                monster
                    .find_card(name)
                    .map_err(|_| "it leaves out a card that its monster does not have")?,
            );
        }
        monster.set(
            level,
            &self
                .set
                .iter()
                .map(|setting| setting.parse())
                .collect::<Result<Vec<Setting>, _>>()?,
        )?;
        let party = self
            .party
            .clone()
            .map(Party::load)
            .transpose()
            .map_err(first)?;
        Ok(Matchup::new(Arc::new(monster), level, party.map(Arc::new)))
    }
}
