//! Runs the commands that the README and the manual show, and follows their links.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([root.join("README.md")])
        .collect()
}

/// The arguments of each `kdmforge` line in a page's `sh` blocks.
fn examples(page: &str) -> Vec<Vec<String>> {
    let blocks = page
        .split("```sh\n")
        .skip(1)
        .filter_map(|block| block.split("```").next());
    let lines = blocks
        .flat_map(str::lines)
        .filter_map(|line| line.strip_prefix("kdmforge "));
    lines
        .map(|line| shell_words::split(line).unwrap())
        .collect()
}

#[test]
#[ignore = "the long suite: it plays many thousands of showdowns"]
fn every_example_runs() {
    // The tutorial has a test of its own, which makes its edits too.
    for page in pages()
        .into_iter()
        .filter(|page| !page.ends_with("tutorial.md"))
    {
        let (folder, root) = (
            tempfile::tempdir().unwrap(),
            Path::new(env!("CARGO_MANIFEST_DIR")),
        );
        let samples = [
            ("monsters/gloam-hound.ron", "my-hound.ron"),
            (
                "tests/fixtures/format-1/gloam-hound.playtest",
                "gloam-hound-level-1.playtest",
            ),
        ];
        for (from, to) in samples {
            fs::copy(root.join(from), folder.path().join(to)).unwrap();
        }
        for mut arguments in examples(&fs::read_to_string(&page).unwrap().replace("\r\n", "\n")) {
            if ["sim", "balance", "impact", "compare"].contains(&arguments[0].as_str()) {
                arguments.extend(["--runs", "50"].map(String::from));
            }
            if arguments[0] == "practise" {
                arguments.extend(["--runs", "50", "--fights", "64"].map(String::from));
            }
            if arguments[0] == "tune" {
                arguments.extend(["--max-seconds", "2"].map(String::from));
            }
            let run = Command::new(env!("CARGO_BIN_EXE_kdmforge"))
                .env("KDMFORGE_HOME", folder.path())
                .current_dir(&folder)
                .args(&arguments)
                .output()
                .unwrap();
            // There is no terminal here, so the interface can only start and say that it needs one.
            let said = String::from_utf8_lossy(&run.stderr);
            assert!(
                run.status.success() || said.contains("needs a terminal"),
                "{page:?}: {arguments:?}: {said}"
            );
        }
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| target.ends_with(".md") || target.ends_with(".png")) {
            assert!(
                page.with_file_name(target).is_file(),
                "{page:?} links to {target}"
            );
        }
    }
}

#[test]
#[ignore = "the long suite: it plays many thousands of showdowns"]
fn the_readme_shows_the_health_table_as_it_is() {
    let readme = include_str!("../../README.md").replace("\r\n", "\n");
    let shown = readme
        .split("$ kdmforge health dawn-bloat\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let run = Command::new(env!("CARGO_BIN_EXE_kdmforge"))
        .args(["health", "bundled:dawn-bloat"])
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&run.stdout).starts_with(shown),
        "{run:?}"
    );
}

#[test]
fn every_recipe_loads() {
    let page = include_str!("../../docs/recipes.md").replace("\r\n", "\n");
    let blocks = page.split("```ron\n").skip(1);
    let recipes = Vec::from_iter(blocks.filter_map(|block| block.split("```").next()));
    assert!(recipes.len() >= 10);
    let folder = tempfile::tempdir().unwrap();
    for recipe in recipes {
        let plain = r#"cards: [Card(name: "Plain", tier: Basic, copies: 7),"#;
        let fields = match recipe.split_once("cards: [") {
            Some((before, rest)) => format!("{before} {plain} {rest}"),
            None => format!("{plain}], {recipe}"),
        };
        let file = folder.path().join("recipe.ron");
        let monster = format!(
            r#"Monster(format: 1, name: "Recipe", basic_action: [], {fields}
                levels: [Level(number: 1, basic: 7, movement: 6, toughness: 8)])"#
        );
        fs::write(&file, monster).unwrap();
        let mut show = Command::new(env!("CARGO_BIN_EXE_kdmforge"));
        show.arg("show").arg(file).assert().success();
    }
}
