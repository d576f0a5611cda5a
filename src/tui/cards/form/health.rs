//! Each level's effective health, as saved and as edited.

use std::sync::Arc;

use ratatui::text::{Line, Span};

use super::draft::Draft;
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::format::Diagnostic;
use crate::monster::Monster;
use crate::questions::health::HealthRequest;
use crate::tui::widgets::fit;
use crate::tui::{Context, Worker, theme};

/// One level of one version of the monster.
struct LevelHealth {
    monster: Arc<Monster>,
    level: usize,
    health: HealthEstimate,
}

#[derive(Clone, Copy)]
enum HealthEstimate {
    /// The mean wounds dealt in the showdowns that the survivors won, and its margin of error.
    Wounds(f64, f64),
    TooFewWon,
    Runaway,
    Unknown,
}

impl HealthEstimate {
    fn of(request: &HealthRequest, cancel: Cancel) -> Self {
        match request.answer(cancel, |_| {}) {
            Ok(levels) => levels[0].won().map_or(Self::TooFewWon, |won| {
                Self::Wounds(won.wounds.mean, won.wounds.margin())
            }),
            Err(Diagnostic {
                code: "runaway", ..
            }) => Self::Runaway,
            Err(_) => Self::Unknown,
        }
    }
}

#[derive(Default)]
pub(crate) struct HealthComparison {
    /// The versions that the worker was last given.
    wanted: Vec<Arc<Monster>>,
    figures: Vec<LevelHealth>,
    worker: Worker<LevelHealth>,
}

impl HealthComparison {
    /// Starts simulating each level of the edited and the saved version that has no figure yet.
    pub(crate) fn update_for(&mut self, draft: &Draft, context: &Context) {
        let mut wanted: Vec<_> = [draft.monster(), draft.baseline()]
            .into_iter()
            .flatten()
            .cloned()
            .collect();
        wanted.dedup_by_key(|monster| Arc::as_ptr(monster));
        if wanted
            .iter()
            .map(Arc::as_ptr)
            .eq(self.wanted.iter().map(Arc::as_ptr))
        {
            return;
        }
        self.figures.retain(|figure| {
            wanted
                .iter()
                .any(|monster| Arc::ptr_eq(monster, &figure.monster))
        });
        let levels = wanted.iter().flat_map(|monster| {
            (0..monster.levels.len()).map(|level| (Arc::clone(monster), level))
        });
        let mut unsolved: Vec<_> = levels
            .filter(|(monster, level)| self.figure(monster, *level).is_none())
            .collect();
        // Low levels are played quickest, so both figures of the first row appear early.
        unsolved.sort_by_key(|&(_, level)| level);
        let request = |(monster, level): (Arc<Monster>, usize)| {
            let party = context.folder.party_for(&monster.levels[level]);
            let matchup = Matchup::new(Arc::clone(&monster), level, Some(party));
            (level, HealthRequest::new(monster, vec![matchup]))
        };
        let requests = Vec::from_iter(unsolved.into_iter().map(request));
        self.wanted = wanted;
        self.worker.start(context, move |job| {
            for (level, request) in requests.into_iter().take_while(|_| !job.is_cancelled()) {
                job.publish(LevelHealth {
                    health: HealthEstimate::of(&request, Cancel(job.cancelled())),
                    monster: request.monster,
                    level,
                });
            }
        });
    }

    pub(crate) fn collect_results(&mut self) {
        self.figures.extend(self.worker.take());
    }

    /// Stops the background work while another screen is shown, until the next
    /// [`Self::update_for`].
    pub(crate) fn pause(&mut self) {
        self.worker.cancel();
        self.wanted.clear();
    }

    fn figure(&self, monster: &Arc<Monster>, level: usize) -> Option<HealthEstimate> {
        let found = self
            .figures
            .iter()
            .find(|figure| Arc::ptr_eq(&figure.monster, monster) && figure.level == level);
        found.map(|figure| figure.health)
    }

    /// A title that says what sort of figures they are, and a row for each level.
    pub(crate) fn text(&self, draft: &Draft, width: usize) -> (String, Vec<Line<'static>>) {
        let Some(latest_monster) = draft.monster() else {
            return Default::default();
        };
        let has_changed = draft.is_dirty() || draft.baseline().is_some();
        let row = |(index, level): (usize, &crate::monster::Level)| {
            let now = self.figure(latest_monster, index);
            let saved = draft.baseline().and_then(|saved_monster| {
                let by_name = saved_monster
                    .levels
                    .iter()
                    .position(|old| old.name == level.name);
                let renamed =
                    (saved_monster.levels.len() == latest_monster.levels.len()).then_some(index);
                Some(self.figure(saved_monster, by_name.or(renamed)?))
            });
            let (figures, remark) = match (has_changed, saved, now) {
                (false, _, Some(HealthEstimate::TooFewWon)) => {
                    (cell(now), "too few won".to_owned())
                }
                (false, ..) => (cell(now), format!("of {} printed", level.printed_health())),
                (true, None, _) => (format!("{:>6} →{}", "-", cell(now)), String::new()),
                (true, Some(saved), _) => (
                    format!("{} →{}", cell(saved), cell(now)),
                    change(saved, now),
                ),
            };
            let rest = fit(&format!("{figures} {remark}"), 22);
            let style = if has_changed && remark.starts_with(['+', '-']) {
                theme::STRONG
            } else {
                theme::PLAIN
            };
            Line::from(vec![
                fit(&level.name, width.saturating_sub(22).min(20)).into(),
                Span::styled(rest, style),
            ])
        };
        let rows = latest_monster.levels.iter().enumerate().map(row);
        ("Effective health (sampled)".to_owned(), rows.collect())
    }
}

fn cell(figure: Option<HealthEstimate>) -> String {
    let text = match figure {
        None => "…".to_owned(),
        Some(HealthEstimate::Wounds(wounds, _)) => format!("{wounds:.2}"),
        Some(HealthEstimate::Runaway) => "loops".to_owned(),
        Some(HealthEstimate::TooFewWon | HealthEstimate::Unknown) => "?".to_owned(),
    };
    format!("{text:>6}")
}

/// The difference in health. It reads "same" within the sampling margins.
fn change(saved: Option<HealthEstimate>, now: Option<HealthEstimate>) -> String {
    match (saved, now) {
        (Some(HealthEstimate::Wounds(saved, one)), Some(HealthEstimate::Wounds(now, other))) => {
            match now - saved {
                difference if difference.abs() > one.hypot(other).max(0.005) => {
                    format!("{difference:+.2}")
                }
                _ => "same".to_owned(),
            }
        }
        (_, Some(HealthEstimate::TooFewWon)) => "few won".to_owned(),
        _ => String::new(),
    }
}
