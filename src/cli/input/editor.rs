//! The line editor at a real terminal, and the keys that are read between its prompts.

use std::io::ErrorKind;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use rustyline::config::{BellStyle, Configurer};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Event, EventHandler, ExternalPrinter};

use crate::cli::failure::{Failure, INTERRUPTED};
use crate::cli::input::completion::{Choices, Completion};
use crate::cli::input::key_filter::{Handling, KeyFilter};
use crate::cli::input::keys::{Key, Keyboard};
use crate::cli::output::{print_all, warn};
use crate::cli::terminal_modes::{self, Modes};
use crate::present::terminal::Offer;
use crate::present::{Page, Palette, paint};

/// How long to wait after Esc for the rest of an arrow key's sequence.
const ESCAPE_MILLISECONDS: u16 = 30;

type Rustyline = rustyline::Editor<Completion, MemHistory>;
pub type ReadResult = rustyline::Result<String>;

pub struct Editor {
    rustyline: Arc<Mutex<Rustyline>>,
    filter: KeyFilter,
    keyboard: Keyboard,
    /// What the next prompts complete and hint at.
    pub choices: Choices,
    pub lines_read: u64,
    #[cfg_attr(not(unix), allow(dead_code))]
    modes: Option<Modes>,
    /// Whether rustyline may hold keys that it has read ahead.
    has_read: bool,
}

/// The reading of one line, ready to run on any thread.
pub struct LineRead {
    rustyline: Arc<Mutex<Rustyline>>,
    /// Plain and styled.
    prompt: (String, String),
    /// What was typed before the prompt showed.
    begun: String,
}

/// How a line starts.
pub enum Start {
    /// All of it was typed ahead. `None` is the end of input.
    Typed(Option<String>),
    Read(LineRead),
}

impl Editor {
    pub fn open() -> Result<Self, Failure> {
        // A bracketed paste would be shown whole, secret and all. Without it a paste is typed ahead.
        let config = Config::builder()
            .bracketed_paste(false)
            .color_mode(ColorMode::Forced)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .bell_style(BellStyle::None)
            .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
            .build();
        let mut rustyline = Rustyline::with_history(config, MemHistory::new()).map_err(failed)?;
        let filter = KeyFilter::default();
        let handler = EventHandler::Conditional(Box::new(filter.clone()));
        rustyline.bind_sequence(Event::Any, handler);
        Ok(Self {
            rustyline: Arc::new(Mutex::new(rustyline)),
            filter,
            keyboard: Keyboard::default(),
            choices: Choices::Offered(Offer::default()),
            lines_read: 0,
            modes: Modes::key_by_key(),
            has_read: false,
        })
    }

    /// Starts a line with the keys that are waiting. `prompt` is one line. The outcome of a
    /// [`LineRead`] goes to [`Editor::finish`].
    pub fn start(
        &mut self,
        prompt: &Page,
        palette: Palette,
        mut handling: Handling,
    ) -> Result<Start, Failure> {
        let mut styled = String::new();
        paint(prompt, palette, &mut styled);
        let mut begun = String::new();
        while let Some(key) = self.keyboard.waiting.pop_front() {
            match (key, &handling) {
                (Key::Interrupt, _) => return Err(Failure::Silent(INTERRUPTED)),
                (Key::Char(c), Handling::IgnoreStrays(strays)) if strays.include(c, &begun) => {}
                (Key::End, _) if !begun.is_empty() => {}
                (Key::Enter | Key::End, _) => {
                    let is_secret = matches!(handling, Handling::Secret(_));
                    print_all(styled + if is_secret { "" } else { &begun } + "\n")?;
                    self.lines_read += 1;
                    return Ok(Start::Typed((key == Key::Enter).then_some(begun)));
                }
                _ => key.edit(&mut begun),
            }
        }
        if let Handling::Secret(secret) = &mut handling {
            std::mem::swap(secret, &mut begun);
        }
        let mut rustyline = lock(&self.rustyline);
        let takes_paste = matches!(handling, Handling::KeepTabs);
        rustyline.enable_bracketed_paste(takes_paste);
        terminal_modes::bracketed_paste(takes_paste);
        rustyline.set_helper(Some(Completion {
            choices: self.choices.clone(),
            prompt: prompt.text().to_owned(),
            palette,
        }));
        self.filter.replace(handling);
        self.has_read = true;
        Ok(Start::Read(LineRead {
            rustyline: self.rustyline.clone(),
            prompt: (prompt.text().to_owned(), styled),
            begun,
        }))
    }

