//! `replay --program`, which tests another program against transcripts.

use std::fs;
use std::path::Path;

use crate::common::{BINARY, Run, assert_has, assert_lacks, command, feed, project, run_in};
use tempfile::TempDir;

/// A folder with `case.transcript`, which is a recording of this game.
fn recorded(game: &str, moves: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let args = format!("{game} --record case.transcript");
    assert_eq!(run_in(folder.path(), &args, moves).status, 0);
    folder
}

fn test(folder: impl AsRef<Path>, options: &str, program: &str) -> Run {
    let mut replay = command(folder.as_ref(), &format!("replay . {options}"));
    feed(replay.args(["--program", program]), "")
}

#[track_caller]
fn assert_passes(run: &Run) {
    assert_eq!(
        (run.stdout.as_str(), run.status),
        ("1 passed, 0 failed\n", 0),
        "{run:?}"
    );
}

#[track_caller]
fn assert_fails(run: &Run, cause: &str) {
    assert_has(&run.stdout, cause);
    assert!(
        run.stdout
            .ends_with("case.transcript\n0 passed, 1 failed\n")
    );
    assert_eq!(run.status, 1);
}

#[test]
fn hangwheel_passes_its_own_test_only_with_the_right_seed() {
    let long = "x".repeat(5_000);
    let moves = format!("two\n2\nRed\nbot easy\nHello\n{long}\nhint\nspin\nz\nsolve hello\n");
    let folder = recorded("wheel --seed -100", &moves);
    let wheel = |options: &str| test(&folder, "", &format!("\"{BINARY}\" wheel {options}"));
    assert_passes(&wheel("--seed={seed}"));
    assert_passes(&wheel("--seed={seed} --color always"));
    assert_fails(&wheel("--seed=100"), " > spin\n-| The wheel stops on ");
}

#[test]
fn a_blank_line_in_a_transcript_is_a_comment() {
    let folder = recorded("hangman --puzzle ox", "o\nx\n");
    let path = folder.path().join("case.transcript");
    let spaced = fs::read_to_string(&path).unwrap().replace("> x", "\n> x");
    fs::write(&path, spaced).unwrap();
    let program = format!("\"{BINARY}\" hangman --puzzle ox");
    assert_passes(&test(&folder, "", &program));
    assert_eq!(test(&folder, "--bless", &program).status, 0);
    assert_has(&fs::read_to_string(&path).unwrap(), "\n\n> x\n");
}

#[test]
fn a_transcript_with_no_output_cannot_pass() {
    let folder = tempfile::tempdir().unwrap();
    let unblessed = "hangwheel transcript 1\ngame: hangman\n---\n> a\n";
    fs::write(folder.path().join("a.transcript"), unblessed).unwrap();
    let tested = test(&folder, "", &format!("\"{BINARY}\" hangman"));
    assert_has(&tested.stderr, "line 3: there is no output to compare");
    assert_eq!(tested.status, 2);
}

#[test]
fn a_command_that_cannot_run_is_status_2() {
    let folder = recorded("hangman", "a\n");
    for (options, program, cause) in [
        ("", "no-such-program x", "cannot start no-such-program"),
        ("", " ", "the command is empty"),
        ("", "java \"x", "a quote is not closed"),
        ("", "./game{seed}", "not in the program's name"),
        ("", "java -{puzzle}", "must be a whole argument"),
        ("--redecide", "java", "cannot be used with"),
        ("--timeout nan", "java", "a number above 0"),
    ] {
        let refused = test(&folder, options, program);
        assert_has(&refused.stderr, cause);
        assert_eq!((refused.stdout.as_str(), refused.status), ("", 2));
    }
}

#[test]
fn the_puzzle_reaches_the_program_as_one_argument() {
    let folder = recorded("hangman --puzzle 'ice  --lives 1'", "z\ne\n");
    let program = format!("\"{BINARY}\" hangman --puzzle {{puzzle}}");
    assert_passes(&test(&folder, "", &program));
}

#[test]
fn junit_replaces_only_its_own_report() {
    let folder = recorded("hangman", "a\n");
    let source = folder.path().join("Hangman.java");
    fs::write(&source, "class Hangman {}").unwrap();
    let refused = run_in(folder.path(), "replay . --junit Hangman.java", "");
    assert_has(&refused.stderr, "Hangman.java: it is not a JUnit report");
    assert_eq!(refused.status, 2);
    assert_eq!(fs::read_to_string(source).unwrap(), "class Hangman {}");
    for _ in 0..2 {
        assert_passes(&run_in(folder.path(), "replay . --junit report", ""));
    }
}

