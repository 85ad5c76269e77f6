//! The puzzle, as a board.

use super::layout::{Row, columns, filled, flanked, flow, framed, line, spaces, width};
use super::picture::{BLACK, GOLD, HALF_BLOCK, WHITE};
use crate::engine::{Letter, Pattern};
use crate::present::{Rgb, Style};

/// Heavier and longer than any hyphen or dash that a puzzle has.
const HIDDEN: &str = "━";
/// Ends a row whose word goes on in the next.
const GOES_ON: &str = "→";
/// The columns of a tile, and of one with the gap after it.
const TILE: usize = 3;
const PITCH: usize = TILE + 1;

const FRAME: Rgb = [0, 95, 95];
pub const BLANK: Rgb = [0, 135, 95];
const GREY: Rgb = [138, 138, 138];
const SKY: Rgb = [175, 215, 255];
const PINK: Rgb = [255, 175, 175];

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Tall,
    Flat,
    /// No tiles: letters with a space between.
    Compact,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Hidden,
    Letter,
    Fresh,
    /// Shown because the round was lost.
    Missed,
    /// It showed from the start.
    Given,
    /// It is hidden, and this is what a player has typed for it so far.
    Typed,
}

impl Face {
    pub fn is_new(self) -> bool {
        matches!(self, Self::Fresh | Self::Missed)
    }
}

#[derive(Clone)]
pub struct Tile {
    pub text: String,
    pub face: Face,
}

pub struct Tiles {
    words: Vec<Vec<Tile>>,
}

impl Tiles {
    /// Marks the cells that were hidden `before`. A player found them, unless the round was `lost`.
    pub fn new(pattern: &Pattern, before: Option<&Pattern>, lost: bool) -> Self {
        let was_hidden: Vec<bool> = (before.unwrap_or(pattern).cells())
            .map(|cell| cell.is_none())
            .collect();
        let is_fresh = |place| was_hidden.get(place) == Some(&true);
        let language = pattern.language();
        let cell = |(place, shown): (usize, Option<&str>)| Tile {
            text: language.capitals(shown.unwrap_or(HIDDEN)),
            face: match shown {
                None => Face::Hidden,
                Some(_) if is_fresh(place) && lost => Face::Missed,
                Some(_) if is_fresh(place) => Face::Fresh,
                Some(text) if language.letter_of_cell(text).is_some() => Face::Letter,
                Some(_) => Face::Given,
            },
        };
        let cells: Vec<Tile> = pattern.cells().enumerate().map(cell).collect();
        let words = cells.split(|cell| cell.text == " ");
        Self {
            words: words.filter(|w| !w.is_empty()).map(<[_]>::to_vec).collect(),
        }
    }

    /// Puts `letters` into the hidden tiles, in order.
    pub fn with_typed(mut self, letters: &[Letter]) -> Self {
        let blanks = self
            .words
            .iter_mut()
            .flatten()
            .filter(|tile| tile.face == Face::Hidden);
        for (tile, letter) in blanks.zip(letters) {
            (tile.text, tile.face) = (letter.to_string(), Face::Typed);
        }
        self
    }

    /// The text of every tile that is not hidden.
    pub fn shown(&self) -> impl Iterator<Item = &str> {
        let tiles = self.words.iter().flatten();
        tiles
            .filter(|tile| tile.face != Face::Hidden)
            .map(|tile| tile.text.as_str())
    }

    pub fn newly_shown(&self) -> usize {
        self.words
            .iter()
            .flatten()
            .filter(|tile| tile.face.is_new())
            .count()
    }

    pub fn is_one_word(&self) -> bool {
        self.words.len() == 1
    }

