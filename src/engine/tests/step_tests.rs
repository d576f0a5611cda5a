//! The scripted test that shows each step. A new step does not compile until it names one here.
//!
//! [`super::vocabulary`] checks that the named test fails when the step is left out of it.

use super::situations::{
    attacking, decks, defending, hit_locations, lasting_rules, monster_attacks, survivors, unlisted,
};
use super::{
    carriers, conditions, damage, deck_steps, events, injuries, kinds, locations, minions,
    monster_attack, movement, own_rules, pushing, situations, survival, survivor_attack, targets,
    terrain, things, tokens, turn, wounds,
};
use crate::monster::{BoardStep, Stat, StepKind, TargetStep};

/// The name of the test that shows `step`, as the test runner knows it.
pub(super) fn test_of(step: &StepKind) -> &'static str {
    match step {
        StepKind::DrawAi => name(turn::a_draw_that_is_owed_waits_until_the_card_is_put_away),
        StepKind::BasicAction => name(kinds::the_newest_replacement_is_the_basic_action),
        StepKind::Instinct => name(deck_steps::the_instinct_is_run_if_there_is_one),
        StepKind::Perform(_) => name(deck_steps::performing_a_card_runs_it_without_moving_either),
        StepKind::PutInPlay(_) => {
            name(deck_steps::a_card_is_put_in_play_once_as_if_drawn_and_is_not_a_card_played)
        }
        StepKind::Signal(_) => name(events::an_event_raised_meanwhile_is_resolved_at_once),
        StepKind::Charge(_) | StepKind::Release(_) => {
            name(wounds::a_charge_costs_health_until_its_track_is_released)
        }
        StepKind::Shuffle => {
            name(deck_steps::a_shuffle_takes_in_the_discard_and_the_bottom_and_raises_nothing)
        }
        StepKind::Leave(_) => {
            name(deck_steps::a_card_in_play_leaves_at_once_by_its_first_such_step)
        }
        StepKind::DiscardMoods => name(deck_steps::discarding_moods_heals_and_spares_traits),
        StepKind::Heal(_) => name(wounds::healing_moves_the_newest_wounds_to_the_very_bottom),
        StepKind::WoundSelf(_) => {
            name(wounds::a_self_inflicted_wound_raises_the_event_but_is_not_the_survivors)
        }
        StepKind::AddCounter(..) => name(deck_steps::counters_stay_within_0_to_99),
        StepKind::If { .. } => name(conditions::the_decks_conditions),
        StepKind::Roll(_, None) => name(deck_steps::a_roll_runs_the_row_that_covers_the_face),
        StepKind::Roll(_, Some(_)) => {
            name(deck_steps::what_is_added_to_a_roll_keeps_it_on_the_table)
        }
        StepKind::Choose(_) | StepKind::Note(_) => name(deck_steps::the_players_choose_an_option),
        StepKind::Text(_) => {
            name(deck_steps::a_text_rule_is_put_to_the_player_who_may_adjust_the_fight)
        }
        StepKind::Board(step) => test_of_board_step(step),
        StepKind::OnTarget(step) => test_of_target_step(step),
        StepKind::Says(..) => name(carriers::the_designers_own_words_run_their_steps),
        StepKind::MoveCards(_) | StepKind::ShuffleAiDeck => {
            name(decks::the_first_two_moods_revealed_enter_play)
        }
        StepKind::Act {
            on_target: false, ..
        } => name(minions::a_minion_acts_without_the_monsters_modifiers_but_can_ask_about_moods),
        StepKind::Act { .. } => name(things::minions_can_share_the_monsters_target),
        StepKind::Each { .. } => name(things::each_thing_is_that_and_none_runs_the_else),
        StepKind::Send(..) => name(unlisted::it_topples_the_nearest_wall_or_grows_angry),
        StepKind::PutTokens(..) => name(unlisted::a_status_that_is_held_gains_a_token_instead),
        StepKind::Remember(_) => name(unlisted::one_roll_is_tested_twice),
        StepKind::Repeat(..) => name(things::steps_repeat_and_at_most_twenty_times),
        StepKind::Keyword { .. } => name(things::a_keyword_means_what_it_was_defined_as),
        StepKind::Reveal => name(things::a_revealed_card_is_that),
        StepKind::Flip(_) => name(things::a_trait_flips_to_its_other_side),
        StepKind::Cancel => name(lasting_rules::even_the_killing_wound_can_become_a_failure),
        StepKind::MonsterDies => name(hit_locations::a_critical_kills_it_or_heals_those_nearby),
    }
}

