//! A draft with a cursor in it: which form is open, and which row.

use ratatui::layout::Rect;

use super::draft::Draft;
use super::health::HealthComparison;
use crate::format::edit::{Document, Route};
use crate::monster::{AbilityKind, Owner};
use crate::tui::advice::LintResults;
use crate::tui::cards::questions::interview::Interview;
use crate::tui::cards::words::rows::{self, Row, RowKind};
use crate::tui::printed::PrintedCard;
use crate::tui::widgets::{ListView, TextPane};
use crate::tui::{Context, Tab};
use crate::wording::Wording;

pub(crate) struct Editor {
    pub draft: Draft,
    pub advice: LintResults,
    pub health: HealthComparison,
    pub printed: PrintedCard,
    /// The forms that are open, the innermost last. With none, the cursor is in the outline.
    pub open_forms: Vec<Route>,
    pub outline: ListView,
    pub form: ListView,
    pub preview: TextPane,
    /// The route that the preview last scrolled to.
    pub previewed: Option<Route>,
    /// Where the outline is, if it is drawn beside an open form.
    pub outline_area: Rect,
    /// The value being asked for.
    pub interview: Option<Interview>,
}

impl Editor {
    pub(crate) fn new(draft: Draft) -> Self {
        Self {
            draft,
            advice: LintResults::default(),
            health: HealthComparison::default(),
            printed: PrintedCard::default(),
            open_forms: Vec::new(),
            outline: ListView::default(),
            form: ListView::default(),
            preview: TextPane::default(),
            previewed: None,
            outline_area: Rect::ZERO,
            interview: None,
        }
    }

    /// Takes on the cursor and the undo history of `old`, an earlier editor on the same file.
    pub(crate) fn carry_on_from(&mut self, old: Self) {
        self.draft.carry_on_from(old.draft);
        self.open_forms = old.open_forms;
        self.outline = old.outline;
        self.form = old.form;
        self.printed = old.printed;
    }

    pub(crate) fn document(&self) -> &Document {
        self.draft.document()
    }

    /// Whether a dialog is asking for a value to put into this draft.
    pub(crate) fn is_asking(&self) -> bool {
        self.interview.is_some()
    }

    /// Closes any form whose value is gone, and starts on the health and advice for this draft.
    pub(crate) fn refresh(&mut self, context: &Context) {
        let document = self.draft.document();
        self.open_forms.truncate(
            self.open_forms
                .iter()
                .take_while(|page| rows::has_form(document, page))
                .count(),
        );
        if context.is_showing(Tab::Cards) {
            self.health.update_for(&self.draft, context);
            self.advice.update_for(self.draft.monster(), context);
        }
    }

    pub(crate) fn collect_results(&mut self) {
        self.health.collect_results();
        self.advice.collect_results();
        self.printed.collect_results();
    }

    pub(crate) fn pause(&mut self) {
        self.health.pause();
        self.advice.pause();
        self.printed.pause();
    }

    /// The rows that the cursor is among.
    pub(crate) fn rows(&self) -> Vec<Row> {
        self.open_forms.last().map_or_else(
            || rows::outline(self.document()),
            |page| rows::form(self.document(), page),
        )
    }

    /// The list that the cursor is in: the open form's, or else the outline's.
    pub(crate) fn list(&mut self) -> &mut ListView {
        if self.open_forms.is_empty() {
            &mut self.outline
        } else {
            &mut self.form
        }
    }

    pub(crate) fn row(&self) -> Row {
        let at = if self.open_forms.is_empty() {
            self.outline.at
        } else {
            self.form.at
        };
        let rows = self.rows();
        rows.get(at).or(rows.last()).cloned().unwrap_or(Row {
            route: Vec::new(),
            kind: RowKind::Field,
        })
    }

    /// The card, level or other part of the outline that the cursor is on or in.
    pub(crate) fn part(&self) -> Route {
        self.open_forms
            .first()
            .cloned()
            .unwrap_or_else(|| self.row().route)
    }

    /// The line of the file where [`Self::part`] begins.
    pub(crate) fn line(&self) -> usize {
        let document = self.document();
        let part = self.part();
        let node = (0..=part.len())
            .rev()
            .find_map(|length| document.at(&part[..length])?.node);
        node.map_or(1, |node| {
            document.source().position(node.span.range().start).0
        })
    }

    /// Opens the form at `route`, on its first row that is not a heading.
    pub(crate) fn open(&mut self, route: &[usize]) {
        self.go_to(route);
        self.open_forms.push(route.to_vec());
        self.form = ListView::default();
        self.form.at = self
            .rows()
            .iter()
            .position(|row| row.kind != RowKind::Heading)
            .unwrap_or(0);
    }

    pub(crate) fn back(&mut self) {
        if let Some(page) = self.open_forms.pop() {
            self.go_to(&page);
        }
    }

    /// Puts the cursor on `route` or as near as it can, opening the forms on the way.
    pub(crate) fn go_to(&mut self, route: &[usize]) {
        self.open_forms.clear();
        loop {
            let rows = self.rows();
            let on_the_way = rows
                .iter()
                .enumerate()
                .filter(|(_, row)| route.starts_with(&row.route));
            let Some((index, row)) = on_the_way.max_by_key(|(_, row)| row.route.len()) else {
                return;
            };
            self.list().at = index;
            if row.route == route || !rows::has_form(self.document(), &row.route) {
                return;
            }
            self.open_forms.push(row.route.clone());
        }
    }

    /// Puts the cursor where the first card is or will be, or else on the first item of any list.
    pub(crate) fn go_to_first_item(&mut self) {
        let first_list = || {
            rows::outline(self.document())
                .into_iter()
                .find(|row| row.kind == RowKind::Heading)
        };
        if let Some(list) = self
            .document()
            .field(&[], "cards")
            .or_else(|| Some(first_list()?.route))
        {
            self.go_to(&[list, vec![0]].concat());
        }
    }

    /// Opens the form of one of the selected monster's cards.
    pub(crate) fn open_card(&mut self, owner: Owner, context: &mut Context) {
        let Some(monster) = context.monster() else {
            return;
        };
        let title = Wording::of(monster).title(owner);
        let document = self.document();
        let section = match owner {
            Owner::Card(_) => "cards",
            Owner::BasicAction => "basic_action",
            Owner::Instinct => "instinct",
            Owner::HitLocation(_) => "hit_locations",
            Owner::Minion(_) => "minions",
            Owner::Terrain(_) => "terrain",
            Owner::Ability(ability) => match monster.abilities[ability].kind {
                AbilityKind::Status | AbilityKind::Personal => "statuses",
                AbilityKind::Waiting => "cards",
                AbilityKind::Mark(_) => "marks",
                AbilityKind::State(_) => "terrain",
                AbilityKind::Weapon => "weapons",
                AbilityKind::Gear => "gear",
            },
            Owner::Rewards => "levels",
        };
        let Some(section) = document.field(&[], section) else {
            return;
        };
        let is_it = |row: &Row| {
            row.route.starts_with(&section) && rows::title(document, &row.route) == title
        };
        match rows::outline(document)
            .into_iter()
            .find(|row| is_it(row) && rows::has_form(document, &row.route))
        {
            Some(row) => self.open(&row.route),
            None => {
                self.go_to(&section);
                let why = match owner {
                    Owner::Card(card) if monster.cards[card].span.source > 0 => {
                        format!(
                            "it is borrowed from {}",
                            monster.sources.get(monster.cards[card].span.source).name
                        )
                    }
                    _ => "this file has no such card".to_owned(),
                };
                context.say(format!("{title} has no form here: {why}."));
            }
        }
    }
}
