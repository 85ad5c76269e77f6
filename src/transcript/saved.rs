//! A game reduced to its settings and the moves that advanced it.

use std::io::{self, Read, Write};

use super::header::Framing;
use super::reader::{Mark, Marked, Reader};
use super::writer::DialogueWriter;
use super::{error::TranscriptError, header};
use crate::session::{
    self, Entry, FrontEnd, Origin, Reply, Session, Settings, Stopped, Supply, Verb,
};

/// The moves of a game so far, as transcript lines. With the settings they are the whole game.
#[derive(Default)]
pub struct SavedGame {
    moves: String,
    /// Each comment line, after the length that `moves` had when it came.
    comments: Vec<(usize, String)>,
    /// The header of the transcript that the game was restored from, with its comments.
    header: Option<String>,
}

pub struct Restored {
    pub session: Session,
    pub saved: SavedGame,
    /// The number of a last line that may have been cut short. It is kept only as a comment.
    pub torn: Option<u64>,
}

impl Restored {
    /// Whether these settings are the game's, as far as a transcript can tell.
    pub fn has_settings(&self, settings: &Settings) -> bool {
        header::write(self.session.settings()) == header::write(settings)
    }
}

impl SavedGame {
    /// Plays the accepted moves of a transcript, and ignores its prose.
    ///
    /// # Errors
    ///
    /// Fails if the transcript cannot be read, is malformed, or has a move that does not fit the game.
    pub fn restore(transcript: impl Read) -> Result<Restored, TranscriptError> {
        let mut reader = Reader::open(transcript)?;
        let header = header::read(&mut reader)?;
        let (mut session, _) = Session::start(header.settings);
        let mut restorer = Restorer {
            reader,
            next: None,
            peeked: None,
            saved: Self {
                // A save is written in the plain dialogue, with no opening or closing.
                header: (header.framing == Framing::default()).then_some(header.completed),
                ..Self::default()
            },
            torn: None,
        };
        // A `quit` ended one run of the program, not the game.
        while session::play(&mut session, &mut restorer)? == Stopped::Quit {}
        if restorer.next_move(&session)?.is_some() {
            return Err(restorer.reader.fault("a move follows the end of the game"));
        }
        let Restorer { saved, torn, .. } = restorer;
        Ok(Restored {
            session,
            saved,
            torn,
        })
    }

    pub fn keep(&mut self, entry: Entry<'_>, reply: &Reply) {
        if reply.advanced() {
            Mark::of(entry.origin, false).write(&mut self.moves, entry.text);
        }
    }

    pub fn keep_comment(&mut self, comment: &str) {
        self.comments.push((self.moves.len(), comment.to_owned()));
    }

    /// Whether `other` has the same moves, and perhaps more.
    pub fn leads_to(&self, other: &Self) -> bool {
        other.moves.starts_with(&self.moves)
    }

    /// Takes the comments of an earlier state of this game, for as far as that one goes.
    pub fn take_comments_from(&mut self, earlier: Self) {
        let mut comments = earlier.comments;
        let end = earlier.moves.len();
        let known = comments.partition_point(|(place, _)| *place < end)..comments.len();
        for comment in self.comments.drain(..) {
            if comment.0 >= end && !comments[known.clone()].contains(&comment) {
                comments.push(comment);
            }
        }
        (self.comments, self.header) = (comments, earlier.header);
    }

    /// The lines that follow [`SavedGame::header`] in the shortest transcript of the game.
    pub fn moves(&self) -> &str {
        &self.moves
    }

    /// The text of each move.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.moves.lines().filter_map(|line| line.get(2..))
    }

    pub fn header(settings: &Settings) -> String {
        header::write(settings)
    }

    /// Writes the game with its dialogue, so that it also passes as a test.
    pub fn write(&self, settings: &Settings, out: &mut dyn Write) -> io::Result<()> {
        let header = self
            .header
            .clone()
            .unwrap_or_else(|| header::write(settings));
        out.write_all(header.as_bytes())?;
        let (mut session, opening) = Session::start(settings.clone());
        let mut rewriter = Rewriter {
            saved: self,
            written: 0,
            comments: &self.comments,
            dialogue: DialogueWriter::default(),
            out,
        };
        rewriter.dialogue.reply(&session, &opening);
        session::play(&mut session, &mut rewriter)?;
        rewriter.write_comments();
        rewriter.dialogue.drain(rewriter.out)
    }
}

struct Restorer<R> {
    reader: Reader<R>,
    /// A line that has been read ahead.
    next: Option<Result<Option<Marked>, TranscriptError>>,
    /// A move that has been read ahead.
    peeked: Option<(Mark, String)>,
    saved: SavedGame,
    torn: Option<u64>,
}

