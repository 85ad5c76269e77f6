//! Measures a finished round of Hangman against the hard bot.

use std::num::NonZeroU32;

use super::position::HANGMAN_ANSWER;
use crate::engine::{Language, Letter, LetterSet, Pattern, Puzzle, Strictness, disguise, key};
use crate::solver::{Analysis, ENGLISH, Knowledge};

/// A guess that the rules accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Letter(Letter),
    Answer(String),
}

/// A guess, and what the solver made of the board before it. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedGuess {
    /// The board before the guess.
    pub board: Pattern,
    pub guess: Guess,
    /// It can be 0 for a right guess, if the solver did not think of the secret.
    pub chance: f32,
    pub is_right: bool,
    /// The letter that the solver would have called, with its chance. It is chosen to win the
    /// round with the lives that were left, so another letter can be a little likelier.
    pub best: Option<(Letter, f32)>,
}

/// The hard bot's wrong guesses on `puzzle`. It is `lives` if the bot loses.
pub fn par(puzzle: &Puzzle, lives: NonZeroU32) -> u32 {
    let mut round = RoundSoFar::new(puzzle, lives);
    while let Some(board) = round.board() {
        let analysis = round.analyse(&board);
        let best = analysis.answers().next();
        let guess = match best.and_then(|answer| HANGMAN_ANSWER.accept(answer, &board)) {
            Some(answer) => Guess::Answer(answer),
            None => match analysis.letter(Some(round.lives)) {
                Some(odds) => Guess::Letter(odds.letter),
                None => break,
            },
        };
        round.play(&guess);
    }
    lives.get() - round.lives
}

/// Reviews `guesses` in order, up to the one that ends the round. As under the forgiving rules,
/// an answer is compared by its letters and digits alone.
pub fn review(puzzle: &Puzzle, lives: NonZeroU32, guesses: &[Guess]) -> Vec<ReviewedGuess> {
    let mut round = RoundSoFar::new(puzzle, lives);
    let reviewed = guesses.iter().map_while(|guess| {
        let board = round.board()?;
        let analysis = round.analyse(&board);
        let best = analysis.letter(Some(round.lives));
        Some(ReviewedGuess {
            chance: chance(&analysis, guess, board.language()).unwrap_or(0.0),
            best: best.map(|odds| (odds.letter, odds.chance)),
            is_right: round.play(guess),
            guess: guess.clone(),
            board,
        })
    });
    reviewed.collect()
}

fn chance(analysis: &Analysis, guess: &Guess, language: Language) -> Option<f32> {
    match guess {
        Guess::Letter(letter) => {
            let odds = analysis.odds.iter().find(|odds| odds.letter == *letter);
            odds.map(|odds| odds.chance)
        }
        Guess::Answer(text) => {
            let answer = analysis
                .answers()
                .find(|known| is_same(known.text(), text, language));
            answer.map(|answer| answer.chance())
        }
    }
}

fn is_same(a: &str, b: &str, language: Language) -> bool {
    key(a, language, Strictness::Letters) == key(b, language, Strictness::Letters)
}

/// A round as it stands after some guesses.
struct RoundSoFar<'a> {
    puzzle: &'a Puzzle,
    lives: u32,
    called: LetterSet,
    wrong_answers: Vec<String>,
    is_solved: bool,
}

impl<'a> RoundSoFar<'a> {
    fn new(puzzle: &'a Puzzle, lives: NonZeroU32) -> Self {
        Self {
            puzzle,
            lives: lives.get(),
            called: LetterSet::default(),
            wrong_answers: Vec::new(),
            is_solved: false,
        }
    }

    /// `None` once the round is won or lost.
    fn board(&self) -> Option<Pattern> {
        let board = disguise(self.puzzle, self.called, &[]);
        (self.lives > 0 && !self.is_solved && !board.is_complete()).then_some(board)
    }

    fn analyse<'b>(&self, board: &'b Pattern) -> Analysis<'b> {
        let (knowledge, category) = (Knowledge::Quick(ENGLISH), self.puzzle.category());
        Analysis::new(&knowledge, board, category, &self.wrong_answers)
    }

    /// Returns whether `guess` was right.
    fn play(&mut self, guess: &Guess) -> bool {
        let (secret, language) = (self.puzzle.text(), self.puzzle.language());
        let is_right = match guess {
            &Guess::Letter(letter) => {
                self.called.insert(letter);
                secret.chars().any(|c| language.letter(c) == Some(letter))
            }
            Guess::Answer(text) => {
                self.is_solved = is_same(text, secret, language);
                self.wrong_answers.push(text.clone());
                self.is_solved
            }
        };
        self.lives -= u32::from(!is_right);
        is_right
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIX: NonZeroU32 = NonZeroU32::new(6).unwrap();

    /// The values are those of `hangman --bot hard --lives 6`.
    #[test]
    fn par_is_the_hard_bots_wrong_guesses() {
        for (word, wrong) in [("butterfly", 1), ("jazz", 6), ("halcyon", 2)] {
            assert_eq!(par(&Puzzle::new(word).unwrap(), SIX), wrong, "{word}");
        }
    }

    #[test]
    fn each_guess_is_judged_on_the_board_before_it() {
        let letters = "zatr".chars().filter_map(Letter::new).map(Guess::Letter);
        let answers = ["later", "Water!", "cater"].map(|text| Guess::Answer(text.to_owned()));
        let guesses: Vec<_> = letters.chain(answers).collect();
        let rows = review(&Puzzle::new("water").unwrap(), SIX, &guesses);
        let boards: Vec<_> = rows.iter().map(|row| row.board.masked("_")).collect();
        assert_eq!(
            boards,
            ["_____", "_____", "_a___", "_at__", "_at_r", "_at_r"]
        );
        let rights: Vec<_> = rows.iter().map(|row| row.is_right).collect();
        assert_eq!(rights, [false, true, true, true, false, true]);
        assert!(rows[0].chance < 0.05 && rows[0].best.unwrap().1 > 0.3);
        assert_eq!(rows[4].best.unwrap().0.as_char(), 'e');
        // Ruling out "later" makes "water" likelier.
        let direct = [&guesses[..4], &guesses[5..]].concat();
        let direct = review(&Puzzle::new("water").unwrap(), SIX, &direct);
        assert!(0.0 < direct[4].chance && direct[4].chance < rows[5].chance);
    }
}
