//! The round wheel, with its pointer at the top.

use std::f32::consts::TAU;

use super::canvas::Canvas;
use crate::engine::{Space, Wheel};
use crate::present::Rgb;
use crate::present::terminal::picture::{GOLD, Rect, WHITE};
use crate::present::terminal::wedge::colours;

const WEDGE: f32 = TAU / Wheel::SPACES as f32;
const RIM: Rgb = [215, 175, 0];
const HUB: Rgb = [0, 175, 135];
const POINTER: Rgb = [255, 0, 0];
/// A smaller wheel has no room for words on its wedges.
const SMALLEST_LABELLED: f32 = 15.0;

/// Draws the wheel as large as fits in `area`. `place` is the position under the pointer, which is
/// a fraction between two wedges.
pub fn draw(canvas: &mut Canvas, wheel: &Wheel, place: f32, area: Rect) {
    let overhang = (area.height / 16).max(1);
    let size = area.width.min(area.height - overhang);
    // An odd size gives the pointer a middle column.
    let size = size - (size + 1) % 2;
    let whole = area.centre(size, size + overhang);
    let radius = size as f32 / 2.0;
    let (middle_x, middle_y) = (whole.left + size / 2, whole.top + overhang + size / 2);

    let rim = (radius / 20.0).max(0.8);
    for (x, y) in (-size / 2..=size / 2).flat_map(|y| (-size / 2..=size / 2).map(move |x| (x, y))) {
        let distance = (x as f32).hypot(y as f32);
        let turned = place - (x as f32).atan2(-y as f32) / WEDGE;
        let position = turned.round().rem_euclid(Wheel::SPACES as f32) as usize;
        let colour = match distance {
            _ if distance > radius => continue,
            _ if distance > radius - rim => RIM,
            _ if distance > radius * 0.28 + rim => colours(wheel.space(position), position).0,
            _ if distance > radius * 0.28 => GOLD,
            _ => HUB,
        };
        canvas.picture.put(middle_x + x, middle_y + y, colour);
    }

    let length = (size / 12).max(2) + overhang.min(2);
    for y in 0..length {
        let half = (length - y) * 2 / 3;
        let row = Rect::new(middle_x - half, whole.top + y, 2 * half + 1, 1);
        canvas.fill(row, WHITE);
        if y > 0 && half > 0 {
            canvas.fill(row.centre(row.width - 2, 1), POINTER);
        }
    }

    if radius >= SMALLEST_LABELLED {
        let distance = radius - (length - overhang) as f32 - 1.5;
        for (position, &space) in wheel.spaces().iter().enumerate() {
            let (across, up) = ((place - position as f32) * WEDGE).sin_cos();
            let text = label(space, (distance * WEDGE) as usize);
            // At the sides a label points at the rim, and must stop short of it.
            let distance = distance - across.powi(2) * (text.len() as f32 / 2.0 - 1.5).max(0.0);
            let left = (distance * across - (text.len() as f32 - 1.0) / 2.0).round() as i32;
            let (paper, ink) = colours(space, position);
            canvas.text_at(
                &text,
                middle_x + left,
                middle_y - (distance * up).round() as i32,
                ink,
                paper,
            );
        }
    }
}

/// The longer name of `space` if it has at most `room` characters, or else a short one or none.
fn label(space: Space, room: usize) -> String {
    let [long, short] = match space {
        Space::Money(amount) => [format!("${amount}"), amount.to_string()],
        Space::Bankrupt => ["BANKRUPT", "BANK"].map(String::from),
        Space::LoseATurn => ["LOSE TURN", "LOSE"].map(String::from),
        Space::WildCard => ["WILD CARD", "WILD"].map(String::from),
        Space::Mystery => ["MYSTERY", "???"].map(String::from),
    };
    match room {
        _ if long.len() < room => long,
        _ if short.len() <= room.max(4) => short,
        _ => String::new(),
    }
}
