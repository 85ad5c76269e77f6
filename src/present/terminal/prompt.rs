//! Prompts, fitted to the window.

use super::layout::{Row, stack, width, wrap};
use super::window::Window;
use crate::engine::Turn;
use crate::present::plain::board::disguised_word;
use crate::present::plain::prompt::without_board;
use crate::present::{Page, Style, plain};
use crate::session::{Prompt, PublicState};

/// The columns that a prompt leaves for the answer.
pub(super) const TYPING_ROOM: usize = 8;

/// Adds the session's prompt. Hangman's word has a line of its own if they would not fit on one, and
/// is left out in a friendly game or under a table that `fills_window`.
pub fn prompt(page: &mut Page, state: PublicState<'_>, window: Window, fills_window: bool) {
    let mut usual = Row::default();
    plain::prompt(&mut usual, state);
    let with_word = state
        .view
        .filter(|view| matches!(view.turn, Turn::Guess | Turn::Recall));
    match (state.prompt, with_word) {
        // The plain dialogue counts seats from zero, which people do not.
        (Some(Prompt::Name(seat)), _) => {
            page.plain(&format!("Enter name of player {}: ", seat + 1))
        }
        (Some(_), Some(view)) if fills_window || state.is_friendly => without_board(page, view),
        (Some(_), Some(view)) if width(&usual) + TYPING_ROOM > window.columns => {
            without_board(disguised_word(page, view).plain("\n"), view)
        }
        _ => page.append(&usual),
    };
}

/// A prompt for a secret.
pub fn unseen(prompt: &Page) -> Page {
    let mut page = prompt.clone();
    page.styled(Style::Advice, "(typing is hidden)").plain(" ");
    page
}

/// What `help` answers at the prompt for a secret.
pub const SECRET_HELP: &str =
    "Type the secret and press Enter; nobody sees it. ? draws one from the library.";

/// Breaks a prompt between words: the lines to print first, and the line to type on.
pub fn fold(prompt: &Page, window: Window) -> (Page, Row) {
    let mut lines = wrap(prompt, window.columns.saturating_sub(1));
    let mut last = lines.pop().unwrap_or_default();
    if !last.text().ends_with(' ') {
        last.plain(" ");
    }
    let mut before = Page::default();
    stack(&mut before, &lines);
    (before, last)
}

/// The prompt under a finished board.
pub fn press_enter(page: &mut Page, state: PublicState<'_>, has_envelope: bool) {
    let next = match state.is_over {
        _ if has_envelope => "to open the envelope",
        true => "to finish",
        false => "for the next round",
    };
    match state.can_undo {
        true => page.show(
            Style::Advice,
            format_args!("Press Enter {next}, or type undo: "),
        ),
        false => page.show(Style::Advice, format_args!("Press Enter {next}.")),
    };
}

/// The prompt after an answer that may have a typo in it.
pub fn query_typo(page: &mut Page, word: &str) {
    page.plain("Did you mean ")
        .show(Style::Refusal, format_args!("“{word}”"))
        .plain("? Enter for yes, or retype it: ");
}
