use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

use super::*;
use crate::export::canvas::{Colour, Element, Icon};

fn rows(markdown: &str) -> Vec<Block> {
    let style = TextStyle::new(Typeface::Plain, 2.0, Colour([0; 3]));
    RichText::parse(markdown).rows(style, 50.0, Align::Left)
}

/// The text, typeface and left edge of each run of glyphs.
fn runs(block: &Block) -> Vec<(String, Typeface, f32)> {
    let runs = block
        .drawing
        .elements
        .iter()
        .filter_map(|(place, element)| {
            let Element::Text(run) = element else {
                return None;
            };
            let text = run
                .glyphs
                .iter()
                .map(|glyph| &run.paragraph[glyph.cluster.clone()]);
            Some((text.collect(), run.style.typeface, place.tx))
        });
    runs.collect()
}

#[test]
fn stars_make_bold_and_italics() {
    let runs = runs(&rows("a **b *c*** *d*")[0]);
    let stressed = runs.iter().filter(|run| run.1 != Typeface::Plain);
    assert_eq!(
        stressed
            .map(|run| (run.0.trim(), run.1))
            .collect::<Vec<_>>(),
        [
            ("b", Typeface::Bold),
            ("c", Typeface::BoldOblique),
            ("d", Typeface::Oblique)
        ]
    );
}

#[test]
fn lines_are_joined_and_lists_are_numbered() {
    let text = "One\ntwo.\n\n3. a\n3. b\n   - c\n# End";
    assert_eq!(
        RichText::parse(text).plain(),
        "One two.\n3. a\n4. b\n• c\nEnd"
    );
}

#[test]
fn what_means_nothing_in_print_stays_as_written() {
    let text = "2 * 3 <b> :nothing: at 1:2 `*:move:*` [here](https://example.org) :move:";
    assert_eq!(
        RichText::parse(text).plain(),
        "2 * 3 <b> :nothing: at 1:2 *:move:* here (https://example.org) (move)"
    );
}

#[test]
fn every_icon_is_drawn_in_place_of_its_name() {
    for (name, _) in Icon::NAMED {
        let row = &rows(&format!(":{name}::{name}:"))[0];
        assert!(
            runs(row).is_empty() && row.drawing.elements.len() >= 2,
            "{name}"
        );
    }
}

#[test]
fn a_page_cannot_end_after_a_heading() {
    let strips = rows("# Title\nFirst\n\nSecond");
    assert_eq!(
        strips
            .iter()
            .map(|strip| runs(strip).len())
            .collect::<Vec<_>>(),
        [2, 1]
    );
}

#[test]
fn a_hebrew_list_has_its_bullets_on_the_right() {
    let [(_, _, words), (_, _, bullet)] = runs(&rows("- אבג")[0])[..] else {
        panic!()
    };
    assert!(40.0 < words && words < bullet && bullet < 50.0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_letter_is_lost(text in "[xyz*_#>`:. \n-]{0,80}") {
        // The word after the fence that opens a block of code names its language.
        let text = text.replace("``", "`.");
        let seen: String = rows(&text).iter().flat_map(runs).map(|run| run.0).collect();
        let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
        assert_eq!(letters(&seen), letters(&text));
    }
}
