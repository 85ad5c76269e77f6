//! Plays the dialogues that the README and the manual show.

use std::fs;
use std::path::PathBuf;

use crate::common::{project, run_in};

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let manual = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = manual
        .chain([project("README.md")])
        .filter(|path| path.extension().unwrap() == "md");
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// A `dialogue` block is a command and the game as a player saw it. What was typed is found by
/// playing: wherever the output stops at a prompt, the rest of that line is the next input.
#[test]
fn dialogues_play_as_shown() {
    let mut played = 0;
    for (path, page) in pages() {
        for block in blocks(&page, "dialogue") {
            let (args, shown) = block
                .strip_prefix("$ hangwheel ")
                .unwrap()
                .split_once('\n')
                .unwrap();
            let folder = tempfile::tempdir().unwrap();
            let mut typed = String::new();
            loop {
                let printed = run_in(folder.path(), args, &typed).stdout;
                let Some(rest) = shown.strip_prefix(&printed) else {
                    assert_eq!(printed.trim_end(), shown.trim_end(), "{}", path.display());
                    break;
                };
                let Some((line, _)) = rest.split_once('\n') else {
                    break;
                };
                assert!(
                    printed.ends_with(' ') && !line.is_empty(),
                    "{}: {rest}",
                    path.display()
                );
                typed.extend([line, "\n"]);
            }
            played += 1;
        }
    }
    assert!(played >= 3);
}

/// A `console` block is shell commands, each followed by what it prints.
#[cfg(unix)]
#[test]
fn commands_print_what_is_shown() {
    let binaries = PathBuf::from(crate::common::BINARY)
        .parent()
        .unwrap()
        .display()
        .to_string();
    let (mut ran, mut wrong) = (0, String::new());
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        for transcript in blocks(&page, "transcript") {
            fs::write(folder.path().join("example.transcript"), transcript).unwrap();
        }
        for block in blocks(&page, "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let script = format!("PATH='{binaries}':$PATH; exec 2>&1; {command}");
                let mut shell = std::process::Command::new("sh");
                let printed = shell
                    .args(["-c", &script])
                    .current_dir(&folder)
                    .output()
                    .unwrap()
                    .stdout;
                let printed = String::from_utf8_lossy(&printed);
                if printed.trim_end() != shown.trim_end() {
                    wrong += &format!("{}: $ {command}\n{printed}", path.display());
                }
                ran += 1;
            }
        }
    }
    assert!(wrong.is_empty(), "these print something else:\n{wrong}");
    assert!(ran >= 4);
}

/// The anchor that a Markdown heading gets.
fn anchor(line: &str) -> Option<String> {
    let title = line.strip_prefix('#')?.trim_start_matches('#').trim();
    let is_kept = |c: &char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_');
    let kept: String = title.chars().filter(is_kept).collect();
    Some(kept.to_lowercase().replace(' ', "-"))
}

#[test]
fn links_lead_to_files_and_headings() {
    let mut followed = 0;
    for (path, page) in pages() {
        let rests = page.split("](").skip(1);
        let targets = rests.filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = match file {
                "" => path.clone(),
                _ => path.with_file_name(file),
            };
            let has_heading = || {
                let text = fs::read_to_string(&file).unwrap();
                text.lines().filter_map(anchor).any(|own| own == heading)
            };
            let is_found = file.exists() && (heading.is_empty() || has_heading());
            assert!(is_found, "{}: {target}", path.display());
            followed += 1;
        }
    }
    assert!(followed >= 10);
}

/// Needs Python, which the project does not, so `.ci/run` asks for it by name.
#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn the_example_bot_plays() {
    let page = fs::read_to_string(project("docs/json.md")).unwrap();
    let binaries = PathBuf::from(crate::common::BINARY)
        .parent()
        .unwrap()
        .display()
        .to_string();
    let examples: Vec<&str> = (page.split('`'))
        .filter_map(|code| code.strip_prefix("python3 bot.py "))
        .collect();
    assert_eq!(examples.len(), 2);
    for args in examples {
        let folder = tempfile::tempdir().unwrap();
        let played = std::process::Command::new("python3")
            .args(["-c", blocks(&page, "python")[0]])
            .args(args.split(' '))
            .args(["--seed=1", "--rounds=2", "--record=game", "--strict"])
            .current_dir(&folder)
            .env("PATH", format!("{binaries}:{}", env!("PATH")))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&played.stdout);
        assert_eq!(said.matches("won ").count(), 2, "{args}: {said}");
        assert!(played.status.success());
        // The example made every move itself, and none was refused.
        let game = fs::read_to_string(folder.path().join("game")).unwrap();
        assert!(game.contains("\n> guess "), "{game}");
        assert!(!game.contains("\n@") && !game.contains("\n!"), "{game}");
    }
}
