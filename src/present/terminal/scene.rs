//! A whole table, in the largest form that fits the window.

use super::layout::{Row, beside, centred, cut, flanked, line, width, wrap};
use super::picture::{DRAWING_WIDTH, Picture};
use super::table::Table;
use super::tiles::Size;
use super::window::{NARROWEST_WITH_PICTURE, WIDEST_TABLE, Window};
use super::{envelope, panel, seats, wedge};
use crate::engine::Turn;
use crate::present::plain::events::{explained_category, labelled};
use crate::present::{Page, Style};

const PICTURE_GAP: usize = 2;

pub struct Scene<'a> {
    pub table: &'a Table,
    /// Of the wheel's current space.
    pub picture: Option<&'a Picture>,
    /// Where a spinning wheel is. No move can be chosen meanwhile.
    pub passing: Option<usize>,
    pub window: Window,
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a Table, picture: Option<&'a Picture>, window: Window) -> Self {
        Self {
            table,
            picture,
            passing: None,
            window,
        }
    }

    /// Everything, for a round in play.
    pub fn whole(&self) -> Vec<Row> {
        let seats = seats::boxes(&self.table.players(), self.window.table_width());
        let with = |picture: &[Row], gap, size| {
            let (band, gap) = (self.band(picture), vec![Row::default(); gap]);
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
    pub fn bare(&self) -> Vec<Row> {
        let tall = self.puzzle(Size::Tall);
        match tall.len() <= self.window.rows / 2 {
            true => [self.title(), tall].concat(),
            false => [self.title(), self.puzzle(Size::Compact)].concat(),
        }
    }

    /// The rows to leave under the table, for what happened and the prompt.
    fn dialogue_rows(&self) -> usize {
        let wraps = self.window.columns < WIDEST_TABLE;
        3 + usize::from(wraps || self.table.view.segment.is_toss_up())
    }

    fn title(&self) -> Vec<Row> {
        let title = self.table.title();
        let room = self.window.table_width();
        let title = line(Style::Heading, &cut(&format!(" {title} "), room));
        vec![flanked(&title, room, Style::Dim, "─")]
    }

    fn picture(&self) -> Vec<Row> {
        // A tall picture may have the rows that a tall window has to spare.
        let rows = self.window.rows.saturating_sub(18).clamp(8, 16);
        if self.window.columns < NARROWEST_WITH_PICTURE {
            return Vec::new();
        }
        if let Some(figure) = self.table.figure(self.window.colour) {
            return match self.window.colour {
                true => figure.lines(),
                false => figure.lines_in_ink(),
            };
        }
        let stand_in = match self.table.has_envelope() {
            true => Some(envelope::picture()),
            false => wedge::before_the_spin(&self.table.view),
        };
        let fitted = (self.picture)
            .or(stand_in.as_ref().filter(|_| self.window.shows_pictures()))
            .map(|own| own.fitted(DRAWING_WIDTH as usize, 2 * rows).lines());
        fitted.unwrap_or_default()
    }

    /// The picture with the panel beside it, and under it what does not fit there.
    fn band(&self, picture: &[Row]) -> Vec<Row> {
        let (table, view) = (self.table, &self.table.view);
        let (window, full) = (self.window, self.window.table_width());
        // A race, the answer after a buzz and the choice of a category need no panel.
        let has_buzzed = view.segment.is_toss_up() && view.turn == Turn::Answer;
        if table.has_buzzers() || has_buzzed || view.turn == Turn::Choose {
            return Vec::new();
        }
        let Some(left) = picture.first().map(|row| width(row) + PICTURE_GAP) else {
            let status = panel::status(table, self.passing, window, full).concat();
            let panel = [status, panel::letters(table, window, full)].concat();
            let widest = match view.segment.is_toss_up() {
                true => 0,
                false => panel::LETTERS_WIDTH,
            };
            // A longer alphabet has had the whole width.
            let widest = panel.iter().map(width).fold(widest, usize::max);
            return beside(&[], &panel, full.saturating_sub(widest) / 2);
        };
        let room = full - left;
        let mut blocks = panel::status(table, self.passing, window, room);
        let mut under = Vec::new();
        match room >= panel::LETTERS_WIDTH {
            true => blocks.push(panel::letters(table, window, room)),
            false => under = panel::letters(table, window, full),
        }
        let mut panel = blocks.join(&Row::default());
        if panel.len() > picture.len() {
            panel = blocks.concat();
        }
        let margin = vec![Row::default(); picture.len().saturating_sub(panel.len()) / 2];
        [beside(picture, &[margin, panel].concat(), left), under].concat()
    }

    fn puzzle(&self, size: Size) -> Vec<Row> {
        let (view, room) = (&self.table.view, self.window.table_width());
        if let categories @ [_, ..] = self.table.categories() {
            let choices = panel::categories(categories, self.window, room);
            return choices.iter().map(|row| centred(row, room)).collect();
        }
        let mut lines = match self.window.colour {
            true => self.table.tiles().in_colour(size, room),
            false => self.table.tiles().in_ink(room),
        };
        let mut captions = Page::default();
        explained_category(&mut captions, view.category.as_deref());
        labelled(
            &mut captions,
            "Clue",
            view.clue.as_deref().unwrap_or_default(),
        );
        lines.extend(wrap(&captions, room).iter().map(|line| centred(line, room)));
        lines
    }
}
