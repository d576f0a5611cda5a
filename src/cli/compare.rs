//! `compare`: two monsters or two versions of one, level by level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::{LevelOptions, LoadedMonster, earlier};
use super::simulating::{MAX_PAIRED_RUNS, SimOptions, runs};
use super::{CommandResult, Failure, Output, notes};
use crate::analysis::compare::ComparisonSetup;
use crate::cancel::Cancel;
use crate::catalog::{self, Kind};
use crate::format::bundled;
use crate::questions::{CompareAnswer, CompareRequest};
use crate::system::disk;
use crate::text::one_line;

#[derive(clap::Args)]
pub(crate) struct Compare {
    /// The monster to measure by: a file, or the name of a bundled one
    #[arg(value_name = "MONSTER")]
    first: PathBuf,
    /// The monster to judge. --set and --without change only this one [default: the first again]
    #[arg(value_name = "OTHER", required_unless_present_any = ["set", "without", "since"])]
    second: Option<PathBuf>,
    /// Judge MONSTER by a version that `keep` has stored, such as 0.2
    #[arg(long, value_name = "VERSION", conflicts_with = "second")]
    since: Option<PathBuf>,
    #[command(flatten)]
    selection: LevelOptions,
    /// The showdowns to play for each monster at each level
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = runs(MAX_PAIRED_RUNS))]
    runs: u64,
    #[command(flatten)]
    sim_options: SimOptions,
}

impl Compare {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let sides = self.sides()?;
        let options = &self.sim_options;
        let with_party = |&level: &usize| Ok((level, options.party.party(&sides[0], level)?));
        let levels = sides[0].levels.iter().map(with_party);
        let request = CompareRequest {
            setup: ComparisonSetup {
                monsters: sides.each_ref().map(|side| Arc::clone(&side.monster)),
                levels: levels.collect::<CommandResult<_>>()?,
                config: options.config(),
                runs: self.runs,
            },
            titles: self.titles(&sides),
        };
        let answer = options.with_progress(|show| {
            CompareAnswer::ask(&request, Cancel::never(), |it| show(it.share_done()))
        })?;
        if answer.is_empty() {
            return Err(Failure::WrongCall(
                "the two monsters have no level with the same number".to_owned(),
            ));
        }
        if options.wants_csv() {
            notes::say(answer.left_out_of(0).note());
        }
        options.print(&answer, &sides[1], out, |out, report| {
            out.report(report)?;
            out.line("")?;
            out.heading(answer.verdict())
        })
    }

    /// The monster to measure by, and the one to judge.
    fn sides(&self) -> CommandResult<[LoadedMonster; 2]> {
        let unchanged = LevelOptions {
            level: self.selection.level.clone(),
            ..LevelOptions::default()
        };
        if let Some(version) = &self.since {
            let present = self.selection.load(&self.first)?;
            return Ok([
                unchanged.load(&earlier(&present.monster, version)?)?,
                present,
            ]);
        }
        let second = self.second.as_ref().unwrap_or(&self.first);
        Ok([
            unchanged.load(&apart_from(&self.first, second))?,
            self.selection.load(&apart_from(second, &self.first))?,
        ])
    }

    /// Whatever tells the two apart: their names, their versions, their files, or the changes.
    fn titles(&self, sides: &[LoadedMonster; 2]) -> [String; 2] {
        let names = sides.each_ref().map(|side| side.monster.name.clone());
        let versions = sides.each_ref().map(|side| {
            let version = side.monster.version.as_ref();
            version.map(|it| format!("version {it}"))
        });
        match &self.second {
            _ if names[0] != names[1] => names,
            _ if versions[0] != versions[1] && versions.iter().all(Option::is_some) => {
                versions.map(Option::unwrap_or_default)
            }
            _ if self.since.is_some() => ["the earlier one", "the present one"].map(String::from),
            Some(second) if *second != self.first => {
                [&self.first, second].map(|it| one_line(&it.to_string_lossy()))
            }
            _ if !sides[1].changes().is_empty() => [names[0].clone(), "the changed one".to_owned()],
            _ => [names[0].clone(), "itself".to_owned()],
        }
    }
}

/// A bundled monster's name means the original when it is compared with its own edited copy.
fn apart_from(name: &Path, other: &Path) -> PathBuf {
    let copy = catalog::edited_copy(name, Kind::Monster, None);
    match copy.zip(catalog::file(other, Kind::Monster)) {
        Some((copy, file)) if name != other && disk().is_same_file(&copy, &file) => {
            format!("{}{}", bundled::PREFIX, name.display()).into()
        }
        _ => name.to_owned(),
    }
}
