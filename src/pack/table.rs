//! A file cut in one way, and the puzzles that its rows give once the columns have roles.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::collector::{Collector, MAX_FIELD, Skip, shorten};
use super::decoration::{self, Decoration};
use super::names::{self, Name};
use super::options::{Columns, Options, Role};
use super::outline::{Outline, Part};
use super::profile::{Profile, most, share};
use super::rows::{self, Cell, Row, Split};
use super::{PackError, clue, header, lines, markup};
use crate::library::PuzzleRow;

/// How many columns are profiled. Later ones can still be named.
const MAX_PROFILES: usize = 64;

#[derive(Default)]
pub struct Table<'a> {
    pub split: Split<'a>,
    /// If a record's fields are on successive lines, how many lines it has.
    pub stacked: Option<usize>,
    pub outline: Outline,
    pub header: Option<Row<'a>>,
    /// The points of the likeliest header, whether or not it was taken.
    pub header_points: Option<f64>,
    /// The first records, from which the reading is judged.
    pub rows: Vec<Row<'a>>,
    pub names: Vec<Option<Name>>,
    pub profiles: Vec<Profile>,
    /// How many columns hold anything.
    pub width: usize,
    /// Cells follow the separator directly, so one with a space after it may be punctuation.
    pub is_tight: bool,
    /// Blank lines separate the stacked records.
    pub has_gaps: bool,
    /// The clues use their puzzles in sentences.
    pub has_examples: bool,
    /// How many cells a row usually has, empty ones included.
    usual_cells: usize,
    /// Separators are repeated to line the cells up, and a row has this many filled.
    aligned: Option<usize>,
}

/// A row with the heading that it is under, or the place of one that is skipped and the cause.
type Record<'a> = Result<(Row<'a>, &'a str), (usize, Skip)>;

impl<'a> Table<'a> {
    /// A table whose cells are already known, as in JSON.
    pub fn of(rows: Vec<Row<'a>>, header: Option<Row<'a>>) -> Self {
        Self {
            header,
            ..Self::default()
        }
        .with_rows(rows, false)
    }

    /// Cuts the top of `text`. Returns `None` if that gives no row with several cells.
    pub fn cut(
        text: &'a str,
        split: Split<'a>,
        stacked: Option<usize>,
        options: &Options,
    ) -> Option<Self> {
        let sample = lines::sample(rows::rows(text, split).flatten(), |row| row.at);
        let wide: Vec<_> = sample.iter().filter(|row| row.is_wide()).collect();
        let is_list = split.mark.is_empty();
        if wide.is_empty() && !is_list && !split.is_verbatim {
            return None;
        }
        let is_tight = |row: &Row| {
            row.cells
                .iter()
                .filter(|cell| !cell.text.is_empty())
                .skip(1)
                .any(|cell| cell.prose.is_none())
        };
        let gaps = sample.iter().skip(1).filter(|row| row.after_gap).count();
        let mut table = Self {
            split,
            stacked,
            is_tight: split.limit.is_none()
                && most(wide.iter().filter(|row| is_tight(row)).count(), wide.len()),
            has_gaps: stacked.is_some_and(|lines| {
                gaps > 0 && ((gaps + 1) * lines).abs_diff(sample.len()) * 5 <= sample.len()
            }),
            ..Self::default()
        };
        let keeps_lines = is_list && stacked.is_none() && options.columns.is_some();
        if !split.is_verbatim && !keeps_lines {
            table.outline = Outline::of(&sample, options.header != Some(false));
        }
        let found = header::find(&sample).filter(|_| split.mark != "\t" || !split.is_verbatim);
        let found = found.filter(|_| split.mark != " " || options.separator.is_some());
        let found = found.or((options.header.is_some() && !sample.is_empty()).then_some((0, 0.0)));
        table.header_points = found
            .map(|(_, points)| points)
            .filter(|_| options.header.is_none());
        let index = found
            .filter(|(_, points)| options.header.unwrap_or(*points > 0.0))
            .map(|found| found.0);
        table.header = index.map(|index| sample[index].clone());
        table.measure(&sample[index.unwrap_or(0)..]);
        if let Some(mut header) = table.header.take() {
            table.mend(&mut header);
            table.header = Some(header);
        }
        let mut records = lines::sample(
            table.records(text).flatten().map(|record| record.0),
            |row| row.at,
        );
        if let Some(labels) = stacked.and_then(|_| shared_labels(&records)) {
            table.header = Some(labels);
            records.iter_mut().for_each(remove_labels);
        }
        let guesses = options.columns.is_none() && !(is_list && options.separator.is_some());
        Some(table.with_rows(records, guesses))
    }

