//! The steps that cards are made of.

use super::Type::{Accuracy, Amount, Flag, List, Name, Text, Title, Word as Of};
use super::{
    COUNT, D10, FILTERS, Field, Group, MODIFIERS, Named, POSITIVE, STEPS as PLAY, Word, bare,
    named, number, optional, positional, required,
};

const AMOUNT: Field = required("amount", Amount, "How much.");
const CARD: Field = required("card", Name(Named::Card), "The card's name.");
const TRACK: Field = required("track", Name(Named::Track), "The track's name.");
const COUNTER: Field = required("counter", Name(Named::Counter), "The counter's name.");
const TERRAIN: Field = required("terrain", Name(Named::Terrain), "The terrain's name.");
const WORDS: Field = required("text", Text, "What is printed.");
const LOCATION: Field = optional(
    "location",
    Of(Group::BodyPart),
    "Where it lands; rolled if left out.",
);
const IGNORES_ARMOR: Field = optional("ignores_armor", Flag, "Armor absorbs none of it.");
const TABLE_ROW: Field = optional("row", D10, "The row of the table; rolled if left out.");
const UNTIL: Field = optional(
    "until",
    Of(Group::Until),
    "When it ends; with the fight if left out.",
);

const PROFILE: &[Field] = &[
    required("speed", Amount, "Dice rolled to hit."),
    required("accuracy", Accuracy, "What a die must reach to hit."),
    required("damage", Amount, "Damage of each hit."),
    number("reach", POSITIVE, 1, "How near it must come."),
    LOCATION,
    IGNORES_ARMOR,
    optional("after_hit", PLAY, "Runs once if any die hit."),
    optional(
        "before_damage",
        PLAY,
        "Runs once after the locations are rolled.",
    ),
    optional(
        "after_damage",
        PLAY,
        "Runs once if any damage was dealt, even to armor.",
    ),
];

