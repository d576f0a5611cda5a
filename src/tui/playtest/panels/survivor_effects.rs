//! What the fight has done to a survivor, in a few words for each thing.

use crate::engine::{Carrier, FightView, Impairment, SurvivorId, TokenKind};
use crate::monster::{AbilityId, Period, Stat};
use crate::wording::{Narrator, Wording, count, impairment_of};

/// The survivor's statuses and marks, such as "Encased (2 tokens)" and "3 wax".
pub(super) fn statuses_and_marks(now: FightView, who: SurvivorId) -> Vec<String> {
    let monster = &now.matchup.monster;
    let statuses = now.statuses(who).map(|status| {
        with_tokens(now, who, status).unwrap_or_else(|| monster.abilities[status].name.clone())
    });
    let marks = monster.names.marks.entries().filter_map(|(mark, name)| {
        let held = now.board()[who].stat(Stat::Mark(mark));
        (held > 0).then(|| format!("{held}\u{a0}{name}"))
    });
    statuses.chain(marks).collect()
}

/// The name of something that they hold and the tokens on it, if there are any.
fn with_tokens(now: FightView, who: SurvivorId, held: AbilityId) -> Option<String> {
    let tokens = now.board().tokens.kept_on(Carrier::Held(who, held));
    let name = &now.matchup.monster.abilities[held].name;
    (tokens > 0).then(|| format!("{name} ({})", count(tokens, "token")))
}

/// All that the columns of the survivors' table do not show.
pub(super) fn lasting_effects(now: FightView, who: SurvivorId) -> Vec<String> {
    let (board, sheet, narrator) = (now.board(), now.matchup.survivor(who), Narrator::of(now));
    if let Some(death) = narrator.death(who) {
        return vec![format!("of {death}")];
    }
    let mut effects = statuses_and_marks(now, who);
    for stat in Stat::PLAIN
        .into_iter()
        .filter(|it| !matches!(it, Stat::Survival | Stat::Insanity | Stat::Bleeding))
    {
        let by = now.stat(who, stat) - i32::from(sheet.stats[stat.index()]);
        effects.extend(
            (by != 0).then(|| format!("{by:+} {}", Wording::of(&now.matchup.monster).stat(stat))),
        );
    }
    let impairments = Impairment::ALL.into_iter().filter(|&it| board[who].is(it));
    effects.extend(impairments.map(|it| impairment_of(it).to_owned()));
    for token in board.tokens.of(who) {
        if let TokenKind::Modifier(attribute) = token.kind {
            effects.push(narrator.gained_modifier(Some(who), attribute, token.amount.into()));
        }
    }
    effects.extend((0..sheet.kit.len() as u8).flat_map(|place| state_of_kit(now, who, place)));
    let guard = [
        ("blocks", board[who].block),
        ("deflects", board[who].deflect),
    ];
    effects.extend(
        guard
            .iter()
            .filter(|&&(_, hits)| hits > 0)
            .map(|(verb, hits)| format!("{verb} {hits}")),
    );
    effects.extend((board.controller == Some(who)).then(|| "controller".to_owned()));
    effects
}

fn state_of_kit(now: FightView, who: SurvivorId, place: u8) -> Vec<String> {
    let (sheet, kit) = (now.matchup.survivor(who), now.kit(who, place));
    let (name, id) = (&kit.name, sheet.kit[usize::from(place)]);
    if now.is_archived(who, place) {
        return vec![format!("{name} archived")];
    }
    let mut states = Vec::from_iter(with_tokens(now, who, id));
    let is_weapon = usize::from(place) < sheet.weapons.len();
    if let Some((_, at)) = now
        .board()
        .tokens
        .dropped_by(who)
        .find(|&(item, _)| item == place)
    {
        states.push(format!("{name} lies on {at}"));
    } else if !now.can_use_kit(who, place) || (is_weapon && now.range(who, place).is_none()) {
        states.push(format!("{name} unusable"));
    }
    let mut limits = kit.rules.terms().filter_map(|terms| terms.limit);
    if let Some(limit) = limits.find(|&it| now.is_used_up(Carrier::Held(who, id), it, Some(who))) {
        states.push(match limit.period {
            Period::Fight => format!("{name} used"),
            Period::Round => format!("{name} used this round"),
            Period::Attack => format!("{name} used this attack"),
        });
    }
    let tags = now.matchup.monster.names.tags.entries();
    let gained =
        tags.filter(|&(tag, _)| now.board().tokens.has(who, TokenKind::Tagged(place, tag)));
    states.extend(gained.map(|(_, tag)| format!("{name} tagged {tag}")));
    states
}
