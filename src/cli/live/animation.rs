//! Shows replies at a real terminal: their pictures, the spin, and the pause between rounds.

use std::fmt::Write;
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::output::gallery::Gallery;
use crate::cli::output::warn;
use crate::cli::terminal_modes;
use crate::engine::{Detail, Event, Wheel, WheelEvent};
use crate::present::Page;
use crate::present::terminal::{Picture, Screen};
use crate::session::{Reply, Session};

const SPIN: Duration = Duration::from_millis(750);
const FRAME: Duration = Duration::from_millis(30);
const SPACES_PASSED: usize = 7;
/// Time to see a solved board before the next round's takes its place.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1800);

pub struct Animator {
    screen: Screen,
    gallery: Gallery,
    paced: bool,
    warned_of_picture: bool,
}

impl Animator {
    pub fn new(gallery: Gallery, paced: bool) -> Self {
        Self {
            screen: Screen::default(),
            gallery,
            paced,
            warned_of_picture: false,
        }
    }

    /// Draws a reply. This flushes the console, so the move must already be saved.
    pub fn show(
        &mut self,
        console: &mut Console,
        session: &Session,
        reply: &Reply,
    ) -> Result<(), Failure> {
        let position = session.view().and_then(|view| match view.detail {
            Detail::Wheel { position, .. } => Some(position),
            _ => None,
        });
        let pictured = position.filter(|_| console.window().shows_pictures());
        let loaded = pictured.and_then(|position| self.gallery.get(position));
        if let (Some(Err(Failure::Unusable(why))), false) = (loaded, self.warned_of_picture) {
            self.warned_of_picture = true;
            console.out.flush()?;
            warn(format_args!(
                "{why}; a space without a picture shows its label"
            ));
        }
        let picture = loaded.and_then(|loaded| loaded.as_ref().ok());

        let is_spin = |event: &Event| matches!(event, Event::Wheel(WheelEvent::Spun { .. }));
        if let Some(landing) = position.filter(|_| self.paced && reply.events.iter().any(is_spin)) {
            self.spin(console, landing, picture)?;
        }
        let drawing = self
            .screen
            .reply(session.public(), reply, picture, console.window());
        console.show(&drawing.finale);
        if self.paced && !drawing.finale.text().is_empty() && session.view().is_some() {
            console.out.flush()?;
            let start = Instant::now();
            while start.elapsed() < BETWEEN_ROUNDS && !terminal_modes::has_typed_key() {
                thread::sleep(FRAME);
            }
        }
        console.show(&drawing.rest);
        console.out.flush()
    }

    /// Slows the wheel to a stop at `landing`, and leaves the cursor where it began. It follows the
    /// clock, so a slow terminal sees fewer frames. A key ends it, and is left for the prompt.
    fn spin(
        &self,
        console: &mut Console,
        landing: usize,
        last: Option<&Picture>,
    ) -> Result<(), Failure> {
        let (start, window) = (Instant::now(), console.window());
        let mut shown: Vec<Page> = Vec::new();
        while start.elapsed() < SPIN
            && !terminal_modes::has_typed_key()
            && console.window() == window
        {
            let time_left = 1.0 - start.elapsed().div_duration_f32(SPIN).min(1.0);
            let place = (landing + Wheel::SPACES) as f32 - SPACES_PASSED as f32 * time_left.powi(2);
            let picture = last.map(|last| {
                let [passing, next] = [place.floor(), place.ceil()].map(|place| {
                    let loaded = self.gallery.get(place as usize);
                    loaded.and_then(|own| own.as_ref().ok()).unwrap_or(last)
                });
                last.sliding(passing, next, place.fract())
            });
            let frame = (self.screen).spinning(place.round() as usize, picture.as_ref(), window);
            move_up(console, shown.len());
            for (row, line) in frame.iter().enumerate() {
                if shown.get(row) != Some(line) {
                    console.out.text.push_str(ERASE_LINE);
                    console.show(line);
                }
                console.out.text.push('\n');
            }
            console.out.text.push_str(ERASE_BELOW);
            console.out.flush()?;
            shown = frame;
            thread::sleep(FRAME);
        }
        move_up(console, shown.len());
        console.out.text.push_str(ERASE_BELOW);
        Ok(())
    }
}

const ERASE_LINE: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";

fn move_up(console: &mut Console, rows: usize) {
    if rows > 0 {
        // Writing to a string cannot fail.
        _ = write!(console.out.text, "\x1b[{rows}A");
    }
}
