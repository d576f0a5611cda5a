//! The monster's side of the screen: health, the card being played, what is in play, and the piles.

use ratatui::text::{Line, Span};

use crate::engine::{CardCopy, CardSet, FightView, LocationCopy, LocationSet};
use crate::monster::{Attribute, CardId, CardKind, Condition, Owner, Tier, TrackId};
use crate::playtest::Focus;
use crate::tui::theme;
use crate::tui::widgets::{CardView, fit, hanging, wrapped};
use crate::wording::{Narrator, Wording, list, lower, percent};

pub(crate) fn heading(text: impl Into<String>) -> Line<'static> {
    Line::styled(text.into(), theme::STRONG)
}

/// The cards that are out of the monster's health without being wounds, by where they are.
fn cards_away(now: FightView) -> Vec<(String, usize)> {
    let (matchup, piles) = (now.matchup, &now.deck.piles);
    let dealt = |cards: CardSet| (cards - matchup.tier(Tier::Special)).len();
    let counts = [
        ("playing", dealt(piles.playing().into_iter().collect())),
        ("mood", dealt(now.moods())),
        ("trait", dealt(piles.in_play() - now.moods())),
    ];
    let tracks = matchup
        .monster
        .names
        .tracks
        .entries()
        .map(|(id, name)| (name.as_str(), piles.track_len(id)));
    counts
        .into_iter()
        .chain(tracks)
        .filter(|&(_, cards)| cards > 0)
        .map(|(place, cards)| (place.to_owned(), cards))
        .collect()
}

/// Health, cards away and real wounds.
fn health_shares(now: FightView) -> [usize; 3] {
    match now.deck.life {
        Some(_) => [
            now.health(),
            0,
            now.matchup.level.printed_health() - now.health(),
        ],
        None => [
            now.health(),
            cards_away(now).iter().map(|(_, cards)| cards).sum(),
            now.deck.piles.wounds().count() + usize::from(now.health() == 0),
        ],
    }
}

/// A bar of at most `width` cells: full for health, shaded for self-wounds, dots for real wounds.
fn health_bar(now: FightView, width: usize) -> Vec<Span<'static>> {
    let health_shares = health_shares(now);
    let total: usize = health_shares.iter().sum();
    let cells = |share: usize| {
        if total * 2 <= width {
            share * 2
        } else if total <= width {
            share
        } else {
            (share * (width - 2)).div_ceil(total)
        }
    };
    let marks = [("█", theme::GOOD), ("▒", theme::WARNING), ("·", theme::BAD)];
    health_shares
        .into_iter()
        .zip(marks)
        .map(|(share, (mark, style))| Span::styled(mark.repeat(cells(share)), style))
        .collect()
}

/// The second row of the screen.
pub(crate) fn health_row(now: FightView, width: usize) -> Line<'static> {
    let (piles, [health, _, wounds]) = (&now.deck.piles, health_shares(now));
    let lead = format!("Health {health}/{} ", now.matchup.level.printed_health());
    let made_of = if now.deck.life.is_some() {
        "life".to_owned()
    } else {
        format!(
            "deck {} + discard {} + 1",
            piles.deck_len(),
            piles.discard().len()
        )
    };
    let cards_away: Vec<String> = cards_away(now)
        .iter()
        .map(|(place, cards)| format!("{place} {cards}"))
        .collect();
    let cards_away = if cards_away.is_empty() || now.deck.life.is_some() {
        String::new()
    } else {
        format!(" | away: {}", cards_away.join(", "))
    };
    let text = format!(
        " {}{cards_away} | wounds {wounds}",
        if health == 0 { "dead" } else { &made_of }
    );
    let room = width.saturating_sub(lead.len() + textwrap::core::display_width(&text));
    let bar = if now.showdown.is_some() && room >= health_shares(now).iter().sum::<usize>().min(20)
    {
        health_bar(
            now,
            room.min(health_shares(now).iter().sum::<usize>().max(3)),
        )
    } else {
        Vec::new()
    };
    [Span::styled(lead, theme::STRONG)]
        .into_iter()
        .chain(bar)
        .chain([text.into()])
        .collect()
}

/// The health bar at full width, with its legend.
pub(crate) fn health_panel(now: FightView, width: usize) -> Vec<Line<'static>> {
    let [health, cards_away, wounds] = health_shares(now);
    let key = [
        ("█", theme::GOOD, "health", health),
        ("▒", theme::WARNING, "self-wounds", cards_away),
        ("·", theme::BAD, "wounds", wounds),
    ];
    let key = key.into_iter().flat_map(|(mark, style, what, cards)| {
        [
            Span::styled(mark, style),
            format!(" {what} {cards}  ").into(),
        ]
    });
    vec![health_bar(now, width.max(3)).into(), key.collect()]
}

