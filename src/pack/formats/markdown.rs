//! Reads Markdown.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::document::{self, Block, Kind, Style};
use super::sheet::Source;
use super::{lines, markup};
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
        ["**", "`", "> "].iter().any(|mark| start.starts_with(mark))
    };
    let is_heading = |line: &&str| line.starts_with("##") && line.contains("# ");
    let is_item = |line: &&str| line.starts_with("- ") || line.starts_with("* ");
    let has_title = text.starts_with("# ") && !text.contains(":\n") && filled.iter().any(is_item);
    let has_blocks = filled
        .iter()
        .any(|line| is_table_rule(line) || is_heading(line));
    !most(count(&filled, |line| line.contains('\t')), filled.len())
        && (has_title || has_blocks || count(&filled, is_styled) * 4 > filled.len())
}

pub fn read(text: &str, options: &Options, source: &mut Source) -> Result<(), PackError> {
    use pulldown_cmark::Options as Syntax;
    let syntax = Syntax::ENABLE_TABLES
        | Syntax::ENABLE_TASKLISTS
        | Syntax::ENABLE_WIKILINKS
        | Syntax::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    // `--columns` has always been able to count the nothing before a row's first bar.
    let counts_margin = (options.columns.as_ref()).is_none_or(|c| c.role(0) == Role::Skip);
    let (mut blocks, mut counter) = (Vec::<Block>::new(), lines::Counter::new(text));
    let (mut depth, mut quotes, mut emphasis) = (0, 0, 0);
    for (event, range) in Parser::new_ext(text, syntax).into_offset_iter() {
        let (number, own) = (counter.number(range.start), &text[range.clone()]);
        let last = blocks.last().map_or(Kind::Paragraph, |block| block.kind);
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
                blocks.push(Block::new(number, Kind::Heading(level as usize)));
            }
            Event::Start(Tag::List(_)) => depth += 1,
            Event::End(TagEnd::List(_)) => depth -= 1,
            Event::Start(Tag::BlockQuote(_)) => quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => quotes -= 1,
            Event::Start(Tag::Strong) if ends_in_code(&blocks) => {
                blocks.push(Block::new(number, last));
                emphasis += 1;
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => emphasis += 1,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => emphasis -= 1,
            Event::Start(Tag::Item) => blocks.push(Block::new(number, Kind::Item(depth - 1))),
            Event::Start(Tag::Paragraph) if is_empty_item(&blocks) => {}
            Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_)) => {
                let margin = text[..range.start].rfind('\n').map_or(0, |end| end + 1);
                blocks.push(Block::new(number, further_line(margin)));
            }
            Event::Start(Tag::HtmlBlock | Tag::MetadataBlock(_)) => {
                blocks.push(Block::new(number, Kind::Paragraph))
            }
            Event::End(TagEnd::MetadataBlock(_)) => {
                blocks.clear();
                source.note(Cause::Aside, number);
            }
            Event::Start(Tag::TableHead) => blocks.push(Block::new(number, Kind::HeaderRow)),
            Event::Start(Tag::TableRow) => blocks.push(Block::new(number, Kind::Row)),
            Event::Start(Tag::TableCell) => {
                let row = blocks.last_mut().map(|row| &mut row.runs);
                let has_margin = counts_margin && text[..range.start].ends_with('|');
                if let Some(row) = row {
                    let cells = 1 + usize::from(row.is_empty() && has_margin);
                    row.resize(row.len() + cells, (Style::Plain, String::new()));
                }
            }
            Event::End(TagEnd::Link) if is_contents(blocks.last(), own) => {
                blocks.pop();
                blocks.push(Block::new(number, last));
                source.note(Cause::Aside, number);
            }
            Event::SoftBreak | Event::HardBreak => {
                blocks.push(Block::new(number + 1, further_line(range.end)))
            }
            Event::Code(code) => write(&mut blocks, Style::Code, &code),
            Event::Text(words) | Event::InlineHtml(words) | Event::Html(words) => {
                for (index, line) in words.split('\n').enumerate() {
                    if index > 0 {
                        blocks.push(Block::new(number + index, Kind::Paragraph));
                    }
                    write(&mut blocks, style, &markup::without_tags(line));
                }
            }
            _ => {}
        }
    }
    document::read(blocks, source)
}

fn is_table_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: \t".contains(c))
}

/// Whether a line is only a `link` within the file, as in a table of contents.
fn is_contents(line: Option<&Block>, link: &str) -> bool {
    let line = line.filter(|line| matches!(line.kind, Kind::Paragraph | Kind::Item(_)));
    link.contains("](#") && line.is_some_and(|line| link.contains(&line.text()))
}

fn is_empty_item(blocks: &[Block]) -> bool {
    let last = blocks.last();
    last.is_some_and(|block| matches!(block.kind, Kind::Item(_)) && block.runs.is_empty())
}

/// Whether the line so far is a word in bold and its meaning as code, which another may follow.
fn ends_in_code(blocks: &[Block]) -> bool {
    let runs = blocks.last().map(|block| &block.runs[..]);
    matches!(runs, Some([(Style::Emphasis, _), (Style::Code, _)]))
}

fn write(blocks: &mut [Block], style: Style, text: &str) {
    let Some(block) = blocks.last_mut() else {
        return;
    };
    match &mut block.runs[..] {
        [.., (_, cell)] if block.kind >= Kind::HeaderRow => *cell += text,
        _ => block.write(style, text),
    }
}
