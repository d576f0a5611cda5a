//! The steps that cards are made of.

use super::Type::{Accuracy, Amount, Flag, List, Name, Text, Title, Word as Of};
use super::places::PIECES;
use super::things::{KEYWORD, THINGS};
use super::{
    COUNT, D10, FILTERS, Field, Group, MODIFIERS, Named, POSITIVE, STEPS as PLAY, number, one_of,
    optional, required,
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
const REACH: Field = number(POSITIVE, 1, "How near it must come, if it moves.");
const AFTER_HIT: Field = optional(PLAY, "Runs once if any die hit.");
const BEFORE_DAMAGE: Field = optional(PLAY, "Runs once after the locations are rolled.");
const AFTER_DAMAGE: Field = optional(
    PLAY,
    "Runs once if any damage was dealt, even to armor. `amount` is the hits that dealt it.",
);

const AFTER_EACH_HIT: Field = optional(
    PLAY,
    "Runs for each die that hits, as soon as it is rolled.",
);
const BEFORE_EACH_DAMAGE: Field = optional(
    PLAY,
    "Runs for each hit that is not dodged, at its location.",
);
const FIXED_DAMAGE: Field = optional(Flag, "No modifier changes its damage.");
const OWN_MODIFIERS: Field = optional(
    MODIFIERS,
    "Modifiers for this attack alone, such as `Cannot(Dodge)`, or a `When` for an injury.",
);
const STATUS: Field = required(Name(Named::Status), "The status's name.");
const HOW_MANY: Field = optional(Amount, "At most this many; all if left out.");
const SIGN: Field = one_of(Group::Sign, "Both", "Which of them.");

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
    /// Set off the triggers that wait for a `Signal` of that name. Cards print it as a keyword to
    /// perform, in bold.
    Signal(signal: required(Name(Named::Signal), "The signal's name.")) = r#"Signal("flare")"#;
    /// Take the top AI card onto a track. It is a wound for as long as it stays there.
    Charge(track: TRACK) = r#"Charge("sun")"#;
    /// The cards on a track go to the discard, which heals the monster.
    Release(track: TRACK) = r#"Release("sun")"#;
    /// Shuffle the deck and the discard together. A face-up card stays on top.
    Shuffle;
    /// This card goes to the discard: at once if it is in play, else when it has been played. In
    /// the trigger or action of a status, gear, terrain or a minion, that thing is removed.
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
    /// Roll one d10 on a table. Its rows call the die `result`.
    Roll(rows: required(List(&Of(Group::Row)), "Rows that cover 1 to 10 exactly once.")) =
        "Roll([Row(from: 1, to: 3, then: [WoundSelf(1)]), Row(from: 4, to: 10, then: \
         [BasicAction])])";
    /// Roll one d10 on a table, and add to it. A total above 10 counts as 10, and below 1 as 1.
    RollPlus {
        add: required(Amount, "What is added to the die."),
        rows: required(List(&Of(Group::Row)), "Rows that cover 1 to 10 exactly once."),
    } = "RollPlus(add: \"level\", rows: [Row(from: 1, to: 7, then: []), Row(from: 8, to: 10, \
         then: [BasicAction])])";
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
    /// Run steps once for each thing, which they call `That`. A survivor is their target, and a
    /// minion moves and attacks in the monster's place.
    Each {
        of: required(THINGS, "The things."),
        play: required(PLAY, "What happens for each."),
        r#else: optional(PLAY, "What happens if there is none."),
    } = "Each(of: Minions([]), play: [Move(to: Toward([Closest]))])";
    /// Take things out of the fight, or move cards and hit locations to a pile. A survivor dies.
    Send {
        what: required(THINGS, "The things."),
        to: one_of(Group::CardPile, "Archive", "Where a card or a hit location goes."),
    } = "Send(what: Terrain([Is(Impassable), Closest]))";
    /// Run the steps of a keyword of your own.
    Keyword(keyword: KEYWORD) = r#"Keyword("Toll")"#;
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
        after_each_hit: AFTER_EACH_HIT,
        before_each_damage: BEFORE_EACH_DAMAGE,
        fixed_damage: FIXED_DAMAGE,
        modifiers: OWN_MODIFIERS,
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
        after_each_hit: AFTER_EACH_HIT,
        before_each_damage: BEFORE_EACH_DAMAGE,
        fixed_damage: FIXED_DAMAGE,
        modifiers: OWN_MODIFIERS,
    } = "Attack(speed: 1, accuracy: 4, damage: 2)";
    /// The basic action against the present target, without picking one: a counter-attack.
    BasicActionOnTarget { modifiers: optional(MODIFIERS, "Modifiers for this action alone.") } =
        "BasicActionOnTarget(modifiers: [Damage(1)])";
    /// Move without attacking.
    Move {
        to: required(Of(Group::Heading), "Where it goes."),
        spaces: optional(Amount, "How far; a full move if left out."),
        on_collision: optional(PLAY, "Runs after the move, on each survivor that it ran into."),
        carrying: optional(Flag, "The target is carried along, and put down in front."),
    } = "Move(to: Forward, spaces: 3)";
    /// Turn on the spot.
    Turn(way: required(Of(Group::Turning), "Where it faces.")) = "Turn(ToTarget)";
    /// The target takes damage outside an attack. It gets no modifiers and cannot be dodged.
    Suffer {
        damage: required(Amount, "How much."),
        location: LOCATION,
        ignores_armor: IGNORES_ARMOR,
        hits: optional(Amount, "How many locations suffer it, each rolled; 1 if left out."),
        everywhere: optional(Flag, "Each of the five locations suffers it."),
    } = r#"Suffer(damage: "level")"#;
    /// The target loses insanity, then their brain box, then rolls for brain trauma.
    BrainDamage(amount: AMOUNT) = "BrainDamage(1)";
    /// The target gains bleeding tokens. Five kill.
    Bleed(amount: AMOUNT) = "Bleed(1)";
    /// The target is pushed straight away.
    Knockback(amount: AMOUNT) = "Knockback(5)";
    /// The target suffers bash, which knocks them down unless their kit ignores it.
    Bash;
    /// The target is knocked down, and it is no bash.
    KnockDown;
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
        location: optional(
            Of(Group::BodyPart),
            "Where; if left out, where the hit under way lands, or else everywhere.",
        ),
        to: required(COUNT, "The points left."),
    } = "SetArmor(location: Head, to: 0)";
    /// The target gains tokens or marks. The amount may be negative.
    Gain {
        stat: required(Of(Group::Stat), "What changes. `That` is the stat of the event."),
        amount: AMOUNT,
        until: UNTIL,
        permanent: optional(Flag, "It changes the survivor for good, and is no token."),
    } = "Gain(stat: Accuracy, amount: -1, until: EndOfNextRound)";
    /// The monster gains tokens.
    MonsterGains { modifier: required(Of(Group::Modifier), "What changes."), until: UNTIL } =
        "MonsterGains(modifier: Damage(1), until: NextMonsterTurn)";
    /// The monster is knocked down.
    MonsterFalls;
    /// Move hit location cards. One that is out as a persistent injury heals it.
    MoveLocation {
        which: required(Of(Group::WhichLocation), "The hit locations to move."),
        to: required(Of(Group::LocationPile), "Where they go."),
        from: optional(Of(Group::LocationPile), "Only those that are here."),
        count: HOW_MANY,
    } = "MoveLocation(which: This, to: Top)";
    /// Draw one more hit location for the survivor's attack under way, unless its hits are over.
    DrawLocation;
    /// Put minions beside the monster, up to their limit.
    Spawn {
        minion: required(Name(Named::Minion), "The minion's name."),
        count: number(Amount, 1, "How many."),
        at: optional(Of(Group::Place), "Where; beside the monster if left out."),
    } = r#"Spawn(minion: "Chick", count: 2)"#;
    /// Each minion on the board performs its action.
    MinionsAct;
    /// Put a piece of terrain beside the monster.
    PlaceTerrain(terrain: TERRAIN) = r#"PlaceTerrain("Stump")"#;
    /// Remove the nearest piece of that terrain or, in its own `on_activate`, the piece activated.
    RemoveTerrain(terrain: PIECES) = r#"RemoveTerrain("Stump")"#;
    /// Remove every piece of that terrain.
    RemoveAllTerrain(terrain: PIECES) = r#"RemoveAllTerrain("Stump")"#;
    /// Print your own words, and run the steps without printing them.
    Says(text: WORDS, play: required(PLAY, "What happens.")) =
        r#"Says("The floor gives way.", [ForEach(who: [Adjacent], play: [Bash])])"#;
    /// The target gains a status.
    Give(status: STATUS) = r#"Give("Dazed")"#;
    /// The target loses a status.
    Remove(status: STATUS) = r#"Remove("Dazed")"#;
    /// The target has these modifiers for a while.
    Grant { modifiers: required(MODIFIERS, "What changes."), until: UNTIL } =
        "Grant(modifiers: [Cannot(Dodge)], until: EndOfNextRound)";
    /// The target dies.
    Kill;
    /// The target stands up.
    Stand;
    /// The target ignores this many hits of the next attack, until their next act.
    Block(amount: AMOUNT) = "Block(1)";
    /// The target loses the priority target token, if they have it.
    LosePriority;
    /// The target becomes the monster controller.
    TakeControl;
    /// The target's frenzy ends. They keep its tokens.
    EndFrenzy;
    /// The target gains deflect tokens, each of which absorbs one hit.
    Deflect(amount: AMOUNT) = "Deflect(1)";
    /// The target suffers knockback in some direction.
    Push { spaces: AMOUNT, way: required(Of(Group::Way), "Which way.") } =
        "Push(spaces: 8, way: Toward(On(Monster)))";
    /// The target loses their tokens of one stat, or all their tokens.
    ClearTokens {
        stat: optional(Of(Group::Stat), "The stat; every one if left out."),
        sign: SIGN,
        count: HOW_MANY,
    } = "ClearTokens(stat: Evasion, sign: Positive)";
    /// The monster loses the tokens that it has gained.
    ClearMonsterTokens {
        sign: SIGN,
        of: optional(Of(Group::Number), "The kind; every one if left out."),
        count: HOW_MANY,
    } = "ClearMonsterTokens(sign: Negative)";
    /// The target clears the injury boxes at one location.
    HealInjuries { location: optional(Of(Group::BodyPart), "Where; their worst if left out.") } =
        "HealInjuries(location: Body)";
    /// Add to the target's armor points. The amount may be negative.
    AddArmor {
        amount: AMOUNT,
        location: optional(Of(Group::BodyPart), "Where; everywhere if left out."),
    } = "AddArmor(amount: -1)";
    /// Archive, disable or tag the target's weapons and gear.
    ChangeGear {
        which: required(Of(Group::WhichGear), "Which of them."),
        tagged: optional(
            Name(Named::Tag),
            "Only those with this tag. A weapon is tagged \"weapon\", and \"melee\" or \"ranged\".",
        ),
        change: required(Of(Group::GearChange), "What happens to it."),
        until: UNTIL,
    } = r#"ChangeGear(which: Random, tagged: "fragile", change: Archive)"#;
    /// The target may move.
    MayMove {
        spaces: optional(Amount, "How far; their movement if left out."),
        straight: optional(Flag, "Only in a straight line."),
        way: optional(Of(Group::Way), "Only this way."),
        must: optional(Flag, "They have no choice, and go as far that way as they can."),
    } = "MayMove(straight: true)";
    /// The target attacks the monster, if they can: with the weapon whose rule this is, or any.
    MakeAttack { hits: optional(Amount, "This many hits, with no roll to hit.") };
    /// The target may dash or surge now, or encourages someone, if they could in a flow.
    MayTake {
        action: required(Of(Group::SurvivalAction), "`Encourage`, `Dash` or `Surge`."),
        free: optional(Flag, "It costs no survival, is not their one for the round, and need not be known."),
    } = "MayTake(action: Dash, free: true)";
    /// The target swaps spaces with the nearest other survivor who matches.
    SwapWith(who: required(FILTERS, "Filters that pick the survivor.")) = "SwapWith([Neighbor])";
    /// Put something on the nearest free spaces to a place, crossing none.
    Put {
        what: required(Of(Group::Thing), "What is put there."),
        at: required(Of(Group::Place), "Where."),
    } = "Put(what: Monster, at: Beside([Furthest]))";
    /// The monster leaves the board, and can neither attack, grab nor be attacked until it is put
    /// back or moves.
    LeaveBoard { stays: optional(Flag, "A move does not bring it back; only `Put` or `LineUp`.") };
    /// Put the monster on top of as many of these things as it can cover. It collides with them.
    Land(on: required(THINGS, "The things.")) = "Land(Target)";
    /// Move terrain straight, until the monster or the edge stops it. It knocks down whoever it
    /// crosses, who then pass `JustNow(Collided)`.
    Slide {
        what: required(THINGS, "The pieces."),
        spaces: AMOUNT,
        way: required(Of(Group::Way), "Which way."),
    } = "Slide(what: Terrain([Closest]), spaces: 5, way: Toward(UnderTarget))";
    /// Place and turn the monster, as near as it can stay, so that something passes the filters.
    LineUp {
        with: required(THINGS, "What it lines up with."),
        so_that: required(FILTERS, "Where that must then be, such as `InZone` or `InBlindSpot`."),
    } = "LineUp(with: Target, so_that: [InBlindSpot])";
    /// Each minion performs its action, and each AI card its `play` steps without moving.
    Act {
        who: required(THINGS, "The minions or the cards."),
        on_target: optional(Flag, "They keep the present target, and pick none."),
    } = "Act(who: Minions([]), on_target: true)";
    /// Put tokens on things, for `tokens` and `that(tokens)` to count. The amount may be negative.
    PutTokens { on: required(THINGS, "The things."), amount: AMOUNT } =
        "PutTokens(on: Statuses([]), amount: 1)";
    /// Work out an amount once. The steps after this call it `result`.
    Remember(amount: AMOUNT) = r#"Remember("1d10")"#;
    /// Note the survivors who match now. The steps after this pick them with the filter `Those`.
    TargetAll(who: required(FILTERS, "Filters that pick them.")) = "TargetAll([Adjacent])";
    /// Run steps several times, and at most 20.
    Repeat(times: AMOUNT, play: required(PLAY, "What happens each time.")) =
        r#"Repeat("level", [BasicAction])"#;
    /// As `Keyword`, with a number that its steps call `x`.
    KeywordWith(keyword: KEYWORD, x: AMOUNT) = r#"KeywordWith("Toll", 3)"#;
    /// A trigger waits, and runs once. The target, if there is one, holds it as they would a
    /// status.
    Later {
        rule: required(Of(Group::Trigger), "What it waits for, and what happens then."),
        until: UNTIL,
        every: optional(Flag, "It runs every time until then."),
    } = "Later(rule: Trigger(on: SurvivorStartsAct, play: [Bleed(1)]))";
    /// Cut something short.
    End(what: required(Of(Group::Ending), "What ends.")) = "End(MonsterTurn)";
    /// Reveal the top card of a deck. The steps after this call it `That`.
    Reveal(deck: required(Of(Group::DeckName), "The deck.")) = "Reveal(Ai)";
    /// This card leaves play, and its other side, a Special mood or trait, enters. On anything but
    /// a mood or a trait, it flips `That` card.
    Flip(card: CARD) = r#"Flip("Cornered")"#;
    /// Change the state of the piece of terrain whose rule this is, or of the nearest in another.
    SetState {
        to: required(Name(Named::State), "The state's name."),
        all: optional(Flag, "Every piece changes."),
    } = r#"SetState(to: "Burnt")"#;
    /// Put tokens on whatever carries this rule, for the amount `tokens` to count. The amount may
    /// be negative. They are lost when it leaves play or, for a card, the deck and the discard.
    AddTokens(amount: AMOUNT) = "AddTokens(1)";
    /// Move AI cards from one pile to another.
    MoveCards {
        which: one_of(Group::WhichCards, "All", "The cards to move."),
        from: required(Of(Group::CardPile), "Where they are."),
        to: required(Of(Group::CardPile), "Where they go."),
        count: HOW_MANY,
        reveal: optional(POSITIVE, "From the deck: reveal this many, and take only from those."),
    } = "MoveCards(which: Kind(Mood), from: Discard, to: Top, count: 1)";
    /// Shuffle the AI deck without its discard, or the hit location deck with its discard.
    ShuffleDeck(deck: required(Of(Group::DeckName), "The deck.")) = "ShuffleDeck(HitLocations)";
    /// The players look at the top cards of a deck, and put them back in any order.
    Scout(deck: required(Of(Group::DeckName), "The deck."), n: required(D10, "How many cards.")) =
        "Scout(Ai, 2)";
    /// The players may discard one mood.
    Calm;
    /// In a `Before` trigger: the thing does not happen. The steps after this still run.
    Cancel;
    /// In a `Before` trigger: add to its `amount`, which stays at 0 or more.
    Change(amount: AMOUNT) = "Change(-1)";
    /// In a `Before` trigger: the damage or severe injury goes to this location instead.
    Redirect(location: required(Of(Group::BodyPart), "Where.")) = "Redirect(Arms)";
    /// In a `Before` trigger: it happens to the target instead.
    Retarget;
    /// In a `Before` trigger: roll its die again, or a survivor's misses, or the monster's hits.
    /// No die is rerolled twice.
    Reroll;
    /// The attack that is being rolled gets more dice, up to 20 in all.
    AddDice(amount: AMOUNT) = "AddDice(1)";
    /// The survivors gain resources.
    Award {
        count: number(Amount, 1, "How many."),
        from: one_of(Group::ResourceDeck, "Monster", "The deck that they come from."),
        resource: optional(Title, "The resource's name; drawn at random if left out."),
    } = "Award(count: 4, from: Basic)";
    /// The monster dies, and the survivors win.
    MonsterDies;
    /// The showdown ends at once, with no victory and no rewards.
    EndShowdown;
}

record! {
    /// One row of a `Roll` or a `RollPlus`.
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
        cost: optional(List(&Of(Group::Cost)), "The target pays it, or is not offered this."),
    } = r#"Pick(label: "Stand", then: [BasicAction])"#;
}

words! {
    enum Ending in Group::Ending;

    /// The rest of this card is skipped, and the monster draws no more cards this turn.
    MonsterTurn;
    /// The survivor's attack under way ends, and its other hits are lost.
    Attack;
    /// The target's act ends or, if they have yet to act this round, is lost.
    Act;
}
