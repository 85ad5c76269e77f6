//! Tests of whole games, from the rules to the file.

mod coverage;
mod findings;
mod forgiving;
mod format;
mod house_rules;
#[cfg(feature = "cli")]
mod json;
mod matching;
mod money;
mod properties;
mod random_play;
mod spelling;
