//! Each level's effective health, as saved and as edited.

use std::sync::Arc;

use ratatui::text::{Line, Span};

use super::draft::Draft;
use crate::analysis::health::{Health, Model, health};
use crate::analysis::{AnalysisError, Method};
use crate::explore::Cancel;
use crate::monster::Monster;
use crate::tui::widgets::fit;
use crate::tui::{Context, Worker, theme};

/// One level of one version of the monster.
struct LevelHealth {
    monster: Arc<Monster>,
    level: usize,
    health: Result<Health, AnalysisError>,
}

#[derive(Default)]
pub(super) struct HealthComparison {
    /// The versions that the worker was last given.
    wanted: Vec<Arc<Monster>>,
    figures: Vec<LevelHealth>,
    worker: Worker<LevelHealth>,
}

impl HealthComparison {
    /// Starts on whatever `draft` needs that has not been solved.
    pub(super) fn update_for(&mut self, draft: &Draft, context: &Context) {
        let mut wanted: Vec<_> = [draft.monster(), draft.saved_monster.as_ref()]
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
        // Low levels are solved quickest, so both figures of the first row appear early.
        unsolved.sort_by_key(|&(_, level)| level);
        self.wanted = wanted;
        self.worker.start(context, move |job| {
            for (monster, level) in unsolved.into_iter().take_while(|_| !job.is_cancelled()) {
                let health = health(&monster, level, &Model::default(), Cancel(job.cancelled()));
                job.publish(LevelHealth {
                    monster,
                    level,
                    health,
                });
            }
        });
    }

    pub(super) fn collect_results(&mut self) {
        self.figures.extend(self.worker.take());
    }

    /// Stops the background work while another screen is shown, until the next
    /// [`Self::update_for`].
    pub(super) fn pause(&mut self) {
        self.worker.cancel();
        self.wanted.clear();
    }

    fn figure(
        &self,
        monster: &Arc<Monster>,
        level: usize,
    ) -> Option<&Result<Health, AnalysisError>> {
        let found = self
            .figures
            .iter()
            .find(|figure| Arc::ptr_eq(&figure.monster, monster) && figure.level == level);
        found.map(|figure| &figure.health)
    }

    /// A title that says what sort of figures they are, and a row for each level.
    pub(super) fn text(&self, draft: &Draft, width: usize) -> (String, Vec<Line<'static>>) {
        let Some(latest_monster) = draft.monster() else {
            return Default::default();
        };
        let row = |(index, level): (usize, &crate::monster::Level)| {
            let now = self.figure(latest_monster, index);
            let saved = draft.saved_monster.as_ref().and_then(|saved_monster| {
                let by_name = saved_monster
                    .levels
                    .iter()
                    .position(|old| old.name == level.name);
                let renamed =
                    (saved_monster.levels.len() == latest_monster.levels.len()).then_some(index);
                Some(self.figure(saved_monster, by_name.or(renamed)?))
            });
            let (figures, remark) = match (draft.is_dirty(), saved, now) {
                (false, ..) => (cell(now), format!("of {} printed", level.printed_health())),
                (true, None, _) => (format!("{:>6} →{}", "-", cell(now)), String::new()),
                (true, Some(saved), _) => (
                    format!("{} →{}", cell(saved), cell(now)),
                    change(saved, now),
                ),
            };
            let rest = fit(&format!("{figures} {remark}"), 22);
            let style = if draft.is_dirty() && remark.starts_with(['+', '-']) {
                theme::STRONG
            } else {
                theme::PLAIN
            };
            Line::from(vec![
                fit(&level.name, width.saturating_sub(22).min(20)).into(),
                Span::styled(rest, style),
            ])
        };
        let is_sampled = |figure: &LevelHealth| {
            figure
                .health
                .as_ref()
                .is_ok_and(|health| health.method != Method::Exact)
        };
        let method = if self.figures.iter().any(is_sampled) {
            "~ sampled"
        } else {
            "exact"
        };
        (
            format!("Effective health ({method})"),
            latest_monster.levels.iter().enumerate().map(row).collect(),
        )
    }
}

fn cell(figure: Option<&Result<Health, AnalysisError>>) -> String {
    let text = match figure {
        None => "…".to_owned(),
        Some(Err(AnalysisError::Runaway(_))) => "loops".to_owned(),
        Some(Err(_)) => "?".to_owned(),
        Some(Ok(health)) => {
            let signs = [
                (health.is_cut_off(), "≥"),
                (health.method != Method::Exact, "~"),
            ];
            let signs: String = signs
                .into_iter()
                .filter_map(|(holds, sign)| holds.then_some(sign))
                .collect();
            format!(
                "{signs}{:.*}",
                if signs.is_empty() { 2 } else { 1 },
                health.effective
            )
        }
    };
    format!("{text:>6}")
}

/// The difference in health. It reads "same" within the sampling margins, and is empty if either
/// figure is only a lower bound.
fn change(
    saved: Option<&Result<Health, AnalysisError>>,
    now: Option<&Result<Health, AnalysisError>>,
) -> String {
    let (Some(Ok(saved)), Some(Ok(now))) = (saved, now) else {
        return String::new();
    };
    let margin = saved.margin.unwrap_or(0.0).hypot(now.margin.unwrap_or(0.0));
    match now.effective - saved.effective {
        _ if saved.is_cut_off() || now.is_cut_off() => String::new(),
        difference if difference.abs() > margin.max(0.005) => format!("{difference:+.2}"),
        _ if margin > 0.0 => "~same".to_owned(),
        _ => "same".to_owned(),
    }
}
