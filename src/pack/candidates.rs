//! Lists the readings of a file, and takes the one with the best score.

use std::collections::BTreeMap;

use super::collector::Collector;
use super::decoration::Decoration;
use super::names::{self, Name};
use super::options::{Columns, Options, Role, Separator};
use super::rows::{self, Row, Split};
use super::score::{CLOSE, score};
use super::table::Table;
use super::workbook::Sheet;
use super::{PackError, header, lines, markup};

/// Of two that score the same, the earlier is taken.
const MARKS: [&str; 10] = ["", "\t", "|", ";", ",", ":", " - ", "=", "(", " "];
/// These are punctuation too, so a line is cut only at the first few.
const PUNCTUATION: [&str; 4] = [":", " - ", "=", "("];
/// Roles are tried on this many columns of text.
const MAX_TRIED: usize = 5;

/// Reads a text that has its records on lines.
pub fn read(
    sheet: &Sheet,
    options: &Options,
    collector: &mut Collector<'_>,
) -> Result<(), PackError> {
    let text = sheet.text.as_str();
    let top = lines::top(text);
    let given = options
        .separator
        .clone()
        .or_else(|| declared_separator(sheet));
    let own = own_mark(&top);
    let marks: Vec<&str> = match &given {
        Some(Separator::Text(mark)) => vec![mark],
        Some(_) => vec![""],
        None => MARKS.into_iter().chain(own).collect(),
    };
    let named = options
        .columns
        .as_ref()
        .filter(|columns| !columns.repeats)
        .map(|columns| columns.roles.len());
    let mut tables = Vec::new();
    for mark in marks
        .into_iter()
        .filter(|_| given != Some(Separator::Newline))
    {
        let limit = PUNCTUATION.contains(&mark).then(|| {
            named
                .filter(|&n| n > 1)
                .unwrap_or_else(|| shared_width(&top, mark))
        });
        let mut split = Split {
            mark,
            limit,
            is_verbatim: sheet.is_export && mark == ",",
        };
        tables.extend(Table::cut(text, split, None, options));
        split.is_verbatim =
            mark == "\t" && sheet.number == 0 && options.header != Some(true) && is_listing(text);
        tables.extend(
            split
                .is_verbatim
                .then(|| Table::cut(text, split, None, options))
                .flatten(),
        );
    }
    if given == Some(Separator::Newline) || given.is_none() && named != Some(1) && top.len() > 3 {
        let heights = named.map_or(2..=4, |lines| lines..=lines);
        tables.extend(
            heights.filter_map(|lines| Table::cut(text, Split::default(), Some(lines), options)),
        );
    } else if tables.is_empty() {
        tables.extend(Table::cut(text, Split::default(), None, options));
    }
    for (column, name) in anki_columns(text) {
        for table in tables.iter_mut().filter(|table| column < table.width) {
            table.names.resize(table.names.len().max(column + 1), None);
            table.names[column] = name;
        }
    }
    let (table, columns) = match choose(tables, options, collector) {
        // A sheet of marks or dates may stand beside the list.
        Err(PackError::NoPuzzleColumn) if !sheet.name.is_empty() => return Ok(()),
        chosen => chosen?,
    };
    table.read(text, &columns, options, &sheet.name, collector)
}

