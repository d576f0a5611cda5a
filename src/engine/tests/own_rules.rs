//! The game's own rules, where a file redraws them.

use super::{ADA, BRAM, CLEO, Case, ScriptedFight, case, heard, on_ada, steps};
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
            r#"MonsterGains(modifier: Speed(1)), MonsterGains(modifier: Luck(1)),
            MonsterGains(modifier: {number}(3)), ClearMonsterTokens(of: {number}, count: 2),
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
    assert_eq!(at("Turn(Around), Push(spaces: 2, way: Ahead)"), "E6");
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

#[test]
pub(super) fn the_priority_token_can_be_lost() {
    let play = "PriorityTarget, LosePriority, ForEach(who: [HasPriority], play: [Bleed(1)])";
    assert_eq!(on_ada(play).board().run("").bleeding(), "");
}

#[test]
fn a_token_can_last_through_the_monsters_next_turn() {
    let daze = "SurvivorsTurnStart";
    let case = case()
        .on(
            daze,
            "MonsterGains(modifier: Speed(1), until: EndOfMonsterTurn)",
        )
        .on("TurnEnd", r#"AddCounter("seen", "monster(speed)")"#);
    let fight = case.board().turn("").acts("pass").turn("");
    assert_eq!(fight.acts("pass").turn("").counter(), 2);
}

#[test]
fn all_may_be_threats_who_pass_a_test() {
    let case = steps("ForEach(who: [Threat], play: [Bleed(1)])").with_trait(
        "Keen",
        "while_in_play: [When(TargetIs([Adjacent]), [AllAreThreats])]",
    );
    let fight = case
        .survivors("K10 A1")
        .board()
        .knock_down(ADA)
        .knock_down(BRAM);
    assert_eq!(fight.run("").bleeding(), "Ada");
}

#[test]
fn a_move_away_ends_further_from_the_whole_base() {
    let case = on_ada("MayMove(spaces: 3, way: AwayFrom(On(Monster)))");
    let asked = case.survivors("J7").board().run("?");
    assert!(asked.offers("J5") && !asked.offers("L6"));
}

#[test]
pub(super) fn a_survivor_can_take_control() {
    let play =
        "PickTarget([[Furthest]]), TakeControl, ForEach(who: [Controller], play: [Bleed(1)])";
    assert_eq!(
        steps(play).survivors("K10 A1").board().run("").bleeding(),
        "Bram"
    );
}

#[test]
pub(super) fn a_frenzy_can_be_ended() {
    let play = "BrainTrauma(row: 10), EndFrenzy, ForEach(who: [Is(Frenzied)], play: [Bleed(1)])";
    assert_eq!(on_ada(play).board().run("1").bleeding(), "");
}

#[test]
fn a_survivor_can_be_made_to_act_first() {
    let case = case()
        .ada("")
        .survivor("L10", &Case::art("while_in_play: [ActsFirst]"));
    let fight = case.board().acts("L11, pass, pass");
    assert_eq!(fight.at(BRAM), "L11");
}

#[test]
fn first_strike_can_be_ignored() {
    let case = case()
        .location("Fang", "first_strike: true")
        .location("Leg", "");
    let case = case.weapon("speed: 2, while_in_play: [IgnoresFirstStrike]");
    assert_eq!(
        case.board().attack("6 6, Fang, Leg, ?").offered(),
        ["Fang", "Leg"]
    );
}

#[test]
fn an_affinity_can_be_gained() {
    let case = on_ada(r#"Gain(stat: Insanity, amount: "target(affinities(red))")"#);
    let case = case.with_art("while_in_play: [Affinity(Red, 2), Affinity(Blue, 1)]");
    assert_eq!(case.board().run("").stat(ADA, Stat::Insanity), 2);
}

#[test]
pub(super) fn it_lands_on_as_many_as_it_can() {
    let fight = steps("Land(Survivors([]))")
        .survivors("K10 C3 D4")
        .board()
        .run("");
    assert_eq!(fight.monster(), "C3 South");
    assert_eq!(
        [ADA, BRAM, CLEO].map(|who| fight.is_down(who)),
        [false, true, true]
    );
}

#[test]
fn the_monsters_tens_can_be_counted() {
    let case = on_ada("Attack(speed: 3, accuracy: 2, damage: 0, location: Body)")
        .on("Before(MonsterHits)", r#"AddCounter("perfect", "tens")"#);
    assert_eq!(case.board().run("10 9 10").counter(), 2);
}

#[test]
pub(super) fn a_boulder_rolls_over_a_survivor() {
    let play = "Slide(what: Terrain([]), spaces: 9, way: Due(North)),
        ForEach(who: [JustNow(Collided)], play: [Bleed(1)]),
        Slide(what: Terrain([]), spaces: 0, way: Due(North)),
        ForEach(who: [JustNow(Collided)], play: [Stand])";
    let case = steps(play).monster(r#"terrain: [Terrain(name: "Boulder", at: ["C6"])]"#);
    let fight = case.survivors("C3 D3").board().run("");
    assert_eq!(
        (fight.pieces(), fight.bleeding()),
        ("Boulder C1".into(), "Ada".into())
    );
    assert!(fight.is_down(ADA));
}

#[test]
fn critical_wounds_can_be_forbidden() {
    let case = case()
        .location("Eye", "critical: []")
        .with_art("while_in_play: [Cannot(Critical)]");
    let fight = case.board().attack("6, Eye, 10");
    assert_eq!((fight.wounds(), heard!(fight, CriticalWound)), (1, 0));
}

#[test]
fn a_survivor_off_the_board_is_found_only_by_name() {
    let case = on_ada(r#"Give("Eaten"), ForEach(who: [], play: [Bleed(1)])"#)
        .special(
            "Spit",
            r#"play: [ForEach(who: [Has("Eaten")], play: [Remove("Eaten")])]"#,
        )
        .monster(
            r#"statuses: [Ability(name: "Eaten", while_in_play: [OffBoard],
            triggers: [Trigger(on: SurvivorStartsAct, play: [Note("squeezed")])])]"#,
        );
    let fight = case.survivors("K10 A1").board().run("").acts("A2, pass");
    assert_eq!(
        (fight.bleeding(), fight.at(BRAM)),
        ("Bram".into(), "A2".into())
    );
    assert_eq!(fight.notes(), "squeezed");
    assert_eq!(fight.play_card("Spit", "").statuses(ADA), "");
}

#[test]
fn kit_can_ask_which_monster_is_fought() {
    let notes = |tag: &str| {
        let rules = format!(
            r#"triggers: [Trigger(on: TurnEnd, when: Fighting("{tag}"), play: [Note("yes")])]"#
        );
        case()
            .monster(r#"tags: ["knight"]"#)
            .with_art(&rules)
            .board()
            .turn("")
            .notes()
    };
    assert_eq!(["knight", "Test", "lion"].map(notes), ["yes", "yes", ""]);
}

#[test]
fn each_survivor_returns_to_their_own_space_and_knockback_collides() {
    let play = "Knockback(3), ForEach(who: [JustNow(Collided)], play: [Bleed(1)]),
        ForEach(who: [], play: [Put(what: Target, at: SurvivorsStart)])";
    let fight = on_ada(play).survivors("K10 K12").board().run("");
    assert_eq!(
        (fight.bleeding(), fight.at(ADA)),
        ("Bram".into(), "K10".into())
    );
}
