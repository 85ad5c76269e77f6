//! The size and abilities of the terminal's window.

use super::layout::{Row, width};

/// The table is no easier to read for being wider.
pub const WIDEST_TABLE: usize = 80;
/// The columns and rows of the largest big table. A 4K screen with a small font has about as many.
const LARGEST_BIG_TABLE: (usize, usize) = (640, 200);
/// A picture, a gap, and the narrowest panel that is of any use beside it.
pub const NARROWEST_WITH_PICTURE: usize = 24 + 2 + 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
    pub colour: bool,
}

impl Window {
    pub fn shows_pictures(self) -> bool {
        self.colour && self.columns >= NARROWEST_WITH_PICTURE
    }

    pub fn is_filled_by(self, row: &Row) -> bool {
        width(row) >= self.columns
    }

    /// The part of the window that the big table fills.
    pub(super) fn capped(self) -> Self {
        Self {
            columns: self.columns.min(LARGEST_BIG_TABLE.0),
            rows: self.rows.min(LARGEST_BIG_TABLE.1),
            ..self
        }
    }

    pub(super) fn table_width(self) -> usize {
        self.columns.min(WIDEST_TABLE)
    }
}
