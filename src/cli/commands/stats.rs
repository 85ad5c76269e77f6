//! `hangwheel stats`.

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::cli::history;
use crate::cli::options::{LookOptions, PlayOptions, StatsArgs};
use crate::cli::output::{print_all, warn};
use crate::history::stats::Stats;
use crate::present::{Page, json, stats};

pub fn run(args: &StatsArgs, look: LookOptions) -> Result<(), Failure> {
    let history = history::read()?;
    let damaged: Vec<usize> = history.damaged_lines().collect();
    if let (Some(first), Ok(path)) = (damaged.first(), history::path()) {
        let which = match damaged.len() - 1 {
            0 => format!("line {first} is"),
            more => format!("line {first} and {more} more are"),
        };
        warn(format_args!(
            "{}: {which} damaged, and not counted",
            shown(&path)
        ));
    }
    let totals = Stats::of(&history, history::today());
    if args.json {
        return print_all(json::stats(&totals));
    }
    let mut options = PlayOptions {
        plain: args.plain,
        screen_reader: args.screen_reader,
        color: args.color,
        ..PlayOptions::default()
    };
    look.apply(&mut options);
    // Statistics never fill the window.
    options.big = false;
    let (mut console, mut page) = (Console::open(&options, None)?, Page::default());
    stats::stats(&mut page, &totals, console.look());
    console.show(&page);
    console.out.flush()
}
