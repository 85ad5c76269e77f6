//! The time and memory that piped input takes.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::{BINARY, peak_memory};
use crate::measure::{Report, builds, shell, write};

const MILLION: usize = 1_000_000;
const CLASSIC: &str = r#"BEGIN {
    prompt = "The disguised word is <???????> Guess a letter: "
    printf "Let’s play a round of hangman.\nWe are playing hangman\n%s", prompt
}"#;

pub fn refusals(report: &mut Report, folder: &Path) {
    for (line, refusal) in [
        (
            "7",
            "Sorry, your guess must be an alphabet character from a to z",
        ),
        ("hello", "Sorry, bad guess. Need a single letter."),
    ] {
        write(folder, "lines", &format!("{line}\n").repeat(MILLION));
        let each =
            format!(r#"{{ printf "%s\n{refusal}\nGuesses made 0 with 0 wrong\n%s", $0, prompt }}"#);
        write(folder, "peer.awk", &format!("{CLASSIC}{each}"));
        for build in builds() {
            let own = format!("cat lines | '{}' hangman --classic", build.path.display());
            let peer = "cat lines | mawk -f peer.awk";
            shell(folder, &format!("{own} > own; {peer} | cmp - own; rm own"));
            let work = format!("a million refused lines of `{line}`, {} build", build.name);
            report.compare(&work, "ms", 2.0, 11, || {
                [&own, peer].map(|side| shell(folder, side))
            });
        }
    }

    let mut command = Command::new(BINARY);
    let command = command
        .args(["hangman", "--classic"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null());
    let mut child = command.spawn().expect("the program starts");
    let mut input = child.stdin.take().expect("its input");
    input
        .write_all("hello\n".repeat(MILLION).as_bytes())
        .expect("it reads");
    let memory = peak_memory(child.id()).expect("its memory");
    drop(input);
    child.wait().expect("it ends");
    report.compare(
        "memory for those lines, against the limit",
        "MiB",
        1.0,
        1,
        || [memory, 64.0],
    );
}

pub fn replays(report: &mut Report, folder: &Path) {
    let turns = "tnslrhwd".chars().map(|letter| format!("spin\n{letter}\n"));
    write(
        folder,
        "moves",
        &(turns.collect::<String>() + "buy o\nsolve hello, world!\n"),
    );
    let each = |then: &str| {
        let game = "$H wheel --seed $n --player Red --player Blue --puzzle 'Hello, World!' < moves";
        format!("for n in $(seq 1000); do {game} {then}; done")
    };
    shell(
        folder,
        &format!(
            "mkdir games; {}",
            each("--record games/$n.transcript > games/$n.out")
        ),
    );
    let sides = ["$H replay games".to_owned(), each("| cmp - games/$n.out")];
    report.compare("`replay` of 1,000 transcripts", "ms", 0.025, 7, || {
        sides.each_ref().map(|side| shell(folder, side))
    });
}

/// Gives up on each of 10,000 dictionary words, with `--evil` and without.
pub fn evil(report: &mut Report, folder: &Path) {
    let words = "grep -x '[a-z]*' /usr/share/dict/american-english | awk 'NR % 6 == 0'";
    shell(folder, &format!("{words} | head -n 10000 > words"));
    write(folder, "moves", &"giveup\n".repeat(10_000));
    let game = "$H hangman --seed 1 --pack words --rounds all < moves";
    let sides = [&format!("{game} --evil"), game];
    let work = "10,000 rounds of `--evil`, against ordinary ones";
    report.compare(work, "ms", 25.0, 7, || {
        sides.map(|side| shell(folder, side))
    });
}

pub fn growth(report: &mut Report, folder: &Path) {
    let mut tenfold = |what: &str,
                       size: usize,
                       args: &dyn Fn(usize) -> String,
                       input: &dyn Fn(usize) -> String| {
        let sides = [size, size / 10].map(|size| {
            write(folder, &size.to_string(), &input(size));
            format!("$H {} --seed 1 < {size}", args(size))
        });
        let work = format!("{size} {what}, against a tenth");
        report.compare(&work, "ms", 12.0, 7, || {
            sides.each_ref().map(|side| shell(folder, side))
        });
    };
    let answers = |lines| {
        (0..lines)
            .map(|number| format!("solve {number}\n"))
            .collect()
    };
    tenfold("refused lines", MILLION, &|_| "hangman".into(), &|lines| {
        "7\n".repeat(lines)
    });
    tenfold(
        "different wrong answers",
        MILLION / 5,
        &|_| "hangman".into(),
        &answers,
    );
    tenfold(
        "rounds",
        100_000,
        &|rounds| format!("hangman --rounds {rounds}"),
        &|rounds| "e\ngiveup\n".repeat(rounds),
    );
    let table = |players| {
        format!(
            "{players}\n{}{}",
            "Red\n".repeat(players),
            "solve no\n".repeat(5_000)
        )
    };
    tenfold(
        "players for 5,000 turns",
        1_000,
        &|_| "wheel --draw".into(),
        &table,
    );
}
