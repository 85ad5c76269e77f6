//! Shows replies at a real terminal: their pictures, the spin, and the pause between rounds.

use std::fmt::Write;
use std::time::{Duration, Instant};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::live::big_screen::BigScreen;
use crate::cli::output::gallery::Gallery;
use crate::cli::output::warn;
use crate::cli::terminal_modes::{hide_cursor, suspensions};
use crate::engine::{Event, Wheel, WheelEvent};
use crate::present::terminal::big::BigTable;
use crate::present::terminal::clock::{Countdown, LiveTossUp, Status};
use crate::present::terminal::{Picture, Screen, Window, pictured_space};
use crate::present::{Page, Style};
use crate::session::{Reply, Session};
use crate::text::clean;

const SPIN: Duration = Duration::from_millis(750);
const FRAME: Duration = Duration::from_millis(30);
const SPACES_PASSED: usize = 7;
/// Time to see a solved board before the next round's takes its place.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1800);

const ERASE_REST_OF_LINE: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";

/// Rows above the cursor that may be drawn over.
#[derive(Clone, Copy)]
struct Redrawable {
    rows: usize,
    window: Window,
    suspensions: u64,
}

impl Redrawable {
    fn new(rows: usize, window: Window) -> Self {
        Self {
            rows,
            window,
            suspensions: suspensions(),
        }
    }

    /// `None` if the rows have been rewrapped, have scrolled away, or have a shell's lines under them.
    fn rows_within_reach(self, window: Window) -> Option<usize> {
        let is_undisturbed = self.window == window && self.suspensions == suspensions();
        (is_undisturbed && self.rows < window.rows).then_some(self.rows)
    }
}

pub struct Animator {
    /// Whether a finished board stays until Enter is pressed.
    pub waits_between_rounds: bool,
    screen: Screen,
    gallery: Gallery,
    paced: bool,
    big: Option<BigScreen>,
    warned_of_picture: bool,
    /// The table that a toss-up draws over.
    redrawable: Option<Redrawable>,
}

impl Animator {
    pub fn new(gallery: Gallery, paced: bool, big: bool) -> Self {
        Self {
            waits_between_rounds: false,
            screen: Screen::default(),
            gallery,
            paced,
            big: big.then(BigScreen::default),
            warned_of_picture: false,
            redrawable: None,
        }
    }

    /// Whether the game was started with `--big`, even if the window is now too small for it.
    pub fn fills_window(&self) -> bool {
        self.big.is_some()
    }

    /// Whether the big table is on the screen now.
    pub fn is_big(&self) -> bool {
        self.big.as_ref().is_some_and(BigScreen::is_showing)
    }

    /// Draws a reply. This flushes the console, so the move must already be saved.
    pub fn show(
        &mut self,
        console: &mut Console,
        session: &Session,
        reply: &Reply,
    ) -> Result<(), Failure> {
        let (picture, warning) = self.picture(console, session);
        let is_spin = |event: &Event| matches!(event, Event::Wheel(WheelEvent::Spun { .. }));
        let spins = self.paced && reply.events.iter().any(is_spin);
        let wheel = session.view().and_then(|view| view.detail.wheel());
        if let Some((wheel, landing)) = wheel.filter(|_| spins && !self.is_big()) {
            self.spin(console, wheel, landing, picture.as_ref())?;
        }
        // The scrolling look follows every reply, since a resize may bring it back at any time.
        let window = console.window();
        let drawing = (self.screen).reply(session.public(), reply, picture.as_ref(), window);
        if !drawing.finale.text().is_empty() {
            self.end_round(console, session, reply, &drawing.finale)?;
        }

        if let Some(big) = &mut self.big {
            let last = big.table.take();
            big.table = BigTable::current(session.public(), reply, last.as_ref());
            if let Some(table) = &mut big.table {
                warning
                    .iter()
                    .for_each(|text| table.dialogue.line(Style::Refusal, text));
            }
            let start = last.and_then(|last| Some(last.view().detail.wheel()?.1));
            match start.filter(|_| spins) {
                _ if !(self.paced && big.is_showing()) => {}
                Some(start) => big.spin(console, &self.gallery, start)?,
                None => big.reveal(console)?,
            }
            if big.draw(console)? {
                self.redrawable = None;
                return Ok(());
            }
        }
        if let Some(warning) = warning {
            console.out.flush()?;
            warn(warning);
        }
        console.show(&drawing.rest);
        self.redrawable = Some(Redrawable::new(drawing.table_rows, window));
        console.out.flush()
    }

