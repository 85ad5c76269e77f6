//! The result of one check.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Pass,
    Fail,
    Unknown,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["pass", "fail", "unknown"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub outcome: Outcome,
    /// Why it failed or is unknown.
    pub reason: String,
    /// The lines that show it, marked as in a transcript.
    pub dialogue: Vec<String>,
}

impl Verdict {
    pub(super) fn pass() -> Self {
        Self {
            outcome: Outcome::Pass,
            ..Self::unknown("")
        }
    }

    pub(super) fn fail(reason: impl Into<String>, dialogue: Vec<String>) -> Self {
        Self {
            outcome: Outcome::Fail,
            reason: reason.into(),
            dialogue,
        }
    }

    pub fn unknown(reason: impl Into<String>) -> Self {
        Self {
            outcome: Outcome::Unknown,
            ..Self::fail(reason, Vec::new())
        }
    }

    /// A pass if there is proof, and otherwise unknown for the reason given.
    pub(super) fn pass_if(is_proved: bool, otherwise: &str) -> Self {
        match is_proved {
            true => Self::pass(),
            false => Self::unknown(otherwise),
        }
    }
}
