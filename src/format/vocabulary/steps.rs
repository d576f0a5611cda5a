//! The steps that cards are made of.

use super::Type::{Accuracy, Amount, Flag, List, Name, Text, Title, Word as Of};
use super::{
    COUNT, D10, FILTERS, Field, Group, MODIFIERS, Named, POSITIVE, STEPS as PLAY, number, optional,
    required,
};

const AMOUNT: Field = required(Amount, "How much.");
const CARD: Field = required(Name(Named::Card), "The card's name.");
const TRACK: Field = required(Name(Named::Track), "The track's name.");
const COUNTER: Field = required(Name(Named::Counter), "The counter's name.");
const TERRAIN: Field = required(Name(Named::Terrain), "The terrain's name.");
const WORDS: Field = required(Text, "What is printed.");
const LOCATION: Field = optional(Of(Group::BodyPart), "Where it lands; rolled if left out.");
const IGNORES_ARMOR: Field = optional(Flag, "Armor absorbs none of it.");
const TABLE_ROW: Field = optional(D10, "The row of the table; rolled if left out.");
const UNTIL: Field = optional(
    Of(Group::Until),
    "When it ends; with the fight if left out.",
);
const SPEED: Field = required(Amount, "Dice rolled to hit.");
const ACCURACY: Field = required(Accuracy, "What a die must reach to hit.");
const DAMAGE: Field = required(Amount, "Damage of each hit.");
const REACH: Field = number(POSITIVE, 1, "How near it must come.");
const AFTER_HIT: Field = optional(PLAY, "Runs once if any die hit.");
const BEFORE_DAMAGE: Field = optional(PLAY, "Runs once after the locations are rolled.");
const AFTER_DAMAGE: Field = optional(PLAY, "Runs once if any damage was dealt, even to armor.");

