//! Which figures each view shows, what it says of them, and which of its fights can be opened.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::chart::Chart;
use super::plan::{Analysis, AnalysisPlan, Found};
use crate::analysis::grid::Cell;
use crate::analysis::sim::{Contribution, FightCount, Tally};
use crate::monster::Order;
use crate::monster::Owner;
use crate::questions::health::{self, LevelHealth};
use crate::questions::{
    Answer, CompareAnswer, DealAnswer, DetailAnswer, HarmAnswer, ImpactAnswer, OddsAnswer,
    OverviewAnswer, Pairing, PartiesAnswer, PublishedAnswer, RulesAnswer, TuneAnswer,
};
use crate::summary::Summary;
use crate::summary::balance::{Report, activations, deal_note, rare_rules, unfinished};
use crate::versions::Game;

/// What a page shows.
#[derive(Default)]
pub(super) struct PageContent {
    /// Its notes wait behind a key.
    pub report: Report,
    /// What the figures come to. These are always in view.
    pub findings: Vec<String>,
    pub charts: Vec<Chart>,
    /// The card under the cursor.
    pub card: Option<Owner>,
    /// The fights that the page, or the row under the cursor, is about.
    pub fights: Option<(Pairing, Tally)>,
    /// The runs to open for the row under the cursor, best first.
    pub examples: Vec<FightCount>,
    /// The lesson under the cursor.
    pub lesson: Option<Arc<Order>>,
    /// The real game under the cursor.
    pub game: Option<Game>,
}

/// Turns the results so far into a page's content, for the selected level and row.
pub(super) struct PageBuilder<'a> {
    pub plan: &'a AnalysisPlan,
    pub found: &'a Found,
    pub level: usize,
    pub row: usize,
    pub is_busy: bool,
}

impl PageContent {
    pub(super) fn of(report: Report) -> Self {
        Self {
            report,
            ..Self::default()
        }
    }

    /// A stalemate is no mere caveat, since it changes how every figure reads.
    fn of_fights(answer: &impl Answer, pairing: &Pairing, tally: &Tally) -> Self {
        Self {
            fights: Some((pairing.clone(), tally.clone())),
            ..Self::of(answer.report())
        }
        .saying(unfinished(tally, pairing.config).filter(|_| tally.is_stalemate()))
    }

    pub(super) fn saying(mut self, findings: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.findings.extend(findings.into_iter().map(Into::into));
        self
    }

    /// The notes that are not among the findings.
    pub(super) fn caveats(&self) -> impl Iterator<Item = &String> {
        let notes = self.report.notes.iter();
        notes.filter(|note| !self.findings.contains(note))
    }
}

