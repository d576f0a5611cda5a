//! Tests of the Balance screen.

use super::menu::{PAGES, View};
use crate::analysis::sim::tests::{BYSTANDERS, DUMMY, FICKLE};
use crate::system::testing;
use crate::tui::Tab;
use crate::tui::testing::TestApp;

fn fickle() -> TestApp {
    let mut app = TestApp::with_files(&[("fickle.ron", &format!("// Mine.\n{FICKLE}"))]);
    app.press("F4");
    app
}

#[test]
fn health_never_waits_and_answers_to_its_keys() {
    let mut app = TestApp::with_case("moody");
    app.press("F4 Space Space")
        .shows("working...")
        .hides("10.60");
    app.settle()
        .shows("10.60")
        .shows("Effective health        10.66")
        .hides("working...");
    app.resize(120, 40).shows("Level 1: wounds to kill");
    app.press("-")
        .settle()
        .hides("10.60")
        .press("c")
        .type_text("200")
        .press("Enter")
        .shows("0 to 100");
    app.press("Esc c")
        .type_text("25")
        .press("Enter r")
        .type_text("dies")
        .press("Enter")
        .type_text("10")
        .press("Enter");
    app.press("r")
        .type_text("knocked")
        .press("Enter")
        .type_text("20")
        .press("Enter")
        .settle()
        .shows("10.81");
}

#[test]
fn parties_fill_in_and_flag_a_level_out_of_order() {
    let mut app = fickle();
    app.click_on("Years")
        .settle()
        .shows("Champions")
        .shows("Fickle: Level 1 (")
        .shows("is harder than Level 2");
}

#[test]
fn a_broken_save_shows_its_error_and_not_the_old_figures() {
    let mut app = fickle();
    app.settle().shows("they win");
    app.save("fickle.ron", FICKLE.replace("toughness", "toughnes"))
        .shows("toughnes")
        .hides("they win");
    app.save("fickle.ron", FICKLE).settle().shows("they win");
    app.save("idle.party.ron", BYSTANDERS).press("p");
    app.type_text("Byst").press("Enter").settle();
    app.save(
        "idle.party.ron",
        BYSTANDERS.replace("survivors", "survivers"),
    )
    .shows("survivers")
    .hides("they win");
}

#[test]
fn a_stalemate_is_called_one() {
    let mut app = TestApp::with_files(&[("dummy.ron", DUMMY), ("idle.party.ron", BYSTANDERS)]);
    app.press("F4 p")
        .type_text("Byst")
        .press("Enter")
        .settle()
        .shows("Level 1 is a stalemate")
        .shows("neither side finishes 100% of fights");
    app.press("x").shows("There was no such fight");
}

#[test]
fn a_death_to_a_card_opens_on_the_playtest_screen() {
    let mut app = fickle();
    app.press("Right Right Space")
        .settle()
        .shows("> Doom")
        .press("Enter")
        .shows("Doom");
    assert!(app.context().is_showing(Tab::Playtest));
    app.press("F4")
        .hides("working...")
        .click_on("Impact")
        .settle()
        .shows("In fights where Doom comes up")
        .shows("> Doom");
}

#[test]
fn an_edit_is_compared_with_the_version_before_it() {
    let mut app = fickle();
    app.press("Left")
        .click_on("Compare")
        .shows("Press m")
        .press("m Enter")
        .settle()
        .shows("there is no clear difference");
    app.save("fickle.ron", FICKLE.replace("amount: 5", "amount: 0"))
        .settle()
        .shows("this version is easier");
}

