//! The daily games, through pipes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use crate::common::{Run, assert_has, assert_lacks, command, feed, project, run, run_in};
use serde_json::{Value, json};

/// Its word is `volleyball`. The solver takes far less time over the par and review of a long word.
const JANUARY: &str = "daily --date 2026-01-05";
const WHEEL: &str = "daily wheel --date 2026-03-02";
const TOSS_UP: &str = "next\nnext\nwalker texas ranger\n";
const MAIN_ROUND: &str = "spin\nh\ne\nspin\nz\nspin\nt\nspin\nspin\nr\nheath ledger as the joker\n";
const BONUS_ROUND: &str = "c d m a\npearl marker\ngiveup\n";

fn last_event(run: &Run) -> Value {
    let reply: Value = run.stdout.lines().last().unwrap().parse().unwrap();
    reply["events"][0].clone()
}

fn result(home: &Path, args: &str) -> Value {
    last_event(&run_in(home, &format!("{args} --json"), ""))
}

#[test]
fn json_keeps_the_secret_until_the_end_and_the_shared_line_always() {
    let home = tempfile::tempdir().unwrap();
    let begun = run_in(home.path(), &format!("{JANUARY} --json"), "i\ne\n");
    assert_eq!(begun.stdout.lines().count(), 3);
    assert_lacks(&begun.stdout, "volleyball");
    let ended = run_in(home.path(), &format!("{JANUARY} --json"), "volleyball\n");
    let mut event = last_event(&ended);
    assert_eq!(event, result(home.path(), JANUARY));
    let review = event["review"].take();
    let wanted = json!({
        "type": "daily", "date": "2026-01-05", "secret": "volleyball", "won": true, "wrong": 1,
        "par": 0, "clue": false, "on_time": false, "streak": 0, "best_streak": 0, "review": null,
        "share": "hangwheel 2026-01-05: 1 wrong, par 0, played later ✗✓★",
    });
    assert_eq!(event, wanted);
    let first = json!({
        "pattern": "__________", "letter": "i", "answer": null, "right": false, "chance": 55,
        "solver": {"letter": "e", "chance": 78, "right": true},
    });
    assert_eq!(review[0], first);
    assert_eq!(review[2]["answer"], "volleyball");
}

#[test]
fn leaving_in_any_way_keeps_the_wrong_guesses() {
    let home = tempfile::tempdir().unwrap();
    for moves in ["z\nquit\n", "x\n", "c\nsolve\n"] {
        assert_lacks(&run_in(home.path(), JANUARY, moves).stdout, "To share");
    }
    let ended = run_in(home.path(), JANUARY, "volleyball\n").stdout;
    assert_has(&ended, "goes on where you left it");
    assert_has(&ended, "Solved with 3 wrong guesses: 3 over par.");
}

#[test]
fn a_lost_day_cannot_be_played_again() {
    for (moves, verdict) in [("giveup\n", "gave up"), ("c\nd\nf\ng\nh\ni\n", "lost")] {
        let home = tempfile::tempdir().unwrap();
        run_in(home.path(), JANUARY, moves);
        let again = run_in(
            home.path(),
            &format!("{JANUARY} --record kept"),
            "volleyball\n",
        );
        assert_eq!(again.status, 0);
        assert_has(
            &again.stdout,
            "You have played this one. The word was volleyball.",
        );
        assert_has(&again.stdout, &format!("2026-01-05: {verdict}, par 0"));
        assert_lacks(&again.stdout, "Guess a letter");
        assert_eq!(run_in(home.path(), "replay kept", "").status, 0);
    }
}

