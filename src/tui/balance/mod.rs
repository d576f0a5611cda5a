//! The Balance screen: a page for each question about a monster, filled in off the drawing thread.

mod apply;
mod changes;
mod chart;
mod dialogs;
mod example;
mod game_form;
mod games;
mod keys;
mod lesson;
mod menu;
mod pages;
mod plan;
mod practice;
#[cfg(test)]
mod tests;
mod versions;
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
use crate::engine::SurvivorId;
use crate::monster::{Monster, Order};
use crate::system::disk;
use crate::tactics::Style;
use crate::versions::GameTable;
use crate::wording::Wording;
use dialogs::BalanceReply;
use game_form::GameForm;
use keys::{Action, KEYS};
use menu::View;
use pages::{PageBuilder, PageContent};
use plan::{Analysis, AnalysisPlan, ByPointer, Found, LevelAndParty};

#[derive(Default)]
pub(super) struct BalanceScreen {
    view: View,
    /// The assumptions for health, except its rates. Those are kept in `rates` under each event's
    /// written name, because an edit can change an event's id.
    model: Model,
    rates: BTreeMap<String, f64>,
    config: SimConfig,
    /// The chosen party's name. With none, each level meets its usual party.
    party: Option<String>,
    /// Whose odds are shown. It counts round the party, however many that has.
    survivor: usize,
    /// The monster that has been chosen to measure the selected one by.
    chosen_baseline: Option<ByPointer<Monster>>,
    /// The kept version that serves until one is chosen.
    previous_version: Option<ByPointer<Monster>>,
    target: Option<Target>,
    plan: Option<AnalysisPlan>,
    found: Found,
    worker: Worker<Found>,
    popup: Popup<BalanceReply>,
    rows: ListView,
    text: widgets::TextPane,
    /// Where the names of pages and views were drawn, and the view that a click on each opens.
    name_areas: Vec<(Rect, View)>,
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
        let pairings = |monster: &Monster| {
            let levels = 0..monster.levels.len();
            Vec::from_iter(levels.map(|level| self.pairing(monster, level, context)))
        };
        let parties = || Vec::from_iter(context.folder.parties().into_iter().map(ByPointer));
        let analysis = match self.view {
            View::Summary => Analysis::Overview(pairings(monster)),
            View::Health => Analysis::Health(pairings(monster), model),
            View::Years => Analysis::Parties(parties(), context.level()),
            View::Rules => Analysis::Rules(pairing()),
            View::Harm => Analysis::Harm(pairing()),
            View::Impact => Analysis::Impact(pairing()),
            View::Odds => {
                let pairing = pairing();
                let who = self.survivor % pairing.party.survivors.len();
                Analysis::Odds(pairing, SurvivorId(who as u8))
            }
            View::Deal => Analysis::Deal(pairing()),
            View::Practice => Analysis::Practice(pairing()),
            View::Compare => Analysis::Compare(
                self.baseline().cloned(),
                self.baseline().map(|it| pairings(it)).unwrap_or_default(),
            ),
            View::Versions => Analysis::Versions(self.baseline().cloned()),
            View::Games => {
                let table = monster.file().map(GameTable::path_for);
                Analysis::Games(parties(), table.and_then(|it| disk().stamp(&it)))
            }
            View::Tune => Analysis::Tune(pairing(), self.target.unwrap_or(Target::WinRate(0.8))),
        };
        let config = match self.view {
            View::Practice => SimConfig {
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
                .content()
            })
    }

    fn turn_to(&mut self, view: View) {
        self.view = view;
        self.rows.at = 0;
        self.text.scroll_to_top();
    }

    /// Whether `action` does anything on the page in view.
    fn applies(&self, action: Action) -> bool {
        let among = |views: &[View]| views.contains(&self.view);
        match action {
            Action::TurnPage | Action::Move => true,
            Action::Notes => self.view != View::Versions,
            Action::NextView => self.view.siblings().len() > 1,
            Action::Level => !among(&[View::Compare, View::Versions, View::Games]),
            Action::Example => among(&[
                View::Years,
                View::Rules,
                View::Harm,
                View::Deal,
                View::Practice,
            ]),
            Action::Wipe | Action::Win | Action::Unfinished => !among(&[
                View::Health,
                View::Odds,
                View::Tune,
                View::Compare,
                View::Versions,
            ]),
            Action::Edit => among(&[
                View::Rules,
                View::Impact,
                View::Harm,
                View::Odds,
                View::Deal,
            ]),
            Action::StepWounds | Action::Wounds | Action::Rates | Action::Calm => {
                self.view == View::Health
            }
            Action::ChooseBaseline => among(&[View::Compare, View::Versions]),
            Action::KeepVersion => among(&[View::Compare, View::Versions, View::Games]),
            Action::SavePost => self.view == View::Versions,
            Action::AddGame | Action::EditGame | Action::RemoveGame => self.view == View::Games,
            Action::Apply | Action::Goal => self.view == View::Tune,
            Action::KeepLesson => self.view == View::Practice,
            Action::NextSurvivor => self.view == View::Odds,
            Action::Party => !among(&[View::Years, View::Versions, View::Games]),
            Action::Tactics => !among(&[View::Health, View::Odds, View::Practice, View::Versions]),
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
            Action::TurnPage if input.is("Left") => self.turn_to(self.view.turned(-1)),
            Action::TurnPage => self.turn_to(self.view.turned(1)),
            Action::Level => context.select_level_by(input),
            Action::Move if self.view.has_cursor() => {
                self.rows.input(input, content.report.rows.len());
            }
            Action::Move => self.text.input(input),
            Action::Example if self.view == View::Tune => self.ask_to_apply(context),
            Action::Example if self.view == View::Compare => self.ask_baseline(monster, context),
            _ if !self.applies(action) => {
                context.say("That key is for another page. Press ? to see which.")
            }
            Action::NextView => self.turn_to(self.view.next_sibling()),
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
            Action::KeepVersion => self.keep_version(context),
            Action::SavePost => self.save_post(context),
            Action::AddGame => self.add_game(context),
            Action::EditGame => self.edit_game(content.game, context),
            Action::RemoveGame => self.ask_to_remove_game(content.game, context),
            Action::Goal => self.ask_target(),
            Action::NextSurvivor => self.survivor += 1,
            Action::Party => self.ask_party(context),
            Action::Tactics => self.ask_tactics(),
            Action::Notes => {
                let notes =
                    Vec::from_iter(content.findings.iter().chain(content.caveats()).cloned());
                match notes.is_empty() {
                    true => context.say("There are no notes until the first figures are in."),
                    false => self.show_notes(notes),
                }
            }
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
            _ => KEYS.action_preferring(input, |it| self.applies(it)),
        };
        if self.popup.is_open() {
            if let Some(answer) = self.popup.input(input) {
                self.handle_answer(answer, context);
            }
        } else if let Input::Click(at) = *input
            && let Some(&(_, view)) = self.name_areas.iter().find(|(name, _)| name.contains(at))
        {
            self.turn_to(view);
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

    fn handle_request(&mut self, request: Request, context: &mut Context) {
        if let Request::RecordGame(game) = request {
            self.turn_to(View::Games);
            self.popup.open(GameForm::new(game, None, context));
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::Work => {
                if let Some(found) = self.worker.take().pop() {
                    self.found = found;
                }
            }
            ScreenEvent::Shown | ScreenEvent::Selected | ScreenEvent::Reloaded => {
                self.find_previous_version(context);
                self.start_needed_work(context);
            }
            ScreenEvent::Hidden | ScreenEvent::FolderChanged => self.start_needed_work(context),
            // A spreadsheet may have saved the games, and that brings only a new frame.
            ScreenEvent::Drawn if self.view == View::Games => self.start_needed_work(context),
            ScreenEvent::Started | ScreenEvent::Drawn | ScreenEvent::Closing => {}
        }
    }
}
