//! What the program says about itself: help, the manual page, completions and licences.

use std::fs;

use crate::common::{assert_has, assert_lacks, project, run, run_in};

#[test]
fn it_describes_itself() {
    for (args, parts) in [
        ("--help", &["Examples:", "hangman", "suggest"][..]),
        ("wheel --help", &["Examples:", "--vowel-cost"]),
        (
            "man",
            &[
                ".TH HANGWHEEL 1",
                "HANGWHEEL WHEEL",
                "vowel\\-cost",
                "EXIT STATUS",
            ],
        ),
        ("completions bash", &["--vowel-cost", "complete -F"]),
        ("completions fish", &["complete -c hangwheel"]),
        (
            "licenses",
            &[
                "MIT License",
                "Kevin Atkinson",
                "Princeton University",
                "model-written",
            ],
        ),
    ] {
        let said = run(args, "");
        parts.iter().for_each(|part| assert_has(&said.stdout, part));
        assert_eq!(said.status, 0);
    }
}

#[test]
fn every_notice_is_printed() {
    let printed = run("licenses", "").stdout;
    assert_has(&printed, "WordNet");
    for notice in fs::read_dir(project("data/notices")).unwrap() {
        assert_has(
            &printed,
            &fs::read_to_string(notice.unwrap().path()).unwrap(),
        );
    }
}

#[test]
fn each_command_is_described_as_the_list_of_commands_has_it() {
    let help = run("--help", "").stdout;
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let rows = list.map_while(|line| line.trim().split_once(' '));
    let rows: Vec<_> = rows.filter(|(name, _)| *name != "help").collect();
    assert_eq!(rows.len(), 14);
    for (name, summary) in rows {
        let own = run(&format!("{name} --help"), "").stdout;
        assert_eq!(own.lines().next(), Some(summary.trim()), "{name}");
    }
}

const GAMES: [&str; 6] = ["daily", "hangman", "wheel", "show", "practice", "resume"];

#[test]
fn help_starts_with_a_few_options_and_keeps_the_rest_under_headings() {
    for game in GAMES {
        let help = run(&format!("{game} --help"), "").stdout;
        let (_, rest) = help.split_once("\nOptions:\n").unwrap();
        let (first, rest) = rest.split_once("\n\n").unwrap();
        let is_option = |line: &&str| line.starts_with("      --");
        assert!(first.lines().filter(is_option).count() <= 9, "{first}");
        assert_has(first, "--screen-reader");
        assert_has(rest.split_once("Scripts and tests:\n").unwrap().1, "--json");
    }
}

#[test]
fn examples_are_quoted_for_every_shell() {
    for command in GAMES
        .into_iter()
        .chain(["", "replay", "mark", "puzzles", "suggest"])
    {
        let help = run(&format!("{command} --help"), "").stdout;
        let examples = help.split_once("Examples:").unwrap_or_default().1;
        // cmd.exe keeps single quotes, and zsh expands an exclamation mark in double ones.
        assert!(!examples.contains(['\'', '!']), "{examples}");
    }
}

#[test]
fn the_manual_page_shows_options_with_their_values() {
    let page = run("man", "").stdout;
    assert_has(&page, r"\fB\-\-seed\fR \fI<N>\fR");
    assert_has(&page, r"[\fB\-\-evil\fR]");
    assert_has(&page, "[default: auto]");
    assert_eq!(page.matches("When to use colour").count(), 1);
    assert_lacks(&page, "{commands}");
}

/// What zsh offers for an option of `hangman`, which the script has after the value's name.
fn offered<'a>(script: &'a str, option: &str) -> &'a str {
    let (_, hangman) = script.split_once("\n(hangman)\n").unwrap();
    let start = format!("{option}=[");
    let line = hangman.lines().find(|line| line.contains(&start)).unwrap();
    let (_, offer) = line.rsplit_once(':').unwrap();
    offer.trim_end_matches("' \\").trim_matches(['(', ')'])
}

#[test]
fn completion_offers_values_and_offers_files_only_for_files() {
    let script = run("completions zsh", "").stdout;
    assert_eq!(offered(&script, "--pack"), "_files");
    assert_eq!(offered(&script, "--seed"), "");
    assert_eq!(offered(&script, "--player"), "");
    assert_has(offered(&script, "--language"), " es et ");

    let listed = run("puzzles --library 2 --categories", "").stdout;
    let categories: Vec<&str> = offered(&script, "--category").split(' ').collect();
    assert_eq!(categories.len(), listed.lines().count());
    // A pack with one puzzle in each category is much quicker to search than the library.
    let folder = tempfile::tempdir().unwrap();
    let pack = format!("category\tpuzzle\n{}", listed.replace('\t', "\tcat "));
    fs::write(folder.path().join("pack.tsv"), &pack).unwrap();
    for (word, row) in categories.iter().zip(pack.lines().skip(1)) {
        if word.contains('-') {
            let args = format!("puzzles pack.tsv --category {word}");
            let found = run_in(folder.path(), &args, "");
            assert_eq!(found.stdout.trim_end(), row);
        }
    }
}

#[test]
fn bash_completes_whatever_the_help_calls_a_path() {
    let script = run("completions bash", "").stdout;
    let help = run("--help", "").stdout;
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = list.map_while(|line| line.split_whitespace().next());
    let mut paths = 0;
    for name in names.filter(|name| *name != "help") {
        let start = format!("hangwheel__subcmd__{name})\n");
        let (_, part) = script.split_once(&start).unwrap();
        for line in run(&format!("{name} --help"), "").stdout.lines() {
            let mut words = line.split_whitespace();
            let (first, second) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
            let value = if first.starts_with("--") {
                second
            } else {
                first
            };
            let wanted = match value.trim_end_matches('.').strip_prefix(['<', '[']) {
                Some("FILE>" | "FILE]" | "PATH>" | "PATH]") => "compopt -o filenames",
                Some("DIR>" | "DIR]") => "compopt -o plusdirs",
                _ => continue,
            };
            paths += 1;
            if first.starts_with("--") {
                let (_, case) = part.split_once(&format!(" {first})\n")).unwrap();
                assert_has(case.split_once(";;").unwrap().0, wanted);
            } else {
                assert_has(part.lines().next().unwrap(), "[[ -n ${cur} ]] && opts=");
            }
        }
    }
    assert!(paths >= 20, "{paths}");
}
