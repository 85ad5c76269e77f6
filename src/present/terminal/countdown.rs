//! The time that is left for an answer, and its dial before the prompt.

use std::time::Duration;

use super::layout::Row;
use super::window::Window;
use crate::present::{Page, Style};

const BAR_CELLS: usize = 10;
/// A narrower window needs the bar's columns for the answer.
const BAR_FROM_COLUMNS: usize = 76;
const URGENT: Duration = Duration::from_secs(10);

/// A time limit, and how much of it is left.
#[derive(Clone, Copy, Debug)]
pub struct Countdown {
    pub whole: Duration,
    pub left: Duration,
}

impl Countdown {
    pub fn until(end: Duration, now: Duration, whole: Duration) -> Self {
        let left = end.saturating_sub(now);
        Self { whole, left }
    }

    /// How long it is until [`Self::seconds`] changes.
    pub fn until_next_second(self) -> Duration {
        self.left - Duration::from_secs(self.seconds().saturating_sub(1))
    }

    /// Rounded up, so that 0 shows only when the time has run out.
    pub fn seconds(self) -> u64 {
        self.left.as_secs() + u64::from(self.left.subsec_nanos() > 0)
    }

    pub fn is_urgent(self) -> bool {
        self.left <= URGENT.min(self.whole / 2)
    }

    /// How much of a bar of this `length` is still full.
    pub fn share_of(self, length: usize) -> usize {
        (self.seconds() * length as u64).div_ceil(self.whole.as_secs().max(1)) as usize
    }

    /// `prompt`, with the time before it.
    pub fn before(self, prompt: &Page, window: Window) -> Page {
        let mut page = self.dial(window);
        page.append(prompt);
        page
    }

    fn dial(self, window: Window) -> Row {
        let style = Style::good_if(!self.is_urgent());
        let (mut dial, seconds) = (Row::default(), self.seconds());
        dial.show(style, format_args!("{}:{:02} ", seconds / 60, seconds % 60));
        if window.columns >= BAR_FROM_COLUMNS {
            let full = self.share_of(BAR_CELLS);
            dial.styled(style, &"█".repeat(full))
                .styled(Style::Dim, &"░".repeat(BAR_CELLS.saturating_sub(full)))
                .plain(" ");
        }
        dial
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::present::terminal::{Offer, typing};

    fn shown(milliseconds: u64, typed: &str, columns: usize) -> String {
        let countdown = Countdown {
            whole: Duration::from_secs(70),
            left: Duration::from_millis(milliseconds),
        };
        let window = Window {
            columns,
            rows: 24,
            colour: false,
        };
        let prompt = countdown.before(Page::default().plain("Red, solve: "), window);
        let (rows, _) = typing(&prompt, Some((typed, "")), &Offer::default(), window);
        rows.iter().map(Row::text).collect()
    }

    #[test]
    fn the_countdown_rounds_up_and_its_bar_empties() {
        assert_eq!(shown(70_000, "", 80), "1:10 ██████████ Red, solve: ");
        assert_eq!(shown(34_001, "a", 80), "0:35 █████░░░░░ Red, solve: a");
        assert_eq!(shown(0, "", 80), "0:00 ░░░░░░░░░░ Red, solve: ");
    }

    #[test]
    fn a_long_answer_scrolls_and_leaves_the_time_in_view() {
        assert_eq!(
            shown(9_000, "one two 字字 three", 27),
            "0:09 Red, solve: 字 three"
        );
    }
}
