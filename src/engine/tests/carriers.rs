//! Modifiers, triggers, actions and `discard_on` mean the same on everything that stays.

use super::{ADA, BRAM, Case, ScriptedFight, case, on_ada, steps};
use crate::monster::BodyPart::{Body, Head};
use crate::monster::{Attribute, Stat};

const RULES: &str = r#"while_in_play: [Damage(1)], discard_on: [Signal("go")],
    triggers: [Trigger(on: Signal("hello"), play: [Note("heard")])],
    actions: [Action(name: "Poke", cost: [Activation], play: [Note("poked")])]"#;

/// A monster whose test card runs `play`, and which can set off and dismiss [`RULES`].
fn signalling(play: &str) -> Case {
    on_ada(play)
        .special("Hello", r#"play: [Signal("hello")]"#)
        .special("Go", r#"play: [Signal("go")]"#)
}

#[track_caller]
fn carries_the_rules(fight: ScriptedFight) {
    let damage = |fight: &ScriptedFight| fight.now().bonus(Attribute::Damage, Some(ADA));
    let fight = fight.play_card("Hello", "").acts("Poke, pass");
    assert_eq!((fight.notes(), damage(&fight)), ("heard, poked".into(), 1));
    let fight = fight.play_card("Go", "").play_card("Hello", "");
    assert_eq!((fight.notes(), damage(&fight)), ("heard, poked".into(), 0));
    assert!(!fight.acts("?").offers("Poke"));
}

#[test]
fn on_a_status() {
    let status = format!(r#"statuses: [Ability(name: "S", {RULES})]"#);
    carries_the_rules(signalling(r#"Give("S")"#).monster(&status).board().run(""));
}

#[test]
fn on_a_mark() {
    let mark = format!(r#"marks: [Ability(name: "m", {RULES})]"#);
    carries_the_rules(
        signalling(r#"Gain(stat: Mark("m"), amount: 1)"#)
            .monster(&mark)
            .board()
            .run(""),
    );
}

#[test]
fn on_terrain() {
    let terrain = format!(r#"terrain: [Terrain(name: "T", at: ["K11"], {RULES})]"#);
    carries_the_rules(signalling("").monster(&terrain).board());
}

#[test]
fn on_a_minion() {
    let minion = format!(
        r#"minions: [Minion(name: "M", movement: 1, toughness: 1, limit: 1, action: [], {RULES})]"#
    );
    carries_the_rules(
        signalling(r#"Spawn(minion: "M", at: At("K11"))"#)
            .monster(&minion)
            .board()
            .run(""),
    );
}

#[test]
fn on_a_persistent_injury() {
    let location = format!(r#"copies: 2, critical: [], persistent_injury: "I", {RULES}"#);
    carries_the_rules(
        signalling("")
            .location("L", &location)
            .board()
            .attack("6, L, 10"),
    );
}

#[test]
fn on_kit() {
    carries_the_rules(
        signalling("")
            .ada(&format!(r#"gear: [Gear(name: "G", {RULES})]"#))
            .board(),
    );
    carries_the_rules(signalling("").weapon(RULES).board());
    carries_the_rules(signalling("").with_art(RULES).board());
}

#[test]
fn kit_is_borrowed_by_name() {
    let kit = crate::format::bundled::LIBRARIES
        .iter()
        .find(|it| it.name == "kit")
        .unwrap()
        .source();
    let name = kit
        .text
        .split("Ability(")
        .nth(1)
        .unwrap()
        .split('"')
        .nth(1)
        .unwrap();
    let fight = case().ada(&format!("kit: [{name:?}]")).board();
    let places = 0..fight.matchup.survivor(ADA).kit.len() as u8;
    assert!(
        places
            .into_iter()
            .any(|place| fight.now().kit(ADA, place).name == name)
    );
}

/// Which of Ada (the holder), Bram (beside her) and Cleo (far off) may use an action.
fn users(by: &str) -> [bool; 3] {
    let rules = format!(r#"actions: [Action(name: "Poke", by: {by}, play: [])]"#);
    let fight = case().with_art(&rules).survivors("K11 A1").board();
    ["Ada", "Bram", "Cleo"].map(|who| {
        let asked = fight.clone().acts(&format!("{who}, ?"));
        asked.offers("Poke") || asked.offers("Poke on Ada")
    })
}

#[test]
fn an_action_says_who_may_use_it() {
    assert_eq!(users("Holder"), [true, false, false]);
    assert_eq!(users("Neighbor"), [false, true, false]);
    assert_eq!(users("HolderOrNeighbor"), [true, true, false]);
    assert_eq!(users("Anyone"), [true, true, true]);
}

#[test]
fn an_action_picks_its_target_and_charges_its_user() {
    let rules = r#"actions: [Action(name: "Rant", cost: [Tokens(Insanity, 2)],
        on: [NearTarget(2), Not(User)], play: [Bleed(1)])]"#;
    let fight = case()
        .ada(&format!("insanity: 3, {}", Case::art(rules)))
        .survivors("K12 A1")
        .board();
    let asked = fight.clone().acts("Ada, ?");
    assert!(!asked.offers("Rant") && !asked.offers("Rant on Cleo"));
    let fight = fight.acts("Ada, Rant on Bram, ?");
    assert_eq!(
        (
            fight.bleeding(),
            fight.stat(ADA, Stat::Insanity),
            fight.offers("Rant on Bram")
        ),
        ("Bram".into(), 1, false)
    );
}

#[test]
fn a_limit_lasts_for_its_period() {
    let runs = |period| {
        let rules = format!(
            r#"triggers: [Trigger(on: PerfectHit, once_per: {period}, play: [Note("x")])]"#
        );
        let twice = |fight: ScriptedFight| {
            (0..2).fold(fight, |fight, _| fight.attack("10 10, Hide, Hide, 1 1"))
        };
        let fight = case().with_trait("T", &rules).weapon("speed: 2").board();
        twice(twice(fight.turn("")).acts("pass").turn(""))
            .script
            .notes
            .len()
    };
    assert_eq!(["Attack", "Round", "Fight"].map(runs), [4, 2, 1]);
}

#[test]
fn each_ban_takes_away_its_own_options() {
    let lost = |ban: &str| {
        let art = Case::art(&format!("while_in_play: [Cannot({ban})]"));
        let case = case()
            .actions("Dash, Encourage")
            .weapon("keywords: [Block(1)]")
            .survivor(
                "A1",
                &format!(
                    "survival: 1, {art}, {}",
                    Case::stone("keywords: [Block(1)]")
                ),
            );
        let asked = case.board().turn("").knock_down(ADA).acts("Bram, ?");
        let options = ["block", "Bram dashes A2", "Bram encourages Ada"];
        options
            .into_iter()
            .filter(|it| !asked.offers(it))
            .collect::<Vec<_>>()
    };
    assert_eq!(lost("Activate"), ["block"]);
    assert_eq!(lost("Dash"), ["Bram dashes A2"]);
    assert_eq!(lost("Encourage"), ["Bram encourages Ada"]);
    let fight = case()
        .with_art("while_in_play: [Cannot(Stand)]")
        .board()
        .knock_down(ADA);
    assert!(fight.acts("").turn("").is_down(ADA));
}

#[test]
fn a_grant_lasts_until_the_next_act() {
    let fight =
        on_ada("Grant(modifiers: [Range(2), Armor(amount: 2, location: Head)], until: NextAct)")
            .survivors("K12")
            .board()
            .run("")
            .turn("");
    assert_eq!(
        (
            fight.armor(ADA, Head),
            fight.armor(ADA, Body),
            fight.now().range(ADA, 0)
        ),
        (2, 0, Some(3))
    );
    assert!(!fight.acts("?").offers("Stone"));
}

#[test]
fn a_survivor_can_be_no_threat_and_a_location_impervious() {
    let case = steps("PickTarget([[Closest, Threat]]), Bleed(1)")
        .with_art("while_in_play: [NoThreat, Impervious]");
    let fight = case.survivors("A1").board().run("").attack("6, Hide, 9");
    assert_eq!((fight.bleeding(), fight.wounds()), ("Bram".into(), 0));
}

#[test]
fn filters_ask_about_statuses_tags_and_amounts() {
    let picked = |filter: &str| {
        let play = format!(
            r#"ForEach(who: [Furthest], play: [Give("S"), PriorityTarget]),
                ForEach(who: [{filter}], play: [Bleed(1)])"#
        );
        let case = steps(&play).monster(r#"statuses: [Ability(name: "S", tags: ["cursed"])]"#);
        case.ada("courage: 2")
            .survivors("A1")
            .board()
            .turn("")
            .run("")
            .bleeding()
    };
    for filter in [
        r#"Has("S")"#,
        r#"Tagged("cursed")"#,
        "HasPriority",
        r#"LeastOf("target(courage)")"#,
    ] {
        assert_eq!(picked(filter), "Bram", "{filter}");
    }
    assert_eq!(picked(r#"Where(Test("target(courage) > 1"))"#), "Ada");
    assert_eq!(picked("Controller"), "Ada");
}

#[test]
fn gear_is_disabled_and_enabled_all_at_once() {
    let case = on_ada("ChangeGear(which: All, change: Disable)").special(
        "Mend",
        "play: [PickTarget([[Closest]]), ChangeGear(which: All, change: Enable)]",
    );
    let gear =
        |name| format!(r#"Gear(name: "{name}", while_in_play: [Bonus(stat: Luck, amount: 1)])"#);
    let fight = case
        .ada(&format!("gear: [{}, {}]", gear("A"), gear("B")))
        .board()
        .run("");
    assert_eq!(fight.now().stat(ADA, Stat::Luck), 0);
    assert_eq!(fight.play_card("Mend", "").now().stat(ADA, Stat::Luck), 2);
}

#[test]
pub(super) fn tokens_are_cleared_by_sign_but_a_permanent_gain_stays() {
    let left = |sign| {
        let play = format!(
            "Gain(stat: Luck, amount: 1), Gain(stat: Speed, amount: -1), Gain(stat: Strength, \
                amount: 1, permanent: true),
            MonsterGains(modifier: Damage(1)), MonsterGains(modifier: Evasion(-1)), \
            ClearTokens(sign: {sign}), ClearMonsterTokens(sign: {sign})"
        );
        let fight = on_ada(&play).board().run("");
        let monsters =
            [Attribute::Damage, Attribute::Evasion].map(|it| fight.now().bonus(it, None));
        (
            [Stat::Luck, Stat::Speed, Stat::Strength].map(|it| fight.stat(ADA, it)),
            monsters,
        )
    };
    assert_eq!(left("Both"), ([0, 0, 1], [0, 0]));
    assert_eq!(left("Positive"), ([0, -1, 1], [0, -1]));
    assert_eq!(left("Negative"), ([1, 0, 1], [1, 0]));
}

#[test]
pub(super) fn armor_is_added_and_one_location_healed() {
    let play = "Suffer(damage: 1, location: Body), Suffer(damage: 2, location: Legs), \
        HealInjuries(location: Body),
        AddArmor(amount: 1), AddArmor(amount: 2, location: Head)";
    let fight = on_ada(play).survivors("K10 A1").board().run("");
    assert_eq!(
        (
            fight.armor(ADA, Head),
            fight.armor(ADA, Body),
            fight.armor(BRAM, Body)
        ),
        (3, 1, 0)
    );
    assert_eq!(fight.showdown()[ADA].empty_boxes(Body), 2);
}

#[test]
pub(super) fn the_designers_own_words_run_their_steps() {
    assert_eq!(
        on_ada(r#"Says("Ouch.", [Bleed(1)])"#)
            .board()
            .run("")
            .bleeding(),
        "Ada"
    );
}

#[test]
fn the_death_of_a_minion_is_heard() {
    let minion = r#"minions: [Minion(name: "M", movement: 1, toughness: 1, limit: 1, size: (2,
        1), action: [])]"#;
    let case = steps(r#"Spawn(minion: "M", at: At("I10"))"#)
        .monster(minion)
        .on("MinionDies", r#"Note("dead")"#);
    let fight = case.survivors("K10").board().run("");
    assert_eq!(fight.acts("minion 0, 6 5, pass").notes(), "dead");
}

#[test]
fn filters_tell_the_user_from_whom_the_event_is_about() {
    let bleeding = |who: &str| {
        let rules = format!(
            "triggers: [Trigger(on: SurvivorKnockedDown, about: [], play: [ForEach(who: [{who}], \
                play: [Bleed(1)])])]"
        );
        on_ada("Bash")
            .ada("")
            .survivor("A1", &Case::art(&rules))
            .board()
            .run("")
            .bleeding()
    };
    assert_eq!(
        (bleeding("Involved"), bleeding("User")),
        ("Ada".into(), "Bram".into())
    );
}

#[test]
fn only_the_weapon_in_use_is_lost() {
    let case = case().location(
        "Maw",
        "copies: 2, reflex: [ChangeGear(which: InUse, change: Archive)]",
    );
    let fight = case
        .ada(r#"gear: [Gear(name: "Map")]"#)
        .board()
        .attack("6, Maw, 1");
    assert_eq!(fight.archived(ADA), "Stone");
}

#[test]
fn damage_that_another_takes_sets_off_nothing_after_it() {
    let attack = "ForEach(who: [Furthest], play: [Attack(speed: 1, accuracy: 2, damage: 1, \
        location: Body, after_damage: [Bleed(1)])])";
    let fight = |rules| {
        steps(attack)
            .with_art(rules)
            .survivor("K11", "")
            .board()
            .run("5")
    };
    let guard = "triggers: [(on: Before(Damage), about: [Neighbor], play: [Retarget])]";
    assert_eq!(fight("").bleeding(), "Bram");
    assert_eq!(fight(guard).bleeding(), "");
}

#[test]
fn an_extra_dodge_can_be_spent_on_the_same_attack() {
    let attack = "Attack(speed: 3, accuracy: 2, damage: 1, location: Body)";
    let art = Case::art("while_in_play: [ExtraUses(Dodge, 1)]");
    let ada = format!("survival: 3, armor: Armor(body: 5), {art}");
    let fight = on_ada(attack)
        .ada(&ada)
        .board()
        .run("5 5 5, dodge Body, dodge Body");
    assert_eq!(
        (fight.armor(ADA, Body), fight.stat(ADA, Stat::Survival)),
        (4, 1)
    );
}

#[test]
fn a_when_sees_what_another_when_has_changed() {
    let art = "while_in_play: [When(TargetIs([Adjacent]), [InBlindSpot]),
        When(TargetIs([InBlindSpot]), [Bonus(stat: Strength, amount: 2)])]";
    let strength = |at| {
        let fight = case().survivor(at, &Case::art(art)).board();
        fight.now().stat(ADA, Stat::Strength)
    };
    assert_eq!([strength("K10"), strength("K12")], [2, 0]);
}
