//! A whole table, in the largest form that fits the window.

use super::layout::{Line, beside, centred, cut, flanked, line, width, wrap};
use super::picture::Picture;
use super::table::{Props, Table};
use super::tiles::{Size, Tiles};
use super::{WIDEST_STAGE, Window, gallows, panel, seats};
use crate::engine::Tally;
use crate::present::plain::events::labelled;
use crate::present::{Page, Style, words};

const PICTURE_COLUMNS: usize = 24;
const PICTURE_GAP: usize = 2;
/// The least that is any use beside a picture.
const NARROWEST_PANEL: usize = 12;
pub const NARROWEST_WITH_PICTURE: usize = PICTURE_COLUMNS + PICTURE_GAP + NARROWEST_PANEL;

pub struct Scene<'a> {
    pub table: &'a Table,
    pub board: Tiles,
    /// Of the wheel's current space.
    pub picture: Option<&'a Picture>,
    pub window: Window,
}

impl Scene<'_> {
    /// Everything, for a round in play.
    pub fn whole(&self) -> Vec<Line> {
        let seats = seats::boxes(&self.table.seats, self.window.stage());
        let with = |picture: &[Line], gap, size| {
            let (band, gap) = (self.band(picture), vec![Line::default(); gap]);
            [self.title(), seats.clone(), band, gap, self.puzzle(size)].concat()
        };
        let picture = self.picture();
        let gap = usize::from(self.window.colour);
        let forms = [
            (gap, Size::Tall),
            (0, Size::Tall),
            (0, Size::Flat),
            (0, Size::Compact),
        ];
        let mut drawings = forms
            .into_iter()
            .map(|(gap, size)| with(&picture, gap, size));
        let fitting = drawings.find(|lines| lines.len() + self.dialogue_rows() <= self.window.rows);
        fitting.unwrap_or_else(|| with(&[], 0, Size::Compact))
    }

    /// The title and the board alone.
    pub fn bare(&self) -> Vec<Line> {
        let tall = self.puzzle(Size::Tall);
        match tall.len() <= self.window.rows / 2 {
            true => [self.title(), tall].concat(),
            false => [self.title(), self.puzzle(Size::Compact)].concat(),
        }
    }

    /// The rows to leave under the table, for what happened and the prompt.
    fn dialogue_rows(&self) -> usize {
        let wraps = self.window.columns < WIDEST_STAGE;
        3 + usize::from(wraps || self.table.props == Props::TossUp)
    }

    fn title(&self) -> Vec<Line> {
        let title = words::title(self.table.segment, self.table.rounds);
        let room = self.window.stage();
        let title = line(Style::Heading, &cut(&format!(" {title} "), room));
        vec![flanked(&title, room, Style::Dim, "─")]
    }

    fn picture(&self) -> Vec<Line> {
        // A tall picture may have the rows that a tall window has to spare.
        let rows = self.window.rows.saturating_sub(18).clamp(8, 16);
        match (&self.table.props, self.picture) {
            _ if self.window.columns < NARROWEST_WITH_PICTURE => Vec::new(),
            (Props::Wheel { .. }, Some(picture)) => {
                picture.fitted(PICTURE_COLUMNS, 2 * rows).lines()
            }
            (
                &Props::Hangman(Tally {
                    wrong,
                    lives: Some(lives),
                    ..
                }),
                _,
            ) => match self.window.colour {
                true => gallows::in_colour(wrong, lives).lines(),
                false => gallows::in_ink(wrong, lives),
            },
            _ => Vec::new(),
        }
    }

    /// The picture with the panel beside it, and under it what does not fit there.
    fn band(&self, picture: &[Line]) -> Vec<Line> {
        let (table, window, stage) = (self.table, self.window, self.window.stage());
        let Some(left) = picture.first().map(|row| width(row) + PICTURE_GAP) else {
            let status = panel::status(table, window, stage).concat();
            let panel = [status, panel::letters(table, window, stage)].concat();
            let widest = match table.props {
                Props::TossUp => panel.iter().map(width).max().unwrap_or(0),
                _ => panel::LETTERS_WIDTH,
            };
            // A longer alphabet has had the whole stage.
            let widest = panel.iter().map(width).fold(widest, usize::max);
            return beside(&[], &panel, stage.saturating_sub(widest) / 2);
        };
        let room = stage - left;
        let mut blocks = panel::status(table, window, room);
        let mut under = Vec::new();
        match room >= panel::LETTERS_WIDTH {
            true => blocks.push(panel::letters(table, window, room)),
            false => under = panel::letters(table, window, stage),
        }
        let mut panel = blocks.join(&Line::default());
        if panel.len() > picture.len() {
            panel = blocks.concat();
        }
        let margin = vec![Line::default(); picture.len().saturating_sub(panel.len()) / 2];
        [beside(picture, &[margin, panel].concat(), left), under].concat()
    }

    fn puzzle(&self, size: Size) -> Vec<Line> {
        let room = self.window.stage();
        let mut lines = match self.window.colour {
            true => self.board.in_colour(size, room),
            false => self.board.in_ink(room),
        };
        let mut captions = Page::default();
        labelled(&mut captions, "Category", self.table.category.as_deref());
        labelled(&mut captions, "Clue", self.table.clue.as_deref());
        lines.extend(wrap(&captions, room).iter().map(|line| centred(line, room)));
        lines
    }
}
