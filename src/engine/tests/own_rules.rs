//! The game's own rules, where a file redraws them.

use super::{ADA, ScriptedFight, case, on_ada, steps};
use crate::monster::Stat;

#[test]
fn each_of_the_monsters_numbers_can_be_fixed_and_its_tokens_cleared() {
    for number in [
        "Speed",
        "Accuracy",
        "Damage",
        "Toughness",
        "Movement",
        "Evasion",
        "Luck",
    ] {
        let name = number.to_lowercase();
        let play = format!(
            r#"MonsterGains(modifier: {number}(3)), MonsterGains(modifier: Speed(1)),
            MonsterGains(modifier: Luck(1)), ClearMonsterTokens(of: {number}, count: 2),
            AddCounter("left", "monster(tokens({name})) + 10 * monster(tokens(+))")"#
        );
        let own = if ["Speed", "Luck"].contains(&number) {
            2
        } else {
            1
        };
        assert_eq!(steps(&play).board().run("").counter(), 30 + own, "{number}");
    }
    let case = steps("Move(to: Back)").tokens("Movement(1), Exactly(Movement, 2)");
    assert_eq!(case.board().run("").monster(), "K6 South");
}

#[test]
fn a_zone_can_be_the_blind_spot() {
    let case = steps("ForEach(who: [InBlindSpot], play: [Bleed(1)])")
        .monster(r#"zones: [Zone(name: "Chin", shape: ["XX", "MM", "MM"])]"#)
        .tokens(r#"BlindSpot("Chin")"#);
    assert_eq!(case.survivors("K10 K7").board().run("").bleeding(), "Ada");
}

#[test]
fn a_fixed_zone_stays_put_and_can_be_where_the_survivors_start() {
    let case = steps(r#"Turn(Around), ForEach(who: [InZone("Camp")], play: [Bleed(1)])"#).monster(
        r#"zones: [Zone(name: "Camp", at: "B2", shape: ["X"])], start: Start(zone: "Camp")"#,
    );
    let fight = case.survivor("", "").board().run("");
    assert_eq!(
        (fight.at(ADA), fight.bleeding()),
        ("B2".into(), "Ada".into())
    );
}

#[test]
fn terrain_is_scattered_only_where_its_filters_allow() {
    let on = r#"scatter_on: [Is(InCorner), InZone("Camp")]"#;
    let pieces = |own: &str, level: &str| {
        let fields = format!(
            r#"zones: [Zone(name: "Camp", at: "A1", shape: ["XX"])],
            terrain: [Terrain(name: "Pot", {own})]"#
        );
        let matchup = case().monster(&fields).level(level).matchup(true);
        ScriptedFight::new(matchup).set_up("9 9").pieces()
    };
    assert_eq!(pieces(&format!("scattered: 1, {on}"), ""), "Pot A1");
    let level = format!(r#"terrain: [Pieces(terrain: "Pot", scattered: 1, {on})]"#);
    assert_eq!(pieces("", &level), "Pot A1");
}

#[test]
fn a_survivor_is_pushed_or_put_any_way() {
    let at = |play: &str| on_ada(play).survivors("E8").board().run("").at(ADA);
    let pushed = |way| at(&format!("Push(spaces: 2, way: {way})"));
    assert_eq!(pushed("Toward(On(Monster))"), "G8");
    assert_eq!(pushed("AwayFrom(On(Monster))"), "C8");
    assert_eq!(pushed("Due(North)"), "E6");
    assert_eq!(pushed("Ahead"), "E10");
    assert_eq!(at("Put(what: Target, at: Near(Monster))"), "J8");
    assert_eq!(
        at("Knockback(2), Put(what: Target, at: SurvivorsStart)"),
        "E8"
    );
}

#[test]
fn each_lasting_injury_has_its_effect_from_the_start() {
    let with = |injury: &str| {
        let case = steps(&format!(
            "ForEach(who: [Suffered({injury})], play: [Bleed(1)])"
        ));
        let fight = case.ada(&format!("injuries: [{injury}]")).board().run("");
        assert_eq!(fight.bleeding(), "Ada");
        [
            Stat::Movement,
            Stat::Accuracy,
            Stat::Strength,
            Stat::Evasion,
        ]
        .map(|it| fight.stat(ADA, it))
    };
    assert_eq!(with("Deafness"), [5, 0, 0, -1]);
    assert_eq!(with("LostEye"), [5, -1, 0, 0]);
    assert_eq!(with("LostArm"), [5, 0, 0, 0]);
    assert_eq!(with("BrokenArm"), [5, -1, -1, 0]);
    assert_eq!(with("DestroyedBack"), [3, 0, 0, 0]);
    assert_eq!(with("BrokenLeg"), [4, 0, 0, 0]);
    assert_eq!(with("BrokenHip"), [4, 0, 0, 0]);
    let swiped = |injury: &str, script| {
        let case = on_ada("Attack(speed: 1, accuracy: 2, damage: 1, location: Body)");
        case.ada(&format!("survival: 1, injuries: [{injury}]"))
            .board()
            .run(script)
            .stat(ADA, Stat::Survival)
    };
    assert_eq!(
        (
            swiped("BrokenHip", "5"),
            swiped("BrokenLeg", "5, dodge Body")
        ),
        (1, 0)
    );
}
