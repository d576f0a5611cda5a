//! Tests that docs/reference.md says what the vocabulary does, and that its examples load.

use std::fmt::Write;

use super::{AMOUNTS, ArgumentStyle, Group, Noun, OLD_SPELLINGS, Word};
use crate::format::Source;
use crate::monster::{Monster, Party};
use crate::system::testing::assert_doc_is;
use crate::wording::Wording;

fn reference() -> String {
    let mut page = "# Format reference\n\nEvery word of monster, party and library \
        files. `kdmforge explain WORD` prints the same, and\n\
        [format.md](format.md) tells how a file is written.\n\n\
        ## Amounts\n\n| Amount | Meaning |\n|---|---|\n"
        .to_owned();
    AMOUNTS
        .iter()
        .for_each(|(example, meaning)| writeln!(page, "| `{example}` | {meaning} |").unwrap());
    for group in Group::ALL {
        writeln!(page, "\n## {}\n", group.title()).unwrap();
        if let [record] = group.words() {
            describe_record(&mut page, record);
            continue;
        }
        page.push_str("| Word | Meaning | Example |\n|---|---|---|\n");
        let current = || {
            group
                .words()
                .iter()
                .filter(|word| !word.is_old_spelling(*group))
        };
        for word in current() {
            let example = if word.fields.is_empty() {
                String::new()
            } else {
                format!("`{}`", word.example())
            };
            writeln!(page, "| `{}` | {} | {example} |", word.name, word.meaning).unwrap();
        }
        for word in current().filter(|word| word.form == ArgumentStyle::Named) {
            writeln!(page, "\n### {}\n", word.name).unwrap();
            describe_fields(&mut page, word);
        }
    }
    page + &old_spellings()
}

fn old_spellings() -> String {
    let mut table =
        "\n## Old spellings\n\nThese words stay valid in every file. The forms offer the \
        general word in their place.\n\n| Old | General |\n|---|---|\n"
            .to_owned();
    for (group, name, general) in OLD_SPELLINGS {
        let old = group.find(name).unwrap().example();
        writeln!(table, "| `{old}` | `{general}` |").unwrap();
    }
    table
}

fn describe_record(page: &mut String, record: &Word) {
    writeln!(
        page,
        "{}\n\n```ron\n{}\n```\n",
        record.meaning,
        record.example()
    )
    .unwrap();
    describe_fields(page, record);
}

fn describe_fields(page: &mut String, word: &Word) {
    page.push_str("| Field | Meaning |\n|---|---|\n");
    word.fields.iter().for_each(|field| {
        writeln!(page, "| `{}` | {} |", field.name, field.description()).unwrap()
    });
}

#[test]
fn the_reference_has_not_drifted() {
    assert_doc_is("reference.md", &reference());
}

