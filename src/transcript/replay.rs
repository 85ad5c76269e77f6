//! Plays a transcript's inputs, to check, rewrite or show its dialogue.

use std::fmt::{self, Write};
use std::io::Read;

use super::diff::Hunk;
use super::reader::{Mark, Marked, Reader};
use super::{DialogueWriter, TranscriptError, header};
use crate::bots;
use crate::engine::Rules;
use crate::present::{Page, plain};
use crate::session::{self, Entry, FrontEnd, Origin, Reply, Session};

const MOST_HUNKS_KEPT: usize = 5;
/// Twice the longest reply, which is a summary with a line for each round.
const LONGEST_STRETCH: usize = 2 * Rules::MAX_ROUNDS as usize;

/// How a transcript compares with the game that its inputs play. It displays as a diff.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    hunks: Vec<Hunk>,
    more_hunks: usize,
    /// The first input that the game had no use for.
    left_over: Option<u64>,
}

/// Plays the inputs of a transcript and compares the dialogue. It opens no file.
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
    run(transcript, Goal::Compare)
}

/// Like [`replay`], and hands `out` the transcript as it should be, piece by piece.
pub fn bless(transcript: impl Read, out: &mut dyn FnMut(&str)) -> Result<Replay, TranscriptError> {
    run(transcript, Goal::Bless(out))
}

/// Like [`replay`], and hands `out` the plain dialogue, piece by piece.
pub fn show(transcript: impl Read, out: &mut dyn FnMut(&str)) -> Result<Replay, TranscriptError> {
    run(transcript, Goal::Show(out, Page::default()))
}

impl Replay {
    /// Whether the dialogue is the same and every input was used.
    pub fn passed(&self) -> bool {
        self.first_difference().is_none()
    }

    /// The first line of the transcript that differs or is left over, counted from one.
    pub fn first_difference(&self) -> Option<u64> {
        self.hunks.first().map(Hunk::line).or(self.left_over)
    }

    /// The same, less the differences that blessing mends.
    pub(crate) fn unmended(self) -> Self {
        Self {
            left_over: self.left_over,
            ..Self::default()
        }
    }

    /// The diff, with `place` before each line number.
    pub(crate) fn write_diff(&self, out: &mut impl Write, place: &str) -> fmt::Result {
        for hunk in &self.hunks {
            write!(
                out,
                "{place}{}: the dialogue differs (- stored, + played)\n{hunk}",
                hunk.line()
            )?;
        }
        if self.more_hunks > 0 {
            writeln!(out, "... and in {} more places", self.more_hunks)?;
        }
        self.left_over.iter().try_for_each(|line| {
            writeln!(
                out,
                "{place}{line}: input is left over; the game does not ask for it (if it is an @ line, delete it and --bless)"
            )
        })
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_diff(f, "line ")
    }
}

enum Goal<'a> {
    Compare,
    Bless(&'a mut dyn FnMut(&str)),
    Show(&'a mut dyn FnMut(&str), Page),
}

struct Replayer<'a, R> {
    reader: Reader<R>,
    goal: Goal<'a>,
    writer: DialogueWriter,
    /// The stored lines from the last entry that was fed up to the next one.
    stretch: Vec<Marked>,
    next: Option<Marked>,
    result: Replay,
}

fn run(transcript: impl Read, mut goal: Goal<'_>) -> Result<Replay, TranscriptError> {
    let mut reader = Reader::open(transcript)?;
    let header = header::read(&mut reader)?;
    if let Goal::Bless(out) = &mut goal {
        out(&header.completed);
    }
    let (mut session, opening) = Session::start(header.settings);
    let mut replayer = Replayer {
        reader,
        goal,
        writer: DialogueWriter::default(),
        stretch: Vec::new(),
        next: None,
        result: Replay::default(),
    };
    replayer.read_stretch()?;
    replayer.writer.reply(&session, &opening);
    replayer.tell(&session, &opening);
    session::play(&mut session, &mut replayer)?;
    replayer.close_stretch();
    replayer.result.left_over = replayer.next.map(|line| line.number);
    Ok(replayer.result)
}

