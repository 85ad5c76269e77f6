//! Tells a list's titles, headings and remarks from its items.

use super::decoration;
use crate::pack::formats::lines;
use crate::pack::formats::rows::{Row, comment_heading};
use crate::pack::names::{self, Name};
use crate::pack::scale::{count, is_capitals, is_lower, most, nearly_all, words};

/// How many lines may stand above a list as its title.
const MAX_TITLES: usize = 3;

pub enum Part<'a> {
    Item,
    /// Gives its category to the items below.
    Heading(&'a str),
    Remark,
}

/// Which kinds of heading and remark a file has. The default is none.
#[derive(Default)]
pub struct Outline {
    /// How many lines are titles, and where they end.
    pub titles: usize,
    start: usize,
    /// The first line was kept, though it is unlike the others.
    pub may_have_title: bool,
    /// `Animals:` or `[Animals]`.
    labels: bool,
    /// `Week 2`.
    sections: bool,
    /// `## Animals`.
    markdown: bool,
    /// A plain line above each group, which only the layout shows to be a heading.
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
        let lones: Vec<_> = rows.iter().filter_map(lone).collect();
        let labels = count(&lones, |text| label(text).is_some());
        let sections = count(&lones, |text| names::is_section(text));
        let is_odd = |text: &str| names::is_title(text) || label(text).is_some();
        let plain = rows.len() - count(&lones, |text| is_odd(text));
        let single = count(&lones, |text| !text.contains(' ') && !is_odd(text));
        let headings = |rows: &[Row]| count(rows, |row| markdown(row).is_some());
        let starts_headed = headings(&rows[..rows.len().min(MAX_TITLES + 1)]) > 0;
        let marked_sections = count(rows, |row| markdown(row).is_some_and(names::is_section));
        // Alone, `Week 5` is a heading, but `Week 5 spellings` is a title.
        let is_bare = |text: &str| names::is_section(text) && words(text) <= 2;
        let starts_bare = rows.first().and_then(lone).is_some_and(is_bare);
        let mut outline = Self {
            labels: !most(labels, rows.len()),
            sections: !most(sections, rows.len())
                && (sections + marked_sections > 1 || starts_bare),
            markdown: starts_headed && headings(rows) > 1 || marked_sections > 0,
            nested: is_nested(rows),
            marked: most(rows.len() - lones.len(), plain),
            words: single > 1 && single * 4 >= (plain - 1) * 3,
            ..Self::default()
        };
        let has_none = labels + sections == 0 && !outline.markdown;
        outline.groups = guesses && has_none && (outline.nested || is_in_groups(rows));
        let is_title = |&index: &usize| guesses && outline.is_title(rows, index, labels > 1);
        let titles = (0..MAX_TITLES).take_while(is_title).count();
        let [first, rest @ ..] = &rows[titles..] else {
            return outline;
        };
        let text = lone(first).unwrap_or_default();
        let is_headed = label(text).is_some() || names::is_section(text);
        (outline.titles, outline.start) = (titles, first.at);
        outline.labels &= is_headed;
        let is_alone = rest.len() > 2 && rest[0].after_gap && count(rest, |row| row.after_gap) == 1;
        let is_unlike = is_alone
            || outline.words && words(text) > 2
            || names::is_title(text)
            || stands_out(text, rest, is_capitals);
        outline.may_have_title =
            guesses && titles == 0 && !is_headed && !text.is_empty() && is_unlike;
        (outline.words, outline.marked) = (outline.words && guesses, outline.marked && guesses);
        outline
    }

    fn is_title(&self, rows: &[Row<'_>], index: usize, has_labels: bool) -> bool {
        let (Some(text), Some(next)) = (rows.get(index).and_then(lone), rows.get(index + 1)) else {
            return false;
        };
        let is_label = |text: &str| label(text).is_some() && (has_labels || !names::is_title(text));
        let is_heading =
            |t: &str| self.labels && is_label(t) || self.sections && names::is_section(t);
        let top = rows.iter().take_while(|row| lone(row).is_some()).count();
        let parts = count(&rows[top..], |row| lone(row).is_none_or(is_heading));
        let tops_items = top <= MAX_TITLES && parts > top && nearly_all(parts, rows.len() - top);
        let tops_headings = lone(next).is_some_and(is_heading) && (has_labels || self.sections)
            || self.words && words(text) > 2 && markdown(next).is_some();
        // A first line such as `answer` may be just one of the words, and `Phrase` a category.
        let is_word = self.words && is_lower(text) == is_lower(next.get(0));
        let third = rows.get(2).map_or("", |row| row.get(0));
        let is_value = is_word && !names::has("word puzzle", &text.to_lowercase())
            || names::is_category(text) && names::is_category(third);
        let heads_the_list = |name: Name| name.is_puzzle() && !is_value || words(text) > 2;
        let is_column_name = index == 0 && Name::of(text).is_some_and(heads_the_list);
        let by_case = |case: fn(&str) -> bool| stands_out(text, &rows[index + 1..], case);
        let is_subject = names::is_category(text) && (by_case(is_capitals) || by_case(is_lower));
        let is_set_off = next.after_gap || self.words || text.ends_with(':');
        let says_so = is_set_off && names::is_title(text) || text.contains("___");
        !is_heading(text)
            && !self.groups
            && (tops_items || tops_headings || is_column_name || is_subject || says_so)
    }

    pub fn part<'a>(&self, row: &Row<'a>) -> Part<'a> {
        let Some(text) = lone(row) else {
            return Part::Item;
        };
        let is_set_off = self.nested || row.after_gap || row.at == self.start;
        let is_about_words = || text.to_lowercase().contains(" words");
        let is_break = || self.marked && names::is_title(text) || self.words && is_about_words();
        match label(text) {
            _ if row.at < self.start => Part::Remark,
            Some(name) if self.labels => Part::Heading(name),
            name if self.sections && names::is_section(text) => Part::Heading(
                name.unwrap_or(text)
                    .trim_start_matches(|c: char| !c.is_alphanumeric()),
            ),
            _ if self.groups && is_set_off && !is_indented(row) => Part::Heading(text),
            _ if self.marked && self.markdown && row.cells.len() == 1 => Part::Remark,
            _ if is_break() => Part::Remark,
            _ => Part::Item,
        }
    }

    /// The category that a Markdown heading above `row` starts.
    pub fn heading_above<'a>(&self, row: &Row<'a>) -> Option<&'a str> {
        markdown(row).filter(|_| self.markdown).or(row.heading)
    }
}

