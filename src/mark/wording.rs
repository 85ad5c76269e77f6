//! The English phrases that hint at what a program means. Boards and numbers need none of them.

pub const WIN: &[&str] = &[
    "congrat",
    "you win",
    "you won",
    "ve won",
    "you found",
    "winner",
    "victory",
    "well done",
    "good job",
    "great job",
    "you got it",
    "you guessed it",
    "you guessed the word",
];
pub const LOSS: &[&str] = &[
    "you lose",
    "you lost",
    "ve lost",
    "hanged",
    "you died",
    "are dead",
    "re dead",
    "ran out",
    "run out",
    "no more",
    "better luck",
];
/// Unlike "you lose", these are never said of a single life.
pub const OVER: &[&str] = &["game over", "word was", "answer was", "phrase was"];
pub const AGAIN: &[&str] = &["play again", "another game", "another round", "replay"];
pub const QUESTION: &[&str] = &["y/n", "yes/no", "y or n", "yes or no", "[y]", "(y)", "'y'"];
pub const PAUSE: &[&str] = &["press enter", "press any key", "hit enter", "press return"];
pub const GUESS: &[&str] = &["a letter", "your guess", "a guess", "character", "guess:"];
pub const NAME: &[&str] = &["name"];
pub const QUIT: &[&str] = &["quit", "exit"];
pub const WRONG: &[&str] = &[
    "wrong",
    "incorrect",
    "miss",
    "mistake",
    "error",
    "fail",
    "strike",
];
pub const GUESSES: &[&str] = &["guesses", "attempts", "tries", "guess count", "guess(es)"];
/// These show that a number is not a total of guesses made.
pub const NOT_A_TOTAL: &[&str] = &["left", "remain", "more", "allow", "max", "lives"];
pub const RIGHT: &[&str] = &["correct", "right", "good"];
pub const NUMBER: &[&str] = &[" two", " three"];
pub const SECRET: &[&str] = &["secret", "word", "answer", "solution", "debug", "phrase"];
/// A game may well print these whatever its secret is.
pub const GAME_WORDS: &str = "hangman game guess letter word secret play player round welcome \
    wrong correct student number name enter character alphabet lives java python program";

pub fn has(text: &str, phrases: &[&str]) -> bool {
    let text = text.to_lowercase();
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// The words of a line that stay the same from turn to turn, unlike boards, letters and numbers.
pub fn words(line: &str) -> Vec<String> {
    let words = line.split_whitespace();
    let words = words.map(|word| word.trim_matches(|c| ".,:;!?()'\"".contains(c)));
    let is_word = |word: &&str| word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
    words.filter(is_word).map(str::to_lowercase).collect()
}
