//! Looks, emblems, the styles of art, tokens, and the marks in a designer's words.

use std::collections::HashSet;

use super::pdf::{Page, print};
use super::{Picture, TestDir, art, monster};

const RED: [u8; 3] = [200, 30, 30];
const BLUE: [u8; 3] = [20, 40, 120];

/// The Imp with these `cards` and further `fields`, beside `red.png` and `blue.png`.
fn dressed(fields: &str, cards: &str) -> TestDir {
    let text = monster(cards).replace("basic_action:", &format!("{fields}, basic_action:"));
    let dir = TestDir::with(&text);
    dir.write("red.png", art(RED));
    dir.write("blue.png", art(BLUE));
    dir
}

fn pictures(fields: &str, cards: &str) -> TestDir {
    let dir = dressed(fields, cards);
    dir.export("png m.ron --out p --backs", 0);
    dir
}

fn share(picture: &Picture, is_counted: impl Fn([u8; 3]) -> bool) -> f32 {
    let pixels = picture.pixels();
    pixels.iter().filter(|&&it| is_counted(it)).count() as f32 / pixels.len() as f32
}

fn text_of(dir: &TestDir, card: &str) -> String {
    print(dir, &format!("--card {card}"))
        .iter()
        .map(Page::text)
        .collect()
}

#[test]
fn the_plain_look_takes_the_least_ink_and_gilt_the_most() {
    let [plain, thorn, gilt] = ["Plain", "Thorn", "Gilt"].map(|look| {
        let dir = pictures(&format!("look: {look}"), "");
        ["p/basic-ai-bite.png", "p/back-ai.png"]
            .map(|name| share(&dir.picture(name), |it| it[1] < 160))
    });
    for side in 0..2 {
        assert!(plain[side] < 0.05 && 2.0 * plain[side] < thorn[side] && thorn[side] < gilt[side]);
    }
}

#[test]
fn the_most_particular_deck_look_wins_and_tiers_share_a_back() {
    let dir = pictures(
        r#"deck_looks: [DeckLook(deck: "advanced ai", paper: "black"), DeckLook(deck: "AI", back: "red.png"),
            DeckLook(back: "blue.png", paper: "white")]"#,
        r#"Card(name: "Maul", tier: Advanced)"#,
    );
    let corner = |name: &str| dir.picture(&format!("p/{name}.png")).at(5, 5);
    assert_eq!(
        [
            "back-ai",
            "back-reference",
            "basic-ai-bite",
            "advanced-ai-maul"
        ]
        .map(corner),
        [RED, BLUE, [255; 3], [0; 3]]
    );
}

