//! Writes the card for each record of a monster: AI cards, hit locations, minions and terrain.

use super::steps::CardWriter;
use super::{CardText, LineKind, Wording, capitalized, count, list, lower};
use crate::monster::{Card, CardId, CardKind, HitLocation, Minion, Owner, Terrain};

impl<'a> Wording<'a> {
    /// Every record that makes a card, in the order that they are best read.
    pub(crate) fn owners(self) -> Vec<Owner> {
        let monster = self.monster;
        let mut owners = vec![Owner::BasicAction];
        owners.extend(monster.instinct.as_ref().map(|_| Owner::Instinct));
        let mut cards: Vec<CardId> = monster.cards.ids().collect();
        cards.sort_by_key(|&card| monster.cards[card].tier);
        owners.extend(cards.into_iter().map(Owner::Card));
        owners.extend(monster.hit_locations.ids().map(Owner::HitLocation));
        owners.extend(monster.minions.ids().map(Owner::Minion));
        owners.extend(monster.terrain.ids().map(Owner::Terrain));
        owners
    }

    pub(crate) fn title(self, owner: Owner) -> &'a str {
        let monster = self.monster;
        match owner {
            Owner::Card(card) => &monster.cards[card].name,
            Owner::BasicAction => "Basic action",
            Owner::Instinct => monster
                .instinct
                .as_ref()
                .map_or("Instinct", |instinct| &instinct.name),
            Owner::HitLocation(location) => &monster.hit_locations[location].name,
            Owner::Minion(minion) => &monster.minions[minion].name,
            Owner::Terrain(terrain) => &monster.terrain[terrain].name,
        }
    }

    pub(crate) fn card(self, owner: Owner) -> CardText {
        let monster = self.monster;
        let mut writer = CardWriter::new(
            self,
            if matches!(owner, Owner::Minion(_)) {
                "minion"
            } else {
                "monster"
            },
        );
        let (sort, flavor, credit) = match owner {
            Owner::Card(id) => {
                let card = &monster.cards[id];
                writer.ai_card(card);
                let kind = if card.kind == CardKind::Normal {
                    String::new()
                } else {
                    format!(" {}", lower(card.kind))
                };
                (
                    format!("{:?}{kind}", card.tier),
                    card.flavor.clone(),
                    card.credit.clone(),
                )
            }
            Owner::BasicAction => {
                writer.steps(&monster.basic_action);
                (monster.name.clone(), None, None)
            }
            Owner::Instinct => {
                writer.steps(
                    monster
                        .instinct
                        .as_ref()
                        .map_or(&[], |instinct| &instinct.play),
                );
                ("Instinct".to_owned(), None, None)
            }
            Owner::HitLocation(id) => {
                let location = &monster.hit_locations[id];
                writer.words.target = "attacker";
                writer.hit_location(location);
                (
                    if location.trap.is_some() {
                        "Trap"
                    } else {
                        "Hit location"
                    }
                    .to_owned(),
                    location.flavor.clone(),
                    None,
                )
            }
            Owner::Minion(id) => {
                writer.minion(&monster.minions[id]);
                (
                    "Minion".to_owned(),
                    monster.minions[id].flavor.clone(),
                    None,
                )
            }
            Owner::Terrain(id) => {
                writer.words.target = "survivor";
                writer.terrain = Some(id);
                writer.terrain(&monster.terrain[id]);
                (
                    "Terrain".to_owned(),
                    monster.terrain[id].flavor.clone(),
                    None,
                )
            }
        };
        CardText {
            title: self.title(owner).to_owned(),
            sort,
            lines: writer.lines,
            parts: writer.parts,
            zones: monster.zones_of(owner),
            flavor,
            credit,
        }
    }
}

