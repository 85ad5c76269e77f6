//! The time to the first prompt on a pseudo-terminal.

use std::fs;
use std::path::Path;

use portable_pty::PtySize;

use crate::common::BINARY;
use crate::measure::{Report, builds, millis, write};
use crate::terminal::Terminal;

/// Milliseconds until `prompt` shows on a pseudo-terminal.
fn first_prompt(program: impl AsRef<Path>, args: &[&str], prompt: &str, home: &Path) -> f64 {
    let mut terminal = Terminal::start(program.as_ref(), args, PtySize::default(), home);
    terminal.wait_for(&[prompt]);
    millis(terminal.started)
}

pub fn start_up(report: &mut Report, home: &Path) {
    let dictionary = ["-d", "/usr/share/dict/american-english"];
    for build in builds() {
        let target = if build.name == "static" { 1.0 } else { 1.7 };
        let work = format!("start to the first prompt, {} build", build.name);
        // The peer is an installed file, and the linker's own output starts a tenth more slowly.
        let installed = home.join(build.name);
        fs::copy(&build.path, &installed).expect("the program can be copied");
        report.compare(&work, "ms", target, 501, || {
            [
                first_prompt(&installed, &["hangman"], "Guess a letter:", home),
                first_prompt("/usr/games/hangman", &dictionary, "Guess:", home),
            ]
        });
    }
}

/// A history of `rounds` words from the library. One in 27 is a daily word, which makes a year of
/// them in 10,000. A quarter of the rest were practised, and the others played in Hangman.
fn history(rounds: usize) -> String {
    let hash = |text: &str| {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
    };
    let rows = include_str!("../../data/words.tsv").lines();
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

pub fn long_history(report: &mut Report, folder: &Path) {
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
            (homes.each_ref()).map(|home| first_prompt(BINARY, args, prompt, home))
        });
    }
}
