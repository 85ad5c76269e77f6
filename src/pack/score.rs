//! Rates how much a reading's result looks like puzzles, categories and clues.
//!
//! A clean list with one puzzle on each line gets 0 points. Each sign below adds its weight times
//! the share of rows that show it. The weights were set on the files in `tests/packs`.

use super::header;
use super::names::{self, Name};
use super::options::{Columns, Role};
use super::profile::{Profile, share};
use super::table::{Table, usual};

/// A reading within this many points of the best is a doubt.
pub const CLOSE: f64 = 0.5;

pub fn score(table: &Table<'_>, columns: &Columns) -> f64 {
    let reading = Reading::new(table, columns);
    let header = table.header_points.unwrap_or(0.0).max(0.0);
    reading.separator()
        + header
        + reading.puzzles()
        + reading.category()
        + reading.clue()
        + reading.rest()
}

fn sum(signs: &[(f64, f64)]) -> f64 {
    signs.iter().map(|(weight, share)| weight * share).sum()
}

fn when(condition: bool) -> f64 {
    f64::from(condition)
}

struct Reading<'a> {
    table: &'a Table<'a>,
    columns: &'a Columns,
    /// The first column of puzzles, and its profile.
    at: usize,
    puzzle: Profile,
    /// The columns of text that are not the category.
    texts: Vec<(usize, &'a Profile)>,
}

impl<'a> Reading<'a> {
    fn new(table: &'a Table<'a>, columns: &'a Columns) -> Self {
        let at = columns.place(Role::Puzzle).unwrap_or(0);
        let is_text = |(column, profile): &(usize, &Profile)| {
            profile.is_text() && columns.role(*column) != Role::Category
        };
        let texts = table.profiles.iter().enumerate().filter(is_text).collect();
        let puzzle = table.profiles.get(at).cloned().unwrap_or_default();
        Self {
            table,
            columns,
            at,
            puzzle,
            texts,
        }
    }

    /// Whether the separator is meant as one, rather than as punctuation.
    fn separator(&self) -> f64 {
        let Table {
            rows,
            split,
            profiles,
            ..
        } = self.table;
        let count = rows.iter().filter(|row| row.cells.len() > 1).count();
        let cut = if rows.is_empty() {
            1.0
        } else {
            share(count, rows.len())
        };
        // Punctuation becomes a pattern only if nearly every line has it, and there are several.
        let pattern = cut.powi(4) * (1.0 - share(1, count));
        let mark = split.mark;
        if self.table.stacked.is_some() {
            let differs = |of: fn(&Profile) -> f64| {
                profiles
                    .iter()
                    .map(|other| (of(other) - of(&self.puzzle)).abs())
                    .fold(0.0, f64::max)
            };
            let contrast = differs(|p| p.lower)
                .max(differs(|p| p.capitals))
                .max(differs(|p| p.foreign));
            let labelled = self
                .table
                .header
                .as_ref()
                .is_some_and(|header| header.line.is_empty());
            let contrast = (contrast.powi(2) * pattern).max(self.definitions().powi(2));
            return sum(&[
                (-0.7, 1.0),
                (-1.0, share(1, count)),
                (0.9, contrast),
                (0.35, when(self.table.has_gaps)),
                (5.0, when(labelled)),
            ]);
        }
        if split.is_verbatim {
            let empty = |column: usize| {
                1.0 - share(profiles.get(column).map_or(0, |p| p.filled), rows.len())
            };
            let (no_category, no_clue) = (empty(0), empty(2));
            return 1.8
                + sum(&[
                    (0.7, when(no_category + no_clue > 0.0)),
                    (1.4, when(no_category > 0.0 || no_clue == 1.0)),
                ]);
        }
        let has_details = self.texts.len() < profiles.len()
            && profiles.iter().filter(|p| p.is_text()).count() > 1
            && profiles.iter().any(|p| !p.is_text() && p.filled > 2);
        match mark {
            // Who names several columns means the lines to be cut.
            "" => -3.0 * when(self.columns.roles.len() > self.table.width.max(1)),
            "\t" => 1.3 * cut,
            " " if rows.len() == 1 && self.table.width > 5 => -0.5,
            " " => -1.2,
            ":" | " - " | "=" => 2.0 * pattern - 0.7,
            "(" => 1.2 * pattern - 0.8,
            "/" if self.table.is_tight => 1.3 * cut * cut - 1.0,
            "," | ";" if !self.table.is_tight => {
                let own = if mark == ";" { 1.35 } else { 0.6 };
                sum(&[
                    (-0.85, 1.0),
                    (own, pattern),
                    (0.55, pattern * self.puzzle.lower),
                    (1.0, pattern * when(has_details)),
                    (-1.0, 1.0 - cut),
                ])
            }
            "," => 1.7 * cut - 1.1,
            ";" | "|" => 1.8 * cut - 1.1,
            _ => 2.6 * cut - 1.2,
        }
    }

