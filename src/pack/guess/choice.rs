//! Takes the reading with the best score, and notes those that came close.

use super::layouts::layouts;
use super::score::score;
use super::table::Table;
use super::{header, splits};
use crate::pack::formats::Sheet;
use crate::pack::scale::CLOSE;
use crate::pack::{Columns, Options, PackError, Role, Separator};

/// How many close readings are tried out.
const MAX_RIVALS: usize = 4;

pub struct Reading<'a> {
    pub table: Table<'a>,
    pub columns: Columns,
    /// The clues use their puzzles in sentences.
    pub has_examples: bool,
    /// The options for other likely readings.
    pub rivals: Vec<Options>,
}

pub fn choose<'a>(sheet: &'a Sheet, options: &'a Options) -> Result<Reading<'a>, PackError> {
    let mut tables = splits::tables(sheet, options);
    let mut readings = Vec::new();
    let mut least = f64::MIN;
    for (index, table) in tables.iter().enumerate() {
        let layouts = layouts(table, options);
        // A header that names no column of puzzles is still a header, not a line of a list.
        if layouts.is_empty() && table.header_points >= Some(header::SURE) {
            least = header::SURE;
        }
        for columns in layouts {
            readings.push((score(table, &columns), index, columns));
        }
    }
    readings.retain(|reading| reading.0 > least);
    readings.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some((best, index, columns)) = readings.first().cloned() else {
        let wanted = options.columns.as_ref().ok_or(PackError::NoPuzzleColumn)?;
        let found = tables.iter().map(|table| table.width).max().unwrap_or(0);
        return Err(PackError::MissingColumn(wanted.puzzle() + 1, found));
    };

    let mut rivals = doubts(&tables[index], &columns, options);
    // Joining cells, or playing every cell of several rows, is never taken for granted.
    let is_bold = |table: &Table, columns: &Columns| {
        let is_grid = columns.is_grid() && !columns.splits_lists(table.width);
        let is_vouched = table.header.as_ref().is_some_and(header::names_categories);
        columns.place(Role::More).is_some() || is_grid && table.rows.len() > 1 && !is_vouched
    };
    let modest = readings.iter().find(|r| !is_bold(&tables[r.1], &r.2));
    let least = modest.map_or(best, |modest| modest.0).min(best - CLOSE);
    readings.retain(|reading| reading.0 >= least);
    for (_, other, columns) in readings.into_iter().skip(1).take(MAX_RIVALS) {
        let (mut rival, separator) = (options.clone(), tables[other].split.separator());
        rival.columns = (separator != Separator::None).then_some(columns);
        if other != index || tables[other].split.is_unusual() {
            rival.separator = Some(separator);
        }
        rivals.push(rival);
    }
    let table = tables.swap_remove(index);
    let clue = columns.place(Role::Clue);
    Ok(Reading {
        has_examples: clue.is_some_and(|clue| table.has_examples(columns.puzzle(), clue)),
        table,
        columns,
        rivals,
    })
}

/// The options that undo each guess made before the columns were scored.
fn doubts(table: &Table<'_>, columns: &Columns, options: &Options) -> Vec<Options> {
    let [mut whole, mut header, mut ungrouped, mut named] = [(); 4].map(|()| options.clone());
    whole.separator = Some(Separator::None);
    header.header = Some(table.header.is_none());
    ungrouped.header = Some(false);
    named.columns = Some(columns.clone());
    // One short line, or lines of which `--columns puzzle` drops the rest, may have no columns.
    let is_short = table.rows.len() == 1 && table.width < 5 && options.columns.is_none();
    let drops_text =
        columns.roles == [Role::Puzzle] && !columns.repeats && table.texts().count() > 1;
    let is_guess = table.header.is_none() && options.separator.is_none();
    let may_be_prose = is_guess
        && (table.split.is_comma() && (is_short || drops_text) || table.split.is_first_space());
    let is_close = table.header_points.is_some_and(|p| p.abs() < CLOSE);
    let may_have_title = table.outline.may_have_title && options.header.is_none();
    let doubts = [
        may_be_prose.then_some(whole),
        (is_close || may_have_title).then_some(header),
        table.outline.groups.then_some(ungrouped),
        (table.profile(columns.puzzle()).decoration.is_doubtful).then_some(named),
    ];
    doubts.into_iter().flatten().collect()
}

impl Reading<'_> {
    pub fn summary(&self) -> String {
        let Self { table, columns, .. } = self;
        let is_trimmed = table.profile(columns.puzzle()).decoration.is_doubtful;
        let read = match table.split.mark {
            "" | "\t" | "," | ";" => format!("the columns were read as {columns}"),
            mark => format!("the columns, separated by '{mark}', were read as {columns}"),
        };
        match &table.header {
            _ if table.outline.groups => {
                "the first line of each group was read as its category".into()
            }
            _ if is_trimmed => "the numbers or remarks beside the puzzles were dropped".into(),
            _ if table.split.height > 1 => format!("successive lines were read as {columns}"),
            _ if table.width <= 1 => "each line was read as one puzzle".into(),
            Some(header) if header.extent() > 0 => format!("{read}, under a header"),
            _ => read,
        }
    }

    pub fn layout(&self) -> String {
        let (table, separator) = (&self.table, self.table.split.separator());
        let titles = Vec::from_iter((0..table.width).map(|column| table.title(column)));
        format!("{separator} {} {}", self.columns, titles.join(","))
    }
}
