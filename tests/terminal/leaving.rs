//! However the program ends, the terminal is left as it was found.

use crate::terminal::{Desk, Terminal};
use crate::{ACTION, HANGMAN, HIDDEN, LETTER, MENU, WHEEL};

/// Interrupts what `reach` starts, in each way that a busy program can be.
fn interrupt(reach: impl Fn() -> Terminal) {
    assert_eq!(reach().press("\x03").end_tidily(), 130);
    assert_eq!(reach().signal("INT").end_tidily(), 130);
    assert_eq!(reach().signal("TERM").end_tidily(), 143);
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
