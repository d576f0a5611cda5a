//! The pages: which figures each shows, and which runs stand behind them.

use std::sync::Arc;

use super::chart::Chart;
use super::study::{Bout, Findings, RUNS, Study, Topic, Version, paces};
use crate::analysis::grid::Grid;
use crate::analysis::health::{Health, Model};
use crate::analysis::pace::Pace;
use crate::analysis::sim::{Detail, Fights, Part, Standing, Tally};
use crate::analysis::tune::fresh;
use crate::monster::{Monster, Owner};
use crate::summary::balance::{self as words, Report};
use crate::summary::{Summary, health_rows};
use crate::wording::Wording;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Health,
    Parties,
    Fights,
    Cards,
    Deal,
    Burst,
    Impact,
    Compare,
    Tune,
}

impl Page {
    pub(super) const ALL: [Self; 9] = [
        Self::Health,
        Self::Parties,
        Self::Fights,
        Self::Cards,
        Self::Deal,
        Self::Burst,
        Self::Impact,
        Self::Compare,
        Self::Tune,
    ];

    /// What it answers.
    pub(super) fn question(self) -> &'static str {
        match self {
            Self::Health => "How many wounds does it really take?",
            Self::Parties => "Who can beat it?",
            Self::Fights => "How does a fight go?",
            Self::Cards => "What does the harm?",
            Self::Deal => "Does the deal decide the fight?",
            Self::Burst => "Does it pay to rush, or to calm?",
            Self::Impact => "What does each card add?",
            Self::Compare => "Is it harder than another?",
            Self::Tune => "What should I change?",
        }
    }

    /// Whether its rows are things to choose among.
    pub(super) fn has_cursor(self) -> bool {
        matches!(
            self,
            Self::Parties | Self::Cards | Self::Deal | Self::Impact | Self::Tune
        )
    }
}

/// What a page shows.
#[derive(Default)]
pub(super) struct Sheet {
    pub report: Report,
    pub charts: Vec<Chart>,
    /// The card under the cursor.
    pub card: Option<Owner>,
    /// The fights that the page, or the row under the cursor, is about.
    pub fights: Option<(Bout, Tally)>,
    /// The runs to open for the row under the cursor, best first.
    pub examples: Vec<Fights>,
}

/// Where the user stands among the findings.
pub(super) struct Reading<'a> {
    pub study: &'a Study,
    pub found: &'a Findings,
    pub level: usize,
    pub row: usize,
    pub is_busy: bool,
}

