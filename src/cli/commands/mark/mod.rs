//! `hangwheel mark`.

mod submission;

use std::path::PathBuf;

use crate::cli::child::ProgramCommand;
use crate::cli::failure::{Failure, shown};
use crate::cli::files::{expand_wildcards, start_of_existing};
use crate::cli::options::MarkArgs;
use crate::cli::output::progress::Progress;
use crate::cli::output::{print_all, warn};
use crate::cli::save::replace::replace;
use crate::mark::{Guidance, Marks, Sheet, Verdict};
use submission::Submission;

pub fn run(args: &MarkArgs) -> Result<(), Failure> {
    let program = ProgramCommand::parse("--program", &args.program)?;
    let parse_build = |build| ProgramCommand::parse("--build", build);
    let build = args.build.as_deref().map(parse_build).transpose()?;
    let folders = folders(&args.folders)?;
    let guidance = Guidance {
        first: args.first.clone(),
        pattern: args.board.clone(),
    };
    let mut sheet = Sheet::new();
    if let Some(path) = &args.csv
        && !sheet.may_replace(&start_of_existing(path)?)
    {
        let why = "it is not a sheet as mark writes it, so it is left as it is";
        return Err(Failure::file(path, why));
    }
    let (mut progress, mut all_pass) = (Progress::start(), true);
    for (number, folder) in (1..).zip(&folders) {
        let mut on_turn = || progress.update(format_args!("marking {number} of {}", folders.len()));
        let submission = Submission::new(folder, &program, args.timeout, &mut on_turn);
        let marks = match submission.mark(build.as_ref(), &guidance) {
            Ok(marks) => marks,
            Err(cause) if args.folders.is_empty() => return Err(Failure::Unusable(cause)),
            Err(cause) => Marks::all(&Verdict::unknown(cause)),
        };
        progress.clear();
        all_pass &= marks.all_pass();
        report(args, &shown(folder), &marks, &mut sheet)?;
    }
    all_pass.then_some(()).ok_or(Failure::Silent(1))
}

/// The sheet is written after each folder, so that an interrupted run loses nothing.
fn report(args: &MarkArgs, folder: &str, marks: &Marks, sheet: &mut Sheet) -> Result<(), Failure> {
    let printed = print_all(match args.json {
        true => marks.json(folder),
        false if args.folders.is_empty() => marks.to_string(),
        false => format!("==> {folder} <==\n{marks}\n"),
    });
    if let Some(path) = &args.csv {
        sheet.add(folder, marks);
        replace(path, |out| out.write_all(sheet.text().as_bytes()))
            .map_err(|error| Failure::file(path, error))?;
    }
    match printed {
        // A closed pipe changes neither the sheet nor the status.
        Err(Failure::Silent(_)) => Ok(()),
        printed => printed,
    }
}

/// A `*` also matches loose files, such as the sheet of an earlier run, so those are passed over.
fn folders(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    if paths.is_empty() {
        return Ok(vec![".".into()]);
    }
    let mut folders = Vec::new();
    for path in paths.iter().flat_map(|path| expand_wildcards(path)) {
        match path.metadata() {
            Ok(about) if about.is_dir() => folders.push(path),
            Ok(_) => warn(shown(&path) + ": skipped, since it is not a folder"),
            Err(error) => return Err(Failure::file(&path, error)),
        }
    }
    match folders.is_empty() {
        true => Err(Failure::unusable("there is no folder to mark")),
        false => Ok(folders),
    }
}
