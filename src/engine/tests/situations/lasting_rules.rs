//! Situations 18 to 34: the rules of moods, traits, statuses and marks.

use crate::engine::tests::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::engine::{Adjustment, Outcome, Pile};
use crate::monster::BodyPart::{Body, Head};
use crate::monster::{Attribute, Stat};

const STRIKE: &str = "Attack(speed: 1, accuracy: 2, damage: 1, location: Body)";

#[test]
pub(crate) fn speed_follows_the_survivors_with_a_status() {
    let case = steps(r#"ForEach(who: [], play: [Give("Dazed")])"#)
        .special(
            "Wake",
            r#"play: [ForEach(who: [Adjacent], play: [Remove("Dazed")])]"#,
        )
        .monster(r#"statuses: [Ability(name: "Dazed")]"#)
        .with_trait("Glee", r#"while_in_play: [Speed("survivors(Dazed)")]"#);
    let fight = case.survivors("K10 A1").printed(18).board().run("");
    assert_eq!(fight.now().bonus(Attribute::Speed, None), 2);
    assert_eq!(
        fight
            .play_card("Wake", "")
            .now()
            .bonus(Attribute::Speed, None),
        1
    );
}

#[test]
fn a_trait_adds_bleeding_and_hardens_soft_locations() {
    let rules = r#"while_in_play: [When(AtLocation("soft"), [SuperDense])],
        triggers: [Trigger(on: AfterDamage, play: [Bleed(1)])]"#;
    let case = on_ada(STRIKE)
        .with_trait("Barbs", rules)
        .location("Belly", r#"copies: 2, tags: ["soft"]"#)
        .location("Horn", "copies: 2");
    let fight = case.weapon("keywords: [Frail]").printed(19).board();
    assert_eq!(fight.clone().run("1").bleeding(), "");
    assert_eq!(fight.clone().run("5").bleeding(), "Ada");
    assert!(fight.clone().attack("6, Horn, 1").acts("?").offers("Stone"));
    assert!(!fight.attack("6, Belly, 1").acts("?").offers("Stone"));
}

#[test]
pub(crate) fn even_the_killing_wound_can_become_a_failure() {
    let case = case()
        .on("Before(Wound)", "If(when: Rolls(8), then: [Cancel])")
        .location("A", r#"copies: 4, on_failure: [Note("failure")]"#);
    let fight = case
        .level("life: 1")
        .printed(20)
        .board()
        .attack("6, A, 9, 8");
    assert_eq!((fight.notes(), fight.outcome()), ("failure".into(), None));
    assert_eq!(
        fight.attack("6, A, 9, 7").outcome(),
        Some(Outcome::MonsterDies)
    );
}

#[test]
fn all_damage_becomes_brain_damage() {
    let rules = r#"triggers: [Trigger(on: Before(Damage), play: [Cancel, BrainDamage("amount")])]"#;
    let case = on_ada("Suffer(damage: 3, location: Body)").with_mood("Dream", rules);
    let fight = case
        .ada("insanity: 5, armor: Armor(body: 9)")
        .printed(21)
        .board()
        .run("");
    assert_eq!(
        (fight.stat(ADA, Stat::Insanity), fight.armor(ADA, Body)),
        (2, 9)
    );
}

#[test]
fn insanity_from_a_trauma_becomes_damage() {
    let rules = "triggers: [Trigger(on: Before(Gain(Insanity)), when: From(BrainTrauma), play: \
        [Cancel, Suffer(damage: 1, location: Body)])]";
    let case =
        on_ada("Gain(stat: Insanity, amount: 1), BrainTrauma(row: 7)").with_trait("Clarity", rules);
    let fight = case
        .ada("armor: Armor(body: 9)")
        .printed(22)
        .board()
        .run("4");
    assert_eq!(
        (fight.stat(ADA, Stat::Insanity), fight.armor(ADA, Body)),
        (1, 8)
    );
}

#[test]
fn three_dread_tokens_become_a_trauma() {
    let dread = r#"marks: [Ability(name: "dread",
        triggers: [Trigger(on: SurvivorGains(Mark("dread")),
        when: TargetIs([AtLeast(Mark("dread"), 3)]), play: [ClearTokens(stat: Mark("dread")),
        BrainTrauma(row: 10)])])]"#;
    let case = on_ada("BrainDamage(2)").monster(dread).on(
        "Before(BrainDamage)",
        r#"Gain(stat: Mark("dread"), amount: "amount")"#,
    );
    let fight = case.ada("insanity: 9").printed(23).board().run("");
    assert_eq!((fight.mark(ADA), heard!(fight, BrainTrauma { .. })), (2, 0));
    let fight = fight.run("1");
    assert_eq!((fight.mark(ADA), heard!(fight, BrainTrauma { .. })), (0, 1));
}

#[test]
fn only_a_moods_own_tokens_leave_with_it() {
    let rules = "triggers: [Trigger(on: TurnEnd, play: [ForEach(who: [], play: [Gain(stat: \
        Strength, amount: -1, until: ThisLeavesPlay)])])]";
    let fight = on_ada("Gain(stat: Strength, amount: -1)")
        .with_mood("Sap", rules)
        .printed(24)
        .board();
    let fight = fight.run("").acts("pass").turn("");
    assert_eq!(fight.stat(ADA, Stat::Strength), -3);
    assert_eq!(
        fight
            .adjust(Adjustment::Calm(None))
            .stat(ADA, Stat::Strength),
        -1
    );
}

#[test]
pub(crate) fn a_card_grows_stronger_until_it_leaves_the_deck() {
    let play = r#"play: [AddTokens(1), PickTarget([[Closest]]), Suffer(damage: "tokens",
        location: Body), ReturnToTop]"#;
    let case = steps("Heal(1)")
        .card("Grudge", play)
        .deck("Grudge, Idle")
        .ada("armor: Armor(body: 9)");
    let fight = case.printed(25).board().acts("pass").turn("");
    assert_eq!(fight.armor(ADA, Body), 6);
    let fight = fight.wound("").run("").acts("pass").acts("pass").turn("");
    assert_eq!(
        (fight.played(), fight.armor(ADA, Body)),
        ("Grudge, Grudge, Test, Idle, Grudge".into(), 5)
    );
}

#[test]
fn attackers_choose_their_price() {
    let play = r#"Choose([Pick(label: "Look", then: [BrainDamage(3)]),
        Pick(label: "Look away", then: [Gain(stat: Accuracy, amount: -4, until: EndOfAttack)])])"#;
    let fight = case()
        .on("SurvivorAttacks", play)
        .ada("insanity: 5")
        .printed(26)
        .board();
    assert_eq!(
        fight
            .clone()
            .attack("Look, 6, Hide, 1")
            .stat(ADA, Stat::Insanity),
        2
    );
    assert_eq!(fight.attack("Look away, 9").stat(ADA, Stat::Accuracy), 0);
}

