//! The smaller parts of the big table: the title, the letters, the lives and the categories.

use super::canvas::{BACKDROP, BLUE, Canvas};
use crate::engine::{Detail, LetterSet, Tally, View};
use crate::present::terminal::font::{Font, Lettering};
use crate::present::terminal::layout::columns;
use crate::present::terminal::panel::{MOST_HEARTS, wanted_letters};
use crate::present::terminal::picture::{BLACK, GOLD, Rect, WHITE};
use crate::present::terminal::wedge::{colours, pictured_space};
use crate::present::{Rgb, words};

const FADED: Rgb = [0, 0, 175];
const RED: Rgb = [255, 0, 95];
const HEART: &str = ".##.##. ####### ####### .#####. ..###.. ...#...";

/// The round's name, with the hints left at one end and the wheel's space or the lives at the other.
pub fn title(canvas: &mut Canvas, view: &View, shows_state: bool, area: Rect) {
    canvas.text(
        &words::title(view.segment, view.rounds),
        area,
        GOLD,
        BACKDROP,
    );
    if !shows_state {
        return;
    }
    if let Some(left @ 1..) = view.hints_left {
        canvas.text_at(
            &format!(" Hints left: {left}"),
            area.left,
            area.top,
            WHITE,
            BACKDROP,
        );
    }
    let (text, (paper, ink)) = if let Some((space, position)) = pictured_space(view) {
        (
            format!(" Wheel: {} ", words::space(space)),
            colours(space, position),
        )
    } else if let Detail::Hangman(Tally {
        wrong,
        lives: Some(lives),
        ..
    }) = view.detail
    {
        (
            format!("Lives left: {} ", lives.get().saturating_sub(wrong)),
            (BACKDROP, WHITE),
        )
    } else {
        return;
    };
    canvas.text_at(
        &text,
        area.right() - columns(&text) as i32,
        area.top,
        ink,
        paper,
    );
}

/// The alphabet. Letters that are wanted now are gold, Hangman's misses are red, and the other
/// used letters fade. Without colour, a used letter is left out.
pub fn letters(canvas: &mut Canvas, view: &View, colour: bool, area: Rect) {
    let (unused, wanted): (LetterSet, _) = (view.letters_left().collect(), wanted_letters(view));
    let in_hangman = matches!(view.detail, Detail::Hangman(_));
    let misses: LetterSet = view.pattern.misses().filter(|_| in_hangman).collect();
    let alphabet: Vec<_> = view.pattern.language().letters().collect();
    let capitals: Vec<String> = alphabet.iter().map(ToString::to_string).collect();
    let capitals: Vec<&str> = capitals.iter().map(String::as_str).collect();

    let count = alphabet.len() as i32;
    let widest = area.width / count;
    let large = Font::fitting(&capitals, widest, area.height - 2)
        .filter(|(font, _)| font.width() + 2 <= widest);
    let pitch = widest.clamp(1, large.as_ref().map_or(3, |(font, _)| 2 * font.width()));
    let row = area.centre(pitch * count, area.height);
    for (place, &letter) in alphabet.iter().enumerate() {
        let key = Rect::new(row.left + pitch * place as i32, row.top, pitch, row.height);
        let ink = match letter {
            _ if wanted.contains(letter) => GOLD,
            _ if unused.contains(letter) => WHITE,
            _ if misses.contains(letter) => RED,
            _ => FADED,
        };
        match &large {
            Some((_, written)) => canvas
                .picture
                .write(&written[place], key, key.height - 1, ink),
            None if unused.contains(letter) || colour && ink == RED => {
                canvas.text(capitals[place], key, ink, BACKDROP)
            }
            None => canvas.text("·", key, BLUE, BACKDROP),
        }
    }
}

/// A heart for each life, or their number if the hearts would not fit.
pub fn lives(canvas: &mut Canvas, tally: Tally, area: Rect) {
    let Some(lives) = tally.lives else { return };
    let left = lives.get().saturating_sub(tally.wrong);
    let count = lives.get().min(MOST_HEARTS + 1) as i32;
    let rows = if count > 6 { 2 } else { 1 };
    let across = (count + rows - 1) / rows;
    let scale = (area.width / (8 * across))
        .min(area.height / (8 * rows))
        .min(2);
    if lives.get() > MOST_HEARTS || scale == 0 {
        return canvas.label(
            &format!("Lives: {left}"),
            area.centre(area.width, area.height.min(14)),
            WHITE,
            BACKDROP,
        );
    }
    let (heart, pitch) = (Lettering::from_rows(HEART).enlarged(scale), 8 * scale);
    let whole = area.centre(across * pitch, rows * pitch);
    for life in 0..count {
        let place = Rect::new(
            whole.left + life % across * pitch,
            whole.top + life / across * pitch,
            pitch,
            pitch,
        );
        // This pink is light enough to show without colour.
        let ink = if life < left as i32 {
            [255, 95, 135]
        } else {
            FADED
        };
        canvas.picture.write(&heart, place, scale, ink);
    }
}

/// The bonus round's categories, each after the number that chooses it.
pub fn categories(canvas: &mut Canvas, names: &[String], area: Rect) {
    let pitch = (area.height / names.len().max(1) as i32) & !1;
    let height = if pitch >= 10 {
        pitch - 2
    } else {
        (pitch - 1).max(2)
    };
    let capitals: Vec<String> = names.iter().map(|name| name.to_uppercase()).collect();
    let capitals: Vec<&str> = capitals.iter().map(String::as_str).collect();
    let mut rest = area.centre(area.width - 2, pitch * names.len() as i32);
    rest.top &= !1;
    let large = Font::fitting(&capitals, rest.width - height - 2, height - 2);
    for (place, name) in names.iter().enumerate() {
        let mut bar = rest.take_top(pitch).take_top(height);
        let number = bar.take_left(height.max(3));
        canvas.fill(number, GOLD);
        canvas.label(&(place + 1).to_string(), number, BLACK, GOLD);
        canvas.fill(bar, BLUE);
        match &large {
            Some((font, written)) => {
                canvas
                    .picture
                    .write(&written[place], bar, (height + font.height()) / 2, WHITE)
            }
            None => canvas.text(name, bar, WHITE, BLUE),
        }
    }
}
