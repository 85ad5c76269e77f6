//! A game in play: the front end for people, scripts and programs.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use super::Failure;
use super::args::Sitting;
use super::console::Console;
use super::gallery::Gallery;
use super::journal::Journal;
use super::output::{tell, warn};
use super::stage::Stage;
use crate::dealer::Dealer;
use crate::present::terminal::{self, Offer};
use crate::present::{Page, json, plain};
use crate::session::{self, Entry, FrontEnd, Note, Origin, Question, Reply, Session, Topic};

/// Time to read one move before a computer makes the next.
const PAUSE: Duration = Duration::from_millis(900);
/// How much recording may wait in memory.
const MOST_PENDING: usize = 256 * 1024;

pub struct Live {
    console: Console,
    journal: Journal,
    dealer: Dealer,
    json: Option<json::Writer>,
    /// Present at a real terminal, where it takes the place of the plain dialogue.
    stage: Option<Stage>,
    page: Page,
    strict: bool,
    paced: bool,
    warned_of_set_up: bool,
}

impl Live {
    pub fn new(
        console: Console,
        journal: Journal,
        sitting: &Sitting,
        gallery: impl FnOnce() -> Gallery,
    ) -> Self {
        let paced = !sitting.fast && !sitting.json && io::stdout().is_terminal();
        Self {
            stage: (console.keyboard.edits()).then(|| Stage::new(gallery(), paced)),
            console,
            journal,
            dealer: Dealer::default(),
            json: sitting.json.then(json::Writer::default),
            page: Page::default(),
            strict: sitting.strict,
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
    ) -> Result<(), Failure> {
        match &mut self.json {
            Some(json) if !preamble.is_empty() => json.notice(&mut self.page, preamble),
            _ => preamble
                .iter()
                .for_each(|line| self.page.plain(line).end_line()),
        }
        let opened = self.present(session, None, opening);
        let played = opened.and_then(|()| session::play(session, &mut self));
        self.finish_json(session);
        let resumable = self.journal.close(session);
        let flushed = self.console.out.flush();
        if matches!(played, Ok(false)) && !session.is_over() && self.json.is_none() {
            self.console.leave_prompt();
        }
        if resumable {
            tell("The game is saved. To go on: hangwheel resume");
        }
        let quit = played?;
        flushed?;
        if self.strict {
            self.check_input_fits(quit || session.is_over())?;
        }
        if self.journal.recording_failed {
            Err(Failure::Silent(2))
        } else {
            Ok(())
        }
    }

    fn check_input_fits(&mut self, ended: bool) -> Result<(), Failure> {
        let fault = if !ended {
            "the input ends here, before the game does"
        } else if !self.console.keyboard.is_terminal()
            && self
                .console
                .read(&Page::default(), false, &mut String::new(), &mut || {})?
        {
            "input is left over after the game"
        } else {
            return Ok(());
        };
        Err(self.strict_failure(fault))
    }

    fn strict_failure(&self, fault: &str) -> Failure {
        Failure::Strict(format!(
            "line {}: {fault}",
            self.console.keyboard.line_number()
        ))
    }

    fn present(
        &mut self,
        session: &Session,
        entry: Option<Entry<'_>>,
        reply: &Reply,
    ) -> Result<(), Failure> {
        if let Some(stage) = &mut self.stage {
            self.journal.flush_quietly(session);
            self.console.show(&self.page);
            self.page.clear();
            return stage.show(&mut self.console, session, reply);
        }
        match &mut self.json {
            Some(json) => json.reply(&mut self.page, session, entry, reply),
            None => {
                plain::reply(&mut self.page, session, reply);
                if let (true, Some(refusal), Some(view)) = (
                    self.console.keyboard.is_terminal(),
                    reply.refusal(),
                    session.view(),
                ) {
                    plain::tip(&mut self.page, refusal, &view);
                }
            }
        }
        self.show_page();
        Ok(())
    }

    fn add_prompt(&mut self, session: &Session) {
        match self.stage {
            Some(_) => terminal::prompt(&mut self.page, session, self.console.window()),
            None => plain::prompt(&mut self.page, session),
        }
    }

    fn finish_json(&mut self, session: &Session) {
        if let Some(json) = &mut self.json {
            json.finish(&mut self.page, session);
            self.show_page();
        }
    }

    fn show_page(&mut self) {
        self.console.show(&self.page);
        self.page.clear();
    }

    fn flush(&mut self, session: &Session) -> Result<(), Failure> {
        self.journal.flush(session);
        self.console.out.flush()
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
        let prompted = self.json.is_none() && session.prompt().is_some();
        if prompted {
            self.add_prompt(session);
            self.show_page();
        }
        if pauses || self.console.out.is_full() {
            self.flush(session)?;
        }
        let text = self.dealer.decide(question).to_string();
        if pauses {
            thread::sleep(PAUSE);
        }
        if prompted {
            plain::echo(
                &mut self.page,
                Entry {
                    origin: Origin::Decided,
                    text: &text,
                },
            );
        }
        Ok(text)
    }

    fn save(&mut self, file: &str, session: &Session) -> Result<(), Failure> {
        self.flush(session)?;
        let outcome = self.journal.save(file, session);
        match &outcome {
            Ok(message) => tell(message),
            Err(message) => warn(message),
        }
        if let Some(json) = &mut self.json {
            json.saved(&mut self.page, outcome.err().as_deref());
            self.show_page();
        }
        Ok(())
    }
}

impl FrontEnd for Live {
    type Error = Failure;

    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<bool, Failure> {
        if origin == Origin::Decided
            && let Some(question) = session.question()
        {
            *line = self.decide(session, &question)?;
            return Ok(true);
        }
        self.finish_json(session);
        if self.json.is_none() {
            self.add_prompt(session);
        }
        self.console.offer(|| Offer::at_prompt(session));
        let unseen = origin == Origin::Unseen;
        let heard = self.console.read(&self.page, unseen, line, &mut || {
            self.journal.flush(session)
        });
        self.page.clear();
        if !heard? {
            return Ok(false);
        }
        if self.json.is_none() && !self.console.keyboard.is_terminal() {
            plain::echo(&mut self.page, Entry { origin, text: line });
        }
        if !unseen {
            self.console.remember(line);
        }
        Ok(true)
    }

    fn show(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) -> Result<(), Failure> {
        if entry.origin == Origin::Decided && reply.refusal().is_some() {
            return Err(Failure::unusable(
                "the computer chose a move that the rules refuse",
            ));
        }
        self.journal.note(session, entry, reply);
        self.present(session, Some(entry), reply)?;
        if self.journal.pending() > MOST_PENDING {
            self.journal.flush(session);
        }
        if reply.looks_like_move && !self.console.keyboard.is_terminal() && !self.warned_of_set_up {
            self.warned_of_set_up = true;
            self.flush(session)?;
            warn(format_args!(
                "line {} looks like a move, but was taken as a name or a secret; --player and --puzzle skip those questions",
                self.console.keyboard.line_number()
            ));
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