/// The text of a row that has one cell and no marker, as a title or a heading has.
fn lone<'a>(row: &Row<'a>) -> Option<&'a str> {
    let text = lines::unpadded(row.line);
    let inner = text.strip_prefix('"').and_then(|t| t.strip_suffix('"'));
    let is_plain = |text: &&str| decoration::unmarked(text).is_none() || label(text).is_some();
    inner
        .or(Some(text))
        .filter(|_| !row.is_wide())
        .filter(is_plain)
}

/// The category in a line such as `Animals:`, `[Animals]` or `== Animals ==`.
fn label(line: &str) -> Option<&str> {
    let line = line.split(" #").next()?.trim_end();
    let bracketed = || line.strip_prefix('[')?.strip_suffix(']');
    let is_frame = |frame: &&str| line.starts_with(frame) && line.ends_with(frame);
    let framed = ["==", "--", "**"].iter().any(is_frame).then_some(line);
    let name = line.strip_suffix(':').or_else(bracketed).or(framed)?;
    Some(name.trim_matches(['=', '-', '*', ':', '"', '\'', ' ']))
}

fn markdown<'a>(row: &Row<'a>) -> Option<&'a str> {
    row.heading.or_else(|| comment_heading(row.comment?))
}

/// Whether `test` gives one answer for `text`, and the other for all of at least four rows below.
fn stands_out(text: &str, below: &[Row<'_>], test: fn(&str) -> bool) -> bool {
    below.len() > 3 && below.iter().all(|row| test(row.line) != test(text))
}

fn is_indented(row: &Row<'_>) -> bool {
    row.line.starts_with([' ', '\t', ',', ';'])
}

fn is_name(row: &Row<'_>) -> bool {
    lone(row).is_some_and(|text| text.starts_with(char::is_uppercase)) && !is_indented(row)
}

/// Whether plain lines stand above runs of marked or indented ones.
fn is_nested(rows: &[Row<'_>]) -> bool {
    let all = || rows.chunk_by(|_, row| lone(row).is_none() || is_indented(row));
    // Titles may stand above the first group.
    let is_title = |group: &&[Row]| group.len() == 1 && is_name(&group[0]);
    let titles = all().take(MAX_TITLES).take_while(is_title).count();
    let groups = || all().skip(titles);
    groups().nth(1).is_some() && groups().all(|group| is_name(&group[0]) && group.len() > 2)
}

/// Whether blank lines separate groups in which the first line alone has capitals.
fn is_in_groups(rows: &[Row<'_>]) -> bool {
    let has_small = |row: &Row| row.line.contains(char::is_lowercase);
    let is_named = |group: &[Row]| {
        let is_item = |row: &Row| is_lower(row.get(0)) || !has_small(&group[0]) && has_small(row);
        is_name(&group[0]) && group.len() > 1 && group[1..].iter().all(is_item)
    };
    // A word above its meaning is a record, not a group.
    let groups = || rows.chunk_by(|_, row| !row.after_gap);
    groups().nth(1).is_some() && groups().all(is_named) && groups().any(|group| group.len() > 2)
}