    fn with_rows(mut self, rows: Vec<Row<'a>>, guesses: bool) -> Self {
        self.width = rows
            .iter()
            .chain(&self.header)
            .map(Row::extent)
            .max()
            .unwrap_or(0);
        // Where a space follows the separator, a row with more cells than the rest has punctuation.
        if matches!(self.split.mark, "," | ";") && !self.is_tight && self.header.is_none() {
            self.width = self.width.min(usual(rows.iter().map(Row::extent)).max(2));
        }
        self.names = self
            .header
            .iter()
            .flat_map(Row::texts)
            .map(|cell| Name::of(cell).filter(|_| !names::is_section(cell)))
            .collect();
        // `word,Wort` says only that the columns translate each other.
        if self.names.len() == 2 && self.names[0] == self.names[1] {
            self.names.fill(None);
        }
        let is_typed = !self.split.is_verbatim && rows.iter().any(|row| !row.line.is_empty());
        let profile = |column| {
            let cells = rows.iter().map(|row| shorten(row.get(column)));
            let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
            let decoration =
                is_typed.then(|| Decoration::of(&cells, column == 0, self.width == 1, guesses));
            Profile::of(&cells, decoration.unwrap_or_default())
        };
        self.profiles = (0..self.width.min(MAX_PROFILES)).map(profile).collect();
        Self { rows, ..self }
    }

