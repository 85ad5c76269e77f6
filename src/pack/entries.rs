//! Turns a table's records into puzzles, once its columns have roles.

use std::borrow::Cow;

use super::collector::{Collector, MAX_FIELD, Skip, shorten};
use super::options::{Columns, Role};
use super::rows::{Cell, Row};
use super::scale::SOME;
use super::table::Table;
use super::{PackError, clue, decoration, markup, names};

pub struct Reading<'a> {
    table: Table<'a>,
    pub columns: Columns,
    /// The clues use their puzzles in sentences.
    has_examples: bool,
}

impl<'a> Reading<'a> {
    pub fn new(table: Table<'a>, columns: Columns) -> Self {
        let clue = columns.place(Role::Clue);
        let has_examples = clue.is_some_and(|clue| table.has_examples(columns.puzzle(), clue));
        Self {
            table,
            columns,
            has_examples,
        }
    }

    /// Adds the puzzles of the whole text. `category` is for those that have no other.
    pub fn add_all(&self, category: &str, out: &mut Collector) -> Result<(), PackError> {
        let Self { table, columns, .. } = self;
        let width = match &table.header {
            _ if out.options.columns.is_some() || columns.repeats => usize::MAX,
            Some(header) => header.cells.len().max(table.usual_extent()),
            None => table.width,
        };
        let is_once = table.profile(0).distinct == table.profile(0).filled && table.is_grouped();
        let fills_down = is_once && columns.role(0) == Role::Category && !table.split.is_verbatim;
        let may_have_title =
            out.options.header != Some(false) && category.starts_with(char::is_uppercase);
        let (mut above, mut is_first) = (Cell::default(), true);
        for record in table.records() {
            let Ok(mut row) = record.map_err(|(at, cause)| out.skip(at, cause)) else {
                continue;
            };
            // A sheet may have its own name for a title.
            if std::mem::take(&mut is_first) && may_have_title && row.filled().eq([category]) {
                out.skip(row.at, Skip::Title);
                continue;
            }
            match row.cells.first_mut().filter(|_| fills_down) {
                Some(cell) if cell.text.is_empty() => cell.clone_from(&above),
                Some(cell) => above.clone_from(cell),
                None => {}
            }
            match row.extent() <= width || self.fold(&mut row, width) {
                true if row.category.is_empty() => self.add(&row, category, out)?,
                true => self.add(&row, row.category, out)?,
                false => out.skip(row.at, Skip::ExtraCells),
            }
        }
        Ok(())
    }

    /// Takes the cells past `width` for the rest of a text that had commas and no quotes.
    fn fold(&self, row: &mut Row<'_>, width: usize) -> bool {
        row.cells.truncate(row.extent());
        let ([.., last], extra) = row.cells.split_at_mut(width) else {
            return false;
        };
        let is_text = matches!(self.columns.role(width - 1), Role::Clue | Role::Puzzle);
        is_text && extra.iter().all(|cell| last.join(self.table.split, cell))
    }

    /// Adds the puzzles in one row. `category` is for those that have no other.
    pub fn add(&self, row: &Row<'_>, category: &str, out: &mut Collector) -> Result<(), PackError> {
        let Self { table, columns, .. } = self;
        let filled = || (0..row.cells.len()).filter(|&column| !row.get(column).is_empty());
        let places = |role| filled().filter(move |&column| columns.role(column) == role);
        let own = places(Role::Category).next().map(|c| self.category(row, c));
        let clue = places(Role::Clue).next().map_or("", |c| row.get(c));
        let clue = self.plain(shorten(clue));
        let more = String::from_iter(places(Role::More).flat_map(|c| [" ", row.get(c)]));
        let mut add = |text: &str, column: usize| {
            let title = table.title(column);
            let is_titled =
                !title.is_empty() && columns.is_grid() && table.names.get(column) == Some(&None);
            let is_category = is_titled && !names::is_language(title);
            let above = self.plain(shorten(if is_category { title } else { category }));
            let mut joined = [text, &more].concat();
            // Within a column that no header vouches for, bars mark the line breaks on a board.
            let is_guess = table.header.is_none() && !table.split.is_verbatim;
            if is_guess && table.width > 1 && table.profile(column).glued > SOME {
                joined = joined.replace('|', " ");
            }
            let text = self.plain(&joined);
            let clue = match table.split.is_verbatim && !self.has_examples {
                true => Cow::from(&*clue),
                false => clue::blank_out(shorten(&text), &clue, self.has_examples),
            };
            out.add(row.at, [&text, own.as_ref().unwrap_or(&above), &clue])
        };
        if places(Role::Puzzle).next().is_none() {
            return add("", 0);
        } else if !columns.splits_lists(table.width) {
            return places(Role::Puzzle).try_for_each(|c| add(table.cell(row, c), c));
        }
        let has_commas = table.profile(1).commas > 0.0;
        let marks: &[char] = if has_commas { &[',', ';'] } else { &[' '] };
        let items = table.cell(row, 1).trim_matches(['[', ']']).split(marks);
        let mut items = items.map(str::trim).filter(|item| !item.is_empty());
        items.try_for_each(|item| add(decoration::unwrapped(item).unwrap_or(item), 1))
    }

    /// Under the title `Week`, a bare number means `Week 1`.
    fn category<'r>(&self, row: &'r Row<'_>, column: usize) -> Cow<'r, str> {
        let (name, title) = (self.table.cell(row, column), self.table.title(column));
        let numbered = || format!("{} {name}", title.split([' ', '_']).next().unwrap_or(""));
        let is_number = !name.is_empty() && name.chars().all(char::is_numeric);
        let section = is_number.then(numbered);
        let section = section.filter(|section| names::is_section(section));
        section.map_or_else(|| self.plain(name), Cow::from)
    }

    fn plain<'t>(&self, text: &'t str) -> Cow<'t, str> {
        match self.table.split.is_verbatim || text.len() > MAX_FIELD {
            true => text.into(),
            false => markup::plain(text),
        }
    }
}
