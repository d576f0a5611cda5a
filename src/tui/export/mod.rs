//! The Export screen: choose how the cards come out and where they go, and watch them being drawn.

mod form;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::widgets::{Choice, ListView, PickList, Popup, Prompt, Question, TextPane};
use super::{Context, Hint, Input, Keymap, Screen, ScreenEvent, Tab, Worker, bind};
use crate::export::{self, Export, ExportError, ExportRequest, OutsideFiles};
use crate::monster::Monster;
use crate::system::{DOWNLOAD, Existing, disk};
use crate::text::one_line;
use crate::versions;
use crate::wording::capitalized;
use form::{ExportField, ExportForm, FieldValue, Reprint};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Export,
    Move,
    Change,
    Cycle,
    Scroll,
}

const KEYS: Keymap<Action> = Keymap(&[
    bind(
        "x",
        Action::Export,
        "export",
        "Draw the cards and save them",
    ),
    bind(
        "Up Down Home End",
        Action::Move,
        "setting",
        "Go to another setting",
    ),
    bind(
        "Enter Space",
        Action::Change,
        "change",
        "Change the setting",
    ),
    bind(
        "Left Right",
        Action::Cycle,
        "",
        "Take the setting's previous or next choice",
    ),
    bind("PgUp PgDn", Action::Scroll, "", "Scroll the text below"),
]);

#[derive(Clone)]
enum ExportReply {
    FieldValue(FieldValue),
    Overwrite(Arc<Export>),
    /// Run this order, which is allowed to copy the files from outside the monster's folder.
    CopyOutside(Arc<ExportJob>),
}

/// An export as it was asked for. Its monster stays the same even if the file changes meanwhile.
#[derive(Clone)]
struct ExportJob {
    monster: Arc<Monster>,
    request: ExportRequest,
}

/// The state of the latest export.
enum Status {
    /// In progress, with the share that is done, from 0 to 1.
    Working(f64),
    /// It is drawn, but saving would overwrite the files that the text names.
    Blocked(Arc<Export>, String),
    /// It would copy these files from outside the monster's folder, so the user must agree first.
    /// The order is the one to run if they do.
    NeedsConsent(OutsideFiles, Arc<ExportJob>),
    /// What to tell the designer, the headline first.
    Saved(Vec<String>),
    Refused(ExportError),
}

#[derive(Default)]
pub(super) struct ExportScreen {
    form: ExportForm,
    rows: ListView,
    text: TextPane,
    popup: Popup<ExportReply>,
    worker: Worker<Status>,
    status: Option<Status>,
    /// The entry that the form was filled in for.
    entry: String,
}

impl ExportScreen {
    fn row(&self) -> ExportField {
        self.form
            .rows()
            .get(self.rows.at)
            .copied()
            .unwrap_or(ExportField::Export)
    }

    fn change(&mut self, forward: bool, context: &mut Context) {
        let (row, Some(monster)) = (self.row(), context.monster()) else {
            return;
        };
        if row == ExportField::Export {
            return self.start(context);
        }
        self.status = None;
        match row.parser() {
            None if row == ExportField::Cards => {
                let choice = |it: Option<Reprint>| {
                    let label = it.as_ref().map_or("all".to_owned(), Reprint::label);
                    Choice::new(
                        capitalized(&label),
                        ExportReply::FieldValue(FieldValue::Cards(it)),
                    )
                };
                let reprints = [None]
                    .into_iter()
                    .chain(self.form.reprints(monster).map(Some));
                self.popup
                    .open(PickList::new("Which cards?", reprints.map(choice)));
            }
            None => self.form.cycle(row, forward, monster),
            Some(parse) => {
                let prompt = Prompt::new(row.label(), move |text| {
                    parse(text)
                        .map(ExportReply::FieldValue)
                        .map_err(capitalized)
                });
                let value = self.form.value(row, monster, context.path());
                self.popup
                    .open(prompt.help(self.form.help(row)).starting_with(&value));
            }
        }
    }

    fn start(&mut self, context: &mut Context) {
        let Some(monster) = context.sound_monster().cloned() else {
            return context
                .warn("This file must be mended first: its errors are on the Monsters screen.");
        };
        let mut request = self.form.request(&monster, context.path());
        if let Some(Reprint::ChangedSince(kept)) = self.form.reprint() {
            match kept.open() {
                Ok(earlier) => request.selection.changed_since = Some(earlier),
                Err(why) => return context.warn(format!("Nothing was exported, since {why}.")),
            }
        }
        let monster = versions::marked_as_changed(&monster).map_or(monster, Arc::new);
        self.carry_out(ExportJob { monster, request }, context);
    }

    fn carry_out(
        &mut self,
        ExportJob {
            monster,
            mut request,
        }: ExportJob,
        context: &Context,
    ) {
        self.status = Some(Status::Working(0.0));
        self.worker.start(context, move |job| {
            let report = |done, total| job.publish(Status::Working(done as f64 / total as f64));
            job.publish(match export::draw(&monster, &request, &report) {
                Ok(export) => match export.files.existing_files_message() {
                    Some(clash) => Status::Blocked(Arc::new(export), clash),
                    None => save(&export, Existing::Refuse),
                },
                Err(ExportError::Outside(outside)) => {
                    request.allows_outside = true;
                    Status::NeedsConsent(outside, Arc::new(ExportJob { monster, request }))
                }
                Err(refusal) => Status::Refused(refusal),
            });
        });
    }

