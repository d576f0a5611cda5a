//! Tests of practice.

use std::path::Path;
use std::sync::Arc;

use super::cache::Cache;
use super::training::weights::Weights;
use super::*;
use crate::analysis::impact::impacts;
use crate::analysis::lessons::{Finding, PracticeReport, practice_report};
use crate::analysis::sim::tests::{bundled_matchup, matchup, monster, party};
use crate::analysis::sim::{SimConfig, Simulator, Tally};
use crate::analysis::tune::{Goal, Target, fresh, tune};
use crate::analysis::{Interval, Verdict};
use crate::cancel::Cancel;
use crate::engine::{
    Choice, Decision, Draw, Driver, FightView, Halt, Matchup, PublicView, Roll, State,
};
use crate::explore::{Dice, Players, Sampler};
use crate::format::Source;
use crate::lint::PresentAdvice;
use crate::monster::Monster;
use crate::system::{disk, testing};
use crate::tactics::{Style, Tactics};

const LONER: &str = r#"Party(format: 1, name: "Loner", survivors: [
    Survivor(name: "Ilse", weapons: [Weapon(name: "Hook", speed: 2, accuracy: 3, strength: 3)])])"#;

/// A debt looks harmless, and kills a turn later. Paying looks worse, and is safe.
const DEBT: &str = r#"Trigger(on: TurnStart, play: [
    PickTarget([[Random]]),
    If(when: CounterAtLeast("debt", 1), then: [Gain(stat: Bleeding, amount: 5)]),
    Choose([
        Pick(label: "Owe", then: [AddCounter("debt", 1)]),
        Pick(label: "Pay", then: [Gain(stat: Bleeding, amount: 1)])])])"#;

/// A short fight against a trait with these `triggers`.
fn against(triggers: &str) -> Matchup {
    let text = format!(
        r#"Monster(format: 1, name: "Lender", basic_action: [], cards: [
            Card(name: "Wait", tier: Basic, copies: 3),
            Card(name: "Ledger", tier: Special, kind: Trait, triggers: [{triggers}])],
        levels: [Level(number: 1, basic: 3, movement: 0, toughness: 5, in_play: ["Ledger"])])"#
    );
    Matchup::new(monster(&text), 0, Some(party(LONER)))
}

fn practising(matchup: Matchup, fights: u64) -> Simulator {
    let config = SimConfig {
        style: Style::Practised,
        practice_fights: Some(fights),
        ..SimConfig::default()
    };
    Simulator::new(matchup, config)
}

fn report(matchup: Matchup, fights: u64) -> PracticeReport {
    practice_report(&practising(matchup, fights), 300, Cancel::never(), |_| {}).unwrap()
}

#[test]
fn a_trick_is_learned_and_stated() {
    let PracticeReport {
        careful,
        practised,
        lessons,
        ..
    } = report(against(DEBT), 2500);
    assert!(careful.win_rate().mean < 0.1);
    assert!(practised.unwrap().win_rate().mean > 0.5);
    let is_stated =
        ["Always choose \"Pay\"", "Never choose \"Owe\""].contains(&&lessons[0].words.english[..]);
    assert!(is_stated && lessons[0].gain.mean > 0.4, "{lessons:?}");
}

#[test]
fn the_interval_of_a_practised_rate_includes_the_practice() {
    let found = report(bundled_matchup("gloam-hound"), 640);
    let (tally, spread) = (found.practised.unwrap(), found.progress.spread);
    let of_sampling = Interval::of_rate(tally.wins.count, tally.runs);
    assert!(spread > 0.0 && tally.win_rate().margin() > of_sampling.margin());
}

/// Resting looks like a gain and costs an attack, which loses the race with the bleeding.
const RESTING: &str = r#"Monster(format: 1, name: "Leech", basic_action: [], cards: [
    Card(name: "Drain", tier: Basic, copies: 4, play: [ForEach(who: [], play: [Bleed(1)])]),
    Card(name: "Lull", tier: Special, kind: Trait, actions: [
        Action(name: "Rest", cost: [Activation], play: [Gain(stat: Mark("Ache"), amount: -9)]),
        Action(name: "Doze", cost: [Activation], play: [Gain(stat: Mark("Ache"), amount: -8)])],
        triggers: [Trigger(on: TurnEnd, play: [ForEach(who: [], play: [
            Gain(stat: Mark("Ache"), amount: 1)])])])],
    levels: [Level(number: 1, basic: 4, life: 4, movement: 0, toughness: 5, in_play: ["Lull"])])"#;

