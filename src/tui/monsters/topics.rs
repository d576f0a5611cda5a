//! The things that can be read about a monster, and the text of each.

use ratatui::text::{Line, Span};

use crate::monster::{AbilityId, AbilityKind, CardKind, Monster, Owner};
use crate::tui::advice::LintResults;
use crate::tui::widgets::{CardView, booklet, diagnostics, fit, wrapped};
use crate::tui::{converting, theme};
use crate::wording::{Wording, count, list, lower};
use crate::workspace::FileEntry;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Errors,
    About,
    Advice,
    Card(Owner),
    /// One of its own weapons or pieces of gear.
    Kit(AbilityId),
    /// By its place among all the cards of free text.
    TextCard(usize),
    Booklet,
}

/// Never empty: an entry with no monster has the one topic of its errors.
pub(super) fn of(entry: &FileEntry) -> Vec<Topic> {
    let mut topics = Vec::from_iter(
        (!entry.errors.is_empty() || entry.monster.is_none()).then_some(Topic::Errors),
    );
    if let Some(monster) = &entry.monster {
        topics.extend([Topic::About, Topic::Advice]);
        topics.extend(Wording::of(monster).owners().into_iter().map(Topic::Card));
        topics.extend(Wording::of(monster).own_kit().map(Topic::Kit));
        topics.extend((0..monster.release.cards().count()).map(Topic::TextCard));
        topics.extend((!Wording::of(monster).booklet().is_empty()).then_some(Topic::Booklet));
    }
    topics
}

impl Topic {
    /// Its row in the list.
    pub(super) fn label(
        self,
        entry: &FileEntry,
        advice: &LintResults,
        width: usize,
    ) -> Line<'static> {
        match (self, &entry.monster) {
            (Self::About, _) => Line::from("About"),
            (Self::Advice, _) => match (advice.found().len(), advice.is_complete()) {
                (0, true) => Line::from("Advice: none"),
                (0, false) => Line::from("Advice: …"),
                (found, _) => Line::styled(format!("Advice: {found}"), theme::WARNING),
            },
            (Self::Card(owner), Some(monster)) => tagged(
                Wording::of(monster).title(owner),
                tag(monster, owner),
                width,
            ),
            (Self::TextCard(place), Some(monster))
                if let Some((deck, card)) = monster.release.cards().nth(place) =>
            {
                let sort = fit(&deck.sort().to_lowercase(), width / 3);
                tagged(&card.name, sort.trim_end().to_owned(), width)
            }
            (Self::Kit(kit), Some(monster)) => {
                tagged(&monster.abilities[kit].name, "gear".to_owned(), width)
            }
            (Self::Booklet, _) => Line::from("Booklet"),
            _ => Line::styled(
                format!("! {}", count(entry.errors.len(), "error")),
                theme::BAD,
            ),
        }
    }

    pub(super) fn text(
        self,
        entry: &FileEntry,
        advice: &LintResults,
        level: usize,
        width: usize,
    ) -> (String, Vec<Line<'static>>) {
        match (self, &entry.monster) {
            (Self::About, Some(monster)) => {
                (monster.name.clone(), about(monster, entry, level, width))
            }
            (Self::Card(owner), Some(monster)) => {
                let card = Wording::of(monster).card(owner);
                (
                    format!("{} · {}", card.title, card.sort),
                    CardView::new(monster, &card).without_heading().lines(width),
                )
            }
            (Self::TextCard(place), Some(monster))
                if let Some((deck, card)) = monster.release.cards().nth(place) =>
            {
                let card = card.card_text(deck);
                let lines = CardView::new(monster, &card).without_heading().lines(width);
                (format!("{} · {}", card.title, card.sort), lines)
            }
            (Self::Kit(kit), Some(monster)) => {
                let card = Wording::of(monster).kit_card(kit);
                let lines = CardView::new(monster, &card).without_heading().lines(width);
                (format!("{} · {}", card.title, card.sort), lines)
            }
            (Self::Booklet, Some(monster)) => ("Booklet".to_owned(), booklet(monster, width)),
            (Self::Advice, _) => {
                let closing = match (advice.is_complete(), advice.found()) {
                    (false, _) => "The slower checks are still running.",
                    (true, []) => {
                        "No guideline of design is broken, unless on purpose with `allow`."
                    }
                    (true, _) => {
                        "To break a guideline on purpose, add its code to `allow` on \
                         the card, level or monster."
                    }
                };
                let mut lines = diagnostics(advice.found(), width);
                lines.extend((!lines.is_empty()).then(Line::default));
                lines.extend(wrapped(closing, theme::PLAIN, width));
                ("Design advice".to_owned(), lines)
            }
            (_, last_good) => {
                let mut lines = diagnostics(&entry.errors, width);
                lines.push(Line::default());
                let (remedy, style) = if entry.needs_converting() {
                    (converting::OFFER, theme::STRONG)
                } else {
                    let mend = "Mend it in any editor and save: this screen will follow.";
                    (mend, theme::FAINT)
                };
                lines.extend(wrapped(remedy, style, width));
                let title = if last_good.is_some() {
                    "Broken: the last good version is shown"
                } else {
                    "Broken"
                };
                (title.to_owned(), lines)
            }
        }
    }
}

