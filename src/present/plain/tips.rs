//! Advice for a person at a terminal, which scripts and transcripts do not get.

use crate::engine::{Strictness, Turn, View};
use crate::present::{Page, Style};
use crate::session::{Refusal, Reply};

/// Says how to give a word that was typed where a letter was wanted.
pub fn whole_word(page: &mut Page, reply: &Reply, view: &View) {
    if let Some(Refusal::NotOneLetter {
        as_long_as_secret, ..
    }) = reply.refusal()
        && as_long_as_secret
        && view.turn == Turn::Guess
    {
        page.line(
            Style::Advice,
            "Tip: to guess the whole word, type solve and then the word.",
        );
    }
}

/// Explains a wrong answer that differs from the board only in its punctuation or spaces. `view` is
/// from after the answer.
pub fn punctuation(page: &mut Page, reply: &Reply, view: &View) {
    let fits = |answer, strictness| view.pattern.check_fit(answer, strictness).is_ok();
    if let Some(answer) = &reply.answer
        && reply.refusal().is_none()
        && reply.ending().is_none()
        && !view.forgiving
        && fits(answer, Strictness::Letters)
        && !fits(answer, Strictness::Exact)
    {
        page.line(
            Style::Advice,
            "Tip: punctuation and spaces must match the board, unless you play with --forgiving.",
        );
    }
}