/// Takes the best reading of any of `tables`, and tells `collector` of those that came close.
pub fn choose<'a>(
    mut tables: Vec<Table<'a>>,
    options: &Options,
    collector: &mut Collector<'_>,
) -> Result<(Table<'a>, Columns), PackError> {
    let mut readings = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        let scored = layouts(table, options)
            .into_iter()
            .map(|columns| (score(table, &columns), index, columns));
        readings.extend(scored);
    }
    // A header that names no puzzle column is still a header, not a line of a list.
    let is_headed =
        |table: &Table| table.header_points >= Some(1.5) && layouts(table, options).is_empty();
    readings.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some((best, index, columns)) = readings
        .first()
        .filter(|best| best.0 > 1.5 || !tables.iter().any(is_headed))
        .cloned()
    else {
        let wanted = options
            .columns
            .as_ref()
            .and_then(|columns| columns.place(Role::Puzzle));
        let found = tables.iter().map(|table| table.width).max().unwrap_or(0);
        return Err(wanted.map_or(PackError::NoPuzzleColumn, |place| {
            PackError::MissingColumn {
                wanted: place + 1,
                found,
            }
        }));
    };

    let table = &tables[index];
    let mut rivals = Vec::new();
    let mut rival = |change: &dyn Fn(&mut Options)| {
        let mut options = options.clone();
        change(&mut options);
        rivals.push(options);
    };
    if table
        .header_points
        .is_some_and(|points| points.abs() < CLOSE)
        || table.outline.may_have_title && options.header.is_none()
    {
        rival(&|options| options.header = Some(table.header.is_none()));
    }
    if table.outline.groups {
        rival(&|options| options.header = Some(false));
    }
    let puzzle = columns.place(Role::Puzzle).unwrap_or(0);
    if table
        .profiles
        .get(puzzle)
        .is_some_and(|profile| profile.decoration.is_doubtful)
    {
        rival(&|options| options.columns = Some(columns.clone()));
    }
    let is_close = |reading: &&(f64, usize, Columns)| reading.0 > best - CLOSE;
    let close: Vec<_> = readings
        .iter()
        .skip(1)
        .take_while(is_close)
        .take(4)
        .collect();
    for (_, other, other_columns) in close {
        let separator = separator(&tables[*other]);
        rival(&|options| {
            options.columns = (separator != Separator::None).then(|| other_columns.clone());
            let is_implied = *other == index
                && table.stacked.is_none()
                && !matches!(table.split.mark, " " | "(" | "/");
            options.separator = (!is_implied)
                .then(|| separator.clone())
                .or(options.separator.take());
        });
    }
    // One short line, or lines of which `--columns puzzle` drops the rest, may have no columns.
    let is_short = table.rows.len() == 1 && table.width < 5;
    let drops_text = columns == Columns::of(&[Role::Puzzle], false)
        && table
            .profiles
            .iter()
            .skip(1)
            .any(|profile| profile.is_text());
    if (is_short && options.columns.is_none() || drops_text)
        && table.header.is_none()
        && options.separator.is_none()
        && matches!(table.split.mark, "," | ";")
    {
        rivals.insert(
            0,
            Options {
                separator: Some(Separator::None),
                ..options.clone()
            },
        );
    }
    if collector.rivals.is_empty() {
        collector.summary = summary(table, &columns);
        collector.rivals = rivals;
    }
    let mut table = tables.swap_remove(index);
    table.has_examples = columns
        .place(Role::Clue)
        .is_some_and(|clue| table.examples(puzzle, clue) > 0.5);
    Ok((table, columns))
}