    /// Finds the form that most rows have, which rows typed by hand are brought back to.
    fn measure(&mut self, rows: &[Row<'_>]) {
        let firm = |row: &Row| {
            1 + row
                .cells
                .iter()
                .skip(1)
                .filter(|cell| !self.is_tight || cell.prose.is_none())
                .count()
        };
        let filled = |row: &Row| row.filled().count();
        let (cells, full) = match &self.header {
            Some(header) => (header.cells.len(), filled(header)),
            None => (usual(rows.iter().map(firm)), usual(rows.iter().map(filled))),
        };
        let whole = || rows.iter().filter(|row| filled(row) == full);
        let varies =
            |measure: fn(&Row) -> usize| whole().map(measure).min() < whole().map(measure).max();
        let has_prose = |row: &Row| row.cells.iter().any(|cell| cell.prose.is_some());
        let is_aligned = most(whole().count(), rows.len())
            && rows
                .iter()
                .all(|row| filled(row) <= full.max(1) || has_prose(row))
            && varies(|row| row.cells.len())
            && varies(|row| row.extent());
        (self.usual_cells, self.aligned) = (cells, is_aligned.then_some(full));
    }

    fn mend(&self, row: &mut Row<'_>) {
        let mark = self.split.mark;
        if self.is_tight && matches!(mark, "," | ";") && row.cells.len() > self.usual_cells {
            row.cells.dedup_by(|cell, before| {
                !cell.text.is_empty() && !before.text.is_empty() && join(before, mark, cell)
            });
        }
        if self.aligned == Some(row.filled().count()) {
            row.cells.retain(|cell| !cell.text.is_empty());
        }
    }

    fn records(&self, text: &'a str) -> impl Iterator<Item = Record<'a>> {
        let mut heading = "";
        let header = self
            .header
            .as_ref()
            .filter(|header| !header.line.is_empty());
        let items = rows::rows(text, self.split).filter_map(move |row| {
            let Ok(mut row) = row else {
                return row.err().map(Err);
            };
            self.mend(&mut row);
            heading = self.outline.heading_above(&row).unwrap_or(heading);
            // Joined files repeat their header.
            if let Some(header) = header.filter(|header| header.filled().eq(row.filled())) {
                let is_sure = self.header_points.is_none()
                    || (header::is_named(header, &[]) || header::names_categories(header))
                        && !self.rows.is_empty();
                return (!is_sure).then_some(Err((row.at, Skip::Header)));
            }
            match self.outline.part(&row) {
                Part::Heading(name) => heading = name,
                Part::Item if row.get(0) == "#" && !self.split.is_verbatim => {}
                Part::Item if header.is_none_or(|header| header.at < row.at) => {
                    return Some(Ok((row, heading)));
                }
                _ => return Some(Err((row.at, Skip::Title))),
            }
            None
        });
        let mut items = items.peekable();
        std::iter::from_fn(move || {
            let mut record = items.next()?;
            while let Ok((row, heading)) = &mut record
                && row.cells.len() < self.stacked.unwrap_or(0)
                && let Some(Ok((next, _))) = items.next_if(|next| {
                    next.as_ref().is_ok_and(|next| {
                        next.1 == *heading && !(self.has_gaps && next.0.after_gap)
                    })
                })
            {
                row.cells.extend(next.cells);
            }
            Some(record)
        })
    }

    /// The share of the first rows in which column `clue` is a sentence that uses column `puzzle`.
    pub fn examples(&self, puzzle: usize, clue: usize) -> f64 {
        let rows = &self.rows[..self.rows.len().min(40)];
        let uses = |row: &&Row| {
            let (word, sentence) = (shorten(self.cell(row, puzzle)), shorten(row.get(clue)));
            sentence.split_whitespace().nth(2).is_some()
                && sentence.len() > word.len()
                && clue::blank_out(word, sentence, true) != sentence
        };
        share(rows.iter().filter(uses).count(), rows.len())
    }

    /// Whether `columns` makes several puzzles of the last cell, as in `Pets: cat, dog, rat`.
    pub fn has_lists(&self, columns: &Columns) -> bool {
        columns.repeats && columns.roles == [Role::Category, Role::Puzzle] && self.width == 2
    }

    /// A cell without its column's decoration.
    fn cell<'r>(&self, row: &'r Row<'_>, column: usize) -> &'r str {
        let profile = self.profiles.get(column);
        profile.map_or(row.get(column), |profile| {
            profile.decoration.strip(row.get(column))
        })
    }

    /// Adds the puzzles of all of `text`. `category` is for those that have no other.
    pub fn read(
        &self,
        text: &'a str,
        columns: &Columns,
        options: &Options,
        category: &str,
        collector: &mut Collector<'_>,
    ) -> Result<(), PackError> {
        let width = match &self.header {
            _ if options.columns.is_some() || columns.repeats => usize::MAX,
            Some(header) => header
                .cells
                .len()
                .max(usual(self.rows.iter().map(Row::extent))),
            None => self.width,
        };
        // A sheet may name a category only on the first row of each group.
        let sparse = columns.place(Role::Category).filter(|&column| {
            let is_sparse = |p: &Profile| p.distinct == p.filled && p.filled * 2 <= self.rows.len();
            column == 0
                && !self.split.is_verbatim
                && self.profiles.first().is_some_and(is_sparse)
                && !self.rows[0].get(0).is_empty()
        });
        let mut above = Cell::default();
        for record in self.records(text) {
            let (mut row, heading) = match record {
                Ok(record) => record,
                Err((at, cause)) => {
                    collector.skip(at, cause);
                    continue;
                }
            };
            if self.stacked.is_some()
                && self
                    .header
                    .as_ref()
                    .is_some_and(|header| header.line.is_empty())
            {
                remove_labels(&mut row);
            }
            match row.cells.first_mut().filter(|_| sparse.is_some()) {
                Some(cell) if cell.text.is_empty() => cell.clone_from(&above),
                Some(cell) => above.clone_from(cell),
                None => {}
            }
            if row.extent() > width && !self.fold_into_last(&mut row, columns, width) {
                collector.skip(row.at, Skip::ExtraCells);
            } else {
                let category = if heading.is_empty() {
                    category
                } else {
                    heading
                };
                self.add(&row, columns, category, collector)?;
            }
        }
        Ok(())
    }

    /// Takes the cells past `width` for the rest of a text that had commas and no quotes.
    fn fold_into_last(&self, row: &mut Row<'_>, columns: &Columns, width: usize) -> bool {
        row.cells.truncate(row.extent());
        let (cells, extra) = row.cells.split_at_mut(width);
        let last = cells
            .last_mut()
            .filter(|_| matches!(columns.role(width - 1), Role::Clue | Role::Puzzle));
        last.is_some_and(|last| extra.iter().all(|cell| join(last, self.split.mark, cell)))
    }

    /// Adds the puzzles in one row. `category` is for those that have no other.
    pub fn add(
        &self,
        row: &Row<'_>,
        columns: &Columns,
        category: &str,
        collector: &mut Collector<'_>,
    ) -> Result<(), PackError> {
        let plain = |text| -> Cow<'_, str> {
            if self.split.is_verbatim || str::len(text) > MAX_FIELD {
                Cow::from(text)
            } else {
                markup::plain(text)
            }
        };
        let places = |role| {
            (0..row.cells.len()).filter(move |&c| columns.role(c) == role && !row.get(c).is_empty())
        };
        let title = |column| self.header.as_ref().map_or("", |header| header.get(column));
        let own = places(Role::Category)
            .next()
            .map(|column| match self.cell(row, column) {
                // Under `Week`, a bare number means `Week 1`.
                number
                    if number.parse::<u32>().is_ok()
                        && names::is_section(&format!("{} 1", title(column))) =>
                {
                    format!(
                        "{} {number}",
                        title(column).split([' ', '_']).next().unwrap_or_default()
                    )
                    .into()
                }
                name => plain(name),
            });
        let clue = plain(shorten(
            places(Role::Clue)
                .next()
                .map_or("", |column| row.get(column)),
        ));
        let more: String = places(Role::More)
            .flat_map(|column| [" ", row.get(column)])
            .collect();
        let mut add = |text: &str, column| {
            let is_titled = columns.is_grid()
                && self.names.get(column) == Some(&None)
                && !names::is_language(title(column));
            let text = if more.is_empty() {
                text.into()
            } else {
                Cow::from([text, &more].concat())
            };
            let text = if self.split.is_verbatim || text.len() > MAX_FIELD {
                text.clone()
            } else {
                markup::plain(&text)
            };
            let clue = match self.split.is_verbatim && !self.has_examples || clue.is_empty() {
                true => Cow::from(&*clue),
                false => clue::blank_out(shorten(&text), &clue, self.has_examples),
            };
            let category = own.clone().unwrap_or_else(|| {
                markup::plain(shorten(if is_titled { title(column) } else { category }))
            });
            collector.add(
                row.at,
                PuzzleRow {
                    text: &text,
                    category: &category,
                    clue: &clue,
                },
            )
        };
        if places(Role::Puzzle).next().is_none() {
            return add("", 0);
        }
        places(Role::Puzzle).try_for_each(|column| match self.cell(row, column) {
            list if self.has_lists(columns) => {
                let items = list
                    .trim_matches(['[', ']'])
                    .split([',', ';'])
                    .map(str::trim);
                items
                    .filter(|item| !item.is_empty())
                    .try_for_each(|item| add(decoration::unwrapped(item).unwrap_or(item), column))
            }
            text => add(text, column),
        })
    }
}

/// The commonest value; the smaller of two that tie.
pub fn usual(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0_usize) += 1);
    let commonest = counts.into_iter().rev().max_by_key(|(_, count)| *count);
    commonest.map_or(0, |(value, _)| value)
}

