//! Situations 83 to 111: rules that the language was not built from.

use crate::engine::Pile;
use crate::engine::tests::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::monster::BodyPart::Body;
use crate::monster::Stat;

const SWIPE: &str = "Attack(speed: 1, accuracy: 2, damage: 2, location: Body)";

fn with_idol(case: Case, fields: &str) -> Case {
    case.monster(&format!(r#"terrain: [Terrain(name: "Idol", {fields})]"#))
}

#[test]
pub(crate) fn a_whirlpool_drags_everyone_to_the_centre() {
    let case = steps(
        "Put(what: Monster, at: Centre),
        ForEach(who: [], play: [KnockDown, Bleed(1), Push(spaces: 8, way: Toward(On(Monster)))])",
    );
    let fight = case.survivors("A8").printed(83).board().run("");
    assert_eq!(
        (fight.at(ADA), fight.bleeding()),
        ("I8".into(), "Ada".into())
    );
    assert!(fight.is_down(ADA));
}

#[test]
fn an_archived_location_returns_and_the_monster_backs_onto_the_idol() {
    let case = steps(
        r#"Send(what: Locations([Named("Horn"), In(Archive), Random]), to: Top),
        LineUp(with: Terrain([Named("Idol")]), so_that: [InBlindSpot]),
        If(when: Exists(Terrain([InBlindSpot])), then: [Note("behind")])"#,
    )
    .location("Horn", "on_wound: [MoveLocation(which: This, to: Archive)]")
    .location("Leg", "copies: 3");
    let fight = with_idol(case, r#"at: ["E4"]"#).printed(84).board();
    assert_eq!(fight.clone().run("").top_locations(), "");
    let fight = fight.attack("6, Horn, 8").run("");
    assert_eq!(
        (fight.top_locations(), fight.notes()),
        ("Horn".into(), "behind".into())
    );
}

#[test]
pub(crate) fn it_topples_the_nearest_wall_or_grows_angry() {
    let case = steps(
        r#"Each(of: Terrain([Is(Impassable), Closest]), play: [
            Move(to: Approach(That)),
            If(when: ThatIs(Terrain([Adjacent])), then: [
                Send(what: That), ForEach(who: [Not(Deaf)], play: [BrainDamage("level + 1")])])],
            else: [MonsterGains(modifier: Damage(1))]),
        If(when: Test("monster(damage) == 1"), then: [Note("angry")])"#,
    );
    let case = with_idol(case, r#"impassable: true, at: ["A8"]"#).ada("insanity: 5");
    let fight = case.printed(85).board().run("");
    assert_eq!(
        (fight.pieces(), fight.stat(ADA, Stat::Insanity)),
        ("Idol A8".into(), 5)
    );
    let fight = fight.run("");
    assert_eq!(
        (fight.pieces(), fight.stat(ADA, Stat::Insanity)),
        (String::new(), 3)
    );
    assert_eq!(
        (fight.notes(), fight.run("").notes()),
        (String::new(), "angry".into())
    );
}

#[test]
fn each_lucky_survivor_loses_one_luck_token() {
    let case = steps(
        "Put(what: Monster, at: Centre),
        ForEach(who: [], play: [ClearTokens(stat: Luck, sign: Positive, count: 1)])",
    )
    .special(
        "Bless",
        "play: [PickTarget([[Closest]]), Gain(stat: Luck, amount: 2)]",
    );
    let case = case.ada("").survivor("A1", "luck: 1");
    let fight = case.printed(86).board().play_card("Bless", "").run("");
    assert_eq!([ADA, BRAM].map(|who| fight.stat(who, Stat::Luck)), [1, 1]);
}

#[test]
fn it_stays_away_until_a_card_puts_it_back() {
    let case =
        steps("LeaveBoard(stays: true), ForEach(who: [], play: [Gain(stat: Insanity, amount: 1)])")
            .special("Prowl", "play: [Move(to: Forward, spaces: 1)]")
            .special("Return", "play: [Put(what: Monster, at: MonsterStart)]");
    let fight = case
        .survivors("A1")
        .printed(87)
        .board()
        .run("")
        .play_card("Prowl", "");
    assert_eq!(
        (heard!(fight, Moves { .. }), fight.stat(ADA, Stat::Insanity)),
        (0, 1)
    );
    assert_eq!(
        fight
            .play_card("Return", "")
            .play_card("Prowl", "")
            .monster(),
        "J8 West"
    );
}

#[test]
pub(crate) fn it_goes_to_its_lair_and_draws_no_more() {
    let retreat = r#"play: [DrawAi, Put(what: Monster, at: CentreOf(Terrain([Named("Idol")]))),
        Perform("Brood"), End(MonsterTurn), Note("too late")]"#;
    let case = case()
        .card("Retreat", retreat)
        .special("Brood", r#"kind: Trait, play: [Note("brood")]"#)
        .deck("Retreat, Idle, Idle");
    let fight = with_idol(case, r#"size: (4, 4), at: ["A1"]"#)
        .printed(88)
        .board()
        .turn("");
    assert_eq!(
        (fight.played(), fight.notes()),
        ("Retreat".into(), "brood".into())
    );
    assert_eq!(fight.monster(), "B2 East");
}

#[test]
fn a_collision_grabs_and_any_grab_may_cut() {
    let case = steps("Move(to: Forward, spaces: 3)")
        .on(
            "After(Collision)",
            "If(when: Not(TargetIs([JustNow(Grabbed)])), then: [Grab])",
        )
        .on("After(Grab)", "If(when: Rolls(9), then: [Bleed(1)])")
        .ada("armor: Armor(body: 9)");
    let fight = case.printed(89).board();
    assert_eq!(fight.clone().run("3, 8").bleeding(), "");
    let fight = fight.run("3, 9");
    assert_eq!(
        (heard!(fight, Grabbed(_)), fight.bleeding()),
        (1, "Ada".into())
    );
}

#[test]
pub(crate) fn those_who_were_adjacent_are_grabbed_after_it_moves() {
    let play = "TargetAll([Adjacent]), Move(to: AwayFrom([Threat, Not(Those)])),
        ForEach(who: [Those], play: [Grab])";
    let case = case()
        .on("TurnEnd", play)
        .ada("armor: Armor(body: 9)")
        .survivor("K16", "");
    let fight = case.printed(90).board().turn("3");
    assert_ne!(fight.monster(), "K8 South");
    assert_eq!(
        (heard!(fight, Grabbed(ADA)), heard!(fight, Grabbed(BRAM))),
        (1, 0)
    );
}

#[test]
pub(crate) fn a_location_lines_the_attacker_up_and_charges() {
    let reflex = r#"toughness: 5, reflex: [LineUp(with: Target, so_that: [InZone("Mark")]),
        Move(to: Forward, spaces: 1), If(when: TargetIs([Adjacent]), then: [Note("close")])]"#;
    let case = case()
        .monster(r#"zones: [Zone(name: "Mark", shape: [".X", "..", "MM", "MM"])]"#)
        .location("Brow", reflex);
    let fight = case
        .survivors("J8")
        .printed(91)
        .board()
        .attack("6, Brow, 9");
    assert_eq!((fight.wounds(), fight.notes()), (0, "close".into()));
    assert_eq!(heard!(fight, ActorPut(_)), 1);
}

#[test]
fn all_survival_buys_one_sure_critical() {
    let rules = r#"actions: [Action(name: "All in", once_per: Fight,
        when: TargetIs([Adjacent, AtLeast(Survival, 3)]), play: [
            Gain(stat: Survival, amount: "0 - holder(survival)"),
            Grant(modifiers: [AutoCritical], until: EndOfAttack), MakeAttack(hits: 1)])]"#;
    let case = case().location("Eye", r#"critical: [Note("critical")]"#);
    let case = case.ada(&format!(
        "survival: 4, {}, {}",
        Case::art(rules),
        Case::stone("speed: 3")
    ));
    let fight = case.printed(92).board().acts("All in, Stone, Eye, pass");
    assert_eq!((fight.wounds(), fight.notes()), (1, "critical".into()));
    assert_eq!(fight.stat(ADA, Stat::Survival), 0);
}

#[test]
fn a_location_that_was_not_wounded_goes_back_on_top() {
    let rules = "triggers: [Trigger(on: After(Failure), optional: true, once_per: Round,
        play: [Send(what: That, to: Top)])]";
    let case = case().location("Horn", "").location("Leg", "copies: 3");
    let fight = case
        .with_art(rules)
        .printed(93)
        .board()
        .attack("6, Horn, 2, yes");
    assert_eq!(fight.top_locations(), "Horn");
    assert_eq!(fight.attack("6, 2").top_locations(), "");
}

