//! Filters, modifiers, conditions and events.

use super::Type::{FixedAmount, List, Name, Word as Of};
use super::{COUNT, FILTERS as WHO, Field, Group, Named, SIGNED, required};

const N: Field = required(COUNT, "The number.");
const STAT: Field = required(Of(Group::Stat), "The stat.");
const ZONE: Field = required(Name(Named::Zone), "The zone's name.");
const BY: Field = required(FixedAmount, "How much.");
const SURVIVORS: Field = required(WHO, "Filters that must all hold.");
const SEVERAL: Field = required(List(&Of(Group::Condition)), "The conditions.");

words! {
    enum FilterWord<A> in Group::Filter;

    /// Of those left by the other filters, the nearest.
    Closest;
    /// Of those left, the furthest away.
    Furthest;
    /// Of those left, one at random.
    Random;
    /// Of those left, whoever has the most of a stat.
    Most(stat: STAT) = "Most(Bleeding)";
    /// Of those left, whoever has the least of a stat.
    Least(stat: STAT) = "Least(Survival)";
    /// Neither knocked down nor hidden.
    Threat;
    /// Knocked down.
    KnockedDown;
    /// Anywhere beyond the monster's front edge.
    Facing;
    /// Neither in the blind spot nor behind an obstacle.
    InView;
    /// In the spaces directly behind the monster.
    InBlindSpot;
    /// Near enough for a full move to end beside them.
    InRange;
    /// No more than this many spaces away.
    Within(n: N) = "Within(3)";
    /// Beside the monster.
    Adjacent;
    /// In one of the monster's zones.
    InZone(zone: ZONE) = r#"InZone("Wings")"#;
    /// With 3 or more insanity.
    Insane;
    /// Deafened by an injury.
    Deaf;
    /// With at least this much of a stat.
    AtLeast(stat: STAT, n: required(SIGNED, "The number.")) = "AtLeast(Bleeding, 2)";
    /// The last survivor who wounded the monster.
    LastToWound;
    /// Whoever the filter leaves out.
    Not(filter: required(Of(Group::Filter), "The filter.")) = "Not(Insane)";
}

words! {
    enum ModifierWord<A> in Group::Modifier;

    /// Added to the damage of each of the monster's hits.
    Damage(amount: BY) = "Damage(1)";
    /// Added to the dice of the monster's attacks.
    Speed(amount: BY) = "Speed(1)";
    /// Added to the monster's rolls to hit.
    Accuracy(amount: BY) = "Accuracy(1)";
    /// Added to the monster's toughness.
    Toughness(amount: BY) = "Toughness(2)";
    /// Added to the monster's movement.
    Movement(amount: BY) = "Movement(-1)";
    /// Added to what survivors need to hit.
    Evasion(amount: BY) = "Evasion(1)";
    /// Added to what survivors need for a critical wound.
    Luck(amount: BY) = "Luck(1)";
    /// Added to the damage of a `Grab`.
    GrabDamage(amount: BY) = "GrabDamage(1)";
    /// No weapon reaches further than this. The lowest counts.
    MaxRange(amount: BY) = "MaxRange(2)";
    /// A survival action costs this much instead of 1. The highest counts.
    SurvivalCost(
        action: required(Of(Group::SurvivalAction), "The action."),
        amount: required(FixedAmount, "Its cost."),
    ) = "SurvivalCost(Dash, 2)";
    /// Knocked-down and hidden survivors are threats too.
    AllAreThreats;
    /// If knocked down, the monster also stands at the end of any attack.
    Indomitable;
    /// The monster draws this many more cards each turn.
    ExtraDraws(amount: BY) = "ExtraDraws(1)";
    /// The monster draws no cards.
    NoDraw;
    /// A card that a Relentless card reveals is always played. It reveals the next only if it is
    /// Relentless itself.
    AllRelentless;
}