words! {
    enum StepWord<A> in Group::Step;

    /// Run the basic action.
    BasicAction;
    /// One more AI card is drawn once this one is finished.
    DrawAi;
    /// Run the instinct.
    Instinct;
    /// Run another card's `play` steps. That card does not move.
    Perform(card: CARD) = r#"Perform("Stab")"#;
    /// A Special mood or trait enters play as if drawn, unless it is there already.
    PutInPlay(card: CARD) = r#"PutInPlay("Cornered")"#;
    /// Raise the event `Signal` of that name, for other cards to act on.
    Signal(signal: required(Name(Named::Signal), "The signal's name.")) = r#"Signal("flare")"#;
    /// Take the top AI card onto a track. It is a wound for as long as it stays there.
    Charge(track: TRACK) = r#"Charge("sun")"#;
    /// The cards on a track go to the discard, which heals the monster.
    Release(track: TRACK) = r#"Release("sun")"#;
    /// Shuffle the deck and the discard together. A face-up card stays on top.
    Shuffle;
    /// This card goes to the discard: at once if it is in play, else when it has been played.
    Discard;
    /// This card leaves the game: at once if it is in play, else when it has been played.
    Archive;
    /// This card goes face down on top of the deck: at once if it is in play, else when it has been
    /// played.
    ReturnToTop;
    /// Discard every mood in play.
    DiscardMoods;
    /// Move cards from the top of the wound stack to the bottom of the deck, or regain life.
    Heal(amount: AMOUNT) = "Heal(1)";
    /// The monster wounds itself. This raises `Wounded` and can kill it.
    WoundSelf(amount: AMOUNT) = "WoundSelf(1)";
    /// Add to one of the monster's counters, which stay within 0 to 99. The amount may be negative.
    AddCounter(counter: COUNTER, amount: AMOUNT) = r#"AddCounter("rage", 1)"#;
    /// Set a counter to 0.
    ClearCounter(counter: COUNTER) = r#"ClearCounter("rage")"#;
    /// Do one thing or another.
    If {
        when: required(Of(Group::Condition), "What is asked."),
        then: required(PLAY, "What happens if it is true."),
        r#else: optional(PLAY, "What happens if it is not."),
    } = "If(when: HealthAtMost(3), then: [DrawAi])";
    /// Roll one d10 on a table.
    Roll(rows: required(List(&Of(Group::Row)), "Rows that cover 1 to 10 exactly once.")) =
        "Roll([Row(from: 1, to: 3, then: [WoundSelf(1)]), Row(from: 4, to: 10, then: \
         [BasicAction])])";
    /// The players decide.
    Choose(options: required(List(&Of(Group::Pick)), "What the players may pick.")) =
        "Choose([Pick(label: \"Stand\", then: [BasicAction]), Pick(label: \"Run\", then: \
         [Heal(1)])])";
    /// Printed on the card, with no effect on the fight: a reward, a campaign effect, narration.
    Note(text: WORDS) = r#"Note("Gain a feather if you win.")"#;
    /// A rule that no other step can say. A playtest stops for it; figures name it as not
    /// simulated.
    Text(text: WORDS) = r#"Text("The tallest player moves the monster.")"#;
    /// Choose the target. With none, the rest of the card is skipped and the instinct runs.
    PickTarget(
        lines: required(
            List(&FILTERS),
            "Lines of filters, tried in order; `[]` for the monster's `default_target`.",
        ),
    ) = "PickTarget([[Closest, Threat, Facing, InRange], [Closest]])";
    /// Run steps once for each survivor who matches.
    ForEach {
        who: required(FILTERS, "Who is affected; `[]` is everyone."),
        play: required(PLAY, "What happens, with each as the target."),
        r#else: optional(PLAY, "What happens if nobody matches."),
    } = "ForEach(who: [Adjacent], play: [Bash])";
    /// A window in which survivors may encourage, dash and surge.
    Flow;
    /// Move toward the target and, if it gets there, attack.
    MoveAndAttack {
        speed: SPEED,
        accuracy: ACCURACY,
        damage: DAMAGE,
        reach: REACH,
        location: LOCATION,
        ignores_armor: IGNORES_ARMOR,
        after_hit: AFTER_HIT,
        before_damage: BEFORE_DAMAGE,
        after_damage: AFTER_DAMAGE,
    } = "MoveAndAttack(speed: 2, accuracy: 2, damage: 1)";
    /// Attack the target without moving, at any distance.
    Attack {
        speed: SPEED,
        accuracy: ACCURACY,
        damage: DAMAGE,
        reach: REACH,
        location: LOCATION,
        ignores_armor: IGNORES_ARMOR,
        after_hit: AFTER_HIT,
        before_damage: BEFORE_DAMAGE,
        after_damage: AFTER_DAMAGE,
    } = "Attack(speed: 1, accuracy: 4, damage: 2)";
    /// The basic action against the present target, without picking one: a counter-attack.
    BasicActionOnTarget { modifiers: optional(MODIFIERS, "Modifiers for this action alone.") } =
        "BasicActionOnTarget(modifiers: [Damage(1)])";
    /// Move without attacking.
    Move {
        to: required(Of(Group::Heading), "Where it goes."),
        spaces: optional(Amount, "How far; a full move if left out."),
    } = "Move(to: Forward, spaces: 3)";
    /// Turn on the spot.
    Turn(way: required(Of(Group::Turning), "Where it faces.")) = "Turn(ToTarget)";
    /// The target takes damage outside an attack. It gets no modifiers and cannot be dodged.
    Suffer {
        damage: required(Amount, "How much."),
        location: LOCATION,
        ignores_armor: IGNORES_ARMOR,
    } = r#"Suffer(damage: "level")"#;
    /// The target loses insanity, then their brain box, then rolls for brain trauma.
    BrainDamage(amount: AMOUNT) = "BrainDamage(1)";
    /// The target gains bleeding tokens. Five kill.
    Bleed(amount: AMOUNT) = "Bleed(1)";
    /// The target is pushed straight away.
    Knockback(amount: AMOUNT) = "Knockback(5)";
    /// The target is knocked down.
    Bash;
    /// The target is put in front of the monster, knocked down, and takes damage equal to its
    /// level.
    Grab;
    /// The target cannot spend survival until this card or trap is finished.
    Doom;
    /// The target takes the priority target token, which overrides the next `PickTarget` on an AI
    /// card or in a trigger.
    PriorityTarget;
    /// The target suffers a severe injury.
    SevereInjury { location: LOCATION, row: TABLE_ROW } = "SevereInjury(location: Arms)";
    /// The target suffers a brain trauma.
    BrainTrauma { row: TABLE_ROW } = "BrainTrauma(row: 9)";
    /// Set the target's armor at one location.
    SetArmor {
        location: required(Of(Group::BodyPart), "Where."),
        to: required(COUNT, "The points left."),
    } = "SetArmor(location: Head, to: 0)";
    /// The target gains tokens or marks. The amount may be negative.
    Gain { stat: required(Of(Group::Stat), "What changes."), amount: AMOUNT, until: UNTIL } =
        "Gain(stat: Accuracy, amount: -1, until: EndOfNextRound)";
    /// The monster gains tokens.
    MonsterGains { modifier: required(Of(Group::Modifier), "What changes."), until: UNTIL } =
        "MonsterGains(modifier: Damage(1), until: NextMonsterTurn)";
    /// The monster is knocked down.
    MonsterFalls;
    /// Move hit location cards. One that is out as a persistent injury heals it.
    MoveLocation {
        which: required(Of(Group::WhichLocation), "The hit locations to move."),
        to: required(Of(Group::LocationPile), "Where they go."),
    } = "MoveLocation(which: This, to: Top)";
    /// Draw one more hit location for the attack under way.
    DrawLocation;
    /// Put minions beside the monster, up to their limit.
    Spawn {
        minion: required(Name(Named::Minion), "The minion's name."),
        count: number(Amount, 1, "How many."),
    } = r#"Spawn(minion: "Chick", count: 2)"#;
    /// Each minion on the board performs its action.
    MinionsAct;
    /// Put a piece of terrain beside the monster.
    PlaceTerrain(terrain: TERRAIN) = r#"PlaceTerrain("Stump")"#;
    /// Remove the nearest piece of that terrain or, in its own `on_activate`, the piece activated.
    RemoveTerrain(terrain: TERRAIN) = r#"RemoveTerrain("Stump")"#;
}

record! {
    /// One row of a `Roll`.
    struct RowRecord in Group::Row, written as Named;
    Row {
        from: required(D10, "The lowest face."),
        to: required(D10, "The highest face."),
        then: required(PLAY, "What happens."),
    } = "Row(from: 1, to: 10, then: [BasicAction])";
}

record! {
    /// One option of a `Choose`.
    struct PickRecord in Group::Pick, written as Named;
    Pick {
        label: required(Title, "What the players are offered."),
        then: required(PLAY, "What happens."),
    } = r#"Pick(label: "Stand", then: [BasicAction])"#;
}
