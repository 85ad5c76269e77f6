//! Small pictures, drawn two pixels to a character with half blocks.

use std::ops::Range;

use super::font::Lettering;
use super::layout::{Row, line};
use crate::present::{Rgb, Style};

/// Always the lower one: many fonts leave a gap over the upper, where the background shows.
pub const HALF_BLOCK: &str = "▄";

pub const BLACK: Rgb = [0, 0, 0];
pub const WHITE: Rgb = [255, 255, 255];
pub const GOLD: Rgb = [255, 215, 0];

/// The size in pixels of the pictures that the program draws itself, such as the gallows.
pub const DRAWING_WIDTH: i32 = 24;
pub const DRAWING_HEIGHT: i32 = 16;

/// An area in pixels. It may reach outside a picture, where nothing is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    pub fn right(self) -> i32 {
        self.left + self.width
    }

    pub fn bottom(self) -> i32 {
        self.top + self.height
    }

    /// An area of the given size in the middle of this one.
    pub fn centre(self, width: i32, height: i32) -> Self {
        Self::new(
            self.left + (self.width - width) / 2,
            self.top + (self.height - height) / 2,
            width,
            height,
        )
    }

    pub fn inset(self, margin: i32) -> Self {
        self.centre(self.width - 2 * margin, self.height - 2 * margin)
    }

    /// Cuts a strip off the top, and returns it.
    pub fn take_top(&mut self, height: i32) -> Self {
        (self.top, self.height) = (self.top + height, self.height - height);
        Self::new(self.left, self.top - height, self.width, height)
    }

    pub fn take_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self::new(self.left, self.bottom(), self.width, height)
    }

    pub fn take_left(&mut self, width: i32) -> Self {
        (self.left, self.width) = (self.left + width, self.width - width);
        Self::new(self.left - width, self.top, width, self.height)
    }
}

/// At least one pixel each way.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// More than any window shows, so that a kept picture can be fitted to each.
    const KEPT: usize = 48;

    /// A thumbnail of rows of red, green and blue bytes. `None` if they do not make that size.
    pub fn from_rgb(width: usize, height: usize, bytes: &[u8]) -> Option<Self> {
        let (pixels, _) = bytes.as_chunks();
        (!pixels.is_empty() && pixels.len() == width * height).then(|| {
            let pixels = pixels.to_vec();
            let whole = Self {
                width,
                height,
                pixels,
            };
            whole.fitted(Self::KEPT, Self::KEPT)
        })
    }

    pub(super) fn from_fn(width: usize, height: usize, at: impl Fn(usize, usize) -> Rgb) -> Self {
        let pixels = (0..width * height).map(|place| at(place % width, place / width));
        Self {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    pub(super) fn drawing(at: impl Fn(usize, usize) -> Rgb) -> Self {
        Self::from_fn(DRAWING_WIDTH as usize, DRAWING_HEIGHT as usize, at)
    }

    /// As large as fits, in the same shape.
    pub(super) fn fitted(&self, width: usize, height: usize) -> Self {
        let scaled = |side: usize, to: usize, from: usize| ((side * to + from / 2) / from).max(1);
        match self.width * height >= self.height * width {
            true => self.resized(width, scaled(self.height, width, self.width)),
            false => self.resized(scaled(self.width, height, self.height), height),
        }
    }

    /// A picture of this size, in which `next` has pushed `part` of `passing` out to the left.
    pub fn sliding(&self, passing: &Self, next: &Self, part: f32) -> Self {
        let (width, height) = (self.width, self.height);
        let pair = [passing, next].map(|picture| picture.resized(width, height));
        // In whole columns of the drawing, or the edges would blur.
        let shift = ((part * width as f32) as usize).min(width) & !1;
        Self::from_fn(width, height, |x, y| {
            pair[(x + shift) / width].at((x + shift) % width, y)
        })
    }

    /// Each new pixel is the mean of those that it covers.
    fn resized(&self, width: usize, height: usize) -> Self {
        let covered = |place: usize, new: usize, old: usize| -> Range<usize> {
            let start = place * old / new;
            start..((place + 1) * old / new).max(start + 1)
        };
        Self::from_fn(width, height, |x, y| {
            let across = covered(x, width, self.width);
            let down = covered(y, height, self.height);
            let count = across.len() * down.len();
            let mut sums = [0; 3];
            for row in down {
                for pixel in &self.pixels[row * self.width..][across.clone()] {
                    (0..3).for_each(|channel| sums[channel] += usize::from(pixel[channel]));
                }
            }
            sums.map(|sum| ((sum + count / 2) / count) as u8)
        })
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub(super) fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    pub(super) fn put(&mut self, x: i32, y: i32, colour: Rgb) {
        if (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y) {
            self.pixels[y as usize * self.width + x as usize] = colour;
        }
    }

    /// Writes `text` midway between the sides of `area`, with `baseline` counted from its top.
    pub(super) fn write(&mut self, text: &Lettering, area: Rect, baseline: i32, ink: Rgb) {
        let left = area.left + (area.width - text.width).div_euclid(2);
        for &(x, y) in &text.dots {
            self.put(left + x, area.top + baseline + y, ink);
        }
    }

    /// For a terminal without colour: light pixels are inked, and dark ones are left blank.
    pub(super) fn lines_in_ink(&self) -> Vec<Row> {
        let row = |y: usize| {
            let block = |x| block(self.at(x, y), self.at(x, (y + 1).min(self.height - 1)));
            line(
                Style::Plain,
                &(0..self.width).map(block).collect::<String>(),
            )
        };
        (0..self.height).step_by(2).map(row).collect()
    }

    pub(super) fn lines(&self) -> Vec<Row> {
        let row = |y: usize| {
            let below = |x| (y + 1 < self.height).then(|| self.at(x, y + 1));
            let pairs: Vec<_> = (0..self.width).map(|x| (self.at(x, y), below(x))).collect();
            let mut line = Row::default();
            for run in pairs.chunk_by(|a, b| a == b) {
                let (top, bottom) = run[0];
                let style = match bottom {
                    Some(bottom) => Style::Drawn(bottom, Some(top)),
                    None => Style::Cutout(top),
                };
                line.styled(style, &HALF_BLOCK.repeat(run.len()));
            }
            line
        };
        (0..self.height).step_by(2).map(row).collect()
    }
}

/// The character that shows two pixels without colour.
pub fn block(top: Rgb, bottom: Rgb) -> char {
    let is_light = |[red, green, blue]: Rgb| {
        3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1500
    };
    match (is_light(top), is_light(bottom)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_shape_fits_and_keeps_its_proportions() {
        for (size, fitted) in [
            ((384, 256), (24, 16)),
            ((77, 180), (7, 16)),
            ((4096, 1), (24, 1)),
            ((1, 4096), (1, 16)),
            ((1, 1), (16, 16)),
        ] {
            let bytes = vec![9; size.0 * size.1 * 3];
            let picture = Picture::from_rgb(size.0, size.1, &bytes).unwrap();
            let wanted = Picture::from_fn(fitted.0, fitted.1, |_, _| [9; 3]);
            assert_eq!(picture.fitted(24, 16), wanted, "{size:?}");
        }
        assert_eq!(Picture::from_rgb(0, 0, &[]), None);
        assert_eq!(Picture::from_rgb(2, 2, &[0; 4]), None);
    }
}