impl CardWriter<'_> {
    fn ai_card(&mut self, card: &Card) {
        let words = self.words;
        if card.kind.enters_play() {
            self.section("On entering play", &card.play);
        } else {
            self.steps(&card.play);
        }
        for (injury, steps) in &card.if_injured {
            self.always_section(
                format!("With {}, instead", words.monster.names.injuries[*injury]),
                steps,
            );
        }
        if card.kind.lies_face_up() {
            self.rule("Put this card face up on the AI deck.");
        }
        if card.kind == CardKind::Duration {
            self.always_section("When drawn face up, do this and discard it", &card.finish);
        }
        if !card.while_in_play.is_empty() {
            let place = if card.kind.lies_face_up() {
                "face up"
            } else {
                "in play"
            };
            self.rule(format!(
                "While {place}: {}.",
                words.modifiers(&card.while_in_play)
            ));
        }
        if let Some(steps) = &card.replaces_basic_action {
            self.always_section("While in play, the basic action is", steps);
        }
        for trigger in &card.triggers {
            let condition = trigger.when.as_ref().map_or(String::new(), |when| {
                format!(", if {}", words.condition(when))
            });
            self.always_section(
                format!("When {}{condition}", words.event(trigger.on)),
                &trigger.play,
            );
        }
        if !card.discard_on.is_empty() {
            self.say(LineKind::Discard(format!(
                "Discard when {}.",
                list(
                    card.discard_on.iter().map(|&event| words.event(event)),
                    "or"
                )
            )));
        }
        if card.kind == CardKind::Mood && words.monster.one_mood_at_a_time {
            self.say(LineKind::Discard(
                "Discard when another mood enters play.".to_owned(),
            ));
        }
        if card.relentless {
            self.say(LineKind::Relentless);
        }
    }

    fn hit_location(&mut self, location: &HitLocation) {
        let names = &self.words.monster.names;
        let toughness = format!("{:+} toughness", location.toughness);
        let marks = [
            (location.first_strike, "first strike"),
            (location.impervious, "impervious"),
            (location.super_dense, "super-dense"),
            (location.toughness != 0, &toughness),
            (location.set_aside, "starts set aside"),
        ];
        self.marks(&marks);
        self.parts.has_marks = !self.lines.is_empty();
        if !location.tags.is_empty() {
            self.rule(format!(
                "Tagged {}.",
                list(location.tags.iter().map(|&tag| &names.tags[tag]), "and")
            ));
        }
        if let Some(trap) = &location.trap {
            self.rule("Every hit of this attack is cancelled.");
            self.steps(trap);
            self.rule("Reshuffle the hit location deck.");
        }
        self.section("Wound", &location.on_wound);
        self.section("Failure", &location.on_failure);
        self.section("Reflex", &location.reflex);
        self.parts.critical_from = location.trap.is_none().then_some(self.lines.len());
        match &location.critical {
            Some(steps) if steps.is_empty() && location.persistent_injury.is_none() => {
                self.rule("A critical wound is possible.");
            }
            Some(steps) => self.section("Critical wound", steps),
            None => {}
        }
        if let Some(injury) = location.persistent_injury {
            self.rule(format!(
                "Persistent injury: after a critical wound, keep this card out as {}.",
                names.injuries[injury]
            ));
        }
    }

    fn minion(&mut self, minion: &Minion) {
        self.rule(format!(
            "Movement {}, toughness {}, life {}.",
            minion.movement, minion.toughness, minion.life
        ));
        self.rule(format!("At most {} on the board.", minion.limit));
        self.section("When it acts", &minion.action);
    }

    fn terrain(&mut self, terrain: &Terrain) {
        let size = format!("{} by {} spaces", terrain.size.width, terrain.size.height);
        self.marks(&[
            (true, &size),
            (terrain.obstacle, "obstacle"),
            (terrain.impassable, "impassable"),
            (terrain.destructible, "destructible"),
            (terrain.hides, "a survivor in it is no threat"),
        ]);
        if !terrain.at.is_empty() {
            self.rule(format!("Set up on {}.", list(&terrain.at, "and")));
        }
        if terrain.scattered > 0 {
            self.rule(format!(
                "Set up {} at random.",
                count(terrain.scattered, "piece")
            ));
        }
        self.section(
            "When a survivor in or beside it activates it",
            &terrain.on_activate,
        );
    }

    fn marks(&mut self, marks: &[(bool, &str)]) {
        let marks: Vec<&str> = marks
            .iter()
            .filter(|(has, _)| *has)
            .map(|&(_, mark)| mark)
            .collect();
        if !marks.is_empty() {
            self.rule(format!("{}.", capitalized(&marks.join(", "))));
        }
    }
}
