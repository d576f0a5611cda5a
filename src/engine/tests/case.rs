//! Writes a small monster and party as RON, filling in whatever a test does not care about.

use std::sync::Arc;

use super::{ScriptedFight, mutation};
use crate::engine::Matchup;
use crate::format::vocabulary::Group;
use crate::format::{Source, bundled};
use crate::monster::{Monster, Party};

const NAMES: [&str; 4] = ["Ada", "Bram", "Cleo", "Dov"];

#[derive(Clone, Default)]
pub(super) struct Case {
    monster: Vec<String>,
    level: Vec<String>,
    party: Vec<String>,
    cards: Vec<String>,
    in_play: Vec<String>,
    locations: Vec<String>,
    /// Each survivor's starting space and fields.
    survivors: Vec<(String, String)>,
}

/// A monster whose deck is six cards that do nothing, and whose basic action is the note `basic`.
pub(super) fn case() -> Case {
    Case::default().card("Idle", "")
}

/// As [`case`], with a card of these steps for [`ScriptedFight::run`] to play.
pub(super) fn steps(play: &str) -> Case {
    case().special("Test", &format!("play: [{play}]"))
}

/// As [`steps`], with the closest survivor as the target.
pub(super) fn on_ada(play: &str) -> Case {
    steps(&format!("PickTarget([[Closest]]), {play}"))
}

/// Joins the `given` fields with each of the `defaults` that they leave out.
fn fields(given: &[impl AsRef<str>], defaults: &[&str]) -> String {
    let given: Vec<&str> = given
        .iter()
        .map(AsRef::as_ref)
        .filter(|fields| !fields.is_empty())
        .collect();
    let is_given = |default: &&str| {
        let name = format!(" {}", default.split_inclusive(':').next().unwrap());
        given
            .iter()
            .any(|fields| format!(" {fields}").contains(&name))
    };
    let missing = defaults
        .iter()
        .copied()
        .filter(|default| !is_given(default));
    missing
        .chain(given.iter().copied())
        .collect::<Vec<_>>()
        .join(", ")
}

fn quoted(names: &str) -> Vec<String> {
    names
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .map(|name| format!("{name:?}"))
        .collect()
}

impl Case {
    pub(super) fn monster(mut self, fields: &str) -> Self {
        self.monster.push(fields.to_owned());
        self
    }

    pub(super) fn level(mut self, fields: &str) -> Self {
        self.level.push(fields.to_owned());
        self
    }

    pub(super) fn card(mut self, name: &str, given: &str) -> Self {
        self.cards.push(format!(
            "Card(name: {name:?}, {})",
            fields(&[given], &["tier: Basic", "copies: 8"])
        ));
        self
    }

    pub(super) fn special(self, name: &str, given: &str) -> Self {
        self.card(name, &format!("tier: Special, copies: 1, {given}"))
    }

    /// A Special trait that starts in play.
    pub(super) fn with_trait(self, name: &str, given: &str) -> Self {
        self.special(name, &format!("kind: Trait, {given}"))
            .in_play(name)
    }

    /// A Basic mood that starts in play.
    pub(super) fn with_mood(self, name: &str, given: &str) -> Self {
        self.card(name, &format!("kind: Mood, {given}"))
            .in_play(name)
    }

    /// Adds a trait in play that runs `play` on `event`.
    pub(super) fn on(self, event: &str, play: &str) -> Self {
        let name = format!("Trait {}", self.in_play.len());
        self.with_trait(
            &name,
            &format!("triggers: [Trigger(on: {event}, play: [{play}])]"),
        )
    }

    pub(super) fn tokens(self, modifiers: &str) -> Self {
        self.level(&format!("tokens: [{modifiers}]"))
    }

    fn in_play(mut self, name: &str) -> Self {
        self.in_play.extend(quoted(name));
        self
    }

    /// The cards before any `|` are on top in that order, and those after it are shuffled.
    pub(super) fn deck(self, names: &str) -> Self {
        let (top, always) = names.split_once('|').unwrap_or((names, ""));
        let (top, always) = (quoted(top), quoted(always));
        let basic = top.len() + always.len();
        self.level(&format!(
            "basic: {basic}, top: [{}], always: [{}]",
            top.join(", "),
            always.join(", ")
        ))
    }

    pub(super) fn location(mut self, name: &str, given: &str) -> Self {
        self.locations
            .push(format!("HitLocation(name: {name:?}, {given})"));
        self
    }

