//! A text cut into records in one way, and what its first records are like.

use super::decoration::Decoration;
use super::header;
use super::outline::{Outline, Part};
use super::profile::Profile;
use crate::pack::formats::rows::{self, Found, Row, Split};
use crate::pack::formats::{Form, Sheet, lines, shorten};
use crate::pack::names::{self, Name};
use crate::pack::notes::Cause;
use crate::pack::scale::{MOST, commonest, count, most};
use crate::pack::{Options, clue};

/// How many columns are profiled. Later ones can still be named.
const MAX_PROFILES: usize = 64;
/// How many rows show whether the clues are example sentences.
const MAX_EXAMPLES: usize = 40;

pub struct Table<'a> {
    pub sheet: &'a Sheet,
    pub split: Split<'a>,
    pub outline: Outline,
    pub header: Option<Row<'a>>,
    /// Where the header is, if it is one of the rows.
    header_at: Option<usize>,
    /// The points of the likeliest header, whether or not it was taken.
    pub header_points: Option<f64>,
    /// The first records, from which a reading is judged.
    pub rows: Vec<Row<'a>>,
    /// How many columns hold anything. Each has a place in `names`.
    pub width: usize,
    pub names: Vec<Option<Name>>,
    pub profiles: Vec<Profile>,
    unprofiled: Profile,
    /// Cells follow the separator directly, so one with a space after it may be punctuation.
    pub is_tight: bool,
    /// Blank lines separate the records of several lines.
    pub has_gaps: bool,
    /// How many cells a row usually has, empty ones included.
    usual_cells: usize,
    /// Separators are repeated to line the cells up, and a row has this many filled.
    aligned: Option<usize>,
}

impl<'a> Table<'a> {
    /// Cuts the top of `sheet`. Returns `None` if the separator gives no row with several cells.
    pub fn cut(sheet: &'a Sheet, split: Split<'a>, options: &Options) -> Option<Self> {
        let sample = lines::sample(rows::rows(&sheet.text, split).flatten(), |row| row.at);
        let (wide, is_list) = (count(&sample, Row::is_wide), split.mark.is_empty());
        let is_data = split.is_verbatim || sheet.form == Form::Records;
        if wide == 0 && !is_list && !is_data && sheet.titles.is_empty() {
            return None;
        }
        let groups = sample.chunk_by(|_, row| !row.after_gap).count();
        let stray_lines = groups.saturating_mul(split.height).abs_diff(sample.len());
        let keeps_lines = is_list && split.height == 1 && options.columns.is_some();
        let found = header::find(&sample, sheet).filter(|&(index, _)| match split.mark {
            _ if split.is_listing() || !sheet.titles.is_empty() => false,
            // These cut phrases too, whose words may look like names.
            " " => options.separator.is_some(),
            "/" => options.separator.is_some() || header::is_named(&sample[index], &[]),
            _ => true,
        });
        let header_points = found.filter(|_| options.header.is_none()).map(|f| f.1);
        let has_header = options.header.unwrap_or(header_points > Some(0.0));
        let top = found.filter(|_| has_header).map_or(0, |(index, _)| index);
        let mut header = sample
            .get(top)
            .filter(|_| has_header && sheet.titles.is_empty())
            .cloned();
        let mut table = Self {
            sheet,
            split,
            outline: match is_data || keeps_lines || !sheet.titles.is_empty() {
                true => Outline::default(),
                false => Outline::of(&sample, options.header != Some(false)),
            },
            header: None,
            header_at: header.as_ref().map(|row| row.at),
            header_points,
            rows: Vec::new(),
            width: 0,
            names: Vec::new(),
            profiles: Vec::new(),
            unprofiled: Profile::default(),
            is_tight: split.limit.is_none() && most(count(&sample, Row::is_tight), wide),
            has_gaps: groups > 1 && stray_lines * 5 <= sample.len(),
            usual_cells: 0,
            aligned: None,
        };
        table.measure(&sample[top..], header.as_ref());
        header.iter_mut().for_each(|header| table.mend(header));
        let titles = (!sheet.titles.is_empty()).then(|| Row::of(0, &sheet.titles));
        table.header = header.or(titles);

        table.rows = lines::sample(table.records().flatten(), |row| row.at);
        table.describe(options.columns.is_none() && !(is_list && options.separator.is_some()));
        Some(table)
    }

    /// Unless `guesses`, nothing that could be part of a puzzle is taken for a decoration.
    fn describe(&mut self, guesses: bool) {
        let extents = self.rows.iter().chain(&self.header).map(Row::extent);
        self.width = extents.max().unwrap_or(0);
        // Where a space follows the separator, a row with more cells than the rest has punctuation.
        if self.split.is_comma() && !self.is_tight && self.header.is_none() {
            self.width = self.width.min(self.usual_extent().max(2));
        }
        let titles = || (0..self.width).map(|column| self.title(column));
        // `word,Wort` and `source,target` say only that the columns translate each other.
        let translates = titles().filter(|title| names::is_language(title)).count() > 1;
        let is_value = |title| names::is_section(title) || translates && names::is_language(title);
        let name = |title| Name::of(title).filter(|_| !is_value(title));
        let mut names: Vec<_> = titles().map(name).collect();
        if names.len() == 2 && names[0] == names[1] {
            names.fill(None);
        }
        self.names = names;
        for column in 0..self.width.min(MAX_PROFILES) {
            let cells = self.rows.iter().map(|row| shorten(row.get(column)));
            let cells: Vec<_> = cells.filter(|cell| !matches!(*cell, "" | "-")).collect();
            let decoration = match self.sheet.form == Form::Records || self.split.is_verbatim {
                true => Decoration::default(),
                false => Decoration::of(&cells, column, self.width, guesses),
            };
            self.profiles.push(Profile::of(&cells, decoration));
        }
    }

