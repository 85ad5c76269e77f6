//! A picture as large as the table, with ordinary text on top of it.
//!
//! A pixel is one column wide and half a row high. All positions are in pixels.

use crate::engine::cells;
use crate::present::terminal::font::{Font, Lettering};
use crate::present::terminal::layout::{Row, columns, cut};
use crate::present::terminal::picture::{
    DRAWING_HEIGHT, DRAWING_WIDTH, HALF_BLOCK, Picture, Rect, WHITE, block,
};
use crate::present::{Rgb, Style};

pub const BACKDROP: Rgb = [0, 0, 95];
pub const BLUE: Rgb = [0, 95, 215];
pub const RED: Rgb = [215, 0, 0];
/// For what is used up. It barely shows on the backdrop.
pub const FADED: Rgb = [0, 0, 175];
/// The height of a row of ordinary text.
pub const TEXT_HEIGHT: i32 = 2;

#[derive(Clone)]
struct Character {
    /// Empty in the second column of a wide character.
    text: String,
    ink: Rgb,
    paper: Rgb,
}

pub struct Canvas {
    pub picture: Picture,
    /// Without colour, only the light pixels show.
    pub has_colour: bool,
    columns: usize,
    characters: Vec<Option<Character>>,
}

impl Canvas {
    pub fn new(columns: usize, rows: usize, has_colour: bool) -> Self {
        Self {
            picture: Picture::from_fn(columns, 2 * rows, |_, _| BACKDROP),
            has_colour,
            columns,
            characters: vec![None; columns * rows],
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        for y in area.top..area.bottom() {
            (area.left..area.right()).for_each(|x| self.picture.put(x, y, colour));
        }
    }

    /// Fills `area`, and hides the text that was there.
    pub fn cover(&mut self, area: Rect, colour: Rgb) {
        self.fill(area, colour);
        let rows = area.top.div_euclid(2)..(area.bottom() + 1).div_euclid(2);
        for (y, row) in (0..).zip(self.characters.chunks_mut(self.columns)) {
            if !rows.contains(&y) {
                continue;
            }
            // A wide character is hidden whole, or the row would change its width.
            let is_tail = |x: i32| {
                let place = usize::try_from(x).ok().and_then(|x| row.get(x));
                place.is_some_and(|place| place.as_ref().is_some_and(|own| own.text.is_empty()))
            };
            let (left, right) = (area.left, area.right());
            let hidden = left - i32::from(is_tail(left))..right + i32::from(is_tail(right));
            for (x, place) in (0..).zip(row) {
                place.take_if(|_| hidden.contains(&x));
            }
        }
    }

    /// Puts rows of the scrolling look, as wide as `area`, in the middle of it.
    pub fn paste_rows(&mut self, rows: &[Row], area: Rect) {
        let top = area.centre(0, TEXT_HEIGHT * rows.len() as i32).top & !1;
        for (y, row) in (top..).step_by(2).zip(rows) {
            let mut left = area.left;
            for (style, text) in row.spans() {
                let (ink, paper) = match style {
                    Style::Lettered(ink, paper) => (ink, paper),
                    Style::Drawn(ink, paper) => (ink, paper.unwrap_or(BACKDROP)),
                    Style::Cutout(paper) => (BACKDROP, paper),
                    _ => (WHITE, BACKDROP),
                };
                self.text_at(text, left, y, ink, paper);
                left += columns(text) as i32;
            }
        }
    }

    /// Puts `picture` in the middle of `area`, as large as fits. A small drawing is enlarged by a
    /// whole number where it can be, to keep it sharp.
    pub fn paste(&mut self, picture: &Picture, area: Rect) {
        let scale = (area.width / DRAWING_WIDTH).min(area.height / DRAWING_HEIGHT);
        let (width, height) = match scale {
            1.. => (DRAWING_WIDTH * scale, DRAWING_HEIGHT * scale),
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

    /// Text in the middle of `area`: in large capitals if they fit, or else as it is. A player's
    /// own words should already be in the capitals of their language.
    pub fn label(&mut self, text: &str, area: Rect, ink: Rgb, paper: Rgb) {
        match Font::fitting(&text.to_uppercase(), area.width - 2, area.height - 2) {
            Some((font, written)) => self.write(font, &written, area, ink),
            None => self.text(text, area, ink, paper),
        }
    }

    /// Large letters in the middle of `area`.
    pub fn write(&mut self, font: Font, text: &Lettering, area: Rect, ink: Rgb) {
        let baseline = ((area.height + font.height()) / 2).max(text.ascent());
        self.picture.write(text, area, baseline, ink);
    }

    pub fn rows(&self) -> Vec<Row> {
        let row = |(y, characters): (usize, &[Option<Character>])| {
            let mut row = Row::default();
            for (x, character) in characters.iter().enumerate() {
                let (top, bottom) = (self.picture.at(x, 2 * y), self.picture.at(x, 2 * y + 1));
                match (character, self.has_colour) {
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
