//! Arranges the big table in the window.
//!
//! From the top: the title, the board, its captions, the letters, and a band with the players and
//! the pictures. Under them are the dialogue, the prompt, and a spare row so that Enter cannot scroll.

use super::board::Grid;
use super::canvas::{BACKDROP, Canvas, TEXT_HEIGHT};
use super::captions::Caption;
use super::headline::confetti;
use super::state::BigTable;
use super::wheel::Spin;
use super::{alphabet, band, categories, podiums, stakes};
use crate::present::terminal::layout::Row;
use crate::present::terminal::picture::{DRAWING_HEIGHT, GOLD, Rect};
use crate::present::terminal::table::Table;
use crate::present::terminal::tiles::{Size, Tiles};
use crate::present::terminal::window::Window;

const FEWEST_COLUMNS: usize = 60;
const FEWEST_ROWS: usize = 20;
/// The prompt and the spare row.
const TYPING_ROWS: usize = 2;
/// The rest of the table shrinks to give the board's letters a tenth of the height.
const LETTERS_IN_HEIGHT: i32 = 10;

#[derive(Clone, Copy)]
pub enum Moment<'a> {
    Still,
    /// After this many steps of lighting and turning the new letters.
    Revealing(usize),
    /// The headline covers the board.
    Announcing,
    /// This part of the way through the winner's confetti.
    Celebrating(f32),
    Spinning(Spin<'a>),
}

/// Every row above the prompt, or `None` if the window is too small.
pub fn frame(big: &BigTable, moment: Moment<'_>, window: Window) -> Option<Vec<Row>> {
    if window.columns < FEWEST_COLUMNS || window.rows < FEWEST_ROWS {
        return None;
    }
    let (table, window) = (&big.table, window.capped());
    let usual = if window.rows >= 36 { 3 } else { 2 };
    let mut dialogue = big.dialogue_rows(window.columns - 1, usual);
    let dialogue_rows = dialogue.len().max(usual);
    let height = (window.rows.checked_sub(TYPING_ROWS + dialogue_rows)).filter(|&rows| rows > 0)?;

    let mut canvas = Canvas::new(window.columns, height, window.colour);
    let mut area = Rect::new(0, 0, window.columns as i32, 2 * height as i32);
    let title = area.take_top(TEXT_HEIGHT);
    canvas.text(&table.title(), title, GOLD, BACKDROP);
    if let Moment::Spinning(spin) = moment {
        spin.draw(&mut canvas, &big.mover(), area);
    } else {
        Plan::best(table, area, window)?.draw(&mut canvas, big, moment);
        if table.result.is_none() {
            stakes::draw(&mut canvas, table, title);
        }
    }

    // The words must not run ahead of the picture.
    let is_early = match moment {
        Moment::Revealing(_) => true,
        Moment::Announcing => table.is_lost(),
        Moment::Spinning(spin) => !spin.has_stopped,
        Moment::Still | Moment::Celebrating(_) => false,
    };
    if is_early {
        dialogue.clear();
    }
    let mut rows = canvas.rows();
    rows.resize(height + dialogue_rows - dialogue.len(), Row::default());
    rows.append(&mut dialogue);
    Some(rows)
}

/// The heights in pixels of the parts that give way when the board needs their room.
#[derive(Clone, Copy)]
struct Heights {
    /// Of the letters, and of each caption.
    line: i32,
    band: i32,
}

impl Heights {
    /// Those that suit a window, the most generous first.
    fn choices(table: &Table, area: Rect) -> Vec<Self> {
        let line = match (area.width, area.height) {
            (170.., 90..) => 10,
            (120.., 64..) => 8,
            _ => TEXT_HEIGHT,
        };
        let has_players = !table.players().is_empty();
        let low = if has_players { podiums::LOW } else { 0 };
        let bands = match (table.lives(), area.height) {
            (Some(_), height) => [height / 36, height / 60, 1].map(|n| n.max(1) * DRAWING_HEIGHT),
            (None, _) if !has_players => [0; 3],
            (None, 90..) => [podiums::TALLEST, podiums::TALL, podiums::MEDIUM],
            (None, 72..) => [podiums::TALL, podiums::MEDIUM, podiums::MEDIUM],
            (None, 48..) => [podiums::MEDIUM; 3],
            (None, _) => [low; 3],
        };
        let lean = [bands[2], low].map(|band| (TEXT_HEIGHT, band));
        let all = bands.map(|band| (line, band)).into_iter().chain(lean);
        all.map(|(line, band)| Self { line, band }).collect()
    }
}

