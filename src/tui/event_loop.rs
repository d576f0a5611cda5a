//! Sleeps on one channel until there is input, a changed file or a result, then draws a frame.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::context::Effort;
use super::shell::Shell;
use super::wake::Wake;
use super::{Context, Input, Request, ScreenEvent, theme};
use crate::catalog;
use crate::playtest::SaveDir;
use crate::system::terminal::{self, Graphics, Terminal};
use crate::system::{TerminalEvent, Watcher};
use crate::workspace::{DraftStore, Folder};

/// Runs the interface until the user quits, opening with `request` if there is one.
pub(crate) fn run(folder: Folder, request: Option<Request>) -> io::Result<()> {
    let (waker, wakes) = mpsc::channel();
    let sender = waker.clone();
    let mut terminal = Terminal::take(move |event| drop(sender.send(Wake::Terminal(event))))?;
    let mut shell = Shell::new(
        Context::new(
            folder,
            SaveDir::of_user(),
            DraftStore::of_user(),
            Arc::new(waker.clone()),
            Effort::USUAL,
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
    let colour = terminal::wants_colour();
    let waker = waker.clone();
    let on_change = move || drop(waker.send(Wake::Files));
    let mut watcher = Watcher::new(catalog::may_be_shown, on_change);
    terminal.read_on();
    let (mut needs_redraw, mut protocol) = (true, None);
    while !shell.has_quit() {
        watcher.watch(shell.context.folder.watched_folders());
        while std::mem::take(&mut needs_redraw) {
            terminal.draw(|buffer| {
                let picture = shell.draw(buffer);
                if !colour {
                    theme::remove_colour(buffer);
                }
                picture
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
                Wake::Terminal(TerminalEvent::Input { inputs, is_resized }) => {
                    needs_redraw |= is_resized || !inputs.is_empty();
                    if is_resized {
                        terminal.remove_picture()?;
                        shell.context.graphics = protocol.map(Graphics::new);
                    }
                    for input in &inputs {
                        act_on(input, shell, terminal)?;
                    }
                    terminal.read_on();
                }
                Wake::Terminal(TerminalEvent::ShowsPictures(found)) => {
                    (protocol, needs_redraw) = (Some(found), true);
                    shell.context.graphics = protocol.map(Graphics::new);
                }
                Wake::Files => {
                    needs_redraw = true;
                    shell.refresh();
                }
                Wake::Work => has_results = true,
                Wake::Terminal(TerminalEvent::Stop) => return Ok(()),
                Wake::Terminal(TerminalEvent::Failed(error)) => return Err(error),
            }
        }
        if has_results {
            needs_redraw = true;
            shell.tell(ScreenEvent::Work);
        }
    }
    Ok(())
}

/// Gives `input` to the screens, and then does what they have asked of the terminal.
fn act_on(input: &Input, shell: &mut Shell, terminal: &mut Terminal) -> io::Result<()> {
    shell.input(input);
    terminal.free_mouse(shell.context.is_mouse_free);
    if std::mem::take(&mut shell.context.must_suspend) {
        terminal.suspend()?;
    }
    if let Some(editor) = shell.context.external_program.take() {
        if let Err(problem) = terminal.lend(|| editor.run())? {
            shell.context.warn(problem);
        }
        shell.refresh();
    }
    Ok(())
}
