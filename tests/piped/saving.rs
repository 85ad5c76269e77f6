//! `save`, `--record` and `resume`, through pipes.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};

use crate::common::{assert_has, assert_lacks, command, project, run_in};
use tempfile::tempdir;

const WHEEL: &str = "wheel --seed 100 --player Red --player Blue --puzzle 'Hello, World!'";

#[test]
fn a_game_saved_in_the_middle_of_a_spin_goes_on_from_there() {
    let folder = tempdir().unwrap();
    let rest = "l\nspin\nh\nspin\nz\n";
    let straight = run_in(folder.path(), WHEEL, format!("spin\n{rest}"));
    let saving = run_in(folder.path(), WHEEL, "spin\nsave \"my game\"\nquit\n");
    let quote = if cfg!(windows) { '"' } else { '\'' };
    assert_eq!(
        saving.stderr,
        format!("Saved. To go on later: hangwheel resume {quote}my game{quote}\n")
    );

    let resumed = run_in(folder.path(), "resume 'my game'", rest);
    let from_prompt = |text: &str| text[text.find("Red, guess a consonant").unwrap()..].to_owned();
    assert_eq!(from_prompt(&resumed.stdout), from_prompt(&straight.stdout));
    assert!(
        resumed
            .stdout
            .starts_with("The wheel is on $900.\nPlayers: [Red $0] | Blue $0\n")
    );
    assert_lacks(&resumed.stdout.to_lowercase(), "world");
    assert_eq!(run_in(folder.path(), "replay 'my game'", "").status, 0);
}

#[test]
fn a_piped_game_writes_nothing_unasked() {
    let folder = tempdir().unwrap();
    assert_has(
        &run_in(folder.path(), WHEEL, "spin\nl\nquit\n").stdout,
        "Red earns",
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_resumed_game_names_its_seed_once_it_is_finished() {
    let folder = tempdir().unwrap();
    run_in(folder.path(), WHEEL, "save game\n");
    let told = |script| run_in(folder.path(), "resume game --record game", script).stderr;
    assert_eq!(told("quit\n"), "");
    assert_eq!(told("giveup\n"), "To play this game again: --seed 100\n");
    assert_has(
        &told(""),
        "finished. To see it: hangwheel replay --show game\n",
    );
}

#[test]
fn a_save_needs_no_pack() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("list"), "ant\nbee\n").unwrap();
    run_in(
        folder.path(),
        "hangman --pack list --in-order --rounds all",
        "save game\n",
    );
    fs::remove_file(folder.path().join("list")).unwrap();
    assert_has(
        &run_in(folder.path(), "resume game", "solve ant\nsolve bee\n").stdout,
        "You found 2 of 2",
    );
}

#[test]
fn a_resumed_game_records_whole_even_over_its_own_file() {
    let folder = tempdir().unwrap();
    run_in(
        folder.path(),
        &format!("{WHEEL} --record game"),
        "spin\nquit\n",
    );
    run_in(
        folder.path(),
        "resume game --record game",
        "l\nsave ./game\nbuy e\n",
    );
    assert_eq!(run_in(folder.path(), "replay game", "").status, 0);
    assert_has(
        &run_in(folder.path(), "resume game", "").stdout,
        "[Red $2450]",
    );
}

#[test]
fn a_file_that_is_not_a_transcript_is_never_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("essay"), "Chapter one").unwrap();
    let saving = run_in(
        folder.path(),
        WHEEL,
        "save essay\nsave .\nsave no/folder\nspin\n",
    );
    assert_has(
        &saving.stderr,
        "cannot save to essay: it is not a transcript",
    );
    assert_has(&saving.stderr, "cannot save to .: it is a folder");
    assert_has(&saving.stderr, "cannot save to no/folder: ");
    assert_eq!(saving.stderr.lines().count(), 3);
    assert_has(&saving.stdout, "The wheel stops");

    let recording = run_in(folder.path(), &format!("{WHEEL} --record essay"), "spin\n");
    assert_eq!((recording.stdout.as_str(), recording.status), ("", 2));
    assert_eq!(
        fs::read_to_string(folder.path().join("essay")).unwrap(),
        "Chapter one"
    );
}

#[test]
fn an_edited_save_loads_and_a_torn_one_warns() {
    let folder = tempdir().unwrap();
    run_in(folder.path(), WHEEL, "spin\nl\nsave game\n");
    let saved = fs::read_to_string(folder.path().join("game")).unwrap();
    let resume = |text: String| {
        fs::write(folder.path().join("game"), text).unwrap();
        run_in(folder.path(), "resume game", "spin\n")
    };
    let clean = resume(saved.clone());
    assert_eq!(
        resume(format!("\u{feff}{}", saved.replace('\n', "\r\n"))),
        clean
    );

    let torn = resume(format!("{saved}> solve Hel"));
    assert_eq!(torn.stdout, clean.stdout);
    assert_has(
        &torn.stderr,
        &format!("line {} was cut short", saved.lines().count() + 1),
    );

    let damaged = resume(saved.replace("> l\n", "> e\n"));
    assert_has(&damaged.stderr, "game: line 20: the game refuses this move");
    assert_eq!(damaged.status, 2);
}

