//! Tells a list's titles, headings and remarks from its items.

use super::names::{self, Name};
use super::profile::{most, share};
use super::rows::Row;
use super::{decoration, lines};

/// How many lines may stand above a list as its title.
const MAX_TITLES: usize = 3;

pub enum Part<'a> {
    Item,
    /// Gives its category to the items below.
    Heading(&'a str),
    Remark,
}

/// Which kinds of heading and remark a file has. The default is none.
#[derive(Clone, Copy, Default)]
pub struct Outline {
    /// Where the titles end.
    pub start: usize,
    /// The first line was kept, though it is unlike the others.
    pub may_have_title: bool,
    /// `Animals:` or `[Animals]`.
    labels: bool,
    /// `Week 2`.
    sections: bool,
    /// `## Animals`.
    markdown: bool,
    /// A plain line above each group, which only its layout shows to be a heading.
    pub groups: bool,
    /// The groups' items are marked or indented, rather than set apart by blank lines.
    nested: bool,
    /// Most items have a bullet, a number or several cells.
    marked: bool,
    /// Most items are single words.
    words: bool,
}

impl Outline {
    /// Unless `guesses`, only the headings that say what they are count.
    pub fn of(rows: &[Row<'_>], guesses: bool) -> Self {
        let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
        let labels = count(&|row| lone(row).and_then(label).is_some());
        let sections = count(&|row| lone(row).is_some_and(names::is_section));
        let is_odd =
            |text: &str| names::is_title(text) || label(text).is_some() || text.contains("___");
        let plain: Vec<_> = rows
            .iter()
            .filter(|row| !lone(row).is_some_and(is_odd))
            .collect();
        let words = plain
            .iter()
            .skip(1)
            .filter(|row| lone(row).is_some_and(|text| !text.contains(' ')))
            .count();
        let headings = count(&|row| markdown(row).is_some());
        let mut outline = Self {
            labels: !most(labels, rows.len()),
            sections: !most(sections, rows.len()) && sections > 1,
            markdown: rows.iter().take(MAX_TITLES + 1).any(|row| {
                markdown(row).is_some()
                    && (headings > 1 || row.heading.is_some_and(|text| text.starts_with("##")))
            }),
            marked: most(count(&|row| lone(row).is_none()), plain.len()),
            words: words > 1 && words * 4 >= (plain.len() - 1) * 3,
            ..Self::default()
        };
        outline.nested = is_nested(rows);
        outline.groups = guesses
            && labels + sections == 0
            && !outline.markdown
            && (outline.nested || is_in_groups(rows));
        let is_title = |&index: &usize| guesses && outline.is_title(rows, index, labels > 1);
        let titles = (0..MAX_TITLES).take_while(is_title).count();
        let body = &rows[titles..];
        let Some(first) = body.first() else {
            return outline;
        };
        let is_headed =
            lone(first).is_some_and(|text| label(text).is_some() || names::is_section(text));
        outline.start = first.at;
        outline.labels &= is_headed;
        outline.sections &= is_headed || outline.words || outline.marked;
        if let (0, false, Some(text), [_, second, rest @ ..]) =
            (titles, is_headed, lone(first), body)
        {
            let is_alone =
                second.after_gap && rest.len() > 1 && !rest.iter().any(|row| row.after_gap);
            let is_longer = outline.words && text.split_whitespace().nth(2).is_some();
            outline.may_have_title = guesses && (is_alone || is_longer || names::is_title(text));
        }
        (outline.words, outline.marked) = (outline.words && guesses, outline.marked && guesses);
        outline
    }

    fn is_title(&self, rows: &[Row<'_>], index: usize, has_labels: bool) -> bool {
        let (Some(text), Some(next)) = (rows.get(index).and_then(lone), rows.get(index + 1)) else {
            return false;
        };
        let is_heading = |text: &str| {
            self.labels && label(text).is_some() && (has_labels || !names::is_title(text))
                || self.sections && names::is_section(text)
        };
        let top = rows.iter().take_while(|row| lone(row).is_some()).count();
        let is_part = |row: &&Row| lone(row).is_none_or(is_heading);
        let below = &rows[top..];
        let tops_marked_list = top <= MAX_TITLES
            && below.len() > 1
            && share(below.iter().filter(is_part).count(), below.len()) >= 0.9;
        let is_lower = |row: &Row| row.get(0).starts_with(char::is_lowercase);
        // A first line such as `answer` may be just one of the words.
        let is_column_name = index == 0
            && !(names::is_category(text)
                && rows
                    .get(2)
                    .is_some_and(|row| names::is_category(row.get(0))))
            && Name::of(text).is_some_and(Name::is_puzzle)
            && (!self.words
                || text.contains(' ')
                || is_lower(&rows[0]) != is_lower(next)
                || matches!(text.to_lowercase().trim_end_matches('s'), "word" | "puzzle"));
        let is_set_off = next.after_gap || self.words || text.ends_with(':');
        let tops_headings = (has_labels || self.sections) && lone(next).is_some_and(is_heading);
        !is_heading(text)
            && !self.groups
            && (tops_marked_list
                || tops_headings
                || is_column_name
                || is_set_off && names::is_title(text)
                || text.contains("___")
                || text.ends_with(['[', '{']))
    }

    pub fn part<'a>(&self, row: &Row<'a>) -> Part<'a> {
        let has_headings = self.labels || self.sections || self.markdown;
        let Some(text) = lone(row).filter(|_| {
            has_headings || self.groups || self.words || self.marked || row.at < self.start
        }) else {
            return Part::Item;
        };
        let is_break = || {
            let ends_in_words = text
                .trim_end_matches(':')
                .to_lowercase()
                .ends_with(" words");
            names::is_section(text) || ends_in_words || self.marked && names::is_title(text)
        };
        match label(text) {
            _ if row.at < self.start => Part::Remark,
            Some(name) if self.labels => Part::Heading(name),
            name if self.sections && names::is_section(text) => Part::Heading(name.unwrap_or(text)),
            _ if self.groups
                && !is_indented(row)
                && (self.nested || row.after_gap || row.at == self.start) =>
            {
                Part::Heading(text)
            }
            _ if self.marked && self.markdown && row.cells.len() == 1 => Part::Remark,
            _ if (self.marked || self.words) && text.contains(' ') && is_break() => Part::Remark,
            _ => Part::Item,
        }
    }

