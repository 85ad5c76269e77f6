//! The run itself: what it does next, given what has happened.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::animation::Pictures;
use super::buzzers;
use super::dialogue::{Dialogue, Reader, Setup};
use super::editor::Editor;
use super::effects::{Ask, Effects, Fault, Kept, Live, Message, Next, Played, RunEnd};
use super::input::{Input, Typed};
use super::preset::Preset;
use super::prompts::{Asked, Prompts, Purpose, origin_at};
use super::race::{Field, Followed, Lap, Race};
use super::stage::Pace;
use crate::bots;
use crate::engine::Turn;
use crate::present::json;
use crate::present::terminal::Window;
use crate::present::terminal::clock::{LiveTossUp, Status};
use crate::session::{Entry, Note, Origin, Reply, Session, Topic, Verb};

/// Time to read one move before a computer makes the next.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(900);
const LOOKS_LIKE_MOVE: &str = "looks like a move, but was taken as a name or a secret; \
                               --player and --puzzle skip those questions";

/// One step either leads to another, or must wait.
type Step = ControlFlow<Next>;

pub struct Run {
    session: Session,
    preset: Preset,
    dialogue: Dialogue,
    prompts: Prompts,
    /// Only a drawn game that keeps its pace has one.
    race: Option<Race>,
    kept: Kept,
    is_paced: bool,
    is_strict: bool,
    has_warned_of_set_up: bool,
    /// When the computer whose turn it is will move.
    moves_at: Option<Duration>,
    /// The name that `save` was given, until the driver has answered.
    saving: Option<String>,
    end: Option<Result<RunEnd, Fault>>,
}

