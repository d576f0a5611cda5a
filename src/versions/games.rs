//! The results of real games, in a table beside the monster's file.
//!
//! `heron.ron` has them in `heron.games.csv`, so that a spreadsheet can open them, and so that the
//! monster can be posted without its testers' names. Users store these, so a column never changes
//! its meaning.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use csv::{ReaderBuilder, StringRecord, WriterBuilder};

use crate::catalog;
use crate::engine::{Outcome, Phase};
use crate::format::{Diagnostic, Source};
use crate::playtest::Playtest;
use crate::system::disk;
use crate::text::{name_key, one_line, printable, spreadsheet_text, without_spreadsheet_guard};

const COLUMNS: [&str; 8] = [
    "version", "level", "party", "result", "rounds", "deaths", "testers", "notes",
];

/// One showdown at a real table. Any text may be empty, except the `level`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Game {
    pub version: String,
    pub level: String,
    /// The party that was most like theirs. If empty, it is the level's usual one.
    pub party: String,
    pub result: GameResult,
    pub rounds: Option<u16>,
    pub deaths: Option<u16>,
    pub testers: String,
    pub notes: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameResult {
    #[default]
    Won,
    Lost,
    Unfinished,
}

impl GameResult {
    pub(crate) const ALL: [Self; 3] = [Self::Won, Self::Lost, Self::Unfinished];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
        }
    }
}

/// A number of rounds or deaths, which may be left blank. The error says what to write.
pub(crate) fn parse_count(text: &str) -> Result<Option<u16>, &'static str> {
    match text.trim() {
        "" => Ok(None),
        number => number
            .parse()
            .map(Some)
            .or(Err("a whole number, or nothing")),
    }
}

impl Game {
    /// As far as a playtest tells. With the deck alone it cannot know of deaths, or of a wipe.
    pub(crate) fn of(playtest: &Playtest) -> Self {
        let (matchup, now) = (playtest.matchup(), playtest.now());
        let mut notes = Vec::from_iter(playtest.log_backward().filter_map(|it| it.note));
        notes.reverse();
        let party = matchup.party.as_ref();
        Self {
            version: matchup.monster.version.clone().unwrap_or_default(),
            level: matchup.level.name.clone(),
            party: party.map(|it| it.name.clone()).unwrap_or_default(),
            result: match now.deck.phase {
                Phase::Over(Outcome::MonsterDies) => GameResult::Won,
                Phase::Over(Outcome::SurvivorsDie) => GameResult::Lost,
                _ => GameResult::Unfinished,
            },
            rounds: now.deck.round.try_into().ok(),
            deaths: party.map(|_| now.board().deaths() as u16),
            testers: String::new(),
            notes: notes.join("\n"),
        }
    }

    /// `cell` gives the text in a column. The error is the column at fault, and what it takes.
    fn read(cell: impl Fn(&str) -> String) -> Result<Self, (&'static str, &'static str)> {
        let count = |column| parse_count(&cell(column)).map_err(|wanted| (column, wanted));
        let result = name_key(&cell("result"));
        let result = GameResult::ALL.into_iter().find(|it| it.word() == result);
        let level = Some(one_line(&cell("level"))).filter(|it| !it.is_empty());
        Ok(Self {
            version: one_line(&cell("version")),
            level: level.ok_or(("level", "a level's name or number"))?,
            party: one_line(&cell("party")),
            result: result.ok_or(("result", "won, lost or unfinished"))?,
            rounds: count("rounds")?,
            deaths: count("deaths")?,
            testers: one_line(&cell("testers")),
            notes: printable(&cell("notes")),
        })
    }

    /// In the order of the [`COLUMNS`].
    fn cells(&self) -> [String; COLUMNS.len()] {
        let number = |count: Option<u16>| count.map(|it| it.to_string()).unwrap_or_default();
        [
            self.version.clone(),
            self.level.clone(),
            self.party.clone(),
            self.result.word().to_owned(),
            number(self.rounds),
            number(self.deaths),
            self.testers.clone(),
            self.notes.clone(),
        ]
    }
}

