//! The engine's questions and the answers on offer, in words.

use super::{Narrator, count, list, lower};
use crate::engine::{
    Activation, Actor, Choice, Decision, Draw, DrawPurpose, InjuryBoxes, Roll, RollPurpose,
    SurvivorId, SurvivorSet, Window,
};
use crate::monster::{GearChange, SurvivalAction};

impl Narrator<'_> {
    pub(crate) fn roll(self, roll: Roll) -> String {
        let dice = format!(
            "{}d{}",
            if roll.purpose == RollPurpose::Scatter {
                1
            } else {
                roll.of - roll.nth
            },
            roll.sides
        );
        match roll.purpose {
            RollPurpose::MonsterHit { target, needs } => {
                format!(
                    "Roll {dice} to hit {}, needing {needs}+.",
                    self.survivor(target)
                )
            }
            RollPurpose::SurvivorHit { who, needs } => {
                format!(
                    "{} rolls {dice} to hit, needing {needs}+.",
                    self.survivor(who)
                )
            }
            RollPurpose::Location(who) => {
                format!(
                    "Roll {} for {}.",
                    count(roll.of - roll.nth, "hit location"),
                    self.survivor(who)
                )
            }
            RollPurpose::Wound(who) => format!("{} rolls {dice} to wound.", self.survivor(who)),
            RollPurpose::Sharp(who) => format!("{} rolls {dice} for Sharp.", self.survivor(who)),
            RollPurpose::SevereInjury(who, part) => {
                format!(
                    "{} rolls {dice} for a severe {} injury.",
                    self.survivor(who),
                    lower(part)
                )
            }
            RollPurpose::BrainTrauma(who) => {
                format!("{} rolls {dice} for brain trauma.", self.survivor(who))
            }
            RollPurpose::RandomItem => {
                format!("Roll {dice} to pick one at random, counting in the file's order.")
            }
            RollPurpose::Card | RollPurpose::Amount => format!("Roll {dice} for the card."),
            RollPurpose::RandomSurvivor => {
                format!(
                    "Roll {dice} for a random survivor, counting those who qualify in the \
                     party's order."
                )
            }
            RollPurpose::Scatter => format!("Roll {dice} to place terrain."),
        }
    }

    pub(crate) fn draw(self, draw: Draw) -> String {
        let text = match draw.purpose {
            DrawPurpose::Location => "Which hit location was drawn?",
            DrawPurpose::Reveal => "Which AI card was revealed?",
            DrawPurpose::Play => "Which AI card was drawn?",
            DrawPurpose::Deal | DrawPurpose::Wound | DrawPurpose::Charge | DrawPurpose::Search => {
                "Which AI card was taken?"
            }
        };
        text.to_owned()
    }

    pub(crate) fn choice(self, choice: Choice) -> String {
        let fixed = match choice {
            Choice::Act {
                who,
                can_move,
                can_activate,
            } => {
                let left = [(can_move, "a move"), (can_activate, "an activation")]
                    .into_iter()
                    .filter(|(has, _)| *has)
                    .map(|(_, what)| what);
                let left = Some(list(left, "and")).filter(|it| !it.is_empty());
                return format!(
                    "{} has {}.",
                    self.survivor(who),
                    left.unwrap_or_else(|| "only free actions left".to_owned())
                );
            }
            Choice::Dodge { who, .. } => {
                return format!(
                    "{} may dodge one hit ({} survival).",
                    self.survivor(who),
                    self.now.cost(who, SurvivalAction::Dodge)
                );
            }
            Choice::Text(rule) => {
                return format!("Do this by hand, with e: {}", rule.replace('\n', " "));
            }
            Choice::Deploy { who, .. } => {
                return format!("Where does {} start?", self.survivor(who));
            }
            Choice::GoFirst => "The survivors have ambushed it. Do they go first?",
            Choice::Window(Window::AfterFall) => "Someone has fallen, and may be encouraged.",
            Choice::Target(_) => "The targets are tied. Who is it?",
            Choice::Chosen(_) => {
                return self.asked_by_card("The players pick a survivor. Who is it?");
            }
            Choice::Option(_, Some(who)) => {
                return format!("The players choose, for {}.", self.survivor(who));
            }
            Choice::Option(_, None) => "The players choose.",
            Choice::Trigger { carrier, event, .. } => {
                return format!(
                    "{}. Use {}?",
                    super::capitalized(&self.event(event)),
                    self.carrier(carrier)
                );
            }
            Choice::Gear { who, change, .. } => {
                let change = match change {
                    GearChange::Archive => "is archived".to_owned(),
                    GearChange::Disable => "becomes unusable".to_owned(),
                    GearChange::Enable => "can be used again".to_owned(),
                    GearChange::Tag(tag) => {
                        format!("is tagged {}", self.words.monster.names.tags[tag])
                    }
                };
                return self
                    .asked_by_card(&format!("Which of {}'s gear {change}?", self.survivor(who)));
            }
            Choice::Weapon { who, .. } => {
                return self.asked_by_card(&format!(
                    "Which weapon does {} attack with?",
                    self.survivor(who)
                ));
            }
            Choice::Move { who, .. } => {
                return self.asked_by_card(&format!("{} may move. Where to?", self.survivor(who)));
            }
            Choice::Turn(SurvivorSet::NONE) => "Everyone has acted.",
            Choice::Turn(_) => "Who acts next?",
            Choice::Window(Window::Flow { .. }) => "Flow: survival may be spent.",
            Choice::Window(Window::BeforeReaction) => {
                "Before the reaction, the others may spend survival."
            }
            Choice::Window(Window::AfterCritical) => {
                "After the critical wound, the others may spend survival."
            }
            Choice::Window(Window::MonsterDown) => "The monster is down: survival may be spent.",
            Choice::HitOrder(_) => "Which hit location next?",
            Choice::Calm(_) => "A mood may be discarded.",
            Choice::StackCards(_) | Choice::StackLocations(_) => "Which goes highest?",
        };
        fixed.to_owned()
    }

    /// `question`, after the name of the card whose steps are running.
    fn asked_by_card(self, question: &str) -> String {
        match self.now.cause() {
            Some(owner) => format!("{}: {question}", self.words.title(owner)),
            None => question.to_owned(),
        }
    }

    /// One of the answers to `choice`.
    pub(crate) fn decision(self, choice: Choice, decision: Decision) -> String {
        match (decision, choice) {
            (Decision::Pass, Choice::Act { .. }) => "End the act".to_owned(),
            (Decision::Pass, Choice::Turn(_)) => "End the turn".to_owned(),
            (Decision::Pass, Choice::Dodge { .. }) => "No dodge".to_owned(),
            (Decision::Kit(place), Choice::Gear { who, .. } | Choice::Weapon { who, .. }) => {
                self.now.kit(who, place).name.clone()
            }
            (Decision::Accept, Choice::Trigger { trigger, .. }) => self
                .words
                .cost(&trigger.terms.cost)
                .map_or("Use it".to_owned(), |cost| format!("Use it ({cost})")),
            (Decision::Pass, Choice::Deploy { .. } | Choice::Move { .. }) => {
                "Stay there".to_owned()
            }
            (Decision::Pass, Choice::GoFirst | Choice::Trigger { .. }) => "No".to_owned(),
            (Decision::Accept, _) => "Yes".to_owned(),
            (Decision::Pass, Choice::Calm(_)) => "Leave them".to_owned(),
            (Decision::Survivor(who), _) => self.survivor(who).to_owned(),
            (Decision::Option(index), Choice::Option(options, _)) => {
                options[usize::from(index)].label.clone()
            }
            (Decision::Card(card), _) => self.card(card).to_owned(),
            (Decision::Location(card), _) => self.location(card).to_owned(),
            (
                Decision::Dodge(part),
                Choice::Dodge {
                    who,
                    hits,
                    damage,
                    profile,
                },
            ) => {
                let total =
                    damage.saturating_mul(hits.iter().filter(|&&hit| hit == part).count() as i32);
                let [with, without] = [total, total - damage]
                    .map(|damage| self.now.harm(who, part, damage, profile.ignores_armor));
                let avoids = match with.fills {
                    _ if with.severe => "avoids a severe injury",
                    Some(InjuryBoxes::Heavy) if without.fills != with.fills => "avoids a knockdown",
                    Some(_) => "avoids a light injury",
                    None => "saves armor",
                };
                format!("{part:?}: {avoids}")
            }
            (Decision::Move(to), _) => format!("Move to {to}"),
            (Decision::Activate(activation), Choice::Act { who, .. }) => {
                super::capitalized(&self.activation(who, activation))
            }
            (Decision::Encourage { who, whom }, _) => {
                format!("{} encourages {}", self.survivor(who), self.survivor(whom))
            }
            (Decision::Dash { who, to }, _) => format!("{} dashes to {to}", self.survivor(who)),
            (Decision::Surge { who, activation }, _) => {
                format!(
                    "{} surges: {}",
                    self.survivor(who),
                    self.activation(who, activation)
                )
            }
            _ => "Go on".to_owned(),
        }
    }

    fn activation(self, who: SurvivorId, activation: Activation) -> String {
        let (now, board) = (self.now, self.now.board());
        match activation {
            Activation::Attack {
                weapon,
                foe: Actor::Monster,
            } => {
                format!("attack with {}", now.kit(who, weapon).name)
            }
            Activation::Attack { weapon, foe } => {
                let at = board
                    .figure(foe)
                    .map_or(String::new(), |figure| format!(" on {}", figure.at));
                format!(
                    "attack {}{at} with {}",
                    self.actor(foe),
                    now.kit(who, weapon).name
                )
            }
            Activation::Block { weapon } => format!("block with {}", now.kit(who, weapon).name),
            Activation::Deflect { weapon } => {
                format!("deflect with {}", now.kit(who, weapon).name)
            }
            Activation::Action {
                carrier,
                action,
                on,
            } => {
                let action = now.action(carrier, action);
                let cost = self
                    .words
                    .cost(&action.terms.cost)
                    .unwrap_or_else(|| "free".to_owned());
                format!("{} ({cost})", self.action(who, carrier, action, on))
            }
            Activation::Terrain { piece } => {
                let piece = board.pieces[usize::from(piece)];
                format!(
                    "activate {} on {}",
                    self.words.monster.terrain[piece.kind].name, piece.at
                )
            }
        }
    }
}
