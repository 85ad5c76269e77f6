//! A toss-up against the clock: when letters come, who is first, and how it pauses.

use std::time::Duration;

use super::buzzers::{self, Typing};
use super::race::{Race, WaitEnd};
use super::timed::Timed;
use crate::bots;
use crate::cli::failure::Failure;
use crate::cli::input::stream::LineKind;
use crate::cli::live::presenter::Presenter;
use crate::engine::{Event, Move, View};
use crate::present::terminal::clock::Status;
use crate::session::{Decision, Reply, Session, Topic, Verb};

const LETTER: Duration = Duration::from_secs(1);
/// With nobody left who could buzz, people only watch.
const LETTER_FOR_COMPUTERS: Duration = Duration::from_millis(600);
const FULL_BOARD: Duration = Duration::from_secs(4);
/// A computer that knows the answer takes this long to buzz, and up to as long again.
const QUICKEST_REACTION: Duration = Duration::from_millis(700);
/// The first countdown of a run leaves time to find the keys.
const FIRST_COUNTDOWN_SECONDS: u64 = 5;
const COUNTDOWN_SECONDS: u64 = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// A countdown comes next.
    #[default]
    Stopped,
    Running,
    /// At the prompt, until Enter or a buzz.
    Paused,
    /// At the prompt until Enter, in later toss-ups too, since the players type `next` themselves.
    ByHand,
}

#[derive(Default)]
pub struct TossUpClock {
    state: State,
    has_run: bool,
    typing: Typing,
    /// The computers' decision, made early to time it, for the `next` that has just been sent.
    planned: Option<Decision>,
}

impl TossUpClock {
    pub fn ask(
        &mut self,
        presenter: &mut Presenter<'_>,
        session: &Session,
        view: &View,
    ) -> Result<Timed, Failure> {
        if let Some(decision) = self.planned.take() {
            return Ok(Timed::Line(decision.to_string()));
        }
        let Some(keys) = buzzers::keys(&view.players) else {
            return Ok(Timed::Untimed);
        };
        let has_people = view.buzzers().any(|seat| keys[seat].is_some());
        let topic = session.question().map(|question| question.topic);
        if topic == Some(Topic::Hint) || (has_people && topic.is_some()) {
            return Ok(Timed::Untimed);
        }
        loop {
            if let State::Paused | State::ByHand = self.state {
                if !has_people {
                    return Ok(Timed::Untimed);
                }
                let mut line = String::new();
                match presenter.ask_while_paused(session, &mut line)? {
                    LineKind::Text => return Ok(self.typed(line)),
                    LineKind::End => return Ok(Timed::EndOfInput),
                    LineKind::Blank | LineKind::Comment => self.state = State::Stopped,
                }
            }
            let mut typing = std::mem::take(&mut self.typing);
            let mut race = Race {
                presenter,
                session,
                view,
                keys: &keys,
                typing: &mut typing,
            };
            let timed = self.run(&mut race, has_people)?;
            self.typing = typing;
            if let Some(timed) = timed {
                return Ok(timed);
            }
        }
    }

    fn typed(&mut self, line: String) -> Timed {
        if line.eq_ignore_ascii_case(Verb::Next.name()) {
            self.state = State::ByHand;
        }
        Timed::Line(line)
    }

    /// Runs until the next line is due, or returns `None` after a pause has begun or ended.
    fn run(&mut self, race: &mut Race<'_, '_>, has_people: bool) -> Result<Option<Timed>, Failure> {
        let was_stopped = std::mem::replace(&mut self.state, State::Running) == State::Stopped;
        let mut outcome = WaitEnd::TimeUp;
        if was_stopped && has_people {
            outcome = race.get_ready(match std::mem::replace(&mut self.has_run, true) {
                true => COUNTDOWN_SECONDS,
                false => FIRST_COUNTDOWN_SECONDS,
            })?;
        }
        if outcome == WaitEnd::TimeUp {
            let (plan, mut left) = plan(race.session, race.view, has_people);
            outcome = race.wait(Status::Running, &mut left)?;
            // Nobody can know a blank board, so such a press is a late test of the buzzer.
            while matches!(outcome, WaitEnd::Buzz(_)) && is_blank(race.view) {
                outcome = race.wait(Status::Running, &mut left)?;
            }
            if outcome == WaitEnd::TimeUp {
                return self.tick(race, plan, has_people).map(Some);
            }
        }
        match outcome {
            WaitEnd::Buzz(seat) => {
                let buzz = Decision::Move(Move::Buzz(seat, None));
                return Ok(Some(Timed::Line(buzz.to_string())));
            }
            WaitEnd::Pause if !has_people => {
                if !race.wait_for_enter()? {
                    race.presenter.end_toss_up();
                    return Ok(Some(Timed::EndOfInput));
                }
            }
            _ => {
                race.draw(Status::Paused)?;
                race.presenter.end_toss_up();
                self.state = State::Paused;
            }
        }
        Ok(None)
    }

    /// Nobody has buzzed in time, so the computers act or else a letter appears.
    fn tick(
        &mut self,
        race: &mut Race<'_, '_>,
        plan: Option<Decision>,
        has_people: bool,
    ) -> Result<Timed, Failure> {
        if let Some(Decision::Move(Move::Buzz(seat, _))) = plan {
            race.announce(seat)?;
        }
        Ok(Timed::Line(match plan {
            Some(decision) if !has_people => decision.to_string(),
            plan => {
                self.planned = plan;
                Verb::Next.name().to_owned()
            }
        }))
    }

    /// Returns whether the toss-up runs on, so that its next drawing will show the reply.
    pub fn follow(&mut self, presenter: &mut Presenter<'_>, reply: &Reply) -> bool {
        let is_letter = |event: &Event| matches!(event, Event::CellTurned(_));
        let only_letters = reply.events.iter().all(is_letter);
        match self.state {
            State::Running if only_letters && reply.note.is_none() => return true,
            State::Running => {
                presenter.erase_toss_up();
                presenter.expects_late_buzzes = true;
                self.state = State::Stopped;
            }
            State::Paused if !only_letters => self.state = State::Stopped,
            State::Stopped | State::Paused | State::ByHand => {}
        }
        false
    }
}

/// What the computers will do after the next `next`, and how long people have until then.
///
/// Once that line is sent, the session hears only the computers. So their decision is made on a
/// copy, and the line waits for as long as their reaction takes. A quicker person wins.
fn plan(session: &Session, view: &View, has_people: bool) -> (Option<Decision>, Duration) {
    let mut ahead = session.clone();
    if has_people {
        ahead.feed(Verb::Next.name());
    }
    let has_computers = view.buzzers().any(|seat| view.players[seat].bot.is_some());
    let question = ahead.question().filter(|_| has_computers);
    let decision = question.as_ref().map(bots::decide);
    let time = match (&decision, question) {
        (Some(Decision::Move(Move::Buzz(..))), Some(question)) => {
            QUICKEST_REACTION.mul_f64(1.0 + (question.seed % 100) as f64 / 100.0)
        }
        _ if !has_people => LETTER_FOR_COMPUTERS,
        _ if view.pattern.is_complete() => FULL_BOARD,
        _ => LETTER,
    };
    (decision, time)
}

fn is_blank(view: &View) -> bool {
    !view.pattern.text().contains(char::is_alphabetic)
}