#[test]
pub(crate) fn the_chosen_one_keeps_priority_and_may_end_it_all() {
    let status = r#"statuses: [Ability(name: "Chosen", while_in_play: [HoldsPriority],
        actions: [Action(name: "Give yourself up", play: [Kill, EndShowdown])])]"#;
    let case = case()
        .monster(status)
        .card("Bite", "play: [PickTarget([[Furthest]]), Bleed(1)]")
        .deck("Bite, Bite")
        .on(
            "ShowdownStart",
            r#"ForEach(who: [Closest], play: [Give("Chosen")])"#,
        )
        .level("rewards: [Award(count: 4)]");
    let fight = case
        .survivors("K10 A1")
        .printed(27)
        .board()
        .acts("Ada, pass, pass")
        .turn("");
    assert_eq!(fight.stat(ADA, Stat::Bleeding), 2);
    let fight = fight.acts("Ada, Give yourself up");
    assert_eq!(
        (
            fight.outcome(),
            fight.lives(ADA),
            fight.showdown().resources
        ),
        (Some(Outcome::CalledOff), false, 0)
    );
}

#[test]
fn a_brave_survivor_ends_a_mood_that_hunts_by_ear() {
    let rules = r#"while_in_play: [Cannot(Surge), When(TargetIs([Carries("noisy")]),
        [HoldsPriority])],
        actions: [Action(name: "Hush", cost: [Activation], when: TargetIs([AtLeast(Courage, 3)]),
        play: [Discard])]"#;
    let case = case()
        .with_mood("Listening", rules)
        .card("Bite", "play: [PickTarget([[Closest]]), Bleed(1)]")
        .deck("Bite, Idle");
    let case = case
        .actions("Surge")
        .ada("courage: 3, survival: 1")
        .survivor("A1", r#"gear: [Gear(name: "Bell", tags: ["noisy"])]"#);
    let fight = case.printed(28).board().turn("");
    assert_eq!(fight.bleeding(), "Bram");
    assert_eq!(fight.clone().acts("?").offered(), ["Ada", "Bram"]);
    assert!(!fight.clone().acts("Bram, ?").offers("Hush"));
    let fight = fight.acts("Ada, Hush, ?");
    assert!(fight.offers("Ada surges Stone") && fight.pile(Pile::InPlay).is_empty());
}

fn waxen() -> Case {
    on_ada(r#"Gain(stat: Mark("wax"), amount: 1)"#).monster(
        r#"marks: [Ability(name: "wax", while_in_play: [Bonus(stat: Movement, amount: -1)],
            triggers: [Trigger(on: SurvivorGains(Mark("wax")),
            when: TargetIs([AtLeast(Mark("wax"), 3)]), play: [Give("Encased")])])],
        statuses: [Ability(name: "Encased", while_in_play: [Cannot(Move), Cannot(Dodge),
        Armor(amount: 1)],
            actions: [Action(name: "Crack the wax", by: Neighbor, cost: [Activation],
                play: [If(when: Test("1d10 + user(strength) >= 7"),
                then: [Remove("Encased")])])])]"#,
    )
}

