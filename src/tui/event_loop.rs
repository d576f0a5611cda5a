//! Sleeps on one channel until there is input, a changed file or a result, then draws a frame.

use super::draft_store::DraftStore;
use super::keyboard::{Keyboard, read_burst};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::shell::Shell;
use super::terminal::Terminal;
use super::wake::Wake;
use super::watcher::Watcher;
use super::{Context, Folder, Request, ScreenEvent, theme};
use crate::playtest::SaveDir;

/// Runs the interface until the user quits, opening with `request` if there is one.
pub(crate) fn run(folder: Folder, request: Option<Request>) -> io::Result<()> {
    let (waker, wakes) = mpsc::channel();
    let mut terminal = Terminal::take(&waker)?;
    let mut shell = Shell::new(
        Context::new(
            folder,
            SaveDir::of_user(),
            DraftStore::of_user(),
            Arc::new(waker.clone()),
        ),
        request,
    );
    // The panic is caught so that the screens can still save.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        run_until_quit(&mut shell, &mut terminal, &waker, &wakes)
    }));
    shell.context.notice = None;
    shell.tell(ScreenEvent::Closing);
    drop(terminal);
    for note in &shell.context.notes_said {
        writeln!(io::stderr(), "note: {note}").ok();
    }
    if let Some(notice) = &shell.context.notice {
        writeln!(io::stderr(), "{}", notice.text).ok();
    }
    outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn run_until_quit(
    shell: &mut Shell,
    terminal: &mut Terminal,
    waker: &Sender<Wake>,
    wakes: &Receiver<Wake>,
) -> io::Result<()> {
    let colour = theme::wants_colour();
    let resume_reading = read_input(waker.clone());
    let mut watcher = Watcher::new(waker.clone());
    let mut keyboard = Keyboard::new(cfg!(windows));
    let mut needs_redraw = true;
    while !shell.has_quit() {
        watcher.watch(shell.context.folder.watched_folders());
        while std::mem::take(&mut needs_redraw) {
            terminal.draw(|buffer| {
                shell.draw(buffer);
                if !colour {
                    theme::remove_colour(buffer);
                }
            })?;
            let notice = shell.context.notice.clone();
            shell.tell(ScreenEvent::Drawn);
            needs_redraw = shell.context.notice != notice;
        }
        let mut has_results = false;
        // Sleeps until one message comes, then takes all that are waiting, for a single frame.
        let first = wakes.recv();
        let waiting: Vec<Wake> = first.into_iter().chain(wakes.try_iter()).collect();
        for wake in waiting {
            match wake {
                Wake::Input(events) => {
                    needs_redraw |= events.iter().any(|event| event.is_resize());
                    for input in keyboard.decode(events) {
                        needs_redraw = true;
                        shell.input(&input);
                        terminal.free_mouse(shell.context.is_mouse_free);
                        if std::mem::take(&mut shell.context.must_suspend) {
                            terminal.suspend()?;
                        }
                        if let Some(external_program) = shell.context.external_program.take() {
                            run_external(external_program, shell, terminal)?;
                        }
                    }
                    resume_reading.send(()).ok();
                }
                Wake::Files => {
                    needs_redraw = true;
                    shell.refresh();
                }
                Wake::Work => has_results = true,
                Wake::Stop => return Ok(()),
                Wake::Failed(error) => return Err(error),
            }
        }
        if has_results {
            needs_redraw = true;
            shell.tell(ScreenEvent::Work);
        }
    }
    Ok(())
}

/// Lends the terminal to the user's editor, and reads the files again when it ends.
fn run_external(
    mut external_program: Command,
    shell: &mut Shell,
    terminal: &mut Terminal,
) -> io::Result<()> {
    let name = external_program
        .get_program()
        .to_string_lossy()
        .into_owned();
    match terminal.lend(|| external_program.status())? {
        Ok(status) if status.success() => {}
        Ok(status) => shell.context.warn(format!("{name} ended with {status}.")),
        Err(error) => shell.context.warn(format!(
            "{name} could not be started: {error}. Set EDITOR to your editor."
        )),
    }
    shell.refresh();
    Ok(())
}

/// Reads the terminal on a thread. After each batch it waits for a message on the returned channel,
/// so that it takes no keys from a program that the batch has started.
fn read_input(waker: Sender<Wake>) -> Sender<()> {
    let (resume_reading, permits) = mpsc::channel();
    thread::spawn(move || {
        while waker
            .send(read_burst().map_or_else(Wake::Failed, Wake::Input))
            .is_ok()
            && permits.recv().is_ok()
        {}
    });
    resume_reading
}
