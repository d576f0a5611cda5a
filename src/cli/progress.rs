//! Shows that slow work is under way, on standard error and only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of so many `steps`. Its clock keeps running between them.
pub(crate) fn bar(doing: &'static str, steps: u64) -> ProgressBar {
    start(
        ProgressBar::new(steps),
        "{msg} {wide_bar} {percent:>3}% {elapsed}",
        doing,
    )
}

/// Does `work` whose length is not known beforehand.
pub(crate) fn while_busy<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    let _cleared_when_dropped = start(ProgressBar::no_length(), "{msg} {spinner} {elapsed}", doing);
    work()
}

fn start(bar: ProgressBar, template: &str, doing: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    let bar = bar
        .with_style(style.tick_chars(r"|/-\ "))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
