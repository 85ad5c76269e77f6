//! Reads what Anki and Quizlet export, and Hunspell's dictionaries.

use super::rows::{self, Split};
use super::sheet::{Form, Sheet, Source};
use super::{lines, markup};
use crate::pack::notes::Cause;
use crate::pack::scale::{count, most, nearly_all, words};
use crate::pack::{PackError, Separator, names};

const ANKI_KEYS: [&str; 6] = ["separator", "html", "columns", "deck", "notetype", "tags"];

/// The key and the value of a line such as `#guid column:1`.
fn directive(line: &str) -> Option<(&str, &str)> {
    let (key, value) = lines::unpadded(line).strip_prefix('#')?.split_once(':')?;
    (ANKI_KEYS.contains(&key) || key.ends_with(" column")).then_some((key, value))
}

pub fn is_anki(text: &str) -> bool {
    let mut top = text.lines().take(20);
    top.any(|line| directive(line).is_some() || line.contains("{{c1::"))
}

pub fn read_anki(text: &str, source: &mut Source) -> Result<(), PackError> {
    let (mut sheet, mut separator, mut start) = (Sheet::new(Form::Cells), None, 0);
    for line in text.lines().take(20) {
        let Some((key, value)) = directive(line) else {
            continue;
        };
        start = lines::offset(text, line) + line.len();
        match (key, value.parse()) {
            ("separator", _) => separator = value.parse::<Separator>().ok(),
            ("columns", _) => {
                sheet.titles = value.split(['\t', ',', ';', '|']).map(Into::into).collect()
            }
            (_, Ok(column @ 1..=64_usize)) if key.ends_with(" column") => {
                sheet
                    .titles
                    .resize(sheet.titles.len().max(column), String::new());
                sheet.titles[column - 1] = key.trim_end_matches(" column").into();
            }
            _ => {}
        }
    }
    // A spreadsheet may have saved the file again with a separator of its own.
    let (body, declared) = (&text[start..], separator.as_ref().map(Separator::mark));
    let top = lines::top(body);
    let is_used = |mark: &&str| {
        let has_it = most(count(&top, |line| line.contains(mark)), top.len());
        has_it && (start > 0 || *mark == "\t")
    };
    let mut marks = declared.into_iter().chain(["\t", ";", ","]);
    let mark = marks.find(is_used).or(declared);
    let mut split = Split::at(mark.unwrap_or("\t"));
    split.has_comments = false;
    let mut counter = lines::Counter::new(text);
    for row in rows::rows(body, split) {
        match row {
            Ok(row) => {
                let cells = row.texts().map(|cell| markup::without_tags(cell).into());
                add_card(counter.number(start + row.at), cells.collect(), &mut sheet)?;
            }
            Err((at, cause)) => source.note(cause, counter.number(start + at)),
        }
    }
    source.sheets.push(sheet);
    Ok(())
}

/// A cloze card such as `An {{c1::otter::animal}} floats` gives a row for each deletion, with the
/// answer in its field and the gapped sentence in the next.
fn add_card(number: usize, mut cells: Vec<String>, sheet: &mut Sheet) -> Result<(), PackError> {
    let Some(field) = cells.iter().position(|cell| cell.contains("{{c")) else {
        return sheet.push_row(number, &cells);
    };
    let sentence = std::mem::take(&mut cells[field]);
    // Text and answers take turns.
    let mut parts = Vec::from_iter(
        markup::shorten(&sentence)
            .split("{{c")
            .flat_map(|p| p.splitn(2, "}}")),
    );
    for answer in parts.iter_mut().skip(1).step_by(2) {
        *answer = answer.split("::").nth(1).unwrap_or(answer);
    }
    cells.resize(
        cells.len().max(field + 2).max(sheet.titles.len()),
        String::new(),
    );
    let extra = std::mem::take(&mut cells[field + 1]);
    cells.push(extra);
    for place in (1..parts.len()).step_by(2) {
        cells[field] = parts[place].into();
        cells[field + 1] = parts[..place].concat() + "___" + &parts[place + 1..].concat();
        sheet.push_row(number, &cells)?;
    }
    Ok(())
}

