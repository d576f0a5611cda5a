//! Relentless, with and without the trait that plays any card revealed.

use super::{Case, case, heard};
use crate::engine::{Pile, RelentlessResult};

fn relentless(deck: &str) -> Case {
    case().card("R", "relentless: true").deck(deck)
}

#[test]
fn a_chain_goes_on_through_relentless_cards_and_leaves_the_next_known() {
    let fight = relentless("R | R, Idle, Idle").alone().turn("R, Idle");
    assert_eq!([fight.played(), fight.pile(Pile::Top)], ["R, R", "Idle"]);
    assert_eq!(
        (
            heard!(
                fight,
                Relentless {
                    chain: RelentlessResult::GoesOn(_),
                    ..
                }
            ),
            heard!(
                fight,
                Relentless {
                    chain: RelentlessResult::Ends(_),
                    ..
                }
            )
        ),
        (1, 1)
    );
    assert_eq!(fight.turn("").played(), "R, R, Idle");
}

#[test]
fn all_relentless_plays_the_revealed_card_but_gives_it_no_reveal() {
    let fight = relentless("R, Idle, R")
        .with_trait("T", "while_in_play: [AllRelentless]")
        .alone()
        .turn("");
    assert_eq!(
        (
            fight.played(),
            heard!(
                fight,
                Relentless {
                    chain: RelentlessResult::LastCard(_),
                    ..
                }
            )
        ),
        ("R, Idle".into(), 1)
    );
}

#[test]
fn an_empty_deck_reveals_nothing_and_is_not_reshuffled() {
    let fight = relentless("R, R").alone().turn("");
    assert_eq!(
        [fight.played(), fight.pile(Pile::Discard)],
        ["R, R", "R, R"]
    );
    assert_eq!(
        (
            heard!(
                fight,
                Relentless {
                    chain: RelentlessResult::EmptyDeck,
                    ..
                }
            ),
            heard!(fight, Reshuffled)
        ),
        (1, 0)
    );
}

#[test]
fn a_relentless_mood_reveals_once_it_has_run() {
    let case = relentless("M | R").card("M", "kind: Mood, relentless: true, play: [Shuffle]");
    assert_eq!(case.alone().turn("R").played(), "M, R");
}

#[test]
fn a_face_up_card_blocks_the_reveal() {
    let fight = relentless("D, R")
        .card("D", "kind: Duration, relentless: true")
        .alone()
        .turn("");
    assert_eq!(
        (
            fight.played(),
            heard!(
                fight,
                Relentless {
                    chain: RelentlessResult::BlockedBy(_),
                    ..
                }
            )
        ),
        ("D".into(), 1)
    );
    assert_eq!(fight.turn("").played(), "D, D, R");
}

#[test]
fn a_healed_card_can_be_revealed() {
    let case = relentless("R, H").card("H", "relentless: true, play: [Heal(1)]");
    assert_eq!(case.alone().wound("").turn("").played(), "H, R");
}

#[test]
fn a_card_with_no_target_loses_its_reveal() {
    let case = relentless("A, R").card("A", "relentless: true, play: [PickTarget([[Insane]])]");
    assert_eq!(case.clone().board().turn("").played(), "A");
    assert_eq!(case.alone().turn("").played(), "A, R");
}

#[test]
fn nothing_is_revealed_unless_a_threat_is_in_view() {
    let case = || relentless("R, R, Idle");
    assert_eq!(case().board().turn("").played(), "R, R");
    let behind = case().survivors("K7").board();
    let fallen = case().board().knock_down(super::ADA);
    for fight in [behind, fallen] {
        let fight = fight.turn("");
        let ends = heard!(
            fight,
            Relentless {
                chain: RelentlessResult::NoThreatInView,
                ..
            }
        );
        assert_eq!((fight.played(), ends), ("R".into(), 1));
    }
    let always = case().with_trait("T", "while_in_play: [AllRelentless]");
    assert_eq!(always.survivors("K7").board().turn("").played(), "R");
}
