//! A line as it is being typed, with its hint and its completions.

use super::layout::{Row, columns, flow, line, width, wrap};
use super::offer::{Offer, Suggestion};
use super::prompt::{TYPING_ROOM, fold};
use super::window::Window;
use crate::engine::cells;
use crate::present::{Page, Style};

/// A hint is sought after every key, so measuring a long paste would take quadratic time.
const LONGEST_HINTED: usize = 200;

/// What to show after `typed`, in the room that `prompt` leaves.
pub fn hint(prompt: &str, typed: &str, offer: &Offer, window: Window) -> Option<Suggestion> {
    if typed.len() > LONGEST_HINTED {
        return None;
    }
    let room = (window.columns).saturating_sub(columns(prompt) + columns(typed) + 1);
    // Without colour, the rest of a word would look as if it had been typed.
    let is_clear = |hint: &Suggestion| window.colour || matches!(hint, Suggestion::Aside(_));
    offer.suggest(typed, room).filter(is_clear)
}

/// The rows of a prompt, and the cursor's column in the last. That row also has any text that is
/// `typed` before and after the cursor, which slides sideways if it is too long.
pub fn typing(
    prompt: &Page,
    typed: Option<(&str, &str)>,
    offer: &Offer,
    window: Window,
) -> (Vec<Row>, usize) {
    let (first, mut last) = match typed {
        Some(_) => fold_for_typing(prompt, window),
        None => fold(prompt, window),
    };
    let (before, after) = typed.unwrap_or_default();
    let hint = hint(last.text(), before, offer, window).filter(|_| after.is_empty());
    let mut room = window.columns.saturating_sub(width(&last) + 1);
    let mut fits = |cell: &&str| {
        room.checked_sub(columns(cell))
            .map(|left| room = left)
            .is_some()
    };
    let [before, after] = [before, after].map(|text| text.replace('\t', " "));
    let before: Vec<&str> = cells(&before).collect();
    let shown = before.iter().rev().copied().take_while(&mut fits).count();
    last.plain(&before[before.len() - shown..].concat());
    let cursor = width(&last);
    last.plain(&cells(&after).take_while(fits).collect::<String>());
    if let Some(Suggestion::Rest(text) | Suggestion::Aside(text)) = hint {
        last.styled(Style::Dim, &text);
    }
    let mut rows = wrap(&first, window.columns);
    rows.push(last);
    (rows, cursor)
}

/// Adds a prompt and its whole answer, as they stay in the scrollback.
pub fn answered(page: &mut Page, prompt: &Page, typed: &str, window: Window) {
    let (first, last) = fold(prompt, window);
    page.append(&first).append(&last).plain(typed).end_line();
}

/// What Tab could not choose between.
pub fn choice_rows(choices: &[String], window: Window) -> Vec<Row> {
    let items = choices
        .iter()
        .map(|choice| line(Style::Plain, choice.trim_end()));
    flow(items, "  ", window.columns.saturating_sub(1))
}

fn fold_for_typing(prompt: &Page, window: Window) -> (Page, Row) {
    let columns = window.columns.saturating_sub(TYPING_ROOM - 1);
    fold(prompt, Window { columns, ..window })
}
