//! Opens one of a page's fights on the Playtest screen.

use crate::analysis::sim::Simulator;
use crate::playtest::{Autosave, Playtest};
use crate::practice::Lesson;
use crate::tui::{Context, Request};

/// One simulated fight to open. If the simulator's tactics need practice, it must be done already.
pub(super) struct Example {
    pub simulator: Simulator,
    pub number: u64,
    /// If set, the fight opens just before this lesson is first used.
    pub lesson: Option<Lesson>,
}

impl Example {
    pub(super) fn open(self, context: &mut Context) {
        let Self {
            simulator,
            number,
            lesson,
        } = self;
        let run = simulator.run(number);
        let mut playtest = Playtest::played_and_rewound(
            simulator.matchup.clone(),
            run.seed,
            &mut run.driver(simulator.team()),
            simulator.config.max_rounds,
            |driver| lesson.is_some_and(|it| driver.players.has_just_used(it)),
        );
        playtest.set_playbook(simulator.playbook().map(|it| it.featuring(lesson)));
        context.request(Request::Open(Box::new((playtest, Autosave::default()))));
        context.say(match lesson {
            Some(_) => {
                "The lesson is about to be used for the first time. Space steps on.".to_owned()
            }
            None => format!("This is run {number}."),
        });
    }
}
