//! Times the real program beside its peers, and fails if a target is missed.
//!
//! It needs Linux, and Debian's `bsdgames`, `wamerican` and `mawk`.

mod common;

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use common::{BINARY, is_wanted, peak_memory};
use portable_pty::{PtySize, native_pty_system};

const MILLION: usize = 1_000_000;
const CLASSIC: &str = r#"BEGIN {
    prompt = "The disguised word is <???????> Guess a letter: "
    printf "Let’s play a round of hangman.\nWe are playing hangman\n%s", prompt
}"#;

struct Report {
    all_hold: bool,
}

impl Report {
    /// Runs both sides in turn, so that a busy spell slows both, and reports their medians.
    fn compare(
        &mut self,
        work: &str,
        unit: &str,
        target: f64,
        runs: usize,
        mut pair: impl FnMut() -> [f64; 2],
    ) {
        let pairs: Vec<[f64; 2]> = (0..runs).map(|_| pair()).collect();
        let [own, peer] = [0, 1].map(|side| {
            let mut figures: Vec<f64> = pairs.iter().map(|pair| pair[side]).collect();
            figures.sort_by(f64::total_cmp);
            figures[runs / 2]
        });
        let ratio = own / peer;
        self.all_hold &= ratio <= target;
        let verdict = if ratio <= target { "" } else { ", missed" };
        println!(
            "| {work} | {own:.2} {unit} | {peer:.2} {unit} | {ratio:.2} | {target}{verdict} |"
        );
    }
}

/// Milliseconds and MiB until `prompt` shows on a pseudo-terminal.
fn first_prompt(program: &str, args: &[&str], prompt: &str, home: &Path) -> (f64, f64) {
    let pty = native_pty_system()
        .openpty(PtySize::default())
        .expect("a pseudo-terminal");
    let mut screen = pty.master.try_clone_reader().expect("its screen");
    // The crate's own spawning costs as much as either program, and would hide the difference.
    let device = pty.master.tty_name().expect("its name");
    let end = || {
        File::options()
            .read(true)
            .write(true)
            .open(&device)
            .expect("its other end")
    };
    let mut command = Command::new(program);
    command
        .args(args)
        .env_clear()
        .env("TERM", "xterm-256color")
        .env("HOME", home);
    command.stdin(end()).stdout(end()).stderr(end());

    let (mut shown, mut chunk) = (String::new(), [0; 4096]);
    let start = Instant::now();
    let mut child = command
        .spawn()
        .unwrap_or_else(|error| panic!("{program}: {error}"));
    drop((command, pty.slave));
    while !shown.contains(prompt) {
        let read = screen.read(&mut chunk).expect("output");
        assert!(read > 0, "{program} ended with: {shown}");
        shown += &String::from_utf8_lossy(&chunk[..read]);
    }
    let cost = (millis(start), peak_memory(child.id()).expect("its memory"));
    child.kill().and_then(|()| child.wait()).expect("it ends");
    cost
}

fn millis(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// Milliseconds for a shell command, in which `$H` is the program.
fn shell(folder: &Path, script: &str) -> f64 {
    let mut command = Command::new("sh");
    command
        .args(["-ec", script])
        .env("H", BINARY)
        .current_dir(folder)
        .stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().expect("a shell").success(), "{script}");
    millis(start)
}

fn write(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).expect("a file can be written");
}

fn start_up(report: &mut Report, home: &Path) {
    let both = || {
        let peer = ["-d", "/usr/share/dict/american-english"];
        [
            first_prompt(BINARY, &["hangman"], "Guess a letter:", home),
            first_prompt("/usr/games/hangman", &peer, "Guess:", home),
        ]
    };
    report.compare("start to the first prompt", "ms", 1.25, 501, || {
        both().map(|cost| cost.0)
    });
    report.compare("memory at the first prompt", "MiB", 2.0, 21, || {
        both().map(|cost| cost.1)
    });
}

