//! `hangwheel puzzles`.

use std::io::{self, IsTerminal};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::options::{LookOptions, PlayOptions, PuzzlesArgs};
use crate::cli::output::{Output, tell};
use crate::cli::pack_file;
use crate::engine::Language;
use crate::library::{Filter, Library, Pool, categories};
use crate::pack::{write_csv_header, write_csv_row};

pub fn run(args: &PuzzlesArgs, look: LookOptions) -> Result<(), Failure> {
    let filter = Filter {
        category: args.category.clone(),
        difficulty: args.difficulty,
    };
    let mut notes = Vec::new();
    let pool = match &args.pack {
        Some(path) => {
            let language = args.language.and_then(Language::code);
            let is_watched = !look.plain && io::stdin().is_terminal() && io::stdout().is_terminal();
            let open = || Console::open(&PlayOptions::default(), None);
            let mut console = is_watched.then(open).transpose()?;
            let pack = pack_file::read(path, &args.reading, language, console.as_mut())?;
            if let Some(console) = &mut console {
                console.out.flush()?;
            }
            notes = pack.untold;
            pack.pool.filtered(&filter)
        }
        None => {
            let for_people = io::stdout().is_terminal().then_some(Library::Second);
            Pool::everything(args.library.or(for_people).unwrap_or_default(), &filter)
        }
    };
    let puzzles = pool.map_err(Failure::unusable)?.into_list();
    let mut out = Output::default();
    if args.categories {
        start_table(&mut out, args.csv, &["category", "puzzles"]);
        for (name, count) in categories(&puzzles) {
            print_row(&mut out, args.csv, &[name, &count.to_string()])?;
        }
    } else {
        start_table(&mut out, args.csv, &["category", "puzzle", "clue"]);
        for row in puzzles.rows() {
            print_row(&mut out, args.csv, &[row.category, row.text, row.clue])?;
        }
    }
    out.flush()?;
    if let Some(path) = &args.pack {
        pack_file::tell(path, &notes);
    }
    let plural = if puzzles.len() == 1 { "" } else { "s" };
    tell(format_args!("{} puzzle{plural}", puzzles.len()));
    Ok(())
}

fn start_table(out: &mut Output, csv: bool, names: &[&str]) {
    if csv {
        write_csv_header(&mut out.text, names);
    }
}

fn print_row(out: &mut Output, csv: bool, cells: &[&str]) -> Result<(), Failure> {
    if csv {
        write_csv_row(&mut out.text, cells);
    } else {
        out.text.extend([&cells.join("\t"), "\n"]);
    }
    out.print("")
}
