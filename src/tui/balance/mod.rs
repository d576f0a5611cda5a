//! The Balance screen: a page for each question about a monster, filled in off the drawing thread.

mod apply;
mod chart;
mod dialogs;
mod example;
mod keys;
mod lesson;
mod pages;
mod plan;
mod practice;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::widgets::{self, ListView, Popup};
use super::{Context, Hint, Input, Request, Screen, ScreenEvent, Tab, Worker};
use crate::analysis::health::{Model, Wounds};
use crate::analysis::sim::{FightCount, SimConfig, Tally};
use crate::analysis::tune::Target;
use crate::cancel::Cancel;
use crate::monster::{Monster, Order};
use crate::tactics::Style;
use crate::wording::Wording;
use dialogs::BalanceReply;
use keys::{Action, KEYS};
use pages::{BalancePage, PageBuilder, PageContent};
use plan::{Analysis, AnalysisPlan, ByPointer, Found, LevelAndParty};

#[derive(Default)]
pub(super) struct BalanceScreen {
    page: BalancePage,
    /// The assumptions for health, except its rates. Those are kept in `rates` under each event's
    /// written name, because an edit can change an event's id.
    model: Model,
    rates: BTreeMap<String, f64>,
    config: SimConfig,
    /// The chosen party's name. With none, each level meets its usual party.
    party: Option<String>,
    /// The monster that the Compare page measures the selected one by.
    baseline: Option<ByPointer<Monster>>,
    target: Option<Target>,
    plan: Option<AnalysisPlan>,
    found: Found,
    worker: Worker<Found>,
    popup: Popup<BalanceReply>,
    rows: ListView,
    text: widgets::TextPane,
    /// Where the pages' names were drawn.
    page_name_areas: [Rect; BalancePage::ALL.len()],
}

impl BalanceScreen {
    fn pairing(&self, monster: &Monster, level: usize, context: &Context) -> LevelAndParty {
        let chosen = context
            .folder
            .parties()
            .into_iter()
            .find(|party| Some(&party.name) == self.party.as_ref());
        LevelAndParty {
            level,
            party: ByPointer(
                chosen.unwrap_or_else(|| context.folder.party_for(&monster.levels[level])),
            ),
        }
    }

    /// The analysis that the page in view needs.
    fn needed_plan(&self, context: &Context) -> Option<AnalysisPlan> {
        let monster = context
            .monster()
            .filter(|_| context.is_showing(Tab::Balance))?;
        let pairing = || self.pairing(monster, context.level(), context);
        let rated = |event| {
            let word = Wording::of(monster).event_word(event);
            self.rates.get(&word).map(|&rate| (event, rate))
        };
        let model = Model {
            rates: monster.events().into_iter().filter_map(rated).collect(),
            ..self.model.clone()
        };
        let analysis = match self.page {
            BalancePage::Health => {
                let levels = 0..monster.levels.len();
                let pairings = levels.map(|level| self.pairing(monster, level, context));
                Analysis::Health(pairings.collect(), model)
            }
            BalancePage::Parties => Analysis::Parties(
                context
                    .folder
                    .parties()
                    .into_iter()
                    .map(ByPointer)
                    .collect(),
            ),
            BalancePage::Fights | BalancePage::Cards => Analysis::Detail(pairing()),
            BalancePage::Deal => Analysis::Deal(pairing()),
            BalancePage::Burst => Analysis::Pace(pairing(), model),
            BalancePage::Impact => Analysis::Impact(pairing()),
            BalancePage::Practice => Analysis::Practice(pairing()),
            BalancePage::Compare => {
                let pairings = |other: &ByPointer<Monster>| {
                    (0..other.levels.len())
                        .map(|level| self.pairing(other, level, context))
                        .collect()
                };
                Analysis::Compare(
                    self.baseline.clone(),
                    self.baseline.as_ref().map(pairings).unwrap_or_default(),
                )
            }
            BalancePage::Tune => {
                Analysis::Tune(pairing(), self.target.unwrap_or(Target::WinRate(0.8)))
            }
        };
        let config = match self.page {
            BalancePage::Practice => SimConfig {
                style: Style::Practised,
                ..SimConfig::default()
            },
            _ => self.config,
        };
        Some(AnalysisPlan {
            monster: ByPointer(Arc::clone(monster)),
            config: context.effort.applied_to(config),
            runs: context.effort.runs,
            analysis,
        })
    }

