//! The pages: which figures each shows, and which of its fights can be opened.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::chart::Chart;
use super::plan::{Analysis, AnalysisPlan, ByPointer, LevelAndParty, Results, paces};
use crate::analysis::grid::Grid;
use crate::analysis::health::{Health, Model};
use crate::analysis::pace::Pace;
use crate::analysis::sim::{Contribution, Detail, FightCount, RoundSummary, Tally};
use crate::analysis::tune::fresh;
use crate::monster::{Monster, Owner};
use crate::practice::Lesson;
use crate::questions::health;
use crate::summary::Summary;
use crate::summary::balance::{self as words, Report};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum BalancePage {
    #[default]
    Health,
    Parties,
    Fights,
    Cards,
    Deal,
    Burst,
    Impact,
    Practice,
    Compare,
    Tune,
}

impl BalancePage {
    pub(super) const ALL: [Self; 10] = [
        Self::Health,
        Self::Parties,
        Self::Fights,
        Self::Cards,
        Self::Deal,
        Self::Burst,
        Self::Impact,
        Self::Practice,
        Self::Compare,
        Self::Tune,
    ];

    /// The question that the page answers.
    pub(super) fn question(self) -> &'static str {
        match self {
            Self::Health => "How many wounds does it really take?",
            Self::Parties => "Who can beat it?",
            Self::Fights => "How does a fight go?",
            Self::Cards => "What does the harm?",
            Self::Deal => "Does the deal decide the fight?",
            Self::Burst => "Does it pay to rush, or to calm?",
            Self::Impact => "What does each card add?",
            Self::Practice => "Is it still a fight once they know it?",
            Self::Compare => "Is it harder than another?",
            Self::Tune => "What should I change?",
        }
    }

    /// Whether its rows are things to choose among.
    pub(super) fn has_cursor(self) -> bool {
        matches!(
            self,
            Self::Parties | Self::Cards | Self::Deal | Self::Impact | Self::Practice | Self::Tune
        )
    }
}

/// What a page shows.
#[derive(Default)]
pub(super) struct PageContent {
    pub report: Report,
    pub charts: Vec<Chart>,
    /// The card under the cursor.
    pub card: Option<Owner>,
    /// The fights that the page, or the row under the cursor, is about.
    pub fights: Option<(LevelAndParty, Tally)>,
    /// The runs to open for the row under the cursor, best first.
    pub examples: Vec<FightCount>,
    /// The lesson under the cursor.
    pub lesson: Option<Lesson>,
}

/// Turns the results so far into a page's content, for the selected level and row.
pub(super) struct PageBuilder<'a> {
    pub plan: &'a AnalysisPlan,
    pub found: &'a Results,
    pub level: usize,
    pub row: usize,
    pub is_busy: bool,
}

