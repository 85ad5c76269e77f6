//! A whole table, in the largest form that fits the window.

use super::layout::{Line, beside, centred, cut, flanked, line, width, wrap};
use super::picture::Picture;
use super::tiles::{Size, Tiles};
use super::window::{NARROWEST_WITH_PICTURE, WIDEST_TABLE, Window};
use super::{gallows, panel, seats};
use crate::engine::{Detail, Tally, View};
use crate::present::plain::events::labelled;
use crate::present::{Page, Style, words};

const PICTURE_COLUMNS: usize = 24;
const PICTURE_GAP: usize = 2;

pub struct Scene<'a> {
    pub view: &'a View,
    pub board: Tiles,
    /// Of the wheel's current space.
    pub picture: Option<&'a Picture>,
    /// Where a spinning wheel is. No move can be chosen meanwhile.
    pub passing: Option<usize>,
    pub window: Window,
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, board: Tiles, window: Window) -> Self {
        Self {
            view,
            board,
            picture: None,
            passing: None,
            window,
        }
    }

    /// Everything, for a round in play.
    pub fn whole(&self) -> Vec<Line> {
        let seats = seats::boxes(&seats::in_play(self.view), self.window.table_width());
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
        let wraps = self.window.columns < WIDEST_TABLE;
        3 + usize::from(wraps || self.view.segment.is_toss_up())
    }

    fn title(&self) -> Vec<Line> {
        let title = words::title(self.view.segment, self.view.rounds);
        let room = self.window.table_width();
        let title = line(Style::Heading, &cut(&format!(" {title} "), room));
        vec![flanked(&title, room, Style::Dim, "─")]
    }

    fn picture(&self) -> Vec<Line> {
        // A tall picture may have the rows that a tall window has to spare.
        let rows = self.window.rows.saturating_sub(18).clamp(8, 16);
        if self.window.columns < NARROWEST_WITH_PICTURE {
            return Vec::new();
        }
        if let Detail::Hangman(Tally {
            wrong,
            lives: Some(lives),
            ..
        }) = self.view.detail
        {
            return match self.window.colour {
                true => gallows::in_colour(wrong, lives).lines(),
                false => gallows::in_ink(wrong, lives),
            };
        }
        let fitted = self
            .picture
            .map(|own| own.fitted(PICTURE_COLUMNS, 2 * rows).lines());
        fitted.unwrap_or_default()
    }

    /// The picture with the panel beside it, and under it what does not fit there.
    fn band(&self, picture: &[Line]) -> Vec<Line> {
        let (view, window, full) = (self.view, self.window, self.window.table_width());
        let Some(left) = picture.first().map(|row| width(row) + PICTURE_GAP) else {
            let status = panel::status(view, self.passing, window, full).concat();
            let panel = [status, panel::letters(view, window, full)].concat();
            let widest = match view.segment.is_toss_up() {
                true => 0,
                false => panel::LETTERS_WIDTH,
            };
            // A longer alphabet has had the whole width.
            let widest = panel.iter().map(width).fold(widest, usize::max);
            return beside(&[], &panel, full.saturating_sub(widest) / 2);
        };
        let room = full - left;
        let mut blocks = panel::status(view, self.passing, window, room);
        let mut under = Vec::new();
        match room >= panel::LETTERS_WIDTH {
            true => blocks.push(panel::letters(view, window, room)),
            false => under = panel::letters(view, window, full),
        }
        let mut panel = blocks.join(&Line::default());
        if panel.len() > picture.len() {
            panel = blocks.concat();
        }
        let margin = vec![Line::default(); picture.len().saturating_sub(panel.len()) / 2];
        [beside(picture, &[margin, panel].concat(), left), under].concat()
    }

    fn puzzle(&self, size: Size) -> Vec<Line> {
        let room = self.window.table_width();
        let mut lines = match self.window.colour {
            true => self.board.in_colour(size, room),
            false => self.board.in_ink(room),
        };
        let mut captions = Page::default();
        labelled(&mut captions, "Category", self.view.category.as_deref());
        labelled(&mut captions, "Clue", self.view.clue.as_deref());
        lines.extend(wrap(&captions, room).iter().map(|line| centred(line, room)));
        lines
    }
}