/// Puts each card on a line, if semicolons end the cards or definitions run over several lines.
pub fn read_quizlet(text: &str, source: &mut Source) -> Result<Option<Sheet>, PackError> {
    let top = lines::top(text);
    let mut sheet = Sheet::new(Form::Lines);
    let numbered = text.lines().zip(1..);
    if let Some(mark) = mark_between_semicolons(&top) {
        for (mut rest, number) in numbered {
            // A definition may have semicolons of its own, so a card ends at the last of them.
            while let Some((term, after)) = rest.split_once(mark) {
                let next = after.find(mark).unwrap_or(after.len());
                let is_last = next == after.len();
                let end = after[..next]
                    .rfind(';')
                    .filter(|_| !is_last)
                    .unwrap_or(next);
                let card = &rest[..term.len() + mark.len() + end];
                sheet.push_line(number, card.trim_end().trim_end_matches(';'))?;
                rest = after[end..].trim_start_matches(';');
            }
            if !rest.trim().is_empty() {
                sheet.push_line(number, rest)?;
            }
        }
    } else if has_long_definitions(text) {
        let (mut card, mut first) = (String::new(), 1);
        for (line, number) in numbered.filter(|(line, _)| !line.trim().is_empty()) {
            if line.contains('\t') || names::is_section(line) || !card.contains('\t') {
                sheet.push_line(first, &card)?;
                (card, first) = (line.into(), number);
            } else {
                card.extend([" ", line.trim()]);
                source.note(Cause::Continued, number);
            }
        }
        sheet.push_line(first, &card)?;
    } else {
        return Ok(None);
    }
    Ok(Some(sheet))
}

/// What separates term from definition, if the lines are runs of cards that end in semicolons.
fn mark_between_semicolons(top: &[&str]) -> Option<&'static str> {
    ["\t", ",", ":"].into_iter().find(|mark| {
        let is_run = |line: &&str| {
            let pieces = Vec::from_iter(line.split(mark));
            let [first, inner @ .., last] = &pieces[..] else {
                return false;
            };
            let is_ended = last.ends_with(';') && !markup::ends_in_entity(last);
            let is_sure = *mark == "\t" && is_ended || top.len() == 1 && inner.len() > 1;
            is_sure && !first.contains(';') && inner.iter().all(|piece| piece.contains(';'))
        };
        nearly_all(count(top, is_run), top.len())
    })
}

/// Whether, among rows of a term and a definition, the lines without a tab read as definitions do.
fn has_long_definitions(text: &str) -> bool {
    let top = text.lines().filter(|line| !line.trim().is_empty());
    let top = Vec::from_iter(top.take(lines::SAMPLE_ROWS));
    let (cards, others): (Vec<&str>, Vec<&str>) = top.iter().partition(|line| line.contains('\t'));
    let is_card = |line: &&str| {
        let (term, definition) = line.split_once('\t').unwrap_or_default();
        words(term) < 5 && !definition.contains('\t') && !definition.starts_with('"')
    };
    let goes_on = |line: &&str| {
        let is_prose = words(line) > 2 || !line.starts_with(char::is_alphabetic);
        is_prose && !names::is_title(line) && !lines::is_filler(line)
    };
    cards.len() > 1
        && top[0].contains('\t')
        && others.len() < 5 * cards.len()
        && nearly_all(count(&cards, is_card), cards.len())
        && most(count(&others, goes_on), others.len())
}

/// Whether `text` has Hunspell's flags after many words, or after some and their number above them.
pub fn is_dictionary(text: &str) -> bool {
    let top = lines::top(text);
    let has_slash = |line: &&str| {
        line.split([' ', '\t', ',', ';'])
            .take(1)
            .any(|w| w.contains('/'))
    };
    let flagged = count(&top, |line| has_flags(line));
    top.first().is_some_and(|line| line.parse::<u32>().is_ok()) && top.iter().any(has_slash)
        || flagged * 4 >= top.len() && most(flagged, count(&top, has_slash))
}

/// `carry/DRS`, but not `AC/DC`, `and/or` or `Hund/Katze`.
fn has_flags(line: &str) -> bool {
    let (word, flags) = line.split_once('/').unwrap_or_default();
    let is_word = flags.chars().skip(1).all(char::is_lowercase) && flags.len() > 2;
    let is_code =
        flags.chars().all(char::is_alphanumeric) && !flags.chars().all(char::is_lowercase);
    words(line) == 1
        && !word.contains([',', ';'])
        && word.ends_with(char::is_lowercase)
        && is_code
        && !is_word
}

/// The words without their flags and fields, as in `acid/SM po:noun`. Indented lines are comments.
pub fn read_dictionary(text: &str) -> Result<Sheet, PackError> {
    let mut sheet = Sheet::new(Form::Records);
    let is_entry = |line: &str| !line.starts_with(['\t', ' ']) && !lines::is_filler(line);
    for (entry, number) in text
        .lines()
        .zip(1..)
        .filter(|line| is_entry(line.0))
        .skip_while(|line| lines::unpadded(line.0).parse::<u32>().is_ok())
    {
        let word = lines::unpadded(entry)
            .split(['/', '\t'])
            .next()
            .unwrap_or(entry);
        let before_field = word.split_once(':').and_then(|(t, _)| t.rsplit_once(' '));
        sheet.push_record(
            number,
            &[("word", before_field.map_or(word, |(word, _)| word))],
        )?;
    }
    Ok(sheet)
}
