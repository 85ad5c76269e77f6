//! One word of a lesson: Hangman that takes any form of an entry, or a test of its spelling.
//!
//! A word that fails the test is shown, covered, and then typed from memory.

use super::board::Board;
use super::hangman_play::HangmanPlay;
use crate::engine::moves::{Move, Outcome, Play};
use crate::engine::{Detail, Event, Flaw, LessonRules, Mark, MarkScheme, Refusal, Segment, Turn};

/// Nobody is kept at a word for longer than this, since a keyboard may lack one of its letters.
const TRIES_FROM_MEMORY: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonRound {
    pub play: HangmanPlay,
    pub scheme: MarkScheme,
    segment: Segment,
    is_shown: bool,
    was_helped: bool,
    /// Set once the word has failed its test.
    correction: Option<Correction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Correction {
    /// Who types the word from memory.
    seat: usize,
    tries_left: u32,
}

impl LessonRound {
    pub fn new(
        play: HangmanPlay,
        scheme: MarkScheme,
        segment: Segment,
        rules: &LessonRules,
    ) -> Self {
        let entry = scheme.entry();
        let is_studied = rules.tests_spelling && !rules.skips_study && entry.clue().is_none();
        let word = entry.with_text(scheme.word());
        let mut round = Self {
            play,
            scheme,
            segment,
            is_shown: is_studied,
            was_helped: false,
            correction: None,
        };
        round.board().swap(word);
        if is_studied {
            round.board().reveal_all();
        }
        round
    }

    pub fn play(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        match (choice, self.is_shown, self.correction) {
            (Move::Next, true, _) => {
                self.is_shown = false;
                self.board().cover();
                events.push(Event::Covered);
                Ok(None)
            }
            (Move::GiveUp, _, Some(_)) => Ok(Some(Outcome::Unsolved)),
            (Move::Solve(Some(typed)), false, Some(correction)) => {
                self.recall(typed, correction, events)
            }
            (Move::GiveUp, ..) | (_, false, None) => match self.segment {
                Segment::Spelling { .. } => self.test(choice, events),
                _ => self.hangman(choice, events),
            },
            _ => Err(Refusal::NoSuchMove),
        }
    }

    /// A flawed answer is taken. Only a wrong article is pointed out before the lesson's end.
    fn hangman(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        let typed = match choice {
            Move::GiveUp => return Ok(Some(Outcome::Unsolved)),
            Move::Solve(Some(typed)) => typed,
            _ => return self.play.play(choice, events),
        };
        let (mark, _) = self.scheme.mark(typed);
        if mark == Mark::Misspelt {
            return self.play.play(choice, events);
        }
        let outcome = self.solve(events);
        if let Mark::Flawed(Flaw::MissingArticle | Flaw::WrongArticle) = mark {
            events.push(self.marked(mark, Some(typed)));
        }
        outcome
    }

    fn test(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        let seat = self.play.state().0.unwrap_or_default();
        let (mark, typed) = match choice {
            Move::GiveUp => (Mark::Missed, None),
            Move::Solve(Some(typed)) => {
                self.board().answer(typed)?;
                match self.scheme.mark(typed).0 {
                    Mark::Right => return self.pass(typed, events),
                    mark => (mark, Some(typed.as_str())),
                }
            }
            _ => {
                let outcome = self.play.play(choice, events)?;
                self.was_helped |= matches!(choice, Move::Guess(_));
                match outcome {
                    None => return Ok(None),
                    Some(Outcome::Solved { .. }) => (Mark::Helped, None),
                    Some(Outcome::Unsolved) => (Mark::Missed, None),
                }
            }
        };
        self.correct(mark, typed, seat, TRIES_FROM_MEMORY, events);
        Ok(None)
    }

    fn pass(&mut self, typed: &str, events: &mut Vec<Event>) -> Play {
        let mark = match self.was_helped {
            true => Mark::Helped,
            false => Mark::Right,
        };
        events.push(self.marked(mark, Some(typed)));
        let mut as_hangman = Vec::new();
        let outcome = self.solve(&mut as_hangman);
        events.extend(
            as_hangman
                .into_iter()
                .filter(|event| matches!(event, Event::Scored { .. })),
        );
        outcome
    }

    fn recall(&mut self, typed: &str, correction: Correction, events: &mut Vec<Event>) -> Play {
        self.board().answer(typed)?;
        let (Correction { seat, tries_left }, (mark, _)) = (correction, self.scheme.mark(typed));
        if mark != Mark::Right && tries_left > 1 {
            self.correct(mark, Some(typed), seat, tries_left - 1, events);
            return Ok(None);
        }
        events.push(self.marked(mark, Some(typed)));
        Ok(Some(match mark {
            Mark::Right => Outcome::Solved { seat, prize: 0 },
            _ => Outcome::Unsolved,
        }))
    }

    /// Gives the mark, and shows the form of the word that the learner was aiming at.
    fn correct(
        &mut self,
        mark: Mark,
        typed: Option<&str>,
        seat: usize,
        tries_left: u32,
        events: &mut Vec<Event>,
    ) {
        events.push(self.marked(mark, typed));
        let aimed_at = self.scheme.entry().with_text(self.wanted(typed));
        self.board().swap(aimed_at);
        self.board().reveal_all();
        (self.is_shown, self.correction) = (true, Some(Correction { seat, tries_left }));
    }

    /// Gives the board its own word, whichever form of it was typed.
    fn solve(&mut self, events: &mut Vec<Event>) -> Play {
        let word = self.play.round.secret_word().to_owned();
        self.play.play(&Move::Solve(Some(word)), events)
    }

    fn marked(&self, mark: Mark, typed: Option<&str>) -> Event {
        Event::Marked {
            mark,
            typed: typed.map(str::to_owned),
            wanted: self.wanted(typed).to_owned(),
        }
    }

    fn wanted(&self, typed: Option<&str>) -> &str {
        match typed.filter(|typed| self.scheme.resembles(typed)) {
            Some(typed) => self.scheme.mark(typed).1,
            None => self.play.round.secret_word(),
        }
    }

    fn board(&mut self) -> &mut Board {
        &mut self.play.round.board
    }

    pub fn count_hint(&mut self) {
        self.was_helped = true;
    }

    /// The round in which this word must come again, if it has failed its first test.
    pub fn repeat(&self) -> Option<Segment> {
        let has_failed = self.was_helped || self.correction.is_some();
        match self.segment {
            Segment::Spelling { word, again: false } if has_failed => {
                Some(Segment::Spelling { word, again: true })
            }
            _ => None,
        }
    }

    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        let (seat, turn, detail) = self.play.state();
        let turn = match (self.is_shown, self.correction) {
            (true, _) => Turn::Study,
            (false, Some(_)) => Turn::Recall,
            (false, None) => turn,
        };
        let seat = self.correction.map(|own| own.seat).or(seat);
        (seat, turn, detail)
    }
}
