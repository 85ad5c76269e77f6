//! The wording of a test of spelling.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices, diff_ratio};

use crate::engine::{Flaw, Mark, Turn, View, answer_key};
use crate::present::words::name;
use crate::present::{Page, Style};

/// Two words with less in common than this have no difference worth marking.
const LEAST_LIKENESS: f32 = 0.4;

pub fn verdict(mark: Mark) -> (Style, String) {
    match mark {
        Mark::Right => (Style::Good, "Right!".into()),
        Mark::Helped => (Style::Advice, "You found it, with help.".into()),
        Mark::Flawed(flaw) => (Style::Advice, format!("Nearly: {}.", flaw.name())),
        Mark::Misspelt => (Style::Bad, "Not quite.".into()),
        Mark::Missed => (Style::Bad, "Here is the word.".into()),
    }
}

/// The verdict, and a wrong spelling beside the right one with the difference in brackets.
pub fn marked(page: &mut Page, mark: Mark, typed: Option<&str>, wanted: &str) {
    let (style, text) = verdict(mark);
    page.styled(style, &text);
    if let (Mark::Flawed(_) | Mark::Misspelt, Some(typed)) = (mark, typed) {
        let [typed, wanted]: [Vec<char>; 2] = [typed, wanted].map(|text| text.chars().collect());
        let (extra, lacking) = differences(&typed, &wanted, mark);
        bracketed(page.plain(" You typed "), &typed, &extra, Style::Bad);
        bracketed(page.plain(", and it is "), &wanted, &lacking, Style::Good);
    }
    page.end_line();
}

/// The stretches of `typed` and of `wanted` that the other lacks.
fn differences(
    typed: &[char],
    wanted: &[char],
    mark: Mark,
) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
    let compared = |&c: &char| match c {
        _ if !c.is_alphabetic() && c != ' ' => answer_key(&c.to_string()),
        _ if mark == Mark::Flawed(Flaw::WrongCapitals) => c.to_string(),
        _ => c.to_lowercase().collect(),
    };
    let [old, new]: [Vec<_>; 2] = [typed, wanted].map(|text| text.iter().map(compared).collect());
    let steps = capture_diff_slices(Algorithm::Myers, &old, &new);
    let is_alike = diff_ratio(&steps, old.len(), new.len()) >= LEAST_LIKENESS;
    let mut changes: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    for step in (steps.iter()).filter(|step| is_alike && step.tag() != DiffTag::Equal) {
        let (old, new) = (step.old_range(), step.new_range());
        match changes.last_mut() {
            // Two letters that are swapped make one difference.
            Some(last) if old.end - last.0.start == 2 && new.end - last.1.start == 2 => {
                (last.0.end, last.1.end) = (old.end, new.end)
            }
            _ => changes.push((old, new)),
        }
    }
    changes.into_iter().unzip()
}

fn bracketed(page: &mut Page, text: &[char], stretches: &[Range<usize>], style: Style) {
    let mut done = 0;
    for stretch in stretches.iter().filter(|stretch| !stretch.is_empty()) {
        page.with(Style::Puzzle, |own| own.extend(&text[done..stretch.start]));
        let differing = String::from_iter(&text[stretch.clone()]);
        page.show(style, format_args!("[{differing}]"));
        done = stretch.end;
    }
    page.with(Style::Puzzle, |own| own.extend(&text[done..]));
}

/// The prompt, without the disguised word.
pub fn prompt<'p>(page: &'p mut Page, view: &View) -> &'p mut Page {
    if view.turn == Turn::Study {
        page.plain("Study <")
            .styled(Style::Puzzle, view.pattern.text());
        return page.plain("> Press Enter to cover it: ");
    }
    match view.has_teams() {
        true => page
            .styled(Style::Current, name(&view.players, view.seat.unwrap_or(0)))
            .plain(", type"),
        false => page.plain("Type"),
    };
    page.plain(match view.turn {
        Turn::Recall => " it from memory: ",
        _ => " the word: ",
    })
}

/// The first line of `help`.
pub fn help(turn: Turn) -> &'static str {
    match turn {
        Turn::Study => "Look at the word, and then press Enter or type next to cover it.",
        Turn::Recall => "Type the word that you have just seen.",
        _ => "Type the whole word. If you are stuck, call letters, and it will come again.",
    }
}
