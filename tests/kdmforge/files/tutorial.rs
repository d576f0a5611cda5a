//! Follows docs/tutorial.md as a reader would.

use super::Desk;

const TUTORIAL: &str = include_str!("../../../docs/tutorial.md");
const FILE: &str = "marsh-heron.ron";

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Runs each `$` line of a `console` block, and looks for the lines under it in what it prints.
fn run(desk: &Desk, block: &str) -> usize {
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
        let ran = desk.run(&args);
        let printed = ran.out + &ran.err;
        assert_eq!(
            ran.status,
            i32::from(expected.starts_with("error")),
            "{command}\n{printed}"
        );
        for line in expected.lines().filter(|line| line.trim() != "...") {
            assert!(
                squeezed(&printed).contains(&squeezed(line)),
                "{command} does not print {line:?}:\n{printed}"
            );
        }
    }
    commands.len()
}

/// Makes the change that a `diff` block shows.
fn edit(desk: &Desk, block: &str) {
    let without = |sign: char| -> String {
        block
            .lines()
            .filter(|line| !line.starts_with(sign))
            .map(|line| format!("{}\n", &line[1..]))
            .collect()
    };
    let (text, old) = (desk.read(FILE).replace("\r\n", "\n"), without('+'));
    assert_eq!(text.matches(&old).count(), 1, "{old}");
    desk.write(FILE, text.replace(&old, &without('-')));
}

#[test]
fn every_command_prints_what_the_tutorial_says() {
    let (desk, mut commands) = (Desk::new(), 0);
    for block in TUTORIAL
        .replace("\r\n", "\n")
        .split("```")
        .skip(1)
        .step_by(2)
    {
        match block.split_once('\n').unwrap() {
            ("console", block) => commands += run(&desk, block),
            ("diff", block) => edit(&desk, block),
            _ => {}
        }
    }
    assert!(commands >= 8);
}
