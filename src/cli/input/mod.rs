//! Where input comes from: the line editor, or a plain stream.

pub mod completion;
mod editor;
mod key_filter;
pub mod keyboard;
pub mod paths;
pub mod stream;

use std::env;
use std::io;

use crossterm::tty::IsTty;

use crate::cli::failure::Failure;
use crate::cli::input::editor::Editor;
use crate::cli::input::stream::Stream;
use crate::run::Typed;

pub enum Input {
    Stream(Stream),
    Editor(Box<Editor>),
}

impl Input {
    /// Opens the line editor if it is wanted and both input and output are a real terminal.
    /// `earlier` is reused if it is of the right kind.
    pub fn open(wants_editor: bool, earlier: Option<Self>) -> Result<Self, Failure> {
        // The editor falls back to a reader of its own on these, and would show a secret.
        let is_dumb = |term: String| {
            ["dumb", "cons25", "emacs"]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(&term))
        };
        // `is_terminal` also accepts the pipes of Git Bash, which the editor cannot use.
        let capable =
            io::stdin().is_tty() && io::stdout().is_tty() && !env::var("TERM").is_ok_and(is_dumb);
        let edits = wants_editor && capable;
        // An input of the wrong kind is dropped first, so that it restores the terminal.
        match earlier.filter(|earlier| earlier.edits() == edits) {
            Some(earlier) => Ok(earlier),
            None if edits => Ok(Self::Editor(Box::new(Editor::open()?))),
            None => Ok(Self::Stream(Stream::open())),
        }
    }

    pub fn edits(&self) -> bool {
        matches!(self, Self::Editor(_))
    }

    /// Whether a person is typing.
    pub fn is_terminal(&self) -> bool {
        !matches!(self, Self::Stream(stream) if !stream.is_terminal)
    }

    /// Whether the next line may not have arrived yet.
    pub fn may_wait(&self) -> bool {
        !matches!(self, Self::Stream(stream) if !stream.may_wait())
    }

    /// Reads the next line of a script.
    pub fn read_script(&mut self) -> Result<Typed, Failure> {
        match self {
            Self::Stream(stream) => stream.read(),
            Self::Editor(_) => Ok(Typed::End),
        }
    }

    /// Counts lines that were read key by key, for the sake of [`Self::line_number`].
    pub fn count_lines(&mut self, lines: u64) {
        if let Self::Editor(editor) = self {
            editor.lines_read += lines;
        }
    }

    pub fn line_number(&self) -> u64 {
        match self {
            Self::Stream(stream) => stream.line_number(),
            Self::Editor(editor) => editor.lines_read,
        }
    }
}
