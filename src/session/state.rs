//! The session itself: what it waits for, and where each line goes.

use std::sync::Arc;

use super::chance::{JavaRandom, Purpose, Spinner, derive_seed};
use super::interpret::{self, Intent};
use super::seating::{Seating, seat_players};
use super::undo::UndoLog;
use super::{
    Decision, Hint, Note, Prompt, PublicState, Question, Refusal, Reply, Seat, Settings, Topic,
    Verb,
};
use crate::engine::{BotLevel, Event, Match, Move, Player, Puzzle, Turn, View};

/// The longest line of input, in bytes.
pub const MAX_LINE: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    settings: Arc<Settings>,
    stage: Stage,
    spinner: Spinner,
    /// The decision that a player's last line calls for, such as a hint.
    pending: Option<Topic>,
    /// The hint that has been paid for since the last move, when hints are limited. A lesson keeps
    /// it until its letter has been called.
    last_hint: Option<Hint>,
    rounds_started: u64,
    puzzles_taken: usize,
    decisions: u64,
    /// Under house rules, the last round in which a person has moved, and all that has followed.
    undo_log: Option<Box<UndoLog<Self>>>,
    has_undone: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Seating(Seating),
    Playing(Box<Match>),
}

pub enum Waiting {
    Line(Prompt),
    Decision(Topic),
    Over,
}

impl Session {
    pub fn start(settings: Settings) -> (Self, Reply) {
        let mut reply = Reply::default();
        let opening = settings.rules.schedule()[0];
        reply.events.push(Event::Opened(opening));
        let mut session = Self {
            stage: Stage::Seating(Seating::default()),
            spinner: Spinner::new(settings.seed, &settings.spins),
            pending: None,
            last_hint: None,
            rounds_started: 0,
            puzzles_taken: 0,
            decisions: 0,
            undo_log: None,
            has_undone: false,
            settings: settings.into(),
        };
        if let Some(seats) = session.settings.known_seats() {
            session.seat(seats, &mut reply);
        }
        (session, reply)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Empty until everyone is seated.
    pub fn players(&self) -> &[Player] {
        self.game().map_or(&[], Match::players)
    }

    /// `None` before, between and after rounds.
    pub fn view(&self) -> Option<&View> {
        self.game()?.view()
    }

    pub fn waiting(&self) -> Waiting {
        let game = match &self.stage {
            Stage::Seating(seating) => return Waiting::Line(seating.prompt()),
            Stage::Playing(game) => game,
        };
        let Some(view) = game.view() else {
            return match game.needs_puzzle() {
                true => Waiting::Line(Prompt::Secret),
                false => Waiting::Over,
            };
        };
        match (self.pending, view.player()) {
            (Some(topic), _) => Waiting::Decision(topic),
            (None, Some(player)) if player.bot.is_some() => Waiting::Decision(Topic::Move),
            (None, None) if !view.person_may_buzz() => Waiting::Decision(Topic::Buzz),
            (None, _) => Waiting::Line(Prompt::Turn(view.turn)),
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.waiting(), Waiting::Over)
    }

    /// Whether a word is showing until the learner has it covered.
    #[cfg(feature = "cli")]
    pub fn is_studying(&self) -> bool {
        self.view().is_some_and(|view| view.turn == Turn::Study)
    }

    /// The word that a lesson is asking for, so that it can be spoken.
    #[cfg(feature = "cli")]
    pub fn lesson_word(&self) -> Option<&str> {
        Some(self.game()?.mark_scheme()?.word())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_log.is_some()
    }

    /// Whether any move of this game has been taken back.
    #[cfg(any(test, feature = "cli"))]
    pub fn has_undone(&self) -> bool {
        self.has_undone
    }

    /// All that a screen or a client may be told about where the game stands.
    pub fn public(&self) -> PublicState<'_> {
        PublicState {
            players: self.players(),
            view: self.view(),
            prompt: self.prompt(),
            has_wheel: self.settings.rules.wheel().is_some(),
            is_over: self.is_over(),
            can_undo: self.can_undo(),
            is_friendly: self.settings.is_friendly(),
            picture: self.settings.picture,
        }
    }

    /// The prompt to show now. A computer player is prompted as a person is.
    pub fn prompt(&self) -> Option<Prompt> {
        match self.waiting() {
            Waiting::Line(prompt) => Some(prompt),
            Waiting::Decision(Topic::Move) => Some(Prompt::Turn(self.view()?.turn)),
            Waiting::Decision(Topic::Hint | Topic::Buzz) | Waiting::Over => None,
        }
    }

