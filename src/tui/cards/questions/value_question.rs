//! Asks for one value, with a pick-list or a box to type in.

use super::interview_reply::InterviewReply;
use super::offers::{Offer, Offers};
use super::sums;
use crate::format::edit::{Document, Surroundings, literal, quote};
use crate::format::stand_ins;
use crate::format::vocabulary::{Absent, Field, Group, Named, Type, Word};
use crate::system::IS_WEB_PAGE;
use crate::text::name_key;
use crate::tui::cards::CardsReply;
use crate::tui::cards::words::{labels, names, search_keys};
use crate::tui::widgets::{Choice, PickList, Popup, Prompt};

/// The steps that work on something which is about to happen.
const INTERRUPTIONS: [&str; 5] = ["Cancel", "Change", "Redirect", "Retarget", "Reroll"];

pub(super) struct ValueQuestion {
    pub title: String,
    pub field: &'static Field,
    pub ty: &'static Type,
    /// The word that the field belongs to, and its group.
    pub word: &'static Word,
    pub group: Group,
    /// The kind of name that the value declares, if it declares one.
    pub declares: Option<Named>,
    pub surroundings: Surroundings,
    /// Whether steps here can run while something is about to happen.
    pub can_interrupt: bool,
    /// Whether `start` is what the file says now.
    pub is_written: bool,
    /// The words or names of the other items, if the value is one of a list.
    pub siblings: Vec<String>,
    /// What it is now, or a likely answer.
    pub start: String,
    pub may_leave_out: bool,
}

impl ValueQuestion {
    /// `sum` is what has been picked so far, if an amount or a test is being built from lists.
    pub(crate) fn ask(
        self,
        must_type: bool,
        sum: Option<&str>,
        document: &Document,
        popup: &mut Popup<CardsReply>,
    ) {
        let offers = Offers::new(document, self.surroundings);
        let sum = sum.or((*self.ty == Type::Comparison && !self.is_written).then_some(""));
        let list = match *self.ty {
            _ if must_type => None,
            _ if let Some(sum) = sum => sums::next_piece(sum, self.ty, &offers),
            Type::Word(group) => Some(self.list_of_words(group, &offers)),
            Type::Name(named) => {
                let mut known = offers.names(named, self.word, self.field);
                // Only the copies of a card can be named twice in one list.
                if !matches!(named, Named::Card | Named::HitLocation) {
                    known.retain(|(name, _)| {
                        self.siblings
                            .iter()
                            .all(|it| name_key(it) != name_key(name))
                    });
                }
                self.list_of_names(known, offers.allows_new_name(named))
            }
            _ if self.word.name == "DeckLook" && self.field.name == "deck" => {
                self.list_of_names(offers.decks(), false)
            }
            _ if self.field.name == "resource" => self.list_of_names(offers.resources(), true),
            _ if self.declares == Some(Named::Mark) && !self.is_written => {
                let (mut known, taken) = (
                    offers.names(Named::Mark, self.word, self.field),
                    self.taken(document),
                );
                known.retain(|(name, _)| !taken.contains(&name_key(name)));
                self.list_of_names(known, true)
            }
            _ => None,
        };
        match list {
            Some(list) => popup.open(list),
            None => popup.open(self.prompt(sum, document)),
        }
    }