/// What is in the middle of the table.
enum Centre {
    Large(Grid),
    /// The scrolling look's tiles, for a puzzle that is too long for large ones.
    Ordinary(Vec<Row>),
    Categories,
}

/// Where each part of the table goes.
struct Areas {
    whole: Rect,
    above_band: Rect,
    board: Rect,
    captions: Vec<(Caption, Rect)>,
    letters: Rect,
    band: Rect,
}

impl Areas {
    fn new(table: &Table, whole: Rect, heights: Heights) -> Self {
        let mut board = whole;
        let band = board.take_bottom(heights.band);
        let above_band = board;
        let accents = alphabet::room_for_accents(table.view.pattern.language(), heights.line);
        let letters = board.take_bottom(heights.line + accents);
        let captions = Caption::all(table, whole.width, heights.line);
        let place = |caption: Caption| {
            let area = board.take_bottom(caption.height());
            (caption, area)
        };
        let captions = captions.into_iter().rev().map(place).collect();
        Self {
            whole,
            above_band,
            board,
            captions,
            letters,
            band,
        }
    }
}

struct Plan {
    areas: Areas,
    centre: Centre,
    tiles: Tiles,
}

impl Plan {
    /// Large letters matter most, then the pictures. `help` may take even the players' room.
    fn best(table: &Table, whole: Rect, window: Window) -> Option<Self> {
        let (view, tiles) = (&table.view, table.tiles());
        let choices = Heights::choices(table, whole);
        let areas = |&heights: &Heights| Areas::new(table, whole, heights);
        let bare = Heights {
            line: TEXT_HEIGHT,
            band: 0,
        };
        let mut all = choices.iter().chain([&bare]).map(areas);
        let large = |smallest: i32| {
            choices.iter().map(areas).find_map(|areas| {
                let grid = Grid::fitting(&tiles, view.pattern.language(), areas.board)?;
                (grid.letter_height() >= smallest).then_some((areas, Centre::Large(grid)))
            })
        };
        let (areas, centre) = match table.categories() {
            categories @ [_, ..] => {
                let needed = TEXT_HEIGHT * categories.len() as i32;
                let areas = all.find(|areas| areas.board.height >= needed)?;
                (areas, Centre::Categories)
            }
            [] => large(whole.height / LETTERS_IN_HEIGHT)
                .or_else(|| large(0))
                .or_else(|| {
                    all.find_map(|areas| {
                        let rows = ordinary(&tiles, areas.board, window)?;
                        Some((areas, Centre::Ordinary(rows)))
                    })
                })?,
        };
        Some(Self {
            areas,
            centre,
            tiles,
        })
    }

    fn draw(self, canvas: &mut Canvas, big: &BigTable, moment: Moment<'_>) {
        let (areas, table) = (self.areas, &big.table);
        let step = match moment {
            Moment::Revealing(step) => Some(step),
            Moment::Announcing if table.is_lost() => Some(0),
            _ => None,
        };
        band::draw(canvas, big, big.players(step.is_some()), areas.band);
        match &self.centre {
            Centre::Large(grid) => grid.draw(canvas, &self.tiles, step.unwrap_or(usize::MAX)),
            Centre::Ordinary(rows) => canvas.paste_rows(rows, areas.board),
            Centre::Categories => return categories::draw(canvas, &table.view, areas.above_band),
        }
        for (caption, area) in &areas.captions {
            caption.draw(canvas, *area);
        }
        match big.banner() {
            Some(_) if table.result.is_some() && !matches!(moment, Moment::Still) => {}
            Some((text, ink)) => canvas.label(&text, areas.letters, ink, BACKDROP),
            None => alphabet::draw(canvas, table, areas.letters),
        }
        let headline = match moment {
            Moment::Announcing => big.headline.clone(),
            Moment::Celebrating(part) => {
                confetti(canvas, areas.whole, part);
                big.champion()
            }
            Moment::Still if table.opened_prize().is_some() => big.headline.clone(),
            _ => None,
        };
        if let Some(headline) = headline {
            headline.draw(canvas, areas.above_band);
        }
    }
}

/// The largest of the scrolling look's boards that fits `area`.
fn ordinary(tiles: &Tiles, area: Rect, window: Window) -> Option<Vec<Row>> {
    let room = usize::try_from(area.height / 2).ok()?;
    let board = |size| match window.colour {
        true => tiles.in_colour(size, window.columns),
        false => tiles.in_ink(window.columns),
    };
    let mut boards = [Size::Tall, Size::Flat, Size::Compact]
        .into_iter()
        .map(board);
    boards.find(|board| board.len() <= room)
}
