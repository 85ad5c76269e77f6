//! The puzzle as a wall of tiles, with letters several rows high.

use super::canvas::{BLUE, Canvas};
use crate::engine::Language;
use crate::present::Rgb;
use crate::present::terminal::font::Font;
use crate::present::terminal::picture::{BLACK, Rect, WHITE};
use crate::present::terminal::tiles::{BLANK, Face, Tile, Tiles, paper};

const WALL: Rgb = [0, 95, 95];
const RIM: Rgb = [0, 175, 255];
/// The rows of the board on television. Spare ones are filled with blank tiles.
const USUAL_ROWS: i32 = 4;

/// The sizes of a board that fits its area.
pub struct Grid {
    font: Font,
    area: Rect,
    tile_width: i32,
    tile_height: i32,
    baseline: i32,
    gap: i32,
    across: i32,
    down: i32,
}

impl Grid {
    /// With the largest letters that keep every word whole. Tiles leave room for all of the
    /// language's accents if they can, so that the board does not shift when one is revealed.
    pub fn fitting(tiles: &Tiles, language: Language, area: Rect) -> Option<Self> {
        let mut shown: Vec<String> = tiles.shown().map(str::to_owned).collect();
        shown.sort_unstable();
        shown.dedup();
        let alphabet = language.letters().map(|letter| letter.to_string());
        let all: Vec<String> = alphabet.chain(shown.clone()).collect();
        let largest = |cells: &[String]| {
            let fonts = Font::all().filter(|font| font.height() < area.height);
            let mut grids = fonts.filter_map(|font| Self::in_font(font, tiles, cells, area));
            let largest = grids.next()?;
            // Slightly shorter letters are worth it for a board that looks like the show's.
            let is_better = |next: &Self| {
                next.tile_width == largest.tile_width && largest.down < 3 && next.down >= 3
            };
            Some(grids.next().filter(is_better).unwrap_or(largest))
        };
        largest(&all).or_else(|| largest(&shown))
    }

    fn in_font(font: Font, tiles: &Tiles, cells: &[String], area: Rect) -> Option<Self> {
        let (margin, gap) = (font.stroke(), (font.stroke() + 1) / 2);
        let tile_width = font.width() + 2 * margin;
        let across = (area.width - gap) / (tile_width + gap);
        if tiles.longest_word() as i32 > across {
            return None;
        }
        let (mut baseline, mut below) = (font.height() + margin, margin);
        for glyph in cells.iter().filter_map(|cell| font.glyph(cell)) {
            baseline = baseline.max(glyph.ascent() + 1);
            below = below.max(glyph.descent());
        }
        let tile_height = baseline + below;
        let needed = tiles.slotted_rows(across.max(1) as usize).len() as i32;
        let most = (area.height - gap) / (tile_height + gap);
        let down = most.min(USUAL_ROWS).max(needed);
        // One row looks best with as many blank rows above it as below.
        let down = if tiles.is_one_word() && down == 2 {
            1
        } else {
            down
        };
        let down = down - i32::from(needed == 1 && down == USUAL_ROWS);
        (needed <= most).then_some(Self {
            font,
            area,
            tile_width,
            tile_height,
            baseline,
            gap,
            across,
            down,
        })
    }

    /// Draws the board after `step` steps of lighting its new tiles in turn and then turning them.
    pub fn draw(&self, canvas: &mut Canvas, tiles: &Tiles, step: usize) {
        let (pitch_x, pitch_y) = (self.tile_width + self.gap, self.tile_height + self.gap);
        let wall = (self.area).centre(
            self.across * pitch_x + self.gap,
            self.down * pitch_y + self.gap,
        );
        if wall.height + 2 <= self.area.height {
            canvas.fill(wall.inset(-1), RIM);
        }
        canvas.fill(wall, WALL);

        let rows = tiles.slotted_rows(self.across as usize);
        let blank_rows = (self.down as usize - rows.len()) / 2;
        let (new_tiles, mut turn) = (tiles.newly_shown(), 0);
        for (y, x) in (0..self.down).flat_map(|y| (0..self.across).map(move |x| (y, x))) {
            let (left, top) = (
                wall.left + self.gap + x * pitch_x,
                wall.top + self.gap + y * pitch_y,
            );
            let place = Rect::new(left, top, self.tile_width, self.tile_height);
            let row = (y as usize)
                .checked_sub(blank_rows)
                .and_then(|y| rows.get(y));
            match row.and_then(|row| row[x as usize]) {
                None => canvas.fill(place, BLANK),
                Some(tile) if tile.face.is_new() => {
                    turn += 1;
                    match step {
                        _ if step < turn => canvas.fill(place, WHITE),
                        _ if step < new_tiles + turn => canvas.fill(place, BLUE),
                        _ => self.draw_tile(canvas, tile, place),
                    }
                }
                Some(tile) => self.draw_tile(canvas, tile, place),
            }
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: &Tile, place: Rect) {
        let ink = match tile.face {
            Face::Hidden => return canvas.fill(place, WHITE),
            Face::Given => WHITE,
            Face::Letter | Face::Fresh | Face::Missed => BLACK,
        };
        canvas.fill(place, paper(tile));
        match (self.font.glyph(&tile.text)).filter(|glyph| glyph.width <= place.width + self.gap) {
            Some(glyph) => canvas.picture.write(&glyph, place, self.baseline, ink),
            None => canvas.text(&tile.text, place, ink, paper(tile)),
        }
    }
}
