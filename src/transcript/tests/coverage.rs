//! The stored transcripts pass, and between them show everything that can happen.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use strum::VariantNames;

use crate::engine::{self, Event, PuzzleError, Segment, Space, WheelEvent};
use crate::session::{Hint, Note, Refusal, Session};
use crate::transcript::reader::Reader;
use crate::transcript::{bless, header, replay};

fn transcripts() -> impl Iterator<Item = String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("transcripts");
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
}

#[test]
fn every_transcript_passes_and_is_complete() {
    for transcript in transcripts() {
        let result = replay(transcript.as_bytes()).unwrap();
        assert!(result.passed(), "{result}");
        let mut blessed = String::new();
        bless(transcript.as_bytes(), &mut |text| blessed.push_str(text)).unwrap();
        assert_eq!(blessed, transcript);
    }
}

#[test]
fn every_event_and_refusal_is_reached() {
    let mut reached = HashSet::new();
    for transcript in transcripts() {
        let mut reader = Reader::open(transcript.as_bytes()).unwrap();
        let (mut session, opening) = Session::start(header::read(&mut reader).unwrap().settings);
        let mut replies = format!("{opening:?}");
        while let Some(line) = reader.next_marked().unwrap() {
            if line.mark.is_entry() {
                replies += &format!("{:?}", session.feed(&line.entry()));
            }
        }
        reached.extend(
            replies
                .split(|c: char| !c.is_alphabetic())
                .map(str::to_owned),
        );
    }
    let wanted = [
        Event::VARIANTS,
        WheelEvent::VARIANTS,
        Space::VARIANTS,
        Segment::VARIANTS,
        Note::VARIANTS,
        Hint::VARIANTS,
        Refusal::VARIANTS,
        engine::Refusal::VARIANTS,
        PuzzleError::VARIANTS,
    ];
    let missing: Vec<_> = wanted
        .concat()
        .into_iter()
        .filter(|name| !reached.contains(*name))
        .collect();
    // Only the library's callers can meet it: a session never offers a round another's move.
    assert_eq!(missing, ["NoSuchMove"]);
}
