//! Rates how much a reading's result looks like puzzles, categories and clues.
//!
//! A clean list with one puzzle on each line gets 0 points. Each sign adds its weight times the
//! share of rows that show it. The weights were set on the files in `tests/packs`, where a sign
//! that settles the matter alone is worth 1 or more, and a hint about 0.4.

use super::options::{Columns, Role};
use super::profile::{Profile, count, share};
use super::table::Table;
use super::{header, names};

/// A reading within this many points of the best is a doubt.
pub const CLOSE: f64 = 0.5;

pub fn score(table: &Table<'_>, columns: &Columns) -> f64 {
    let signs = Signs { table, columns };
    let header = table.header_points.unwrap_or(0.0).max(0.0);
    header + signs.separator() + signs.puzzles() + signs.category() + signs.clue() - signs.lost()
}

fn when(condition: bool) -> f64 {
    f64::from(condition)
}

struct Signs<'a> {
    table: &'a Table<'a>,
    columns: &'a Columns,
}

impl Signs<'_> {
    /// Whether the separator is meant as one, rather than as punctuation.
    fn separator(&self) -> f64 {
        let (table, rows) = (self.table, self.table.rows.len());
        let cut_rows = count(&table.rows, |row| row.cells.len() > 1);
        let cut = 1.0 - share(rows - cut_rows, rows);
        // Punctuation becomes a pattern only if nearly every line has it, and there are several.
        let chance = share(1, cut_rows);
        let pattern = cut.powi(4) * (1.0 - chance);
        match table.split.mark {
            // This program's own output, which an empty category or clue all but proves.
            _ if table.split.is_verbatim => {
                let (categories, clues) = (table.profile(0).filled, table.profile(2).filled);
                1.8 + 0.7 * when(categories.min(clues) < rows)
                    + 1.4 * when(categories < rows || clues == 0)
            }
            // Fields on successive lines must differ in kind.
            _ if table.split.height > 1 => {
                let differs =
                    |of: fn(&Profile) -> f64| self.most(|p| (of(p) - of(self.puzzle())).abs());
                let case = differs(|p| p.lower).max(differs(|p| p.capitals));
                let look = case.max(differs(|p| p.foreign)).powi(2) * pattern;
                let contrast = look.max(self.definitions().powi(2));
                0.9 * contrast + 0.35 * when(table.has_gaps) + 5.0 * when(table.is_labelled)
                    - 0.7
                    - chance
            }
            // Who names several columns means the lines to be cut.
            "" => -3.0 * when(self.columns.roles.len() > table.width.max(1)),
            "\t" => 1.3 * cut,
            " " if rows == 1 && table.width > 5 => -0.5,
            " " => -1.45 - 0.3 * when(rows < 3 && table.width < 6),
            ":" | " - " | "=" => 2.0 * pattern - 0.7,
            "(" => 1.2 * pattern - 0.8,
            "/" if table.is_tight => 1.3 * cut * cut - 1.0,
            mark @ ("," | ";") if !table.is_tight => {
                let has_details = table
                    .profiles
                    .iter()
                    .any(|p| p.wording < 0.5 && p.filled > 2);
                let is_data = when(has_details && table.texts().count() > 1);
                let rarity = if mark == ";" { 1.35 } else { 0.6 };
                pattern * (rarity + 0.55 * self.puzzle().lower + is_data) + cut - 1.85
            }
            "," => 1.7 * cut - 1.1,
            ";" | "|" => 1.8 * cut - 1.1,
            _ => 2.6 * cut - 1.2,
        }
    }

    fn puzzles(&self) -> f64 {
        let (table, puzzle) = (self.table, self.puzzle());
        // Rows of many lengths, with several words to a cell, are lines on a board.
        let broken = self.raggedness() * self.mean(|p| (p.length - 1.0).clamp(0.0, 1.0)).sqrt();
        let missing = 1.0 - share(puzzle.filled, table.rows.len());
        if let Some(name @ Some(_)) = table.names.get(self.columns.puzzle()) {
            let are_many = count(&table.names, |other| other == name) > 2;
            when(self.columns.is_grid()) * if are_many { 0.6 } else { -0.4 }
        } else if self.columns.splits_lists(table.width) {
            2.5 * puzzle.listed - when(puzzle.listed <= 0.4)
        } else if self.columns.place(Role::More).is_some() {
            let unfinished = (self.mean(|p| p.unfinished) * 6.0).min(1.0);
            2.8 * broken + 0.8 * unfinished + 0.4 * self.mean(|p| p.capitals) - 2.0 * missing - 1.1
        } else if self.columns.is_grid() {
            self.grid() - 0.8 * broken
        } else {
            self.single() - 2.0 * missing
        }
    }

    /// Puzzles are playable, different from each other, and shorter than their clues.
    fn single(&self) -> f64 {
        let (table, puzzle, at) = (self.table, self.puzzle(), self.columns.puzzle());
        let others = || self.texts().filter(|&c| c != at).map(|c| table.profile(c));
        let wording = puzzle.wording.max(when(table.width == 1) * puzzle.lettered);
        let mut flaws = 2.0 * (1.0 - wording) + 1.2 * (puzzle.foreign + puzzle.glued);
        flaws += 1.5 * puzzle.listed.powi(2) + 0.7 * self.raggedness();
        flaws *= when(!table.split.is_verbatim);
        flaws += 1.5 * self.repetition(puzzle) + 0.8 * when(table.width > 1) * puzzle.familiarity();
        flaws += 0.4 * when(others().any(|other| puzzle.explains(other)));
        flaws += 0.15 * self.texts().filter(|&column| column < at).take(2).count() as f64;
        let has_small_letters = table.texts().any(|c| table.profile(c).capitals < 0.9);
        let stands_out = puzzle.capitals >= 0.9 && others().all(|other| other.capitals < 0.9);
        0.8 * when(stands_out && has_small_letters) - flaws
    }

    /// Puzzles side by side are short, and fill three columns or more.
    fn grid(&self) -> f64 {
        let (table, header) = (self.table, self.table.header.as_ref());
        let has_languages = header.is_some_and(|row| row.filled().any(names::is_language));
        let mut points = if self.texts().count() > 2 { 0.1 } else { -0.3 };
        points += 0.25 * when(table.rows.len() == 1 && table.split.mark != " ");
        points += 3.0 * when(header.is_some_and(header::names_categories));
        points -= self.most(|p| p.long * share(p.filled, table.rows.len()));
        points - 1.2 * self.mean(|p| p.glued + p.foreign + p.unfinished) - 0.6 * when(has_languages)
    }

    /// Categories repeat or are the usual ones, and tend to come first, with a capital.
    fn category(&self) -> f64 {
        let (table, puzzle, place) = (
            self.table,
            self.puzzle(),
            self.columns.place(Role::Category),
        );
        let Some(column) = place.filter(|&column| table.profile(column).filled > 0) else {
            return 0.0;
        };
        let own = table.profile(column);
        let evidence = (2.2 * own.familiarity() + 3.3 * self.repetition(own)).min(2.4);
        // Beside a clue, or puzzles in capitals, a column of short text has little else to be.
        let is_spare = self.definitions() > 0.5 || puzzle.capitals > own.capitals + 0.8;
        let mut hints = 0.4 * when(is_spare && evidence + own.familiar > 0.0);
        hints += 1.2 * own.familiar * when(own.familiar <= 0.5);
        let mut points = evidence + hints * (1.0 - own.lower) - 0.7;
        points += 0.6 * when(column == 0 && table.is_grouped());
        points -= own.lower * if self.columns.is_grid() { 0.8 } else { 0.4 };
        points -= 0.6 * own.prose.max(own.long - own.familiar) + own.foreign + own.unfinished;
        if self.texts().all(|other| column < other) {
            let defined = when(puzzle.explains(own)) * puzzle.prose;
            points += 0.25 + 0.6 * when(table.split.mark == ":") * (1.0 - defined);
            points += 0.4 * when(table.split.height == 1) * puzzle.long * (1.0 - puzzle.lower);
        }
        points.max(if self.is_named(column) { 0.0 } else { points })
    }

    /// Clues follow their puzzles and define them, or use them in sentences.
    fn clue(&self) -> f64 {
        let at = self.columns.puzzle();
        self.columns.place(Role::Clue).map_or(0.0, |column| {
            let weight = if column > at { 0.4 } else { 0.05 };
            let length = self.table.profile(column).length.min(9.0);
            weight * self.definitions() + when(self.table.has_examples(at, column)) + 0.01 * length
        })
    }

    /// Text that no role accounts for, and that no header excuses.
    fn lost(&self) -> f64 {
        let (table, is_named) = (self.table, self.is_named(self.columns.puzzle()));
        let is_lost =
            |&c: &usize| self.columns.role(c) == Role::Skip && !self.is_named(c) && !is_named;
        let filled = |column| share(table.profile(column).filled, table.rows.len()).max(0.2);
        let weight = if table.split.height > 1 { 1.0 } else { 0.3 };
        weight * self.texts().filter(is_lost).map(filled).sum::<f64>()
    }

    /// The share of the clues that read like definitions of their puzzles.
    fn definitions(&self) -> f64 {
        let (puzzle, place) = (self.puzzle(), self.columns.place(Role::Clue));
        let clue = self.table.profile(place.unwrap_or(usize::MAX));
        let like_categories = (2.0 * self.repetition(puzzle) + puzzle.familiarity()).min(1.0);
        when(clue.explains(puzzle)) * clue.prose * (1.0 - like_categories)
    }

    /// The share of a column's values that are repeats. It is measured against the most varied
    /// column, in case whole rows repeat, and a single repeat counts for less.
    fn repetition(&self, column: &Profile) -> f64 {
        let variety = |p: &Profile| share(p.distinct, p.filled).max(f64::EPSILON);
        let texts = self.table.texts().map(|c| self.table.profile(c));
        let full = texts.filter(|other| other.filled * 2 > column.filled);
        let varied = full.map(variety).fold(variety(column), f64::max);
        let repeats = (column.filled - column.distinct) as f64;
        (1.0 - variety(column) / varied) * repeats / (repeats + 0.5)
    }

    /// The share of rows that are not of the usual length. Two lengths may be an optional clue.
    fn raggedness(&self) -> f64 {
        let (rows, usual) = (&self.table.rows, self.table.usual_extent());
        let lengths = || rows.iter().map(|row| row.extent());
        let is_spread = lengths().max() > lengths().min().map(|least| least + 1);
        let weight = if is_spread { 1.0 } else { 0.4 };
        weight * share(count(rows, |row| row.extent() != usual), rows.len())
    }

    fn puzzle(&self) -> &Profile {
        self.table.profile(self.columns.puzzle())
    }

    fn is_named(&self, column: usize) -> bool {
        matches!(self.table.names.get(column), Some(Some(_)))
    }

    /// The columns of text that are not the category.
    fn texts(&self) -> impl Iterator<Item = usize> {
        (self.table.texts()).filter(|&column| self.columns.role(column) != Role::Category)
    }

    fn mean(&self, of: fn(&Profile) -> f64) -> f64 {
        let values = self.texts().map(|column| of(self.table.profile(column)));
        values.sum::<f64>() / self.texts().count().max(1) as f64
    }

    fn most(&self, of: impl Fn(&Profile) -> f64) -> f64 {
        self.table.profiles.iter().map(of).fold(0.0, f64::max)
    }
}