words! {
    enum ConditionWord<A> in Group::Condition;

    /// The monster's health is this or less. The card being played does not count.
    HealthAtMost(n: N) = "HealthAtMost(3)";
    /// That mood or trait is in play.
    InPlay(card: required(Name(Named::Card), "The card's name.")) = r#"InPlay("Cornered")"#;
    /// The track holds at least this many cards.
    TrackHolds(track: required(Name(Named::Track), "The track's name."), n: N) =
        r#"TrackHolds("sun", 3)"#;
    /// The counter stands at this or more.
    CounterAtLeast(counter: required(Name(Named::Counter), "The counter's name."), n: N) =
        r#"CounterAtLeast("rage", 3)"#;
    /// At least this many moods are in play.
    MoodsAtLeast(n: N) = "MoodsAtLeast(2)";
    /// The level's number is this or more.
    LevelAtLeast(n: N) = "LevelAtLeast(2)";
    /// A d10 shows this or more.
    Rolls(n: N) = "Rolls(6)";
    /// The condition is false.
    Not(condition: required(Of(Group::Condition), "The condition.")) = "Not(LevelAtLeast(2))";
    /// Every condition is true.
    All(conditions: SEVERAL) = "All([LevelAtLeast(2), Rolls(6)])";
    /// At least one condition is true.
    Any(conditions: SEVERAL) = "Any([HealthAtMost(3), Rolls(9)])";
    /// The target matches the filters.
    TargetIs(who: SURVIVORS) = "TargetIs([Insane])";
    /// Some survivor matches the filters.
    AnySurvivor(who: SURVIVORS) = "AnySurvivor([InBlindSpot])";
    /// The monster has this persistent injury.
    Injured(injury: required(Name(Named::Injury), "The injury's name.")) =
        r#"Injured("Broken Beak")"#;
    /// The latest attack, the monster's or the one that it reacts to, made this many hits.
    HitsAtLeast(n: N) = "HitsAtLeast(2)";
    /// The target is dead.
    TargetDied;
    /// The die of the wound roll that it reacts to showed this or more.
    WoundRollAtLeast(n: N) = "WoundRollAtLeast(6)";
    /// The monster is on or beside a piece of this terrain.
    AtTerrain(terrain: required(Name(Named::Terrain), "The terrain's name.")) =
        r#"AtTerrain("Stump")"#;
}

words! {
    enum EventWord<A> in Group::Event;

    /// The monster's turn begins.
    TurnStart;
    /// The monster's turn ends.
    TurnEnd;
    /// The fight has been set up.
    ShowdownStart;
    /// The monster took a wound and lives.
    Wounded;
    /// The discard was shuffled to form a new deck.
    Reshuffled;
    /// The monster must draw, and its deck and discard are empty.
    DeckExhausted;
    /// A `Signal` step of that name ran.
    Signal(signal: required(Name(Named::Signal), "The signal's name.")) = r#"Signal("flare")"#;
    /// A survivor died.
    SurvivorDies;
    /// A survivor lost an arm or a leg.
    SurvivorDismembered;
    /// A survivor took a hit or other damage to the body, even on armor.
    SurvivorDamaged;
    /// A survivor is about to roll to hit the monster.
    SurvivorAttacks;
    /// A survivor finished their act.
    SurvivorEndsAct;
    /// A survivor made a critical wound.
    CriticalWound;
    /// The monster was knocked down.
    MonsterKnockedDown;
    /// The monster ran into a survivor.
    Collision;
    /// A survivor was grabbed.
    Grabbed;
    /// A survivor moved into the zone. Their move stops if a trigger runs.
    SurvivorEnters(zone: ZONE) = r#"SurvivorEnters("Wings")"#;
    /// A survivor in the zone is about to use an activation.
    SurvivorActsIn(zone: ZONE) = r#"SurvivorActsIn("Wings")"#;
    /// A hit location with this tag is about to be rolled for.
    LocationHit(tag: required(Name(Named::Tag), "One of a hit location's `tags`.")) =
        r#"LocationHit("leg")"#;
}
