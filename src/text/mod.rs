//! Turning what people type and save into text that is safe to show.

mod clean;

pub use clean::clean;
