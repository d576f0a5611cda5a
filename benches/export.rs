//! How long the built program takes to export a whole monster, from its start until the files are
//! on disk.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this runs the real binary, on real files"
)]

mod program;

use std::fs;

use divan::Bencher;
use jpeg_encoder::{ColorType, Encoder};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const MONSTERS: [&str; 5] = [
    "gloam-hound",
    "dawn-bloat",
    "loom-mother",
    "tithe-ram",
    "bell-warden",
];

fn main() {
    divan::main();
}

#[divan::bench(args = MONSTERS, sample_count = 5)]
fn pdf(monster: &str) {
    export(&["pdf", monster, "--backs"]);
}

#[divan::bench(args = MONSTERS, sample_count = 5)]
fn png(monster: &str) {
    export(&["png", monster, "--backs", "--bleed"]);
}

#[divan::bench(args = MONSTERS, sample_count = 5)]
fn tts(monster: &str) {
    export(&["tts", monster]);
}

/// Fifty cards, each with a photograph of its own.
#[divan::bench(args = ["pdf", "png", "tts"], sample_count = 3)]
fn photos(bencher: Bencher, format: &str) {
    let folder = tempfile::tempdir().expect("a folder can be made");
    let (photo, mut cards) = (phone_photo(), String::new());
    for card in 0..50 {
        fs::write(folder.path().join(format!("{card}.jpg")), &photo).expect("it can be written");
        cards += &format!("Card(name: \"Card {card}\", tier: Basic, art: \"{card}.jpg\"),");
    }
    let level = "Level(number: 1, basic: 7, movement: 6, toughness: 8)";
    let monster = format!(
        "Monster(format: 1, name: \"Album\", basic_action: [], cards: [{cards}], levels: [{level}])"
    );
    let path = folder.path().join("album.ron");
    fs::write(&path, monster).expect("it can be written");
    bencher.bench(|| export(&[format, &path.to_string_lossy()]));
}

/// Twelve million pixels, with enough grain to take about as many bytes as a phone's do.
fn phone_photo() -> Vec<u8> {
    let (width, height) = (4032, 3024);
    let mut grain = Xoshiro256PlusPlus::seed_from_u64(1);
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let samples = places.flat_map(|(x, y): (u16, u16)| {
        let grain = grain.next_u32() as u8 / 8;
        [x / 20, y / 15, (x ^ y) % 200].map(|light| light as u8 + grain)
    });
    let mut file = Vec::new();
    Encoder::new(&mut file, 88)
        .encode(&samples.collect::<Vec<_>>(), width, height, ColorType::Rgb)
        .expect("the samples fit the size");
    file
}

fn export(arguments: &[&str]) {
    let folder = tempfile::tempdir().expect("a folder can be made");
    program::run(&folder, &[&["export"], arguments].concat());
}
