//! What the values in a table's columns are like.

use std::collections::HashSet;

use super::rows::Row;
use super::{most, names, nearly_all};

/// Counts over one column's filled cells.
#[derive(Default)]
pub struct Profile {
    pub column: usize,
    pub filled: usize,
    distinct: usize,
    wording: usize,
    lettered: usize,
    categories: usize,
    capitals: usize,
    words: usize,
}

impl Profile {
    /// One for each column that has anything in it.
    pub fn all(rows: &[Row<'_>]) -> Vec<Self> {
        let width = rows.iter().map(Row::extent).max().unwrap_or(0);
        let mut profiles: Vec<_> = (0..width)
            .map(|column| Self {
                column,
                ..Self::default()
            })
            .collect();
        let mut seen = HashSet::new();
        for row in rows {
            for (profile, text) in profiles.iter_mut().zip(row.texts()) {
                if !text.is_empty() {
                    profile.count(text, seen.insert((profile.column, text.to_lowercase())));
                }
            }
        }
        profiles.retain(|profile| profile.filled > 0);
        profiles
    }

    fn count(&mut self, text: &str, is_new: bool) {
        let has = |kind: fn(char) -> bool| text.contains(kind);
        self.filled += 1;
        self.distinct += usize::from(is_new);
        self.wording += usize::from(names::is_wording(text));
        self.lettered += usize::from(has(char::is_alphabetic));
        self.categories += usize::from(names::is_category(text));
        self.capitals += usize::from(has(char::is_uppercase) && !has(char::is_lowercase));
        self.words += text.split_whitespace().count();
    }

    /// Whether it holds text, rather than numbers, dates, codes or flags.
    pub fn is_wording(&self) -> bool {
        self.wording * 2 >= self.filled
    }

    pub fn has_letters(&self) -> bool {
        most(self.lettered, self.filled)
    }

    pub fn is_capitals(&self) -> bool {
        nearly_all(self.capitals, self.filled)
    }

    /// The share of its values that are usual categories.
    pub fn familiarity(&self) -> f64 {
        self.per_cell(self.categories)
    }

    /// The share of its values that are not repeats.
    pub fn variety(&self) -> f64 {
        self.per_cell(self.distinct)
    }

    /// The mean number of words in a value.
    pub fn length(&self) -> f64 {
        self.per_cell(self.words)
    }

    /// Whether its values are as long as definitions, beside those of `other`.
    pub fn explains(&self, other: &Self) -> bool {
        self.length() >= 2.5 && self.length() >= 2.0 * other.length()
    }

    fn per_cell(&self, count: usize) -> f64 {
        count as f64 / self.filled as f64
    }
}

/// The column of categories.
pub struct Categories {
    pub column: usize,
    /// Its values are the usual ones.
    pub familiar: bool,
    /// It repeats too much for chance, and no other column does.
    pub repetitive: bool,
}

impl Categories {
    /// The column whose values are usual categories, or else the one whose values repeat.
    pub fn among(columns: &[&Profile]) -> Option<Self> {
        if columns.len() < 2 {
            return None;
        }
        let best = |measure: fn(&Profile) -> f64| {
            let columns = columns.iter().copied().rev();
            columns.max_by(|a, b| measure(a).total_cmp(&measure(b)))
        };
        // Measured against the most varied column, in case whole rows repeat.
        let varied = best(Profile::variety)?;
        let repeats = |column: &Profile| column.variety() <= varied.variety() * 2.0 / 3.0;
        let found = |column: &Profile, familiar| Self {
            column: column.column,
            familiar,
            repetitive: repeats(column)
                && column.filled >= column.distinct + 2
                && columns.iter().filter(|other| repeats(other)).count() == 1,
        };
        let familiar = best(Profile::familiarity)?;
        // `Animals` is a category, but a list of words may well have `animal` in it.
        let rival = |other: &&Profile| {
            other.column != familiar.column
                && (other.familiarity() >= familiar.familiarity()
                    || repeats(other) && !repeats(familiar))
        };
        if familiar.familiarity() > 0.5 && !columns.iter().any(rival) {
            return Some(found(familiar, true));
        }
        let repeating = found(best(|column| -column.variety())?, false);
        let column = columns.iter().find(|c| c.column == repeating.column)?;
        // A word that is listed twice, with two meanings, is no category.
        let by_chance = !repeating.repetitive && varied.explains(column) && !varied.is_capitals();
        (column.variety() < varied.variety() && !by_chance).then_some(repeating)
    }
}