    pub fn longest_word(&self) -> usize {
        self.words.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// In colour. It is compact, whatever was asked, if tiles would break a word.
    pub fn in_colour(&self, size: Size, room: usize) -> Vec<Row> {
        let slots = room.saturating_sub(1) / PITCH;
        let fits = |word: &Vec<Tile>| {
            word.len() <= slots && word.iter().all(|cell| columns(&cell.text) <= TILE)
        };
        if size == Size::Compact || !self.words.iter().all(fits) {
            let rows = self.spaced_rows(room.saturating_sub(2), |cell| match cell.face {
                Face::Fresh | Face::Missed => line(lettering(cell), &cell.text),
                _ => line(Style::Lettered(WHITE, FRAME), &cell.text),
            });
            let rows = rows.iter().map(|row| on_frame(row, room));
            return edged(rows.collect(), room);
        }
        let rows = self.slotted_rows(slots);
        let strip = |row: &[Option<&Tile>], tile: &dyn Fn(Option<&Tile>) -> Row| {
            let tiles = flow(row.iter().map(|&slot| tile(slot)), " ", room);
            on_frame(&tiles[0], room)
        };
        let half_tile = HALF_BLOCK.repeat(TILE);
        let half = |row: &[Option<&Tile>], upper: bool| {
            strip(row, &|slot| {
                let (ink, paper) = (slot.map_or(BLANK, paper), FRAME);
                let (ink, paper) = if upper { (ink, paper) } else { (paper, ink) };
                line(Style::Drawn(ink, Some(paper)), &half_tile)
            })
        };
        let mut lines = Vec::new();
        for row in &rows {
            let faces = strip(row, &face);
            match size {
                Size::Tall => lines.extend([half(row, true), faces, half(row, false)]),
                _ if lines.is_empty() => lines.push(faces),
                _ => lines.extend([on_frame(&Row::default(), room), faces]),
            }
        }
        match size {
            Size::Tall => lines,
            _ => edged(lines, room),
        }
    }

    /// Without colour: in a frame, with a caret under each letter just revealed.
    pub fn in_ink(&self, room: usize) -> Vec<Row> {
        let inside = room.saturating_sub(2);
        let letters = self.spaced_rows(inside, |cell| match cell.face {
            Face::Fresh | Face::Missed => line(Style::Lit, &cell.text),
            _ => line(Style::Plain, &cell.text),
        });
        let edge = |inner: &Row, pieces| framed(inner, inside, Style::Plain, pieces);
        let mut lines = vec![edge(&Row::default(), ["╭", "─", "╮"])];
        for (number, row) in letters.iter().enumerate() {
            let under @ [_, filler, _] = match number + 1 == letters.len() {
                true => ["╰", "─", "╯"],
                false => ["│", " ", "│"],
            };
            let mark = |(style, text)| {
                if style == Style::Lit { "^" } else { filler }.repeat(columns(text))
            };
            let carets = line(Style::Plain, &row.spans().map(mark).collect::<String>());
            lines.push(edge(row, ["│", " ", "│"]));
            lines.push(edge(&carets, under));
        }
        lines
    }

    /// Rows of `slots` places each, with the words in the middle. No word may be longer.
    pub fn slotted_rows(&self, slots: usize) -> Vec<Vec<Option<&Tile>>> {
        let lengths: Vec<usize> = self.words.iter().map(Vec::len).collect();
        let mut words = self.words.iter();
        let row = |count| {
            let mut row = Vec::new();
            for word in words.by_ref().take(count) {
                row.extend(word.iter().map(Some).chain([None]));
            }
            row.pop();
            let margin = (slots - row.len()) / 2;
            row.resize(slots, None);
            row.rotate_right(margin);
            row
        };
        balance(&lengths, 1, slots).into_iter().map(row).collect()
    }

    /// Rows with a space between letters and three between words.
    fn spaced_rows(&self, room: usize, draw: impl Fn(&Tile) -> Row) -> Vec<Row> {
        const GAP: &str = "   ";
        let mut pieces = Vec::new();
        for word in &self.words {
            let mut parts = flow(word.iter().map(&draw), " ", room);
            if parts.len() > 1 {
                parts = flow(word.iter().map(&draw), " ", room.saturating_sub(2));
                for part in parts.iter_mut().rev().skip(1) {
                    part.plain(" ").plain(GOES_ON);
                }
            }
            pieces.append(&mut parts);
        }
        let widths: Vec<usize> = pieces.iter().map(width).collect();
        let mut pieces = pieces.into_iter();
        let row = |count| flow(pieces.by_ref().take(count), GAP, room);
        let counts = balance(&widths, GAP.len(), room);
        counts.into_iter().flat_map(row).collect()
    }
}

/// How many words go on each row: the fewest rows, and those as even as they can be.
fn balance(widths: &[usize], gap: usize, room: usize) -> Vec<usize> {
    let fill = |limit: usize| {
        let (mut counts, mut used) = (Vec::new(), 0);
        for &width in widths {
            match counts.last_mut() {
                Some(count) if used + gap + width <= limit => {
                    *count += 1;
                    used += gap + width;
                }
                _ => {
                    counts.push(1);
                    used = width;
                }
            }
        }
        counts
    };
    let fewest = fill(room);
    let mut narrower = (0..room).map(fill);
    (narrower.find(|counts| counts.len() == fewest.len())).unwrap_or(fewest)
}

pub fn paper(cell: &Tile) -> Rgb {
    match cell.face {
        Face::Hidden | Face::Letter => WHITE,
        Face::Fresh => GOLD,
        Face::Missed => PINK,
        Face::Given => BLANK,
        Face::Typed => SKY,
    }
}

fn lettering(cell: &Tile) -> Style {
    let ink = match cell.face {
        Face::Hidden => GREY,
        Face::Given => WHITE,
        _ => BLACK,
    };
    Style::Lettered(ink, paper(cell))
}

fn face(slot: Option<&Tile>) -> Row {
    let Some(cell) = slot else {
        return line(Style::Lettered(WHITE, BLANK), &spaces(TILE));
    };
    let style = lettering(cell);
    flanked(&line(style, &cell.text), TILE, style, " ")
}

fn on_frame(row: &Row, room: usize) -> Row {
    let style = Style::Lettered(WHITE, FRAME);
    flanked(&filled(row, style), room, style, " ")
}

fn edged(rows: Vec<Row>, room: usize) -> Vec<Row> {
    let edge = |style| vec![line(style, &HALF_BLOCK.repeat(room))];
    [
        edge(Style::Drawn(FRAME, None)),
        rows,
        edge(Style::Cutout(FRAME)),
    ]
    .concat()
}
