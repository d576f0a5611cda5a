//! The Balance screen: a page for each question about a monster, filled in off the drawing thread.

mod apply;
mod chart;
mod dialogs;
mod pages;
mod study;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::widgets::{self, ListView, Popup};
use super::{Context, Hint, Input, Keymap, News, Request, Screen, Tab, Worker, bind};
use crate::analysis::health::{Model, Wounds};
use crate::analysis::sim::{Fights, SimConfig, Tally};
use crate::analysis::tune::Target;
use crate::explore::Cancel;
use crate::monster::Monster;
use crate::playtest::{Autosave, Playtest};
use crate::tactics::Tactics;
use crate::wording::Wording;
use dialogs::Answer;
use pages::{Page, Reading, Sheet};
use study::{Bout, Findings, Study, Topic, Version};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Turn,
    Level,
    Move,
    Example,
    Apply,
    Wipe,
    Win,
    Unfinished,
    Edit,
    Pace,
    Wounds,
    Rates,
    Calm,
    Other,
    Goal,
    Party,
    Tactics,
    Notes,
}

const KEYS: Keymap<Action> = Keymap(&[
    bind(
        "Left Right",
        Action::Turn,
        "page",
        "Go to the page before or after",
    ),
    bind(
        "1-9",
        Action::Level,
        "level",
        "Select the first level, the second and so on",
    ),
    bind(
        "Enter",
        Action::Example,
        "example",
        "Open a fight that shows this row: a wipe, or a death to this card",
    ),
    bind(
        "a",
        Action::Apply,
        "apply",
        "Tune: write the change under the cursor to the file",
    ),
    bind(
        "g",
        Action::Goal,
        "goal",
        "Tune: choose the win rate or the length to aim at",
    ),
    bind(
        "m",
        Action::Other,
        "monster",
        "Compare: choose the monster to measure this one by",
    ),
    bind(
        "x",
        Action::Wipe,
        "a wipe",
        "Open a fight in which every survivor died",
    ),
    bind(
        "v",
        Action::Win,
        "a win",
        "Open a fight that the survivors won",
    ),
    bind(
        "u",
        Action::Unfinished,
        "",
        "Open a fight that neither side finished",
    ),
    bind(
        "+ - =",
        Action::Pace,
        "wounds",
        "Health: one wound more each round, or one fewer",
    ),
    bind(
        "w",
        Action::Wounds,
        "odds of wounds",
        "Health, Burst: type the wounds a round, with their weights",
    ),
    bind(
        "r",
        Action::Rates,
        "rates",
        "Health, Burst: say how often something that a card waits for happens",
    ),
    bind(
        "c",
        Action::Calm,
        "calm",
        "Health, Burst: say how often a mood is calmed",
    ),
    bind("p", Action::Party, "party", "Choose the party"),
    bind(
        "t",
        Action::Tactics,
        "tactics",
        "Choose how the survivors play",
    ),
    bind(
        "e",
        Action::Edit,
        "edit",
        "Change the card under the cursor on the Cards screen",
    ),
    bind(
        "n",
        Action::Notes,
        "notes",
        "Read all that these figures rest on",
    ),
    bind(
        "Up Down PgUp PgDn Home End",
        Action::Move,
        "",
        "Move in the table",
    ),
]);

#[derive(Default)]
pub(super) struct Balance {
    page: Page,
    /// Its rates are in `rates`, by the event as it is written: a named event's id lasts only until an edit.
    model: Model,
    rates: BTreeMap<String, f64>,
    config: SimConfig,
    /// By name. With none, each level meets the party that suits it.
    party: Option<String>,
    /// The monster to measure by.
    other: Option<Version<Monster>>,
    target: Option<Target>,
    study: Option<Study>,
    found: Findings,
    worker: Worker<Findings>,
    popup: Popup<Answer>,
    rows: ListView,
    text: widgets::Page,
    /// Where the pages' names were drawn.
    names: [Rect; Page::ALL.len()],
}

