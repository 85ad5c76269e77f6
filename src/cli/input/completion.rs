//! Tab completion and hints, in the form that the line editor takes them.

use std::borrow::Cow;

use rustyline::Context;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;

use crate::cli::input::paths::file_names;
use crate::cli::terminal_modes;
use crate::present::terminal::{self, Offer, Suggestion};
use crate::present::{Page, Palette, Style, paint};

/// What a prompt completes and hints at.
#[derive(Clone)]
pub enum Choices {
    Offered(Offer),
    /// The whole line is a path.
    Files,
}

/// The editor's helper at one prompt.
pub struct Completion {
    pub choices: Choices,
    pub prompt: String,
    pub palette: Palette,
}

impl rustyline::Helper for Completion {}

impl Validator for Completion {}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(match &self.choices {
            Choices::Offered(offer) => offer.complete(&line[..cursor]),
            Choices::Files => file_names(&line[..cursor]),
        })
    }
}

impl Hinter for Completion {
    type Hint = Suggestion;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Suggestion> {
        let Choices::Offered(offer) = &self.choices else {
            return None;
        };
        let window = terminal_modes::window(self.palette);
        let hint = terminal::hint(&self.prompt, line, offer, window);
        hint.filter(|_| cursor == line.len())
    }
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        let (Self::Rest(text) | Self::Aside(text)) = self;
        text
    }

    fn completion(&self) -> Option<&str> {
        match self {
            Self::Rest(text) => Some(text),
            Self::Aside(_) => None,
        }
    }
}

impl Highlighter for Completion {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let (mut page, mut painted) = (Page::default(), String::new());
        paint(page.styled(Style::Dim, hint), self.palette, &mut painted);
        painted.into()
    }
}
