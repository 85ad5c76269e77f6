//! The solver's public API: a board as text in, a letter and answers out.

use std::fmt;
use std::num::NonZeroU32;

use super::analysis::{Analysis, Answer};
use super::belief::Odds;
use super::knowledge::{ENGLISH, Knowledge};
use super::printed;
use super::word_list::WordList;
use crate::engine::{Alphabet, Letter, Pattern, Puzzle};
use crate::text::clean;

const MOST_ANSWERS: usize = 5;
/// A made-up word that is less likely than this is noise.
const LEAST_INVENTED: f32 = 0.05;

/// Suggests a letter to call and answers to try. The same query always gets the same suggestion.
///
/// ```
/// use hangwheel::{Query, Solver};
///
/// let query = Query::new("_HEEL O_ _ORT_NE", "S")?.with_category("Title");
/// let suggestion = Solver::english().suggest(&query);
/// assert_eq!(suggestion.answers()[0].text(), "WHEEL OF FORTUNE");
///
/// let solver = Solver::with_words(["cat", "cot", "dog"]);
/// let suggestion = solver.suggest(&Query::new("___", "a")?);
/// assert_eq!(suggestion.letter().map(|letter| letter.as_char()), Some('o'));
/// # Ok::<(), hangwheel::QueryError>(())
/// ```
pub struct Solver(Knowledge);

impl Solver {
    /// A solver that knows English words and how they go together. It costs nothing to make.
    pub fn english() -> Self {
        Self(Knowledge::Full(ENGLISH))
    }

    /// A solver that knows only `entries`, which are words or phrases and equally likely.
    /// It skips any that could not be a [`Puzzle`], and learns spelling from the rest.
    pub fn with_words(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut list = Box::<WordList>::default();
        entries
            .into_iter()
            .for_each(|entry| list.add(entry.as_ref()));
        Self(Knowledge::Listed(list))
    }

    /// Suggests a letter and answers for one board.
    pub fn suggest(&self, query: &Query) -> Suggestion {
        let alphabet = query.alphabet.unwrap_or_else(|| self.0.alphabet());
        let called = query
            .text
            .chars()
            .filter_map(Letter::new)
            .chain(query.called.iter().copied());
        let pattern = Pattern::new(query.text.clone(), alphabet, called.collect());
        let analysis = Analysis::new(
            &self.0,
            &pattern,
            query.category.as_deref(),
            &query.wrong_answers,
        );
        let misses = pattern.misses().count() as u32;
        let lives = query.lives.map(|lives| lives.get().saturating_sub(misses));
        let answers = analysis.answers().take(MOST_ANSWERS);
        let answers =
            answers.filter(|answer| !answer.is_invented() || answer.chance() >= LEAST_INVENTED);
        Suggestion {
            odds: analysis.letter(lives).filter(|_| !pattern.is_complete()),
            answers: answers.collect(),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// A board, and what else its player knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    text: String,
    called: Vec<Letter>,
    /// `None` until a letter shows or is called.
    alphabet: Option<Alphabet>,
    category: Option<String>,
    lives: Option<NonZeroU32>,
    wrong_answers: Vec<String>,
}

/// Why a board cannot be a [`Query`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// The pattern has no letter, shown or hidden.
    #[error("a pattern needs a letter, or _ for a hidden one, as in h_ll_")]
    NoLetters,
    /// The pattern is longer than any puzzle.
    #[error("a pattern may have at most {} characters", Puzzle::MAX_CHARS)]
    TooLong,
    /// Something that was called is not a letter.
    #[error("the called letters must be Latin, Cyrillic or Greek letters")]
    NotALetter,
    /// The called letters cannot all belong to one puzzle.
    #[error("the called letters must all be of one alphabet")]
    MixedAlphabets,
}

impl Query {
    /// In `pattern`, `_` is a hidden letter, and the letters that show count as called.
    /// `called` has any others, and may separate them with spaces or commas.
    ///
    /// # Errors
    ///
    /// Fails if `pattern` has no letter or is too long, or if `called` has something other than
    /// letters of one alphabet. [`QueryError`] says which.
    pub fn new(pattern: &str, called: &str) -> Result<Self, QueryError> {
        let pattern = clean(pattern);
        if pattern.chars().count() > Puzzle::MAX_CHARS {
            return Err(QueryError::TooLong);
        }
        let shown = Alphabet::of(&pattern);
        if shown.is_none() && !pattern.contains('_') {
            return Err(QueryError::NoLetters);
        }
        let called = clean(called);
        let called = called
            .chars()
            .filter(|c| !matches!(c, ' ' | ','))
            .map(Letter::new);
        let called: Vec<_> = called
            .collect::<Option<_>>()
            .ok_or(QueryError::NotALetter)?;
        if called
            .windows(2)
            .any(|two| two[0].alphabet() != two[1].alphabet())
        {
            return Err(QueryError::MixedAlphabets);
        }
        Ok(Self {
            text: pattern
                .chars()
                .map(|c| if c == '_' { Pattern::HIDDEN } else { c })
                .collect(),
            // Letters of other alphabets show from the start, and can outnumber the puzzle's own.
            alphabet: called.first().map(|letter| letter.alphabet()).or(shown),
            called,
            category: None,
            lives: None,
            wrong_answers: Vec::new(),
        })
    }

    /// Like [`Query::new`], but also reads a board as the games print it, such as `<?a?????>` or
    /// `The puzzle is <- E L L ->`. If `board` has no `_`, then `?`, or else `-`, is a hidden
    /// letter. A hyphen or question mark of the puzzle's own can look the same, so use
    /// [`Query::new`] when you know which cells are hidden.
    ///
    /// ```
    /// use hangwheel::Query;
    ///
    /// assert_eq!(Query::from_printed("<?a?>", "e"), Query::new("_a_", "e"));
    /// ```
    ///
    /// # Errors
    ///
    /// The same as for [`Query::new`].
    pub fn from_printed(board: &str, called: &str) -> Result<Self, QueryError> {
        Self::new(&printed::to_pattern(&clean(board)), called)
    }

    pub(crate) fn hides_letters(&self) -> bool {
        self.text.contains(Pattern::HIDDEN)
    }

    /// Names the puzzle's category, such as `Food & Drink`. One that is not known is ignored.
    #[must_use]
    pub fn with_category(mut self, name: &str) -> Self {
        self.category = Some(clean(name).into_owned());
        self
    }

    /// Makes the wrong guess numbered `lives` lose the round, so that the letter is chosen to
    /// survive. Each called letter that does not show has used one.
    #[must_use]
    pub fn with_lives(mut self, lives: NonZeroU32) -> Self {
        self.lives = Some(lives);
        self
    }

    /// Rules out answers that were tried and were wrong, which also changes the letters' chances.
    /// Case, accents and quotes around an answer are ignored. They use none of the lives.
    #[must_use]
    pub fn without_answers(mut self, answers: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let answers = answers.into_iter().map(|answer| answer.as_ref().to_owned());
        self.wrong_answers.extend(answers);
        self
    }
}

/// A [`Solver`]'s advice for a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    odds: Option<Odds>,
    answers: Vec<Answer>,
}

impl Suggestion {
    /// The letter to call next, unless nothing is hidden or all have been called.
    pub fn letter(&self) -> Option<Letter> {
        self.odds.map(|odds| odds.letter)
    }

    /// The chance that [`Self::letter`] is in the puzzle, from 0 to 1.
    pub fn letter_chance(&self) -> f32 {
        self.odds.map_or(0.0, |odds| odds.chance)
    }

    /// The likeliest few answers, best first. There may be none.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }
}