    /// What the program must decide next, if anything.
    pub fn question(&self) -> Option<Question<'_>> {
        let (Waiting::Decision(topic), Some(game)) = (self.waiting(), self.game()) else {
            return None;
        };
        let view = game.view()?;
        let promises = topic == Topic::Hint && view.turn == Turn::Guess;
        Some(Question {
            topic,
            view,
            hidden: if promises {
                game.hidden_letters()
            } else {
                Vec::new()
            },
            seed: derive_seed(self.settings.seed, Purpose::Decision, self.decisions),
        })
    }

    /// Takes the clean line or the decision that the session is waiting for. An empty one stands
    /// for a line that was too long to keep. Under house rules, `undo` is taken at any time.
    pub fn feed(&mut self, line: &str) -> Reply {
        let mut reply = Reply::default();
        let is_undo = self.settings.rules.house_rules && Verb::Undo.is(line);
        let taken = match self.waiting() {
            _ if line.is_empty() || line.len() > MAX_LINE => Err(Refusal::LineTooLong),
            Waiting::Line(Prompt::Secret) | Waiting::Decision(_) | Waiting::Over if is_undo => {
                self.undo(&mut reply)
            }
            Waiting::Line(prompt) => self.take_line(prompt, line, &mut reply),
            Waiting::Decision(topic) => self.take_decision(topic, line, &mut reply),
            Waiting::Over => Err(Refusal::NotNow(None)),
        };
        if let Err(refusal) = taken {
            reply.note = Some(Note::Refused(refusal));
        }
        reply
    }

    fn take_line(&mut self, prompt: Prompt, line: &str, reply: &mut Reply) -> Result<(), Refusal> {
        match interpret::line(prompt, line, self.game())? {
            Intent::Text => {
                self.take_text(line, reply)?;
                reply.looks_like_move = interpret::looks_like_move(prompt, line);
            }
            Intent::Move(Move::Next) if self.view().is_some_and(View::bot_may_buzz) => {
                self.pending = Some(Topic::Buzz)
            }
            Intent::Move(choice) => {
                if let (Move::Solve(Some(answer)) | Move::Buzz(_, Some(answer)), Some(game)) =
                    (&choice, self.game())
                {
                    reply.answer = Some(answer.clone());
                    interpret::check_answer(line, answer, game)?;
                }
                // The clock sends `next` too, so it is nobody's move.
                if self.settings.rules.house_rules && choice != Move::Next {
                    return self.play_undoably(&choice, line, reply);
                }
                self.play(&choice, reply)?;
            }
            Intent::Undo => return self.undo(reply),
            Intent::Hint => self.ask_for_hint(reply)?,
            Intent::Clue => {
                let clue = self.game_mut().and_then(Match::show_clue);
                reply.events.push(clue.ok_or(Refusal::NoClue)?);
            }
            Intent::Board => *reply = Reply::board(),
            Intent::Note(note) => reply.note = Some(note),
        }
        self.log(line, reply);
        Ok(())
    }

    /// Plays a person's move. Their first in a round makes the earlier rounds final.
    fn play_undoably(
        &mut self,
        choice: &Move,
        line: &str,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let mut log = self.undo_log.take();
        let is_same_round =
            (log.as_ref()).is_some_and(|log| log.start().rounds_started == self.rounds_started);
        let fresh = (!is_same_round).then(|| Box::new(UndoLog::new(self.clone())));
        let played = self.play(choice, reply);
        if played.is_ok() {
            log = fresh.or(log);
            log.iter_mut().for_each(|log| log.add_move(line));
        }
        self.undo_log = log;
        played
    }

    /// Keeps a line that is no person's move, if it has changed the game.
    fn log(&mut self, line: &str, reply: &Reply) {
        if let Some(log) = self.undo_log.as_mut().filter(|_| reply.advanced()) {
            log.add_other(line);
        }
    }

    fn undo(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let log = self.undo_log.take().ok_or(Refusal::NothingToUndo)?;
        let (start, mut lines) = log.up_to_last_move();
        reply.events.extend(lines.pop().map(Event::Undone));
        *self = start;
        for line in &lines {
            self.feed(line);
        }
        self.has_undone = true;
        reply.shows_board = true;
        Ok(())
    }

    fn ask_for_hint(&mut self, reply: &mut Reply) -> Result<(), Refusal> {
        let view = self.view().ok_or(Refusal::NotNow(None))?;
        match (self.last_hint, self.settings.rules.hints) {
            (Some(hint), _) => reply.note = Some(Note::Hint(hint)),
            (_, Some(0)) => return Err(Refusal::HintsAreOff),
            _ if view.hints_left == Some(0) => return Err(Refusal::NoHintsLeft),
            _ if matches!(view.turn, Turn::FinalSpin | Turn::Choose) => {
                return Err(Refusal::NoHintNow);
            }
            _ => self.pending = Some(Topic::Hint),
        }
        Ok(())
    }

    fn take_text(&mut self, line: &str, reply: &mut Reply) -> Result<(), Refusal> {
        if let Stage::Seating(seating) = &mut self.stage {
            if let Some(seats) = seating.take(line)? {
                self.seat(seats, reply);
            }
        } else if line == "?" {
            self.draw(reply);
        } else {
            self.begin(
                vec![Puzzle::verbatim(line, "", "").map_err(Refusal::Puzzle)?],
                reply,
            );
        }
        Ok(())
    }

    fn take_decision(
        &mut self,
        topic: Topic,
        line: &str,
        reply: &mut Reply,
    ) -> Result<(), Refusal> {
        let Stage::Playing(game) = &mut self.stage else {
            return Err(Refusal::NotNow(None));
        };
        match interpret::decision(topic, line, game)? {
            Decision::Move(choice) => self.play(&choice, reply)?,
            Decision::Hint(hint) => {
                game.count_hint(hint.promised());
                let rules = &self.settings.rules;
                self.last_hint = (rules.hints.is_some() || rules.lesson.is_some()).then_some(hint);
                reply.note = Some(Note::Hint(hint));
            }
        }
        self.pending = None;
        self.decisions += 1;
        self.log(line, reply);
        Ok(())
    }

    fn play(&mut self, choice: &Move, reply: &mut Reply) -> Result<(), Refusal> {
        let (landing, spun) = self.spinner.peek();
        let game = self.game_mut().ok_or(Refusal::NotNow(None))?;
        game.play(choice, landing, &mut reply.events)?;
        reply.shows_board = !reply.events.is_empty()
            && game.view().is_some_and(|view| {
                !matches!(
                    view.turn,
                    Turn::Consonant { .. } | Turn::Answer | Turn::FinalSpin
                )
            });
        let hidden = game.mark_scheme().map(|_| game.hidden_letters());
        let is_unused = |hint: &Hint| {
            let promised = hint.promised().zip(hidden.as_ref());
            promised.is_some_and(|(letter, hidden)| hidden.contains(&letter))
        };
        self.last_hint = self.last_hint.filter(is_unused);
        if *choice == Move::Spin {
            self.spinner = spun;
        }
        self.start_round_if_due(reply);
        Ok(())
    }

    fn seat(&mut self, mut seats: Vec<Seat>, reply: &mut Reply) {
        if matches!(seats[..], [Seat::Person(_)]) {
            let rivals = self.settings.rules.programme().rivals();
            seats.resize(1 + rivals, Seat::Bot(BotLevel::Contestant));
        }
        let game = Match::new(self.settings.rules.clone(), seat_players(&seats));
        self.stage = Stage::Playing(Box::new(game));
        self.start_round_if_due(reply);
    }

    /// Starts the next round if one is due and no host is to set it.
    fn start_round_if_due(&mut self, reply: &mut Reply) {
        if !self.settings.host && self.game().is_some_and(Match::needs_puzzle) {
            self.draw(reply);
        }
    }

    fn draw(&mut self, reply: &mut Reply) {
        let Some(segment) = self.game().and_then(Match::segment) else {
            return;
        };
        let puzzles =
            self.settings
                .puzzles_for(segment, self.rounds_started as usize, self.puzzles_taken);
        self.puzzles_taken += 1;
        self.begin(puzzles, reply);
    }

    fn begin(&mut self, puzzles: Vec<Puzzle>, reply: &mut Reply) {
        let seed = derive_seed(self.settings.seed, Purpose::Round, self.rounds_started);
        let mut chance = JavaRandom::new(seed.cast_signed());
        self.rounds_started += 1;
        if let Some(game) = self.game_mut() {
            game.start(puzzles, &mut |n| chance.next_int(n), &mut reply.events);
        }
        reply.shows_board = true;
    }

    fn game(&self) -> Option<&Match> {
        match &self.stage {
            Stage::Seating(_) => None,
            Stage::Playing(game) => Some(game),
        }
    }

    fn game_mut(&mut self) -> Option<&mut Match> {
        match &mut self.stage {
            Stage::Seating(_) => None,
            Stage::Playing(game) => Some(game),
        }
    }
}