#[test]
fn two_games_cannot_write_one_file() {
    let folder = tempdir().unwrap();
    let mut first = command(folder.path(), &format!("{WHEEL} --record game"))
        .spawn()
        .unwrap();
    first.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    for (args, script) in [("hangman --record game", ""), ("hangman", "save game\n")] {
        assert_has(
            &run_in(folder.path(), args, script).stderr,
            "another game is writing to it",
        );
    }
    first.stdin.take().unwrap().write_all(b"spin\n").unwrap();
    assert!(first.wait_with_output().unwrap().status.success());
    assert_has(
        &run_in(folder.path(), "resume game", "").stdout,
        "Red, guess a consonant",
    );
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_costs_one_message_and_spares_the_old_save() {
    let folder = tempdir().unwrap();
    let limited = |args: &str, script: String| {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -f 2; exec \"$0\" {args}"),
            crate::common::BINARY,
        ]);
        let piped = std::process::Stdio::piped;
        crate::common::feed(
            shell
                .current_dir(&folder)
                .stdin(piped())
                .stdout(piped())
                .stderr(piped()),
            script,
        )
    };
    let misses = "solve no\n".repeat(30);
    let recording = limited(
        &format!("{WHEEL} --record game"),
        format!("{misses}giveup\n"),
    );
    assert_eq!(recording.stderr.lines().count(), 1);
    assert_has(&recording.stderr, "cannot record to game: File too large");
    assert_has(&recording.stdout, "Nobody wins");
    assert_eq!(recording.status, 2);

    run_in(folder.path(), WHEEL, "save old\n");
    let old = fs::read(folder.path().join("old")).unwrap();
    let saving = limited(WHEEL, format!("{misses}save old\ngiveup\n"));
    assert_has(&saving.stderr, "cannot save to old: File too large");
    assert_has(&saving.stdout, "Nobody wins");
    assert_eq!(fs::read(folder.path().join("old")).unwrap(), old);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn no_shown_move_is_lost_to_a_kill() {
    let guesses = |text: &str| -> usize {
        let whole_lines = &text[..text.rfind('\n').unwrap_or(0)];
        let last = whole_lines
            .rsplit_once("Guesses made ")
            .map_or("0", |(_, rest)| rest);
        last.split(' ').next().unwrap().parse().unwrap()
    };
    for point in 0..30 {
        let folder = tempdir().unwrap();
        let mut child = command(folder.path(), "hangman --puzzle ox --record game")
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let writer = std::thread::spawn(move || {
            (0..).try_for_each(|n| stdin.write_all(format!("solve {n}\n").as_bytes()))
        });
        let (mut stdout, mut shown) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        for _ in 0..4 + point * point * 5 {
            stdout.read_line(&mut shown).unwrap();
        }
        child.kill().unwrap();
        stdout.read_to_string(&mut shown).unwrap();
        child.wait().unwrap();
        writer.join().unwrap().unwrap_err();

        let resumed = run_in(folder.path(), "resume game", "");
        assert!(
            guesses(&shown) > 0 && guesses(&resumed.stdout) >= guesses(&shown),
            "point {point}"
        );
    }
}

/// These files are never blessed or edited: they stand for what users have on their disks.
#[test]
fn format_1_saves_still_open() {
    for (name, board, moves, ending) in [
        (
            "hangman",
            "<?’?? b? b???.>",
            "solve i'll be back.\nsolve abracadabra",
            "You found 2 of 3",
        ),
        (
            "hangman-evil",
            "<?o?>",
            "g\nd\nh\nl",
            "found the secret word: log",
        ),
        (
            "hangman-host",
            "Clue: It floats",
            "solve otter",
            "Hints used: 1",
        ),
        (
            "wheel",
            "Red $0 | [Blue $0]",
            "l\nspin\nh\nsolve hello, world!",
            "Blue wins $1200",
        ),
        (
            "wheel-set-up",
            "player #1:",
            "Blue\nsecret\nspin",
            "The wheel stops on $900.",
        ),
        (
            "wheel-bot",
            "[Red $0] | Hard Bot $2450",
            "solve hello, world!",
            "Red wins $0",
        ),
        (
            "wheel-tv-toss-up",
            "<- O   - ->",
            "next\nboard",
            "<- O   O ->",
        ),
        (
            "wheel-tv-bonus",
            "pick 2 consonants",
            "w a p\nwarm mittens",
            "wins the game with $26000.",
        ),
        (
            "hangman-teams",
            "Scores: Owls 1 | Foxes 0\nWrong letters: Z\nLives left: 5",
            "merry go round",
            "Owls wins the game with 15 points.",
        ),
        (
            "wheel-language",
            "Letters left: AEIİOÖUÜ",
            "i\nsolve iki kedi",
            "İKİ KEDİ\nAnn wins $1550",
        ),
        (
            "show-mystery",
            "[Bob $4000] | Contestant $0\nWild Card: Ann",
            "keep\nbetter late than never",
            "Standings: Ann $4500 | Bob $4000 | Contestant $0",
        ),
        (
            "show-bonus",
            "  2. Thing\n  3. Landmark",
            "2\nc d m a\nfishing rod",
            "Ann wins the game with",
        ),
        (
            "house-rules",
            "Red $1800 | [Blue $0]",
            "undo\nsolve hello",
            "Red wins $1800",
        ),
        (
            "spell",
            "Word 3 of 3\nClue: big",
            "groß\nder Hund\ndie Katze",
            "Right the second time: 2 of 2.",
        ),
    ] {
        // A lesson writes to the history, which must not land among the fixtures.
        let (home, save) = (tempdir().unwrap(), format!("{name}.save"));
        let fixture = project("tests/fixtures/saves").join(&save);
        fs::copy(fixture, home.path().join(&save)).unwrap();
        let resume = |moves| run_in(home.path(), &format!("resume {save}"), moves);
        assert_has(&resume("").stdout, board);
        let finished = resume(moves);
        assert_has(&finished.stdout, ending);
        assert_lacks(&finished.stderr, "hangwheel:");
        assert_eq!(finished.status, 0);
    }
}
