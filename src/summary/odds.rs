//! The odds of one attack or of cards, as tables and notes.

use super::Summary;
use super::balance::Report;
use crate::analysis::Method;
use crate::analysis::odds::{EFFORT, Odds};
use crate::explore::LeftOut;
use crate::monster::CardId;
use crate::wording::{count, percent};

/// A row for each number of wounds that the attack can deal, and for what else it can bring.
pub(crate) fn attack_table(odds: &Odds) -> Report {
    let counts = odds
        .possible_wounds()
        .map(|(wounds, chance)| vec![count(wounds, "wound"), percent(chance)]);
    let others = [
        ("At least one critical", percent(odds.critical)),
        ("The trap", percent(odds.trap)),
        (
            "Wounds on average",
            format!("{:.2}", odds.expected_wounds()),
        ),
    ];
    let others = others.map(|(title, figure)| vec![title.to_owned(), figure]);
    Report::new(&["Outcome", "Chance"], 1, counts.chain(others))
}

/// The [`attack_table`] in few words, with no full stop.
pub(crate) fn attack_in_brief(odds: &Odds) -> String {
    format!(
        "{} to wound, {} for a critical, {} for the trap",
        percent(odds.wounds.iter().skip(1).sum()),
        percent(odds.critical),
        percent(odds.trap)
    )
}

impl Summary<'_> {
    /// A row for each of the `cards`, which were `solved` in that order.
    pub(crate) fn card_odds(self, cards: &[CardId], solved: &[(Odds, Method)]) -> Report {
        let header = [
            "Card",
            "Death",
            "Severe injury",
            "Knocked down",
            "Damage",
            "Method",
        ];
        let row = |(&card, (odds, method)): (&CardId, &(Odds, Method))| {
            vec![
                self.monster.cards[card].name.clone(),
                percent(odds.death),
                percent(odds.severe_injury),
                percent(odds.knocked_down),
                format!("{:.1}", odds.damage),
                method.name().to_owned(),
            ]
        };
        Report::new(&header, 1, cards.iter().zip(solved).map(row))
    }

    /// What all odds assume, and what these sampled or left out.
    pub(crate) fn odds_notes(self, solved: &[(Odds, Method)]) -> impl Iterator<Item = String> {
        let setting = "The monster is as its level starts. The survivor is unhurt, stands alone, \
            adjacent and in front, and spends no survival. Further AI cards are not drawn.";
        let mut left_out = LeftOut::default();
        for (odds, _) in solved {
            left_out.include(odds.left_out, 1.0);
        }
        let margins = solved.iter().filter_map(|(_, method)| method.margin());
        let sampled = margins.reduce(f64::max).map(|margin| {
            format!(
                "Past {} branches it samples: a sampled chance is within {:.1} points, \
                 95 times in 100.",
                EFFORT.branches,
                margin * 100.0
            )
        });
        let left_out = self.left_out(left_out).map(|note| note + ".");
        [Some(setting.to_owned()), sampled, left_out]
            .into_iter()
            .flatten()
    }
}
