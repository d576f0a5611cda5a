use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, proptest};
use proptest::sample::select;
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
            ("c", Typeface::BoldItalic),
            ("d", Typeface::Italic)
        ]
    );
}

#[test]
fn lines_are_joined_and_a_list_keeps_its_own_numbers() {
    let text = "One\ntwo.\n\n3. a\n7. b\n   - c\n# End";
    assert_eq!(
        RichText::parse(text).plain(),
        "One two.\n3. a\n7. b\n• c\nEnd"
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
    for (name, _) in Icon::named() {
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

#[test]
fn signs_brackets_and_sums_are_not_taken_for_markup() {
    for text in [
        "2*level*3",
        "(1+2)*level*(3)",
        "speed*2 or damage*2",
        "2**3 and x**2",
        "[Note]: skip",
        "+ 1 strength",
        "- 1 evasion",
        "> 5 wounds",
        ">=5",
        "07) x",
        "R&amp;D &#48;",
    ] {
        assert_eq!(RichText::parse(text).plain(), text);
    }
    let stressed = "**Toll**s, re**roll**, (*2*) and 这是*斜体*字";
    assert_eq!(RichText::parse(stressed).plain(), stressed.replace('*', ""));
}

#[test]
fn a_long_number_does_not_run_into_its_item() {
    let [(_, _, words), (_, _, number)] = runs(&rows("100. x")[0])[..] else {
        panic!()
    };
    let style = TextStyle::new(Typeface::Plain, 2.0, Colour([0; 3]));
    assert!(number + style.set("100.").width() < words);
}

/// All that the booklet prints for `text`, with a bar between a table's cells.
fn printed(text: &str) -> String {
    let lines = Section::all_of(text)
        .into_iter()
        .flat_map(|section| match section {
            Section::Prose(prose) => vec![prose.plain()],
            Section::Table(rows) => {
                let row =
                    |row: &Vec<RichText>| Vec::from_iter(row.iter().map(RichText::plain)).join("|");
                rows.iter().map(row).collect()
            }
        });
    Vec::from_iter(lines).join("\n")
}

#[test]
fn a_table_keeps_every_cell_as_it_is_written() {
    assert_eq!(
        printed("|#|b|\n|-|-|\n|-|**+2**|extra|\n|> x|a\\|b|").trim(),
        "#|b|\n-|+2|extra\n> x|a|b|"
    );
}

/// Pieces of Markdown, well formed or not. Each word and number is set off by spaces or marks.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    " xy ", " 12 ", " 2*level*3 ", "\n", "\n\n", "\n3. ", "\n10) ", "\n07. ", "\n- ", "\n+ ", "\n> ",
    "\n# ", "\n    ", "\n```", "\n~~~", "\n---\n", "\n===\n", "\n|a|b|\n|-|-|\n", "|", "*", "**", "_",
    "`", "[", "]", "(", ")", "![", "](", "]:", "\n[note]: skip \"tip\"\n", " [see](url \"tip\") ",
    "\"", "<", ">", "<!--", "-->", "\n<div>", "&amp;", "&#49;", ":die:", "\\",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_letter_is_lost(text in "[xyz*_#>`:. \n-]{0,80}") {
        let seen: String = rows(&text).iter().flat_map(runs).map(|run| run.0).collect();
        let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
        assert_eq!(letters(&seen), letters(&text));
    }

    #[test]
    fn every_word_and_number_is_printed_as_written_and_in_order(
        pieces in vec(select(PIECES), 0..24)
    ) {
        let text = pieces.concat();
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|c: char| !c.is_alphanumeric());
            words.filter(|it| !it.is_empty()).map(str::to_owned).collect()
        };
        // Marks that vanish may leave two words side by side, so only their letters are compared.
        assert_eq!(words(&printed(&text)).concat(), words(&text).concat());
        assert_eq!(printed(&text).matches("2*level*3").count(), text.matches("2*level*3").count());
    }
}
