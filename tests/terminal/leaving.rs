//! However the program ends, the terminal is left as it was found.

use crate::common::assert_lacks;
use crate::terminal::{Desk, Terminal};
use crate::{ACTION, HANGMAN, HIDDEN, LETTER, MENU, WHEEL, clock};

/// Interrupts what `reach` starts, in each way that a busy program can be.
fn interrupt(reach: impl Fn() -> Terminal) {
    assert_eq!(reach().press("\x03").end_tidily(), 130);
    assert_eq!(reach().signal("INT").end_tidily(), 130);
    assert_eq!(reach().signal("TERM").end_tidily(), 143);
    assert_eq!(reach().signal("HUP").end_tidily(), 129);
}

fn leave_prompt(args: &str, prompt: &str) {
    let reach = || Desk::new().play(args, prompt);
    interrupt(reach);
    assert_eq!(reach().press("\x04").end_tidily(), 0);
}

#[test]
fn at_the_menu() {
    leave_prompt("", MENU);
}

#[test]
fn at_a_move() {
    leave_prompt(HANGMAN, LETTER);
}

#[test]
fn at_the_hidden_prompt() {
    leave_prompt("hangman --host", HIDDEN);
}

#[test]
fn at_the_plain_hidden_prompt() {
    leave_prompt("hangman --host --plain", "draws one): ");
}

#[test]
fn during_a_spin() {
    let spinning = || Desk::new().stopped_in_a_spin(WHEEL);
    assert_eq!(spinning().press("\x03").signal("CONT").end_tidily(), 130);
    assert_eq!(spinning().signal("INT").signal("CONT").end_tidily(), 130);
    assert_eq!(spinning().signal("TERM").signal("CONT").end_tidily(), 143);
}

#[test]
fn while_a_computer_pauses() {
    interrupt(|| Desk::new().play("wheel --bot easy --bot easy --draw --rounds 50", ACTION));
}

#[test]
fn while_a_computer_pauses_after_a_persons_move() {
    interrupt(|| {
        let args = "wheel --player Red --bot easy --draw --rounds 50";
        let mut game = Desk::new().play(args, ACTION);
        game.enter("solve no", "Easy Bot, spin or solve: ");
        game
    });
}

#[test]
fn in_a_toss_up() {
    let reach = || {
        let mut game = Desk::new().start("wheel --tv --draw --player Red");
        game.wait_for("buzzer");
        game
    };
    interrupt(reach);
    assert_eq!(reach().press("\x04").end_tidily(), 0);
}

#[test]
fn in_the_bonus_round() {
    let reach = || clock::in_the_bonus_round(&Desk::new());
    assert_eq!(reach().press("\x03").end_tidily(), 130);
    assert_eq!(reach().press("\x04").end_tidily(), 0);
}

/// Presses Ctrl-Z, and checks the terminal that the shell is given.
fn stop(job: &mut Terminal) -> &mut Terminal {
    job.edit("\x1a", "Stopped: ").is_as_found()
}

#[test]
fn ctrl_z_at_a_prompt_keeps_the_line() {
    let mut job = Desk::new().start_as_job(HANGMAN);
    job.wait_for_prompt(0, LETTER)
        .edit("solve hal", "solve hal");
    for _ in 0..2 {
        stop(&mut job).edit("\r", "letter: solve hal");
    }
    assert_eq!(job.press("cyon\r").end_tidily(), 0);
}

#[test]
fn ctrl_z_at_the_hidden_prompt_keeps_the_secret() {
    let mut job = Desk::new().start_as_job("hangman --host --rounds 1");
    job.wait_for_prompt(0, HIDDEN).press("zeb");
    stop(&mut job).edit("\r", HIDDEN).enter("ra", LETTER);
    assert_lacks(&job.shows("<?????>").written(), "zeb");
}

#[test]
fn ctrl_z_at_the_plain_hidden_prompt() {
    let mut job = Desk::new().start_as_job("hangman --host --plain");
    stop(job.wait_for_prompt(0, "draws one): "));
}

#[test]
fn ctrl_z_pauses_a_toss_up() {
    let mut job = Desk::new().start_as_job(&format!(
        "wheel --tv --player Red --puzzle '{}'",
        clock::long_puzzle()
    ));
    stop(job.wait_for("buzzer")).edit("\r", clock::PAUSED);
    // The table is drawn again under the shell's lines, and not over them.
    job.shows("Stopped:");
    assert_eq!(job.press("quit\r").end_tidily(), 0);
}

#[test]
fn ctrl_z_is_ignored_without_a_shell_to_come_back_from() {
    let mut game = Desk::new().play(HANGMAN, LETTER);
    assert_eq!(game.press("\x1asolve halcyon\r").end_tidily(), 0);
}
