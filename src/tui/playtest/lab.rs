//! Looking ahead without changing the fight: every outcome, and questions about the position.
//!
//! The work is done off the drawing thread, and each page fills in as its results come.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::session::Session;
use crate::engine::{Decision, Now, Outcome as End};
use crate::explore::Cancel;
use crate::monster::Does;
use crate::playtest::{Forecast, Goal, MomentId, Next, Prospects, WoundsNeeded};
use crate::tui::widgets::{self, ListView, draw_pane, fit, hanging, wrapped};
use crate::tui::{Context, Hint, Input, Worker, theme};
use crate::wording::{Narrator, Wording, count, percent};

/// The outcomes of one choice that are listed one by one.
const MOST_LISTED: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Outcomes,
    Prospects,
}

enum Finding {
    Forecast(usize, Forecast),
    Prospects(usize, Prospects),
    Wounds(Option<WoundsNeeded>),
}

/// One thing to do from here, with what has been found out about it.
struct Subject {
    label: String,
    decision: Option<Decision>,
    forecast: Option<Forecast>,
    prospects: Option<Prospects>,
}

#[derive(Default)]
pub(crate) struct Lab {
    page: Option<Page>,
    worker: Worker<Finding>,
    /// What the findings are about, and which page they were sought for.
    about: Option<(MomentId, Option<Page>)>,
    /// The tactics' suggestion comes first.
    subjects: Vec<Subject>,
    wounds: Option<Option<WoundsNeeded>>,
    goal: Goal,
    list: ListView,
    scroll: widgets::Page,
    /// For each row of the outcomes as last drawn, the subject and the outcome that it leads to.
    rows: Vec<(usize, Option<usize>)>,
}

impl Lab {
    pub(crate) fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub(crate) fn open(&mut self, page: Page) {
        (self.page, self.list.at) = (Some(page), 0);
        self.scroll.rewind();
    }

    pub(crate) fn rest(&mut self) {
        self.worker.cancel();
        self.about = None;
    }

    pub(crate) fn hints(&self) -> Option<Vec<Hint>> {
        let own = match self.page? {
            Page::Outcomes => [Hint::new("Enter", "go there"), Hint::new("i", "rank the choices")],
            Page::Prospects => [Hint::new("g", "change the goal"), Hint::new("o", "outcomes")],
        };
        Some([Hint::new("Up Down", "move")].into_iter().chain(own).chain([Hint::new("Esc", "back")]).collect())
    }

    /// Starts the work for the present position, if anything on screen needs it.
    pub(crate) fn keep_up(&mut self, session: &Session, context: &Context) {
        let (about, page) = (Some((session.playtest.moment(), self.page)), self.page);
        if self.about == about || (page.is_none() && !session.is_large) {
            return;
        }
        let mut offers: Vec<_> = session.offers().iter().collect();
        offers[..session.suggestion().map_or(0, |(index, _)| index + 1)]
            .rotate_right(usize::from(session.suggestion().is_some()));
        let named = offers.into_iter().map(|offer| match offer.decision {
            Decision::Move(to) | Decision::Dash { to, .. } if offer.label.ends_with("...") => {
                (format!("{} to {to}, the nearest", offer.label.trim_end_matches('.')), Some(offer.decision))
            }
            decision => (offer.label.clone(), Some(decision)),
        });
        let goes_on =
            session.offers().is_empty() && !matches!(session.playtest.view().next, Next::Over(_) | Next::Fault(_));
        let subjects = named.chain(goes_on.then(|| ("Step on".to_owned(), None)));
        self.subjects =
            subjects.map(|(label, decision)| Subject { label, decision, forecast: None, prospects: None }).collect();
        (self.about, self.wounds) = (about, None);
        let decisions: Vec<_> = self
            .subjects
            .iter()
            .map(|subject| subject.decision)
            .take(if page.is_some() { usize::MAX } else { 1 })
            .collect();
        let lookout = session.playtest.lookout();
        self.worker.start(context, move |job| {
            let cancel = Cancel(job.cancelled());
            for (index, &decision) in decisions.iter().enumerate() {
                if page == Some(Page::Prospects) {
                    lookout
                        .prospects(decision, cancel)
                        .into_iter()
                        .for_each(|found| job.publish(Finding::Prospects(index, found)));
                }
                lookout
                    .forecast(decision, cancel)
                    .into_iter()
                    .for_each(|found| job.publish(Finding::Forecast(index, found)));
                if page == Some(Page::Prospects) && index == 0 {
                    job.publish(Finding::Wounds(lookout.wounds_needed(cancel)));
                }
            }
        });
    }