impl<R: Read> Restorer<R> {
    /// Whether `line` saved the game when it was recorded, and so printed nothing before the next
    /// prompt. The first release did that even with a line such as `save the date` that fits the
    /// board, which is now an answer.
    fn was_save_command(&mut self, line: &Marked) -> bool {
        matches!(Verb::split(&line.entry(), None), Some((Verb::Save, _))) && {
            let next = self.next.insert(self.reader.next_marked());
            matches!(next, Ok(Some(next)) if next.mark == Mark::Prompt)
        }
    }

    fn next_move(&mut self, session: &Session) -> Result<Option<(Mark, String)>, TranscriptError> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        loop {
            let line = match self
                .next
                .take()
                .unwrap_or_else(|| self.reader.next_marked())
            {
                Ok(Some(line)) => line,
                Ok(None) => return Ok(None),
                // A power cut can leave any bytes at the end of a file.
                Err(_) if self.reader.is_torn() => {
                    self.torn = Some(self.reader.number());
                    return Ok(None);
                }
                Err(error) => return Err(error),
            };
            if line.whole.is_empty() || line.whole.starts_with('#') {
                self.saved.keep_comment(&line.whole);
            } else if line.mark.is_entry() && line.mark != Mark::Refused {
                let is_torn = self.reader.is_torn();
                if session.view().is_some() && self.was_save_command(&line) {
                    continue;
                }
                if !is_torn || is_whole(&line, session) {
                    return Ok(Some((line.mark, line.entry())));
                }
                self.torn = Some(self.reader.number());
                self.saved
                    .keep_comment(&format!("# Cut short: {}", line.whole));
            }
        }
    }
}

/// Whether a last line with no line break is a complete move, as a letter or a right answer is.
/// A wrong answer or a name may be the start of a longer one: one more character changes nothing.
fn is_whole(line: &Marked, session: &Session) -> bool {
    let outcome = |text: &str| {
        let reply = session.clone().feed(text);
        reply.refusal().is_none().then_some(reply.events.len())
    };
    let as_it_is = outcome(&line.entry());
    (line.mark == Mark::Decision) == session.question().is_some()
        && as_it_is.is_some()
        && as_it_is != outcome(&(line.entry() + "0"))
}

impl<R: Read> FrontEnd for Restorer<R> {
    type Error = TranscriptError;

    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<Supply, TranscriptError> {
        let Some((mark, text)) = self.next_move(session)? else {
            return Ok(Supply::Nothing);
        };
        *line = text;
        match (mark == Mark::Decision, origin == Origin::Decided) {
            (true, false) => Err(self.reader.fault("the game asks for no decision here")),
            (false, true) => Err(self
                .reader
                .fault("an @ line is missing before this one; replay --bless fills it in")),
            _ => Ok(Supply::Line),
        }
    }

    fn is_undo_next(&mut self, session: &Session) -> Result<bool, TranscriptError> {
        self.peeked = self.next_move(session)?;
        Ok(
            matches!(&self.peeked, Some((mark, text)) if *mark != Mark::Decision && Verb::Undo.is(text)),
        )
    }

    fn show(
        &mut self,
        _: &Session,
        entry: Entry<'_>,
        reply: &Reply,
    ) -> Result<(), TranscriptError> {
        // Unseen lines have one mark, whether they were taken or not.
        if reply.refusal().is_some() && entry.origin != Origin::Unseen {
            return Err(self.reader.fault("the game refuses this move"));
        }
        self.saved.keep(entry, reply);
        Ok(())
    }
}

struct Rewriter<'a> {
    saved: &'a SavedGame,
    /// How many bytes of the moves have been played.
    written: usize,
    comments: &'a [(usize, String)],
    dialogue: DialogueWriter,
    out: &'a mut dyn Write,
}

impl Rewriter<'_> {
    /// Writes the comments that stand before the next move.
    fn write_comments(&mut self) {
        while let [(place, comment), rest @ ..] = self.comments
            && *place <= self.written
        {
            self.dialogue.text.extend([comment, "\n"]);
            self.comments = rest;
        }
    }
}

impl FrontEnd for Rewriter<'_> {
    type Error = io::Error;

    fn ask(&mut self, _: &Session, _: Origin, line: &mut String) -> io::Result<Supply> {
        self.write_comments();
        if let Some(marked) = self.saved.moves[self.written..].lines().next() {
            self.written += marked.len() + 1;
            line.extend(marked.get(2..));
        }
        Ok(Supply::of(line))
    }

    fn is_undo_next(&mut self, _: &Session) -> io::Result<bool> {
        let next = self.saved.moves[self.written..].lines().next();
        Ok(next
            .and_then(|line| line.get(2..))
            .is_some_and(|text| Verb::Undo.is(text)))
    }

    fn show(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) -> io::Result<()> {
        self.dialogue.step(session, entry, reply);
        self.dialogue.drain(self.out)
    }
}
