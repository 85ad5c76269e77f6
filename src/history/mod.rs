//! What has been played, and what follows from it: statistics, streaks and what to practise.
//!
//! The history is a text of records, one on each line. `docs/saving.md` describes the format.

pub mod class;
pub mod daily;
mod games;
pub mod lesson;
mod line;
mod log;
mod memo;
pub mod practice;
mod seen;
pub mod stats;
#[cfg(test)]
mod tests;
mod word;

pub use games::{Contest, PlayedGame, PlayedRound, game_id};
pub use line::Record;
#[cfg(feature = "internals")]
pub use line::fingerprint;
pub use log::History;
pub use memo::Memo;
pub use seen::Seen;
pub use word::PractisedWord;
