//! Asks for a line, of whichever reader the run has.

use std::collections::VecDeque;
use std::time::Duration;

use super::buzzers::is_late_press;
use super::countdown::{AnswerClock, last_word};
use super::dialogue::{Dialogue, Reader};
use super::editor::{Editor, Entered};
use super::effects::{Ask, Next};
use super::input::{Key, Typed};
use crate::present::terminal::{self, Offer, clock};
use crate::session::{Entry, Origin, Prompt, Session, Verb};

/// The line editor does not say what it has read ahead, so a line that comes this soon is taken to be.
const TOO_SOON_TO_READ: Duration = Duration::from_millis(250);

/// Why a line is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Move,
    /// A toss-up is paused, and an empty line goes on.
    Paused,
    /// A finished board stays until Enter.
    NextRound,
}

/// The line, or else what to wait for.
pub enum Asked {
    Answered {
        typed: Typed,
        /// Whether it was pasted or typed before the prompt could be read.
        was_ahead: bool,
    },
    Waiting(Next),
}

pub struct Prompts {
    pub reader: Reader,
    /// A line that has come and not yet been used.
    pub typed: Option<Typed>,
    /// Keys that have come and not yet been used.
    pub keys: VecDeque<Key>,
    /// Whether the line editor's next prompt has a key waiting for it.
    pub is_typed_ahead: bool,
    /// Whether a toss-up has stopped since a person's last move.
    pub expects_late_buzzes: bool,
    editor: Editor,
    clock: Option<AnswerClock>,
    /// When the prompt that is open was first shown.
    since: Option<Duration>,
}

impl Prompts {
    pub fn new(reader: Reader, has_clock: bool) -> Self {
        Self {
            reader,
            typed: None,
            keys: VecDeque::new(),
            is_typed_ahead: false,
            expects_late_buzzes: false,
            editor: Editor::default(),
            clock: has_clock.then(AnswerClock::default),
            since: None,
        }
    }

    /// Whether the players have typed something that no prompt has taken yet.
    pub fn has_input(&self) -> bool {
        self.is_typed_ahead || self.typed.is_some() || !self.keys.is_empty()
    }

    pub fn ask(
        &mut self,
        now: Duration,
        purpose: Purpose,
        session: &Session,
        dialogue: &mut Dialogue,
    ) -> Asked {
        let is_new = self.since.is_none();
        if is_new {
            dialogue.finish(session.public());
            if self.reader == Reader::Script {
                dialogue.write_prompt(session.public());
            }
        }
        let since = *self.since.get_or_insert(now);
        let typed = match (self.typed.take(), self.reader) {
            (Some(typed), _) => typed,
            (None, Reader::Script) => return Asked::Waiting(Next::Line(Ask::default())),
            (None, Reader::Lines) => {
                return Asked::Waiting(Next::Line(question(purpose, session, dialogue)));
            }
            (None, Reader::Keys) => match self.edit(now, purpose, session, dialogue) {
                Ok(typed) => typed,
                Err(wake) => return Asked::Waiting(wake.map_or(Next::Keys, Next::WakeAt)),
            },
        };
        let typed = match typed {
            Typed::Blank if purpose == Purpose::Move && session.is_studying() => {
                Typed::Line(Verb::Next.name().to_owned())
            }
            typed => typed,
        };
        if let (Typed::Line(text), Reader::Script) = (&typed, self.reader) {
            let origin = origin_at(session);
            dialogue.echo(Entry { origin, text });
        }
        (self.since, self.is_typed_ahead) = (None, false);
        let was_ahead = match self.reader {
            Reader::Keys => is_new,
            Reader::Lines | Reader::Script => now - since < TOO_SOON_TO_READ,
        };
        Asked::Answered { typed, was_ahead }
    }

    /// Edits the line with the keys that have come. If it is unfinished, this draws it, and gives
    /// the time at which its clock must be drawn again.
    fn edit(
        &mut self,
        now: Duration,
        purpose: Purpose,
        session: &Session,
        dialogue: &mut Dialogue,
    ) -> Result<Typed, Option<Duration>> {
        let mut ask = question(purpose, session, dialogue);
        let Some(stage) = &mut dialogue.stage else {
            return Ok(Typed::End);
        };
        let view = session.view().filter(|_| purpose == Purpose::Move);
        let time = (self.clock.as_mut().zip(view)).and_then(|(clock, view)| clock.at(now, view));
        if let Some(time) = time {
            stage.show_time(time, &mut dialogue.shown);
            ask.prompt = time.before(&ask.prompt, stage.window);
        }
        let mut entered = None;
        while entered.is_none()
            && let Some(key) = self.keys.pop_front()
        {
            let is_stray = |view| is_late_press(key, self.editor.text(), view);
            if !(self.expects_late_buzzes && view.is_some_and(is_stray)) {
                entered = self.editor.press(key, &ask);
            }
        }
        let (text, typed) = match (entered, time) {
            (Some(Entered::End), _) => (String::new(), Typed::End),
            (Some(Entered::Line(text)), _) => (text.clone(), Typed::from_raw(&text)),
            (None, Some(time)) if time.left.is_zero() => {
                let text = self.editor.finish(&ask);
                (text.clone(), Typed::Line(last_word(&text, session)))
            }
            (None, time) => {
                let mut live = stage.live(now, session.public());
                self.editor.draw(&mut live, &ask, stage.window);
                dialogue.shown.live = Some(live);
                return Err(time.map(|time| now + time.until_next_second()));
            }
        };
        if !stage.is_big() && purpose != Purpose::NextRound {
            let text = if ask.is_hidden { "" } else { &text };
            terminal::answered(&mut dialogue.shown.text, &ask.prompt, text, stage.window);
        }
        Ok(typed)
    }
}

pub fn origin_at(session: &Session) -> Origin {
    match session.prompt() {
        Some(Prompt::Secret) => Origin::Unseen,
        _ => Origin::Typed,
    }
}

fn question(purpose: Purpose, session: &Session, dialogue: &Dialogue) -> Ask {
    let (state, mut ask) = (session.public(), Ask::default());
    match purpose {
        Purpose::NextRound => {
            terminal::press_enter(&mut ask.prompt, state.is_over);
            // A host may already be typing the next secret.
            ask.is_hidden = true;
            return ask;
        }
        Purpose::Paused => _ = clock::paused(&mut ask.prompt),
        Purpose::Move => {}
    }
    dialogue.prompt(&mut ask.prompt, state);
    ask.is_hidden = origin_at(session) == Origin::Unseen;
    if dialogue.stage.is_some() {
        ask.offer = Offer::at_prompt(state);
        if ask.is_hidden {
            ask.prompt = terminal::unseen(&ask.prompt);
        }
    }
    ask
}
