//! `hangwheel suggest`, through pipes.

use crate::common;
use std::io::{BufRead, BufReader, Write};

use hangwheel::{Query, Solver};

use crate::common::{Run, assert_has, assert_lacks, command, run, run_in};

fn with_words(words: impl AsRef<[u8]>, args: &str, input: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("words.txt"), words).unwrap();
    run_in(
        folder.path(),
        &format!("suggest --words words.txt {args}"),
        input,
    )
}

#[test]
fn one_board_gets_a_letter_and_answers() {
    let run = with_words("cat\ncot\ncut\ncub\ndog\n", "c__ --called A", "");
    assert_has(
        &run.stdout,
        " (67%).\nLikeliest answers:\n  33%  cot\n  33%  cub\n  33%  cut\n",
    );
    assert_eq!((&*run.stderr, run.status), ("", 0));
}

#[test]
fn the_built_in_model_solves_a_bonus_board() {
    let run = run("suggest", "_ P_E_E O_ ___E\tRSTLNEGHPO\tPhrase\n");
    assert_has(&run.stdout, "\tA PIECE OF CAKE\n");
}

#[test]
fn a_list_replaces_all_other_knowledge() {
    let run = with_words("кот\nкит\nдом\n", "", "___\nк_т\tо\nth_\n");
    let answers: Vec<_> = run
        .stdout
        .lines()
        .map(|line| line.split_once('\t').unwrap().1)
        .collect();
    assert_eq!(answers, ["дом", "кит", ""]);
}

#[test]
fn every_line_gets_a_line_and_a_bad_one_is_named() {
    let long = "_".repeat(5000);
    let input = format!("c_t\n\n# note\n!!!\nc_t\t7\n{long}\nc_t\t\t\tx\ncat\r\nd_g");
    let run = with_words("cat\ndog\n", "", input);
    assert_eq!(
        run.stdout,
        format!("A\tcat\n{}\tcat\nO\tdog\n", "\t\n".repeat(6))
    );
    let named: Vec<_> = run
        .stderr
        .lines()
        .filter_map(|line| line.split(": ").nth(1))
        .collect();
    assert_eq!(named, ["line 4", "line 5", "line 6", "line 7"]);
    assert_eq!(run.status, 0);
}

#[test]
fn options_apply_to_every_line_however_it_was_saved() {
    let utf16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let words = utf16("\u{feff}Cat\r\nCot\r\nCut\r\n");
    let run = with_words(
        words,
        "--called a",
        utf16("\u{feff}c_t\to\r\n C_T \tU, X\r\n"),
    );
    assert_eq!(run.stdout, "U\tcut\nO\tCOT\n");
}

#[test]
fn commas_for_tabs_are_pointed_out() {
    assert_has(&run("suggest", "c_t,a,Thing\n").stderr, "only tabs");
    assert_eq!(run("suggest", "h_llo, w_rld\n").stderr, "");
}

#[test]
fn a_stream_answers_before_it_waits() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(folder.path(), "suggest").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, reply) in [
        ("xylophon_\n", "E\txylophone"),
        ("q_ickly\nhal", "U\tquickly"),
    ] {
        stdin.write_all(board.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), reply);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_board_or_file_is_refused() {
    for (args, cause) in [
        ("'*** **'", "_ for a hidden one"),
        (&"_".repeat(501), "at most 500 characters"),
        ("a_ --called 7", "must be Latin, Cyrillic or Greek"),
        ("--called aя", "one alphabet"),
        ("--caled", "no such option"),
        ("a_ --caled x", "--caled"),
        ("a_ --lives 0", "lives must be"),
        ("a_ --words missing.txt", "missing.txt"),
    ] {
        let run = run(&format!("suggest {args}"), "");
        assert_has(&run.stderr, cause);
        assert_eq!((&*run.stdout, run.status), ("", 2));
    }
}

#[test]
fn no_obscenity_is_offered() {
    let run = run("suggest sh_t", "");
    assert_has(&run.stdout, "shot");
    assert_lacks(&run.stdout, "shit");
    // Every other letter is called, so the word is withheld and not just ranked low.
    let only = common::run("suggest sh_t --called abcdefgjklmnopqruvwxyz", "");
    assert_eq!(only.stdout, "Call I (99%).\nNo known answer fits.\n");
}

#[test]
fn another_alphabet_gets_its_own_letters() {
    let run = run("suggest", "п__в_т\n_____\tξ\n");
    let letters = run.stdout.lines().filter_map(|line| line.chars().next());
    assert!(
        matches!(letters.collect::<Vec<_>>()[..], ['А'..='Я', 'Α'..='Ω']),
        "{run:?}"
    );
}

#[test]
fn the_boards_that_the_games_print_can_be_pasted() {
    for (game, moves, pattern) in [
        ("hangman --puzzle well-known", "l\n", "__ll-_____"),
        (
            "wheel --player Al --vowel-cost 0 --puzzle 'Who are you?'",
            "buy o\n",
            "__O ___ _O_?",
        ),
    ] {
        let played = run(&format!("{game} --seed 1"), moves).stdout;
        let line = played.lines().rfind(|line| line.contains('<')).unwrap();
        let expected = run(&format!("suggest '{pattern}'"), "");
        assert_has(&expected.stdout, "Likeliest answers:");
        assert_eq!(run(&format!("suggest '{line}'"), ""), expected);
        assert_eq!(run("suggest", line), run("suggest", pattern));
    }
}

#[test]
fn a_board_may_start_with_a_dash() {
    for board in ["-ell-", "'- e l l -'", "--ll-"] {
        let run = with_words("hello\nworld\n", &format!("{board} --called a"), "");
        assert_has(&run.stdout, "99%  hello\n");
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn spaces_between_underscores_are_pointed_out() {
    assert_has(&run("suggest 'h _ l l _'", "").stderr, "only between words");
}

#[test]
fn a_query_can_rule_out_wrong_answers() {
    let query = Query::new("c_t", "")
        .unwrap()
        .without_answers(["CAT", "'cot'"]);
    let suggestion = Solver::with_words(["cat", "cot", "cut"]).suggest(&query);
    let answers: Vec<_> = suggestion
        .answers()
        .iter()
        .map(|answer| answer.text())
        .collect();
    assert_eq!(answers, ["cut"]);
    assert_eq!(suggestion.letter().unwrap().as_char(), 'u');
}

#[test]
fn a_word_list_takes_the_options_for_reading_a_pack() {
    let words = "cat\tkot\ndog\tpes\n";
    let run = with_words(words, "--columns clue,puzzle", "__t\n");
    assert_has(&run.stdout, "\tkot\n");
}
