//! Which rules a fight is played under, and every difference between the editions.

use super::Matchup;

/// A save of format 1 holds only answers, so converting it takes the rules that it was played
/// under. Nothing but that conversion plays under any edition other than the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Edition {
    /// The rules of the release that wrote saves of format 1, with its questions and log lines.
    Format1,
    #[default]
    Current,
}

/// A rule that [`Edition::Format1`] lacks. Each comment says what that edition does instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Correction {
    /// Tokens can take all of the monster's movement, toughness and damage.
    TokensLeaveOne,
    /// The monster and its minions go round impassable terrain, or stop at it.
    MonstersCrossTerrain,
    /// Any weapon reaches through an obstacle.
    ObstaclesStopShots,
    /// An obstacle that is underfoot, or touched only at a corner, hides nothing.
    AnyContactBlocksView,
    /// In range means no further away than its movement.
    RangeCountsSpacesBetween,
    /// Nobody is the controller.
    Controller,
    /// A trigger's `PickTarget` ignores the priority target token.
    PriorityRulesTriggers,
    /// Knockback stops short of another survivor.
    KnockbackPassesSurvivors,
    /// A move that points off the board goes nowhere.
    MovesRunAlongEdges,
    /// A move away stops as soon as no single step leads further.
    FleeingFindsTheBestSpace,
    /// A dodged hit still counts for `HitsAtLeast`.
    DodgedHitsMiss,
    /// A block lasts until the survivor is attacked.
    BlockLapses,
    /// A survival action can start in the middle of another.
    SurvivalActionsDoNotNest,
    /// A trap ends only the attack that drew it.
    TrapsEndEveryAttack,
    /// Encouraging waits for a window.
    EncourageAfterAFall,
    /// A slow weapon rolls one die even in a frenzy.
    FrenzyCancelsSlow,
    /// A survivor has only the weapons that are listed.
    BareHandsAlways,
    /// A row of an injury table does the same to everyone, every time, and forbids no weapon but a
    /// two-handed one.
    InjuriesDependOnTheSurvivor,
    /// In a trigger, the latest attack has made no hits and no wound roll.
    TriggersSeeTheAttack,
    /// A perfect hit on a minion sets nothing off.
    PerfectHitsOnMinions,
    /// `Discard` and its like do nothing in a minion's action.
    MinionsLeave,
    /// A survivor is the last to have wounded before their gear hears of the wound.
    WoundsCountOnceDealt,
    /// Relentless reveals a card whether or not a threat is in view.
    RelentlessNeedsAThreat,
    /// A trap is shuffled back only once its steps have run.
    TrapsGoBackFirst,
    /// Row 5 of the head table lets a survivor gain survival.
    HeadInjuryBarsSurvival,
    /// With no board, the survivors' turn has no start and the round no end.
    DeckAloneHasWholeRounds,
    /// The log has no line for gear that acts by itself, for reshuffling the hit locations, or for
    /// what to do on a real table. It names neither the tokens that run out, nor what rolls a die
    /// or deals a wound.
    FullerLog,
}

impl Matchup {
    pub(crate) fn has_correction(&self, _correction: Correction) -> bool {
        self.edition == Edition::Current
    }
}
