//! Golden transcripts, and the `replay` command that checks them.

use std::fs;
use std::path::Path;

use crate::common::{assert_has, assert_lacks, command, project, run, run_in};

const HAND_WRITTEN: &str = "hangwheel transcript 1
game: wheel
player: Red
puzzle: Hello, World!
spins: 900 bankrupt
---
> spin
# Three of them.
> guess l
> save elsewhere
> spin
";

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn dialogues() {
    insta::glob!("../../transcripts", "*.transcript", |path| {
        let name = path.file_name().unwrap().display();
        let text = fs::read_to_string(path).unwrap();
        if ["\nlook:", "\ngame: daily", "\ngame: practice"]
            .iter()
            .any(|key| text.contains(key))
        {
            return;
        }
        let shown = run_in(path.parent().unwrap(), &format!("replay --show {name}"), "");
        // The last line keeps the space that ends a last prompt.
        insta::assert_snapshot!(format!(
            "{}{}[exit {}]",
            shown.stdout, shown.stderr, shown.status
        ));
    });
}

#[test]
fn every_stored_transcript_passes() {
    let count = fs::read_dir(project("transcripts")).unwrap().count();
    let replayed = run_in(&project(""), "replay --strict transcripts", "");
    assert_eq!(replayed.stdout, format!("{count} passed, 0 failed\n"));
    assert_eq!((replayed.stderr.as_str(), replayed.status), ("", 0));
}

#[test]
fn a_test_written_by_hand_fails_until_it_is_blessed() {
    let folder = folder_with(&[
        ("deep/er/a.transcript", HAND_WRITTEN),
        ("deep/notes.txt", ""),
    ]);
    let replay = |args: &str| run_in(folder.path(), &format!("replay {args}"), "");
    let failed = replay("deep");
    let path = Path::new("deep").join("er").join("a.transcript");
    let path = path.display();
    assert_has(&failed.stdout, &format!("{path}:7: the dialogue differs"));
    assert_has(
        &failed.stdout,
        "\n > spin\n+| The wheel stops on Bankrupt.\n",
    );
    assert!(failed.stdout.ends_with("\n0 passed, 1 failed\n"));
    assert_eq!(failed.status, 1);

    let blessed = replay("--bless deep");
    assert_has(&blessed.stdout, ":6: added to the header\n+seed: 0\n");
    assert_has(
        &blessed.stdout,
        "\n > spin\n+| The wheel stops on Bankrupt.\n",
    );
    let ending = format!("\nblessed {path}\n1 passed, 0 failed\n");
    assert!(blessed.stdout.ends_with(&ending));
    assert_eq!(blessed.stderr, "");
    assert_eq!(replay("--bless deep").stdout, "1 passed, 0 failed\n");
    assert_eq!(replay("deep").status, 0);
    assert_has(
        &fs::read_to_string(folder.path().join("deep/er/a.transcript")).unwrap(),
        "\n# Three of them.\n",
    );
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        1,
        "save wrote a file"
    );
}

#[test]
fn a_recording_shows_as_it_was_played() {
    let folder = folder_with(&[]);
    let moves = format!(
        "x\n2\nRed\nBlue\n42\nHello\nspin\n{}\nhint\nl\nhelp\nsolve\nno\n",
        "y".repeat(5_000)
    );
    let played = run_in(folder.path(), "wheel --seed 100 --record game", moves);
    assert_eq!(
        run_in(folder.path(), "replay --show game", "").stdout,
        played.stdout
    );
    assert_eq!(
        run_in(folder.path(), "replay game", "").stdout,
        "1 passed, 0 failed\n"
    );
}

#[test]
fn left_over_input_fails_and_is_neither_quoted_nor_blessed_away() {
    let text = format!("{HAND_WRITTEN}> giveup\n> private\n");
    let folder = folder_with(&[("a.transcript", &text)]);
    for mode in ["", "--bless", "--show"] {
        let replayed = run_in(folder.path(), &format!("replay {mode} a.transcript"), "");
        let said = replayed.stdout + &replayed.stderr;
        assert_has(&said, "a.transcript:13: input is left over");
        assert!(!said.contains("private"));
        assert_eq!(replayed.status, 1);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("a.transcript")).unwrap(),
        text
    );
}

#[test]
fn finding_no_transcript_is_a_failure() {
    let replayed = run("replay .", "");
    assert_has(&replayed.stderr, "no *.transcript file");
    assert_eq!(replayed.status, 1);
}

