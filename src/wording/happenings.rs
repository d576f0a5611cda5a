//! What happens in a fight, as lines of its log. A line says why, where a player might wonder.

use super::phrases::lasting;
use super::{Wording, capitalized, count, list, lower};
use crate::engine::{
    Actor, Boxes, CardCopy, CardSet, Chain, Effect, Fatal, Happening, Impairment, Leaving, LocationCopy, MAX_RUN, Now,
    Outcome, Pile, SurvivorId, WoundResult,
};
use crate::monster::{Amount, BodyPart, CardKind, Does, LocationPile, Modifier, Owner, Stat, SurvivalAction, Tier};

/// Puts a fight into words, as it stands at one point.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub(super) now: Now<'a>,
    pub(super) words: Wording<'a>,
}

impl<'a> Narrator<'a> {
    pub(crate) fn of(now: Now<'a>) -> Self {
        Self { now, words: Wording::of(&now.matchup.monster) }
    }

    pub(crate) fn card(self, card: CardCopy) -> &'a str {
        &self.now.matchup.card(card).name
    }

    /// "Lash x2, Noon", or "none".
    pub(crate) fn cards(self, cards: CardSet) -> String {
        let matchup = self.now.matchup;
        let named = matchup.monster.cards.entries().filter_map(|(id, card)| match (cards & matchup.copies(id)).len() {
            0 => None,
            1 => Some(card.name.clone()),
            copies => Some(format!("{} x{copies}", card.name)),
        });
        if cards.is_empty() { "none".to_owned() } else { named.collect::<Vec<_>>().join(", ") }
    }

    pub(crate) fn location(self, card: LocationCopy) -> &'a str {
        &self.now.matchup.location(card).name
    }

    pub(crate) fn survivor(self, who: SurvivorId) -> &'a str {
        &self.now.matchup.survivor(who).name
    }

    pub(crate) fn actor(self, actor: Actor) -> &'a str {
        let monster = &self.now.matchup.monster;
        match actor {
            Actor::Monster => &monster.name,
            Actor::Minion(slot) => {
                self.now.board().minion(slot).map_or("the minion", |minion| &monster.minions[minion.kind].name)
            }
        }
    }

    pub(crate) fn pile(self, pile: Pile) -> String {
        let fixed = match pile {
            Pile::Track(track) => return format!("the {} track", self.words.monster.names.tracks[track]),
            Pile::Top => "the top of the deck",
            Pile::Deck => "the deck",
            Pile::Bottom => "the bottom of the deck",
            Pile::Discard => "the discard",
            Pile::Playing | Pile::InPlay => "play",
            Pile::Wounds => "the wound stack",
            Pile::Box => "the box",
            Pile::Archive => "the archive",
        };
        fixed.to_owned()
    }

    /// "died of a head injury from Lash in round 3", for one who is dead.
    pub(crate) fn death(self, who: SurvivorId) -> Option<String> {
        let death = self.now.board()[who].death?;
        let of = match death.of {
            Fatal::Injury(part) => format!("an injury to the {}", lower(part)),
            Fatal::Bleeding => "bleeding".to_owned(),
            Fatal::BrainTrauma => "brain trauma".to_owned(),
            Fatal::Adjustment => "an adjustment".to_owned(),
        };
        let cause = death.cause.map_or(String::new(), |owner| format!(", from {}", self.words.title(owner)));
        Some(format!("{of}{cause}"))
    }

    /// The log's line for `what`, unless it is too small to need one.
    pub(crate) fn line(self, what: Happening) -> Option<String> {
        self.of_deck(what)
            .or_else(|| self.of_monster(what))
            .or_else(|| self.of_harm(what))
            .or_else(|| self.of_survivors(what))
    }

    fn health(self) -> String {
        format!("Health {}.", self.now.health())
    }

    fn of_deck(self, what: Happening) -> Option<String> {
        let (now, monster, piles) = (self.now, self.words.monster, &self.now.deck.piles);
        let has_life = now.deck.life.is_some();
        Some(match what {
            Happening::ShowdownBegins => "The showdown begins.".to_owned(),
            Happening::MonsterTurn => format!("Round {}: the monster's turn.", now.deck.round),
            Happening::SurvivorsTurn => format!("Round {}: the survivors' turn.", now.deck.round),
            Happening::Over(Outcome::MonsterDies) => format!(
                "That wound kills {}. The survivors win, after {}.",
                monster.name,
                count(now.deck.wounds_dealt, "wound")
            ),
            Happening::Over(Outcome::SurvivorsDie) => format!("The last survivor is dead. {} wins.", monster.name),
            Happening::Adjusted(adjustment) => format!("By hand: {}.", self.adjustment(adjustment)),
            Happening::Step(step) => match &step.does {
                Does::Note(text) | Does::Text(text) => format!("The card says: {}", text.replace('\n', " ")),
                _ => return None,
            },
            Happening::Reshuffled => format!(
                "The deck is empty, so the discard is shuffled to form a new one of {}.",
                count(piles.deck_len(), "card")
            ),
            Happening::Shuffled => "The deck and the discard are shuffled together.".to_owned(),
            Happening::Plays { card, face_up } => format!(
                "{} draws {}{}.",
                monster.name,
                self.card(card),
                if face_up { ", which lay face up" } else { "" }
            ),
            Happening::EntersPlay(card) => {
                let (name, card) = (self.card(card), now.matchup.card(card));
                let cost = if card.tier == Tier::Special || has_life {
                    String::new()
                } else {
                    format!(": a self-wound while it stays. {}", self.health())
                };
                format!("{name} enters play as a {}{}", lower(card.kind), if cost.is_empty() { "." } else { &cost })
            }
            Happening::AlreadyInPlay(card) => format!("{} is in play already.", monster.cards[card].name),
            Happening::Leaves { card, to, why } => self.leaves(card, to, why),
            Happening::LiesFaceUp(card) => {
                format!("{} lies face up on the deck, and will be the next card taken.", self.card(card))
            }
            Happening::Performs(Owner::BasicAction) if now.showdown.is_none() => {
                "It performs its basic action.".to_owned()
            }
            Happening::Performs(Owner::Instinct) => {
                format!("It follows its instinct, {}.", self.words.title(Owner::Instinct))
            }
            Happening::Performs(owner @ Owner::Card(_)) => format!("It performs {}.", self.words.title(owner)),
            Happening::Triggered { card, event } => {
                format!("{} acts, because {}.", self.card(card), self.words.event(event))
            }
            Happening::Signalled(event) => format!("{}.", capitalized(&self.words.event(event))),
            Happening::DrawOwed => "One more card will be drawn once this is finished.".to_owned(),
            Happening::ExtraDraws(extra) => format!("It draws {} this turn.", count(extra, "extra card")),
            Happening::NoDraw => "It draws no card, because of what is in play.".to_owned(),
            Happening::EndlessTurn => {
                format!("An endless turn: after {MAX_RUN} draws the rest are dropped. This is a flaw in the monster.")
            }
            Happening::Exhausted => {
                "The deck and the discard are empty, so it does its basic action instead of drawing.".to_owned()
            }
            Happening::Relentless { card, chain } => self.chain(card, chain),
            Happening::Charged { track, card: Some(card) } => {
                format!(
                    "{} goes on {}, which holds {}. {}",
                    self.card(card),
                    self.pile(Pile::Track(track)),
                    piles.track_len(track),
                    self.health()
                )
            }
            Happening::Charged { track, card: None } => {
                format!("There is no card to put on {}.", self.pile(Pile::Track(track)))
            }
            Happening::Released { track, cards } => format!(
                "{} gives back {} ({}). {}",
                capitalized(&self.pile(Pile::Track(track))),
                count(cards.len(), "card"),
                self.cards(cards),
                self.health()
            ),
            Happening::Wounded { card, by_itself } => {
                let takes = card.map_or("1 life", |card| self.card(card));
                format!(
                    "{} takes {takes}. {}",
                    if by_itself { "It wounds itself, which" } else { "The wound" },
                    self.health()
                )
            }
            Happening::Healed(0) => "It has no wound to heal.".to_owned(),
            Happening::Healed(wounds) => format!("It heals {}. {}", count(wounds, "wound"), self.health()),
            Happening::Counter(counter) => format!(
                "It has {}.",
                count(
                    now.deck.counters[usize::from(counter.0)],
                    &format!("{} counter", monster.names.counters[counter])
                )
            ),
            Happening::Rolled(face) => format!("The card's die shows {face}."),
            Happening::Chose(option) => format!("The players choose: {}.", option.label),
            Happening::Scouted => "The cards are put back in the order chosen.".to_owned(),
            _ => return None,
        })
    }

    fn leaves(self, card: CardCopy, to: Pile, why: Leaving) -> String {
        let why = match why {
            Leaving::On(event) => format!(", because {}", self.words.event(event)),
            Leaving::ReplacedBy(mood) => format!(", to make way for {}", self.card(mood)),
            Leaving::Calmed => ", calmed".to_owned(),
            Leaving::Step => String::new(),
        };
        let heals = self.now.matchup.card(card).kind.enters_play() && self.now.deck.life.is_none();
        match to {
            Pile::Box => format!("{} is set aside{why}.", self.card(card)),
            Pile::Archive => format!("{} leaves the game. {}", self.card(card), self.health()),
            _ if heals => format!(
                "{} returns to {}{why}. That heals it: health {}.",
                self.card(card),
                self.pile(to),
                self.now.health()
            ),
            _ => format!("{} goes to {}.", self.card(card), self.pile(to)),
        }
    }

    fn chain(self, card: CardCopy, chain: Chain) -> String {
        let result = match chain {
            Chain::EmptyDeck => "the deck is empty and is not reshuffled for a reveal, so the chain ends".to_owned(),
            Chain::BlockedBy(top) => {
                format!("{} lies face up and blocks the reveal, so the chain ends", self.card(top))
            }
            Chain::GoesOn(top) => {
                format!("it reveals {}, which is Relentless too, so the chain goes on", self.card(top))
            }
            Chain::LastCard(top) if self.now.matchup.card(top).kind == CardKind::Mood => {
                format!(
                    "it reveals {}, played because any revealed card is; not being Relentless, that mood ends the chain",
                    self.card(top)
                )
            }
            Chain::LastCard(top) => format!(
                "it reveals {}, played because any revealed card is; not being Relentless, it ends the chain",
                self.card(top)
            ),
            Chain::Ends(top) => format!(
                "it reveals {}, which is not Relentless, so that stays on top and the chain ends",
                self.card(top)
            ),
        };
        format!("{} is Relentless: {result}.", self.card(card))
    }

    fn of_monster(self, what: Happening) -> Option<String> {
        let (board, monster) = (self.now.showdown?, self.words.monster);
        let facing = |actor| board.figure(actor).map_or(String::new(), |figure| lower(figure.facing));
        Some(match what {
            Happening::Targets { who, by_priority: true } => {
                format!("The target is {}, who held the priority target token.", self.survivor(who))
            }
            Happening::Targets { who, .. } => format!("The target is {}.", self.survivor(who)),
            Happening::NoTarget => "Nobody can be targeted, so the rest is skipped.".to_owned(),
            Happening::LosesCard => "It was knocked down in the flow, and loses the rest of its card.".to_owned(),
            Happening::Moves { actor, path, .. } => {
                format!("{} moves {} to {}, facing {}.", self.actor(actor), path.len(), path.last()?, facing(actor))
            }
            Happening::Turns(Actor::Monster) => format!("{} turns to face {}.", monster.name, facing(Actor::Monster)),
            Happening::FallsShort(actor) => format!("{} falls short, so there is no attack.", self.actor(actor)),
            Happening::MonsterAttacks { actor, target, faces, needs, hits } => {
                format!(
                    "{} attacks {}, needing {needs}+, and rolls {}.",
                    self.actor(actor),
                    self.survivor(target),
                    rolled(faces, hits)
                )
            }
            Happening::MonsterGains { attribute, amount, until } => {
                format!(
                    "{}: {}{}.",
                    monster.name,
                    self.words.modifier(&Modifier { attribute, amount: Amount::fixed(amount) }),
                    lasting(until)
                )
            }
            Happening::TokensExpire => "Some tokens run out.".to_owned(),
            Happening::MonsterFalls => {
                format!("{} is knocked down: it is hit on 3+ and has no reactions.", monster.name)
            }
            Happening::MonsterStands => format!("{} stands.", monster.name),
            Happening::Spawned { minion, at } => format!("{} appears on {at}.", monster.minions[minion].name),
            Happening::TerrainPlaced { terrain, at } => format!("{} is placed on {at}.", monster.terrain[terrain].name),
            Happening::TerrainRemoved { terrain, at } => {
                format!("{} is removed from {at}.", monster.terrain[terrain].name)
            }
            Happening::LocationsMoved { cards, to } => {
                let to = match to {
                    LocationPile::Top => "to the top of the hit location deck",
                    LocationPile::Deck => "into the hit location deck",
                    LocationPile::Archive => "out of the game",
                };
                format!("Moved {to}: {}.", list(cards.iter().map(|card| self.location(card)), "and"))
            }
            _ => return None,
        })
    }

    fn of_harm(self, what: Happening) -> Option<String> {
        let board = self.now.showdown?;
        let name = |who| self.survivor(who);
        Some(match what {
            Happening::Blocks { who, hits } => format!("{} blocks {}.", name(who), count(hits, "hit")),
            Happening::HitsLand { who, parts } => {
                format!("{} is hit on the {}.", name(who), list(parts.iter().map(lower), "and"))
            }
            Happening::Dodges { who, part } => format!(
                "{} dodges the hit to the {} ({} survival left).",
                name(who),
                lower(part),
                board[who].stat(Stat::Survival)
            ),
            Happening::Damaged { who, part, damage, armor_before, boxes_before } => {
                let (armor, boxes) = (board[who].armor[part as usize], board[who].boxes[part as usize]);
                let lost = (armor != armor_before).then(|| format!("armor {armor_before} to {armor}"));
                let results: Vec<String> =
                    lost.into_iter().chain((boxes != boxes_before).then(|| injury(boxes))).collect();
                let results = if results.is_empty() { "no injury box is left".to_owned() } else { results.join(", ") };
                format!("{} takes {damage} damage to the {}: {results}.", name(who), lower(part))
            }
            Happening::SevereInjury { who, part, row, effects } => format!(
                "Severe {} injury for {}, row {row}: {}.",
                lower(part),
                name(who),
                self.effects(effects, Some(part))
            ),
            Happening::BrainDamaged { who, damage } => {
                let full = if board[who].brain_box { ", brain box filled" } else { "" };
                format!(
                    "{} takes {damage} brain damage: insanity {}{full}.",
                    name(who),
                    board[who].stat(Stat::Insanity)
                )
            }
            Happening::BrainTrauma { who, row, effects } => {
                format!("Brain trauma for {}, row {row}: {}.", name(who), self.effects(effects, None))
            }
            Happening::Gains { amount: 0, .. } => return None,
            Happening::Gains { who, stat, amount, until } => {
                format!(
                    "{}: {amount:+} {}{} (now {}).",
                    name(who),
                    self.words.stat(stat),
                    lasting(until),
                    board[who].stat(stat)
                )
            }
            Happening::ArmorSet { who, part } => {
                format!("{}'s {} armor is now {}.", name(who), lower(part), board[who].armor[part as usize])
            }
            Happening::Trampled(who) => format!("It runs into {}.", name(who)),
            Happening::KnockedDown(who) => format!("{} is knocked down.", name(who)),
            Happening::Stands(who) => format!("{} stands.", name(who)),
            Happening::Dies(who) => format!("{} dies of {}.", name(who), self.death(who)?),
            Happening::Pushed { who, from } if from != board[who].at => {
                format!("{} is knocked back from {from} to {}.", name(who), board[who].at)
            }
            Happening::Grabbed(who) => format!("{} is grabbed, and put on {}.", name(who), board[who].at),
            Happening::Doomed(who) => {
                format!("{} is doomed, and can spend no survival until this is finished.", name(who))
            }
            Happening::TakesPriority(who) => format!("{} takes the priority target token.", name(who)),
            _ => return None,
        })
    }

    fn effects(self, effects: &[Effect], part: Option<BodyPart>) -> String {
        let effect = |effect: &Effect| match *effect {
            Effect::Dead => "dead".to_owned(),
            Effect::KnockDown => "knocked down".to_owned(),
            Effect::Gain(stat, amount) => format!("{amount:+} {}", self.words.stat(stat)),
            Effect::Limp => "movement 1".to_owned(),
            Effect::Impair(impairment) => impairment_of(impairment).to_owned(),
            Effect::Dismembered => format!("loses {}", if part == Some(BodyPart::Arms) { "an arm" } else { "a leg" }),
            Effect::Insanity(sides) => format!("+1d{sides} insanity"),
            Effect::Retreat => "flees toward the edge".to_owned(),
            Effect::Lash => "1 damage to them and those beside them".to_owned(),
        };
        if effects.is_empty() {
            "nothing in this fight".to_owned()
        } else {
            effects.iter().map(effect).collect::<Vec<_>>().join(", ")
        }
    }

    fn of_survivors(self, what: Happening) -> Option<String> {
        let (now, board, monster) = (self.now, self.now.showdown?, self.words.monster);
        let name = |who| self.survivor(who);
        Some(match what {
            Happening::Spends { action: SurvivalAction::Dodge, .. } => return None,
            Happening::Spends { who, action } => format!(
                "{} spends survival to {} ({} left).",
                name(who),
                lower(action),
                board[who].stat(Stat::Survival)
            ),
            Happening::SurvivorMoves { who, from } if from != board[who].at => {
                let place = if board.monster.is_blind_to(board[who].at) { ", in the blind spot" } else { "" };
                format!("{} moves from {from} to {}{place}.", name(who), board[who].at)
            }
            Happening::Activates { who, terrain } => {
                format!("{} activates {}.", name(who), monster.terrain[terrain].name)
            }
            Happening::ActivationLost(who) => format!("{} can no longer do it, and the activation is lost.", name(who)),
            Happening::UsesGear { who, gear } => {
                format!("{} uses {}.", name(who), now.matchup.survivor(who).gear[usize::from(gear)].name)
            }
            Happening::RaisesGuard { who, weapon } => {
                format!("{} readies {} to block.", name(who), now.weapon(who, weapon).name)
            }
            Happening::CalmRoll { face, needs } => format!("Calming needs {needs}+, and rolls {face}."),
            Happening::SurvivorAttacks { who, weapon, foe, faces, needs, hits } => {
                let foe = if foe == Actor::Monster { String::new() } else { format!(" {}", self.actor(foe)) };
                format!(
                    "{} attacks{foe} with {}, needing {needs}+, and rolls {}.",
                    name(who),
                    now.weapon(who, weapon).name,
                    rolled(faces, hits)
                )
            }
            Happening::LocationsDrawn(cards) => {
                format!("Drawn: {}.", list(cards.iter().map(|&card| self.location(card)), "and"))
            }
            Happening::Trap(card) => format!("{} is the trap! Every hit is cancelled.", self.location(card)),
            Happening::WoundRoll { location, face, strength, toughness, result, .. } => {
                let impervious = now.matchup.location(location).impervious;
                let result = match result {
                    WoundResult::Critical if impervious => "critical, but it is impervious",
                    WoundResult::Critical => "a critical wound",
                    WoundResult::Wound => "a wound",
                    WoundResult::Failure if impervious => "it is impervious",
                    WoundResult::Failure => "no wound",
                };
                format!(
                    "{}: rolls {face} {} {} strength against toughness {toughness}: {result}.",
                    self.location(location),
                    if strength < 0 { '-' } else { '+' },
                    strength.abs()
                )
            }
            Happening::MinionWoundRoll { minion, face, wounds, dies, .. } => {
                let result = if dies {
                    "it dies"
                } else if wounds {
                    "a wound"
                } else {
                    "no wound"
                };
                format!("{}: the wound roll is {face}: {result}.", monster.minions[minion].name)
            }
            Happening::Reacts(card) => format!("{} reacts.", self.location(card)),
            Happening::PersistentInjury(card) => format!(
                "{} stays out as the persistent injury {}.",
                self.location(card),
                monster.names.injuries[now.matchup.location(card).persistent_injury?]
            ),
            Happening::HitsLost { who, hits } => {
                format!("{} is down or out of range, and loses {}.", name(who), count(hits, "hit"))
            }
            Happening::WeaponBreaks { who, weapon } => {
                format!("{}'s {} breaks on a super-dense location.", name(who), now.weapon(who, weapon).name)
            }
            _ => return None,
        })
    }
}

/// "7, 4: 2 hits".
fn rolled(faces: &[u8], hits: usize) -> String {
    let faces: Vec<String> = faces.iter().map(u8::to_string).collect();
    format!("{}: {}", faces.join(", "), if hits == 0 { "no hit".to_owned() } else { count(hits, "hit") })
}

pub(super) fn injury(boxes: Boxes) -> String {
    if boxes == Boxes::Clear { "no injury".to_owned() } else { format!("{} injury", lower(boxes)) }
}

pub(crate) fn impairment_of(impairment: Impairment) -> &'static str {
    match impairment {
        Impairment::NoDodge => "no dodge",
        Impairment::NoEncourage => "no encourage",
        Impairment::NoDash => "no dash",
        Impairment::NoSurge => "no surge",
        Impairment::Deaf => "deaf",
        Impairment::NoTwoHanded => "no two-handed weapons",
        Impairment::NoPairedOrBlock => "no paired or block",
        Impairment::Unsteady => "falls at every later injury",
    }
}