    /// The line as it was typed, or `None` at the end of input.
    pub fn finish(&mut self, outcome: ReadResult) -> Result<Option<String>, Failure> {
        terminal_modes::bracketed_paste(false);
        self.keyboard.forget_screen_changes();
        match (outcome, self.filter.replace(Handling::Edit)) {
            (Ok(_), Handling::Secret(text)) | (Ok(text), _) => {
                self.lines_read += 1;
                Ok(Some(text))
            }
            (Err(ReadlineError::Eof), _) => Ok(None),
            (Err(ReadlineError::Interrupted), _) => Err(Failure::Silent(INTERRUPTED)),
            (Err(ReadlineError::Io(error)), _) if error.kind() == ErrorKind::InvalidData => {
                warn("the terminal sent text that is not UTF-8; please type that line again");
                Ok(Some(String::new()))
            }
            (Err(error), _) => Err(failed(error)),
        }
    }

    pub fn remember(&mut self, line: &str) {
        // History in memory cannot fail.
        _ = lock(&self.rustyline).add_history_entry(line);
    }

    /// Whether a key has been typed since the last prompt. It is left for the next.
    pub fn has_typed_key(&mut self) -> bool {
        self.keyboard.has_key()
    }

    /// The keyboard, starting with whatever was typed ahead.
    pub fn keyboard(&mut self) -> &mut Keyboard {
        if std::mem::take(&mut self.has_read) {
            #[cfg(unix)]
            self.take_read_ahead();
        }
        &mut self.keyboard
    }

    #[cfg(unix)]
    fn take_read_ahead(&mut self) {
        let Some(modes) = &self.modes else { return };
        let mut rustyline = lock(&self.rustyline);
        rustyline.set_helper(None);
        self.filter.replace(Handling::Collect(Vec::new()));
        // If this fails, the keys stay for the next prompt.
        _ = modes.protect(|| super::read_ahead::drain(|prompt| _ = rustyline.readline(prompt)));
        if let Handling::Collect(keys) = self.filter.replace(Handling::Edit) {
            self.keyboard.waiting.extend(keys);
        }
    }
}

impl LineRead {
    pub fn run(self) -> ReadResult {
        lock(&self.rustyline).readline_with_initial(&self.prompt, (&self.begun, ""))
    }

    /// Reads on another thread. The function that comes with the outcome draws the prompt and the
    /// typing again, at the cursor's row.
    pub fn spawn(self) -> Result<(Receiver<ReadResult>, impl FnMut() + use<>), Failure> {
        let mut printer = (lock(&self.rustyline).create_external_printer()).map_err(failed)?;
        let (sender, outcome) = mpsc::channel();
        let reader = thread::Builder::new().spawn(move || sender.send(self.run()));
        reader.map_err(|error| failed(error.into()))?;
        // The editor redraws after any whole line of output, so this is one that goes nowhere.
        Ok((outcome, move || _ = printer.print("\x1b[A\n".to_owned())))
    }
}

fn lock(rustyline: &Mutex<Rustyline>) -> MutexGuard<'_, Rustyline> {
    rustyline.lock().unwrap_or_else(PoisonError::into_inner)
}

fn failed(error: ReadlineError) -> Failure {
    Failure::unusable(format_args!("cannot use the terminal: {error}"))
}
