//! What a script would be shown, for a game whose lines and decisions are all supplied.

use jiff::civil::DateTime;

use super::daily::Daily;
use super::dialogue::{Dialogue, Setup};
use super::effects::Kept;
use super::lesson::Lesson;
use super::preset::Preset;
use super::stage::Waits;
use crate::history::daily::DailyPuzzle;
use crate::history::daily::schedule::FIRST_DAY;
use crate::history::practice::distinct_words;
use crate::history::{History, lesson};
use crate::present::{Look, Page};
use crate::session::{Entry, Note, Reply, Session, Settings};

/// It starts from an empty history, and remembers nothing.
pub struct Narration {
    preset: Preset,
    dialogue: Dialogue,
}

impl Preset {
    /// A first attempt at a day's puzzle, made on a later day.
    pub fn past_daily(settings: &Settings) -> Self {
        DailyPuzzle::of(settings).map_or(Self::Unrecorded, |puzzle| {
            let today = puzzle.day.tomorrow().unwrap_or(puzzle.day);
            Self::Daily(Box::new(Daily::new(puzzle, today, History::default())))
        })
    }

    /// A first lesson, from a list that has only its words.
    pub fn first_lesson(settings: &Settings) -> Self {
        let record = lesson::Lesson {
            id: 0,
            game: 0,
            started: DateTime::ZERO,
            report: None,
        };
        let list = Some(distinct_words(settings.puzzles.clone(), None));
        let lesson = Lesson::new(record, FIRST_DAY, History::default(), list);
        Self::Lesson(Box::new(lesson))
    }
}

impl Narration {
    pub fn open(session: &Session, opening: &Reply, mut preset: Preset, look: Look) -> Self {
        let setup = Setup {
            look,
            has_person: false,
            is_paced: false,
            is_strict: false,
            has_sound: false,
            preamble: Vec::new(),
        };
        let mut dialogue = Dialogue::new(
            &setup,
            session.settings(),
            Waits::Never,
            Box::new(|_, _| Ok(None)),
        );
        preset.open(
            session,
            &setup,
            &mut Kept::default(),
            &mut dialogue.shown.text,
        );
        dialogue.reply(session.public(), None, opening);
        let mut narration = Self { preset, dialogue };
        narration.end_reply(session);
        narration
    }

    pub fn page(&mut self) -> &mut Page {
        &mut self.dialogue.shown.text
    }

    pub fn reply(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) {
        self.preset
            .follow(session, entry.text, reply, &mut Kept::default());
        self.dialogue.reply(session.public(), Some(entry), reply);
        if let Some(Note::Save(_)) = reply.note {
            self.dialogue.saved(Ok(String::new()));
            self.dialogue.shown.messages.clear();
        }
        self.end_reply(session);
    }

    /// In JSON, the computers' moves are part of the reply to the line before them.
    fn end_reply(&mut self, session: &Session) {
        if session.question().is_none() {
            self.dialogue.finish(session.public());
        }
    }

    pub fn prompt(&mut self, session: &Session) {
        self.dialogue.write_prompt(session.public());
    }

    pub fn echo(&mut self, entry: Entry<'_>) {
        self.dialogue.echo(entry);
    }

    /// With `is_line_open`, the last prompt has had no answer.
    pub fn close(&mut self, session: &Session, is_line_open: bool) {
        self.dialogue.finish(session.public());
        let (look, page) = (self.dialogue.look, &mut self.dialogue.shown.text);
        (self.preset).close(session, look, is_line_open, &mut Kept::default(), page);
    }
}