#[test]
fn the_warm_up_bans_each_option_that_hurts_whatever_the_seed() {
    let settled = |seed, orders: &str| {
        let loner = LONER.replace("survivors:", &format!("orders: [{orders}], survivors:"));
        let matchup = Matchup::new(monster(RESTING), 0, Some(party(&loner)));
        let simulator = Simulator::new(
            matchup,
            SimConfig {
                seed,
                ..SimConfig::default()
            },
        );
        let won = simulator
            .first::<Tally>(200, Cancel::never())
            .unwrap()
            .win_rate()
            .mean;
        let bans = simulator
            .briefing()
            .settled
            .into_iter()
            .map(|it| it.english);
        (Vec::from_iter(bans), won > 0.5)
    };
    let bans = ["Never use Rest", "Never use Doze"].map(str::to_owned);
    assert_eq!(settled(1, ""), (bans.to_vec(), true));
    assert_eq!(settled(2, ""), (bans.to_vec(), true));
    // The designer has said when to rest, and that stands.
    assert_eq!(
        settled(1, r#"Never(do: Use("Rest"), when: MonsterIsDown)"#),
        (vec![], false)
    );
}

#[test]
fn the_warm_up_leaves_a_weapon_that_a_hidden_card_punishes_to_practice() {
    let hog = include_str!("../../tests/tricks/burr-hog.ron");
    let slingers = party(include_str!("../../tests/tricks/slingers.party.ron"));
    let matchup = Matchup::new(monster(hog), 0, Some(slingers));
    let config = SimConfig::default().practice_config();
    let playbook = Playbook::warmed_up(&matchup, Style::Careful, config, Cancel::never());
    assert_eq!(playbook.unwrap().settled, []);
}

#[test]
fn habits_keep_to_the_orders_of_the_party() {
    let loner = LONER.replace(
        "survivors:",
        r#"orders: [Never(do: Choose("Pay"))], survivors:"#,
    );
    let matchup = Matchup::new(against(DEBT).monster, 0, Some(party(&loner)));
    assert!(report(matchup, 1500).practised.unwrap().win_rate().mean < 0.1);
}

#[test]
fn a_level_that_kills_whatever_is_done_gives_no_control() {
    let doom = "Trigger(on: TurnStart, play: [ForEach(who: [], play: [
        Gain(stat: Bleeding, amount: 3)])])";
    assert_eq!(report(against(doom), 4000).findings, [Finding::NoControl]);
    assert_eq!(
        report(against(doom), 128).findings,
        [],
        "the search was too short to tell"
    );
    assert_eq!(report(against(""), 4000).findings, []);
}

/// Habits with a strong opinion on everything.
fn wayward(matchup: &Matchup, seed: u64) -> Weights {
    let (mut habits, mut dice) = (Weights::blank(matchup), Dice::seeded(&[seed]));
    habits
        .weights
        .fill_with(|| 2.0 * dice.fraction() as f32 - 1.0);
    habits
}

/// Plays a few rounds against each of some monsters, by whatever `decide` makes of some habits.
fn play(decide: impl Fn(&Tactics, &Weights, FightView, Choice) -> Option<Decision>) {
    struct Deciding<'a, F>(F, Sampler<&'a Tactics>);
    impl<F: Fn(FightView, Choice) -> Option<Decision>> Driver for Deciding<'_, F> {
        fn roll(&mut self, now: FightView, roll: Roll) -> Result<u8, Halt> {
            self.1.roll(now, roll)
        }

        fn draw(&mut self, now: FightView, draw: Draw) -> Result<u8, Halt> {
            self.1.draw(now, draw)
        }

        fn choose(&mut self, now: FightView, choice: Choice) -> Result<Decision, Halt> {
            self.0(now, choice).map_or_else(|| self.1.choose(now, choice), Ok)
        }
    }
    for name in ["gloam-hound", "dawn-bloat", "tithe-ram"] {
        let monster = bundled_matchup(name).monster;
        for (seed, party) in (0..).zip(crate::monster::Party::bundled()) {
            let matchup = Matchup::new(Arc::clone(&monster), 1, Some(Arc::clone(party)));
            let (tactics, habits) = (
                Tactics::new(&matchup, Style::Careful),
                wayward(&matchup, seed),
            );
            let mut driver = Deciding(
                |now: FightView, choice: Choice| decide(&tactics, &habits, now, choice),
                Sampler::new(Dice::seeded(&[seed]), &tactics),
            );
            State::new(&matchup).play_rounds(&matchup, &mut driver, 5, Cancel::never());
        }
    }
}

