//! Reads a text that has one puzzle on each line.

use std::borrow::Cow;

use super::collector::{Collector, Entry, Skip};
use super::lines::{self, Line};
use super::markers::{self, Markers};
use super::names::{self, Name};
use super::rows::{is_quoted, list_item};
use super::{Columns, PackError, nearly_all};

/// How many lines may stand above a list as its title.
const MAX_TITLES: usize = 3;

/// With `columns` nothing is taken for a title: the user has said that each line is a puzzle.
pub fn read(
    text: &str,
    columns: Option<&Columns>,
    collector: &mut Collector<'_>,
) -> Result<(), PackError> {
    let items = || {
        lines::content(text).map(|line| Line {
            text: list_item(line.text),
            ..line
        })
    };
    let sample = lines::sample(items(), |line| line.at);
    let style = Style::of(&sample, columns);
    let guesses = columns.is_none();
    let titles = if guesses {
        style.count_titles(&sample)
    } else {
        0
    };
    let body = &sample[titles..];
    let has_headings = guesses && body.len() > 1 && heading(body[0].text).is_some();
    let has_groups = guesses && !has_headings && is_in_named_groups(body);
    if has_groups {
        collector.doubt(
            "the first line of each group was read as its category; \
             if every line is a puzzle, use --columns puzzle",
        );
    } else if guesses && titles == 0 && !has_headings && style.may_be_title(body) {
        collector.doubt_row(body[0].at, "title");
    }
    if body.iter().any(|line| style.markers.is_doubtful(line.text)) {
        collector.doubt(markers::DOUBT);
    }

    let mut category = "";
    for (index, line) in items().enumerate() {
        if index < titles {
            collector.skip(line.at, Skip::ListTitle);
        } else if let Some(name) = heading(line.text).filter(|_| has_headings) {
            category = name;
        } else if has_groups && (index == titles || line.after_gap) {
            category = line.text;
        } else if guesses && style.is_interruption(line.text) {
            collector.skip(line.at, Skip::ListTitle);
        } else {
            let cell = unquote(line.text);
            let entry = Entry {
                puzzle: style.markers.strip(&cell),
                category,
                clue: "",
            };
            collector.add(line.at, entry)?;
        }
    }
    Ok(())
}

/// What a list's items are like, which is how a title stands out from them.
struct Style {
    markers: Markers,
    /// They are single words, as in a spelling list.
    words: bool,
    marked: bool,
}

impl Style {
    fn of(lines: &[Line<'_>], columns: Option<&Columns>) -> Self {
        let markers = Markers::of(lines.iter().map(|line| line.text), columns);
        let items = lines.iter().skip(1).map(|line| line.text);
        let items: Vec<_> = items
            .filter(|item| !names::is_title(item) && !is_blank_to_fill(item))
            .collect();
        let count = |test: &dyn Fn(&str) -> bool| items.iter().filter(|item| test(item)).count();
        let words = count(&|item| !markers.strip(item).contains(' '));
        Self {
            markers,
            words: words > 1 && words * 4 >= items.len() * 3,
            marked: nearly_all(count(&|item| markers.marks(item)), items.len()),
        }
    }

    fn count_titles(&self, lines: &[Line<'_>]) -> usize {
        let is_marked = |line: &Line| self.markers.marks(line.text);
        let unmarked = lines.iter().take_while(|line| !is_marked(line)).count();
        let below = &lines[unmarked..];
        let is_heading = |line: &Line| heading(line.text).is_some() && !names::is_title(line.text);
        let is_item = |line: &&Line| is_marked(line) || heading(line.text).is_some();
        let headings = lines.iter().filter(|line| heading(line.text).is_some());
        let has_sections = headings.count() > 1;
        let titles = lines.windows(2).take(MAX_TITLES).take_while(|pair| {
            let [line, next] = [pair[0], pair[1]];
            let tops_marked_list = unmarked <= MAX_TITLES
                && below.len() > 1
                && nearly_all(below.iter().filter(is_item).count(), below.len());
            let is_set_off = next.after_gap || self.words || line.text.ends_with(':');
            let is_column_name = line.at == lines[0].at
                && Name::of(line.text).is_some_and(|name| name.is_puzzle())
                && !names::is_section(line.text)
                && (line.text.contains(' ') == self.words || !self.is_like_the_rest(line, next));
            let is_title = tops_marked_list
                || is_blank_to_fill(line.text)
                || is_column_name
                || is_set_off && names::is_title(line.text)
                || has_sections && heading(next.text).is_some();
            let starts_section = is_heading(&line) || has_sections && heading(line.text).is_some();
            is_title && !is_marked(&line) && !starts_section
        });
        titles.count()
    }

    /// Whether a first line that names a column, such as `answer`, is just one of the words.
    fn is_like_the_rest(&self, line: Line<'_>, next: Line<'_>) -> bool {
        let is_lower = |line: Line| line.text.starts_with(char::is_lowercase);
        let is_usual_header = ["word", "words", "puzzle", "puzzles"]
            .iter()
            .any(|name| line.text.eq_ignore_ascii_case(name));
        self.words && !is_usual_header && is_lower(line) == is_lower(next)
    }

    /// Whether the first line, though kept, is unlike the others.
    fn may_be_title(&self, lines: &[Line<'_>]) -> bool {
        let [first, second, rest @ ..] = lines else {
            return false;
        };
        let is_alone = second.after_gap && rest.len() > 1 && !rest.iter().any(|l| l.after_gap);
        let is_longer = self.words && first.text.split_whitespace().nth(2).is_some();
        !self.markers.marks(first.text) && (is_alone || is_longer || names::is_title(first.text))
    }

    /// Whether a line within the list is a heading, such as `Week 2` or `Bonus words`.
    fn is_interruption(&self, line: &str) -> bool {
        (self.marked || self.words)
            && line.contains(' ')
            && !self.markers.marks(line)
            && (names::is_section(line) || self.marked && names::is_title(line) || {
                let mut words = line.trim_end_matches(':').rsplit(' ');
                words
                    .next()
                    .is_some_and(|w| w.eq_ignore_ascii_case("words"))
            })
    }
}

/// The category that a line such as `Animals:` or `[Animals]` gives to those below it.
fn heading(line: &str) -> Option<&str> {
    let bracketed = || line.strip_prefix('[')?.strip_suffix(']');
    line.strip_suffix(':').or_else(bracketed)
}

/// Whether blank lines part the list into groups in which the first line alone has a capital.
fn is_in_named_groups(lines: &[Line<'_>]) -> bool {
    let is_named = |group: &[Line]| match group {
        [name, items @ ..] if name.text.starts_with(char::is_uppercase) => {
            !items.is_empty()
                && items
                    .iter()
                    .all(|item| item.text.starts_with(char::is_lowercase))
        }
        _ => false,
    };
    let groups = || lines.chunk_by(|_, line| !line.after_gap);
    groups().nth(1).is_some() && groups().all(is_named)
}

/// A worksheet's `Name: ______`.
fn is_blank_to_fill(line: &str) -> bool {
    line.contains("___")
}

/// A spreadsheet of one column puts quotes around a cell that has a comma or a quote in it.
fn unquote(line: &str) -> Cow<'_, str> {
    match is_quoted(line) {
        true => line[1..line.len() - 1].replace("\"\"", "\"").into(),
        false => line.into(),
    }
}