#[test]
fn words_are_pale_on_a_dark_frame() {
    let dir = pictures(r#"deck_looks: [DeckLook(frame: "blue.png")]"#, "");
    let card = dir.picture("p/basic-ai-bite.png");
    assert!(share(&card, |it| it == BLUE) > 0.9 && share(&card, |it| it[0] > 200) > 0.002);
    assert_eq!(share(&card, |it| it[2] < 100), 0.0);
}

#[test]
fn a_wrong_look_is_refused_with_advice() {
    for (fields, advice) in [
        (r#"colour: "teel""#, "write a name such as"),
        (
            r#"deck_looks: [DeckLook(deck: "Hit Location")]"#,
            "Hit Locations",
        ),
        (
            r#"deck_looks: [DeckLook(deck: "Traps", back: "red.png")]"#,
            "shares that of",
        ),
        ("deck_looks: [DeckLook(), DeckLook()]", "for the same cards"),
        (r#"emblem_art: "gone.png""#, "the emblem cannot use the art"),
    ] {
        let said = dressed(fields, "").export("pdf m.ron", 1);
        assert!(said.contains(advice), "{said}");
    }
}

#[test]
fn each_style_of_art_shows_more_than_the_last_and_a_full_face_runs_into_the_bleed() {
    let styles = ["Inset", "Large", "Full", "Finished"];
    let card = |style| {
        format!(r#"Card(name: "{style}", tier: Basic, art: "red.png", art_style: {style}),"#)
    };
    let dir = dressed("look: Thorn", &styles.map(card).concat());
    dir.export("png m.ron --out p --bleed", 0);
    let cards =
        styles.map(|style| dir.picture(&format!("p/basic-ai-{}.png", style.to_lowercase())));
    let shown = cards.each_ref().map(|card| share(card, |it| it == RED));
    assert!(
        shown[0] > 0.1 && shown.is_sorted_by(|a, b| a + 0.1 < *b),
        "{shown:?}"
    );
    assert_eq!(shown[3], 1.0);
    assert_eq!(
        cards.map(|card| card.at(0, 0) == RED),
        [false, false, true, true]
    );
}

#[test]
fn every_new_place_for_a_picture_obeys_the_rule_for_outside_files() {
    let elsewhere = TestDir::with("");
    elsewhere.write("far.png", art(RED));
    let far = format!("{:?}", elsewhere.path("far.png"));
    for fields in [
        "emblem_art: @",
        "deck_looks: [DeckLook(back: @)]",
        "deck_looks: [DeckLook(frame: @)]",
        "deck_looks: [DeckLook(art: @)]",
        r#"deck_looks: [DeckLook(deck: "AI", emblem_art: @)]"#,
        r#"instinct: Instinct(name: "A", play: [], art: @)"#,
        r#"gear: [Gear(name: "A", art: @)]"#,
        r#"statuses: [Ability(name: "A", art: @)]"#,
        r#"settlement_locations: [TextCard(name: "A", art: @)]"#,
        r#"terrain: [Terrain(name: "A", at: ["A1"], tile_art: @)]"#,
        r#"terrain: [Terrain(name: "A", at: ["A1"], states: [Ability(name: "B"), Ability(name: "C", art: @)])]"#,
    ] {
        let dir = dressed(&fields.replace('@', &far), "");
        assert!(
            dir.export("png m.ron --out p", 1)
                .contains("outside-folder"),
            "{fields}"
        );
        dir.export("png m.ron --out p --backs --allow-outside", 0);
        let shows_it =
            |name: &String| share(&dir.picture(&format!("p/{name}")), |it| it == RED) > 0.02;
        assert!(dir.list("p").iter().any(shows_it), "{fields}");
    }
}

#[test]
fn marks_counters_and_states_get_tokens_that_differ_unless_they_are_listed() {
    let dir = pictures(
        r#"tokens: [Token(name: "WET", copies: 3)],
            terrain: [Terrain(name: "Bush", at: ["A1", "A3"], states: [Ability(name: "Green"), Ability(name: "Burnt")])]"#,
        r#"Card(name: "Spit", tier: Basic, play: [PickTarget([[Closest]]), AddCounter("rage", 1),
            Gain(stat: Mark("wet"), amount: 1), Gain(stat: Mark("mud"), amount: 1)])"#,
    );
    let mut tokens = dir.list("p");
    tokens.retain(|name| name.starts_with("token-"));
    assert_eq!(
        tokens,
        [
            "token-burnt_x2.png",
            "token-mud_x12.png",
            "token-rage_x6.png",
            "token-wet_x3.png"
        ]
    );
    let rim = |name: &String| dir.picture(&format!("p/{name}")).at(130, 3);
    assert_eq!(HashSet::<_>::from_iter(tokens.iter().map(rim)).len(), 4);
}

#[test]
fn own_words_take_marks_but_names_do_not_and_generated_amounts_are_icons() {
    let dir = dressed(
        "look: Plain",
        r#"Card(name: "Own", tier: Basic, text: "**Hush** for *2* :survival: or 2*level*3."),
            Card(name: "Made", tier: Basic, play: [PickTarget([[Closest]]),
                Gain(stat: Insanity, amount: 2), Gain(stat: Mark("*a*"), amount: 1)])"#,
    );
    assert!(text_of(&dir, "Own").contains("Hush for 2 or 2*level*3."));
    let made = text_of(&dir, "Made");
    assert!(made.contains("gains 2 .") && made.contains("*a*"), "{made}");
    assert!(
        print(&dir, "")[0]
            .text()
            .contains("Icons: survival, insanity.")
    );
}

#[test]
fn every_card_carries_the_version_but_only_a_new_look_reprints_it() {
    let cards = r#"Card(name: "Done", tier: Basic, art: "red.png", art_style: Finished)"#;
    let dir = dressed(r#"version: "0.1", look: Gilt"#, cards);
    assert!(text_of(&dir, "Bite").contains("Imp · v0.1") && text_of(&dir, "Done") == "v0.1");
    let old = std::fs::read_to_string(dir.path("m.ron")).unwrap();
    dir.write("old.ron", &old);
    let reprinted = |fields: &str, folder: &str| {
        dir.write("m.ron", old.replace(r#""0.1""#, fields));
        dir.export(
            &format!("png m.ron --out {folder} --changed-since old.ron"),
            0,
        );
        dir.path(folder).exists().then(|| dir.list(folder))
    };
    assert_eq!(reprinted(r#""0.2""#, "a"), None);
    assert_eq!(
        reprinted(
            r#""0.2", deck_looks: [DeckLook(deck: "AI", back: "blue.png")]"#,
            "b"
        )
        .unwrap(),
        ["basic-ai-bite.png", "basic-ai-done.png"]
    );
}

#[test]
fn gear_shows_its_affinities_armor_and_bonuses_in_either_spelling() {
    let gear = |puzzle: &str, complete: &str| {
        let fields = format!(
            r#"gear: [Gear(name: "Coat", affinities: Affinities(top: Red, left: Blue),
                while_in_play: [Armor(amount: 2, location: Body), Armor(amount: 2, location: Arms),
                    When({puzzle}, [Bonus(stat: Luck, amount: 1)]),
                    When(All([{complete}, MonsterIsDown]), [Bonus(stat: Speed, amount: 1)])])]"#
        );
        let dir = dressed(&fields, "");
        dir.export("png m.ron --out p --card Coat --bleed", 0);
        (text_of(&dir, "Coat"), dir.picture("p/gear-coat_x4.png"))
    };
    let (text, card) = gear("Puzzle([Red])", "Complete([Green, Green])");
    for words in [
        "2 ARMOR Arms and body",
        "R PUZZLE You have +1 luck.",
        "G G COMPLETE While the monster is",
    ] {
        assert!(text.contains(words), "{text}");
    }
    let [top, left, right] = [(350, 0), (0, 350), (700, 350)].map(|(x, y)| card.at(x, y));
    assert!(top[0] > 2 * top[2] && left[2] > 2 * left[0] && right == card.at(0, 0));
    let in_sums = gear(
        r#"Test("links(red) > 0")"#,
        r#"Test("holder(affinities(green)) >= 2")"#,
    );
    assert!(in_sums.1.samples == card.samples);
}

#[test]
fn a_recipe_is_written_once_for_its_location_and_the_booklet() {
    let recipe =
        |nth| format!(r#"Recipe(name: "Thing {nth}", needs: "{nth} *bone*", at: "jetty"),"#);
    let dir = dressed(
        &format!(
            r#"settlement_locations: [TextCard(name: "Jetty", text: "It leaks.")],
                booklet: Booklet(recipes: [{} Recipe(name: "Pot", needs: "clay", at: "Kiln")])"#,
            String::from_iter((1..=9).map(recipe))
        ),
        "",
    );
    assert!(
        text_of(&dir, "Jetty")
            .replace(" :", "")
            .replace(':', "")
            .contains("It leaks. Thing 1 1 bone Thing 2")
    );
    assert!(text_of(&dir, "Kiln").contains("Pot clay"));
    let all: String = print(&dir, "").iter().map(Page::text).collect();
    assert!(all.contains("Jetty (2)") && all.matches("Thing 9 9 bone").count() == 2);
}

#[test]
fn rules_get_paper_of_their_own_on_a_frame_that_is_both_dark_and_pale() {
    for is_dark in [|_, y| y < 18, |x, _| x < 12] as [fn(u32, u32) -> bool; 2] {
        let dir = dressed(r#"deck_looks: [DeckLook(frame: "half.png")]"#, "");
        let mut frame = tiny_skia::Pixmap::new(27, 42).unwrap();
        for (at, pixel) in (0..).zip(frame.data_mut().chunks_mut(4)) {
            let shade = if is_dark(at % 27, at / 27) { 10 } else { 230 };
            pixel.copy_from_slice(&[shade, shade, shade, 255]);
        }
        dir.write("half.png", frame.encode_png().unwrap());
        dir.export("png m.ron --out p --card Bite", 0);
        let card = dir.picture("p/basic-ai-bite.png");
        assert!(card.at(20, 330)[0] < 30 && card.at(150, 330)[0] > 200);
    }
}

#[test]
fn a_new_font_reprints_every_card() {
    let dir = dressed(r#"font: "own.ttf""#, "");
    dir.write("own.ttf", dejavu::sans_mono::regular());
    dir.write("old.ron", monster(""));
    dir.export("png m.ron --out all", 0);
    dir.export("png m.ron --out changed --changed-since old.ron", 0);
    assert_eq!(dir.list("changed"), dir.list("all"));
}

#[test]
fn gear_says_each_keyword_once_and_where_it_is_worn() {
    let dir = dressed(
        r#"weapons: [(name: "Axe", speed: 1, accuracy: 5, strength: 1, tags: ["Melee", "slow"], keywords: [Slow])],
        gear: [(name: "Mask", worn_on: [Head], while_in_play: [Armor(amount: 3)])]"#,
        "",
    );
    let axe = text_of(&dir, "Axe").to_lowercase();
    assert_eq!(["melee", "slow"].map(|it| axe.matches(it).count()), [4, 4]);
    assert!(text_of(&dir, "Mask").contains("Worn on the head"));
}

#[test]
fn the_covers_flavor_and_a_question_take_marks() {
    let fields = r#"flavor: "Pay the *toll*", booklet: (questions: [(ask: "Is it **wet**?", answer: "No.")])"#;
    let text = String::from_iter(print(&dressed(fields, ""), "").iter().map(Page::text));
    assert!(
        text.contains("toll") && text.contains("wet") && !text.contains('*'),
        "{text}"
    );
}

#[test]
fn a_monster_that_has_changed_since_it_was_kept_is_not_printed_as_that_version() {
    let dir = dressed(r#"version: "0.1""#, "");
    let mut keep = assert_cmd::cargo::cargo_bin_cmd!("kdmforge");
    keep.arg("keep").arg(dir.path("m.ron")).assert().success();
    assert!(text_of(&dir, "Bite").ends_with("v0.1"));
    let kept = std::fs::read_to_string(dir.path("m.ron")).unwrap();
    dir.write("m.ron", kept.replace("toughness: 8", "toughness: 9"));
    assert!(text_of(&dir, "Bite").ends_with("v0.1+"));
}
