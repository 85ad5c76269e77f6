//! A toss-up against the clock: when letters come, who is first, and how it pauses.
//!
//! The rules know no time, so a tick or a buzz becomes the line that a player could have typed.

use std::collections::VecDeque;
use std::time::Duration;

use super::buzzers::Typing;
use super::input::Key;
use crate::bots;
use crate::engine::{Event, Move, View};
use crate::present::terminal::clock::{Countdown, Status};
use crate::session::{Decision, Reply, Session, Verb};

const LETTER: Duration = Duration::from_secs(1);
/// With nobody left who could buzz, people only watch.
const LETTER_FOR_COMPUTERS: Duration = Duration::from_millis(600);
const FULL_BOARD: Duration = Duration::from_secs(4);
/// A computer that knows the answer takes this long to buzz, and up to as long again.
const QUICKEST_REACTION: Duration = Duration::from_millis(700);
/// Between a computer's buzz and its answer.
const SUSPENSE: Duration = Duration::from_millis(1200);
/// The first countdown of a run leaves time to find the keys.
const FIRST_COUNTDOWN: Duration = Duration::from_secs(5);
const COUNTDOWN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// A countdown comes next.
    #[default]
    Stopped,
    /// A buzzer only shows that it works, so there are no false starts.
    GettingReady {
        ends: Duration,
        tested: Option<usize>,
    },
    /// A line has been sent, and the next letter is still to be timed.
    Ticked,
    Running {
        ends: Duration,
    },
    /// A computer was first.
    Announcing {
        ends: Duration,
        seat: usize,
    },
    /// Paused with no prompt, since only computers are still in.
    Halted,
    /// At the prompt, until Enter or a buzz.
    Paused,
    /// At the prompt until Enter, in later toss-ups too, since the players type `next` themselves.
    ByHand,
}

/// What a race does next.
pub enum Lap {
    /// It shows this until a key comes, or else this time.
    Shows(Status, Option<Duration>),
    Sends(String),
    /// It has just been paused.
    Pauses,
    /// Lines come in the usual way.
    IsPaused,
    EndOfInput,
}

/// What a reply has done to the race.
#[derive(PartialEq)]
pub enum Followed {
    /// The next drawing of the race shows the reply.
    RunsOn,
    Stops,
    WasNotRunning,
}

/// A toss-up as it stands at one moment.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub now: Duration,
    pub session: &'a Session,
    pub view: &'a View,
    /// Each seat's buzzer.
    pub buzzers: &'a [Option<char>],
}

impl Field<'_> {
    pub fn has_people(self) -> bool {
        self.view.buzzers().any(|seat| self.buzzers[seat].is_some())
    }

    fn seat_of(self, key: Key) -> Option<usize> {
        (self.view.buzzers()).find(|&seat| self.buzzers[seat].map(Key::Char) == Some(key))
    }
}

#[derive(Default)]
pub struct Race {
    state: State,
    has_run: bool,
    typing: Typing,
    /// What the computers will decide, worked out early so that it can be timed.
    plan: Option<Decision>,
}

impl Race {
    /// Takes the keys that belong to the race. One that is already there comes before the end of
    /// the time.
    pub fn advance(&mut self, field: Field<'_>, keys: &mut VecDeque<Key>) -> Lap {
        let now = field.now;
        loop {
            match self.state {
                State::Paused | State::ByHand => return Lap::IsPaused,
                State::Stopped if field.has_people() => self.get_ready(now),
                State::Stopped | State::Ticked => self.time_next_letter(field),
                State::Announcing { ends, seat } => {
                    // The presses that it has beaten must not cut short the showing of its answer.
                    while matches!(keys.front(), Some(Key::Char(c)) if !c.is_alphabetic()) {
                        keys.pop_front();
                    }
                    return match now < ends {
                        true => Lap::Shows(Status::Buzzed(seat), Some(ends)),
                        false => self.tick(field),
                    };
                }
                _ if let Some(key) = keys.pop_front() => {
                    if let Some(lap) = self.hear(key, field, keys) {
                        return lap;
                    }
                }
                State::Halted => return Lap::Shows(Status::Paused, None),
                State::GettingReady { ends, tested } if now < ends => {
                    let time = Countdown::until(ends, now, FIRST_COUNTDOWN);
                    let seconds = time.seconds();
                    let status = Status::GetReady { seconds, tested };
                    return Lap::Shows(status, Some(now + time.until_next_second()));
                }
                State::GettingReady { .. } => self.time_next_letter(field),
                State::Running { ends } if now < ends => {
                    return Lap::Shows(Status::Running, Some(ends));
                }
                State::Running { .. } => match self.plan {
                    Some(Decision::Move(Move::Buzz(seat, _))) => {
                        let ends = now + SUSPENSE;
                        self.state = State::Announcing { ends, seat };
                    }
                    _ => return self.tick(field),
                },
            }
        }
    }

