//! Rates how much a reading's result looks like puzzles, categories and clues.
//!
//! A clean list with one puzzle on each line gets 0 points. Each sign for or against another
//! reading adds or takes one of the weights in [`super::scale`], times the share of the rows that show it.

use super::options::{Columns, Role};
use super::profile::Profile;
use super::scale::*;
use super::table::Table;
use super::{header, names};

/// A line with more words than this may be a whole list.
const LONGEST_SHORT_LINE: usize = 5;
/// In this many rows, some category comes twice.
const USUALLY_REPEATED: usize = 12;

pub fn score(table: &Table<'_>, columns: &Columns) -> f64 {
    let signs = Signs { table, columns };
    let header = table.header_points.unwrap_or(0.0).max(0.0);
    header + signs.separator() + signs.puzzles() + signs.category() + signs.clue() - signs.lost()
}

struct Signs<'a> {
    table: &'a Table<'a>,
    columns: &'a Columns,
}

impl Signs<'_> {
    /// A separator costs points, and earns them back by cutting the rows. The commoner it is as
    /// punctuation, the more of them it must cut.
    fn separator(&self) -> f64 {
        let (table, rows) = (self.table, self.table.rows.len());
        let cut_rows = count(&table.rows, |row| row.cells.len() > 1);
        let cut = 1.0 - share(rows - cut_rows, rows);
        let chance = share(1, cut_rows);
        let pattern = share(cut_rows, rows + table.outline.titles).powi(4) * (1.0 - chance);
        let is_long = table.width > LONGEST_SHORT_LINE;
        match table.split.mark {
            // This program's own output, which an empty category or clue all but proves.
            _ if table.split.is_verbatim => {
                let (categories, clues) = (table.profile(0).filled, table.profile(2).filled);
                let is_proved = categories < rows || clues == 0;
                DECISIVE + FAIR * when(clues < rows) + DECISIVE * when(is_proved)
            }
            _ if table.is_labelled => CERTAIN,
            _ if table.split.height > 1 => self.successive_lines(pattern) - FAIR - chance,
            // Whoever names several columns means the lines to be cut.
            "" => -CERTAIN * when(self.columns.roles.len() > table.width.max(1)),
            "\t" => STRONG * cut,
            " " if table.is_quoted() => STRONG,
            " " if table.is_padded() => 0.0,
            " " if rows == 1 && is_long => -WEAK,
            " " => -STRONG - SLIGHT - WEAK * when(rows < 3 && !is_long),
            ":" | " - " | "=" => DECISIVE * pattern - FAIR,
            "(" => STRONG * pattern - FAIR - SLIGHT,
            "/" if table.is_tight => STRONG * cut.powi(2) - FAIR - SLIGHT,
            mark @ ("," | ";") if !table.is_tight => {
                let is_detail = |p: &Profile| p.wording < MOST && p.filled > 2;
                let is_data = table.profiles.iter().any(is_detail) && table.texts().count() > 1;
                let rarity = FAIR + FAIR * when(mark == ";");
                let signs = rarity + FAIR * self.puzzle().lower + STRONG * when(is_data);
                pattern * signs + cut - DECISIVE
            }
            "," | ";" | "|" => (STRONG + FAIR) * cut - STRONG,
            _ => (DECISIVE + FAIR) * cut - STRONG,
        }
    }

    /// Fields on successive lines differ in kind, or stand together between blank lines.
    fn successive_lines(&self, pattern: f64) -> f64 {
        let differs = |of: fn(&Profile) -> f64| self.most(|p| (of(p) - of(self.puzzle())).abs());
        let case = differs(|p| p.lower).max(differs(|p| p.capitals));
        let look = case.max(differs(|p| p.foreign)).powi(2) * pattern;
        let is_pair = self.table.split.height == 2;
        let grouping = WEAK + FAIR * when(is_pair) * self.most(|p| p.long);
        (FAIR + SLIGHT) * look.max(self.definitions().powi(2))
            + grouping * when(self.table.has_gaps)
            - STRONG * when(self.mean(|p| p.marked) >= NEARLY_ALL)
    }

    fn puzzles(&self) -> f64 {
        let (table, puzzle) = (self.table, self.puzzle());
        let name = table.name(self.columns.puzzle());
        // Rows of many lengths, with several words to a cell, are lines on a board.
        let broken = self.raggedness() * self.mean(|p| (p.length - 1.0).clamp(0.0, 1.0)).sqrt();
        let missing = 1.0 - share(puzzle.filled, table.rows.len());
        if self.columns.splits_lists(table.width) {
            // A definition may have no joining word either, but it has no usual category.
            let is_sure = puzzle.listed >= NEARLY_ALL && table.profile(0).familiar > MOST;
            let lists = puzzle.listed * when(puzzle.commas > 0.0 || is_sure);
            CERTAIN * lists - FAIR - STRONG * when(name.is_some() || lists < MOST)
        } else if name.is_some() {
            let are_many = count(&table.names, |other| *other == name) > 2;
            let side_by_side = if are_many { FAIR } else { -WEAK };
            side_by_side * when(self.columns.is_grid()) - STRONG * self.repetition(puzzle)
        } else if self.columns.place(Role::More).is_some() {
            // Few lines of a board end in a joining word, but no whole puzzle does.
            let unfinished = (self.mean(|p| p.unfinished) * 6.0).min(1.0);
            CERTAIN * broken + FAIR * unfinished + WEAK * self.mean(|p| p.capitals)
                - DECISIVE * missing
                - STRONG
        } else if self.columns.is_grid() {
            self.grid() - FAIR * broken
        } else {
            self.single() - DECISIVE * missing
        }
    }

    /// Puzzles are playable, different from each other, and shorter than their clues.
    fn single(&self) -> f64 {
        let (table, puzzle, at) = (self.table, self.puzzle(), self.columns.puzzle());
        let others = || self.texts().filter(|&c| c != at).map(|c| table.profile(c));
        let wording = puzzle.wording.max(when(table.width == 1) * puzzle.lettered);
        // A stray cell must not outweigh the order of the columns.
        let unless_stray = |share: f64| share * (share / MOST).min(1.0);
        let badly_cut = DECISIVE * unless_stray(1.0 - wording)
            + STRONG * (unless_stray(puzzle.foreign) + puzzle.glued)
            + (STRONG + WEAK) * puzzle.listed.powi(2)
            + FAIR * self.raggedness();
        let misplaced = (STRONG + WEAK) * self.repetition(puzzle)
            + FAIR * when(table.width > 1 && !self.is_language(at)) * puzzle.familiarity()
            + WEAK * when(others().any(|other| puzzle.explains(other)))
            + SLIGHT * self.texts().filter(|&column| column < at).take(2).count() as f64;
        let is_capitals = |column: &Profile| column.capitals >= NEARLY_ALL;
        let has_small_letters = table.texts().any(|c| !is_capitals(table.profile(c)));
        let stands_out = is_capitals(puzzle) && has_small_letters && !others().any(is_capitals);
        FAIR * when(stands_out) - misplaced - badly_cut * when(!table.split.is_verbatim)
    }

    /// Puzzles side by side are short, and fill three columns or more, or are all numbered.
    fn grid(&self) -> f64 {
        let (table, header) = (self.table, self.table.header.as_ref());
        let has_languages = header.is_some_and(|row| row.filled().any(names::is_language));
        let is_wide = self.texts().count() > 2;
        (if is_wide { SLIGHT } else { -WEAK })
            + SLIGHT * when(table.rows.len() == 1 && table.split.mark != " ")
            + CERTAIN * when(header.is_some_and(header::names_categories))
            + STRONG * when(self.mean(|p| p.marked) >= NEARLY_ALL)
            - STRONG * self.most(|p| p.long * share(p.filled, table.rows.len()))
            - STRONG * self.mean(|p| p.glued + p.foreign + p.unfinished)
            - STRONG * self.mean(|p| p.commas) * when(table.split.mark == " ")
            - FAIR * when(has_languages)
    }

    /// Categories repeat or are the usual ones, and tend to come first, with a capital.
    fn category(&self) -> f64 {
        let (table, puzzle) = (self.table, self.puzzle());
        let place = self.columns.place(Role::Category);
        let Some(column) = place.filter(|&column| table.profile(column).filled > 0) else {
            return 0.0;
        };
        let own = table.profile(column);
        let evidence = DECISIVE * own.familiarity() + CERTAIN * self.repetition(own);
        // Beside a clue, or puzzles in capitals, a column of short text has little else to be.
        let is_spare = self.definitions() > MOST || puzzle.capitals - own.capitals >= NEARLY_ALL;
        let hints = WEAK * when(is_spare && evidence + own.familiar > 0.0)
            + STRONG * own.familiar * when(own.familiar <= MOST);
        let never_repeats = own.distinct == own.filled && own.filled >= USUALLY_REPEATED;
        let is_defined = when(puzzle.explains(own)) * puzzle.prose;
        let as_first = WEAK - SLIGHT
            + FAIR * when(table.split.mark == ":") * (1.0 - is_defined)
            + WEAK * when(table.split.height == 1) * puzzle.long * (1.0 - puzzle.lower);
        let points = evidence.min(DECISIVE + WEAK)
            + hints * (1.0 - own.lower)
            + as_first * when(self.texts().all(|other| column < other))
            + FAIR * when(column == 0 && table.is_grouped())
            - own.lower * if self.columns.is_grid() { FAIR } else { WEAK }
            - FAIR * own.prose.max(own.long - own.familiar)
            - STRONG * (own.foreign + own.unfinished)
            - FAIR * when(never_repeats && !self.columns.is_grid())
            - DECISIVE * when(self.is_language(column))
            - FAIR;
        table.name(column).map_or(points, |_| points.max(0.0))
    }

    /// Clues follow their puzzles and define them, or use them in sentences.
    fn clue(&self) -> f64 {
        let at = self.columns.puzzle();
        self.columns.place(Role::Clue).map_or(0.0, |column| {
            let length = self.table.profile(column).length;
            WEAK * when(column > at) * self.definitions()
                + STRONG * when(self.table.has_examples(at, column))
                + SLIGHT.min(TIE_BREAK * length)
        })
    }

    /// Text that no role accounts for, and that no header excuses.
    fn lost(&self) -> f64 {
        let table = self.table;
        let is_lost = |&column: &usize| self.columns.role(column) == Role::Skip;
        let filled = |column| share(table.profile(column).filled, table.rows.len()).max(SLIGHT);
        let weight = if table.split.height > 1 { STRONG } else { WEAK };
        let is_excused = table.name(self.columns.puzzle()).is_some();
        weight * when(!is_excused) * self.texts().filter(is_lost).map(filled).sum::<f64>()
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
        let repeats = column.filled - column.distinct;
        (1.0 - variety(column) / varied) * share(2 * repeats, 2 * repeats + 1)
    }

    /// The share of rows that are not of the usual length. Two lengths may be an optional clue.
    fn raggedness(&self) -> f64 {
        let (rows, usual) = (&self.table.rows, self.table.usual_extent());
        let lengths = || rows.iter().map(|row| row.extent());
        let is_spread = lengths().max() > lengths().min().map(|least| least + 1);
        let weight = if is_spread { 1.0 } else { WEAK };
        weight * share(count(rows, |row| row.extent() != usual), rows.len())
    }

    fn is_language(&self, column: usize) -> bool {
        names::is_language(self.table.title(column))
    }

    fn puzzle(&self) -> &Profile {
        self.table.profile(self.columns.puzzle())
    }

    /// The columns of text, less the category and those that a header rules out.
    fn texts(&self) -> impl Iterator<Item = usize> {
        self.table.texts().filter(|&column| {
            let role = self.columns.role(column);
            role != Role::Category && !(role == Role::Skip && self.table.name(column).is_some())
        })
    }

    fn mean(&self, of: fn(&Profile) -> f64) -> f64 {
        let values = self.texts().map(|column| of(self.table.profile(column)));
        values.sum::<f64>() / self.texts().count().max(1) as f64
    }

    fn most(&self, of: impl Fn(&Profile) -> f64) -> f64 {
        self.table.profiles.iter().map(of).fold(0.0, f64::max)
    }
}