impl PageBuilder<'_> {
    pub(super) fn content(&self) -> PageContent {
        match self.found {
            Found::Nothing if matches!(self.plan.analysis, Analysis::Compare(None, _)) => {
                PageContent::default().saying([
                    "Press m to choose a monster to measure this one by.",
                    "To judge your next edits, press k to keep this version. Every save is then \
                     compared with it.",
                ])
            }
            Found::Nothing if matches!(self.plan.analysis, Analysis::Versions(None)) => {
                PageContent::default().saying([
                    "No version is kept yet. Press k to keep this one, when you hand it to testers.",
                    "This page then lists every change since, ready to post.",
                ])
            }
            Found::Games(answer) => self.games(answer),
            Found::Nothing | Found::Versions(_) | Found::Error(_) => PageContent::default(),
            Found::Health(levels) => self.health(levels),
            Found::Parties(answer) => self.parties(answer),
            Found::Overview(answer) => self.overview(answer),
            Found::Rules(answer) => self.rules(answer),
            Found::Harm(answer) => self.harm(answer),
            Found::Impact(answer) => self.impact(answer),
            Found::Odds(answers) => self.odds(answers),
            Found::Deal(answer) => self.deal(answer),
            Found::Practice(answer) => self.practice(answer),
            Found::Compare(answer) => self.compare(answer),
            Found::Tune(answer) => tune(answer),
        }
    }

    fn overview(&self, answer: &OverviewAnswer) -> PageContent {
        let content = PageContent::of(answer.report()).saying(answer.sentences());
        let Some(selected) = answer.levels.get(self.level) else {
            return content;
        };
        let DetailAnswer { pairing, detail } = &selected.fights;
        let (rounds, level) = (detail.by_round(), &pairing.matchup.level.name);
        let health = rounds.iter().map(|round| round.health);
        let endings = rounds.iter().map(|round| round.won + round.wiped);
        PageContent {
            charts: vec![
                Chart::curve(format!("{level}: health by round"), health),
                Chart::shares(format!("{level}: rounds, % of fights"), endings),
            ],
            fights: Some((pairing.clone(), detail.tally.clone())),
            ..content
        }
    }

    fn health(&self, levels: &[LevelHealth]) -> PageContent {
        let selected = &levels[self.level];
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
            .with_notes(PublishedAnswer::new(&self.plan.monster, [self.level]).sentences());
        PageContent {
            charts: charts.unwrap_or_default(),
            ..PageContent::of(report)
        }
    }

    fn parties(&self, answer: &PartiesAnswer) -> PageContent {
        let grid = &answer.grid;
        let Some(cells) = grid.rows().find(|cells| cells[0].level == self.level) else {
            return PageContent::default();
        };
        let cell = &cells[self.row.min(cells.len() - 1)];
        let by_year = |title: &str, figure: fn(&Tally) -> f64| {
            let column = |it: &Cell| Some((it.party.year?.to_string(), figure(&it.tally)));
            let level = &grid.monster.levels[self.level].name;
            Chart::named(
                format!("{level}: {title}, by year"),
                cells.iter().filter_map(column),
            )
        };
        let pairing = Pairing {
            matchup: Arc::new(grid.matchup(cell)),
            config: self.plan.config,
            preparation: Arc::clone(&cell.preparation),
        };
        let mut content = PageContent::of_fights(answer, &pairing, &cell.tally);
        content.report.rows = Summary::of(&grid.monster).grid(cells).rows;
        PageContent {
            charts: vec![
                by_year("% won", |tally| tally.win_rate().mean * 100.0),
                by_year("deaths", |tally| tally.deaths().mean),
            ],
            examples: vec![cell.tally.wipes, cell.tally.wins],
            ..content
        }
        .saying(answer.findings())
    }

    fn rules(&self, answer: &RulesAnswer) -> PageContent {
        let row = answer.rows.get(self.row);
        // The table may have had to cut the name short.
        let in_full = row.map(|it| it.advice().unwrap_or_else(|| format!("{}.", it.name)));
        PageContent {
            card: row.and_then(|it| it.owner),
            examples: Vec::from_iter(row.map(|it| it.figures.fights)),
            ..PageContent::of_fights(answer, &answer.pairing, &answer.tally)
        }
        .saying(rare_rules(&answer.rows))
        .saying(activations(&answer.rows))
        .saying(in_full)
    }

    fn harm(&self, fights: &DetailAnswer) -> PageContent {
        let answer = HarmAnswer(fights);
        let parts = answer.parts();
        let part = parts.get(self.row);
        let examples = |Contribution { harm, seen, .. }: &Contribution| [Some(harm.fatal), *seen];
        PageContent {
            card: part.and_then(|part| part.owner),
            examples: part.into_iter().flat_map(examples).flatten().collect(),
            ..PageContent::of_fights(&answer, &fights.pairing, &fights.detail.tally)
        }
    }

    fn impact(&self, answer: &ImpactAnswer) -> PageContent {
        let impact = answer.impacts.cards.get(self.row);
        PageContent {
            card: impact.map(|it| Owner::Card(it.card)),
            ..PageContent::of_fights(answer, &answer.pairing, &answer.impacts.written)
        }
        .saying(answer.verdict())
        .saying(impact.map(|it| answer.sentence(it)))
    }

    fn odds(&self, [cards, attack]: &[OddsAnswer; 2]) -> PageContent {
        PageContent {
            card: cards.cards.get(self.row).copied().map(Owner::Card),
            ..PageContent::of(cards.report())
        }
        .saying([cards.sentence(), attack.sentence()])
    }

    fn deal(&self, answer: &DealAnswer) -> PageContent {
        let (fights, effects) = (&answer.fights, answer.effects());
        let effect = effects.get(self.row);
        PageContent {
            card: effect.map(|it| Owner::Card(it.card)),
            examples: Vec::from_iter(effect.map(|it| it.dealt)),
            ..PageContent::of_fights(answer, &fights.pairing, &fights.detail.tally)
        }
        .saying([deal_note(&effects)])
    }

    fn compare(&self, answer: &CompareAnswer) -> PageContent {
        if answer.is_empty() {
            let note = "The two have no level with the same number. Press m to choose another.";
            return PageContent::default().saying([note]);
        }
        PageContent::of(answer.report()).saying((!self.is_busy).then(|| answer.verdict()))
    }
}

fn tune(answer: &TuneAnswer) -> PageContent {
    let report = answer.report();
    let finding = report.notes.first().cloned();
    PageContent::of(report).saying(finding)
}
