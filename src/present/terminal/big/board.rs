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
            let mut fonts = Font::all().filter(|font| font.height() < area.height);
            fonts.find_map(|font| {
                let mut margins = (1..=font.stroke()).rev().take(2);
                margins.find_map(|margin| Self::in_font(font, margin, tiles, cells, area))
            })
        };
        largest(&all).or_else(|| largest(&shown))
    }

    /// `margin` is the room above and below a letter.
    fn in_font(
        font: Font,
        margin: i32,
        tiles: &Tiles,
        cells: &[String],
        area: Rect,
    ) -> Option<Self> {
        let gap = (font.stroke() + 1) / 2;
        let tile_width = font.width() + 2 * font.stroke();
        let most_across = (area.width - gap) / (tile_width + gap);
        if tiles.longest_word().max(1) as i32 > most_across {
            return None;
        }
        let (mut baseline, mut below) = (font.height() + margin, margin);
        for glyph in cells.iter().filter_map(|cell| font.glyph(cell)) {
            baseline = baseline.max(glyph.ascent() + 1);
            below = below.max(glyph.descent());
        }
        let tile_height = baseline + below;
        let rows = tiles.slotted_rows(most_across as usize);
        let (needed, most_down) = (rows.len() as i32, (area.height - gap) / (tile_height + gap));
        let length = |row: &Vec<Option<&Tile>>| {
            Some(row.iter().rposition(Option::is_some)? - row.iter().position(Option::is_some)? + 1)
        };
        let widest = rows.iter().filter_map(length).max().unwrap_or(1) as i32;
        // Blank tiles come in pairs, to keep the puzzle in the middle. A lone word has none.
        let padded = |least: i32, most: i32| match tiles.is_one_word() {
            true => least,
            false => least + (most - least).max(0) / 2 * 2,
        };
        (needed <= most_down).then_some(Self {
            font,
            area,
            tile_width,
            tile_height,
            baseline,
            gap,
            across: padded(widest, (area.width - gap - 2) / (tile_width + gap)),
            down: padded(needed, most_down.min(USUAL_ROWS)),
        })
    }

    pub fn letter_height(&self) -> i32 {
        self.font.height()
    }

    /// Draws the board after `step` steps of lighting its new tiles in turn and then turning them.
    pub fn draw(&self, canvas: &mut Canvas, tiles: &Tiles, step: usize) {
        let (pitch_x, pitch_y) = (self.tile_width + self.gap, self.tile_height + self.gap);
        let wall = (self.area).centre(
            self.across * pitch_x + self.gap,
            self.down * pitch_y + self.gap,
        );
        if wall.height + 2 <= self.area.height && wall.width + 2 <= self.area.width {
            canvas.fill(wall.inset(-1), RIM);
        }
        canvas.fill(wall, WALL);

        let rows = tiles.slotted_rows(self.across as usize);
        let blank_rows = (self.down as usize - rows.len()) / 2;
        let lit = if canvas.has_colour { BLUE } else { WHITE };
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
                        _ if step < turn => self.draw_hidden(canvas, place),
                        _ if step < new_tiles + turn => canvas.fill(place, lit),
                        _ => self.draw_tile(canvas, tile, place),
                    }
                }
                Some(tile) => self.draw_tile(canvas, tile, place),
            }
        }
    }

    /// Without colour there are no tiles, and a hidden letter is a line.
    fn draw_hidden(&self, canvas: &mut Canvas, place: Rect) {
        let mut line = place.centre(place.width - 2, place.height);
        let line = line
            .take_top(self.baseline + 1)
            .take_bottom(self.font.stroke());
        canvas.fill(if canvas.has_colour { place } else { line }, WHITE);
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: &Tile, place: Rect) {
        let (ink, paper) = match tile.face {
            Face::Hidden => return self.draw_hidden(canvas, place),
            _ if !canvas.has_colour => (WHITE, BLACK),
            Face::Given => (WHITE, paper(tile)),
            Face::Letter | Face::Fresh | Face::Missed | Face::Typed => (BLACK, paper(tile)),
        };
        canvas.fill(place, paper);
        match (self.font.glyph(&tile.text)).filter(|glyph| glyph.width <= place.width + self.gap) {
            Some(glyph) => canvas.picture.write(&glyph, place, self.baseline, ink),
            None => canvas.text(&tile.text, place, ink, paper),
        }
    }
}