/// Has everything that the examples name, and a `$` with a group's name wherever one of its words
/// can stand.
const MONSTER: &str = r#"Monster(format: 1, name: "Host", kind: $MonsterKind, size: $Size,
    basic_action: [], instinct: $Instinct, start: $Start, zones: [$Zone], minions: [$Minion],
    terrain: [$Terrain, Terrain(name: "Bush", states: [Ability(name: "Burnt")])],
    hit_locations: [$HitLocation], statuses: [$Ability],
    keywords: [$OwnKeyword, Keyword(name: "rubble", things: Terrain([])),
        Keyword(name: "at bay", when: HealthAtMost(3)), Keyword(name: "dread", amount: "moods"),
        Keyword(name: "Toll", play: [BrainDamage("x")])],
    levels: [$Level, Level(number: 9, movement: 1, toughness: 1, ambush: $Ambush,
        terrain: [$Pieces])],
    resources: [$Resource], hunt_events: [$HuntEvent, HuntEvent(name: "All", table: [$Outcome])],
    look: $Look, emblem: $Emblem, deck_looks: [$DeckLook, DeckLook(art_style: $ArtStyle)],
    tokens: [$Token], decks: [$Deck, Deck(name: "All", cards: [$TextCard])],
    booklet: Booklet(levels: [$LevelNote], recipes: [$Recipe], pages: [$Page],
        questions: [$Question], named_events: [$NamedEvent]),
    cards: [$Card, Card(name: "Stab", tier: Basic, copies: 7),
        Card(name: "Cornered", tier: Special, kind: Trait),
        Card(name: "All", tier: $Tier, kind: $CardKind, if_injured: [$IfInjured],
            triggers: [$Trigger, Trigger(on: After($Pending), when: From($Origin), play: [])],
            actions: [$Action,
                Action(name: "All", by: $User, cost: [$Cost], once_per: $Period, play: [])],
            while_in_play: [$Modifier, Cannot($Ban)], discard_on: [$Event, Reaches($Tally, 2)],
            play: [
                $Step, Roll([$Row]), Choose([$Pick]), PickTarget([[Last($Deed)]]),
                If(when: $Condition, then: []), Gain(stat: $Stat, amount: 1, until: $Until),
                Suffer(damage: $Amount, location: $BodyPart), Move(to: $Heading), Turn($Turning),
                MoveLocation(which: $WhichLocation, to: $LocationPile),
                Put(what: $Thing, at: $Place), ShuffleDeck($DeckName), Award(from: $ResourceDeck),
                MoveCards(which: $WhichCards, from: Aside, to: $CardPile),
                ClearTokens(sign: $Sign),
                ChangeGear(which: $WhichGear, change: $GearChange),
                Each(of: $Things, play: []), Send(what: Cards([In($Pile)])), End($Ending),
                If(when: During($Moment), then: []), Push(spaces: 1, way: $Way),
                ClearMonsterTokens(of: $Number), ForEach(who: [Suffered($Injury)], play: []),
            ])])"#;

const PARTY: &str = r#"Party(format: 1, name: "Host", survival_actions: [$SurvivalAction],
    survivors: [$Survivor, Survivor(name: "All", armor: $Armor, orders: [$Order],
        gear: [$Gear, Gear(name: "G", effect: $GearEffect, affinities: $Affinities),
            Gear(name: "H", affinities: Affinities(top: $Colour))],
        weapons: [$Weapon,
            Weapon(name: "W", speed: 1, accuracy: 1, strength: 1, keywords: [$Keyword])])])"#;

/// `host` with `example` in the place called `slot`, and its group's first example in every other.
fn filled(host: &str, slot: &str, example: &str) -> Source {
    let mut parts = host.split('$');
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let (name, rest) = part.split_at(part.find(|c: char| !c.is_alphabetic()).unwrap());
        let group = Group::ALL.iter().find(|group| format!("{group:?}") == name);
        text += if name == slot {
            example
        } else {
            group.map_or("1", |group| group.words()[0].example())
        };
        text += rest;
    }
    Source::new(example, text)
}

fn assert_reads_as_english(monster: &Monster) {
    let words = Wording::of(monster);
    for line in words
        .owners()
        .into_iter()
        .flat_map(|owner| words.card(owner).lines)
    {
        let text = line.says.to_string();
        assert!(
            !text.is_empty() && !text.contains("  ") && !text.contains("Id("),
            "{text}"
        );
    }
}

#[test]
fn an_old_spelling_prints_as_its_general_one() {
    for (group, name, general) in OLD_SPELLINGS {
        let printed = |example: &str| {
            let (slot, example) = match group {
                Group::Filter => ("Things".to_owned(), format!("Survivors([{example}])")),
                _ => (format!("{group:?}"), example.to_owned()),
            };
            let monster = Monster::load(filled(MONSTER, &slot, &example)).unwrap();
            let words = Wording::of(&monster);
            let lines = words
                .owners()
                .into_iter()
                .flat_map(|it| words.card(it).lines);
            Vec::from_iter(lines.map(|line| line.says.to_string()))
        };
        assert_eq!(
            printed(group.find(name).unwrap().example()),
            printed(general),
            "{name}"
        );
    }
}

