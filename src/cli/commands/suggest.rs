//! `hangwheel suggest`.

use std::io::{self, IsTerminal};
use std::path::Path;

use crate::cli::failure::Failure;
use crate::cli::options::{PackOptions, SuggestArgs};
use crate::cli::output::progress::Progress;
use crate::cli::output::{Output, print_all, tell, warn};
use crate::cli::pack_file;
use crate::present::suggestion::{advice, row};
use crate::session::MAX_LINE;
use crate::solver::{Query, QueryError, Solver, printed};
use crate::text::{LineReader, RawLine, clean, is_comment};

/// Keeps the solver within 512 MB. A text file that is small enough to be a pack has no more.
const MAX_LIST_CHARS: usize = 64 << 20;

#[derive(Debug, thiserror::Error)]
enum BadLine {
    #[error("it is longer than {MAX_LINE} bytes")]
    TooLong,
    #[error("it has more than a pattern, called letters and a category")]
    TooManyFields,
    #[error(transparent)]
    Query(#[from] QueryError),
}

pub fn run(args: &SuggestArgs) -> Result<(), Failure> {
    // For a stream this checks `--called`, before any line can be blamed for it.
    let query = args.query(args.pattern.as_deref().unwrap_or("_"), "", "");
    let query = query.map_err(Failure::unusable)?;
    let solver = match &args.words {
        Some(path) => read_words(path, &args.reading)?,
        None => Solver::english(),
    };
    match &args.pattern {
        Some(pattern) => {
            if !query.hides_letters() {
                warn("nothing is hidden; write _ for each hidden letter");
            } else if pattern.contains('_') && printed::is_spaced(pattern) {
                warn("each cell is read as a word; with _, put spaces only between words");
            }
            print_all(advice(&solver.suggest(&query)))
        }
        None => stream(args, &solver),
    }
}

fn read_words(path: &Path, options: &PackOptions) -> Result<Solver, Failure> {
    let pack = pack_file::read(path, options, None, None)?;
    let mut size = 0;
    let entries = pack.pool.puzzles().map(|puzzle| puzzle.text().to_owned());
    let solver = Solver::with_words(entries.take_while(|entry| {
        size += entry.chars().count() + "and ".len() * entry.matches('&').count();
        size <= MAX_LIST_CHARS
    }));
    if size > MAX_LIST_CHARS {
        let limit = format!("at most {MAX_LIST_CHARS} characters, counting & as \" and \"");
        return Err(Failure::file(path, format!("a word list may have {limit}")));
    }
    Ok(solver)
}

impl SuggestArgs {
    /// A line's letters add to `--called`, and its category overrules `--category`.
    fn query(&self, pattern: &str, called: &str, category: &str) -> Result<Query, QueryError> {
        let category = if clean(category).is_empty() {
            &self.category
        } else {
            category
        };
        let query =
            Query::from_printed(pattern, &[called, &self.called].concat())?.with_category(category);
        Ok(match self.lives {
            Some(lives) => query.with_lives(lives),
            None => query,
        })
    }

    /// `None` for a blank line or a comment.
    fn parse(&self, line: &RawLine) -> Result<Option<Query>, BadLine> {
        let RawLine::Text(line) = line else {
            return Err(BadLine::TooLong);
        };
        let whole = clean(line);
        if whole.is_empty() || is_comment(&whole) {
            return Ok(None);
        }
        let mut fields = line.split('\t');
        let [pattern, called, category] = std::array::from_fn(|_| fields.next().unwrap_or(""));
        if fields.any(|field| !clean(field).is_empty()) {
            return Err(BadLine::TooManyFields);
        }
        Ok(Some(self.query(pattern, called, category)?))
    }
}

/// Every line in gets one line out, so that the two can be pasted side by side.
fn stream(args: &SuggestArgs, solver: &Solver) -> Result<(), Failure> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        tell("Enter a board on each line, such as h_ll_. End the input to stop.");
    }
    // At a terminal the answers show the progress themselves.
    let is_watched = io::stdout().is_terminal();
    let mut lines = LineReader::new(io::stdin().lock(), MAX_LINE);
    let (mut out, mut progress) = (Output::default(), Progress::start());
    let mut is_first = true;
    loop {
        if is_watched || lines.may_wait() {
            out.flush()?;
        }
        let query = match lines.next_line() {
            Ok(Some(line)) => {
                if std::mem::take(&mut is_first) && looks_like_csv(&line) {
                    warn("line 1 is read as one pattern; only tabs separate the fields");
                }
                args.parse(&line)
            }
            Ok(None) => return out.flush(),
            Err(error) => return out.flush().and(Err(Failure::reading(error))),
        };
        match query {
            Ok(Some(query)) => out.print(&row(&solver.suggest(&query)))?,
            Ok(None) => out.print("\t\n")?,
            Err(cause) => {
                progress.clear();
                warn(format_args!("line {}: {cause}", lines.number()));
                out.print("\t\n")?;
            }
        }
        if !is_typed && !is_watched {
            progress.update(format_args!("{} boards", lines.number()));
        }
    }
}

/// In a puzzle, a space follows a comma or a semicolon.
fn looks_like_csv(line: &RawLine) -> bool {
    let is_field = |after: &str| after.is_empty() || after.starts_with(char::is_alphabetic);
    matches!(line, RawLine::Text(line) if !line.contains('\t') && line.split([',', ';']).skip(1).any(is_field))
}
