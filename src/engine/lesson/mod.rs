//! What sets a lesson apart from other games of Hangman, and how its answers are marked.

mod marking;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use marking::is_article;
pub use marking::{Flaw, Mark, MarkScheme};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonRules {
    /// Whether each word is a test of recall, and not a round of Hangman.
    pub tests_spelling: bool,
    /// Whether a word with no clue is asked for without being shown first, as when it is spoken.
    pub skips_study: bool,
    pub marks_capitals: bool,
    /// Whether the list's clues are asked for, which has a record of its own.
    pub is_reversed: bool,
    /// One for each puzzle, in the same order. A puzzle without one has an empty card.
    pub cards: Vec<Card>,
}

/// What else may be typed for an entry of a list. A saved game holds it, so that a later release
/// which reads entries better cannot change that game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// The right answers besides the whole entry. The board shows the first.
    pub forms: Vec<String>,
    /// Answers that cost nothing: other words that suit the clue, and doubtful pieces of the entry.
    pub synonyms: Vec<String>,
}
