//! Tells a table from a plain list, and finds what parts its columns.

use super::collector::Collector;
use super::columns::Columns;
use super::header::{Header, Kind};
use super::markers::Markers;
use super::profile::{Categories, Profile};
use super::rows::{Row, Rows, Separator};
use super::{lines, most, names, nearly_all};

/// The earlier wins a tie, because it is the rarer within a puzzle.
const SEPARATORS: [(Separator, &str); 6] = [
    (Separator::Byte(b'\t'), "tabs"),
    (Separator::Byte(b'|'), "bars"),
    (Separator::Byte(b';'), "semicolons"),
    (Separator::Byte(b','), "commas"),
    (Separator::COLON, "colons"),
    (Separator::DASH, "dashes or gaps"),
];

pub enum Shape {
    List,
    Table(Dialect),
}

/// How a table is written.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: Separator,
    pub markers: Markers,
    /// Cells follow the separator directly, so one with a space after it may be punctuation.
    pub tight: bool,
}

/// How much there is to say that a separator parts columns, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// It may, but not likely enough to act on.
    Suspected,
    /// Enough to act on, with a doubt.
    Likely,
    /// It is punctuation too, but the lines are too regular for prose.
    Regular,
    /// Every line is a pair.
    Pairs,
    /// Prose does not use it so.
    Unnatural,
    Header,
}

struct Trial<'a> {
    dialect: Dialect,
    name: &'static str,
    /// The sample, from the first row that the separator parts.
    rows: Vec<Row<'a>>,
    /// The rows above that one.
    above: Vec<Row<'a>>,
    wide: usize,
}

/// Tries each separator on the top of `text`, and notes a choice that leaves a doubt.
pub fn detect(text: &str, columns: Option<&Columns>, collector: &mut Collector<'_>) -> Shape {
    let top = lines::sample(lines::content(text), |line| line.at);
    let markers = Markers::of(top.iter().map(|line| line.text), columns);
    let first = text.lines().next().map(lines::trim);
    if let Some(byte) = first.and_then(lines::declared_separator) {
        let trial = Trial::new(text, (Separator::Byte(byte), ""), markers);
        if trial.wide > 0 {
            return Shape::Table(trial.dialect);
        }
    }

    let trials = SEPARATORS.map(|separator| Trial::new(text, separator, markers));
    let judged = trials.iter().map(|trial| (trial.evidence(text), trial));
    let best = (judged.rev().filter(|(_, trial)| trial.wide > 0))
        .max_by_key(|(evidence, trial)| (*evidence, trial.wide));
    let Some((evidence, trial)) = best else {
        return Shape::List;
    };
    let name = trial.name;
    match (columns.map(|columns| columns.0.len()), evidence) {
        (Some(1), _) if evidence < Evidence::Unnatural => return Shape::List,
        (None, Evidence::None) => return Shape::List,
        (None, Evidence::Suspected) => {
            collector.doubt(format!(
                "each line was read as one puzzle; if its {name} part columns, name them, \
                 as in --columns puzzle,clue or --columns category,puzzle"
            ));
            return Shape::List;
        }
        (None, Evidence::Likely) => collector.doubt(format!(
            "the {name} were taken to part columns; if each line is one puzzle, \
             use --columns puzzle"
        )),
        _ => {}
    }
    Shape::Table(trial.dialect)
}

