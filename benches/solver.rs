//! The solver's speed, accuracy and strength. `docs/solver.md` has the figures.
//!
//! `cargo bench --bench solver -- [speed] [boards] [words] [bots] [contestant] [medium] [shows]` runs
//! the parts named, or all. `$PUZZLES` names a file with lines of category, puzzle and `bonus` or
//! `main`, separated by tabs. Without it the built-in phrases serve as both kinds.

mod common;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::num::NonZeroU32;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{BINARY, is_wanted, peak_memory};
use hangwheel::{Game, GameOptions, Query, Solver};

const DICTIONARY: &str = "/usr/share/dict/american-english";
const KINDS: [(&str, &str); 2] = [("bonus", "RSTLNEGHPO"), ("main", "RSTLNE")];
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "contestant"];
const LIVES: u32 = 6;
const GAMES: u32 = 1_000;

type Part = (&'static str, fn(&[Board]));

struct Board {
    category: String,
    puzzle: String,
    kind: &'static str,
    called: &'static str,
}

impl Board {
    fn pattern(&self) -> String {
        let is_hidden = |c: char| c.is_alphabetic() && !self.called.contains(c);
        self.puzzle.replace(is_hidden, "_")
    }
}

fn main() {
    let parts: [Part; 7] = [
        ("speed", speed),
        ("boards", accuracy),
        ("words", |_| hangman()),
        ("bots", |_| matches()),
        ("contestant", |boards| likeness(boards, "contestant")),
        ("medium", |boards| likeness(boards, "medium")),
        ("shows", |_| shows()),
    ];
    let file = std::env::var_os("PUZZLES");
    for (name, part) in parts.into_iter().filter(|(name, _)| is_wanted(name)) {
        println!("\n{name}");
        part(&boards(file.as_deref()));
    }
}

fn boards(file: Option<&OsStr>) -> Vec<Board> {
    let text = match file {
        Some(path) => std::fs::read_to_string(path).expect("the file of puzzles"),
        None => output("puzzles"),
    };
    let mut boards = Vec::new();
    for line in text.lines() {
        let [category, puzzle, round] = line.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        for (kind, called) in KINDS {
            if round == kind || file.is_none() && puzzle.contains(' ') {
                let (category, puzzle) = (category.to_owned(), puzzle.to_uppercase());
                boards.push(Board {
                    category,
                    puzzle,
                    kind,
                    called,
                });
            }
        }
    }
    boards
}

fn output(args: &str) -> String {
    stdout(Command::new(BINARY).args(args.split(' ')))
}

/// Plays `boards` in order.
fn output_for(args: &str, boards: &[&Board]) -> String {
    let rows = boards
        .iter()
        .map(|board| format!("{}\t{}\n", board.category, board.puzzle));
    let mut pack = tempfile::NamedTempFile::new().expect("a temporary file");
    write!(pack, "category\tpuzzle\n{}", rows.collect::<String>()).expect("room for the pack");
    let mut command = Command::new(BINARY);
    command.args(args.split(' ')).args(["--in-order", "--pack"]);
    stdout(command.arg(pack.path()))
}

fn stdout(command: &mut Command) -> String {
    let output = command.output().expect("the binary");
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.output().expect("a program to time");
    assert!(output.status.success(), "{command:?}: {output:?}");
    start.elapsed().as_secs_f64()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Times a fresh process for each board, taking turns with `grep`.
fn race(name: &str, boards: impl Iterator<Item = [String; 3]>) {
    let times = boards.map(|[pattern, called, category]| {
        let args = [
            "suggest",
            "--called",
            &called,
            "--category",
            &category,
            "--",
            &pattern,
        ];
        let grep = seconds(Command::new("grep").args(["-c", "^h.l..on$", DICTIONARY]));
        (seconds(Command::new(BINARY).args(args)), grep)
    });
    let (ours, grep) = times.unzip();
    let (ours, grep) = (1e3 * median(ours), 1e3 * median(grep));
    println!(
        "  {name:28} {ours:7.1} ms, {:5.1} times grep's {grep:.1} ms",
        ours / grep
    );
}

fn speed(boards: &[Board]) {
    let bonus = boards
        .iter()
        .filter(|board| board.kind == "bonus")
        .take(300);
    race(
        "a bonus board",
        bonus.map(|board| {
            [
                board.pattern(),
                board.called.to_owned(),
                board.category.clone(),
            ]
        }),
    );
    let blank = |letters: usize, word: usize| vec!["_".repeat(word); letters / word].join(" ");
    // A pattern may have 500 characters, spaces included.
    let blanks = [
        ("50 blanks in words of 5", blank(50, 5)),
        ("50 blanks in one word", blank(50, 50)),
        ("500 cells in words of 2", blank(334, 2)),
        ("500 cells in words of 4", blank(400, 4)),
        ("500 cells in words of 7", blank(434, 7)),
        ("500 blanks in one word", blank(500, 500)),
    ];
    for (name, pattern) in &blanks {
        race(
            name,
            (0..11).map(|_| [pattern.clone(), String::new(), String::new()]),
        );
    }
    let patterns = blanks.into_iter().map(|(_, pattern)| pattern);
    match memory_after(patterns.chain(boards.iter().take(300).map(Board::pattern))) {
        Some(peak) => println!("  peak memory over all these: {peak:.1} MiB"),
        None => println!("  peak memory is measured only on Linux"),
    }
}

fn memory_after(patterns: impl Iterator<Item = String>) -> Option<f64> {
    let mut command = Command::new(BINARY);
    let mut child = command
        .arg("suggest")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let mut replies = BufReader::new(child.stdout.take()?).lines();
    for pattern in patterns {
        writeln!(child.stdin.as_mut()?, "{pattern}").ok()?;
        replies.next();
    }
    let peak = peak_memory(child.id());
    child.wait().ok()?;
    peak
}

/// What became of a board's first answer.
struct Attempt {
    kind: &'static str,
    is_even: bool,
    chance: f32,
    is_right: bool,
}

fn accuracy(boards: &[Board]) {
    let solver = Solver::english();
    let attempts = boards.iter().enumerate().map(|(row, board)| {
        let query = Query::new(&board.pattern(), board.called).expect("a valid board");
        let suggestion = solver.suggest(&query.with_category(&board.category));
        let first = suggestion.answers().first();
        Attempt {
            kind: board.kind,
            is_even: row % 2 == 0,
            chance: first.map_or(0.0, |answer| answer.chance()),
            is_right: first.is_some_and(|answer| answer.text().to_uppercase() == board.puzzle),
        }
    });
    let attempts: Vec<_> = attempts.collect();
    let report = |name: String, wanted: &dyn Fn(&Attempt) -> bool| {
        let chosen = attempts.iter().filter(|attempt| wanted(attempt));
        let count = chosen.clone().count() as f32;
        let right =
            100.0 * chosen.clone().filter(|attempt| attempt.is_right).count() as f32 / count;
        let claimed = 100.0 * chosen.map(|attempt| attempt.chance).sum::<f32>() / count;
        let share = 100.0 * count / attempts.len() as f32;
        if count > 0.0 {
            println!(
                "  {name:24} {share:5.1}% of boards, {right:5.1}% right, {claimed:5.1}% claimed"
            );
        }
    };
    for (kind, _) in KINDS {
        report(kind.to_owned(), &|attempt| attempt.kind == kind);
        for (half, is_even) in [("even", true), ("odd", false)] {
            report(format!("{kind}, {half} rows"), &|attempt| {
                attempt.kind == kind && attempt.is_even == is_even
            });
        }
    }
    for (from, to) in [
        (0.9, f32::INFINITY),
        (0.7, 0.9),
        (0.5, 0.7),
        (0.3, 0.5),
        (0.0, 0.3),
    ] {
        report(format!("claimed from {from}"), &|attempt| {
            (from..to).contains(&attempt.chance)
        });
    }
}

fn hangman() {
    let text = std::fs::read_to_string(DICTIONARY).expect("Debian's wamerican");
    let is_plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: Vec<_> = text.lines().filter(is_plain).collect();
    let solver = Solver::with_words(&words);
    let secrets: Vec<_> = words
        .into_iter()
        .filter(|word| (4..=6).contains(&word.len()))
        .collect();
    for (name, lives) in [
        ("the likeliest letter", None),
        ("planning for lives", NonZeroU32::new(LIVES)),
    ] {
        let share = 100.0 * wins(&solver, &secrets, "", lives) as f64 / secrets.len() as f64;
        println!("  {name} wins {share:.1}% of {} words", secrets.len());
    }
}

/// Plays all of `secrets` at once, so that the solver sees each board only once.
fn wins(solver: &Solver, secrets: &[&str], called: &str, lives: Option<NonZeroU32>) -> usize {
    let mut families: HashMap<_, Vec<_>> = HashMap::new();
    for &secret in secrets {
        families
            .entry(secret.replace(|c| !called.contains(c), "_"))
            .or_default()
            .push(secret);
    }
    let play = |(pattern, family): (String, Vec<&str>)| {
        if called.matches(|c| !pattern.contains(c)).count() >= LIVES as usize {
            return 0;
        }
        let query = Query::new(&pattern, called).expect("a valid board");
        match solver
            .suggest(&lives.into_iter().fold(query, Query::with_lives))
            .letter()
        {
            Some(letter) => wins(
                solver,
                &family,
                &format!("{called}{}", letter.as_char()),
                lives,
            ),
            None => usize::from(!pattern.contains('_')),
        }
    };
    families.into_iter().map(play).sum()
}

/// Each seed is played twice, with the seats swapped.
fn matches() {
    for levels in [
        ["hard", "medium"],
        ["medium", "easy"],
        ["medium", "contestant"],
        ["contestant", "easy"],
    ] {
        let (mut money, mut wins) = ([0.0; 2], [0; 2]);
        for game in 0..GAMES {
            let [first, second] = [game, game + 1].map(|seat| levels[seat as usize % 2]);
            let text = output(&format!(
                "wheel --draw --strict --seed {} --bot {first} --bot {second}",
                game / 2
            ));
            if let Some((winner, prize)) = text
                .lines()
                .last()
                .and_then(|line| line.split_once(" wins $"))
            {
                let side = usize::from(!winner.to_lowercase().contains(levels[0]));
                money[side] += prize.parse::<f64>().expect("a prize");
                wins[side] += 1;
            }
        }
        let ([strong, weak], share) = (levels, 100.0 * money[0] / (money[0] + money[1]));
        println!(
            "  {strong} takes {share:.1}% of the money against {weak}, and rounds go {} to {}",
            wins[0], wins[1]
        );
    }
}

/// How much like a person a bot plays.
fn likeness(boards: &[Board], level: &str) {
    let (bonus, main): (Vec<_>, Vec<_>) = boards.iter().partition(|board| board.kind == "bonus");
    let seats = format!(" --bot {level}").repeat(3);
    let text = output_for(&format!("wheel --rounds all --seed 1{seats}"), &main);
    let shares: Vec<_> = text.split("***\n").filter_map(share_when_solved).collect();
    let early = shares.iter().filter(|&&share| share <= 1.0 / 3.0).count();
    println!(
        "  {level} solves {} rounds, {:.1}% with a third or less showing; the median is {:.1}%",
        shares.len(),
        100.0 * early as f64 / shares.len() as f64,
        100.0 * median(shares),
    );

    let (mut buzzes, mut wins) = (Vec::new(), 0);
    for (seed, (&last, others)) in bonus.iter().zip(main.windows(3).rev()).enumerate() {
        let args = format!("wheel --tv --rounds 1 --seed {seed} --bot {level}");
        let text = output_for(&args, &[others[0], others[1], last, others[2]]);
        let rounds: Vec<_> = text.split("***\n").collect();
        assert!(rounds[2].contains("bonus round"), "{text}");
        buzzes.extend(share_when_solved(rounds[0]));
        wins += u32::from(share_when_solved(rounds[2]).is_some());
    }
    let played = bonus.len().min(main.windows(3).len());
    println!(
        "  {level} wins {:.1}% of {played} bonus rounds, and a toss-up at a median of {:.1}%",
        100.0 * f64::from(wins) / played as f64,
        100.0 * median(buzzes),
    );
}

/// The share of the letters that showed when `round` was solved, if it was.
fn share_when_solved(round: &str) -> Option<f64> {
    let (before, after) = round.split_once("you solved the puzzle: ")?;
    let board = before.rsplit_once("The puzzle is ")?.1.lines().next()?;
    let letters = |text: &str| text.matches(char::is_alphabetic).count() as f64;
    Some(letters(board) / letters(after.lines().next()?))
}

/// Plays the whole show with every seating of three levels in turn.
fn shows() {
    let start = Instant::now();
    let mut longest = 0;
    for seed in 0..GAMES {
        let levels = [1, 4, 16].map(|digit| LEVELS[(seed / digit % 4) as usize]);
        let show = GameOptions::show(seed.into());
        let options = levels.into_iter().fold(show, GameOptions::bot);
        let (game, response) = Game::new(options).expect("valid options");
        assert!(game.is_over(), "show {seed} did not finish");
        longest = longest.max(response.text().lines().count());
    }
    println!(
        "  {GAMES} shows between three bots finished in {:.0?}; the longest had {longest} lines",
        start.elapsed()
    );
}
