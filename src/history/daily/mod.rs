//! The daily puzzle: its schedule, an attempt at it, and what the history keeps of that.

mod attempt;
mod results;
pub mod schedule;

pub use attempt::{Attempt, DailyReport};
pub use results::{DailyMove, DailyResult, DailyResults, Streak, moves_on, result_on};
