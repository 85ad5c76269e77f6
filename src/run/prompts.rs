//! Asks for a line, of whichever reader the run has.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::answer_clock::{AnswerClock, line_at_time_out};
use super::buzzers::LatePresses;
use super::computers::computers_are_playing;
use super::dialogue::{Dialogue, Reader, Setup};
use super::editor::{Editor, Entered};
use super::effects::{Ask, Next};
use super::input::{Key, Typed};
use super::shortcuts::{self, Reading, Typo};
use crate::engine::Turn;
use crate::present::sound::Sound;
use crate::present::terminal::{self, Offer};
use crate::session::{Entry, Origin, Prompt, Reply, Session, Verb};

/// The line editor does not say what it has read ahead, so a line that comes this soon is taken to be.
const TOO_SOON_TO_READ: Duration = Duration::from_millis(250);

/// How long after a hurried game an Enter is taken to be left over from hurrying it.
const SETTLING: Duration = Duration::from_millis(500);
/// How many of a clock's last seconds are heard.
const LAST_SECONDS: u64 = 5;

/// Why a line is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Move,
    /// A toss-up is paused, and an empty line goes on.
    Paused,
    /// A finished board stays until Enter.
    NextRound,
}

pub struct Answered {
    pub typed: Typed,
    /// Whether it was pasted or typed before the prompt could be read.
    pub was_ahead: bool,
}

enum Edited {
    Entered(Typed),
    /// With the line to play.
    TimedOut(String),
}

pub struct Prompts {
    pub reader: Reader,
    /// A line that has come and not yet been used.
    pub typed: Option<Typed>,
    /// Keys that have come and not yet been used.
    pub keys: VecDeque<Key>,
    /// Whether the line editor's next prompt has a key waiting for it.
    pub is_typed_ahead: bool,
    /// Set if a toss-up has stopped since a person's last move.
    pub late_presses: Option<LatePresses>,
    /// Whether a key has hurried the computers, which lasts until a person is asked.
    pub is_hurried: bool,
    pub has_shortcuts: bool,
    has_sound: bool,
    typo: Option<Typo>,
    /// Until this time, Enter does not spin.
    settles_at: Duration,
    /// The last of a clock's seconds that has been heard.
    second_heard: u64,
    editor: Editor,
    clock: Option<AnswerClock>,
    /// When the prompt that is open was first shown.
    since: Option<Duration>,
}

impl Prompts {
    pub fn new(setup: &Setup, session: &Session) -> Self {
        Self {
            reader: setup.reader(session.settings()),
            typed: None,
            keys: VecDeque::new(),
            is_typed_ahead: false,
            late_presses: None,
            is_hurried: false,
            has_shortcuts: setup.has_shortcuts(),
            has_sound: setup.has_sound,
            typo: None,
            settles_at: Duration::ZERO,
            second_heard: 0,
            editor: Editor::default(),
            clock: setup
                .has_clock(session.settings())
                .then(AnswerClock::default),
            since: None,
        }
    }

    /// Whether a person has interrupted the computers by starting to type `undo`.
    pub fn is_undoing(&self, session: &Session) -> bool {
        let has_begun = matches!(self.keys.front(), Some(Key::Char('u' | 'U')));
        session.can_undo() && computers_are_playing(session) && (has_begun || self.since.is_some())
    }

    /// Whether the players have typed something that no prompt has taken yet.
    pub fn has_input(&self) -> bool {
        self.is_typed_ahead || self.typed.is_some() || !self.keys.is_empty()
    }

    /// Takes a key as a request to hurry the computers. It is used up, unless it is part of
    /// something longer, may be a way out, or may begin a host's next secret.
    pub fn notice_hurry(&mut self, session: &Session) {
        let is_for_the_race = matches!(self.keys.front(), Some(Key::Escape | Key::End));
        let is_racing = session.view().is_some_and(|view| view.turn == Turn::Buzz);
        if self.has_input() && !(is_racing && is_for_the_race) && !self.is_hurried {
            self.is_hurried = true;
            let may_leave = matches!(self.keys.front(), Some(Key::End | Key::Char('q')));
            if self.keys.len() == 1 && !may_leave && !session.settings().host {
                self.keys.clear();
            }
        }
    }

    pub fn follow(&mut self, session: &Session, origin: Origin, reply: &Reply) {
        if origin != Origin::Decided && reply.advanced() {
            self.late_presses = None;
        }
        let is_trying = (session.view()).is_some_and(|view| matches!(view.turn, Turn::Try { .. }));
        if reply.advanced() && !is_trying {
            self.clock = self.clock.as_ref().map(|_| AnswerClock::default());
        }
    }

    /// Gives the line, or else what to wait for.
    pub fn ask(
        &mut self,
        now: Duration,
        purpose: Purpose,
        session: &Session,
        dialogue: &mut Dialogue,
    ) -> ControlFlow<Next, Answered> {
        let is_new = self.since.is_none();
        if is_new {
            let state = session.public();
            dialogue.finish(state);
            if self.reader == Reader::Script {
                dialogue.write_prompt(state);
            }
        }
        let since = *self.since.get_or_insert(now);
        if self.is_hurried || self.is_typed_ahead {
            (self.is_hurried, self.is_typed_ahead) = (false, false);
            self.settles_at = now + SETTLING;
        }
        let typed = match (self.typed.take(), self.reader) {
            (Some(typed), _) => typed,
            (None, Reader::Script) => return Break(Next::Line(Ask::default())),
            (None, Reader::Lines) => {
                return Break(Next::Line(self.question(purpose, session, dialogue)));
            }
            (None, Reader::Keys) => match self.edit(now, purpose, session, dialogue)? {
                Edited::Entered(typed) => typed,
                Edited::TimedOut(line) => {
                    self.since = None;
                    let (typed, was_ahead) = (Typed::Line(line), false);
                    return Continue(Answered { typed, was_ahead });
                }
            },
        };
        self.since = None;
        let was_ahead = match self.reader {
            Reader::Keys => is_new,
            Reader::Lines | Reader::Script => now - since < TOO_SOON_TO_READ,
        };
        let is_stray_enter = now < self.settles_at || (was_ahead && self.reader == Reader::Keys);

        let typed = match purpose {
            Purpose::NextRound => typed,
            Purpose::Move | Purpose::Paused => match self.expand(typed, is_stray_enter, session) {
                Some(typed) => typed,
                None => {
                    (self.clock.iter_mut()).for_each(|clock| clock.allow_for_typo(now));
                    return self.ask(now, purpose, session, dialogue);
                }
            },
        };
        if let (Typed::Line(text), Reader::Script) = (&typed, self.reader) {
            let origin = origin_at(session);
            dialogue.echo(Entry { origin, text });
        }
        Continue(Answered { typed, was_ahead })
    }