#[test]
fn every_example_loads_and_has_card_text() {
    for &group in Group::ALL {
        let slot = format!("{group:?}");
        for example in group.words().iter().map(Word::example) {
            let monster = match group {
                Group::Monster => Monster::load(Source::new(example, example)),
                Group::Booklet => {
                    let host = Group::Monster.words()[0].example();
                    let host = host.replace("format: 1,", "format: 1, booklet: $Booklet,");
                    Monster::load(filled(&host, "Booklet", example))
                }
                Group::Direction => Monster::load(filled(
                    MONSTER,
                    "Start",
                    &format!("Start(facing: {example})"),
                )),
                Group::Property => {
                    let noun = Noun::ALL.into_iter().find(|it| it.takes(group, example));
                    let things = format!("{:?}([Is({example})])", noun.unwrap());
                    Monster::load(filled(MONSTER, "Things", &things))
                }
                Group::Pile if example == "Drawn" => {
                    Monster::load(filled(MONSTER, "Things", "Locations([In(Drawn)])"))
                }
                Group::Filter => {
                    let word = example.split('(').next().unwrap();
                    let noun = Noun::ALL.into_iter().find(|it| it.takes(group, word));
                    let noun = if word == "Named" {
                        Noun::Terrain
                    } else {
                        noun.unwrap()
                    };
                    Monster::load(filled(MONSTER, "Things", &format!("{noun:?}([{example}])")))
                }
                Group::Stat if example == "That" => {
                    Monster::load(filled(MONSTER, "Step", "Gain(stat: That, amount: 1)"))
                }
                Group::Task => {
                    let order = format!("Never(do: {example})");
                    let party = Party::load(filled(PARTY, "Order", &order)).unwrap();
                    let orders = &party.orders;
                    assert!(!Wording::of(&orders.names).order(&orders.all[0]).is_empty());
                    continue;
                }
                Group::Library => {
                    let host =
                        MONSTER.replace("format: 1,", r#"format: 1, libraries: ["lent.ron"],"#);
                    Monster::load_with(filled(&host, "", ""), &|name| {
                        Ok(Source::new(name, example))
                    })
                }
                _ if MONSTER.contains(&format!("${slot}")) => {
                    Monster::load(filled(MONSTER, &slot, example))
                }
                _ => {
                    assert!(
                        group == Group::Party || PARTY.contains(&format!("${slot}")),
                        "{slot} has no place"
                    );
                    let party = filled(
                        if group == Group::Party {
                            "$Party "
                        } else {
                            PARTY
                        },
                        &slot,
                        example,
                    );
                    Party::load(party).unwrap_or_else(|errors| panic!("{errors}"));
                    continue;
                }
            };
            assert_reads_as_english(&monster.unwrap_or_else(|errors| panic!("{errors}")));
        }
    }
    for &(example, _) in AMOUNTS {
        assert_reads_as_english(&Monster::load(filled(MONSTER, "Amount", example)).unwrap());
    }
}

#[test]
fn every_word_and_field_that_has_been_released_is_still_known() {
    let mut known = Vec::new();
    for group in Group::ALL {
        for word in group.words() {
            let fields = word.fields.iter().map(|field| field.name);
            known.push(Vec::from_iter(
                [group.noun(), word.name].into_iter().chain(fields),
            ));
        }
    }
    let released = include_str!("../../../tests/fixtures/release-0.2.0/words.csv");
    for line in released.lines() {
        let parts = Vec::from_iter(line.split(','));
        let has_them =
            |it: &Vec<&str>| it[..2] == parts[..2] && parts.iter().all(|part| it.contains(part));
        assert!(known.iter().any(has_them), "{line}");
    }
}
