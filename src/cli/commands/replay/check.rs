//! Compares, blesses or shows one transcript.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

use super::case::{Case, Remedy, Verdict};
use crate::cli::failure::shown;
use crate::cli::files;
use crate::cli::options::{LookOptions, ReplayArgs};
use crate::cli::save::replace::replace;
use crate::text::decode;
use crate::transcript::{self, Decisions, Goal, Replay, ReplayStop, TranscriptLook};

const BYTE_ORDER_MARK: &str = "\u{feff}";

fn decisions(args: &ReplayArgs) -> Decisions {
    match args.redecide {
        true => Decisions::Fresh,
        false => Decisions::Stored,
    }
}

/// Opens a transcript. One that is to be blessed is read twice, which a pipe does not allow.
pub fn open(path: &Path, args: &ReplayArgs) -> io::Result<File> {
    if args.bless && !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("only a regular file can be blessed"));
    }
    File::open(path)
}

fn play(path: &Path, goal: Goal<'_>, args: &ReplayArgs) -> Result<Replay, Box<dyn Error>> {
    Ok(transcript::play(open(path, args)?, goal, decisions(args))?)
}

/// Writes nothing. Under `--bless` it finds out whether [`rewrite`] should follow.
pub fn compare<'a>(path: &'a Path, args: &ReplayArgs) -> Case<'a> {
    let mut case = Case::start(path);
    let goal = match args.bless {
        true => Goal::Bless(&mut |_| {}),
        false => Goal::Compare,
    };
    match play(path, goal, args) {
        Ok(replay) => judge(&mut case, &replay, args),
        Err(cause) => case.unusable(cause),
    }
    case.end()
}

fn judge(case: &mut Case<'_>, replay: &Replay, args: &ReplayArgs) {
    if args.bless || args.strict {
        add_doubts(case, replay, args.strict);
    }
    if replay.passed() {
        return;
    }
    let place = case.place();
    match (args.bless, replay.stop(), case.verdict) {
        (true, None, Verdict::Passed) => {
            case.needs_rewriting = true;
            return;
        }
        (true, Some(_), _) => case.fail_with(&replay.why_stopped(&place)),
        _ => case.fail_with(&replay.differences(&place)),
    }
    case.remedy = match replay.stop() {
        Some(ReplayStop::LeftOver) => None,
        None if args.strict && replay.has_mistake() => Some(Remedy::CorrectByHand),
        Some(ReplayStop::UnfitDecision) => Some(Remedy::RedecideAndBless),
        _ if args.redecide => Some(Remedy::RedecideAndBless),
        Some(ReplayStop::MissingDecision) | None => Some(Remedy::Bless),
    };
}

/// Doubts are warnings, or under `--strict` a failure.
pub fn add_doubts(case: &mut Case<'_>, replay: &Replay, strict: bool) {
    let doubts = replay.doubts(&case.place(), if strict { "error" } else { "warning" });
    if strict && !doubts.is_empty() {
        case.verdict = case.verdict.max(Verdict::Failed);
    }
    case.err += &doubts;
}

pub fn rewrite(case: &mut Case<'_>, args: &ReplayArgs) {
    rewrite_with(case, |file, write| {
        let replay = transcript::play(file, Goal::Bless(write), decisions(args))?;
        match replay.stop() {
            Some(_) => Err("it changed while it was being blessed".into()),
            None => Ok(replay),
        }
    });
}

/// Replaces the transcript with what `bless` writes, and keeps the file's line endings.
pub fn rewrite_with(
    case: &mut Case<'_>,
    bless: impl FnOnce(File, &mut dyn FnMut(&str)) -> Result<Replay, Box<dyn Error>>,
) {
    let rewritten = replace::<_, Box<dyn Error>>(case.path, |out| {
        // Opened in here so that it is closed before the rename, as Windows requires.
        let mut file = File::open(case.path)?;
        let (mark, ending) = mark_and_line_ending(&mut file)?;
        let mut written = out.write_all(mark.as_bytes());
        let replay = bless(file, &mut |text| {
            if written.is_ok() {
                written = out.write_all(text.replace('\n', ending).as_bytes());
            }
        })?;
        written?;
        Ok(replay)
    });
    match rewritten {
        Ok(replay) => {
            case.out += &replay.changes(&case.place());
            case.out += &format!("blessed {}\n", shown(case.path));
        }
        Err(cause) => case.unusable(cause),
    }
}

/// The file's UTF-8 byte-order mark, if it has one, and the ending of its first line.
fn mark_and_line_ending(file: &mut File) -> io::Result<(&'static str, &'static str)> {
    let start = files::read_start(&*file)?;
    file.rewind()?;
    let has_mark = start.starts_with(BYTE_ORDER_MARK.as_bytes());
    let start = decode(start).text;
    let ending = match start.find(['\r', '\n']).map(|at| &start.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    Ok((if has_mark { BYTE_ORDER_MARK } else { "" }, ending))
}

/// Hands `print` the dialogue. Anything else is for standard error.
pub fn show<'a>(
    path: &'a Path,
    args: &ReplayArgs,
    look: LookOptions,
    print: &mut dyn FnMut(&str),
) -> Case<'a> {
    let mut case = Case::start(path);
    let look = match (look.screen_reader, look.plain) {
        (true, _) => Some(TranscriptLook::ScreenReader),
        (_, true) => Some(TranscriptLook::Plain),
        _ => None,
    };
    match play(path, Goal::Show(print, look), args) {
        Ok(replay) => {
            case.fail_with(&replay.why_stopped(&case.place()));
            case.err = std::mem::take(&mut case.out);
            if args.strict {
                add_doubts(&mut case, &replay, true);
            }
        }
        Err(cause) => case.unusable(cause),
    }
    case.end()
}
