//! A list of puzzles to choose and draw from.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::built_in::{Library, PHRASES, PuzzleTable, WORDS};
use super::category::{self, category_key};
use super::difficulty::keep_level;
use super::list::PuzzleList;
use crate::engine::{Level, Puzzle, answer_key};
use crate::session::{Purpose, derive_seed};

#[derive(Debug)]
pub enum Pool {
    BuiltIn(&'static PuzzleTable),
    Pack(PuzzleList),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub category: Option<String>,
    pub difficulty: Option<Level>,
}

#[derive(Debug, thiserror::Error)]
pub enum PoolError {
    #[error("no category is called \"{wanted}\"; {advice}")]
    NoSuchCategory { wanted: String, advice: String },
    #[error("no category is called \"{0}\"; these puzzles have no categories")]
    NoCategories(String),
    #[error("\"{0}\" is a category of the second library; add --library 2")]
    InSecondLibrary(String),
    #[error("none of those puzzles is {}; try another --difficulty, or none", .0.name())]
    NoneAtLevel(Level),
}

impl FromIterator<Puzzle> for Pool {
    fn from_iter<I: IntoIterator<Item = Puzzle>>(puzzles: I) -> Self {
        Self::Pack(puzzles.into_iter().collect())
    }
}

impl Pool {
    /// The Wheel's built-in puzzles that pass.
    ///
    /// # Errors
    ///
    /// If none does.
    pub fn phrases(library: Library, filter: &Filter) -> Result<Self, PoolError> {
        Self::BuiltIn(library.phrases(filter.difficulty)).filtered(filter)
    }

    /// The built-in puzzles of both games that pass.
    ///
    /// # Errors
    ///
    /// If none does.
    pub fn everything(library: Library, filter: &Filter) -> Result<Self, PoolError> {
        let phrases = library.phrases(filter.difficulty).puzzles();
        let all: Self = WORDS.puzzles().chain(phrases).collect();
        all.filtered(filter).map_err(|error| match error {
            PoolError::NoSuchCategory { wanted, .. }
                if library == Library::First && Self::phrases(Library::Second, filter).is_ok() =>
            {
                PoolError::InSecondLibrary(wanted)
            }
            other => other,
        })
    }

    /// Every puzzle, in order.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        (0..self.len()).filter_map(|row| self.puzzle(row))
    }

    pub fn into_list(self) -> PuzzleList {
        match self {
            Self::BuiltIn(table) => table.puzzles().collect(),
            Self::Pack(puzzles) => puzzles,
        }
    }

    /// Keeps the puzzles that pass.
    ///
    /// # Errors
    ///
    /// If none does.
    pub fn filtered(self, filter: &Filter) -> Result<Self, PoolError> {
        if *filter == Filter::default() {
            return Ok(self);
        }
        let is_built_in = matches!(self, Self::BuiltIn(_));
        let mut puzzles = self.into_list();
        if let Some(wanted) = &filter.category {
            let found = category::categories(&puzzles);
            let names = found.iter().map(|&(name, _)| name);
            // The exact name of one of the other game's categories beats a near one of this game's.
            let is_taken = |key: &String| {
                let wanted = category_key(wanted);
                let has_it =
                    |puzzle: Puzzle| puzzle.category().map(category_key).as_ref() == Some(&wanted);
                is_built_in
                    && *key != wanted
                    && WORDS.puzzles().chain(PHRASES.puzzles()).any(has_it)
            };
            let Some(key) = category::find(wanted, names.clone()).filter(|key| !is_taken(key))
            else {
                return Err(match category::advice(wanted, names) {
                    Some(advice) => PoolError::NoSuchCategory {
                        wanted: wanted.clone(),
                        advice,
                    },
                    None => PoolError::NoCategories(wanted.clone()),
                });
            };
            puzzles.retain(|row| category_key(row.category) == key);
        }
        if let Some(level) = filter.difficulty {
            keep_level(&mut puzzles, level);
            if puzzles.is_empty() {
                return Err(PoolError::NoneAtLevel(level));
            }
        }
        Ok(Self::Pack(puzzles))
    }

    /// Every different puzzle once: shuffled by the seed, or without one in order.
    pub fn pass(&self, seed: Option<i64>) -> impl Iterator<Item = Puzzle> {
        self.different_puzzles(self.rows(seed, 0))
    }

    /// Like [`Pool::pass`], but shuffled anew for each `number`, and ordered by how often each text
    /// has been seen. It stops reading once enough unseen ones have been taken, and parses only the
    /// rows that are taken.
    pub fn pass_least_seen_first(
        &self,
        seed: Option<i64>,
        number: u64,
        times_seen: impl Fn(&str) -> u32,
    ) -> impl Iterator<Item = Puzzle> {
        let mut rows = self.rows(seed, number).enumerate();
        let mut put_off = BinaryHeap::new();
        self.different_puzzles(iter::from_fn(move || {
            for (place, row) in rows.by_ref() {
                match self.text(row).map_or(0, &times_seen) {
                    0 => return Some(row),
                    times => put_off.push(Reverse((times, place, row))),
                }
            }
            put_off.pop().map(|Reverse((_, _, row))| row)
        }))
    }

    fn rows(&self, seed: Option<i64>, number: u64) -> impl Iterator<Item = usize> {
        let length = self.len();
        let stream =
            |seed| Xoshiro256PlusPlus::seed_from_u64(derive_seed(seed, Purpose::Draw, number));
        let mut generator = seed.map(stream);
        let mut rows: Vec<u32> = (0..length as u32).collect();
        (0..length).map(move |place| {
            if let Some(generator) = &mut generator {
                rows.swap(place, generator.random_range(place..length));
            }
            rows[place] as usize
        })
    }

    fn len(&self) -> usize {
        match self {
            Self::BuiltIn(table) => table.rows(),
            Self::Pack(puzzles) => puzzles.len(),
        }
    }

    fn puzzle(&self, row: usize) -> Option<Puzzle> {
        match self {
            Self::BuiltIn(table) => table.puzzle(row),
            Self::Pack(puzzles) => puzzles.row(row)?.puzzle(),
        }
    }

    fn text(&self, row: usize) -> Option<&str> {
        match self {
            Self::BuiltIn(table) => table.text(row),
            Self::Pack(puzzles) => Some(puzzles.row(row)?.text),
        }
    }

    fn different_puzzles(&self, rows: impl Iterator<Item = usize>) -> impl Iterator<Item = Puzzle> {
        // Fingerprints, because the texts of millions of puzzles would not fit in memory twice.
        let (mut seen, hasher) = (HashSet::new(), BuildHasherDefault::<DefaultHasher>::new());
        rows.filter_map(move |row| {
            let puzzle = self.puzzle(row)?;
            seen.insert(hasher.hash_one(answer_key(puzzle.text())))
                .then_some(puzzle)
        })
    }
}
