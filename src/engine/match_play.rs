//! A match: the seats, their banks, and one round after another.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use super::language::Answer;
use super::round::bonus::Bonus;
use super::round::evil::Family;
use super::round::toss_up::TossUp;
use super::round::{HangmanTable, Outcome, Round, WheelTable};
use super::{
    Ending, Event, Format, Hangman, Letter, Money, Move, Player, Puzzle, Refusal, Rules, Segment,
    View, WheelRound,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    rules: Rules,
    players: Arc<[Player]>,
    banks: Vec<Money>,
    /// The round in play or next to start; `None` once the match is over.
    segment: Option<Segment>,
    current: Option<Current>,
    /// Rebuilt after every change to the round in play.
    view: Option<View>,
    /// The seat that starts the first numbered round.
    opener: usize,
    /// Where the last round left the wheel.
    position: usize,
    played: HashSet<Puzzle>,
    missed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
struct Current {
    round: Round,
    category: Option<String>,
    clue_shown: bool,
    hints: u32,
}

impl Match {
    /// `players` is not empty.
    pub fn new(rules: Rules, players: Vec<Player>) -> Self {
        Self {
            banks: vec![0; players.len()],
            segment: Some(rules.opening()),
            rules,
            players: players.into(),
            current: None,
            view: None,
            opener: 0,
            position: 0,
            played: HashSet::new(),
            missed: Vec::new(),
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn needs_puzzle(&self) -> bool {
        self.segment.is_some() && self.current.is_none()
    }

    /// Starts the next round. `pick(n)` is a chance number below `n`.
    pub fn start(
        &mut self,
        puzzle: Puzzle,
        pick: &mut dyn FnMut(usize) -> usize,
        events: &mut Vec<Event>,
    ) {
        let Some(segment) = self.segment else { return };
        let mut category = puzzle.category().map(str::to_owned);
        let mut opening = Vec::new();
        let round = match (segment, &self.rules.format) {
            (_, Format::Hangman { lives, evil }) => {
                let mut round = self.hangman(puzzle, evil.as_deref());
                if let Some(lives) = *lives {
                    round = round.with_lives(lives);
                }
                let firm = round.board.puzzle().category().map(str::to_owned);
                category = firm.filter(|_| round.has_firm_category());
                let answering = false;
                Round::Hangman(HangmanTable { round, answering })
            }
            (
                Segment::Wheel(number),
                Format::Wheel {
                    wheel,
                    vowel_cost,
                    tv,
                },
            ) => {
                let seats = NonZeroUsize::new(self.players.len()).unwrap_or(NonZeroUsize::MIN);
                let table = WheelTable {
                    round: WheelRound::new(puzzle, seats)
                        .with_vowel_cost(*vowel_cost)
                        .starting_at(self.opener + number as usize - 1)
                        .announcing(*tv),
                    wheel: wheel.clone(),
                    position: self.position,
                    minimum: self.rules.minimum(),
                };
                opening.extend(table.announcement());
                Round::Wheel(table)
            }
            (Segment::Bonus { seat }, _) => {
                Round::Bonus(Bonus::new(puzzle, seat, pick, &mut opening))
            }
            // Everybody is level at the opening toss-up.
            _ => {
                let best = self.best_bank();
                let level = self.banks.iter().map(|&bank| bank == best).collect();
                Round::TossUp(TossUp::new(puzzle, level, pick))
            }
        };
        let wheel = self.rules.wheel().filter(|_| segment == Segment::Wheel(1));
        events.push(Event::Started {
            segment,
            category: category.clone(),
            space: wheel.map(|wheel| wheel.space(self.position)),
        });
        events.append(&mut opening);
        self.current = Some(Current {
            round,
            category,
            clue_shown: false,
            hints: 0,
        });
        self.refresh_view();
    }

    fn hangman(&self, puzzle: Puzzle, evil: Option<&[Puzzle]>) -> Hangman {
        let Some(words) = evil else {
            return Hangman::new(puzzle);
        };
        let mut family = Family::like(&puzzle, words.iter());
        family.narrow(|word| !self.played.contains(word));
        Hangman::evil(family)
    }

    /// Plays a move. If it is a spin, the wheel stops at `landing`.
    pub fn play(
        &mut self,
        choice: &Move,
        landing: usize,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let current = self.current.as_mut().ok_or(Refusal::NoSuchMove)?;
        let outcome = current.round.play(choice, landing, events)?;
        self.refresh_view();
        if let Some(outcome) = outcome {
            self.settle(outcome, events);
        }
        Ok(())
    }

    fn settle(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        let (Some(mut view), Some(current)) = (self.view.take(), self.current.take()) else {
            return;
        };
        let segment = view.segment;
        let puzzle = current.round.board().puzzle();
        let (winner, prize) = match (outcome, &current.round) {
            (Outcome::Solved { seat, prize }, _) => (Some(seat), prize),
            (Outcome::Unsolved, Round::Bonus(bonus)) => (None, bonus.prize),
            (Outcome::Unsolved, _) => (None, 0),
        };
        match winner {
            Some(seat) => self.banks[seat] += prize,
            None => self.missed.push(puzzle.text().to_owned()),
        }
        if let Round::Wheel(table) = &current.round {
            self.position = table.position;
        }
        if segment == Segment::TossUp {
            self.opener = winner.unwrap_or(0);
        }
        self.played.insert(puzzle.clone());
        view.pattern = current.round.board().revealed();
        view.banks.clone_from(&self.banks);
        view.seat = None;
        events.push(Event::Ended(Box::new(Ending {
            view,
            secret: puzzle.text().to_owned(),
            winner,
            prize,
            hints: current.hints,
        })));
        self.advance(segment, winner, events);
    }

    fn advance(&mut self, played: Segment, winner: Option<usize>, events: &mut Vec<Event>) {
        let total = self.best_bank();
        let leads = |&seat: &usize| self.banks[seat] == total;
        let seats: Vec<usize> = (0..self.banks.len()).filter(leads).collect();
        self.segment = self.rules.after(played, &seats, winner);

        let for_money = self.rules.wheel().is_some();
        if for_money && self.rules.keeps_score() {
            events.push(Event::Standings(self.banks.clone()));
        }
        events.extend(match self.segment {
            Some(next) => Some(Event::Announced(next)),
            None if !self.rules.keeps_score() => None,
            None if for_money => Some(Event::Champions { seats, total }),
            None => Some(Event::Summary {
                rounds: self.rules.rounds,
                missed: self.missed.clone(),
            }),
        });
    }

    fn best_bank(&self) -> Money {
        self.banks.iter().copied().max().unwrap_or(0)
    }

    /// Shows the clue from now on, if the secret has one.
    pub fn show_clue(&mut self) -> Option<Event> {
        let current = self.current.as_mut()?;
        let clue = current.round.board().puzzle().clue()?.to_owned();
        if let Round::Hangman(table) = &mut current.round {
            table.round.promise_clue();
        }
        current.clue_shown = true;
        self.refresh_view();
        Some(Event::Clue(clue))
    }

    /// Counts a hint, which may have vouched that a letter is in the secret.
    pub fn count_hint(&mut self, vouched: Option<Letter>) {
        let Some(current) = &mut self.current else {
            return;
        };
        current.hints = current.hints.saturating_add(1);
        if let (Round::Hangman(table), Some(letter)) = (&mut current.round, vouched) {
            table.round.promise_letter(letter);
        }
    }

    /// The letter of each hidden cell. It is for the dealer's hints, never for a player.
    pub fn hidden_letters(&self) -> Vec<Letter> {
        let boards = self.current.iter().map(|current| current.round.board());
        let cells = boards.flat_map(|board| board.hidden());
        cells.map(|(_, letter)| letter).collect()
    }

    pub fn is_secret(&self, text: &str) -> bool {
        let puzzle = self.current.as_ref().map(|c| c.round.board().puzzle());
        puzzle.is_some_and(|puzzle| Answer::new(text).matches(puzzle.text()))
    }

    /// `None` between rounds.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    fn refresh_view(&mut self) {
        let (Some(current), Some(segment)) = (&self.current, self.segment) else {
            return;
        };
        let board = current.round.board();
        // Only the new wrong answers are copied, so that a long round stays quick.
        let earlier = self.view.take().map(|view| view.wrong_answers);
        let mut wrong_answers = earlier.unwrap_or_default();
        wrong_answers.extend_from_slice(&board.wrong_answers()[wrong_answers.len()..]);
        let clue = board.puzzle().clue().filter(|_| current.clue_shown);
        let (seat, turn, detail) = current.round.state();
        self.view = Some(View {
            segment,
            rounds: self.rules.rounds,
            pattern: board.pattern().clone(),
            category: current.category.clone(),
            clue: clue.map(str::to_owned),
            wrong_answers,
            players: self.players.clone(),
            banks: self.banks.clone(),
            seat,
            turn,
            detail,
        });
    }
}