    /// Finds the form that most rows have, which rows typed by hand are brought back to.
    fn measure(&mut self, rows: &[Row<'_>], header: Option<&Row<'_>>) {
        let filled = |row: &Row| row.filled().count();
        let prose = |row: &Row| count(&row.cells[1..], |cell| cell.prose.is_some());
        let firm = |row: &Row| row.cells.len() - usize::from(self.is_tight) * prose(row);
        let full = header.map_or(commonest(rows.iter().map(filled)).0, filled);
        let whole = || rows.iter().filter(|row| filled(row) == full);
        let varies = |of: fn(&Row) -> usize| whole().map(of).min() < whole().map(of).max();
        let is_regular = most(whole().count(), rows.len());
        let is_aligned = is_regular && varies(|row| row.cells.len()) && varies(|row| row.extent());
        self.usual_cells = header.map_or(commonest(rows.iter().map(firm)).0, |row| row.cells.len());
        self.aligned = (is_aligned && !self.split.is_exact).then_some(full);
    }

    fn mend(&self, row: &mut Row<'_>) {
        if self.is_tight && self.split.is_comma() && row.cells.len() > self.usual_cells {
            row.cells.dedup_by(|cell, before| {
                !cell.text.is_empty() && !before.text.is_empty() && before.join(self.split, cell)
            });
        }
        if self.aligned == Some(row.filled().count()) {
            row.cells.retain(|cell| !cell.text.is_empty());
        }
    }

    /// All the records, each with its category. One that is skipped is its place and the cause.
    pub fn records(&self) -> impl Iterator<Item = Found<Row<'a>>> {
        let mut category = "";
        let rows = rows::rows(&self.sheet.text, self.split);
        let items = rows.filter_map(move |row| {
            row.and_then(|row| self.item(row, &mut category))
                .transpose()
        });
        let mut items = items.peekable();
        std::iter::from_fn(move || {
            let mut record = items.next()?;
            while let (Ok(row), Some(Ok(next))) = (&mut record, items.peek_mut())
                && row.cells.len() < self.split.height
                && row.category == next.category
                && !(self.has_gaps && next.after_gap)
            {
                row.cells.append(&mut next.cells);
                items.next();
            }
            Some(record)
        })
    }

    /// `row` if it holds data. A heading changes `category`.
    fn item(&self, mut row: Row<'a>, category: &mut &'a str) -> Found<Option<Row<'a>>> {
        self.mend(&mut row);
        *category = self.outline.heading_above(&row).unwrap_or(category);
        row.category = category;
        let header = self.header.as_ref().filter(|_| self.header_at.is_some());
        // Joined files repeat their header.
        if let Some(header) = header.filter(|header| header.filled().eq(row.filled())) {
            let is_clear = header::is_named(header, &[]) || header::names_categories(header);
            let is_sure = self.header_points.is_none() || is_clear && !self.rows.is_empty();
            return is_sure.then_some(None).ok_or((row.at, Cause::Header));
        }
        // In a table `#` is text, but a comment may happen to have the separator in it.
        let is_comment = self.split.has_comments && lines::is_comment(lines::trim(row.line));
        match self.outline.part(&row) {
            Part::Heading(name) => *category = name,
            _ if is_comment && row.cells.len() != self.usual_cells => {
                return Err((row.at, Cause::Comment));
            }
            Part::Item if self.header_at < Some(row.at) => return Ok(Some(row)),
            _ => return Err((row.at, Cause::Title)),
        }
        Ok(None)
    }

    pub fn profile(&self, column: usize) -> &Profile {
        self.profiles.get(column).unwrap_or(&self.unprofiled)
    }

    /// The columns that hold text.
    pub fn texts(&self) -> impl Iterator<Item = usize> {
        (0..self.profiles.len()).filter(|&column| self.profiles[column].wording >= MOST)
    }

    pub fn name(&self, column: usize) -> Option<Name> {
        *self.names.get(column)?
    }

    /// What the header calls a column.
    pub fn title(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.get(column))
    }

    /// A cell without its column's decoration.
    pub fn cell<'r>(&self, row: &'r Row<'_>, column: usize) -> &'r str {
        self.profile(column).decoration.strip(row.get(column))
    }

    pub fn usual_extent(&self) -> usize {
        commonest(self.rows.iter().map(Row::extent)).0
    }

    /// Whether every row has quoted cells with a space between them.
    pub fn is_quoted(&self) -> bool {
        self.rows.iter().all(|row| row.line.contains("\" \""))
    }

    /// Whether runs of spaces line up rows that have the same number of words, three or more.
    pub fn is_padded(&self) -> bool {
        let words = |row: &Row| row.filled().count();
        let (usual, having) = commonest(self.rows.iter().map(words));
        let padded = count(&self.rows, |row| row.line.trim().contains("  "));
        usual > 2 && having > 2 && having + 1 >= self.rows.len() && most(padded, having)
    }

    /// Whether the first column is filled only on the first row of each group.
    pub fn is_grouped(&self) -> bool {
        let starts = self.rows.first().is_some_and(|row| !row.get(0).is_empty());
        starts && self.profile(0).filled * 2 <= self.rows.len()
    }

    /// Whether column `clue` is mostly sentences that use the word in column `puzzle`.
    pub fn has_examples(&self, puzzle: usize, clue: usize) -> bool {
        let rows = &self.rows[..self.rows.len().min(MAX_EXAMPLES)];
        let uses = |row: &Row| clue::uses(shorten(self.cell(row, puzzle)), shorten(row.get(clue)));
        self.profile(clue).long > 0.0 && most(count(rows, uses), rows.len())
    }
}
