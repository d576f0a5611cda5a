//! Steps as the lines of a card.

#![deny(clippy::wildcard_enum_match_arm)]

use super::cards::HitLocationParts;
use super::phrases::{counted, lasting};
use super::{Line, LineKind, Wording, capitalized, count, lower};
use crate::format::Span;
use crate::monster::{
    AttackProfile, BoardStep, BodyPart, Destination, Filter, Heading, LocationPile, Step, StepKind,
    TargetStep, TerrainId, Turning, WhichLocations,
};

/// Gathers the lines of one card.
pub(super) struct CardWriter<'a> {
    pub words: Wording<'a>,
    pub lines: Vec<Line>,
    depth: u8,
    step: Option<Span>,
    /// What moves and attacks: "monster" or "minion".
    actor: &'static str,
    /// The terrain whose activation this is.
    pub terrain: Option<TerrainId>,
    pub parts: HitLocationParts,
}

impl<'a> CardWriter<'a> {
    pub(crate) fn new(words: Wording<'a>, actor: &'static str) -> Self {
        Self {
            words,
            lines: Vec::new(),
            depth: 0,
            step: None,
            actor,
            terrain: None,
            parts: HitLocationParts::default(),
        }
    }

    pub(crate) fn say(&mut self, says: LineKind) {
        self.lines.push(Line {
            depth: self.depth,
            step: self.step,
            says,
        });
    }

    pub(crate) fn rule(&mut self, text: impl Into<String>) {
        self.say(LineKind::Rule(text.into()));
    }

    /// `steps` indented under `heading`, unless there are none.
    pub(crate) fn section(&mut self, heading: impl Into<String>, steps: &[Step]) {
        if !steps.is_empty() {
            self.always_section(heading, steps);
        }
    }

    pub(crate) fn always_section(&mut self, heading: impl Into<String>, steps: &[Step]) {
        self.say(LineKind::Heading(format!("{}:", heading.into())));
        self.depth += 1;
        if steps.is_empty() {
            self.rule("Nothing more happens.");
        }
        let outer = self.words;
        self.steps(steps);
        self.words = outer;
        self.depth -= 1;
    }

    pub(crate) fn steps(&mut self, steps: &[Step]) {
        let outer = self.step;
        for step in steps {
            self.step = Some(step.span);
            self.step(&step.kind);
        }
        self.step = outer;
    }

    fn step(&mut self, kind: &StepKind) {
        let (words, monster) = (self.words, self.words.monster);
        let names = &monster.names;
        match kind {
            StepKind::DrawAi => self.rule("Draw another AI card."),
            StepKind::BasicAction => self.rule("Perform the basic action."),
            StepKind::Instinct => self.rule("Perform the instinct."),
            StepKind::Perform(card) => self.rule(format!("Perform {}.", monster.cards[*card].name)),
            StepKind::PutInPlay(card) => {
                self.rule(format!("Put {} into play.", monster.cards[*card].name))
            }
            StepKind::Signal(signal) => {
                self.rule(format!("Give the {} signal.", names.signals[*signal]))
            }
            StepKind::Charge(track) => self.rule(format!(
                "Put the top AI card on the {} track.",
                names.tracks[*track]
            )),
            StepKind::Release(track) => self.rule(format!(
                "Discard every card on the {} track.",
                names.tracks[*track]
            )),
            StepKind::Shuffle => self.rule("Shuffle the AI deck and discard together."),
            StepKind::Leave(Destination::Discard) => self.rule("Discard this card."),
            StepKind::Leave(Destination::Archive) => self.rule("Archive this card."),
            StepKind::Leave(Destination::ReturnToTop) => {
                self.rule("Put this card face down on top of the AI deck.")
            }
            StepKind::DiscardMoods => self.rule("Discard every mood in play."),
            StepKind::Heal(wounds) => self.rule(format!(
                "The monster heals {}.",
                words.so_many(wounds, "wound")
            )),
            StepKind::WoundSelf(wounds) => self.rule(format!(
                "The monster suffers {}.",
                words.so_many(wounds, "wound")
            )),
            StepKind::AddCounter(counter, amount) => {
                let (noun, amount) = (
                    format!("{} counter", names.counters[*counter]),
                    words.how_many(amount),
                );
                self.rule(match amount.strip_prefix('-') {
                    Some(fewer) => format!("Remove {}.", count(fewer, &noun)),
                    None => format!("Add {}.", count(amount, &noun)),
                });
            }
            StepKind::ClearCounter(counter) => {
                self.rule(format!("Remove all {} counters.", names.counters[*counter]))
            }
            StepKind::If {
                when,
                then,
                otherwise,
            } => {
                self.always_section(format!("If {}", words.condition(when)), then);
                self.section("Otherwise", otherwise);
            }
            StepKind::Roll(rows) => {
                self.rule("Roll 1d10.");
                for row in rows {
                    let faces = if row.from == row.to {
                        row.from.to_string()
                    } else {
                        format!("{}-{}", row.from, row.to)
                    };
                    self.always_section(format!("On {faces}"), &row.then);
                }
            }
            StepKind::Choose(options) => {
                self.rule("The players choose one.");
                options
                    .iter()
                    .for_each(|option| self.always_section(option.label.as_str(), &option.then));
            }
            StepKind::Note(text) => self.say(LineKind::Note(text.clone())),
            StepKind::Text(text) => self.say(LineKind::Text(text.clone())),
            StepKind::Board(step) => self.board_step(step),
            StepKind::OnTarget(step) => self.target_step(step),
        }
    }

