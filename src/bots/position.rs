//! What a bot can work out from the [`View`] of a round.

use crate::engine::{Detail, Letter, Move, Pattern, Strictness, Turn, View, key};
use crate::solver::{Analysis, Answer, Knowledge, Odds, WrongAnswers};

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

    /// The text of `answer`, if it is likely enough and enough of `board` shows.
    pub fn accept(self, answer: Answer, board: &Pattern) -> Option<String> {
        let is_ready = share_shown(board) >= self.shown && answer.chance() >= self.confidence;
        is_ready.then(|| answer.text().to_owned())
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

    /// The answers that the rules would accept and that nobody has tried, likeliest first.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        let View {
            pattern,
            wrong_answers,
            forgiving,
            ..
        } = self.view;
        let letters = |text: &str| key(text, pattern.language(), Strictness::Letters);
        let tried = wrong_answers.iter().filter(|_| *forgiving);
        let tried: Vec<_> = tried.map(|text| letters(text)).collect();
        self.analysis.answers().filter(move |answer| {
            let fits = || {
                pattern
                    .check_fit(answer.text(), Strictness::Letters)
                    .is_ok()
            };
            !forgiving || fits() && !tried.contains(&letters(answer.text()))
        })
    }

    /// The chance that the best answer is right.
    pub fn confidence(&self) -> f32 {
        self.answers().next().map_or(0.0, |answer| answer.chance())
    }

    /// The best answer, if it meets `thresholds`.
    pub fn answer(&self, thresholds: Thresholds) -> Option<String> {
        thresholds.accept(self.answers().next()?, &self.view.pattern)
    }

    pub fn is_ready(&self, thresholds: Thresholds) -> bool {
        self.view.pattern.is_complete() || self.answer(thresholds).is_some()
    }

    /// Gives the best answer, however unlikely. With none, it gives up its turn or the round.
    pub fn solve(&self) -> Move {
        let view = self.view;
        let best = self.answers().next().map(|answer| answer.text().to_owned());
        let best = best.or_else(|| view.pattern.is_complete().then(|| view.pattern.masked("")));
        let must_pass = best.is_none() && view.forgiving;
        if self.is_stalemate() && (must_pass || view.wrong_answers.len() >= MANY_WRONG_ANSWERS) {
            return Move::GiveUp;
        }
        if !must_pass {
            return Move::Solve(Some(best.unwrap_or_else(|| self.placeholder())));
        }
        match view.turn {
            // A turn in the Wheel can be passed only from the prompt for an answer.
            Turn::Action { .. } => Move::Solve(None),
            Turn::Answer | Turn::SolveOrPass => Move::Pass,
            Turn::Buzz | Turn::Study => Move::Next,
            Turn::Try { .. }
            | Turn::Guess
            | Turn::Consonant { .. }
            | Turn::Vowel
            | Turn::Pick { .. }
            | Turn::Mystery { .. }
            | Turn::FinalSpin
            | Turn::Letter
            | Turn::Choose
            | Turn::Recall => Move::GiveUp,
        }
    }

    /// An untried answer that is sure to be wrong: the board, with `?` for its gaps.
    fn placeholder(&self) -> String {
        let tried = WrongAnswers::new(&self.view.wrong_answers, self.view.pattern.language());
        let board = self.view.pattern.masked("?");
        let numbered = (1..).map(|number| format!("{board} ({number})"));
        let mut answers = std::iter::once(board.clone()).chain(numbered);
        answers.find(|text| !tried.has(text)).unwrap_or_default()
    }

    /// Whether only bots are playing, and none can call a letter.
    fn is_stalemate(&self) -> bool {
        let view = self.view;
        let can_buy = (0..view.players.len()).any(|seat| affords_vowel(view, seat));
        matches!(view.turn, Turn::Action { spin, buy, .. } if !spin && !buy)
            && !view.pattern.is_complete()
            && view.players.iter().all(|player| player.bot.is_some())
            && (!can_buy || self.letters(true).next().is_none())
    }
}

fn affords_vowel(view: &View, seat: usize) -> bool {
    matches!(&view.detail, Detail::Wheel { money, vowel_cost, .. } if money[seat] >= *vowel_cost)
}

/// The share of the letters that show.
pub fn share_shown(pattern: &Pattern) -> f32 {
    let shown = pattern.shown_count();
    shown as f32 / (shown + pattern.hidden_count()).max(1) as f32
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
    let called = pattern.language().letters().filter(is_out).collect();
    Pattern::new(pattern.text().to_owned(), pattern.language(), called)
}
