//! The patterns that a new card or hit location starts from.

use crate::format::edit::{Document, Edit};
use crate::format::vocabulary::{Field, Group};

/// Its fields and steps are RON, in which `speed: <2>` asks for the speed and suggests 2.
pub(crate) struct Pattern {
    pub label: &'static str,
    pub meaning: &'static str,
    fields: &'static str,
    /// The field that takes `steps`, one to a line.
    script: &'static str,
    steps: &'static [&'static str],
    /// Whether every level is to start with it in play.
    starts_in_play: bool,
}

/// A pattern with its name, and an answer to each of its questions, all as RON.
pub(crate) struct FilledPattern {
    pub group: Group,
    pub pattern: &'static Pattern,
    pub name: String,
    pub answers: Vec<String>,
}

const DEFAULT_TARGET: &str = "PickTarget([])";
/// Stands in for [`DEFAULT_TARGET`] in a file that has none.
const USUAL_TARGET: &str =
    "PickTarget([[Closest, Threat, Facing, InRange], [Closest, Threat, InView]])";

const fn pattern(label: &'static str, meaning: &'static str, fields: &'static str) -> Pattern {
    Pattern {
        label,
        meaning,
        fields,
        script: "",
        steps: &[],
        starts_in_play: false,
    }
}

static CARDS: [Pattern; 9] = [
    pattern(
        "Attack",
        "Picks a target, moves and attacks.",
        "tier: <Basic>",
    )
    .playing(&[
        DEFAULT_TARGET,
        "Flow",
        "MoveAndAttack(speed: <2>, accuracy: <2>, damage: <1>)",
    ]),
    pattern(
        "Bleeding attack",
        "An attack whose damage also gives a bleeding token.",
        "tier: <Basic>",
    )
    .playing(&[
        DEFAULT_TARGET,
        "Flow",
        "MoveAndAttack(speed: <2>, accuracy: <2>, damage: <1>, after_damage: [Bleed(1)])",
    ]),
    pattern(
        "Knockback attack",
        "A heavy attack that throws its target back.",
        "tier: <Advanced>",
    )
    .playing(&[
        DEFAULT_TARGET,
        "Flow",
        "MoveAndAttack(speed: <2>, accuracy: <2>, damage: <2>, after_hit: [Knockback(5)])",
    ]),
    pattern(
        "Sweep",
        "Hurts everyone beside the monster.",
        "tier: <Advanced>",
    )
    .playing(&[
        "Flow",
        "ForEach(who: [Adjacent], play: [Suffer(damage: <2>), Knockback(3)])",
    ]),
    pattern(
        "Intimidate",
        "Deals brain damage to one survivor.",
        "tier: <Basic>",
    )
    .playing(&[
        "PickTarget([[Random, InView]])",
        "Flow",
        "Turn(ToTarget)",
        "BrainDamage(\"level\")",
    ]),
    pattern(
        "Mood",
        "Adds damage until a critical wound ends it.",
        "tier: Advanced, kind: Mood, while_in_play: [Damage(1)], discard_on: [CriticalWound]",
    )
    .playing(&["BasicAction"]),
    Pattern {
        starts_in_play: true,
        ..pattern(
            "Trait",
            "A rule that every level starts with in play.",
            "tier: Special, kind: Trait, while_in_play: [Toughness(1)]",
        )
    },
    pattern(
        "Wind-up",
        "A Duration card: it warns now, and strikes next.",
        "tier: Advanced, kind: Duration, play: [Turn(ToMostSurvivors)]",
    )
    .with_steps(
        "finish",
        &[
            DEFAULT_TARGET,
            "Flow",
            "MoveAndAttack(speed: <2>, accuracy: <2>, damage: <2>)",
        ],
    ),
    pattern(
        "Blank",
        "Does nothing until you add its steps.",
        "tier: <Basic>",
    ),
];

