//! A toss-up against the clock: when letters come, who is first, and how it pauses.
//!
//! The rules know no time, so a tick or a buzz becomes the line that a player could have typed.

use std::collections::VecDeque;
use std::time::Duration;

use super::buzzers::{self, Typing, buzzer_for};
use super::input::Key;
use crate::bots;
use crate::engine::{Event, Move, View};
use crate::present::terminal::{Countdown, Status};
use crate::session::{Decision, Reply, Session, Verb};

const LETTER: Duration = Duration::from_secs(1);
/// With nobody left who could buzz, people only watch.
const LETTER_FOR_COMPUTERS: Duration = Duration::from_millis(600);
const FULL_BOARD: Duration = Duration::from_secs(4);
/// A computer that knows the answer takes this long to buzz, and up to as long again.
const QUICKEST_REACTION: Duration = Duration::from_millis(700);
/// Between a computer's buzz and its answer.
const SUSPENSE: Duration = Duration::from_millis(1200);
/// If a person does not choose a buzzer in this time, everyone keeps the one that they have.
const CHOOSING: Duration = Duration::from_secs(15);
const COUNTDOWN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// A countdown comes next.
    #[default]
    Stopped,
    /// This person is asked to press the key that will be their buzzer.
    Choosing {
        ends: Duration,
        seat: usize,
    },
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
pub enum RaceStep {
    /// It shows this until a key comes, or else this time.
    Shows(Status, Option<Duration>),
    Sends(String),
    /// It has just been paused.
    Pauses,
    IsPaused,
    /// There are more people than buzzers, so lines come in the usual way.
    IsUntimed,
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
pub struct Snapshot<'a> {
    pub now: Duration,
    pub session: &'a Session,
    pub view: &'a View,
    /// Whether only computers are still in, and a key has hurried them.
    pub is_hurried: bool,
}

#[derive(Default)]
pub struct Race {
    state: State,
    /// Each seat's buzzer, from the first toss-up on.
    pub buzzers: Vec<Option<char>>,
    has_chosen: bool,
    /// Whether people have raced for a letter yet.
    has_run: bool,
    /// Whether a buzzer has sounded that no line tells of.
    pub has_rung: bool,
    typing: Typing,
    /// What the computers will decide, worked out early so that it can be timed.
    plan: Option<Decision>,
}

