//! Loads 100,000 and a million rows of each format with the real program, and compares the two.
//!
//! Fails if ten times the rows take more than fifteen times the time or the memory, or if a command
//! runs out of 512 MB with the largest pack.

mod common;

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use common::{BINARY, is_wanted, peak_memory};

const SIZES: [usize; 2] = [100_000, 1_000_000];
const RUNS: usize = 5;
const MAX_RATIO: f64 = 15.0;

/// In `row`, `@` stands for a word that no other row has.
struct Format {
    name: &'static str,
    head: &'static str,
    row: &'static str,
    between: &'static str,
    tail: &'static str,
}

const fn lines(name: &'static str, head: &'static str, row: &'static str) -> Format {
    Format {
        name,
        head,
        row,
        between: "\n",
        tail: "\n",
    }
}

const fn json(
    name: &'static str,
    head: &'static str,
    row: &'static str,
    tail: &'static str,
) -> Format {
    Format {
        name,
        head,
        row,
        between: ",\n",
        tail,
    }
}

const FORMATS: [Format; 9] = [
    lines("plain list", "", "- a fine @"),
    lines("category: puzzle", "", "Thing: a fine @"),
    lines(
        "CSV, header",
        "puzzle,topic,clue\n",
        "a fine @,Thing,\"big, red\"",
    ),
    lines("tabs, no header", "", "Thing\ta fine @\t2024-03-01"),
    json("JSON strings", "[", r#""a fine @""#, "]"),
    json(
        "JSON objects",
        "[",
        r#"{"word":"a fine @","topic":"Thing"}"#,
        "]",
    ),
    json("JSON map", r#"{"Thing":["#, r#""a fine @""#, "]}"),
    lines("JSON Lines", "", r#"{"word":"a fine @","topic":"Thing"}"#),
    // A million entries of version 2 would pass the limit on a pack's size.
    Format {
        tail: "</kvtml>",
        ..lines("kvtml", "<kvtml>", "<e><o>a fine @</o><t>big</t></e>")
    },
];

impl Format {
    fn write(&self, path: &Path, rows: usize) -> std::io::Result<()> {
        let mut file = BufWriter::new(File::create(path)?);
        for index in 0..rows {
            let letter = |place| char::from(b'a' + (index / 26_usize.pow(place) % 26) as u8);
            let word: String = (0..5).map(letter).collect();
            let before = if index == 0 { self.head } else { self.between };
            write!(file, "{before}{}", self.row.replace('@', &word))?;
        }
        file.write_all(self.tail.as_bytes())?;
        file.flush()
    }
}

struct Cost {
    seconds: f64,
    /// Only Linux tells.
    mebibytes: Option<f64>,
}

/// The first line of output shows that the pack is loaded, and the unread pipe then keeps the
/// program alive while its peak memory is looked up.
fn load(path: &Path, rows: usize) -> Cost {
    let start = Instant::now();
    let mut child = Command::new(BINARY)
        .arg("puzzles")
        .arg(path)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("the program starts");
    let mut output = BufReader::new(child.stdout.take().expect("its output is piped"));
    output.fill_buf().expect("its output can be read");
    let cost = Cost {
        seconds: start.elapsed().as_secs_f64(),
        mebibytes: peak_memory(child.id()),
    };
    assert_eq!(output.lines().count(), rows, "every row is listed");
    assert!(child.wait().expect("the program ends").success());
    cost
}

/// Whether each command that takes a pack ends with the right status in 512 MB.
fn fits_in_the_limit(path: &Path) -> bool {
    let cases = [
        (5_000_000, "puzzles", 0),
        (5_000_000, "suggest '_ ____ _____' --words", 0),
        (5_000_000, "show --player Ann --pack", 0),
        (5_000_000, "hangman --evil --pack", 0),
        (5_000_000, "practice", 2),
        (1_000_000, "practice", 0),
        (5_000_001, "puzzles", 2),
    ];
    let fits = |&(rows, command, status): &(usize, &str, i32)| {
        let format = lines("", "", "a fine @");
        format.write(path, rows).expect("the pack can be written");
        let script = format!(r#"ulimit -v 524288; printf 'e\nquit\n' | "$0" {command} "$1""#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, BINARY]).arg(path);
        shell.env("XDG_DATA_HOME", path.with_extension("data"));
        let ended = shell
            .stdout(Stdio::null())
            .output()
            .expect("a shell")
            .status;
        println!("`{command}` with {rows} puzzles in 512 MB: {ended}, and {status} is right");
        ended.code() == Some(status)
    };
    cases.iter().filter(|case| !fits(case)).count() == 0
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let mut is_proportional = true;
    println!("| Format | 100,000 rows | 1,000,000 rows | Time ratio | Memory ratio |");
    println!("| --- | --- | --- | --- | --- |");
    for format in FORMATS.iter().filter(|format| is_wanted(format.name)) {
        let packs = SIZES.map(|rows| {
            let path = folder.path().join(rows.to_string());
            format.write(&path, rows).expect("the pack can be written");
            (path, rows)
        });
        // The sizes take turns, so that a busy spell on the machine slows both.
        let run = |_| packs.each_ref().map(|(path, rows)| load(path, *rows));
        let mut runs: Vec<_> = (0..RUNS).map(run).collect();
        let ratio = |[small, large]: &[Cost; 2]| large.seconds / small.seconds;
        runs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
        let [small, large] = runs.swap_remove(RUNS / 2);
        let time = large.seconds / small.seconds;
        let memory = large
            .mebibytes
            .zip(small.mebibytes)
            .map(|(large, small)| large / small);
        is_proportional &= time <= MAX_RATIO && memory.is_none_or(|ratio| ratio <= MAX_RATIO);
        let figure = |value: Option<f64>| value.map_or("?".into(), |value| format!("{value:.1}"));
        let show = |cost: Cost| format!("{:.2} s, {} MiB", cost.seconds, figure(cost.mebibytes));
        let (name, memory) = (format.name, figure(memory));
        println!(
            "| {name} | {} | {} | {time:.1} | {memory} |",
            show(small),
            show(large)
        );
    }
    let fits = !is_wanted("limits") || fits_in_the_limit(&folder.path().join("largest"));
    ExitCode::from(u8::from(!(is_proportional && fits)))
}
