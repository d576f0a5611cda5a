//! What carries rules on the board: finding it, giving statuses, and taking things away.

use crate::engine::driver::PlayResult;
use crate::engine::fight::Fight;
use crate::engine::scope::Scope;
use crate::engine::showdown::{CauseOfDeath, Figure, Showdown, Token, TokenKind};
use crate::engine::{
    Actor, Carrier, Happening, LocationCopy, Object, PublicView, SurvivorId, SurvivorSet, Topics,
};
use crate::monster::{
    AbilityId, AbilityKind, CardPile, Destination, GearChange, LocationPile, Owner, Stat, Until,
};

impl PublicView<'_> {
    /// Calls `visit` with each carrier on the board, or held by one of `holders`, that has any of
    /// the `topics`. Kit that its holder cannot use is skipped.
    pub(in crate::engine) fn visit_carriers(
        &self,
        topics: Topics,
        holders: SurvivorSet,
        mut visit: impl FnMut(Carrier),
    ) {
        let (board, matchup, monster) = (self.board(), self.matchup, &*self.matchup.monster);
        let has_topics = |rules| Topics::on(rules).meets(topics);
        if matchup.placed_topics.meets(topics) {
            for card in board.locations.injuries.iter() {
                if has_topics(&matchup.location(card).rules) {
                    visit(Carrier::Location(card));
                }
            }
            for piece in &board.pieces {
                if has_topics(&monster.terrain[piece.kind].rules) {
                    visit(Carrier::Terrain(piece.kind, piece.at));
                }
                if let Some(state) = piece.state(matchup)
                    && has_topics(&monster.abilities[state].rules)
                {
                    visit(Carrier::State(state, piece.at));
                }
            }
            for (slot, minion) in board.minions() {
                if has_topics(&monster.minions[minion.kind].rules) {
                    visit(Carrier::Minion(slot, minion.kind));
                }
            }
        }
        let any_given = matchup.given_topics.meets(topics);
        for token in board
            .tokens
            .iter()
            .filter(|it| any_given && it.holder.is_none())
        {
            if let TokenKind::Status(rule) = token.kind
                && has_topics(&monster.abilities[rule].rules)
            {
                visit(Carrier::Unheld(rule));
            }
        }
        for who in holders.iter() {
            if any_given {
                for status in self.statuses(who) {
                    if has_topics(&monster.abilities[status].rules) {
                        visit(Carrier::Held(who, status));
                    }
                }
                for &(mark, its_rules) in &matchup.marks {
                    if board[who].stat(Stat::Mark(mark)) > 0
                        && has_topics(&monster.abilities[its_rules].rules)
                    {
                        visit(Carrier::Held(who, its_rules));
                    }
                }
            }
            for &(place, its_topics) in &matchup.kits[who.index()] {
                if its_topics.meets(topics) && self.can_use_kit(who, place) {
                    visit(Carrier::Held(
                        who,
                        matchup.survivor(who).kit[usize::from(place)],
                    ));
                }
            }
        }
    }

    pub(crate) fn statuses(self, who: SurvivorId) -> impl Iterator<Item = AbilityId> {
        self.board().tokens.of(who).filter_map(|token| {
            let TokenKind::Status(status) = token.kind else {
                return None;
            };
            Some(status)
        })
    }

    /// As [`Self::is_present`], for anything but an AI card.
    pub(in crate::engine) fn is_on_board(&self, carrier: Carrier) -> bool {
        let board = self.board();
        match carrier {
            Carrier::Card(_) => false,
            Carrier::Location(card) => {
                (board.locations.injuries | board.locations.drawn).contains(card)
                    || self.under_way.trap == Some(card)
            }
            Carrier::Minion(slot, kind) => {
                board.minion(slot).is_some_and(|minion| minion.kind == kind)
            }
            Carrier::Terrain(..) | Carrier::State(..) => self.piece_of(carrier).is_some(),
            Carrier::Unheld(rule) => board
                .tokens
                .iter()
                .any(|it| (it.holder, it.kind) == (None, TokenKind::Status(rule))),
            Carrier::Held(who, ability) => match self.matchup.monster.abilities[ability].kind {
                AbilityKind::Status | AbilityKind::Waiting => {
                    board.tokens.has(who, TokenKind::Status(ability))
                }
                AbilityKind::Mark(mark) => board[who].stat(Stat::Mark(mark)) > 0,
                _ => self
                    .place_in_kit(who, ability)
                    .is_some_and(|place| self.can_use_kit(who, place)),
            },
        }
    }

    /// The index of the piece of terrain that `carrier` is, or is the state of.
    pub(crate) fn piece_of(&self, carrier: Carrier) -> Option<usize> {
        let pieces = &self.board().pieces;
        pieces
            .iter()
            .position(|piece| piece.carries(carrier, self.matchup))
    }

    /// Where `carrier` is. A card or a hit location is where the monster is.
    pub(crate) fn figure_of(&self, carrier: Carrier) -> Option<Figure> {
        let board = self.board();
        match carrier {
            Carrier::Card(_) | Carrier::Location(_) | Carrier::Unheld(_) => {
                board.foe(Actor::Monster)
            }
            Carrier::Minion(slot, _) => board.figure(Actor::Minion(slot)),
            Carrier::Terrain(kind, at) => {
                Some(Figure::of_terrain(&self.matchup.monster.terrain[kind], at))
            }
            Carrier::State(state, at) => {
                let AbilityKind::State(kind) = self.matchup.monster.abilities[state].kind else {
                    return None;
                };
                Some(Figure::of_terrain(&self.matchup.monster.terrain[kind], at))
            }
            Carrier::Held(who, _) => Some(Figure::on(board[who].at)),
        }
    }

    pub(crate) fn distance_to(&self, carrier: Carrier, who: SurvivorId) -> Option<i32> {
        Some(self.figure_of(carrier)?.distance(self.board()[who].at))
    }
}

