//! Reads the documents of Word (`.docx`) and LibreOffice (`.odt`).
//!
//! One walk serves both, since no element's name has a different meaning in each.

use std::collections::{HashMap, HashSet};

use super::document::{self, Block, Kind, Style};
use super::sheet::Source;
use super::xml::{self, Node, Tag};
use crate::pack::PackError;

/// A document is held in memory whole.
const MAX_PARAGRAPHS: usize = 500_000;
/// As many as Word allows.
const MAX_COLUMNS: usize = 63;
/// Comments, footnotes, tracked deletions, tables of contents and second copies of text boxes.
const UNSEEN: [&str; 6] = [
    "/annotation/",
    "/note/",
    "/tracked-changes/",
    "/table-of-content/",
    "/Fallback/",
    "/pPrChange/",
];

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    paragraphs: usize,
    /// The level of each style of heading, by the style's id.
    levels: HashMap<String, usize>,
    bold_styles: HashSet<String>,
    contents_styles: HashSet<String>,
    /// The paragraph is a line of the table of contents.
    is_contents: bool,
    /// The style that is being defined.
    style: String,
    is_bold: bool,
    /// For each cell so far of the current row, where its paragraphs start in `blocks`.
    cells: Vec<usize>,
    starts_table: bool,
    /// The last row was the first of its table, and all in bold.
    is_below_bold: bool,
}

/// `styles` is the part in which Word defines them. LibreOffice has those that matter in `body`.
pub fn read(styles: &str, body: &str) -> Result<Source, PackError> {
    let mut reader = Reader::default();
    for part in [styles, body] {
        xml::walk(part, |path, node, _| {
            if !UNSEEN.iter().any(|unseen| path.contains(unseen)) {
                reader.visit(path, node);
            }
            let has_room = reader.blocks.len() <= MAX_PARAGRAPHS;
            has_room.then_some(()).ok_or(PackError::LargeArchive)
        })?;
    }
    let mut source = Source {
        unit: "paragraph",
        ..Source::default()
    };
    document::read(reader.blocks, &mut source)?;
    Ok(source)
}

impl Reader {
    fn visit(&mut self, path: &str, node: Node<'_>) {
        let (parent, name) = path.rsplit_once('/').unwrap_or_default();
        // A table within a table's cell is only more of that cell's text.
        let tables = || path.matches("/tbl/").chain(path.matches("/table/")).count();
        match (name, node) {
            ("tbl" | "table", Node::Open(_)) if tables() == 0 => self.starts_table = true,
            ("tc" | "table-cell" | "covered-table-cell", Node::Open(_)) if tables() == 1 => {
                self.cells.push(self.blocks.len());
            }
            ("tr" | "table-row", Node::Close) if tables() == 1 => self.end_row(),
            ("tab", Node::Open(_)) if !parent.ends_with("/tabs") => self.write("\t"),
            ("r" | "span" | "p" | "h", Node::Close) => self.is_bold = false,
            ("t", Node::Text(text)) => self.write(text),
            ("p" | "h" | "span" | "a", Node::Text(text)) if path.contains("/text/") => {
                self.write(text)
            }
            (_, Node::Open(tag)) => self.open(parent, name, &tag),
            _ => {}
        }
    }

    fn open(&mut self, parent: &str, name: &str, tag: &Tag<'_>) {
        let value = || tag.get("val").unwrap_or_default();
        let kind = self
            .blocks
            .last()
            .map_or(Kind::Paragraph, |block| block.kind);
        match name {
            "style" => self.style = tag.get("styleId").or(tag.get("name")).unwrap_or_default(),
            "name" => {
                let name = value().to_lowercase().replace("title", "heading 1");
                self.contents_styles
                    .extend(name.starts_with("toc ").then(|| self.style.clone()));
                let level = name.strip_prefix("heading ").and_then(|n| n.parse().ok());
                self.levels
                    .extend(level.map(|level| (self.style.clone(), level)));
            }
            "text-properties" if tag.get("font-weight").as_deref() == Some("bold") => {
                self.bold_styles.insert(self.style.clone());
            }
            "p" | "h" | "span" => {
                let style = tag.get("style-name").unwrap_or_default();
                self.is_bold = self.bold_styles.contains(&style) || style.starts_with("Strong");
                match (name, parent.matches("/list-item").count()) {
                    ("span", _) => {}
                    ("h", _) => self.start(Kind::Heading(tag.number("outline-level").unwrap_or(1))),
                    (_, 0) => self.start(Kind::Paragraph),
                    (_, depth) => self.start(Kind::Item(depth - 1)),
                }
            }
            "pStyle" if self.contents_styles.contains(&value()) => self.is_contents = true,
            "pStyle" => self.set_kind(self.levels.get(&value()).map(|&n| Kind::Heading(n))),
            "ilvl" if kind == Kind::Paragraph => self.set_kind(tag.number("val").map(Kind::Item)),
            "b" if parent.ends_with("/r/rPr") => self.is_bold = !matches!(&*value(), "0" | "false"),
            "br" | "cr" | "line-break" => self.start(kind.after_break()),
            "s" => self.write(if tag.number("c") > Some(1) {
                "   "
            } else {
                " "
            }),
            "noBreakHyphen" => self.write("-"),
            _ => {}
        }
    }

    fn start(&mut self, kind: Kind) {
        (self.paragraphs, self.is_contents) = (self.paragraphs + 1, false);
        self.blocks.push(Block::new(self.paragraphs, kind));
    }

    fn set_kind(&mut self, kind: Option<Kind>) {
        if let Some((block, kind)) = self.blocks.last_mut().zip(kind) {
            block.kind = kind;
        }
    }

    fn write(&mut self, text: &str) {
        let style = if self.is_bold {
            Style::Emphasis
        } else {
            Style::Plain
        };
        if let Some(block) = self.blocks.last_mut().filter(|_| !self.is_contents) {
            block.write(style, &text.replace('\n', " "));
        }
    }

    /// Turns the row's paragraphs into cells, in which they are lines.
    fn end_row(&mut self) {
        let paragraphs = &self.blocks[self
            .cells
            .first()
            .map_or(self.blocks.len(), |&at| at.min(self.blocks.len()))..];
        let mut runs = paragraphs.iter().flat_map(|block| &block.runs);
        let is_bold = runs.all(|run| run.0 == Style::Emphasis);
        let is_below_bold =
            std::mem::replace(&mut self.is_below_bold, is_bold && self.starts_table);
        let mut cells = Vec::with_capacity(self.cells.len().min(MAX_COLUMNS));
        for start in std::mem::take(&mut self.cells)
            .into_iter()
            .take(MAX_COLUMNS)
            .rev()
        {
            let lines = self.blocks.drain(start..).map(|block| block.text());
            cells.insert(0, (Style::Plain, Vec::from_iter(lines).join("\n")));
        }
        let above = self
            .blocks
            .last_mut()
            .filter(|above| above.kind == Kind::FirstRow);
        if let Some(above) = above.filter(|_| is_below_bold && !is_bold && !self.starts_table) {
            above.kind = Kind::HeaderRow;
        }
        self.paragraphs = self.blocks.last().map_or(0, |block| block.number);
        if cells.iter().any(|cell| !cell.1.trim().is_empty()) {
            let is_first = std::mem::take(&mut self.starts_table);
            self.paragraphs += 1;
            self.blocks.push(Block {
                number: self.paragraphs,
                kind: if is_first { Kind::FirstRow } else { Kind::Row },
                runs: cells,
            });
        }
    }
}