    /// The picture of the wheel's space, and a warning about the first one that cannot be shown.
    fn picture(
        &mut self,
        console: &Console,
        session: &Session,
    ) -> (Option<Picture>, Option<String>) {
        let pictured = session.view().and_then(pictured_space);
        let pictured = pictured.filter(|_| console.window().shows_pictures());
        match pictured.map(|(space, position)| self.gallery.get(space, position)) {
            Some(Ok(picture)) => (picture, None),
            Some(Err(Failure::Unusable(why))) if !self.warned_of_picture => {
                self.warned_of_picture = true;
                (
                    None,
                    Some(format!(
                        "{}; a space without a picture shows its label",
                        clean(why)
                    )),
                )
            }
            Some(Err(_)) | None => (None, None),
        }
    }

    /// Shows the finished board, and gives the players time to read it.
    fn end_round(
        &mut self,
        console: &mut Console,
        session: &Session,
        reply: &Reply,
        finale: &Page,
    ) -> Result<(), Failure> {
        let mut prompt = Page::default();
        let next = if session.is_over() {
            "to finish"
        } else {
            "for the next round"
        };
        prompt.show(Style::Advice, format_args!("Press Enter {next}."));
        if let Some(big) = &mut self.big {
            big.table = BigTable::finished(session.public(), reply, big.table.as_ref());
            if self.paced && big.is_showing() {
                big.reveal(console)?;
                big.celebrate(console)?;
            }
            while big.draw(console)? {
                if !console.wait_for_enter(&prompt)? {
                    continue;
                }
                if !session.is_over() {
                    return Ok(());
                }
                // The result is left on the ordinary screen.
                big.leave(console)?;
                break;
            }
        }
        console.show(finale);
        if (self.waits_between_rounds || self.fills_window()) && !session.is_over() {
            while !console.wait_for_enter(&prompt)? {}
        } else if self.paced && session.view().is_some() {
            console.pause(BETWEEN_ROUNDS)?;
        }
        Ok(())
    }

    /// Draws a toss-up over its last drawing, and leaves the cursor at the end of the status line.
    pub fn toss_up(
        &mut self,
        console: &mut Console,
        session: &Session,
        live: LiveTossUp<'_>,
    ) -> Result<(), Failure> {
        let (Some(view), window) = (session.view(), console.window()) else {
            return Ok(());
        };
        let status = live.status_row(view, window);
        hide_cursor(live.status != Status::Paused);
        let rows = self.screen.toss_up(
            session.public(),
            live.keys,
            self.redrawable.is_some(),
            window,
        );
        if let Some(big) = &mut self.big {
            if let Some(table) = &mut big.table {
                table.follow_toss_up(view, live);
            }
            if big.draw(console)? {
                self.redrawable = None;
                console.show(&status);
                return console.out.flush();
            }
        }
        console.out.text.push('\r');
        if let Some(drawn) = self.redrawable {
            match drawn.rows_within_reach(window) {
                Some(rows) => move_up(console, rows),
                None => console.out.text.extend([ERASE_REST_OF_LINE, "\n"]),
            }
        }
        for row in &rows {
            console.out.text.push_str(ERASE_REST_OF_LINE);
            console.show(row);
            console.out.text.push('\n');
        }
        console.out.text.push_str(ERASE_BELOW);
        console.show(&status);
        self.redrawable = Some(Redrawable::new(rows.len(), window));
        console.out.flush()
    }

    /// Erases a toss-up's status line, so that the dialogue can go on under its table.
    pub fn end_toss_up(&mut self, console: &mut Console) {
        self.redrawable = None;
        console.out.text.extend(["\r", ERASE_REST_OF_LINE]);
        hide_cursor(false);
    }

