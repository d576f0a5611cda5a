//! The web page's way in: the interface, the commands, and a monster to share.

use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Sender};

use anyhow::{Error, Result, anyhow, ensure};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::format::Diagnostics;
use crate::system::browser::page::{FromPage, PageFile, ToPage};
use crate::system::browser::{storage, workers};
use crate::system::{TextEditor, terminal, threads};
use crate::workspace::Folder;
use crate::{catalog, cli, export, tui, versions};

/// Lends this worker to the program for good.
#[wasm_bindgen]
pub fn serve() {
    workers::serve()
}

/// Takes a message from the page. It returns soon, so that the next key is not kept waiting.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    let message = serde_wasm_bindgen::from_value(message).expect("the page is of the same build");
    if let Err(error) = act_on(message) {
        ToPage::Refused {
            why: format!("{error:#}."),
        }
        .send();
    }
}

fn act_on(message: FromPage) -> Result<()> {
    match message {
        FromPage::Start {
            files,
            cores,
            size,
            select,
        } => {
            std::panic::set_hook(Box::new(|panic| crash(panic)));
            terminal::resize(size);
            let restored = storage::write(&files);
            storage::keep_page_in_step()?;
            threads::start_shared_pool(cores)?;
            threads::spawn(move || run_interface(select).map_err(crash))?;
            restored?;
        }
        FromPage::Input { gesture } => terminal::pass_on(gesture),
        FromPage::Resize { size } => terminal::resize(size),
        FromPage::Write { files } => storage::write(&files)?,
        FromPage::Delete { path } => storage::delete(Path::new(&path)),
        FromPage::EditorClosed => TextEditor::has_closed(),
        FromPage::Command { line } => command_queue().send(line)?,
        FromPage::Gather { path } => gather(Path::new(&path))?.send(),
    }
    Ok(())
}

fn crash(why: impl ToString) {
    ToPage::Crashed {
        why: why.to_string(),
    }
    .send();
}

fn run_interface(select: Option<String>) -> Result<()> {
    let mut folder = Folder::open(None).map_err(first_fault)?;
    if let Some(file) = select {
        folder.select_file(Path::new(&file));
    }
    Ok(tui::run(folder, None)?)
}

/// Commands run one at a time, since they share the two streams.
fn command_queue() -> &'static Sender<String> {
    static QUEUE: OnceLock<Sender<String>> = OnceLock::new();
    QUEUE.get_or_init(|| {
        let (queue, lines) = mpsc::channel::<String>();
        let run_all = move || lines.iter().for_each(|line| run_command(&line));
        threads::spawn(run_all).expect("a worker can be asked for");
        queue
    })
}

fn run_command(line: &str) {
    match shell_words::split(line) {
        Ok(words) => {
            let arguments = words.into_iter().skip_while(|word| word == "kdmforge");
            cli::run_with(arguments.map(Into::into).collect());
        }
        Err(error) => drop(writeln!(terminal::stderr(), "error: {error}")),
    }
    terminal::end_command();
}

fn gather(file: &Path) -> Result<ToPage> {
    let monster = catalog::monster(file).map_err(first_fault)?;
    ensure!(
        export::assets(&monster).is_empty(),
        "A link cannot hold pictures or fonts. Download the monster and those in My files, and send them instead"
    );
    Ok(ToPage::Gathered {
        files: PageFile::all(versions::files_of(&monster).map_err(first_fault)?),
        name: monster.name,
    })
}

fn first_fault(errors: Diagnostics) -> Error {
    let fault = errors.first_summary();
    anyhow!("The file must be mended first: {fault}")
}
