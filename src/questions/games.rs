//! "What did my testers say?": real games, beside the simulated fights of the version played.

use std::cmp::Reverse;
use std::sync::Arc;

use serde_json::{Value, json};

use super::columns::flattened;
use super::records::{interval_json, merged, rows_json};
use super::{Answer, Pairing};
use crate::analysis::sim::{SimConfig, Simulator, Tally};
use crate::analysis::{MIN_RUNS, is_within_chance};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::format::Diagnostic;
use crate::monster::{Monster, Party};
use crate::summary::balance::{Report, sampled};
use crate::summary::rate;
use crate::text::{name_key, one_line};
use crate::versions::{self, Game, GameResult, GameTable};
use crate::wording::{NotSimulated, count, percent};

/// Real games are few, so more runs would tell no more.
const MAX_RUNS: u64 = 2000;

#[derive(Clone)]
pub(crate) struct GamesAnswer {
    monster: Arc<Monster>,
    /// The latest version first.
    pub groups: Vec<GameGroup>,
}

/// The games of one version, at one level, with one party.
#[derive(Clone)]
pub(crate) struct GameGroup {
    version: String,
    level: String,
    party: String,
    games: Vec<Game>,
    /// The fight to simulate, or why there is none.
    pairing: Result<Pairing, String>,
    simulated: Option<Tally>,
}

impl GamesAnswer {
    /// A game's party is looked for by name among the `parties`.
    pub(crate) fn ask(
        monster: &Arc<Monster>,
        parties: &[Arc<Party>],
        (config, runs): (SimConfig, u64),
        cancel: Cancel,
        mut progress: impl FnMut(&Self),
    ) -> Result<Self, Diagnostic> {
        let table = monster.file().map(GameTable::open).transpose()?;
        let mut games = Vec::from_iter(table.iter().flat_map(GameTable::games));
        let mut answer = Self {
            monster: Arc::clone(monster),
            groups: Vec::new(),
        };
        let setting = |it: &Game| [&it.version, &it.level, &it.party].map(|name| name_key(name));
        games.sort_by_cached_key(|game| setting(game));
        for alike in games.chunk_by(|one, next| setting(one) == setting(next)) {
            answer.add(GameGroup::new(alike, monster, parties, config));
        }
        let order = |it: &GameGroup| (Reverse(versions::numbers_in(&it.version)), it.level.clone());
        answer.groups.sort_by_cached_key(order);
        for index in 0..answer.groups.len() {
            progress(&answer);
            let group = &mut answer.groups[index];
            if let Ok(pairing) = &group.pairing {
                let tally = pairing.simulator().first(runs.min(MAX_RUNS), cancel);
                group.simulated = Some(tally.map_err(|error| pairing.error(error))?);
            }
        }
        Ok(answer)
    }

    fn add(&mut self, group: GameGroup) {
        let key = |it: &GameGroup| it.names().map(name_key);
        match self.groups.iter_mut().find(|it| key(it) == key(&group)) {
            Some(known) => known.games.extend(group.games),
            None => self.groups.push(group),
        }
    }

    /// What each row of the table is about: a group's simulated fights, or one of its games.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (&GameGroup, Option<&Game>)> {
        self.groups.iter().flat_map(|group| {
            let games = group.games.iter().map(Some);
            [None]
                .into_iter()
                .chain(games)
                .map(move |game| (group, game))
        })
    }

    pub(crate) fn share_done(&self) -> f64 {
        let done = self.groups.iter().filter(|it| it.simulated.is_some());
        done.count() as f64 / self.groups.len().max(1) as f64
    }

    fn records(&self) -> impl Iterator<Item = Value> {
        self.rows()
            .filter_map(|(group, game)| Some(group.record(game?)))
    }
}

/// The monster as it was at `version`: the kept one or, until that is kept, the present file.
fn at_version(monster: &Arc<Monster>, version: &str) -> Result<Arc<Monster>, String> {
    let own = monster.version.as_deref().unwrap_or_default();
    match versions::find(monster, version) {
        Some(kept) => kept.open().map(Arc::new),
        None if name_key(own) == name_key(version) => Ok(Arc::clone(monster)),
        None if version.is_empty() => Err("no version is given".to_owned()),
        None => Err(format!("version {version} was not kept")),
    }
}

fn matchup_of(
    game: &Game,
    monster: &Arc<Monster>,
    parties: &[Arc<Party>],
) -> Result<Matchup, String> {
    let monster = at_version(monster, &game.version)?;
    let level = monster.find_level(&game.level);
    let level = level.map_err(|help| format!("it has no such level; {help}"))?;
    let usual = Party::suiting(&monster.levels[level]);
    let wanted = name_key(if game.party.is_empty() {
        &usual.name
    } else {
        &game.party
    });
    let party = parties.iter().find(|it| name_key(&it.name) == wanted);
    let party = party.or(game.party.is_empty().then_some(&usual));
    let party = party.ok_or_else(|| format!("there is no party called {}", game.party))?;
    Ok(Matchup::new(monster, level, Some(Arc::clone(party))))
}

impl GameGroup {
    /// There must be at least one of the `games`.
    fn new(
        games: &[&Game],
        monster: &Arc<Monster>,
        parties: &[Arc<Party>],
        config: SimConfig,
    ) -> Self {
        let first = games[0];
        let pairing =
            matchup_of(first, monster, parties).map(|it| Pairing::of(&Simulator::new(it, config)));
        let (level, party) = match &pairing {
            Ok(pairing) => (pairing.matchup.level.name.as_str(), pairing.party_name()),
            Err(_) => (first.level.as_str(), first.party.as_str()),
        };
        Self {
            version: first.version.clone(),
            level: level.to_owned(),
            party: party.to_owned(),
            games: games.iter().copied().cloned().collect(),
            simulated: None,
            pairing,
        }
    }