static HIT_LOCATIONS: [Pattern; 9] = [
    pattern(
        "Plain",
        "Has no reaction, and allows a critical wound.",
        "critical: []",
    ),
    pattern(
        "Failure reaction",
        "Strikes back after a failed wound roll.",
        "critical: []",
    )
    .with_steps("on_failure", &["BasicActionOnTarget()"]),
    pattern(
        "Wound reaction",
        "Throws back whoever wounds it.",
        "critical: []",
    )
    .with_steps("on_wound", &["Knockback(3)"]),
    pattern(
        "Reflex",
        "Turns to the attacker, wounded or not.",
        "critical: []",
    )
    .with_steps("reflex", &["Turn(ToTarget)"]),
    pattern(
        "Weak spot",
        "A critical wound knocks the monster down.",
        "critical: [MonsterFalls]",
    ),
    pattern(
        "Persistent injury",
        "A critical wound slows the monster for good.",
        "critical: [], persistent_injury: <>, while_in_play: [Movement(-1)]",
    ),
    pattern(
        "Armored",
        "Is harder to wound.",
        "toughness: <2>, critical: []",
    ),
    pattern("Trap", "Ends the attack, and the monster strikes back.", "")
        .with_steps("trap", &["Doom", "BasicActionOnTarget()"]),
    pattern(
        "Blank",
        "Has no reaction, and allows no critical wound.",
        "",
    ),
];

/// The patterns for a record of `group`, the commonest first.
pub(crate) fn of(group: Group) -> &'static [Pattern] {
    match group {
        Group::Card => &CARDS,
        Group::HitLocation => &HIT_LOCATIONS,
        _ => &[],
    }
}

impl Pattern {
    const fn playing(self, steps: &'static [&'static str]) -> Self {
        self.with_steps("play", steps)
    }

    const fn with_steps(self, script: &'static str, steps: &'static [&'static str]) -> Self {
        Self {
            script,
            steps,
            ..self
        }
    }

    /// The fields that it asks for, in order, each with the answer to suggest. A field that a
    /// record of `group` lacks is one of an attack's.
    pub(super) fn questions(&self, group: Group) -> Vec<(&'static Field, &'static str)> {
        let words = Vec::from_iter(group.words().iter().chain(Group::Step.find("Attack")));
        let question = |text: &'static str| {
            let (before, suggestion) = text.split_once(": <")?;
            let name = before.rsplit([' ', '(']).next()?;
            Some((words.iter().find_map(|word| word.field(name))?, suggestion))
        };
        let texts = [&self.fields].into_iter().chain(self.steps);
        texts
            .flat_map(|text| text.split('>'))
            .filter_map(question)
            .collect()
    }
}

impl FilledPattern {
    /// The edits that add it to `document` at `route`.
    pub(crate) fn edits(&self, document: &Document, route: &[usize]) -> Vec<Edit> {
        let (pattern, word) = (self.pattern, &self.group.words()[0]);
        let mut answers = self.answers.iter();
        let fields = match fill(pattern.fields, &mut answers) {
            fields if fields.is_empty() => fields,
            fields => format!(", {fields}"),
        };
        let record = format!("{}(name: {}{fields})", word.name, self.name);
        let mut edits = vec![Edit::Insert(route.to_vec(), record)];
        if let Some(script) = word.fields.iter().position(|it| it.name == pattern.script) {
            for (index, &step) in pattern.steps.iter().enumerate() {
                let step = match step {
                    DEFAULT_TARGET if !document.has_default_target() => USUAL_TARGET.to_owned(),
                    _ => fill(step, &mut answers),
                };
                edits.push(Edit::Insert([route, &[script, index]].concat(), step));
            }
        }
        if pattern.starts_in_play {
            let start_with_it = |level: Vec<usize>| {
                let list = document.field(&level, "in_play")?;
                let end = document.at(&list)?.items().len();
                Some(Edit::Insert([list, vec![end]].concat(), self.name.clone()))
            };
            edits.extend(document.levels().into_iter().filter_map(start_with_it));
        }
        edits
    }
}

/// `text` with the next of `answers` in place of each of its questions.
fn fill<'a>(text: &str, answers: &mut impl Iterator<Item = &'a String>) -> String {
    let piece = |piece: &str| match piece.split_once('<') {
        Some((before, _)) => format!("{before}{}", answers.next().map_or("", String::as_str)),
        None => piece.to_owned(),
    };
    text.split('>').map(piece).collect()
}
