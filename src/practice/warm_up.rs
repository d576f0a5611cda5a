//! Asks of each option that a party is free to ignore only whether having it hurts, and bans those
//! that do.
//!
//! It is no practice: it never finds out when an option is good, or where to stand. It has dice of
//! its own, so that what it settles depends on the matchup alone.

use std::sync::Arc;

use rayon::prelude::{IntoParallelIterator, IntoParallelRefMutIterator, ParallelIterator};

use super::arena::{Arena, Gain, Score, Stream};
use crate::cancel::Cancel;
use crate::engine::{Actor, Choice, Decision, Matchup, PublicView};
use crate::explore::{Players, Sampler};
use crate::format::edit::quote;
use crate::monster::{
    AbilityId, BodyPart, Monster, Offer, Order, Owner, Stance, Subject, Survivor, Task,
};
use crate::tactics::{Intent, Reason, Style, Tactics};

const MAX_ROUNDS: u32 = 100;
const FIRST_BATCH: u64 = 64;
/// The work allowed, for each fight in which one ban may be tried.
const WORK_PER_FIGHT: u64 = 1600;
/// A ban is made if it gains more reward than this, and dropped once it surely gains less. It is
/// about 2 points of the win rate.
const WORTH_A_BAN: f64 = 0.016;
const MAX_BANS: usize = 6;
/// Past so many actions and triggers, the rest are not tried.
const MAX_OFFERS: usize = 200;

/// The bans, in the order in which they were found.
pub(super) fn warm_up(
    matchup: &Matchup,
    tactics: &Tactics,
    most_fights: u64,
    cancel: Cancel,
) -> Vec<Arc<Order>> {
    let arena = Arena::new(matchup, 0, MAX_ROUNDS, cancel);
    let (mut options, mut settled) = (options(&arena), Vec::new());
    let mut work_left = most_fights * WORK_PER_FIGHT;
    while settled.len() < MAX_BANS && most_fights >= FIRST_BATCH && !options.is_empty() {
        let mut race = Race {
            arena: &arena,
            tactics: tactics.and(&settled, matchup),
            baseline: Vec::new(),
            suspects: Vec::new(),
            work_left: work_left.max(most_fights * WORK_PER_FIGHT / 3),
        };
        let Some(worst) = race.worst(&options, most_fights) else {
            settled.extend(race.hurting_together(&options));
            break;
        };
        let option = options.remove(worst);
        if !option.is_weapon() || hurts_for_no_hidden_reason(&arena, &option.ban, most_fights) {
            settled.push(option.ban);
        }
        work_left = race.work_left;
    }
    settled
}

fn is_worth_a_ban(gain: Gain) -> bool {
    gain.mean > WORTH_A_BAN && gain.at_least(1.65) > 0.0
}

/// Something that the party is free to ignore.
struct FreeOption {
    ban: Arc<Order>,
    /// The ways of using it.
    intents: Vec<Intent<'static>>,
}

impl FreeOption {
    fn is_weapon(&self) -> bool {
        matches!(self.ban.task, Task::Attack { .. })
    }

    /// Whether banning it could have changed a fight. A weapon sways where its bearer stands, and
    /// an action can be walked to in vain.
    fn may_matter_in(&self, fight: &Usage) -> bool {
        let is_action = matches!(self.intents[0], Intent::Use(Offer::Action(..), _));
        self.is_weapon()
            || (is_action && fight.has_errand)
            || self.intents.iter().any(|it| fight.intents.contains(it))
    }
}