impl Run {
    /// The first [`Input::Tick`] shows `opening`.
    pub fn new(
        session: Session,
        opening: &Reply,
        mut preset: Preset,
        setup: &Setup,
        pictures: Pictures,
    ) -> Self {
        let mut dialogue = Dialogue::new(
            setup,
            session.settings(),
            preset.waits_after_rounds(),
            pictures,
        );
        let (mut kept, settings) = (Kept::default(), session.settings());
        let end = preset.open(&session, setup, &mut kept, &mut dialogue.shown.text);
        if end.is_none() {
            dialogue.preamble(&setup.preamble);
            dialogue.reply(session.public(), None, opening);
        }
        Self {
            prompts: Prompts::new(setup.reader(settings), setup.has_clock(settings)),
            race: setup.has_clock(settings).then(Race::default),
            session,
            preset,
            dialogue,
            kept,
            is_paced: setup.is_paced,
            is_strict: setup.is_strict,
            has_warned_of_set_up: setup.has_person,
            moves_at: None,
            saving: None,
            end: end.map(Ok),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn reader(&self) -> Reader {
        self.prompts.reader
    }

    /// `now` is counted from any start, and never goes back.
    pub fn handle(&mut self, now: Duration, input: Input) -> Effects {
        self.take(input);
        loop {
            if let Break(next) = self.step(now) {
                return self.answer(next);
            }
        }
    }

    /// Gives the last effects, however the run has ended: the window is given back, and a preset
    /// shows its results.
    pub fn close(&mut self) -> Effects {
        self.dialogue.finish(self.session.public());
        self.dialogue.shown.live = Some(Live::default());
        let is_line_open =
            self.end == Some(Ok(RunEnd::EndOfInput)) && self.reader() == Reader::Script;
        let (look, page) = (self.dialogue.look, &mut self.dialogue.shown.text);
        (self.preset).close(&self.session, look, is_line_open, &mut self.kept, page);
        self.answer(Next::Stop(self.end.unwrap_or(Ok(RunEnd::Quit))))
    }

    fn answer(&mut self, next: Next) -> Effects {
        Effects {
            kept: std::mem::take(&mut self.kept),
            shown: std::mem::take(&mut self.dialogue.shown),
            next,
        }
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Tick => {}
            Input::Typed(typed) => self.prompts.typed = Some(typed),
            Input::Keys(keys) => self.prompts.keys.extend(keys),
            Input::TypedAhead => self.prompts.is_typed_ahead = true,
            Input::Resize(window) => self.refit(Some(window)),
            Input::Resumed => {
                self.refit(None);
                (self.race.iter()).for_each(|race| race.interrupt(&mut self.prompts.keys));
            }
            Input::Saved(outcome) => {
                self.saving = None;
                self.fail_if_strict(outcome.is_err().then_some(Fault::NotSaved));
                self.dialogue.saved(outcome);
            }
            Input::Warning(text) => self.dialogue.tell(Message::Warning(text)),
        }
    }

    fn refit(&mut self, window: Option<Window>) {
        if let Some(stage) = &mut self.dialogue.stage {
            stage.refit(window.unwrap_or(stage.window), &mut self.dialogue.shown);
            self.dialogue.look = self.dialogue.look.resized(stage.window);
        }
    }

    fn step(&mut self, now: Duration) -> Step {
        if let Some(stage) = &mut self.dialogue.stage {
            let (state, shown) = (self.session.public(), &mut self.dialogue.shown);
            match stage.advance(now, self.prompts.has_input(), state, shown) {
                Pace::Ready => {}
                Pace::Enter => return self.await_enter(now),
                Pace::Until(time) => {
                    shown.live = Some(stage.live(now, state));
                    return Break(Next::WakeAt(time));
                }
            }
        }
        if let Some(end) = self
            .end
            .or(self.session.is_over().then_some(Ok(RunEnd::Finished)))
        {
            self.end = Some(end);
            return Break(Next::Stop(end));
        }
        if let Some(name) = &self.saving {
            return Break(Next::Save(name.clone()));
        }
        let is_deciding = self.session.question().is_some();
        let may_play = is_deciding || self.reader() == Reader::Keys || self.prompts.typed.is_some();
        if may_play && self.kept.played.is_some() {
            return Break(Next::Tick);
        }
        match self.race(now) {
            Some(step) => step,
            None if is_deciding => self.decide(now),
            None => self.ask(now, Purpose::Move),
        }
    }

    /// `None` unless a toss-up is being played against the clock.
    fn race(&mut self, now: Duration) -> Option<Step> {
        let (race, stage) = self.race.as_mut().zip(self.dialogue.stage.as_mut())?;
        if let Some(decision) = race.take_plan() {
            return Some(self.play(Origin::Decided, decision.to_string()));
        }
        let view = self.session.view().filter(|view| view.turn == Turn::Buzz)?;
        let keys = &buzzers::keys(&view.players)?;
        let field = Field {
            now,
            session: &self.session,
            view,
            buzzers: keys,
        };
        let origin = match self.session.question().map(|question| question.topic) {
            None => Origin::Typed,
            Some(Topic::Buzz) if !field.has_people() => Origin::Decided,
            Some(_) => return None,
        };
        let (state, shown) = (self.session.public(), &mut self.dialogue.shown);
        Some(match race.advance(field, &mut self.prompts.keys) {
            Lap::Shows(status, until) => {
                let toss_up = LiveTossUp { keys, status };
                stage.race(state, toss_up, shown);
                let mut live = stage.live(now, state);
                live.rows.push(toss_up.status_row(view, stage.window));
                shown.live = Some(live);
                Break(until.map_or(Next::Keys, Next::WakeAt))
            }
            Lap::Pauses => {
                let status = Status::Paused;
                stage.race(state, LiveTossUp { keys, status }, shown);
                Continue(())
            }
            Lap::IsPaused if origin == Origin::Decided => return None,
            Lap::IsPaused => self.ask(now, Purpose::Paused),
            Lap::Sends(line) => self.play(origin, line),
            Lap::EndOfInput => self.stop(Ok(RunEnd::EndOfInput)),
        })
    }

    /// A computer is prompted as a person is, and its move is echoed after a pause.
    fn decide(&mut self, now: Duration) -> Step {
        let Some(question) = self.session.question() else {
            return Continue(());
        };
        let (state, view) = (self.session.public(), question.view);
        let pauses = self.is_paced
            && match question.topic {
                Topic::Move => true,
                // A person who asks for the next letter sets the pace.
                Topic::Buzz => view.buzzers().all(|seat| view.players[seat].bot.is_some()),
                Topic::Hint => false,
            };
        let dialogue = &mut self.dialogue;
        dialogue.release();
        if self.moves_at.is_none() && dialogue.stage.is_none() {
            dialogue.write_prompt(state);
        }
        let moves_at = *self.moves_at.get_or_insert(now + COMPUTERS_PAUSE);
        if pauses && now < moves_at {
            if let Some(stage) = &dialogue.stage {
                let (mut live, mut ask) = (stage.live(now, state), Ask::hidden());
                dialogue.prompt(&mut ask.prompt, state);
                Editor::default().draw(&mut live, &ask, stage.window);
                dialogue.shown.live = Some(live);
            }
            return Break(Next::WakeAt(moves_at));
        }
        self.moves_at = None;
        let (origin, text) = (Origin::Decided, bots::decide(&question).to_string());
        if state.prompt.is_some() {
            if dialogue.stage.is_some() {
                dialogue.write_prompt(state);
            }
            let text = text.as_str();
            dialogue.echo(Entry { origin, text });
        }
        self.play(origin, text)
    }

    fn ask(&mut self, now: Duration, purpose: Purpose) -> Step {
        let typed = match (self.prompts).ask(now, purpose, &self.session, &mut self.dialogue) {
            Asked::Waiting(next) => return Break(next),
            Asked::Answered { typed, .. } => typed,
        };
        let race = self.race.as_mut().filter(|_| purpose == Purpose::Paused);
        match typed {
            Typed::End => return self.stop(Ok(RunEnd::EndOfInput)),
            Typed::Blank => race.into_iter().for_each(Race::go_on),
            Typed::Line(line) => {
                race.into_iter().for_each(|race| race.typed(&line));
                return self.play(origin_at(&self.session), line);
            }
        }
        Continue(())
    }

    /// What is typed at a finished board is dropped, unless it is `quit` or part of a paste.
    fn await_enter(&mut self, now: Duration) -> Step {
        let (session, dialogue) = (&self.session, &mut self.dialogue);
        let (typed, was_ahead) = match self.prompts.ask(now, Purpose::NextRound, session, dialogue)
        {
            Asked::Waiting(next) => return Break(next),
            Asked::Answered { typed, was_ahead } => (typed, was_ahead),
        };
        dialogue.stage.iter_mut().for_each(|stage| stage.go_on());
        match typed {
            _ if session.is_over() => {}
            Typed::End => self.end = Some(Ok(RunEnd::EndOfInput)),
            Typed::Line(line) if line.eq_ignore_ascii_case(Verb::Quit.name()) => {
                self.end = Some(Ok(RunEnd::Quit));
            }
            Typed::Line(_) if was_ahead => self.prompts.typed = Some(typed),
            Typed::Line(_) | Typed::Blank => {}
        }
        Continue(())
    }

    fn play(&mut self, origin: Origin, text: String) -> Step {
        let reply = self.session.feed(&text);
        if origin == Origin::Decided && reply.refusal().is_some() {
            return self.stop(Err(Fault::IllegalDecision));
        }
        let played = Played {
            origin,
            text,
            reply,
        };
        let reply = &played.reply;
        self.preset.follow(&self.session, &played, &mut self.kept);
        if origin != Origin::Decided && reply.advanced() {
            self.prompts.expects_late_buzzes = false;
        }
        let followed = self.race.as_mut().map(|race| race.follow(reply));
        if let (Some(Followed::Stops), Some(stage)) = (&followed, &mut self.dialogue.stage) {
            stage.end_race(&mut self.dialogue.shown);
            self.prompts.expects_late_buzzes = true;
        }
        if followed != Some(Followed::RunsOn) {
            self.dialogue.played(self.session.public(), &played);
        }
        if reply.looks_like_move && !std::mem::replace(&mut self.has_warned_of_set_up, true) {
            self.dialogue.tell(Message::AboutLine(LOOKS_LIKE_MOVE));
        }
        match &reply.note {
            Some(Note::Save(name)) => self.saving = Some(name.clone()),
            Some(Note::Quit) => self.end = Some(Ok(RunEnd::Quit)),
            Some(Note::Refused(why)) => self.fail_if_strict(Some(Fault::Refused(json::code(*why)))),
            _ => {}
        }
        self.kept.played = Some(played);
        Continue(())
    }

    fn fail_if_strict(&mut self, fault: Option<Fault>) {
        if let Some(fault) = fault.filter(|_| self.is_strict) {
            self.end = Some(Err(fault));
        }
    }

    fn stop(&mut self, end: Result<RunEnd, Fault>) -> Step {
        self.end = Some(end);
        Continue(())
    }
}