impl Balance {
    fn bout(&self, monster: &Monster, level: usize, context: &Context) -> Bout {
        let chosen = context
            .folder
            .parties()
            .into_iter()
            .find(|party| Some(&party.name) == self.party.as_ref());
        Bout {
            level,
            party: Version(
                chosen.unwrap_or_else(|| context.folder.party_for(&monster.levels[level])),
            ),
        }
    }

    /// What the page in view needs.
    fn needed(&self, context: &Context) -> Option<Study> {
        let monster = context
            .monster()
            .filter(|_| context.is_showing(Tab::Balance))?;
        let bout = || self.bout(monster, context.level(), context);
        let rated = |event| {
            Some((
                event,
                *self.rates.get(&Wording::of(monster).event_word(event))?,
            ))
        };
        let model = Model {
            rates: monster.events().into_iter().filter_map(rated).collect(),
            ..self.model.clone()
        };
        let topic = match self.page {
            Page::Health => Topic::Health(model),
            Page::Parties => {
                Topic::Parties(context.folder.parties().into_iter().map(Version).collect())
            }
            Page::Fights | Page::Cards | Page::Deal => Topic::Detail(bout()),
            Page::Burst => Topic::Pace(bout(), model),
            Page::Impact => Topic::Impact(bout()),
            Page::Compare => {
                let bouts = |other: &Version<Monster>| {
                    (0..other.levels.len())
                        .map(|level| self.bout(other, level, context))
                        .collect()
                };
                Topic::Compare(
                    self.other.clone(),
                    self.other.as_ref().map(bouts).unwrap_or_default(),
                )
            }
            Page::Tune => Topic::Tune(bout(), self.target.unwrap_or(Target::WinRate(0.8))),
        };
        Some(Study {
            monster: Version(Arc::clone(monster)),
            config: self.config,
            topic,
        })
    }

    /// Starts whatever work the page needs, unless it is done or under way.
    fn keep_up(&mut self, context: &Context) {
        let needed = self.needed(context);
        // Finished figures are kept through a visit to another screen.
        if needed == self.study || !(context.is_showing(Tab::Balance) || self.worker.is_busy()) {
            return;
        }
        (self.study, self.found) = (needed.clone(), Findings::default());
        match needed {
            Some(study) => {
                self.worker.start(context, move |job| {
                    study.carry_out(Cancel(job.cancelled()), |it| job.publish(it))
                });
            }
            None => self.worker.cancel(),
        }
    }

