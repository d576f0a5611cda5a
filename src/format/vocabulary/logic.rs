//! Filters, modifiers, conditions and events.

use super::Type::{FixedAmount, List, Name, Word as Of};
use super::{COUNT, FILTERS as WHO, Field, Group, Named, SIGNED, Word, bare, positional, required};

const N: Field = required("n", COUNT, "The number.");
const STAT: Field = required("stat", Of(Group::Stat), "The stat.");
const ZONE: &[Field] = &[required("zone", Name(Named::Zone), "The zone's name.")];
const BY: &[Field] = &[required("amount", FixedAmount, "How much.")];
const SURVIVORS: &[Field] = &[required("who", WHO, "Filters that must all hold.")];
const SEVERAL: &[Field] = &[required(
    "conditions",
    List(&Of(Group::Condition)),
    "The conditions.",
)];

#[rustfmt::skip]
pub(crate) const FILTERS: &[Word] = &[
    bare("Closest", "Of those left by the other filters, the nearest."),
    bare("Furthest", "Of those left, the furthest away."),
    bare("Random", "Of those left, one at random."),
    positional("Most", &[STAT], "Of those left, whoever has the most of a stat.", "Most(Bleeding)"),
    positional("Least", &[STAT], "Of those left, whoever has the least of a stat.", "Least(Survival)"),
    bare("Threat", "Neither knocked down nor hidden."),
    bare("KnockedDown", "Knocked down."),
    bare("Facing", "Anywhere beyond the monster's front edge."),
    bare("InView", "Neither in the blind spot nor behind an obstacle."),
    bare("InBlindSpot", "In the spaces directly behind the monster."),
    bare("InRange", "No further away than the monster's movement."),
    positional("Within", &[N], "No more than this many spaces away.", "Within(3)"),
    bare("Adjacent", "Beside the monster."),
    positional("InZone", ZONE, "In one of the monster's zones.", r#"InZone("Wings")"#),
    bare("Insane", "With 3 or more insanity."),
    bare("Deaf", "Deafened by an injury."),
    positional("AtLeast", &[STAT, required("n", SIGNED, "The number.")], "With at least this much of a stat.", "AtLeast(Bleeding, 2)"),
    bare("LastToWound", "The last survivor who wounded the monster."),
    positional("Not", &[required("filter", Of(Group::Filter), "The filter.")], "Whoever the filter leaves out.", "Not(Insane)"),
];

#[rustfmt::skip]
pub(crate) const MODIFIERS: &[Word] = &[
    positional("Damage", BY, "Added to the damage of each of the monster's hits.", "Damage(1)"),
    positional("Speed", BY, "Added to the dice of the monster's attacks.", "Speed(1)"),
    positional("Accuracy", BY, "Added to the monster's rolls to hit.", "Accuracy(1)"),
    positional("Toughness", BY, "Added to the monster's toughness.", "Toughness(2)"),
    positional("Movement", BY, "Added to the monster's movement.", "Movement(-1)"),
    positional("Evasion", BY, "Added to what survivors need to hit.", "Evasion(1)"),
    positional("Luck", BY, "Added to what survivors need for a critical wound.", "Luck(1)"),
    positional("GrabDamage", BY, "Added to the damage of a `Grab`.", "GrabDamage(1)"),
    positional("MaxRange", BY, "No weapon reaches further than this. The lowest counts.", "MaxRange(2)"),
    positional("SurvivalCost", &[required("action", Of(Group::SurvivalAction), "The action."), required("amount", FixedAmount, "Its cost.")],
        "A survival action costs this much instead of 1. The highest counts.", "SurvivalCost(Dash, 2)"),
    bare("AllAreThreats", "Knocked-down and hidden survivors are threats too."),
    bare("Indomitable", "If knocked down, the monster also stands at the end of any attack."),
    positional("ExtraDraws", BY, "The monster draws this many more cards each turn.", "ExtraDraws(1)"),
    bare("NoDraw", "The monster draws no cards."),
    bare("AllRelentless", "A card that a Relentless card reveals is always played. It reveals the next only if it is Relentless itself."),
];

#[rustfmt::skip]
pub(crate) const CONDITIONS: &[Word] = &[
    positional("HealthAtMost", &[N], "The monster's health is this or less. The card being played does not count.", "HealthAtMost(3)"),
    positional("InPlay", &[required("card", Name(Named::Card), "The card's name.")], "That mood or trait is in play.", r#"InPlay("Cornered")"#),
    positional("TrackHolds", &[required("track", Name(Named::Track), "The track's name."), N], "The track holds at least this many cards.", r#"TrackHolds("sun", 3)"#),
    positional("CounterAtLeast", &[required("counter", Name(Named::Counter), "The counter's name."), N], "The counter stands at this or more.", r#"CounterAtLeast("rage", 3)"#),
    positional("MoodsAtLeast", &[N], "At least this many moods are in play.", "MoodsAtLeast(2)"),
    positional("LevelAtLeast", &[N], "The level's number is this or more.", "LevelAtLeast(2)"),
    positional("Rolls", &[N], "A d10 shows this or more.", "Rolls(6)"),
    positional("Not", &[required("condition", Of(Group::Condition), "The condition.")], "The condition is false.", "Not(LevelAtLeast(2))"),
    positional("All", SEVERAL, "Every condition is true.", "All([LevelAtLeast(2), Rolls(6)])"),
    positional("Any", SEVERAL, "At least one condition is true.", "Any([HealthAtMost(3), Rolls(9)])"),
    positional("TargetIs", SURVIVORS, "The target matches the filters.", "TargetIs([Insane])"),
    positional("AnySurvivor", SURVIVORS, "Some survivor matches the filters.", "AnySurvivor([InBlindSpot])"),
    positional("Injured", &[required("injury", Name(Named::Injury), "The injury's name.")], "The monster has this persistent injury.", r#"Injured("Broken Beak")"#),
    positional("HitsAtLeast", &[N], "The latest attack, the monster's or the one that it reacts to, made this many hits.", "HitsAtLeast(2)"),
    bare("TargetDied", "The target is dead."),
    positional("WoundRollAtLeast", &[N], "The die of the wound roll that it reacts to showed this or more.", "WoundRollAtLeast(6)"),
    positional("AtTerrain", &[required("terrain", Name(Named::Terrain), "The terrain's name.")], "The monster is on or beside a piece of this terrain.", r#"AtTerrain("Stump")"#),
];

#[rustfmt::skip]
pub(crate) const EVENTS: &[Word] = &[
    bare("TurnStart", "The monster's turn begins."),
    bare("TurnEnd", "The monster's turn ends."),
    bare("ShowdownStart", "The fight has been set up."),
    bare("Wounded", "The monster took a wound and lives."),
    bare("Reshuffled", "The discard was shuffled to form a new deck."),
    bare("DeckExhausted", "The monster must draw, and its deck and discard are empty."),
    positional("Signal", &[required("signal", Name(Named::Signal), "The signal's name.")], "A `Signal` step of that name ran.", r#"Signal("flare")"#),
    bare("SurvivorDies", "A survivor died."),
    bare("SurvivorDismembered", "A survivor lost an arm or a leg."),
    bare("SurvivorDamaged", "A survivor took a hit or other damage to the body, even on armor."),
    bare("SurvivorAttacks", "A survivor is about to roll to hit the monster."),
    bare("SurvivorEndsAct", "A survivor finished their act."),
    bare("CriticalWound", "A survivor made a critical wound."),
    bare("MonsterKnockedDown", "The monster was knocked down."),
    bare("Collision", "The monster ran into a survivor."),
    bare("Grabbed", "A survivor was grabbed."),
    positional("SurvivorEnters", ZONE, "A survivor moved into the zone. Their move stops if a trigger runs.", r#"SurvivorEnters("Wings")"#),
    positional("SurvivorActsIn", ZONE, "A survivor in the zone is about to use an activation.", r#"SurvivorActsIn("Wings")"#),
    positional("LocationHit", &[required("tag", Name(Named::Tag), "One of a hit location's `tags`.")], "A hit location with this tag is about to be rolled for.", r#"LocationHit("leg")"#),
];
