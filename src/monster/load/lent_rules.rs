//! Brings along the statuses and marks that borrowed kit gives, from the files that lend it.

use super::Loader;
use crate::format::{Argument, Term};
use crate::monster::{Ability, AbilityId, AbilityKind, MarkId, Monster, Rules};
use crate::text::name_key;

impl Loader {
    /// Gives each status and mark that the party names the rules that a lender wrote for it. The
    /// `monster` that is fought keeps any of its own that has the name.
    pub(super) fn borrow_statuses_and_marks(&mut self, lenders: &[Term], monster: &Monster) {
        let lent = |list: &'static str| {
            let lists = lenders.iter().filter_map(move |it| it.argument(list));
            lists.flat_map(Argument::terms)
        };
        let statuses = lent("statuses").map(|term| (term, false));
        let mut unused = Vec::from_iter(statuses.chain(lent("marks").map(|term| (term, true))));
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
        loaded.filter(|_| errors.is_empty()).unwrap_or(Ability {
            name: term.name().to_owned(),
            kind,
            rules: Rules::default(),
            play: Vec::new(),
            tags: Vec::new(),
            text: Some("Its rules need the monster that it comes from.".to_owned()),
            flavor: None,
            is_of_party: true,
            span: term.span,
        })
    }
}
