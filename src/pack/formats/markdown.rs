//! Reads Markdown.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::document::{self, Block, Kind, Style};
use super::html::{self, Writer};
use super::sheet::Source;
use super::{lines, xml};
use crate::pack::notes::Cause;
use crate::pack::scale::{count, most};
use crate::pack::{Options, PackError, Role};

/// The parser holds a whole file's tree, so a larger file is read as plain text.
const MAX_BYTES: usize = 1 << 20;

/// Whether `text` uses more of Markdown than the bullets and comments that any list may have.
pub fn is_markdown(text: &str) -> bool {
    if text.len() > MAX_BYTES {
        return false;
    }
    let filled = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    let is_styled = |line: &&str| {
        let start = line.trim_start_matches(|c: char| c.is_ascii_digit() || "-+. ".contains(c));
        let start = start.strip_prefix("* ").unwrap_or(start);
        ["**", "`", "> ", ": "]
            .iter()
            .any(|mark| start.starts_with(mark))
    };
    let is_heading = |line: &&str| line.starts_with("##") && line.contains("# ");
    let is_item = |line: &&str| line.starts_with("- ") || line.starts_with("* ");
    let is_title = |line: &&str| line.starts_with("# ");
    let has_title = text.starts_with("# ") && !text.contains(":\n") && filled.iter().any(is_item);
    let is_below_html = text.starts_with('<') && filled.iter().any(is_title);
    let has_html = is_below_html || filled.iter().any(|line| html::starts_structure(line));
    let has_blocks = filled
        .iter()
        .any(|line| is_table_rule(line) || is_heading(line));
    !most(count(&filled, |line| line.contains('\t')), filled.len())
        && (has_title
            || has_blocks
            || has_html && !xml::is_markup(text)
            || count(&filled, is_styled) * 4 > filled.len())
}

pub fn read(text: &str, options: &Options, source: &mut Source) -> Result<(), PackError> {
    use pulldown_cmark::Options as Syntax;
    let syntax = Syntax::ENABLE_TABLES
        | Syntax::ENABLE_DEFINITION_LIST
        | Syntax::ENABLE_TASKLISTS
        | Syntax::ENABLE_WIKILINKS
        | Syntax::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    // `--columns` has always been able to count the nothing before a row's first bar.
    let counts_margin = (options.columns.as_ref()).is_none_or(|c| c.role(0) == Role::Skip);
    let (mut out, mut counter) = (Writer::default(), lines::Counter::new(text));
    let (mut depth, mut quotes, mut emphasis) = (0, 0, 0);
    for (event, range) in Parser::new_ext(text, syntax).into_offset_iter() {
        let (number, own) = (counter.number(range.start), &text[range.clone()]);
        let last = out.kind();
        // A line within an item belongs to it, but one at the margin only happens to follow it.
        let further_line = |at: usize| match depth {
            _ if quotes > 0 => Kind::Quote,
            1.. if text[at..].starts_with([' ', '\t']) => Kind::Item(depth),
            _ => Kind::Paragraph,
        };
        let style = if emphasis > 0 {
            Style::Emphasis
        } else {
            Style::Plain
        };
        match event {
            // A rule under several lines does not make them a heading.
            Event::Start(Tag::Heading { level, .. }) if own.lines().count() <= 2 => {
                out.start(number, Kind::Heading(level as usize));
            }
            Event::Start(Tag::List(_)) => depth += 1,
            Event::End(TagEnd::List(_)) => depth -= 1,
            Event::Start(Tag::BlockQuote(_)) => quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => quotes -= 1,
            Event::Start(Tag::Strong) if ends_in_code(&out.blocks) => {
                out.start(number, last);
                emphasis += 1;
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => emphasis += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => emphasis -= 1,
            Event::Start(Tag::Item) => out.start(number, Kind::Item(depth - 1)),
            Event::Start(Tag::DefinitionListTitle) => out.start(number, Kind::Term),
            Event::Start(Tag::DefinitionListDefinition) => out.start(number, Kind::Quote),
            Event::Start(Tag::Paragraph) if out.awaits_text() => {}
            // Indented HTML looks like code, and goes on with the row that it is in.
            Event::Start(Tag::CodeBlock(_)) if last >= Kind::HeaderRow => {}
            Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_)) => {
                let margin = text[..range.start].rfind('\n').map_or(0, |end| end + 1);
                out.start(number, further_line(margin));
            }
            // A tag or a comment may run over several lines, so the block is taken whole.
            Event::Start(Tag::HtmlBlock) => {
                if last < Kind::HeaderRow {
                    out.start(number, Kind::Paragraph);
                }
                out.write_html(number, style, own);
            }
            Event::Start(Tag::MetadataBlock(_)) | Event::End(TagEnd::Table) => {
                out.start(number, Kind::Paragraph);
            }
            Event::End(TagEnd::MetadataBlock(_)) => {
                out.blocks.clear();
                source.note(Cause::Aside, number);
            }
            Event::Start(Tag::TableHead) => out.start(number, Kind::HeaderRow),
            Event::Start(Tag::TableRow) => out.start(number, Kind::Row),
            Event::Start(Tag::TableCell) => {
                if counts_margin && out.awaits_text() && text[..range.start].ends_with('|') {
                    out.start_cell(false);
                }
                out.start_cell(false);
            }
            Event::End(TagEnd::Link) if is_contents(out.blocks.last(), own) => {
                out.blocks.pop();
                out.start(number, last);
                source.note(Cause::Aside, number);
            }
            Event::SoftBreak | Event::HardBreak => out.start(number + 1, further_line(range.end)),
            Event::Code(code) => out.write(Style::Code, &code),
            Event::Text(words) | Event::InlineHtml(words) => out.write_html(number, style, &words),
            _ => {}
        }
    }
    document::read(out.blocks, source)
}

fn is_table_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: \t".contains(c))
}

/// Whether a line is only a `link` within the file, as in a table of contents.
fn is_contents(line: Option<&Block>, link: &str) -> bool {
    let line = line.filter(|line| matches!(line.kind, Kind::Paragraph | Kind::Item(_)));
    link.contains("](#") && line.is_some_and(|line| link.contains(&line.text()))
}

/// Whether the line so far is a word in bold and its meaning as code, which another may follow.
fn ends_in_code(blocks: &[Block]) -> bool {
    let runs = blocks.last().map(|block| &block.runs[..]);
    matches!(runs, Some([(Style::Emphasis, _), (Style::Code, _)]))
}
