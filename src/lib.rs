//! Hangman and Wheel of Fortune.
//!
//! - [`Game`] plays a whole game from lines of text, with puzzles, spins and computer players.
//! - [`Hangman`] and [`WheelRound`] are the rules of one round of each game. They do no I/O.
//! - [`Solver`] suggests letters and answers for a board.
//! - [`replay`] checks a transcript, so that a stored game can be a test.
//!
//! With `default-features = false` the crate is this library alone, without the terminal, the
//! options or the readers of users' files. A program in another language can run the `hangwheel`
//! binary with `--json`.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// Without the program, the parts of the core that only it calls are unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod bots;
#[cfg(feature = "cli")]
mod cli;
mod engine;
mod game;
#[cfg(feature = "cli")]
mod history;
mod library;
#[cfg(feature = "cli")]
mod mark;
#[cfg(feature = "cli")]
mod pack;
mod present;
#[cfg(feature = "cli")]
mod run;
mod session;
mod setup;
mod solver;
mod text;
mod transcript;
#[cfg(feature = "cli")]
mod vocabulary;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use engine::{
    Alphabet, Hangman, Letter, Money, Phase, Puzzle, PuzzleError, Refusal, Space, VOWEL_COST,
    WheelEvent, WheelRound,
};
pub use game::{Game, GameError, GameEvent, GameOptions, GameView, Response};
pub use solver::{Answer, Query, QueryError, Solver, Suggestion};
pub use transcript::{Replay, TranscriptError, replay};

/// For this repository's tools and fuzzers. It is no part of the public API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::bots::decide;
    pub mod history {
        pub use crate::history::*;
    }
    pub use crate::library::arrange;
    pub mod pack {
        pub use crate::pack::*;
    }
    pub use crate::present::{Page, plain};
    pub use crate::solver::{blocklist, model, symbol};
    pub use crate::text::{LineReader, RawLine, clean};
    pub use crate::transcript::{Matcher, SavedGame, bless};
}