/// Every option, other than those that the party's own orders have ruled on.
fn options(arena: &Arena) -> Vec<FreeOption> {
    let (matchup, now) = (arena.matchup, arena.at_the_start());
    let never = |intent: Intent<'static>| (format!("Never(do: {})", intent.task(&now)), intent);
    let offers = matchup.monster.offers().into_iter().take(MAX_OFFERS);
    let mut ways = Vec::from_iter(offers.map(|(offer, _)| never(Intent::Use(offer, None))));
    ways.extend([Intent::Dash, Intent::Surge, Intent::Encourage].map(never));
    ways.extend(BodyPart::ALL.map(|it| ("Never(do: Dodge)".to_owned(), Intent::Dodge(it))));
    // Bare hands count as a weapon, so the third is the spare one.
    let has_spare = |it: &Survivor| it.weapons.len() > 2;
    for survivor in matchup.survivors() {
        for (weapon, &id) in survivor.weapons.iter().zip(&survivor.kit) {
            ways.extend((weapon.keywords.block > 0).then(|| never(Intent::Block(id))));
            ways.extend((weapon.keywords.deflect > 0).then(|| never(Intent::Deflect(id))));
            if has_spare(survivor) && !weapon.is_bare_hands {
                let (name, attack) = (title(matchup, id), Intent::Attack(id, Actor::Monster));
                let needs_it = |other: &Survivor| {
                    !has_spare(other) && other.kit.iter().any(|&it| title(matchup, it) == name)
                };
                ways.push(match matchup.survivors().iter().any(needs_it) {
                    true => {
                        let (task, by) = (attack.task(&now), quote(&survivor.name));
                        (format!("Never(do: {task}, by: {by})"), attack)
                    }
                    false => never(attack),
                });
            }
        }
    }
    ways.sort_by(|one, other| one.0.cmp(&other.0));
    let alike = Vec::from_iter(ways.chunk_by(|one, other| one.0 == other.0));
    let bans = matchup.orders(&Vec::from_iter(alike.iter().map(|it| it[0].0.clone())));
    let given = matchup
        .party
        .iter()
        .flat_map(|it| it.orders.against(&matchup.monster));
    let ruled_on = Vec::from_iter(given.filter(|it| it.stance != Stance::Always));
    let option = |(ban, ways): (Option<Arc<Order>>, &[(String, Intent<'static>)])| {
        Some(FreeOption {
            ban: ban.filter(|ban| ruled_on.iter().all(|it| it.task != ban.task))?,
            intents: ways.iter().map(|it| it.1).collect(),
        })
    };
    bans.into_iter().zip(alike).filter_map(option).collect()
}

fn title(matchup: &Matchup, ability: AbilityId) -> &str {
    matchup.monster.title(Owner::Ability(ability))
}

/// Whether a weapon still hurts once no hidden card can punish it. That would be a trick, for
/// practice to find.
fn hurts_for_no_hidden_reason(arena: &Arena, ban: &Order, most_fights: u64) -> bool {
    let Matchup {
        monster,
        level_index,
        party,
        ..
    } = arena.matchup;
    let mut tame = Monster::clone(monster);
    for id in monster
        .cards
        .ids()
        .filter(|&id| monster.cards[id].can_be_dealt())
    {
        tame.cards[id].rules.triggers.clear();
    }
    for (owner, subject) in monster.reads() {
        if let (Owner::HitLocation(id), Subject::Tag(_) | Subject::Gear) = (owner, subject) {
            let location = &mut tame.hit_locations[id];
            (location.on_wound, location.on_failure, location.reflex) = Default::default();
        }
    }
    let tame = Matchup::new(Arc::new(tame), *level_index, party.clone());
    let arena = Arena::new(&tame, 0, MAX_ROUNDS, arena.cancel);
    let plain = Tactics::new(&tame, Style::Careful);
    let bans = tame.orders(std::slice::from_ref(&ban.text));
    let [with, without] = [&plain, &plain.and(bans.iter().flatten(), &tame)]
        .map(|tactics| arena.scores(tactics, None, Stream::WarmUp, 0..most_fights / 4));
    Gain::of(&without, &with).mean > 0.0
}

/// Plays the same fights with each option banned, for as long as it is unclear whether that helps.
struct Race<'a> {
    arena: &'a Arena<'a>,
    tactics: Tactics,
    /// The fights with nothing more banned.
    baseline: Vec<(Score, Usage)>,
    /// The options that did not clearly help, when they were last looked at.
    suspects: Vec<usize>,
    work_left: u64,
}

struct Entrant {
    option: usize,
    tactics: Tactics,
    scores: Vec<Score>,
    gain: Gain,
}

impl Race<'_> {
    /// The index of the option that hurts most, if any hurts.
    fn worst(&mut self, options: &[FreeOption], most_fights: u64) -> Option<usize> {
        self.extend_baseline(FIRST_BATCH);
        let is_used = |it: &FreeOption| {
            self.baseline
                .iter()
                .any(|(_, usage)| it.may_matter_in(usage))
        };
        // An option that is unused now could be the bad second choice that hides a ban's gain.
        let unused = Vec::from_iter(options.iter().filter(|it| !is_used(it)).map(|it| &it.ban));
        let enter = |(option, it): (usize, &FreeOption)| {
            let is_offer = |ban: &&Arc<Order>| matches!(ban.task, Task::Use { .. });
            let second_choices = unused
                .iter()
                .copied()
                .filter(is_offer)
                .filter(|_| is_offer(&&it.ban));
            Entrant {
                option,
                tactics: self
                    .tactics
                    .and(second_choices.chain([&it.ban]), self.arena.matchup),
                scores: Vec::new(),
                gain: Gain::default(),
            }
        };
        let used = options.iter().enumerate().filter(|(_, it)| is_used(it));
        let mut entrants = Vec::from_iter(used.map(enter));
        loop {
            self.catch_up(&mut entrants, options);
            self.suspects
                .retain(|&option| entrants.iter().all(|it| it.option != option));
            let suspects = entrants.iter().filter(|it| it.gain.at_most(1.5) > 0.0);
            self.suspects.extend(suspects.map(|it| it.option));
            entrants.retain(|it| it.gain.at_most(2.0) > WORTH_A_BAN);
            entrants.sort_by(|one, other| other.gain.mean.total_cmp(&one.gain.mean));
            let (leader, played) = (entrants.first()?, self.baseline.len() as u64);
            // Doubling costs as much as all the fights so far, for the baseline and each entrant.
            let cost: u64 = self.baseline.iter().map(|(score, _)| score.work).sum();
            let room = (self.work_left / cost.max(1)).saturating_sub(1) as usize;
            let is_over = room == 0 || played >= most_fights || self.arena.cancel.is_set();
            if leader.gain.at_least(3.0) > WORTH_A_BAN || is_over {
                return is_worth_a_ban(leader.gain).then_some(leader.option);
            }
            entrants.truncate(room);
            self.extend_baseline(2 * played);
        }
    }

    /// The bans of the suspects of one kind, if together they clearly hurt. Two ways of wasting the
    /// same survival hide each other, since banning one leaves more for the other.
    fn hurting_together(&self, options: &[FreeOption]) -> Vec<Arc<Order>> {
        let baseline = self.baseline_scores();
        let hurt = |bans: &Vec<Arc<Order>>| {
            let (tactics, fights) = (self.tactics.and(bans, self.arena.matchup), baseline.len());
            let scores = self
                .arena
                .scores(&tactics, None, Stream::WarmUp, 0..fights as u64);
            is_worth_a_ban(Gain::of(&scores, &baseline))
        };
        let kinds: [fn(&Task) -> bool; 2] = [
            |it| matches!(it, Task::Dash(_) | Task::Surge | Task::Encourage),
            |it| matches!(it, Task::Use { .. }),
        ];
        let suspects = |is_of_kind: fn(&Task) -> bool| {
            let bans = self.suspects.iter().map(|&it| &options[it].ban);
            Vec::from_iter(bans.filter(|it| is_of_kind(&it.task)).cloned())
        };
        let mut groups = kinds.into_iter().map(suspects);
        groups
            .find(|bans| bans.len() > 1 && hurt(bans))
            .unwrap_or_default()
    }

    fn baseline_scores(&self) -> Vec<Score> {
        self.baseline.iter().map(|&(score, _)| score).collect()
    }

    fn extend_baseline(&mut self, fights: u64) {
        let play = |number| {
            let players = UsageRecorder(&self.tactics, Usage::default());
            let mut driver = Sampler::new(self.arena.dice(Stream::WarmUp, number), players);
            (self.arena.fight(&mut driver), driver.players.1)
        };
        let numbers = self.baseline.len() as u64..fights;
        let played: Vec<(Score, Usage)> = numbers.into_par_iter().map(play).collect();
        self.spend(played.iter().map(|(score, _)| score.work).sum());
        self.baseline.extend(played);
    }

    /// Has each entrant play the baseline's fights. One that its ban cannot change is not replayed.
    fn catch_up(&mut self, entrants: &mut [Entrant], options: &[FreeOption]) {
        let baseline = self.baseline_scores();
        let catch_up = |entrant: &mut Entrant| {
            let play = |number: usize| match &self.baseline[number] {
                (_, usage) if options[entrant.option].may_matter_in(usage) => {
                    self.arena
                        .play(&entrant.tactics, None, Stream::WarmUp, number as u64)
                }
                (score, _) => Score { work: 0, ..*score },
            };
            let numbers = entrant.scores.len()..baseline.len();
            let scores: Vec<Score> = numbers.into_par_iter().map(play).collect();
            entrant.scores.extend(&scores);
            entrant.gain = Gain::of(&entrant.scores, &baseline);
            Score::total(&scores).work
        };
        let work = entrants.par_iter_mut().map(catch_up).sum();
        self.spend(work);
    }

    fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

/// The options that were used in one fight.
#[derive(Default)]
struct Usage {
    intents: Vec<Intent<'static>>,
    has_errand: bool,
}

struct UsageRecorder<'a>(&'a Tactics, Usage);

impl Players for UsageRecorder<'_> {
    fn decide(&mut self, now: &PublicView, choice: &Choice) -> Option<Decision> {
        let (advice, usage) = (self.0.advise(now, choice)?, &mut self.1);
        usage.has_errand |= advice.reason == Reason::Errand;
        let used = match Intent::of(now, choice, advice.decision).map(|(_, intent)| intent) {
            Some(Intent::Use(offer, _)) => Intent::Use(offer, None),
            Some(Intent::Block(weapon)) => Intent::Block(weapon),
            Some(Intent::Deflect(weapon)) => Intent::Deflect(weapon),
            Some(Intent::Dodge(part)) => Intent::Dodge(part),
            Some(Intent::Dash) => Intent::Dash,
            Some(Intent::Surge) => Intent::Surge,
            Some(Intent::Encourage) => Intent::Encourage,
            _ => return Some(advice.decision),
        };
        if !usage.intents.contains(&used) {
            usage.intents.push(used);
        }
        Some(advice.decision)
    }

    fn listens(&self) -> bool {
        false
    }
}
