//! What can be heard after it has happened, and the facts that come with it.

use super::{ADA, BRAM, Case, case, heard, on_ada, steps};
use crate::engine::Pile;
use crate::monster::Stat;

/// Adds a trait that notes `heard` for each `event` that passes the trigger's other `fields`.
fn listening(case: Case, event: &str, fields: &str) -> Case {
    let trigger = format!(r#"triggers: [Trigger(on: {event}, play: [Note("heard")], {fields})]"#);
    case.with_trait("Ears", &trigger)
}

#[test]
fn each_step_is_heard_after_it() {
    for (play, what) in [
        ("WoundSelf(1), Heal(1)", "Heal"),
        (
            "Move(to: Back, spaces: 1), MayMove(spaces: 1, way: Due(South), must: true)",
            "SurvivorMove",
        ),
        (r#"PutInPlay("Fury")"#, "Arrival"),
        (
            r#"PutInPlay("Fury"), Send(what: Cards([Named("Fury")]))"#,
            "Leaving",
        ),
        ("KnockDown, Stand", "Stand"),
        ("Doom", "Doom"),
        ("PriorityTarget", "Priority"),
        ("Turn(Around)", "Turning"),
        ("MonsterGains(modifier: Speed(1))", "MonsterTokens"),
        (
            r#"Put(what: Target, at: At("A1")), MoveAndAttack(speed: 1, accuracy: 2, damage: 1)"#,
            "FallingShort",
        ),
        ("BasicAction", "BasicAction"),
        ("Instinct", "Instinct"),
        ("Shuffle", "Shuffle"),
        ("Award(count: 1, from: Basic)", "Award"),
    ] {
        let case = on_ada(play)
            .monster(r#"basic_action: [], instinct: Instinct(name: "Sniff", play: [])"#)
            .special("Fury", "kind: Mood");
        let fight = listening(case, &format!("After({what})"), "")
            .board()
            .run("");
        assert_eq!(fight.notes(), "heard", "{what}");
    }
}

#[test]
fn the_monster_is_heard_to_stand_and_a_survivor_to_use_an_action() {
    let fight = listening(steps("MonsterFalls"), "After(MonsterStand)", "")
        .board()
        .run("");
    assert_eq!(
        (fight.notes(), fight.turn("").notes()),
        (String::new(), "heard".into())
    );
    let art = case().with_art(r#"actions: [Action(name: "Hum", cost: [Activation], play: [])]"#);
    assert_eq!(
        listening(art, "After(Action)", "")
            .board()
            .acts("Hum, pass")
            .notes(),
        "heard"
    );
}

#[test]
fn an_injury_is_heard_with_its_gravity_and_its_location() {
    let gravity = |play: &str| {
        let event = "After(Injury), when: HitOn(Body)";
        let case = on_ada(play).on(event, r#"Gain(stat: Courage, amount: "amount")"#);
        let fight = case.ada("armor: Armor(body: 1)").board().run("");
        fight.stat(ADA, Stat::Courage)
    };
    let harms = [
        "Suffer(damage: 1, location: Body)",
        "Suffer(damage: 2, location: Body)",
        "Suffer(damage: 3, location: Body)",
        "SevereInjury(location: Body, row: 10)",
        "Suffer(damage: 1, location: Arms)",
    ];
    assert_eq!(harms.map(gravity), [0, 1, 2, 3, 0]);
}

#[test]
fn only_damage_that_passes_armor_injures() {
    let bleeding = |deed: &str| {
        let play = format!(
            "ForEach(who: [], play: [Suffer(damage: 1, location: Body)]),
            ForEach(who: [ThisRound({deed})], play: [Bleed(1)])"
        );
        let case = steps(&play).ada("armor: Armor(body: 1)").survivor("A1", "");
        case.board().run("").bleeding()
    };
    assert_eq!(["Damaged", "Injured"].map(bleeding), ["Ada, Bram", "Bram"]);
}

#[test]
fn a_card_that_would_be_played_can_be_stopped() {
    let case = case()
        .card("Sulk", r#"kind: Mood, play: [Note("sulk")]"#)
        .card("Stab", r#"play: [Note("stab")]"#)
        .with_trait(
            "Numb",
            "triggers: [Trigger(on: Before(Play), of: Cards([Is(Mood)]), play: [Cancel])]",
        )
        .deck("Sulk, Stab");
    let fight = case.alone().turn("").turn("");
    assert_eq!((fight.notes(), fight.health()), ("stab".into(), 3));
}

#[test]
fn a_reaction_says_which_it_is() {
    let notes = |origin: &str, roll: &str| {
        let case = case().location(
            "Paw",
            "on_wound: [Calm], on_failure: [Calm], reflex: [Calm]",
        );
        let case = listening(case, "Before(Reaction)", &format!("when: From({origin})"));
        case.board()
            .attack(&format!("6, Paw, {roll}"))
            .script
            .notes
            .len()
    };
    let counts = ["Wound", "Failure", "Reflex"].map(|it| (notes(it, "8"), notes(it, "2")));
    assert_eq!(counts, [(1, 0), (0, 1), (1, 1)]);
}

#[test]
fn a_survival_action_says_which_it_is() {
    let notes = |origin: &str, script: &str| {
        let case = on_ada("Attack(speed: 1, accuracy: 2, damage: 1, location: Body), Flow")
            .actions("Dodge, Surge")
            .ada("survival: 1");
        let case = listening(case, "SurvivalAction", &format!("when: From({origin})"));
        case.board().run(script).script.notes.len()
    };
    let (dodging, surging) = ("5, dodge Body", "1, Ada surges Stone, 1");
    let counts = ["Dodge", "Surge"].map(|it| (notes(it, dodging), notes(it, surging)));
    assert_eq!(counts, [(1, 0), (0, 1)]);
}

#[test]
fn a_trigger_can_ask_what_is_under_way() {
    // Whether it holds in a surge's attack, as the monster's turn ends, and in an ordinary attack.
    let holds = |condition: &str| {
        let note = |text| format!(r#"If(when: {condition}, then: [Note("{text}")])"#);
        let case = case()
            .card("Wait", "play: [Flow]")
            .deck("Wait, Idle")
            .on("TurnEnd", &note("end"))
            .on("Before(Hits)", &note("attack"))
            .on("SurvivorStartsAct", &note("act"))
            .on("RoundEnd", &note("round"));
        let fight = case.actions("Surge").ada("survival: 1").board();
        fight
            .turn("Ada surges Stone, 1")
            .acts("Stone, 1, pass")
            .notes()
    };
    assert_eq!(holds("During(Surge)"), "attack");
    assert_eq!(holds("During(Attack)"), "attack, attack");
    assert_eq!(holds("During(MonsterTurn)"), "attack, end");
    assert!(holds("During(SurvivorsTurn)").starts_with("act, attack"));
    assert_eq!(holds("Exists(Survivors([Is(Acting)]))"), "act, attack");
    assert_eq!(holds("Exists(Survivors([Is(Finished)]))"), "round");
}

#[test]
fn tokens_that_reach_a_number_are_heard_by_their_carrier() {
    let rules = r#"triggers: [Trigger(on: Wounded, play: [PutTokens(on: This, amount: 1)]),
        Trigger(on: Reaches(Tokens, 2), play: [Note("full")])]"#;
    let fight = case().with_trait("Grudge", rules).board().wound("");
    assert_eq!(
        (fight.notes(), fight.wound("").wound("").notes()),
        (String::new(), "full".into())
    );
}

#[test]
fn a_card_can_add_a_survival_action() {
    let rules = "triggers: [Trigger(on: SurvivalChance, optional: true, cost: [Survival(1)],
        once_per: Round, each: true, play: [Gain(stat: Insanity, amount: 1)])]";
    let case = steps("Flow, Flow").with_trait("Scream", rules);
    let fight = case
        .ada("survival: 2")
        .survivor("A1", "survival: 2")
        .board()
        .run("yes, yes");
    assert_eq!(
        [ADA, BRAM].map(|who| fight.stat(who, Stat::Insanity)),
        [1, 1]
    );
}

#[test]
fn an_action_can_be_limited_for_each_survivor() {
    let rules =
        r#"actions: [Action(name: "Pray", once_per: Fight, each: true, play: [Note("x")])]"#;
    let fight = case()
        .with_trait("Shrine", rules)
        .survivors("K10 A1")
        .board();
    assert_eq!(fight.acts("Ada, Pray, pass, Pray, pass").notes(), "x, x");
}

#[test]
fn a_rule_can_wait_every_time_until_it_ends() {
    let later =
        r#"Later(rule: Trigger(on: Wounded, play: [Note("x")]), every: true, until: EndOfRound)"#;
    let fight = steps(later).board().turn("").run("").wound("").wound("");
    assert_eq!(fight.acts("pass").wound("").notes(), "x, x");
}

#[test]
fn an_attack_or_an_act_can_be_cut_short() {
    let after = |play: &str| {
        let case = case().location("Paw", &format!("copies: 2, reflex: [{play}]"));
        case.weapon("speed: 2").board()
    };
    let fight = after("End(Attack)").acts("Stone, 6 6, Paw, Paw, 8, K11");
    assert_eq!((fight.wounds(), fight.at(ADA)), (1, "K11".into()));
    let fight = on_ada("End(Act)").board().turn("").run("").acts("");
    assert_eq!(heard!(fight, SurvivorAttacks { .. }), 0);
}

#[test]
fn a_location_can_act_before_the_roll_and_see_the_others_drawn() {
    let before = r#"copies: 2, before_roll: [
        If(when: Test("locations(drawn) > 1"), then: [
            Each(of: Locations([In(Drawn)]), play: [Note("x")]), Cancel])]"#;
    let fight = case().location("Mist", before).weapon("speed: 2").board();
    let fight = fight.attack("6 6, Mist, Mist, 8");
    assert_eq!((fight.wounds(), fight.notes()), (1, "x, x".into()));
}

#[test]
fn only_that_card_is_moved() {
    let case = case().card("Stab", "").deck("Idle, Stab").with_trait(
        "Hoard",
        r#"triggers: [Trigger(on: CardPlayed, of: Cards([Named("Stab")]),
            play: [MoveCards(which: That, from: Discard, to: Track("pile"))])]"#,
    );
    assert_eq!(case.alone().turn("").turn("").pile(Pile::Discard), "Idle");
}

#[test]
fn doom_and_the_priority_token_can_be_refused() {
    let rules =
        "triggers: [Trigger(on: Before(Doom), also_on: [Before(Priority)], play: [Cancel])]";
    let fight = on_ada("Doom, PriorityTarget")
        .with_art(rules)
        .board()
        .run("");
    assert_eq!(
        heard!(fight, Doomed(_)) + heard!(fight, TakesPriority(_)),
        0
    );
}

#[test]
fn an_attack_is_heard_at_each_stage_with_its_facts() {
    let attacked = |event, fields, script| {
        let case = case()
            .location("Eye", "copies: 4, critical: []")
            .weapon("speed: 2");
        listening(case, event, fields)
            .board()
            .attack(script)
            .script
            .notes
            .len()
    };
    let fumbled = r#"when: Test("ones > 0")"#;
    assert_eq!(attacked("After(Hits)", fumbled, "1 2"), 1);
    assert_eq!(attacked("After(Hits)", fumbled, "2 2"), 0);
    assert_eq!(
        attacked("Before(Wound)", "when: From(Critical)", "6 2, Eye, 10"),
        1
    );
    assert_eq!(
        attacked("Before(Wound)", "when: From(Critical)", "6 2, Eye, 8"),
        0
    );
    let rules = "triggers: [Trigger(on: After(Locations), play: [
        Send(what: Locations([In(Drawn), Is(FirstStrike)]), to: Discard)])]";
    let case = case()
        .location("Fang", "first_strike: true")
        .location("Leg", "");
    assert_eq!(
        case.clone()
            .with_art(rules)
            .board()
            .attack("6, Fang")
            .wounds(),
        0
    );
    let redrawing = "triggers: [Trigger(on: After(Locations), once_per: Attack, play: [
        Send(what: Locations([In(Drawn)]), to: Discard), DrawLocation])]";
    assert_eq!(
        case.with_art(redrawing)
            .board()
            .attack("6, Fang, Leg, 8")
            .wounds(),
        1
    );
}

#[test]
fn a_move_is_heard_before_the_attack_that_follows_it() {
    let case = on_ada("MoveAndAttack(speed: 1, accuracy: 9, damage: 1)")
        .on("After(MonsterMove)", "MonsterGains(modifier: Speed(1))");
    let fight = case.survivors("K13").board().run("2 2");
    assert_eq!(heard!(fight, MonsterAttacks { faces: [2, 2], .. }), 1);
}
