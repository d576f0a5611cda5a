//! The engine's questions and the answers on offer, in words.

use super::{Narrator, count, list, lower};
use crate::engine::{
    Activation, Actor, Choice, Decision, Draw, DrawPurpose, InjuryBoxes, Roll, RollPurpose,
    SurvivorId, SurvivorSet, Window,
};
use crate::monster::SurvivalAction;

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
            RollPurpose::Calm(who) => {
                format!("{} rolls {dice} to calm a mood.", self.survivor(who))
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
            DrawPurpose::Deal | DrawPurpose::Wound | DrawPurpose::Charge => {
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
                return format!("{} has {}.", self.survivor(who), list(left, "and"));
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
            Choice::Option(_) => "The players choose.",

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

    /// One of the answers to `choice`.
    pub(crate) fn decision(self, choice: Choice, decision: Decision) -> String {
        match (decision, choice) {
            (Decision::Pass, Choice::Act { .. }) => "End the act".to_owned(),
            (Decision::Pass, Choice::Turn(_)) => "End the turn".to_owned(),
            (Decision::Pass, Choice::Dodge { .. }) => "No dodge".to_owned(),
            (Decision::Pass, Choice::Deploy { .. }) => "Stay there".to_owned(),
            (Decision::Pass, Choice::GoFirst) => "No".to_owned(),
            (Decision::Accept, _) => "Yes".to_owned(),
            (Decision::Pass, Choice::Calm(_)) => "Leave them".to_owned(),
            (Decision::Survivor(who), _) => self.survivor(who).to_owned(),
            (Decision::Option(index), Choice::Option(options)) => {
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
                    .map(|damage| self.now.board()[who].harm(part, damage, profile.ignores_armor));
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
                format!("attack with {}", now.weapon(who, weapon).name)
            }
            Activation::Attack { weapon, foe } => {
                let at = board
                    .figure(foe)
                    .map_or(String::new(), |figure| format!(" on {}", figure.at));
                format!(
                    "attack {}{at} with {}",
                    self.actor(foe),
                    now.weapon(who, weapon).name
                )
            }
            Activation::Block { weapon } => format!("block with {}", now.weapon(who, weapon).name),
            Activation::Deflect { weapon } => {
                format!("deflect with {}", now.weapon(who, weapon).name)
            }
            Activation::Gear { gear, on } => {
                let on = if on == who {
                    String::new()
                } else {
                    format!(" on {}", self.survivor(on))
                };
                format!(
                    "use {}{on}",
                    now.matchup.survivor(who).gear[usize::from(gear)].name
                )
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