impl<'a> Fight<'a, Showdown> {
    /// Someone who has the status already is not given it again.
    pub(super) fn give_status(&mut self, who: SurvivorId, status: AbilityId) -> PlayResult {
        if self.board.tokens.has(who, TokenKind::Status(status)) {
            return Ok(());
        }
        self.add_token(Token::on(who, TokenKind::Status(status)));
        self.run_on_arrival(Carrier::Held(who, status), status, None)
    }

    /// Sets the `rule` of a `Later` step waiting, on the target if there is one.
    pub(super) fn set_waiting(&mut self, rule: AbilityId, until: Option<Until>, scope: &Scope) {
        let (holder, kind) = (self.living_target(scope), TokenKind::Status(rule));
        self.board
            .tokens
            .take(|it| (it.holder, it.kind) == (holder, kind));
        self.add_token(Token {
            holder,
            kind,
            amount: 1,
            ends: self.expiry(until, kind, scope),
        });
        self.tell(Happening::Waits(
            holder.map_or(Carrier::Unheld(rule), |who| Carrier::Held(who, rule)),
        ));
    }

    /// A `Send` of anything but an AI card.
    pub(in crate::engine) fn send_from_board(
        &mut self,
        object: Object,
        to: CardPile,
    ) -> PlayResult {
        match object {
            Object::Survivor(who) if self.lives(who) => self.kill(who, CauseOfDeath::Step)?,
            Object::Carrier(Carrier::Location(card)) => self.send_location(card, to),
            Object::Carrier(Carrier::Held(who, ability))
                if let Some(item) = self.now().place_in_kit(who, ability) =>
            {
                let now = self.now();
                if now.items(who).any(|it| it == item) {
                    self.board[who].archived |= 1 << item;
                    self.tell(Happening::GearChanged {
                        who,
                        item,
                        change: GearChange::Archive,
                        until: None,
                    });
                }
            }
            Object::Carrier(carrier) => self.remove_from_board(carrier, Destination::Archive)?,
            Object::Survivor(_) | Object::Monster | Object::Space(_) => {}
        }
        Ok(())
    }

