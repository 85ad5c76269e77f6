//! Runs another program and talks to it, for `replay --program` and `mark`.

mod activity;
mod command;
mod conversation;
mod process;

pub use command::ProgramCommand;
pub use conversation::{Conversation, Heard, excerpt};