/// A monster's table of games, as its file has it. Columns of the user's own are kept.
pub(crate) struct GameTable {
    path: PathBuf,
    delimiter: u8,
    header: Vec<String>,
    rows: Vec<(Game, Vec<String>)>,
}

impl GameTable {
    pub(crate) fn path_for(monster_file: &Path) -> PathBuf {
        catalog::versions_folder(monster_file).with_extension("games.csv")
    }

    /// It is empty if there is no such file yet.
    pub(crate) fn open(monster_file: &Path) -> Result<Self, Diagnostic> {
        let path = Self::path_for(monster_file);
        let source = match disk().is_taken(&path) {
            true => Source::open(&path)?,
            false => Source::new("", ""),
        };
        Self::parse(path, &Arc::new(source))
    }

    fn parse(path: PathBuf, source: &Arc<Source>) -> Result<Self, Diagnostic> {
        // Spreadsheets write semicolons where a comma is the decimal point.
        let is_delimiter = |byte: &u8| b",;\t".contains(byte);
        let delimiter = source.text.bytes().find(is_delimiter).unwrap_or(b',');
        let mut reader = ReaderBuilder::new();
        reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        let records = reader.from_reader(source.text.as_bytes()).into_records();
        // Text in memory, with rows of any length, leaves the reader nothing to fail on.
        let mut records = records
            .flatten()
            .filter(|it| !it.as_slice().trim().is_empty());
        let error = |record: &StringRecord, message: String, help: String| {
            let rest = &source.text[record.position().map_or(0, |it| it.byte() as usize)..];
            let line = source.line_around(source.text.len() - rest.trim_start().len());
            Diagnostic::error(source, line, "bad-game", message).help(help)
        };
        let header = records.next().unwrap_or_else(|| COLUMNS[..].into());
        let mut table = Self {
            path,
            delimiter,
            header: header.iter().map(str::to_owned).collect(),
            rows: Vec::new(),
        };
        if let Some(missing) = ["level", "result"]
            .iter()
            .find(|it| table.place_of(it).is_none())
        {
            let help = format!("make the first line {}", COLUMNS.join(","));
            return Err(error(
                &header,
                format!("there is no `{missing}` column"),
                help,
            ));
        }
        for record in records {
            // The reader lets an open quote run on, and would take later games for part of a note.
            let is_closed = |cell: &str| {
                let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
                !cell.contains(['\n', '\r']) || source.text.contains(&quoted)
            };
            if !record.iter().all(is_closed) {
                let help = "end the text with a `\"`, and write any quote inside it twice";
                return Err(error(
                    &record,
                    "a quote here is never closed".into(),
                    help.into(),
                ));
            }
            if record
                .iter()
                .skip(header.len())
                .any(|it| !it.trim().is_empty())
            {
                let help = format!(
                    "put a text with `{}` in it in \"quotes\"",
                    char::from(delimiter)
                );
                return Err(error(
                    &record,
                    "this game has more cells than there are columns".into(),
                    help,
                ));
            }
            let cell = |column: &str| {
                let text = table.place_of(column).and_then(|place| record.get(place));
                without_spreadsheet_guard(text.unwrap_or_default().trim()).to_owned()
            };
            let game = Game::read(cell).map_err(|(column, wanted)| {
                let message = format!("this game's `{column}` is \"{}\"", cell(column));
                error(&record, message, format!("write {wanted}"))
            })?;
            table
                .rows
                .push((game, record.iter().map(str::to_owned).collect()));
        }
        Ok(table)
    }

