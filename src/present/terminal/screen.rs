//! The scrolling look: each reply as a drawing of the table, with the dialogue under it.

use super::ending::{divide, finale, recall};
use super::layout::{Row, stack, width, wrap};
use super::picture::Picture;
use super::scene::Scene;
use super::tiles::Tiles;
use super::window::Window;
use super::{narration, panel};
use crate::engine::{Event, Pattern, View};
use crate::present::Page;
use crate::session::{Note, PublicState, Reply};

/// A reply, in two parts so that the first can be read before the second scrolls it away.
#[derive(Default)]
pub struct DrawnReply {
    /// The end of a round; empty if none ended.
    pub finale: Page,
    pub rest: Page,
    /// How many of the last rows of `rest` are the table and the remarks under it.
    pub table_rows: usize,
}

/// Remembers the last table drawn.
#[derive(Default)]
pub struct Screen {
    last: Option<(View, Window)>,
    /// The board before its latest letters were shown.
    earlier: Option<Pattern>,
    remarks: Page,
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
        let (players, closing) = (state.players, narration::closing(reply));
        let mut drawing = DrawnReply::default();
        if let Some((ending, events)) = closing {
            let last = self.last.take().map(|(view, _)| view.pattern);
            drawing.finale = finale(state, last.as_ref(), ending, events, window);
        }

        let mut headings = Page::default();
        for event in narration::current(reply) {
            if let Event::Announced { segment, .. } = event {
                divide(&mut headings, *segment, window);
            }
        }
        narration::headings(&mut headings, reply, players);
        stack(&mut drawing.rest, &wrap(&headings, window.columns));

        let now = state.view.map(|view| (view.clone(), window));
        let redraws = now.is_some() && (now != self.last || reply.note == Some(Note::Board));
        self.remarks.clear();
        if let Some((ending, _)) = closing.filter(|_| redraws) {
            recall(&mut self.remarks, ending, players, window);
        }
        narration::remarks(&mut self.remarks, state, reply, redraws);
        if self.last.is_none() {
            narration::opening_tip(&mut self.remarks, state);
        }
        self.earlier = std::mem::replace(&mut self.last, now).map(|(view, _)| view.pattern);

        let mut rows = Vec::new();
        if let Some(view) = state.view.filter(|_| redraws) {
            let scene = Scene {
                picture,
                ..self.scene(state, view, window)
            };
            drawing.rest.end_line();
            rows = scene.whole();
        }
        rows.extend(wrap(&self.remarks, window.columns));
        stack(&mut drawing.rest, &rows);
        drawing.table_rows = if redraws { rows.len() } else { 0 };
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
        let last = self.last.replace((view.clone(), window));
        if let Some((last, _)) = last.filter(|(last, _)| last.pattern != view.pattern) {
            self.earlier = Some(last.pattern);
        }
        let scene = Scene {
            keys,
            ..self.scene(state, view, window)
        };
        [scene.whole(), self.remarks(window)].concat()
    }

    /// What was said under the last table.
    pub fn remarks(&self, window: Window) -> Vec<Row> {
        wrap(&self.remarks, window.columns)
    }

    /// One frame of a spin: the table as it was, with the wheel passing `position`. If that would
    /// not stay in the window to be drawn over, it is the wheel's rim alone.
    pub fn spinning(&self, position: usize, picture: Option<&Picture>, window: Window) -> Vec<Row> {
        let view = self.last.as_ref().map(|(view, _)| view);
        let Some((view, (wheel, _))) = view.and_then(|view| Some((view, view.detail.wheel()?)))
        else {
            return Vec::new();
        };
        let scene = Scene {
            picture,
            passing: Some(position),
            ..Scene::new(view, Tiles::new(&view.pattern, None, false), window)
        };
        let whole = [vec![Row::default()], scene.whole()].concat();
        let stays =
            whole.len() + 2 <= window.rows && whole.iter().all(|l| width(l) <= window.columns);
        match stays {
            true => whole,
            false => vec![panel::rim(wheel, position, window.columns)],
        }
    }

    fn scene<'a>(&self, state: PublicState<'_>, view: &'a View, window: Window) -> Scene<'a> {
        let board = Tiles::new(&view.pattern, self.earlier.as_ref(), false);
        Scene {
            figure: state.picture,
            ..Scene::new(view, board, window)
        }
    }
}
