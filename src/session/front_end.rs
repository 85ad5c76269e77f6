//! The loop for lines that can be waited for: a transcript's, a save's or a program's.

use std::convert::Infallible;

use super::{Entry, Origin, Prompt, Reply, Session, Waiting};

/// Whether a front end had another line.
#[derive(PartialEq)]
pub enum Supply {
    Line,
    Nothing,
}

impl Supply {
    pub fn of(line: &str) -> Self {
        if line.is_empty() {
            Self::Nothing
        } else {
            Self::Line
        }
    }
}

/// Why [`play`] has stopped.
#[derive(PartialEq)]
pub enum Stopped {
    Quit,
    /// The game is over, or there are no more lines.
    AtEnd,
}

/// Supplies a session's lines and decisions, and shows its replies.
pub trait FrontEnd {
    type Error;

    /// Puts the next clean line or decision in `line`, which is empty.
    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<Supply, Self::Error>;

    /// Whether a person's `undo` comes next, although the session is not waiting for a person.
    fn is_undo_next(&mut self, _: &Session) -> Result<bool, Self::Error> {
        Ok(false)
    }

    fn show(
        &mut self,
        session: &Session,
        entry: Entry<'_>,
        reply: &Reply,
    ) -> Result<(), Self::Error>;
}

/// Plays until the game is over, a player quits, or the front end stops.
pub fn play<F: FrontEnd>(session: &mut Session, front: &mut F) -> Result<Stopped, F::Error> {
    let mut line = String::new();
    loop {
        let origin = match session.waiting() {
            Waiting::Line(Prompt::Secret) => Origin::Unseen,
            Waiting::Line(_) => Origin::Typed,
            _ if session.can_undo() && front.is_undo_next(session)? => Origin::Typed,
            Waiting::Decision(_) => Origin::Decided,
            Waiting::Over => return Ok(Stopped::AtEnd),
        };
        line.clear();
        if front.ask(session, origin, &mut line)? == Supply::Nothing {
            return Ok(Stopped::AtEnd);
        }
        let reply = session.feed(&line);
        let text = line.as_str();
        front.show(session, Entry { origin, text }, &reply)?;
        if reply.quits() {
            return Ok(Stopped::Quit);
        }
    }
}

/// Plays moves that were made earlier, and hands each reply to `follow`.
pub fn play_lines<'a>(
    session: &mut Session,
    lines: impl IntoIterator<Item = &'a str>,
    follow: impl FnMut(Entry<'_>, &Reply),
) {
    let Ok(_) = play(session, &mut Stored(lines.into_iter(), follow));
}

struct Stored<Lines, Follow>(Lines, Follow);

impl<'a, Lines, Follow> FrontEnd for Stored<Lines, Follow>
where
    Lines: Iterator<Item = &'a str>,
    Follow: FnMut(Entry<'_>, &Reply),
{
    type Error = Infallible;

    fn ask(&mut self, _: &Session, _: Origin, line: &mut String) -> Result<Supply, Infallible> {
        line.extend(self.0.next());
        Ok(Supply::of(line))
    }

    fn show(&mut self, _: &Session, entry: Entry<'_>, reply: &Reply) -> Result<(), Infallible> {
        self.1(entry, reply);
        Ok(())
    }
}
