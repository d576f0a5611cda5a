//! Situations 48 to 52: terrain with rules and states, and what a level sets up and awards.

use crate::engine::tests::{ADA, Case, ScriptedFight, case, steps};
use crate::monster::Stat;

fn with_candles(case: Case, at: &str) -> Case {
    case.monster(&format!(
        r#"terrain: [Terrain(name: "Candle", at: [{at}], states: [
            Ability(name: "Lit", while_in_play: [Toughness(1)],
                actions: [Action(name: "Snuff", cost: [Activation],
                play: [SetState(to: "Snuffed")])]),
            Ability(name: "Snuffed")])]"#
    ))
}

#[test]
pub(crate) fn each_lit_candle_toughens_it() {
    let fight = with_candles(case(), r#""K11", "A1""#).printed(48).board();
    assert_eq!(fight.now().toughness(None), 10);
    let fight = fight.acts("Snuff, pass");
    assert_eq!(fight.now().toughness(None), 9);
    assert!(!fight.acts("?").offers("Snuff"));
}

#[test]
fn a_minion_spawns_only_beside_a_near_lit_candle() {
    let case = steps(r#"Spawn(minion: "Moth", at: BesideTerrain(terrain: "Lit", within: 3))"#)
        .monster(
            r#"minions: [Minion(name: "Moth", movement: 3, toughness: 5, limit: 2, action: [])]"#,
        );
    let fight = with_candles(case, r#""K12", "A1""#)
        .survivors("L12")
        .printed(49)
        .board();
    assert_eq!(fight.clone().run("").minions(), "K11");
    assert_eq!(fight.acts("Snuff, pass").run("").minions(), "");
}

#[test]
fn pools_soak_and_reeds_cover() {
    let terrain = r#"terrain: [
        Terrain(name: "Pool", at: ["K12"], triggers: [Trigger(on: SurvivorEndsMove,
        about: [NearThis(0)],
            play: [Gain(stat: Mark("soaked"), amount: 1)])]),
        Terrain(name: "Reeds", at: ["K13"], while_in_play: [Bonus(stat: Evasion, amount: 2)])]"#;
    let fight = case().monster(terrain).printed(50).board();
    let after = |to| {
        let fight = fight.clone().acts(to);
        (fight.mark(ADA), fight.now().stat(ADA, Stat::Evasion))
    };
    assert_eq!((after("K12, pass"), after("K13, pass")), ((1, 0), (0, 2)));
}

#[test]
fn a_level_adds_random_terrain_and_stacks_a_location() {
    let case = case()
        .monster(
            r#"terrain: [Terrain(name: "Nest"), Terrain(name: "Rock", random: true),
            Terrain(name: "Bush", random: true)]"#,
        )
        .location("Eye", "")
        .location("Leg", "")
        .level(r#"random_terrain: 2, top_locations: ["Eye"]"#);
    let fight = ScriptedFight::new(case.printed(51).matchup(true)).set_up("2, 1 1, 1, 3 3");
    assert_eq!(
        (fight.pieces(), fight.top_locations()),
        ("Bush A1, Rock C3".into(), "Eye".into())
    );
}

#[test]
fn victory_is_rewarded_by_level() {
    let rewards =
        r#"life: 1, rewards: [Award(count: 4, from: Basic), Award(count: "2 + 2 * level")]"#;
    let won = |case: Case| case.board().wound("").showdown().resources;
    assert_eq!(won(case().level(rewards).printed(52)), 8);
    assert_eq!(won(case().level(rewards).level("number: 3")), 12);
}
