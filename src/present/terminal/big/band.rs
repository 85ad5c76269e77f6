//! The bottom of the big table: the podiums, with the figure, the lives, the clock or the envelope beside them.

use super::canvas::{BACKDROP, Canvas, FADED};
use super::podiums;
use super::state::BigTable;
use crate::present::Rgb;
use crate::present::terminal::font::{Font, Lettering};
use crate::present::terminal::picture::{DRAWING_HEIGHT, DRAWING_WIDTH, Rect, WHITE};
use crate::present::terminal::table::{Lives, PlayerBox};
use crate::present::terminal::{Countdown, envelope};

const HEART: &str = ".##.##. ####### ####### .#####. ..###.. ...#...";
const PINK: Rgb = [255, 95, 135];
const GREEN: Rgb = [95, 255, 95];

pub fn draw(canvas: &mut Canvas, big: &BigTable, mut players: Vec<PlayerBox>, mut area: Rect) {
    let (table, scale) = (&big.table, area.height / DRAWING_HEIGHT);
    if let Some(lives) = table.lives()
        && let Some(figure) = table.figure(canvas.has_colour).filter(|_| scale > 0)
    {
        let width = scale * DRAWING_WIDTH + 4;
        let beside = area.height * (players.len() as i32).max(2) * 2;
        area = area.centre(area.width.min(width + beside), area.height);
        canvas.paste(&figure, area.take_left(width));
        if players.is_empty() {
            hearts(canvas, lives, area);
        }
        area = area.centre(area.width, area.height.min(podiums::TALLEST));
    } else if let Some(countdown) = big.countdown {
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
    } else if table.has_envelope() && area.height >= DRAWING_HEIGHT / 2 {
        canvas.paste(
            &envelope::picture(),
            area.take_left(area.height * 3 / 2 + 4),
        );
    }
    podiums::draw(canvas, &players, table.view.pattern.language(), area);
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
    let font = Font::fitting_all(&["00", &seconds], dial.width - 2, dial.height);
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
fn hearts(canvas: &mut Canvas, lives: Lives, area: Rect) {
    let (left, count) = (lives.left, lives.all.min(Lives::MOST_HEARTS) as i32);
    let rows = if count > 6 { 2 } else { 1 };
    let across = (count + rows - 1) / rows;
    let scale = (area.width / (8 * across)).min(area.height / (8 * rows));
    if lives.all > Lives::MOST_HEARTS || scale == 0 {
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
