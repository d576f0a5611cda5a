//! Takes over the terminal, and gives it back however the interface ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::keyboard::{Keyboard, read_burst};
use crate::system::Input;

pub(crate) enum TerminalEvent {
    /// Everything that was waiting to be read. No more comes until [`Terminal::read_on`].
    Input {
        inputs: Vec<Input>,
        is_resized: bool,
    },
    /// A signal asks the program to end.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Stop,
    /// The terminal cannot be read, or a thread has panicked.
    Failed(io::Error),
}

/// Whether the terminal is in raw mode on the alternate screen. It is a static so that the panic
/// hook can read it on any thread.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode. Ratatui's own clean-up is skipped, because it panics if the
/// window has closed.
pub(crate) struct Terminal {
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    is_mouse_free: bool,
    permits_to_read: Sender<()>,
}

impl Terminal {
    /// `tell` is called from other threads.
    pub(crate) fn take(
        tell: impl Fn(TerminalEvent) + Clone + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let report = panic::take_hook();
        let on_panic = tell.clone();
        panic::set_hook(Box::new(move |panic| {
            restore_terminal();
            report(panic);
            let fault = io::Error::other("a fault in kdmforge ended the interface");
            on_panic(TerminalEvent::Failed(fault));
        }));
        #[cfg(unix)]
        forward_signals(tell.clone())?;
        // One write a frame, so that it never shows half drawn.
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(output))?);
        let (permits_to_read, permits) = mpsc::channel();
        let terminal = Self {
            screen,
            is_mouse_free: false,
            permits_to_read,
        };
        enter_full_screen()?;
        thread::spawn(move || {
            let mut keyboard = Keyboard::new(cfg!(windows));
            for () in permits {
                tell(read_burst().map_or_else(TerminalEvent::Failed, |burst| {
                    TerminalEvent::Input {
                        is_resized: burst.iter().any(|event| event.is_resize()),
                        inputs: keyboard.decode(burst),
                    }
                }));
            }
        });
        Ok(terminal)
    }

    /// Asks for the next input. None is read unasked, or it would be taken from a program that the
    /// terminal has been lent to.
    pub(crate) fn read_on(&self) {
        self.permits_to_read.send(()).ok();
    }

    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if IS_FULL_SCREEN.load(Ordering::SeqCst) {
            self.screen.draw(|frame| paint(frame.buffer_mut()))?;
        }
        Ok(())
    }

    /// Does `work` on the ordinary terminal.
    pub(crate) fn lend<T>(&mut self, work: impl FnOnce() -> T) -> io::Result<T> {
        restore_terminal();
        let outcome = work();
        enter_full_screen()?;
        let was_mouse_free = std::mem::take(&mut self.is_mouse_free);
        self.free_mouse(was_mouse_free);
        // Forgets the last frame, so that the next is drawn whole.
        self.screen.swap_buffers();
        Ok(outcome)
    }

    /// Suspends the program, as Ctrl-Z does, until the user types `fg`. Unix only.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        self.lend(|| {
            use std::io::Write;
            writeln!(
                io::stderr(),
                "kdmforge is paused. Type fg to go back to it."
            )?;
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)
        })??;
        Ok(())
    }

    /// Turns mouse capture off, so that the user can select text, or back on.
    pub(crate) fn free_mouse(&mut self, is_free: bool) {
        match (std::mem::replace(&mut self.is_mouse_free, is_free), is_free) {
            (false, true) => execute!(io::stdout(), DisableMouseCapture).ok(),
            (true, false) => execute!(io::stdout(), EnableMouseCapture).ok(),
            _ => None,
        };
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore_terminal();
    }
}

fn enter_full_screen() -> io::Result<()> {
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    // An old console has no mouse or bracketed paste. That is no error, since keys can do
    // everything.
    execute!(io::stdout(), EnableMouseCapture).ok();
    execute!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

/// Puts the terminal back in its ordinary modes. Each step is tried even if another fails.
fn restore_terminal() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), DisableMouseCapture).ok();
        execute!(io::stdout(), LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

#[cfg(unix)]
fn forward_signals(tell: impl Fn(TerminalEvent) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            // A Ctrl-C typed while the terminal is lent out is meant for the program that has it.
            if IS_FULL_SCREEN.load(Ordering::SeqCst) || matches!(signal, SIGHUP | SIGTERM) {
                tell(TerminalEvent::Stop);
            }
        }
    });
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Runs itself again in a pseudo-terminal, where it takes the terminal and panics.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        const INSIDE: &str = "KDMFORGE_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = super::Terminal::take(drop).unwrap();
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(INSIDE, "1");
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_to_string(&mut output)
            .unwrap();
        assert!(!child.wait().unwrap().success());
        let [entered, left, reported] =
            ["\x1b[?1049h", "\x1b[?1049l", "on purpose\r\n"].map(|it| output.find(it).unwrap());
        assert!(entered < left && left < reported, "{output:?}");
    }
}
