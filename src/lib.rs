//! Hangman and Wheel of Fortune.

pub mod engine;
pub mod library;
pub mod session;
pub mod solver;
pub mod text;
