//! The health table: a column for each level.

use std::collections::BTreeMap;

use super::{LevelHealth, Showdowns};
use crate::analysis::health::Health;
use crate::analysis::won_fights::{Withheld, WonFights};
use crate::summary::balance::Report;
use crate::summary::{deck_health, mean, rate, two_decimals};
use crate::wording::percent;

/// A figure that is smaller than this prints as 0.00.
const VISIBLE: f64 = 0.005;

/// The levels of one monster or of several, side by side. It has no notes.
pub(crate) fn table(monsters: &[&[LevelHealth]]) -> Report {
    let mut table = Table {
        columns: monsters.iter().flat_map(|levels| columns(levels)).collect(),
        rows: Vec::new(),
    };
    table.row("Printed health", |it| it.level.deck.printed.to_string());
    if table.columns.iter().all(|it| it.level.is_deck_only()) {
        table.deck_rows();
    } else {
        table.showdown_rows();
    }
    let name = |level: &LevelHealth| level.matchup.monster.name.clone();
    let (corner, is_several) = match monsters {
        [[first, ..]] => (name(first), false),
        _ => (String::new(), true),
    };
    let titles = table.columns.iter().map(|&Column { level, .. }| {
        if is_several {
            format!("{}\n{}", name(level), level.level().name)
        } else {
            level.level().name.clone()
        }
    });
    Report {
        header: [corner].into_iter().chain(titles).collect(),
        rows: table.rows,
        text_columns: 1,
        notes: Vec::new(),
    }
}

#[derive(Clone, Copy)]
struct Column<'a> {
    level: &'a LevelHealth,
    /// The level before it, if that is a lower one of the same monster.
    below: Option<&'a LevelHealth>,
}

fn columns(levels: &[LevelHealth]) -> impl Iterator<Item = Column<'_>> {
    let earlier = [None].into_iter().chain(levels.iter().map(Some));
    levels.iter().zip(earlier).map(|(level, earlier)| Column {
        level,
        below: earlier.filter(|it| it.level().number < level.level().number),
    })
}

struct Table<'a> {
    columns: Vec<Column<'a>>,
    rows: Vec<Vec<String>>,
}

impl<'a> Table<'a> {
    fn showdown_rows(&mut self) {
        self.row("Effective health", |it| match it.level.played() {
            Some(played) => played
                .won
                .as_ref()
                .map_or("too few won".to_owned(), |won| mean(won.wounds)),
            None => PENDING.to_owned(),
        });
        self.cost_rows();
        self.won_row("Rounds", |won, _| Some(mean(won.rounds)));
        self.won_row("Step up in health", |won, it| {
            step_up(it.below?.won()?.wounds.mean, won.wounds.mean)
        });
        self.won_row(USUAL_WOUNDS, |won, _| usual_range(&won.wounds_to_kill));
        self.won_row("Cards a turn", |won, _| {
            Some(two_decimals(won.cards_per_turn))
        });
        self.row("Party", |it| it.level.party_name().to_owned());
        self.row("Fights won", |it| {
            let played = it.level.played();
            played.map_or(PENDING.to_owned(), |it| rate(it.tally.win_rate()))
        });
        self.row("Method", |_| "sampled".to_owned());
        self.deck_row("The deck alone", deck_health);
        self.deck_row("  rounds", deck_rounds);
        self.deck_warnings("  ");
        self.deck_row("  method", |deck| deck.method.name().to_owned());
    }

    /// A row for each card and each track that costs any level some health, then the rest.
    fn cost_rows(&mut self) {
        let mut names: Vec<String> = Vec::new();
        for (name, cost) in self.columns.iter().flat_map(|it| it.level.named_costs()) {
            if cost.abs() >= VISIBLE && !names.contains(&name) {
                names.push(name);
            }
        }
        for name in names {
            self.won_row(&format!("  lost to {name}"), |_, it| {
                let (_, cost) = it.level.named_costs().find(|(other, _)| *other == name)?;
                Some(two_decimals(cost))
            });
        }
        self.remainder_rows(|level| {
            let won = level.won()?;
            Some(level.deck.printed as f64 - won.wounds.mean - won.costs.values().sum::<f64>())
        });
    }

