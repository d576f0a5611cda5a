//! Tests of practice.

use std::path::Path;
use std::sync::Arc;

use super::features::habits::{Area, Situation};
use super::lesson::{Leaning, Lesson};
use super::training::cache::Cache;
use super::*;
use crate::analysis::Verdict;
use crate::analysis::impact::impacts;
use crate::analysis::lessons::{Finding, PracticeReport, practice_report};
use crate::analysis::sim::tests::{bundled_matchup, matchup, monster, party};
use crate::analysis::sim::{SimConfig, Simulator, Tally};
use crate::analysis::tune::{Goal, Target, fresh, tune};
use crate::cancel::Cancel;
use crate::engine::{
    Choice, Decision, Draw, Driver, FightView, Halt, Matchup, PublicView, Roll, State, SurvivorId,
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
    let is_stated = ["Choose \"Pay\"", "Do not choose \"Owe\""].contains(&&lessons[0].text[..]);
    assert!(is_stated && lessons[0].gain.mean > 0.4, "{lessons:?}");
}

#[test]
fn a_lesson_names_a_survivor_once() {
    let playbook = Playbook::blank(&against(""));
    let (ilse, features) = (SurvivorId(0), &playbook.features);
    let advice = |place| {
        let column = features.places.iter().position(|&it| it == place).unwrap();
        playbook.advice(Lesson {
            row: features.row(Situation::Is(ilse)).unwrap(),
            leaning: Leaning {
                column: column as u16,
                is_towards: true,
            },
        })
    };
    assert_eq!(advice(Area::BlindSpot), "as Ilse, stand in the blind spot");
    assert_eq!(
        advice(Area::LeavesClosest(ilse)),
        "let Ilse be the closest to the monster"
    );
}

#[test]
fn a_level_that_kills_whatever_is_done_gives_no_control() {
    let doom = "Trigger(on: TurnStart, play: [ForEach(who: [], play: [
        Gain(stat: Bleeding, amount: 3)])])";
    assert_eq!(report(against(doom), 128).findings, [Finding::NoControl]);
    assert_eq!(report(against(""), 128).findings, []);
}

/// A playbook with a strong opinion on everything.
fn wayward(matchup: &Matchup, seed: u64) -> Playbook {
    let (mut playbook, mut dice) = (Playbook::blank(matchup), Dice::seeded(&[seed]));
    playbook
        .weights
        .fill_with(|| 2.0 * dice.fraction() as f32 - 1.0);
    playbook
}

/// Plays a few rounds against each of some monsters, by whatever `decide` makes of a playbook.
fn play(decide: impl Fn(&Tactics, &Playbook, FightView, Choice) -> Option<Decision>) {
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
            let (tactics, playbook) = (
                Tactics::new(&matchup, Style::Careful),
                wayward(&matchup, seed),
            );
            let mut driver = Deciding(
                |now: FightView, choice: Choice| decide(&tactics, &playbook, now, choice),
                Sampler::new(Dice::seeded(&[seed]), &tactics),
            );
            State::new(&matchup).play_rounds(&matchup, &mut driver, 5, Cancel::never());
        }
    }
}

#[test]
fn every_option_on_the_menu_is_legal() {
    play(|tactics, playbook, now, choice| {
        let mut team = Team::new(tactics, Some(playbook));
        let (decision, legal) = (team.decide(&now, &choice), now.options(choice));
        for item in 0..team.menu.items.len() {
            let option = team.menu.decision(item);
            assert!(legal.contains(&option), "{option:?} at {choice:?}");
        }
        decision
    });
}

#[test]
fn a_blank_playbook_is_the_careful_tactics() {
    play(|mut tactics, playbook, now, choice| {
        let mut blank = playbook.clone();
        blank.weights.fill(0.0);
        let decision = Team::new(tactics, Some(&blank)).decide(&now, &choice);
        assert_eq!(decision, tactics.decide(&now, &choice), "{choice:?}");
        decision
    });
}

#[test]
fn hidden_cards_cannot_change_a_choice() {
    let other_deals = std::cell::Cell::new(0);
    play(|tactics, playbook, now, choice| {
        let decide = |now: &PublicView| Team::new(tactics, Some(playbook)).decide(now, &choice);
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
        let practice = Practice::cached_in(Some(&cache), matchup, config, Cancel::never(), show);
        let Practice { playbook, progress } = practice.unwrap();
        (has_played, playbook.weights, progress)
    };
    let matchup = against(DEBT);
    let (has_played, weights, progress) = practise(&matchup);
    assert!(has_played && weights.iter().any(|&weight| weight != 0.0));
    assert!(practise(&matchup) == (false, weights.clone(), progress.clone()));

    let file = disk().list(&folder).unwrap().remove(0);
    testing::write(&file, testing::read_text(&file).replace("1500", "1501"));
    assert!(practise(&matchup) == (true, weights, progress));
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
        let practice = Practice::cached_in(cache.as_ref(), &matchup, config, Cancel::never(), show);
        (fights, practice.unwrap().playbook.weights)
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
