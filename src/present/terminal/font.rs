//! Large capitals made of dots, from `data/font.txt`. Accents are added here.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::engine::cells;

static FONTS: LazyLock<Vec<Typeface>> = LazyLock::new(|| {
    let fonts = include_str!("../../../data/font.txt").split("font ");
    fonts.filter_map(Typeface::parse).collect()
});

/// Each accent's dots, from the top row down.
const ABOVE: [(char, &str); 12] = [
    ('\u{300}', "#. .#"),
    ('\u{301}', ".# #."),
    ('\u{302}', ".#. #.#"),
    ('\u{303}', ".#.# #.#."),
    ('\u{304}', "###"),
    ('\u{306}', "#..# .##."),
    ('\u{307}', "#"),
    ('\u{308}', "#.#"),
    ('\u{309}', "## .#"),
    ('\u{30a}', "## ##"),
    ('\u{30b}', "#.# #.#"),
    ('\u{30c}', "#.# .#."),
];
const BELOW: [(char, &str); 4] = [
    ('\u{323}', ". #"),
    ('\u{326}', ".. ##"),
    ('\u{327}', ".# ##"),
    ('\u{328}', ".#. .##"),
];
const HORN: char = '\u{31b}';

struct Typeface {
    height: i32,
    glyphs: HashMap<char, Lettering>,
}

impl Typeface {
    fn parse(text: &str) -> Option<Self> {
        let glyph = |line: &str| {
            let mut fields = line.split(' ');
            let character = fields.next()?.chars().next()?;
            let width: i32 = fields.next()?.parse().ok()?;
            let top: i32 = fields.next()?.parse().ok()?;
            let mut dots = Vec::new();
            for (y, row) in (-top..).zip(fields) {
                let bits = u32::from_str_radix(row, 16).ok()?;
                let inked = (0..width).filter(|x| bits >> (width - 1 - x) & 1 == 1);
                dots.extend(inked.map(|x| (x, y)));
            }
            Some((character, Lettering { width, dots }))
        };
        let mut lines = text.lines();
        Some(Self {
            height: lines.next()?.parse().ok()?,
            glyphs: lines.map(glyph).collect::<Option<_>>()?,
        })
    }
}

/// Dots from the left edge and from the baseline. Those above the baseline have a negative `y`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lettering {
    pub width: i32,
    pub dots: Vec<(i32, i32)>,
}

impl Lettering {
    /// How many rows stand above the baseline.
    pub fn ascent(&self) -> i32 {
        self.dots.iter().map(|&(_, y)| -y).max().unwrap_or(0)
    }

    /// How many rows hang below the baseline.
    pub fn descent(&self) -> i32 {
        self.dots.iter().map(|&(_, y)| y + 1).fold(0, i32::max)
    }

    /// Reads rows of `#` and `.` that are separated by spaces. They hang from the baseline.
    pub fn from_rows(rows: &str) -> Self {
        let mut lettering = Self::default();
        for (y, row) in (0..).zip(rows.split(' ')) {
            let inked = (0..).zip(row.bytes()).filter(|&(_, dot)| dot == b'#');
            lettering.dots.extend(inked.map(|(x, _)| (x, y)));
            lettering.width = row.len() as i32;
        }
        lettering
    }

    pub fn enlarged(&self, scale: i32) -> Self {
        let square = |&(x, y): &(i32, i32)| {
            (0..scale * scale).map(move |dot| (x * scale + dot % scale, y * scale + dot / scale))
        };
        Self {
            width: self.width * scale,
            dots: self.dots.iter().flat_map(square).collect(),
        }
    }

    fn add(&mut self, other: &Self, left: i32, down: i32) {
        let moved = other.dots.iter().map(|&(x, y)| (x + left, y + down));
        self.dots.extend(moved);
    }
}

#[derive(Clone, Copy)]
pub struct Font {
    face: &'static Typeface,
    scale: i32,
}

