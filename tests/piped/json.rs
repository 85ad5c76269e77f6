//! `--json`, as a program that converses with the game sees it.

use std::io::{BufRead, BufReader, Write};

use crate::common::{assert_lacks, command, project, run, run_in};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

const SECRETS: [&str; 4] = ["Quiz", "Jumbo", "Vixen", "Waltz"];

fn replies(args: &str, script: &str) -> Vec<Value> {
    let played = run(&format!("{args} --json"), script);
    played
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn a_client_plays_whole_games_from_the_legal_moves() {
    let puzzles = SECRETS.map(|secret| format!("--puzzle {secret}")).join(" ");
    let games = [
        "hangman --lives 9",
        "wheel --player A --player B",
        "wheel --player A --player B --tv --rounds 1",
    ];
    for (seed, game) in (987_654_321..).zip(games.repeat(4)) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let args = format!("{game} {puzzles} --json --strict --seed {seed}");
        let mut child = command(&project(""), &args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let (mut rounds_ended, mut over) = (0, false);
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            let line = line.unwrap();
            let reply: Value = line.parse().unwrap();
            assert_eq!(
                (&reply["version"], &reply["refusal"]),
                (&json!(1), &Value::Null)
            );
            rounds_ended += line.matches("round_ended").count();
            assert_lacks(&line, "98765");
            if reply["view"]["cells"]
                .as_array()
                .is_some_and(|cells| cells.contains(&Value::Null))
            {
                SECRETS[rounds_ended..]
                    .iter()
                    .for_each(|secret| assert_lacks(&line.to_lowercase(), &secret.to_lowercase()));
            }
            let Some(legal) = reply["prompt"]["legal"].as_array() else {
                over = reply["over"] == true;
                break;
            };
            let tried = reply["view"]["wrong_answers"].as_array().unwrap().len();
            let choice = match (reply["prompt"]["kind"].as_str().unwrap(), tried) {
                ("answer" | "try", 0..5) => format!("solve wrong {tried}"),
                ("answer" | "try", _) => format!("solve {}", SECRETS[rounds_ended]),
                _ => legal.choose(&mut rng).unwrap().as_str().unwrap().to_owned(),
            };
            writeln!(stdin, "{choice}").unwrap();
        }
        drop(stdin);
        assert!(over && child.wait().unwrap().success(), "{args}");
    }
}

#[test]
fn a_refusal_has_a_code_and_leaves_the_view() {
    let replies = replies("wheel --player Red --puzzle ox", "buy o\nquit\n");
    let refusal =
        json!({"code": "cannot_afford", "message": "Sorry, a vowel costs $250 and you have $0."});
    assert_eq!(
        (&replies[1]["refusal"], &replies[1]["view"]),
        (&refusal, &replies[0]["view"])
    );
    assert_eq!(
        (&replies[2]["prompt"], &replies[2]["over"]),
        (&Value::Null, &json!(false))
    );
}

#[test]
fn one_line_gets_one_object_whatever_follows_from_it() {
    let replies = replies(
        "wheel --player Red --bot easy --puzzle 'Hello, World!' --seed 1",
        "hint\nsave no/folder\nsolve no\n",
    );
    assert_eq!(replies.len(), 4);
    assert_eq!(replies[1]["events"][0]["type"], "hint");
    assert_eq!(replies[2]["events"][0]["ok"], false);
    assert_eq!(replies[3]["events"][1]["type"], "bot_moved");
}

#[test]
fn a_reply_lists_only_the_latest_wrong_answers() {
    let script: String = (0..102).map(|n| format!("solve {n}\n")).collect();
    let listed: Value = (2..102).map(|n| n.to_string()).collect();
    assert_eq!(
        replies("hangman", &script)[102]["view"]["wrong_answers"],
        listed
    );
}

#[test]
fn a_resumed_game_opens_with_its_view() {
    let resumed = run_in(
        &project("tests/fixtures/saves"),
        "resume wheel.save --json",
        "",
    );
    let reply: Value = resumed.stdout.parse().unwrap();
    assert_eq!(reply["view"]["called"], "k");
    assert_eq!(reply["prompt"]["kind"], "consonant");
}

#[test]
fn a_strict_game_ends_though_its_input_is_left_open() {
    let (home, args) = (
        tempfile::tempdir().unwrap(),
        "hangman --puzzle a --json --strict",
    );
    let mut game = command(home.path(), args).spawn().unwrap();
    let mut input = game.stdin.take().unwrap();
    input.write_all(b"a\n").unwrap();
    assert!(game.wait().unwrap().success());
    assert_eq!(run(args, "a\nleft over").status, 1);
}
