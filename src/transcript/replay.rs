//! Plays a transcript's inputs, to check, rewrite or show its dialogue.
//!
//! The file is read one *stretch* at a time: an input or an `@` line, and all that follows it up to
//! the next one.

use std::io::Read;

use super::comments::with_comments;
use super::diff::{self, Hunk};
use super::header::TranscriptLook;
use super::narrator::Narrator;
use super::outcome::{Doubt, FALSE_DAILY, Replay, ReplayStop};
use super::reader::{Mark, Marked, Reader};
use super::{TranscriptError, header, wildcard};
use crate::bots;
use crate::engine::{Event, Rules, WheelEvent};
use crate::present::Page;
use crate::present::plain::{self, RULE};
use crate::session::{self, Entry, FrontEnd, Origin, Reply, Session, Stopped, Supply, Verb};

/// Twice the longest reply, which is a summary with a line for each round.
const LONGEST_STRETCH: usize = 2 * Rules::MAX_ROUNDS as usize;
/// Later differences mostly follow from the first ones.
const MAX_HUNKS: usize = 5;
/// What blessing changes should all be read, so far more of it is shown.
const MAX_BLESSED_HUNKS: usize = 200;
const JSON_REFUSAL: &str = r#""refusal":{"#;

/// Plays the inputs of a transcript and compares the dialogue. It opens no file.
///
/// # Errors
///
/// Fails if the transcript cannot be read, or if a line of it is not in the format.
///
/// # Examples
///
/// ```
/// let transcript = "hangwheel transcript 1
/// game: hangman
/// puzzle: aha
/// ---
/// | Let’s play a round of hangman.
/// | We are playing hangman
/// ? The disguised word is <???> Guess a letter:
/// > a
/// | Correct. Guesses made 1 with 0 wrong
/// ? The disguised word is <a?a> Guess a letter:
/// ";
/// assert!(hangwheel::replay(transcript.as_bytes())?.passed());
///
/// let changed = transcript.replace("> a", "> b");
/// assert_eq!(hangwheel::replay(changed.as_bytes())?.first_difference(), Some(9));
/// # Ok::<(), hangwheel::TranscriptError>(())
/// ```
pub fn replay(transcript: impl Read) -> Result<Replay, TranscriptError> {
    play(transcript, Goal::Compare, Decisions::Stored)
}

/// Like [`replay`], and hands `out` the transcript as it should be, piece by piece.
#[cfg(any(test, feature = "internals"))]
pub fn bless(transcript: impl Read, out: &mut dyn FnMut(&str)) -> Result<Replay, TranscriptError> {
    play(transcript, Goal::Bless(out), Decisions::Stored)
}

/// What to produce while comparing. Blessing and showing also fill in missing `@` lines.
pub enum Goal<'a> {
    Compare,
    /// The transcript as it should be, piece by piece.
    Bless(&'a mut dyn FnMut(&str)),
    /// What a script would be shown, piece by piece, and any look to use instead of the header's.
    Show(&'a mut dyn FnMut(&str), Option<TranscriptLook>),
}

/// Where hints and computer players' moves come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decisions {
    /// The `@` lines.
    Stored,
    /// The solver and the bots.
    Fresh,
}

struct Replayer<'a, R> {
    reader: Reader<R>,
    goal: Goal<'a>,
    decisions: Decisions,
    stored: Vec<Marked>,
    /// The stretch as it has been played.
    played: String,
    /// Output whose line has not ended. A JSON reply stays open while computers move.
    open_line: String,
    /// The line that starts the next stretch.
    next: Option<Marked>,
    /// The stored prompt that ended the last stretch, or nothing.
    prompt: String,
    narrator: Narrator,
    was_in_round: bool,
    has_move: bool,
    spins: usize,
    result: Replay,
}

/// Plays a transcript as [`replay`] does, with the same errors.
pub fn play(
    transcript: impl Read,
    mut goal: Goal<'_>,
    decisions: Decisions,
) -> Result<Replay, TranscriptError> {
    let mut reader = Reader::open(transcript)?;
    let mut header = header::read(&mut reader)?;
    let divider = reader.number();
    let mut result = Replay::default();
    let is_false_daily = header::is_false_daily(&header.settings);
    match &mut goal {
        Goal::Compare | Goal::Show(_, None) => {}
        Goal::Show(_, Some(look)) => header.framing.look = *look,
        Goal::Bless(out) => {
            result.header = diff::added_keys(&header.completed, divider);
            if is_false_daily && result.header.is_some() {
                return Err(reader.fault(FALSE_DAILY));
            }
            out(&header.completed);
        }
    }
    if is_false_daily {
        result.doubt(divider, Doubt::FalseDaily);
    }
    let (mut session, opening) = Session::start(header.settings);
    let mut replayer = Replayer {
        reader,
        goal,
        decisions,
        stored: Vec::new(),
        played: String::new(),
        open_line: String::new(),
        next: None,
        prompt: String::new(),
        narrator: Narrator::open(header.framing, &session, &opening),
        was_in_round: false,
        has_move: false,
        spins: 0,
        result,
    };
    replayer.read_stretch()?;
    replayer.take_reply(&session, &opening);
    match session::play(&mut session, &mut replayer) {
        Ok(stopped) => replayer.finish(&session, stopped == Stopped::Quit)?,
        Err(Halt::Damaged(error)) => return Err(error),
        Err(Halt::Stopped(line, stop)) => replayer.result.stop = Some((line, stop)),
    }
    let mut result = replayer.result;
    if result.stop.is_none() {
        if !replayer.has_move {
            result.doubt(divider, Doubt::NoMove);
        }
        let (used, forced) = (replayer.spins, session.settings().spins.len());
        if used < forced {
            let line = header.keys.line_of("spins").unwrap_or(divider);
            result.doubt(line, Doubt::UnusedSpins { used, forced });
        }
    }
    Ok(result)
}

