//! The line under a toss-up that is played against the clock.

use super::layout::{Row, wrap};
use super::window::Window;
use crate::engine::View;
use crate::present::words::name;
use crate::present::{Page, Style};

/// Where a toss-up against the clock stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This seat is asked to press the key that will be its buzzer.
    Choosing(usize),
    /// `tested` is the seat that last tried its buzzer.
    GetReady {
        seconds: u64,
        tested: Option<usize>,
    },
    Running,
    Buzzed(usize),
    Paused,
}

/// What a toss-up against the clock adds to the table.
#[derive(Clone, Copy)]
pub struct LiveTossUp<'a> {
    /// Each seat's buzzer key.
    pub keys: &'a [Option<char>],
    pub status: Status,
}

impl LiveTossUp<'_> {
    /// The line under the table, or as much of it as fits on one row.
    pub fn status_row(self, view: &View, window: Window) -> Row {
        let line = status(self.status, view, self.keys);
        let rows = wrap(&line, window.columns.saturating_sub(1));
        rows.into_iter().next().unwrap_or_default()
    }
}

fn status(status: Status, view: &View, keys: &[Option<char>]) -> Row {
    let mut line = Row::default();
    let mut buzzers = view.buzzers().filter_map(|seat| *keys.get(seat)?);
    let buzzer = match (buzzers.next(), buzzers.next()) {
        (None, _) => None,
        (Some(key), None) => Some(key_name(key)),
        (Some(_), Some(_)) => Some("your key".to_owned()),
    };
    match (status, buzzer) {
        (Status::Choosing(seat), _) => {
            let usual = keys.get(seat).copied().flatten().map(key_name);
            line.styled(Style::Current, name(&view.players, seat))
                .styled(
                    Style::Heading,
                    ", press the key that you want as your buzzer.",
                )
                .show(
                    Style::Dim,
                    format_args!("  Enter keeps {}.", usual.unwrap_or_default()),
                );
            return line;
        }
        (Status::GetReady { seconds, tested }, buzzer) => {
            line.show(Style::Heading, format_args!("Get ready: {seconds}"));
            match (tested, buzzer) {
                (Some(seat), _) => {
                    let name = name(&view.players, seat);
                    line.show(Style::Good, format_args!("  {name}'s buzzer works."))
                }
                (None, Some(key)) => line.show(Style::Advice, format_args!("  Try {key} now.")),
                (None, None) => &mut line,
            }
        }
        (Status::Running, Some(key)) => {
            if view.pattern.is_complete() {
                line.styled(Style::Bad, "Last chance! ");
            }
            line.show(Style::Heading, format_args!("Press {key} to buzz in."))
        }
        (Status::Running, None) => line.plain("The computers play on."),
        (Status::Buzzed(seat), _) => {
            let name = name(&view.players, seat);
            line.show(Style::Current, format_args!("{name} buzzes in!"));
            return line;
        }
        (Status::Paused, _) => {
            paused(&mut line).styled(Style::Dim, "Ctrl-D leaves.");
            return line;
        }
    };
    line.styled(Style::Dim, "  Esc pauses.");
    line
}

pub(super) fn key_name(key: char) -> String {
    match key {
        ' ' => "Space".to_owned(),
        _ => key.to_string(),
    }
}

/// What comes before the ordinary prompt while a toss-up is paused.
pub fn paused(page: &mut Page) -> &mut Page {
    page.styled(Style::Advice, "Paused; Enter goes on.")
        .plain(" ")
}