#[test]
fn every_option_on_the_menu_is_legal_and_every_legal_one_is_on_the_full_menu() {
    play(|tactics, habits, now, choice| {
        let mut team = Team::new(tactics, Some(habits));
        let (decision, legal) = (team.decide(&now, &choice), now.options(choice));
        let mut listed = |is_full| {
            let menu = &mut team.menu;
            menu.fill(&now, &habits.features, choice, None, is_full);
            Vec::from_iter((0..menu.items.len()).map(|item| menu.decision(item)))
        };
        let (usual, full) = (listed(false), listed(true));
        assert!(
            usual.iter().flatten().all(|it| legal.contains(it)),
            "{choice:?}"
        );
        let reachable = if usual.contains(&None) { full } else { usual };
        assert!(
            legal.iter().all(|&it| reachable.contains(&Some(it))),
            "{choice:?}"
        );
        decision
    });
}

#[test]
fn blank_habits_are_the_careful_tactics() {
    play(|mut tactics, habits, now, choice| {
        let mut blank = habits.clone();
        blank.weights.fill(0.0);
        let decision = Team::new(tactics, Some(&blank)).decide(&now, &choice);
        assert_eq!(decision, tactics.decide(&now, &choice), "{choice:?}");
        decision
    });
}

#[test]
fn hidden_cards_cannot_change_a_choice() {
    let other_deals = std::cell::Cell::new(0);
    play(|tactics, habits, now, choice| {
        let decide = |now: &PublicView| Team::new(tactics, Some(habits)).decide(now, &choice);
        let (mut deck, mut dice) = (*now.deck, Dice::seeded(&[other_deals.get()]));
        deck.piles.redeal(now.matchup, |bound| dice.below(bound));
        other_deals.set(other_deals.get() + u64::from(deck.piles.deck() != now.deck.piles.deck()));
        let redealt = State {
            deck,
            showdown: now.showdown.cloned(),
        };
        let mut other = *redealt.now(now.matchup);
        other.under_way = now.under_way;
        assert_eq!(decide(&other), decide(&now), "{choice:?}");
        decide(&now)
    });
    assert!(other_deals.get() > 100);
}

#[test]
fn the_cache_is_read_back_and_relearned_if_damaged() {
    let folder = testing::new_folder();
    let cache = cache_in(&folder, "one");
    let config = PracticeConfig {
        fights: Some(1500),
        ..SimConfig::default().practice_config()
    };
    let practise = |matchup: &Matchup| {
        let mut has_played = false;
        let show = &mut |_: &Progress| has_played = true;
        let playbook = practised(Some(&cache), matchup, config, show);
        (has_played, learned(&playbook), playbook.practice)
    };
    let matchup = against(DEBT);
    let (has_played, weights, progress) = practise(&matchup);
    assert!(has_played && !weights.0.is_empty());
    assert!(practise(&matchup) == (false, weights.clone(), progress.clone()));

    let file = disk().list(&folder).unwrap().remove(0);
    testing::write(&file, testing::read_text(&file).replace("1500", "1501"));
    assert!(practise(&matchup) == (true, weights, progress));
}

fn practised(
    cache: Option<&Cache>,
    matchup: &Matchup,
    config: PracticeConfig,
    show: &mut dyn FnMut(&Progress),
) -> Playbook {
    let blank = Playbook::blank(matchup, Style::Practised);
    let playbook = blank.practised_with(cache, matchup, config, Cancel::never(), show);
    playbook.unwrap()
}