#[test]
fn gear_worn_there_is_archived_in_place_of_an_injury() {
    let rules = "triggers: [Trigger(on: Before(SevereInjury), optional: true,
        when: Exists(Gear([Is(WornThere)])),
        play: [Send(what: Gear([Is(WornThere), Chosen])), Cancel,
            Gain(stat: Survival, amount: 1)])]";
    let gear = r#"gear: [Gear(name: "Cap", worn_on: [Head]), Gear(name: "Vest", worn_on: [Body])]"#;
    let case = on_ada("SevereInjury(location: Body)").ada(&format!("{gear}, {}", Case::art(rules)));
    let fight = case.printed(94).board().run("yes");
    assert_eq!(
        (fight.archived(ADA), fight.stat(ADA, Stat::Survival)),
        ("Vest".into(), 1)
    );
    assert!(!fight.run("1").lives(ADA));
}

#[test]
fn a_neighbor_who_falls_is_helped_up() {
    let rules = "triggers: [Trigger(on: After(Knockdown), about: [Neighbor], optional: true,
        cost: [Survival(1)],
        play: [ForEach(who: [Involved], play: [Stand, Gain(stat: Survival, amount: 1)])])]";
    let case = steps("PickTarget([[Furthest]]), KnockDown")
        .ada(&format!("survival: 1, {}", Case::art(rules)))
        .survivor("K11", "");
    let fight = case.printed(95).board().run("yes");
    assert!(!fight.is_down(BRAM));
    assert_eq!(
        [ADA, BRAM].map(|who| fight.stat(who, Stat::Survival)),
        [0, 1]
    );
}