impl<'a> Trial<'a> {
    fn new(text: &'a str, (separator, name): (Separator, &'static str), markers: Markers) -> Self {
        let mut above = Rows::new(text, separator, markers).sample();
        let rows = above.split_off(above.iter().take_while(|row| !row.is_wide()).count());
        let wide = rows.iter().filter(|row| row.is_wide()).count();
        let tight = most(rows.iter().filter(|row| is_tight(row)).count(), wide);
        Self {
            dialect: Dialect {
                separator,
                markers,
                tight,
            },
            name,
            rows,
            above,
            wide,
        }
    }

    fn evidence(&self, text: &str) -> Evidence {
        let all = self.above.len() + self.rows.len();
        // A few lines of titles say nothing against a table below them.
        let is_usual = most(self.wide, all)
            || self.wide > 1 && self.wide == self.rows.len() && self.above.len() <= 3;
        let header = Header::find(&self.rows).filter(|_| self.above.len() <= 10);
        let is_named = header.is_some_and(|header| header.kind == Kind::Named);
        let Separator::Byte(byte) = self.dialect.separator else {
            return self.evidence_of_pairs(text, is_usual);
        };
        if is_named {
            Evidence::Header
        } else if self.dialect.tight || matches!(byte, b'\t' | b'|') {
            // A spreadsheet gives every row all its separators, however few cells are filled.
            let parted = self.rows.iter().filter(|row| row.cells.len() > 1).count();
            if is_usual || parted * 2 >= all {
                Evidence::Unnatural
            } else if byte == b'\t' {
                Evidence::Likely
            } else {
                Evidence::Suspected
            }
        } else if is_usual && nearly_all(self.wide, self.rows.len()) {
            self.evidence_in_prose(byte)
        } else if is_usual && self.wide > 2 {
            Evidence::Suspected
        } else {
            Evidence::None
        }
    }

    /// For a comma or a semicolon, with a space after it, on nearly every line.
    fn evidence_in_prose(&self, byte: u8) -> Evidence {
        let profiles = Profile::all(&self.rows);
        let (wording, details): (Vec<_>, Vec<_>) = profiles.iter().partition(|p| p.is_wording());
        let categories = Categories::among(&wording);
        let cells: usize = profiles.iter().map(|profile| profile.filled).sum();
        let are_words = cells >= 4 * self.rows.len()
            && (self.rows.iter().flat_map(Row::filled)).all(|cell| {
                cell.split_whitespace().nth(2).is_none()
                    && !cell.ends_with(['.', '!', '?'])
                    && !cell.to_lowercase().starts_with("and ")
            })
            && wording.iter().all(|profile| profile.variety() > 0.9);
        let has_details = details.iter().any(|p| most(p.filled, self.rows.len()));
        let is_familiar = categories.as_ref().is_some_and(|found| found.familiar);
        let is_long = self.wide >= 6;
        if is_familiar && self.wide > 1
            || are_words
            || has_details && wording.len() > 1 && self.wide > 2
        {
            Evidence::Regular
        } else if byte == b';' && self.wide > 2
            || is_long && categories.is_some_and(|found| found.repetitive)
        {
            Evidence::Likely
        } else if self.wide > 1 || cells > 2 || is_familiar {
            Evidence::Suspected
        } else {
            Evidence::None
        }
    }

    fn evidence_of_pairs(&self, text: &str, is_usual: bool) -> Evidence {
        let Dialect {
            separator, markers, ..
        } = self.dialect;
        let Some(first) = self.rows.first().filter(|_| is_usual) else {
            return Evidence::None;
        };
        let is_title = |row: &Row| names::is_title(row.get(0));
        let is_set_off = || {
            let mut lines = lines::content(text).skip_while(|line| line.at < first.at);
            lines.next().is_some_and(|line| line.after_gap)
        };
        let has_title_at_most = self.above.iter().all(is_title)
            || self.above.len() == 1 && self.wide > 2 && is_set_off();
        let is_pair = |row: Row| row.cells.len() == 2 && row.get(0).contains(char::is_alphabetic);
        let mut rows = Rows::new(text, separator, markers).flatten();
        let is_whole = has_title_at_most && rows.all(|row| row.at < first.at || is_pair(row));
        // One line, such as `Mission: Impossible`, is no pattern.
        let is_pattern = self.wide > 1 || names::is_category(first.get(0));
        match is_whole && is_pattern {
            true => Evidence::Pairs,
            false => Evidence::Suspected,
        }
    }
}

/// Whether two filled cells are parted in a way that prose would not part them.
fn is_tight(row: &Row<'_>) -> bool {
    let filled = row.cells.iter().filter(|cell| !cell.text.is_empty());
    filled.skip(1).any(|cell| cell.prose.is_none())
}
