//! The speed that a player feels: keys, the frames of a spin, and a game at rest.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use portable_pty::PtySize;

use crate::common::BINARY;
use crate::measure::{Report, millis};
use crate::terminal::Terminal;

/// One refresh of a screen at 60 Hz.
const FRAME_MILLIS: f64 = 16.0;
const LOOKS: [(&str, &str, (u16, u16)); 2] = [
    ("at 80 by 24", "", (80, 24)),
    ("with `--big` at 200 by 50", "--big", (200, 50)),
];
const WHEEL: &str = "wheel --seed 1 --player Ann --player Bob --spins 900 --puzzle";
const PUZZLE: &str = "A stitch in time saves nine";
const ACTION: &str = " or solve: ";
const CONSONANT: &str = "guess a consonant: ";
/// The last thing that the big table writes in each frame: it erases what is under it.
const END_OF_FRAME: &str = "\x1b[J";
/// Enough for the program to finish what follows its prompt.
const SETTLE: Duration = Duration::from_millis(20);

/// A game of the Wheel at its first prompt.
fn wheel(options: &str, (cols, rows): (u16, u16), home: &Path) -> Terminal {
    let args = (WHEEL.split(' ').chain([PUZZLE])).chain(options.split_whitespace());
    let size = PtySize {
        cols,
        rows,
        ..PtySize::default()
    };
    let mut game = Terminal::start(BINARY.as_ref(), &args.collect::<Vec<_>>(), size, home);
    game.wait_for(&[ACTION]);
    sleep(SETTLE);
    game
}

/// From Enter to the next prompt, which is written last. `--fast` leaves out the animations.
pub fn keys(report: &mut Report, home: &Path) {
    for (name, option, size) in LOOKS {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..51 {
            let mut game = wheel(&format!("{option} --fast"), size, home);
            let moves = [
                ("spin", ["The wheel stops", CONSONANT]),
                ("t", ["There are 3 Ts", ACTION]),
            ];
            for ((line, screen), times) in moves.into_iter().zip(&mut times) {
                game.press(line);
                sleep(SETTLE);
                let start = Instant::now();
                game.press("\r");
                game.wait_for(&screen);
                times.push(millis(start));
            }
        }
        for (what, times) in ["a spin", "a letter"].into_iter().zip(times) {
            let work = format!("from Enter to the finished screen for {what}, {name}");
            report.within(&work, FRAME_MILLIS, times);
        }
    }
}

/// The program sleeps between frames, so a frame's cost is the processor time since the last one.
pub fn frames(report: &mut Report, home: &Path) {
    let (name, option, size) = LOOKS[1];
    let mut times = Vec::new();
    for _ in 0..3 {
        let mut game = wheel(option, size, home);
        let (mut before, mut shown) = (game.processor_time(), String::new());
        game.press("spin\r");
        while !shown.contains(CONSONANT) {
            shown += &game.read();
            if let Some(end) = shown.rfind(END_OF_FRAME) {
                shown.drain(..end + END_OF_FRAME.len());
                let now = game.processor_time();
                times.push(now - std::mem::replace(&mut before, now));
            }
        }
    }
    let work = format!("each of {} frames of a spin {name}", times.len());
    report.within(&work, FRAME_MILLIS, times);
}

pub fn waiting(report: &mut Report, home: &Path) {
    for (name, option, size) in LOOKS {
        let game = wheel(option, size, home);
        sleep(10 * SETTLE);
        let before = game.processor_time();
        sleep(Duration::from_secs(3));
        let work = format!("processor time in 3 s of waiting for a line, {name}");
        report.within(&work, 0.0, vec![game.processor_time() - before]);
    }
}
