//! A transcript as the inputs for another program, and that program's replies as its dialogue.

use super::comments::with_comments;
use super::diff::{self, Hunk};
use super::outcome::Replay;
use super::reader::{Mark, Marked, Reader};
use super::{TranscriptError, header, wildcard};
use crate::session::MAX_LINE;
use crate::text::clean_indented;

pub struct Script {
    pub seed: i64,
    pub first_puzzle: Option<String>,
    header: String,
    pub(super) divider: u64,
    pub(super) lines: Vec<Marked>,
}

/// What another program is to be given for this line, if anything.
pub(super) fn typed(line: &Marked) -> Option<String> {
    match (line.mark, line.entry()) {
        // An empty entry stands for a line that was too long to keep.
        (Mark::Refused | Mark::Unseen, entry) if entry.is_empty() => Some("x".repeat(MAX_LINE + 1)),
        (Mark::Input | Mark::Refused | Mark::Unseen, entry) => Some(entry),
        _ => None,
    }
}

impl Script {
    /// # Errors
    ///
    /// Fails if the transcript is damaged.
    pub fn read(transcript: &[u8]) -> Result<Self, TranscriptError> {
        let mut reader = Reader::open(transcript)?;
        let header = header::read(&mut reader)?;
        let divider = reader.number();
        let lines = std::iter::from_fn(|| reader.next_marked().transpose());
        let lines: Vec<Marked> = lines.collect::<Result<_, _>>()?;
        let unseen = lines.iter().find(|line| line.mark == Mark::Unseen);
        let hosted = unseen.map(Marked::entry).filter(|secret| secret != "?");
        let listed = header.settings.puzzles.first();
        Ok(Self {
            seed: header.settings.seed,
            first_puzzle: hosted.or(listed.map(|puzzle| puzzle.text().to_owned())),
            header: header.completed,
            divider,
            lines,
        })
    }

    /// Each line to type, after its number.
    pub fn inputs(&self) -> impl Iterator<Item = (u64, String)> {
        (self.lines.iter()).filter_map(|line| Some((line.number, typed(line)?)))
    }

    /// Hands `out` the transcript with `replies` as its dialogue: the program's opening, and then
    /// its reply to each input. Each ends in a prompt, but the last may end the program instead.
    pub fn bless(&self, replies: &[String], has_ended: bool, out: &mut dyn FnMut(&str)) -> Replay {
        out(&self.header);
        let mut result = Replay::default();
        let mut rest = self.lines.as_slice();
        let mut end = self.divider + 1;
        for (number, reply) in replies.iter().enumerate() {
            let own_input = usize::from(number > 0);
            let next = (own_input..rest.len()).find(|&at| typed(&rest[at]).is_some());
            let stored;
            (stored, rest) = rest.split_at(next.unwrap_or(rest.len()));
            let entries = stored.iter().filter(|line| line.mark.is_entry());
            let mut played: String = entries.flat_map(|line| [&line.whole, "\n"]).collect();
            write_reply(&mut played, reply, next.is_some() || !has_ended);
            wildcard::keep(stored, &mut played);
            let dialogue = stored.iter().filter(|line| line.mark != Mark::Comment);
            end = stored.last().map_or(end, |line| line.number + 1);
            if !diff::is_same(dialogue.clone(), &played) {
                let dialogue: Vec<_> = dialogue.collect();
                (result.hunks).push(Hunk::between("", &dialogue, &played, end));
            }
            out(&with_comments(&played, stored, next.is_some()));
        }
        result
    }
}

fn write_reply(out: &mut String, reply: &str, ends_in_prompt: bool) {
    let mut lines = reply
        .trim_end()
        .lines()
        .skip_while(|line| line.trim().is_empty())
        .peekable();
    while let Some(line) = lines.next() {
        let mark = match ends_in_prompt && lines.peek().is_none() {
            true => Mark::Prompt,
            false => Mark::Output,
        };
        mark.write(out, &clean_indented(line));
    }
}