    /// Erases a toss-up's table too, if it is within reach, and keeps what was said under it.
    pub fn erase_toss_up(&mut self, console: &mut Console) {
        let (drawn, window) = (self.redrawable, console.window());
        self.end_toss_up(console);
        if let Some(rows) = drawn.and_then(|drawn| drawn.rows_within_reach(window)) {
            move_up(console, rows);
            console.out.text.push_str(ERASE_BELOW);
            for row in &self.screen.remarks(window) {
                console.show(row);
                console.out.text.push('\n');
            }
        }
    }

    /// Shows the time on the big table. Returns whether it did, which erases the prompt.
    pub fn countdown(&mut self, console: &mut Console, time: Countdown) -> Result<bool, Failure> {
        self.amend(console, |table| table.countdown = Some(time))
    }

    /// Adds a message to the big table's dialogue. Returns whether it did.
    pub fn remark(
        &mut self,
        console: &mut Console,
        style: Style,
        text: &str,
    ) -> Result<bool, Failure> {
        self.amend(console, |table| {
            (text.lines()).for_each(|line| table.dialogue.line(style, clean(line)));
        })
    }

    fn amend(
        &mut self,
        console: &mut Console,
        change: impl FnOnce(&mut BigTable),
    ) -> Result<bool, Failure> {
        let Some(big) = self.big.as_mut().filter(|big| big.is_showing()) else {
            return Ok(false);
        };
        if let Some(table) = &mut big.table {
            change(table);
        }
        big.draw(console)
    }

    /// Draws a table that fills the window again, and leaves the cursor where the prompt goes.
    pub fn redraw(&mut self, console: &mut Console, session: &Session) -> Result<(), Failure> {
        let Some(big) = &mut self.big else {
            return Ok(());
        };
        let was_showing = big.is_showing();
        if !big.draw(console)? && was_showing {
            self.show(console, session, &Reply::board())?;
        }
        Ok(())
    }

    /// Returns to the ordinary screen, if the table has filled the window.
    pub fn leave(&mut self, console: &mut Console) -> Result<(), Failure> {
        self.big.as_mut().map_or(Ok(()), |big| big.leave(console))
    }

    /// Slows the wheel to a stop at `landing`, and leaves the cursor where it began. It follows the
    /// clock, so a slow terminal sees fewer frames. A key ends it, and is left for the prompt.
    fn spin(
        &self,
        console: &mut Console,
        wheel: &Wheel,
        landing: usize,
        last: Option<&Picture>,
    ) -> Result<(), Failure> {
        let (start, window) = (Instant::now(), console.window());
        let mut shown: Vec<Page> = Vec::new();
        let earlier_suspensions = suspensions();
        hide_cursor(true);
        while start.elapsed() < SPIN && !console.has_typed_key() && console.window() == window {
            let time_left = 1.0 - start.elapsed().div_duration_f32(SPIN).min(1.0);
            let place = (landing + Wheel::SPACES) as f32 - SPACES_PASSED as f32 * time_left.powi(2);
            let picture = last.map(|last| {
                let [passing, next] = [place.floor(), place.ceil()].map(|place| {
                    let loaded = self
                        .gallery
                        .get(wheel.space(place as usize), place as usize);
                    loaded.ok().flatten().unwrap_or_else(|| last.clone())
                });
                last.sliding(&passing, &next, place.fract())
            });
            let frame = (self.screen).spinning(place.round() as usize, picture.as_ref(), window);
            move_up(console, shown.len());
            for (row, line) in frame.iter().enumerate() {
                if shown.get(row) != Some(line) {
                    console.out.text.push_str(ERASE_REST_OF_LINE);
                    console.show(line);
                }
                console.out.text.push('\n');
            }
            console.out.text.push_str(ERASE_BELOW);
            shown = frame;
            console.pause(FRAME)?;
            if suspensions() != earlier_suspensions {
                // A shell's lines now stand under the frame, and must not be erased.
                shown.clear();
                break;
            }
        }
        move_up(console, shown.len());
        console.out.text.push_str(ERASE_BELOW);
        hide_cursor(false);
        Ok(())
    }
}

fn move_up(console: &mut Console, rows: usize) {
    if rows > 0 {
        // Writing to a string cannot fail.
        _ = write!(console.out.text, "\x1b[{rows}A");
    }
}