fn tagged(name: &str, tag: String, width: usize) -> Line<'static> {
    let tag = Span::styled(tag, theme::FAINT);
    let name = fit(name, width.saturating_sub(tag.width() + 1));
    Line::from(vec![name.into(), " ".into(), tag])
}

/// A few letters on what sort of card it is, and how many there are.
fn tag(monster: &Monster, owner: Owner) -> String {
    let (sort, copies) = match owner {
        Owner::Card(card) => match &monster.cards[card] {
            card if card.kind == CardKind::Normal => {
                (format!("{:?}", card.tier)[..1].to_owned(), card.copies)
            }
            card => (
                format!("{} {}", lower(card.kind), &format!("{:?}", card.tier)[..1]),
                card.copies,
            ),
        },
        Owner::HitLocation(location) => ("hit".to_owned(), monster.hit_locations[location].copies),
        Owner::BasicAction => (String::new(), 1),
        Owner::Instinct => ("instinct".to_owned(), 1),
        Owner::Ability(ability) => {
            let kind = match monster.abilities[ability].kind {
                AbilityKind::Status | AbilityKind::Waiting => "status",
                AbilityKind::Mark(_) => "mark",
                AbilityKind::State(_) => "state",
                AbilityKind::Personal | AbilityKind::Weapon | AbilityKind::Gear => "kit",
            };
            (kind.to_owned(), 1)
        }
        Owner::Rewards => (String::new(), 1),
        Owner::Minion(_) => ("minion".to_owned(), 1),
        Owner::Terrain(_) => ("terrain".to_owned(), 1),
    };
    if copies > 1 {
        format!("x{copies} {sort}")
    } else {
        sort
    }
}

fn about(monster: &Monster, entry: &FileEntry, level: usize, width: usize) -> Vec<Line<'static>> {
    let words = Wording::of(monster);
    let level = &monster.levels[level];
    let mut holds = vec![count(
        monster
            .cards
            .iter()
            .map(|card| usize::from(card.copies))
            .sum::<usize>(),
        "AI card",
    )];
    holds.push(match monster.blank_locations {
        true => "no hit locations (blank ones stand in)".to_owned(),
        false => count(
            monster
                .hit_locations
                .iter()
                .map(|it| usize::from(it.copies))
                .sum::<usize>(),
            "hit location",
        ),
    });
    let author = monster
        .author
        .as_ref()
        .map(|author| format!(" by {author}"))
        .unwrap_or_default();
    let moods = if monster.one_mood_at_a_time {
        " One mood at a time."
    } else {
        ""
    };
    let place = match entry.path {
        Some(_) => format!("File: {}", entry.file_name()),
        None => "Bundled with kdmforge. Editing it makes your own copy.".to_owned(),
    };
    let setup = format!(
        "{}: {}. {}",
        level.name,
        words.deck(level),
        words.setup(level).join(" ")
    );
    let paragraphs = [
        (monster.flavor.clone().unwrap_or_default(), theme::FLAVOR),
        (
            format!(
                "A {}{author}, with {}.{moods}",
                lower(monster.kind),
                list(holds, "and")
            ),
            theme::PLAIN,
        ),
        (setup, theme::PLAIN),
        (place, theme::FAINT),
        (entry.notes.join("\n"), theme::PLAIN),
    ];
    let paragraphs = paragraphs.iter().filter(|(text, _)| !text.is_empty());
    paragraphs
        .map(|(text, style)| wrapped(text, *style, width))
        .collect::<Vec<_>>()
        .join(&Line::default())
}
