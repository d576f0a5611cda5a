//! Tokens and marks on either side, and when they run out.

use super::{ADA, ScriptedFight, case, on_ada, steps};
use crate::monster::Stat;

#[test]
pub(super) fn every_stat_can_be_gained() {
    let names = [
        "Movement",
        "Accuracy",
        "Strength",
        "Evasion",
        "Luck",
        "Speed",
        "Survival",
        "Insanity",
        "Bleeding",
        "Courage",
        "Understanding",
        "HuntXp",
    ];
    for (name, gained) in names.into_iter().zip(Stat::PLAIN) {
        let fight = on_ada(&format!("Gain(stat: {name}, amount: 2)"))
            .ada("movement: 0")
            .board()
            .run("");
        assert_eq!(
            Stat::PLAIN.map(|stat| fight.stat(ADA, stat)),
            Stat::PLAIN.map(|stat| 2 * i32::from(stat == gained))
        );
    }
}

#[test]
fn stats_saturate_and_counts_stop_at_nothing() {
    let play = r#"Gain(stat: Luck, amount: -3), Gain(stat: Survival, amount: -3),
        Gain(stat: Speed, amount: "999 * 999")"#;
    let fight = on_ada(play).board().run("");
    assert_eq!(
        [Stat::Luck, Stat::Survival, Stat::Speed].map(|stat| fight.stat(ADA, stat)),
        [-3, 0, 999]
    );
}

#[test]
fn marks_are_stats_of_the_monsters_own_making() {
    let play = r#"Gain(stat: Mark("dry"), amount: 1), Gain(stat: Mark("wet"), amount: 2),
        ForEach(who: [AtLeast(Mark("wet"), 2)], play: [Bleed("target(mark(wet))")])"#;
    let fight = on_ada(play).survivors("K10 A1").board().run("");
    assert_eq!(
        (fight.bleeding(), fight.stat(ADA, Stat::Bleeding)),
        ("Ada".into(), 2)
    );
}

#[test]
fn tokens_gained_in_the_monsters_turn_last_as_long_as_they_say() {
    let untils = [
        ("until: EndOfTurn", [0; 4]),
        ("until: NextMonsterTurn", [1, 1, 0, 0]),
        ("until: EndOfNextRound", [1, 1, 1, 0]),
        ("", [1; 4]),
    ];
    for (until, expected) in untils {
        let play = format!(
            "PickTarget([[]]), Gain(stat: Luck, amount: 1, {until}),
                MonsterGains(modifier: Toughness(1), {until})"
        );
        let mut fight = case()
            .card("A", &format!("play: [{play}]"))
            .deck("A, Idle")
            .board();
        let stages: [fn(ScriptedFight) -> ScriptedFight; 2] =
            [|fight| fight.turn(""), |fight| fight.acts("pass")];
        for (stage, held) in stages.into_iter().cycle().zip(expected) {
            fight = stage(fight);
            assert_eq!(
                (fight.stat(ADA, Stat::Luck), fight.now().toughness(None)),
                (held, 8 + held),
                "{until}"
            );
        }
    }
}

#[test]
fn a_token_gained_in_the_survivors_turn_ends_with_it() {
    let fight = steps("MonsterGains(modifier: Toughness(-2), until: EndOfTurn)")
        .board()
        .turn("")
        .run("")
        .run("");
    assert_eq!(fight.now().toughness(None), 4);
    assert_eq!(fight.acts("pass").now().toughness(None), 8);
}

#[test]
fn only_what_was_really_lost_comes_back() {
    let fight = on_ada("Gain(stat: Survival, amount: -5, until: EndOfTurn)")
        .ada("survival: 2")
        .board()
        .run("");
    assert_eq!(fight.turn("").stat(ADA, Stat::Survival), 2);
}

#[test]
fn bleeding_that_comes_back_can_kill() {
    let fight = on_ada("Bleed(3), Gain(stat: Bleeding, amount: -3, until: EndOfTurn), Bleed(3)")
        .board()
        .run("");
    assert!(fight.lives(ADA) && !fight.turn("").lives(ADA));
}

#[test]
pub(super) fn the_monster_can_gain_a_modifier_of_the_deck() {
    assert_eq!(
        steps("MonsterGains(modifier: ExtraDraws(1))")
            .board()
            .run("")
            .turn("")
            .played(),
        "Test, Idle, Idle"
    );
}

#[test]
fn the_board_holds_as_many_tokens_as_the_files_can_give() {
    use crate::monster::{MAX_LIMITS, Stat, Survivor};
    let trigger =
        "Trigger(on: TurnStart, once_per: Fight, play: [Gain(stat: Insanity, amount: 1)]),";
    let ability = |number| {
        format!(
            r#"(name: "{number}", triggers: [{}]),"#,
            trigger.repeat(MAX_LIMITS)
        )
    };
    let abilities: String = (0..Survivor::MAX_ABILITIES).map(ability).collect();
    let fight = super::case()
        .ada(&format!("abilities: [{abilities}]"))
        .board();
    let fight = fight.turn("").acts("pass").turn("");
    assert_eq!(fight.stat(super::ADA, Stat::Insanity), 640);
}
