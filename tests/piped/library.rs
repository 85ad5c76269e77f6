//! The built-in puzzles, and how games draw from a list.

use crate::common;
use std::collections::HashSet;
use std::fs;

use hangwheel::{Game, GameOptions, Puzzle};

use crate::common::{assert_has, assert_lacks, project, run, run_in};

fn data(name: &str) -> String {
    fs::read_to_string(project("data").join(name)).unwrap()
}

fn column(rows: &str, index: usize) -> Vec<&str> {
    rows.lines()
        .map(|row| row.split('\t').nth(index).unwrap())
        .collect()
}

/// The secrets of a hangman game in which every round is given up.
fn secrets(list: &str, options: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list"), list).unwrap();
    let played = run_in(
        folder.path(),
        &format!("hangman {options}"),
        "giveup\n".repeat(300),
    );
    let revealed = played
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("Sorry, the secret word was: "));
    revealed.map(str::to_owned).collect()
}

#[test]
fn the_library_is_large_sorted_and_all_playable() {
    let (words, phrases) = (data("words.tsv"), data("phrases.tsv"));
    for (rows, least) in [(&words, 3_000), (&phrases, 1_500)] {
        assert!(rows.lines().is_sorted());
        let different: HashSet<_> = column(rows, 1)
            .iter()
            .map(|text| text.to_lowercase())
            .collect();
        assert!(different.len() == rows.lines().count() && different.len() >= least);
        assert!(HashSet::<_>::from_iter(column(rows, 0)).len() >= 15);
    }
    assert_eq!(
        column(&run("puzzles", "").stdout, 1),
        column(&(words + &phrases), 1)
    );
}

#[test]
fn the_second_library_adds_phrases_and_keeps_the_filler_for_easy_games() {
    let (old, new) = (data("phrases.tsv"), data("phrases-2.tsv"));
    let filler = data("phrases-filler.txt");
    assert!(new.lines().is_sorted() && filler.lines().is_sorted());
    let phrases = [column(&old, 1), column(&new, 1)].concat();
    let letters = |text: &&str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    let different: HashSet<_> = phrases.iter().map(letters).collect();
    assert_eq!(different.len(), phrases.len());

    let listed = run("puzzles --library 2", "").stdout;
    let listed: HashSet<_> = column(&listed, 1).into_iter().collect();
    let left_out = phrases.into_iter().filter(|text| !listed.contains(text));
    assert_eq!(HashSet::<_>::from_iter(left_out), filler.lines().collect());
    let has_filler = |level| {
        let listed = run(&format!("puzzles --library 2 --difficulty {level}"), "");
        column(&listed.stdout, 1).contains(&"Big blue ball")
    };
    assert_eq!(
        ["easy", "medium", "hard"].map(has_filler),
        [true, false, false]
    );
}

#[test]
fn every_new_phrase_is_solved_without_its_punctuation() {
    for text in column(&data("phrases-2.tsv"), 1) {
        // The widest word that a board of 80 columns holds on one row is longer than this.
        assert!(
            text.is_ascii() && text.split(' ').all(|word| word.len() <= 15),
            "{text}"
        );
        let typed = text.replace('&', "and").replace('-', " ");
        let typed = typed.replace(|c: char| c.is_ascii_punctuation(), "");
        let options = GameOptions::hangman(0).forgiving();
        let (mut game, _) = Game::new(options.puzzle(Puzzle::new(text).unwrap())).unwrap();
        assert_has(
            game.play(&format!("solve {typed}")).text(),
            "Congratulations",
        );
    }
}

#[test]
fn a_pipe_has_the_first_library_unless_told_and_a_transcript_needs_neither() {
    let args = "wheel --player A --category same-name";
    assert_has(&run(args, "").stderr, "add --library 2");

    let folder = tempfile::tempdir().unwrap();
    let args = format!("{args} --library 2 --seed 1");
    let played = run_in(folder.path(), &format!("{args} --record game"), "giveup\n");
    assert_has(&played.stdout, "Category: Same Name\n");
    let recorded = fs::read_to_string(folder.path().join("game")).unwrap();
    assert_lacks(&recorded, "library");
    assert_eq!(run_in(folder.path(), "replay game", "").status, 0);

    let options = GameOptions::wheel(1).player("A").category("same name");
    let (mut game, _) = Game::new(options.library(2)).unwrap();
    assert_has(&played.stdout, game.play("giveup").text());

    let header = "game: wheel\nseed: 1\nplayer: A\nlibrary: 2\ncategory: same name\n---\n";
    let written = format!("{}\n{header}", recorded.lines().next().unwrap());
    let (mut game, _) = Game::resume(&written).unwrap();
    assert_has(&played.stdout, game.play("giveup").text());

    let (_, opening) = Game::resume(&written.replace("category: same name\n", "")).unwrap();
    assert!(opening.view().is_some(), "naming a library asks for a draw");

    let spoken = run(&format!("{args} --screen-reader"), "").stdout;
    assert_has(&spoken, "Category: Same Name (two names with one ending");
}

