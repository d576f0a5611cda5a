//! Orders are obeyed, and can ask for any legal option.

#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "each test singles out a few decisions"
)]

use std::sync::Arc;

use super::{SCENE, Scene};
use crate::analysis::sim::tests::bundled_matchup;
use crate::cancel::Cancel;
use crate::engine::{Activation, Choice, Decision, Matchup, PublicView, State};
use crate::explore::{Dice, Players, Sampler};
use crate::format::edit::quote;
use crate::monster::Party;
use crate::tactics::{Intent, Style, Tactics};

const SLING: &str = r#"weapons: [(name: "Axe", speed: 2, accuracy: 6, strength: 3),
    (name: "Sling", speed: 1, accuracy: 7, strength: 1, range: 5)]"#;

#[test]
fn an_action_waits_for_its_threshold() {
    let rules = r#"triggers: [(on: SurvivorEndsAttack, play: [Gain(stat: Mark("Noise"), amount: 1)])],
        actions: [(name: "Hush", cost: [Activation], play: [ClearTokens(stat: Mark("Noise"))])]"#;
    let ada = r#"orders: [Always(do: Use("Hush")),
        Never(do: Use("Hush"), unless: TargetIs([AtLeast(Mark("Noise"), 3)]))]"#;
    let after = |rounds| {
        let survivors = &[("K10", ada)];
        Scene {
            rules,
            survivors,
            rounds,
            ..SCENE
        }
        .played()
    };
    after(3).never("Hush");
    after(4).did("Ada uses Hush");
}