    /// The category that a Markdown heading above `row` starts.
    pub fn heading_above<'a>(&self, row: &Row<'a>) -> Option<&'a str> {
        markdown(row).filter(|_| self.markdown)
    }
}

/// The text of a row that has one cell and no marker, as a title or a heading has.
fn lone<'a>(row: &Row<'a>) -> Option<&'a str> {
    let text = lines::unpadded(row.line);
    let text = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
        .unwrap_or(text);
    let is_marked = decoration::unmarked(text).is_some() && label(text).is_none();
    (!row.is_wide() && !is_marked).then_some(text)
}

/// The category in a line such as `Animals:`, `[Animals]` or `== Animals ==`.
fn label(line: &str) -> Option<&str> {
    let line = line
        .split_once(" #")
        .map_or(line, |(before, _)| before.trim_end());
    let bracketed = || line.strip_prefix('[')?.strip_suffix(']');
    let is_framed = ["==", "--", "**"]
        .iter()
        .any(|frame| line.starts_with(frame) && line.ends_with(frame));
    let name = line
        .strip_suffix(':')
        .or_else(bracketed)
        .or(is_framed.then_some(line))?;
    Some(name.trim_matches(['=', '-', '*', ':', '"', '\'', ' ']))
}

fn markdown<'a>(row: &Row<'a>) -> Option<&'a str> {
    let heading = row.heading?;
    let name = heading.trim_matches(['#', '=', '-', ':', ' ']);
    let is_name = name.starts_with(char::is_uppercase)
        && name.split(' ').nth(3).is_none()
        && !name.contains(':');
    let is_heading = heading.starts_with("##") && name.split(' ').nth(7).is_none()
        || is_name
        || names::is_section(name);
    (is_heading && !name.is_empty()).then_some(name)
}

fn is_indented(row: &Row<'_>) -> bool {
    row.line.starts_with([' ', '\t', ',', ';'])
}

fn is_name(row: &Row<'_>) -> bool {
    lone(row).is_some_and(|text| text.starts_with(char::is_uppercase)) && !is_indented(row)
}

/// Whether plain lines stand above runs of marked or indented ones.
fn is_nested(rows: &[Row<'_>]) -> bool {
    let groups = || rows.chunk_by(|_, row| lone(row).is_none() || is_indented(row));
    groups().nth(1).is_some() && groups().all(|group| is_name(&group[0]) && group.len() > 2)
}

/// Whether blank lines separate groups in which the first line alone has capitals.
fn is_in_groups(rows: &[Row<'_>]) -> bool {
    let has_small = |row: &Row| row.line.contains(char::is_lowercase);
    let is_named = |group: &[Row]| {
        let is_item = |row: &Row| {
            row.get(0).starts_with(char::is_lowercase) || !has_small(&group[0]) && has_small(row)
        };
        is_name(&group[0]) && group.len() > 1 && group[1..].iter().all(is_item)
    };
    let groups = || rows.chunk_by(|_, row| !row.after_gap);
    // A word above its meaning is a record, not a group.
    let is_varied =
        groups().any(|group| group.len() > 2 || !group[group.len() - 1].line.contains(' '));
    groups().nth(1).is_some() && groups().all(is_named) && is_varied
}