impl PageBuilder<'_> {
    pub(super) fn content(&self, page: BalancePage) -> PageContent {
        let found = self.found;
        let words = self.words();
        let content = match &self.plan.analysis {
            Analysis::Health(..) => self.health(),
            Analysis::Parties(_) => found.grid.as_ref().map(|grid| self.parties(grid)),
            Analysis::Detail(pairing) | Analysis::Deal(pairing) => found
                .detail
                .as_ref()
                .map(|detail| self.detail(page, pairing, detail)),
            Analysis::Pace(_, model) => Some(self.burst(model)),
            Analysis::Impact(pairing) => found.impacts.as_ref().map(|impacts| PageContent {
                card: impacts
                    .cards
                    .get(self.row)
                    .map(|impact| Owner::Card(impact.card)),
                ..self.sampled(
                    words
                        .impacts(impacts)
                        .with_notes(words.beside_ordinary(&impacts.replacements())),
                    pairing,
                    &impacts.written,
                )
            }),
            Analysis::Practice(pairing) => found
                .practice
                .as_ref()
                .map(|report| self.practice(pairing, report)),
            Analysis::Compare(other, _) => Some(self.compare(other.as_deref())),
            Analysis::Tune(pairing, _) => found.tuning.as_ref().map(|tuning| {
                let config = fresh(self.plan.config);
                let present = &tuning.present;
                let report = words
                    .tuning(pairing.level, tuning)
                    .with_notes(words::unfinished(present, config));
                let report = report.with_notes(words.beside_published(pairing.level));
                PageContent {
                    report: report.with_notes([words::sampled(present.runs, config)]),
                    ..PageContent::default()
                }
            }),
        };
        let mut content = content.unwrap_or_default();
        if page != BalancePage::Health {
            content.report.notes.extend(self.plan.not_simulated());
        }
        content
    }

    fn words(&self) -> Summary<'_> {
        Summary::of(&self.plan.monster)
    }

    /// A page of sampled figures, with notes on how they were sampled.
    fn sampled(&self, report: Report, pairing: &LevelAndParty, tally: &Tally) -> PageContent {
        let config = self.plan.config;
        let mut report = report.with_notes([words::sampled(tally.runs, config)]);
        report.notes.splice(..0, words::unfinished(tally, config));
        PageContent {
            report,
            fights: Some((pairing.clone(), tally.clone())),
            ..PageContent::default()
        }
    }

    fn health(&self) -> Option<PageContent> {
        let levels = &self.found.levels;
        let selected = levels.get(self.level)?;
        let shares = |title: &str, chances: &BTreeMap<usize, f64>| {
            let most = chances.keys().last().copied().unwrap_or(0);
            Chart::shares(
                format!("{}: {title}, % of wins", selected.level().name),
                (0..=most).map(|count| chances.get(&count).copied().unwrap_or(0.0)),
            )
        };
        let charts = selected.won().map(|won| {
            vec![
                shares("wounds to kill", &won.wounds_to_kill),
                shares("rounds", &won.rounds_to_kill),
            ]
        });
        let report = health::table(&[levels])
            .with_notes(health::notes(levels))
            .with_notes(self.words().beside_published(self.level));
        Some(PageContent {
            report,
            charts: charts.unwrap_or_default(),
            ..PageContent::default()
        })
    }

    fn parties(&self, grid: &Grid) -> PageContent {
        let cell = &grid.cells[self.row.min(grid.cells.len() - 1)];
        let pairing = LevelAndParty {
            level: cell.level,
            party: ByPointer(Arc::clone(&cell.party)),
        };
        let report = self
            .words()
            .grid(grid)
            .with_notes(self.words().beside_published(cell.level));
        let across = |title: &str, figure: fn(&Tally) -> f64| {
            let cells = grid.cells.iter().filter(|other| other.level == cell.level);
            let title = format!("{}: {title}", self.plan.monster.levels[cell.level].name);
            Chart::named(
                title,
                cells.map(|cell| (cell.party.name.clone(), figure(&cell.tally))),
            )
        };
        let wins = across("% won", |tally| tally.win_rate().mean * 100.0);
        let charts = vec![wins, across("deaths", |tally| tally.deaths().mean)];
        PageContent {
            charts,
            examples: vec![cell.tally.wipes, cell.tally.wins],
            ..self.sampled(report, &pairing, &cell.tally)
        }
    }

    fn detail(&self, page: BalancePage, pairing: &LevelAndParty, detail: &Detail) -> PageContent {
        let words = self.words();
        let tally = &detail.tally;
        match page {
            BalancePage::Cards => {
                let parts = detail.parts(&self.plan.matchup(pairing));
                let part = parts.get(self.row);
                let examples = part
                    .into_iter()
                    .flat_map(|Contribution { harm, seen, .. }| [Some(harm.fatal), *seen])
                    .flatten();
                let content = self.sampled(words.parts(&parts, tally), pairing, tally);
                PageContent {
                    card: part.and_then(|part| part.owner),
                    examples: examples.collect(),
                    ..content
                }
            }
            BalancePage::Deal => {
                let dealt_card_effects = detail.dealt_card_effects(&self.plan.matchup(pairing));
                let dealing = dealt_card_effects.get(self.row);
                let content = self.sampled(
                    words.dealt_card_effects(&dealt_card_effects, &self.found.replacements, tally),
                    pairing,
                    tally,
                );
                let examples = dealing.map(|dealing| dealing.dealt).into_iter().collect();
                PageContent {
                    card: dealing.map(|dealing| Owner::Card(dealing.card)),
                    examples,
                    ..content
                }
            }
            _ => {
                let header = vec![String::new(), pairing.party.name.clone()];
                let report = Report {
                    header,
                    rows: words::tally_rows(&[tally]),
                    text_columns: 1,
                    notes: Vec::new(),
                };
                let rounds = detail.by_round();
                let charts = vec![
                    Chart::curve(
                        "Monster's health by round",
                        0,
                        rounds.iter().map(|round| round.health),
                    ),
                    Chart::shares(
                        "Rounds fought, % of fights",
                        rounds.iter().map(|it: &RoundSummary| it.won + it.wiped),
                    ),
                ];
                PageContent {
                    charts,
                    ..self.sampled(
                        report.with_notes(words.beside_published(pairing.level)),
                        pairing,
                        tally,
                    )
                }
            }
        }
    }

    fn burst(&self, model: &Model) -> PageContent {
        let Results {
            healths, calming, ..
        } = self.found;
        let mut report = words::paces(&paces(), healths)
            .with_notes([format!("Otherwise: {}.", self.words().model(model))]);
        report
            .notes
            .splice(..0, calming.as_ref().map(words::calming));
        let report = report.with_notes(
            calming
                .as_ref()
                .map(|it| words::sampled(it.with.runs, self.plan.config)),
        );
        let left_out = self
            .words()
            .assumptions(&self.plan.monster.levels[self.level], model);
        let report = report.with_notes(left_out.into_iter().map(|it| format!("{it}.")));
        let bursts = |title: &str, figure: fn(&Health) -> f64| {
            Chart::curve(
                title,
                1,
                healths.iter().take(Pace::WOUND_RATES.len()).map(figure),
            )
        };
        let health = bursts("Health, by wounds a round", |health| health.effective);
        let charts = vec![
            health,
            bursts("AI cards, by wounds a round", |health| health.cards_played),
        ];
        PageContent {
            report,
            charts,
            ..PageContent::default()
        }
    }

    fn compare(&self, other: Option<&Arc<Monster>>) -> PageContent {
        let report = match (other, &self.found.comparison) {
            (None, _) => Report::default().with_notes([
                "Press m to choose a monster to measure this one by.",
                "To judge an edit, choose this monster as it is now. Every save is then compared \
                 with that version.",
            ]),
            (Some(_), None) => Report::default(),
            (Some(_), Some(found)) if found.duels.is_empty() => Report::default().with_notes([
                "The two have no level with the same number. Press m to choose another.",
            ]),
            (Some(other), Some(found)) => {
                let monsters: [&Monster; 2] = [other, &self.plan.monster];
                let titles = match monsters.map(|monster| monster.name.as_str()) {
                    [one, other] if one == other => ["the other version", "this version"],
                    names => names,
                };
                let mut report = words::comparison(monsters, titles, found);
                if !self.is_busy {
                    report.notes.insert(0, words::verdict(titles, found));
                }
                report.with_notes([words::sampled(self.plan.runs, self.plan.config)])
            }
        };
        PageContent {
            report,
            ..PageContent::default()
        }
    }
}