    /// Puzzles are playable, different from each other, and shorter than their clues.
    fn puzzles(&self) -> f64 {
        let (table, puzzle) = (self.table, &self.puzzle);
        let others = || self.texts.iter().filter(|(column, _)| *column != self.at);
        let earlier = others()
            .filter(|(column, _)| *column < self.at)
            .count()
            .min(2) as f64;
        let ragged = self.raggedness();
        let mean = |of: fn(&Profile) -> f64| {
            self.texts.iter().map(|(_, p)| of(p)).sum::<f64>() / self.texts.len().max(1) as f64
        };
        let broken = ragged * mean(|p| (p.length - 1.0).clamp(0.0, 1.0)).sqrt();
        let missing = 1.0 - share(puzzle.filled, table.rows.len());
        if self.is_named(self.at) {
            let puzzles = table
                .names
                .iter()
                .filter(|name| **name == table.names[self.at])
                .count();
            return when(self.columns.is_grid()) * if puzzles > 2 { 0.6 } else { -0.4 };
        } else if table.has_lists(self.columns) {
            return sum(&[
                (-1.0, 1.0),
                (2.5, puzzle.listed),
                (1.0, when(puzzle.listed > 0.4)),
            ]);
        } else if self.columns.place(Role::More).is_some() {
            let unfinished = (mean(|p| p.unfinished) * 6.0).min(1.0);
            return sum(&[
                (-1.1, 1.0),
                (0.8, unfinished),
                (0.4, mean(|p| p.capitals)),
                (2.8, broken),
                (-2.0, missing),
            ]);
        } else if self.columns.is_grid() {
            let header = table.header.as_ref();
            return sum(&[
                (if self.texts.len() > 2 { 0.1 } else { -0.3 }, 1.0),
                (0.25, when(table.rows.len() == 1 && table.split.mark != " ")),
                (-0.8, broken),
                (
                    -1.0,
                    self.texts
                        .iter()
                        .map(|(_, p)| p.long * share(p.filled, table.rows.len()))
                        .fold(0.0, f64::max),
                ),
                (-1.2, mean(|p| p.glued + p.foreign + p.unfinished)),
                (3.0, when(header.is_some_and(header::names_categories))),
                (
                    -0.6,
                    when(header.is_some_and(|row| row.filled().any(names::is_language))),
                ),
            ]);
        }
        let has_small_letters = table
            .profiles
            .iter()
            .any(|p| p.is_text() && p.capitals < 0.9);
        let own_flaws = sum(&[
            (
                -2.0,
                1.0 - puzzle.wording.max(when(table.width == 1) * puzzle.lettered),
            ),
            (-1.2, puzzle.foreign),
            (-1.2, puzzle.glued),
            (-1.5, puzzle.listed),
            (-0.7, ragged),
        ]);
        sum(&[
            (when(!table.split.is_verbatim), own_flaws),
            (-2.0, missing),
            (-1.5, self.repetition(puzzle)),
            (-0.8, when(table.width > 1) * familiarity(puzzle)),
            (
                -0.4,
                when(others().any(|(_, other)| puzzle.explains(other))),
            ),
            (-0.15, earlier),
            (
                0.8,
                when(
                    puzzle.capitals >= 0.9
                        && has_small_letters
                        && others().all(|(_, p)| p.capitals < 0.9),
                ),
            ),
        ])
    }

