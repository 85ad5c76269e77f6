//! The players, each behind a podium of their own colour. It lights up on their turn.

use super::canvas::{BLUE, Canvas, RED, TEXT_HEIGHT};
use crate::engine::Language;
use crate::present::Rgb;
use crate::present::terminal::font::Font;
use crate::present::terminal::layout::{columns, cut};
use crate::present::terminal::picture::{BLACK, GOLD, Rect, WHITE};
use crate::present::terminal::table::{Badge, PlayerBox, Role, Score};

/// Heights in pixels: with ordinary text, with a large score, and with a large name too.
pub const LOW: i32 = 6;
pub const MEDIUM: i32 = 12;
pub const TALL: i32 = 18;
pub const TALLEST: i32 = 24;

/// Paper and ink. Red, yellow and blue come first, as on television.
const COLOURS: [(Rgb, Rgb); 6] = [
    (RED, WHITE),
    (GOLD, BLACK),
    (BLUE, WHITE),
    ([0, 135, 0], WHITE),
    ([135, 0, 175], WHITE),
    ([255, 135, 0], BLACK),
];
const UNLIT: Rgb = [18, 18, 18];
const GREY: Rgb = [88, 88, 88];
const NARROWEST: i32 = 12;

/// A crowd is shown a part at a time: the part with the current player in it.
pub fn draw(canvas: &mut Canvas, players: &[PlayerBox], language: Language, area: Rect) {
    if players.is_empty() || area.height < LOW {
        return;
    }
    let most = (area.width / NARROWEST).max(1) as usize;
    let at_once = players.len().div_ceil(players.len().div_ceil(most));
    let first = players.iter().position(PlayerBox::is_marked).unwrap_or(0) / at_once * at_once;
    let count = at_once.min(players.len() - first) as i32;
    let pitch = (area.width / at_once as i32).min(5 * area.height);
    let gap = if pitch >= 20 { 2 } else { 1 };
    let row = area.centre(count * pitch - gap, area.height);
    for (place, player) in (0..count).zip(&players[first..]) {
        let podium = Rect::new(row.left + place * pitch, area.top, pitch - gap, area.height);
        let own = match player.role {
            _ if !canvas.has_colour => (BLACK, WHITE),
            Role::LockedOut => (GREY, WHITE),
            Role::Waiting | Role::Current | Role::Winner => COLOURS[player.seat % COLOURS.len()],
        };
        draw_one(canvas, player, language, own, podium);
    }
}

fn draw_one(
    canvas: &mut Canvas,
    player: &PlayerBox,
    language: Language,
    own: (Rgb, Rgb),
    mut area: Rect,
) {
    let (plate, (paper, ink)) = match player.is_marked() {
        true => ((WHITE, BLACK), own),
        false => (own, (UNLIT, WHITE)),
    };
    canvas.fill(area, plate.0);
    let name = area.take_top(match area.height {
        TALLEST.. => 10,
        TALL.. => 8,
        _ => TEXT_HEIGHT,
    });
    let name = name.centre(name.width - 2, name.height);
    name_plate(canvas, player, language, plate, name);

    let mut body = area.centre(area.width - 2, area.height);
    canvas.fill(body, paper);
    let foot = body.take_bottom(TEXT_HEIGHT);
    let (score, unit) = match player.score {
        Score::Dollars(_) => (&player.score.to_string(), ""),
        Score::Points(1) => (&1.to_string(), "point"),
        Score::Points(points) => (&points.to_string(), "points"),
    };
    let note = player.footnote() + unit;
    let Some(badge) = player.badge.filter(|_| player.role != Role::LockedOut) else {
        canvas.label(score, body, ink, paper);
        return canvas.text(&note, foot, ink, paper);
    };
    let text = badge.to_string();
    let large = Font::fitting(&text.to_uppercase(), body.width - 2, body.height - 2);
    if let (Badge::Buzzer(_), Some((font, written))) = (badge, large) {
        canvas.write(font, &written, body, ink);
        return canvas.text(score, foot, ink, paper);
    }
    canvas.label(score, body, ink, paper);
    let padded = format!(" {text} ");
    let (badge_width, note_width) = (columns(&padded) as i32, columns(&note) as i32);
    if note_width == 0 || badge_width + 1 + note_width > foot.width {
        let fitted = if badge_width > foot.width {
            text
        } else {
            padded
        };
        return canvas.text(&fitted, foot, BLACK, WHITE);
    }
    let both = foot.centre(badge_width + 1 + note_width, TEXT_HEIGHT);
    canvas.text_at(&padded, both.left, both.top, BLACK, WHITE);
    canvas.text_at(&note, both.right() - note_width, both.top, ink, paper);
}

fn name_plate(
    canvas: &mut Canvas,
    player: &PlayerBox,
    language: Language,
    (paper, ink): (Rgb, Rgb),
    area: Rect,
) {
    canvas.fill(area, paper);
    let capitals = language.capitals(&player.name);
    if let Some((font, written)) = Font::fitting(&capitals, area.width, area.height - 2) {
        return canvas.write(font, &written, area, ink);
    }
    let [before, after] = match player.role {
        Role::Current => ["► ", " ◄"],
        Role::Winner => ["* ", " *"],
        Role::Waiting | Role::LockedOut => ["", ""],
    };
    let marked = [before, &player.name, after].concat();
    // A lit podium needs no marks, so a long name may have their room.
    let text = match columns(&marked) as i32 <= area.width {
        true => marked,
        false => cut(&player.name, area.width as usize),
    };
    canvas.text(&text, area, ink, paper);
}
