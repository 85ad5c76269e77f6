//! A match: the seats, their banks, and one round after another.

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::language::Answer;
use super::moves::Outcome;
use super::round::Round;
use super::round::bonus::Bonus;
use super::round::evil::EvilWords;
use super::round::hangman_play::HangmanPlay;
use super::round::toss_up::TossUp;
use super::round::wheel_play::WheelPlay;
use super::{
    Ending, Event, Format, Hangman, Letter, Money, Move, Player, Puzzle, Refusal, Rules, Segment,
    View, WheelRound,
};

/// The least that solving a round pays on television.
const HOUSE_MINIMUM: Money = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    rules: Rules,
    players: Arc<[Player]>,
    banks: Vec<Money>,
    schedule: Arc<[Segment]>,
    /// The place in the schedule of the round that is in play or next to start.
    place: usize,
    current: Option<Current>,
    /// Rebuilt after every change to the round in play.
    view: Option<View>,
    /// The seat that starts the first numbered round.
    opener: usize,
    /// Where the last round left the wheel.
    position: usize,
    evil_words: Option<EvilWords>,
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
            schedule: rules.schedule().into(),
            place: 0,
            evil_words: match &rules.format {
                Format::Hangman {
                    evil: Some(words), ..
                } => Some(EvilWords::new(words.iter().cloned())),
                Format::Hangman { evil: None, .. } | Format::Wheel { .. } => None,
            },
            rules,
            players: players.into(),
            current: None,
            view: None,
            opener: 0,
            position: 0,
            missed: Vec::new(),
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn needs_puzzle(&self) -> bool {
        self.segment().is_some() && self.current.is_none()
    }

    fn segment(&self) -> Option<Segment> {
        self.schedule.get(self.place).copied()
    }

    /// Starts the next round. `pick(n)` is a random number below `n`.
    pub fn start(
        &mut self,
        puzzle: Puzzle,
        pick: &mut dyn FnMut(usize) -> usize,
        events: &mut Vec<Event>,
    ) {
        let Some(segment) = self.segment() else {
            return;
        };
        let mut category = puzzle.category().map(str::to_owned);
        let mut opening = Vec::new();
        let round = match (segment, &self.rules.format) {
            (Segment::Hangman(_), Format::Hangman { lives, .. }) => {
                let mut round = match &self.evil_words {
                    Some(words) => Hangman::evil(words.family(puzzle)),
                    None => Hangman::new(puzzle),
                };
                if let Some(lives) = *lives {
                    round = round.with_lives(lives);
                }
                category = round.category().map(str::to_owned);
                Round::Hangman(HangmanPlay {
                    round,
                    answering: false,
                })
            }
            (
                Segment::Wheel(number),
                Format::Wheel {
                    wheel,
                    vowel_cost,
                    programme,
                },
            ) => {
                let seats = NonZeroUsize::new(self.players.len()).unwrap_or(NonZeroUsize::MIN);
                let play = WheelPlay {
                    round: WheelRound::new(puzzle, seats)
                        .with_vowel_cost(*vowel_cost)
                        .starting_at(self.opener + number as usize - 1)
                        .announcing(programme.is_televised()),
                    wheel: wheel.clone(),
                    position: self.position,
                    minimum: if programme.is_televised() {
                        HOUSE_MINIMUM
                    } else {
                        0
                    },
                };
                opening.extend(play.announcement());
                Round::Wheel(play)
            }
            (Segment::TossUp(kind), _) => {
                let leaders = self.leaders();
                let may_buzz = |seat| segment != Segment::TIE_BREAK || leaders.contains(&seat);
                let may_buzz = (0..self.players.len()).map(may_buzz).collect();
                Round::TossUp(TossUp::new(puzzle, may_buzz, kind.prize(), pick))
            }
            (Segment::Bonus, _) => {
                Round::Bonus(Bonus::new(puzzle, self.leaders()[0], pick, &mut opening))
            }
            // A schedule holds only the rounds of its own game.
            (Segment::Hangman(_), Format::Wheel { .. })
            | (Segment::Wheel(_), Format::Hangman { .. }) => return,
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
            self.end_round(outcome, events);
        }
        Ok(())
    }

    fn end_round(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        let (Some(mut view), Some(current)) = (self.view.take(), self.current.take()) else {
            return;
        };
        let segment = view.segment;
        let puzzle = current.round.board().puzzle().clone();
        let (winner, prize) = match (outcome, &current.round) {
            (Outcome::Solved { seat, prize }, _) => (Some(seat), prize),
            (Outcome::Unsolved, Round::Bonus(bonus)) => (None, bonus.prize),
            (Outcome::Unsolved, _) => (None, 0),
        };
        match winner {
            Some(seat) => self.banks[seat] += prize,
            None => self.missed.push(puzzle.text().to_owned()),
        }
        if let Round::Wheel(play) = &current.round {
            self.position = play.position;
        }
        if matches!(segment, Segment::TossUp(kind) if kind.decides_who_starts()) {
            self.opener = winner.unwrap_or(0);
        }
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
        // The round's family of words goes first, so that the list which it shares is not copied.
        drop(current);
        if let Some(words) = &mut self.evil_words {
            words.mark_played(&puzzle);
        }
        self.advance(events);
    }

    /// Moves on to the next round of the schedule, or ends the match.
    fn advance(&mut self, events: &mut Vec<Event>) {
        let leaders = self.leaders();
        self.place += 1;
        if self.segment() == Some(Segment::TIE_BREAK) && leaders.len() == 1 {
            self.place += 1;
        }
        if self.schedule.len() == 1 {
            return;
        }
        let for_money = self.rules.wheel().is_some();
        if for_money {
            events.push(Event::Standings(self.banks.clone()));
        }
        events.push(match self.segment() {
            Some(segment) => Event::Announced {
                segment,
                finalist: (segment == Segment::Bonus).then_some(leaders[0]),
            },
            None if for_money => Event::Champions {
                total: self.banks[leaders[0]],
                seats: leaders,
            },
            None => Event::Summary {
                rounds: self.rules.rounds,
                missed: self.missed.clone(),
            },
        });
    }

    /// The seats with the largest bank. There is at least one.
    fn leaders(&self) -> Vec<usize> {
        let best = self.banks.iter().max();
        (0..self.banks.len())
            .filter(|&seat| Some(&self.banks[seat]) == best)
            .collect()
    }

    /// Shows the clue from now on, if the secret has one.
    pub fn show_clue(&mut self) -> Option<Event> {
        let current = self.current.as_mut()?;
        let clue = current.round.board().puzzle().clue()?.to_owned();
        if let Round::Hangman(play) = &mut current.round {
            play.round.promise_clue();
        }
        current.clue_shown = true;
        self.refresh_view();
        Some(Event::Clue(clue))
    }

    /// Counts a hint. If it said that a letter is in the secret, an evil secret must keep that letter.
    pub fn count_hint(&mut self, promised: Option<Letter>) {
        let Some(current) = &mut self.current else {
            return;
        };
        current.hints = current.hints.saturating_add(1);
        if let (Round::Hangman(play), Some(letter)) = (&mut current.round, promised) {
            play.round.promise_letter(letter);
        }
    }

    /// The letter of each hidden cell. Only hints may use it; players never see it.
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
        let (Some(current), Some(segment)) = (&self.current, self.segment()) else {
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