#[test]
fn a_typo_that_strict_blessing_rejects_is_to_be_corrected() {
    let folder = tempfile::tempdir().unwrap();
    let typo = "hangwheel transcript 1\ngame: hangman\n---\n> a\n> slove it\n";
    fs::write(folder.path().join("a.transcript"), typo).unwrap();
    let rejected = run_in(folder.path(), "replay . --bless --strict", "");
    assert_has(&rejected.stdout, "Correct each line that an error names.");
    assert_lacks(&rejected.stdout, "--bless");
}

/// Runs the manual's example. It needs a JDK, which the project does not.
#[test]
#[ignore = "needs javac"]
fn the_java_example_fails_as_the_manual_shows() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cases")).unwrap();
    for (name, moves) in [
        ("win", "a\n7\np\nha\nh\nl\nc\ny\no\nn\n"),
        ("repeat", "a\na\n"),
    ] {
        let args = format!("hangman --puzzle halcyon --seed 0 --record cases/{name}.transcript");
        run_in(folder.path(), &args, moves);
    }
    let mut javac = std::process::Command::new("javac");
    javac.arg(project("examples/Hangman.java")).arg("-d");
    assert!(javac.arg(folder.path()).status().unwrap().success());
    let args = "replay cases --program \"java Hangman\"";
    let said = run_in(folder.path(), args, "").stdout.replace('\\', "/");
    let manual = fs::read_to_string(project("docs/transcripts.md")).unwrap();
    assert_has(&manual, &format!("$ hangwheel {args}\n{said}```"));
}

#[cfg(unix)]
mod shell_scripts {
    use std::io::Read;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    const OPENING: &str = "echo \"Let's play a round of hangman. We are playing hangman\"
        printf 'The disguised word is <?>\\nGuess a letter: '";
    const ENDING: &str = "echo 'Correct. Guesses made 1 with 0 wrong'
        echo 'Congratulations, you found the secret word: a'";

    fn with_script(script: &str) -> TempDir {
        let folder = recorded("hangman --puzzle a --seed 0", "a\n");
        fs::write(folder.path().join("game.sh"), script).unwrap();
        folder
    }

    fn test_script(options: &str, script: &str) -> Run {
        test(with_script(script), options, "sh game.sh")
    }

    #[test]
    fn a_program_that_holds_back_its_prompts_passes() {
        let script = format!("read guess; {OPENING}; {ENDING}");
        assert_passes(&test_script("", &script));
    }

    #[test]
    fn a_program_that_drops_what_is_typed_ahead_passes() {
        let folder = recorded("hangman --puzzle a --seed 0", "z\na\n");
        let read = "dd bs=100 count=1 2>/dev/null | head -n 1";
        let miss = "echo 'Incorrect. Guesses made 1 with 1 wrong The disguised word is <?> Guess a letter:'";
        let ending = ENDING.replace("1 with 0", "2 with 1");
        let script = format!("{OPENING}; {read}; {miss}; [ $({read}) = a ] || exit; {ending}");
        fs::write(folder.path().join("game.sh"), script).unwrap();
        assert_passes(&test(folder, "--timeout 100", "sh game.sh"));
    }

    #[test]
    fn a_crash_a_flood_and_an_early_end_are_named() {
        for (rest, cause) in [
            ("echo 'Oops\x1b' >&2; exit 3", "crashed with exit status: 3"),
            ("echo 'Oops\x1b' >&2; exit 3", " error:\n  Oops\\u{1b}\n"),
            (&format!("{ENDING}; kill -9 $$"), "crashed with signal: 9"),
            ("exec yes ''", "flooded its output"),
            ("exec yes >&2", "flooded its output"),
            ("exit", "ended without printing this"),
        ] {
            let tested = test_script("", &format!("{OPENING}; read guess; {rest}"));
            assert_fails(&tested, cause);
            assert_has(&tested.stdout, " Guess a letter:\n > a\n");
        }
    }

    #[test]
    fn a_first_line_that_differs_is_shown_and_is_no_crash() {
        let opening = OPENING.replace("hangman. We", "hangman\"; echo \"We");
        let script =
            format!("echo By Ann; {opening}; read a; read b || {{ echo EOF >&2; exit 1; }}");
        let tested = test_script("", &script);
        let diff = "differs from the transcript (- expected, + printed)\n\
            -| Let’s play a round of hangman.\n+| Let's play a round of hangman\n\n";
        assert_fails(&tested, diff);
    }

