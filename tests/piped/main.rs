//! Runs the real binary through pipes, and the library through its public items.

mod bots;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod docs;
mod game;
mod help;
mod history;
mod json;
mod library;
mod mark;
mod options;
mod packs;
mod practice;
mod recording;
mod reference;
mod replay_program;
mod rules;
mod saving;
mod scripts;
mod spoken;
mod suggest;
mod transcripts;