fn test_of_board_step(step: &BoardStep) -> &'static str {
    match step {
        BoardStep::PickTarget(_) => name(targets::no_lines_mean_the_monsters_default),
        BoardStep::ForEach { .. } => {
            name(targets::for_each_has_an_else_and_leaves_the_target_as_it_was)
        }
        BoardStep::Flow => name(survival::a_dash_in_a_flow_can_outrun_the_attack),
        BoardStep::Move { .. } => {
            name(movement::straight_moves_keep_the_facing_and_stop_at_the_edge)
        }
        BoardStep::Turn(_) => name(movement::it_turns_on_the_spot),
        BoardStep::MonsterGains { .. } => name(tokens::the_monster_can_gain_a_modifier_of_the_deck),
        BoardStep::MonsterFalls => {
            name(survivor_attack::a_monster_that_is_down_is_hit_on_3_and_has_no_reactions)
        }
        BoardStep::MoveLocation { .. } => name(locations::a_location_can_move_itself),
        BoardStep::DrawLocation => {
            name(locations::an_attack_can_be_given_one_more_location_but_no_later_attack_is)
        }
        BoardStep::Spawn { .. } => {
            name(minions::minions_appear_beside_the_monster_up_to_their_limit)
        }
        BoardStep::Land(_) => name(own_rules::it_lands_on_as_many_as_it_can),
        BoardStep::Slide { .. } => name(own_rules::a_boulder_rolls_over_a_survivor),
        BoardStep::LineUp { .. } => name(unlisted::a_location_lines_the_attacker_up_and_charges),
        BoardStep::TargetAll(_) => {
            name(unlisted::those_who_were_adjacent_are_grabbed_after_it_moves)
        }
        BoardStep::Later { .. } => name(unlisted::a_parry_sharpens_the_next_sword_attack),
        BoardStep::End(_) => name(unlisted::it_goes_to_its_lair_and_draws_no_more),
        BoardStep::RemoveTerrain { all: true, .. } => {
            name(terrain::pieces_are_removed_by_their_state_and_all_at_once)
        }
        BoardStep::PlaceTerrain(_) | BoardStep::RemoveTerrain { .. } => {
            name(terrain::a_card_places_a_piece_beside_the_monster_and_removes_the_nearest)
        }
        BoardStep::Put { .. } => {
            name(situations::movement::it_is_put_beside_the_furthest_survivor_and_crosses_nobody)
        }
        BoardStep::LeaveBoard { .. } => {
            name(situations::movement::it_leaves_the_board_until_redrawn_or_flushed_out)
        }
        BoardStep::SetState { .. } => name(situations::terrain::each_lit_candle_toughens_it),
        BoardStep::AddTokens(_) => {
            name(lasting_rules::a_card_grows_stronger_until_it_leaves_the_deck)
        }
        BoardStep::ClearMonsterTokens { .. } => {
            name(carriers::tokens_are_cleared_by_sign_but_a_permanent_gain_stays)
        }
        BoardStep::ShuffleLocations => name(decks::the_hit_locations_are_reshuffled_each_turn),
        BoardStep::Scout(..) => name(survivors::a_perfect_hit_reads_the_monsters_mind),
        BoardStep::Calm => name(hit_locations::a_critical_calms_it_and_rallies_the_fallen),
        BoardStep::Change(_) => name(attacking::twice_the_toughness_is_an_extra_wound),
        BoardStep::Redirect(_) => name(defending::hits_are_softened_and_one_is_taken_on_the_arms),
        BoardStep::Reroll => name(attacking::a_bow_rerolls_misses_and_an_axe_a_failure),
        BoardStep::AddDice(_) => name(monster_attacks::each_hit_earns_another_die),
        BoardStep::Award { .. } => name(hit_locations::a_killing_wound_here_is_rewarded),
        BoardStep::EndShowdown => {
            name(lasting_rules::the_chosen_one_keeps_priority_and_may_end_it_all)
        }
    }
}