impl Race {
    /// Takes the keys that belong to the race. One that is already there comes before the end of
    /// the time.
    pub fn advance(&mut self, snapshot: Snapshot<'_>, keys: &mut VecDeque<Key>) -> RaceStep {
        let now = snapshot.now;
        if self.buzzers.is_empty() {
            let Some(usual) = buzzers::keys(&snapshot.view.players) else {
                return RaceStep::IsUntimed;
            };
            self.buzzers = usual;
        }
        loop {
            match self.state {
                State::Paused | State::ByHand => return RaceStep::IsPaused,
                State::Stopped if snapshot.view.person_may_buzz() => self.ask_or_get_ready(0, now),
                // Someone who has just been locked out needs time to think of `undo`.
                State::Stopped if snapshot.session.can_undo() => {
                    self.time_next_letter(snapshot);
                    self.state = State::Running {
                        ends: now + COUNTDOWN,
                    };
                }
                State::Stopped | State::Ticked => self.time_next_letter(snapshot),
                State::Announcing { ends, seat } => {
                    // The presses that it has beaten must not cut short the showing of its answer.
                    while keys.front().is_some_and(|&key| self.is_stray(key)) {
                        keys.pop_front();
                    }
                    return match now < ends && !snapshot.is_hurried {
                        true => RaceStep::Shows(Status::Buzzed(seat), Some(ends)),
                        false => self.tick(snapshot),
                    };
                }
                _ if !snapshot.is_hurried
                    && let Some(key) = keys.pop_front() =>
                {
                    if let Some(step) = self.hear(key, snapshot, keys) {
                        return step;
                    }
                }
                State::Halted => return RaceStep::Shows(Status::Paused, None),
                State::Choosing { ends, seat } if now < ends => {
                    return RaceStep::Shows(Status::Choosing(seat), Some(ends));
                }
                State::Choosing { .. } => self.ask_or_get_ready(self.buzzers.len(), now),
                State::GettingReady { ends, tested } if now < ends => {
                    let time = Countdown::until(ends, now, COUNTDOWN);
                    let seconds = time.seconds();
                    let status = Status::GetReady { seconds, tested };
                    return RaceStep::Shows(status, Some(now + time.until_next_second()));
                }
                State::GettingReady { .. } => self.time_next_letter(snapshot),
                State::Running { ends } if now < ends && !snapshot.is_hurried => {
                    return RaceStep::Shows(Status::Running, Some(ends));
                }
                State::Running { .. } => match self.plan {
                    Some(Decision::Move(Move::Buzz(seat, _))) => {
                        let ends = now + SUSPENSE;
                        (self.state, self.has_rung) = (State::Announcing { ends, seat }, true);
                    }
                    _ => return self.tick(snapshot),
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
            State::Choosing { .. } | State::GettingReady { .. } | State::Running { .. }
        ) {
            keys.push_front(Key::Escape);
        }
    }

    pub fn is_halted(&self) -> bool {
        self.state == State::Halted
    }

    pub fn go_on(&mut self) {
        self.state = State::Stopped;
    }

    /// Takes note of a line that was typed during a pause.
    pub fn typed(&mut self, line: &str) {
        if Verb::Next.is(line) {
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
            state if state != State::ByHand && reply.undoes() => {
                (State::Stopped, Followed::WasNotRunning)
            }
            state => (state, Followed::WasNotRunning),
        };
        self.state = state;
        followed
    }

    /// Asks the next person from this seat on for their buzzer, once in a run.
    fn ask_or_get_ready(&mut self, first: usize, now: Duration) {
        let next = (first..self.buzzers.len()).find(|&seat| self.buzzers[seat].is_some());
        self.has_chosen |= next.is_none();
        self.state = match next.filter(|_| !self.has_chosen) {
            Some(seat) => State::Choosing {
                ends: now + CHOOSING,
                seat,
            },
            None => State::GettingReady {
                ends: now + COUNTDOWN,
                tested: None,
            },
        };
    }

    /// With no `key` the person keeps their buzzer. One that is still a later person's is swapped.
    fn choose(&mut self, seat: usize, key: Option<char>, now: Duration) {
        let key = key.or(self.buzzers[seat]);
        match self.buzzers.iter().position(|&other| other == key) {
            Some(owner) if owner < seat => return,
            Some(owner) => self.buzzers.swap(seat, owner),
            None => self.buzzers[seat] = key,
        }
        self.has_rung = true;
        self.ask_or_get_ready(seat + 1, now);
    }

    /// Once `next` is sent, the session hears only the computers. So their decision is made on a
    /// copy, and the line waits for as long as their reaction takes. A quicker person wins.
    fn time_next_letter(&mut self, snapshot: Snapshot<'_>) {
        let (mut ahead, view) = (snapshot.session.clone(), snapshot.view);
        if snapshot.view.person_may_buzz() {
            self.has_run = true;
            ahead.feed(Verb::Next.name());
        }
        let question = ahead.question().filter(|_| view.bot_may_buzz());
        self.plan = question.as_ref().map(bots::decide);
        let length = match (&self.plan, question) {
            (Some(Decision::Move(Move::Buzz(..))), Some(question)) => {
                QUICKEST_REACTION.mul_f64(1.0 + (question.seed % 100) as f64 / 100.0)
            }
            _ if !snapshot.view.person_may_buzz() => LETTER_FOR_COMPUTERS,
            _ if view.pattern.is_complete() => FULL_BOARD,
            _ => LETTER,
        };
        let ends = snapshot.now + length;
        self.state = State::Running { ends };
    }

    fn hear(
        &mut self,
        key: Key,
        snapshot: Snapshot<'_>,
        keys: &mut VecDeque<Key>,
    ) -> Option<RaceStep> {
        let buzzer = buzzer_for(key);
        let pressed = (snapshot.view.buzzers())
            .find(|&seat| buzzer.is_some() && self.buzzers[seat] == buzzer);
        let is_running = matches!(self.state, State::Running { .. });
        match (&mut self.state, pressed, key) {
            (.., Key::End) => return Some(RaceStep::EndOfInput),
            (State::Halted, _, Key::Enter | Key::Escape) => self.go_on(),
            (State::Halted, ..) => {}
            (&mut State::Choosing { seat, .. }, _, Key::Char(_) | Key::Enter) => {
                self.choose(seat, buzzer, snapshot.now);
                let command = self.typing.take_named_command(key, snapshot.now)?;
                return Some(self.pause(command, keys));
            }
            (State::GettingReady { tested, .. }, Some(seat), _) => {
                (*tested, self.has_rung) = (Some(seat), true);
            }
            // Nobody can know a blank board, so such a press is a late test of the buzzer.
            (_, Some(_), _) if !snapshot.view.pattern.text().contains(char::is_alphabetic) => {}
            (_, Some(seat), _) => {
                (self.state, self.typing, self.plan) = (State::Ticked, Typing::default(), None);
                let buzz = Decision::Move(Move::Buzz(seat, None));
                return Some(RaceStep::Sends(buzz.to_string()));
            }
            _ if let Some(command) = self.typing.take(key, snapshot.now) => {
                return Some(self.pause(command, keys));
            }
            // Before the start, Enter is more likely to be left over from the last round.
            _ if key != Key::Escape && !(key == Key::Enter && is_running) => {}
            _ if !snapshot.view.person_may_buzz() => self.state = State::Halted,
            _ => return Some(self.pause(Vec::new(), keys)),
        }
        None
    }

    /// The keys of a `command` that has been begun are left for the prompt.
    fn pause(&mut self, command: Vec<Key>, keys: &mut VecDeque<Key>) -> RaceStep {
        // Its first letters may have been taken for choices of buzzer.
        if !self.has_run && !command.is_empty() {
            (self.buzzers, self.has_chosen) = (Vec::new(), false);
        }
        (command.into_iter().rev()).for_each(|key| keys.push_front(key));
        self.state = State::Paused;
        RaceStep::Pauses
    }

    fn is_stray(&self, key: Key) -> bool {
        buzzer_for(key).is_some_and(|c| !c.is_alphabetic() || self.buzzers.contains(&Some(c)))
    }

    /// Nobody has buzzed in time, so the computers act or else a letter appears.
    fn tick(&mut self, snapshot: Snapshot<'_>) -> RaceStep {
        self.state = State::Ticked;
        RaceStep::Sends(
            match self.plan.take_if(|_| !snapshot.view.person_may_buzz()) {
                Some(decision) => decision.to_string(),
                None => Verb::Next.name().to_owned(),
            },
        )
    }
}