/// The card in focus, cut to `height` rows around the step that is running.
pub(crate) fn card(
    now: FightView,
    focus: &Focus,
    width: usize,
    height: usize,
) -> Vec<Line<'static>> {
    let monster = &now.matchup.monster;
    let running = monster
        .steps()
        .into_iter()
        .find(|(_, step)| Some(step.span) == focus.step)
        .map(|(owner, _)| owner);
    let Some(owner) = running.filter(|_| now.showdown.is_some()).or(focus.card) else {
        return wrapped("No card has been played yet.", theme::FAINT, width);
    };
    let mut text = Wording::of(monster).card(owner);
    (text.flavor, text.credit) = (None, text.credit.filter(|_| height > 8));
    let step = focus.step.filter(|_| now.showdown.is_some());
    let (mut rows, marked) = CardView::new(monster, &text).at_step(step).lay_out(width);
    if rows.len() > height && height > 2 {
        let first = marked
            .unwrap_or(0)
            .saturating_sub(height / 3)
            .min(rows.len() - height);
        rows.drain(1..=first);
        if rows.len() > height {
            rows.truncate(height - 1);
            rows.push(Line::styled("  ... k shows it all", theme::FAINT));
        }
    }
    rows
}

pub(crate) fn cards_in_full(now: FightView, focus: &Focus, width: usize) -> Vec<Line<'static>> {
    let (matchup, monster) = (now.matchup, &*now.matchup.monster);
    let locations = now.showdown.map_or(LocationSet::NONE, |board| {
        board.locations.drawn | board.locations.injuries
    });
    let mut owners: Vec<Owner> = focus.card.into_iter().collect();
    let active = now
        .active_cards()
        .iter()
        .map(|card| Owner::Card(matchup.card_id(card)));
    for owner in locations
        .iter()
        .map(|card| Owner::HitLocation(matchup.location_id(card)))
        .chain(active)
        .chain([Owner::BasicAction])
    {
        if !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    let rows = |owner| {
        CardView::new(monster, &Wording::of(monster).card(owner))
            .lines(width)
            .into_iter()
            .chain([Line::default()])
            .collect::<Vec<_>>()
    };
    owners.into_iter().flat_map(rows).collect()
}

/// "sun ██░ 2 of 3". Its length is the most cards that any condition of this level waits for.
fn gauge(now: FightView, track: TrackId, at_level: &[CardId]) -> Line<'static> {
    let monster = &now.matchup.monster;
    let thresholds = monster
        .conditions()
        .into_iter()
        .filter_map(|(owner, when)| match (owner, when) {
            (Owner::Card(card), _) if !at_level.contains(&card) => None,
            (_, &Condition::TrackHolds(of, cards @ 1..)) if of == track => Some(cards as usize),
            _ => None,
        });
    let (held, full) = (now.deck.piles.track_len(track), thresholds.max());
    let of = full.map_or(String::new(), |full| format!(" of {full}"));
    let bar = format!(
        "{}{}",
        "█".repeat(held.min(12)),
        "░".repeat(full.unwrap_or(0).min(12).saturating_sub(held))
    );
    Line::from(vec![
        format!("{} track ", monster.names.tracks[track]).into(),
        Span::styled(bar, theme::WARNING),
        format!(" {held}{of}").into(),
    ])
}

/// Tracks, counters, moods, traits and tokens, a row each. `details` adds how each card leaves.
pub(crate) fn in_play(now: FightView, width: usize, details: bool) -> Vec<Line<'static>> {
    let (matchup, monster, piles) = (now.matchup, &*now.matchup.monster, &now.deck.piles);
    let words = Wording::of(monster);
    let at_level = monster.cards_in(&matchup.level);
    let mut rows: Vec<Line> = monster
        .names
        .tracks
        .ids()
        .map(|track| gauge(now, track, &at_level))
        .collect();
    for copy in piles.in_play_order().chain(piles.face_up().iter()) {
        let card = matchup.card(copy);
        let kind = if card.kind.lies_face_up() {
            " (face up)".to_owned()
        } else {
            format!(" ({})", lower(card.kind))
        };
        rows.push(Line::from(vec![
            Span::styled(
                fit(&card.name, width.saturating_sub(kind.len()))
                    .trim_end()
                    .to_owned(),
                if card.kind == CardKind::Mood {
                    theme::WARNING
                } else {
                    theme::PLAIN
                },
            ),
            kind.into(),
        ]));
        if details && !card.rules.discard_on.is_empty() {
            rows.extend(hanging(
                "  ".into(),
                &format!(
                    "leaves when {}",
                    list(
                        card.rules
                            .discard_on
                            .iter()
                            .map(|&event| words.event(event)),
                        "or"
                    )
                ),
                theme::FAINT,
                width,
            ));
        }
    }
    let counters = monster
        .names
        .counters
        .iter()
        .zip(now.deck.counters)
        .filter(|&(_, count)| count > 0)
        .map(|(name, count)| format!("{name} {count}"));
    let gained = |attribute| {
        Some((
            attribute,
            now.showdown?
                .tokens
                .modifier(attribute, None)
                .filter(|&amount| amount != 0)?,
        ))
    };
    let tokens = Attribute::NUMBERS
        .into_iter()
        .filter_map(gained)
        .map(|(attribute, amount)| format!("{amount:+} {}", lower(attribute)));
    let injuries = now
        .showdown
        .into_iter()
        .flat_map(|board| board.locations.injuries.iter())
        .filter_map(|card| matchup.location(card).persistent_injury);
    let others: Vec<String> = counters
        .chain(tokens)
        .chain(injuries.map(|injury| monster.names.injuries[injury].clone()))
        .collect();
    if !others.is_empty() {
        rows.extend(wrapped(&others.join(", "), theme::PLAIN, width));
    }
    rows
}

