//! Orders, which tell simulated survivors how to play.

use super::Type::{List, Name, Title, Word as Of};
use super::things::THINGS;
use super::{FILTERS, Field, Group, Named, POSITIVE, optional, required};

pub(super) const ORDERS: super::Type = List(&Of(Group::Order));

const DO: Field = required(Of(Group::Task), "What the order is about.");
const WHILE: Field = optional(
    Name(Named::Card),
    "Only while this AI card is in play, face up or being played.",
);
const WHO: Field = optional(FILTERS, "Only for survivors who pass these filters.");
const WHEN: Field = optional(
    Of(Group::Condition),
    "Only when this is true, with the survivor as the target.",
);
const UNLESS: Field = optional(Of(Group::Condition), "Only when this is false.");
const BY: Field = optional(Title, "Only for the survivor of this name.");
const AGAINST: Field = optional(Title, "Only against the monster of this name.");
const WEAPON: Field = optional(Title, "The weapon's name; any if left out.");
const OFFER: Field = required(
    Title,
    "The name of an action, or of the card, gear or terrain that offers one.",
);

words! {
    enum OrderWord<A> in Group::Order;

    /// They do it whenever they can, and walk over to do it.
    Always {
        r#do: DO, r#while: WHILE, who: WHO, when: WHEN, unless: UNLESS, by: BY, against: AGAINST,
    } = r#"Always(do: Calm("Brooding"))"#;
    /// They pick it over others of its kind. It starts nothing, and costs no attack.
    Prefer {
        r#do: DO, r#while: WHILE, who: WHO, when: WHEN, unless: UNLESS, by: BY, against: AGAINST,
    } = r#"Prefer(do: Attack(from: [Not(Adjacent)]), while: "Bristling")"#;
    /// They do not do it, unless the rules leave no other way. It beats `Always` and `Prefer`.
    Never {
        r#do: DO, r#while: WHILE, who: WHO, when: WHEN, unless: UNLESS, by: BY, against: AGAINST,
    } = r#"Never(do: Use("Hush"), unless: TargetIs([AtLeast(Mark("Noise"), 3)]))"#;
    /// Short for `Always(do: BeTarget)`.
    BeTheTarget;
    /// Short for `Never(do: BeTarget)`.
    StayBack;
    /// Short for `Never(do: SpendSurvival)`.
    SaveSurvival;
    /// Short for `Always(do: Scout)`.
    Scout;
}

words! {
    enum TaskWord<A> in Group::Task;

    /// Attack the monster or a minion.
    Attack {
        with: WEAPON,
        from: optional(FILTERS, "Filters that they would pass where they attack from."),
        foe: optional(THINGS, "`Monster`, or some `Minions`; any if left out."),
    } = r#"Attack(with: "Sling")"#;
    /// Take an action, accept an optional trigger, or activate terrain.
    Use(name: OFFER) = r#"Use("Hush")"#;
    /// As `Use`, with one of these survivors as its target or its `Chosen` one.
    UseOn(name: OFFER, whom: required(FILTERS, "Filters that must all hold.")) =
        r#"UseOn("Toss", [Not(Is(Finished))])"#;
    /// Accept one of several optional triggers on the same card or gear.
    Accept(
        name: required(Title, "The name of the card or gear."),
        number: required(POSITIVE, "Which of its optional triggers, counting from 1."),
    ) = r#"Accept("Twin Fangs", 2)"#;
    /// End a move where they would pass these filters.
    Stand(place: required(FILTERS, "Filters that must all hold there.")) =
        r#"Stand([InTerrain("Reeds")])"#;
    /// End a move, or start the showdown, on this space.
    StandOn(space: required(Name(Named::Space), "The space.")) = r#"StandOn("K12")"#;
    /// Move at all, other than by a dash. It goes only with `Never`.
    Move;
    /// Pick this option, survivor, gear or other thing, when the players choose.
    Choose(name: required(Title, "The option's label, or the thing's name.")) =
        r#"Choose("Pay in skin")"#;
    /// Pick one of these survivors, when the players choose one or an action needs a target.
    Pick(whom: required(FILTERS, "Filters that must all hold.")) = "Pick([Most(Evasion)])";
    /// Calm this mood.
    Calm(mood: required(Name(Named::Card), "The mood's name.")) = r#"Calm("Brooding")"#;
    /// Act before the others. With `Never`, they act last.
    ActFirst;
    /// Stand before the monster, and be picked when its targets tie. With `Never`, they keep
    /// their distance and are spared.
    BeTarget;
    /// Spend survival on a further move. `Always` and `Prefer` must say where to.
    Dash {
        to: optional(FILTERS, "Filters that they would pass where it ends."),
        onto: optional(Name(Named::Space), "The space where it ends."),
    } = "Dash(to: [Not(Adjacent)])";
    /// Spend survival on a further activation.
    Surge;
    /// Spend survival to stand someone up.
    Encourage;
    /// Dodge a hit.
    Dodge { at: optional(Of(Group::BodyPart), "Its location; any if left out.") } =
        "Dodge(at: Head)";
    /// Spend survival on anything but saving themselves. With `Always`, they keep none back.
    SpendSurvival;
    /// Ready a block.
    Block { with: WEAPON } = "Block";
    /// Ready a deflection.
    Deflect { with: WEAPON } = "Deflect";
    /// Look at the next cards, when those are unknown and their kit allows.
    Scout;
    /// Put this scouted AI card or hit location on top. With `Never`, it goes below the others.
    PutOnTop(name: required(Title, "Its name.")) = r#"PutOnTop("Stomp")"#;
    /// Resolve this hit location before the others. With `Never`, it comes last.
    Resolve(location: required(Name(Named::HitLocation), "Its name.")) = r#"Resolve("Jaw")"#;
    /// Take the first turn of an ambush.
    GoFirst;
}
