//! What a bot can work out from the [`View`] of a round.

use crate::engine::{Detail, Letter, Pattern, Turn, View};
use crate::solver::{Analysis, Knowledge, Odds, WrongAnswers};

/// After this many wrong answers, bots distrust their odds or give the round up.
pub const MANY_WRONG_ANSWERS: usize = 8;

/// In Hangman a letter is never riskier than an answer, so an answer must be all but certain.
pub const HANGMAN_ANSWER: Thresholds = Thresholds::new(0.5, 0.99);

/// When a bot is ready to answer.
#[derive(Clone, Copy)]
pub struct Thresholds {
    /// The share of the letters that must show.
    pub shown: f32,
    /// The chance that the answer must have.
    pub confidence: f32,
}

impl Thresholds {
    pub const fn new(shown: f32, confidence: f32) -> Self {
        Self { shown, confidence }
    }
}

/// A view, with the solver's analysis of its board.
pub struct Position<'a> {
    pub view: &'a View,
    pub analysis: Analysis<'a>,
}

impl<'a> Position<'a> {
    pub fn new(knowledge: &Knowledge, view: &'a View, pattern: &'a Pattern) -> Self {
        let category = view.category.as_deref();
        let analysis = Analysis::new(knowledge, pattern, category, &view.wrong_answers);
        Self { view, analysis }
    }

    /// The vowels or consonants that nobody has called or picked, likeliest first.
    pub fn letters(&self, vowel: bool) -> impl Iterator<Item = Odds> {
        let left: Vec<_> = self.view.letters_left().collect();
        let odds = self.analysis.odds.iter().copied();
        odds.filter(move |odds| odds.letter.is_vowel() == vowel && left.contains(&odds.letter))
    }

    /// The chance that the best answer is right.
    pub fn confidence(&self) -> f32 {
        let best = self.analysis.answers().next();
        best.map_or(0.0, |answer| answer.chance())
    }

    /// The best answer, if it meets `thresholds`.
    pub fn answer(&self, thresholds: Thresholds) -> Option<String> {
        ready_answer(&self.analysis, &self.view.pattern, thresholds)
    }

    /// The best answer that nobody has tried. With none left it is the board with `?` for its
    /// gaps, which passes the turn.
    pub fn fallback_answer(&self) -> String {
        if let Some(answer) = self.analysis.answers().next() {
            return answer.text().to_owned();
        }
        let tried = WrongAnswers::new(&self.view.wrong_answers);
        let board = self.view.pattern.masked("?");
        let numbered = (1..).map(|number| format!("{board} ({number})"));
        let mut answers = std::iter::once(board.clone()).chain(numbered);
        answers.find(|text| !tried.has(text)).unwrap_or_default()
    }

    /// Whether only bots are playing, none can call a letter, and their answers have failed.
    pub fn is_stuck(&self) -> bool {
        let view = self.view;
        let can_buy = (0..view.players.len()).any(|seat| affords_vowel(view, seat));
        matches!(view.turn, Turn::Action { spin, buy, .. } if !spin && !buy)
            && !view.pattern.is_complete()
            && view.wrong_answers.len() >= MANY_WRONG_ANSWERS
            && view.players.iter().all(|player| player.bot.is_some())
            && (!can_buy || self.letters(true).next().is_none())
    }
}

/// The best answer for `board`, if it meets `thresholds`.
pub fn ready_answer(
    analysis: &Analysis,
    board: &Pattern,
    thresholds: Thresholds,
) -> Option<String> {
    let answer = analysis.answers().next()?;
    let is_ready =
        share_shown(board) >= thresholds.shown && answer.chance() >= thresholds.confidence;
    is_ready.then(|| answer.text().to_owned())
}

fn affords_vowel(view: &View, seat: usize) -> bool {
    matches!(&view.detail, Detail::Wheel { money, vowel_cost, .. } if money[seat] >= *vowel_cost)
}

/// The share of the letters that show.
pub fn share_shown(pattern: &Pattern) -> f32 {
    let (text, alphabet) = (pattern.text(), pattern.alphabet());
    let shown = text.chars().filter_map(|c| alphabet.letter(c)).count();
    shown as f32 / (shown + text.matches(Pattern::HIDDEN).count()).max(1) as f32
}

/// The pattern, with all vowels or consonants marked as called once the game says that none is left.
pub fn narrowed(view: &View) -> Pattern {
    let pattern = &view.pattern;
    let (Turn::Action { spin, buy, .. }, Some(seat)) = (view.turn, view.seat) else {
        return pattern.clone();
    };
    let no_vowels = !buy && affords_vowel(view, seat);
    let is_out = |&letter: &Letter| {
        pattern.is_called(letter) || if letter.is_vowel() { no_vowels } else { !spin }
    };
    let called = pattern.alphabet().letters().filter(is_out).collect();
    Pattern::new(pattern.text().to_owned(), pattern.alphabet(), called)
}
