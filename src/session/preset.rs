//! What started a game, so that it goes on as that when it is resumed. The rules ignore it.

use std::fmt;

const DAILY: &str = "daily ";
const PRACTICE: &str = "practice";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PresetName {
    /// With what follows `daily`, as it was written: a date, or `wheel` and a date.
    Daily(String),
    Practice,
    /// A transcript may name anything, and keeps the name when it is written again.
    Unknown(String),
}

impl From<&str> for PresetName {
    fn from(name: &str) -> Self {
        match name.strip_prefix(DAILY) {
            Some(day) => Self::Daily(day.to_owned()),
            None if name == PRACTICE => Self::Practice,
            None => Self::Unknown(name.to_owned()),
        }
    }
}

impl fmt::Display for PresetName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(day) => write!(f, "{DAILY}{day}"),
            Self::Practice => f.write_str(PRACTICE),
            Self::Unknown(name) => f.write_str(name),
        }
    }
}
