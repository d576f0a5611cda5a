//! `convert`: a file in an old encoding becomes UTF-8.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::{CommandResult, Output};
use crate::format::convert::{COMMON, Unconverted};
use crate::text::one_line;

#[derive(clap::Args)]
#[command(after_help = common_encodings())]
pub(crate) struct Convert {
    /// A monster, a party, a library or a saved fight. The original is kept as FILE.original
    file: PathBuf,
    /// The encoding that it was saved in, by any name that a web browser knows
    #[arg(long, value_name = "ENCODING", value_parser = encoding)]
    from: &'static Encoding,
}

impl Convert {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let name = one_line(&self.file.to_string_lossy());
        let Some(file) = Unconverted::open(&self.file)? else {
            return out.line(format_args!(
                "{name} can be read already, and is left as it is."
            ));
        };
        let original = one_line(&file.convert(self.from)?.to_string_lossy());
        let (line, sample) = (file.line(), file.sample(self.from).unwrap_or_default());
        out.line(format_args!(
            "{name} is now in UTF-8, and the original is in {original}.\n\
             Line {line} reads: {sample}\n\
             If that is wrong, put the original back and try another encoding."
        ))
    }
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("there is no such encoding; write one such as windows-1252, which --help lists")
}

fn common_encodings() -> String {
    let rows = COMMON.map(|(users, encoding)| format!("  {:14}{users}", encoding.name()));
    format!("Common encodings:\n{}", rows.join("\n"))
}
