//! `hangwheel replay`.

mod case;
mod check;
mod comparison;
mod junit;
mod parallel;
mod program;
mod report;
mod search;

use std::path::PathBuf;

use crate::cli::failure::{Failure, shown};
use crate::cli::options::{LookOptions, ReplayArgs};
use program::Program;
use report::Reporter;

/// Only `--show` obeys the `look` that was chosen before the command.
pub fn run(args: &ReplayArgs, look: LookOptions) -> Result<(), Failure> {
    if let Some(path) = &args.junit {
        junit::check_target(path)?;
    }
    let mut report = Reporter::new(args);
    match check_all(args, look, &mut report) {
        Ok(()) => report.finish(),
        Err(failure) => Err(report.abandon(failure)),
    }
}

fn check_all(
    args: &ReplayArgs,
    look: LookOptions,
    report: &mut Reporter<'_>,
) -> Result<(), Failure> {
    let program = args.program.as_deref();
    let program = program.map(|command| Program::new(command, args));
    let program = program.transpose()?;
    let files = search::find(&args.paths)?;
    report.expect(files.len());
    if let Some(mut program) = program {
        // One at a time, since the program may use files or be slow when the machine is busy.
        for path in &files {
            let case = program.test(path)?;
            report.add(case);
        }
    } else if args.show {
        show_all(&files, args, look, report);
    } else {
        parallel::map_in_order(
            &files,
            |path| check::compare(path, args),
            // Only this thread writes files, so that Ctrl-C has just one to clean up.
            |mut case| {
                if case.needs_rewriting {
                    check::rewrite(&mut case, args);
                }
                report.add(case);
            },
        );
    }
    Ok(())
}

fn show_all(files: &[PathBuf], args: &ReplayArgs, look: LookOptions, report: &mut Reporter<'_>) {
    let has_titles = files.len() > 1;
    for path in files {
        if has_titles {
            report.print(&format!("==> {} <==\n", shown(path)));
        }
        let case = check::show(path, args, look, &mut |text| report.print(text));
        if has_titles {
            report.print("\n");
        }
        report.add(case);
    }
}
