//! The scrolling look: each reply as a drawing of the table, with the dialogue under it.

use super::ending::{divide, finale, recall};
use super::layout::{Row, stack, width, wrap};
use super::picture::Picture;
use super::scene::Scene;
use super::table::Table;
use super::window::Window;
use super::{panel, remarks};
use crate::engine::Event;
use crate::present::Page;
use crate::session::{Note, PublicState, Reply};

/// A reply, in parts so that the first can be read before the others scroll it away.
#[derive(Default)]
pub struct DrawnReply {
    /// The end of a round; empty if none ended.
    pub finale: Page,
    pub headings: Page,
    /// The table, unless it has not changed, and the remarks under it.
    pub table: Vec<Row>,
}

/// Remembers the last table drawn.
#[derive(Default)]
pub struct Screen {
    table: Option<Table>,
    window: Option<Window>,
    /// What was said under the last table.
    pub remarks: Page,
}

impl Screen {
    /// `picture` is of the wheel's current space.
    pub fn reply(
        &mut self,
        state: PublicState<'_>,
        reply: &Reply,
        picture: Option<&Picture>,
        window: Window,
    ) -> DrawnReply {
        let (closing, current) = reply.events_by_round();
        let mut drawing = DrawnReply::default();
        if let Some(ending) = reply.ending() {
            let table = Table::finished(ending, closing, state.picture, self.table.take().as_ref());
            drawing.finale = finale(&table, closing, state, window);
        }

        let mut headings = Page::default();
        for event in current {
            if let Event::Announced { segment, .. } = event {
                divide(&mut headings, *segment, state, window);
            }
        }
        remarks::headings(&mut headings, state, reply);
        stack(&mut drawing.headings, &wrap(&headings, window.columns));

        let last = self.table.take().filter(|_| !reply.undoes());
        self.table = (state.view).map(|view| Table::new(view, state.picture, last.as_ref()));
        let is_resized = self.window.replace(window) != Some(window);
        let has_changed = state.view != last.as_ref().map(|last| &last.view);
        let redraws =
            state.view.is_some() && (has_changed || is_resized || reply.note == Some(Note::Board));
        self.remarks.clear();
        if let Some(ending) = reply.ending().filter(|_| redraws) {
            recall(&mut self.remarks, ending, window);
        }
        remarks::under_table(&mut self.remarks, state, reply, redraws);
        if last.is_none() {
            remarks::opening_tip(&mut self.remarks, state);
        }

        if let Some(table) = self.table.as_ref().filter(|_| redraws) {
            drawing.headings.end_line();
            drawing.table = Scene::new(table, picture, window).whole();
        }
        drawing.table.extend(self.remarks(window));
        drawing
    }

    /// A toss-up as it stands, and the last reply's remarks if it `repeats_remarks`.
    /// The status line is left to the caller.
    pub fn toss_up(
        &mut self,
        state: PublicState<'_>,
        keys: &[Option<char>],
        repeats_remarks: bool,
        window: Window,
    ) -> Vec<Row> {
        let Some(view) = state.view else {
            return Vec::new();
        };
        if !repeats_remarks {
            self.remarks.clear();
        }
        self.window = Some(window);
        let table = (self.table).get_or_insert_with(|| Table::new(view, state.picture, None));
        table.follow_toss_up(view, keys);
        [
            Scene::new(table, None, window).whole(),
            self.remarks(window),
        ]
        .concat()
    }

    /// The `finale` of a round, or else its table, for a window that shows nothing else.
    pub fn alone(&self, finale: &Page, window: Window) -> Option<Vec<Row>> {
        /// The prompt may take two rows, and its completions one.
        const TYPING_ROWS: usize = 3;
        let rows = match finale.text().is_empty() {
            true => {
                let table = Scene::new(self.table.as_ref()?, None, window).whole();
                [table, self.remarks(window)].concat()
            }
            false => wrap(finale, window.columns).split_off(1),
        };
        let too_many = (rows.len() + TYPING_ROWS).saturating_sub(window.rows);
        Some(rows.into_iter().skip(too_many).collect())
    }

    pub fn remarks(&self, window: Window) -> Vec<Row> {
        wrap(&self.remarks, window.columns)
    }

    /// One frame of a spin: the table as it was, with the wheel passing `position`. If that would
    /// not stay in the window to be drawn over, it is the wheel's rim alone.
    pub fn spinning(&self, position: usize, picture: Option<&Picture>, window: Window) -> Vec<Row> {
        let Some(last) = &self.table else {
            return Vec::new();
        };
        let Some((wheel, _)) = last.view.detail.wheel() else {
            return Vec::new();
        };
        let table = last.at_rest();
        let scene = Scene {
            passing: Some(position),
            ..Scene::new(&table, picture, window)
        };
        let whole = [vec![Row::default()], scene.whole()].concat();
        let stays =
            whole.len() + 2 <= window.rows && whole.iter().all(|l| width(l) <= window.columns);
        match stays {
            true => whole,
            false => vec![panel::rim(wheel, position, window.columns)],
        }
    }
}
