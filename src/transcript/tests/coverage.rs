//! The stored transcripts pass, and between them show everything that can happen.
//!
//! A new variant of an enum that is counted here needs only a transcript that reaches it. To count
//! a new enum, derive `strum::VariantNames` for it and add it to the method that holds its parent.

use std::any::type_name;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use strum::VariantNames;

use crate::engine::{self, Event, WheelEvent};
use crate::session::{Note, Refusal, Reply, Session};
use crate::transcript::reader::Reader;
use crate::transcript::{bless, header, replay};

pub fn transcripts() -> impl Iterator<Item = (PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("transcripts");
    fs::read_dir(folder).unwrap().map(|entry| {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        (path, text)
    })
}

/// Variants are kept by their full paths, so that one enum's cannot stand in for another's.
#[derive(Default)]
struct Coverage {
    wanted: BTreeSet<String>,
    reached: BTreeSet<String>,
}

fn path_of<T>(variant: &str) -> String {
    format!("{}::{variant}", type_name::<T>())
}

impl Coverage {
    /// Marks this variant as reached, and every variant of its enum as wanted.
    fn count<T: VariantNames + Debug>(&mut self, value: &T) {
        let debug = format!("{value:?}");
        let variant = debug.split(['(', ' ']).next().unwrap();
        self.reached.insert(path_of::<T>(variant));
        self.wanted
            .extend(T::VARIANTS.iter().map(|name| path_of::<T>(name)));
    }

    fn reply(&mut self, reply: &Reply) {
        reply.events.iter().for_each(|event| self.event(event));
        reply.note.iter().for_each(|note| self.note(note));
    }

    fn event(&mut self, event: &Event) {
        self.count(event);
        match event {
            Event::Started { segment, .. } => self.count(segment),
            Event::Marked { mark, .. } => self.count(mark),
            Event::Wheel(event) => {
                self.count(event);
                if let WheelEvent::Spun { space, .. } = event {
                    self.count(space);
                }
            }
            _ => {}
        }
    }

    fn note(&mut self, note: &Note) {
        self.count(note);
        match note {
            Note::Hint(hint) => self.count(hint),
            Note::Refused(refusal) => {
                self.count(refusal);
                match refusal {
                    Refusal::Rule(refusal) => self.count(refusal),
                    Refusal::Puzzle(error) => self.count(error),
                    Refusal::Misfit { why, .. } => self.count(why),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn missing(&self) -> Vec<String> {
        self.wanted.difference(&self.reached).cloned().collect()
    }
}

#[test]
fn every_transcript_passes_and_is_complete() {
    for (path, transcript) in transcripts() {
        let result = replay(transcript.as_bytes()).unwrap();
        assert!(result.passed(), "{}: {result}", path.display());
        let mut blessed = String::new();
        bless(transcript.as_bytes(), &mut |text| blessed.push_str(text)).unwrap();
        assert_eq!(blessed, transcript, "{}", path.display());
    }
}

#[test]
fn every_event_and_refusal_is_reached() {
    let mut coverage = Coverage::default();
    for (_, transcript) in transcripts() {
        let mut reader = Reader::open(transcript.as_bytes()).unwrap();
        let (mut session, opening) = Session::start(header::read(&mut reader).unwrap().settings);
        coverage.reply(&opening);
        while let Some(line) = reader.next_marked().unwrap() {
            if line.mark.is_entry() {
                coverage.reply(&session.feed(&line.entry()));
            }
        }
    }
    assert_eq!(coverage.missing(), [""; 0]);
}

#[test]
fn an_event_does_not_cover_a_refusal_of_the_same_name() {
    let mut coverage = Coverage::default();
    coverage.event(&Event::LockedOut(0));
    coverage.note(&Note::Refused(engine::Refusal::SpinFirst.into()));
    let missing = coverage.missing();
    assert!(missing.contains(&path_of::<engine::Refusal>("LockedOut")));
    assert!(!missing.contains(&path_of::<Event>("LockedOut")));
}
