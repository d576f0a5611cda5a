//! Sleeps on one channel until there is input, a changed file or a result, then draws a frame.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::shell::Shell;
use super::terminal::Terminal;
use super::watcher::Watcher;
use super::{Context, Folder, Input, News, Request, theme};
use crate::playtest::SaveDir;

pub(super) enum Wake {
    /// Everything that was waiting to be read.
    Input(Vec<Event>),
    Files,
    Work,
    /// A signal asks the program to end.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Stop,
    Failed(io::Error),
}

/// Runs the interface until the user quits, opening with `request` if there is one.
pub(crate) fn run(folder: Folder, request: Option<Request>) -> io::Result<()> {
    let (waker, wakes) = mpsc::channel();
    let mut terminal = Terminal::take(&waker)?;
    let mut shell = Shell::new(
        Context::new(folder, SaveDir::of_user(), Arc::new(waker.clone())),
        request,
    );
    // Even after a panic, the screens get their chance to save.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        turn(&mut shell, &mut terminal, &waker, &wakes)
    }));
    shell.context.notice = None;
    shell.tell(News::Closing);
    drop(terminal);
    if let Some(notice) = &shell.context.notice {
        writeln!(io::stderr(), "{}", notice.text).ok();
    }
    outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn turn(
    shell: &mut Shell,
    terminal: &mut Terminal,
    waker: &Sender<Wake>,
    wakes: &Receiver<Wake>,
) -> io::Result<()> {
    let colour = theme::wants_colour();
    let read_on = read_input(waker.clone());
    let mut watcher = Watcher::new(waker.clone());
    let mut stale = true;
    while !shell.has_quit() {
        if let Err(error) = watcher.watch(shell.context.folder.places()) {
            shell.context.warn(format!(
                "Changed files cannot be noticed ({error}). Ctrl-R reads them again."
            ));
        }
        while std::mem::take(&mut stale) {
            terminal.draw(|buffer| {
                shell.draw(buffer);
                if !colour {
                    theme::bleach(buffer);
                }
            })?;
            let notice = shell.context.notice.clone();
            shell.tell(News::Drawn);
            stale = shell.context.notice != notice;
        }
        let mut worked = false;
        for wake in wakes
            .recv()
            .into_iter()
            .chain(wakes.try_iter())
            .collect::<Vec<_>>()
        {
            match wake {
                Wake::Input(events) => {
                    stale |= events.iter().any(|event| event.is_resize());
                    for input in events.into_iter().filter_map(Input::of) {
                        stale = true;
                        shell.input(&input);
                        if let Some(guest) = shell.context.guest.take() {
                            host(guest, shell, terminal)?;
                        }
                    }
                    read_on.send(()).ok();
                }
                Wake::Files => {
                    stale = true;
                    shell.refresh();
                }
                Wake::Work => worked = true,
                Wake::Stop => return Ok(()),
                Wake::Failed(error) => return Err(error),
            }
        }
        if worked {
            stale = true;
            shell.tell(News::Work);
        }
    }
    Ok(())
}

fn host(mut guest: Command, shell: &mut Shell, terminal: &mut Terminal) -> io::Result<()> {
    let name = guest.get_program().to_string_lossy().into_owned();
    match terminal.lend(&mut guest)? {
        Ok(status) if status.success() => {}
        Ok(status) => shell.context.warn(format!("{name} ended with {status}.")),
        Err(error) => shell.context.warn(format!(
            "{name} could not be started: {error}. Set EDITOR to your editor."
        )),
    }
    shell.refresh();
    Ok(())
}

/// Reads the terminal on a thread. After each batch it waits for a word on the returned channel,
/// so that it takes no keys from a program that the batch has started.
fn read_input(waker: Sender<Wake>) -> Sender<()> {
    fn batch() -> io::Result<Vec<Event>> {
        const MOST: usize = 64;
        let mut events = vec![event::read()?];
        while events.len() < MOST && event::poll(Duration::ZERO)? {
            events.push(event::read()?);
        }
        Ok(events)
    }
    let (read_on, permits) = mpsc::channel();
    thread::spawn(move || {
        while waker
            .send(batch().map_or_else(Wake::Failed, Wake::Input))
            .is_ok()
            && permits.recv().is_ok()
        {}
    });
    read_on
}