#[test]
fn no_clue_holds_its_word() {
    let words = data("words.tsv");
    for (word, clue) in column(&words, 1).into_iter().zip(column(&words, 2)) {
        let (word, clue) = (word.to_lowercase(), clue.to_lowercase());
        let mut parts = clue.split(|c: char| !c.is_alphabetic());
        assert!(
            !clue.is_empty() && !parts.any(|part| part.starts_with(&word)),
            "{word}"
        );
    }
}

#[test]
fn a_category_may_be_singular_plural_or_begun() {
    let folder = tempfile::tempdir().unwrap();
    let pack = "topic,word\nAnimals,otter\nAnimal Sounds,bark\nCities,Lima\nTool,saw\nTown,Bath";
    std::fs::write(folder.path().join("pack"), pack).unwrap();
    let listed = |name| {
        common::run_in(
            folder.path(),
            &format!("puzzles pack --category '{name}'"),
            "",
        )
    };
    for (name, word) in [
        ("animal", "otter"),
        ("animal s", "bark"),
        ("city", "Lima"),
        ("tools", "saw"),
        ("tow", "Bath"),
    ] {
        assert_eq!(listed(name).stdout.split('\t').nth(1), Some(word));
    }
    assert_has(&listed("to").stderr, "did you mean Tool?");
    assert_has(
        &run("hangman --category animal", "").stdout,
        "Category: Animals\n",
    );
}

#[test]
fn a_category_ignores_case_and_a_wrong_one_lists_the_choices() {
    assert_has(
        &run("hangman --category ANIMALS", "").stdout,
        "Category: Animals\n",
    );
    assert_has(
        &run("wheel --player A --category 'food and drink'", "").stdout,
        "Category: Food & Drink\n",
    );
    assert_has(
        &run("hangman --category proverb", "").stdout,
        "Category: Proverb\n",
    );
    let refused = run("hangman --category dinosaurs", "");
    assert_has(&refused.stderr, "Actions, Animals, Around the House");
    assert_eq!(refused.status, 2);
}

#[test]
fn the_levels_part_the_library_and_easy_is_all_early_words() {
    let early = data("early-words.txt");
    let early: HashSet<_> = early.lines().collect();
    let [easy, medium, hard] = ["easy", "medium", "hard"]
        .map(|level| run(&format!("puzzles --difficulty {level}"), "").stdout);
    let counts = [&easy, &medium, &hard].map(|rows| rows.lines().count());
    assert_eq!(
        counts.iter().sum::<usize>(),
        run("puzzles", "").stdout.lines().count()
    );
    assert!(counts.iter().all(|&count| count > 1_000));
    for text in column(&easy.to_lowercase(), 1) {
        let mut words = text
            .split([' ', '-', ',', '?', '!', '&'])
            .map(|word| word.trim_matches('\''));
        assert!(
            words.all(|word| word.is_empty() || early.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn a_seed_fixes_the_draw_and_does_not_disturb_the_spins() {
    assert_eq!(secrets("", "--seed 7"), secrets("", "--seed 7"));
    assert_ne!(secrets("", "--seed 7"), secrets("", "--seed 8"));
    for (options, first) in [("--draw", ""), ("--host", "?\n"), ("--tv", "giveup\n")] {
        let played = run(
            &format!("wheel --seed 100 --player Red {options}"),
            format!("{first}spin\n"),
        );
        assert_has(&played.stdout, "Category: ");
        assert_has(&played.stdout, "The wheel stops on $900.");
    }
}

#[test]
fn no_puzzle_repeats_until_all_are_used_and_none_twice_running() {
    let drawn = secrets("ant\nbee\nANT\ncow\n", "--pack list --rounds 90 --seed 1");
    assert_eq!(drawn.len(), 90);
    for pass in drawn.chunks(3) {
        assert_eq!(
            pass.iter()
                .map(|word| word.to_lowercase())
                .collect::<HashSet<_>>()
                .len(),
            3
        );
    }
    assert!(
        drawn
            .windows(2)
            .all(|pair| !pair[0].eq_ignore_ascii_case(&pair[1]))
    );
}

#[test]
fn a_spelling_list_plays_through_in_order() {
    let list = "1. because\n2. friend\n3. people\n4. again\n";
    assert_eq!(
        secrets(list, "--pack list --rounds all --in-order"),
        ["because", "friend", "people", "again"]
    );
    assert_eq!(secrets("only\n", "--pack list"), ["only"; 3]);
}

#[test]
fn television_plays_all_of_a_list() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list"), "ant\nbee\ncow\ndog\n").unwrap();
    let args = "wheel --tv --player A --pack list --rounds all --in-order";
    let played = run_in(folder.path(), args, "giveup\n".repeat(9)).stdout;
    let secrets = played
        .lines()
        .filter_map(|line| Some(line.split_once("The puzzle was: ")?.1));
    assert_eq!(secrets.collect::<Vec<_>>(), ["ANT", "BEE", "COW", "DOG"]);
}

#[test]
fn evil_hangman_dodges_within_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list"), "cat\ndog\nhog\n").unwrap();
    let played = run_in(
        folder.path(),
        "hangman --evil --pack list --in-order --lives 2 --rounds 1",
        "a\nd\n",
    );
    assert!(
        played
            .stdout
            .ends_with("2 wrong\nSorry, the secret word was: hog\n")
    );
}
