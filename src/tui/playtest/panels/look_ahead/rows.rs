//! What has been found by looking ahead, as rows of text.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Candidate, LookAheadPanel};
use crate::engine::{FightView, Outcome as End};
use crate::monster::StepKind;
use crate::playtest::{Forecast, SurvivorChange, VisibleChange, describe_changes};
use crate::tui::theme;
use crate::tui::widgets::{fit, hanging, wrapped};
use crate::wording::{Narrator, Wording, count, percent};

impl LookAheadPanel {
    pub(super) fn prospect_rows(&self, now: FightView, width: usize) -> Vec<Line<'static>> {
        let Some(prospects) = self.candidates[0].prospects else {
            return vec!["Playing it out...".into()];
        };
        let (monster, has_board) = (&*now.matchup.monster, now.showdown.is_some());
        let figure = |what: &str, value: String| {
            Line::from(vec![
                format!("{what:46}").into(),
                Span::styled(value, theme::STRONG),
            ])
        };
        let chance = |what: &str, count: u64| figure(what, percent(prospects.share(count)));
        let mut rows = vec![chance(
            "The monster dies this round",
            prospects.kills_this_round,
        )];
        if monster
            .steps()
            .iter()
            .any(|(_, step)| matches!(step.kind, StepKind::Release(_)))
        {
            rows.push(chance(
                "It dies before its track is next released",
                prospects.kills_before_release,
            ));
        }
        if has_board {
            rows.extend([
                chance(
                    "Someone dies in the next monster turn",
                    prospects.deaths_next_turn,
                ),
                chance("The survivors win", prospects.wins),
            ]);
        }
        let (fewest, surely) = match self.wounds {
            None => ("...".to_owned(), "...".to_owned()),
            Some(None) => (
                "too many branches to tell".to_owned(),
                "too many branches to tell".to_owned(),
            ),
            Some(Some(needed)) => (
                match needed.board_can_wound {
                    true => format!("{}, or fewer by the board", needed.fewest),
                    false => needed.fewest.to_string(),
                },
                needed
                    .surely
                    .map_or("none: it can heal".to_owned(), |wounds| wounds.to_string()),
            ),
        };
        rows.extend([
            figure("Fewest wounds that could still kill", fewest),
            figure("Wounds that surely will", surely),
        ]);
        if let Some(end) = prospects.foregone_outcome().filter(|_| has_board) {
            let winner = if end == End::MonsterDies {
                "the survivors win"
            } else {
                "the monster wins"
            };
            rows.extend(wrapped(
                &format!("A foregone conclusion: {winner} in at least 199 playouts in 200."),
                theme::WARNING,
                width,
            ));
        }
        rows.push(Line::default());
        rows.extend(self.ranking(now, width));
        let how = if has_board {
            "by the suggestions".to_owned()
        } else {
            format!("with {}", crate::analysis::health::Wounds::default())
        };
        let method = format!(
            "Chances are sampled: {} for each choice, {how}, right to ±{:.0} points. \
             Wound counts are exact for the deck alone.",
            count(prospects.playouts, "playout"),
            prospects.margin() * 100.0
        );
        rows.extend(
            [method]
                .into_iter()
                .chain(Wording::of(monster).not_simulated())
                .flat_map(|note| wrapped(&note, theme::FAINT, width)),
        );
        rows
    }

    fn ranking(&self, now: FightView, width: usize) -> Vec<Line<'static>> {
        let goal = ["winning", "fewest deaths", "fewest rounds"][self.goal as usize];
        let name_width = width.saturating_sub(26).min(60);
        let title = if self.candidates.len() > 1 {
            format!("Choices, best first for {goal}")
        } else {
            "From here".to_owned()
        };
        let mut rows = vec![Line::styled(
            format!("{title:0$}  win  deaths  rounds", name_width + 4),
            theme::STRONG,
        )];
        let mut ranked: Vec<&Candidate> = self.candidates.iter().collect();
        let score = |candidate: &Candidate| {
            candidate
                .prospects
                .map_or(f64::MIN, |prospects| prospects.score(self.goal))
        };
        ranked.sort_by(|one, other| score(other).total_cmp(&score(one)));
        for (rank, candidate) in (1..).zip(ranked) {
            let figures = candidate.prospects.map_or("  ...".to_owned(), |found| {
                format!(
                    "{:>6}{:8.2}{:8.1}",
                    percent(found.share(found.wins)),
                    found.mean_deaths(),
                    found.mean_rounds()
                )
            });
            rows.push(format!("{rank:2} {}{figures}", fit(&candidate.label, name_width)).into());
            for (case, outcome) in candidate
                .forecast
                .iter()
                .filter_map(Forecast::extremes)
                .flat_map(|(best, worst)| [("best ", best), ("worst", worst)])
            {
                let text = format!(
                    "{} ({})",
                    describe_changes(Narrator::of(now), &outcome.changes),
                    percent(outcome.chance)
                );
                rows.extend(hanging(
                    Span::styled(format!("     {case} "), theme::FAINT),
                    &text,
                    theme::FAINT,
                    width,
                ));
            }
        }
        rows.push(Line::default());
        rows
    }
}