    fn sheet(&self, context: &Context) -> Sheet {
        let (found, row, is_busy) = (&self.found, self.rows.at, self.worker.is_busy());
        self.study.as_ref().map_or_else(Sheet::default, |study| {
            let level = context.level().min(study.monster.levels.len() - 1);
            Reading {
                study,
                found,
                level,
                row,
                is_busy,
            }
            .sheet(self.page)
        })
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.rows.at) = (page, 0);
        self.text.rewind();
    }

    fn applies(&self, action: Action) -> bool {
        let among = |pages: &[Page]| pages.contains(&self.page);
        match action {
            Action::Turn | Action::Move | Action::Notes => true,
            Action::Level => !among(&[Page::Parties, Page::Compare]),
            Action::Example => among(&[Page::Parties, Page::Cards, Page::Deal]),
            Action::Wipe | Action::Win | Action::Unfinished => among(&[
                Page::Parties,
                Page::Fights,
                Page::Cards,
                Page::Deal,
                Page::Impact,
            ]),
            Action::Edit => among(&[Page::Cards, Page::Deal, Page::Impact]),
            Action::Pace => self.page == Page::Health,
            Action::Wounds | Action::Rates | Action::Calm => among(&[Page::Health, Page::Burst]),
            Action::Other => self.page == Page::Compare,
            Action::Apply | Action::Goal => self.page == Page::Tune,
            Action::Party => !among(&[Page::Health, Page::Parties]),
            Action::Tactics => self.page != Page::Health,
        }
    }

    fn act(
        &mut self,
        action: Action,
        input: &Input,
        monster: &Arc<Monster>,
        context: &mut Context,
    ) {
        let sheet = self.sheet(context);
        let of_tally = |kind: fn(&Tally) -> Fights| {
            Vec::from_iter(sheet.fights.as_ref().map(|(_, tally)| kind(tally)))
        };
        match action {
            Action::Turn => {
                let by = if input.is("Left") {
                    Page::ALL.len() - 1
                } else {
                    1
                };
                self.turn_to(Page::ALL[(self.page as usize + by) % Page::ALL.len()]);
            }
            Action::Level => context.select_level(input.digit().unwrap_or(1) - 1),
            Action::Move if self.page.has_cursor() => {
                self.rows.input(input, sheet.report.rows.len());
            }
            Action::Move => self.text.input(input),
            Action::Example if self.page == Page::Tune => self.ask_to_apply(context),
            Action::Example if self.page == Page::Compare => self.ask_other(monster, context),
            _ if !self.applies(action) => {
                context.say("That key is for another page. Press ? to see which.")
            }
            Action::Example => self.open(&sheet, &sheet.examples, context),
            Action::Wipe => self.open(&sheet, &of_tally(|tally| tally.wipes), context),
            Action::Win => self.open(&sheet, &of_tally(|tally| tally.wins), context),
            Action::Unfinished => self.open(&sheet, &of_tally(|tally| tally.unfinished), context),
            Action::Edit => sheet
                .card
                .into_iter()
                .for_each(|card| context.request(Request::Edit(card))),
            Action::Pace => {
                let wounds = (self.model.wounds.mean().round() as usize)
                    .saturating_add_signed(if input.is("-") { -1 } else { 1 });
                self.model.wounds = Wounds::always(wounds.min(Wounds::MOST));
            }
            Action::Apply => self.ask_to_apply(context),
            Action::Wounds => self.ask_wounds(),
            Action::Rates => self.ask_event(monster, context),
            Action::Calm => self.ask_calm(),
            Action::Other => self.ask_other(monster, context),
            Action::Goal => self.ask_target(),
            Action::Party => self.ask_party(context),
            Action::Tactics => self.ask_tactics(),
            Action::Notes => self.show_notes(sheet.report.notes),
        }
    }

    /// Opens the first run that any of these `kinds` of fight has, on the Playtest screen.
    fn open(&self, sheet: &Sheet, kinds: &[Fights], context: &mut Context) {
        let (Some(study), Some((bout, tally))) = (&self.study, &sheet.fights) else {
            return;
        };
        let Some(number) = kinds.iter().find_map(|fights| fights.example) else {
            return context.say(format!(
                "There was no such fight among these {}.",
                tally.runs
            ));
        };
        let (matchup, run) = (study.matchup(bout), study.config.run(bout.level, number));
        let tactics = Tactics::new(&matchup, run.style);
        let playtest = Playtest::played_by(
            matchup,
            run.seed,
            &mut run.driver(&tactics),
            study.config.max_rounds,
        );
        context.request(Request::Open(Box::new((playtest, Autosave::default()))));
    }
}

impl Screen for Balance {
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
            self.popup
                .input(input)
                .into_iter()
                .for_each(|answer| self.take(answer, context));
        } else if let Input::Click(at) = *input
            && let Some(page) = self.names.iter().position(|name| name.contains(at))
        {
            self.turn_to(Page::ALL[page]);
        } else if let (Some(action), Some(monster)) = (action, context.monster().cloned()) {
            self.act(action, input, &monster, context);
        }
        self.keep_up(context);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        self.popup.hints().unwrap_or_else(|| {
            KEYS.hints_where(|it| context.monster().is_some() && self.applies(it))
        })
    }

    fn is_modal(&self) -> bool {
        self.popup.is_open()
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Work => self
                .worker
                .take()
                .pop()
                .into_iter()
                .for_each(|found| self.found = found),
            News::Shown | News::Hidden | News::Selected | News::Reloaded | News::FolderChanged => {
                self.keep_up(context)
            }
            News::Started | News::Drawn | News::Closing => {}
        }
    }
}