fn dialogue(lines: &[Marked]) -> impl DoubleEndedIterator<Item = &Marked> {
    lines.iter().filter(|line| line.mark != Mark::Comment)
}

/// Why play ended in the middle of a stretch.
enum Halt {
    Damaged(TranscriptError),
    Stopped(u64, ReplayStop),
}

impl From<TranscriptError> for Halt {
    fn from(error: TranscriptError) -> Self {
        Self::Damaged(error)
    }
}

impl<R: Read> Replayer<'_, R> {
    fn read_stretch(&mut self) -> Result<(), TranscriptError> {
        let limit = self.stored.len() + LONGEST_STRETCH;
        while let Some(line) = self.reader.next_marked()? {
            if line.mark.is_entry() {
                self.next = Some(line);
                break;
            }
            if self.stored.len() == limit {
                return Err(self.reader.fault(format_args!(
                    "{LONGEST_STRETCH} lines have passed with no input"
                )));
            }
            self.stored.push(line);
        }
        Ok(())
    }

    /// Compares the stretch, and starts an empty one.
    fn close_stretch(&mut self) {
        wildcard::keep(&self.stored, &mut self.played);
        let played = &self.played;
        if !diff::is_same(dialogue(&self.stored), played) {
            let max_hunks = match self.goal {
                Goal::Bless(_) => MAX_BLESSED_HUNKS,
                _ => MAX_HUNKS,
            };
            if self.result.hunks.len() < max_hunks {
                let stored: Vec<_> = dialogue(&self.stored).collect();
                let end = self.next.as_ref().map(|next| next.number);
                let end = end.unwrap_or(self.reader.number() + 1);
                let hunk = Hunk::between(&self.prompt, &stored, played, end);
                self.result.hunks.push(hunk);
            } else {
                self.result.more_hunks += 1;
            }
        }
        if let Goal::Bless(out) = &mut self.goal {
            out(&with_comments(played, &self.stored, self.next.is_some()));
        }
        self.played.clear();
        let prompt = self
            .stored
            .drain(..)
            .rfind(|line| line.mark == Mark::Prompt);
        self.prompt = prompt.map(|line| line.whole).unwrap_or_default();
    }

    fn decision_is_next(&self) -> bool {
        let next = self.next.as_ref();
        next.is_some_and(|next| next.mark == Mark::Decision)
    }

    /// When deciding afresh, the `@` lines that the game no longer asks for count as removed.
    fn skip_old_decisions(&mut self) -> Result<(), TranscriptError> {
        while self.decisions == Decisions::Fresh && self.decision_is_next() {
            if self.stored.len() > LONGEST_STRETCH {
                self.close_stretch();
            }
            self.stored.extend(self.next.take());
            self.read_stretch()?;
        }
        Ok(())
    }

    fn finish(&mut self, session: &Session, has_quit: bool) -> Result<(), TranscriptError> {
        self.skip_old_decisions()?;
        let is_line_open = !has_quit && session.prompt().is_some();
        self.narrator.close(session, is_line_open);
        let end = self.played.len();
        self.take_page(Mark::Output);
        if is_line_open && self.played[end..].starts_with("|\n") {
            // That only ended the prompt's line.
            self.played.drain(end..end + 2);
        }
        self.result.shows_ending = session.is_over()
            && self.next.is_none()
            && dialogue(&self.stored).count() >= self.played.lines().count()
            && self.last_stored_prompt().is_none();
        self.result.summary = self.start_of_summary().filter(|_| session.is_over());
        self.close_stretch();
        let wants_decision = session.question().is_some();
        match self.next.take() {
            Some(next) if next.mark == Mark::Decision => {
                self.result.stop = Some((next.number, ReplayStop::UnfitDecision));
            }
            Some(next) if wants_decision => {
                self.result.stop = Some((next.number, ReplayStop::MissingDecision));
            }
            Some(next) => self.result.stop = Some((next.number, ReplayStop::LeftOver)),
            None if wants_decision => self.result.doubt(self.reader.number(), Doubt::Undecided),
            None => {}
        }
        Ok(())
    }

    fn start_of_summary(&self) -> Option<u64> {
        let summary = &self.played[self.played.rfind(RULE)?..];
        let stored = dialogue(&self.stored).nth_back(summary.lines().count() - 1)?;
        stored.whole.ends_with(RULE).then_some(stored.number)
    }

    fn last_stored_prompt(&self) -> Option<&str> {
        let last = dialogue(&self.stored).next_back()?;
        (last.mark == Mark::Prompt).then_some(&last.whole)
    }

    /// Notes an input that the transcript has as accepted and the game refuses, or the reverse.
    fn check_mark(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) {
        let is_refused = reply.refusal().is_some();
        let Some(input) = self.stored.first() else {
            return;
        };
        let was_refused = match input.mark {
            // A secret has the same mark either way, but a refused one is asked for again.
            Mark::Unseen => {
                self.last_stored_prompt() == Some(&self.prompt)
                    || self
                        .stored
                        .iter()
                        .any(|line| line.whole.contains(JSON_REFUSAL))
            }
            mark => mark == Mark::Refused,
        };
        if was_refused == is_refused {
            return;
        }
        let name = match entry.origin == Origin::Unseen || input.mark == Mark::Unseen {
            true => "the unseen input".to_owned(),
            false => format!("\"{:.60}\"", entry.text),
        };
        let doubt = if is_refused {
            let mut page = Page::default();
            plain::reply(&mut page, session.public(), reply);
            let why = page.text().lines().next();
            Doubt::NowRefused(name, why.unwrap_or_default().to_owned())
        } else {
            Doubt::NowAccepted(name)
        };
        self.result.doubt(input.number, doubt);
    }

    /// Takes the reply that the narrator has worded, and the next prompt.
    fn take_reply(&mut self, session: &Session, reply: &Reply) {
        self.take_page(Mark::Output);
        if !reply.quits() {
            self.narrator.prompt(session);
            self.take_page(Mark::Prompt);
        }
    }

    fn take_page(&mut self, mark: Mark) {
        let page = self.narrator.page();
        if let Goal::Show(out, _) = &mut self.goal {
            out(page.text());
        }
        for line in page.text().split_inclusive('\n') {
            self.open_line += line;
            if line.ends_with('\n') || mark == Mark::Prompt {
                mark.write(&mut self.played, &self.open_line);
                self.open_line.clear();
            }
        }
        page.clear();
    }
}