    /// The computers' decision, if the `next` that has just been sent was timed by it.
    pub fn take_plan(&mut self) -> Option<Decision> {
        self.plan.take_if(|_| self.state == State::Ticked)
    }

    /// Pauses a race that is running, as after Ctrl-Z.
    pub fn interrupt(&self, keys: &mut VecDeque<Key>) {
        if matches!(
            self.state,
            State::GettingReady { .. } | State::Running { .. }
        ) {
            keys.push_front(Key::Escape);
        }
    }

    pub fn go_on(&mut self) {
        self.state = State::Stopped;
    }

    /// Takes note of a line that was typed during a pause.
    pub fn typed(&mut self, line: &str) {
        if line.eq_ignore_ascii_case(Verb::Next.name()) {
            self.state = State::ByHand;
        }
    }

    pub fn follow(&mut self, reply: &Reply) -> Followed {
        let is_letter = |event: &Event| matches!(event, Event::CellTurned(_));
        let only_letters = reply.events.iter().all(is_letter);
        let (state, followed) = match self.state {
            State::Ticked if only_letters && reply.note.is_none() => (self.state, Followed::RunsOn),
            State::Ticked => (State::Stopped, Followed::Stops),
            State::Paused if !only_letters => (State::Stopped, Followed::WasNotRunning),
            state => (state, Followed::WasNotRunning),
        };
        self.state = state;
        followed
    }

    fn get_ready(&mut self, now: Duration) {
        let length = match std::mem::replace(&mut self.has_run, true) {
            true => COUNTDOWN,
            false => FIRST_COUNTDOWN,
        };
        self.state = State::GettingReady {
            ends: now + length,
            tested: None,
        };
    }

    /// Once `next` is sent, the session hears only the computers. So their decision is made on a
    /// copy, and the line waits for as long as their reaction takes. A quicker person wins.
    fn time_next_letter(&mut self, field: Field<'_>) {
        let (mut ahead, view) = (field.session.clone(), field.view);
        if field.has_people() {
            ahead.feed(Verb::Next.name());
        }
        let has_computers = view.buzzers().any(|seat| view.players[seat].bot.is_some());
        let question = ahead.question().filter(|_| has_computers);
        self.plan = question.as_ref().map(bots::decide);
        let length = match (&self.plan, question) {
            (Some(Decision::Move(Move::Buzz(..))), Some(question)) => {
                QUICKEST_REACTION.mul_f64(1.0 + (question.seed % 100) as f64 / 100.0)
            }
            _ if !field.has_people() => LETTER_FOR_COMPUTERS,
            _ if view.pattern.is_complete() => FULL_BOARD,
            _ => LETTER,
        };
        let ends = field.now + length;
        self.state = State::Running { ends };
    }

    fn hear(&mut self, key: Key, field: Field<'_>, keys: &mut VecDeque<Key>) -> Option<Lap> {
        let is_running = matches!(self.state, State::Running { .. });
        match (&mut self.state, field.seat_of(key), key) {
            (.., Key::End) => return Some(Lap::EndOfInput),
            (State::Halted, _, Key::Enter | Key::Escape) => self.go_on(),
            (State::Halted, ..) => {}
            (State::GettingReady { tested, .. }, Some(seat), _) => *tested = Some(seat),
            // Nobody can know a blank board, so such a press is a late test of the buzzer.
            (_, Some(_), _) if !field.view.pattern.text().contains(char::is_alphabetic) => {}
            (_, Some(seat), _) => {
                (self.state, self.typing, self.plan) = (State::Ticked, Typing::default(), None);
                let buzz = Decision::Move(Move::Buzz(seat, None));
                return Some(Lap::Sends(buzz.to_string()));
            }
            _ if let Some(command) = self.typing.take(key, field.now) => {
                (command.into_iter().rev()).for_each(|key| keys.push_front(key));
                self.state = State::Paused;
                return Some(Lap::Pauses);
            }
            // Before the start, Enter is more likely to be left over from the last round.
            _ if key != Key::Escape && !(key == Key::Enter && is_running) => {}
            _ if !field.has_people() => self.state = State::Halted,
            _ => {
                self.state = State::Paused;
                return Some(Lap::Pauses);
            }
        }
        None
    }

    /// Nobody has buzzed in time, so the computers act or else a letter appears.
    fn tick(&mut self, field: Field<'_>) -> Lap {
        self.state = State::Ticked;
        Lap::Sends(match self.plan.take_if(|_| !field.has_people()) {
            Some(decision) => decision.to_string(),
            None => Verb::Next.name().to_owned(),
        })
    }
}
