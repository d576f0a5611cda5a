//! The rules of design advice, one to a file.

#![deny(clippy::wildcard_enum_match_arm)]

mod does_not_stack;
mod drawable_trait_no_reward;
mod endless_turn;
mod likely_typo;
mod mood_no_entry_effect;
mod mood_no_exit;
mod mood_no_threat;
mod mood_passive;
mod mood_too_short;
pub(super) mod never_takes_effect;
mod no_counterplay;
mod no_hit_locations;
mod off_curve;
mod quarry_heals;
mod self_wounding;
mod status_no_exit;
mod text_out_of_date;
mod too_few_hunt_events;
mod too_many_new_traits;
mod unfair_opening;
mod unknown_advice;
mod unlike_official;

use super::Rule;

/// In the order that the manual gives them.
pub(crate) const RULES: &[&Rule] = &[
    &mood_no_entry_effect::RULE,
    &mood_no_exit::RULE,
    &mood_too_short::RULE,
    &mood_passive::RULE,
    &mood_no_threat::RULE,
    &status_no_exit::RULE,
    &quarry_heals::RULE,
    &self_wounding::RULE,
    &too_many_new_traits::RULE,
    &no_counterplay::RULE,
    &drawable_trait_no_reward::RULE,
    &unfair_opening::RULE,
    &off_curve::RULE,
    &does_not_stack::RULE,
    &never_takes_effect::RULE,
    &text_out_of_date::RULE,
    &likely_typo::RULE,
    &endless_turn::RULE,
    &unlike_official::RULE,
    &no_hit_locations::RULE,
    &too_few_hunt_events::RULE,
    &unknown_advice::RULE,
];

pub(super) use unlike_official::unusual_numbers;