/// Puts `cell` back on the end of `before`, if the separator between them may be punctuation.
fn join(before: &mut Cell<'_>, mark: &str, cell: &Cell<'_>) -> bool {
    let joined = cell
        .prose
        .map(|gap| before.text.to_mut().extend([mark, gap, &cell.text]));
    joined.is_some()
}

/// The header that stacked records such as `Word: cat` above `Hint: it purrs` all repeat.
fn shared_labels<'a>(records: &[Row<'_>]) -> Option<Row<'a>> {
    let label = |cell: &str| {
        Some(
            decoration::unmarked(cell)
                .unwrap_or(cell)
                .split_once(':')?
                .0
                .to_owned(),
        )
    };
    let labels = |row: &Row| row.texts().map(label).collect::<Option<Vec<_>>>();
    let first = labels(records.first()?)
        .filter(|first| first.len() > 1 && !first[1..].contains(&first[0]))?;
    let is_shared = records.len() > 1
        && records
            .iter()
            .all(|row| labels(row).is_some_and(|own| first.starts_with(&own)));
    is_shared.then(|| Row::of(0, first))
}

fn remove_labels(row: &mut Row<'_>) {
    for cell in &mut row.cells {
        cell.text = rows::cut(&cell.text, ":", 2)
            .pop()
            .unwrap_or_default()
            .into_owned()
            .into();
    }
}