    fn board_step(&mut self, step: &BoardStep) {
        let (words, monster, actor) = (self.words, self.words.monster, self.actor);
        let target = words.target;
        match step {
            BoardStep::PickTarget(lines) => {
                self.words = Wording::of(monster);
                self.say(LineKind::Heading("Pick target:".to_owned()));
                self.depth += 1;
                lines
                    .iter()
                    .for_each(|line| self.say(LineKind::Target(words.who(line))));
                self.depth -= 1;
            }
            BoardStep::ForEach {
                who,
                play,
                otherwise,
            } => {
                // Everyone who ties is a target, so only a random pick is sure to be one survivor.
                let each = if who.contains(&Filter::Random) {
                    "the"
                } else {
                    "each"
                };
                self.words = Wording::of(monster);
                self.always_section(format!("Target {each} {}", words.who(who)), play);
                self.words = words;
                self.section("If there is none", otherwise);
            }
            BoardStep::Flow => self.say(LineKind::Flow),
            BoardStep::Move { to, spaces } => {
                let far = spaces.as_ref().map_or("Full move".to_owned(), |spaces| {
                    format!("Move {}", words.so_many(spaces, "space"))
                });
                self.rule(format!("{far} {}.", self.heading(to)));
            }
            BoardStep::Turn(Turning::ToTarget) => self.rule(format!("Turn to face the {target}.")),
            BoardStep::Turn(Turning::FromTarget) => {
                self.rule(format!("Turn away from the {target}."))
            }
            BoardStep::Turn(Turning::ToMostSurvivors) => {
                self.rule("Turn to face the most survivors.")
            }
            BoardStep::Turn(Turning::Around) => self.rule("Turn around."),
            BoardStep::MonsterGains { modifier, until }
                if words.modifier(modifier).starts_with(['+', '-']) =>
            {
                self.rule(format!(
                    "The monster gets {}{}.",
                    words.modifier(modifier),
                    lasting(*until)
                ));
            }
            BoardStep::MonsterGains { modifier, until } => {
                let when = until.map_or("From now on".to_owned(), |_| {
                    capitalized(lasting(*until).trim())
                });
                self.rule(format!("{when}: {}.", words.modifier(modifier)));
            }
            BoardStep::MonsterFalls => self.rule("The monster is knocked down."),
            BoardStep::MoveLocation { which, to } => {
                let which = match which {
                    WhichLocations::This => "this card".to_owned(),
                    WhichLocations::Named(location) => {
                        monster.hit_locations[*location].name.clone()
                    }
                    WhichLocations::Tagged(tag) => {
                        format!("every location tagged {}", monster.names.tags[*tag])
                    }
                };
                self.rule(match to {
                    LocationPile::Top => format!("Put {which} on top of the hit location deck."),
                    LocationPile::Deck => format!("Shuffle {which} into the hit location deck."),
                    LocationPile::Archive => format!("Archive {which}."),
                });
            }
            BoardStep::DrawLocation => self.rule("Draw one more hit location for this attack."),
            BoardStep::Spawn { minion, count } => self.rule(format!(
                "Spawn {} beside the {actor}.",
                words.so_many(count, &format!("{} minion", monster.minions[*minion].name))
            )),
            BoardStep::MinionsAct => self.rule("Each minion acts."),
            BoardStep::PlaceTerrain(terrain) => self.rule(format!(
                "Place one {} beside the {actor}.",
                monster.terrain[*terrain].name
            )),
            BoardStep::RemoveTerrain(terrain) if self.terrain == Some(*terrain) => {
                self.rule("Remove this piece.")
            }
            BoardStep::RemoveTerrain(terrain) => self.rule(format!(
                "Remove the nearest {}.",
                monster.terrain[*terrain].name
            )),
        }
    }

