//! The pages: which figures each shows, and which of its fights can be opened.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::chart::Chart;
use super::plan::{Analysis, AnalysisPlan, Found};
use crate::analysis::health::Health;
use crate::analysis::pace::Pace;
use crate::analysis::sim::{Contribution, FightCount, Tally};
use crate::monster::Order;
use crate::monster::Owner;
use crate::questions::health::{self, LevelHealth};
use crate::questions::{
    Answer, CompareAnswer, DealAnswer, DetailAnswer, FightsAnswer, HarmAnswer, ImpactAnswer,
    PaceAnswer, Pairing, PartiesAnswer, PublishedAnswer,
};
use crate::summary::balance::Report;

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
    pub fights: Option<(Pairing, Tally)>,
    /// The runs to open for the row under the cursor, best first.
    pub examples: Vec<FightCount>,
    /// The lesson under the cursor.
    pub lesson: Option<Arc<Order>>,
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
    fn of(report: Report) -> Self {
        Self {
            report,
            ..Self::default()
        }
    }

    fn of_fights(answer: &impl Answer, pairing: &Pairing, tally: &Tally) -> Self {
        Self {
            fights: Some((pairing.clone(), tally.clone())),
            ..Self::of(answer.report())
        }
    }
}

impl PageBuilder<'_> {
    pub(super) fn content(&self, page: BalancePage) -> PageContent {
        match self.found {
            Found::Nothing if matches!(self.plan.analysis, Analysis::Compare(None, _)) => {
                PageContent::of(Report::default().with_notes([
                    "Press m to choose a monster to measure this one by.",
                    "To judge an edit, choose this monster as it is now. Every save is then \
                     compared with that version.",
                ]))
            }
            Found::Nothing | Found::Error(_) => PageContent::default(),
            Found::Health(levels) => self.health(levels),
            Found::Parties(answer) => self.parties(answer),
            Found::Detail(answer) if page == BalancePage::Cards => self.harm(answer),
            Found::Detail(answer) => self.fights(answer),
            Found::Deal(answer) => self.deal(answer),
            Found::Pace(answer) => burst(answer),
            Found::Impact(answer) => self.impact(answer),
            Found::Practice(answer) => self.practice(answer),
            Found::Compare(answer) => self.compare(answer),
            Found::Tune(answer) => PageContent::of(answer.report()),
        }
    }

    fn beside_published(&self) -> Vec<String> {
        PublishedAnswer::new(&self.plan.monster, [self.level]).sentences()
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
            .with_notes(self.beside_published());
        PageContent {
            charts: charts.unwrap_or_default(),
            ..PageContent::of(report)
        }
    }

    fn parties(&self, answer: &PartiesAnswer) -> PageContent {
        let grid = &answer.grid;
        let cell = &grid.cells[self.row.min(grid.cells.len() - 1)];
        let across = |title: &str, figure: fn(&Tally) -> f64| {
            let cells = grid.cells.iter().filter(|other| other.level == cell.level);
            Chart::named(
                format!("{}: {title}", grid.monster.levels[cell.level].name),
                cells.map(|cell| (cell.party.name.clone(), figure(&cell.tally))),
            )
        };
        let pairing = Pairing {
            matchup: Arc::new(grid.matchup(cell)),
            config: self.plan.config,
            preparation: Arc::clone(&cell.preparation),
        };
        PageContent {
            charts: vec![
                across("% won", |tally| tally.win_rate().mean * 100.0),
                across("deaths", |tally| tally.deaths().mean),
            ],
            examples: vec![cell.tally.wipes, cell.tally.wins],
            ..PageContent::of_fights(answer, &pairing, &cell.tally)
        }
    }

    fn fights(&self, DetailAnswer { pairing, detail }: &DetailAnswer) -> PageContent {
        let answer = FightsAnswer {
            levels: vec![(pairing.clone(), detail.tally.clone())],
        };
        let rounds = detail.by_round();
        let health = rounds.iter().map(|round| round.health);
        let endings = rounds.iter().map(|round| round.won + round.wiped);
        let mut content = PageContent::of_fights(&answer, pairing, &detail.tally);
        content.report.notes.extend(self.beside_published());
        content.charts = vec![
            Chart::curve("Monster's health by round", 0, health),
            Chart::shares("Rounds fought, % of fights", endings),
        ];
        content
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

    fn deal(&self, answer: &DealAnswer) -> PageContent {
        let (effects, fights) = (answer.effects(), &answer.fights);
        let effect = effects.get(self.row);
        PageContent {
            card: effect.map(|it| Owner::Card(it.card)),
            examples: Vec::from_iter(effect.map(|it| it.dealt)),
            ..PageContent::of_fights(answer, &fights.pairing, &fights.detail.tally)
        }
    }

    fn impact(&self, answer: &ImpactAnswer) -> PageContent {
        let impact = answer.impacts.cards.get(self.row);
        PageContent {
            card: impact.map(|it| Owner::Card(it.card)),
            ..PageContent::of_fights(answer, &answer.pairing, &answer.impacts.written)
        }
    }

    fn compare(&self, answer: &CompareAnswer) -> PageContent {
        if answer.is_empty() {
            let note = "The two have no level with the same number. Press m to choose another.";
            return PageContent::of(Report::default().with_notes([note]));
        }
        let mut report = answer.report();
        if !self.is_busy {
            report.notes.insert(0, answer.verdict());
        }
        PageContent::of(report)
    }
}

fn burst(answer: &PaceAnswer) -> PageContent {
    let by_wounds = |title: &str, figure: fn(&Health) -> f64| {
        let solved = answer.solved.iter().take(Pace::WOUND_RATES.len());
        Chart::curve(title, 1, solved.map(figure))
    };
    PageContent {
        charts: vec![
            by_wounds("Health, by wounds a round", |health| health.effective),
            by_wounds("AI cards, by wounds a round", |health| health.cards_played),
        ],
        ..PageContent::of(answer.report())
    }
}