    fn names(&self) -> [&str; 3] {
        [&self.version, &self.level, &self.party]
    }

    /// Its simulated fights, once they are played.
    pub(crate) fn fights(&self) -> Option<(Pairing, Tally)> {
        self.pairing.clone().ok().zip(self.simulated.clone())
    }

    fn row(&self, game: Option<&Game>) -> Vec<String> {
        let number = |it: Option<u16>| it.map_or("-".to_owned(), |it| it.to_string());
        let (names, cells) = match (game, &self.simulated) {
            (Some(game), _) => {
                let who = if game.testers.is_empty() {
                    "a real game"
                } else {
                    &game.testers
                };
                let result = game.result.word().to_owned();
                (
                    [""; 3],
                    [
                        who.to_owned(),
                        result,
                        number(game.rounds),
                        number(game.deaths),
                    ],
                )
            }
            (None, Some(tally)) => {
                let [rounds, deaths] =
                    [tally.rounds(), tally.deaths()].map(|it| format!("{:.1}", it.mean));
                (
                    self.names(),
                    [
                        "simulated".to_owned(),
                        rate(tally.win_rate()),
                        rounds,
                        deaths,
                    ],
                )
            }
            (None, None) if self.pairing.is_ok() => (
                self.names(),
                ["simulated", "...", "", ""].map(str::to_owned),
            ),
            (None, None) => (
                self.names(),
                ["not simulated", "", "", ""].map(str::to_owned),
            ),
        };
        names.map(str::to_owned).into_iter().chain(cells).collect()
    }

    /// How the real games went, and whether chance explains their gap to the simulated ones.
    pub(crate) fn sentence(&self) -> String {
        let [wins, losses, unfinished] = GameResult::ALL
            .map(|result| self.games.iter().filter(|it| it.result == result).count() as u64);
        let games = wins + losses;
        let names = self.names().into_iter().filter(|name| !name.is_empty());
        let mut real = format!(
            "{}: won {wins} of {}",
            Vec::from_iter(names).join(", "),
            count(games, "real game")
        );
        if unfinished > 0 {
            real += &format!(" (not counting {unfinished} unfinished)");
        }
        let tally = match (&self.pairing, &self.simulated) {
            (Err(why), _) => {
                return format!("{real}. There are no simulated figures, since {why}.");
            }
            (Ok(_), Some(tally)) if tally.runs >= MIN_RUNS && games > 0 => tally,
            (Ok(_), _) => return format!("{real}."),
        };
        let simulated = tally.win_rate().mean;
        let verdict = match is_within_chance(wins, games, simulated) {
            true => "Luck could explain any gap.",
            false if wins as f64 > simulated * games as f64 => "They do better than luck explains.",
            false => "They do worse than luck explains.",
        };
        format!("{real}, beside {} simulated. {verdict}", percent(simulated))
    }

    fn record(&self, game: &Game) -> Value {
        let tally = self.simulated.as_ref();
        let real = json!({
            "version": self.version,
            "level": self.level,
            "party": self.party,
            "result": game.result.word(),
            "rounds": game.rounds,
            "deaths": game.deaths,
            "testers": game.testers,
            "notes": game.notes,
        });
        let simulated = json!({
            "method": tally.map(|_| "sampled"),
            "runs": tally.map(|it| it.runs),
            "win_rate": interval_json(tally.map(Tally::win_rate)),
            "rounds": interval_json(tally.map(Tally::rounds)),
            "deaths": interval_json(tally.map(Tally::deaths)),
        });
        merged([real, json!({ "simulated": simulated })])
    }
}

/// What a game's testers said, if anything.
pub(crate) fn remark(game: &Game) -> Option<String> {
    let who = if game.testers.is_empty() {
        "Testers"
    } else {
        &game.testers
    };
    (!game.notes.is_empty()).then(|| format!("{who}: {}", one_line(&game.notes)))
}

impl Answer for GamesAnswer {
    fn table(&self) -> Report {
        let header = [
            "Version",
            "Level",
            "Party",
            "Played by",
            "Won",
            "Rounds",
            "Deaths",
        ];
        let notes = self.rows().filter_map(|(group, game)| match game {
            Some(game) => remark(game),
            None => Some(group.sentence()),
        });
        let method = self.groups.iter().find_map(GameGroup::fights);
        let how_to_start = "No real game is recorded. Add one on the Balance screen, under Change.";
        Report::new(&header, 4, self.rows().map(|(group, game)| group.row(game)))
            .with_notes(self.groups.is_empty().then_some(how_to_start))
            .with_notes(notes)
            .with_notes(method.map(|(pairing, tally)| sampled(tally.runs, pairing.config)))
    }

    fn left_out(&self) -> NotSimulated {
        let pairings = self.groups.iter().flat_map(|group| &group.pairing);
        pairings
            .map(Pairing::left_out)
            .fold(NotSimulated::default(), NotSimulated::and)
    }

    fn json(&self) -> Value {
        rows_json(&self.monster, self.records().collect())
    }

    fn csv(&self) -> Vec<Value> {
        self.records().map(flattened).collect()
    }
}
