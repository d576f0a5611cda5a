//! The user's own text editor, opened at a line.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;

/// An editor that is ready to be run.
pub(crate) struct TextEditor(Command);

impl TextEditor {
    pub(crate) fn at(file: &Path, line: usize) -> Self {
        Self(command(file, line))
    }

    /// Runs it to its end, on the ordinary terminal. The error is a sentence for the user.
    pub(crate) fn run(mut self) -> Result<(), String> {
        let name = self.0.get_program().to_string_lossy().into_owned();
        match self.0.status() {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("{name} ended with {status}.")),
            Err(error) => Err(format!(
                "{name} could not be started: {error}. Set EDITOR to your editor."
            )),
        }
    }
}

fn command(file: &Path, line: usize) -> Command {
    let editor_command = ["VISUAL", "EDITOR"]
        .into_iter()
        .filter_map(|name| env::var(name).ok())
        .find(|it| !it.trim().is_empty());
    // An absolute path cannot be taken for a flag.
    let file = path::absolute(file).unwrap_or_else(|_| file.to_owned());
    command_for(
        editor_command.as_deref().unwrap_or_else(|| fallback()),
        &file,
        line,
    )
}

fn is_installed(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(program).is_file())
}

fn fallback() -> &'static str {
    match env::consts::OS {
        "windows" => "notepad",
        "macos" => "open -t",
        _ if is_installed("nano") => "nano",
        _ => "vi",
    }
}

/// `editor_command` is a program and its flags, or a path that may hold spaces.
fn command_for(editor_command: &str, file: &Path, line: usize) -> Command {
    let escaped = if cfg!(windows) {
        editor_command.replace('\\', "/")
    } else {
        editor_command.to_owned()
    };
    let words = shell_words::split(&escaped)
        .ok()
        .filter(|words| !words.is_empty() && !Path::new(editor_command).is_file());
    let words = words.unwrap_or_else(|| vec![editor_command.to_owned()]);
    // Windows finds a program without its `.exe`, but not a script such as `code.cmd` without its
    // ending.
    let script =
        Some(format!("{}.cmd", words[0])).filter(|script| cfg!(windows) && is_installed(script));
    let mut command = Command::new(script.as_ref().unwrap_or(&words[0]));
    command.args(&words[1..]);
    let mut file_and_line = OsString::from(file);
    file_and_line.push(format!(":{line}"));
    match Path::new(&words[0])
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "vi" | "vim" | "nvim" | "gvim" | "nano" | "pico" | "emacs" | "emacsclient" | "micro"
        | "kak" | "joe" | "mcedit" | "gedit" | "bbedit" | "editor" => {
            command.arg(format!("+{line}")).arg(file)
        }
        "code" | "code-insiders" | "codium" | "cursor" => command.arg("--goto").arg(file_and_line),
        "subl" | "zed" | "hx" | "helix" => command.arg(file_and_line),
        "kate" | "kwrite" | "geany" | "mate" => {
            command.args(["--line", &line.to_string()]).arg(file)
        }
        "notepad++" => command.arg(format!("-n{line}")).arg(file),
        // An unknown editor might take a line number for the name of a file.
        _ => command.arg(file),
    };
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_gets_the_line_in_its_own_way() {
        let arguments = |editor_command| {
            let command = command_for(editor_command, Path::new("a b;.ron"), 7);
            command
                .get_args()
                .map(|it| it.to_string_lossy())
                .collect::<Vec<_>>()
                .join("|")
        };
        assert_eq!(
            ["'/my tools/vim' -n", "code --wait", "notepad", "odd'"].map(arguments),
            [
                "-n|+7|a b;.ron",
                "--wait|--goto|a b;.ron:7",
                "a b;.ron",
                "a b;.ron"
            ]
        );
    }
}
