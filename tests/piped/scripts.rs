//! What a script can rely on: input, statuses and output that fails.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::common::{assert_has, assert_lacks, command, project, run, run_in};

const CAFE: &str = "hangman --seed 1 --puzzle 'Café olé'";

#[test]
fn a_script_plays_the_same_however_it_was_saved() {
    let script = "é\nguess c\nsolve café olé\n";
    let windows = script.replace('\n', "\r\n");
    let wanted = run(CAFE, script);
    assert_has(&wanted.stdout, "Congratulations");
    for saved in [
        windows.clone().into_bytes(),
        script.replace('\n', "\r").into(),
        script.trim_end().into(),
        format!("\u{feff}{script}").into(),
        format!("\u{feff}{windows}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        windows.chars().map(|c| c as u8).collect(),
        script.replace('é', "e\u{301}").into(),
        "# A comment\n\n \té \n#\nguess\tc\u{200b}\n\x07solve café\u{a0}olé\n\n".into(),
    ] {
        assert_eq!(
            run(&format!("{CAFE} --strict"), &saved),
            wanted,
            "{saved:?}"
        );
    }
}

#[test]
fn no_text_reaches_the_terminal_as_an_escape() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("info"), "\x1b]0;title\x07Name\n").unwrap();
    for args in [
        "wheel --player '\x1b[2JRed' --puzzle '\u{9b}31mred' --student-info info",
        "wheel --player Red --category '\x1b[2J'",
        "hangman --pack '\x1b[2J'",
        "hangman --seed '\x1b[2J'",
        "hangman '--\x1b[2J'",
        "replay '\x1b[2J'",
    ] {
        let played = run_in(
            folder.path(),
            args,
            "\x1b[2J\nsave \x1b[2J/\x1b[2J\ngiveup\n",
        );
        assert_eq!(
            played.stdout.starts_with("]0;titleName\n"),
            args.ends_with("info")
        );
        let said = played.stdout + &played.stderr;
        assert!(
            !said.is_empty() && said.chars().all(|c| c == '\n' || !c.is_control()),
            "{said:?}"
        );
    }
}

#[test]
fn a_line_is_refused_past_4096_bytes_and_play_goes_on() {
    let answer = |bytes: usize| run(CAFE, format!("solve {}\nc\n", "x".repeat(bytes - 6))).stdout;
    assert_has(&answer(4096), "Correct. Guesses made 2 with 1 wrong");
    assert_has(
        &answer(4097),
        "letter: \nSorry, a line may have at most 4096 bytes.\n",
    );
    assert_has(&answer(4097), "Correct. Guesses made 1 with 0 wrong");
}

#[test]
fn a_line_past_64_mib_ends_the_run() {
    let line = |bytes: usize| run(CAFE, "x".repeat(bytes) + "\nc\n");
    assert_has(&line(64 << 20).stdout, "Correct.");
    let ended = line((64 << 20) + 1);
    assert_has(&ended.stderr, "line 1 is longer than 64 MiB");
    assert_eq!(ended.status, 2);
}

#[test]
fn strict_names_the_line_and_quotes_nothing() {
    for (args, script, message) in [
        (
            CAFE,
            "# one\nc\n\nc\na\n",
            "line 4: it was refused (already_called)",
        ),
        (
            CAFE,
            "c\n",
            "line 1: the input ends here, before the game does",
        ),
        (
            CAFE,
            "giveup\n\nprivate\n",
            "line 3: input is left over after the game",
        ),
        (
            CAFE,
            "quit\nprivate\n",
            "line 2: input is left over after the game",
        ),
        (
            "hangman --host --seed 1",
            "12345\n",
            "line 1: it was refused (puzzle_has_no_letters)",
        ),
    ] {
        let stopped = run(&format!("{args} --strict"), script);
        assert_eq!(
            (stopped.stderr, stopped.status),
            (format!("hangwheel: {message}\n"), 1)
        );
        assert_eq!(run(args, script).status, 0);
    }
    assert_eq!(run(&format!("{CAFE} --strict"), "quit\n").status, 0);
}

#[test]
fn a_secret_is_never_echoed() {
    for (args, script) in [
        ("hangman --host", "zebra\nz\n"),
        ("", "hangman --puzzle zebra\nz\n"),
    ] {
        let played = run(args, script);
        assert_has(&played.stdout, "<z????>");
        assert_lacks(&(played.stdout + &played.stderr), "zebra");
    }
}

#[test]
fn a_script_that_skips_the_set_up_is_warned_once() {
    let played = run("wheel", "1\nspin\nguess t\n");
    assert_eq!(played.stderr.lines().count(), 1);
    assert_has(&played.stderr, "line 2 looks like a move");
    assert_has(&played.stderr, "--player and --puzzle");
}

#[test]
fn a_random_seed_is_named_only_at_the_end_and_repeats_the_game() {
    let (args, script) = ("wheel --draw --player Red", "spin\nt\ngiveup\n");
    assert_eq!(run(args, "spin\nquit\n").stderr, "");
    let first = run(args, script);
    let seed = first.stderr.trim_end().rsplit(' ').next().unwrap();
    let again = run(&format!("{args} --seed {seed}"), script);
    assert_eq!((again.stdout, again.stderr.as_str()), (first.stdout, ""));
}

#[test]
fn a_bare_hangwheel_asks_which_game() {
    let played = run("", "chess\nWheel --player 'Mary Ann' --seed -1\nsecret\n");
    assert!(
        played
            .stdout
            .starts_with("Which game, hangman or wheel? chess\nSorry, type hangman or wheel")
    );
    assert!(played.stdout.ends_with("Mary Ann, spin or solve: "));
    assert_eq!(run("", "").status, 0);
    assert_eq!(run("", "wheel --lives 3\n").status, 2);
}

#[test]
fn colour_in_a_pipe_only_when_asked_for() {
    assert_has(
        &run(&format!("{CAFE} --color always"), "c\n").stdout,
        "\x1b[",
    );
    assert_lacks(
        &run(&format!("{CAFE} --color always --json"), "c\n").stdout,
        "\x1b[",
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in ["hangman --bot easy --seed 1 --rounds 2000", "puzzles"] {
        let mut child = command(&project(""), args).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(0));
        assert_eq!(String::from_utf8_lossy(&ended.stderr), "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn full_output_is_status_2() {
    for args in [
        CAFE,
        "",
        "--help",
        "man",
        "licenses",
        "completions zsh",
        "puzzles",
        "replay transcripts/hangman-case-is-ignored.transcript",
    ] {
        let full = fs::File::create("/dev/full").unwrap();
        let ended = crate::common::feed(command(&project(""), args).stdout(full), "");
        assert_has(&ended.stderr, "cannot write the output: No space left");
        assert_eq!(ended.status, 2);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_is_status_130() {
    let mut child = command(&project(""), "hangman").spawn().unwrap();
    let mut shown = BufReader::new(child.stdout.take().unwrap());
    shown.read_line(&mut String::new()).unwrap();
    let _open = child.stdin.take();
    let kill = format!("kill -INT {}", child.id());
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
