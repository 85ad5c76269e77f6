//! What replaying a transcript found, and the words for it.

use std::fmt::{self, Write};

use super::diff::Hunk;

const MAX_DOUBTS: usize = 1_000;

/// How a transcript compares with the game that its inputs play. It displays as a diff.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    pub(super) hunks: Vec<Hunk>,
    pub(super) more_hunks: usize,
    /// The keys that blessing adds to the header.
    pub(super) header: Option<Hunk>,
    pub(super) stop: Option<(u64, ReplayStop)>,
    /// Whether the game ends, and the transcript has all of its last reply.
    pub(super) shows_ending: bool,
    /// The line at which Hangman's closing summary starts.
    pub(super) summary: Option<u64>,
    doubts: Vec<(u64, Doubt)>,
    more_doubts: usize,
}

/// Why a line and all after it could not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayStop {
    /// The game is over and there is more input.
    LeftOver,
    /// The game refuses an `@` line, or asks for none there.
    UnfitDecision,
    /// The game asks for an `@` line and there is none.
    MissingDecision,
}

/// A sign that a transcript does not test what its writer meant it to.
#[derive(Clone, Debug)]
pub(super) enum Doubt {
    /// The input, and what the game said to it.
    NowRefused(String, String),
    NowAccepted(String),
    NoMove,
    FalseDaily,
    UnusedSpins {
        used: usize,
        forced: usize,
    },
    /// The transcript ends while the game waits for a hint or a computer's move.
    Undecided,
}

impl Replay {
    /// Whether the dialogue is the same and every input was used.
    pub fn passed(&self) -> bool {
        self.first_difference().is_none()
    }

    /// The first line of the transcript that differs or is left over, counted from one.
    pub fn first_difference(&self) -> Option<u64> {
        let first = self.hunks.first().map(|hunk| hunk.line);
        first.or(self.stop.map(|(line, _)| line))
    }

    pub(crate) fn stop(&self) -> Option<ReplayStop> {
        self.stop.map(|(_, stop)| stop)
    }

    /// Whether a doubt is about what the transcript's writer wrote, which blessing cannot mend.
    pub(crate) fn has_mistake(&self) -> bool {
        let mut doubts = self.doubts.iter();
        doubts.any(|(_, doubt)| !matches!(doubt, Doubt::Undecided))
    }

    pub(super) fn doubt(&mut self, line: u64, doubt: Doubt) {
        if self.doubts.len() < MAX_DOUBTS {
            self.doubts.push((line, doubt));
        } else {
            self.more_doubts += 1;
        }
    }

    /// Every difference. Here and below, `place` goes before each line number.
    pub(crate) fn differences(&self, place: &str) -> String {
        self.hunks_under(place, DIFFERS) + &self.stop_line(place)
    }

    /// Why play stopped early, after the first stored text that is wrong, which is the likely cause.
    pub(crate) fn why_stopped(&self, place: &str) -> String {
        let first = self.stop.and(self.hunks.iter().find(|hunk| hunk.removes));
        let first = first.map(|hunk| format!("{place}{}: {DIFFERS}\n{hunk}", hunk.line));
        first.unwrap_or_default() + &self.stop_line(place)
    }

    /// What blessing changes.
    pub(crate) fn changes(&self, place: &str) -> String {
        let header = self.header.as_ref();
        let header =
            header.map(|hunk| format!("{place}{}: added to the header\n{hunk}", hunk.line));
        header.unwrap_or_default() + &self.hunks_under(place, "rewritten (- before, + after)")
    }

    /// A line for each doubt, under a `label` such as `warning`.
    pub(crate) fn doubts(&self, place: &str, label: &str) -> String {
        let mut text = String::new();
        for (line, doubt) in &self.doubts {
            _ = writeln!(text, "{place}{line}: {label}: {doubt}");
        }
        if self.more_doubts > 0 {
            _ = writeln!(text, "... and {} more", self.more_doubts);
        }
        text
    }

    fn hunks_under(&self, place: &str, heading: &str) -> String {
        let mut text = String::new();
        for hunk in &self.hunks {
            _ = write!(text, "{place}{}: {heading}\n{hunk}", hunk.line);
        }
        match self.more_hunks {
            0 => {}
            1 => text += "... and in 1 more place\n",
            more => _ = writeln!(text, "... and in {more} more places"),
        }
        text
    }

    fn stop_line(&self, place: &str) -> String {
        let line = self
            .stop
            .map(|(line, stop)| format!("{place}{line}: {stop}\n"));
        line.unwrap_or_default()
    }
}

pub(super) const FALSE_DAILY: &str =
    "preset only labels a game, and this is not that day's; write game: daily and a date key";
const DIFFERS: &str = "the dialogue differs (- stored, + played)";

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.differences("line "))
    }
}

impl fmt::Display for ReplayStop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::LeftOver => "input is left over; the game does not ask for it",
            Self::UnfitDecision => {
                "this @ line no longer fits the game; --redecide asks the solver and the bots again"
            }
            Self::MissingDecision => {
                "an @ line is missing before this input; --bless adds it, and --redecide replaces them all"
            }
        })
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NowRefused(input, why) => {
                write!(f, "{input} is marked as accepted, but is refused: {why}")
            }
            Self::NowAccepted(input) => write!(f, "{input} is marked as refused, but is accepted"),
            Self::FalseDaily => f.write_str(FALSE_DAILY),
            Self::NoMove => f.write_str("the game has no accepted move"),
            Self::UnusedSpins { used, forced } => {
                write!(
                    f,
                    "unused spins: the game uses {used} of the {forced} listed"
                )
            }
            Self::Undecided => f.write_str("the last @ line is missing; --bless adds it"),
        }
    }
}
