//! The short lists of words that fields choose from.

use super::Type::Name;
use super::things::THINGS;
use super::{D10, FILTERS, Field, Group, Named, POSITIVE, Type, required};

const WHO: Field = required(FILTERS, "Filters that pick the survivor.");
const N: Field = required(POSITIVE, "How many.");

words! {
    enum MonsterKind in Group::MonsterKind;

    /// The survivors choose to hunt it, as often as they like.
    Quarry;
    /// It comes to the settlement.
    Nemesis;
}

words! {
    enum Ambush in Group::Ambush;

    /// The survivors lose their first turn.
    ByMonster;
    /// The survivors start where they like, and may take the first turn.
    BySurvivors;
}

words! {
    enum Tier in Group::Tier;

    /// The monster's everyday cards.
    Basic;
    /// Its stronger cards and its moods.
    Advanced;
    /// The rare cards of its highest levels.
    Legendary;
    /// Never in the deck: it starts in play, or another card calls on it.
    Special;
}

words! {
    enum CardKind in Group::CardKind;

    /// It is played, then discarded.
    Normal;
    /// It stays in play until something discards it, and is a wound meanwhile.
    Mood;
    /// It stays in play, and calming gear cannot remove it.
    Trait;
    /// It is played, then lies face up on the deck. Drawn again, it runs `finish` and is discarded.
    Duration;
    /// It is played, then lies face up on the deck to be played again.
    Repeat;
}

words! {
    enum StatWord<A> in Group::Stat;

    /// A survivor's movement.
    Movement;
    /// A survivor's accuracy.
    Accuracy;
    /// A survivor's strength.
    Strength;
    /// A survivor's evasion.
    Evasion;
    /// A survivor's luck.
    Luck;
    /// A survivor's speed.
    Speed;
    /// A survivor's survival.
    Survival;
    /// A survivor's insanity.
    Insanity;
    /// A survivor's bleeding tokens.
    Bleeding;
    /// A survivor's courage.
    Courage;
    /// A survivor's understanding.
    Understanding;
    /// A survivor's hunt experience.
    HuntXp;
    /// Tokens of your own making that a survivor carries.
    Mark(mark: required(Name(Named::Mark), "The mark's name.")) = r#"Mark("soaked")"#;
    /// Only in a `Gain` step: the stat that the event is about.
    That;
}

words! {
    enum Number in Group::Number;

    /// The dice of its attacks.
    Speed;
    /// Its accuracy. As an exact number, what its dice must reach before evasion.
    Accuracy;
    /// The damage of its hits.
    Damage;
    /// Its toughness.
    Toughness;
    /// Its movement.
    Movement;
    /// Its evasion.
    Evasion;
    /// Its luck.
    Luck;
}

words! {
    enum PermanentInjury in Group::Injury;

    /// Deaf, with -1 evasion.
    Deafness;
    /// Blind in one eye, with -1 accuracy. It can be suffered twice.
    LostEye;
    /// No two-handed weapons. It can be suffered twice.
    LostArm;
    /// -1 accuracy and -1 strength. It can be suffered twice.
    BrokenArm;
    /// -2 movement, and no weapon of strength 2 or more.
    DestroyedBack;
    /// No dodging, and -1 movement.
    BrokenHip;
    /// -1 movement. It can be suffered twice.
    BrokenLeg;
}

words! {
    enum BodyPart in Group::BodyPart;

    /// The head, which has no light injury box.
    Head;
    /// The arms.
    Arms;
    /// The body, on two faces of the location die.
    Body;
    /// The waist.
    Waist;
    /// The legs.
    Legs;
}

words! {
    enum Until in Group::Until;

    /// Until the turn under way ends, the monster's or the survivors'.
    EndOfTurn;
    /// Until the monster's next turn begins.
    NextMonsterTurn;
    /// Until the round after this one ends.
    EndOfNextRound;
    /// Until the attack under way ends or, with none under way, the next one, even if that finds
    /// nothing in reach.
    EndOfAttack;
    /// Until the next hit location of the attack under way has been resolved.
    EndOfHit;
    /// Until the end of the monster's turn: this one, or else its next.
    EndOfMonsterTurn;
    /// Until this round ends.
    EndOfRound;
    /// Until the survivor's next act begins.
    NextAct;
    /// Until the survivor's next act ends.
    EndOfNextAct;
    /// Until the card, status or other thing that gave it leaves play.
    ThisLeavesPlay;
}

