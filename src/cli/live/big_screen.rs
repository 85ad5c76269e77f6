//! Draws `--big` on the alternate screen, with its animations.

use std::fmt::Write;
use std::time::{Duration, Instant};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::output::gallery::Gallery;
use crate::cli::terminal_modes::{alternate_screen, hide_cursor};
use crate::engine::Wheel;
use crate::present::Page;
use crate::present::terminal::big::{BigTable, Moment, Spin, frame};
use crate::present::terminal::stand_in;

const FRAME: Duration = Duration::from_millis(33);
const SPIN: Duration = Duration::from_millis(2400);
/// Time to see where the wheel has stopped.
const AFTER_SPIN: Duration = Duration::from_millis(900);
/// A spin passes at least this many spaces.
const SHORTEST_SPIN: usize = 14;
/// Tiles light up this far apart, or closer if there are too many to fit in [`LONGEST_REVEAL`].
const TILE: Duration = Duration::from_millis(240);
const LONGEST_REVEAL: Duration = Duration::from_millis(1500);
const HEADLINE: Duration = Duration::from_millis(1000);
/// Time to read the last answer, before the winner's name covers it.
const BEFORE_CONFETTI: Duration = Duration::from_millis(900);
const CONFETTI: Duration = Duration::from_millis(3000);

#[derive(Default)]
pub struct BigScreen {
    /// The last table, whether or not it fitted the window.
    pub table: Option<BigTable>,
    /// The rows on the alternate screen, while that is in use.
    shown: Option<Vec<Page>>,
}

impl BigScreen {
    pub fn is_showing(&self) -> bool {
        self.shown.is_some()
    }

    /// Draws all of the table and leaves the cursor where the prompt goes. If there is no table or
    /// it does not fit, this returns to the ordinary screen, and returns false.
    pub fn draw(&mut self, console: &mut Console) -> Result<bool, Failure> {
        self.forget_rows();
        if !self.draw_changes(console, Moment::Still)? {
            self.leave(console)?;
        }
        Ok(self.is_showing())
    }

    pub fn leave(&mut self, console: &mut Console) -> Result<(), Failure> {
        if self.shown.take().is_some() {
            console.out.flush()?;
            alternate_screen(false);
        }
        Ok(())
    }

    /// Lights the new letters' tiles one after another, and turns them. Any headline comes after
    /// that, unless it tells how the round was lost.
    pub fn reveal(&mut self, console: &mut Console) -> Result<(), Failure> {
        let Some(table) = &self.table else {
            return Ok(());
        };
        let steps = table.reveal_steps();
        let tiles = (TILE * steps as u32).min(LONGEST_REVEAL);
        let (before, after) = match (table.has_headline(), table.is_lost()) {
            (true, true) => (HEADLINE, Duration::ZERO),
            (true, false) => (Duration::ZERO, HEADLINE),
            (false, _) => (Duration::ZERO, Duration::ZERO),
        };
        self.hold(console, before, Moment::Announcing)?;
        self.animate(console, tiles, |own, console, part| {
            let step = 1 + (part * (steps - 1) as f32) as usize;
            own.draw_changes(console, Moment::Revealing(step))
        })?;
        self.hold(console, after, Moment::Announcing)
    }

    /// Showers a game's winner with confetti.
    pub fn celebrate(&mut self, console: &mut Console) -> Result<(), Failure> {
        if !self.table.as_ref().is_some_and(BigTable::is_celebrated) {
            return Ok(());
        }
        self.hold(console, BEFORE_CONFETTI, Moment::Still)?;
        self.animate(console, CONFETTI, |own, console, part| {
            own.draw_changes(console, Moment::Celebrating(part))
        })
    }

    fn hold(
        &mut self,
        console: &mut Console,
        length: Duration,
        moment: Moment<'_>,
    ) -> Result<(), Failure> {
        self.animate(console, length, |own, console, _| {
            own.draw_changes(console, moment)
        })
    }

    /// Turns the wheel from position `start` until it stops at the table's own.
    pub fn spin(
        &mut self,
        console: &mut Console,
        gallery: &Gallery,
        start: usize,
    ) -> Result<(), Failure> {
        let wheel = self
            .table
            .as_ref()
            .and_then(|table| table.view().detail.wheel());
        let Some((wheel, landing)) = wheel.map(|(wheel, landing)| (wheel.clone(), landing)) else {
            return Ok(());
        };
        let distance =
            SHORTEST_SPIN + (landing + 2 * Wheel::SPACES - start - SHORTEST_SPIN) % Wheel::SPACES;
        let length = SPIN + AFTER_SPIN;
        self.animate(console, length, |own, console, part| {
            let time_left = (1.0 - part * length.div_duration_f32(SPIN)).max(0.0);
            let place = start as f32 + distance as f32 * (1.0 - time_left.powi(2));
            let position = place.round() as usize % Wheel::SPACES;
            let space = wheel.space(position);
            let picture = gallery.get(space, position).ok().flatten();
            let picture = picture.or_else(|| stand_in(space, position));
            let moment = Moment::Spinning(Spin {
                wheel: &wheel,
                place,
                picture: picture.as_ref(),
                has_stopped: time_left == 0.0,
            });
            own.draw_changes(console, moment)
        })
    }

    /// Calls `draw` with the part of `length` that has passed, so a slow terminal sees fewer frames.
    /// A key or a resize ends the animation, and the key is left for the prompt.
    fn animate(
        &mut self,
        console: &mut Console,
        length: Duration,
        draw: impl Fn(&mut Self, &mut Console, f32) -> Result<bool, Failure>,
    ) -> Result<(), Failure> {
        if length.is_zero() {
            return Ok(());
        }
        let (start, window) = (Instant::now(), console.window());
        self.forget_rows();
        hide_cursor(true);
        while start.elapsed() < length && !console.has_typed_key() && console.window() == window {
            let now = Instant::now();
            if !draw(self, console, (now - start).div_duration_f32(length))? {
                break;
            }
            console.pause(FRAME.saturating_sub(now.elapsed()))?;
        }
        hide_cursor(false);
        Ok(())
    }

    /// Anything may have been written since the last drawing, so the next one must be whole.
    fn forget_rows(&mut self) {
        self.shown.iter_mut().for_each(Vec::clear);
    }

    /// Returns false, having drawn nothing, if there is no table or it does not fit.
    fn draw_changes(&mut self, console: &mut Console, moment: Moment<'_>) -> Result<bool, Failure> {
        let window = console.window();
        let Some(rows) = self
            .table
            .as_ref()
            .and_then(|table| frame(table, moment, window))
        else {
            return Ok(false);
        };
        if self.shown.is_none() {
            console.out.flush()?;
            alternate_screen(true);
        }
        let shown = self.shown.take().unwrap_or_default();
        for (number, row) in rows.iter().enumerate() {
            if shown.get(number) != Some(row) {
                // Erasing a row that is then filled would make it flicker.
                let erase = if window.is_filled_by(row) {
                    ""
                } else {
                    "\x1b[K"
                };
                // Writing to a string cannot fail.
                _ = write!(console.out.text, "\x1b[{};1H{erase}", number + 1);
                console.show(row);
            }
        }
        _ = write!(console.out.text, "\x1b[{};1H\x1b[J", rows.len() + 1);
        self.shown = Some(rows);
        console.out.flush()?;
        Ok(true)
    }
}
