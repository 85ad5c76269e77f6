//! The headings of `--help`. The few options that most people want have none, and come first.

pub const RULES: &str = "Rules";
pub const PUZZLES: &str = "Puzzles";
pub const READING: &str = "Reading your file";
pub const LOOK: &str = "Look";
pub const SCRIPTS: &str = "Scripts and tests";
pub const OTHER_PROGRAM: &str = "Testing another program";
