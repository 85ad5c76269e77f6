//! Games at a terminal are remembered.

use std::fs;

use serde_json::{Value, json};

use crate::common::{assert_has, assert_lacks, project, run_in};
use crate::terminal::Desk;
use crate::{ACTION, LETTER};

fn stats(desk: &Desk) -> Value {
    run_in(desk.home(), "stats --json", "")
        .stdout
        .parse()
        .unwrap()
}

/// Plays to the end, and returns what was written.
fn finish(desk: &Desk, args: &str, prompt: &str, keys: &str) -> String {
    let mut game = desk.play(&format!("{args} --plain --fast"), prompt);
    assert_eq!(game.press(keys).end(), 0);
    game.written()
}

#[test]
fn no_puzzle_returns_until_all_have_been_seen() {
    let desk = Desk::new();
    let words = ["ant", "bee", "cat", "dog", "emu"];
    fs::write(desk.home().join("list.txt"), words.join("\n")).unwrap();
    let draw = |options: &str| {
        let args = format!("hangman --pack list.txt --rounds 1 {options}");
        let written = finish(&desk, &args, LETTER, "giveup\r");
        assert_lacks(&written, "--seed");
        written.split_once("word was: ").unwrap().1[..3].to_owned()
    };
    // A long history is read in parts, and the first part ends in the middle of the first round.
    let folder = desk.state().join("hangwheel");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("history.txt"), "#\n".repeat(16_380)).unwrap();
    for _ in 0..2 {
        let mut drawn = words.map(|_| draw(""));
        drawn.sort();
        assert_eq!(drawn, words);
    }
    for fixed in ["--seed 1", "--in-order"] {
        assert_eq!(draw(fixed), draw(fixed));
    }
    // Every one of those was given up at once.
    assert_eq!(stats(&desk)["hangman"]["played"], 0);
}

#[test]
fn a_game_counts_once_however_often_it_is_resumed() {
    let desk = Desk::new();
    let start = "z\ra\rsave kept\rquit\r";
    finish(&desk, "hangman --puzzle a --puzzle b", LETTER, start);
    finish(&desk, "resume", LETTER, "b\r");
    finish(&desk, "resume kept", LETTER, "x\ry\rb\r");
    assert_eq!(
        stats(&desk)["hangman"]["wrong"],
        json!([1, 1, 0, 0, 0, 0, 0])
    );

    let wheel = "wheel --player Ann --bot hard --puzzle Hello --spins 900";
    finish(&desk, wheel, ACTION, "spin\rl\rsave kept\rsolve hello\r");
    finish(&desk, "resume kept", ACTION, "solve hello\r");
    let stats = stats(&desk);
    assert_eq!(stats["wheel"], json!({"played": 1, "won": 1}));
    assert_eq!(stats["bots"]["hard"]["won"], 1);
    assert_eq!(stats["players"][0]["best"], 1800);
}

#[test]
fn computers_alone_and_games_given_up_are_not_counted() {
    let desk = Desk::new();
    for args in [
        "hangman --bot easy --puzzle cat",
        "wheel --bot easy --puzzle cat",
    ] {
        assert_eq!(desk.start(&format!("{args} --plain --fast")).end(), 0);
    }
    let wheel = "wheel --player Ann --bot easy --puzzle cat";
    finish(&desk, wheel, ACTION, "giveup\r");
    assert_has(&run_in(desk.home(), "stats", "").stdout, "nothing to count");
}

#[test]
fn a_bare_resume_goes_on_with_the_daily_word_from_its_latest_move() {
    let (desk, daily) = (Desk::new(), "daily --date 2026-03-01");
    finish(&desk, daily, LETTER, "i\rquit\r");
    let listed = || run_in(desk.home(), "resume --list", "").stdout;
    assert_has(&listed(), "The daily word for 2026-03-01: __i__");
    run_in(desk.home(), daily, "z\n");
    assert_has(
        &finish(&desk, "resume", LETTER, "prism\r\r"),
        "1 wrong, par 5",
    );
    assert_eq!(listed(), "");
    let stats = stats(&desk);
    assert_eq!([&stats["daily"]["won"], &stats["hangman"]["won"]], [1, 0]);
}

#[test]
fn the_review_and_the_statistics_fit_the_window() {
    for (columns, review, chart) in [
        (
            80,
            "_ _ _ _ _ _  E      wrong  ■■■■■■■···  67%  agreed",
            "Daily word                              Hangman",
        ),
        (
            40,
            "______  E      wrong   67%  agreed",
            "  2 wrong │ ■■■■■■ 2\n",
        ),
        (30, "You tried E, at 67%: wrong.", "  2 wrong │ ■■■■■■ 2\n"),
    ] {
        let desk = Desk::new().columns(columns).with("NO_COLOR", "1");
        let folder = desk.state().join("hangwheel");
        fs::create_dir_all(&folder).unwrap();
        let history = project("tests/fixtures/history/history.txt");
        fs::copy(history, folder.join("history.txt")).unwrap();
        for (args, wanted) in [("daily --date 2026-03-02", review), ("stats", chart)] {
            let mut shown = desk.start(args);
            assert_eq!(shown.end(), 0);
            assert_has(&shown.written().replace('\r', ""), wanted);
        }
    }
}
