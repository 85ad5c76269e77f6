//! The colours of the wheel's spaces, and a drawn picture for a space that has none of its own.

use std::f32::consts::TAU;

use super::font::Font;
use super::picture::{BLACK, DRAWING_HEIGHT, DRAWING_WIDTH, GOLD, Picture, Rect, WHITE};
use crate::engine::{Detail, Space, View};
use crate::present::Rgb;

/// Paper and ink, in the order of the built-in pictures.
const MONEY: [(Rgb, Rgb); 6] = [
    ([255, 175, 95], BLACK),
    ([215, 0, 0], WHITE),
    ([135, 215, 255], BLACK),
    ([135, 0, 175], WHITE),
    ([0, 95, 215], WHITE),
    ([0, 135, 95], WHITE),
];
const PINK: Rgb = [255, 0, 135];
const VIOLET: Rgb = [95, 0, 215];

/// The paper and the ink of `space`, at `position` around the wheel.
pub fn colours(space: Space, position: usize) -> (Rgb, Rgb) {
    match space {
        Space::Money(1000..) => (GOLD, BLACK),
        Space::Money(_) => MONEY[position % MONEY.len()],
        Space::Bankrupt => (BLACK, WHITE),
        Space::LoseATurn => (WHITE, BLACK),
        Space::WildCard => (PINK, WHITE),
        Space::Mystery => (VIOLET, GOLD),
    }
}

/// The space whose picture stands beside the board, and its position. Once the Final Spin has been
/// made, that is what a consonant pays.
pub fn pictured_space(view: &View) -> Option<(Space, usize)> {
    let (wheel, position) = view.detail.wheel().filter(|_| !awaits_first_spin(view))?;
    if let Detail::FinalSpin {
        value: Some(value), ..
    } = view.detail
    {
        return Some((Space::Money(value), position));
    }
    Some((wheel.space(position), position))
}

fn awaits_first_spin(view: &View) -> bool {
    matches!(
        view.detail,
        Detail::Wheel { is_spun: false, .. } | Detail::FinalSpin { value: None, .. }
    )
}

/// A little wheel, in the place of a space that nobody has landed on.
pub fn before_the_spin(view: &View) -> Option<Picture> {
    let at = |x: usize, y: usize| {
        let (across, down) = (x as f32 - 11.5, y as f32 - 7.5);
        let slice = (libm::atan2f(down, across) / TAU + 0.5) * 2.0 * MONEY.len() as f32;
        match across * across + down * down {
            ..3.0 => WHITE,
            ..64.0 => MONEY[slice as usize % MONEY.len()].0,
            _ => BLACK,
        }
    };
    awaits_first_spin(view).then(|| Picture::drawing(at))
}

/// In the manner of the built-in pictures. `None` if the amount has too many digits.
pub fn stand_in(space: Space, position: usize) -> Option<Picture> {
    let rows = match space {
        Space::Money(amount) => ["$", &amount.to_string()],
        Space::Bankrupt => ["BANK", "RUPT"],
        Space::LoseATurn => ["LOSE", "TURN"],
        Space::WildCard => ["WILD", "CARD"],
        Space::Mystery => ["?", &space.value().to_string()],
    };
    let (paper, ink) = colours(space, position);
    let (_, written) = Font::fitting_all(&rows, DRAWING_WIDTH - 1, 6)?;
    let mut picture = Picture::drawing(|_, _| paper);
    for (text, baseline) in written.iter().zip([7, 15]) {
        picture.write(
            text,
            Rect::new(0, 0, DRAWING_WIDTH, DRAWING_HEIGHT),
            baseline,
            ink,
        );
    }
    Some(picture)
}