    /// Clears the outcome of the last export, unless it is still being made.
    fn forget_result(&mut self) {
        if !matches!(self.status, Some(Status::Working(_))) {
            self.status = None;
        }
    }

    fn collect_status(&mut self, context: &mut Context) {
        let Some(status) = self.worker.take().pop() else {
            return;
        };
        self.text.scroll_to_top();
        match &status {
            Status::Blocked(export, clash) => {
                let question = Question::new("Overwrite?", format!("{clash}."))
                    .cancel_option('n', "No, keep what is there");
                let overwrite = ExportReply::Overwrite(Arc::clone(export));
                self.ask(question.option('y', "Yes, overwrite", overwrite), context);
            }
            Status::NeedsConsent(outside, order) => {
                let question = Question::new("Copy from outside?", outside_files(outside, 3))
                    .cancel_option('n', "No, export nothing");
                let copy = ExportReply::CopyOutside(Arc::clone(order));
                self.ask(
                    question.option('y', "Yes, they are mine to share", copy),
                    context,
                );
            }
            Status::Saved(_) if !context.is_showing(Tab::Export) => {
                context.say("The export is saved.")
            }
            Status::Refused(_) if !context.is_showing(Tab::Export) => {
                context.warn("The export failed: F5 says why.")
            }
            _ => {}
        }
        self.status = Some(status);
    }

    fn ask(&mut self, question: Question<ExportReply>, context: &mut Context) {
        self.popup.open(question);
        // The Export screen is not brought into view, because a key meant for the present screen
        // could then answer the question.
        if !context.is_showing(Tab::Export) {
            context.warn("The export needs an answer: F5.");
        }
    }
}

/// A message that names at most `most` of the `outside` files.
fn outside_files(outside: &OutsideFiles, most: usize) -> String {
    let lead = "The export would hold a copy of these, from outside the monster's folder:";
    let paths = outside.paths.iter().take(most);
    let mut lines = vec![lead.to_owned()];
    lines.extend(paths.map(|path| one_line(&path.to_string_lossy())));
    if let more @ 1.. = outside.paths.len().saturating_sub(most) {
        lines.push(format!(
            "And {more} more. Answer no to read the whole list."
        ));
    }
    lines.join("\n")
}

fn save(export: &Export, existing: Existing) -> Status {
    let place = export.files.place();
    let place = match DOWNLOAD {
        Some(_) => "It is among this browser's downloads.".to_owned(),
        None => disk()
            .absolute(place)
            .as_deref()
            .unwrap_or(place)
            .display()
            .to_string(),
    };
    let report = [format!("Saved {}.", export.summary), place];
    match export.files.save(existing) {
        Ok(()) => Status::Saved([&report[..], &export.notes].concat()),
        Err(error) => Status::Refused(error.into()),
    }
}

impl Drop for ExportScreen {
    /// A signal can end the interface at any time, and must not end a save in the middle.
    fn drop(&mut self) {
        self.worker.wait();
    }
}

impl Screen for ExportScreen {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_panes(area, buffer, context);
        self.popup.draw(area, buffer);
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if self.popup.is_open() {
            match self.popup.input(input) {
                Some(ExportReply::FieldValue(typed)) => self.form.set(typed),
                Some(ExportReply::Overwrite(export)) => {
                    self.status = Some(Status::Working(1.0));
                    self.worker.start(context, move |job| {
                        job.publish(save(&export, Existing::Replace))
                    });
                }
                Some(ExportReply::CopyOutside(order)) => {
                    self.carry_out(Arc::unwrap_or_clone(order), context)
                }
                None => {}
            }
            return;
        }
        let rows = self.form.rows().len();
        let idle = !self.worker.is_busy();
        match (KEYS.action(input), input) {
            (Some(Action::Export), _) if idle => self.start(context),
            (Some(Action::Change), _) if idle => self.change(true, context),
            (Some(Action::Cycle), _) if idle && self.row() != ExportField::Export => {
                self.change(input.is("Right"), context)
            }
            (Some(Action::Move), _) => {
                self.rows.input(input, rows);
            }
            (_, &Input::Click(_)) if idle && self.rows.input(input, rows) => {
                self.change(true, context)
            }
            (Some(Action::Scroll), _) | (_, Input::Wheel(..)) => self.text.input(input),
            _ => {}
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        self.popup
            .hints()
            .unwrap_or_else(|| KEYS.hints_where(|_| context.monster().is_some()))
    }

    fn is_modal(&self) -> bool {
        self.popup.is_open()
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::Work => self.collect_status(context),
            ScreenEvent::Started | ScreenEvent::Selected if self.entry != context.entry().name => {
                self.entry.clone_from(&context.entry().name);
                self.form.change_monster();
                self.forget_result();
            }
            ScreenEvent::Reloaded => self.forget_result(),
            _ => {}
        }
    }

    fn may_quit(&mut self, context: &mut Context) -> bool {
        let is_working = matches!(self.status, Some(Status::Working(_))) && self.worker.is_busy();
        if is_working {
            context.warn("The export is still being made. Quit again in a moment.");
        }
        !is_working
    }
}