#[test]
fn a_second_terminal_is_refused_and_a_killed_game_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut first = command(home.path(), &format!("{JANUARY} --json"))
        .spawn()
        .unwrap();
    first.stdin.as_ref().unwrap().write_all(b"z\n").unwrap();
    let replies = BufReader::new(first.stdout.as_mut().unwrap()).lines();
    assert_eq!(replies.take(2).count(), 2);

    let second = run_in(home.path(), JANUARY, "volleyball\n");
    assert_eq!((second.status, second.stdout.as_str()), (2, ""));
    assert_has(&second.stderr, "is being played in another terminal");
    assert_eq!(run_in(home.path(), "daily --date 2026-01-06", "").status, 0);

    first.kill().and_then(|()| first.wait()).unwrap();
    assert_has(
        &run_in(home.path(), JANUARY, "volleyball\n").stdout,
        "1 wrong, par 0",
    );
}

#[test]
fn an_earlier_save_takes_no_guess_back() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), JANUARY, "o\nsave early\nz\nx\n");
    let resumed = run_in(home.path(), "resume early", "volleyball\n");
    assert_has(&resumed.stdout, "2 wrong, par 0");
    assert_has(
        &run_in(home.path(), "resume early", "").stdout,
        "You have played this one.",
    );
}

fn daily_wins(home: &Path) -> Value {
    let stats: Value = run_in(home, "stats --json", "").stdout.parse().unwrap();
    stats["daily"]["won"].clone()
}

#[test]
fn a_save_from_the_first_release_with_a_daily_word_counts() {
    let home = tempfile::tempdir().unwrap();
    let saved = home.path().join("saved");
    fs::copy(project("tests/fixtures/history/daily.save"), saved).unwrap();
    let resumed = run_in(home.path(), "resume saved", "s\nm\n");
    assert_has(
        &resumed.stdout,
        "Guesses made 8 with 3 wrong\nCongratulations",
    );
    assert_eq!(daily_wins(home.path()), 1);
}

#[test]
fn a_save_goes_on_elsewhere_unless_that_day_was_played_differently() {
    let elsewhere = tempfile::tempdir().unwrap();
    run_in(elsewhere.path(), JANUARY, "e\nz\no\nsave saved\n");
    for (earlier, counts) in [
        ("", true),
        ("e\nz\n", true),
        ("q\n", false),
        ("giveup\n", false),
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::copy(elsewhere.path().join("saved"), home.path().join("saved")).unwrap();
        run_in(home.path(), JANUARY, earlier);
        let resumed = run_in(home.path(), "resume saved", "volleyball\n");
        assert_has(
            &resumed.stdout,
            "Guesses made 4 with 1 wrong\nCongratulations",
        );
        assert_eq!(resumed.stderr.contains("does not count"), !counts);
        assert_eq!(daily_wins(home.path()), u32::from(counts), "{earlier:?}");
    }
}

#[test]
fn a_day_without_a_word_is_refused() {
    for (date, cause) in [
        ("9999-01-01", "the word for 9999-01-01 is not out yet"),
        ("2025-12-31", "the first is for 2026-01-01"),
        ("2026-02-30", "it must be a real date"),
        ("01/02/2026", "such as 2026-01-31"),
    ] {
        let refused = run(&format!("daily --date {date}"), "");
        assert_has(&refused.stderr, cause);
        assert_eq!((refused.status, refused.stdout.as_str()), (2, ""));
    }
}

/// Two time zones in which it is about noon, on one day and on the next.
fn two_days() -> [String; 2] {
    let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
    let behind = (hour + 12) % 24;
    [behind, behind - 24].map(|hours| format!("LOCAL{hours}"))
}

#[test]
fn the_local_date_chooses_the_word_and_builds_the_streak() {
    let (home, mut dates) = (tempfile::tempdir().unwrap(), Vec::new());
    for (streak, zone) in (1..).zip(two_days()) {
        let play =
            |args: &str, moves: &str| feed(command(home.path(), args).env("TZ", &zone), moves);
        play(&format!("daily --record {streak}"), "");
        let recorded = fs::read_to_string(home.path().join(streak.to_string())).unwrap();
        let word = recorded
            .lines()
            .find_map(|line| line.strip_prefix("puzzle: "));
        let event = last_event(&play("daily --json", word.unwrap()));
        assert_eq!([&event["streak"], &event["wrong"]], [streak, 0]);
        dates.push(event["date"].clone());
    }
    assert_ne!(dates[0], dates[1]);
}

