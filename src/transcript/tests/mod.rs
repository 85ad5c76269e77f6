//! Tests of whole games, from the rules to the file.

mod coverage;
mod format;
mod properties;
mod random_play;