#[test]
fn an_unusable_file_is_named_and_the_rest_still_run() {
    let good =
        fs::read_to_string(project("transcripts/hangman-case-is-ignored.transcript")).unwrap();
    let folder = folder_with(&[("bad", "hangwheel transcript 9\n"), ("good", &good)]);
    let replayed = run_in(folder.path(), "replay bad missing good", "");
    assert_has(
        &replayed.stderr,
        "bad: line 1: transcript version \"9\" is unknown",
    );
    assert_has(&replayed.stderr, "hangwheel: missing: ");
    assert_eq!(
        (replayed.stdout.as_str(), replayed.status),
        ("\nFailed:\n  bad\n  missing\n1 passed, 2 failed\n", 2)
    );
}

const OX: &str = "hangwheel transcript 1
game: hangman
puzzle: ox
---
| Let’s play a round of hangman.
| We are playing hangman
? The disguised word is <??> Guess a letter:
> o
| Correct. Guesses made 1 with 0 wrong
? The disguised word is <o?> Guess a letter:
";

fn read(folder: &tempfile::TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn blessing_typos_warns_and_under_strict_fails() {
    let typos = "hangwheel transcript 1\ngame: wheel\nplayer: Red\npuzzle: Hello\nspins: 900\n---\n\
        > spinn\n> guess l\n> slove hello\n";
    let folder = folder_with(&[("a", typos)]);
    let strict = run_in(folder.path(), "replay --bless --strict a", "");
    assert!(strict.stdout.ends_with("\n0 passed, 1 failed\n"));
    assert_eq!((strict.status, read(&folder, "a").as_str()), (1, typos));

    let lax = run_in(folder.path(), "replay --bless a", "");
    assert_eq!(
        lax.stderr,
        strict.stderr.replace(": error: ", ": warning: ")
    );
    let places = lax.stderr.lines().map(|line| &line[..4]);
    assert_eq!(
        places.collect::<Vec<_>>(),
        ["a:7:", "a:8:", "a:9:", "a:6:", "a:5:"]
    );
    assert_eq!(lax.status, 0);

    assert_eq!(run_in(folder.path(), "replay a", "").status, 0);
    for mode in ["", "--bless", "--show"] {
        let strict = run_in(folder.path(), &format!("replay --strict {mode} a"), "");
        assert_has(&strict.stderr, "error: the game has no accepted move");
        assert_eq!(strict.status, 1);
    }
}

#[test]
fn neither_the_work_nor_the_status_depends_on_the_reader() {
    let wrong = OX.replace("Correct", "Right");
    let names: Vec<_> = (0..100).map(|n| format!("{n}.transcript")).collect();
    let mut files: Vec<_> = names.iter().map(|name| (&**name, &*wrong)).collect();
    let left_over = format!("{OX}> x\n> z\n");
    files.push(("zz", &left_over));
    let folder = folder_with(&files);
    let unread = |args: &str| {
        let (_, closed) = std::io::pipe().unwrap();
        let ended = command(folder.path(), args)
            .stdout(closed)
            .output()
            .unwrap();
        assert_lacks(&String::from_utf8_lossy(&ended.stderr), "hangwheel:");
        ended.status.code().unwrap()
    };
    assert_eq!(unread("replay . --junit report.xml"), 1);
    assert_has(&read(&folder, "report.xml"), r#"failures="100""#);
    assert_eq!(unread("replay --show . zz"), 1);
    assert_eq!(unread("replay --bless ."), 0);
    let replayed = run_in(folder.path(), "replay .", "");
    assert_eq!(replayed.stdout, "100 passed, 0 failed\n");
}

#[test]
fn many_files_are_reported_in_order() {
    let wrong = OX.replace("Correct", "Right");
    let names: Vec<_> = (100..400).map(|n| format!("{n}.transcript")).collect();
    let files: Vec<_> = names.iter().map(|name| (&**name, &*wrong)).collect();
    let said = run_in(folder_with(&files).path(), "replay .", "").stdout;
    let headings = said.lines().filter_map(|line| line.split_once(":9: the"));
    let reported: Vec<_> = headings.map(|(path, _)| &path[2..]).collect();
    assert_eq!(reported, names);
    assert!(said.ends_with("\n  hangwheel replay --bless .\n0 passed, 300 failed\n"));
}

#[test]
fn the_printed_commands_mend_the_failed_files() {
    let wrong = OX.replace("Correct", "Right");
    let unfit = format!("{OX}> hint\n@ hint letter z\n");
    let folder = folder_with(&[("good", OX), ("-it is", &wrong), ("unfit", &unfit)]);
    let replay = || run_in(folder.path(), "replay -- good '-it is' unfit", "");
    let failed = replay();
    assert_has(&failed.stdout, "\nFailed:\n  -it is\n  unfit\nIf the new");
    let commands = failed.stdout.lines();
    for args in commands.filter_map(|line| line.strip_prefix("  hangwheel ")) {
        assert_lacks(args, "good");
        assert_eq!(run_in(folder.path(), args, "").status, 0, "{args}");
    }
    assert_eq!(replay().stdout, "3 passed, 0 failed\n");
    assert_has(&read(&folder, "unfit"), "\n@ hint letter x\n");
}

#[test]
fn blessing_keeps_line_endings_and_leaves_a_passing_file_alone() {
    for (mark, ending) in [("", "\r\n"), ("\u{feff}", "\r\n"), ("", "\r"), ("", "\n")] {
        let saved = |text: &str| format!("{mark}{}", text.replace('\n', ending));
        let passing = saved(&OX.trim_end().replace("> o", "> o  "));
        let failing = saved(&OX.replace("Correct", "Right"));
        let folder = folder_with(&[("passing", &passing), ("failing", &failing)]);
        let blessed = run_in(folder.path(), "replay --bless passing failing", "");
        assert_has(&blessed.stdout, " > o\n-| Right. Guesses");
        assert_lacks(&blessed.stdout, "passing");
        assert_eq!(read(&folder, "passing"), passing);
        let wanted = saved(&OX.replace("---", "seed: 0\n---"));
        assert_eq!(read(&folder, "failing"), wanted);
    }
}

#[test]
fn the_junit_report_is_well_formed_and_has_every_file() {
    use quick_xml::events::Event;

    let wrong = OX.replace("Correct", "<\"&\x1b\u{ffff}]]>");
    let folder = folder_with(&[("a&b", OX), ("wrong", &wrong), ("bad", "")]);
    let replayed = run_in(folder.path(), "replay a&b wrong bad --junit new/r.xml", "");
    assert_eq!(replayed.status, 2);
    let report = read(&folder, "new/r.xml");
    let (mut reader, mut elements) = (quick_xml::Reader::from_str(&report), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(element) => {
                assert!(element.attributes().all(|attribute| attribute.is_ok()));
                elements.push(element.name().into_inner().to_owned());
            }
            Event::Eof => break,
            _ => {}
        }
    }
    let wanted = "testsuites testsuite testcase testcase failure testcase error";
    assert_eq!(elements.join(" "), wanted);
    assert_has(&report, r#"tests="3" failures="1" errors="1""#);
    assert_has(&report, r#" name="a&amp;b""#);
    assert_has(&report, r"-| &lt;&quot;&amp;\u{1b}\u{ffff}]]&gt;. Guesses");
}

#[test]
fn a_junit_report_replaces_no_transcript_and_is_never_stale() {
    let folder = folder_with(&[("a", OX), ("r.xml", "<testsuites/>")]);
    let refused = run_in(folder.path(), "replay --junit a a", "");
    assert_has(&refused.stderr, "will not write over a transcript");
    assert_eq!((refused.status, read(&folder, "a").as_str()), (2, OX));

    assert_eq!(
        run_in(folder.path(), "replay --junit r.xml .", "").status,
        1
    );
    assert_has(&read(&folder, "r.xml"), "no *.transcript file");
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_blessing_leaves_nothing() {
    use rustix::process::{Pid, Signal, kill_process};

    let moves: String = (0..20_000).map(|n| format!("> solve {n}\n")).collect();
    let long = format!("{OX}{moves}");
    // On a busy machine the blessing may finish before the signal is sent, so it is tried again.
    let is_interrupted = |_| {
        let folder = folder_with(&[("long", &long)]);
        let count = || fs::read_dir(folder.path()).unwrap().count();
        let mut blessing = command(folder.path(), "replay --bless long");
        let mut child = blessing
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        while count() == 1 {
            if child.try_wait().unwrap().is_some() {
                return false;
            }
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let status = child.wait().unwrap().code();
        assert_eq!(count(), 1);
        status == Some(130) && read(&folder, "long") == long
    };
    assert!((0..10).any(is_interrupted));
}

/// Each header, the command whose piped output it stands for, its moves, and the looks to try.
const OUTPUTS: [(&str, &str, &str, &str); 6] = [
    (
        "game: wheel\nseed: 5\nplayer: Red\nbot: easy\npuzzle: ox",
        "wheel --seed 5 --player Red --bot easy --puzzle ox",
        "7\nsave kept\nsolve ax\nquit\n",
        "screen-reader json",
    ),
    (
        "game: daily\ndate: 2026-01-05",
        "daily --date 2026-01-05",
        "l\nz\nvolleyball\n",
        "json",
    ),
    (
        "game: daily\ndate: 2026-01-05",
        "daily --date 2026-01-05",
        "l\n",
        "plain",
    ),
    (
        "date: 2026-03-02\ngame: daily wheel",
        "daily wheel --date 2026-03-02",
        "next\ngiveup\nspin\nh\ngiveup\ngiveup\n",
        "json",
    ),
    (
        "game: practice\npuzzle: ox\nclue: It pulls\npuzzle: the cat\nclue: It purrs",
        "practice list.csv --in-order --seed 0",
        "z\nax\nox\nc\n",
        "plain json",
    ),
    (
        "game: practice\nspell: true\npuzzle: ox\nclue: It pulls\npuzzle: the cat\nclue: It purrs",
        "practice list.csv --in-order --seed 0 --spell",
        "ox\nthe kat\nquit\n",
        "screen-reader",
    ),
];

#[test]
fn every_output_can_be_a_transcript() {
    for (header, args, moves, looks) in OUTPUTS {
        for look in looks.split(' ') {
            let inputs: String = moves.lines().map(|line| format!("> {line}\n")).collect();
            let written = format!("hangwheel transcript 1\n{header}\nlook: {look}\n---\n{inputs}");
            let list = "word,clue\nox,It pulls\nthe cat,It purrs\n";
            let folder = folder_with(&[("a", &written), ("list.csv", list)]);
            let replay = |options: &str| run_in(folder.path(), &format!("replay a {options}"), "");
            assert_eq!(replay("--bless").status, 0, "{written}");
            assert!(!folder.path().join("state").exists());
            let piped = run_in(folder.path(), &format!("{args} --{look}"), moves).stdout;
            // The history now has this game, and a replay must not notice.
            assert_eq!(replay("--show").stdout, piped, "{written}");
            let blessed = read(&folder, "a");
            let dialogue = blessed.lines().filter(|line| line.starts_with(['|', '?']));
            let stored: Vec<_> = dialogue.collect();
            assert_eq!(stored.len(), piped.lines().count(), "{blessed}");
            for (stored, piped) in stored.iter().zip(piped.lines()) {
                assert!(
                    piped.starts_with(stored.get(2..).unwrap_or("")),
                    "{blessed}"
                );
            }
        }
    }
}

#[test]
fn show_obeys_the_look_that_is_asked_for() {
    let folder = folder_with(&[("a", OX)]);
    let shown = run_in(folder.path(), "--screen-reader replay --show a", "").stdout;
    assert_has(&shown, "2 letters");
    assert_lacks(&shown, "<");
}

#[test]
fn a_daily_header_that_would_play_another_word_is_refused() {
    for (header, cause) in [
        (
            "game: hangman\npreset: daily 2026-03-01",
            "write game: daily and a date key",
        ),
        ("game: daily", "needs a date key"),
        (
            "game: daily\ndate: 2025-12-31",
            "line 3: date must be a day from 2026-01-01",
        ),
        (
            "game: daily\ndate: 2026-03-01\npuzzle: ox",
            "line 4: puzzle: ",
        ),
        ("game: hangman\ndate: 2026-03-01", "line 3: date: "),
        ("game: practice", "needs a puzzle key"),
        (
            "game: hangman\nlook: big",
            "look must be plain, screen-reader or json",
        ),
    ] {
        let written = format!("hangwheel transcript 1\n{header}\n---\n> e\n");
        let folder = folder_with(&[("a", &written)]);
        let refused = run_in(folder.path(), "replay --bless a", "");
        assert_has(&refused.stderr, cause);
        assert_eq!((refused.status, read(&folder, "a")), (2, written));
    }
}

#[test]
fn a_difference_deep_in_a_line_of_json_is_brought_forward() {
    let stored =
        fs::read_to_string(project("transcripts/json-wheel-is-stable.transcript")).unwrap();
    let changed = stored.replacen(r#""vowel_cost":250"#, r#""vowel_cost":99"#, 1);
    let diff = run_in(folder_with(&[("a", &changed)]).path(), "replay a", "").stdout;
    let removed = diff
        .lines()
        .find(|line| line.starts_with("-| ..."))
        .unwrap();
    assert_has(&removed[..80], r#""vowel_cost":99"#);
}
