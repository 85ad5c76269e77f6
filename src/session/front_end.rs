//! The loop for lines that can be waited for: a transcript's, a save's or a program's.

use std::convert::Infallible;

use super::{Entry, Origin, Prompt, Reply, Session, Waiting};

/// Supplies a session's lines and decisions, and shows its replies.
pub trait FrontEnd {
    type Error;

    /// Puts the next clean line or decision in `line`, which is empty, or returns false to stop.
    fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<bool, Self::Error>;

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

/// Plays until the game is over, a player quits, or the front end stops. Returns whether it was `quit`.
pub fn play<F: FrontEnd>(session: &mut Session, front: &mut F) -> Result<bool, F::Error> {
    let mut line = String::new();
    loop {
        let origin = match session.waiting() {
            Waiting::Line(Prompt::Secret) => Origin::Unseen,
            Waiting::Line(_) => Origin::Typed,
            _ if session.can_undo() && front.is_undo_next(session)? => Origin::Typed,
            Waiting::Decision(_) => Origin::Decided,
            Waiting::Over => return Ok(false),
        };
        line.clear();
        if !front.ask(session, origin, &mut line)? {
            return Ok(false);
        }
        let reply = session.feed(&line);
        let text = line.as_str();
        front.show(session, Entry { origin, text }, &reply)?;
        if reply.quits() {
            return Ok(true);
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

    fn ask(&mut self, _: &Session, _: Origin, line: &mut String) -> Result<bool, Infallible> {
        Ok(self.0.next().map(|text| line.push_str(text)).is_some())
    }

    fn show(&mut self, _: &Session, entry: Entry<'_>, reply: &Reply) -> Result<(), Infallible> {
        self.1(entry, reply);
        Ok(())
    }
}
