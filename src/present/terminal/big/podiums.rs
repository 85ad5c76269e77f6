//! The players, each behind a podium of their own colour.

use super::canvas::Canvas;
use crate::present::Rgb;
use crate::present::terminal::layout::{columns, cut};
use crate::present::terminal::picture::{BLACK, GOLD, Rect, WHITE};
use crate::present::terminal::seats::{PlayerBox, Status};

/// Red, yellow and blue come first, as on television.
const COLOURS: [Rgb; 6] = [
    [215, 0, 0],
    [175, 135, 0],
    [0, 95, 215],
    [0, 135, 0],
    [135, 0, 175],
    [215, 95, 0],
];
const PLATE: Rgb = [38, 38, 38];
const GREY: Rgb = [88, 88, 88];
const NARROWEST: i32 = 12;

/// A crowd is shown a part at a time: the part with the current player in it.
pub fn draw(canvas: &mut Canvas, players: &[PlayerBox], area: Rect) {
    let most = (area.width / NARROWEST).max(1) as usize;
    let at_once = players
        .len()
        .div_ceil(players.len().div_ceil(most).max(1))
        .max(1);
    let first = players.iter().position(PlayerBox::is_marked).unwrap_or(0) / at_once * at_once;
    let count = at_once.min(players.len() - first) as i32;
    let pitch = (area.width / at_once as i32).min(5 * area.height);
    let gap = if pitch >= 20 { 2 } else { 1 };
    let row = area.centre(count * pitch - gap, area.height);
    for (place, (seat, player)) in (0..count).zip(players.iter().enumerate().skip(first)) {
        let podium = Rect::new(row.left + place * pitch, area.top, pitch - gap, area.height);
        draw_one(canvas, player, COLOURS[seat % COLOURS.len()], podium);
    }
}

fn draw_one(canvas: &mut Canvas, player: &PlayerBox, own: Rgb, mut area: Rect) {
    let (colour, plate, name_ink, [before, after]) = match player.status {
        Status::Waiting => (own, PLATE, WHITE, ["", ""]),
        Status::Current => (own, WHITE, BLACK, ["► ", " ◄"]),
        Status::Winner => (own, GOLD, BLACK, ["* ", " *"]),
        Status::LockedOut => (GREY, PLATE, WHITE, ["", ""]),
    };
    canvas.fill(area, if player.is_marked() { plate } else { colour });
    let name_area = area.take_top(if area.height >= 18 { 8 } else { 2 });
    canvas.fill(name_area, plate);
    match name_area.height {
        2 => {
            let name = cut(&player.name, (area.width - 4).max(1) as usize);
            canvas.text(&[before, &name, after].concat(), name_area, name_ink, plate);
        }
        _ => canvas.label(&player.name, name_area, name_ink, plate),
    }

    let mut body = Rect::new(area.left + 1, area.top, area.width - 2, area.height);
    canvas.fill(body, colour);
    let foot = body.take_bottom(2);
    canvas.label(&player.score, body, WHITE, colour);

    let badge = player
        .badge
        .as_ref()
        .filter(|_| player.status != Status::LockedOut);
    let note = player.footnote();
    let Some(badge) = badge.map(|badge| format!(" {badge} ")) else {
        return canvas.text(&note, foot, WHITE, colour);
    };
    let (badge_width, note_width) = (columns(&badge) as i32, columns(&note) as i32);
    if note_width == 0 || badge_width + 1 + note_width > foot.width {
        let badge = if badge_width > foot.width {
            badge.trim()
        } else {
            &badge
        };
        return canvas.text(badge, foot, BLACK, GOLD);
    }
    let both = foot.centre(badge_width + 1 + note_width, 2);
    canvas.text_at(&badge, both.left, both.top, BLACK, GOLD);
    canvas.text_at(&note, both.right() - note_width, both.top, WHITE, colour);
}