    fn place_of(&self, column: &str) -> Option<usize> {
        self.header.iter().position(|it| name_key(it) == column)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &Game> {
        self.rows.iter().map(|(game, _)| game)
    }

    /// Writes `game` over the row that says `was`, or at the end if none does.
    pub(crate) fn put(&mut self, game: Game, was: Option<&Game>) {
        let known = self.games().position(|it| Some(it) == was);
        let place = known.unwrap_or_else(|| {
            self.rows.push(Default::default());
            self.rows.len() - 1
        });
        let mut row = std::mem::take(&mut self.rows[place].1);
        for (column, text) in COLUMNS.into_iter().zip(game.cells()) {
            let at = self.place_of(column).unwrap_or_else(|| {
                self.header.push(column.to_owned());
                self.header.len() - 1
            });
            row.resize(self.header.len(), String::new());
            row[at] = spreadsheet_text(&text);
        }
        self.rows[place] = (game, row);
    }

    pub(crate) fn remove(&mut self, game: &Game) {
        let place = self.games().position(|it| it == game);
        if let Some(place) = place {
            self.rows.remove(place);
        }
    }

    pub(crate) fn save(&self) -> anyhow::Result<&Path> {
        // Without a byte order mark, Excel misreads every accent.
        let mut writer = WriterBuilder::new()
            .delimiter(self.delimiter)
            .flexible(true)
            .from_writer(Vec::from("\u{feff}"));
        for row in [&self.header]
            .into_iter()
            .chain(self.rows.iter().map(|it| &it.1))
        {
            writer.write_record(row)?;
        }
        disk().replace(&self.path, &writer.into_inner()?)?;
        Ok(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::testing;

    fn file_with(table: &str) -> PathBuf {
        let file = testing::new_folder().join("heron.ron");
        testing::write(GameTable::path_for(&file), table);
        file
    }

    fn games(file: &Path) -> Vec<Game> {
        GameTable::open(file).unwrap().games().cloned().collect()
    }

    #[test]
    fn a_table_reads_alike_however_a_spreadsheet_saved_it() {
        let clean = games(&file_with("level,result,rounds\n1,won,7\n2,lost,\n"));
        assert_eq!(
            (clean[0].rounds, clean[1].result),
            (Some(7), GameResult::Lost)
        );
        for saved in [
            "\u{feff}Level;Result;Rounds\r\n1;Won;7\r\n2;LOST;\r\n;;\r\n",
            "\nrounds\tlevel\tresult\r7\t1\twon\r\t2\tlost",
            "\"level\", result ,rounds,,\n\"1\", won , 7,,\n\n2,lost\n",
        ] {
            assert_eq!(games(&file_with(saved)), clean, "{saved:?}");
        }
    }

    #[test]
    fn a_bad_row_is_refused_at_its_line() {
        for (table, line, cause) in [
            ("1,won\n", 1, "no `level` column"),
            (
                "level,result\r\n1,won\r\n\r\n1,draw\r\n",
                4,
                "`result` is \"draw\"",
            ),
            ("level,result,deaths\n1,won,-1\n", 2, "`deaths` is \"-1\""),
            ("level,result,notes\n1,won,long, dull\n", 2, "more cells"),
            (
                "level,result,notes\n1,won,\"Easy\n1,lost,\n",
                2,
                "never closed",
            ),
            (
                "level,result,notes\n1,won,\"Easy\n1,lost,\"Hard\"",
                2,
                "never closed",
            ),
        ] {
            let error = GameTable::open(&file_with(table)).err().unwrap();
            assert_eq!(error.position().0, line, "{table:?}");
            assert!(error.summary().contains(cause), "{}", error.summary());
        }
    }

    #[test]
    fn an_edit_keeps_the_users_columns_and_their_text_stays_text() {
        let file = file_with("date;level;result\nMay;1;won\nJune;2;lost\nJuly;3;lost\n");
        let [first, second, third] = &games(&file)[..] else {
            panic!("there are three games");
        };
        let edited = Game {
            notes: "=1+1; \"é\"\nand more".to_owned(),
            ..first.clone()
        };
        let mut table = GameTable::open(&file).unwrap();
        table.put(edited.clone(), Some(first));
        table.remove(second);
        let text = testing::read_text(table.save().unwrap());
        assert!(
            text.contains("May;1;won;") && text.contains("\"'=1+1"),
            "{text}"
        );
        assert_eq!(games(&file), [edited, third.clone()]);
    }
}