    /// Turns a shortcut into the line that it stands for. `None` if a typo must be queried first.
    fn expand(&mut self, typed: Typed, is_stray_enter: bool, session: &Session) -> Option<Typed> {
        let shortcut = || session.view().and_then(shortcuts::enter);
        let verb = |verb: Verb| Typed::Line(verb.name().to_owned());
        Some(match (typed, self.typo.take()) {
            (Typed::Blank, _) if session.is_studying() => verb(Verb::Next),
            (typed, _) if !self.has_shortcuts => typed,
            (Typed::Blank, Some(typo)) => Typed::Line(typo.line),
            (Typed::Blank, None) if !is_stray_enter => shortcut().map_or(Typed::Blank, verb),
            (Typed::Line(line), typo) => match shortcuts::read(line, typo.as_ref(), session) {
                Reading::Play(line) => Typed::Line(line),
                Reading::Query(typo) => {
                    self.typo = Some(typo);
                    return None;
                }
            },
            (typed, _) => typed,
        })
    }

    /// Edits the line with the keys that have come, and draws it if it is unfinished.
    fn edit(
        &mut self,
        now: Duration,
        purpose: Purpose,
        session: &Session,
        dialogue: &mut Dialogue,
    ) -> ControlFlow<Next, Edited> {
        let mut ask = self.question(purpose, session, dialogue);
        let (Some(stage), shown) = (&mut dialogue.stage, &mut dialogue.shown) else {
            return Continue(Edited::Entered(Typed::End));
        };
        let view = session.view().filter(|_| purpose != Purpose::NextRound);
        let mut entered = None;
        while entered.is_none()
            && let Some(key) = self.keys.pop_front()
        {
            let late = self.late_presses.as_mut().zip(view);
            if !late.is_some_and(|(late, view)| late.include(key, now, self.editor.text(), view)) {
                entered = self.editor.press(key, &ask);
            }
        }
        let clock = self.clock.as_mut().zip(view);
        let time = clock.and_then(|(clock, view)| clock.at(now, view, self.editor.text()));
        if let Some(time) = time {
            stage.show_time(time, shown);
            ask.prompt = time.before(&ask.prompt, stage.window);
            let is_new = std::mem::replace(&mut self.second_heard, time.seconds()) > time.seconds();
            if is_new && self.has_sound && (1..=LAST_SECONDS).contains(&time.seconds()) {
                shown.sounds = Some(vec![Sound::Second]);
            }
        }
        let (text, edited) = match (entered, time) {
            (Some(Entered::End), _) => (String::new(), Edited::Entered(Typed::End)),
            (Some(Entered::Line(text)), _) => {
                (text.clone(), Edited::Entered(Typed::from_raw(&text)))
            }
            (None, Some(time)) if time.left.is_zero() => {
                let (text, queried) = (self.editor.finish(&ask), self.typo.take());
                let line = line_at_time_out(&text, queried.map(|typo| typo.line), session);
                (text, Edited::TimedOut(line))
            }
            (None, time) => {
                if let Some(view) = view {
                    let line = self
                        .typo
                        .as_ref()
                        .map_or(self.editor.text(), |typo| &typo.line);
                    stage.show_typing(shortcuts::typed_into_blanks(line, view), shown);
                }
                let mut live = stage.live(now, session.public());
                self.editor.draw(&mut live, &ask, stage.window);
                shown.live = Some(live);
                let next_second = time.map(|time| now + time.until_next_second());
                return Break(next_second.map_or(Next::Keys, Next::WakeAt));
            }
        };
        if !stage.fills_window() && purpose != Purpose::NextRound {
            let text = if ask.is_hidden { "" } else { &text };
            terminal::answered(&mut shown.text, &ask.prompt, text, stage.window);
        }
        Continue(edited)
    }

    fn question(&self, purpose: Purpose, session: &Session, dialogue: &Dialogue) -> Ask {
        let (state, mut ask) = (session.public(), Ask::default());
        match (purpose, &self.typo) {
            (Purpose::NextRound, _) => {
                terminal::press_enter(&mut ask.prompt, state, dialogue.has_envelope());
                // A host may already be typing the next secret.
                ask.is_hidden = !state.can_undo || origin_at(session) == Origin::Unseen;
                return ask;
            }
            (_, Some(typo)) => {
                terminal::query_typo(&mut ask.prompt, &typo.word);
                return ask;
            }
            (Purpose::Paused, None) => _ = terminal::paused(&mut ask.prompt),
            (Purpose::Move, None) => {}
        }
        if session.question().is_some() {
            return ask;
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
}

pub fn origin_at(session: &Session) -> Origin {
    match session.prompt() {
        Some(Prompt::Secret) => Origin::Unseen,
        _ => Origin::Typed,
    }
}
