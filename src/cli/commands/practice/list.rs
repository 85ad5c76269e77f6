//! Reads the word list of a lesson, and takes the side and the part that are wanted.

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::cli::options::PracticeArgs;
use crate::cli::output::warn;
use crate::cli::pack_file::{self, PackFile};
use crate::engine::{Language, Puzzle};
use crate::library::{Filter, Pool};
use crate::present::words::counted;
use crate::vocabulary::other_side;

/// Every word is compared with the history, which must be possible in 512 MB.
const MAX_WORDS: usize = 1_000_000;
const MAX_CONTEXT: usize = 50_000;

pub struct List {
    /// The part to practise, in the file's order.
    pub words: Vec<Puzzle>,
    /// The start of the whole file, which shows its synonyms and its use of capitals.
    pub context: Vec<Puzzle>,
    /// The language that the file gives for these words.
    pub declared: Option<Language>,
}

pub fn read(args: &PracticeArgs, console: &mut Console) -> Result<PackFile, Failure> {
    // With `--reverse`, the language is the clues'.
    let language = args.language.filter(|_| !args.reverse);
    let asker = args.options.allows_questions().then_some(console);
    pack_file::read(
        &args.pack,
        &args.reading,
        language.and_then(Language::code),
        asker,
    )
}

impl List {
    pub fn select(file: PackFile, args: &PracticeArgs) -> Result<Self, Failure> {
        let (pool, declared) = match args.reverse {
            true => (reversed(file.pool, args)?, None),
            false => (file.pool, file.language),
        };
        let context = pool.puzzles().take(MAX_CONTEXT).collect();
        let filter = Filter {
            category: args.words.category.clone(),
            difficulty: args.words.difficulty,
        };
        let pool = pool.filtered(&filter).map_err(Failure::unusable)?;
        let words: Vec<_> = pool.puzzles().take(MAX_WORDS + 1).collect();
        if words.len() > MAX_WORDS {
            let advice = "split it, or choose a part with --category";
            let cause = format!("a list for practice has at most {MAX_WORDS} words; {advice}");
            return Err(Failure::file(&args.pack, cause));
        }
        Ok(Self {
            words,
            context,
            declared: declared.and_then(|code| Language::named(&code).ok()),
        })
    }
}

fn reversed(pool: Pool, args: &PracticeArgs) -> Result<Pool, Failure> {
    let other: Pool = pool
        .puzzles()
        .filter_map(|word| other_side(&word))
        .collect();
    let (all, kept) = (pool.puzzles().count(), other.puzzles().count());
    if kept == 0 {
        let why = "--reverse asks for the clues, and this list has none that can be played";
        return Err(Failure::file(&args.pack, why));
    }
    if kept < all {
        let words = counted((all - kept) as u64, "word");
        warn(format_args!(
            "{}: left out {words} with no other side",
            shown(&args.pack)
        ));
    }
    Ok(other)
}
