//! A match: the players, and one round after another.

use std::sync::Arc;

use super::moves::Outcome;
use super::round::Round;
use super::standing::Standing;
use super::{
    Ending, Event, Letter, LetterSet, MarkScheme, Move, Pattern, Player, Puzzle, Refusal, Rules,
    Segment, Turn, View,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    rules: Arc<Rules>,
    players: Arc<[Player]>,
    schedule: Arc<[Segment]>,
    /// The place in the schedule of the round that is in play or next to start.
    place: usize,
    standing: Standing,
    current: Option<Current>,
    /// Rebuilt after every change to the round in play.
    view: Option<View>,
}

#[derive(Clone, Debug, PartialEq)]
struct Current {
    round: Round,
    category: Option<String>,
    clue_shown: bool,
    /// How many hints each seat has had.
    hints: Vec<u32>,
}

impl Match {
    /// `players` is not empty.
    pub fn new(rules: Rules, players: Vec<Player>) -> Self {
        Self {
            schedule: rules.schedule().into(),
            place: 0,
            standing: Standing::new(&rules, &players),
            rules: rules.into(),
            players: players.into(),
            current: None,
            view: None,
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The round that is in play or next to start; `None` once the match is over.
    pub fn segment(&self) -> Option<Segment> {
        match self.place.checked_sub(self.schedule.len()) {
            None => self.schedule.get(self.place).copied(),
            Some(repeat) => self.standing.repeats.get(repeat).copied(),
        }
    }

    pub fn needs_puzzle(&self) -> bool {
        self.segment().is_some() && self.current.is_none()
    }

    /// Starts the next round. A bonus round lets its player choose among `puzzles` by category, and
    /// other rounds have one. `pick(n)` is a random number below `n`.
    pub fn start(
        &mut self,
        puzzles: Vec<Puzzle>,
        pick: &mut dyn FnMut(usize) -> usize,
        events: &mut Vec<Event>,
    ) {
        let Some(segment) = self.segment() else {
            return;
        };
        let mut opening = Vec::new();
        let Some(round) =
            self.standing
                .new_round(segment, &self.rules, puzzles, pick, &mut opening)
        else {
            return;
        };
        let category = round.category().map(str::to_owned);
        let is_first_with_wheel = matches!(segment, Segment::Wheel(1, _));
        let wheel = self.rules.wheel().filter(|_| is_first_with_wheel);
        events.push(Event::Started {
            segment,
            category: category.clone(),
            space: wheel.map(|wheel| wheel.space(0)),
        });
        events.append(&mut opening);
        self.current = Some(Current {
            round,
            category,
            clue_shown: false,
            hints: vec![0; self.players.len()],
        });
        self.present_puzzle(events);
    }

    /// Tells what players learn as soon as the puzzle is on the board.
    fn present_puzzle(&mut self, events: &mut Vec<Event>) {
        self.refresh_view();
        if self
            .view()
            .is_some_and(|view| view.pattern.hides_ligature())
        {
            events.push(Event::LigatureHidden);
        }
        if self.rules.shows_clues {
            events.extend(self.show_clue());
        }
    }

    /// Plays a move. If it is a spin, the wheel stops at `landing`.
    ///
    /// # Errors
    /// The rules do not allow the move now.
    pub fn play(
        &mut self,
        choice: &Move,
        landing: usize,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let current = self.current.as_mut().ok_or(Refusal::NoSuchMove)?;
        let earlier = events.len();
        let outcome = current.round.play(choice, landing, events)?;
        self.standing.follow(&current.round, &events[earlier..]);
        if let Move::Choose(_) = choice {
            current.category = current.round.category().map(str::to_owned);
            self.present_puzzle(events);
        }
        self.refresh_view();
        if let Some(outcome) = outcome {
            self.end_round(outcome, events);
        }
        Ok(())
    }

    fn end_round(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        let (Some(mut view), Some(Current { round, hints, .. })) =
            (self.view.take(), self.current.take())
        else {
            return;
        };
        let (winner, prize) = match (outcome, &round) {
            (Outcome::Solved { seat, prize }, _) => (Some(seat), prize),
            (Outcome::Unsolved, Round::Bonus(bonus)) => (None, bonus.prize),
            (Outcome::Unsolved, _) => (None, 0),
        };
        if let Round::Lesson(round) = &round {
            self.standing.repeats.extend(round.repeat());
        }
        let puzzle = round.puzzle().clone();
        (view.pattern, view.seat) = (round.board().revealed(), None);
        // An evil round shares its list of words, which would be copied if it were still held.
        drop(round);
        let mut extras = Vec::new();
        let prize = self
            .standing
            .finish(view.segment, &puzzle, winner, prize, &mut extras);
        view.banks.clone_from(&self.standing.banks);
        events.push(Event::Ended(Box::new(Ending {
            view,
            secret: puzzle.text().to_owned(),
            winner,
            prize,
            hints: hints.into_iter().fold(0, u32::saturating_add),
        })));
        events.append(&mut extras);
        self.advance(events);
    }

    /// Moves on to the next round of the schedule, or ends the match.
    fn advance(&mut self, events: &mut Vec<Event>) {
        let (leaders, banks) = (self.standing.leaders(), &self.standing.banks);
        self.place += 1;
        if self.segment() == Some(Segment::TIE_BREAK) && leaders.len() == 1 {
            self.place += 1;
        }
        let (is_long, has_teams) = (self.schedule.len() > 1, self.standing.has_teams);
        let for_money = self.rules.wheel().is_some();
        if has_teams {
            events.push(Event::Scores(banks.clone()));
        } else if for_money && is_long {
            events.push(Event::Standings(banks.clone()));
        }
        let total = banks[leaders[0]];
        if let Some(segment) = self.segment() {
            let finalist = (segment == Segment::Bonus).then_some(leaders[0]);
            return events.push(Event::Announced { segment, finalist });
        }
        match (is_long, for_money) {
            (true, true) if self.rules.par.is_some() => {}
            (true, true) => events.push(Event::Champions {
                seats: leaders.clone(),
                total,
            }),
            // A corrected word ends as found, so a count of those would flatter.
            (true, false) if self.rules.tests_spelling() => {}
            (true, false) => events.push(Event::Summary {
                rounds: self.rules.rounds,
                missed: self.standing.missed.clone(),
            }),
            (false, _) => {}
        }
        if has_teams {
            events.push(Event::TeamsWon {
                seats: leaders,
                points: total,
            });
        }
    }

    /// Shows the clue from now on, if the secret has one.
    pub fn show_clue(&mut self) -> Option<Event> {
        self.view().filter(|view| view.turn != Turn::Choose)?;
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
        let seat = self.view().and_then(|view| self.seat_for_hint(view));
        let (Some(current), Some(seat)) = (&mut self.current, seat) else {
            return;
        };
        current.hints[seat] = current.hints[seat].saturating_add(1);
        match (&mut current.round, promised) {
            (Round::Hangman(play), Some(letter)) => play.round.promise_letter(letter),
            (Round::Lesson(round), _) => round.count_hint(),
            _ => {}
        }
        self.refresh_view();
    }

    /// Who pays for a hint. In a toss-up it is the person still in who has had the fewest.
    fn seat_for_hint(&self, view: &View) -> Option<usize> {
        let hints = &self.current.as_ref()?.hints;
        let people = view.people_at_buzzers();
        view.seat.or_else(|| people.min_by_key(|&seat| hints[seat]))
    }

    /// The letter of each hidden cell. Only hints may use it; players never see it.
    pub fn hidden_letters(&self) -> Vec<Letter> {
        let boards = self.current.iter().map(|current| current.round.board());
        let cells = boards.flat_map(|board| board.hidden());
        cells.map(|(_, letter)| letter).collect()
    }

    /// How the word in play is marked, in a lesson.
    pub fn mark_scheme(&self) -> Option<&MarkScheme> {
        match &self.current.as_ref()?.round {
            Round::Lesson(round) => Some(&round.scheme),
            _ => None,
        }
    }

    pub fn is_secret(&self, text: &str) -> bool {
        self.current
            .as_ref()
            .is_some_and(|current| current.round.board().is_secret(text))
    }

    /// Whether a forgiving round has had this wrong answer, however it was punctuated.
    pub fn has_had(&self, text: &str) -> bool {
        self.current
            .as_ref()
            .is_some_and(|current| current.round.board().has_had(text))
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
        let mut view = View {
            segment,
            rounds: self.rules.rounds,
            pattern: match turn == Turn::Choose {
                true => Pattern::new(
                    String::new(),
                    board.pattern().language(),
                    LetterSet::default(),
                ),
                false => board.pattern().clone(),
            },
            category: current.category.clone(),
            clue: clue.map(str::to_owned),
            wrong_answers,
            players: self.players.clone(),
            banks: self.standing.banks.clone(),
            seat,
            turn,
            detail,
            programme: self.rules.programme(),
            forgiving: self.rules.forgiving,
            house_rules: self.rules.house_rules,
            hints_left: None,
            wild_card: self.standing.wild_card,
            par: self.rules.par,
        };
        view.hints_left = self.rules.hints.map(|limit| {
            let had = self
                .seat_for_hint(&view)
                .map_or(0, |seat| current.hints[seat]);
            limit.saturating_sub(had)
        });
        self.view = Some(view);
    }
}