/// Exact: the next card taken is any of these with equal chance.
fn next_card_odds(now: FightView) -> String {
    let (matchup, among) = (now.matchup, now.deck.piles.next_among());
    let mut cards: Vec<_> = matchup
        .monster
        .cards
        .entries()
        .map(|(id, card)| ((among & matchup.copies(id)).len(), &card.name))
        .filter(|&(copies, _)| copies > 0)
        .collect();
    cards.sort_by_key(|&(copies, _)| std::cmp::Reverse(copies));
    let group = |alike: &[(usize, &String)]| {
        let names: Vec<&str> = alike.iter().map(|(_, name)| name.as_str()).collect();
        format!(
            "{}{}: {}",
            percent(alike[0].0 as f64 / among.len() as f64),
            if alike.len() > 1 { " each" } else { "" },
            names.join(", ")
        )
    };
    if among.is_empty() {
        "none, so a draw is the basic action".to_owned()
    } else {
        cards
            .chunk_by(|one, other| one.0 == other.0)
            .map(group)
            .collect::<Vec<_>>()
            .join("; ")
    }
}

/// Every pile, and the odds of the next card. This is the designer's view: players see none of it.
pub(crate) fn piles(now: FightView, width: usize) -> Vec<Line<'static>> {
    let (matchup, piles, narrator) = (now.matchup, &now.deck.piles, Narrator::of(now));
    let in_order = |cards: &mut dyn Iterator<Item = CardCopy>| {
        cards
            .map(|card| narrator.card(card))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let pile =
        |title: &str, cards: CardSet| (format!("{title} {}", cards.len()), narrator.cards(cards));
    let archived = matchup
        .all_cards()
        .filter(|card| piles.place_of(card) == crate::engine::Pile::Archive);
    let mut rows = vec![
        ("Next card".to_owned(), next_card_odds(now)),
        pile("Deck", piles.deck()),
    ];
    rows.extend(
        [
            ("On top", in_order(&mut piles.top())),
            ("At bottom", in_order(&mut piles.bottom())),
        ]
        .into_iter()
        .filter(|(_, cards)| !cards.is_empty())
        .map(|(title, cards)| (title.to_owned(), cards)),
    );
    rows.push(pile("Discard", piles.discard()));
    rows.extend(matchup.monster.names.tracks.entries().map(|(id, name)| {
        pile(
            &crate::wording::capitalized(name),
            piles.track(id).collect(),
        )
    }));
    rows.push(pile("Wounds", piles.wounds().collect()));
    rows.extend((!archived.is_empty()).then(|| pile("Archived", archived)));
    if let Some(locations) = now.showdown.map(|board| &board.locations) {
        let named = |cards: &mut dyn Iterator<Item = LocationCopy>| {
            cards
                .map(|card| narrator.location(card))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let traps = locations
            .shuffled
            .filter(|card| matchup.location(card).trap.is_some())
            .len();
        let next = match locations.top.last() {
            Some(_) => format!("on top {}", named(&mut locations.top.iter().rev().copied())),
            None if locations.shuffled.is_empty() => "to be reshuffled".to_owned(),
            None => format!(
                "a trap next {}",
                percent(traps as f64 / locations.shuffled.len() as f64)
            ),
        };
        rows.push((
            "Locations".to_owned(),
            format!(
                "{} in the deck, {next}",
                locations.shuffled.len() + locations.top.len()
            ),
        ));
        rows.extend(
            (!locations.discard.is_empty())
                .then(|| ("  discard".to_owned(), named(&mut locations.discard.iter()))),
        );
    }
    let lead = rows
        .iter()
        .map(|(title, _)| textwrap::core::display_width(title))
        .max()
        .unwrap_or(0)
        .min(width / 3);
    rows.iter()
        .flat_map(|(title, cards)| {
            hanging(
                Span::styled(format!("{} ", fit(title, lead)), theme::STRONG),
                cards,
                theme::PLAIN,
                width,
            )
        })
        .collect()
}