    /// Categories repeat or are the usual ones, and tend to come first, with a capital.
    fn category(&self) -> f64 {
        let Some((column, category)) = self.column(Role::Category).filter(|(_, p)| p.filled > 0)
        else {
            return 0.0;
        };
        let evidence = (2.2 * familiarity(category) + 3.3 * self.repetition(category)).min(2.4);
        let is_first = self.texts.iter().all(|(other, _)| column < *other);
        // Beside a clue, or puzzles in capitals, a column of short text has little else to be.
        let is_spare = self.definitions() > 0.5 || self.puzzle.capitals > category.capitals + 0.8;
        let defined = when(self.puzzle.explains(category)) * self.puzzle.prose;
        let heads_groups = column == 0
            && category.filled * 2 <= self.table.rows.len()
            && !self.table.rows[0].get(0).is_empty();
        let points = sum(&[
            (1.0, evidence),
            (
                1.2,
                when(category.familiar <= 0.5) * category.familiar * (1.0 - category.lower),
            ),
            (if is_first { -0.45 } else { -0.7 }, 1.0),
            (
                if self.columns.is_grid() { -0.8 } else { -0.4 },
                category.lower,
            ),
            (-0.6, category.prose.max(category.long - category.familiar)),
            (-1.0, category.foreign + category.unfinished),
            (
                0.4,
                when(is_first && self.table.stacked.is_none())
                    * self.puzzle.long
                    * (1.0 - self.puzzle.lower),
            ),
            (
                0.6,
                when(is_first && self.table.split.mark == ":") * (1.0 - defined),
            ),
            (0.6, when(heads_groups)),
            (
                0.4,
                when(is_spare && evidence + category.familiar > 0.0) * (1.0 - category.lower),
            ),
        ]);
        if self.is_named(column) {
            points.max(0.0)
        } else {
            points
        }
    }

    /// Clues define their puzzles, or use them in sentences.
    fn clue(&self) -> f64 {
        self.column(Role::Clue).map_or(0.0, |(column, clue)| {
            let examples = if clue.long > 0.5 {
                self.table.examples(self.at, column)
            } else {
                0.0
            };
            let weight = if column > self.at { 0.4 } else { 0.05 };
            sum(&[
                (weight, self.definitions()),
                (when(examples > 0.5), examples),
                (0.01, clue.length.min(9.0)),
            ])
        })
    }

    /// Text that no role accounts for is lost.
    fn rest(&self) -> f64 {
        let is_lost = |column: usize| {
            self.columns.role(column) == Role::Skip
                && !self.is_named(column)
                && !self.is_named(self.at)
        };
        let lost = self.texts.iter().filter(|(column, _)| is_lost(*column));
        (if self.table.stacked.is_some() {
            -1.0
        } else {
            -0.3
        }) * lost
            .map(|(_, profile)| share(profile.filled, self.table.rows.len()).max(0.2))
            .sum::<f64>()
    }

    fn column(&self, role: Role) -> Option<(usize, &'a Profile)> {
        let column = self.columns.place(role)?;
        Some((column, self.table.profiles.get(column)?))
    }

    fn is_named(&self, column: usize) -> bool {
        matches!(self.table.names.get(column), Some(Some::<Name>(_)))
    }

    /// The share of the clues that read like definitions of their puzzles.
    fn definitions(&self) -> f64 {
        let clue = self
            .column(Role::Clue)
            .filter(|(_, clue)| clue.explains(&self.puzzle));
        let is_label = (2.0 * self.repetition(&self.puzzle) + familiarity(&self.puzzle)).min(1.0);
        clue.map_or(0.0, |(_, clue)| clue.prose * (1.0 - is_label))
    }

    /// The share of a column's values that are repeats. It is measured against the most varied
    /// column, in case whole rows repeat, and a single repeat counts for less.
    fn repetition(&self, column: &Profile) -> f64 {
        let variety = |p: &Profile| share(p.distinct, p.filled);
        let full = self
            .table
            .profiles
            .iter()
            .filter(|p| p.is_text() && p.filled * 2 > column.filled);
        let varied = full
            .map(variety)
            .fold(variety(column), f64::max)
            .max(f64::EPSILON);
        let repeats = (column.filled - column.distinct) as f64;
        (1.0 - variety(column) / varied) * repeats / (repeats + 0.5)
    }

    /// The share of rows that are not of the usual length. Two lengths may be an optional clue.
    fn raggedness(&self) -> f64 {
        let lengths = || self.table.rows.iter().map(|row| row.extent());
        let usual = usual(lengths());
        let spread = lengths().max().unwrap_or(0) - lengths().min().unwrap_or(0);
        share(
            lengths().filter(|&length| length != usual).count(),
            lengths().count(),
        ) * if spread > 1 { 1.0 } else { 0.4 }
    }
}

/// A list of words may well have `animal` in it, so only a majority of usual categories counts.
fn familiarity(column: &Profile) -> f64 {
    when(column.familiar > 0.5) * column.familiar * share(column.filled, column.filled + 1)
}
