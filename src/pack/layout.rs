//! The one rule that chooses a table's columns, and the puzzles that a row then gives.

use std::borrow::Cow;

use super::collector::{Collector, Entry};
use super::columns::{Columns, Role};
use super::names::Name;
use super::profile::{Categories, Profile};
use super::rows::Row;
use super::{PackError, most};

/// A note spells out a `--columns` list of at most this many.
const MAX_SPELLED: usize = 12;

/// What is known about the columns before their values are looked at.
#[derive(Clone, Copy, Default)]
pub struct Given<'a> {
    pub columns: Option<&'a Columns>,
    pub header: Option<&'a Row<'a>>,
    /// The lines are written `category: puzzle`, unless they show otherwise.
    pub labelled: bool,
}

/// Which column holds what.
pub struct Layout {
    pub roles: Vec<Role>,
    /// Every column past `roles` holds puzzles too.
    open_ended: bool,
    /// The clues use the puzzle in a sentence, so it must be blanked out of them.
    examples: bool,
}

impl Layout {
    /// Every cell after the `first` is a puzzle.
    pub fn grid(first: &[Role]) -> Self {
        Self {
            roles: first.to_vec(),
            open_ended: true,
            examples: false,
        }
    }

    /// Goes by `--columns`, else by the header, else by the values in `rows`.
    pub fn choose(
        rows: &[Row<'_>],
        given: Given<'_>,
        collector: &mut Collector<'_>,
    ) -> Result<Self, PackError> {
        let all = rows.iter().chain(given.header);
        let width = all.map(Row::extent).max().unwrap_or(0);
        let mut layout = Self {
            roles: vec![Role::Skip; width],
            open_ended: false,
            examples: false,
        };
        let mut is_sure = true;
        if let Some(columns) = given.columns {
            columns.check_width(width)?;
            layout.roles.clone_from(&columns.0);
        } else {
            let names = given.header.iter().flat_map(|row| row.texts());
            let names: Vec<_> = names.take(width).map(Name::of).collect();
            is_sure = layout.follow_names(&names);
            if layout.place(Role::Puzzle).is_none() && !rows.is_empty() {
                is_sure = layout.follow_values(rows, &names, given.labelled)?;
            }
        }
        layout.examples = layout.has_examples(rows);
        if !is_sure {
            collector.doubt(layout.doubt());
        }
        Ok(layout)
    }

    /// Returns whether the names leave no doubt.
    fn follow_names(&mut self, names: &[Option<Name>]) -> bool {
        use Name::*;
        let choices: [(Role, &[Name]); 3] = [
            (Role::Puzzle, &[Answer, Puzzle, Phrase, Sentence, Label]),
            (Role::Category, &[Category, Kind]),
            (Role::Clue, &[Clue, Definition, Sentence]),
        ];
        for (role, wanted) in choices {
            let free = |name| {
                (0..names.len()).find(|&c| names[c] == Some(name) && self.roles[c] == Role::Skip)
            };
            if let Some(column) = wanted.iter().copied().find_map(free) {
                self.roles[column] = role;
            }
        }
        let puzzles = names.iter().flatten().filter(|name| name.is_puzzle());
        puzzles.count() < 2
    }

    /// Gives roles to the columns that have no name. Returns whether that leaves no doubt.
    fn follow_values(
        &mut self,
        rows: &[Row<'_>],
        names: &[Option<Name>],
        labelled: bool,
    ) -> Result<bool, PackError> {
        let profiles = Profile::all(rows);
        let unnamed = |keep: fn(&Profile) -> bool| -> Vec<_> {
            let is_unnamed = |p: &&Profile| names.get(p.column).is_none_or(Option::is_none);
            let columns = profiles.iter().filter(is_unnamed);
            columns.filter(|profile| keep(profile)).collect()
        };
        // In a row of words, one `no` is a word too, and not a column of flags.
        let mut left = unnamed(|p| p.is_wording() || p.filled == 1 && p.has_letters());
        if left.len() < 4 || !are_side_by_side(&left) {
            left = unnamed(Profile::is_wording);
        }
        let mut is_sure = !left.is_empty();
        if left.is_empty() {
            left = unnamed(Profile::has_letters);
        }

        if self.place(Role::Category).is_none() {
            let found = Categories::among(&left);
            let found = found.filter(|found| !is_one_of_the_words(found, &left, rows));
            let category = match (found, left.as_slice()) {
                (Some(found), [first, _]) if labelled && !found.repetitive => {
                    Some((first.column, found.column == first.column))
                }
                (Some(found), _) => Some((found.column, found.familiar || found.repetitive)),
                (None, [first, second]) if labelled && !defines(rows, first, second) => {
                    let is_clear = first.variety() < second.variety() || first.familiarity() > 0.0;
                    Some((first.column, is_clear))
                }
                (None, _) => None,
            };
            if let Some((column, is_clear)) = category {
                self.roles[column] = Role::Category;
                left.retain(|profile| profile.column != column);
                is_sure &= is_clear;
            }
        }

        if are_side_by_side(&left) {
            left.iter()
                .for_each(|p| self.roles[p.column] = Role::Puzzle);
            self.open_ended = true;
            return Ok(false);
        }
        let puzzle = puzzle_among(&left).ok_or(PackError::NoPuzzleColumn)?;
        self.roles[puzzle.column] = Role::Puzzle;
        left.retain(|profile| profile.column != puzzle.column);
        let longest = left.iter().max_by(|a, b| a.length().total_cmp(&b.length()));
        if let Some(clue) = longest {
            if self.place(Role::Clue).is_none() {
                self.roles[clue.column] = Role::Clue;
            }
            let has_category = self.place(Role::Category).is_some();
            is_sure &= left.len() == 1
                && (has_category && clue.explains(puzzle) || self.has_examples(rows));
        }
        Ok(is_sure)
    }

    pub fn place(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|other| *other == role)
    }

    fn has_examples(&self, rows: &[Row<'_>]) -> bool {
        let places = self.place(Role::Puzzle).zip(self.place(Role::Clue));
        places.is_some_and(|(puzzle, clue)| are_examples(rows, puzzle, clue))
    }

    fn doubt(&self) -> String {
        let columns = Columns(self.roles.clone());
        if self.open_ended || self.roles.len() > MAX_SPELLED {
            let read = match (self.open_ended, self.place(Role::Puzzle)) {
                (false, Some(column)) => format!("column {} was read as the puzzle", column + 1),
                _ => "each row was read as several puzzles".to_owned(),
            };
            return format!(
                "{read}; if that is wrong, name the columns, as in --columns puzzle,clue, \
                 or use --columns puzzle for whole lines"
            );
        }
        format!(
            "the columns were read as {columns}; if that is wrong, name them, as in --columns {}",
            columns.swapped()
        )
    }

    /// Whether the rows list puzzles side by side, and so may be of any length.
    pub fn is_grid(&self) -> bool {
        self.open_ended
    }

    /// Adds the puzzles in `row`. `category` gives one for a column, where the row has none.
    pub fn add<'c>(
        &self,
        row: &Row<'_>,
        category: impl Fn(usize) -> &'c str,
        collector: &mut Collector<'_>,
    ) -> Result<(), PackError> {
        let beyond = if self.open_ended {
            Role::Puzzle
        } else {
            Role::Skip
        };
        let roles = self.roles.iter().copied().chain(std::iter::repeat(beyond));
        let cells = |wanted| {
            let cells = row.texts().enumerate().zip(roles.clone());
            cells.filter_map(move |(cell, role)| {
                (role == wanted && !cell.1.is_empty()).then_some(cell)
            })
        };
        let only = |role| cells(role).next().map(|(_, text)| text);
        let (own_category, clue) = (only(Role::Category), only(Role::Clue).unwrap_or_default());
        if only(Role::Puzzle).is_none() {
            return collector.add(row.at, Entry::default());
        }
        cells(Role::Puzzle).try_for_each(|(column, puzzle)| {
            let clue = match self.examples {
                true => blank_out(puzzle, clue),
                false => clue.into(),
            };
            let entry = Entry {
                puzzle,
                category: own_category.unwrap_or_else(|| category(column)),
                clue: &clue,
            };
            collector.add(row.at, entry)
        })
    }
}

/// Whether the columns are so many and so short that they all hold puzzles.
fn are_side_by_side(columns: &[&Profile]) -> bool {
    columns.len() > 2 && columns.iter().all(|profile| profile.length() < 2.0)
}

/// Among puzzles side by side, one may happen to be `bird`, or to be listed twice.
fn is_one_of_the_words(found: &Categories, columns: &[&Profile], rows: &[Row<'_>]) -> bool {
    let values = || rows.iter().map(|row| row.get(found.column));
    let is_heading = columns.first().is_some_and(|p| p.column == found.column)
        && !values().any(|value| value.starts_with(char::is_lowercase));
    let is_pattern = found.repetitive
        || found.familiar && values().filter(|value| !value.is_empty()).count() > 1;
    are_side_by_side(columns) && !is_heading && !is_pattern
}

/// The only column in capitals, or else the first that does not explain another.
fn puzzle_among<'a>(columns: &[&'a Profile]) -> Option<&'a Profile> {
    let fullest = columns.iter().map(|profile| profile.filled).max()?;
    let full = || (columns.iter().copied()).filter(|profile| most(profile.filled, fullest));
    let mut capitals = full().filter(|profile| profile.is_capitals());
    if let (Some(only), None) = (capitals.next(), capitals.next()) {
        return Some(only);
    }
    let shortest = full().min_by(|a, b| a.length().total_cmp(&b.length()))?;
    full().find(|profile| !profile.explains(shortest))
}