    /// Starts whatever work the page needs, unless it is done or under way.
    fn start_needed_work(&mut self, context: &Context) {
        let needed = self.needed_plan(context);
        // Finished figures are kept through a visit to another screen.
        let is_idle_and_hidden = !context.is_showing(Tab::Balance) && !self.worker.is_busy();
        if needed == self.plan || is_idle_and_hidden {
            return;
        }
        self.plan = needed.clone();
        self.found = Found::Nothing;
        match needed {
            Some(plan) => {
                self.worker.start(context, move |job| {
                    plan.run(Cancel(job.cancelled()), |it| job.publish(it))
                });
            }
            None => self.worker.cancel(),
        }
    }

    fn content(&self, context: &Context) -> PageContent {
        let found = &self.found;
        let row = self.rows.at;
        let is_busy = self.worker.is_busy();
        self.plan
            .as_ref()
            .map_or_else(PageContent::default, |plan| {
                let level = context.level().min(plan.monster.levels.len() - 1);
                PageBuilder {
                    plan,
                    found,
                    level,
                    row,
                    is_busy,
                }
                .content(self.page)
            })
    }

    fn turn_to(&mut self, page: BalancePage) {
        self.page = page;
        self.rows.at = 0;
        self.text.scroll_to_top();
    }

    /// Whether `action` does anything on the page in view.
    fn applies(&self, action: Action) -> bool {
        let among = |pages: &[BalancePage]| pages.contains(&self.page);
        match action {
            Action::TurnPage | Action::Move | Action::Notes => true,
            Action::Level => !among(&[BalancePage::Parties, BalancePage::Compare]),
            Action::Example => among(&[
                BalancePage::Parties,
                BalancePage::Cards,
                BalancePage::Deal,
                BalancePage::Practice,
            ]),
            Action::Wipe | Action::Win | Action::Unfinished => among(&[
                BalancePage::Parties,
                BalancePage::Fights,
                BalancePage::Cards,
                BalancePage::Deal,
                BalancePage::Impact,
                BalancePage::Practice,
            ]),
            Action::Edit => among(&[BalancePage::Cards, BalancePage::Deal, BalancePage::Impact]),
            Action::StepWounds => self.page == BalancePage::Health,
            Action::Wounds | Action::Rates | Action::Calm => {
                among(&[BalancePage::Health, BalancePage::Burst])
            }
            Action::ChooseBaseline => self.page == BalancePage::Compare,
            Action::Apply | Action::Goal => self.page == BalancePage::Tune,
            Action::KeepLesson => self.page == BalancePage::Practice,
            Action::Party => self.page != BalancePage::Parties,
            Action::Tactics => !among(&[BalancePage::Health, BalancePage::Practice]),
        }
    }

