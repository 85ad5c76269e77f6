//! Hangman and Wheel of Fortune.

pub mod engine;
pub mod library;
pub mod solver;
pub mod text;
