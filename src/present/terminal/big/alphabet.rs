//! The alphabet, which shows the letters that are left.

use super::canvas::{BACKDROP, BLUE, Canvas, FADED};
use crate::engine::{Language, LetterSet};
use crate::present::Rgb;
use crate::present::terminal::font::Font;
use crate::present::terminal::picture::{GOLD, Rect, WHITE};
use crate::present::terminal::table::Table;

const MISSED: Rgb = [255, 0, 95];

/// How much more than a line of `height` the alphabet needs for its accents.
pub fn room_for_accents(language: Language, height: i32) -> i32 {
    let Some(font) = Font::all().find(|font| font.height() + 2 <= height) else {
        return 0;
    };
    let alphabet: String = language.letters().map(|own| own.to_string()).collect();
    let needed = font
        .write(&alphabet)
        .map_or(0, |all| all.ascent() + all.descent());
    (needed - height + 1).max(0) & !1
}

/// Letters that are wanted now are gold, Hangman's misses are red, and the other
/// used letters fade. Without colour, a used letter is left out.
pub fn draw(canvas: &mut Canvas, table: &Table, area: Rect) {
    let (view, wanted) = (&table.view, table.wanted_letters());
    let unused: LetterSet = view.letters_left().collect();
    let in_hangman = view.segment.is_hangman();
    let misses: LetterSet = view.pattern.misses().filter(|_| in_hangman).collect();
    let alphabet = view.pattern.language().letters();
    let ink = |letter| match letter {
        _ if wanted.contains(letter) => GOLD,
        _ if unused.contains(letter) => WHITE,
        _ if misses.contains(letter) => MISSED,
        _ => FADED,
    };
    let keys: Vec<(String, Rgb)> = alphabet.map(|own| (own.to_string(), ink(own))).collect();
    if Font::all().any(|font| large_letters(canvas, font, &keys, area).is_some()) {
        return;
    }
    let count = keys.len() as i32;
    let pitch = (area.width / count).clamp(1, 3);
    let mut row = area.centre(pitch * count, area.height);
    for (capital, ink) in &keys {
        let key = row.take_left(pitch);
        match *ink == FADED || (*ink == MISSED && !canvas.has_colour) {
            true => canvas.text("·", key, BLUE, BACKDROP),
            false => canvas.text(capital, key, *ink, BACKDROP),
        }
    }
}

/// Draws the letters with even gaps, or returns `None` if they do not fit.
fn large_letters(
    canvas: &mut Canvas,
    font: Font,
    keys: &[(String, Rgb)],
    area: Rect,
) -> Option<()> {
    if font.height() + 2 > area.height {
        return None;
    }
    let glyphs = keys.iter().map(|(capital, _)| font.glyph(capital));
    let glyphs = glyphs.collect::<Option<Vec<_>>>()?;
    let (count, inked) = (
        keys.len() as i32,
        glyphs.iter().map(|g| g.width).sum::<i32>(),
    );
    let gap = ((area.width - inked) / count).min(font.width() / 2 + 1);
    let ascent = glyphs.iter().map(|glyph| glyph.ascent()).max()?;
    let descent = glyphs.iter().map(|glyph| glyph.descent()).max()?;
    if gap < 1 || ascent + descent > area.height {
        return None;
    }
    let baseline = ((area.height + font.height()) / 2).clamp(ascent, area.height - descent);
    let mut row = area.centre(inked + gap * count, area.height);
    for (glyph, &(_, ink)) in glyphs.iter().zip(keys) {
        let key = row.take_left(glyph.width + gap);
        canvas.picture.write(glyph, key, baseline, ink);
    }
    Some(())
}