/// The ways to give roles to a table's columns.
fn layouts(table: &Table<'_>, options: &Options) -> Vec<Columns> {
    use Name::*;
    let is_list = table.width <= 1 && table.header.is_none();
    let listing = Columns::of(&[Role::Category, Role::Puzzle, Role::Clue], false);
    let is_guess = options.separator.is_none();
    match &options.columns {
        Some(columns)
            if table.split.is_verbatim && table.split.mark == "\t" && *columns != listing =>
        {
            return Vec::new();
        }
        // Who names several columns means the lines to be cut, and who names one does not mean
        // them to be cut at punctuation.
        Some(columns) => {
            let is_one = columns.roles.len() == 1 && !columns.repeats;
            let is_unusual = table.stacked.is_some() || matches!(table.split.mark, " " | "(" | "/");
            let is_clear = is_list
                || table.is_tight
                || table.rows.iter().all(|row| row.line.is_empty())
                || matches!(table.split.mark, "\t" | "|");
            let is_meant =
                !is_guess || table.header.is_some() || !is_unusual && (is_clear || !is_one);
            let fits = columns.place(Role::Puzzle) < Some(table.width.max(1));
            return Vec::from_iter((is_meant && fits).then(|| columns.clone()));
        }
        None if table.split.is_verbatim => return vec![listing],
        None if is_list || table.rows.is_empty() => {
            return vec![Columns::of(&[Role::Puzzle], false)];
        }
        None => {}
    }
    let called =
        |name: Name| (0..table.width).filter(move |&c| table.names.get(c) == Some(&Some(name)));
    let first = |names: &[Name], taken: usize| {
        names
            .iter()
            .flat_map(|name| called(*name))
            .find(|&c| c != taken)
    };
    let unnamed =
        || (0..table.profiles.len()).filter(|&c| table.names.get(c).is_none_or(Option::is_none));
    let mut free: Vec<_> = unnamed().filter(|&c| table.profiles[c].is_text()).collect();
    if free.is_empty() {
        free = unnamed()
            .filter(|&c| table.profiles[c].lettered > 0.5)
            .collect();
    }
    let layout = |places: &[(Option<usize>, Role)], repeats| {
        let last = places.iter().filter_map(|place| place.0).max().unwrap_or(0);
        let role = |column| {
            places
                .iter()
                .find(|place| place.0 == Some(column))
                .map_or(Role::Skip, |place| place.1)
        };
        let mut roles: Vec<_> = (0..=last).map(role).collect();
        while repeats && roles.len() > 1 && roles[roles.len() - 2] == roles[roles.len() - 1] {
            roles.pop();
        }
        Columns { roles, repeats }
    };
    let category = first(&[Category, Kind], usize::MAX);
    let clue = |puzzle| first(&[Clue, Definition, Sentence], puzzle);

    // A header that names the puzzles' column leaves little to try.
    let mut named: Vec<_> = [Answer, Puzzle, Phrase]
        .into_iter()
        .flat_map(called)
        .take(MAX_TRIED)
        .collect();
    named.extend(first(&[Sentence, Label], usize::MAX).filter(|_| named.is_empty()));
    let title = |column: usize| {
        table
            .header
            .as_ref()
            .map_or("", |header| header.get(column))
    };
    let translation = free
        .iter()
        .copied()
        .find(|&column| names::is_language(title(column)));
    let mut found: Vec<_> = (named.iter())
        .map(|&puzzle| {
            layout(
                &[
                    (Some(puzzle), Role::Puzzle),
                    (category, Role::Category),
                    (clue(puzzle).or(translation), Role::Clue),
                ],
                false,
            )
        })
        .collect();
    if !named.is_empty() {
        let all: Vec<_> = named
            .iter()
            .map(|&column| (Some(column), Role::Puzzle))
            .chain([(category, Role::Category)])
            .collect();
        found.extend((named.len() > 1).then(|| layout(&all, false)));
        return found;
    }

    let tried = || free.iter().copied().take(MAX_TRIED).map(Some);
    let choices = |named: Option<usize>| {
        named.map_or_else(
            || tried().chain([None]).collect(),
            |column| vec![Some(column)],
        )
    };
    let is_spaced = table.split.mark == " " && is_guess;
    for puzzle in tried().filter(|_| !is_spaced) {
        for category in choices(category)
            .into_iter()
            .filter(|&column| column != puzzle)
        {
            for clue in choices(clue(usize::MAX)) {
                // A second column of text is never just dropped.
                let is_idle =
                    clue.is_none() && free.iter().any(|&c| ![puzzle, category].contains(&Some(c)));
                if clue != puzzle && (clue != category || clue.is_none()) && !is_idle {
                    found.push(layout(
                        &[
                            (puzzle, Role::Puzzle),
                            (category, Role::Category),
                            (clue, Role::Clue),
                        ],
                        false,
                    ));
                }
            }
        }
    }
    // The columns may all hold puzzles, or lines of one puzzle, after a category or without.
    let is_open = table.stacked.is_none()
        && (free.last() == Some(&(table.profiles.len().max(1) - 1))
            || table.width > table.profiles.len());
    for skipped in (0..=usize::from(!is_spaced && category.is_none()))
        .filter(|_| table.stacked.is_none() && free.len() > 1)
    {
        for later in [Role::Puzzle, Role::More].into_iter().take(
            if is_spaced || table.split.limit.is_some() {
                1
            } else {
                2
            },
        ) {
            let mut places = vec![
                (
                    category.or(free.first().copied().filter(|_| skipped > 0)),
                    Role::Category,
                ),
                (Some(free[skipped]), Role::Puzzle),
            ];
            places.extend(free[skipped..].iter().map(|&column| (Some(column), later)));
            if free.len() > skipped + 1 || later == Role::Puzzle && table.width == 2 {
                found.push(layout(&places, is_open));
            }
        }
    }
    found
}

fn separator(table: &Table<'_>) -> Separator {
    match table.split.mark {
        _ if table.stacked.is_some() => Separator::Newline,
        "" => Separator::None,
        mark => Separator::Text(mark.into()),
    }
}

fn summary(table: &Table<'_>, columns: &Columns) -> String {
    match separator(table) {
        _ if table.outline.groups => "the first line of each group was read as its category".into(),
        _ if table
            .profiles
            .iter()
            .any(|profile| profile.decoration.is_doubtful) =>
        {
            "the numbers or remarks beside the puzzles were dropped".into()
        }
        Separator::Newline => format!("successive lines were read as {columns}"),
        _ if table.width <= 1 => "each line was read as one puzzle".into(),
        _ if table.header.is_some() => {
            format!("the columns were read as {columns}, under a header")
        }
        _ => format!("the columns were read as {columns}"),
    }
}