    pub(crate) fn collect(&mut self) {
        for finding in self.worker.take() {
            match finding {
                Finding::Forecast(index, found) => self.subjects[index].forecast = Some(found),
                Finding::Prospects(index, found) => self.subjects[index].prospects = Some(found),
                Finding::Wounds(found) => self.wounds = Some(found),
            }
        }
    }

    pub(crate) fn input(&mut self, input: &Input, session: &mut Session) {
        match self.page {
            Some(page) if input.is("o i") => match if input.is("o") { Page::Outcomes } else { Page::Prospects } {
                other if other != page => self.open(other),
                _ => self.page = None,
            },
            _ if input.is("Esc") => self.page = None,
            Some(Page::Prospects) if input.is("g") => {
                self.goal = [Goal::FewestDeaths, Goal::FewestRounds, Goal::Win][self.goal as usize]
            }
            Some(Page::Prospects) => self.scroll.input(input),
            _ if input.is("Enter") => self.go_there(session),
            _ => drop(self.list.input(input, self.rows.len())),
        }
    }

    fn go_there(&mut self, session: &mut Session) {
        let Some((subject, outcome)) =
            self.rows.get(self.list.at).and_then(|&(subject, outcome)| Some((self.subjects.get(subject)?, outcome)))
        else {
            return;
        };
        match (subject.forecast.as_ref().zip(outcome), subject.decision) {
            (Some((forecast, index)), _) => session.playtest.follow(&forecast.outcomes[index]),
            (None, Some(decision)) => session.decide(decision),
            (None, None) => drop(session.playtest.step()),
        }
        self.page = None;
    }

    /// The suggestion's outcomes, beside the log of a large screen.
    pub(crate) fn draw_preview(&self, session: &Session, area: Rect, buffer: &mut Buffer) {
        if let Some(subject) = self
            .subjects
            .first()
            .filter(|_| !area.is_empty() && self.about.is_some_and(|(moment, _)| moment == session.playtest.moment()))
        {
            let rows = outcome_rows(session.playtest.now(), subject, area.height.into(), area.width.into());
            rows.into_iter().map(|(row, _)| row).collect::<Text>().render(area, buffer);
        }
    }

    pub(crate) fn draw(&mut self, session: &Session, area: Rect, buffer: &mut Buffer) {
        let (Some(page), now) = (self.page, session.playtest.now()) else { return };
        Clear.render(area, buffer);
        let inner =
            draw_pane(if page == Page::Outcomes { "What can happen now" } else { "This position" }, true, area, buffer);
        let width = usize::from(inner.width.saturating_sub(ListView::MARGIN));
        if self.subjects.is_empty() {
            Line::from(" The fight is over, so nothing more can happen.").render(inner, buffer);
        } else if page == Page::Prospects {
            self.scroll.draw(&self.prospect_rows(now, width), inner.inner(ratatui::layout::Margin::new(1, 0)), buffer);
        } else {
            let most = if self.subjects.len() > 1 { MOST_LISTED / 8 } else { MOST_LISTED };
            let of_subject = |(index, subject)| {
                outcome_rows(now, subject, most, width).into_iter().map(move |(row, outcome)| (row, (index, outcome)))
            };
            let (lines, rows): (Vec<Line>, _) = self.subjects.iter().enumerate().flat_map(of_subject).unzip();
            self.rows = rows;
            self.list.draw(&lines, true, inner, buffer);
        }
    }

