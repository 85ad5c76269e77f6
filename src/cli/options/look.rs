//! The options before any command, which set how the menu and its games look.

use clap::Args;

use super::play::PlayOptions;

#[derive(Args, Clone, Copy, Default)]
#[group(multiple = false)]
pub struct LookOptions {
    /// Fill the window with large letters, for a projector or a television
    #[arg(long)]
    pub big: bool,
    /// Describe everything in sentences for a screen reader
    #[arg(long)]
    pub screen_reader: bool,
    /// Use the plain dialogue, as through a pipe
    #[arg(long)]
    pub plain: bool,
}

impl LookOptions {
    /// The option that gives a game this look.
    pub fn flag(self) -> Option<&'static str> {
        let flags = [
            (self.big, "--big"),
            (self.screen_reader, "--screen-reader"),
            (self.plain, "--plain"),
        ];
        flags
            .into_iter()
            .find_map(|(is_on, flag)| is_on.then_some(flag))
    }

    /// The options of the menu itself, which is never big.
    pub fn options(self) -> PlayOptions {
        PlayOptions {
            plain: self.plain,
            screen_reader: self.screen_reader,
            ..PlayOptions::default()
        }
    }

    /// Gives a game this look, unless its own options choose one.
    pub fn apply(self, options: &mut PlayOptions) {
        if options.wants_editor() && !options.big {
            options.big = self.big;
            options.screen_reader = self.screen_reader;
            options.plain = self.plain;
        }
    }
}
