//! The smaller parts of the big table: the stakes, the letters and the categories.

use super::canvas::{BACKDROP, BLUE, Canvas, FADED};
use crate::engine::{Detail, Language, LetterSet, Turn, View};
use crate::present::terminal::font::Font;
use crate::present::terminal::layout::columns;
use crate::present::terminal::picture::{BLACK, GOLD, Rect, WHITE};
use crate::present::terminal::table::Table;
use crate::present::{Rgb, Voice, words};

const MISSED: Rgb = [255, 0, 95];

/// At the ends of the title's row: the hints that are left, and what a wrong letter would cost or a
/// right one earn.
pub fn stakes(canvas: &mut Canvas, table: &Table, area: Rect) {
    let view = &table.view;
    let mut facts = words::stakes(view, Voice::Written);
    if let Some(left @ 1..) = view.hints_left {
        facts.push(format!("Hints left: {left}"));
    }
    canvas.text_at(&facts.join("  "), area.left + 1, area.top, WHITE, BACKDROP);
    let (text, ink, paper) = if let Some(lives) = table.lives() {
        (format!("Lives left: {} ", lives.left), WHITE, BACKDROP)
    } else if let (Turn::Consonant { value }, _)
    | (
        _,
        &Detail::FinalSpin {
            value: Some(value), ..
        },
    ) = (view.turn, &view.detail)
    {
        (format!(" ${value} a consonant "), BLACK, GOLD)
    } else if let Some(prize) = view.falling_prize() {
        (format!(" Solve for ${prize} "), BLACK, GOLD)
    } else if let (Turn::Action { buy: true, .. }, Detail::Wheel { vowel_cost, .. }) =
        (view.turn, &view.detail)
    {
        (format!("A vowel costs ${vowel_cost} "), WHITE, BACKDROP)
    } else {
        return;
    };
    let left = area.right() - columns(&text) as i32;
    canvas.text_at(&text, left, area.top, ink, paper);
}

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

/// The alphabet. Letters that are wanted now are gold, Hangman's misses are red, and the other
/// used letters fade. Without colour, a used letter is left out.
pub fn letters(canvas: &mut Canvas, table: &Table, area: Rect) {
    let (view, wanted) = (&table.view, table.wanted_letters());
    let unused: LetterSet = view.letters_left().collect();
    let in_hangman = matches!(view.detail, Detail::Hangman(_));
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

/// The bonus round's categories, each after the number that chooses it.
pub fn categories(canvas: &mut Canvas, names: &[String], view: &View, area: Rect) {
    let pitch = (area.height / names.len().max(1) as i32) & !1;
    let height = match pitch {
        10.. => pitch - 2,
        _ => (pitch - 1).max(2),
    };
    let in_capitals = |name: &String| view.pattern.language().capitals(name);
    let capitals: Vec<String> = names.iter().map(in_capitals).collect();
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
            Some((font, written)) => canvas.write(*font, &written[place], bar, WHITE),
            None => canvas.text(name, bar, WHITE, BLUE),
        }
    }
}