words! {
    enum HeadingWord<A> in Group::Heading;

    /// Toward the target, stopping beside them.
    TowardTarget;
    /// Toward the nearest survivor who matches, stopping beside them.
    Toward(who: WHO) = "Toward([Furthest])";
    /// Away from the survivors who match.
    AwayFrom(who: WHO) = "AwayFrom([Threat])";
    /// Toward the nearest piece of that terrain.
    TowardTerrain(terrain: required(Name(Named::Terrain), "The terrain's name.")) =
        r#"TowardTerrain("Stump")"#;
    /// Toward the nearest of these things, stopping beside it.
    Approach(things: required(THINGS, "The things.")) = "Approach(Terrain([Is(Impassable)]))";
    /// Straight ahead.
    Forward;
    /// Straight back, without turning.
    Back;
    /// To its left, without turning.
    Left;
    /// To its right, without turning.
    Right;
    /// In a straight line away from the target, without turning.
    AwayFromTarget;
    /// Through the target, until they are directly behind its centre.
    PastTarget;
    /// Toward a place. The monster runs into a survivor whom it is sent `On`.
    To(place: required(Type::Word(Group::Place), "Where.")) = "To(Centre)";
}

words! {
    enum Turning in Group::Turning;

    /// To face the target.
    ToTarget;
    /// To face away from the target.
    FromTarget;
    /// To face the most survivors.
    ToMostSurvivors;
    /// To face `That`.
    ToThat;
    /// To face the other way.
    Around;
}

words! {
    enum Direction in Group::Direction;

    /// Toward row 1.
    North;
    /// Toward column V.
    East;
    /// Toward row 16.
    South;
    /// Toward column A.
    West;
}

words! {
    enum SurvivalAction in Group::SurvivalAction;

    /// Cancel one hit, after the location dice.
    Dodge;
    /// Stand up another survivor who is not deaf.
    Encourage;
    /// An extra move.
    Dash;
    /// An extra activation.
    Surge;
}

words! {
    enum KeywordWord<A> in Group::Keyword;

    /// +1 luck.
    Deadly;
    /// +1d10 strength on each wound roll.
    Sharp;
    /// This many more wounds for each wound.
    Devastating(n: N) = "Devastating(1)";
    /// One more wound on an attack's first critical wound.
    Savage;
    /// Doubles the weapon's speed.
    Paired;
    /// Rolls one die, unless it is a melee weapon and its wielder is frenzied.
    Slow;
    /// An attack costs the move too.
    Cumbersome;
    /// Spend an activation to ignore this many hits of the next attack, until your next act.
    Block(n: N) = "Block(1)";
    /// Breaks at the end of an attack that hit a super-dense location.
    Frail;
    /// Cannot be used after some injuries to the arms.
    TwoHanded;
    /// A melee weapon that reaches this many spaces, in place of `range`. Obstacles do not stop it.
    Reach(n: N) = "Reach(2)";
    /// Each attack die that shows 1 deals its wielder 1 damage, at a random location.
    Unwieldy;
    /// Any attack die that shows 1 cancels the attack.
    EarlyIron;
    /// Spend an activation to have this many deflect tokens and no block. Each absorbs one hit.
    Deflect(n: N) = "Deflect(1)";
}

words! {
    enum GearEffectWord<A> in Group::GearEffect;

    /// Spend an activation and roll to discard a mood, as with a harp.
    Calm(roll: required(D10, "What the d10 must reach.")) = "Calm(6)";
    /// A perfect hit may discard a mood, as with a whip.
    CalmOnPerfectHit;
    /// Spend an activation to look at the top 2 AI cards and reorder them.
    ScoutAi;
    /// Spend an activation to look at the top 3 hit locations and reorder them.
    ScoutLocations;
    /// Wounding the monster takes the priority target token.
    Provoke;
    /// Spend an activation to remove 2 bleeding tokens from yourself or an adjacent survivor.
    Bandage;
}
