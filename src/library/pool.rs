//! A list of puzzles to choose and draw from.

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::built_in::{PHRASES, PuzzleTable, WORDS};
use super::difficulty::keep_level;
use crate::engine::{Level, Puzzle, answer_key};
use crate::session::{Purpose, derive_seed};

const MOST_CHOICES_LISTED: usize = 60;

#[derive(Debug)]
pub enum Pool {
    BuiltIn(&'static PuzzleTable),
    Pack(Vec<Puzzle>),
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
    #[error("none of those puzzles is {}; try another --difficulty, or none", .0.name())]
    NoneAtLevel(Level),
}

impl FromIterator<Puzzle> for Pool {
    fn from_iter<I: IntoIterator<Item = Puzzle>>(puzzles: I) -> Self {
        Self::Pack(puzzles.into_iter().collect())
    }
}

impl Pool {
    pub fn everything() -> Self {
        Self::Pack(WORDS.puzzles().chain(PHRASES.puzzles()).collect())
    }

    /// Every puzzle, in order.
    pub fn puzzles(&self) -> Box<dyn Iterator<Item = Puzzle> + '_> {
        match self {
            Self::BuiltIn(table) => Box::new(table.puzzles()),
            Self::Pack(puzzles) => Box::new(puzzles.iter().cloned()),
        }
    }

    pub fn into_puzzles(self) -> Vec<Puzzle> {
        match self {
            Self::BuiltIn(table) => table.puzzles().collect(),
            Self::Pack(puzzles) => puzzles,
        }
    }

    /// Each category, as first spelt, with its number of puzzles, in alphabetical order.
    pub fn categories(puzzles: &[Puzzle]) -> Vec<(&str, usize)> {
        let mut found = BTreeMap::new();
        for name in puzzles.iter().filter_map(Puzzle::category) {
            found.entry(category_key(name)).or_insert((name, 0)).1 += 1;
        }
        found.into_values().collect()
    }

    /// Keeps the puzzles that pass. It is an error if none does.
    pub fn filtered(self, filter: &Filter) -> Result<Self, PoolError> {
        if *filter == Filter::default() {
            return Ok(self);
        }
        let mut puzzles = self.into_puzzles();
        if let Some(wanted) = &filter.category {
            let key = category_key(wanted);
            let fits = |puzzle: &Puzzle| {
                puzzle
                    .category()
                    .is_some_and(|own| category_key(own) == key)
            };
            if !puzzles.iter().any(fits) {
                return Err(no_such_category(wanted, &puzzles));
            }
            puzzles.retain(fits);
        }
        if let Some(level) = filter.difficulty {
            keep_level(&mut puzzles, level);
            if puzzles.is_empty() {
                return Err(PoolError::NoneAtLevel(level));
            }
        }
        Ok(Self::Pack(puzzles))
    }

    /// Every different puzzle once: shuffled by the seed and the number of the pass, or without a
    /// seed in order.
    pub fn pass(&self, seed: Option<i64>, number: u64) -> impl Iterator<Item = Puzzle> {
        let length = match self {
            Self::BuiltIn(table) => table.rows(),
            Self::Pack(puzzles) => puzzles.len(),
        };
        let stream =
            |seed| Xoshiro256PlusPlus::seed_from_u64(derive_seed(seed, Purpose::Draw, number));
        let mut generator = seed.map(stream);
        // A shuffle that keeps only the rows it has moved, since most games draw a few.
        let mut moved = HashMap::new();
        let mut seen = HashSet::new();
        (0..length).filter_map(move |place| {
            let chosen = generator
                .as_mut()
                .map_or(place, |generator| generator.random_range(place..length));
            let mut row = moved.remove(&place).unwrap_or(place);
            if chosen != place {
                row = moved.insert(chosen, row).unwrap_or(chosen);
            }
            let puzzle = match self {
                Self::BuiltIn(table) => table.puzzle(row)?,
                Self::Pack(puzzles) => puzzles[row].clone(),
            };
            seen.insert(answer_key(puzzle.text())).then_some(puzzle)
        })
    }
}

/// Lets `food and drink` stand for `Food & Drink`, which a shell would trip over.
fn category_key(name: &str) -> String {
    answer_key(name).replace('&', "and").replace('?', "")
}

fn no_such_category(wanted: &str, puzzles: &[Puzzle]) -> PoolError {
    let wanted = wanted.to_owned();
    let categories = Pool::categories(puzzles);
    let names = categories.iter().map(|&(name, _)| name);
    let mut choices = names
        .take(MOST_CHOICES_LISTED)
        .collect::<Vec<_>>()
        .join(", ");
    match categories.len() {
        0 => return PoolError::NoCategories(wanted),
        1..=MOST_CHOICES_LISTED => {}
        _ => choices += " and more, which hangwheel puzzles FILE --categories lists",
    }
    let key = category_key(&wanted);
    let advice = match categories
        .iter()
        .find(|(name, _)| category_key(name).contains(&key))
    {
        Some((name, _)) => format!("did you mean {name}? The choices are {choices}"),
        None => format!("the choices are {choices}"),
    };
    PoolError::NoSuchCategory { wanted, advice }
}