#[test]
fn a_ban_has_them_choose_again_and_holds_only_while_its_card_is_in_play() {
    let with = |order: &str| {
        let ada = format!("{SLING}, orders: [{order}]");
        Scene {
            survivors: &[("K12", &ada)],
            ..SCENE
        }
        .played()
    };
    with("").did("Axe");
    with(r#"Never(do: Attack(with: "Axe"), while: "Card")"#).did("Axe");
    with(r#"Never(do: Attack(with: "Axe"), while: "Trait")"#).did("Sling");
    with("Never(do: Attack(from: [Adjacent]))").did("Sling");
    with("Prefer(do: Attack(from: [Not(Adjacent)]))").did("Sling");
    with(r#"Never(do: Attack(with: "Axe"), against: "Another")"#).did("Axe");
    with(r#"Never(do: Attack(with: "Axe"), unless: InPlay("Absent"))"#).did("Axe");
    with("Never(do: Attack)").never("uses");
}

#[test]
fn a_place_is_held_even_at_the_cost_of_an_attack_unless_it_is_only_preferred() {
    let with = |stance: &str| {
        let ada = format!(r#"orders: [{stance}(do: Stand([InTerrain("Reeds")]))]"#);
        let monster = r#"terrain: [(name: "Reeds", at: ["K13"])]"#;
        Scene {
            monster,
            survivors: &[("K12", &ada)],
            rounds: 2,
            ..SCENE
        }
        .played()
    };
    assert_eq!(with("Always").never("Sword").at(0).to_string(), "K13");
    with("Prefer").did("Sword");
}

#[test]
fn someone_who_must_leave_attacks_first() {
    let survivors = &[("K10", "orders: [Never(do: Stand([Adjacent]))]")];
    assert!(
        Scene { survivors, ..SCENE }
            .played()
            .did("Sword")
            .distance(0)
            > 1
    );
}

#[test]
fn they_walk_over_to_use_terrain() {
    let monster =
        r#"terrain: [(name: "Cairn", at: ["C12"], on_activate: [RemoveTerrain("Cairn")])]"#;
    let survivors = &[("K12", r#"orders: [Always(do: Use("Cairn"))]"#)];
    let played = Scene {
        monster,
        survivors,
        rounds: 2,
        ..SCENE
    }
    .played();
    assert!(played.state.showdown.as_ref().unwrap().pieces.is_empty());
}

#[test]
fn an_action_is_linked_with_its_pick() {
    let rules = r#"actions: [(name: "Toss", cost: [Activation],
        play: [ForEach(who: [Chosen], play: [Bleed(1)])])]"#;
    for name in ["Bram", "Cleo"] {
        let ada = format!(r#"orders: [Always(do: UseOn("Toss", [Named("{name}")]))]"#);
        let survivors = &[("K10", &ada[..]), ("L10", ""), ("J9", "")];
        let played = Scene {
            rules,
            survivors,
            ..SCENE
        }
        .played();
        played
            .did("Ada uses Toss")
            .did(&format!("{name} is picked"));
    }
}

#[test]
fn anyone_can_be_ordered_to_dash_in_a_flow() {
    let ada =
        "survival: 1, orders: [Always(do: Dash(to: [Not(Adjacent)]), when: During(MonsterTurn))]";
    let scene = Scene {
        survivors: &[("K10", ada)],
        ..SCENE
    };
    scene.played().never("dashes");
    Scene {
        play: "Flow",
        ..scene
    }
    .played()
    .did("Ada dashes");
}

/// The orders that ask for `decision`, as RON. Options that the same orders ask for are alike.
fn orders_for(now: &PublicView, choice: &Choice, decision: Decision) -> Vec<String> {
    let Some((who, intent)) = Intent::of(now, choice, decision) else {
        return Vec::new();
    };
    let by = who.map(|who| format!(", by: {}", quote(&now.matchup.survivor(who).name)));
    let order = |stance, task| format!("{stance}(do: {task}{})", by.as_deref().unwrap_or(""));
    let of_intent = |intent: Intent| {
        let pick = match intent {
            Intent::Use(_, Some(whom)) => Some(order("Prefer", Intent::Pick(whom).task(now))),
            _ => None,
        };
        Vec::from_iter([order("Always", intent.task(now))].into_iter().chain(pick))
    };
    match decision {
        Decision::Move(to) => vec![order("Always", format!("StandOn(\"{to}\")"))],
        Decision::Dash { to, .. } => vec![order("Always", format!("Dash(onto: \"{to}\")"))],
        Decision::Encourage { whom, .. } => {
            [of_intent(intent), of_intent(Intent::Pick(whom))].concat()
        }
        Decision::Surge { who, activation } => {
            let activation = Intent::of_activation(now, who, activation);
            [of_intent(intent), of_intent(activation)].concat()
        }
        _ => of_intent(intent),
    }
}

/// Whether `decision` would change nothing, so that no order has anyone take it.
fn is_idle(now: &PublicView, choice: &Choice, decision: Decision) -> bool {
    let (who, activation) = match decision {
        Decision::Surge { who, activation } => (who, activation),
        Decision::Activate(activation) => (now.chooser(choice).unwrap(), activation),
        _ => return false,
    };
    match activation {
        Activation::Block { .. } => now.board()[who].block > 0,
        Activation::Deflect { .. } => now.board()[who].deflect > 0,
        Activation::Action {
            carrier, action, ..
        } => now.would_do_nothing(who, carrier, action),
        Activation::Attack { .. } | Activation::Terrain { .. } => false,
    }
}

/// At each choice, orders one option and forbids the other kinds, and checks that it is taken.
struct Commander {
    tactics: Tactics,
    dice: Dice,
    kinds: Vec<String>,
}

impl Players for &mut Commander {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        let mut options = now.options(*choice);
        options.retain(|&it| !is_idle(now, choice, it));
        let kinds =
            Vec::from_iter(options.chunk_by(|one, other| one.differs_only_in_space(*other)));
        let kind = kinds[self.dice.below(kinds.len())];
        let wanted = kind[self.dice.below(kind.len())];
        let asked = orders_for(now, choice, wanted);
        let task = |it| Some(Intent::of(now, choice, it)?.1.task(now));
        let mut bans = Vec::from_iter(kinds.iter().filter_map(|it| task(it[0])));
        bans.retain(|ban| Some(ban) != task(wanted).as_ref() && !asked.concat().contains(ban));
        // A weapon that is named for an attack on the monster may be the one for a minion.
        bans.retain(|ban| !(ban.starts_with("Attack") && asked.concat().contains("Attack")));
        let mut texts = Vec::from_iter(bans.iter().map(|task| format!("Never(do: {task})")));
        texts.extend((!asked.concat().contains("Attack")).then(|| "Never(do: Attack)".to_owned()));
        texts.extend(asked.clone());
        let orders = now
            .matchup
            .party
            .as_ref()
            .unwrap()
            .read_orders("test", &texts);
        let orders = Vec::from_iter(orders.into_iter().map(Result::unwrap));
        let taken = (&self.tactics.and(&orders, now.matchup))
            .decide(now, choice)
            .unwrap();
        assert_eq!(
            orders_for(now, choice, taken),
            asked,
            "{texts:#?} at {choice:?}"
        );
        self.kinds
            .extend(task(wanted).map(|it| it.split('(').next().unwrap().to_owned()));
        // Random play alone would seldom get far enough to meet every kind of choice.
        let advice = (&self.tactics).decide(now, choice);
        advice.filter(|_| self.dice.chance(0.8)).or(Some(wanted))
    }
}

#[test]
fn every_legal_option_can_be_ordered() {
    let mut kinds = Vec::new();
    for (seed, file) in (0..).zip(crate::format::bundled::MONSTERS) {
        for party in Party::bundled() {
            let monster = bundled_matchup(file.name).monster;
            let matchup = Matchup::new(monster, 1, Some(Arc::clone(party)));
            let mut commander = Commander {
                tactics: Tactics::new(&matchup, Style::Careful),
                dice: Dice::seeded(&[seed]),
                kinds: Vec::new(),
            };
            let mut driver = Sampler::new(Dice::seeded(&[seed, 1]), &mut commander);
            State::new(&matchup).play_rounds(&matchup, &mut driver, 5, Cancel::never());
            kinds.append(&mut commander.kinds);
        }
    }
    let expected = "Attack Use Block Move Dash Surge Encourage Dodge ActFirst BeTarget Choose \
        PutOnTop Resolve";
    for kind in expected.split_whitespace() {
        assert!(kinds.iter().any(|it| it == kind), "no {kind} came up");
    }
}