    fn list_of_words(&self, group: Group, offers: &Offers) -> PickList<CardsReply> {
        let mut words = offers.words(group);
        words.retain(|word| match group {
            Group::Step => self.can_interrupt || !INTERRUPTIONS.contains(&word.name),
            _ => !word.fields.is_empty() || self.siblings.iter().all(|it| it != word.name),
        });
        let is_rare = |word: &&Word| word.is_rare(group, offers.noun());
        words.sort_by_key(is_rare);
        let everyday = words.partition_point(|word| !is_rare(word));
        let offer = |&word: &&'static Word| {
            choice(&labels::label(word.name), InterviewReply::Word(group, word))
                .detail(labels::meaning(word.meaning))
                .also_found_by(search_keys::of(group, word))
        };
        let at = words.iter().position(|word| word.name == self.start);
        if group != Group::Stat || words.iter().all(|word| word.name != "Mark") {
            let events = words
                .iter()
                .rev()
                .flat_map(|word| whole_events(word, offers));
            return self
                .list(words.iter().map(offer).chain(events), at)
                .showing_first(everyday);
        }
        let mark = |name: &str| {
            CardsReply::Interview(InterviewReply::Value(format!("Mark({})", quote(name))))
        };
        let marks = offers.known(Named::Mark).into_iter();
        let marks = marks
            .map(|name| Choice::new(&name, mark(&name)).detail("A mark: a token of your own."));
        self.list(words.iter().map(offer).chain(marks), at)
            .or_typed(mark)
    }

    /// None if there is no name to list, so that one must be typed.
    fn list_of_names(
        &self,
        known: Vec<Offer>,
        allows_new_name: bool,
    ) -> Option<PickList<CardsReply>> {
        if allows_new_name && known.is_empty() {
            return None;
        }
        let at = known
            .iter()
            .position(|(name, _)| name_key(name) == name_key(&self.start));
        let other = allows_new_name.then(|| choice("(another name)", InterviewReply::TypeIt));
        let offer = |(name, remark): Offer| {
            let original =
                stand_ins::original_of(&name).filter(|_| *self.ty == Type::Name(Named::Kit));
            choice(&name, InterviewReply::Value(quote(&name)))
                .detail(remark)
                .also_found_by(original.unwrap_or_default())
        };
        let list = self.list(known.into_iter().map(offer).chain(other), at);
        Some(if allows_new_name {
            list.or_typed(|name| CardsReply::Interview(InterviewReply::Value(quote(name))))
        } else {
            list
        })
    }

    fn list(
        &self,
        choices: impl Iterator<Item = Choice<CardsReply>>,
        at: Option<usize>,
    ) -> PickList<CardsReply> {
        let none = (self.may_leave_out && self.field.absent == Absent::Nothing).then(|| {
            choice("(leave it out)", InterviewReply::LeaveOut)
                .detail(labels::meaning(self.field.meaning))
        });
        PickList::new(&self.title, choices.chain(none)).starting_at(at.unwrap_or(0))
    }

    /// The names that other records already have, as `name_key` normalises them.
    fn taken(&self, document: &Document) -> Vec<String> {
        let named = self.declares.filter(|_| self.field.name == "name");
        let names = named
            .into_iter()
            .flat_map(|it| names::declared(document, it));
        names
            .map(|it| name_key(&it))
            .filter(|it| *it != name_key(&self.start))
            .collect()
    }

    fn prompt(self, sum: Option<&str>, document: &Document) -> Prompt<CardsReply> {
        let taken = self.taken(document);
        let Self {
            title,
            field,
            ty,
            group,
            is_written,
            start,
            may_leave_out,
            ..
        } = self;
        let written = is_written.then(|| start.trim().to_owned());
        let accept = move |typed: &str| match typed {
            _ if written.as_deref() == Some(typed) => {
                Ok(CardsReply::Interview(InterviewReply::Unchanged))
            }
            "" if may_leave_out => Ok(CardsReply::Interview(InterviewReply::LeaveOut)),
            _ if taken.contains(&name_key(typed)) => {
                Err("That name is taken. Type another.".to_owned())
            }
            _ => {
                literal(ty, typed).map(|value| CardsReply::Interview(InterviewReply::Value(value)))
            }
        };
        let advice = match ty {
            Type::Amount => " A number, or a sum such as 1d5 + level.",
            Type::FixedAmount => " A number, or a sum such as level + 1.",
            Type::Comparison => " Two amounts and a sign, such as 1d10 + target(courage) >= 6.",
            Type::Markdown => {
                " Write **bold** and *italics*, and leave a line empty between paragraphs."
            }
            Type::Name(Named::Path) if IS_WEB_PAGE => {
                " Bring the file in with Add files, above, and then open this again."
            }
            _ => "",
        };
        let prompt = Prompt::new(title, accept)
            .with_line_breaks(matches!(ty, Type::Text | Type::Markdown))
            .help(format!("{}{advice}", labels::meaning(field.meaning)));
        match ty {
            Type::Markdown => prompt.for_paragraphs(&start),
            Type::Text
                if start.contains('\n') || (field.name == "text" && group != Group::Step) =>
            {
                prompt.for_paragraphs(&start)
            }
            Type::Amount | Type::FixedAmount | Type::Comparison => {
                // A plain number is probably just the suggested value, so the lists start afresh.
                let prompt = prompt.with_pick_lists(|typed| {
                    let kept = if typed.parse::<i32>().is_ok() {
                        ""
                    } else {
                        typed
                    };
                    CardsReply::Interview(InterviewReply::BuildOn(kept.to_owned()))
                });
                match sum {
                    Some(sum) if !sum.is_empty() => prompt.with_typed_text(sum).checked(),
                    _ => prompt.starting_with(&start),
                }
            }
            _ => prompt.starting_with(&start),
        }
    }
}

/// If `when` is `Before` or `After`, a choice for each thing that it can wait for, so that a search
/// of the events finds them.
fn whole_events(when: &'static Word, offers: &Offers) -> Vec<Choice<CardsReply>> {
    let [
        field @ Field {
            ty: Type::Word(Group::Pending),
            ..
        },
    ] = when.fields
    else {
        return Vec::new();
    };
    let inside = offers.surroundings.inside(Group::Event, when, field);
    let offer = |what: &'static Word| {
        let label = labels::label(&format!("{}{}", when.name, what.name));
        choice(&label, InterviewReply::Event(when, what))
            .detail(labels::meaning(what.meaning))
            .also_found_by(search_keys::of(Group::Pending, what))
    };
    let things = Group::Pending.words().iter();
    things
        .filter(|what| inside.allows(Group::Pending, what))
        .map(offer)
        .collect()
}

fn choice(label: &str, reply: InterviewReply) -> Choice<CardsReply> {
    Choice::new(label, CardsReply::Interview(reply))
}
