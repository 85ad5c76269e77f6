//! The bonus round's countdown. The line editor cannot be stopped when the time runs out, so the
//! answer is read key by key.

use std::time::Duration;

use super::timed::Timed;
use crate::cli::console::{Console, ERASE_LINE};
use crate::cli::failure::Failure;
use crate::cli::input::keys::{Heard, Key};
use crate::cli::input::stream::{LineKind, accept_typed};
use crate::cli::live::presenter::Presenter;
use crate::engine::{Strictness, View};
use crate::present::terminal::clock::Countdown;
use crate::present::{Page, plain};
use crate::session::{Session, Verb};

const THINKING_SECONDS: u64 = 20;

/// One countdown covers all of the tries.
#[derive(Default)]
pub struct BonusClock(Option<Countdown>);

impl BonusClock {
    pub fn ask(
        &mut self,
        presenter: &mut Presenter<'_>,
        session: &Session,
        view: &View,
    ) -> Result<Timed, Failure> {
        let whole = time_allowed(view.pattern.cells().count());
        let countdown = self.0.get_or_insert(Countdown { whole, left: whole });
        let time_out = Timed::Line(Verb::TimeUp.name().to_owned());
        if countdown.left.is_zero() {
            return Ok(time_out);
        }
        presenter.flush(session)?;
        let mut prompt = AnswerLine {
            words: Page::default(),
            typed: String::new(),
            shown: None,
        };
        plain::prompt(&mut prompt.words, session.public());
        let (mut line, mut drawn_second) = (String::new(), None);
        let timed = loop {
            if drawn_second.replace(countdown.seconds()) != Some(countdown.seconds())
                && presenter.countdown(*countdown)?
            {
                prompt.shown = None;
            }
            match prompt.listen(presenter.console, countdown)? {
                Heard::Key(Key::Enter) => match accept_typed(&prompt.typed, &mut line) {
                    LineKind::Text => break Timed::Line(line),
                    _ => prompt.typed.clear(),
                },
                Heard::Key(Key::End) if prompt.typed.is_empty() => break Timed::EndOfInput,
                Heard::Key(key) => key.edit(&mut prompt.typed),
                Heard::Resize | Heard::Resumption => {
                    presenter.console.out.text.push_str(ERASE_LINE);
                    presenter.redraw(session)?;
                    prompt.shown = None;
                }
                Heard::TimeUp if countdown.left.is_zero() => {
                    // An answer that lacks only Enter still counts.
                    accept_typed(&prompt.typed, &mut line);
                    break match view.pattern.check_fit(&line, Strictness::Letters) {
                        Ok(()) if !line.is_empty() => Timed::Line(line),
                        _ => time_out,
                    };
                }
                Heard::TimeUp => {}
            }
        };
        prompt.draw(presenter.console, *countdown);
        presenter.console.out.text.push('\n');
        Ok(timed)
    }
}

/// Time to think, and a second to type each cell, rounded up to a multiple of five.
fn time_allowed(cells: usize) -> Duration {
    Duration::from_secs((THINKING_SECONDS + cells as u64).next_multiple_of(5))
}

struct AnswerLine {
    words: Page,
    typed: String,
    /// The line that is on the screen.
    shown: Option<Page>,
}

impl AnswerLine {
    /// Waits for a key, or for the next second of the countdown.
    fn listen(&mut self, console: &mut Console, time: &mut Countdown) -> Result<Heard, Failure> {
        // A paste is drawn once, at its end.
        if self.shown.is_none() || !console.has_typed_key() {
            self.draw(console, *time);
        }
        let later = Duration::from_secs(time.seconds().saturating_sub(1));
        let mut this_second = time.left - later;
        let heard = console.listen(&mut this_second)?;
        time.left = later + this_second;
        Ok(heard)
    }

    fn draw(&mut self, console: &mut Console, time: Countdown) {
        let (before, line) = time.prompt(&self.words, &self.typed, console.window());
        if self.shown.is_none() {
            console.show(&before);
        }
        if self.shown.as_ref() != Some(&line) {
            console.out.text.push_str(ERASE_LINE);
            console.show(&line);
            self.shown = Some(line);
        }
    }
}
