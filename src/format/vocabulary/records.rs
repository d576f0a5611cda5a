//! The records that monster, library and party files are made of.

use super::Type::{Accuracy, Flag, List, Name, Text, Title, Whole, Word as Of};
use super::{
    COUNT, FILTERS, Field, Group, MODIFIERS, Named, POSITIVE, SIGNED, STEPS, Word, named, number,
    one_of, optional, required, tuple,
};
use crate::format::FORMAT;

const VERSION: Field = required(
    "format",
    Whole(1, FORMAT),
    "The version of the file format.",
);
const LIBRARIES: Field = optional(
    "libraries",
    List(&Name(Named::Path)),
    "Library files whose cards to borrow, by a path from this file's folder, or \"bundled:common-traits\".",
);
const ALLOW: Field = optional(
    "allow",
    List(&Name(Named::Lint)),
    "The codes of design advice to silence here.",
);
const FLAVOR: Field = optional("flavor", Text, "A line of story, with no effect.");
const ART: Field = optional(
    "art",
    Name(Named::Path),
    "A PNG or JPEG picture to print, by a path from this file's folder.",
);

#[rustfmt::skip]
pub(crate) const MONSTER: &[Word] = &[named("Monster", &[
    VERSION,
    required("name", Title, "What it is called."),
    optional("author", Title, "Who designed it."),
    FLAVOR,
    one_of("kind", Group::MonsterKind, "Quarry", "Whether it is hunted, or comes hunting."),
    optional("size", Of(Group::Size), "The spaces that its base covers; 2 by 2 if left out."),
    LIBRARIES,
    optional("one_mood_at_a_time", Flag, "A mood that enters play first discards the others."),
    optional("default_target", List(&FILTERS), "The lines that `PickTarget([])` uses."),
    required("basic_action", STEPS, "What it does with no card to draw, and when a card says `BasicAction`."),
    optional("instinct", Of(Group::Instinct), "What it does when it finds no target."),
    required("cards", List(&Of(Group::Card)), "Its AI cards."),
    required("levels", List(&Of(Group::Level)), "The strengths at which it can be fought."),
    optional("hit_locations", List(&Of(Group::HitLocation)), "Its hit location deck; 20 blank cards that allow no critical wound if left out."),
    optional("zones", List(&Of(Group::Zone)), "Shapes around it that cards refer to."),
    optional("minions", List(&Of(Group::Minion)), "Lesser creatures that it can spawn."),
    optional("terrain", List(&Of(Group::Terrain)), "What stands on the board."),
    optional("start", Of(Group::Start), "Where everyone begins; if left out, the monster in the centre and the survivors 6 spaces in front."),
    ALLOW,
], "A monster file.",
r#"Monster(format: 1, name: "Heron", basic_action: [], cards: [Card(name: "Stab", tier: Basic, copies: 7)], levels: [Level(number: 1, basic: 7, movement: 6, toughness: 8)])"#)];

#[rustfmt::skip]
pub(crate) const CARD: &[Word] = &[named("Card", &[
    required("name", Title, "What it is called. No two cards share a name."),
    required("tier", Of(Group::Tier), "The pool that it is dealt from."),
    one_of("kind", Group::CardKind, "Normal", "Where it goes when played."),
    number("copies", POSITIVE, 1, "How many are in the box."),
    optional("relentless", Flag, "After it, reveal the top card, and play that one if it is Relentless too."),
    optional("play", STEPS, "What it does when drawn."),
    optional("finish", STEPS, "What a Duration card does when drawn face up."),
    optional("if_injured", List(&Of(Group::IfInjured)), "Steps that replace `play` once the monster has a persistent injury. The first that applies is used."),
    optional("while_in_play", MODIFIERS, "What it changes while in play or, for a Duration or Repeat card, while face up."),
    optional("triggers", List(&Of(Group::Trigger)), "What it does on events while in play."),
    optional("discard_on", List(&Of(Group::Event)), "The events that take it out of play."),
    optional("replaces_basic_action", STEPS, "The basic action while it is in play. The newest such card wins."),
    FLAVOR,
    optional("credit", Title, "Who wrote it. A borrowed card is credited to its library's author if left out."),
    ART,
    ALLOW,
], "An AI card.", r#"Card(name: "Peck", tier: Basic, copies: 2, play: [BasicAction])"#)];

#[rustfmt::skip]
pub(crate) const TRIGGER: &[Word] = &[named("Trigger", &[
    required("on", Of(Group::Event), "The event that sets it off."),
    optional("when", Of(Group::Condition), "What must also be true."),
    required("play", STEPS, "What happens."),
], "Something that a card in play does on an event.", "Trigger(on: TurnEnd, play: [BasicAction])")];

#[rustfmt::skip]
pub(crate) const IF_INJURED: &[Word] = &[tuple("IfInjured", &[
    required("injury", Name(Named::Injury), "A hit location's `persistent_injury`."),
    required("play", STEPS, "What the card does instead."),
], "What a card does once the monster has a persistent injury.", r#"("Broken Beak", [MonsterFalls])"#)];

#[rustfmt::skip]
pub(crate) const LEVEL: &[Word] = &[named("Level", &[
    required("number", COUNT, "Which level it is, such as 1, 2 or 3. An amount that says `level` uses this."),
    optional("name", Title, "What it is called; \"Level\" and its number if left out."),
    number("basic", COUNT, 0, "Basic cards in its deck."),
    number("advanced", COUNT, 0, "Advanced cards in its deck."),
    number("legendary", COUNT, 0, "Legendary cards in its deck."),
    required("movement", COUNT, "Spaces in a full move."),
    required("toughness", SIGNED, "What a wound roll must reach."),
    number("speed", SIGNED, 0, "Extra dice on every attack."),
    number("damage", SIGNED, 0, "Extra damage on every hit."),
    optional("tokens", MODIFIERS, "Modifiers for the whole fight."),
    optional("in_play", List(&Name(Named::Card)), "Moods and traits that start in play. Their `play` steps do not run."),
    optional("top", List(&Name(Named::Card)), "Cards that start on top of the deck, the first drawn first."),
    optional("always", List(&Name(Named::Card)), "Cards that are always dealt."),
    optional("life", POSITIVE, "Wounds count this down instead of taking cards."),
    optional("party", Name(Named::Party), "The bundled party that it is made for; chosen by `number` if left out."),
    ALLOW,
], "One strength at which the monster can be fought.", "Level(number: 2, basic: 7, movement: 7, toughness: 10, speed: 1)")];

#[rustfmt::skip]
pub(crate) const INSTINCT: &[Word] = &[named("Instinct", &[
    required("name", Title, "What it is called."),
    required("play", STEPS, "What it does."),
], "What the monster does when a card finds no target.", r#"Instinct(name: "Preen", play: [Turn(Around)])"#)];

#[rustfmt::skip]
pub(crate) const HIT_LOCATION: &[Word] = &[named("HitLocation", &[
    required("name", Title, "What it is called."),
    number("copies", POSITIVE, 1, "How many are in the deck."),
    optional("trap", STEPS, "Makes it a trap, which cancels every hit, runs these steps and reshuffles the deck."),
    optional("first_strike", Flag, "It is resolved before the other hits."),
    optional("impervious", Flag, "It is never wounded."),
    optional("super_dense", Flag, "It breaks Frail weapons."),
    number("toughness", SIGNED, 0, "Added to the monster's toughness here."),
    optional("on_wound", STEPS, "The reaction to a wound."),
    optional("on_failure", STEPS, "The reaction to a failed wound roll."),
    optional("reflex", STEPS, "The reaction either way."),
    optional("critical", STEPS, "Allows a critical wound, which runs these steps and cancels the reactions. `[]` still allows one."),
    optional("persistent_injury", Title, "After a critical wound the card stays out, and the monster has this injury."),
    optional("set_aside", Flag, "It starts outside the deck, until `MoveLocation` brings it in."),
    optional("tags", List(&Name(Named::Tag)), "Labels for `LocationHit` and `Tagged`."),
    FLAVOR,
    ART,
], "A place where the survivors can hit the monster.", r#"HitLocation(name: "Shin", on_failure: [Bash], critical: [MonsterFalls])"#)];

#[rustfmt::skip]
pub(crate) const ZONE: &[Word] = &[named("Zone", &[
    required("name", Title, "What it is called."),
    required("shape", List(&Title), "Rows of text with the monster facing up: `M` its base, `X` in the zone, `.` not. A base drawn at another size is stretched to fit."),
], "Spaces around the monster, which move and turn with it.", r#"Zone(name: "Wings", shape: ["XMMX", "XMMX"])"#)];

#[rustfmt::skip]
pub(crate) const MINION: &[Word] = &[named("Minion", &[
    required("name", Title, "What it is called."),
    required("movement", COUNT, "Spaces in a full move."),
    required("toughness", SIGNED, "What a wound roll must reach."),
    number("life", POSITIVE, 1, "Wounds that kill it."),
    required("limit", POSITIVE, "The most that can be on the board at once."),
    required("action", STEPS, "What it does on `MinionsAct`, moving and attacking in the monster's place."),
    FLAVOR,
    ART,
], "A lesser creature on one space.",
r#"Minion(name: "Chick", movement: 4, toughness: 5, limit: 3, action: [PickTarget([[Closest]]), MoveAndAttack(speed: 1, accuracy: 5, damage: 1)])"#)];

#[rustfmt::skip]
pub(crate) const TERRAIN: &[Word] = &[named("Terrain", &[
    required("name", Title, "What it is called."),
    optional("size", Of(Group::Size), "The spaces that a piece covers; 1 by 1 if left out."),
    optional("obstacle", Flag, "It blocks the monster's view."),
    optional("impassable", Flag, "Nothing can move into it."),
    optional("hides", Flag, "A survivor standing in it is no threat."),
    optional("at", List(&Name(Named::Space)), "A piece is set up with its top left corner on each of these spaces, such as \"E4\"."),
    number("scattered", COUNT, 0, "Further pieces, set up at random."),
    optional("on_activate", STEPS, "What happens to a survivor in or beside it who spends an activation on it."),
    FLAVOR,
], "A kind of terrain.", r#"Terrain(name: "Stump", obstacle: true, impassable: true, at: ["E4", "R12"])"#)];

#[rustfmt::skip]
pub(crate) const START: &[Word] = &[named("Start", &[
    optional("monster", Name(Named::Space), "The top left space of its base."),
    one_of("facing", Group::Direction, "South", "The way that it faces."),
    optional("survivors", List(&Name(Named::Space)), "A space for each survivor. Any left over start 6 spaces in front of the monster."),
], "Where the fight begins. Columns are A to V and rows 1 to 16.", r#"Start(monster: "K2", survivors: ["J12", "K12", "L12", "M12"])"#)];

#[rustfmt::skip]
pub(crate) const SIZE: &[Word] = &[tuple("Size", &[
    required("width", Whole(1, 12), "Columns."),
    required("height", Whole(1, 12), "Rows."),
], "A width and a height, in spaces.", "(2, 2)")];

#[rustfmt::skip]
pub(crate) const LIBRARY: &[Word] = &[named("Library", &[
    VERSION,
    required("author", Title, "Who is credited on its cards."),
    LIBRARIES,
    required("cards", List(&Of(Group::Card)), "The cards that it lends. A Special card is borrowed only if the monster names it."),
], "A file of cards that several monsters share.",
r#"Library(format: 1, author: "A friend", cards: [Card(name: "Thick Hide", tier: Special, kind: Trait, while_in_play: [Toughness(1)])])"#)];

#[rustfmt::skip]
pub(crate) const PARTY: &[Word] = &[named("Party", &[
    VERSION,
    required("name", Title, "What it is called."),
    FLAVOR,
    optional("survival_actions", List(&Of(Group::SurvivalAction)), "What survival can be spent on; `[Dodge]` if left out."),
    required("survivors", List(&Of(Group::Survivor)), "One to eight survivors."),
], "A party file.", r#"Party(format: 1, name: "Alone", survivors: [Survivor(name: "Ada")])"#)];

#[rustfmt::skip]
pub(crate) const SURVIVOR: &[Word] = &[named("Survivor", &[
    required("name", Title, "What they are called."),
    number("movement", COUNT, 5, "Spaces in a move."),
    number("accuracy", SIGNED, 0, "Added to rolls to hit."),
    number("strength", SIGNED, 0, "Added to wound rolls."),
    number("evasion", SIGNED, 0, "Added to what the monster needs to hit them."),
    number("luck", SIGNED, 0, "Lowers the roll for a critical wound."),
    number("speed", SIGNED, 0, "Extra dice on their attacks."),
    number("survival", COUNT, 0, "Spent on survival actions."),
    number("insanity", COUNT, 0, "Absorbs brain damage. 3 or more is insane."),
    number("courage", COUNT, 0, "For cards that ask about it."),
    number("understanding", COUNT, 0, "For cards that ask about it."),
    number("hunt_xp", COUNT, 0, "For cards that ask about it."),
    optional("armor", Of(Group::Armor), "Armor points by location."),
    optional("weapons", List(&Of(Group::Weapon)), "Up to eight. Bare hands (2, 8+, 0, Deadly) if left out; with `[]` they never attack."),
    optional("gear", List(&Of(Group::Gear)), "Up to eight pieces that calm, scout, provoke or bandage."),
], "One survivor.", r#"Survivor(name: "Bram", survival: 1, armor: Armor(waist: 1))"#)];

#[rustfmt::skip]
pub(crate) const ARMOR: &[Word] = &[named("Armor", &[
    number("head", COUNT, 0, "Points on the head."),
    number("arms", COUNT, 0, "Points on the arms."),
    number("body", COUNT, 0, "Points on the body."),
    number("waist", COUNT, 0, "Points on the waist."),
    number("legs", COUNT, 0, "Points on the legs."),
], "Armor points by location.", "Armor(head: 1, body: 2)")];

#[rustfmt::skip]
pub(crate) const WEAPON: &[Word] = &[named("Weapon", &[
    required("name", Title, "What it is called."),
    required("speed", COUNT, "Dice rolled to hit."),
    required("accuracy", Accuracy, "What a die must reach to hit."),
    required("strength", SIGNED, "Added to wound rolls."),
    number("range", POSITIVE, 1, "How many spaces it reaches."),
    optional("keywords", List(&Of(Group::Keyword)), "Its special rules."),
], "A survivor's weapon.", r#"Weapon(name: "Stone", speed: 2, accuracy: "7+", strength: 1)"#)];

#[rustfmt::skip]
pub(crate) const GEAR: &[Word] = &[named("Gear", &[
    required("name", Title, "What it is called."),
    required("effect", Of(Group::GearEffect), "What it does."),
], "Gear other than weapons and armor.", r#"Gear(name: "Harp", effect: Calm(6))"#)];
