//! Many puzzles in little memory.

use crate::engine::Puzzle;

/// The fields of a puzzle, borrowed. A missing category or clue is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRow<'a> {
    pub text: &'a str,
    pub category: &'a str,
    pub clue: &'a str,
}

/// Puzzles kept in one string, at ten bytes each beyond their text. It holds up to 4 GiB.
#[derive(Debug, Default)]
pub struct PuzzleList {
    /// Fields that each end in a tab, which clean text never has.
    fields: String,
    places: Vec<Place>,
}

/// Where a puzzle's fields start. Its clue follows its text, and neighbours share a category.
#[derive(Clone, Copy, Debug)]
struct Place {
    category: u32,
    text: u32,
}

impl PuzzleList {
    pub fn push(&mut self, puzzle: &Puzzle) {
        let (category, clue) = (puzzle.category().unwrap_or(""), puzzle.clue().unwrap_or(""));
        // Growing by an eighth, where `String` would double, leaves less memory unused.
        let needed = category.len() + puzzle.text().len() + clue.len() + 3;
        if self.fields.capacity() - self.fields.len() < needed {
            self.fields.reserve_exact(needed + self.fields.len() / 8);
        }
        let last = self.places.last().map(|place| place.category);
        let shared = last.filter(|&start| self.field(start as usize) == category);
        let category = shared.unwrap_or_else(|| self.append(category));
        let text = self.append(puzzle.text());
        self.append(clue);
        self.places.push(Place { category, text });
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn rows(&self) -> impl Iterator<Item = PuzzleRow<'_>> + Clone {
        self.places.iter().map(|place| self.row_at(*place))
    }

    pub(super) fn row(&self, index: usize) -> Option<PuzzleRow<'_>> {
        Some(self.row_at(*self.places.get(index)?))
    }

    /// Keeps the puzzles that pass, asking about each once and in order.
    pub(super) fn retain(&mut self, mut keep: impl FnMut(PuzzleRow<'_>) -> bool) {
        let mut places = std::mem::take(&mut self.places);
        places.retain(|place| keep(self.row_at(*place)));
        self.places = places;
    }

    fn append(&mut self, field: &str) -> u32 {
        let start = self.fields.len() as u32;
        self.fields.extend([field, "\t"]);
        start
    }

    fn field(&self, start: usize) -> &str {
        let rest = &self.fields[start..];
        &rest[..rest.find('\t').unwrap_or(0)]
    }

    fn row_at(&self, place: Place) -> PuzzleRow<'_> {
        let text = self.field(place.text as usize);
        PuzzleRow {
            text,
            category: self.field(place.category as usize),
            clue: self.field(place.text as usize + text.len() + 1),
        }
    }
}

impl PuzzleRow<'_> {
    pub(super) fn puzzle(self) -> Option<Puzzle> {
        Puzzle::described(self.text, self.category, self.clue).ok()
    }
}

impl FromIterator<Puzzle> for PuzzleList {
    fn from_iter<I: IntoIterator<Item = Puzzle>>(puzzles: I) -> Self {
        let mut list = Self::default();
        puzzles.into_iter().for_each(|puzzle| list.push(&puzzle));
        list
    }
}
