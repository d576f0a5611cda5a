//! The rules in which today's edition differs from that of format 1, and those that it lacked.

use super::{ADA, BRAM, CLEO, Case, ScriptedFight, case, heard, on_ada, steps};
use crate::engine::{Actor, Adjustment, Phase};
use crate::monster::{BodyPart, Stat};

const ARMORED: &str = "armor: Armor(head: 9, arms: 9, body: 9, waist: 9, legs: 9)";

fn terrain(case: Case, fields: &str) -> Case {
    case.monster(&format!(r#"terrain: [Terrain(name: "Rock", {fields})]"#))
}

fn with_chick(case: Case, action: &str) -> Case {
    case.monster(&format!(
        r#"minions: [Minion(name: "Chick", movement: 4, toughness: 5, limit: 1,
        action: [{action}])]"#
    ))
}

fn monster_at(fight: &ScriptedFight) -> String {
    fight.showdown().monster.at.to_string()
}

fn body_armor(fight: &ScriptedFight) -> i16 {
    fight.showdown()[ADA].armor[BodyPart::Body as usize]
}

fn injured(rows: &[(&str, u8)]) -> Case {
    let injuries = rows
        .iter()
        .map(|(part, row)| format!("SevereInjury(location: {part}, row: {row})"));
    on_ada(&Vec::from_iter(injuries).join(", "))
}

#[test]
fn tokens_from_any_source_leave_one_damage_but_add_none() {
    let attack = |damage| format!("Attack(speed: 1, accuracy: 2, damage: {damage})");
    let left = |case: Case| body_armor(&case.ada(ARMORED).board().run("5, 3"));
    assert_eq!(left(on_ada(&attack(2)).tokens("Damage(-5)")), 8);
    assert_eq!(left(on_ada(&attack(2)).level("damage: -5")), 8);
    assert_eq!(left(on_ada(&attack(0)).tokens("Damage(-5)")), 9);
    let counter = on_ada("BasicActionOnTarget(modifiers: [Damage(-5)])");
    assert_eq!(
        left(counter.monster(&format!("basic_action: [{}]", attack(2)))),
        8
    );
}

#[test]
fn tokens_leave_one_movement_and_toughness_and_a_printed_0_stays_put() {
    let fight = steps("Move(to: Back)")
        .tokens("Movement(-9), Toughness(-9)")
        .board()
        .run("");
    assert_eq!(
        (monster_at(&fight), fight.now().toughness(None)),
        ("K7".into(), 1)
    );
    assert_eq!(
        monster_at(&steps("Move(to: Back)").level("movement: 0").board().run("")),
        "K8"
    );
}

