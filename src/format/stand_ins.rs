//! The game's own names for the things that the bundled kit stands in for.
//!
//! They are only for finding a piece. None of them loads, and none is printed on a card.

use crate::text::name_key;

/// Our name, then the game's.
const STAND_INS: [(&str, &str); 27] = [
    ("Follow Through", "Combo Master"),
    ("Whole Weight", "Mighty Strike"),
    ("Old Leather", "Tough"),
    ("Slow Blood", "Unconscious Fighter"),
    ("Eel's Spine", "Extra Sense"),
    ("Roll Clear", "Tumble"),
    ("Hide Set", "Rawhide Armor"),
    ("Boiled Leather Set", "Leather Armor"),
    ("Pelt Set", "White Lion Armor"),
    ("Axe Training", "Axe Specialization"),
    ("Spear Training", "Spear Specialization"),
    ("Bow Training", "Bow Specialization"),
    ("Shield Training", "Shield Specialization"),
    ("Stone", "Founding Stone"),
    ("Jaw Axe", "Bone Axe"),
    ("Shin Spear", "King Spear"),
    ("Horn Bow", "Catgut Bow"),
    ("Hide Shield", "Round Leather Shield"),
    ("Hooked Claws", "Lion Beast Katar"),
    ("Bright Sword", "Lantern Sword"),
    ("Moss Wraps", "Bandages"),
    ("Gut Harp", "Whisker Harp"),
    ("Listening Horn", "Rawhide Headband"),
    ("Amber Lens", "Cat Eye Circlet"),
    ("Rank Tallow", "Monster Grease"),
    ("Knucklebone", "Lucky Charm"),
    ("Clay Double", "Dried Acanthus"),
];

/// The game's name for what this piece of the bundled kit stands in for.
pub(crate) fn original_of(kit: &str) -> Option<&'static str> {
    let found = STAND_INS.iter().find(|(ours, _)| *ours == kit);
    found.map(|&(_, theirs)| theirs)
}

/// The piece of the bundled kit that stands in for what the game calls `name`.
pub(crate) fn stand_in_for(name: &str) -> Option<&'static str> {
    let is_it = |theirs| name_key(theirs) == name_key(name);
    let found = STAND_INS.iter().find(|(_, theirs)| is_it(theirs));
    found.map(|&(ours, _)| ours)
}

#[test]
fn a_kit_name_of_the_games_never_loads_but_leads_to_one_that_does() {
    use super::Source;
    use crate::monster::Party;
    let load = |kit| {
        let survivor = format!(r#"(name: "A", kit: ["{kit}"])"#);
        let text = format!(r#"Party(format: 1, name: "P", survivors: [{survivor}])"#);
        Party::load(Source::new("p.ron", text)).map_err(|errors| errors.to_string())
    };
    for (ours, theirs) in STAND_INS {
        assert_eq!(load(ours).err(), None);
        let error = load(theirs).err().unwrap();
        assert!(error.contains(&format!("`{ours}`")), "{error}");
    }
}