    #[test]
    fn the_last_number_must_end_where_the_transcript_does() {
        let folder = with_script("printf 'Guesses made 1'; sleep 0.05; printf $1; read line");
        let cut = "hangwheel transcript 1\ngame: hangman\n---\n| Guesses made 1\n";
        fs::write(folder.path().join("case.transcript"), cut).unwrap();
        assert_fails(&test(&folder, "", "sh game.sh 2"), "+| Guesses made 12\n");
        assert_passes(&test(&folder, "", "sh game.sh ."));
    }

    #[test]
    fn three_rounds_need_no_closing_summary() {
        let folder = recorded("hangman --puzzle a --puzzle b --puzzle c", "a\nb\nc\n");
        let whole = fs::read_to_string(folder.path().join("case.transcript")).unwrap();
        let line = |line: &str| match line.split_at(1) {
            (">", _) => "read guess\n".to_owned(),
            (_, text) => format!("echo '{text}'\n"),
        };
        let lines: Vec<_> = whole
            .split_once("---\n")
            .unwrap()
            .1
            .lines()
            .map(line)
            .collect();
        for (left_out, status) in [(0, 0), (2, 0), (3, 1)] {
            let script = lines[..lines.len() - left_out].concat();
            fs::write(folder.path().join("game.sh"), script).unwrap();
            assert_eq!(test(&folder, "", "sh game.sh").status, status, "{left_out}");
        }
    }

    #[test]
    fn blessing_records_the_program_and_keeps_comments_and_wildcards() {
        let script =
            "echo \"Started as $$\"; printf 'Letter? '; read it; echo $it; echo \"  $1 $it\"";
        let folder = with_script(script);
        let path = folder.path().join("case.transcript");
        let header = "hangwheel transcript 1\ngame: hangman\nseed: 0\npuzzle: a b\n---\n";
        fs::write(
            &path,
            format!("{header}| Started as [..]\n| Old\n# Why\n> a\n"),
        )
        .unwrap();
        let with = |options| test(&folder, options, "sh game.sh {puzzle}");
        assert_has(&with("--bless").stdout, "-| Old\n+? Letter?\n");
        let blessed = format!("{header}| Started as [..]\n# Why\n? Letter?\n> a\n|   a b a\n");
        assert_eq!(fs::read_to_string(&path).unwrap(), blessed);
        assert_passes(&with(""));
        assert_passes(&with("--bless"));

        fs::write(
            folder.path().join("game.sh"),
            "echo Hi; read it; kill -9 $$",
        )
        .unwrap();
        assert_fails(&with("--bless"), ":9: not blessed: the program crashed");
        assert_eq!(fs::read_to_string(&path).unwrap(), blessed);
    }

    #[test]
    fn a_hang_is_named() {
        for script in [
            "sleep 600",
            "exec >&- 2>&-; sleep 600",
            "while echo; do sleep 0.1; done",
            &format!("{OPENING}; {ENDING}; sleep 600"),
        ] {
            assert_fails(&test_script("--timeout 0.1", script), "the program hung");
        }
    }

    #[test]
    fn what_the_program_started_is_stopped_with_it_even_by_ctrl_c() {
        for (then, status) in [(format!("{OPENING}; echo Wrong;"), 1), (String::new(), 130)] {
            let folder = with_script(&format!("exec 3> alive; sleep 600 & {then} wait"));
            let alive = folder.path().join("alive");
            let made = std::process::Command::new("mkfifo").arg(&alive).status();
            assert!(made.unwrap().success());
            let args = "replay . --timeout 600 --program 'sh game.sh'";
            let mut replay = command(folder.path(), args).spawn().unwrap();
            // Opening waits for the sleeper to start, and reading waits for it to end.
            let mut alive = fs::File::open(alive).unwrap();
            if status == 130 {
                kill_process(Pid::from_child(&replay), Signal::INT).unwrap();
            }
            let (sender, ended) = std::sync::mpsc::channel();
            std::thread::spawn(move || sender.send(alive.read(&mut [0]).unwrap()));
            assert_eq!(replay.wait().unwrap().code(), Some(status));
            assert_eq!(
                ended.recv_timeout(std::time::Duration::from_secs(60)),
                Ok(0)
            );
        }
    }
}