#[test]
fn the_monster_and_its_minions_cross_impassable_terrain() {
    let walled = |case| {
        terrain(
            case,
            r#"impassable: true, size: (11, 1), at: ["A12", "L12"]"#,
        )
        .survivors("K15")
    };
    assert_eq!(
        monster_at(&walled(on_ada("Move(to: TowardTarget)")).board().run("")),
        "K13"
    );
    assert_eq!(
        monster_at(
            &walled(steps("Move(to: Forward, spaces: 3)"))
                .board()
                .run("")
        ),
        "K11"
    );
    let chick = with_chick(
        steps(r#"Spawn(minion: "Chick"), MinionsAct"#),
        "Move(to: Toward([]))",
    );
    let fight = walled(chick).board().run("");
    assert_eq!(
        fight
            .showdown()
            .figure(Actor::Minion(0))
            .unwrap()
            .at
            .to_string(),
        "K14"
    );
}

#[test]
fn an_obstacle_stops_a_ranged_weapon_but_not_reach() {
    let offers = |weapon: &str, rock: &str| {
        let case = terrain(case(), rock).survivor("K12", &Case::stone(weapon));
        case.board().acts("?").offers("Stone")
    };
    let obstacle = r#"obstacle: true, at: ["K11"]"#;
    assert!(!offers("range: 3", obstacle));
    assert!(offers("keywords: [Reach(3)]", obstacle));
    assert!(offers("range: 3", r#"impassable: true, at: ["K11"]"#));
}

#[test]
fn an_obstacle_blocks_view_at_a_corner_and_underfoot() {
    let is_seen = |rock: &str| {
        let case = steps(r#"ForEach(who: [InView], play: [Note("seen")])"#).survivors("N11");
        terrain(case, &format!(r#"obstacle: true, at: ["{rock}"]"#))
            .board()
            .run("")
            .notes()
            == "seen"
    };
    assert_eq!(
        ["N10", "N11", "L9", "O10"].map(is_seen),
        [false, false, false, true]
    );
}

#[test]
fn in_range_counts_the_spaces_between() {
    let fight = steps("ForEach(who: [InRange], play: [Bash])")
        .survivors("K16 J16")
        .board()
        .run("");
    assert_eq!([fight.is_down(ADA), fight.is_down(BRAM)], [true, false]);
}

#[test]
fn the_controller_passes_each_round_and_gains_insanity_when_picked() {
    let picking = |play: &str| {
        let case = case()
            .card("Pick", &format!("play: [{play}]"))
            .deck("Pick, Pick, Pick");
        case.survivor("K10", "weapons: []")
            .survivor("A1", "weapons: []")
            .board()
    };
    let mut fight = picking("PickTarget([[Closest]])").turn("");
    let mut insanity = vec![fight.stat(ADA, Stat::Insanity)];
    for _ in 0..2 {
        fight = fight.acts("Ada, pass, pass").turn("");
        insanity.push(fight.stat(ADA, Stat::Insanity));
    }
    assert_eq!(insanity, [1, 1, 2]);
    assert_eq!(
        picking("ForEach(who: [], play: [])")
            .turn("")
            .stat(ADA, Stat::Insanity),
        0
    );
}

#[test]
fn the_priority_token_rules_a_trigger_and_is_spent() {
    let fight = case()
        .on("TurnEnd", "PickTarget([[Closest]]), Bash")
        .survivors("K10 A1")
        .board();
    let fight = fight.adjust(Adjustment::Priority(Some(BRAM))).turn("");
    assert_eq!(
        (fight.is_down(BRAM), fight.showdown().priority),
        (true, None)
    );
}

#[test]
fn knockback_passes_through_survivors_and_ends_on_a_free_space() {
    let knocked = |spaces| {
        on_ada(&format!("Knockback({spaces})"))
            .survivors("K10 K12 K13")
            .board()
            .run("")
    };
    let fight = knocked(5);
    assert_eq!(fight.at(ADA), "K15");
    assert!([ADA, BRAM, CLEO].iter().all(|&who| fight.is_down(who)));
    let fight = knocked(2);
    assert_eq!(
        (fight.at(ADA), fight.is_down(BRAM), fight.is_down(CLEO)),
        ("J12".into(), true, false)
    );
}

#[test]
fn a_move_that_points_off_the_edge_runs_along_it() {
    let moved = |from: &str| {
        let start = format!(r#"start: Start(monster: "{from}", survivors: ["A1"])"#);
        monster_at(&steps("Move(to: Forward)").monster(&start).board().run(""))
    };
    assert_eq!(["C15", "R15", "C13"].map(moved), ["I15", "L15", "C15"]);
}

#[test]
fn a_move_away_breaks_out_of_a_ring() {
    let fight = steps("Move(to: AwayFrom([Threat]))")
        .survivors("K7 M8 L10 J9")
        .board()
        .run("");
    let monster = fight.showdown().monster;
    for space in ["K7", "M8", "L10", "J9"] {
        assert!(
            monster.distance(space.parse().unwrap()) >= 4,
            "{}",
            monster.at
        );
    }
}

#[test]
fn a_dodged_hit_is_a_miss() {
    let two_hits = r#"If(when: HitsAtLeast(2), then: [Note("two")])"#;
    let fight = on_ada(&format!(
        "Attack(speed: 2, accuracy: 2, damage: 1, after_damage: [{two_hits}]), {two_hits}"
    ));
    let fight = fight.ada(&format!("survival: 1, {ARMORED}")).board();
    assert_eq!(fight.clone().run("5 5, 3 3, pass").notes(), "two, two");
    assert_eq!(fight.run("5 5, 3 3, dodge Body").notes(), "");
}

#[test]
fn a_block_lapses_at_the_next_act() {
    let fight = case()
        .weapon("keywords: [Block(1)]")
        .board()
        .acts("block, pass")
        .turn("");
    assert_eq!(fight.showdown()[ADA].block, 1);
    assert_eq!(fight.acts("pass").showdown()[ADA].block, 0);
}

#[test]
fn deflect_tokens_replace_a_block_and_last_until_they_absorb_a_hit() {
    let case = on_ada("Attack(speed: 1, accuracy: 6, damage: 1)").actions("Surge");
    let shield = Case::stone("keywords: [Block(1), Deflect(2)]");
    let fight = case
        .ada(&format!("survival: 1, {ARMORED}, {shield}"))
        .board();
    let fight = fight.acts("Ada, block, Ada surges deflect, pass");
    assert_eq!(
        (fight.showdown()[ADA].block, fight.showdown()[ADA].deflect),
        (0, 2)
    );
    let fight = fight.acts("pass").run("1").run("6").run("6");
    assert_eq!(body_armor(&fight), 9);
    assert_eq!(body_armor(&fight.run("6, 3")), 8);
}

#[test]
fn no_survival_action_starts_inside_another() {
    let sweep =
        "ForEach(who: [AtLeast(Courage, 1)], play: [Attack(speed: 1, accuracy: 2, damage: 1)])";
    let case = steps("Flow")
        .actions("Dodge, Surge")
        .location("Side", &format!("reflex: [{sweep}]"));
    let fight = case
        .ada("survival: 1")
        .survivor("L10", "survival: 1, courage: 1")
        .board();
    // Bram is offered neither a surge before the reaction nor a dodge during it.
    let fight = fight.run("Ada surges Stone, 6, Side, 1, 5, 3, ?");
    assert!(fight.offers("Bram surges Stone"));
}

#[test]
fn a_trap_ends_every_attack_under_way() {
    let case = case()
        .actions("Surge")
        .location("Side", r#"copies: 3, reflex: [Note("flinch")]"#);
    let fight = case
        .location("Snare", "trap: []")
        .weapon("speed: 2")
        .survivor("L10", "survival: 1")
        .board();
    let fight = fight.attack("6 6, Side, Side, 1, Bram surges Stone, 6, Snare");
    assert_eq!(
        (heard!(fight, WoundRoll { .. }), fight.notes()),
        (1, String::new())
    );
    assert_eq!(fight.showdown().locations.shuffled.len(), 4);
}

#[test]
fn encouraging_is_offered_after_a_fall_and_before_the_next_step() {
    let play = r#"Bash, If(when: TargetIs([KnockedDown]), then: [Note("down")])"#;
    let fight = |first: &str| {
        on_ada(&format!("{first} {play}"))
            .actions("Encourage, Dash")
            .ada("")
            .survivor("A1", "survival: 1")
            .board()
    };
    assert_eq!(
        fight("").run("?").offered(),
        ["Bram encourages Ada", "pass"]
    );
    assert_eq!(fight("").run("Bram encourages Ada").notes(), "");
    assert_eq!(fight("").run("pass").notes(), "down");
    assert_eq!(
        fight("ForEach(who: [], play: [Doom]),").run("").notes(),
        "down"
    );
}

#[test]
fn frenzy_cancels_slow_on_melee_weapons_only() {
    let dice = |weapon: &str| {
        let fight = on_ada("BrainTrauma(row: 10)")
            .weapon(&format!("speed: 2, {weapon}"))
            .board()
            .run("1");
        fight.now().speed(ADA, &fight.now().weapon(ADA, 0))
    };
    let weapons = [
        "keywords: [Slow]",
        "keywords: [Slow, Reach(2)]",
        "keywords: [Slow], range: 2",
    ];
    assert_eq!(weapons.map(dice), [3, 3, 1]);
}

#[test]
fn bare_hands_are_always_there_unless_the_weapons_are_an_empty_list() {
    assert!(case().board().acts("?").offers("Bare Hands"));
    assert!(
        !case()
            .ada("weapons: []")
            .board()
            .acts("?")
            .offers("Bare Hands")
    );
}

#[test]
fn a_destroyed_back_forbids_strong_weapons_and_a_second_lost_arm_all() {
    let can_use = |rows: &[(&str, u8)], strength: u8| {
        let fight = injured(rows)
            .weapon(&format!("strength: {strength}"))
            .board()
            .run("");
        fight.now().range(ADA, 0).is_some()
    };
    assert_eq!(
        [1, 2].map(|strength| can_use(&[("Body", 5)], strength)),
        [true, false]
    );
    assert_eq!(
        [1, 2].map(|arms| can_use(&vec![("Arms", 4); arms], 0)),
        [true, false]
    );
}

#[test]
fn the_brave_keep_their_feet_when_they_lose_a_tooth() {
    let result = |courage: u8| {
        let fight = injured(&[("Head", 10)])
            .ada(&format!("courage: {courage}"))
            .board()
            .run("");
        (fight.is_down(ADA), fight.stat(ADA, Stat::Insanity))
    };
    assert_eq!([2, 3].map(result), [(true, 0), (false, 2)]);
}

#[test]
fn a_permanent_injury_counts_once_or_twice_and_always_bleeds() {
    for (injury, stat, after_three) in [
        (("Head", 6), Stat::Evasion, -1),
        (("Head", 7), Stat::Accuracy, -4),
        (("Arms", 7), Stat::Strength, -2),
        (("Body", 5), Stat::Movement, 3),
        (("Waist", 7), Stat::Movement, 4),
        (("Legs", 8), Stat::Movement, 3),
    ] {
        let fight = injured(&[injury; 3]).board().run("");
        assert_eq!(
            [stat, Stat::Bleeding].map(|it| fight.stat(ADA, it)),
            [after_three, 3],
            "{injury:?}"
        );
    }
}

#[test]
fn destructible_terrain_is_removed_by_the_monster_or_by_a_survivor_who_hits_it() {
    let fragile =
        |case, at: &str| terrain(case, &format!(r#"destructible: true, at: ["{at}", "A1"]"#));
    assert_eq!(
        fragile(steps("Move(to: Back)"), "L5")
            .board()
            .run("")
            .showdown()
            .pieces
            .len(),
        1
    );
    let fight = fragile(on_ada("Knockback(5)"), "K13")
        .ada(ARMORED)
        .board()
        .run("3");
    assert_eq!(
        (
            fight.at(ADA),
            body_armor(&fight),
            fight.showdown().pieces.len()
        ),
        ("K12".into(), 8, 1)
    );
}

#[test]
fn survival_beyond_the_limit_is_lost() {
    let case = on_ada("Gain(stat: Survival, amount: 3)")
        .party("survival_limit: 2")
        .ada("survival: 1");
    assert_eq!(case.board().run("").stat(ADA, Stat::Survival), 2);
}

#[test]
fn ambushed_survivors_lose_their_first_turn() {
    let fight = case().level("ambush: ByMonster").board().acts("");
    assert!(fight.acts("?").offers("Stone"));
}

#[test]
fn ambushing_survivors_choose_their_places_and_may_go_first() {
    let fight = || ScriptedFight::new(case().level("ambush: BySurvivors").matchup(true));
    let first = fight().set_up("K7, yes, Stone, 1, pass");
    assert_eq!(
        (
            first.at(ADA),
            first.state.deck.round,
            first.state.deck.cards_played
        ),
        ("K7".into(), 1, 0)
    );
    let second = fight().set_up("pass, pass").state.deck;
    assert_eq!((second.phase, second.round), (Phase::TurnStart, 0));
}

#[test]
fn each_1_of_an_unwieldy_weapon_hurts_its_wielder() {
    let weapon = Case::stone("speed: 3, keywords: [Unwieldy]");
    let fight = case()
        .ada(&format!("{ARMORED}, {weapon}"))
        .board()
        .attack("1 1 6, 3 3, Hide, 10");
    assert_eq!((body_armor(&fight), fight.health()), (7, 6));
}

#[test]
fn any_1_cancels_an_attack_with_early_iron() {
    let fight = case().weapon("speed: 2, keywords: [EarlyIron]").board();
    assert_eq!(fight.attack("1 10").attack("2 10, Hide, 10").health(), 6);
}
