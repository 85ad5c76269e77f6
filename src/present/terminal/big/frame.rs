//! Arranges the big table in the window.
//!
//! From the top: the title, the board, its captions, the letters, and a band with the players and
//! the pictures. Under them are the dialogue, the prompt, and a spare row so that Enter cannot scroll.

use super::board::Grid;
use super::canvas::{BACKDROP, BLUE, Canvas};
use super::state::BigTable;
use super::{podiums, strips, wheel};
use crate::engine::{Detail, Turn, Wheel};
use crate::present::terminal::layout::{Row, line, wrap};
use crate::present::terminal::picture::{GOLD, Picture, Rect, WHITE};
use crate::present::terminal::scene::figure;
use crate::present::terminal::seats::{self, PlayerBox};
use crate::present::terminal::tiles::Size;
use crate::present::terminal::window::Window;
use crate::present::{Style, words};

const FEWEST_COLUMNS: usize = 60;
const FEWEST_ROWS: usize = 20;
/// The prompt and the spare row.
const TYPING_ROWS: usize = 2;
/// The height of a podium with ordinary text, in pixels.
const LOW_BAND: i32 = 6;
/// The height of a picture, in pixels.
const PICTURE: i32 = 16;

#[derive(Clone, Copy)]
pub enum Moment<'a> {
    Still,
    /// After this many steps of lighting and turning the new letters.
    Revealing(usize),
    /// The camera is on the wheel, with `place` under its pointer.
    Spinning {
        wheel: &'a Wheel,
        place: f32,
        picture: Option<&'a Picture>,
        has_stopped: bool,
    },
}

/// Every row above the prompt, or `None` if the window is too small.
pub fn frame(table: &BigTable, moment: Moment<'_>, window: Window) -> Option<Vec<Row>> {
    if window.columns < FEWEST_COLUMNS || window.rows < FEWEST_ROWS {
        return None;
    }
    let usual = if window.rows >= 36 { 3 } else { 2 };
    let mut dialogue = table.dialogue_rows(window.columns - 1, usual);
    let dialogue_rows = dialogue.len().max(usual);
    let height = (window.rows.checked_sub(TYPING_ROWS + dialogue_rows)).filter(|&rows| rows > 0)?;
    let painter = Painter {
        table,
        window,
        height,
    };
    let (mut rows, is_told) = match moment {
        Moment::Still => (painter.whole(usize::MAX)?, true),
        Moment::Revealing(step) => (painter.whole(step)?, false),
        Moment::Spinning {
            wheel,
            place,
            picture,
            has_stopped,
        } => (painter.spin(wheel, place, picture), has_stopped),
    };
    dialogue.retain(|_| is_told);
    rows.resize(height + dialogue_rows - dialogue.len(), Row::default());
    rows.append(&mut dialogue);
    Some(rows)
}

struct Painter<'a> {
    table: &'a BigTable,
    window: Window,
    /// In rows.
    height: usize,
}

/// The heights in pixels of the parts that give way when the board needs their room.
#[derive(Clone, Copy)]
struct Heights {
    strip: i32,
    band: i32,
}

