//! The line editor at a real terminal, for the menu and for games that go line by line.

use std::io::ErrorKind;

use rustyline::config::BellStyle;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Event, EventHandler};

use crate::cli::failure::{Failure, INTERRUPTED};
use crate::cli::input::completion::{Choices, Completion};
use crate::cli::input::key_filter::KeyFilter;
use crate::cli::output::warn;
use crate::cli::terminal_modes::Modes;
use crate::present::terminal::Offer;
use crate::present::{Page, Palette, paint};
use crate::run::Typed;

/// How long to wait after Esc for the rest of an arrow key's sequence.
const ESCAPE_MILLISECONDS: u16 = 30;

type Rustyline = rustyline::Editor<Completion, MemHistory>;

pub struct Editor {
    rustyline: Rustyline,
    filter: KeyFilter,
    /// What the next prompts complete and hint at.
    pub choices: Choices,
    pub lines_read: u64,
    _modes: Option<Modes>,
}

impl Editor {
    pub fn open() -> Result<Self, Failure> {
        let filter = KeyFilter::default();
        Ok(Self {
            rustyline: rustyline(MemHistory::new(), &filter)?,
            filter,
            choices: Choices::Offered(Offer::default()),
            lines_read: 0,
            _modes: Modes::key_by_key(),
        })
    }

    /// `prompt` is one line.
    pub fn read(
        &mut self,
        prompt: &Page,
        palette: Palette,
        is_hidden: bool,
    ) -> Result<Typed, Failure> {
        let (raw, mut styled) = (prompt.text().to_owned(), String::new());
        paint(prompt, palette, &mut styled);
        self.rustyline.set_helper(Some(Completion {
            choices: self.choices.clone(),
            prompt: raw.clone(),
            palette,
        }));
        self.filter.start(is_hidden);
        let outcome = self.rustyline.readline(&(raw, styled));
        match (outcome, self.filter.take_secret()) {
            (Ok(_), Some(text)) | (Ok(text), None) => {
                self.lines_read += 1;
                Ok(Typed::from_raw(&text))
            }
            (Err(ReadlineError::Eof), _) => Ok(Typed::End),
            (Err(ReadlineError::Interrupted), _) => Err(Failure::Silent(INTERRUPTED)),
            (Err(ReadlineError::Io(error)), _) if error.kind() == ErrorKind::InvalidData => {
                warn("the terminal sent text that is not UTF-8; please type that line again");
                self.read(prompt, palette, is_hidden)
            }
            (Err(error), _) => Err(failed(error)),
        }
    }

    pub fn remember(&mut self, line: &str) {
        // History in memory cannot fail.
        _ = self.rustyline.add_history_entry(line);
    }

    /// Drops the keys that rustyline has read beyond its last line, which it keeps to itself.
    pub fn forget_typing_ahead(&mut self) -> Result<(), Failure> {
        let history = std::mem::take(self.rustyline.history_mut());
        self.rustyline = rustyline(history, &self.filter)?;
        Ok(())
    }
}

fn rustyline(history: MemHistory, filter: &KeyFilter) -> Result<Rustyline, Failure> {
    // A bracketed paste would be shown whole, secret and all. Without it a paste is typed ahead.
    let config = Config::builder()
        .bracketed_paste(false)
        .color_mode(ColorMode::Forced)
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .bell_style(BellStyle::None)
        .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
        .build();
    let mut rustyline = Rustyline::with_history(config, history).map_err(failed)?;
    let handler = EventHandler::Conditional(Box::new(filter.clone()));
    rustyline.bind_sequence(Event::Any, handler);
    Ok(rustyline)
}

fn failed(error: ReadlineError) -> Failure {
    Failure::unusable(format_args!("cannot use the terminal: {error}"))
}