impl<R: Read> Replayer<'_, R> {
    fn read_stretch(&mut self) -> Result<(), TranscriptError> {
        while let Some(line) = self.reader.next_marked()? {
            if line.mark.is_entry() {
                self.next = Some(line);
                break;
            }
            if self.stretch.len() == LONGEST_STRETCH {
                return Err(self.reader.fault(format_args!(
                    "{LONGEST_STRETCH} lines have passed with no input"
                )));
            }
            self.stretch.push(line);
        }
        Ok(())
    }

    fn close_stretch(&mut self) {
        let is_dialogue = |line: &&Marked| line.mark != Mark::Comment;
        let stored: Vec<&Marked> = self.stretch.iter().filter(is_dialogue).collect();
        let end = self
            .next
            .as_ref()
            .map_or(self.reader.number() + 1, |next| next.number);
        match Hunk::between(&stored, &self.writer.text, end) {
            Some(hunk) if self.result.hunks.len() < MOST_HUNKS_KEPT => self.result.hunks.push(hunk),
            Some(_) => self.result.more_hunks += 1,
            None => {}
        }
        if let Goal::Bless(out) = &mut self.goal {
            out(&with_comments(
                &self.writer.text,
                &self.stretch,
                self.next.is_some(),
            ));
        }
        self.writer.text.clear();
        self.stretch.clear();
    }

    fn tell(&mut self, session: &Session, reply: &Reply) {
        if let Goal::Show(out, page) = &mut self.goal {
            plain::reply(page, session.public(), reply);
            if !reply.quits() {
                plain::prompt(page, session.public());
            }
            out(page.text());
            page.clear();
        }
    }
}

impl<R: Read> FrontEnd for Replayer<'_, R> {
    type Error = TranscriptError;

    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<bool, TranscriptError> {
        let fits = |next: &Marked| (next.mark == Mark::Decision) == (origin == Origin::Decided);
        if self.next.as_ref().is_some_and(fits) {
            self.close_stretch();
            self.stretch.extend(self.next.take());
            line.extend(self.stretch.iter().map(Marked::entry));
            self.read_stretch()?;
        } else if let Some(question) = session
            .question()
            .filter(|_| !matches!(self.goal, Goal::Compare))
        {
            *line = bots::decide(&question).to_string();
        } else {
            return Ok(false);
        }
        if let (Goal::Show(_, page), Some(_)) = (&mut self.goal, session.prompt()) {
            plain::echo(page, Entry { origin, text: line });
        }
        Ok(true)
    }

    fn show(
        &mut self,
        session: &Session,
        entry: Entry<'_>,
        reply: &Reply,
    ) -> Result<(), TranscriptError> {
        if entry.origin == Origin::Decided && reply.refusal().is_some() {
            let line = self.stretch.first().map_or(0, |first| first.number);
            return Err(TranscriptError::new(
                line,
                "this decision does not fit the game; delete the @ line, and --bless decides afresh",
            ));
        }
        self.writer.step(session, entry, reply);
        self.tell(session, reply);
        Ok(())
    }
}

/// The played lines, with the stored stretch's comments where they stood.
fn with_comments(played: &str, stored: &[Marked], input_follows: bool) -> String {
    let played: Vec<&str> = played.lines().collect();
    let is_comment = |line: &&Marked| line.mark == Mark::Comment;
    let total = stored.iter().filter(|line| !is_comment(line)).count();
    let has_prompt = stored.iter().any(|line| line.mark == Mark::Prompt);
    let before_prompt =
        played.len() - usize::from(played.last().is_some_and(|last| last.starts_with('?')));
    let (mut text, mut written, mut passed) = (String::new(), 0, 0);
    let mut write_up_to = |text: &mut String, place: usize| {
        for line in played.iter().take(place).skip(written) {
            text.extend([line, "\n"]);
        }
        written = written.max(place);
    };
    for line in stored {
        if !is_comment(&line) {
            passed += 1;
            continue;
        }
        // A comment just above an input is about that input, so it stays with its prompt.
        let place = match total - passed {
            _ if passed == 0 => 0,
            0 if has_prompt || !input_follows => played.len(),
            0 => before_prompt,
            1 if has_prompt => before_prompt,
            _ => passed.min(before_prompt),
        };
        write_up_to(&mut text, place);
        text.extend([&line.whole, "\n"]);
    }
    write_up_to(&mut text, played.len());
    text
}
