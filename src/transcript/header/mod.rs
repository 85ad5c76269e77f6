//! The `key: value` lines that hold a game's settings.

mod framing;
mod parser;
mod writer;

use std::io::Read;

use super::TranscriptError;
use super::reader::{DIVIDER, FIRST_LINE, Reader};
use crate::engine::Puzzle;
use crate::library::PoolError;
use crate::session::Settings;
use crate::setup::{GameKind, RequestError, Source};
use crate::text::clean;
pub use framing::TranscriptLook;
pub(super) use framing::{Command, Framing, is_false_daily};
use parser::Parser;
use writer::KeyWriter;
pub(super) use writer::write;

const REPEATABLE: [&str; 9] = [
    "puzzle", "drawn", "word", "category", "clue", "form", "synonym", "player", "bot",
];
const HANGMAN_ONLY: [&str; 6] = ["lesson", "classic", "lives", "evil", "word", "picture"];
const WHEEL_ONLY: [&str; 5] = ["wheel", "vowel-cost", "tv", "spins", "par"];
/// The keys that `game: daily` allows, since the date decides all the rest.
const DAILY_KEYS: [&str; 3] = ["game", "date", "look"];
const DATE_WITH_DAILY: &str = ": a date and game: daily go together, and decide all the rules";

pub(super) struct Header {
    pub settings: Settings,
    pub framing: Framing,
    /// The header as it was written, with whatever was filled in, so that it is self-contained.
    pub completed: String,
    pub keys: GivenKeys,
}

pub(super) fn read<R: Read>(reader: &mut Reader<R>) -> Result<Header, TranscriptError> {
    let (mut parser, mut keys) = (Parser::default(), GivenKeys::default());
    let mut completed = format!("{FIRST_LINE}\n");
    loop {
        let Some(raw) = reader.next_text()? else {
            return Err(reader.fault(format_args!("the header ends without a {DIVIDER} line")));
        };
        let line = clean(&raw);
        if line == DIVIDER {
            break;
        }
        completed.extend([&raw, "\n"]);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((key, value)) = line.split_once(':') else {
            return Err(reader.fault(format_args!("expected key: value, or {DIVIDER}")));
        };
        let key = key.trim_end().to_ascii_lowercase();
        (parser.take(&key, value.trim_start())).map_err(|cause| reader.fault(cause))?;
        if !keys.has(&key) {
            keys.0.push((key, reader.number()));
        } else if !REPEATABLE.contains(&key.as_str()) {
            return Err(reader.fault(format_args!("{key} is given twice")));
        }
    }
    let (framing, divider) = (parser.framing, reader.number());
    let settings = if framing.command == Some(Command::Daily) {
        keys.refuse(|key| !DAILY_KEYS.contains(&key), DATE_WITH_DAILY)?;
        let date = (parser.date).ok_or_else(|| reader.fault("game: daily needs a date key"))?;
        framing::daily(parser.request.game, &date).map_err(|why| reader.fault(why))?
    } else {
        keys.refuse(|key| key == "date", DATE_WITH_DAILY)?;
        resolve(parser, &keys, divider, KeyWriter(&mut completed))?
    };
    completed.extend([DIVIDER, "\n"]);
    Ok(Header {
        settings,
        framing,
        completed,
        keys,
    })
}

/// Makes the settings of a game that is not a daily one, and writes the keys that were filled in.
fn resolve(
    parser: Parser,
    keys: &GivenKeys,
    divider: u64,
    mut out: KeyWriter<'_>,
) -> Result<Settings, TranscriptError> {
    let (mut request, fault) = (parser.request, |cause| TranscriptError::new(divider, cause));
    if parser.framing.command == Some(Command::Practice) {
        if request.given.is_empty() {
            return Err(fault("game: practice needs a puzzle key for each word"));
        }
        framing::complete_lesson(&mut request, |key| keys.has(key));
    }
    // A header with none of these rules may be an old saved game's, whose puzzles must stay as they are.
    if request.forgiving || request.language.is_some() || request.programme.is_own_game() {
        for list in [&mut request.given, &mut request.drawn, &mut request.words] {
            *list = list.drain(..).map(Puzzle::spelt_out).collect();
        }
    }
    if request.library.is_some() {
        request.source.get_or_insert(Source::Draw);
    }
    if !keys.has("game") {
        return Err(fault("the header has no game key"));
    }
    let foreign: &[&str] = match request.game {
        GameKind::Hangman => &WHEEL_ONLY,
        GameKind::Wheel => &HANGMAN_ONLY,
    };
    keys.refuse(|key| foreign.contains(&key), " belongs to the other game")?;
    let listed = request.listed();
    let settings = request.resolve().map_err(|cause| {
        let culprit = match cause {
            RequestError::NotOnWheel(_) => "spins",
            RequestError::Pool(PoolError::NoneAtLevel(_)) => "difficulty",
            RequestError::Pool(_) => "category",
            RequestError::LessonConflict => "lesson",
            _ => "rounds",
        };
        TranscriptError::new(keys.line_of(culprit).unwrap_or(divider), cause)
    })?;
    out.seed_and_wheel(&settings, |key| !keys.has(key));
    out.puzzles("drawn", settings.puzzles.get(listed..).unwrap_or_default());
    if !keys.has("word") {
        out.words(&settings);
    }
    Ok(settings)
}

/// Each key that a header has, and the line on which it first comes.
#[derive(Default)]
pub(super) struct GivenKeys(Vec<(String, u64)>);

impl GivenKeys {
    pub fn line_of(&self, key: &str) -> Option<u64> {
        (self.0.iter()).find_map(|(own, line)| (own == key).then_some(*line))
    }

    fn has(&self, key: &str) -> bool {
        self.line_of(key).is_some()
    }

    /// Fails at the first key that `is_wrong`, with `why` after its name.
    fn refuse(&self, is_wrong: impl Fn(&str) -> bool, why: &str) -> Result<(), TranscriptError> {
        match self.0.iter().find(|(key, _)| is_wrong(key)) {
            Some((key, line)) => Err(TranscriptError::new(*line, format_args!("{key}{why}"))),
            None => Ok(()),
        }
    }
}