    fn send_location(&mut self, card: LocationCopy, pile: CardPile) {
        let to = match pile {
            CardPile::Top => LocationPile::Top,
            CardPile::Deck | CardPile::Bottom => LocationPile::Deck,
            CardPile::Discard => LocationPile::Discard,
            CardPile::Aside | CardPile::InPlay | CardPile::Wounds | CardPile::Track(_) => {
                LocationPile::Aside
            }
            CardPile::Archive => LocationPile::Archive,
        };
        self.board.locations.move_to(card.into(), to);
        if pile == CardPile::InPlay {
            self.board.locations.aside -= card;
            self.board.locations.injuries |= card;
            self.tell(Happening::PersistentInjury(card));
        } else {
            self.tell(Happening::LocationsMoved {
                cards: card.into(),
                to,
            });
        }
    }

    /// Tells the driver that `carrier` has arrived, and runs the `play` of its `ability`.
    pub(in crate::engine) fn run_on_arrival(
        &mut self,
        carrier: Carrier,
        ability: AbilityId,
        target: Option<SurvivorId>,
    ) -> PlayResult {
        self.tell(Happening::Arrives(carrier));
        let (steps, scope): (_, Scope<'a>) = (
            &self.matchup.monster.abilities[ability].play,
            carrier.scope(target),
        );
        if steps.is_empty() {
            Ok(())
        } else {
            self.run_standalone(Owner::Ability(ability), steps, scope)
        }
    }

    /// A persistent injury goes to its deck's discard, or wherever `destination` says. A state
    /// takes its piece of terrain with it, and a mark all its tokens.
    pub(in crate::engine) fn remove_from_board(
        &mut self,
        carrier: Carrier,
        destination: Destination,
    ) -> PlayResult {
        if !self.now().is_present(carrier) {
            return Ok(());
        }
        match carrier {
            Carrier::Card(_) => {}
            Carrier::Location(card) => {
                let to = match destination {
                    Destination::Discard => LocationPile::Discard,
                    Destination::Archive => LocationPile::Archive,
                    Destination::ReturnToTop => LocationPile::Top,
                };
                self.board.locations.move_to(card.into(), to);
                self.tell(Happening::LocationsMoved {
                    cards: card.into(),
                    to,
                });
                return Ok(());
            }
            Carrier::Terrain(..) | Carrier::State(..) => {
                self.now()
                    .piece_of(carrier)
                    .into_iter()
                    .for_each(|piece| self.remove_piece(piece, None));
                return Ok(());
            }
            Carrier::Minion(slot, _) => self.board.minions[usize::from(slot)] = None,
            Carrier::Unheld(rule) | Carrier::Held(_, rule)
                if self.matchup.monster.abilities[rule].kind == AbilityKind::Waiting =>
            {
                self.board
                    .tokens
                    .take(|it| (it.holder, it.kind) == (carrier.holder(), TokenKind::Status(rule)));
                return Ok(());
            }
            Carrier::Unheld(_) => {}
            Carrier::Held(who, ability) => {
                match self.matchup.monster.abilities[ability].kind {
                    AbilityKind::Status => drop(self.board.tokens.take(|it| {
                        it.holder == Some(who) && it.kind == TokenKind::Status(ability)
                    })),
                    AbilityKind::Mark(mark) => {
                        self.board[who].add(
                            Stat::Mark(mark),
                            -crate::engine::showdown::survivors::state::MAX_STAT,
                        );
                    }
                    _ => {
                        self.board[who].archived |= self
                            .now()
                            .place_in_kit(who, ability)
                            .map_or(0, |place| 1 << place)
                    }
                }
            }
        }
        self.tell(Happening::Removed(carrier));
        // A status may have been what kept them from bleeding to death.
        carrier.holder().map_or(Ok(()), |who| self.bleed_out(who))
    }
}
