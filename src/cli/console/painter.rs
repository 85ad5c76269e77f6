//! Draws the rows that change in place, and writes only those that differ from the last drawing.

use std::fmt::Write;

use super::Console;
use crate::cli::failure::Failure;
use crate::cli::terminal_modes::{alternate_screen, hide_cursor, resumptions, suspensions};
use crate::present::terminal::Window;
use crate::run::Live;

const HOME: &str = "\x1b[H";
const ERASE_REST_OF_LINE: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";

#[derive(Default)]
pub struct Painter {
    drawn: Live,
    /// The row of the drawing that the cursor was left on.
    cursor_row: usize,
    /// The window, and how often the program had been stopped and continued, at the last drawing.
    screen: Option<(Window, u64, u64)>,
}

impl Painter {
    pub fn is_drawing(&self) -> bool {
        !self.drawn.rows.is_empty()
    }

    /// Leaves the cursor where the drawing began, on the ordinary screen.
    pub fn erase(&mut self, console: &mut Console) -> Result<(), Failure> {
        self.draw(console, Live::default())
    }

    pub fn draw(&mut self, console: &mut Console, live: Live) -> Result<(), Failure> {
        if live.rows.is_empty() && self.drawn.rows.is_empty() {
            return Ok(());
        }
        let window = console.window();
        let screen = Some((window, suspensions(), resumptions()));
        let is_undisturbed = std::mem::replace(&mut self.screen, screen) == screen;
        if is_undisturbed && live == self.drawn {
            return Ok(());
        }
        // Otherwise the old rows have been rewrapped, have scrolled away, or have a shell's lines
        // under them. The new ones then start at the cursor.
        let is_in_reach = is_undisturbed && self.drawn.rows.len() <= window.rows;
        let mut old = std::mem::take(&mut self.drawn);
        if !old.fills_window {
            move_cursor(console, if is_in_reach { self.cursor_row } else { 0 }, 0);
        }
        if old.fills_window != live.fills_window {
            console.out.text.push_str(ERASE_BELOW);
            console.out.flush()?;
            alternate_screen(live.fills_window);
        }
        if old.fills_window != live.fills_window || !is_in_reach {
            old.rows.clear();
        }
        if live.fills_window {
            console.out.text.push_str(HOME);
        }
        hide_cursor(live.cursor.is_none() && !live.rows.is_empty());
        let last = live.rows.len().saturating_sub(1);
        for (number, row) in live.rows.iter().enumerate() {
            if number == last {
                console.out.text.push_str(ERASE_BELOW);
                console.show(row);
                break;
            }
            if old.rows.get(number) != Some(row) {
                // Erasing a row that is then filled would make it flicker.
                if !window.is_filled_by(row) {
                    console.out.text.push_str(ERASE_REST_OF_LINE);
                }
                console.show(row);
            }
            console.out.text.push_str("\r\n");
        }
        match live.cursor {
            _ if live.rows.is_empty() => console.out.text.push_str(ERASE_BELOW),
            Some((row, column)) => move_cursor(console, last - row, column),
            None => {}
        }
        self.cursor_row = live.cursor.map_or(last, |(row, _)| row);
        self.drawn = live;
        Ok(())
    }
}

fn move_cursor(console: &mut Console, rows_up: usize, column: usize) {
    console.out.text.push('\r');
    for (count, direction) in [(rows_up, 'A'), (column, 'C')] {
        if count > 0 {
            // Writing to a string cannot fail.
            _ = write!(console.out.text, "\x1b[{count}{direction}");
        }
    }
}