    fn target_step(&mut self, step: &TargetStep) {
        let (words, actor, target) = (self.words, self.actor, self.words.target);
        let on_row = |row: &Option<u8>| {
            row.map_or(String::new(), |row| format!(", as if they rolled {row}"))
        };
        match step {
            TargetStep::Attack(profile) => self.attack(profile),
            TargetStep::BasicActionOnTarget(modifiers) if modifiers.is_empty() => {
                self.rule(format!("Perform the basic action on the {target}."))
            }
            TargetStep::BasicActionOnTarget(modifiers) => self.rule(format!(
                "Perform the basic action on the {target}, with {}.",
                words.modifiers(modifiers)
            )),
            TargetStep::Suffer {
                damage,
                location,
                ignores_armor,
            } => {
                let armor = if *ignores_armor {
                    ", ignoring armor"
                } else {
                    ""
                };
                self.rule(format!(
                    "The {target} suffers {} to {}{armor}.",
                    words.so_much(damage, "damage"),
                    place(*location)
                ));
            }
            TargetStep::BrainDamage(damage) => self.rule(format!(
                "The {target} suffers {}.",
                words.so_much(damage, "brain damage")
            )),
            TargetStep::Bleed(tokens) => self.rule(format!(
                "The {target} gains {}.",
                words.so_many(tokens, "bleeding token")
            )),
            TargetStep::Knockback(spaces) => self.rule(format!(
                "The {target} suffers knockback {}.",
                words.how_many(&counted(spaces))
            )),
            TargetStep::Bash => self.rule(format!("Bash: the {target} is knocked down.")),
            TargetStep::Grab => self.rule(format!(
                "Grab: put the {target} in front of the {actor}, knocked down. They suffer damage \
                 equal to the monster's level."
            )),
            TargetStep::Doom => self.rule(format!(
                "The {target} is doomed: no survival actions until this card is finished."
            )),
            TargetStep::PriorityTarget => {
                self.rule(format!("The {target} takes the priority target token."))
            }
            TargetStep::SevereInjury { location, row } => self.rule(format!(
                "The {target} suffers a severe injury to {}{}.",
                place(*location),
                on_row(row)
            )),
            TargetStep::BrainTrauma { row } => self.rule(format!(
                "The {target} suffers a brain trauma{}.",
                on_row(row)
            )),
            TargetStep::SetArmor { location, to } => self.rule(format!(
                "Set the {target}'s armor on the {} to {to}.",
                lower(location)
            )),
            TargetStep::Gain {
                stat,
                amount,
                until,
            } => self.rule(format!(
                "The {target} {}{}.",
                words.gains(*stat, amount),
                lasting(*until)
            )),
        }
    }

    fn attack(&mut self, profile: &AttackProfile) {
        let reach =
            (profile.moves && profile.reach > 1).then(|| format!(", with reach {}", profile.reach));
        let location = profile
            .location
            .map(|part| format!(", hitting the {}", lower(part)));
        let armor = profile.ignores_armor.then(|| ", ignoring armor".to_owned());
        let details: String = [reach, location, armor].into_iter().flatten().collect();
        self.say(LineKind::Heading(format!(
            "{}{details}:",
            if profile.moves {
                "Move and attack"
            } else {
                "Attack"
            }
        )));
        self.depth += 1;
        let (speed, damage) = (
            self.words.amount(&profile.speed),
            self.words.amount(&profile.damage),
        );
        self.say(LineKind::Profile {
            speed,
            accuracy: format!("{}+", profile.accuracy),
            damage,
        });
        self.section("After a hit", &profile.after_hit);
        self.section("Before damage", &profile.before_damage);
        self.section("After damage", &profile.after_damage);
        self.depth -= 1;
    }

    fn heading(&self, heading: &Heading) -> String {
        match heading {
            Heading::Toward(who) if who.iter().any(Filter::selects) => {
                format!("toward the {}", self.words.who(who))
            }
            Heading::Toward(who) => format!(
                "toward the {}",
                self.words.who(&[&[Filter::Closest], &who[..]].concat())
            ),
            Heading::TowardTarget => format!("toward the {}", self.words.target),
            Heading::AwayFrom(who) if who.iter().any(|filter| filter.selects()) => {
                format!("away from the {}", self.words.who(who))
            }
            Heading::AwayFrom(who) => format!("away from every {}", self.words.who(who)),
            Heading::TowardTerrain(terrain) => {
                format!(
                    "toward the nearest {}",
                    self.words.monster.terrain[*terrain].name
                )
            }
            Heading::Forward => "forward".to_owned(),
            Heading::Back => "back, without turning".to_owned(),
            Heading::Left | Heading::Right => format!("to its {}, without turning", lower(heading)),
        }
    }
}

fn place(location: Option<BodyPart>) -> String {
    location.map_or("a random location".to_owned(), |part| {
        format!("the {}", lower(part))
    })
}
