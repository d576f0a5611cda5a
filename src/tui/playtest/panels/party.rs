//! The survivors' side of the screen.

use ratatui::text::{Line, Span};

use super::deck::heading;
use super::survivor_effects::lasting_effects;
use super::terrain_marks;
use crate::engine::{FightView, InjuryBoxes, SurvivorId};
use crate::monster::{BodyPart, Stat, Survivor};
use crate::playtest::Focus;
use crate::tui::theme;
use crate::tui::widgets::{fit, hanging, wrapped};
use crate::wording::{Narrator, Wording, survivor};

const ARMOR_KEY: &str =
    "Each location shows its armor, then its injury boxes: - empty, L light, H heavy.";

fn all_survivors(now: FightView) -> impl Iterator<Item = SurvivorId> + use<> {
    (0..now.matchup.survivors().len() as u8).map(SurvivorId)
}

fn name(now: FightView, who: SurvivorId, width: usize) -> String {
    format!(
        "{} {}",
        who.0 + 1,
        fit(&now.matchup.survivor(who).name, width)
    )
}

fn status(now: FightView, who: SurvivorId, focus: &Focus) -> &'static str {
    let board = now.board();
    let is_their_turn = now.deck.phase == crate::engine::Phase::Survivors;
    let states = [
        (!board.living.contains(who), "dead"),
        (board.down.contains(who), "down"),
        (board.doomed.contains(who), "doomed"),
        (board.act.is_some_and(|act| act.who == who), "acting"),
        (!is_their_turn && focus.target == Some(who), "target"),
        (board.priority == Some(who), "priority"),
        (is_their_turn && board.acted.contains(who), "done"),
    ];
    states
        .into_iter()
        .find(|&(holds, _)| holds)
        .map_or("", |(_, word)| word)
}

/// The short table, for a side panel.
pub(crate) fn roster(now: FightView, focus: &Focus) -> Vec<Line<'static>> {
    let row = |who| {
        let (survivor_state, status) = (&now.board()[who], status(now, who, focus));
        let text = format!(
            "{}{:4}{:6}  {status}",
            name(now, who, 9),
            survivor_state.stat(Stat::Survival),
            survivor_state.stat(Stat::Bleeding)
        );
        Line::styled(
            text,
            if status == "dead" {
                theme::FAINT
            } else {
                theme::PLAIN
            },
        )
    };
    [heading("SURVIVORS  surv bleed")]
        .into_iter()
        .chain(all_survivors(now).map(row))
        .collect()
}

fn locations(now: FightView, who: SurvivorId) -> impl Iterator<Item = Span<'static>> {
    let survivor_state = &now.board()[who];
    BodyPart::ALL.into_iter().map(move |part| {
        let (boxes, style) = match (survivor_state.boxes[part as usize], part == BodyPart::Head) {
            (InjuryBoxes::Clear, true) => ("- ", theme::PLAIN),
            (InjuryBoxes::Clear, false) => ("--", theme::PLAIN),
            (InjuryBoxes::Light, _) => ("L-", theme::WARNING),
            (InjuryBoxes::Heavy, true) => ("H ", theme::BAD),
            (InjuryBoxes::Heavy, false) => ("LH", theme::BAD),
        };
        Span::styled(format!("{:3} {boxes}", now.armor(who, part)), style)
    })
}

/// One survivor's armor and injury boxes in two short rows, for a side panel.
pub(crate) fn armor(now: FightView, who: SurvivorId) -> Vec<Line<'static>> {
    vec![
        Line::styled(
            format!("{} head  arms  body  waist legs", who.0 + 1),
            theme::FAINT,
        ),
        locations(now, who).collect(),
    ]
}

/// Every survivor's armor, boxes and state, a row each.
pub(crate) fn table(now: FightView, focus: &Focus, width: usize) -> Vec<Line<'static>> {
    let row = |who| {
        let survivor_state = &now.board()[who];
        let mind = format!(
            "{:4} {}{:5}{:6}  ",
            survivor_state.stat(Stat::Insanity),
            if survivor_state.brain_box { 'L' } else { '-' },
            survivor_state.stat(Stat::Survival),
            survivor_state.stat(Stat::Bleeding)
        );
        let state: Vec<String> = [status(now, who, focus).to_owned()]
            .into_iter()
            .filter(|status| !status.is_empty())
            .chain(lasting_effects(now, who))
            .collect();
        [name(now, who, 9).into()]
            .into_iter()
            .chain(locations(now, who))
            .chain([
                mind.into(),
                fit(&state.join(", "), width.saturating_sub(60)).into(),
            ])
            .collect()
    };
    [heading(
        "SURVIVORS    head  arms  body  waist legs  brain surv bleed",
    )]
    .into_iter()
    .chain(all_survivors(now).map(row))
    .collect()
}

/// The table, then all that each survivor has and has suffered.
pub(crate) fn sheets(now: FightView, width: usize) -> Vec<Line<'static>> {
    let mut rows = table(now, &Focus::default(), width);
    rows.extend(wrapped(ARMOR_KEY, theme::FAINT, width));
    for (who, sheet @ Survivor { name, .. }) in all_survivors(now).zip(now.matchup.survivors()) {
        rows.extend([
            Line::default(),
            heading(format!("{} {name}, as they began", who.0 + 1)),
        ]);
        rows.extend(
            survivor::sheet(
                now.matchup.party.as_ref().expect("a showdown has a party"),
                sheet,
            )
            .iter()
            .flat_map(|line| hanging("  ".into(), line, theme::PLAIN, width)),
        );
        let since = lasting_effects(now, who);
        if !since.is_empty() {
            rows.extend(hanging(
                "  ".into(),
                &format!(
                    "{} {}.",
                    if now.board().living.contains(who) {
                        "Now:"
                    } else {
                        "Died"
                    },
                    since.join(", ")
                ),
                theme::WARNING,
                width,
            ));
        }
        for status in now.statuses(who) {
            let rules = Wording::of(&now.matchup.monster).kit(status, None);
            rows.extend(hanging("  ".into(), &rules, theme::WARNING, width));
        }
    }
    rows.push(Line::default());
    let terrain = String::from_iter(
        terrain_marks::groups(now)
            .iter()
            .map(|it| format!(" {}.", it.legend())),
    );
    rows.extend(wrapped(
        &format!(
            "On the board: {}.{terrain} Click a space to be told what is on it.",
            super::board::LEGEND
        ),
        theme::FAINT,
        width,
    ));
    rows
}

/// The hit locations of the attack under way.
pub(crate) fn drawn_locations(now: FightView, width: usize) -> Vec<Line<'static>> {
    let drawn: Vec<&str> = now
        .board()
        .locations
        .drawn
        .iter()
        .map(|card| Narrator::of(now).location(card))
        .collect();
    if drawn.is_empty() {
        Vec::new()
    } else {
        hanging(
            Span::styled("DRAWN ", theme::STRONG),
            &drawn.join(", "),
            theme::PLAIN,
            width,
        )
    }
}