impl Painter<'_> {
    /// A new canvas with the title on it, and the area under the title.
    fn titled(&self, shows_state: bool) -> (Canvas, Rect) {
        let mut canvas = Canvas::new(self.window.columns, self.height);
        let mut area = Rect::new(0, 0, self.window.columns as i32, 2 * self.height as i32);
        strips::title(&mut canvas, &self.table.view, shows_state, area.take_top(2));
        (canvas, area)
    }

    fn spin(&self, wheel: &Wheel, place: f32, picture: Option<&Picture>) -> Vec<Row> {
        let (mut canvas, area) = self.titled(false);
        let size = area.height.min(area.width * 3 / 5);
        let beside = (area.width - size - 6).min(size * 3 / 4).max(24);
        let mut both = area.centre(size + 4 + beside, area.height);
        wheel::draw(&mut canvas, wheel, place, both.take_left(size));
        both.take_left(4);
        match picture {
            Some(picture) => canvas.paste(picture, both),
            None => canvas.text(
                &words::space(wheel.space(place.round() as usize)),
                both,
                WHITE,
                BACKDROP,
            ),
        }
        canvas.rows(self.window.colour)
    }

    /// Large letters matter most, then the pictures. A very long puzzle gets ordinary tiles, and
    /// `help` may take the players' room.
    fn whole(&self, step: usize) -> Option<Vec<Row>> {
        let (view, pixels) = (&self.table.view, 2 * self.height as i32);
        let has_players = !self.players().is_empty();
        let low = if has_players { LOW_BAND } else { 0 };
        let band = match figure(view, self.table.figure, true) {
            Some(_) => PICTURE * (pixels / 44).max(1),
            None if has_players && pixels >= 80 => (pixels / 9 * 2).min(32) & !1,
            None if has_players && pixels >= 56 => 12,
            None => low,
        };
        let strip = if pixels >= 76 && self.window.columns >= 130 {
            8
        } else {
            2
        };
        let full = Heights { strip, band };
        let lean = Heights {
            strip: 2,
            band: low,
        };
        let bare = Heights { strip: 2, band: 0 };
        let forms = [
            (full, true),
            (lean, true),
            (full, false),
            (lean, false),
            (bare, false),
        ];
        (forms.into_iter()).find_map(|(heights, is_large)| self.arranged(heights, is_large, step))
    }

    fn arranged(&self, heights: Heights, is_large: bool, step: usize) -> Option<Vec<Row>> {
        let (view, tiles) = (&self.table.view, self.table.tiles());
        let (mut canvas, mut area) = self.titled(self.table.result.is_none());
        self.band(&mut canvas, area.take_bottom(heights.band));
        if heights.strip > 2 {
            area.take_bottom(2);
        }
        if let (Turn::Choose, Detail::Bonus { categories, .. }, None) =
            (view.turn, &view.detail, &self.table.result)
        {
            strips::categories(&mut canvas, categories, area);
            return (area.height >= 2 * categories.len() as i32)
                .then(|| canvas.rows(self.window.colour));
        }
        self.strip(&mut canvas, area.take_bottom(heights.strip));
        self.captions(&mut canvas, &mut area, heights.strip);
        if is_large {
            Grid::fitting(&tiles, view.pattern.language(), area)?.draw(&mut canvas, &tiles, step);
            return Some(canvas.rows(self.window.colour));
        }
        let (room, width) = (usize::try_from(area.height / 2).ok()?, self.window.columns);
        let mut boards = [Size::Tall, Size::Flat, Size::Compact]
            .into_iter()
            .map(|size| match self.window.colour {
                true => tiles.in_colour(size, width),
                false => tiles.in_ink(width),
            });
        let board = boards.find(|board| board.len() <= room)?;
        let (mut rows, top) = (
            canvas.rows(self.window.colour),
            1 + (room - board.len()) / 2,
        );
        rows.splice(top..top + board.len(), board);
        Some(rows)
    }

    /// Draws the category, the clue and Hangman's wrong answers at the bottom of `area`, which shrinks.
    fn captions(&self, canvas: &mut Canvas, area: &mut Rect, strip: i32) {
        let view = &self.table.view;
        if matches!(view.detail, Detail::Hangman(_)) && !view.wrong_answers.is_empty() {
            let latest_first: Vec<&str> = view
                .wrong_answers
                .iter()
                .rev()
                .map(String::as_str)
                .collect();
            let text = format!("Wrong answers: {}", latest_first.join(", "));
            canvas.text(&text, area.take_bottom(2), [255, 135, 135], BACKDROP);
        }
        if let Some(clue) = &view.clue {
            let text = format!("Clue: {clue}");
            let rows = wrap(&line(Style::Plain, &text), self.window.columns - 2);
            for row in rows.iter().rev() {
                let height = if rows.len() == 1 { strip } else { 2 };
                canvas.label(row.text(), area.take_bottom(height), WHITE, BACKDROP);
            }
        }
        if let Some(category) = &view.category {
            let bar = area.take_bottom(strip);
            let bar = bar.centre(bar.width * 3 / 4, bar.height);
            canvas.fill(bar, BLUE);
            canvas.label(category, bar, WHITE, BLUE);
        }
    }

    /// The letters, or in their place the result or what a toss-up is for.
    fn strip(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.table.view;
        match &self.table.result {
            Some(result) => canvas.label(&result.banner, area, GOLD, BACKDROP),
            None if view.segment.is_toss_up() => {
                let text = match view.player() {
                    Some(player) => format!("{} buzzed in!", player.name),
                    None => "Buzz in when you know it".to_owned(),
                };
                canvas.label(&text, area, WHITE, BACKDROP);
            }
            None => strips::letters(canvas, view, self.window.colour, area),
        }
    }

    fn band(&self, canvas: &mut Canvas, mut area: Rect) {
        let (table, players) = (self.table, self.players());
        let picture_width = area.height / PICTURE * 24 + 4;
        let figure = figure(&table.view, table.figure, self.window.colour);
        if let (Some(figure), Detail::Hangman(tally), PICTURE..) =
            (figure, &table.view.detail, area.height)
        {
            area = area.centre(area.width.min(picture_width + 4 * area.height), area.height);
            canvas.paste(&figure, area.take_left(picture_width));
            if players.is_empty() {
                strips::lives(canvas, *tally, area);
            }
            area = area.centre(area.width, area.height.min(24));
        } else if let (Some((wheel, position)), PICTURE.., None) =
            (table.view.detail.wheel(), area.height, &table.result)
            && area.width >= 2 * picture_width + 24 * players.len() as i32
        {
            wheel::draw(
                canvas,
                wheel,
                position as f32,
                area.take_left(picture_width.max(area.height)),
            );
            let beside = area.take_left(picture_width - 2);
            if let Some(picture) = &table.picture {
                canvas.paste(picture, beside);
            }
        }
        if area.height > 0 {
            podiums::draw(canvas, &players, area);
        }
    }

    fn players(&self) -> Vec<PlayerBox> {
        match &self.table.result {
            Some(result) => seats::standings(&self.table.view, &result.winners),
            None => seats::in_play(&self.table.view, &self.table.keys),
        }
    }
}
