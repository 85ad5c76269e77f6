//! The two daily games: their schedules, an attempt at one, and what the history keeps of that.

mod attempt;
mod results;
pub mod schedule;

pub use attempt::{Attempt, DailyReport};
pub use results::{DailyMove, DailyResult, DailyResults, Streak, is_in_time, moves_on, result_on};
pub use schedule::{DailyGame, DailyPuzzle};
