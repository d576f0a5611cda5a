//! The PNG files: their names, their size and the art on them.

use super::{TestDir, art, monster};

#[test]
fn each_card_is_a_file_of_its_own_inside_the_folder() {
    let dir = TestDir::with(&monster(
        r#"Card(name: "../Bite", tier: Basic), Card(name: "Волк", tier: Basic, copies: 3)"#,
    ));
    dir.export("png m.ron --out cards --backs", 0);
    assert_eq!(dir.list(""), ["cards", "m.ron"]);
    let fronts = [
        "basic-action-basic-action",
        "basic-ai-bite-2",
        "basic-ai-bite",
        "basic-ai-волк_x3",
        "info-level-1",
    ];
    let names = ["back-ai", "back-reference"]
        .iter()
        .chain(&fronts)
        .map(|name| format!("{name}.png"));
    assert_eq!(dir.list("cards"), names.collect::<Vec<_>>());
}

#[test]
fn a_card_is_300_dpi_and_bleed_adds_to_every_side() {
    let dir = TestDir::with(&monster(""));
    let export = |options: &str| {
        dir.export(
            format!("png m.ron --out cards --force --card Bite {options}").trim(),
            0,
        );
        dir.picture("cards/basic-ai-bite.png")
    };
    let (plain, bled) = (export(""), export("--bleed 2.54"));
    assert_eq!((plain.size, plain.per_metre), ((675, 1050), 11811));
    assert_eq!(
        (bled.size, export("--bleed").size),
        ((735, 1110), (750, 1125))
    );
    // The title band's corner has moved in by the bleed, and the paper runs to the edge.
    assert_eq!(
        [bled.at(70, 70), bled.at(40, 40), bled.at(0, 0)],
        [plain.at(40, 40), plain.at(0, 0), plain.at(0, 0)]
    );
    assert_ne!(plain.at(40, 40), plain.at(0, 0));
}

#[test]
fn art_is_found_beside_the_library_that_names_it() {
    const GREEN: [u8; 3] = [0, 200, 0];
    let dir = TestDir::with(
        &monster("").replace("format: 1,", r#"format: 1, libraries: ["lib/l.ron"],"#),
    );
    dir.write(
        "lib/l.ron",
        r#"Library(format: 1, author: "Mo",
            cards: [Card(name: "Eye", tier: Basic, art: "e.png")])"#,
    );
    dir.write("lib/e.png", art(GREEN));
    dir.export("png m.ron --out cards --card Eye", 0);
    let card = dir.picture("cards/basic-ai-eye.png");
    let green = card
        .pixels()
        .iter()
        .filter(|&&pixel| pixel == GREEN)
        .count();
    assert!(green > card.pixels().len() / 6, "{green}");
}
