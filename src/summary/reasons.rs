//! The reasons that the tactics give for their advice.

use crate::tactics::Reason;

/// Why the tactics advise something, in one line.
pub(crate) fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::OnlyWay => "there is nothing else to do",
        Reason::FrailestFirst => "the frailest goes first, and gets the safest place",
        Reason::LookFirst => "their gear helps those who act after",
        Reason::BlindSpot => "the blind spot gives +1 to hit, out of view",
        Reason::KeepReach => "the weapon reaches from a distance",
        Reason::GetInRange => "it brings the monster within reach",
        Reason::Approach => "it closes in for the next round",
        Reason::LeaveDanger => "it leaves a dangerous place",
        Reason::LetSturdierStand => "someone sturdier should be the closest",
        Reason::BestWeapon => "it is the attack most likely to wound",
        Reason::ThinMinions => "a minion is in reach, and the monster is not",
        Reason::HoldGround => "no other space is better",
        Reason::Bandage => "five bleeding tokens kill",
        Reason::Guard => "with nothing to attack, a block is free",
        Reason::WorthCalming => "the mood costs more than the wound it gives back",
        Reason::NotWorthCalming => "calming would heal it for too little",
        Reason::Scout => "knowing the next cards is worth the activation",
        Reason::NothingInReach => "there is nothing to attack, and it helps",
        Reason::RegainAct => "it wins back a whole act",
        Reason::SaveHits => "it saves the rest of their attack",
        Reason::FreeTurn => "it is a turn that the monster does not get",
        Reason::Finish => "one more wound kills it",
        Reason::Burst => "it is low now, and its cards will come back",
        Reason::SpareSurvival => "there is survival to spare",
        Reason::KeepSurvival => "survival is better kept for a worse moment",
        Reason::OutrunAttack => "the attack will fall short",
        Reason::AvoidSevereInjury => "a severe injury can kill",
        Reason::AvoidKnockdown => "a knockdown costs a whole act",
        Reason::AvoidAfterDamage => "with no damage, nothing follows the hit",
        Reason::LeastHarm => "it does the least harm",
        Reason::SafestFirst => "it is the least likely to end the attack",
        Reason::WoundAway => "the next wound will take it away",
        Reason::Reckless => "straight at it",
    }
}
