//! Brings a game back from a transcript.

use std::io::Read;

use super::header::{self, Framing};
use super::reader::{Mark, Marked, Reader};
use super::{SavedGame, TranscriptError};
use crate::session::{
    self, Entry, FrontEnd, Origin, Reply, Session, Settings, Stopped, Supply, Verb,
};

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
        // A save is written in the plain dialogue, with no opening or closing.
        let saved = match header.framing == Framing::default() {
            true => Self::with_header(header.completed),
            false => Self::default(),
        };
        let mut restorer = Restorer {
            reader,
            next: None,
            peeked: None,
            saved,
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