#[test]
fn negative_tokens_turn_positive() {
    let rules = r#"triggers: [Trigger(on: Before(Tokens(Negative)),
        play: [Cancel, Gain(stat: That, amount: "amount")])]"#;
    let case = on_ada("Gain(stat: Luck, amount: -2), Gain(stat: Speed, amount: 1)");
    let fight = case.with_art(rules).printed(96).board().run("");
    assert_eq!(
        [Stat::Luck, Stat::Speed].map(|stat| fight.stat(ADA, stat)),
        [2, 1]
    );
}

#[test]
fn a_survivor_who_is_left_behind_gives_chase() {
    let rules = "triggers: [Trigger(on: After(MonsterMove), optional: true, once_per: Attack,
        when: TargetIs([Is(Attacking), Is(LeftBehind)]), play: [
            MayMove(way: Toward(On(Monster)), must: true),
            If(when: TargetIs([Adjacent]), then: [DrawLocation])])]";
    let case = case()
        .location("Tail", "reflex: [Move(to: Back, spaces: 3)]")
        .location("Leg", "copies: 3");
    let fight = case
        .with_art(rules)
        .printed(97)
        .board()
        .attack("6, Tail, 8, yes, Leg, 8");
    assert_eq!((fight.wounds(), fight.at(ADA)), (2, "K7".into()));
}

#[test]
pub(crate) fn a_parry_sharpens_the_next_sword_attack() {
    let rules = r#"while_in_play: [When(With("sword"), [Gains(Block(1))])], triggers: [
        Trigger(on: After(Block), of: Gear([Tagged("sword")]), once_per: Round, play: [
            Later(until: EndOfRound, rule: Trigger(on: SurvivorAttacks, when: With("sword"), play: [
                Grant(until: EndOfAttack, modifiers: [Bonus(stat: Accuracy, amount: 2),
                    Bonus(stat: Strength, amount: 2), Bonus(stat: Speed, amount: 2)])]))])]"#;
    let kit = format!(
        "{}, {}",
        Case::art(rules),
        Case::stone(r#"tags: ["sword"]"#)
    );
    let fight = on_ada(SWIPE)
        .ada(&kit)
        .printed(98)
        .board()
        .acts("block, pass")
        .run("5");
    assert_eq!(
        fight.clone().attack("4 1 1, Hide, 6").attack("4").wounds(),
        1
    );
    assert_eq!(fight.acts("pass").attack("4").wounds(), 0);
}