    fn act(
        &mut self,
        action: Action,
        input: &Input,
        monster: &Arc<Monster>,
        context: &mut Context,
    ) {
        let content = self.content(context);
        let of_tally = |kind: fn(&Tally) -> FightCount| {
            Vec::from_iter(content.fights.as_ref().map(|(_, tally)| kind(tally)))
        };
        match action {
            Action::TurnPage => {
                let by = if input.is("Left") {
                    BalancePage::ALL.len() - 1
                } else {
                    1
                };
                self.turn_to(BalancePage::ALL[(self.page as usize + by) % BalancePage::ALL.len()]);
            }
            Action::Level => context.select_level(input.digit().unwrap_or(1) - 1),
            Action::Move if self.page.has_cursor() => {
                self.rows.input(input, content.report.rows.len());
            }
            Action::Move => self.text.input(input),
            Action::Example if self.page == BalancePage::Tune => self.ask_to_apply(context),
            Action::Example if self.page == BalancePage::Compare => {
                self.ask_baseline(monster, context)
            }
            _ if !self.applies(action) => {
                context.say("That key is for another page. Press ? to see which.")
            }
            Action::Example => self.open_example(
                &content,
                &content.examples,
                content.lesson.as_deref(),
                context,
            ),
            Action::Wipe => {
                self.open_example(&content, &of_tally(|tally| tally.wipes), None, context)
            }
            Action::Win => {
                self.open_example(&content, &of_tally(|tally| tally.wins), None, context)
            }
            Action::Unfinished => {
                self.open_example(&content, &of_tally(|tally| tally.unfinished), None, context)
            }
            Action::Edit => {
                if let Some(card) = content.card {
                    context.request(Request::Edit(card));
                }
            }
            Action::StepWounds => {
                let wounds = (self.model.wounds.mean().round() as usize)
                    .saturating_add_signed(if input.is("-") { -1 } else { 1 });
                self.model.wounds = Wounds::always(wounds.min(Wounds::MOST));
            }
            Action::Apply => self.ask_to_apply(context),
            Action::KeepLesson => lesson::keep(&content, context),
            Action::Wounds => self.ask_wounds(),
            Action::Rates => self.ask_event(monster, context),
            Action::Calm => self.ask_calm(),
            Action::ChooseBaseline => self.ask_baseline(monster, context),
            Action::Goal => self.ask_target(),
            Action::Party => self.ask_party(context),
            Action::Tactics => self.ask_tactics(),
            Action::Notes => self.show_notes(content.report.notes),
        }
    }

    /// Opens an example run on the Playtest screen, from the first of `kinds` that has one. With a
    /// `lesson`, it opens just before the lesson is first used.
    fn open_example(
        &mut self,
        content: &PageContent,
        kinds: &[FightCount],
        lesson: Option<&Order>,
        context: &mut Context,
    ) {
        let Some((pairing, tally)) = &content.fights else {
            return;
        };
        if kinds.is_empty() {
            return context.say("Nothing here has an example. x opens a wipe, and v a win.");
        }
        let Some(number) = kinds.iter().find_map(|fights| fights.example) else {
            return context.say(format!(
                "There was no such fight among these {}.",
                tally.runs
            ));
        };
        example::open(&pairing.simulator(), number, lesson, context);
    }
}

impl Screen for BalanceScreen {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_page(area, buffer, context);
        self.popup.draw(area, buffer);
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        let action = match *input {
            Input::Click(_) | Input::Wheel(..) => Some(Action::Move),
            _ => KEYS.action(input),
        };
        if self.popup.is_open() {
            if let Some(answer) = self.popup.input(input) {
                self.handle_answer(answer, context);
            }
        } else if let Input::Click(at) = *input
            && let Some(page) = self
                .page_name_areas
                .iter()
                .position(|name| name.contains(at))
        {
            self.turn_to(BalancePage::ALL[page]);
        } else if let (Some(action), Some(monster)) = (action, context.monster().cloned()) {
            self.act(action, input, &monster, context);
        }
        self.start_needed_work(context);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        self.popup.hints().unwrap_or_else(|| {
            KEYS.hints_where(|it| context.monster().is_some() && self.applies(it))
        })
    }

    fn is_modal(&self) -> bool {
        self.popup.is_open()
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::Work => {
                if let Some(found) = self.worker.take().pop() {
                    self.found = found;
                }
            }
            ScreenEvent::Shown
            | ScreenEvent::Hidden
            | ScreenEvent::Selected
            | ScreenEvent::Reloaded
            | ScreenEvent::FolderChanged => self.start_needed_work(context),
            ScreenEvent::Started | ScreenEvent::Drawn | ScreenEvent::Closing => {}
        }
    }
}
