//! A level's health figures for programs and spreadsheets.

use serde_json::{Value, json};

use super::LevelHealth;
use crate::analysis::won_fights::{ShowdownHealth, Withheld, WonFights};
use crate::monster::CardKind;

impl LevelHealth {
    /// The keys at the top are the deck alone's.
    pub(crate) fn json(&self) -> Value {
        let deck = &self.deck;
        let mut level = json!({
            "number": self.level().number,
            "name": self.level().name,
            "method": deck.method.name(),
            "printed_health": deck.printed,
            "effective_health": deck.effective,
            "lost_to_moods": deck.lost_to_moods,
            "lost_to_tracks": deck.lost_to_tracks,
            "rounds": deck.rounds,
            "cards_per_turn": deck.cards_per_turn(),
            "wounds_to_kill": deck.wounds_to_kill,
            "unfinished": deck.unfinished,
            "endless_turn": deck.endless_turn,
            "assumptions": self.assumptions(),
        });
        if let Some(margin) = deck.margin {
            level["margin"] = margin.into();
        }
        if deck.left_out.example.is_some() {
            level["left_out"] = deck.left_out.chance.into();
        }
        if let Some(played) = self.played() {
            level["showdowns"] = self.showdowns_json(played);
        }
        level
    }

    fn showdowns_json(&self, played: &ShowdownHealth) -> Value {
        let won = played.won.as_ref();
        json!({
            "party": self.party_name(),
            "method": "sampled",
            "runs": played.tally.runs,
            "wins": played.tally.wins.count,
            "effective_health": won.map(|it| it.wounds.mean),
            "margin": won.map(|it| it.wounds.margin()),
            "rounds": won.map(|it| it.rounds.mean),
            "rounds_margin": won.map(|it| it.rounds.margin()),
            "wounds_to_kill": won.map(|it| &it.wounds_to_kill),
            "lost_to": won.map(|it| self.costs_json(it)),
        })
    }

    fn costs_json(&self, won: &WonFights) -> Value {
        let monster = &self.matchup.monster;
        let record = |(&withheld, wounds): (&Withheld, &f64)| {
            let (kind, name) = match withheld {
                Withheld::InPlay(card) => match &monster.cards[card] {
                    card if card.kind == CardKind::Mood => ("mood", &card.name),
                    card => ("card", &card.name),
                },
                Withheld::OnTrack(track) => ("track", &monster.names.tracks[track]),
            };
            json!({ "name": name, "kind": kind, "wounds": wounds })
        };
        won.costs.iter().map(record).collect()
    }

    /// A flat record, with the same keys for every level.
    pub(crate) fn csv(&self) -> Value {
        let (deck, won) = (&self.deck, self.won());
        json!({
            "monster": self.monster.name,
            "number": self.level().number,
            "name": self.level().name,
            "method": deck.method.name(),
            "printed_health": deck.printed,
            "effective_health": deck.effective,
            "margin": deck.margin,
            "lost_to_moods": deck.lost_to_moods,
            "lost_to_tracks": deck.lost_to_tracks,
            "rounds": deck.rounds,
            "cards_per_turn": deck.cards_per_turn(),
            "unfinished": deck.unfinished,
            "endless_turn": deck.endless_turn,
            "assumptions": self.assumptions(),
            "showdowns_party": self.played().map(|_| self.party_name()),
            "showdowns_effective_health": won.map(|it| it.wounds.mean),
            "showdowns_margin": won.map(|it| it.wounds.margin()),
            "showdowns_rounds": won.map(|it| it.rounds.mean),
        })
    }
}
