//! The headings, lists, definition lists and tables that people write in HTML within Markdown.

use super::document::{Block, Kind, Style};
use super::markup;

/// A line that starts with one of these is part of a document, and not just a formatted word.
const STRUCTURE: &str = "h1 h2 h3 h4 h5 h6 ul ol li dl dt table tr details";
/// What opens and closes the text that a reader never sees.
const UNSEEN: [(&str, &str); 3] = [
    ("<!--", "-->"),
    ("<script", "</script>"),
    ("<style", "</style>"),
];

pub fn starts_structure(line: &str) -> bool {
    markup::tag_name(line).is_some_and(|name| STRUCTURE.split(' ').any(|known| known == name))
}

/// Adds text to a document's blocks, and starts another where a tag says so.
#[derive(Default)]
pub struct Writer {
    pub blocks: Vec<Block>,
    /// The block that `<b>` was opened in. One that is never closed ends with it.
    bold_in: Option<usize>,
    /// The block that the last tag was in. Unless it is a paragraph, it may run over several lines.
    tag_in: Option<usize>,
    depth: usize,
    starts_table: bool,
}

impl Writer {
    pub fn start(&mut self, number: usize, kind: Kind) {
        self.blocks.push(Block::new(number, kind));
    }

    pub fn kind(&self) -> Kind {
        self.blocks.last().map_or(Kind::Paragraph, |last| last.kind)
    }

    /// Whether an item or a definition has been started, and has no text yet.
    pub fn awaits_text(&self) -> bool {
        let last = self.blocks.last();
        last.is_some_and(|last| last.kind > Kind::Paragraph && last.runs.is_empty())
    }

    /// `html` starts on line `number`.
    pub fn write_html(&mut self, mut number: usize, style: Style, mut html: &str) {
        while !html.is_empty() {
            let (piece, rest) = html.split_at(first_piece(html));
            let is_tag = piece.ends_with('>');
            match markup::tag_name(piece).filter(|_| is_tag) {
                _ if UNSEEN.iter().any(|(open, _)| piece.starts_with(open)) => {}
                Some(name) if self.obey(number, &name, piece.starts_with("</")) => {
                    self.tag_in = Some(self.blocks.len());
                }
                _ if piece == "\n" && !self.goes_on() => {
                    self.start(number + 1, Kind::Paragraph);
                }
                // HTML is indented freely, and shows a run of spaces as one.
                _ if piece.trim().is_empty() && self.ends_in_space() => {}
                _ => self.write(
                    style,
                    &markup::without_tags(&piece.replace(['\r', '\n'], " ")),
                ),
            }
            (number, html) = (number + piece.matches('\n').count(), rest);
        }
    }

    pub fn write(&mut self, style: Style, text: &str) {
        let is_bold = self.bold_in == Some(self.blocks.len());
        let Some(block) = self.blocks.last_mut() else {
            return;
        };
        match &mut block.runs[..] {
            [.., (_, cell)] if block.kind >= Kind::HeaderRow => *cell += text,
            _ => block.write(if is_bold { Style::Emphasis } else { style }, text),
        }
    }

    fn goes_on(&self) -> bool {
        self.kind() != Kind::Paragraph && self.tag_in == Some(self.blocks.len())
    }

    fn ends_in_space(&self) -> bool {
        let run = self.blocks.last().and_then(|last| last.runs.last());
        run.is_some_and(|run| run.1.ends_with(' '))
    }

    /// Does what a tag says, if it is one that matters here.
    fn obey(&mut self, number: usize, name: &str, is_end: bool) -> bool {
        let kind = self.kind();
        match (name, is_end) {
            ("b" | "strong" | "i" | "em", _) => {
                self.bold_in = (!is_end).then_some(self.blocks.len());
            }
            ("table", _) => {
                self.starts_table = true;
                self.start(number, Kind::Paragraph);
            }
            ("tr", false) if std::mem::take(&mut self.starts_table) => {
                self.start(number, Kind::FirstRow);
            }
            ("tr", false) => self.start(number, Kind::Row),
            ("tr", true) => self.start(number, Kind::Paragraph),
            ("td" | "th", false) if kind >= Kind::HeaderRow => self.start_cell(name == "th"),
            ("br" | "p" | "li", _) if kind >= Kind::HeaderRow => self.write(Style::Plain, "\n"),
            _ if kind >= Kind::HeaderRow => return false,
            ("ul" | "ol", false) => self.depth += 1,
            ("ul" | "ol", true) => self.depth = self.depth.saturating_sub(1),
            ("li" | "p", false) if self.awaits_text() => {}
            ("li", false) => self.start(number, Kind::Item(self.depth.saturating_sub(1))),
            ("dt", false) => self.start(number, Kind::Term),
            ("dd", false) => self.start(number, Kind::Quote),
            ("summary", false) => self.start(number, Kind::Heading(6)),
            ("br", _) if !self.blocks.last().is_some_and(Block::ends_at_break) => return false,
            ("br", _) => self.start(number, kind.after_break()),
            ("li" | "dt" | "dd" | "summary" | "p", _) => self.start(number, Kind::Paragraph),
            _ => match name.strip_prefix('h').and_then(|level| level.parse().ok()) {
                Some(_) if is_end => self.start(number, Kind::Paragraph),
                Some(level) => self.start(number, Kind::Heading(level)),
                None => return false,
            },
        }
        true
    }

    pub fn start_cell(&mut self, is_header: bool) {
        if let Some(row) = self.blocks.last_mut() {
            row.runs.push((Style::Plain, String::new()));
            if is_header && row.kind == Kind::FirstRow {
                row.kind = Kind::HeaderRow;
            }
        }
    }
}

/// The length of the tag, the unseen text, the line break or the stretch of text at the start.
fn first_piece(html: &str) -> usize {
    if let Some((_, close)) = UNSEEN.iter().find(|(open, _)| html.starts_with(open)) {
        return html.find(close).map_or(html.len(), |at| at + close.len());
    }
    if html.starts_with(['\n', '\r', ' ']) {
        return 1;
    }
    let is_tag = html.starts_with('<');
    let ends = if is_tag { ['<', '>'] } else { ['<', '\n'] };
    match html.match_indices(ends).find(|&(at, _)| at > 0) {
        Some((at, ">")) => at + 1,
        Some((at, _)) => at,
        None => html.len(),
    }
}
