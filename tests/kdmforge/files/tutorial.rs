//! Follows docs/tutorial.md as a reader would.

use super::TestDir;

const TUTORIAL: &str = include_str!("../../../docs/tutorial.md");
const FILE: &str = "marsh-heron.ron";

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Runs each `$` line of a `console` block, and looks for the lines under it in what it prints.
fn run(dir: &TestDir, block: &str) -> usize {
    let commands: Vec<&str> = block.split("$ kdmforge ").skip(1).collect();
    for (command, expected) in commands
        .iter()
        .map(|command| command.split_once('\n').unwrap())
    {
        let parts = command.split('"').enumerate();
        let args: Vec<&str> = parts
            .flat_map(|(index, part)| {
                if index % 2 == 1 {
                    vec![part]
                } else {
                    part.split_whitespace().collect()
                }
            })
            .collect();
        let ran = dir.run(&args);
        let printed = ran.out + &ran.err;
        assert_eq!(
            ran.status,
            i32::from(expected.starts_with("error")),
            "{command}\n{printed}"
        );
        for line in expected.lines().filter(|line| line.trim() != "...") {
            assert!(
                single_spaced(&printed).contains(&single_spaced(line)),
                "{command} does not print {line:?}:\n{printed}"
            );
        }
    }
    commands.len()
}

/// Makes the change that a `diff` block shows.
fn edit(dir: &TestDir, block: &str) {
    let without = |sign: char| -> String {
        block
            .lines()
            .filter(|line| !line.starts_with(sign))
            .map(|line| format!("{}\n", &line[1..]))
            .collect()
    };
    let (text, old) = (dir.read(FILE).replace("\r\n", "\n"), without('+'));
    assert_eq!(text.matches(&old).count(), 1, "{old}");
    dir.write(FILE, text.replace(&old, &without('-')));
}

#[test]
fn every_command_prints_what_the_tutorial_says() {
    let (dir, mut commands) = (TestDir::new(), 0);
    for block in TUTORIAL
        .replace("\r\n", "\n")
        .split("```")
        .skip(1)
        .step_by(2)
    {
        match block.split_once('\n').unwrap() {
            ("console", block) => commands += run(&dir, block),
            ("diff", block) => edit(&dir, block),
            _ => {}
        }
    }
    assert!(commands >= 8);
}
