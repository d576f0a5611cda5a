//! Each kind of sentence, from the rule that is written to the words that are printed.

use super::{Wording, lines_as_paragraph};
use crate::format::Source;
use crate::monster::Monster;

/// The print of the record called "It", in a monster with these `cards` and other `fields`.
fn printed(cards: &str, fields: &str) -> String {
    let text = format!(
        r#"Monster(format: 1, name: "Plain", {fields}
        levels: [Level(number: 1, basic: 1, movement: 6, toughness: 8)],
        basic_action: [Note("basic")],
        cards: [Card(name: "Stab", tier: Basic, play: [BasicAction]), {cards}])"#
    );
    let monster =
        Monster::load(Source::new("plain.ron", text)).unwrap_or_else(|errors| panic!("{errors}"));
    let words = Wording::of(&monster);
    let mut owners = monster.rules().map(|(owner, _)| owner);
    let it = owners.find(|&owner| words.title(owner) == "It").unwrap();
    lines_as_paragraph(&words.card(it).lines)
}

fn card(steps: &str) -> String {
    printed(
        &format!(r#"Card(name: "It", tier: Basic, play: [{steps}])"#),
        "",
    )
}

fn trait_card(rules: &str) -> String {
    printed(
        &format!(r#"Card(name: "It", tier: Special, kind: Trait, {rules})"#),
        "",
    )
}

fn trigger(fields: &str) -> String {
    trait_card(&format!("triggers: [Trigger({fields})]"))
}

fn gear(rules: &str) -> String {
    printed("", &format!(r#"gear: [Gear(name: "It", {rules})],"#))
}

fn gear_trigger(fields: &str) -> String {
    gear(&format!("triggers: [Trigger({fields})]"))
}

/// Some steps that gear runs for its holder, without their heading.
fn held(steps: &str) -> String {
    gear_trigger(&format!("on: SurvivorStartsAct, play: [{steps}]"))
        .replace("When you start your act: ", "")
}

#[track_caller]
fn assert_prints(print: fn(&str) -> String, cases: &[(&str, &str)]) {
    let (written, expected): (Vec<&str>, Vec<&str>) = cases.iter().copied().unzip();
    assert_eq!(Vec::from_iter(written.into_iter().map(print)), expected);
}

#[test]
fn a_signal_is_a_keyword_that_says_where_to_read_it() {
    let sender = r#"Card(name: "It", tier: Basic, play: [Signal("toll")])"#;
    let listener = r#"Card(name: "Bell", tier: Basic, kind: Mood, discard_on: [Signal("toll")])"#;
    assert_eq!(
        printed(&format!("{sender}, {listener}"), ""),
        "Perform Toll (see Bell, if in play)."
    );
    assert_eq!(
        printed(sender, ""),
        "Perform Toll (see each card in play that names it)."
    );
    assert_eq!(
        trigger(r#"on: Signal("toll"), play: [DrawAi]"#),
        "When Toll is performed: Draw another AI card."
    );
}

#[test]
fn a_fixed_row_is_named_or_else_looked_up() {
    assert_prints(
        held,
        &[
            ("BrainTrauma(row: 10)", "You suffer frenzy."),
            (
                "BrainTrauma(row: 9)",
                "You suffer result 9 of the brain trauma table.",
            ),
            (
                "SevereInjury(location: Arms, row: 7)",
                "You suffer a broken arm, as a severe arm injury.",
            ),
            (
                "SevereInjury(location: Arms, row: 9)",
                "You suffer result 9 of the severe arm injury table.",
            ),
        ],
    );
}

#[test]
fn sums_are_said_in_english() {
    assert_prints(
        held,
        &[
            (
                r#"Bleed("min(1, target(gear(heavy)))")"#,
                "You gain 1 bleeding token if you have any heavy gear.",
            ),
            (
                r#"Bleed("min(moods, 3)")"#,
                "You gain 1 bleeding token for each mood in play (counting at most 3).",
            ),
            (
                r#"BrainDamage("2 * level - 1")"#,
                "You suffer brain damage equal to twice the monster's level minus 1.",
            ),
            (
                r#"BrainDamage("half(health + 1)")"#,
                "You suffer brain damage equal to half of the total of the monster's health \
                 + 1 (rounded down).",
            ),
            (
                r#"Gain(stat: Insanity, amount: "4 - target(insanity)")"#,
                "You end up with 4 insanity.",
            ),
            (
                r#"AddCounter("rage", "round - counter(rage)")"#,
                "Set the rage counters to the round's number.",
            ),
        ],
    );
    assert_eq!(
        gear_trigger(r#"on: Before(Hits), play: [Change("tens - hits")]"#),
        "When you have rolled to hit: Change the number of hits to the number of \
                 10s rolled."
    );
}

#[test]
fn a_long_amount_in_the_middle_of_a_sentence_is_a_letter() {
    assert_prints(
        held,
        &[
            (
                r#"Suffer(damage: "level + 1", hits: 3)"#,
                "You suffer X damage to each of 3 random locations, where X is the \
                 monster's level + 1.",
            ),
            (
                r#"Knockback("level")"#,
                "You suffer knockback X, where X is the monster's level.",
            ),
        ],
    );
    assert_eq!(
        gear(r#"while_in_play: [Bonus(stat: Strength, amount: "level")]"#),
        "You have +X strength (X is the monster's level)."
    );
    assert_eq!(
        card(r#"Attack(speed: "level", accuracy: 2, damage: "health")"#),
        "Attack: speed X, accuracy 2+, damage Y. X is the monster's level and Y is \
                 the monster's health."
    );
}

#[test]
fn gear_is_its_owners() {
    assert_prints(
        held,
        &[
            (
                r#"Send(what: Gear([Tagged("soluble")]))"#,
                "Archive each of your soluble gear cards.",
            ),
            (
                r#"Send(what: Gear([Tagged("weapon"), Random]))"#,
                "Archive one of your weapons (at random).",
            ),
            (
                "If(when: Exists(Gear([WornOn(Head)])), then: [Bash])",
                "If you have a gear card worn on the head: You suffer bash.",
            ),
        ],
    );
}

#[test]
fn alternatives_each_have_a_verb() {
    let asks = |filter: &str| {
        held(&format!("If(when: TargetIs([{filter}]), then: [Bash])"))
            .replace(": You suffer bash.", "")
    };
    assert_prints(
        asks,
        &[
            (
                "AnyOf([[AtLeast(Courage, 3)], [Insane]])",
                "If you either have 3+ courage or are insane",
            ),
            (
                "AnyOf([[Deaf], [Insane]])",
                "If you are either deaf or insane",
            ),
            (
                "Not(AnyOf([[Deaf], [Insane]]))",
                "If you are neither deaf nor insane",
            ),
            (
                "Near(to: Monster, side: North)",
                "If you are just north of the monster",
            ),
        ],
    );
}

#[test]
fn no_name_means_two_survivors() {
    assert_prints(
        card,
        &[
            (
                "ForEach(who: [Adjacent], play: [Bash])",
                "Target each adjacent survivor: The target suffers bash.",
            ),
            (
                "PickTarget([[Closest]]), ForEach(who: [Neighbor], play: [Bash])",
                "Pick target: [closest survivor.] For each survivor adjacent to the target: \
                 [That survivor suffers bash.]",
            ),
            (
                "ForEach(who: [Deaf], play: [ForEach(who: [Neighbor], play: [ForEach(who: \
                 [Neighbor], play: [Bash])])])",
                "Target each deaf survivor: For each survivor adjacent to the target: For \
                 each survivor adjacent to that survivor (\"the other survivor\"): The \
                 other survivor suffers bash.",
            ),
        ],
    );
    assert_prints(
        trigger,
        &[
            (
                "on: Wounded, play: [Bash]",
                "When the monster is wounded: The attacker suffers bash.",
            ),
            (
                "on: SurvivorEndsAct, play: [Bash]",
                "When a survivor ends their act: The survivor suffers bash.",
            ),
        ],
    );
}

#[test]
fn the_monster_is_named_where_a_survivor_could_be_meant() {
    assert_eq!(
        card("Move(to: Forward, spaces: 5), Turn(Around)"),
        "Move the monster 5 spaces forward. Turn the monster around."
    );
    assert_prints(
        held,
        &[
            (
                "ForEach(who: [Adjacent], play: [Bash])",
                "For each survivor adjacent to the monster: That survivor suffers bash.",
            ),
            (
                "Attack(speed: 1, accuracy: 2, damage: 1)",
                "The monster attacks you: speed 1, accuracy 2+, damage 1.",
            ),
        ],
    );
}

#[test]
fn only_a_gain_that_lasts_the_fight_is_the_monsters_token() {
    assert_prints(
        card,
        &[
            (
                "MonsterGains(modifier: Damage(2))",
                "The monster gains two +1 damage tokens.",
            ),
            (
                "MonsterGains(modifier: Damage(2), until: EndOfTurn)",
                "The monster gains +2 damage until the end of this turn.",
            ),
        ],
    );
}

#[test]
fn the_monster_lands_on_one_thing_or_on_many() {
    assert_prints(
        card,
        &[
            (
                "Land(Target)",
                "Place the monster on top of the target. It collides with anyone under it.",
            ),
            (
                "Land(Survivors([Insane]))",
                "Place the monster so that it covers as many insane survivors as it can. It \
                 collides with anyone under it.",
            ),
        ],
    );
}

#[test]
fn armor_has_its_place_before_its_amount() {
    assert_eq!(
        held(r#"AddArmor(amount: "moods")"#),
        "You gain 1 armor at every location for each mood in play."
    );
}

#[test]
fn lists_read_as_one_sentence() {
    assert_prints(
        trait_card,
        &[
            (
                "while_in_play: [Cannot(Dash), Cannot(Surge)]",
                "While in play: survivors cannot dash or surge.",
            ),
            (
                "discard_on: [SurvivorDies, SurvivorDismembered]",
                "Discard when a survivor dies or is dismembered.",
            ),
            (
                "while_in_play: [When(During(SurvivorsTurn), [Evasion(1)])]",
                "While it is the survivors' turn, +1 evasion.",
            ),
        ],
    );
    assert_eq!(
        trigger(
            "on: SurvivorEndsAct, about: [InBlindSpot, Not(AtLeast(Courage, 3))], play: [Bash]"
        ),
        "When a survivor in the blind spot and with less than 3 courage ends their \
                 act: The survivor suffers bash."
    );
}

#[test]
fn common_rules_take_the_games_short_forms() {
    assert_prints(
        gear_trigger,
        &[
            (
                "on: Before(Gain(Survival)), play: [Change(1)]",
                "When you gain survival, gain 1 more.",
            ),
            (
                "on: Before(Knockdown), when: From(Bash), play: [Cancel]",
                "Ignore bash.",
            ),
            (
                r#"on: SurvivorEndsAttack, when: Test("hits < 1"), play: [Bash]"#,
                "When you finish an attack, if every attack roll misses: You suffer bash.",
            ),
            (
                "on: SurvivorDamaged, about: [], play: [ForEach(who: [Involved], play: [Bash])]",
                "When a survivor is damaged: That survivor suffers bash.",
            ),
        ],
    );
    assert_prints(
        card,
        &[
            (
                "ForEach(who: [Random], play: [Bash])",
                "Target a random survivor: The target suffers bash.",
            ),
            (
                r#"If(when: Test("counter(corner) == 1"), then: [DrawAi])"#,
                "If there is exactly 1 corner counter: Draw another AI card.",
            ),
            (
                "ClearTokens(stat: Accuracy, count: 1)",
                "The target discards an accuracy token.",
            ),
        ],
    );
    assert_prints(
        trait_card,
        &[
            (
                "while_in_play: [When(Not(AnySurvivor([ThisRound(Wounded)])), [Toughness(2)])]",
                "Until the monster is wounded each round, +2 toughness.",
            ),
            (
                r#"triggers: [Trigger(on: RoundEnd, play: [AddTokens("0 - tokens")])]"#,
                "When the round ends: Discard all tokens from this card.",
            ),
        ],
    );
    assert_eq!(
        gear(
            r#"while_in_play: [When(Any([With("dagger"), With("claw")]), [Bonus(stat: Speed, amount: 1)])]"#
        ),
        "When attacking with a dagger or a claw, you have +1 speed."
    );
}

#[test]
fn a_keyword_stands_for_its_filters() {
    let noisiest = r#"keywords: [Keyword(name: "noisiest", who: [AtLeast(Mark("noise"), 1), Most(Mark("noise"))])],"#;
    let card =
        r#"Card(name: "It", tier: Basic, play: [PickTarget([[Keyword("noisiest"), InRange]])])"#;
    assert_eq!(
        printed(card, noisiest),
        "Pick target: noisiest survivor in range."
    );
}

#[test]
fn a_trait_that_is_only_performed_does_not_enter_play() {
    let cards = r#"Card(name: "Call", tier: Basic, play: [Perform("It")]),
        Card(name: "It", tier: Special, kind: Trait, play: [DrawAi])"#;
    assert_eq!(printed(cards, ""), "When performed: Draw another AI card.");
}

#[test]
fn terrain_speaks_of_itself_and_of_those_in_it() {
    let terrain =
        |rules: &str| printed("", &format!(r#"terrain: [Terrain(name: "It", {rules})],"#));
    assert_prints(
        terrain,
        &[
            ("hides: true", "1 space. A survivor in it is not a threat."),
            (
                "while_in_play: [Range(2)]",
                "1 space. The weapon of a survivor in it has +2 range.",
            ),
            (
                "discard_on: [RoundEnd]",
                "1 space. Remove this terrain when the round ends.",
            ),
        ],
    );
}

#[test]
fn an_event_names_the_minion_that_causes_it() {
    let heading = |event: &str| {
        trigger(&format!("on: {event}, of: Minions([]), play: [DrawAi]"))
            .replace(": Draw another AI card.", "")
    };
    assert_prints(
        heading,
        &[
            (
                "Before(Damage)",
                "When a survivor would suffer damage from a minion",
            ),
            (
                "After(Targeted)",
                "When a survivor becomes the target of a minion",
            ),
            (
                "After(MonsterHits)",
                "When a minion has rolled to hit a survivor",
            ),
        ],
    );
}
