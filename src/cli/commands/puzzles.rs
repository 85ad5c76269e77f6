//! `hangwheel puzzles`.

use crate::cli::failure::Failure;
use crate::cli::options::PuzzlesArgs;
use crate::cli::output::{Output, tell};
use crate::cli::pack_file;
use crate::library::{Filter, Pool};

pub fn run(args: &PuzzlesArgs) -> Result<(), Failure> {
    let pool = match &args.pack {
        Some(path) => pack_file::read(path, &args.reading, None, None)?.pool,
        None => Pool::everything(),
    };
    let filter = Filter {
        category: args.category.clone(),
        difficulty: args.difficulty,
    };
    let puzzles = pool
        .filtered(&filter)
        .map_err(Failure::unusable)?
        .into_puzzles();
    let mut out = Output::default();
    if args.categories {
        for (name, count) in Pool::categories(&puzzles) {
            out.print(&format!("{name}\t{count}\n"))?;
        }
    } else {
        for puzzle in &puzzles {
            let (category, clue) = (puzzle.category().unwrap_or(""), puzzle.clue().unwrap_or(""));
            out.text.extend([category, "\t", puzzle.text(), "\t", clue]);
            out.print("\n")?;
        }
    }
    out.flush()?;
    let plural = if puzzles.len() == 1 { "" } else { "s" };
    tell(format_args!("{} puzzle{plural}", puzzles.len()));
    Ok(())
}
