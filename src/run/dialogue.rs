//! Puts replies, prompts and messages into the run's look.

use super::animation::Pictures;
use super::effects::{Message, Shown};
use super::stage::{Stage, StageOptions, Waits};
use crate::engine::Event;
use crate::present::{Look, Page, json, plain, spoken, terminal};
use crate::session::{Entry, Origin, PublicState, Reply, Seat, Settings};

/// A look that cannot erase covers a word with this many empty lines.
const TALLEST_WINDOW: usize = 100;

/// How a run is shown and played, apart from the game's own settings.
pub struct Setup {
    pub look: Look,
    /// Whether a person is typing, rather than a script.
    pub has_person: bool,
    /// Whether there are animations, pauses and clocks.
    pub is_paced: bool,
    pub is_strict: bool,
    pub has_sound: bool,
    /// The lines of `--student-info`.
    pub preamble: Vec<String>,
}

/// Where input comes from, for the whole of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// The run writes each prompt and echoes each line.
    Script,
    /// The driver shows a person the prompt, and has the line edited.
    Lines,
    /// The run edits lines itself, so that it can draw while they are typed.
    Keys,
}

impl Setup {
    pub fn reader(&self, settings: &Settings) -> Reader {
        let has_bot = (settings.seats.iter()).any(|seat| matches!(seat, Seat::Bot(_)));
        match self.look {
            _ if !self.has_person => Reader::Script,
            Look::Big(_) => Reader::Keys,
            Look::Drawn(_) if settings.rules.tests_spelling() => Reader::Keys,
            _ if self.has_clock(settings) => Reader::Keys,
            // `undo` must be heard while the computers play.
            Look::Drawn(_) if self.is_paced && settings.rules.house_rules && has_bot => {
                Reader::Keys
            }
            _ => Reader::Lines,
        }
    }

    /// The plain dialogue is the same at a terminal as in a script, so it has none.
    pub(super) fn has_shortcuts(&self) -> bool {
        self.has_person && !matches!(self.look, Look::Plain | Look::Json)
    }

    pub(super) fn has_clock(&self, settings: &Settings) -> bool {
        self.is_paced && self.look.window().is_some() && settings.rules.programme().has_clock()
    }
}

pub struct Dialogue {
    pub look: Look,
    /// What has been said since the run last answered.
    pub shown: Shown,
    /// Only a drawn look has one.
    pub stage: Option<Stage>,
    json: json::Writer,
    has_person: bool,
}

impl Dialogue {
    pub fn new(setup: &Setup, settings: &Settings, waits: Waits, pictures: Pictures) -> Self {
        let options = StageOptions {
            wants_big: matches!(setup.look, Look::Big(_)),
            avoids_scrollback: setup.has_person && settings.rules.tests_spelling(),
            is_paced: setup.is_paced,
            waits,
        };
        Self {
            look: setup.look,
            shown: Shown::default(),
            stage: (setup.look.window()).map(|window| Stage::new(window, options, pictures)),
            json: json::Writer::default(),
            has_person: setup.has_person,
        }
    }

    pub fn preamble(&mut self, lines: &[String]) {
        let page = &mut self.shown.text;
        match self.look {
            Look::Json if !lines.is_empty() => self.json.student_info(page, lines),
            _ => lines.iter().for_each(|line| page.plain(line).end_line()),
        }
    }

    pub fn reply(&mut self, state: PublicState<'_>, entry: Option<Entry<'_>>, reply: &Reply) {
        let page = &mut self.shown.text;
        let scrolls = self.has_person && matches!(self.look, Look::Plain | Look::Spoken);
        if scrolls && reply.events.contains(&Event::Covered) {
            page.plain(&"\n".repeat(TALLEST_WINDOW));
        }
        match (&mut self.stage, self.look) {
            (Some(stage), _) => stage.add(reply),
            (None, Look::Json) => self.json.reply(page, state, entry, reply),
            (None, Look::Spoken) => spoken::reply(page, state, reply),
            (None, _) => {
                plain::reply(page, state, reply);
                if let Some(view) = state.view.filter(|_| self.has_person) {
                    plain::tips::whole_word(page, reply, view);
                }
            }
        }
    }

    /// Ends the answer to the last line, because the run needs another or is ending.
    pub fn finish(&mut self, state: PublicState<'_>) {
        self.release();
        if self.look == Look::Json {
            self.json.finish(&mut self.shown.text, state);
        }
    }

    pub fn release(&mut self) {
        if let Some(stage) = &mut self.stage {
            stage.release(&mut self.shown);
        }
    }

    pub fn prompt(&self, page: &mut Page, state: PublicState<'_>) {
        match (&self.stage, self.look) {
            (Some(stage), _) => terminal::prompt(page, state, stage.window, stage.fills_window()),
            (None, Look::Json) => {}
            (None, Look::Spoken) => spoken::prompt(page, state),
            (None, _) => plain::prompt(page, state),
        }
    }

    /// Adds the prompt to the text, for a line that will be echoed.
    pub fn write_prompt(&mut self, state: PublicState<'_>) {
        if !self.fills_window() {
            let mut text = std::mem::take(&mut self.shown.text);
            self.prompt(&mut text, state);
            self.shown.text = text;
        }
    }

    pub fn echo(&mut self, entry: Entry<'_>) {
        let drawn = (self.stage.is_some() && entry.origin == Origin::Decided)
            .then(|| terminal::computers_move(entry.text));
        if self.look != Look::Json && !self.fills_window() {
            let text = drawn.as_deref().unwrap_or(entry.text);
            plain::echo(&mut self.shown.text, Entry { text, ..entry });
        }
    }

    pub fn saved(&mut self, outcome: Result<String, String>) {
        if self.look == Look::Json {
            let error = outcome.as_ref().err().map(String::as_str);
            self.json.saved(&mut self.shown.text, error);
        }
        self.tell(outcome.map_or_else(Message::Warning, Message::Notice));
    }

    pub fn tell(&mut self, message: Message) {
        match &mut self.stage {
            Some(stage) => stage.tell(message, &mut self.shown),
            None => self.shown.messages.push(message),
        }
    }

    pub fn has_envelope(&self) -> bool {
        self.stage.as_ref().is_some_and(Stage::has_envelope)
    }

    pub fn fills_window(&self) -> bool {
        self.stage.as_ref().is_some_and(Stage::fills_window)
    }
}
