//! The one table of commands, which feeds the parser, `help`, completion and hints.

use crate::engine::{Segment, Turn, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Spin,
    Guess,
    Buy,
    Next,
    Buzz,
    Pick,
    Solve,
    Hint,
    Clue,
    Board,
    Save,
    GiveUp,
    Help,
    Quit,
}

/// Verb, name, argument and purpose, in the order of [`Verb`].
#[rustfmt::skip]
const TABLE: [(Verb, &str, &str, &str); 14] = [
    (Verb::Spin,   "spin",   "",            "spin the wheel, then guess a consonant"),
    (Verb::Guess,  "guess",  "LETTER",      "guess a letter; the letter alone will do"),
    (Verb::Buy,    "buy",    "VOWEL",       "pay to see a vowel"),
    (Verb::Next,   "next",   "",            "show one more letter"),
    (Verb::Buzz,   "buzz",   "NAME ANSWER", "answer; a wrong one locks you out"),
    (Verb::Pick,   "pick",   "LETTERS",     "pick three consonants and a vowel"),
    (Verb::Solve,  "solve",  "ANSWER",      "give the whole answer"),
    (Verb::Hint,   "hint",   "",            "get help with this move"),
    (Verb::Clue,   "clue",   "",            "show the clue, if there is one"),
    (Verb::Board,  "board",  "",            "show the puzzle again"),
    (Verb::Save,   "save",   "FILE",        "save the game, for hangwheel resume FILE"),
    (Verb::GiveUp, "giveup", "",            "see the answer; nobody wins the round"),
    (Verb::Help,   "help",   "",            "list these commands"),
    (Verb::Quit,   "quit",   "",            "stop playing"),
];

/// What people type when they mean a command.
const SYNONYMS: [(&str, Verb); 6] = [
    ("exit", Verb::Quit),
    ("give", Verb::GiveUp),
    ("give-up", Verb::GiveUp),
    ("answer", Verb::Solve),
    ("vowel", Verb::Buy),
    ("?", Verb::Help),
];

impl Verb {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// A placeholder for what follows the name; empty if nothing does.
    pub fn argument(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub fn purpose(self) -> &'static str {
        TABLE[self as usize].3
    }

    /// The commands that are heard now. `None` is the set-up.
    pub fn offered(view: Option<&View>) -> impl Iterator<Item = Self> {
        let (segment, turn) = view.map(|view| (view.segment, view.turn)).unzip();
        Self::all().filter(move |verb| {
            verb.belongs_in(segment) && turn.is_none_or(|turn| verb.is_heard_at(turn))
        })
    }

    /// Whether this kind of round has the command at all. `None` is the set-up.
    pub fn belongs_in(self, segment: Option<Segment>) -> bool {
        match (self, segment) {
            (Self::Save | Self::Help | Self::Quit, _) => true,
            (_, None) => false,
            (Self::Spin | Self::Buy, Some(segment)) => matches!(segment, Segment::Wheel(_)),
            (Self::Pick, Some(segment)) => matches!(segment, Segment::Bonus),
            (Self::Next | Self::Buzz, Some(segment)) => segment.is_toss_up(),
            (Self::Guess, Some(segment)) => !segment.is_toss_up(),
            _ => true,
        }
    }

    /// Whether the command is heard at a prompt that takes other text as the answer.
    pub fn is_heard_at(self, turn: Turn) -> bool {
        match self {
            Self::Solve | Self::Save | Self::Help | Self::Board | Self::Quit => true,
            Self::Hint | Self::Clue | Self::GiveUp => turn != Turn::Answer,
            _ => !turn.takes_text(),
        }
    }

    /// The command that a line starts with, and the rest of the line.
    pub fn split(line: &str) -> Option<(Self, &str)> {
        let (word, rest) = first_word(line);
        let verb = Self::all().find(|verb| verb.name().eq_ignore_ascii_case(word))?;
        Some((verb, rest))
    }

    /// The command of this round that `line` was probably meant to start with.
    pub(super) fn suggest(line: &str, segment: Segment) -> Option<Self> {
        let (word, _) = first_word(line);
        let synonym = SYNONYMS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word));
        let typos = Self::all().filter(|verb| is_typo(word, verb.name()));
        let mut candidates = synonym.map(|&(_, verb)| verb).into_iter().chain(typos);
        candidates.find(|verb| verb.belongs_in(Some(segment)))
    }
}

pub(super) fn first_word(line: &str) -> (&str, &str) {
    match line.bytes().position(|byte| byte == b' ') {
        Some(space) => (&line[..space], line[space..].trim_ascii_start()),
        None => (line, ""),
    }
}

/// Whether `word` is `name` with one letter added, dropped or changed, or two swapped.
fn is_typo(word: &str, name: &str) -> bool {
    // Every refused line comes here, so cheap tests rule most words out before the edit distance.
    let is_foreign = |byte: &u8| !name.as_bytes().contains(&byte.to_ascii_lowercase());
    word.len() >= 3
        && word.len().abs_diff(name.len()) <= 1
        && word.bytes().filter(is_foreign).count() <= 1
        && strsim::osa_distance(&word.to_ascii_lowercase(), name) == 1
}
