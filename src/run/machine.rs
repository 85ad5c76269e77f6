//! The run itself: what it does next, given what has happened.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::animation::{BETWEEN_ROUNDS, Pictures};
use super::buzzers::LatePresses;
use super::computers::{Computers, computers_are_playing};
use super::dialogue::{Dialogue, Reader, Setup};
use super::effects::{Effects, Fault, Kept, Live, Message, Next, Played, RunEnd};
use super::input::{Input, Typed};
use super::preset::Preset;
use super::prompts::{Answered, Prompts, Purpose, origin_at};
use super::race::{Followed, Race, RaceStep, Snapshot};
use super::sounds::Sounds;
use super::stage::{Pace, Stage};
use crate::engine::Turn;
use crate::present::sound::Sound;
use crate::present::terminal::{LiveTossUp, SECRET_HELP, Status, Window};
use crate::present::{Look, json};
use crate::session::{Entry, Note, Origin, Reply, Session, Topic, Verb};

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
    computers: Computers,
    sounds: Option<Sounds>,
    kept: Kept,
    is_paced: bool,
    is_strict: bool,
    /// Whether a script is still to be warned if its moves are taken for names or secrets.
    warns_of_set_up: bool,
    /// Whether the end of the game is still to wait for Enter, if it can be taken back.
    offers_last_undo: bool,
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
        let mut dialogue = Dialogue::new(setup, session.settings(), preset.waits(setup), pictures);
        let (mut kept, settings) = (Kept::default(), session.settings());
        let end = preset.open(&session, setup, &mut kept, &mut dialogue.shown.text);
        if end.is_none() {
            dialogue.preamble(&setup.preamble);
            dialogue.reply(session.public(), None, opening);
        }
        Self {
            prompts: Prompts::new(setup, &session),
            computers: Computers::default(),
            sounds: setup.has_sound.then(|| Sounds::new(&session)),
            race: setup.has_clock(settings).then(Race::default),
            session,
            preset,
            dialogue,
            kept,
            is_paced: setup.is_paced,
            is_strict: setup.is_strict,
            warns_of_set_up: !setup.has_person,
            offers_last_undo: setup.has_person && setup.look != Look::Json,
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
            shown: self.dialogue.shown.take(),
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
                if outcome.is_err() {
                    self.fail_if_strict(Fault::NotSaved);
                }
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
        let is_halted = self.race.as_ref().is_some_and(Race::is_halted);
        let is_undoing = self.prompts.is_undoing(&self.session);
        if self.is_paced && !is_halted && !is_undoing && computers_are_playing(&self.session) {
            self.prompts.notice_hurry(&self.session);
        }
        self.pace(now)?;
        if self.offers_last_undo && self.session.is_over() && self.session.can_undo() {
            return self.await_enter(now);
        }
        if self.session.is_over() {
            self.end.get_or_insert(Ok(RunEnd::Finished));
        }
        if let Some(end) = self.end {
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
        if self.prompts.is_undoing(&self.session) {
            return self.ask(now, Purpose::Paused);
        }
        match self.race(now) {
            Some(step) => step,
            None if is_deciding => self.decide(now),
            None => self.ask(now, Purpose::Move),
        }
    }

    /// Plays the stage's beats and their sounds, and goes on only when the last is over.
    fn pace(&mut self, now: Duration) -> Step {
        loop {
            let (state, Dialogue { stage, shown, .. }) =
                (self.session.public(), &mut self.dialogue);
            // Even a hurried game stops to show a solved board.
            let (has_input, is_hurried) = (self.prompts.has_input(), self.prompts.is_hurried);
            let skips = |animation| has_input || (is_hurried && animation != BETWEEN_ROUNDS);
            let pace = (stage.as_mut()).map(|stage| stage.advance(now, skips, state, shown));
            if let Some(sounds) = &mut self.sounds {
                sounds.release(stage.as_ref().and_then(Stage::animation), shown);
            }
            match pace {
                None | Some(Pace::Ready) => return Continue(()),
                Some(Pace::Enter) => self.await_enter(now)?,
                Some(Pace::Until(time)) => {
                    shown.live = stage.as_ref().map(|stage| stage.live(now, state));
                    return Break(Next::WakeAt(time));
                }
            }
        }
    }

    /// `None` unless a toss-up is being played against the clock.
    fn race(&mut self, now: Duration) -> Option<Step> {
        let (race, stage) = self.race.as_mut().zip(self.dialogue.stage.as_mut())?;
        if let Some(decision) = race.take_plan() {
            return Some(self.play(now, Origin::Decided, decision.to_string()));
        }
        let view = self.session.view().filter(|view| view.turn == Turn::Buzz)?;
        let snapshot = Snapshot {
            now,
            session: &self.session,
            view,
            is_hurried: self.prompts.is_hurried && computers_are_playing(&self.session),
        };
        self.prompts.is_hurried = snapshot.is_hurried;
        let origin = match self.session.question().map(|question| question.topic) {
            None => Origin::Typed,
            Some(Topic::Buzz) if !snapshot.view.person_may_buzz() => Origin::Decided,
            Some(_) => return None,
        };
        let (state, shown) = (self.session.public(), &mut self.dialogue.shown);
        let step = race.advance(snapshot, &mut self.prompts.keys);
        if std::mem::take(&mut race.has_rung) && self.sounds.is_some() {
            shown.sounds = Some(vec![Sound::Buzzer]);
        }
        let keys = &race.buzzers;
        Some(match step {
            RaceStep::Shows(status, until) => {
                let toss_up = LiveTossUp { keys, status };
                stage.race(state, toss_up, shown);
                let mut live = stage.live(now, state);
                live.rows.push(toss_up.status_row(view, stage.window));
                shown.live = Some(live);
                Break(until.map_or(Next::Keys, Next::WakeAt))
            }
            RaceStep::Pauses => {
                let status = Status::Paused;
                stage.race(state, LiveTossUp { keys, status }, shown);
                Continue(())
            }
            RaceStep::IsUntimed => return None,
            RaceStep::IsPaused if origin == Origin::Decided => return None,
            RaceStep::IsPaused => self.ask(now, Purpose::Paused),
            RaceStep::Sends(line) => self.play(now, origin, line),
            RaceStep::EndOfInput => self.stop(Ok(RunEnd::EndOfInput)),
        })
    }

    fn decide(&mut self, now: Duration) -> Step {
        let Some(question) = self.session.question() else {
            return Continue(());
        };
        let pauses = self.is_paced && !self.prompts.is_hurried;
        let line =
            (self.computers).decide(now, pauses, &self.session, &question, &mut self.dialogue)?;
        self.play(now, Origin::Decided, line)
    }

    fn ask(&mut self, now: Duration, purpose: Purpose) -> Step {
        if let Some(sounds) = &mut self.sounds {
            sounds.speak(&self.session, &mut self.dialogue.shown);
        }
        let Answered { typed, .. } =
            (self.prompts).ask(now, purpose, &self.session, &mut self.dialogue)?;
        let race = self.race.as_mut().filter(|_| purpose == Purpose::Paused);
        let is_hosting = self.prompts.has_shortcuts && origin_at(&self.session) == Origin::Unseen;
        match typed {
            Typed::End => return self.stop(Ok(RunEnd::EndOfInput)),
            Typed::Blank => {
                race.into_iter().for_each(Race::go_on);
                self.sounds.iter_mut().for_each(Sounds::repeat_word);
            }
            // While computers are to move, a person can only take a move back or leave.
            Typed::Line(line) if self.session.question().is_some() && !Verb::Undo.is(&line) => {
                if Verb::Quit.is(&line) {
                    return self.stop(Ok(RunEnd::Quit));
                }
            }
            Typed::Line(line) if is_hosting && Verb::Help.is(&line) => {
                self.dialogue.tell(Message::Notice(SECRET_HELP.to_owned()));
            }
            Typed::Line(line) => {
                race.into_iter().for_each(|race| race.typed(&line));
                return self.play(now, origin_at(&self.session), line);
            }
        }
        Continue(())
    }

    /// What is typed at a finished board is dropped, unless it is `undo`, `quit` or part of a paste.
    fn await_enter(&mut self, now: Duration) -> Step {
        if self.kept.played.is_some() {
            return Break(Next::Tick);
        }
        let (session, dialogue) = (&self.session, &mut self.dialogue);
        let Answered { typed, was_ahead } =
            (self.prompts).ask(now, Purpose::NextRound, session, dialogue)?;
        dialogue.stage.iter_mut().for_each(|stage| stage.go_on());
        match typed {
            Typed::Line(line) if session.can_undo() && Verb::Undo.is(&line) => {
                return self.play(now, origin_at(session), line);
            }
            _ if session.is_over() => self.offers_last_undo &= dialogue.has_envelope(),
            Typed::End => self.end = Some(Ok(RunEnd::EndOfInput)),
            Typed::Line(line) if Verb::Quit.is(&line) => {
                self.end = Some(Ok(RunEnd::Quit));
            }
            Typed::Line(_) if was_ahead => self.prompts.typed = Some(typed),
            Typed::Line(_) | Typed::Blank => {}
        }
        Continue(())
    }

    fn play(&mut self, now: Duration, origin: Origin, text: String) -> Step {
        let reply = self.session.feed(&text);
        if origin == Origin::Decided && reply.refusal().is_some() {
            return self.stop(Err(Fault::IllegalDecision));
        }
        let entry = Entry {
            origin,
            text: &text,
        };
        self.preset
            .follow(&self.session, &text, &reply, &mut self.kept);
        self.prompts.follow(&self.session, origin, &reply);
        (self.sounds.iter_mut()).for_each(|sounds| sounds.follow(&self.session, &reply));
        let followed = self.race.as_mut().map(|race| race.follow(&reply));
        if followed == Some(Followed::Stops)
            && let Some((race, stage)) = self.race.as_ref().zip(self.dialogue.stage.as_mut())
        {
            stage.end_race(&mut self.dialogue.shown);
            self.prompts.late_presses = Some(LatePresses::after(now, &race.buzzers));
        }
        if followed != Some(Followed::RunsOn) {
            self.dialogue
                .reply(self.session.public(), Some(entry), &reply);
        }
        if reply.looks_like_move && std::mem::take(&mut self.warns_of_set_up) {
            self.dialogue.tell(Message::AboutLine(LOOKS_LIKE_MOVE));
        }
        match &reply.note {
            Some(Note::Save(name)) => self.saving = Some(name.clone()),
            Some(Note::Quit) => self.end = Some(Ok(RunEnd::Quit)),
            Some(Note::Refused(why)) => self.fail_if_strict(Fault::Refused(json::code(*why))),
            _ => {}
        }
        self.kept.played = Some(Played {
            origin,
            text,
            reply,
        });
        Continue(())
    }

    fn fail_if_strict(&mut self, fault: Fault) {
        if self.is_strict {
            self.end = Some(Err(fault));
        }
    }

    fn stop(&mut self, end: Result<RunEnd, Fault>) -> Step {
        self.end = Some(end);
        Continue(())
    }
}