    pub(super) fn party(mut self, fields: &str) -> Self {
        self.party.push(fields.to_owned());
        self
    }

    pub(super) fn actions(self, actions: &str) -> Self {
        self.party(&format!("survival_actions: [{actions}]"))
    }

    /// Adds the next of Ada, Bram, Cleo and Dov. If `at` is empty, the rules place them.
    pub(super) fn survivor(mut self, at: &str, given: &str) -> Self {
        self.survivors.push((at.to_owned(), given.to_owned()));
        self
    }

    pub(super) fn survivors(self, spaces: &str) -> Self {
        spaces
            .split(' ')
            .fold(self, |case, at| case.survivor(at, ""))
    }

    pub(super) fn ada(self, given: &str) -> Self {
        self.survivor("K10", given)
    }

    /// Adds Ada with these fields on her weapon, which is otherwise one die, 6+ and no strength.
    pub(super) fn weapon(self, given: &str) -> Self {
        self.ada(&Self::stone(given))
    }

    /// Adds Ada with an ability that has these rules.
    pub(super) fn with_art(self, rules: &str) -> Self {
        self.ada(&Self::art(rules))
    }

    /// Adds Ada with only this weapon, which is in the monster's own box.
    pub(super) fn borrowing(self, weapon: &str) -> Self {
        self.party(r#"libraries: ["test.ron"]"#)
            .ada(&format!("weapons: [], kit: [{weapon:?}]"))
    }

    pub(super) fn art(rules: &str) -> String {
        format!(r#"abilities: [Ability(name: "Art", {rules})]"#)
    }

    pub(super) fn stone(given: &str) -> String {
        let defaults = [r#"name: "Stone""#, "speed: 1", "accuracy: 6", "strength: 0"];
        format!("weapons: [Weapon({})]", fields(&[given], &defaults))
    }

    pub(super) fn matchup(mut self, with_party: bool) -> Matchup {
        if self.survivors.is_empty() {
            self = self.ada("");
        }
        if !self.level.iter().any(|fields| fields.contains("basic:")) {
            self = self.deck("Idle, Idle, Idle, Idle, Idle, Idle");
        }
        let in_play = format!("in_play: [{}]", self.in_play.join(", "));
        let level = fields(
            &self.level,
            &["number: 1", "movement: 6", "toughness: 8", &in_play],
        );
        let spaces: Vec<String> = self
            .survivors
            .iter()
            .flat_map(|(at, _)| quoted(at))
            .collect();
        let start = format!("start: Start(survivors: [{}])", spaces.join(", "));
        let monster = format!(
            r#"Monster(format: 1, name: "Test", cards: [{}], levels: [Level({level})],
                hit_locations: [{}], {})"#,
            self.cards.join(", "),
            self.locations.join(", "),
            fields(&self.monster, &[r#"basic_action: [Note("basic")]"#, &start]),
        );
        let survivor = |(name, (_, given)): (&str, &(String, String))| {
            format!(
                "Survivor(name: {name:?}, {})",
                fields(&[given], &[&Self::stone("")])
            )
        };
        let survivors: Vec<String> = NAMES
            .into_iter()
            .zip(&self.survivors)
            .map(survivor)
            .collect();
        let party = format!(
            r#"Party(format: 1, name: "Test", survivors: [{}], {})"#,
            survivors.join(", "),
            self.party.join(", ")
        );
        let monster = mutation::apply(monster, Group::Monster);
        let party = mutation::apply(party, Group::Party);
        let kit = bundled::find(bundled::LIBRARIES, bundled::KIT).unwrap();
        let libraries = [kit.source(), Source::new("test.ron", &monster)];
        let party = Party::load_among(Source::new("test", &party), &libraries)
            .unwrap_or_else(|why| panic!("{party}\n{why}"));
        let monster = Monster::load(Source::new("test", &monster))
            .unwrap_or_else(|why| panic!("{monster}\n{why}"));
        Matchup::new(Arc::new(monster), 0, with_party.then(|| Arc::new(party)))
    }

    /// Sets up a fight with no board and no survivors, as the deck model plays it.
    #[track_caller]
    pub(super) fn alone(self) -> ScriptedFight {
        ScriptedFight::new(self.matchup(false)).set_up("")
    }

    /// Sets up a fight on the board.
    #[track_caller]
    pub(super) fn board(self) -> ScriptedFight {
        ScriptedFight::new(self.matchup(true)).set_up("")
    }
}
