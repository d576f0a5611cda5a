//! Opens one of a page's fights on the Playtest screen.

use crate::analysis::sim::Simulator;
use crate::monster::Order;
use crate::playtest::{Autosave, Playtest};
use crate::practice::LessonWatcher;
use crate::tui::{Context, Request};

/// Opens the run with this `number`, which has been played. With a `lesson`, it opens just before
/// that is first used.
pub(super) fn open(
    simulator: &Simulator,
    number: u64,
    lesson: Option<&Order>,
    context: &mut Context,
) {
    let (run, Some(playbook)) = (simulator.run(number), simulator.playbook()) else {
        return;
    };
    let mut playtest = Playtest::played_and_rewound(
        simulator.matchup.clone(),
        run.seed,
        &mut run.driver(LessonWatcher::new(playbook, lesson)),
        simulator.config.max_rounds,
        |driver| driver.players.has_used_it,
    );
    if simulator.config.style.is_careful() {
        playtest.set_playbook(playbook.clone());
    }
    context.request(Request::Open(Box::new((playtest, Autosave::default()))));
    context.say(match lesson {
        Some(_) => "The lesson is about to be used for the first time. Space steps on.".to_owned(),
        None => format!("This is run {number}."),
    });
}
