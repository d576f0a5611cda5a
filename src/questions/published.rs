//! "Are its numbers usual?": each level beside the published monsters of that level.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Answer;
use super::records::rows_json;
use crate::analysis::starting_numbers::added_at_start;
use crate::engine::Matchup;
use crate::monster::{Level, Monster};
use crate::official::{LevelNumber, PublishedRange};
use crate::summary::balance::Report;
use crate::wording::{NotSimulated, lower};

pub(crate) struct PublishedAnswer<'a> {
    monster: &'a Monster,
    /// Level by level.
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    level: &'a Level,
    measure: LevelNumber,
    /// With what the level's tokens and starting cards add.
    value: i32,
    published: Option<&'static PublishedRange>,
}

impl<'a> PublishedAnswer<'a> {
    pub(crate) fn new(monster: &'a Arc<Monster>, levels: impl IntoIterator<Item = usize>) -> Self {
        let rows = levels.into_iter().flat_map(|index| {
            let (level, matchup) = (
                &monster.levels[index],
                Matchup::new(Arc::clone(monster), index, None),
            );
            let measures = [LevelNumber::Health].into_iter().chain(LevelNumber::DECK);
            measures.chain(LevelNumber::STATS).map(move |measure| Row {
                level,
                measure,
                value: measure.of(level) + added_at_start(&matchup, measure),
                published: measure.published(level.number),
            })
        });
        Self {
            monster,
            rows: rows.collect(),
        }
    }

    /// The main numbers of each level whose number some published monster has.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let sentence = |rows: &[Row]| {
            let main = rows
                .iter()
                .filter(|it| !LevelNumber::DECK.contains(&it.measure));
            let beside = |row: &Row| {
                let name = lower(row.measure);
                Some(format!("{name} {} ({})", row.value, row.published?))
            };
            let numbers: Vec<String> = main.map(beside).collect::<Option<_>>()?;
            Some(format!(
                "{} (and published monsters): {}.",
                rows[0].level.name,
                numbers.join(", ")
            ))
        };
        let by_level = self
            .rows
            .chunk_by(|one, other| std::ptr::eq(one.level, other.level));
        by_level.filter_map(sentence).collect()
    }
}

impl Answer for PublishedAnswer<'_> {
    fn table(&self) -> Report {
        let cells = |row: &Row| {
            let remark = match row.published {
                Some(range) if row.value < range.least => "below all",
                Some(range) if row.value > range.most => "above all",
                _ => "",
            };
            let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
            vec![
                row.level.name.clone(),
                format!("{:?}", row.measure),
                row.value.to_string(),
                or_dash(row.published.map(ToString::to_string)),
                or_dash(row.published.map(|range| range.median.to_string())),
                remark.to_owned(),
            ]
        };
        let header = ["Level", "Number", "This", "Published", "Median", ""];
        Report::new(&header, 2, self.rows.iter().map(cells))
    }

    fn left_out(&self) -> NotSimulated {
        NotSimulated::of(self.monster, []).for_deck_alone()
    }

    fn json(&self) -> Value {
        rows_json(self.monster, self.csv())
    }

    fn csv(&self) -> Vec<Value> {
        let record = |row: &Row| {
            json!({
                "number": row.level.number,
                "name": row.level.name,
                "measure": lower(row.measure),
                "value": row.value,
                "least": row.published.map(|it| it.least),
                "median": row.published.map(|it| it.median),
                "most": row.published.map(|it| it.most),
            })
        };
        self.rows.iter().map(record).collect()
    }
}