    fn deck_rows(&mut self) {
        if self.columns.iter().any(|it| it.level.attacks.is_some()) {
            self.row("Wounds a round", |it| {
                two_decimals(it.level.model.wounds.mean())
            });
        }
        self.deck_row("Health, deck alone", deck_health);
        self.deck_row("  lost to moods", |deck| two_decimals(deck.lost_to_moods));
        self.deck_row("  lost to tracks", |deck| two_decimals(deck.lost_to_tracks));
        self.remainder_rows(|level| level.deck.lost_otherwise());
        self.row("Step up in health", |it| {
            let below = it.below.map(|below| below.deck.effective);
            or_dash(below.and_then(|below| step_up(below, it.level.deck.effective)))
        });
        self.deck_row(USUAL_WOUNDS, |deck| {
            or_dash(usual_range(&deck.wounds_to_kill))
        });
        self.deck_row("Rounds", deck_rounds);
        self.deck_row("Cards a turn", |deck| two_decimals(deck.cards_per_turn()));
        self.deck_warnings("");
        self.deck_row("Method", |deck| deck.method.name().to_owned());
    }

    /// The rows that only a deck with some trouble has.
    fn deck_warnings(&mut self, indent: &str) {
        if self.columns.iter().any(|it| it.level.deck.is_cut_off()) {
            self.deck_row(&format!("{indent}Unfinished fights"), |deck| {
                percent(deck.unfinished)
            });
        }
        let is_endless = |it: &Column| it.level.deck.endless_turn > 1e-9;
        if self.columns.iter().any(is_endless) {
            self.deck_row(&format!("{indent}Has an endless turn"), |deck| {
                percent(deck.endless_turn)
            });
        }
    }

    /// What is `lost` of the printed health besides the rows above, and what is gained.
    fn remainder_rows(&mut self, lost: impl Fn(&LevelHealth) -> Option<f64>) {
        for (title, sign) in [("  lost otherwise", 1.0), ("  gained", -1.0)] {
            let figure = |it: &Column| lost(it.level).map(|lost| (lost * sign).max(0.0));
            if self
                .columns
                .iter()
                .filter_map(figure)
                .any(|it| it > VISIBLE)
            {
                self.row(title, |it| or_dash(figure(&it).map(two_decimals)));
            }
        }
    }

    fn won_row(&mut self, title: &str, cell: impl Fn(&WonFights, Column) -> Option<String>) {
        self.row(title, |it| match it.level.showdowns {
            Showdowns::StillToPlay => PENDING.to_owned(),
            _ => or_dash(it.level.won().and_then(|won| cell(won, it))),
        });
    }

    fn deck_row(&mut self, title: &str, cell: impl Fn(&Health) -> String) {
        self.row(title, |it| cell(&it.level.deck));
    }

    fn row(&mut self, title: &str, cell: impl Fn(Column<'a>) -> String) {
        let cells = self.columns.iter().copied().map(cell);
        self.rows
            .push([title.to_owned()].into_iter().chain(cells).collect());
    }
}

impl LevelHealth {
    /// What each card and track cost in won showdowns, as "Brooding" or "the sun track".
    fn named_costs(&self) -> impl Iterator<Item = (String, f64)> {
        let monster = &self.matchup.monster;
        let costs = self.won().into_iter().flat_map(|won| &won.costs);
        costs.map(|(&withheld, &cost)| match withheld {
            Withheld::InPlay(card) => (monster.cards[card].name.clone(), cost),
            Withheld::OnTrack(track) => {
                (format!("the {} track", monster.names.tracks[track]), cost)
            }
        })
    }
}

const PENDING: &str = "...";
const USUAL_WOUNDS: &str = "Wounds, 9 fights in 10";

fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".to_owned())
}

fn deck_rounds(deck: &Health) -> String {
    let bound = if deck.is_cut_off() { "at least " } else { "" };
    format!("{bound}{:.1}", deck.rounds)
}

fn step_up(from: f64, to: f64) -> Option<String> {
    (from > 0.0).then(|| format!("{:+.0}%", (to / from - 1.0) * 100.0))
}

/// "7 to 10": the wounds of all but the shortest and the longest twentieth of the fights.
fn usual_range(chances: &BTreeMap<usize, f64>) -> Option<String> {
    let total: f64 = chances.values().sum();
    let quantile = |share: f64| {
        let mut so_far = 0.0;
        chances.iter().find_map(|(&wounds, chance)| {
            so_far += chance;
            (so_far >= share * total).then_some(wounds)
        })
    };
    let (few, many) = (quantile(0.05)?, quantile(0.95)?);
    Some(if few < many {
        format!("{few} to {many}")
    } else {
        few.to_string()
    })
}