/// "no wound 48%, 1 wound 52%, someone is hurt 20%", where the outcomes are too many to take in.
fn totals(forecast: &Forecast) -> Option<String> {
    const FEW: usize = 3;
    let wounds = forecast
        .wounds
        .iter()
        .filter(|_| forecast.wounds.len() > 1)
        .map(|(&dealt, &chance)| {
            format!(
                "{} {}",
                if dealt == 0 {
                    "no wound".to_owned()
                } else {
                    count(dealt, "wound")
                },
                percent(chance)
            )
        });
    let harm = [
        (
            "someone is hurt",
            forecast.chance_of(VisibleChange::is_harm),
        ),
        (
            "someone dies",
            forecast.chance_of(|change| {
                matches!(change, VisibleChange::Survivor(_, SurvivorChange::Dead))
            }),
        ),
    ];
    let harm = harm
        .iter()
        .filter(|(_, chance)| *chance > 0.0)
        .map(|(what, chance)| format!("{what} {}", percent(*chance)));
    let parts: Vec<String> = wounds.chain(harm).collect();
    (forecast.outcomes.len() > FEW && !parts.is_empty()).then(|| parts.join(", "))
}

/// A candidate's heading, what is certain, and its `most` likeliest outcomes. With each row comes
/// the index of the outcome that it leads to.
pub(super) fn outcome_rows(
    now: FightView,
    candidate: &Candidate,
    most: usize,
    width: usize,
) -> Vec<(Line<'static>, Option<usize>)> {
    let method = candidate
        .forecast
        .as_ref()
        .map_or("working...".to_owned(), |forecast| {
            crate::summary::method_and_left_out(forecast.method, forecast.left_out)
        });
    let mut rows = vec![(
        Line::from(vec![
            Span::styled(candidate.label.clone(), theme::ACCENT),
            format!(" ({method})").into(),
        ]),
        None,
    )];
    let Some(forecast) = &candidate.forecast else {
        return rows;
    };
    let mut add = |lead: &str, text: &str, style: Style, outcome| {
        rows.extend(
            hanging(
                Span::styled(format!("{lead:>7}  "), theme::STRONG),
                text,
                style,
                width,
            )
            .into_iter()
            .map(|row| (row, outcome)),
        )
    };
    let (narrator, is_sure) = (Narrator::of(now), forecast.outcomes.len() == 1);
    if is_sure || !forecast.certain.is_empty() {
        add(
            "certain",
            &describe_changes(narrator, &forecast.certain),
            theme::PLAIN,
            is_sure.then_some(0),
        );
    }
    if let Some(totals) = totals(forecast) {
        add("in all", &totals, theme::STRONG, None);
    }
    for (index, outcome) in
        forecast
            .outcomes
            .iter()
            .enumerate()
            .take(if is_sure { 0 } else { most })
    {
        let text = if outcome.changes.is_empty() && !forecast.certain.is_empty() {
            "nothing more".to_owned()
        } else {
            describe_changes(narrator, &outcome.changes)
        };
        add(&percent(outcome.chance), &text, theme::PLAIN, Some(index));
    }
    if let Some(rest @ [_, ..]) = forecast.outcomes.get(most..) {
        add(
            &percent(rest.iter().map(|outcome| outcome.chance).sum()),
            &count(rest.len(), "rarer outcome"),
            theme::FAINT,
            None,
        );
    }
    rows
}