impl Reading<'_> {
    pub(super) fn sheet(&self, page: Page) -> Sheet {
        let (found, words) = (self.found, self.words());
        let sheet = match &self.study.topic {
            Topic::Health(model) => Some(self.health(model)),
            Topic::Parties(_) => found.grid.as_ref().map(|grid| self.parties(grid)),
            Topic::Detail(bout) => found
                .detail
                .as_ref()
                .map(|detail| self.detail(page, bout, detail)),
            Topic::Pace(_, model) => Some(self.burst(model)),
            Topic::Impact(bout) => found.impacts.as_ref().map(|impacts| Sheet {
                card: impacts
                    .cards
                    .get(self.row)
                    .map(|impact| Owner::Card(impact.card)),
                ..self.sampled(words.impacts(impacts), bout, &impacts.written)
            }),
            Topic::Compare(other, _) => Some(self.compare(other.as_deref())),
            Topic::Tune(bout, _) => found.tuning.as_ref().map(|tuning| {
                let (config, present) = (fresh(self.study.config), &tuning.present);
                let report = words
                    .tuning(bout.level, tuning)
                    .noting(words::unfinished(present, config));
                let report = report.noting(words.beside_published(bout.level));
                Sheet {
                    report: report.noting([words::sampled(present.runs, config)]),
                    ..Sheet::default()
                }
            }),
        };
        let mut sheet = sheet.unwrap_or_default();
        sheet.report.notes.extend(
            Wording::of(&self.study.monster)
                .not_simulated()
                .filter(|_| page != Page::Health),
        );
        sheet
    }

    fn words(&self) -> Summary<'_> {
        Summary::of(&self.study.monster)
    }

    fn sampled(&self, report: Report, bout: &Bout, tally: &Tally) -> Sheet {
        let config = self.study.config;
        let mut report = report.noting([words::sampled(tally.runs, config)]);
        report.notes.splice(..0, words::unfinished(tally, config));
        Sheet {
            report,
            fights: Some((bout.clone(), tally.clone())),
            ..Sheet::default()
        }
    }

    fn health(&self, model: &Model) -> Sheet {
        let (monster, words) = (&self.study.monster, self.words());
        let (levels, level) = (&monster.levels, &monster.levels[self.level]);
        let solved: Vec<Option<&Health>> = (0..levels.len())
            .map(|level| self.found.healths.get(level))
            .collect();
        let report = Report {
            header: [String::new()]
                .into_iter()
                .chain(levels.iter().map(|level| level.name.clone()))
                .collect(),
            rows: health_rows(&solved, |index| {
                levels[index].number > levels[index - 1].number
            }),
            text_columns: 1,
            notes: vec![format!("{}.", words.model(model))],
        };
        let left_out = words
            .assumptions(level, model)
            .into_iter()
            .map(|it| format!("{it}."));
        let charts = solved[self.level].map(|health| {
            let most = health.wounds_to_kill.keys().last().copied().unwrap_or(0);
            let kills =
                (0..=most).map(|wounds| health.wounds_to_kill.get(&wounds).copied().unwrap_or(0.0));
            vec![
                Chart::curve(
                    format!("{}: health by round", level.name),
                    0,
                    health.by_round.iter().copied(),
                ),
                Chart::shares("Wounds to kill, % of fights", kills),
            ]
        });
        let report = report
            .noting(left_out)
            .noting(words.beside_published(self.level));
        let report = report.noting(["The deck is played alone, without a board."]);
        Sheet {
            report,
            charts: charts.unwrap_or_default(),
            ..Sheet::default()
        }
    }

    fn parties(&self, grid: &Grid) -> Sheet {
        let cell = &grid.cells[self.row.min(grid.cells.len() - 1)];
        let bout = Bout {
            level: cell.level,
            party: Version(Arc::clone(&cell.party)),
        };
        let report = self
            .words()
            .grid(grid)
            .noting(self.words().beside_published(cell.level));
        let across = |title: &str, figure: fn(&Tally) -> f64| {
            let cells = grid.cells.iter().filter(|other| other.level == cell.level);
            let title = format!("{}: {title}", self.study.monster.levels[cell.level].name);
            Chart::named(
                title,
                cells.map(|cell| (cell.party.name.clone(), figure(&cell.tally))),
            )
        };
        let wins = across("% won", |tally| tally.win_rate().mean * 100.0);
        let charts = vec![wins, across("deaths", |tally| tally.deaths().mean)];
        Sheet {
            charts,
            examples: vec![cell.tally.wipes, cell.tally.wins],
            ..self.sampled(report, &bout, &cell.tally)
        }
    }

    fn detail(&self, page: Page, bout: &Bout, detail: &Detail) -> Sheet {
        let (words, tally) = (self.words(), &detail.tally);
        match page {
            Page::Cards => {
                let parts = detail.parts(&self.study.matchup(bout));
                let part = parts.get(self.row);
                let examples = part
                    .into_iter()
                    .flat_map(|Part { harm, seen, .. }| [Some(harm.fatal), *seen])
                    .flatten();
                let sheet = self.sampled(words.parts(&parts, tally), bout, tally);
                Sheet {
                    card: part.and_then(|part| part.owner),
                    examples: examples.collect(),
                    ..sheet
                }
            }
            Page::Deal => {
                let dealings = detail.dealings(&self.study.matchup(bout));
                let dealing = dealings.get(self.row);
                let sheet = self.sampled(words.dealings(&dealings, tally), bout, tally);
                let examples = dealing.map(|dealing| dealing.dealt).into_iter().collect();
                Sheet {
                    card: dealing.map(|dealing| Owner::Card(dealing.card)),
                    examples,
                    ..sheet
                }
            }
            _ => {
                let header = vec![String::new(), bout.party.name.clone()];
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
                        rounds.iter().map(|it: &Standing| it.won + it.wiped),
                    ),
                ];
                Sheet {
                    charts,
                    ..self.sampled(
                        report.noting(words.beside_published(bout.level)),
                        bout,
                        tally,
                    )
                }
            }
        }
    }

    fn burst(&self, model: &Model) -> Sheet {
        let Findings {
            healths, calming, ..
        } = self.found;
        let mut report = words::paces(&paces(), healths)
            .noting([format!("Otherwise: {}.", self.words().model(model))]);
        report
            .notes
            .splice(..0, calming.as_ref().map(words::calming));
        let report = report.noting(
            calming
                .as_ref()
                .map(|it| words::sampled(it.with.runs, self.study.config)),
        );
        let left_out = self
            .words()
            .assumptions(&self.study.monster.levels[self.level], model);
        let report = report.noting(left_out.into_iter().map(|it| format!("{it}.")));
        let bursts = |title: &str, figure: fn(&Health) -> f64| {
            Chart::curve(
                title,
                1,
                healths.iter().take(Pace::BURSTS.len()).map(figure),
            )
        };
        let health = bursts("Health, by wounds a round", |health| health.effective);
        let charts = vec![
            health,
            bursts("AI cards, by wounds a round", |health| health.cards_played),
        ];
        Sheet {
            report,
            charts,
            ..Sheet::default()
        }
    }

    fn compare(&self, other: Option<&Arc<Monster>>) -> Sheet {
        let report = match (other, &self.found.comparison) {
            (None, _) => Report::default().noting([
                "Press m to choose a monster to measure this one by.",
                "To judge an edit, choose this monster as it is now. Every save is then compared with that version.",
            ]),
            (Some(_), None) => Report::default(),
            (Some(_), Some(found)) if found.duels.is_empty() => {
                Report::default().noting(["The two have no level with the same number. Press m to choose another."])
            }
            (Some(other), Some(found)) => {
                let monsters: [&Monster; 2] = [other, &self.study.monster];
                let titles = match monsters.map(|monster| monster.name.as_str()) {
                    [one, other] if one == other => ["the other version", "this version"],
                    names => names,
                };
                let mut report = words::comparison(monsters, titles, found);
                report.notes.splice(..0, (!self.is_busy).then(|| words::verdict(titles, found)));
                report.noting([words::sampled(RUNS, self.study.config)])
            }
        };
        Sheet {
            report,
            ..Sheet::default()
        }
    }
}
