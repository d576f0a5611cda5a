//! Generated monsters through the wording, the design advice, `health` and the exports.

use std::sync::Arc;

use super::{Trial, for_seeds, pick};
use crate::analysis::health::{assumptions, health, health_unlumped};
use crate::cancel::Cancel;
use crate::export::{
    self, Bleed, CardSelection, CardSize, ExportError, ExportRequest, Format, Paper,
};
use crate::lint;
use crate::monster::Monster;
use crate::wording::{Wording, survivor};

#[track_caller]
pub(super) fn check_printable(text: &str) {
    assert!(
        !text.contains(|c: char| c.is_control() && c != '\n'),
        "a control character is in {text:?}"
    );
}

impl Trial {
    /// Words every card and level, and gives the instant advice.
    pub(super) fn read_out(&mut self, monster: &Monster) {
        let (wording, width) = (Wording::of(monster), *pick(&mut self.dice, &[0, 1, 30, 80]));
        for owner in wording.owners() {
            check_printable(wording.title(owner));
            for line in wording.card(owner).lines {
                assert!(!line.says.to_string().is_empty(), "{line:?}");
                check_printable(&line.wrapped(width).concat());
                self.count("lines worded", 1);
            }
        }
        monster.levels.iter().for_each(|level| {
            check_printable(&(wording.deck(level) + &wording.setup(level).concat()))
        });
        let advice = lint::instant(monster);
        self.count("warnings", advice.len() as u64);
        advice
            .iter()
            .take(3)
            .for_each(|warning| check_printable(&warning.render(80, false)));
    }
}

#[test]
fn generated_monsters_can_be_worded_reviewed_and_solved() {
    for_seeds(4, |trial| {
        let matchup = trial.matchup();
        trial.read_out(&matchup.monster);
        matchup.survivors().iter().for_each(|one| {
            check_printable(&survivor::sheet(matchup.party.as_ref().unwrap(), one).concat())
        });
        let model = trial.model(&matchup.monster);
        trial.count(
            "assumptions",
            assumptions(&matchup.monster, &matchup.level, &model).len() as u64,
        );
        if let Ok(health) = health_unlumped(&matchup.monster, matchup.level_index, &model, 3000) {
            assert!(
                (health.wounds_to_kill.values().sum::<f64>() + health.unfinished - 1.0).abs()
                    < 1e-9
            );
            trial.count("solved", 1);
        }
    });
}

#[test]
fn generated_monsters_are_exported_or_refused_with_a_reason() {
    for_seeds(1, |trial| {
        let variety = trial.any_variety();
        let monster: Arc<Monster> = trial.monster(variety);
        let formats = [
            Format::Pdf {
                paper: Paper::default(),
                backs: Some(Default::default()),
                bleed: Default::default(),
            },
            Format::Png {
                bleed: Bleed::USUAL,
                backs: true,
            },
            Format::Tabletop { base_url: None },
        ];
        // One card too long refuses the whole box, so a single card is tried too.
        let one_card = CardSelection {
            cards: vec![monster.cards.first().unwrap().name.clone()],
            ..CardSelection::default()
        };
        for selection in [CardSelection::default(), one_card] {
            let format = pick(&mut trial.dice, &formats).clone();
            let request = ExportRequest {
                format,
                size: CardSize::STANDARD,
                selection,
                figures: false,
                allows_outside: false,
                out: "never-saved".into(),
            };
            match export::draw(&monster, &request, &|done, of| assert!(done <= of)) {
                Ok(export) => {
                    assert!(!export.files.is_empty());
                    trial.count("exported", 1);
                }
                Err(ExportError::Unprintable(why)) => {
                    check_printable(&why.render(80, false));
                    trial.count("refused", 1);
                }
                Err(other) => panic!("{other}"),
            }
        }
    });
}

#[test]
#[ignore = "a large generated monster uses up the solver's whole budget"]
fn generated_monsters_get_a_figure_and_all_the_advice() {
    for_seeds(1, |trial| {
        let variety = trial.any_variety();
        let monster = trial.monster(variety);
        let model = trial.model(&monster);
        let solved = health(&monster, 0, &model, Cancel::never());
        if let Ok(health) = &solved {
            assert!(
                (health.wounds_to_kill.values().sum::<f64>() + health.unfinished - 1.0).abs()
                    < 1e-9
            );
        }
        trial.count(
            if solved.is_ok() {
                "solved"
            } else {
                "without a figure"
            },
            1,
        );
        let advice = lint::all(&monster, Cancel::never().0);
        advice
            .iter()
            .for_each(|warning| check_printable(&warning.summary()));
    });
}
