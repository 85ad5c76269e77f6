//! The front end of a live game, for people, scripts and programs.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use crate::bots;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::live::animation::Animator;
use crate::cli::live::clock::{Clock, Timed};
use crate::cli::live::observer::{Observer, RunEnd};
use crate::cli::live::presenter::{Presenter, Renderer};
use crate::cli::options::PlayOptions;
use crate::cli::output::gallery::Gallery;
use crate::cli::output::{tell, warn};
use crate::cli::save::journal::Journal;
use crate::present::{Style, json};
use crate::session::{self, Entry, FrontEnd, Note, Origin, Question, Reply, Session, Topic};

/// Time to read one move before a computer makes the next.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Live<'a, 'o> {
    presenter: Presenter<'a>,
    /// Only a drawn game that keeps its pace has a clock.
    clock: Option<Clock>,
    observers: Vec<&'o mut dyn Observer>,
    strict: bool,
    /// Whether the lines after the game matter, to `--strict` or for their comments.
    reads_to_end: bool,
    paced: bool,
    warned_of_set_up: bool,
}

impl<'a, 'o> Live<'a, 'o> {
    pub fn new(
        console: &'a mut Console,
        journal: Journal,
        options: &PlayOptions,
        gallery: impl FnOnce() -> Gallery,
        observers: Vec<&'o mut dyn Observer>,
    ) -> Self {
        let paced = options.wants_pacing() && io::stdout().is_terminal();
        let renderer = match (options.json, console.input.edits()) {
            (true, _) => Renderer::Json(json::Writer::default()),
            (false, true) => {
                let mut animator = Animator::new(gallery(), paced, options.big);
                animator.waits_between_rounds = options.big || options.waits_after_rounds;
                Renderer::Drawn(Box::new(animator))
            }
            (false, false) if options.screen_reader => Renderer::Spoken,
            (false, false) => Renderer::Plain,
        };
        let clock = (paced && matches!(renderer, Renderer::Drawn(_))).then(Clock::default);
        Self {
            presenter: Presenter::new(console, journal, renderer),
            clock,
            observers,
            strict: options.strict,
            reads_to_end: options.strict || options.record.is_some(),
            paced,
            warned_of_set_up: false,
        }
    }

    /// Shows `preamble` and `opening`, and plays to the end of the game or of the input.
    pub fn run(
        mut self,
        session: &mut Session,
        preamble: &[String],
        opening: &Reply,
    ) -> Result<RunEnd, Failure> {
        self.presenter.preamble(preamble);
        let opened = self.presenter.reply(session, None, opening);
        let played = opened.and_then(|()| session::play(session, &mut self));
        self.presenter.finish(session);
        let resumable = self.presenter.journal.close(session);
        let left = self.presenter.leave();
        let flushed = self.presenter.flush(session).and(left);
        if matches!(played, Ok(false)) && !session.is_over() {
            self.presenter.leave_prompt();
        }
        if resumable {
            tell("The game is saved. To go on: hangwheel resume");
        }
        for observer in &mut self.observers {
            observer.end(session);
        }
        let end = match played? {
            true => RunEnd::Quit,
            false if session.is_over() => RunEnd::Finished,
            false => RunEnd::EndOfInput,
        };
        flushed?;
        if self.strict && end == RunEnd::EndOfInput {
            return Err(self.strict_failure("the input ends here, before the game does"));
        }
        if self.reads_to_end && self.presenter.has_more_input(session, self.strict)? && self.strict
        {
            return Err(self.strict_failure("input is left over after the game"));
        }
        if self.presenter.journal.recording_failed {
            return Err(Failure::Silent(2));
        }
        Ok(end)
    }

    fn strict_failure(&self, fault: &str) -> Failure {
        let line = self.presenter.console.input.line_number();
        Failure::Strict(format!("line {line}: {fault}"))
    }

    fn decide(&mut self, session: &Session, question: &Question<'_>) -> Result<String, Failure> {
        let view = &question.view;
        let pauses = self.paced
            && match question.topic {
                Topic::Move => true,
                // A person who asks for the next letter sets the pace.
                Topic::Buzz => view.buzzers().all(|seat| view.players[seat].bot.is_some()),
                Topic::Hint => false,
            };
        let prompted = session.prompt().is_some();
        if prompted {
            self.presenter.prompt(session);
        }
        if pauses && session.settings().host {
            self.presenter.console.hide_typing_ahead();
        }
        if pauses || self.presenter.console.out.is_full() {
            self.presenter.flush(session)?;
        }
        let text = bots::decide(question).to_string();
        if pauses {
            thread::sleep(PAUSE);
        }
        if prompted {
            let origin = Origin::Decided;
            self.presenter.echo(Entry {
                origin,
                text: &text,
            });
        }
        Ok(text)
    }

    fn save(&mut self, file: &str, session: &Session) -> Result<(), Failure> {
        self.presenter.flush(session)?;
        let outcome = self.presenter.journal.save(file, session);
        match &outcome {
            Ok(message) if self.presenter.remark(Style::Plain, message)? => {}
            Err(message) if self.presenter.remark(Style::Refusal, message)? => {}
            Ok(message) => tell(message),
            Err(message) => warn(message),
        }
        self.presenter
            .saved(outcome.as_ref().err().map(String::as_str));
        if self.strict && outcome.is_err() {
            return Err(self.strict_failure("the game could not be saved"));
        }
        Ok(())
    }

    fn warn_of_set_up(&mut self, session: &Session) -> Result<(), Failure> {
        let input = &self.presenter.console.input;
        if input.is_terminal() || std::mem::replace(&mut self.warned_of_set_up, true) {
            return Ok(());
        }
        let line = input.line_number();
        self.presenter.flush(session)?;
        warn(format_args!(
            "line {line} looks like a move, but was taken as a name or a secret; \
             --player and --puzzle skip those questions"
        ));
        Ok(())
    }
}

impl FrontEnd for Live<'_, '_> {
    type Error = Failure;

    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<bool, Failure> {
        if let Some(clock) = &mut self.clock {
            match clock.ask(&mut self.presenter, session, origin)? {
                Timed::Line(timed) => {
                    *line = timed;
                    return Ok(true);
                }
                Timed::EndOfInput => return Ok(false),
                Timed::Untimed => {}
            }
        }
        if origin == Origin::Decided
            && let Some(question) = session.question()
        {
            *line = self.decide(session, &question)?;
            return Ok(true);
        }
        self.presenter.ask(session, origin, line)
    }

    fn show(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) -> Result<(), Failure> {
        if entry.origin == Origin::Decided && reply.refusal().is_some() {
            let fault = "the computer chose a move that the rules refuse";
            return Err(Failure::unusable(fault));
        }
        self.presenter.journal.add(session, entry, reply);
        for observer in &mut self.observers {
            self.presenter.journal.write(session);
            observer.line(session, entry, reply);
        }
        if entry.origin != Origin::Decided && reply.advanced() {
            self.presenter.expects_late_buzzes = false;
        }
        if let Some(clock) = &mut self.clock
            && clock.follow(&mut self.presenter, reply)
        {
            return Ok(());
        }
        self.presenter.reply(session, Some(entry), reply)?;
        if reply.looks_like_move {
            self.warn_of_set_up(session)?;
        }
        match &reply.note {
            Some(Note::Save(file)) => self.save(file, session),
            Some(Note::Refused(why)) if self.strict => {
                Err(self.strict_failure(&format!("it was refused ({})", json::code(*why))))
            }
            _ => Ok(()),
        }
    }
}
