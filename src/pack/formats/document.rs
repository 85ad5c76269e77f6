//! Finds the list in a document: Markdown, Word or OpenDocument.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::sheet::{Form, Sheet, Source};
use crate::pack::PackError;
use crate::pack::names::{self, Name};
use crate::pack::notes::Cause;
use crate::pack::scale::{commonest, count, most, nearly_all, words};

/// What may stand between a word and its meaning.
const JOINERS: [char; 9] = [' ', '\t', ':', '：', '-', '–', '—', '=', '→'];
/// What shows, with no help from bold type, that a line is a word and its meaning.
const PAIR_MARKS: [&str; 12] = [
    " --> ", " -> ", " => ", ": ", " - ", " – ", " — ", "- ", " -", " = ", "\t", " | ",
];

/// A block belongs to the nearest one above it that is of an earlier kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Heading(usize),
    Paragraph,
    /// A word in a definition list.
    Term,
    /// In a list, at this depth.
    Item(usize),
    /// Also a definition, or an item's next line.
    Quote,
    /// The first row of a table, if the format calls it a header.
    HeaderRow,
    FirstRow,
    Row,
}

impl Kind {
    /// The kind of the text that follows a line break.
    pub fn after_break(self) -> Self {
        match self {
            Self::Item(_) | Self::Quote => Self::Quote,
            _ => Self::Paragraph,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Emphasis,
    Code,
}

/// A heading, a line of a paragraph or a list, or a row of a table.
pub struct Block {
    pub number: usize,
    pub kind: Kind,
    /// A row's cells, or else the stretches of text in each style.
    pub runs: Vec<(Style, String)>,
}

impl Block {
    pub fn new(number: usize, kind: Kind) -> Self {
        let runs = Vec::new();
        Self { number, kind, runs }
    }

    pub fn write(&mut self, style: Style, text: &str) {
        match self.runs.last_mut() {
            Some((last, run)) if *last == style || text.trim().is_empty() => *run += text,
            None if text.trim().is_empty() => {}
            _ => self.runs.push((style, text.into())),
        }
    }

    pub fn text(&self) -> String {
        let text = String::from_iter(self.runs.iter().map(|run| &*run.1));
        text.trim().replace('\u{a0}', " ")
    }

    /// Whether a line break ends the block. After a word in bold, it only leads to the meaning.
    pub fn ends_at_break(&self) -> bool {
        let is_bold = matches!(self.runs[..], [(Style::Emphasis, _)]);
        !is_bold && matches!(self.kind, Kind::Paragraph | Kind::Item(_))
    }

    /// A word that stands out at the start is a cell. So is code after it, and so is the rest.
    fn cells(&self) -> Option<Vec<String>> {
        let is_number =
            |run: &(Style, String)| run.0 == Style::Plain && !run.1.contains(char::is_alphabetic);
        let start = usize::from(self.runs.first().is_some_and(is_number));
        let [(first, lead), (second, next), rest @ ..] = &self.runs[start..] else {
            return None;
        };
        // A spelling list may stress a part of each word.
        let is_in_word =
            lead.ends_with(char::is_alphabetic) && next.starts_with(char::is_alphabetic);
        let rest = String::from_iter(rest.iter().map(|run| &*run.1));
        let cells = match second {
            _ if *first == Style::Plain || is_in_word => return None,
            Style::Code => vec![lead.clone(), next.clone(), rest],
            _ => vec![lead.clone(), format!("{next}{rest}")],
        };
        let lead = lead.trim_end_matches(JOINERS).to_owned();
        let others = cells[1..].iter().map(|cell| unjoined(cell).into());
        Some([lead].into_iter().chain(others).collect())
    }

    /// The two halves of a line such as `Meaning: a small boat`.
    fn labelled(&self) -> Option<(String, String)> {
        let text = self.text();
        let halves = text.split_once([':', '：']);
        let halves = halves.map(|(label, value)| vec![label.into(), value.into()]);
        let [label, value, ..] = &self.cells().or(halves)?[..] else {
            return None;
        };
        (words(label) < 4).then(|| (label.trim().into(), value.clone()))
    }

    /// The first mark that may join a word to its meaning, and the text on each side of it.
    fn halves(&self) -> Option<(&'static str, Vec<String>)> {
        let text = self.text();
        let splits = PAIR_MARKS.map(|mark| Some((mark, text.split_once(mark)?)));
        let (mark, (word, meaning)) = splits.into_iter().flatten().min_by_key(|s| s.1.0.len())?;
        let meaning = meaning.trim_start_matches(JOINERS);
        Some((mark, vec![word.into(), meaning.into()]))
    }

    /// The two halves, if the first is short enough to be an entry.
    fn short_pair(&self) -> Option<Vec<String>> {
        let (_, halves) = self.halves()?;
        let is_entry = (1..6).contains(&words(&halves[0])) && !names::is_section(&halves[0]);
        (is_entry && !halves[1].starts_with('_')).then_some(halves)
    }

    fn is_prose(&self) -> bool {
        let text = self.text();
        words(&text) > 25 && text.ends_with('.') && self.short_pair().is_none()
    }

    fn is_pair(&self) -> bool {
        self.cells().is_some() || self.halves().is_some()
    }
}

/// A meaning, without the mark or the arrow that joins it to its word.
fn unjoined(meaning: &str) -> &str {
    let rest = meaning.trim_start_matches(JOINERS);
    let has_shaft = meaning[..meaning.len() - rest.len()].ends_with(['-', '=']);
    let after_arrow = rest.strip_prefix('>').filter(|_| has_shaft);
    after_arrow.unwrap_or(rest).trim_start()
}

pub fn read(mut blocks: Vec<Block>, source: &mut Source) -> Result<(), PackError> {
    blocks.retain(|block| block.kind >= Kind::HeaderRow || !block.text().is_empty());
    mark_headings(&mut blocks);
    let is_row = |block: &Block| block.kind >= Kind::HeaderRow;
    let rows = count(&blocks, is_row);
    let others = count(&blocks, |block| block.kind >= Kind::Paragraph) - rows;
    let mut tables = read_tables(&blocks, source)?;
    blocks.retain(|block| !is_row(block));
    if rows * 2 > others {
        let asides = blocks.iter().filter(|block| block.kind >= Kind::Paragraph);
        asides.for_each(|block| source.note(Cause::Aside, block.number));
    } else {
        let sheet = read_text(&blocks, source)?;
        let place = tables.partition_point(|table| table.place(0) < sheet.place(0));
        tables.insert(place, sheet);
    }
    source.sheets = tables;
    Ok(())
}

/// People also make a heading by putting a short line in bold, or above a table or a list's items.
fn mark_headings(blocks: &mut [Block]) {
    let is_bold =
        |b: &Block| b.kind == Kind::Paragraph && matches!(b.runs[..], [(Style::Emphasis, _)]);
    let bold_is_rare = count(blocks, is_bold) * 2 <= blocks.len() + 1;
    let items = |depth| count(blocks, |block| block.kind == Kind::Item(depth));
    let items_are_groups = items(1) > 2 * items(0);
    for index in 1..blocks.len() {
        let (block, next) = (&blocks[index - 1], &blocks[index]);
        let is_heading = match (block.kind, next.kind) {
            (Kind::Paragraph, Kind::HeaderRow | Kind::FirstRow) => {
                !block.is_pair() || names::is_section(&block.text())
            }
            (Kind::Item(0), Kind::Item(1)) => items_are_groups && !block.is_pair(),
            _ => bold_is_rare && is_bold(block) && !is_bold(next),
        };
        if is_heading && words(&block.text()) < 7 {
            blocks[index - 1].kind = Kind::Heading(7);
        }
    }
}

/// A table goes on with the one before it if it has the same first row, or as many columns and
/// no header.
fn read_tables(blocks: &[Block], source: &mut Source) -> Result<Vec<Sheet>, PackError> {
    let (mut sheets, mut heading, mut first) = (Vec::<Sheet>::new(), String::new(), Vec::new());
    for block in blocks {
        let cells = Vec::from_iter(block.runs.iter().map(|run| run.1.trim()));
        let is_name = |cell: &&str| {
            Name::of(cell).is_some() || names::is_language(cell) || names::is_familiar(cell)
        };
        let is_new = match block.kind {
            Kind::HeaderRow => first != cells,
            Kind::FirstRow => {
                first != cells && (first.len() != cells.len() || cells.iter().any(is_name))
            }
            _ => false,
        };
        if is_new {
            let mut sheet = Sheet::new(Form::Cells);
            sheet.marks_header = block.kind == Kind::HeaderRow;
            sheets.push(sheet);
            first.clone_from(&cells);
        }
        match (block.kind, sheets.last_mut()) {
            (Kind::Heading(_), _) => heading = category(block, blocks),
            (Kind::HeaderRow | Kind::FirstRow | Kind::Row, Some(sheet)) => {
                sheet.set_heading(block.number, &heading)?;
                add_row(block.number, &cells, sheet, source)?;
            }
            _ => {}
        }
    }
    Ok(sheets)
}

/// If every cell holds a list, each line is a row. Otherwise the lines of a cell are joined.
fn add_row(
    number: usize,
    cells: &[&str],
    sheet: &mut Sheet,
    source: &mut Source,
) -> Result<(), PackError> {
    let lines = cells
        .iter()
        .map(|cell| cell.lines().map(str::trim).filter(|line| !line.is_empty()));
    let cells = Vec::from_iter(lines.map(Vec::from_iter));
    if cells.iter().any(|lines| lines.len() == 1) {
        let first = cells
            .iter()
            .find(|lines| lines.concat().contains(char::is_alphabetic));
        if first.is_some_and(|lines| lines.len() > 1) {
            source.note(Cause::Joined, number);
        }
        return sheet.push_row(
            number,
            &Vec::from_iter(cells.iter().map(|lines| lines.join(" "))),
        );
    }
    (0..cells.iter().map(Vec::len).max().unwrap_or(0)).try_for_each(|line| {
        let row = cells.iter().map(|lines| lines.get(line).unwrap_or(&""));
        sheet.push_row(number, &Vec::from_iter(row))
    })
}

/// A heading's category. The heading at the very top is a title, unless it has others like it.
fn category(heading: &Block, blocks: &[Block]) -> String {
    let text = heading.text();
    let is_title = std::ptr::eq(heading, &blocks[0])
        && matches!(heading.kind, Kind::Heading(1 | 7))
        && count(blocks, |block| block.kind == heading.kind) == 1;
    match is_title && !names::is_section(&text) {
        true => String::new(),
        false => text.trim_end_matches(':').into(),
    }
}

/// Each block of one kind, with the blocks that belong to it.
fn families(blocks: &[Block], kind: Kind) -> impl Iterator<Item = &[Block]> {
    let families = blocks.chunk_by(move |_, next| next.kind > kind);
    families.filter(move |family| family[0].kind == kind)
}

/// Whether most blocks of `kind` have the same few labels below them, such as `Meaning:`.
fn has_labels(blocks: &[Block], kind: Kind) -> bool {
    let first_label = |family: &[Block]| family[1..].iter().take(2).find_map(Block::labelled);
    let labels = families(blocks, kind).filter_map(first_label);
    let mut uses = HashMap::new();
    for (label, _) in labels {
        *uses.entry(label.to_lowercase()).or_insert(0) += 1;
    }
    let repeated = uses.into_values().filter(|&times| times > 2).sum();
    most(repeated, families(blocks, kind).count())
}

/// Whether the blocks of `kind` are words with their meanings below them, as in a glossary.
fn is_glossary(blocks: &[Block], kind: Kind) -> bool {
    let is_labelled = has_labels(blocks, kind);
    let is_above_entries = |block: &Block| matches!(block.kind, Kind::Heading(_) | Kind::Term);
    let is_defined = |family: &&[Block]| match family {
        [word, ..] if names::is_section(&word.text()) => false,
        // A heading with nothing below it is no category, unless it is a letter of an index.
        [word] => kind < Kind::Paragraph && word.text().chars().count() > 1,
        [_, body @ ..] if body.iter().any(is_above_entries) => false,
        [_, first, ..] if is_labelled || first.kind == Kind::Quote => true,
        [_, _] => true,
        [_, first, ..] if words(&first.text()) > 12 && !first.is_pair() => true,
        [_, first, rest @ ..] => rest.len() < 3 && words(&first.text()) > 2 && !first.is_pair(),
        [] => false,
    };
    let defined = families(blocks, kind).filter(is_defined).count();
    let is_short_list = kind == Kind::Term && blocks.len() < 10;
    (defined > 2 || is_short_list) && most(defined, families(blocks, kind).count())
}

/// Whether most entries are a word and its meaning, but not all are written in the same way.
fn are_untidy_pairs(entries: &[&Block]) -> bool {
    let way = |entry: &&Block| match entry.halves() {
        Some((mark, _)) if entry.short_pair().is_some() => {
            Some(mark.trim().replace(['–', '—'], "-"))
        }
        _ => entry.cells().map(|_| "bold".into()),
    };
    let ways = Vec::from_iter(entries.iter().filter_map(way));
    let usual = commonest(ways.iter().cloned()).1;
    most(ways.len(), entries.len()) && ways.len() > usual + 1 && !nearly_all(usual, ways.len())
}

/// The entries outside the tables.
fn read_text(blocks: &[Block], source: &mut Source) -> Result<Sheet, PackError> {
    let kinds = BTreeSet::from_iter(blocks.iter().map(|block| block.kind));
    let glossary = kinds.into_iter().find(|&kind| is_glossary(blocks, kind));
    let is_entry = |block: &&Block| match (glossary, block.kind) {
        (Some(kind), own) => own == kind,
        (None, Kind::Heading(_)) => false,
        (None, _) => true,
    };
    let entries = Vec::from_iter(blocks.iter().filter(is_entry));
    let pairs = count(&entries, |entry| entry.is_pair());
    let glossary = glossary.filter(|_| !most(pairs, entries.len()));
    let is_labelled = glossary.is_some_and(|kind| has_labels(blocks, kind));
    let leads = HashSet::<_>::from_iter(entries.iter().filter_map(|e| Some(e.cells()?.remove(0))));
    let has_leads = most(leads.len(), entries.len());
    let is_cut = glossary.is_some() || has_leads || are_untidy_pairs(&entries);
    let mut sheet = Sheet::new(if is_cut { Form::Cells } else { Form::Lines });
    // No row is a header.
    sheet
        .titles
        .extend(is_cut.then(|| if is_labelled { "word" } else { "" }.into()));
    let are_short = most(
        count(&entries, |entry| words(&entry.text()) < 4),
        entries.len(),
    );
    let runs = blocks.chunk_by(|_, next| glossary.is_some_and(|kind| next.kind > kind));
    // Only an entry keeps the blocks that are below it.
    for family in runs.flat_map(|run| run.chunks(if is_entry(&&run[0]) { run.len() } else { 1 })) {
        let (block, number) = (&family[0], family[0].number);
        let body = family[1..].iter();
        match block.kind {
            _ if is_entry(&block) && is_labelled => {
                let unlabelled = |(index, b): (usize, &Block)| (format!("line {index}"), b.text());
                let field = |line: (usize, &Block)| line.1.labelled().unwrap_or(unlabelled(line));
                let (word, fields) = (block.text(), Vec::from_iter(body.enumerate().map(field)));
                let fields = fields.iter().map(|(key, value)| (&**key, &**value));
                let fields = [("word", &*word)].into_iter().chain(fields);
                sheet.push_record(number, &Vec::from_iter(fields))?;
            }
            _ if is_entry(&block) && glossary.is_some() => {
                // The lines of a quotation are one cell.
                let cells = family.chunk_by(|a, b| a.kind == Kind::Quote && b.kind == Kind::Quote);
                let text =
                    |lines: &[Block]| Vec::from_iter(lines.iter().map(Block::text)).join(" ");
                sheet.push_row(number, &Vec::from_iter(cells.map(text)))?;
            }
            _ if !is_entry(&block) && block.kind < Kind::Paragraph => {
                sheet.set_heading(number, &category(block, blocks))?;
            }
            _ if is_cut && let Some(cells) = block.cells() => sheet.push_row(number, &cells)?,
            _ if is_cut
                && is_entry(&block)
                && let Some(cells) = block.short_pair() =>
            {
                sheet.push_row(number, &cells)?
            }
            Kind::Item(_) if is_cut && is_entry(&block) => {
                sheet.push_row(number, &[block.text()])?
            }
            _ if is_cut || !is_entry(&block) => source.note(Cause::Aside, number),
            Kind::Paragraph if are_short && block.is_prose() => source.note(Cause::Aside, number),
            Kind::Item(_) => sheet.push_line(number, &format!("- {}", block.text()))?,
            _ => sheet.push_line(number, &block.text())?,
        }
    }
    Ok(sheet)
}