/// Whether lines with a colon are `word: its meaning` rather than `category: puzzle`.
fn defines(rows: &[Row<'_>], word: &Profile, meaning: &Profile) -> bool {
    let is_prose = |row: &&Row| {
        let mut later = row.get(meaning.column).split_whitespace().skip(1);
        later.all(|word| !word.starts_with(char::is_uppercase))
    };
    are_examples(rows, word.column, meaning.column)
        || rows.len() > 1
            && meaning.explains(word)
            && word.familiarity() == 0.0
            && word.variety() > 0.8
            && most(rows.iter().filter(is_prose).count(), rows.len())
}

fn are_examples(rows: &[Row<'_>], word: usize, sentence: usize) -> bool {
    let uses = |row: &&Row| {
        let sentence = row.get(sentence);
        sentence.split_whitespace().nth(2).is_some()
            && blank_out(row.get(word), sentence) != sentence
    };
    most(rows.iter().filter(uses).count(), rows.len())
}

/// `sentence` with a blank wherever a word of it starts with `word`.
fn blank_out<'a>(word: &str, sentence: &'a str) -> Cow<'a, str> {
    // Keeps each character's length, so that a match is at the same place in the original.
    let lower = |text: &str| -> String {
        let same_length = |c: char| c.to_lowercase().find(|l| l.len_utf8() == c.len_utf8());
        text.chars().map(|c| same_length(c).unwrap_or(c)).collect()
    };
    if word.is_empty() {
        return sentence.into();
    }
    let (mut blanked, mut done) = (String::new(), 0);
    for (at, found) in lower(sentence).match_indices(&lower(word)) {
        let (before, after) = (&sentence[..at], &sentence[at + found.len()..]);
        // `a` is not in `apple`, but `jump` is in `jumped`.
        let is_part = found.len() < 3 && after.starts_with(char::is_alphabetic);
        if !before.ends_with(char::is_alphabetic) && !is_part {
            blanked.extend([&before[done..], "___"]);
            done = at + found.len();
        }
    }
    (blanked + &sentence[done..]).into()
}
