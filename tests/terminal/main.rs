//! Plays the real binary on a pseudo-terminal, and looks at what is on the screen.

#![cfg(unix)]

mod big;
mod clock;
#[path = "../common/mod.rs"]
mod common;
mod history;
mod leaving;
mod menu;
mod pictures;
mod practice;
mod saving;
mod screens;
mod sound;
mod terminal;
mod typing;

/// The first spins of this game stop on $900, $300 and $300.
const WHEEL: &str = "wheel --seed 100 --player Red --player Blue --puzzle 'Hello, World!'";
const HANGMAN: &str = "hangman --seed 1 --puzzle halcyon";
/// The ends of prompts.
const LETTER: &str = "Guess a letter: ";
const ACTION: &str = " or solve: ";
const CONSONANT: &str = "guess a consonant: ";
const HIDDEN: &str = "(typing is hidden) ";
const MENU: &str = "Which game? [1] ";