    fn prospect_rows(&self, now: Now, width: usize) -> Vec<Line<'static>> {
        let Some(prospects) = self.subjects[0].prospects else { return vec!["Playing it out...".into()] };
        let (monster, has_board) = (&*now.matchup.monster, now.showdown.is_some());
        let figure = |what: &str, value: String| {
            Line::from(vec![format!("{what:46}").into(), Span::styled(value, theme::STRONG)])
        };
        let chance = |what: &str, count: u64| figure(what, percent(prospects.share(count)));
        let mut rows = vec![chance("The monster dies this round", prospects.kills_this_round)];
        if monster.steps().iter().any(|(_, step)| matches!(step.does, Does::Release(_))) {
            rows.push(chance("It dies before its track is next released", prospects.kills_before_release));
        }
        if has_board {
            rows.extend([
                chance("Someone dies in the next monster turn", prospects.deaths_next_turn),
                chance("The survivors win", prospects.wins),
            ]);
        }
        let (fewest, surely) = match self.wounds {
            None => ("...".to_owned(), "...".to_owned()),
            Some(None) => ("too many branches to tell".to_owned(), "too many branches to tell".to_owned()),
            Some(Some(needed)) => (
                needed.fewest.to_string(),
                needed.surely.map_or("none: it can heal".to_owned(), |wounds| wounds.to_string()),
            ),
        };
        rows.extend([figure("Fewest wounds that could still kill", fewest), figure("Wounds that surely will", surely)]);
        if let Some(end) = prospects.foregone().filter(|_| has_board) {
            let winner = if end == End::MonsterDies { "the survivors win" } else { "the monster wins" };
            rows.extend(wrapped(
                &format!("A foregone conclusion: {winner} in at least 199 playouts in 200."),
                theme::WARNING,
                width,
            ));
        }
        rows.push(Line::default());
        rows.extend(self.ranking(now, width));
        let how = if has_board {
            "with careful tactics".to_owned()
        } else {
            format!("with {}", crate::analysis::health::Wounds::default())
        };
        let method = format!(
            "Chances are sampled: {} for each choice, {how}, right to ±{:.0} points. Wound counts are exact for the deck alone.",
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

    fn ranking(&self, now: Now, width: usize) -> Vec<Line<'static>> {
        let goal = ["winning", "fewest deaths", "fewest rounds"][self.goal as usize];
        let name_width = width.saturating_sub(26).min(60);
        let title =
            if self.subjects.len() > 1 { format!("Choices, best first for {goal}") } else { "From here".to_owned() };
        let mut rows = vec![Line::styled(format!("{title:0$}  win  deaths  rounds", name_width + 4), theme::STRONG)];
        let mut ranked: Vec<&Subject> = self.subjects.iter().collect();
        let score = |subject: &Subject| subject.prospects.map_or(f64::MIN, |prospects| prospects.score(self.goal));
        ranked.sort_by(|one, other| score(other).total_cmp(&score(one)));
        for (rank, subject) in (1..).zip(ranked) {
            let figures = subject.prospects.map_or("  ...".to_owned(), |found| {
                format!("{:>6}{:8.2}{:8.1}", percent(found.share(found.wins)), found.mean_deaths(), found.mean_rounds())
            });
            rows.push(format!("{rank:2} {}{figures}", fit(&subject.label, name_width)).into());
            for (case, outcome) in subject
                .forecast
                .iter()
                .filter_map(Forecast::extremes)
                .flat_map(|(best, worst)| [("best ", best), ("worst", worst)])
            {
                let text = format!("{} ({})", Narrator::of(now).changes(&outcome.changes), percent(outcome.chance));
                rows.extend(hanging(Span::styled(format!("     {case} "), theme::FAINT), &text, theme::FAINT, width));
            }
        }
        rows.push(Line::default());
        rows
    }
}

/// A subject's heading, what is certain, and its `most` likeliest outcomes, each row with its outcome.
fn outcome_rows(now: Now, subject: &Subject, most: usize, width: usize) -> Vec<(Line<'static>, Option<usize>)> {
    let method = subject.forecast.as_ref().map_or("working...".to_owned(), |forecast| forecast.method.to_string());
    let mut rows = vec![(
        Line::from(vec![Span::styled(subject.label.clone(), theme::ACCENT), format!(" ({method})").into()]),
        None,
    )];
    let Some(forecast) = &subject.forecast else { return rows };
    let mut add = |lead: &str, text: &str, style: Style, outcome| {
        rows.extend(
            hanging(Span::styled(format!("{lead:>7}  "), theme::STRONG), text, style, width)
                .into_iter()
                .map(|row| (row, outcome)),
        )
    };
    let (narrator, is_sure) = (Narrator::of(now), forecast.outcomes.len() == 1);
    if is_sure || !forecast.certain.is_empty() {
        add("certain", &narrator.changes(&forecast.certain), theme::PLAIN, is_sure.then_some(0));
    }
    for (index, outcome) in forecast.outcomes.iter().enumerate().take(if is_sure { 0 } else { most }) {
        let text = if outcome.changes.is_empty() && !forecast.certain.is_empty() {
            "nothing more".to_owned()
        } else {
            narrator.changes(&outcome.changes)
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