impl Font {
    /// Every size, from the largest down. The largest fonts are also enlarged.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let bold = FONTS.iter().filter(|face| face.height >= 10);
        let enlarged = [3, 2].map(|scale| bold.clone().rev().map(move |face| Self { face, scale }));
        let plain = FONTS.iter().rev().map(|face| Self { face, scale: 1 });
        enlarged.into_iter().flatten().chain(plain)
    }

    /// The largest font in which `text` fits a box, with its lettering.
    pub fn fitting(text: &str, width: i32, height: i32) -> Option<(Self, Lettering)> {
        let (font, mut written) = Self::fitting_all(&[text], width, height)?;
        Some((font, written.pop()?))
    }

    /// The largest font in which all of `texts` fit a box each, with their lettering.
    pub fn fitting_all(
        texts: &[impl AsRef<str>],
        width: i32,
        height: i32,
    ) -> Option<(Self, Vec<Lettering>)> {
        let fits = |text: &Lettering| text.width <= width && text.ascent() <= height;
        let mut fonts = Self::all().filter(|font| font.height() <= height);
        fonts.find_map(|font| {
            let written = texts
                .iter()
                .map(|text| font.write(text.as_ref()).filter(fits));
            Some((font, written.collect::<Option<_>>()?))
        })
    }

    /// The height of a capital without an accent.
    pub fn height(self) -> i32 {
        self.face.height * self.scale
    }

    /// The width of most capitals.
    pub fn width(self) -> i32 {
        self.face.glyphs.get(&'H').map_or(0, |glyph| glyph.width) * self.scale
    }

    /// The thickness of a letter's lines.
    pub fn stroke(self) -> i32 {
        self.scale * if self.face.height >= 10 { 2 } else { 1 }
    }

    /// One cell of a board, in capitals. `None` if the font lacks it or one of its accents.
    pub fn glyph(self, cell: &str) -> Option<Lettering> {
        let mut parts = cell.nfd();
        let mut glyph = self.face.glyphs.get(&parts.next()?)?.enlarged(self.scale);
        for accent in parts {
            let among = |accents: &[(char, &str)]| {
                let (_, rows) = accents.iter().find(|own| own.0 == accent)?;
                Some(Lettering::from_rows(rows).enlarged(self.stroke()))
            };
            let (mark, top) = match among(&ABOVE) {
                Some(mark) => {
                    let top = -glyph.ascent() - self.scale - mark.descent();
                    (mark, top)
                }
                None if accent == HORN => {
                    let dot = Lettering::from_rows("#").enlarged(self.stroke());
                    glyph.add(&dot, glyph.width - dot.width, -self.height() - dot.width);
                    continue;
                }
                None => (among(&BELOW)?, glyph.descent()),
            };
            glyph.add(&mark, (glyph.width - mark.width + 1).div_euclid(2), top);
        }
        Some(glyph)
    }

    /// A line of capitals. `None` if the font lacks one of them.
    pub fn write(self, text: &str) -> Option<Lettering> {
        let (mut line, mut left) = (Lettering::default(), 0);
        for cell in cells(text) {
            if cell == " " {
                left += self.width() / 2 + 1;
                continue;
            }
            let glyph = self.glyph(cell)?;
            line.add(&glyph, left, 0);
            line.width = left + glyph.width;
            left = line.width + self.stroke();
        }
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Alphabet, Language};

    fn languages() -> impl Iterator<Item = Language> {
        let general = [Alphabet::Latin, Alphabet::Cyrillic, Alphabet::Greek];
        Language::all().chain(general.map(Language::from))
    }

    #[test]
    fn every_font_has_a_different_glyph_for_each_letter_of_each_language() {
        assert_eq!(Font::all().count(), 9);
        for font in Font::all() {
            for language in languages() {
                let mut seen = HashMap::new();
                for letter in language.letters() {
                    let small = letter.as_char().to_string();
                    let capital = language.capitals(&small);
                    let place = format!("{capital} of {language:?} at {}", font.height());
                    let mut dots = font.glyph(&capital).expect(&place).dots;
                    dots.sort_unstable();
                    assert_eq!(seen.insert(dots, capital), None, "{place}");
                }
            }
        }
    }

    #[test]
    fn every_font_has_accents_digits_and_punctuation() {
        let text = "ÀÁÂÃÄÅÇÈÊËÌÏÑŐŮŒÆØÐÞĦĲỆẪƠΆΪЀЎ 0123456789 .,:;!?¡¿'’‘\"“”-–—…&$%/()";
        for font in Font::all() {
            let missing: String = (cells(text).filter(|cell| font.write(cell).is_none())).collect();
            assert_eq!(missing, "", "{}", font.height());
            assert_eq!(font.write("字"), None);
        }
    }
}
