//! Brings along the statuses and marks that borrowed kit gives, from the files that lend it.

use super::Loader;
use crate::format::{Argument, Diagnostic, Term};
use crate::monster::{Ability, AbilityId, AbilityKind, MarkId, Monster, Party};
use crate::text::name_key;

impl Loader {
    /// Gives each status and mark that the party names the rules that a lender wrote for it. The
    /// `monster` that is fought keeps any of its own that has the name.
    pub(super) fn borrow_statuses_and_marks(&mut self, lenders: &[Term], monster: &Monster) {
        let statuses = lent("statuses", lenders).map(|term| (term, false));
        let mut unused =
            Vec::from_iter(statuses.chain(lent("marks", lenders).map(|term| (term, true))));
        let mut borrowed = Vec::new();
        // The rules of one may name another, so the search starts again after each.
        while let Some(index) = unused.iter().position(|&(term, is_mark)| match is_mark {
            true => self.party_mark(term, monster).is_some(),
            false => self.party_status(term).is_some(),
        }) {
            let (term, is_mark) = unused.remove(index);
            let key = (name_key(term.name()), is_mark);
            if borrowed.contains(&key) {
                continue;
            }
            borrowed.push(key);
            if let Some(mark) = self.party_mark(term, monster).filter(|_| is_mark) {
                let mark = self.lent_ability(term, AbilityKind::Mark(mark));
                self.abilities.push(mark);
            } else if let Some(status) = self.party_status(term) {
                self.abilities[status] = self.lent_ability(term, AbilityKind::Status);
            }
        }
    }

    fn party_status(&self, term: &Term) -> Option<AbilityId> {
        self.abilities.ids().find(|&id| {
            let ability = &self.abilities[id];
            ability.is_of_party
                && ability.kind == AbilityKind::Status
                && name_key(&ability.name) == name_key(term.name())
        })
    }

    fn party_mark(&self, term: &Term, monster: &Monster) -> Option<MarkId> {
        let marks = &self.names.marks;
        let mut of_party = marks.ids().skip(monster.own_marks);
        of_party.find(|&id| name_key(&marks[id]) == name_key(term.name()))
    }

    /// Rules that need their own monster, as by naming its zones, cannot be played against another.
    /// They become words, which every figure names as left out.
    fn lent_ability(&mut self, term: &Term, kind: AbilityKind) -> Ability {
        let earlier = std::mem::take(&mut self.errors);
        let loaded = term.bind().map(|record| self.ability(term, record, kind));
        let errors = std::mem::replace(&mut self.errors, earlier);
        loaded
            .filter(|_| errors.is_empty())
            .unwrap_or_else(|| Ability {
                text: Some("Its rules need the monster that it comes from.".to_owned()),
                ..self.blank_ability(term.name(), kind, term.span)
            })
    }
}

/// An error for each status or mark that `party` has borrowed, and that a second lender defines
/// too.
pub(super) fn twice_defined(party: &Party) -> impl Iterator<Item = Diagnostic> {
    let files = &party.files;
    let own = party.monster.abilities.iter().filter(|it| it.is_of_party);
    own.filter_map(move |ability| {
        let list = match ability.kind {
            AbilityKind::Status => "statuses",
            AbilityKind::Mark(_) => "marks",
            AbilityKind::State(_)
            | AbilityKind::Waiting
            | AbilityKind::Personal
            | AbilityKind::Weapon
            | AbilityKind::Gear => return None,
        };
        let is_namesake = |term: &&Term| name_key(term.name()) == name_key(&ability.name);
        let second = lent(list, &files.libraries).filter(is_namesake).nth(1)?;
        let first = &files.sources.get(ability.span.source).name;
        let message = format!(
            "the party's kit uses \"{}\", which {first} defines too",
            ability.name
        );
        let error = files.sources.error(second.span, "repeated-name", message);
        Some(error.help("rename one of them, or take a library out of `libraries`"))
    })
}

/// The records in one `list` of each of the `lenders`.
fn lent<'a>(list: &'static str, lenders: &'a [Term]) -> impl Iterator<Item = &'a Term> {
    let lists = lenders.iter().filter_map(move |it| it.argument(list));
    lists.flat_map(Argument::terms)
}
