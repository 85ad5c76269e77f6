//! The bottom of the big table: the podiums, with the figure, the lives or the clock beside them.

use super::canvas::{BACKDROP, Canvas, FADED};
use super::podiums;
use super::state::BigTable;
use crate::engine::{Detail, Tally};
use crate::present::Rgb;
use crate::present::terminal::clock::Countdown;
use crate::present::terminal::font::{Font, Lettering};
use crate::present::terminal::panel::MOST_HEARTS;
use crate::present::terminal::picture::{Rect, WHITE};
use crate::present::terminal::scene::figure;
use crate::present::terminal::seats::PlayerBox;

/// The size of the gallows and of the snowman, in pixels.
pub const FIGURE_HEIGHT: i32 = 16;
const FIGURE_WIDTH: i32 = 24;

const HEART: &str = ".##.##. ####### ####### .#####. ..###.. ...#...";
const PINK: Rgb = [255, 95, 135];
const GREEN: Rgb = [95, 255, 95];

pub fn draw(canvas: &mut Canvas, table: &BigTable, mut players: Vec<PlayerBox>, mut area: Rect) {
    let (view, scale) = (&table.view, area.height / FIGURE_HEIGHT);
    if let Detail::Hangman(tally) = view.detail
        && let Some(figure) = figure(view, table.figure, canvas.has_colour).filter(|_| scale > 0)
    {
        let width = scale * FIGURE_WIDTH + 4;
        let beside = area.height * (players.len() as i32).max(2) * 2;
        area = area.centre(area.width.min(width + beside), area.height);
        canvas.paste(&figure, area.take_left(width));
        if players.is_empty() {
            lives(canvas, tally, area);
        }
        area = area.centre(area.width, area.height.min(podiums::TALLEST));
    } else if let Some(countdown) = table.countdown {
        players.retain(PlayerBox::is_marked);
        let whole = area;
        area = area.take_left(area.width / 3);
        let beside = Rect::new(
            area.right(),
            area.top,
            whole.width - area.width,
            area.height,
        );
        clock(canvas, countdown, beside);
    }
    podiums::draw(canvas, &players, view.pattern.language(), area);
}

/// The seconds that are left, and a bar that empties.
fn clock(canvas: &mut Canvas, countdown: Countdown, mut area: Rect) {
    let ink = match countdown.is_urgent() && canvas.has_colour {
        true => PINK,
        false => GREEN,
    };
    let dial = area.take_left(area.width / 3);
    let seconds = countdown.seconds().to_string();
    // The size is chosen for two digits, so that it does not change at nine.
    let font = Font::fitting(&["00", &seconds], dial.width - 2, dial.height);
    match font {
        Some((font, written)) => canvas.write(font, &written[1], dial, ink),
        None => canvas.text(&seconds, dial, ink, BACKDROP),
    }
    let mut bar = area.centre(area.width - 4, area.height * 2 / 3);
    canvas.fill(bar, FADED);
    canvas.fill(
        bar.take_left(countdown.share_of(bar.width as usize) as i32),
        ink,
    );
}

/// A heart for each life, or their number if the hearts would not fit.
fn lives(canvas: &mut Canvas, tally: Tally, area: Rect) {
    let Some(lives) = tally.lives else { return };
    let left = lives.get().saturating_sub(tally.wrong);
    let count = lives.get().min(MOST_HEARTS + 1) as i32;
    let rows = if count > 6 { 2 } else { 1 };
    let across = (count + rows - 1) / rows;
    let scale = (area.width / (8 * across)).min(area.height / (8 * rows));
    if lives.get() > MOST_HEARTS || scale == 0 {
        let place = area.centre(area.width, area.height.min(14));
        return canvas.label(&format!("Lives: {left}"), place, WHITE, BACKDROP);
    }
    let scale = scale.min(2);
    let (heart, pitch) = (Lettering::from_rows(HEART).enlarged(scale), 8 * scale);
    let whole = area.centre(across * pitch, rows * pitch);
    let alive = if canvas.has_colour { PINK } else { WHITE };
    for life in 0..count {
        let (x, y) = (life % across * pitch, life / across * pitch);
        let place = Rect::new(whole.left + x, whole.top + y, pitch, pitch);
        let ink = if life < left as i32 { alive } else { FADED };
        canvas.picture.write(&heart, place, scale, ink);
    }
}