/// The steps that touch only the deck come first, then those that need a board.
#[rustfmt::skip]
pub(crate) const STEPS: &[Word] = &[
    bare("BasicAction", "Run the basic action."),
    bare("DrawAi", "One more AI card is drawn once this one is finished."),
    bare("Instinct", "Run the instinct."),
    positional("Perform", &[CARD], "Run another card's `play` steps. That card does not move.", r#"Perform("Stab")"#),
    positional("PutInPlay", &[CARD], "A Special mood or trait enters play as if drawn, unless it is there already.", r#"PutInPlay("Cornered")"#),
    positional("Signal", &[required("signal", Name(Named::Signal), "The signal's name.")], "Raise the event `Signal` of that name, for other cards to act on.", r#"Signal("flare")"#),
    positional("Charge", &[TRACK], "Take the top AI card onto a track. It is a wound for as long as it stays there.", r#"Charge("sun")"#),
    positional("Release", &[TRACK], "The cards on a track go to the discard, which heals the monster.", r#"Release("sun")"#),
    bare("Shuffle", "Shuffle the deck and the discard together. A face-up card stays on top."),
    bare("Discard", "This card goes to the discard: at once if it is in play, else when it has been played."),
    bare("Archive", "This card leaves the game: at once if it is in play, else when it has been played."),
    bare("ReturnToTop", "This card goes face down on top of the deck: at once if it is in play, else when it has been played."),
    bare("DiscardMoods", "Discard every mood in play."),
    positional("Heal", &[AMOUNT], "Move cards from the top of the wound stack to the bottom of the deck, or regain life.", "Heal(1)"),
    positional("WoundSelf", &[AMOUNT], "The monster wounds itself. This raises `Wounded` and can kill it.", "WoundSelf(1)"),
    positional("AddCounter", &[COUNTER, AMOUNT], "Add to one of the monster's counters, which stay within 0 to 99. The amount may be negative.", r#"AddCounter("rage", 1)"#),
    positional("ClearCounter", &[COUNTER], "Set a counter to 0.", r#"ClearCounter("rage")"#),
    named("If", &[
        required("when", Of(Group::Condition), "What is asked."),
        required("then", PLAY, "What happens if it is true."),
        optional("else", PLAY, "What happens if it is not."),
    ], "Do one thing or another.", "If(when: HealthAtMost(3), then: [DrawAi])"),
    positional("Roll", &[required("rows", List(&Of(Group::Row)), "Rows that cover 1 to 10 exactly once.")], "Roll one d10 on a table.",
        "Roll([Row(from: 1, to: 3, then: [WoundSelf(1)]), Row(from: 4, to: 10, then: [BasicAction])])"),
    positional("Choose", &[required("options", List(&Of(Group::Pick)), "What the players may pick.")], "The players decide.",
        r#"Choose([Pick(label: "Stand", then: [BasicAction]), Pick(label: "Run", then: [Heal(1)])])"#),
    positional("Note", &[WORDS], "Printed on the card, with no effect on the fight: a reward, a campaign effect, narration.", r#"Note("Gain a feather if you win.")"#),
    positional("Text", &[WORDS], "A rule that no other step can say. A playtest stops for it; figures name it as not simulated.", r#"Text("The tallest player moves the monster.")"#),

    positional("PickTarget", &[required("lines", List(&FILTERS), "Lines of filters, tried in order; `[]` for the monster's `default_target`.")],
        "Choose the target. With none, the rest of the card is skipped and the instinct runs.", "PickTarget([[Closest, Threat, Facing, InRange], [Closest]])"),
    named("ForEach", &[
        required("who", FILTERS, "Who is affected; `[]` is everyone."),
        required("play", PLAY, "What happens, with each as the target."),
        optional("else", PLAY, "What happens if nobody matches."),
    ], "Run steps once for each survivor who matches.", "ForEach(who: [Adjacent], play: [Bash])"),
    bare("Flow", "A window in which survivors may encourage, dash and surge."),
    named("MoveAndAttack", PROFILE, "Move toward the target and, if it gets there, attack.", "MoveAndAttack(speed: 2, accuracy: 2, damage: 1)"),
    named("Attack", PROFILE, "Attack the target without moving, at any distance.", "Attack(speed: 1, accuracy: 4, damage: 2)"),
    named("BasicActionOnTarget", &[optional("modifiers", MODIFIERS, "Modifiers for this action alone.")],
        "The basic action against the present target, without picking one: a counter-attack.", "BasicActionOnTarget(modifiers: [Damage(1)])"),
    named("Move", &[required("to", Of(Group::Heading), "Where it goes."), optional("spaces", Amount, "How far; a full move if left out.")],
        "Move without attacking.", "Move(to: Forward, spaces: 3)"),
    positional("Turn", &[required("way", Of(Group::Turning), "Where it faces.")], "Turn on the spot.", "Turn(ToTarget)"),
    named("Suffer", &[required("damage", Amount, "How much."), LOCATION, IGNORES_ARMOR],
        "The target takes damage outside an attack. It gets no modifiers and cannot be dodged.", r#"Suffer(damage: "level")"#),
    positional("BrainDamage", &[AMOUNT], "The target loses insanity, then their brain box, then rolls for brain trauma.", "BrainDamage(1)"),
    positional("Bleed", &[AMOUNT], "The target gains bleeding tokens. Five kill.", "Bleed(1)"),
    positional("Knockback", &[AMOUNT], "The target is pushed straight away.", "Knockback(5)"),
    bare("Bash", "The target is knocked down."),
    bare("Grab", "The target is put in front of the monster, knocked down, and takes damage equal to its level."),
    bare("Doom", "The target cannot spend survival until this card or trap is finished."),
    bare("PriorityTarget", "The target takes the priority target token, which overrides the next `PickTarget` on an AI card."),
    named("SevereInjury", &[LOCATION, TABLE_ROW], "The target suffers a severe injury.", "SevereInjury(location: Arms)"),
    named("BrainTrauma", &[TABLE_ROW], "The target suffers a brain trauma.", "BrainTrauma(row: 9)"),
    named("SetArmor", &[required("location", Of(Group::BodyPart), "Where."), required("to", COUNT, "The points left.")],
        "Set the target's armor at one location.", "SetArmor(location: Head, to: 0)"),
    named("Gain", &[required("stat", Of(Group::Stat), "What changes."), AMOUNT, UNTIL],
        "The target gains tokens or marks. The amount may be negative.", "Gain(stat: Accuracy, amount: -1, until: EndOfNextRound)"),
    named("MonsterGains", &[required("modifier", Of(Group::Modifier), "What changes."), UNTIL],
        "The monster gains tokens.", "MonsterGains(modifier: Damage(1), until: NextMonsterTurn)"),
    bare("MonsterFalls", "The monster is knocked down."),
    named("MoveLocation", &[required("which", Of(Group::WhichLocation), "The hit locations to move."), required("to", Of(Group::LocationPile), "Where they go.")],
        "Move hit location cards. One that is out as a persistent injury heals it.", "MoveLocation(which: This, to: Top)"),
    bare("DrawLocation", "Draw one more hit location for the attack under way."),
    named("Spawn", &[required("minion", Name(Named::Minion), "The minion's name."), number("count", Amount, 1, "How many.")],
        "Put minions beside the monster, up to their limit.", r#"Spawn(minion: "Chick", count: 2)"#),
    bare("MinionsAct", "Each minion on the board performs its action."),
    positional("PlaceTerrain", &[TERRAIN], "Put a piece of terrain beside the monster.", r#"PlaceTerrain("Stump")"#),
    positional("RemoveTerrain", &[TERRAIN], "Remove the nearest piece of that terrain or, in its own `on_activate`, the piece activated.", r#"RemoveTerrain("Stump")"#),
];

#[rustfmt::skip]
pub(crate) const ROW: &[Word] = &[named("Row", &[
    required("from", D10, "The lowest face."),
    required("to", D10, "The highest face."),
    required("then", PLAY, "What happens."),
], "One row of a `Roll`.", "Row(from: 1, to: 10, then: [BasicAction])")];

#[rustfmt::skip]
pub(crate) const PICK: &[Word] = &[named("Pick", &[
    required("label", Title, "What the players are offered."),
    required("then", PLAY, "What happens."),
], "One option of a `Choose`.", r#"Pick(label: "Stand", then: [BasicAction])"#)];
