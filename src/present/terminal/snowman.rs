//! The snowman, who sinks a row at a time and is a puddle on the last life.

use std::num::NonZeroU32;

use super::picture::{BLACK, DRAWING_WIDTH, GOLD, Picture, WHITE};
use crate::present::Rgb;

/// Each row from the top, with the step of the thaw that takes it away.
const SNOWMAN: [(&[u8; 13], u32); 14] = [
    (b"....hhhhh....", NEVER),
    (b"....rrrrr....", NEVER),
    (b"...hhhhhhh...", NEVER),
    (b"....#####....", 4),
    (b"...##o#o##...", 10),
    (b"...###ccccc..", 11),
    (b"t...#####...t", 6),
    (b".t.rrrrrrr.t.", 9),
    (b"..t###o#r#t..", 7),
    (b"..######r##..", 2),
    (b".#####o#####.", 5),
    (b".###########.", 1),
    (b".#####o#####.", 8),
    (b"..#########..", 3),
];
const STEPS: u32 = 11;
const NEVER: u32 = STEPS + 1;
const WIDTH: usize = DRAWING_WIDTH as usize;
const GROUND: usize = 14;
const LEFT: usize = 4;

const SKY: Rgb = [0, 135, 215];

fn steps_melted(wrong: u32, lives: NonZeroU32) -> u32 {
    let melted = u64::from(wrong) * u64::from(STEPS) / u64::from(lives.get());
    (melted.min(STEPS.into()) as u32).max(wrong.min(1))
}

/// What is at each pixel: a mark of the snowman, sun `*`, water `~`, grass `=` or sky `.`.
fn marks(wrong: u32, lives: NonZeroU32) -> impl Fn(usize, usize) -> u8 {
    let melted = steps_melted(wrong, lives);
    let standing = SNOWMAN.iter().filter(|&&(_, step)| step > melted);
    let rows: Vec<&[u8; 13]> = standing.map(|&(row, _)| row).collect();
    let (puddle, sun) = (melted.min(5) as usize * 2, 3 + melted as usize / 3);
    move |x, y| {
        let row = (y + rows.len())
            .checked_sub(GROUND)
            .and_then(|y| rows.get(y));
        match row.and_then(|row| row.get(x.checked_sub(LEFT)?)) {
            Some(&mark) if mark != b'.' => mark,
            _ if y >= GROUND && x.abs_diff(LEFT + 6) + 2 * (y - GROUND) < puddle => b'~',
            _ if y >= GROUND => b'=',
            _ if (WIDTH - 1 - x).pow(2) + y.pow(2) < sun.pow(2) => b'*',
            _ => b'.',
        }
    }
}

pub fn picture(wrong: u32, lives: NonZeroU32, colour: bool) -> Picture {
    let mark_at = marks(wrong, lives);
    Picture::drawing(|x, y| match (mark_at(x, y), colour) {
        (b'.' | b'o' | b'r', false) => BLACK,
        (b'=', false) if y == GROUND => BLACK,
        (b'#', _) | (_, false) => WHITE,
        (b'h' | b'o', _) => BLACK,
        (b'r', _) => [215, 0, 0],
        (b'c', _) => [255, 135, 0],
        (b't', _) => [95, 0, 0],
        (b'*', _) => GOLD,
        (b'~', _) => [135, 215, 255],
        (b'=', _) => [0, 175, 0],
        _ => SKY,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrong_guess_melts_it_and_only_the_last_leaves_no_snow() {
        for lives in (1..=STEPS).filter_map(NonZeroU32::new) {
            for (wrong, colour) in (0..lives.get()).flat_map(|n| [(n, true), (n, false)]) {
                assert_ne!(
                    picture(wrong, lives, colour),
                    picture(wrong + 1, lives, colour)
                );
            }
        }
        for lives in [1, 6, 40, u32::MAX].into_iter().filter_map(NonZeroU32::new) {
            let has_snow = |wrong| {
                let mark_at = marks(wrong, lives);
                (0..WIDTH * GROUND).any(|place| mark_at(place % WIDTH, place / WIDTH) == b'#')
            };
            assert!(
                has_snow(lives.get() - 1) && !has_snow(lives.get()),
                "{lives}"
            );
        }
    }
}