#[test]
fn insanity_gained_and_survival_spent_are_doubled() {
    let rules = r#"triggers: [Trigger(on: Before(Gain(Insanity)), play: [Change("amount")]),
        Trigger(on: Before(Loss(Survival)), when: From(Spending), play: [Change("amount")])]"#;
    let case = on_ada(&format!(
        "Gain(stat: Insanity, amount: 2), Gain(stat: Survival, amount: -1), {SWIPE}"
    ));
    let case = case.ada(&format!("survival: 5, {}", Case::art(rules)));
    let fight = case.printed(99).board().run("5, dodge Body");
    assert_eq!(
        [Stat::Insanity, Stat::Survival].map(|stat| fight.stat(ADA, stat)),
        [4, 2]
    );
}

#[test]
fn five_tokens_are_spent_on_the_first_location() {
    let rules = r#"triggers: [Trigger(on: SurvivorAttacks,
        when: TargetIs([AtLeast(Mark("zeal"), 5)]),
        play: [ClearTokens(stat: Mark("zeal")), Remember("1d10"),
        Grant(until: EndOfHit, modifiers: [
            Bonus(stat: Luck, amount: "result"), Bonus(stat: Strength, amount: "result")])])]"#;
    let case = on_ada(r#"Gain(stat: Mark("zeal"), amount: 5)"#).ada(&format!(
        "{}, {}",
        Case::art(rules),
        Case::stone("speed: 2")
    ));
    let fight = case
        .printed(100)
        .board()
        .run("")
        .attack("4, 6 6, Hide, Hide, 4 4");
    assert_eq!((fight.wounds(), fight.mark(ADA)), (1, 0));
}

#[test]
fn a_survivor_is_doomed_while_the_idol_stands() {
    let dread =
        r#"while_in_play: [When(Exists(Terrain([Named("Idol")])), [Cannot(SpendSurvival)])]"#;
    let case = on_ada(SWIPE)
        .with_trait("Dread", dread)
        .special("Topple", r#"play: [Send(what: Terrain([]))]"#)
        .ada("survival: 1, armor: Armor(body: 9)");
    let fight = with_idol(case, r#"at: ["A1"]"#)
        .printed(101)
        .board()
        .run("5");
    assert_eq!(
        fight
            .play_card("Topple", "")
            .run("5, dodge Body")
            .armor(ADA, Body),
        7
    );
}

#[test]
fn dashing_and_encouraging_are_noisy_but_dodging_is_not() {
    let ears = r#"triggers: [Trigger(on: SurvivalAction, when: Any([From(Dash), From(Encourage)]),
        play: [Gain(stat: Mark("noise"), amount: 1)])]"#;
    let case = on_ada(&format!("{SWIPE}, Flow"))
        .with_trait("Ears", ears)
        .actions("Dodge, Dash, Encourage")
        .ada("survival: 3")
        .survivor("A1", "");
    let fight = case.printed(102).board().knock_down(BRAM);
    let fight = fight.run("5, dodge Body, Ada encourages Bram, Ada dashes K12");
    assert_eq!(fight.mark(ADA), 2);
}

#[test]
pub(crate) fn a_full_counter_floors_those_near_and_is_no_bash() {
    let toll = r#"ClearCounter("toll"), ForEach(who: [Within(2)], play: [KnockDown])"#;
    let steady = "triggers: [Trigger(on: Before(Knockdown), when: From(Bash), play: [Cancel])]";
    let case = steps(r#"AddCounter("toll", 2)"#).on(r#"Reaches(Counter("toll"), 3)"#, toll);
    let fight = case
        .with_art(steady)
        .survivor("A1", "")
        .printed(103)
        .board()
        .run("");
    assert!(!fight.is_down(ADA));
    let fight = fight.run("");
    assert_eq!(
        (fight.counter(), fight.is_down(ADA), fight.is_down(BRAM)),
        (0, true, false)
    );
}

#[test]
fn the_monsters_own_weapon_names_its_counter() {
    let weapon = r#"weapons: [Weapon(name: "Damper", speed: 1, accuracy: 6, strength: 0,
        triggers: [Trigger(on: PerfectHit, play: [AddCounter("toll", -1)])])]"#;
    let case = steps(r#"AddCounter("toll", 2)"#).monster(weapon);
    let fight = case.borrowing("Damper").printed(104).board().run("");
    assert_eq!(
        fight.attack("6, Hide, 1").attack("10, Hide, 1").counter(),
        1
    );
}