#[test]
fn wax_slows_and_then_encases() {
    let case = waxen().special(
        "Strike",
        &format!("play: [PickTarget([[Closest]]), {STRIKE}]"),
    );
    let fight = case.ada("survival: 1").printed(29).board().run("").run("");
    assert_eq!(
        (fight.now().movement_of(ADA), fight.statuses(ADA)),
        (3, String::new())
    );
    let fight = fight.run("");
    assert_eq!(
        (fight.now().movement_of(ADA), fight.armor(ADA, Head)),
        (0, 1)
    );
    assert_eq!(fight.play_card("Strike", "5").armor(ADA, Body), 0);
}

#[test]
fn a_neighbor_cracks_the_wax() {
    let fight = waxen()
        .ada("")
        .survivor("K11", "strength: 2")
        .printed(30)
        .board()
        .run("")
        .run("")
        .run("");
    assert!(!fight.clone().acts("Ada, ?").offers("Crack the wax"));
    let after = |face| {
        fight
            .clone()
            .acts(&format!("Bram, Crack the wax on Ada, {face}, pass, pass"))
            .statuses(ADA)
    };
    assert_eq!((after(4), after(5)), ("Encased".into(), String::new()));
}

#[test]
fn a_fever_gives_surges_and_then_kills() {
    let status = r#"statuses: [Ability(name: "Fever", while_in_play: [ExtraUses(Surge, "tokens")],
        triggers: [Trigger(on: TurnStart, play: [AddTokens(1), If(when: Test("tokens >= 5"),
        then: [Kill])])])]"#;
    let case = case()
        .monster(status)
        .level(r#"statuses: ["Fever"]"#)
        .actions("Surge")
        .printed(31);
    let surged = case
        .clone()
        .ada("survival: 5")
        .board()
        .acts("Ada surges Stone, 1, Ada surges Stone, 1, ?");
    assert!(!surged.offers("Ada surges Stone"));
    let fight = (0..4).fold(case.board(), |fight, _| fight.acts("pass"));
    assert!(fight.lives(ADA) && !fight.turn("").lives(ADA));
}

#[test]
pub(crate) fn a_lamp_is_put_out_through_the_next_round() {
    let play = r#"ForEach(who: [MostOf("target(gear(lamp))")], play: [
        ChangeGear(which: Chosen, tagged: "lamp", change: Disable, until: EndOfNextRound)])"#;
    let lamps = r#"gear: [Gear(name: "Map"), Gear(name: "Torch", tags: ["lamp"]),
        Gear(name: "Lamp", tags: ["lamp"], while_in_play: [Bonus(stat: Luck, amount: 1)])]"#;
    let fight = steps(play)
        .survivors("K10")
        .survivor("A1", lamps)
        .printed(32)
        .board()
        .turn("");
    assert_eq!(fight.clone().run("?").offered(), ["Torch", "Lamp"]);
    let fight = fight.run("Lamp").acts("Ada, pass, pass").turn("");
    assert_eq!(fight.now().stat(BRAM, Stat::Luck), 0);
    assert_eq!(
        fight
            .acts("Ada, pass, pass")
            .turn("")
            .now()
            .stat(BRAM, Stat::Luck),
        1
    );
}

#[test]
fn a_weapon_that_has_wounded_needs_a_ten_at_the_shell() {
    let rules = r#"triggers: [
        Trigger(on: Wounded, play: [ChangeGear(which: InUse, change: Tag("dulled"))]),
        Trigger(on: Before(Wound), when: All([With("dulled"), AtLocation("shell"),
        Test("roll < 10")]), play: [Cancel])]"#;
    let case = case()
        .with_trait("Grit", rules)
        .location("Shell", r#"copies: 8, tags: ["shell"]"#)
        .location("Leg", "copies: 2");
    let fight = case
        .printed(33)
        .board()
        .attack("6, Shell, 8")
        .attack("6, Shell, 9");
    assert_eq!(fight.wounds(), 1);
    assert_eq!(fight.attack("6, Shell, 10").attack("6, Leg, 8").wounds(), 3);
}

#[test]
fn gear_shatters_and_a_weapon_is_dropped() {
    let status = r#"statuses: [Ability(name: "Disarmed",
        play: [ChangeGear(which: Chosen, tagged: "weapon", change: Disable, until: ThisLeavesPlay)],
        actions: [Action(name: "Pick it up", cost: [Activation], play: [Discard])])]"#;
    let case = on_ada(
        r#"ChangeGear(which: Random, tagged: "fragile", change: Archive), Give("Disarmed")"#,
    )
    .monster(status);
    let gear = r#"gear: [Gear(name: "Map"), Gear(name: "Jar", tags: ["fragile"]),
        Gear(name: "Lens", tags: ["fragile"])]"#;
    let fight = case.ada(gear).printed(34).board().run("2");
    assert_eq!(fight.archived(ADA), "Lens");
    assert!(!fight.clone().acts("?").offers("Stone"));
    assert!(fight.acts("Pick it up, pass").acts("?").offers("Stone"));
}
