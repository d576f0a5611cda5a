//! Loads steps.

use super::Loader;
use crate::format::vocabulary::{GearChangeWord, PickRecord, RowRecord, StepWord};
use crate::format::{Argument, Term};
use crate::monster::StepKind::{Board, OnTarget};
use crate::monster::{
    Amount, AttackProfile, BoardStep, CardKind, CardMove, CardPile, DeckName, Destination, Filter,
    GearChange, InPile, Name, Noun, Pick, Property, Row, Stat, Step, StepKind, Subject,
    SurvivalAction, TargetStep, Things, WhichCards, WhichGear, nested_steps,
};

impl Loader {
    /// A step that could not be read has been reported, and is left out.
    pub(super) fn steps(&mut self, steps: Argument) -> Vec<Step> {
        let step = |term: &Term| {
            Some(Step {
                kind: self.unless_absent(|loader| loader.step(term))?,
                span: term.span,
            })
        };
        steps.terms().filter_map(step).collect()
    }

    pub(super) fn optional_steps(&mut self, steps: Argument) -> Option<Vec<Step>> {
        steps.given().map(|steps| self.steps(steps))
    }

    fn step(&mut self, term: &Term) -> Option<StepKind> {
        let table_row = |row: Argument| row.given().map(|row| row.whole() as u8);
        let word = term.bind()?;
        Some(match word {
            StepWord::BasicAction => StepKind::BasicAction,
            StepWord::DrawAi => StepKind::DrawAi,
            StepWord::Instinct => StepKind::Instinct,
            StepWord::Perform(card) => StepKind::Perform(self.id(card)),
            StepWord::PutInPlay(card) => StepKind::PutInPlay(self.id(card)),
            StepWord::Signal(signal) => StepKind::Signal(self.id(signal)),
            StepWord::Charge(track) => StepKind::Charge(self.id(track)),
            StepWord::Release(track) => StepKind::Release(self.id(track)),
            StepWord::Shuffle => StepKind::Shuffle,
            StepWord::Discard => StepKind::Leave(Destination::Discard),
            StepWord::Archive => StepKind::Leave(Destination::Archive),
            StepWord::ReturnToTop => StepKind::Leave(Destination::ReturnToTop),
            StepWord::DiscardMoods => StepKind::DiscardMoods,
            StepWord::Heal(amount) => StepKind::Heal(self.amount(amount)),
            StepWord::WoundSelf(amount) => StepKind::WoundSelf(self.amount(amount)),
            StepWord::AddCounter(counter, amount) => {
                StepKind::AddCounter(self.id(counter), self.amount(amount))
            }
            StepWord::ClearCounter(counter) => {
                let counter = self.id(counter);
                StepKind::AddCounter(counter, Amount::all_of(counter))
            }
            StepWord::If { when, then, r#else } => StepKind::If {
                when: self.written_condition(when)?,
                then: self.steps(then),
                otherwise: self.steps(r#else),
            },
            StepWord::Roll(rows) => StepKind::Roll(self.rows(rows, term), None),
            StepWord::RollPlus { add, rows } => {
                StepKind::Roll(self.rows(rows, term), Some(self.amount(add)))
            }
            StepWord::Choose(options) => StepKind::Choose(self.options(options, term)),
            StepWord::Note(text) => StepKind::Note(text.text().to_owned()),
            StepWord::Text(text) => StepKind::Text(text.text().to_owned()),
            StepWord::Says(text, play) if play.items().is_empty() => {
                StepKind::Text(text.text().to_owned())
            }
            StepWord::Says(text, play) => StepKind::Says(text.text().to_owned(), self.steps(play)),
            StepWord::MoveCards {
                which,
                from,
                to,
                count,
                reveal,
            } => card_move_step(self.card_move([which, from, to, count, reveal])?),
            StepWord::Each { of, play, r#else } => {
                each(self.things(of)?, self.steps(play), self.steps(r#else))
            }
            StepWord::Send { what, to } => self.send(what, to)?,
            StepWord::Act { who, on_target } => StepKind::Act {
                who: self.things_among(who, "Act", "perform anything")?,
                on_target: on_target.flag(),
            },
            StepWord::MinionsAct => StepKind::Act {
                who: Things::Of(Noun::Minions, Vec::new()),
                on_target: false,
            },
            StepWord::PutTokens { on, amount } => StepKind::PutTokens(
                self.things_among(on, "PutTokens", "hold tokens")?,
                self.amount(amount),
            ),
            StepWord::Remember(amount) => StepKind::Remember(self.amount(amount)),
            StepWord::Repeat(times, play) => StepKind::Repeat(self.amount(times), self.steps(play)),
            StepWord::Keyword(name) => self.keyword_step(name, None)?,
            StepWord::KeywordWith(name, x) => {
                let x = self.amount(x);
                self.keyword_step(name, Some(x))?
            }
            StepWord::Reveal(deck) => match deck.word()? {
                DeckName::Ai => StepKind::Reveal,
                DeckName::HitLocations => Board(BoardStep::Scout(DeckName::HitLocations, 1)),
            },
            StepWord::Flip(card) => StepKind::Flip(self.id(card)),
            StepWord::MonsterDies => StepKind::MonsterDies,
            StepWord::Cancel => StepKind::Cancel,

            StepWord::PickTarget(lines) => {
                Board(BoardStep::PickTarget(self.lines_or_default(lines, term)))
            }
            StepWord::ForEach { who, play, r#else } => Board(BoardStep::ForEach {
                who: self.filters(who.items()),
                play: self.steps(play),
                otherwise: self.steps(r#else),
            }),
            StepWord::Flow => Board(BoardStep::Flow),
            StepWord::Move {
                to,
                spaces,
                on_collision,
                carrying,
            } => Board(BoardStep::Move {
                to: self.heading(to)?,
                spaces: self.optional_amount(spaces),
                on_collision: self.steps(on_collision),
                carrying: carrying.flag(),
            }),
            StepWord::Turn(way) => Board(BoardStep::Turn(way.word()?)),
            StepWord::MonsterGains { modifier, until } => {
                let modifiers = self.modifier(modifier.word()?)?;
                Board(BoardStep::MonsterGains {
                    modifier: self.token_modifiers(modifiers, modifier).pop()?,
                    until: until.word(),
                })
            }
            StepWord::MonsterFalls => Board(BoardStep::MonsterFalls),
            StepWord::MoveLocation {
                which,
                to,
                from,
                count,
            } => Board(BoardStep::MoveLocation {
                which: self.which_locations(which)?,
                to: to.word()?,
                from: from.word(),
                count: self.optional_amount(count),
            }),
            StepWord::DrawLocation => Board(BoardStep::DrawLocation),
            StepWord::Spawn { minion, count, at } => Board(BoardStep::Spawn {
                minion: self.id(minion),
                count: self.amount(count),
                at: self.place(at),
            }),
            StepWord::Put { what, at } => Board(BoardStep::Put {
                what: self.thing(what)?,
                at: self.place(at)?,
            }),
            StepWord::Land(on) => Board(BoardStep::Land(self.things_among(
                on,
                "Land",
                "be landed on",
            )?)),
            StepWord::Slide { what, spaces, way } => Board(BoardStep::Slide {
                what: self.things_among(what, "Slide", "slide")?,
                spaces: self.amount(spaces),
                way: self.way(way)?,
            }),
            StepWord::LeaveBoard { stays } => Board(BoardStep::LeaveBoard {
                stays: stays.flag(),
            }),
            StepWord::LineUp { with, so_that } => Board(BoardStep::LineUp {
                with: self.things_among(with, "LineUp", "be lined up with")?,
                so_that: self.space_filters(so_that),
            }),
            StepWord::TargetAll(who) => Board(BoardStep::TargetAll(self.filters(who.items()))),
            StepWord::Later { rule, until, every } => Board(BoardStep::Later {
                rule: self.waiting_rule(rule, every.flag())?,
                until: until.word(),
            }),
            StepWord::End(what) => Board(BoardStep::End(what.word()?)),
            StepWord::SetState { to, all } => {
                let state = self.state(to.text(), to.span);
                Board(BoardStep::SetState {
                    terrain: state.kind,
                    state: state.state?,
                    all: all.flag(),
                })
            }
            StepWord::AddTokens(amount) => match self.card_tokens(term.span) {
                Some(counter) => StepKind::AddCounter(counter, self.amount(amount)),
                None => Board(BoardStep::AddTokens(self.amount(amount))),
            },
            StepWord::ClearMonsterTokens { sign, of, count } => {
                Board(BoardStep::ClearMonsterTokens {
                    of: of.word(),
                    sign: sign.word()?,
                    count: self.optional_amount(count),
                })
            }
            StepWord::ShuffleDeck(deck) => match deck.word()? {
                DeckName::Ai => StepKind::ShuffleAiDeck,
                DeckName::HitLocations => Board(BoardStep::ShuffleLocations),
            },
            StepWord::Scout(deck, cards) => {
                Board(BoardStep::Scout(deck.word()?, cards.whole() as usize))
            }
            StepWord::Calm => Board(BoardStep::Calm),
            StepWord::Change(amount) => Board(BoardStep::Change(self.amount(amount))),
            StepWord::Redirect(part) => Board(BoardStep::Redirect(part.word()?)),
            StepWord::Reroll => Board(BoardStep::Reroll),
            StepWord::AddDice(amount) => Board(BoardStep::AddDice(self.amount(amount))),
            StepWord::Award {
                count,
                from,
                resource,
            } => Board(BoardStep::Award {
                count: self.amount(count),
                from: from.word()?,
                resource: resource.optional_text(),
            }),
            StepWord::EndShowdown => Board(BoardStep::EndShowdown),
            StepWord::PlaceTerrain(terrain) => Board(BoardStep::PlaceTerrain(self.id(terrain))),
            StepWord::RemoveTerrain(name) => Board(BoardStep::RemoveTerrain {
                pieces: self.terrain_ref(name.text(), name.span),
                all: false,
            }),
            StepWord::RemoveAllTerrain(name) => Board(BoardStep::RemoveTerrain {
                pieces: self.terrain_ref(name.text(), name.span),
                all: true,
            }),

            StepWord::MoveAndAttack {
                speed,
                accuracy,
                damage,
                reach,
                location,
                ignores_armor,
                after_hit,
                before_damage,
                after_damage,
                after_each_hit,
                before_each_damage,
                fixed_damage,
                modifiers,
            }
            | StepWord::Attack {
                speed,
                accuracy,
                damage,
                reach,
                location,
                ignores_armor,
                after_hit,
                before_damage,
                after_damage,
                after_each_hit,
                before_each_damage,
                fixed_damage,
                modifiers,
            } => OnTarget(TargetStep::Attack(Box::new(AttackProfile {
                moves: matches!(word, StepWord::MoveAndAttack { .. }),
                speed: self.amount(speed),
                accuracy: accuracy.whole(),
                damage: self.amount(damage),
                reach: reach.whole(),
                location: location.word(),
                ignores_armor: ignores_armor.flag(),
                after_hit: self.steps(after_hit),
                before_damage: self.steps(before_damage),
                after_damage: self.steps(after_damage),
                after_each_hit: self.steps(after_each_hit),
                before_each_damage: self.steps(before_each_damage),
                fixed_damage: fixed_damage.flag(),
                modifiers: self.modifiers(modifiers),
            }))),
            StepWord::BasicActionOnTarget { modifiers } => {
                OnTarget(TargetStep::BasicActionOnTarget(self.modifiers(modifiers)))
            }
            StepWord::Suffer {
                damage,
                location,
                ignores_armor,
                hits,
                everywhere,
            } => OnTarget(TargetStep::Suffer {
                hits: self.optional_amount(hits),
                everywhere: everywhere.flag(),
                damage: self.amount(damage),
                location: location.word(),
                ignores_armor: ignores_armor.flag(),
            }),
            StepWord::BrainDamage(amount) => OnTarget(TargetStep::BrainDamage(self.amount(amount))),
            StepWord::Bleed(amount) => OnTarget(TargetStep::Gain {
                stat: Some(Stat::Bleeding),
                amount: self.count(amount),
                until: None,
                is_permanent: false,
            }),
            StepWord::Knockback(amount) => {
                OnTarget(TargetStep::Knockback(self.amount(amount), None))
            }
            StepWord::Push { spaces, way } => OnTarget(TargetStep::Knockback(
                self.amount(spaces),
                Some(self.way(way)?),
            )),
            StepWord::KnockDown => OnTarget(TargetStep::KnockDown),
            StepWord::Deflect(hits) => OnTarget(TargetStep::Deflect(self.amount(hits))),
            StepWord::Bash => OnTarget(TargetStep::Bash),
            StepWord::Grab => OnTarget(TargetStep::Grab),
            StepWord::Doom => OnTarget(TargetStep::Doom),
            StepWord::TakeControl => OnTarget(TargetStep::TakeControl),
            StepWord::EndFrenzy => OnTarget(TargetStep::EndFrenzy),
            StepWord::LosePriority => OnTarget(TargetStep::LosePriority),
            StepWord::PriorityTarget => OnTarget(TargetStep::PriorityTarget),
            StepWord::SevereInjury { location, row } => OnTarget(TargetStep::SevereInjury {
                location: location.word(),
                row: table_row(row),
            }),
            StepWord::BrainTrauma { row } => OnTarget(TargetStep::BrainTrauma {
                row: table_row(row),
            }),
            StepWord::SetArmor { location, to } => OnTarget(TargetStep::SetArmor {
                location: location.word(),
                to: to.whole() as i16,
            }),
            StepWord::Gain {
                stat,
                amount,
                until,
                permanent,
            } => OnTarget(TargetStep::Gain {
                stat: if stat.word_name() == "That" {
                    None
                } else {
                    Some(self.stat(stat)?)
                },
                amount: self.amount(amount),
                until: until.word(),
                is_permanent: permanent.flag(),
            }),
            StepWord::Give(status) => OnTarget(TargetStep::Give(self.id(status))),
            StepWord::Remove(status) => OnTarget(TargetStep::Remove(self.id(status))),
            StepWord::Grant { modifiers, until } => {
                let loaded = self.modifiers(modifiers);
                OnTarget(TargetStep::Grant {
                    modifiers: self.token_modifiers(loaded, modifiers),
                    until: until.word(),
                })
            }
            StepWord::Kill => OnTarget(TargetStep::Kill),
            StepWord::Stand => OnTarget(TargetStep::Stand),
            StepWord::Block(hits) => OnTarget(TargetStep::Block(self.amount(hits))),
            StepWord::ClearTokens { stat, sign, count } => OnTarget(TargetStep::ClearTokens {
                count: self.optional_amount(count),
                stat: self.stat(stat),
                sign: sign.word()?,
            }),
            StepWord::HealInjuries { location } => {
                OnTarget(TargetStep::HealInjuries(location.word()))
            }
            StepWord::AddArmor { amount, location } => OnTarget(TargetStep::AddArmor {
                amount: self.amount(amount),
                location: location.word(),
            }),
            StepWord::ChangeGear {
                which,
                tagged,
                change,
                until,
            } => OnTarget(TargetStep::ChangeGear {
                which: which.word()?,
                tagged: self.optional_id(tagged),
                change: self.gear_change(change)?,
                until: until.word(),
            }),
            StepWord::MayMove {
                spaces,
                straight,
                way,
                must,
            } => OnTarget(TargetStep::MayMove {
                way: self.way(way),
                must: must.flag(),
                spaces: self.optional_amount(spaces),
                straight: straight.flag(),
            }),
            StepWord::MakeAttack { hits } => {
                OnTarget(TargetStep::MakeAttack(self.optional_amount(hits)))
            }
            StepWord::MayTake { action, free } => OnTarget(TargetStep::MayTake {
                action: self.action_to_take(action)?,
                is_free: free.flag(),
            }),
            StepWord::SwapWith(who) => OnTarget(TargetStep::SwapWith(self.filters(who.items()))),
            StepWord::Retarget => OnTarget(TargetStep::Retarget),
        })
    }

    fn action_to_take(&mut self, written: Argument) -> Option<SurvivalAction> {
        let action = written.word()?;
        if action == SurvivalAction::Dodge {
            let help = "use `Change(-1)` in a trigger on `Before(MonsterHits)`, or `ExtraUses`";
            self.report(
                written.span,
                "bad-value",
                "a step has no hit to dodge",
                help,
            );
        }
        Some(action)
    }

    fn keyword_step(&mut self, name: Argument, x: Option<Amount>) -> Option<StepKind> {
        let load = |loader: &mut Self, play: Argument| Some(loader.steps(play));
        let (name, play) = self.keyword(name.text(), name.span, "play", load)?;
        Some(StepKind::Keyword { name, x, play })
    }

    /// Loads things for a `step` that only some nouns can `undergo`.
    fn things_among(&mut self, written: Argument, step: &str, undergo: &str) -> Option<Things> {
        let nouns = Noun::fit_for(step).unwrap_or(&Noun::ALL);
        let things = self.things(written)?;
        let unfit = match things.noun() {
            _ if things == Things::Monster => "the monster".to_owned(),
            Some(noun) if !nouns.contains(&noun) => noun.name(),
            Some(_) | None => return Some(things),
        };
        let help = format!(
            "use {}",
            Vec::from_iter(nouns.iter().map(|it| it.name())).join(", ")
        );
        self.report(
            written.span,
            "bad-value",
            format!("{unfit} cannot {undergo}"),
            help,
        );
        None
    }

    /// A `Send`, as the step that says the same if there is one.
    fn send(&mut self, what: Argument, to: Argument) -> Option<StepKind> {
        let (things, pile) = (
            self.things_among(what, "Send", "be sent away")?,
            self.card_pile(to)?,
        );
        let is_a_pile_of = |noun| match pile {
            CardPile::Archive | CardPile::Discard => true,
            CardPile::Deck | CardPile::Top | CardPile::Aside | CardPile::InPlay => {
                matches!(noun, Noun::Cards | Noun::Locations)
            }
            CardPile::Bottom | CardPile::Wounds | CardPile::Track(_) => noun == Noun::Cards,
        };
        if let Some(noun) = things.noun().filter(|&noun| !is_a_pile_of(noun)) {
            let message = format!("{} cannot go to `{}`", noun.name(), to.word_name());
            self.report(to.span, "bad-value", message, "leave out `to`");
        }
        let change = |which, tagged| {
            OnTarget(TargetStep::ChangeGear {
                which,
                tagged,
                change: GearChange::Archive,
                until: None,
            })
        };
        Some(match (things.filtered(), pile) {
            (Some((Noun::Terrain, &[Filter::Named(Name::Terrain(pieces))])), _) => {
                Board(BoardStep::RemoveTerrain { pieces, all: true })
            }
            (Some((Noun::Statuses, &[Filter::Named(Name::Status(status))])), _) => {
                OnTarget(TargetStep::Remove(status))
            }
            (Some((Noun::Cards, [Filter::Is(Property::Mood)])), CardPile::Discard) => {
                StepKind::DiscardMoods
            }
            (Some((Noun::Cards, &[Filter::In(InPile::Track(track))])), CardPile::Discard) => {
                StepKind::Release(track)
            }
            (Some((Noun::Cards, [filter])), to) if let Some(which) = filter.which_cards() => {
                StepKind::MoveCards(Box::new(CardMove {
                    which,
                    from: CardPile::InPlay,
                    to,
                    count: None,
                    reveal: None,
                }))
            }
            (Some((Noun::Gear, [Filter::Chosen])), _) => change(WhichGear::Chosen, None),
            (
                Some((
                    Noun::Gear,
                    &[Filter::Chosen, Filter::Tagged(tag)] | &[Filter::Tagged(tag), Filter::Chosen],
                )),
                _,
            ) => change(WhichGear::Chosen, Some(tag)),
            _ => StepKind::Send(things, pile),
        })
    }

    fn card_move(&mut self, [which, from, to, count, reveal]: [Argument; 5]) -> Option<CardMove> {
        self.refuse_archive(from);
        let card_move = CardMove {
            which: self.which_cards(which)?,
            from: self.card_pile(from)?,
            to: self.card_pile(to)?,
            count: self.optional_amount(count),
            reveal: reveal.given().map(|cards| cards.whole() as usize),
        };
        if card_move.reveal.is_some() && !matches!(card_move.from, CardPile::Deck | CardPile::Top) {
            self.report(
                reveal.span,
                "bad-value",
                "only the deck has cards to reveal",
                "write `from: Deck`, or remove `reveal`",
            );
        }
        Some(card_move)
    }

    fn gear_change(&mut self, change: Argument) -> Option<GearChange> {
        Some(match change.word()? {
            GearChangeWord::Archive => GearChange::Archive,
            GearChangeWord::Disable => GearChange::Disable,
            GearChangeWord::Enable => GearChange::Enable,
            GearChangeWord::Tag(tag) => GearChange::Tag(self.id(tag)),
        })
    }

    fn rows(&mut self, rows: Argument, roll: &Term) -> Vec<Row> {
        let mut written = rows.words::<RowRecord<Argument>>();
        let has_bad_face = written.any(|row| row.from.is_bad() || row.to.is_bad());
        let row = |row: RowRecord<Argument>| Row {
            from: row.from.whole() as u8,
            to: row.to.whole() as u8,
            then: self.steps(row.then),
        };
        let mut rows: Vec<Row> = rows.words().map(row).collect();
        rows.sort_by_key(|row| row.from);
        if let Some(problem) = problem_with(&rows).filter(|_| !has_bad_face) {
            let help = "make the rows cover 1 to 10 exactly once";
            self.report(roll.span, "bad-roll", problem, help);
        }
        rows
    }

    fn options(&mut self, options: Argument, choose: &Term) -> Vec<Pick> {
        const MAX_OPTIONS: usize = 99;
        if options.is_empty_list() {
            let help = format!("write it as {}", choose.word.example());
            self.report(
                choose.span,
                "bad-value",
                "there is nothing to choose from",
                help,
            );
        }
        self.limit_items(options, MAX_OPTIONS, "options");
        let option = |option: PickRecord<Argument>| Pick {
            label: option.label.text().to_owned(),
            cost: self.cost(option.cost),
            then: self.steps(option.then),
        };
        options.words().map(option).collect()
    }

    /// The lines of a `PickTarget`, where `[]` stands for the monster's `default_target`.
    fn lines_or_default(&mut self, lines: Argument, step: &Term) -> Vec<Vec<Filter>> {
        if !lines.is_empty_list() {
            return self.target_lines(lines);
        }
        if self.default_target.is_empty() && !self.is_library {
            let message = "`PickTarget([])` uses the monster's default target, and it has none";
            let help = "give the monster a `default_target`, or write lines here, as in \
                [[Closest, Threat]]";
            self.report(step.span, "bad-value", message, help);
        }
        self.default_target.clone()
    }
}

/// An `Each`, as a `ForEach` if that says the same. A `ForEach` leaves `That` as it is.
fn each(of: Things, play: Vec<Step>, otherwise: Vec<Step>) -> StepKind {
    let names_that = |step: &&Step| step.describe().reads().contains(&Subject::That);
    match of.filtered() {
        Some((Noun::Survivors, who)) if !nested_steps([&play[..]]).iter().any(names_that) => {
            Board(BoardStep::ForEach {
                who: who.to_vec(),
                play,
                otherwise,
            })
        }
        _ => StepKind::Each {
            of,
            play,
            otherwise,
        },
    }
}

/// A `MoveCards`, as the step that says the same if there is one.
fn card_move_step(moving: CardMove) -> StepKind {
    match (moving.which, moving.from, moving.to, &moving.count) {
        (WhichCards::All, CardPile::Track(track), CardPile::Discard, None) => {
            StepKind::Release(track)
        }
        (WhichCards::Kind(CardKind::Mood), CardPile::InPlay, CardPile::Discard, None) => {
            StepKind::DiscardMoods
        }
        _ => StepKind::MoveCards(Box::new(moving)),
    }
}

/// Why the rows of a `Roll` do not cover each face of a d10 exactly once.
fn problem_with(rows: &[Row]) -> Option<String> {
    if let Some(Row { from, to, .. }) = rows.iter().find(|row| row.from > row.to) {
        return Some(format!("a row runs backward, from {from} to {to}"));
    }
    (1..=10).find_map(|face| {
        let covering = rows
            .iter()
            .filter(|row| (row.from..=row.to).contains(&face));
        match covering.count() {
            0 => Some(format!("no row covers a roll of {face}")),
            1 => None,
            _ => Some(format!("more than one row covers a roll of {face}")),
        }
    })
}
