//! `show`: a monster's levels and cards, or a party, in English.

use std::path::PathBuf;

use super::options::any_source;
use super::{CommandResult, Failure, Output, notes};
use crate::format::file_kind;
use crate::format::vocabulary::Group;
use crate::monster::{Monster, Owner, Party};
use crate::text::{did_you_mean, name_key};
use crate::wording::{CardText, Wording, list, lower, survivor};

#[derive(clap::Args)]
pub(crate) struct Show {
    /// A monster's file, or the name of a bundled one. A party can be shown too
    #[arg(value_name = "MONSTER")]
    name: PathBuf,
    /// Only this card, of any sort
    #[arg(long, value_name = "NAME")]
    card: Option<String>,
}

impl Show {
    pub(crate) fn run(self, out: &mut Output) -> CommandResult {
        let source = any_source(&self.name)?;
        if self.card.is_none() && file_kind(&source) == Group::Party {
            return show_party(out, &Party::load(source).inspect(notes::on_party)?);
        }
        let monster = Monster::load(source).inspect(notes::on_monster)?;
        let words = Wording::of(&monster);
        let played = words
            .owners()
            .into_iter()
            .map(|owner| (words.card(owner), copies(&monster, owner)));
        let kit = words.own_kit().map(|kit| (words.kit_card(kit), 1));
        let printed = monster
            .release
            .cards()
            .map(|(deck, card)| (card.card_text(deck), card.copies));
        let mut cards: Vec<(CardText, usize)> = played.chain(kit).chain(printed).collect();
        if let Some(name) = &self.card {
            let help = did_you_mean(name, cards.iter().map(|(card, _)| card.title.as_str()));
            cards.retain(|(card, _)| name_key(&card.title) == name_key(name));
            if cards.is_empty() {
                return Err(Failure::WrongCall(format!(
                    "{} has no card called \"{name}\"; {help}",
                    monster.name
                )));
            }
        } else {
            show_levels(out, &monster)?;
        }
        for (index, (card, copies)) in cards.iter().enumerate() {
            if index > 0 {
                out.line("")?;
            }
            show_card(out, &monster, card, *copies)?;
        }
        if self.card.is_none() {
            show_booklet(out, &monster)?;
        }
        Ok(())
    }
}

fn show_levels(out: &mut Output, monster: &Monster) -> CommandResult {
    let (words, size) = (Wording::of(monster), monster.size);
    let author = monster
        .author
        .as_ref()
        .map(|author| format!(", by {author}"))
        .unwrap_or_default();
    out.heading(&monster.name)?;
    out.paragraph(
        "  ",
        &format!(
            "A {} on {} by {} spaces{author}.",
            lower(monster.kind),
            size.width,
            size.height
        ),
    )?;
    monster
        .flavor
        .iter()
        .try_for_each(|flavor| out.paragraph("  ", &format!("\"{flavor}\"")))?;
    words
        .blank_locations()
        .iter()
        .try_for_each(|note| out.paragraph("  ", note))?;
    for level in &monster.levels {
        out.line("")?;
        out.heading(&level.name)?;
        let deck = format!(
            "Health {}. Deck: {}.",
            level.printed_health(),
            words.deck(level)
        );
        let stats = format!(
            "Movement {}, toughness {}, speed {:+}, damage {:+}.",
            level.movement, level.toughness, level.speed, level.damage
        );
        [deck, stats]
            .iter()
            .chain(&words.setup(level))
            .try_for_each(|line| out.paragraph("  ", line))?;
    }
    out.line("")
}

fn show_booklet(out: &mut Output, monster: &Monster) -> CommandResult {
    let words = Wording::of(monster);
    for (keyword, meaning) in words.keywords() {
        out.line("")?;
        out.heading(format!("{keyword} (keyword)"))?;
        out.paragraph("  ", &meaning)?;
    }
    for passage in words.booklet() {
        out.line("")?;
        out.heading(&passage.title)?;
        passage
            .text
            .lines()
            .try_for_each(|line| out.paragraph("  ", line))?;
    }
    Ok(())
}

fn copies(monster: &Monster, owner: Owner) -> usize {
    match owner {
        Owner::Card(id) => monster.cards[id].copies.into(),
        Owner::HitLocation(id) => monster.hit_locations[id].copies.into(),
        _ => 1,
    }
}

fn show_card(out: &mut Output, monster: &Monster, card: &CardText, copies: usize) -> CommandResult {
    let copies = if copies > 1 {
        format!(", {copies} copies")
    } else {
        String::new()
    };
    out.heading(format_args!("{} ({}{copies})", card.title, card.sort))?;
    let width = out.stream.width - 2;
    card.lines
        .iter()
        .flat_map(|line| line.wrapped(width))
        .try_for_each(|row| out.line(format_args!("  {row}")))?;
    for zone in card.zones.iter().map(|&zone| &monster.zones[zone]) {
        out.paragraph(
            "  ",
            &format!("The {} (X), with the monster (M) facing up:", zone.title()),
        )?;
        zone.shape
            .iter()
            .try_for_each(|row| out.line(format_args!("    {row}")))?;
    }
    card.flavor
        .iter()
        .try_for_each(|flavor| out.paragraph("  ", &format!("\"{flavor}\"")))?;
    card.credit
        .iter()
        .try_for_each(|author| out.paragraph("  ", &format!("Card by {author}")))
}

fn show_party(out: &mut Output, party: &Party) -> CommandResult {
    out.heading(&party.name)?;
    party
        .flavor
        .iter()
        .try_for_each(|flavor| out.paragraph("  ", flavor))?;
    let actions = list(party.survival_actions.iter().map(lower), "and");
    out.paragraph(
        "  ",
        &format!(
            "Survival actions: {}.",
            if actions.is_empty() { "none" } else { &actions }
        ),
    )?;
    survivor::orders(party, None)
        .iter()
        .try_for_each(|orders| out.paragraph("  ", orders))?;
    for member in &party.survivors {
        out.line("")?;
        out.heading(&member.name)?;
        survivor::sheet(party, member)
            .iter()
            .try_for_each(|line| out.paragraph("  ", line))?;
    }
    Ok(())
}
