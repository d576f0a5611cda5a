//! The events that triggers wait for, and what an event can have come from.

use super::Type::{Name, Whole, Word as Of};
use super::{Field, Group, Named, required};

const WHAT: Field = required(Of(Group::Pending), "What happens.");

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
    /// A Normal card has run and been discarded. It is `That`.
    CardPlayed;
    /// A count has risen to this number, or past it.
    Reaches(
        what: required(Of(Group::Tally), "What is counted."),
        n: required(Whole(1, 99), "The number.")
    ) = r#"Reaches(Counter("rage"), 3)"#;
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
    Before(what: WHAT) = "Before(Damage)";
    /// Something has happened.
    After(what: WHAT) = "After(Knockback)";
    /// A survivor could take a survival action: in a flow or a like window, or as their act begins.
    /// A trigger on this is a new survival action.
    SurvivalChance;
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
    /// A survivor finished a survival action. `From` tells which.
    SurvivalAction;
    /// A survivor's attack is over. `amount` is its hits.
    SurvivorEndsAttack;
    /// An attack on a survivor dealt damage. `amount` is its hits.
    AfterDamage;
    /// A survivor killed a minion, which is `That`.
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
    /// A hit location would react. `From` tells which reaction.
    Reaction;
    /// A survivor has rolled to hit. `amount` is the hits; it also has `ones`, `tens`, `misses`.
    Hits;
    /// The monster or a minion, `That`, would attack a survivor. `amount` is the dice or, after the
    /// whole attack, the hits.
    MonsterAttack;
    /// It has rolled to hit them. `amount` is the hits.
    MonsterHits;
    /// A survivor would take `amount` damage at one location.
    Damage;
    /// A survivor would take `amount` brain damage.
    BrainDamage;
    /// A survivor would suffer a severe injury. `amount` is added to their roll or, after, the row.
    SevereInjury;
    /// They have rolled for it. `roll` is the die, and `amount` the row.
    InjuryRoll;
    /// A survivor would suffer a brain trauma. `amount` is added to their roll or, after, the row.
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
    /// The monster would move up to `amount` spaces. With an `of`, a minion's move is heard too.
    MonsterMove;
    /// The monster would be knocked down.
    MonsterKnockdown;
    /// The monster would draw an AI card. After, the card is `That`, and is about to be played.
    Draw;
    /// An AI card, `That`, has been drawn and would be played. Cancelled, it is discarded.
    Play;
    /// The monster would heal `amount` wounds.
    Heal;
    /// A survivor would lose or spend `amount` of a stat or a mark.
    Loss(stat: STAT) = "Loss(Survival)";
    /// A survivor would gain `amount` +1 or -1 tokens of any attribute, which `Gain` calls `That`.
    Tokens(sign: required(Of(Group::Sign), "Which of them.")) = "Tokens(Negative)";
    /// A survivor would move or dash.
    SurvivorMove;
    /// Only after: `That` came into play. It is a mood, a trait, a minion, terrain, a status or a
    /// persistent injury.
    Arrival;
    /// Only after: `That` left play, was killed or was archived. It hears this itself too. One who
    /// killed it, held it or broke it in a collision is `Involved`.
    Leaving;
    /// Only after: a survivor stood up. `From(Encourage)` tells that they were encouraged.
    Stand;
    /// Only after: a survivor blocked or deflected `amount` hits. `That` is the weapon used, if
    /// any.
    Block;
    /// A survivor would be doomed.
    Doom;
    /// A survivor would take the priority target token.
    Priority;
    /// Only after: an attacker drew `amount` hit locations, which are `In(Drawn)` and unresolved.
    Locations;
    /// Only after: a survivor used an action of `That`, or activated that terrain.
    Action;
    /// Only after: a survivor suffered an injury to the body, and lives. `amount` is 1 for a light
    /// one, 2 for a heavy one and 3 for a severe one.
    Injury;
    /// Only after: the monster stood up.
    MonsterStand;
    /// Only after: the monster turned on the spot. With an `of`, a minion's turn is heard too.
    Turning;
    /// Only after: the monster gained tokens. `amount` is how many, and below 0 for -1 tokens.
    MonsterTokens;
    /// Only after: the monster or a minion, `That`, could not reach its target.
    FallingShort;
    /// Only after: the monster began its basic action.
    BasicAction;
    /// Only after: the monster began its instinct.
    Instinct;
    /// Only after: the AI deck was shuffled, for any reason.
    Shuffle;
    /// Only after: the survivors gained `amount` resources.
    Award;
}

words! {
    enum TallyWord<A> in Group::Tally;

    /// One of the monster's counters.
    Counter(counter: required(Name(Named::Counter), "The counter's name.")) = r#"Counter("rage")"#;
    /// The cards on a track.
    Track(track: required(Name(Named::Track), "The track's name.")) = r#"Track("sun")"#;
    /// The tokens on whatever carries this rule.
    Tokens;
}

impl<A> PendingWord<A> {
    /// Whether `Before` can hear of it.
    pub(crate) fn can_be_changed(&self) -> bool {
        use PendingWord::*;
        !matches!(
            self,
            Arrival
                | Leaving
                | Stand
                | Block
                | Locations
                | Action
                | Injury
                | MonsterStand
                | Turning
                | MonsterTokens
                | FallingShort
                | BasicAction
                | Instinct
                | Shuffle
                | Award
        )
    }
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
    /// A dodge.
    Dodge;
    /// An encouragement.
    Encourage;
    /// A dash.
    Dash;
    /// A surge.
    Surge;
    /// Paying for a survival action, a trigger or an action.
    Spending;
    /// A critical wound, in `Before(Wound)`.
    Critical;
    /// A hit location's `on_wound`.
    Wound;
    /// A hit location's `on_failure`.
    Failure;
    /// A hit location's `reflex`.
    Reflex;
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
    /// They suffered a light, heavy or severe injury.
    Injured;
}
