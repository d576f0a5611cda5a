//! The short lists of words that fields choose from.

use super::Type::Name;
use super::{D10, FILTERS, Field, Named, POSITIVE, Word, bare, positional, required};

const WHO: &[Field] = &[required("who", FILTERS, "Filters that pick the survivor.")];
const N: &[Field] = &[required("n", POSITIVE, "How many.")];

pub(crate) const MONSTER_KINDS: &[Word] = &[
    bare(
        "Quarry",
        "The survivors choose to hunt it, as often as they like.",
    ),
    bare("Nemesis", "It comes to the settlement."),
];

pub(crate) const TIERS: &[Word] = &[
    bare("Basic", "The monster's everyday cards."),
    bare("Advanced", "Its stronger cards and its moods."),
    bare("Legendary", "The rare cards of its highest levels."),
    bare(
        "Special",
        "Never in the deck: it starts in play, or another card calls on it.",
    ),
];

pub(crate) const CARD_KINDS: &[Word] = &[
    bare("Normal", "It is played, then discarded."),
    bare(
        "Mood",
        "It stays in play until something discards it, and is a wound meanwhile.",
    ),
    bare(
        "Trait",
        "It stays in play, and calming gear cannot remove it.",
    ),
    bare(
        "Duration",
        "It is played, then lies face up on the deck. Drawn again, it runs `finish` and is discarded.",
    ),
    bare(
        "Repeat",
        "It is played, then lies face up on the deck to be played again.",
    ),
];

#[rustfmt::skip]
pub(crate) const STATS: &[Word] = &[
    bare("Movement", "A survivor's movement."),
    bare("Accuracy", "A survivor's accuracy."),
    bare("Strength", "A survivor's strength."),
    bare("Evasion", "A survivor's evasion."),
    bare("Luck", "A survivor's luck."),
    bare("Speed", "A survivor's speed."),
    bare("Survival", "A survivor's survival."),
    bare("Insanity", "A survivor's insanity."),
    bare("Bleeding", "A survivor's bleeding tokens."),
    bare("Courage", "A survivor's courage."),
    bare("Understanding", "A survivor's understanding."),
    bare("HuntXp", "A survivor's hunt experience."),
    positional("Mark", &[required("mark", Name(Named::Mark), "The mark's name.")], "Tokens of your own making that a survivor carries.", r#"Mark("soaked")"#),
];

pub(crate) const BODY_PARTS: &[Word] = &[
    bare("Head", "The head, which has no light injury box."),
    bare("Arms", "The arms."),
    bare("Body", "The body, on two faces of the location die."),
    bare("Waist", "The waist."),
    bare("Legs", "The legs."),
];

pub(crate) const UNTIL: &[Word] = &[
    bare(
        "EndOfTurn",
        "Until the turn under way ends, the monster's or the survivors'.",
    ),
    bare("NextMonsterTurn", "Until the monster's next turn begins."),
    bare("EndOfNextRound", "Until the round after this one ends."),
];

#[rustfmt::skip]
pub(crate) const HEADINGS: &[Word] = &[
    bare("TowardTarget", "Toward the target, stopping beside them."),
    positional("Toward", WHO, "Toward the nearest survivor who matches, stopping beside them.", "Toward([Furthest])"),
    positional("AwayFrom", WHO, "Away from the survivors who match.", "AwayFrom([Threat])"),
    positional("TowardTerrain", &[required("terrain", Name(Named::Terrain), "The terrain's name.")], "Toward the nearest piece of that terrain.", r#"TowardTerrain("Stump")"#),
    bare("Forward", "Straight ahead."),
    bare("Back", "Straight back, without turning."),
    bare("Left", "To its left, without turning."),
    bare("Right", "To its right, without turning."),
];

pub(crate) const TURNINGS: &[Word] = &[
    bare("ToTarget", "To face the target."),
    bare("FromTarget", "To face away from the target."),
    bare("ToMostSurvivors", "To face the most survivors."),
    bare("Around", "To face the other way."),
];

pub(crate) const DIRECTIONS: &[Word] = &[
    bare("North", "Toward row 1."),
    bare("East", "Toward column V."),
    bare("South", "Toward row 16."),
    bare("West", "Toward column A."),
];

#[rustfmt::skip]
pub(crate) const WHICH_LOCATIONS: &[Word] = &[
    bare("This", "The hit location being resolved."),
    positional("Named", &[required("name", Name(Named::HitLocation), "The hit location's name.")], "Every copy of one hit location.", r#"Named("Shin")"#),
    positional("Tagged", &[required("tag", Name(Named::Tag), "The tag.")], "Every hit location with a tag.", r#"Tagged("leg")"#),
];

pub(crate) const LOCATION_PILES: &[Word] = &[
    bare("Top", "On top of the hit location deck."),
    bare("Deck", "Shuffled into the hit location deck."),
    bare("Archive", "Out of the game."),
];

pub(crate) const SURVIVAL_ACTIONS: &[Word] = &[
    bare("Dodge", "Cancel one hit, after the location dice."),
    bare("Encourage", "Stand up another survivor who is not deaf."),
    bare("Dash", "An extra move."),
    bare("Surge", "An extra activation."),
];

pub(crate) const KEYWORDS: &[Word] = &[
    bare("Deadly", "+1 luck."),
    bare("Sharp", "+1d10 strength on each wound roll."),
    positional(
        "Devastating",
        N,
        "This many more wounds for each wound.",
        "Devastating(1)",
    ),
    bare(
        "Savage",
        "One more wound on an attack's first critical wound.",
    ),
    bare("Paired", "Doubles the weapon's speed."),
    bare("Slow", "Always rolls one die."),
    bare("Cumbersome", "An attack costs the move too."),
    positional(
        "Block",
        N,
        "Spend an activation to ignore this many hits of the next attack.",
        "Block(1)",
    ),
    bare(
        "Frail",
        "Breaks at the end of an attack that hit a super-dense location.",
    ),
    bare(
        "TwoHanded",
        "Cannot be used after some injuries to the arms.",
    ),
];

#[rustfmt::skip]
pub(crate) const GEAR_EFFECTS: &[Word] = &[
    positional("Calm", &[required("roll", D10, "What the d10 must reach.")], "Spend an activation and roll to discard a mood, as with a harp.", "Calm(6)"),
    bare("CalmOnPerfectHit", "A perfect hit may discard a mood, as with a whip."),
    bare("ScoutAi", "Spend an activation to look at the top 2 AI cards and reorder them."),
    bare("ScoutLocations", "Spend an activation to look at the top 3 hit locations and reorder them."),
    bare("Provoke", "Wounding the monster takes the priority target token."),
    bare("Bandage", "Spend an activation to remove 2 bleeding tokens from yourself or an adjacent survivor."),
];
