//! The Markdown report.

use super::{inline, wound};
use crate::playtest::{Playtest, Stretch};

#[test]
fn a_report_has_the_seed_curve_log_and_notes_as_text() {
    let mut playtest = Playtest::new(inline(r#"(name: "Jab", tier: Basic)"#, 1), 42);
    playtest.play_on(Stretch::Turn);
    playtest.set_note("too [easy](x)?");
    (0..2).for_each(|_| wound(&mut playtest));
    insta::assert_snapshot!(playtest.report());
}

#[test]
fn the_full_report_adds_what_each_branch_has_of_its_own() {
    let mut playtest = Playtest::new(inline(r#"(name: "Jab", tier: Basic)"#, 1), 42);
    playtest.play_on(Stretch::Turn);
    playtest.set_name("the *fork*");
    let fork = playtest.moment();
    wound(&mut playtest);
    playtest.set_note("only on a branch");
    let wounded = playtest.moment();
    wound(&mut playtest);
    playtest.go_to(wounded);
    playtest.play_on(Stretch::Turn);
    playtest.go_to(fork);
    playtest.play_on(Stretch::Turn);
    let full = playtest.report_with_branches();
    insta::assert_snapshot!(full.strip_prefix(&playtest.report()).unwrap());
}