#[test]
fn a_history_that_cannot_be_written_costs_one_warning() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("state"), "a file, not a folder").unwrap();
    let played = run_in(home.path(), JANUARY, "z\nvolleyball\n");
    assert_has(&played.stdout, "1 wrong, par 0");
    assert_has(&played.stderr, "history");
    assert_eq!((played.status, played.stderr.lines().count()), (0, 1));
}

#[test]
fn the_wheel_has_one_attempt_and_the_same_spins_however_it_is_left() {
    let home = tempfile::tempdir().unwrap();
    let begun = run_in(home.path(), &format!("{WHEEL} --json"), TOSS_UP).stdout;
    assert_has(&begun, r#""par":5400"#);
    assert_has(&begun, r#""prize":4750"#);
    assert_has(&begun, r#""turns_left":4"#);
    assert_lacks(&begun, "Ledger");
    run_in(home.path(), WHEEL, "save early\n");
    run_in(home.path(), WHEEL, MAIN_ROUND);
    let mut event = last_event(&run_in(home.path(), "resume early --json", BONUS_ROUND));
    assert_eq!(event, result(home.path(), WHEEL));
    let rounds = event["rounds"].take();
    let wanted = json!({
        "type": "daily_wheel", "date": "2026-03-02", "won": true, "winnings": 7250, "par": 5400,
        "on_time": false, "streak": 0, "best_streak": 0, "rounds": null,
        "share": "hangwheel Wheel 2026-03-02: $7250, par $5400, played later ✓✓✗",
    });
    assert_eq!(event, wanted);
    let bonus = json!({
        "round": {"kind": "bonus", "number": null}, "secret": "Pearl Harbor", "solved": false,
        "winnings": 0,
    });
    assert_eq!(rounds[2], bonus);

    let stats: Value = run_in(home.path(), "stats --json", "")
        .stdout
        .parse()
        .unwrap();
    let wanted = json!({
        "played": 1, "won": 1, "streak": 0, "best_streak": 0, "best": 7250,
        "par": {"won": 1, "tied": 0, "lost": 0},
    });
    assert_eq!(stats["daily_wheel"], wanted);
    assert_eq!(
        [&stats["daily"]["played"], &stats["wheel"]["played"]],
        [0, 0]
    );
}

#[test]
fn a_day_can_be_played_once_it_has_begun_anywhere() {
    let kiribati = jiff::tz::Offset::constant(14).to_datetime(jiff::Timestamp::now());
    let too_soon = kiribati.date() + jiff::Span::new().days(2);
    for game in ["word", "wheel"] {
        let home = tempfile::tempdir().unwrap();
        let play = |day: jiff::civil::Date| {
            let mut program = command(home.path(), &format!("daily {game} --date {day}"));
            // It is a day or two earlier here.
            feed(program.env("TZ", "LOCAL12"), "quit\n")
        };
        assert_has(&play(kiribati.date()).stdout, "begun in another time zone");
        assert_has(&play(too_soon).stderr, "is not out yet");
    }
}

/// These files are never blessed or edited: they stand for what users have on their disks.
#[test]
fn the_first_save_and_history_of_the_wheel_still_count() {
    let (home, fixtures) = (
        tempfile::tempdir().unwrap(),
        project("tests/fixtures/history"),
    );
    fs::copy(fixtures.join("daily-wheel.save"), home.path().join("saved")).unwrap();
    let resumed = run_in(
        home.path(),
        "resume saved",
        "heath ledger as the joker\ngiveup\n",
    );
    assert_has(&resumed.stdout, "Turns left: 3");
    assert_has(&resumed.stdout, "$5450, par $5400");

    let history = home.path().join("state/hangwheel/history.txt");
    fs::copy(fixtures.join("daily-wheel.txt"), history).unwrap();
    assert_eq!(result(home.path(), WHEEL)["winnings"], 7250);
    let begun = run_in(home.path(), "daily wheel --date 2026-03-03", "");
    assert_has(&begun.stdout, "solve for $4250");
}
