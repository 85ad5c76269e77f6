//! The gallows, which grows a part at a time and is complete on the last life.

use std::num::NonZeroU32;

use super::picture::{BLACK, Picture, WHITE};
use crate::present::Rgb;

/// A digit is a part, in the order of drawing, and `o` is an eye. The rest is scenery.
const ART: [&[u8; 24]; 16] = [
    b"......................**",
    b"....2222222222222.....**",
    b"....11..3......4........",
    b"....11.3.......4........",
    b"....113.......555.......",
    b"~~..11.......5o5o5......",
    b"~~~.11.......55555...~~.",
    b"....11........555...~~~~",
    b"....11......7766688.....",
    b"....11.....7..666..8....",
    b"....11.....7..666..8....",
    b"....11........9.A.......",
    b"....11........9.A.......",
    b"....11.......99.AA......",
    b"..000000................",
    b"########################",
];
const PARTS: u32 = 11;
/// The last parts. With fewer lives than this, a guess draws several.
const BODY_PARTS: u32 = 6;
const HEAD: u32 = PARTS - BODY_PARTS;

const SKY: Rgb = [135, 215, 255];
/// The outline of what is still to come.
const HAZE: Rgb = [175, 215, 255];

fn parts_drawn(wrong: u32, lives: NonZeroU32) -> u32 {
    let at_stake = lives.get().clamp(BODY_PARTS, PARTS);
    let lost = u64::from(wrong) * u64::from(at_stake) / u64::from(lives.get());
    PARTS - at_stake + (lost as u32).clamp(wrong.min(1), at_stake)
}

fn part(mark: u8) -> Option<u32> {
    char::from(mark).to_digit(PARTS)
}

pub fn picture(wrong: u32, lives: NonZeroU32, colour: bool) -> Picture {
    let drawn = parts_drawn(wrong, lives);
    Picture::drawing(|x, y| match ART[y][x] {
        mark if !colour => match mark == b'#' || part(mark).is_some_and(|part| part < drawn) {
            true => WHITE,
            false => BLACK,
        },
        mark if part(mark).is_some_and(|part| part >= drawn) => HAZE,
        b'o' if HEAD >= drawn => HAZE,
        b'o' => [0, 0, 0],
        b'0'..=b'3' => [135, 95, 0],
        b'4' => [88, 88, 88],
        b'5' => [255, 175, 95],
        b'6'..=b'8' => [215, 0, 0],
        b'9' | b'A' => [0, 0, 135],
        b'*' => [255, 215, 0],
        b'~' => [255, 255, 255],
        b'#' => [0, 175, 0],
        _ => SKY,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_complete_on_the_last_life_and_not_before() {
        for count in (1..=40).chain([u32::MAX]) {
            let lives = NonZeroU32::new(count).unwrap();
            assert_eq!(parts_drawn(count, lives), PARTS);
            assert!(parts_drawn(count - 1, lives) < PARTS, "{count}");
            assert!(parts_drawn(0, lives) < parts_drawn(1, lives), "{count}");
        }
    }

    #[test]
    fn every_wrong_guess_shows_while_there_are_parts_enough() {
        for lives in (1..=PARTS).filter_map(NonZeroU32::new) {
            for wrong in 0..lives.get() {
                for colour in [true, false] {
                    assert_ne!(
                        picture(wrong, lives, colour),
                        picture(wrong + 1, lives, colour)
                    );
                }
            }
        }
    }
}