/// A history of `rounds` words from the library. One in 27 is a daily word, which makes a year of
/// them in 10,000. A quarter of the rest were practised, and the others played in Hangman.
fn history(rounds: usize) -> String {
    let hash = |text: &str| {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
    };
    let rows = include_str!("../data/words.tsv").lines();
    let words = rows.filter_map(|row| row.split('\t').nth(1)).cycle();
    let lines = |(number, word): (usize, &str)| {
        let (puzzle, game) = (hash(word), hash(&(number / 3).to_string()));
        let (days, round) = (number / 27, number % 3 + 1);
        let (year, month) = (2024 + days / 336, days / 28 % 12 + 1);
        let day = format!("{year}-{month:02}-{:02}", days % 28 + 1);
        let seen = format!("round\tpuzzle={puzzle}\tdate={day}\tgame={game}\tround={round}");
        let result = "won=true\twrong=2";
        if number % 27 == 0 {
            let calls = word.chars().chain("jq".chars());
            let moves: String = calls.clone().map(|c| format!("\tmove={c}")).collect();
            let end = format!("daily\tday={day}\tplayed={day}\t{result}\tpar=2\tclue=false{moves}");
            let each = (1..).zip(calls);
            let each = each.map(|(n, c)| format!("move\tday={day}\tnumber={n}\ttext={c}"));
            each.chain([end, seen]).collect()
        } else if number % 4 == 0 {
            let result = format!("word={word}\tsolved=true\twrong=jq\thints=0");
            vec![format!(
                "word\tdate={day}\tlesson={game}\tround={round}\t{result}"
            )]
        } else {
            vec![format!("{seen}\t{result}")]
        }
    };
    let signed = |body| format!("1\t{body}\t{:08x}\n", hash(&format!("1\t{body}")) >> 32);
    let bodies = words.take(rounds).enumerate().flat_map(lines);
    bodies.map(signed).collect()
}

fn long_history(report: &mut Report, folder: &Path) {
    let homes = [10_000, 0].map(|rounds| {
        let home = folder.join(format!("home-{rounds}"));
        let data = home.join(".local/share/hangwheel");
        fs::create_dir_all(&data).expect("a folder can be made");
        write(&data, "history.txt", &history(rounds));
        home
    });
    write(folder, "list.txt", "because\nfriend\nisland\n");
    let list = folder.join("list.txt");
    for (args, prompt) in [
        (&["hangman"][..], "Guess a letter:"),
        (&["wheel", "--draw", "--player", "Ann"], "spin or solve:"),
        (&["daily"], "Guess a letter:"),
        (&["practice", &list.to_string_lossy()], "Guess a letter:"),
        (&[], "Which game?"),
    ] {
        let command = args.first().unwrap_or(&"hangwheel");
        let work = format!("first prompt of `{command}` after 10,000 rounds, against none");
        report.compare(&work, "ms", 3.0, 201, || {
            (homes.each_ref()).map(|home| first_prompt(BINARY, args, prompt, home).0)
        });
    }
}

fn refusals(report: &mut Report, folder: &Path) {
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
        let sides =
            ["$H hangman --classic", "mawk -f peer.awk"].map(|side| format!("cat lines | {side}"));
        shell(
            folder,
            &format!("{} > own; {} | cmp - own; rm own", sides[0], sides[1]),
        );
        let work = format!("a million refused lines of `{line}`");
        report.compare(&work, "ms", 2.0, 11, || {
            sides.each_ref().map(|side| shell(folder, side))
        });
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

fn replays(report: &mut Report, folder: &Path) {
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
    report.compare("`replay` of 1,000 transcripts", "ms", 0.1, 5, || {
        sides.each_ref().map(|side| shell(folder, side))
    });
}

fn growth(report: &mut Report, folder: &Path) {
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

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut report = Report { all_hold: true };
    println!("| Work | hangwheel | Peer | Ratio | Target |");
    println!("| --- | --- | --- | --- | --- |");
    let parts = [start_up, long_history, refusals, replays, growth];
    for (name, part) in ["start", "history", "refusals", "replay", "growth"]
        .into_iter()
        .zip(parts)
    {
        if is_wanted(name) {
            part(&mut report, folder.path());
        }
    }
    ExitCode::from(u8::from(!report.all_hold))
}