#[test]
fn a_proposal_changes_only_its_numbers_and_only_in_the_file_that_it_was_made_for() {
    // Without its Legendary cards it would be warned that they are never dealt.
    let allowing = FICKLE.replace("cards: [", r#"allow: ["never-takes-effect"], cards: ["#);
    let before = format!("// Mine.\n{allowing}");
    let mut app = TestApp::with_files(&[("fickle.ron", &before)]);
    app.press("F4");
    let path = app.path("fickle.ron");
    app.press("Left g w")
        .type_text("100")
        .press("Enter")
        .settle()
        .shows("> legendary 1 to 0");
    testing::write(&path, "// Half way through an edit");
    app.press("a y").shows("Nothing was changed");
    testing::write(&path, &before);
    app.press("a")
        .shows("Apply this change")
        .press("y")
        .shows("Changed legendary 1 to 0");
    assert_eq!(
        testing::read_text(&path),
        before.replace("legendary: 1", "legendary: 0")
    );
}

#[test]
fn a_bundled_monster_is_copied_and_no_file_is_overwritten() {
    let folder = testing::new_folder();
    for bundled in crate::format::bundled::MONSTERS {
        let monster = crate::monster::Monster::load(bundled.source()).unwrap();
        let copy = || {
            super::apply::to_copy(
                &monster,
                1,
                &["toughness=31", "basic_action.speed=9"].map(|it| it.parse().unwrap()),
                &folder,
            )
            .unwrap()
        };
        let first = copy();
        let second = copy();
        assert_ne!(first, second);
        let copy = crate::catalog::monster(&second).unwrap();
        let numbers =
            ["toughness", "basic_action.speed"].map(|it| copy.number(1, &it.parse().unwrap()));
        assert_eq!(numbers, [Some(31), Some(9)]);
    }
}

#[test]
fn every_page_draws_at_any_size() {
    let mut app = fickle();
    for page in PAGES {
        for &view in page.views {
            app.shows(view.question());
            if view != View::Tune {
                app.settle();
            }
            for (width, height) in [(250, 70), (120, 36), (81, 60), (200, 24), (80, 24)] {
                app.resize(width, height)
                    .press("End")
                    .shows(view.question());
            }
            app.press("Space");
        }
        app.press("Right");
    }
}

#[test]
fn it_opens_on_how_each_level_plays_with_the_caveats_behind_a_key() {
    let mut app = fickle();
    app.settle()
        .shows("Doom kills most")
        .shows("Level 2 is easy for Founders")
        .shows("Look at this first. Level 2 hardly threatens")
        .shows("Sampled, unless marked exact")
        .hides("published monsters");
    app.press("n End").shows("published monsters");
}

#[test]
fn a_rule_that_never_happens_is_named_and_any_other_opens_a_fight() {
    let wary = r#"Card(name: "Wary", tier: Basic, kind: Trait, triggers: [
        Trigger(on: TurnEnd, play: [Note("It blinks.")]),
        Trigger(on: SurvivorDies, play: [Heal(1)])]), Card(name: "Sway""#;
    let text = FICKLE
        .replace(r#"Card(name: "Sway""#, wary)
        .replace("legendary: 1,", "");
    let mut app = TestApp::with_files(&[("wary.ron", &text)]);
    app.press("F4")
        .settle()
        .shows("\"Wary: when a survivor dies\" never happened");
    app.press("Right")
        .settle()
        .shows("> Wary: when a survivor dies")
        .shows("Activations go on attacking the monster");
    app.press("Enter").shows("There was no such fight");
    app.press("Down Enter");
    assert!(app.context().is_showing(Tab::Playtest));
}

#[test]
fn practice_sets_the_first_meeting_beside_the_practised_fight_and_opens_a_win() {
    let mut app = TestApp::with_files(&[("dummy.ron", DUMMY)]);
    app.press("F4").click_on("Practice").settle();
    app.shows("Won at the first meeting: 100%")
        .shows("Practised: 100%");
    app.press("v").press("P").shows("careful tactics again");
}

#[test]
fn a_lesson_opens_where_it_is_used_and_becomes_an_order_by_one_key() {
    // Owing looks harmless, and kills everyone a turn later.
    let lender = r#"Monster(format: 1, name: "Lender", basic_action: [], cards: [
        Card(name: "Wait", tier: Basic, copies: 5),
        Card(name: "Ledger", tier: Special, kind: Trait, triggers: [Trigger(on: TurnStart, play: [
            If(when: CounterAtLeast("debt", 1), then: [ForEach(who: [], play: [Kill])]),
            PickTarget([[Random]]),
            Choose([
                Pick(label: "Owe it all, and all that your friends have, until the end of days",
                    then: [AddCounter("debt", 1)]),
                Pick(label: "Pay it all, and all that your friends owe, until the end of days",
                    then: [Bleed(1)])])])])],
        levels: [Level(number: 1, basic: 5, movement: 0, toughness: 5, in_play: ["Ledger"])])"#;
    let mut app = TestApp::with_files(&[("lender.ron", lender)]);
    app.press("F4").click_on("Practice").settle();
    app.press("Enter")
        .settle()
        .shows("from practice,")
        .shows("end of days\".");

    app.press("F4")
        .settle()
        .press("o")
        .shows("bone-camp.party.ron");
    app.settle().shows("Won at the first meeting").press("n");
    app.shows("Order: Against Lender,");
}

#[test]
fn a_practised_fight_opens_with_the_practice_that_its_page_made() {
    let mut app = TestApp::with_files(&[("dummy.ron", DUMMY)]);
    app.press("F4").press("t");
    app.type_text("Practised").press("Enter").settle();
    app.press("v").press("P").shows("careful tactics again");
}

#[test]
fn text_in_kit_is_named_on_the_pages() {
    let party = include_str!("../../../tests/inputs/text.party.ron");
    let mut app = TestApp::with_files(&[("dummy.ron", DUMMY), ("text.party.ron", party)]);
    app.press("F4").click_on("Years").settle();
    app.press("n").shows("Immortal");
}

