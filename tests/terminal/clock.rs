//! Toss-ups and the bonus round against the clock.
//! Their rules are tested in `run`, with made-up times. These tests are of the real keyboard and screen.

use std::fs;

use crate::common::{assert_has, assert_lacks, run_in};
use crate::terminal::{Desk, Terminal};

const TV: &str = "wheel --tv --rounds 1 --seed 1 --record game.transcript";
pub const PAUSED: &str = "Paused; Enter goes on. Anyone, next or buzz: ";
const ANSWER: &str = "exactly as displayed: ";

/// No other text on the screen has a capital Z.
pub fn long_puzzle() -> String {
    ["zzzzzzzzzzzz"; 10].join(" ")
}

fn start(desk: &Desk, seats: &str) -> Terminal {
    let puzzle = long_puzzle();
    desk.start(&format!(
        "{TV} {seats} --puzzle '{puzzle}' --puzzle cat --puzzle dog"
    ))
}

/// A toss-up whose first letter has appeared.
fn running(desk: &Desk, seats: &str) -> Terminal {
    let mut game = start(desk, seats);
    game.wait_for("buzzer").press("\r\r").wait_to_show("Z");
    game
}

/// Checks that the recording replays, and returns it.
fn replayed(desk: &Desk) -> String {
    let replay = run_in(desk.home(), "replay game.transcript", "");
    assert_eq!(replay.status, 0, "{}{}", replay.stdout, replay.stderr);
    fs::read_to_string(desk.home().join("game.transcript")).unwrap()
}

#[test]
fn a_buzzer_key_wins_a_toss_up_and_the_recording_replays() {
    let desk = Desk::new();
    let mut game = running(&desk, "--player Red --player Blue");
    game.wait("a second letter", |game| {
        game.screen().matches('Z').count() > 1
    });
    // The cursor is here only between two drawings.
    game.wait_for_prompt(0, "Esc pauses.");
    assert_eq!(game.screen().matches("Blue").count(), 1, "not in place");
    // Blue is first, and both go on pressing.
    game.edit("0101", ANSWER).edit("1z0z", ": zz");
    game.press(format!("{}\r", &long_puzzle()[2..]));
    game.wait_for_prompt(0, "Blue, spin or solve: ");
    assert_eq!(game.press("quit\r").end_tidily(), 0);
    let recording = replayed(&desk);
    assert_has(&recording, "> next\n");
    assert_has(&recording, "> buzz #1\n");
    assert_has(&recording, &format!("> {}\n", long_puzzle()));
}

#[test]
fn a_press_before_the_start_only_tests_the_buzzer() {
    let desk = Desk::new();
    let mut game = desk.play(&format!("{TV} --draw"), "at least 1): ");
    game.press("2\rRed\rBlue\r\r\r0")
        .wait_for("Blue's buzzer works.");
    assert_eq!(game.press("\x04").end_tidily(), 0);
    assert_lacks(&replayed(&desk), "> buzz");
}

#[test]
fn typed_lines_play_as_they_do_through_a_pipe_even_if_pasted() {
    let moves = "2\nRed\nBlue\nhello\nnext\nnext\nbuzz #1\nwrong\nnext\nbuzz Red hello\nquit\n";
    let (typed, piped) = (Desk::new(), Desk::new());
    let mut game = typed.play(TV, "at least 1): ");
    // `quit` is the next round's secret, so the input must end too.
    game.press(moves.replace('\n', "\r") + "\x04");
    assert_eq!(game.end_tidily(), 0);
    run_in(piped.home(), TV, moves);
    assert_eq!(replayed(&typed), replayed(&piped));
}

#[test]
fn some_options_leave_the_clock_out() {
    for option in ["--fast", "--plain", "--screen-reader"] {
        let mut game = start(&Desk::new(), &format!("--player Red {option}"));
        game.wait_for("buzz").press("quit\r").end();
        assert_lacks(&game.written(), "Get ready");
    }
}

/// A show at its bonus round's first try. Every puzzle is `cat`.
pub fn in_the_bonus_round(desk: &Desk) -> Terminal {
    let puzzles = " --puzzle cat".repeat(14);
    let moves = [
        ("buzz Red cat\n", 2),
        ("solve cat\n", 3),
        ("buzz Red cat\n", 3),
    ];
    let moves = moves.map(|(line, times)| line.repeat(times)).concat()
        + "spin\nc\nsolve cat\npick bdfo\nsave show\n";
    let args = format!("show --seed 1 --player Red --player Blue{puzzles}");
    let played = run_in(desk.home(), &args, moves);
    assert_has(&played.stdout, "3 tries left");
    desk.play("resume show --record game.transcript", "tries left): ")
}

#[test]
fn the_bonus_round_counts_down_beside_the_typing() {
    let desk = Desk::new();
    let mut game = in_the_bonus_round(&desk);
    game.press("hat\rcx\x7f").wait_for("0:24 ");
    game.wait_for_prompt(0, "(2 tries left): c");
    assert_eq!(game.press("at\r\r").end_tidily(), 0);
    assert_has(&replayed(&desk), "> cat\n");
}