/// The separator that a workbook implies, or that Excel's `sep=` or Anki's `#separator:` names.
fn declared_separator(sheet: &Sheet) -> Option<Separator> {
    let mut top = sheet.text.lines().map(lines::trim);
    let excel = top.clone().next().and_then(lines::declared_separator);
    let anki = top
        .by_ref()
        .take_while(|line| line.starts_with('#'))
        .find_map(|line| line.strip_prefix("#separator:"));
    match excel {
        _ if sheet.number > 0 && sheet.text.contains('\t') => "tab".parse().ok(),
        Some(byte) if sheet.text.matches(char::from(byte)).nth(1).is_some() => {
            char::from(byte).to_string().parse().ok()
        }
        _ => lines::trim(anki?).parse().ok(),
    }
}

/// The columns that lines such as Anki's `#guid column:1` or `#columns:Front,Back` describe.
fn anki_columns(text: &str) -> Vec<(usize, Option<Name>)> {
    let top = text
        .lines()
        .map_while(|line| lines::trim(line).strip_prefix('#'))
        .take(20);
    let described = top.flat_map(|line| match lines::unpadded(line).split_once(':') {
        Some(("columns", list)) => list
            .split(['\t', ',', ';', '|'])
            .map(Name::of)
            .enumerate()
            .collect(),
        Some((key, number)) if key.ends_with(" column") => {
            let name = if key == "deck column" {
                Name::Kind
            } else {
                Name::Detail
            };
            Vec::from_iter(
                number
                    .trim()
                    .parse::<usize>()
                    .ok()
                    .and_then(|n| Some((n.checked_sub(1)?, Some(name)))),
            )
        }
        _ => Vec::new(),
    });
    described.collect()
}

/// A run of symbols, such as `///` or `=>`, that most lines have between their words.
fn own_mark<'a>(top: &[&'a str]) -> Option<&'a str> {
    let mut counts = BTreeMap::new();
    let decoration = Decoration::of(top, true, true, true);
    for line in top {
        let inner = decoration
            .strip(line)
            .trim_matches(|c: char| !c.is_alphanumeric());
        let runs =
            inner.split(|c: char| c.is_alphanumeric() || c.is_whitespace() || c.is_control());
        let mut marks = runs.map(|run| {
            run.trim_start_matches("**")
                .trim_matches(|c| ".,!?'\"()[]‘’“”…".contains(c))
        });
        let is_own = |mark: &&str| {
            (1..=12).contains(&mark.len())
                && !MARKS.contains(mark)
                && !["-", "–", "—", "--", "&", "&#", "_", "<", "</"].contains(mark)
                && (mark.is_ascii()
                    || !mark.starts_with(unicode_normalization::char::is_combining_mark))
        };
        if let Some(mark) = marks.find(is_own) {
            *counts.entry(mark).or_insert(0_usize) += 1;
        }
    }
    let (mark, count) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    (count * 2 >= top.len() && count + mark.len() > 2).then_some(mark)
}

/// How many cells every line has when it is cut at each `mark`, or else 2.
fn shared_width(top: &[&str], mark: &str) -> usize {
    let mut widths = top.iter().map(|line| rows::cut(line, mark, 8).len());
    let first = widths.next().filter(|_| top.len() > 1 && mark != "(");
    first
        .filter(|&first| first > 2 && widths.all(|width| width == first))
        .unwrap_or(2)
}

/// Whether `text` has exactly the form that `hangwheel puzzles` prints.
fn is_listing(text: &str) -> bool {
    let rows = || text.split_terminator('\n').map(|line| line.split('\t'));
    let is_row = |row: std::str::Split<'_, char>| {
        let cells: Vec<_> = row.take(4).collect();
        let is_clean = |cell: &&str| {
            cell.trim() == *cell
                && !(cell.starts_with('"') && cell.ends_with('"') && cell.contains("\"\""))
        };
        cells.len() == 3 && cells[1].contains(char::is_alphabetic) && cells.iter().all(is_clean)
    };
    let Some(first) = rows()
        .next()
        .filter(|_| rows().all(is_row))
        .map(|row| Row::of(0, row))
    else {
        return false;
    };
    // A full table with markup or quotes on everything comes from some other program.
    let is_full = !rows().flatten().any(str::is_empty);
    let has_markup = || {
        lines::top(text)
            .iter()
            .any(|line| markup::plain(line) != *line)
    };
    let is_quoted = first.is_wide() && first.filled().all(|cell| cell.starts_with('"'));
    let below: Vec<_> = rows()
        .skip(1)
        .take(lines::SAMPLE_ROWS)
        .map(|row| Row::of(0, row))
        .collect();
    !(is_quoted || header::is_named(&first, &below) || is_full && has_markup())
}