impl<R: Read> FrontEnd for Replayer<'_, R> {
    type Error = Halt;

    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<Supply, Halt> {
        let wants_decision = origin == Origin::Decided;
        if !wants_decision {
            self.skip_old_decisions()?;
        }
        let is_stored = self.next.is_some() && self.decision_is_next() == wants_decision;
        if is_stored {
            self.close_stretch();
            self.stored.extend(self.next.take());
            *line = self.stored[0].entry();
            self.read_stretch()?;
        }
        let fills_in = !is_stored && !matches!(self.goal, Goal::Compare);
        if wants_decision && (fills_in || self.decisions == Decisions::Fresh) {
            let Some(question) = session.question() else {
                return Ok(Supply::Nothing);
            };
            *line = bots::decide(&question).to_string();
        } else if !is_stored {
            return Ok(Supply::Nothing);
        }
        if let (Goal::Show(out, _), Some(_)) = (&mut self.goal, session.prompt()) {
            self.narrator.echo(Entry { origin, text: line });
            out(self.narrator.page().text());
            self.narrator.page().clear();
        }
        self.was_in_round = session.view().is_some();
        Ok(Supply::Line)
    }

    fn is_undo_next(&mut self, _: &Session) -> Result<bool, Halt> {
        let next = self.next.as_ref().filter(|_| !self.decision_is_next());
        Ok(next.is_some_and(|next| Verb::Undo.is(&next.entry())))
    }

    fn show(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) -> Result<(), Halt> {
        let is_refused = reply.refusal().is_some();
        if entry.origin == Origin::Decided && is_refused {
            let line = self.stored.first().map_or(0, |first| first.number);
            return Err(Halt::Stopped(line, ReplayStop::UnfitDecision));
        }
        Mark::of(entry.origin, is_refused).write(&mut self.played, entry.text);
        self.narrator.reply(session, entry, reply);
        self.take_reply(session, reply);
        if entry.origin != Origin::Decided {
            self.check_mark(session, entry, reply);
        }
        self.has_move |= self.was_in_round && reply.advanced();
        let is_spin = |event: &&Event| matches!(event, Event::Wheel(WheelEvent::Spun { .. }));
        self.spins += reply.events.iter().filter(is_spin).count();
        Ok(())
    }
}