/// Its lessons, and the weights of its habits.
fn learned(playbook: &Playbook) -> (Vec<String>, Option<Vec<f32>>) {
    let lessons = playbook.lessons.iter().map(|it| it.text.clone());
    (
        lessons.collect(),
        playbook.habits.clone().map(|it| it.weights),
    )
}

fn cache_in(folder: &Path, program: &str) -> Cache {
    Cache {
        folder: folder.to_owned(),
        program: program.to_owned(),
    }
}

#[test]
fn nothing_that_was_practised_for_another_question_is_used() {
    let folder = testing::new_folder();
    let config = PracticeConfig {
        fights: Some(64),
        ..SimConfig::default().practice_config()
    };
    let practise = |program: Option<&str>, setting: &str| {
        let Matchup { monster, party, .. } = bundled_matchup("bell-warden");
        let mut changed = Monster::load(Source::clone(monster.sources.own())).unwrap();
        changed.set(0, &[setting.parse().unwrap()]).unwrap();
        let matchup = Matchup::new(Arc::new(changed), 0, party);
        let cache = program.map(|program| cache_in(&folder, program));
        let mut fights = Vec::new();
        let show = &mut |so_far: &Progress| fights.push(so_far.fights);
        let playbook = practised(cache.as_ref(), &matchup, config, show);
        (fights, learned(&playbook))
    };
    let alone = practise(None, "toughness+=0");
    for other in ["toughness=30", "basic_action.damage=9"] {
        assert!(!practise(Some("one"), other).0.is_empty(), "{other}");
    }
    assert!(practise(Some("one"), "toughness+=0") == alone);
    assert!(practise(Some("one"), "toughness+=0") == (Vec::new(), alone.1.clone()));
    assert!(practise(Some("other rules"), "toughness+=0") == alone);
}

#[test]
fn a_habit_that_a_change_has_spoilt_is_unlearned() {
    let simulator = practising(against(DEBT), 2500);
    // Now paying kills, and owing is free.
    let forgiven = DEBT
        .replace("amount: 5", "amount: 0")
        .replace("amount: 1", "amount: 5");
    let adapted = simulator.variant(against(&forgiven), Cancel::never());
    let set_in_their_ways =
        simulator.variant_with_same_playbook(against(&forgiven), simulator.config);
    let wins = |it: &Simulator| it.first::<Tally>(200, Cancel::never()).unwrap().wins.count;
    assert!(wins(&set_in_their_ways) < 20);
    assert!(wins(&adapted.unwrap()) > 190);
}

#[test]
fn a_counter_attack_never_makes_the_fight_easier() {
    let coiled = monster(include_str!("../../tests/inputs/coiled.ron"));
    let card = coiled.find_card("Coiled").unwrap();
    let simulator = practising(matchup(coiled), 3000);
    let found = impacts(&simulator, 200, Cancel::never(), |_| {}).unwrap();
    let impact = found.cards.iter().find(|it| it.card == card).unwrap();
    assert_ne!(impact.effect(), Verdict::Easier);
    assert!(impact.blanked.win_rate.mean > -0.02, "{impact:?}");
}

#[test]
fn a_proposal_has_the_figures_of_survivors_who_practised_against_it() {
    let simulator = practising(against(DEBT), 1500);
    let Matchup { monster, party, .. } = &simulator.matchup;
    let goal = Goal {
        target: Target::WinRate(0.6),
        advice: &PresentAdvice::of(monster, Cancel::never()),
        time_limit: std::time::Duration::MAX,
    };
    let tuning = tune(&simulator, goal, Cancel::never(), |_| {}).unwrap();
    let proposal = tuning.offers().next().unwrap();
    let mut changed = Monster::clone(monster);
    changed.set(0, &proposal.settings).unwrap();
    let mut edited = practising(Matchup::new(Arc::new(changed), 0, party.clone()), 1500);
    edited.config = fresh(edited.config);
    let runs = proposal.tally.runs;
    assert_eq!(
        edited.first::<Tally>(runs, Cancel::never()).unwrap(),
        proposal.tally
    );
}
