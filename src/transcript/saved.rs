//! A game reduced to its settings and the moves that advanced it.

use std::io::{self, Read, Write};

use super::reader::{Mark, Reader};
use super::writer::DialogueWriter;
use super::{error::TranscriptError, header};
use crate::session::{self, Entry, FrontEnd, Origin, Reply, Session, Settings};

/// The moves of a game so far, as transcript lines. With the settings they are the whole game.
#[derive(Default)]
pub struct SavedGame {
    moves: String,
}

pub struct Restored {
    pub session: Session,
    pub saved: SavedGame,
    /// The number of a last line that was cut short, and dropped.
    pub torn: Option<u64>,
}

impl SavedGame {
    /// Plays the accepted moves of a transcript, and ignores its prose.
    pub fn restore(transcript: impl Read) -> Result<Restored, TranscriptError> {
        let mut reader = Reader::open(transcript)?;
        let (mut session, _) = Session::start(header::read(&mut reader)?.settings);
        let mut restorer = Restorer {
            reader,
            saved: Self::default(),
            torn: None,
        };
        // A `quit` ended one run of the program, not the game.
        while session::play(&mut session, &mut restorer)? {}
        if restorer.next_move()?.is_some() {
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

    /// The lines that follow [`SavedGame::header`] in the shortest transcript of the game.
    pub fn moves(&self) -> &str {
        &self.moves
    }

    pub fn header(settings: &Settings) -> String {
        header::write(settings)
    }

    /// Writes the game with its dialogue, so that it also passes as a test.
    pub fn write(&self, settings: &Settings, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(header::write(settings).as_bytes())?;
        let (mut session, opening) = Session::start(settings.clone());
        let mut rewriter = Rewriter {
            moves: self.moves.lines(),
            dialogue: DialogueWriter::default(),
            out,
        };
        rewriter.dialogue.reply(&session, &opening);
        session::play(&mut session, &mut rewriter)?;
        rewriter.dialogue.drain(rewriter.out)
    }
}

struct Restorer<R> {
    reader: Reader<R>,
    saved: SavedGame,
    torn: Option<u64>,
}

impl<R: Read> Restorer<R> {
    fn next_move(&mut self) -> Result<Option<(Mark, String)>, TranscriptError> {
        loop {
            let line = self.reader.next_marked();
            if self.reader.is_torn() && !matches!(line, Ok(None)) {
                self.torn = Some(self.reader.number());
                return Ok(None);
            }
            match line? {
                None => return Ok(None),
                Some(line) if line.mark.is_entry() && line.mark != Mark::Refused => {
                    return Ok(Some((line.mark, line.entry())));
                }
                Some(_) => {}
            }
        }
    }
}

impl<R: Read> FrontEnd for Restorer<R> {
    type Error = TranscriptError;

    fn ask(
        &mut self,
        _: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<bool, TranscriptError> {
        let Some((mark, text)) = self.next_move()? else {
            return Ok(false);
        };
        *line = text;
        match (mark == Mark::Decision, origin == Origin::Decided) {
            (true, false) => Err(self.reader.fault("the game asks for no decision here")),
            (false, true) => Err(self
                .reader
                .fault("an @ line is missing before this one; replay --bless fills it in")),
            _ => Ok(true),
        }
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
    moves: std::str::Lines<'a>,
    dialogue: DialogueWriter,
    out: &'a mut dyn Write,
}

impl FrontEnd for Rewriter<'_> {
    type Error = io::Error;

    fn ask(&mut self, _: &Session, _: Origin, line: &mut String) -> io::Result<bool> {
        line.extend(self.moves.next().and_then(|marked| marked.get(2..)));
        Ok(!line.is_empty())
    }

    fn show(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) -> io::Result<()> {
        self.dialogue.step(session, entry, reply);
        self.dialogue.drain(self.out)
    }
}