#[test]
fn an_injury_changes_one_number_of_an_attack() {
    let weaker = r#"modifiers: [When(Injured("Torn Claw"), [Damage(-1)])]"#;
    let case = on_ada(&format!(
        "Attack(speed: 1, accuracy: 2, damage: 2, location: Body, {weaker}),
        MoveAndAttack(speed: 1, accuracy: 2, damage: 2, location: Body, {weaker})"
    ))
    .location("Claw", r#"critical: [], persistent_injury: "Torn Claw""#)
    .location("Leg", "");
    let fight = case
        .ada("armor: Armor(body: 9)")
        .printed(105)
        .board()
        .run("5 5");
    assert_eq!(fight.armor(ADA, Body), 5);
    assert_eq!(fight.attack("6, Claw, 10").run("5 5").armor(ADA, Body), 3);
}

#[test]
fn it_has_no_blind_spot() {
    let behind = steps("ForEach(who: [InBlindSpot], play: [Bleed(1)])").survivors("K7");
    assert_eq!(behind.clone().board().run("").bleeding(), "Ada");
    let case = behind.with_trait("Eyes", "while_in_play: [NoBlindSpot]");
    assert_eq!(case.printed(106).board().run("").attack("5").bleeding(), "");
}

#[test]
fn a_survivor_begins_deaf_and_with_one_arm() {
    let case = steps(r#"ForEach(who: [Deaf, Suffered(LostArm)], play: [Note("maimed")])"#)
        .ada("injuries: [Deafness, LostArm]")
        .survivor("A1", "injuries: [Deafness]");
    let fight = case.printed(107).board().run("");
    assert_eq!(
        (fight.notes(), fight.bleeding()),
        ("maimed".into(), String::new())
    );
}

#[test]
fn a_weapon_is_knocked_away_and_must_be_fetched() {
    let reflex = "reflex: [Each(of: Gear([Is(InUse)]), play: [
        Put(what: That, at: On(Spaces([NearTarget(5), Furthest])))])]";
    let fight = case()
        .location("Horn", reflex)
        .printed(108)
        .board()
        .attack("6, Horn, 2");
    assert_eq!(heard!(fight, Dropped { .. }), 1);
    assert!(!fight.acts("?").offers("Stone"));
}

#[test]
pub(crate) fn a_status_that_is_held_gains_a_token_instead() {
    let play = r#"If(when: TargetIs([Has("Rot")]),
        then: [PutTokens(on: Statuses([Named("Rot")]), amount: 1)], else: [Give("Rot")])"#;
    let rot = r#"statuses: [Ability(name: "Rot",
        while_in_play: [Bonus(stat: Evasion, amount: "0 - tokens")])]"#;
    let fight = on_ada(play).monster(rot).printed(109).board().run("");
    assert_eq!(
        (fight.statuses(ADA), fight.now().stat(ADA, Stat::Evasion)),
        ("Rot".into(), 0)
    );
    assert_eq!(fight.run("").run("").now().stat(ADA, Stat::Evasion), -2);
}

#[test]
pub(crate) fn one_roll_is_tested_twice() {
    let case = on_ada(
        r#"Remember("1d10"),
        If(when: All([Test("result >= 4"), Test("result > target(courage)")]), then: [KnockDown])"#,
    );
    let falls = |courage: u8, roll| {
        let case = case.clone().ada(&format!("courage: {courage}"));
        case.printed(110).board().run(roll).is_down(ADA)
    };
    insta::allow_duplicates! {
        assert_eq!([falls(0, "3"), falls(0, "4"), falls(5, "5")], [false, true, false]);
    }
}

#[test]
fn the_card_just_played_goes_on_the_track() {
    let case = case()
        .on(
            "CardPlayed",
            r#"MoveCards(which: That, from: Discard, to: Track("sun"))"#,
        )
        .on(
            r#"Reaches(Track("sun"), 2)"#,
            r#"Release("sun"), Note("flare")"#,
        );
    let fight = case.printed(111).board().turn("");
    assert_eq!(
        (fight.health(), fight.pile(Pile::Discard)),
        (6, String::new())
    );
    let fight = fight.acts("pass").turn("");
    assert_eq!((fight.health(), fight.notes()), (7, "flare".into()));
}