fn test_of_target_step(step: &TargetStep) -> &'static str {
    match step {
        TargetStep::Attack(profile) if profile.moves => {
            name(movement::it_moves_until_adjacent_and_faces_the_target)
        }
        TargetStep::Attack(_) => name(monster_attack::each_hit_rolls_its_location),
        TargetStep::BasicActionOnTarget(_) => {
            name(monster_attack::a_counter_attack_keeps_its_target_and_has_its_own_modifiers)
        }
        TargetStep::Suffer { .. } => name(damage::the_head_has_no_light_box),
        TargetStep::BrainDamage(_) => {
            name(damage::brain_damage_takes_insanity_then_the_box_and_the_rest_is_one_trauma)
        }
        TargetStep::Gain {
            stat: Some(Stat::Bleeding),
            ..
        } => name(damage::five_bleeding_tokens_kill_and_the_last_death_ends_the_fight),
        TargetStep::Knockback(_, Some(_)) => {
            name(unlisted::a_whirlpool_drags_everyone_to_the_centre)
        }
        TargetStep::KnockDown => name(unlisted::a_full_counter_floors_those_near_and_is_no_bash),
        TargetStep::Deflect(_) => name(things::a_deflect_token_absorbs_one_hit),
        TargetStep::Knockback(_, None) => {
            name(pushing::a_survivor_pushed_into_another_knocks_both_down)
        }
        TargetStep::Bash => name(events::an_attack_is_announced_before_its_dice_and_can_be_stopped),
        TargetStep::Grab => {
            name(pushing::a_grab_knocks_down_the_target_in_front_and_deals_the_level_in_damage)
        }
        TargetStep::Doom => name(survival::doom_lasts_until_its_card_or_trap_is_finished),
        TargetStep::TakeControl => name(own_rules::a_survivor_can_take_control),
        TargetStep::EndFrenzy => name(own_rules::a_frenzy_can_be_ended),
        TargetStep::LosePriority => name(own_rules::the_priority_token_can_be_lost),
        TargetStep::PriorityTarget => name(targets::there_is_one_priority_token),
        TargetStep::SevereInjury { .. } => name(injuries::every_row_of_the_head_table),
        TargetStep::BrainTrauma { .. } => name(injuries::every_row_of_the_brain_table),
        TargetStep::SetArmor { .. } => name(damage::armor_can_be_set),
        TargetStep::Gain { .. } => name(tokens::every_stat_can_be_gained),
        TargetStep::Give(_) | TargetStep::Remove(_) => {
            name(lasting_rules::speed_follows_the_survivors_with_a_status)
        }
        TargetStep::Grant { .. } => name(attacking::speed_is_traded_for_accuracy),
        TargetStep::Kill => name(monster_attacks::the_last_survivor_dies_after_damage),
        TargetStep::Stand => name(hit_locations::a_critical_calms_it_and_rallies_the_fallen),
        TargetStep::Block(_) => name(defending::bracing_ignores_two_hits_of_one_attack),
        TargetStep::ClearTokens { .. } => {
            name(carriers::tokens_are_cleared_by_sign_but_a_permanent_gain_stays)
        }
        TargetStep::HealInjuries(_) | TargetStep::AddArmor { .. } => {
            name(carriers::armor_is_added_and_one_location_healed)
        }
        TargetStep::ChangeGear { .. } => {
            name(lasting_rules::a_lamp_is_put_out_through_the_next_round)
        }
        TargetStep::MayMove { .. } | TargetStep::MakeAttack(_) => {
            name(attacking::a_run_up_adds_strength)
        }
        TargetStep::MayTake { .. } => {
            name(survival::a_step_offers_a_survival_action_at_its_cost_or_free)
        }
        TargetStep::SwapWith(_) | TargetStep::Retarget => {
            name(defending::a_guardian_takes_a_neighbors_place)
        }
    }
}

/// The path of a test function, without the crate's name.
fn name<Test: Fn()>(_: Test) -> &'static str {
    std::any::type_name::<Test>().split_once("::").unwrap().1
}
