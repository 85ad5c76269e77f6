//! A picture as large as the table, with ordinary text on top of it.
//!
//! A pixel is one column wide and half a row high. All positions are in pixels.

use crate::engine::cells;
use crate::present::terminal::font::Font;
use crate::present::terminal::layout::{Row, columns, cut};
use crate::present::terminal::picture::{HALF_BLOCK, Picture, Rect, block};
use crate::present::{Rgb, Style};

pub const BACKDROP: Rgb = [0, 0, 95];
pub const BLUE: Rgb = [0, 95, 215];

#[derive(Clone)]
struct Character {
    /// Empty in the second column of a wide character.
    text: String,
    ink: Rgb,
    paper: Rgb,
}

pub struct Canvas {
    pub picture: Picture,
    columns: usize,
    characters: Vec<Option<Character>>,
}

impl Canvas {
    pub fn new(columns: usize, rows: usize) -> Self {
        Self {
            picture: Picture::from_fn(columns, 2 * rows, |_, _| BACKDROP),
            columns,
            characters: vec![None; columns * rows],
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        for y in area.top..area.bottom() {
            (area.left..area.right()).for_each(|x| self.picture.put(x, y, colour));
        }
    }

    /// Puts `picture` in the middle of `area`, as large as fits. A small drawing is enlarged by a
    /// whole number where it can be, to keep it sharp.
    pub fn paste(&mut self, picture: &Picture, area: Rect) {
        let scale = (area.width / 24).min(area.height / 16);
        let (width, height) = match scale {
            1.. => (24 * scale, 16 * scale),
            _ => (area.width.max(1), area.height.max(1)),
        };
        let fitted = picture.fitted(width as usize, height as usize);
        let (width, height) = fitted.size();
        let place = area.centre(width as i32, height as i32);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            (self.picture).put(place.left + x as i32, place.top + y as i32, fitted.at(x, y));
        }
    }

    /// Ordinary text from `left`, on the row that holds `y`. What would not fit is dropped.
    pub fn text_at(&mut self, text: &str, left: i32, y: i32, ink: Rgb, paper: Rgb) {
        let (Ok(mut column), Ok(row)) = (usize::try_from(left), usize::try_from(y / 2)) else {
            return;
        };
        let Some(places) = self.characters.chunks_mut(self.columns).nth(row) else {
            return;
        };
        for cell in cells(text) {
            let own = places.iter_mut().skip(column).take(columns(cell));
            column += columns(cell);
            if column > self.columns {
                return;
            }
            for (place, text) in own.zip([cell].into_iter().chain(std::iter::repeat(""))) {
                let text = text.to_owned();
                *place = Some(Character { text, ink, paper });
            }
        }
    }

    /// Ordinary text in the middle of `area`, cut to its width.
    pub fn text(&mut self, text: &str, area: Rect, ink: Rgb, paper: Rgb) {
        let text = cut(text, area.width.max(0) as usize);
        let place = area.centre(columns(&text) as i32, 1);
        self.text_at(&text, place.left, place.top, ink, paper);
    }

    /// Text in the middle of `area`: in large capitals if they fit, or else as it is.
    pub fn label(&mut self, text: &str, area: Rect, ink: Rgb, paper: Rgb) {
        match Font::fitting(&[&text.to_uppercase()], area.width - 2, area.height - 2) {
            Some((font, written)) => {
                let baseline = ((area.height + font.height()) / 2).max(written[0].ascent());
                self.picture.write(&written[0], area, baseline, ink);
            }
            None => self.text(text, area, ink, paper),
        }
    }

    pub fn rows(&self, colour: bool) -> Vec<Row> {
        let row = |(y, characters): (usize, &[Option<Character>])| {
            let mut row = Row::default();
            for (x, character) in characters.iter().enumerate() {
                let (top, bottom) = (self.picture.at(x, 2 * y), self.picture.at(x, 2 * y + 1));
                match (character, colour) {
                    (Some(own), true) => row.styled(Style::Lettered(own.ink, own.paper), &own.text),
                    (Some(own), false) => row.plain(&own.text),
                    (None, true) if top == bottom => row.styled(Style::Drawn(top, Some(top)), " "),
                    (None, true) => row.styled(Style::Drawn(bottom, Some(top)), HALF_BLOCK),
                    (None, false) => row.show(Style::Plain, block(top, bottom)),
                };
            }
            row
        };
        self.characters
            .chunks(self.columns)
            .enumerate()
            .map(row)
            .collect()
    }
}
