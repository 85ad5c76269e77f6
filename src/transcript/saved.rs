//! A game reduced to its settings and the moves that advanced it.

use std::io::{self, Write};

use super::header;
use super::reader::Mark;
use super::writer::DialogueWriter;
use crate::session::{self, Entry, FrontEnd, Origin, Reply, Session, Settings, Supply, Verb};

/// The moves of a game so far, as transcript lines. With the settings they are the whole game.
#[derive(Default)]
pub struct SavedGame {
    moves: String,
    /// Each comment line, after the length that `moves` had when it came.
    comments: Vec<(usize, String)>,
    /// The header of the transcript that the game was restored from, with its comments.
    header: Option<String>,
}

impl SavedGame {
    pub(super) fn with_header(header: String) -> Self {
        Self {
            header: Some(header),
            ..Self::default()
        }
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
