//! The one table of commands, which feeds the parser, `help`, completion and hints.

use crate::engine::{Segment, Turn, View, Wedges};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Spin,
    Guess,
    Buy,
    Next,
    Buzz,
    Pick,
    Wild,
    Flip,
    Keep,
    Choose,
    Solve,
    Pass,
    TimeUp,
    Undo,
    Skip,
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
const TABLE: [(Verb, &str, &str, &str); 22] = [
    (Verb::Spin,   "spin",   "",            "spin the wheel, then guess a consonant"),
    (Verb::Guess,  "guess",  "LETTER",      "guess a letter; the letter alone will do"),
    (Verb::Buy,    "buy",    "VOWEL",       "pay to see a vowel"),
    (Verb::Next,   "next",   "",            "show one more letter"),
    (Verb::Buzz,   "buzz",   "NAME ANSWER", "answer; a wrong one locks you out"),
    (Verb::Pick,   "pick",   "LETTERS",     "pick three consonants and a vowel"),
    (Verb::Wild,   "wild",   "LETTER",      "after a right consonant, play the Wild Card for another"),
    (Verb::Flip,   "flip",   "",            "flip the Mystery wedge"),
    (Verb::Keep,   "keep",   "",            "keep what the Mystery wedge paid"),
    (Verb::Choose, "choose", "NUMBER",      "choose a category; the number alone will do"),
    (Verb::Solve,  "solve",  "ANSWER",      "give the whole answer"),
    (Verb::Pass,   "pass",   "",            "give no answer"),
    (Verb::TimeUp, "timeout", "",           "end the round, as the clock does"),
    (Verb::Undo,   "undo",   "",            "take back the last move that a person made"),
    (Verb::Skip,   "skip",   "",            "pass the turn of someone who is away"),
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

    /// Whether `line` is this command alone.
    pub fn is(self, line: &str) -> bool {
        line.eq_ignore_ascii_case(self.name())
    }

    /// A placeholder for what follows the name; empty if nothing does.
    pub fn argument(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub fn purpose(self) -> &'static str {
        TABLE[self as usize].3
    }

    /// The commands to list for a person now. `None` is the set-up.
    pub fn offered(view: Option<&View>) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&verb| {
            let is_useful = |view: &View| {
                verb.is_heard_at(view.turn) && (verb != Self::Hint || view.hints_left != Some(0))
            };
            verb != Self::TimeUp && verb.belongs_in(view) && view.is_none_or(is_useful)
        })
    }

    /// Whether the game knows this word at all. Where it does not, the word is ordinary text.
    fn exists_in(self, view: Option<&View>) -> bool {
        let programme = view.map(|view| view.programme).unwrap_or_default();
        match self {
            Self::Wild | Self::Flip | Self::Keep => programme.has_special_spaces(),
            Self::Choose => programme.bonus_choices() > 1,
            Self::TimeUp => programme.has_timed_bonus(),
            Self::Pass => view.is_some_and(|view| view.forgiving),
            Self::Undo | Self::Skip => view.is_some_and(|view| view.house_rules),
            _ => true,
        }
    }

    /// Whether the round in play has this command. `None` is the set-up.
    pub fn belongs_in(self, view: Option<&View>) -> bool {
        let Some(View {
            segment,
            turn,
            wild_card,
            ..
        }) = view
        else {
            return matches!(self, Self::Save | Self::Help | Self::Quit);
        };
        self.exists_in(view)
            && match self {
                Self::Spin => matches!(segment, Segment::Wheel(..) | Segment::FinalSpin),
                Self::Buy => matches!(segment, Segment::Wheel(..)),
                Self::Guess => !segment.is_toss_up(),
                Self::Next => segment.is_toss_up() || *turn == Turn::Study,
                Self::Buzz => segment.is_toss_up(),
                Self::Pick | Self::Choose | Self::TimeUp => *segment == Segment::Bonus,
                Self::Wild => {
                    matches!(segment, Segment::Wheel(_, wedges) if wild_card.is_some() || *wedges == Wedges::WildCard)
                }
                Self::Flip | Self::Keep => matches!(segment, Segment::Wheel(_, Wedges::Mystery)),
                Self::Pass => *segment == Segment::FinalSpin || *turn == Turn::Answer,
                Self::Skip => view.is_some_and(View::has_turn_to_skip),
                Self::Solve
                | Self::Undo
                | Self::Hint
                | Self::Clue
                | Self::Board
                | Self::Save
                | Self::GiveUp
                | Self::Help
                | Self::Quit => true,
            }
    }

    /// Whether this counts as a command at `turn`, where other text may be taken as the answer.
    pub fn is_heard_at(self, turn: Turn) -> bool {
        match self {
            Self::Guess | Self::Solve if turn == Turn::Study => false,
            Self::Hint | Self::Clue if matches!(turn, Turn::Study | Turn::Recall) => false,
            Self::Solve | Self::Save | Self::Help | Self::Board | Self::Quit => true,
            Self::Undo | Self::Skip => true,
            Self::Hint | Self::Clue | Self::GiveUp | Self::TimeUp => turn != Turn::Answer,
            Self::Pass => !matches!(turn, Turn::Try { .. }),
            _ => !turn.takes_text(),
        }
    }

    /// The command that a line starts with, and the rest of the line.
    pub fn split<'a>(line: &'a str, view: Option<&View>) -> Option<(Self, &'a str)> {
        let (word, rest) = first_word(line);
        let verb = Self::all().find(|verb| verb.name().eq_ignore_ascii_case(word))?;
        verb.exists_in(view).then_some((verb, rest))
    }

    /// The command of this round that `line` was probably meant to start with.
    pub(super) fn suggest(line: &str, view: &View) -> Option<Self> {
        let (word, _) = first_word(line);
        let synonym = SYNONYMS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word));
        let typos = Self::all().filter(|verb| is_typo(word, verb.name()));
        let mut candidates = synonym.map(|&(_, verb)| verb).into_iter().chain(typos);
        candidates.find(|verb| verb.belongs_in(Some(view)))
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
    let (short, long) = match word.len() < name.len() {
        true => (word, name),
        false => (name, word),
    };
    let is_foreign = |byte: &u8| !long.bytes().any(|own| own.eq_ignore_ascii_case(byte));
    let shares_an_end = || {
        let (word, name) = (word.as_bytes(), name.as_bytes());
        word[0].to_ascii_lowercase() == name[0]
            || word[word.len() - 1].to_ascii_lowercase() == name[name.len() - 1]
    };
    word.len() >= 3
        && long.len() - short.len() <= 1
        && shares_an_end()
        && short.bytes().filter(is_foreign).count() + long.len() - short.len() <= 1
        && strsim::osa_distance(&word.to_ascii_lowercase(), name) == 1
}

/// A command's argument, if it has one.
pub(super) fn optional(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}
