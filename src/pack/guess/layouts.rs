//! Lists the ways to give roles to a table's columns.

use super::table::Table;
use crate::pack::Role::{Category, Clue, More, Puzzle, Skip};
use crate::pack::names::{self, Name};
use crate::pack::scale::MOST;
use crate::pack::{Columns, Options, Role};

/// Roles are tried on this many columns of text.
const MAX_TRIED: usize = 5;

pub fn layouts(table: &Table<'_>, options: &Options) -> Vec<Columns> {
    let listing = Columns::of(&[Category, Puzzle, Clue], false);
    let is_guess = options.separator.is_none();
    match &options.columns {
        Some(columns) if table.split.is_listing() && *columns != listing => Vec::new(),
        Some(columns) if columns.puzzle() >= table.width.max(1) => Vec::new(),
        Some(columns) if is_guess && !is_meant(table, columns) => Vec::new(),
        Some(columns) => vec![columns.clone()],
        None if table.split.is_verbatim => vec![listing],
        None if table.width <= 1 && table.header.is_none() || table.rows.is_empty() => {
            vec![Columns::of(&[Puzzle], false)]
        }
        None if table.split.is_first_space() => vec![Columns::of(&[Puzzle, Clue], false)],
        None if table.split.mark == " " && is_guess && !table.is_quoted() => {
            vec![Columns::of(&[Puzzle], true)]
        }
        None => by_names(table).unwrap_or_else(|| by_values(table)),
    }
}

/// Whether someone who names `columns` and no separator may mean this cut. Who names one column
/// does not mean the lines to be cut at punctuation.
fn is_meant(table: &Table<'_>, columns: &Columns) -> bool {
    let is_one = columns.roles.len() == 1 && !columns.repeats;
    let is_clear = table.is_tight || matches!(table.split.mark, "" | "\t" | "|");
    table.header.is_some() || !table.split.is_unusual() && (is_clear || !is_one)
}

/// The columns that have one of `names`, in the order of `names`.
fn called(table: &Table<'_>, names: &[Name]) -> Vec<usize> {
    let with = |name: &Name| {
        let name = Some(*name);
        (0..table.width).filter(move |&column| table.names[column] == name)
    };
    names.iter().flat_map(with).collect()
}

fn named_category(table: &Table<'_>) -> Option<usize> {
    called(table, &[Name::Category, Name::Kind])
        .first()
        .copied()
}

fn named_clue(table: &Table<'_>, puzzle: usize) -> Option<usize> {
    let clues = called(table, &[Name::Clue, Name::Definition, Name::Sentence]);
    clues.into_iter().find(|&column| column != puzzle)
}

/// A header that names the puzzles' column leaves little to try.
fn by_names(table: &Table<'_>) -> Option<Vec<Columns>> {
    let mut puzzles = called(table, &[Name::Answer, Name::Puzzle, Name::Phrase]);
    // A column that is headed `Spelling` may hold phonetics.
    if puzzles.iter().any(|&c| table.profile(c).wording >= MOST) {
        puzzles.retain(|&c| table.profile(c).wording >= MOST);
    }
    if puzzles.is_empty() {
        let column = *called(table, &[Name::Sentence, Name::Label]).first()?;
        // After the columns of two languages, a sentence is an example.
        let languages = Vec::from_iter((0..column).filter(|&c| names::is_language(table.title(c))));
        let playable = languages.iter().find(|&&c| table.profile(c).foreign < MOST);
        puzzles.push(*playable.filter(|_| languages.len() > 1).unwrap_or(&column));
    }
    // For want of a named clue, a translation serves, or else any text that varies.
    let unnamed = || {
        table
            .texts()
            .filter(|&column| table.names[column].is_none())
    };
    let varies = |&c: &usize| table.profile(c).distinct * 2 > table.rows.len();
    let translation = unnamed().find(|&column| names::is_language(table.title(column)));
    let translation = translation.or_else(|| unnamed().find(varies));
    let category = named_category(table);
    let single = |&puzzle: &usize| {
        let clue = named_clue(table, puzzle).or(translation.filter(|&c| c != puzzle));
        layout(&[puzzle], Puzzle, category, clue)
    };
    let mut found: Vec<_> = puzzles.iter().take(MAX_TRIED).map(single).collect();
    found.extend((puzzles.len() > 1).then(|| layout(&puzzles, Puzzle, category, None)));
    let is_pair = table.width == 2 && category == Some(0);
    found.extend(is_pair.then(|| Columns::of(&[Category, Puzzle], true)));
    Some(found)
}

fn by_values(table: &Table<'_>) -> Vec<Columns> {
    let is_unnamed = |&column: &usize| table.names[column].is_none();
    let mut free: Vec<_> = table.texts().filter(is_unnamed).collect();
    if free.is_empty() {
        free.extend((0..table.profiles.len()).filter(is_unnamed));
        free.retain(|&column| table.profile(column).lettered > MOST);
    }
    let tried = &free[..free.len().min(MAX_TRIED)];
    let choices = |named: Option<usize>| match named {
        Some(_) => vec![named],
        None => tried.iter().copied().map(Some).chain([None]).collect(),
    };
    let (mut found, named) = (Vec::new(), named_category(table));
    for &puzzle in tried {
        for category in choices(named).into_iter().filter(|&c| c != Some(puzzle)) {
            let is_left = |column: usize| column != puzzle && Some(column) != category;
            for clue in choices(named_clue(table, puzzle)) {
                // There is no clue only if no column of text is left for it.
                if clue.map_or(!free.iter().copied().any(is_left), is_left) {
                    found.push(layout(&[puzzle], Puzzle, category, clue));
                }
            }
        }
    }
    // The columns may all hold puzzles, or the lines of one puzzle, after a category or without.
    let is_playable = table.profiles.iter().all(|column| column.foreign < MOST);
    let ([first, rest @ .., last], 1, true) = (&free[..], table.split.height, is_playable) else {
        return found;
    };
    let mut add = |columns: &[usize], later, category| {
        let mut columns = layout(columns, later, category, None);
        columns.repeats = last + 1 == table.profiles.len();
        while columns.repeats && columns.roles.ends_with(&[later, later]) {
            columns.roles.pop();
        }
        found.push(columns);
    };
    let may_be_board = table.split.is_table() && !table.split.is_exact;
    for later in [Puzzle, More] {
        if later == Puzzle || may_be_board {
            add(&free, later, named);
            if named.is_none() && (!rest.is_empty() || later == Puzzle && table.width == 2) {
                add(&free[1..], later, Some(*first));
            }
        }
    }
    found
}

/// The first of `puzzles` is the puzzle, and the others have the role `later`.
fn layout(puzzles: &[usize], later: Role, category: Option<usize>, clue: Option<usize>) -> Columns {
    let role = |column: usize| match puzzles.iter().position(|&other| other == column) {
        Some(0) => Puzzle,
        Some(_) => later,
        None if category == Some(column) => Category,
        None if clue == Some(column) => Clue,
        None => Skip,
    };
    let last = puzzles.iter().copied().max().max(category).max(clue);
    Columns::of(&Vec::from_iter((0..=last.unwrap_or(0)).map(role)), false)
}
