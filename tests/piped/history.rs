//! The history file, and the statistics that come from it.

use std::fs;
use std::path::PathBuf;
use std::thread;

use crate::common::{assert_has, project, run, run_in};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Written by the first release that had a history. Every later one must read all of it.
fn first_history() -> String {
    fs::read_to_string(project("tests/fixtures/history/history.txt")).unwrap()
}

fn home_with(history: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("state/hangwheel/history.txt");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, history).unwrap();
    (home, file)
}

fn stats(home: &TempDir) -> Value {
    run_in(home.path(), "stats --json", "")
        .stdout
        .parse()
        .unwrap()
}

#[test]
fn the_first_releases_history_gives_the_same_statistics() {
    let (home, _) = home_with(first_history());
    let none = json!({"won": 0, "tied": 0, "lost": 0});
    let wanted = json!({
        "version": 1,
        "daily": {
            "played": 2, "won": 2, "streak": 0, "best_streak": 2, "wrong": [0, 0, 2, 0, 0, 0, 0],
            "par": {"under": 2, "level": 0, "over": 0},
        },
        "daily_wheel": {"played": 0, "won": 0, "streak": 0, "best_streak": 0, "best": 0, "par": none},
        "hangman": {"played": 2, "won": 1, "streak": 0, "best_streak": 1, "wrong": [0, 1, 0, 0, 0, 0, 0]},
        "wheel": {"played": 1, "won": 1},
        "show": {"played": 1, "won": 0},
        "teams": {"played": 1, "won": 1},
        "players": [{"name": "Zoë", "played": 2, "won": 1, "best": 4150, "best_date": "2026-03-02"}],
        "bots": {
            "easy": {"won": 1, "tied": 0, "lost": 0}, "medium": none, "hard": none,
            "contestant": {"won": 0, "tied": 0, "lost": 1},
        },
        "practice": [
            {"learner": null, "lessons": 1, "known": 1, "learning": 2},
            {"learner": "Ann", "lessons": 1, "known": 0, "learning": 1},
        ],
    });
    assert_eq!(stats(&home), wanted);
    for (name, args) in [("plain", "stats"), ("spoken", "stats --screen-reader")] {
        let shown = run_in(home.path(), args, "");
        assert_eq!((shown.status, shown.stderr.as_str()), (0, ""));
        insta::assert_snapshot!(name, shown.stdout);
    }
    let finished = run_in(home.path(), "daily --date 2026-03-02", "").stdout;
    assert_has(
        &finished,
        "hangwheel 2026-03-02: 2 wrong with the clue, par 5 ✗✗✓★\n",
    );
    let begun = run_in(home.path(), "daily --date 2026-03-03", "").stdout;
    assert_has(&begun, "3 with 2 wrong\nThe disguised word is <????e>");
}

#[test]
fn a_history_that_an_editor_saved_is_read_and_added_to() {
    let text = first_history();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut results = Vec::new();
    for bytes in [
        text.clone().into_bytes(),
        text.trim_end().into(),
        format!("# Mine\n\n{}", text.replace('\n', " \n")).into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into(),
    ] {
        let (home, _) = home_with(bytes);
        fs::write(home.path().join("list.txt"), "cat\n").unwrap();
        run_in(home.path(), "practice list.txt --player Bob", "cat\n");
        results.push(run_in(home.path(), "stats", ""));
    }
    assert_has(&results[0].stdout, "2 played, 2 solved");
    assert_has(&results[0].stdout, "Bob       1 word known");
    assert!(results.iter().all(|own| *own == results[0]), "{results:#?}");
}

#[test]
fn a_torn_line_is_reported_and_takes_no_other_with_it() {
    let text = first_history();
    let (home, _) = home_with(&text[..text.len() - 12]);
    let resumed = run_in(home.path(), "daily --date 2026-03-03", "q\n").stdout;
    assert_has(&resumed, "Guesses made 3 with 2 wrong");
    let again = run_in(home.path(), "daily --date 2026-03-03", "").stdout;
    assert_has(&again, "Wrong letters: Q Z");
    let shown = run_in(home.path(), "stats", "");
    assert_has(
        &shown.stderr,
        "history.txt: line 35 is damaged, and not counted",
    );
    assert_eq!(shown.status, 0);
}

#[test]
fn games_that_write_at_once_lose_nothing() {
    let (home, file) = home_with("");
    let moves = "clue\n".repeat(200) + "giveup\n";
    thread::scope(|scope| {
        // These days have long words, whose par takes the solver little time.
        for day in ["01-05", "01-09", "01-22", "01-26", "02-05", "02-21"] {
            let (home, moves) = (home.path(), &moves);
            scope.spawn(move || run_in(home, &format!("daily --date 2026-{day}"), moves));
        }
    });
    assert_eq!(run_in(home.path(), "stats", "").stderr, "");
    assert_eq!(stats(&home)["daily"]["played"], 6);
    assert_eq!(
        fs::read_to_string(file)
            .unwrap()
            .matches("1\tmove\t")
            .count(),
        6 * 201
    );
}

#[test]
fn piped_games_and_stats_write_nothing() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), "hangman --puzzle a", "a\n");
    run_in(home.path(), "wheel --player Ann --puzzle a", "solve a\n");
    assert_eq!(stats(&home)["hangman"]["played"], 0);
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
    assert_has(&run("stats", "").stdout, "nothing to count yet");
}

#[test]
fn a_lesson_goes_on_with_one_warning_if_the_data_folder_cannot_be_made() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("state"), "a file").unwrap();
    fs::write(home.path().join("list.txt"), "cat\n").unwrap();
    let played = run_in(home.path(), "practice list.txt", "kat\ncat\n");
    assert_has(&played.stdout, "cat   misspelt");
    assert_has(&played.stderr, "the history");
    assert_eq!((played.status, played.stderr.lines().count()), (0, 1));
}

#[test]
fn a_history_that_cannot_be_read_is_an_error_that_names_it() {
    let (home, file) = home_with("");
    fs::remove_file(&file)
        .and_then(|()| fs::create_dir(&file))
        .unwrap();
    let shown = run_in(home.path(), "stats", "");
    assert_has(&shown.stderr, "history.txt: ");
    assert_eq!(shown.status, 2);
}

#[test]
fn a_history_of_spelling_tests_and_an_undone_game_is_read_whole() {
    let history = fs::read(project("tests/fixtures/history/spelling-and-undo.txt")).unwrap();
    let (home, _) = home_with(history);
    let stats = stats(&home);
    let ann = json!({"learner": "Ann", "lessons": 2, "known": 3, "learning": 3});
    assert_eq!(stats["practice"], json!([ann]));
    let red = &stats["players"][1];
    assert_eq!(
        [&red["name"], &red["won"], &red["best"]],
        [&json!("Red"), &json!(1), &json!(0)]
    );

    let list = "word,clue\nder Hund,dog\ndie Katze,cat\ngroß/riesig,big\n";
    fs::write(home.path().join("list.csv"), list).unwrap();
    for (option, hardest) in [("", "as Hund"), ("--reverse", "as cta")] {
        let args = format!("practice list.csv --progress {option}");
        assert_has(&run_in(home.path(), &args, "").stdout, hardest);
    }
}
