//! The fixed dialogues, and games from an independent implementation.

use std::fs;

use crate::common::{command, feed, project, run};
use serde_json::{Value, json};

fn fixture(name: &str) -> String {
    fs::read_to_string(project("tests/fixtures").join(name)).unwrap()
}

fn assert_prints(args: &str, lines: &[&str], wanted: &str) {
    for (term, locale, columns) in [
        ("xterm-256color", "en_US.UTF-8", "200"),
        ("dumb", "C", "20"),
    ] {
        let mut command = command(&project(""), args);
        command.envs([("TERM", term), ("LC_ALL", locale), ("COLUMNS", columns)]);
        let played = feed(&mut command, lines.join("\n"));
        assert_eq!(
            (
                played.stdout.as_str(),
                played.stderr.as_str(),
                played.status
            ),
            (wanted, "", 0)
        );
    }
}

#[test]
fn the_hangman_sample_byte_for_byte() {
    let sample = fixture("hangman_sample.txt");
    let answers: Vec<_> = sample
        .lines()
        .filter_map(|line| Some(line.split_once("letter: ")?.1))
        .collect();
    assert_prints(
        "hangman --classic",
        &answers,
        &format!("{} ", sample.trim_end()),
    );
}

#[test]
fn the_wheel_sample_byte_for_byte() {
    let set_up = ["two", "2", "Red", "Blue", "Hello, World!"];
    let moves = [
        "spin",
        "guess k",
        "buy e",
        "spin",
        "l",
        "buy e",
        "solve \"hello world\"",
        "solve",
        "hello, world!",
    ];
    assert_prints(
        "wheel --seed 100",
        &[&set_up[..], &moves].concat(),
        &fixture("wheel_sample.txt"),
    );
}

#[test]
fn whole_games_agree_move_by_move() {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    assert_eq!(fixture("wheel_games.jsonl").lines().count(), 35);
    for game in fixture("wheel_games.jsonl").lines() {
        let game: Value = serde_json::from_str(game).unwrap();
        let names = game["players"].as_array().unwrap();
        let mut lines = vec![names.len().to_string()];
        lines.extend(names.iter().chain([&game["puzzle"]]).map(text));
        // Each state, with the number of lines after which it holds.
        let mut states = vec![(lines.len(), &game["initial"])];
        for made in game["moves"].as_array().unwrap() {
            lines.push(text(&made["move"]).replace("vowel", "buy"));
            lines.extend(
                made["letter"]
                    .as_str()
                    .or(made["guess"].as_str())
                    .map(str::to_owned),
            );
            states.push((lines.len(), made));
        }
        let played = run(
            &format!("wheel --json --strict --seed={}", text(&game["seed"])),
            lines.join("\n"),
        );
        assert_eq!(played.status, 0);
        let replies: Vec<Value> = played
            .stdout
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();

        let (last, won) = states.pop().unwrap();
        let ending = &replies[last]["events"][1];
        let winner = text(&names[ending["winner"].as_u64().unwrap() as usize]);
        assert_eq!(
            format!("{winner} wins ${}", ending["prize"]),
            text(&won["message"])
        );
        for (after, state) in states {
            let (view, legal) = (
                &replies[after]["view"],
                replies[after]["prompt"]["legal"].to_string(),
            );
            let each = |key: &str| view[key].as_array().unwrap().iter();
            let board: String = each("cells")
                .map(|cell| cell.as_str().unwrap_or("-"))
                .collect();
            let scores: Value = each("players")
                .map(|player| player["money"].clone())
                .collect();
            let got = json!([
                board.to_uppercase(),
                scores,
                view["seat"],
                legal.contains("spin"),
                legal.contains("buy")
            ]);
            let wanted =
                ["board", "scores", "current", "can_spin", "can_buy"].map(|key| &state[key]);
            assert_eq!(got, json!(wanted), "game {}", game["id"]);
            assert!(state["index"].is_null() || state["index"] == view["position"]);
        }
    }
}
