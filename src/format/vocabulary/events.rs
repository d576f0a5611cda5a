//! The events that triggers wait for, and what an event can have come from.

use super::Type::{Name, Word as Of};
use super::{Field, Group, Named, required};

const STAT: Field = required(Of(Group::Stat), "The stat.");
const ZONE: Field = required(Name(Named::Zone), "The zone's name.");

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
    /// A survivor took a hit or other damage to the body, even on armor. `amount` is the damage.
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
    /// Something is about to happen, and can be changed or cancelled.
    Before(what: required(Of(Group::Pending), "What is about to happen.")) = "Before(Damage)";
    /// One of a survivor's attack dice is a perfect hit. It comes before any wound roll.
    PerfectHit;
    /// The survivors' turn begins.
    SurvivorsTurnStart;
    /// The survivors' turn, and so the round, ends.
    RoundEnd;
    /// A survivor's act begins.
    SurvivorStartsAct;
    /// A survivor finished a move or a dash.
    SurvivorEndsMove;
    /// A survivor stepped onto a space of the zone, even from another. Their move stops if a
    /// trigger runs.
    SurvivorStepsOn(zone: ZONE) = r#"SurvivorStepsOn("Wings")"#;
    /// A survivor was knocked down.
    SurvivorKnockedDown;
    /// A survivor gained some of a stat or a mark. `amount` is how much.
    SurvivorGains(stat: STAT) = "SurvivorGains(Bleeding)";
    /// A survivor finished a survival action.
    SurvivalAction;
    /// A survivor's attack is over. `amount` is its hits.
    SurvivorEndsAttack;
    /// An attack on a survivor dealt damage. `amount` is its hits.
    AfterDamage;
    /// A survivor killed a minion.
    MinionDies;
}

words! {
    enum PendingWord<A> in Group::Pending;

    /// A survivor would wound the monster. `amount` is the wounds, `roll` the die, and `total` the
    /// die with strength. Cancelled, it is a failure.
    Wound;
    /// A survivor's wound roll would fail. It has a `roll` and a `total`. Cancelled, it wounds.
    Failure;
    /// A survivor has drawn the trap. Cancelled, it is discarded and costs its own hit.
    Trap;
    /// A hit location would react.
    Reaction;
    /// A survivor has rolled to hit. `amount` is the hits; it also has `ones` and `misses`.
    Hits;
    /// The monster or a minion would roll to hit a survivor. `amount` is the dice.
    MonsterAttack;
    /// It has rolled to hit them. `amount` is the hits.
    MonsterHits;
    /// A survivor would take `amount` damage at one location.
    Damage;
    /// A survivor would take `amount` brain damage.
    BrainDamage;
    /// A survivor would suffer a severe injury. `amount` is added to their roll.
    SevereInjury;
    /// They have rolled for it. `roll` is the die, and `amount` the row.
    InjuryRoll;
    /// A survivor would suffer a brain trauma. `amount` is added to their roll.
    BrainTrauma;
    /// They have rolled for it. `roll` is the die, and `amount` the row.
    TraumaRoll;
    /// A survivor would gain `amount` of a stat or a mark. A loss or a -1 token is no gain.
    Gain(stat: STAT) = "Gain(Survival)";
    /// A survivor would be knocked down.
    Knockdown;
    /// A survivor would be knocked back `amount` spaces.
    Knockback;
    /// The monster would run into a survivor.
    Collision;
    /// A survivor would be grabbed.
    Grab;
    /// A survivor would die.
    Death;
    /// A survivor would be picked as the target.
    Targeted;
    /// The monster would move up to `amount` spaces.
    MonsterMove;
    /// The monster would be knocked down.
    MonsterKnockdown;
    /// The monster would draw an AI card.
    Draw;
}

words! {
    enum Origin in Group::Origin;

    /// A hit of the monster's attack or a minion's.
    Attack;
    /// A `Bash` step.
    Bash;
    /// Running into a figure or terrain, or being run into.
    Collision;
    /// A `Grab` step.
    Grab;
    /// An injury box, or a severe injury.
    Injury;
    /// A brain trauma.
    BrainTrauma;
    /// Too many bleeding tokens.
    Bleeding;
}

words! {
    enum Deed in Group::Deed;

    /// They attacked the monster.
    Attacked;
    /// They wounded the monster.
    Wounded;
    /// They were picked as the target.
    Targeted;
    /// They took damage.
    Damaged;
    /// They were grabbed.
    Grabbed;
    /// The monster ran into them.
    Collided;
}
