//! `hangwheel replay`.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::cli::failure::Failure;
use crate::cli::failure::shown;
use crate::cli::options::ReplayArgs;
use crate::cli::output::progress::Progress;
use crate::cli::output::{Output, tell, warn};
use crate::transcript::{self, Replay};

pub fn run(args: &ReplayArgs) -> Result<(), Failure> {
    let mut files = Vec::new();
    for path in &args.paths {
        let before = files.len();
        collect(path, &mut files)?;
        if files.len() == before {
            return Err(Failure::Strict(format!(
                "{}: no *.transcript file is in it",
                shown(path)
            )));
        }
    }
    let (mut out, mut progress) = (Output::default(), Progress::start());
    let (mut failed, mut status) = (0, 0);
    for (done, path) in files.iter().enumerate() {
        let result = if args.show {
            show(path, files.len() > 1, &mut out)?
        } else {
            progress.update(format_args!("{done} of {} transcripts", files.len()));
            if args.bless {
                bless(path, &mut out)
            } else {
                compare(path)
            }
        };
        let mut diff = String::new();
        match &result {
            Ok(replay) if replay.passed() && out.text.is_empty() => continue,
            // Writing to a string cannot fail.
            Ok(replay) => _ = replay.write_diff(&mut diff, &format!("{}:", shown(path))),
            Err(_) => {}
        }
        progress.clear();
        out.print(if args.show { "" } else { &diff })?;
        out.flush()?;
        match result {
            Ok(replay) if replay.passed() => continue,
            Ok(_) if args.show => tell(diff),
            Ok(_) => {}
            Err(cause) => {
                warn(format_args!("{}: {cause}", shown(path)));
                status = 2;
            }
        }
        status = status.max(1);
        failed += 1;
    }
    progress.clear();
    if !args.show {
        out.print(&format!(
            "{} passed, {failed} failed\n",
            files.len() - failed
        ))?;
    }
    out.flush()?;
    if status == 0 {
        Ok(())
    } else {
        Err(Failure::Silent(status))
    }
}

/// A file is taken whatever its name. Links to folders are followed only when named, so no search loops.
fn collect(path: &Path, files: &mut Vec<PathBuf>) -> Result<(), Failure> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let entries = fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| Failure::file(path, error))?;
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            collect(&path, files)?;
        } else if path
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case("transcript"))
        {
            files.push(path);
        }
    }
    Ok(())
}

/// What became of one file. An error fails that file and not the run.
type Checked = Result<Replay, Box<dyn std::error::Error>>;

fn compare(path: &Path) -> Checked {
    Ok(transcript::replay(File::open(path)?)?)
}

/// A first pass finds whether the file plays and would change, and only then does a second write.
fn bless(path: &Path, out: &mut Output) -> Checked {
    if !fs::metadata(path)?.is_file() {
        return Err("only a regular file can be blessed".into());
    }
    let mut stored = BufReader::new(File::open(path)?)
        .bytes()
        .map_while(Result::ok);
    let mut same = true;
    let mut compare = |text: &str| same &= stored.by_ref().take(text.len()).eq(text.bytes());
    let replay = transcript::bless(File::open(path)?, &mut compare)?.unmended();
    if replay.passed() && !(same && stored.next().is_none()) {
        let mut file = BufWriter::new(AtomicWriteFile::open(fs::canonicalize(path)?)?);
        let mut written = Ok(());
        transcript::bless(File::open(path)?, &mut |text| {
            if written.is_ok() {
                written = file.write_all(text.as_bytes());
            }
        })?;
        written?;
        file.into_inner()?.commit()?;
        out.text += &format!("blessed {}\n", shown(path));
    }
    Ok(replay)
}

fn show(path: &Path, titled: bool, out: &mut Output) -> Result<Checked, Failure> {
    if titled {
        out.print(&format!("==> {} <==\n", shown(path)))?;
    }
    let mut written = Ok(());
    let mut print = |text: &str| {
        if written.is_ok() {
            written = out.print(text);
        }
    };
    let played = File::open(path)
        .map_err(Into::into)
        .and_then(|file| Ok(transcript::show(file, &mut print)?.unmended()));
    written?;
    out.print(if titled { "\n" } else { "" })?;
    Ok(played)
}