#[test]
fn a_version_is_kept_and_later_changes_are_listed_compared_and_saved() {
    let mut app = fickle();
    app.press("Left")
        .click_on("Versions")
        .shows("No version is kept");
    app.press("k")
        .shows("0.1")
        .press("Enter")
        .settle()
        .shows("Nothing has changed");
    let kept = testing::read_text(app.path("fickle.ron"));
    assert!(
        kept.starts_with("// Mine.") && kept.contains(r#"version: "0.1""#),
        "{kept}"
    );
    app.save("fickle.ron", kept.replace("amount: 5", "amount: 0"))
        .settle()
        .shows("Doom (changed)");
    app.press("k")
        .shows("0.1 is kept already")
        .press("Enter")
        .settle();
    app.shows("Fickle 0.2: changes since 0.1").press("s");
    let post = testing::read_text(app.path("fickle-0-2-changes-since-0-1.md"));
    assert!(post.contains("**Doom** (changed)"), "{post}");
    app.click_on("Compare")
        .settle()
        .shows("this version is easier");
    app.press("m Enter").settle().shows("no clear difference");
}

#[test]
fn real_games_stand_beside_the_figures_of_the_version_that_was_played() {
    let mut app = fickle();
    app.press("Left").click_on("Games").press("k Enter");
    let kept = testing::read_text(app.path("fickle.ron"));
    // The edit makes every fight a win, which the games of version 0.1 must not be measured by.
    app.save("fickle.ron", kept.replace("amount: 5", "amount: 0"));
    app.press("a Enter Down Enter Enter")
        .type_text("many")
        .press("Enter");
    app.shows("whole number")
        .press("Ctrl-U")
        .type_text("7")
        .press("Enter Down Down Enter");
    app.type_text("Doom is unfair")
        .press("Enter Esc")
        .shows("Save this game?")
        .press("y");
    app.settle().shows("won 0 of 1 real game").hides("100%");
    app.press("Down").shows("Testers: Doom is unfair");
    app.press("Enter Enter Up Enter s")
        .settle()
        .shows("won 1 of 1 real game");
    app.press("d y").settle().shows("No real game is recorded");
}

#[test]
fn a_game_that_cannot_be_saved_stays_in_its_form() {
    let mut app = fickle();
    app.press("Left")
        .click_on("Games")
        .press("a Down Enter")
        .type_text("73")
        .press("Enter");
    app.save("fickle.games.csv", "nonsense").press("s");
    app.shows("Nothing was saved").shows("73");
    assert_eq!(testing::read_text(app.path("fickle.games.csv")), "nonsense");
}

#[test]
fn a_finished_playtest_fills_in_a_game() {
    let mut app = TestApp::with_files(&[("dummy.ron", DUMMY)]);
    app.press("Enter")
        .settle()
        .press("n")
        .type_text("Too quiet")
        .press("Enter a");
    app.shows("g record result")
        .press("g")
        .shows("A real game")
        .press("s")
        .settle();
    app.shows("won 1 of 1 real game")
        .press("Down")
        .shows("Too quiet");
    let games = testing::read_text(app.path("dummy.games.csv"));
    assert!(games.contains(",Level 1,Bone Camp,won,"), "{games}");
}

#[test]
fn games_follow_their_file_and_take_the_name_of_the_first_version() {
    let mut app = fickle();
    app.press("Left").click_on("Games").settle();
    app.save("fickle.games.csv", "level,result,testers\n1,won,Cyril\n");
    app.tell(crate::tui::ScreenEvent::Drawn)
        .settle()
        .shows("Cyril");
    app.press("k Enter")
        .settle()
        .shows("0.1, Level 1")
        .hides("not simulated");
}

#[test]
fn a_hit_location_that_does_most_of_the_killing_is_the_first_thing_to_look_at() {
    let snare = r#"Monster(format: 1, name: "Snare", basic_action: [],
        cards: [Card(name: "Wait", tier: Basic, copies: 8)],
        hit_locations: [HitLocation(name: "Flank", copies: 3), HitLocation(name: "Maw", reflex: [Kill])],
        levels: [Level(number: 1, basic: 8, movement: 0, toughness: 5)])"#;
    let mut app = TestApp::with_files(&[("snare.ron", snare)]);
    app.press("F4")
        .settle()
        .shows("the hit location Maw causes 100% of deaths");
}

#[test]
fn the_odds_are_those_of_the_command_for_each_survivor_in_turn() {
    let mut app = TestApp::with_files(&[]);
    app.click_on("Gloam Hound").press("F4 Right Right");
    app.click_on("Odds")
        .settle()
        .shows("Edda's own attack, with Rib Sword: 31% to wound, 8.7% for a critical")
        .shows("99.2%");
    app.press("s").settle().shows("against Finn");
    app.press("s s s").settle().shows("against Edda");
}

#[test]
fn the_deal_opens_a_fight_in_which_the_card_was_dealt() {
    let mut app = fickle();
    app.press("Right Right")
        .click_on("Deal")
        .settle()
        .shows("Doom");
    app.press("Enter").settle().shows("Round");
}

#[test]
fn a_click_on_the_hint_goes_round_the_levels() {
    let mut app = fickle();
    app.press("Right").shows("Level 1, ");
    app.click_on("l level").shows("Level 2, ");
    app.click_on("l level").shows("Level 1, ");
}

#[test]
fn an_unfinished_game_is_no_defeat() {
    let games = format!("level,result\n2,won\n{}", "2,unfinished\n".repeat(6));
    let mut app = TestApp::with_files(&[("fickle.ron", FICKLE), ("fickle.games.csv", &games)]);
    app.press("F4 Left").click_on("Games").settle();
    app.shows("won 1 of 1 real game (not counting 6 unfinished)")
        .hides("worse");
}
