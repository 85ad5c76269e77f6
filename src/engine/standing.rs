//! What one round of a match leaves for the next, and how each kind of round is set up from it.

use std::num::NonZeroUsize;

use super::round::Round;
use super::round::board::Board;
use super::round::bonus::Bonus;
use super::round::evil::EvilWords;
use super::round::final_spin::FinalSpin;
use super::round::hangman_play::HangmanPlay;
use super::round::lesson::LessonRound;
use super::round::toss_up::TossUp;
use super::round::wheel_play::WheelPlay;
use super::{
    Event, Format, Hangman, Money, Player, Puzzle, Rules, Segment, TossUpKind, WheelRound,
};

/// The least that solving a round pays on television.
const HOUSE_MINIMUM: Money = 1_000;
/// What winning all of the Triple Toss-Up pays in all.
const SWEEP: Money = 10_000;

/// Everything that carries over between rounds.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Standing {
    pub banks: Vec<Money>,
    /// The seat that holds the Wild Card.
    pub wild_card: Option<usize>,
    /// The secrets that nobody found.
    pub missed: Vec<String>,
    /// The rounds that a lesson has added to its schedule.
    pub repeats: Vec<Segment>,
    pub has_teams: bool,
    /// The seat that starts the first numbered round.
    opener: usize,
    /// Where the last round left the wheel.
    position: usize,
    /// Who won each puzzle of the Triple Toss-Up so far.
    triple_winners: Vec<Option<usize>>,
    evil_words: Option<EvilWords>,
}

impl Standing {
    pub fn new(rules: &Rules, players: &[Player]) -> Self {
        let (evil, has_teams) = match &rules.format {
            Format::Hangman { evil, .. } => (evil.as_ref(), Player::are_teams(players)),
            Format::Wheel { .. } => (None, false),
        };
        let in_language = |word: &Puzzle| word.clone().in_language(rules.language);
        Self {
            banks: vec![0; players.len()],
            wild_card: None,
            missed: Vec::new(),
            repeats: Vec::new(),
            has_teams,
            opener: 0,
            position: 0,
            triple_winners: Vec::new(),
            evil_words: evil.map(|words| EvilWords::new(words.iter().map(in_language))),
        }
    }

    /// The seats with the largest bank. There is at least one.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.banks.iter().max();
        (0..self.banks.len())
            .filter(|&seat| Some(&self.banks[seat]) == best)
            .collect()
    }

    /// Sets a round up. Only the bonus round uses more than the first of `puzzles`. `pick(n)` is a
    /// random number below `n`.
    pub fn new_round(
        &self,
        segment: Segment,
        rules: &Rules,
        puzzles: Vec<Puzzle>,
        pick: &mut dyn FnMut(usize) -> usize,
        events: &mut Vec<Event>,
    ) -> Option<Round> {
        let mut boards = puzzles.into_iter().map(|puzzle| {
            let mut board = Board::new(puzzle.in_language(rules.language));
            if rules.forgiving {
                board.forgive();
            }
            board
        });
        let (board, seats) = (boards.next()?, self.banks.len());
        let is_televised = rules.programme().is_televised();
        let minimum = if is_televised { HOUSE_MINIMUM } else { 0 };
        Some(match (segment, &rules.format) {
            (
                Segment::Hangman(number) | Segment::Spelling { word: number, .. },
                &Format::Hangman { lives, .. },
            ) => {
                let mut round = Hangman::on(board);
                if let Some(words) = &self.evil_words {
                    round.dodge_among(words);
                }
                if let Some(lives) = lives {
                    round = round.with_lives(lives);
                }
                let teams = if self.has_teams { seats } else { 1 };
                let mut play = HangmanPlay::new(round, teams, number as usize - 1);
                play.is_scored &= !matches!(segment, Segment::Spelling { again: true, .. });
                match &rules.lesson {
                    Some(lesson) => {
                        let scheme = rules.mark_scheme(number, play.round.board.puzzle().clone());
                        Round::Lesson(LessonRound::new(play, scheme, segment, lesson))
                    }
                    None => Round::Hangman(play),
                }
            }
            (
                Segment::Wheel(number, wedges),
                Format::Wheel {
                    wheel, vowel_cost, ..
                },
            ) => {
                let round = WheelRound::on(board, NonZeroUsize::new(seats)?)
                    .with_vowel_cost(*vowel_cost)
                    .starting_at(self.opener + number as usize - 1)
                    .announcing(is_televised);
                let mut play = WheelPlay::new(round, wheel.clone(), self.position, minimum);
                play.lay(wedges, pick);
                play.wild_card = self.wild_card;
                play.turns = rules.programme().turns();
                events.extend(play.announcement());
                Round::Wheel(play)
            }
            (Segment::FinalSpin, Format::Wheel { wheel, .. }) => {
                let first = self.opener + rules.rounds as usize;
                Round::FinalSpin(FinalSpin::new(
                    board,
                    wheel.clone(),
                    self.position,
                    minimum,
                    seats,
                    first,
                ))
            }
            (Segment::TossUp(kind), _) => {
                let leaders = self.leaders();
                let may_buzz = |seat| kind != TossUpKind::TieBreak || leaders.contains(&seat);
                Round::TossUp(TossUp::new(
                    board,
                    (0..seats).map(may_buzz).collect(),
                    kind,
                    pick,
                ))
            }
            (Segment::Bonus, _) => {
                let (seat, prizes) = (self.leaders()[0], rules.programme().bonus_prizes());
                Round::Bonus(Bonus::new(
                    board,
                    boards.collect(),
                    seat,
                    self.wild_card == Some(seat),
                    prizes[pick(prizes.len())],
                    events,
                ))
            }
            // A schedule holds only the rounds of its own game.
            (Segment::Hangman(_) | Segment::Spelling { .. }, Format::Wheel { .. })
            | (Segment::Wheel(..) | Segment::FinalSpin, Format::Hangman { .. }) => return None,
        })
    }

    /// Takes in what a move has changed: a team's points, the Wild Card, the wheel's position.
    pub fn follow(&mut self, round: &Round, events: &[Event]) {
        for event in events {
            if let &Event::Scored { seat, points } = event {
                self.banks[seat] += points;
            }
        }
        if let Round::Wheel(play) = round {
            (self.position, self.wild_card) = (play.position, play.wild_card);
        }
    }

    /// Banks a finished round. Returns what its winner gets, which a sweep makes more than `prize`.
    pub fn finish(
        &mut self,
        segment: Segment,
        puzzle: &Puzzle,
        winner: Option<usize>,
        mut prize: Money,
        events: &mut Vec<Event>,
    ) -> Money {
        if let Segment::TossUp(kind) = segment {
            if kind.decides_who_starts() {
                self.opener = winner.unwrap_or(0);
            }
            if let TossUpKind::Triple(_) = kind {
                self.triple_winners.push(winner);
                if let Some(seat) = winner.filter(|_| self.triple_winners == [winner; 3]) {
                    prize = SWEEP - 2 * prize;
                    events.push(Event::Swept { seat, total: SWEEP });
                }
            }
        }
        match winner {
            Some(seat) => self.banks[seat] += prize,
            None => self.missed.push(puzzle.text().to_owned()),
        }
        if let Some(words) = &mut self.evil_words {
            words.mark_played(puzzle);
        }
        prize
    }
}
