//! `practice --progress`: a mark book with a row for each word and a column for each learner.

use crate::history::class::{Class, ClassMember, HardWord};
use crate::history::practice::Stage;
use crate::present::spoken::spelling::letter_by_letter;
use crate::present::terminal::layout::{Row, columns, cut, flow, line, spaces, stack, wrap};
use crate::present::words::{counted, list};
use crate::present::{Look, Page, Style};

/// A longer list shows only the words that someone has tried.
const MOST_UNTRIED_ROWS: usize = 20;
const WIDEST_WORD: usize = 30;
/// The words give way to the learners' columns until they are this narrow.
const NARROWEST_WORD: usize = 14;
/// A mark and the space before it.
const NARROW_COLUMN: usize = 2;
const STAGES: [(Stage, Style, &str, &str); 4] = [
    (Stage::Known, Style::Good, "+", "known"),
    (Stage::Nearly, Style::Advice, "~", "nearly"),
    (Stage::Wrong, Style::Bad, "x", "wrong last time"),
    (Stage::New, Style::Dim, ".", "not tried"),
];

pub fn show(page: &mut Page, class: &Class<'_>, look: Look) {
    match look {
        _ if class.learners.is_empty() => {
            page.line(Style::Plain, "Nobody has practised these words yet.")
        }
        Look::Spoken => sentences(page, class),
        _ => table(page, class, look.columns()),
    }
}

fn table(page: &mut Page, class: &Class<'_>, room: usize) {
    let is_shown = |place: &usize| {
        let has_tried = |own: &ClassMember| own.record.stage(*place) != Stage::New;
        class.words.len() <= MOST_UNTRIED_ROWS || class.learners.iter().any(has_tried)
    };
    let places: Vec<_> = (0..class.words.len()).filter(is_shown).collect();
    let widest = places
        .iter()
        .map(|&place| columns(class.words[place].text()))
        .max();
    let spare = room.saturating_sub(NARROW_COLUMN * class.learners.len() + 1);
    let left = widest
        .unwrap_or(0)
        .min(spare.clamp(NARROWEST_WORD, WIDEST_WORD));
    let names: Vec<_> = class.learners.iter().map(name).collect();
    let names_fit = left + names.iter().map(|name| columns(name) + 2).sum::<usize>() < room;

    let numbered: Vec<_> = (1_usize..).zip(&class.learners).collect();
    for band in numbered.chunks((room.saturating_sub(left + 1) / NARROW_COLUMN).max(1)) {
        // The marks stand under the last letter of each name.
        let width = |own| {
            if names_fit {
                columns(name(own)) + 2
            } else {
                NARROW_COLUMN
            }
        };
        let mut row = |label: &str, cell: &dyn Fn(usize, &ClassMember) -> (Style, String)| {
            let label = cut(label, left);
            page.styled(Style::Puzzle, &label)
                .plain(&spaces(left - columns(&label)));
            for &(number, own) in band {
                let (style, text) = cell(number, own);
                page.plain(&spaces(width(own) - columns(&text)))
                    .styled(style, &text);
            }
            page.end_line();
        };
        if names_fit {
            row("", &|_, own| (Style::Heading, name(own).to_owned()));
        } else {
            // Each learner's number is written downwards.
            let digits = band
                .last()
                .map_or(0, |(number, _)| number.to_string().len());
            for digit in 0..digits {
                row("", &|number, _| {
                    (
                        Style::Heading,
                        format!("{number:digits$}")[digit..=digit].to_owned(),
                    )
                });
            }
        }
        for &place in &places {
            row(class.words[place].text(), &|_, own| {
                let (_, style, mark, _) = STAGES[own.record.stage(place) as usize];
                (style, mark.to_owned())
            });
        }
    }

    let mut key: Vec<_> = STAGES
        .iter()
        .map(|&(_, style, mark, meaning)| {
            let mut item = line(style, mark);
            item.plain(" ").styled(Style::Dim, meaning);
            item
        })
        .collect();
    if let left_out @ 1.. = class.words.len() - places.len() {
        key.push(line(
            Style::Dim,
            &format!("({left_out} more that nobody has tried)"),
        ));
    }
    stack(page, &flow(key, "  ", room));
    let total = |&(number, own): &(usize, &ClassMember)| {
        let mut item = Row::default();
        if !names_fit {
            item.show(Style::Heading, number).plain(" ");
        }
        item.plain(name(own)).show(
            Style::Good,
            format_args!(" +{}", own.record.progress().known),
        );
        item
    };
    stack(page, &flow(numbered.iter().map(total), "  ", room));
    let mut text = Page::default();
    hardest(&mut text, class, |typed| typed.to_owned());
    stack(page, &wrap(&text, room));
}

fn sentences(page: &mut Page, class: &Class<'_>) {
    for own in &class.learners {
        page.plain(name(own)).plain(".");
        for (stage, .., meaning) in &STAGES[..3] {
            let words = class.words.iter().enumerate();
            let words = words.filter(|&(place, _)| own.record.stage(place) == *stage);
            let words = list(words.map(|(_, word)| word.text()), "and");
            if !words.is_empty() {
                page.plain(&format!(
                    " {}{}: {words}.",
                    meaning[..1].to_uppercase(),
                    &meaning[1..]
                ));
            }
        }
        let untried = counted(own.record.progress().new as u64, "word");
        page.line(Style::Plain, format_args!(" {untried} not tried."));
    }
    hardest(page, class, letter_by_letter);
}

fn hardest(page: &mut Page, class: &Class<'_>, spelt: fn(&str) -> String) {
    if !class.hardest.is_empty() {
        page.line(Style::Heading, "Hardest words");
    }
    for HardWord {
        word,
        tried,
        wrong,
        misspellings,
    } in &class.hardest
    {
        page.plain("  ").styled(Style::Puzzle, word.text());
        page.plain(&format!(": {wrong} of {tried} got it wrong"));
        let typed = misspellings.iter().map(|(typed, times)| match times {
            1 => spelt(typed),
            _ => format!("{} ({times})", spelt(typed)),
        });
        let typed: Vec<_> = typed.collect();
        if !typed.is_empty() {
            page.plain(", as ").styled(Style::Bad, &typed.join(" / "));
        }
        page.end_line();
    }
}

fn name(member: &ClassMember) -> &str {
    member.name.as_deref().unwrap_or("(no name)")
}
